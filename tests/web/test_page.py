import io

import numpy as np
import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys

import sightbuild
from sightbuild import formats
from sightbuild.bricks import Build, part_numbered, place
from sightbuild.web.drawable import drawable

NO_WEBGL = """
const real = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind) {
  return kind === "2d" ? real.call(this, kind) : null;
};"""
SHOW_MODEL = """
const [model, at, done] = arguments;
const base = document.querySelector("script[type=module]").src;
const modules = ["gl/view.js", "steps.js"].map((name) => import(new URL(name, base)));
Promise.all(modules).then(([{ View }, { Steps }]) => {
  const old = document.getElementById("canvas"), canvas = old.cloneNode();
  old.replaceWith(canvas);
  window.view = View.on(canvas);
  done(new Steps(JSON.parse(model), view, { scaffolds: true }).show(at));
});"""
SHOW_TURN = """
const [turn, done] = arguments;
import(new URL("turns.js", document.querySelector("script[type=module]").src)).then(({ turnCard }) => {
  const reply = turnCard(turn, true, {}).querySelector(".reply");
  done([reply.className, reply.textContent]);
});"""
MARKUP = "<img src=x onerror=alert(1)>"


def picture(page):
    """The 3D view, after the frame that is due has been drawn."""
    page.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
    return np.asarray(Image.open(io.BytesIO(page("#canvas").screenshot_as_png)).convert("RGB"), int)


def share(pixels, channel):
    """Of the pixels in which red, green or blue stands out."""
    return (pixels[..., channel] > np.delete(pixels, channel, 2).max(2) + 30).mean()


def test_a_prompt_goes_to_a_download_by_keyboard_alone(page, server):
    page.tab_to("#prompt")
    page.keys("a blue chair", Keys.ENTER)
    page.shows("#title", "A blue chair")
    assert "by hand" in page("#facts").text
    assert share(before := picture(page), 2) > 0.02

    page.tab_to("#canvas")
    page.keys(Keys.LEFT * 5)
    assert (abs(picture(page) - before).max(2) > 60).mean() > 0.02
    page.tab_to("#variant-list a:nth-child(2)")
    page.keys(Keys.ENTER)
    page.shows("#variant-list [aria-current=true]", "Variant 2")
    page.tab_to("#scrub")
    page.keys(Keys.HOME, Keys.RIGHT)
    assert page("#caption").text.startswith("Step 1 of")
    page.tab_to("#downloads summary")
    page.keys(Keys.ENTER)
    page.tab_to("#formats [value=ldr]")
    page.keys(Keys.ENTER)

    report = sightbuild.check(page.downloaded("a-blue-chair-plan.ldr"))
    assert report.by_hand and report.stands
    assert page("#facts").text.startswith(f"{report.bricks} ")
    fetched = page.driver.execute_script("return performance.getEntriesByType('resource').map(e => e.name)")
    assert all(address.startswith(server.address) for address in fetched)


def test_plates_and_slopes_are_drawn_in_their_own_form_and_in_the_booklets_steps(page):
    def shown(number, at):
        roof = [place(part_numbered(number), x, 0, 1, "red") for x in (0, 2)]
        build = Build((place(part_numbered("3020"), 0, 0, 0, "blue"), *roof))
        model = drawable(build, [0.0] * 3)
        assert len(model.meshes) == 2
        caption = page.driver.execute_async_script(SHOW_MODEL, model.model_dump_json(), at)
        return caption, share(picture(page), 0)

    assert shown("3039", 1) == (["Step 1 of 2", "Layer 1: Plate 2\xd74 blue"], 0)
    (_, tile), (caption, slope), (_, brick) = (shown(number, 2) for number in ("3068b", "3039", "3003"))
    assert caption == ["Step 2 of 2", "Layer 1: Slope 45\xb0 2\xd72 red \xd72"]
    assert 0 < tile < slope < brick


def test_a_sketch_is_built_without_the_last_models_words(page):
    page("#prompt").send_keys("a duck", Keys.ENTER)
    page.shows("#title", "A duck")
    page("#draw").click()
    assert not page("#sketch [value=use]").is_enabled()
    pad, pen = page("#sketch canvas"), ActionChains(page.driver, duration=0)
    walls, roof = [(-80, -10), (-80, 110), (80, 110), (80, -10)], [(-100, -10), (0, -110), (100, -10)]
    for first, *rest in (walls, [*roof, roof[0]], [(-20, 110), (-20, 45), (20, 45), (20, 110)]):
        pen.move_to_element_with_offset(pad, *first).click_and_hold()
        for point in rest:
            pen.move_to_element_with_offset(pad, *point)
        pen.release()
    pen.perform()
    page("#sketch [value=use]").click()
    page.shows("#design-files b", "sketch.png")
    page("#build").click()
    page.until(lambda: page.error or page("#title").text != "A duck")
    assert "duck" not in page("#title").text.lower() and not page.error


