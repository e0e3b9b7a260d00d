"""Keeping, changing and checking designs in a browser, and what the page outlasts."""

from urllib.parse import urlsplit

import pytest
from fixtures import servers
from PIL import Image, ImageDraw
from selenium.webdriver import ActionChains, Keys

MARKUP = "<img src=x onerror=alert(1)>"
CUT_OFF = """
const controls = [...document.querySelectorAll("#design :is(button, .button, input, select)")];
return controls.filter((each) => each.checkVisibility()).filter((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  const page = document.documentElement;
  return left < 0 || right > page.clientWidth || (arguments[0] && (top < 0 || bottom > page.clientHeight));
}).map((each) => each.id || each.textContent);"""
hub = servers.server


def test_a_design_is_changed_reopened_renamed_and_deleted(page, server):
    page("#variants").send_keys("1")
    page("#prompt").send_keys("a dog", Keys.ENTER)
    page.shows("#title", "A dog")
    first = page("#facts").text
    page("#change-words").send_keys("add a hat", Keys.ENTER)
    page.shows("#variant-list [aria-current=true]", "Add a hat")
    page("#own-colors button").click()
    page("#swap [value=blue]").click()
    page.shows("#variant-list [aria-current=true]", "to blue")

    page("#edit-blueprint").click()
    page.shows("#blueprint-lines", "10")
    page("#blueprint-text").send_keys(Keys.CONTROL, Keys.HOME)
    page("#blueprint-text").send_keys(f"\nwings: {MARKUP}\n")
    page("#build-blueprint").click()
    assert page.until(lambda: page.error).startswith("Line 2 of the blueprint")
    assert page.text("#blueprint-lines .faulty") == "2"
    page("#blueprint .close").click()
    page.until(lambda: not page.error)
    for width, height in ((1280, 800), (360, 640)):
        with page.sized(width, height):
            page.driver.execute_script("scrollTo(0, 0)")
            assert page.driver.execute_script(CUT_OFF, width > 1000) == []

    page.reload()
    assert "to blue" in page.text("#variant-list [aria-current=true]")
    page.driver.back()
    page.driver.back()
    page.shows("#facts", first)
    page("#more-variants").click()
    page.shows("#variant-list", "Variant 2")
    assert "Variant 1" in page.text("#variant-list") and page("#seed").get_property("value") == "0"

    page("#shelf-tab").click()
    page.shows("#design-list li:first-child", "A dog")
    page.until(lambda: page("#design-list img").get_property("naturalWidth"))
    page("#design-list .rename").click()
    page("#new-name").send_keys(MARKUP, Keys.ENTER)
    page.shows("#design-list li:first-child", MARKUP)
    page("#design-list a").click()
    page.shows("#title", MARKUP)
    page.driver.back()
    page.shows("#shelf-count", "kept")
    page.reload()
    total = server.get("/api/designs").json["total"]
    page("#design-list .delete").click()
    page("#deleting .primary").click()
    page.until(lambda: not page("#deleting").is_displayed())
    assert page.text("#design-list li:first-child b") != MARKUP
    assert server.get("/api/designs").json["total"] == total - 1 and not page.all("img[src=x]")


def test_a_kind_is_picked_from_the_gallery(page):
    page("#variants").send_keys("1")
    page("#all-kinds").click()
    page("#kind-search").send_keys("puppy")
    page.shows("#kind-list [value=dog]", "Dog")
    assert not page("#kind-list [value=cat]").is_displayed()
    page.until(lambda: page("#kind-list [value=dog] img").get_property("naturalWidth"))
    page("#kind-list [value=dog]").click()
    page.shows("#title", "Dog")
    page("#downloads summary").click()
    offered = page.text("#formats button")
    assert "PDF" in offered and "GLB" in offered and "BrickGPT" not in offered