def test_the_pad_takes_the_keyboard_and_a_sketch_can_be_edited(page):
    page("#draw").send_keys(Keys.ENTER)
    page.keys(" ", Keys.RIGHT * 4, " ", Keys.DOWN * 4)
    red = "return arguments[0].getContext('2d').getImageData(...arguments[1], 1, 1).data[0]"
    drawn, passed = (
        page.driver.execute_script(red, page("#sketch canvas"), at) for at in ((290, 256), (320, 290))
    )
    assert drawn < 99 < passed
    page("#sketch [value=use]").click()
    page.shows("#design-files b", "sketch.png")
    page("#edit-sketch").click()
    assert page.driver.execute_script(red, page("#sketch canvas"), (290, 256)) == drawn


def test_a_mesh_takes_its_material_afterwards_and_not_the_last_models_colour(page, tmp_path, box):
    page("#colors [value=red]").click()
    page("#prompt").send_keys("a ball", Keys.ENTER)
    page.shows("#title", "A ball")
    for name, data in {"a & b.obj": box, "paint.mtl": b"newmtl paint\nKd 0 0.5 0.1\n"}.items():
        (tmp_path / name).write_bytes(data)
        page.attach(tmp_path / name)
    page("#size").send_keys("8", Keys.ENTER)
    page.shows("#title", "A & b")
    assert "6.4 \xd7 3.2" in page("#facts").text
    assert share(picture(page), 1) > 0.02
    page("#show-stress").click()
    assert share(picture(page), 2) > 0.02
    assert page("#legend").is_displayed()
    page("#downloads summary").click()
    page("#formats [value=plan]").click()
    assert "green" in {brick.color for brick in formats.read_build(page.downloaded("a-b-plan.json")).bricks}


def test_a_plan_for_hands_is_made_again_for_the_arm_and_watched(page, tmp_path, ledge):
    (path := tmp_path / "ledge.txt").write_bytes(ledge)
    page.attach(path)
    page.shows("#verdict", "Holds at every step")
    page("#mend").click()
    page.shows("#facts", "3 bricks · no scaffolds")
    page("#simulate").click()
    assert "A robot cannot build" in page.until(lambda: page.error)
    page("#stage-status .error button").click()
    page.shows("#notes", "Placed 5 of 5 blocks. 0 collisions.")
    page("#scrub").send_keys(Keys.END)
    assert page("#caption b").text == "5 of 5 blocks placed"

    page("#simulate").click()
    assert share(picture(page), 1) > 0.002
    page("#show-scaffolds").click()
    assert share(picture(page), 1) == 0
    page("#play").click()
    page.until(lambda: page("#play").get_attribute("aria-label") == "Play")
    assert page("#caption b").text == "Step 3 of 3"


def test_a_conversation_marks_its_answers_outlasts_a_reload_and_ends_with_its_room(page):
    page.tab_to("#design-tab")
    page.keys(Keys.LEFT)
    page.shows("#look-form", "Which room?")
    page.tab_to("#example")
    page.keys(Keys.ENTER)
    page.tab_to("#question")
    page.keys("How tall is the couch?", Keys.ENTER)
    page.shows(".measured h3", " m")
    assert "Measured" in page.text(".measured .badge")
    page("#question").send_keys("Who lives here?", Keys.ENTER)
    page.shows(".untold .badge", "Cannot tell")
    assert page(".untold .guess").is_displayed() and "`" not in page.text("#turns")

    page.reload()
    assert (
        len(page.all("#turns > li")) == 2 and page("#room-name").get_property("value") == "The example room"
    )
    page("#question").send_keys("How wide is it?", Keys.ENTER)
    page.shows("#turns > li:nth-child(3) .reading", "Read as")
    assert "couch" in page.text("#turns > li:nth-child(3) .reading")
    page("#known").send_keys("chair height=0.9m")
    page(".measured summary").click()
    page.until(lambda: page(".measured .masks").get_property("naturalWidth"))
    page(".measured [aria-label$=couch]").click()
    page.shows("#title", "Couch")
    assert "The scale is 1:" in page("#notes").text

    page("#look-tab").click()
    page.shows("#scene-files", "Remove")
    page("#scene-files .remove").click()
    assert not page.all("#turns > li") and not page("#known").get_property("value")