def test_a_click_on_a_picture_chooses_its_subject(page, tmp_path):
    picture = Image.new("RGB", (400, 200), "white")
    ImageDraw.Draw(picture).ellipse((120, 10, 300, 190), "red")
    ImageDraw.Draw(picture).rectangle((10, 60, 90, 140), "blue")
    picture.save(path := tmp_path / "two.png")
    page.attach(path)
    page.shows("#pointing", "Click")
    ActionChains(page.driver).move_to_element_with_offset(
        page("#photo"), -0.375 * page("#photo").size["width"], 0
    ).click().perform()
    page("#styles [value=figure]").click()
    page("#size").send_keys("8", Keys.ENTER)
    page.shows("#variant-list", "Variant 1")
    assert "blue" in page("#own-colors button").get_attribute("value")


def test_a_brick_file_is_judged_as_it_is_and_then_mended(page, tmp_path):
    (path := tmp_path / "stairs.txt").write_text("".join(f"4x2 ({3 * n},0,{n})\n" for n in range(14)))
    page.attach(path)
    page.shows("#verdict", "Does not hold")
    assert "725%" in page("#facts").text and "marked in red" in page("#verdict").text
    page("#mend").click()
    page.shows("#notes", "added to hold it up")
    assert not page("#verdict").is_displayed()


def test_a_job_outlasts_the_network_a_reload_and_a_restart_with_a_new_token(browser, serve, tmp_path, box):
    (path := tmp_path / "box.obj").write_bytes(box)
    with serve("--data", tmp_path, SIGHTBUILD_TOKEN="the-first-token-of-two") as first:
        browser.open(first.address)
        blocker = {"upload": first.upload({"box.obj": box}).json["id"], "size": 128, "variants": 24}

        def build_behind_a_long_job():
            long = first.call("POST", "/api/plans", blocker).json
            browser.attach(path)
            browser("#size").clear()
            browser("#size").send_keys("4", Keys.ENTER)
            browser.shows("#design-form .working", "Waiting for other")
            return long

        long = build_behind_a_long_job()
        browser.driver.set_network_conditions(offline=True, latency=0, throughput=-1)
        browser.shows("#design-form .working", "Waiting for it to come back")
        browser.driver.delete_network_conditions()
        browser.shows("#design-form .working", "Waiting for other")
        browser.reload()
        first.call("DELETE", f"/api/jobs/{long['id']}")
        browser.shows("#title", "Box")
        booklet = urlsplit(browser("#instructions").get_attribute("href")).path

        build_behind_a_long_job()
        first.process.kill()
    port = urlsplit(first.address).port
    with serve("--data", tmp_path, "--port", port, SIGHTBUILD_TOKEN="the-second-token-of-two") as second:
        browser.until(browser("#sign-in").is_displayed)
        browser("#sign-in input").send_keys("the-second-token-of-two", Keys.ENTER)
        browser.until(lambda: browser.error or booklet not in browser("#instructions").get_attribute("href"))
        assert second.get("/api/designs").json["total"] == 2 and not browser.error
        assert second.get(booklet).status == 200
    assert browser.faults == []


@pytest.mark.parametrize("hangs", [True, False])
def test_a_first_download_that_hangs_or_fails_leaves_the_page_usable(browser, serve, hub, tmp_path, hangs):
    hub.replies = [None if hangs else (403, "{}")]
    empty = {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path), "SIGHTBUILD_MODELS": ""}
    with serve(HF_ENDPOINT=hub.url, HF_HUB_OFFLINE="0", HF_TOKEN="", **empty) as server:
        browser.open(f"{server.address}#/ask")
        browser("#example").click()
        browser("#find").click()
        if hangs:
            browser.shows("#look-form .working", "Downloading")
            assert server.get("/api/designs").status == 200
            browser("#look-form .cancel").click()
        else:
            assert "could not be downloaded" in browser.until(lambda: browser.error)
        browser.until(lambda: not browser("#look-form .working").is_displayed())
        assert not browser.all("#turns > li")