def test_only_geometry_is_marked_as_measured(page):
    for by, mark in {
        "geometry": "measured",
        "vlm": "guessed",
        "images": "guessed",
        "layout": "guessed",
    }.items():
        answer = {"answer": MARKUP, "answered_by": by, "reading": "How?", "notes": [], "missing": []}
        kind, words = page.driver.execute_async_script(SHOW_TURN, {"seen": {"answer": answer}})
        assert kind == f"reply {mark}" and MARKUP in words and "Read as: How?" in words


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["before.png", "after.png"], "1: before.png, 2: after.png"),
        (["IMG_10.png", "IMG_9.png"], "1: IMG_9.png, 2: IMG_10.png"),
    ],
)
def test_photos_are_numbered_as_chosen_unless_they_are_a_series(page, tmp_path, names, shown):
    for name in names:
        Image.new("RGB", (8, 8)).save(tmp_path / name)
    page("#design-files input").send_keys("\n".join(str(tmp_path / name) for name in names))
    page.shows("#design-files b", "2 pictures")
    assert page("#design-files small").text == shown


def test_an_error_is_in_plain_words_and_keeps_what_was_typed(page):
    page("#size").send_keys("999")
    page("#prompt").send_keys(f"zzqx {MARKUP}", Keys.ENTER)
    assert page.until(lambda: page.error) == "“Size” must be a whole number from 1 to 128, not 999."
    page("#size").clear()
    page("#build").click()
    page.until(lambda: "The catalogue has no" in page.error)
    assert "--" not in page.error
    assert page("#prompt").get_property("value") == f"zzqx {MARKUP}"

    page("#variants").send_keys("1")
    assert "Get a blueprint for it" in page.text("#design-form .error button")
    page.all("#design-form .error button")[-1].click()
    page.shows("#notes", "nearest kind")
    assert not page.all("img[src=x]")


def test_a_phone_with_no_webgl_gets_a_picture_and_never_scrolls_sideways(page, server, tmp_path, ledge):
    send = page.driver.execute_cdp_cmd
    script = send("Page.addScriptToEvaluateOnNewDocument", {"source": NO_WEBGL})
    try:
        with page.sized(360, 640):
            page.open(server.address)
            (path := tmp_path / f"{'long' * 30}.txt").write_bytes(ledge)
            page.attach(path)
            page.shows("#mend", "Make instructions")
            page("#mend").click()
            page.shows("#notes", "WebGL")
            page.until(lambda: page("#flat").get_property("naturalWidth"))
            page("#downloads summary").click()
            assert page("html").get_property("scrollWidth") <= page("html").get_property("clientWidth")
    finally:
        send("Page.removeScriptToEvaluateOnNewDocument", script)


def test_cancel_ends_the_job(page, server, tmp_path, box):
    (path := tmp_path / "box.obj").write_bytes(box)
    page.attach(path)
    page("#variants").send_keys("8")
    page("#size").send_keys("128", Keys.ENTER)
    page.shows("#design-form .working", "Planning")
    page("#design-form .cancel").click()
    page.until(lambda: not page("#design-form .working").is_displayed())
    fetched = page.driver.execute_script("return performance.getEntriesByType('resource').map(e => e.name)")
    job = next(address for address in fetched if "/api/jobs/" in address).rpartition("/")[2]
    assert server.get(f"/api/jobs/{job}").json["state"] == "cancelled"
    assert not page.error


def test_a_server_with_a_token_asks_for_it(browser, guarded):
    address, _, token = guarded.address.partition("#token=")
    browser.driver.get(address)
    browser.until(browser("#sign-in").is_displayed)
    browser.keys("wrong", Keys.ENTER)
    browser.until(browser("#sign-in .error").is_displayed)
    browser("#sign-in input").send_keys(token, Keys.ENTER)
    browser.until(lambda: browser("body").get_attribute("data-ready"))

    browser.driver.execute_cdp_cmd("Network.clearBrowserCookies", {})
    browser.driver.refresh()
    browser.until(browser("#sign-in").is_displayed)
    browser.driver.get(guarded.address)  # Pasted into the same tab.
    browser.until(lambda: browser("body").get_attribute("data-ready"))

    browser.driver.execute_cdp_cmd("Network.clearBrowserCookies", {})
    browser.driver.get("about:blank")
    browser.open(guarded.address)
    assert browser.driver.current_url == address
