import json
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy import ndimage

import sightbuild
from sightbuild.api.choosing import SeveralMatches
from sightbuild.bricks import DUPLO, LEGO
from sightbuild.bricks.placement import first_fault
from sightbuild.copying import colouring, scale
from sightbuild.copying.ambiguity import Ambiguous
from sightbuild.copying.choosing import Wanted
from sightbuild.copying.fitting import unsteadiness
from sightbuild.copying.scale import read_scale
from sightbuild.datasets.rooms.ray_tracing import Furniture, RoomSolid, looking, scan_files, shoot
from sightbuild.files import write_files
from sightbuild.models.shape.grid import cells_of
from sightbuild.photos.cutouts import Cutout
from sightbuild.scenes.masks import Detection
from sightbuild.scenes.scene import centred_matrix


@pytest.fixture(scope="module")
def planner(make_observer):
    return sightbuild.Planner(observer=make_observer())


@pytest.fixture(scope="module")
def located(planner, room):
    return planner.observer.locate(room, ["couch", "chair", "table", "plant"])


@pytest.fixture
def two_seats(make_observer, monkeypatch):
    """A planner whose detector takes the couch and the chair for two benches."""
    observer = make_observer()
    boxes = observer.segmenter._boxes
    monkeypatch.setattr(
        observer.segmenter,
        "find",
        lambda image, kinds: [
            [
                box
                for name in (["couch", "chair"] if kind.name == "bench" else [kind.name])
                for box in boxes(shot, name)
            ]
            for shot in [next(shot for shot in observer.segmenter.shots if np.array_equal(shot[0], image))]
            for kind in kinds
        ],
    )
    return sightbuild.Planner(observer=observer)


def metres(plan):
    return np.array(plan.size_cm) / 100 * read_scale(plan.build.details["scale"])


def test_a_couch_is_copied_in_its_size_and_colour_facing_the_front(planner, room, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("sightbuild.api.observer.Observer.segmenter", planner.observer.segmenter)
    run = cli("plan", "--scene", room, "--object", "couch", "-o", tmp_path, "--json")
    summary = json.loads(run.out)
    assert (summary["scale"], summary["kind"], summary["pieces"]) == ("1:12", "sofa", 1)
    assert np.array(summary["size_cm"]) * 0.12 == pytest.approx([2.0, 0.86, 0.9], rel=0.2)
    assert (np.asarray(Image.open(tmp_path / "cutout.png"))[..., 3] > 0).mean() > 0.4
    assert "1:12" in (tmp_path / "instructions.html").read_text()
    assert sightbuild.check(tmp_path / "plan.json").by_robot
    bricks = sightbuild.formats.read_build(tmp_path / "plan.json").bricks
    assert {brick.color for brick in bricks} == {"blue"}
    cells = cells_of(bricks)
    heights = (cells * np.arange(cells.shape[2])).max(axis=2)[len(cells) // 2]
    assert heights[-3:].max() >= heights[:3].max() + 2  # The back rises behind the seat.


def test_what_was_located_is_not_measured_again_and_a_table_gets_four_legs(planner, located):
    calls = len(planner.observer.segmenter.calls)
    table = next(found for found in located.objects if found.label == "table")
    plan = planner.plan(scene=located, object=table, scale="1:8", builder="hand", parts="bricks")
    assert len(planner.observer.segmenter.calls) == calls
    assert sorted(metres(plan)) == pytest.approx([0.75, 0.75, 1.05], rel=0.15)

    assert ndimage.label(cells_of(plan.bricks)[..., 2])[1] == 4


def test_a_table_that_has_lost_the_legs_of_one_side_is_unsteady():
    table = np.zeros((12, 12, 10), bool)
    table[..., 8:] = table[::11, ::11] = table[::11, :, 0] = True
    cantilever = table.copy()
    cantilever[:, 0, 1:8] = False
    assert unsteadiness(table) == 0
    assert unsteadiness(cantilever) > 0.5


def test_an_unknown_kind_is_built_from_the_scan_alone_and_says_so(planner, located):
    plan, again = (planner.plan(scene=located, object=which, size=24) for which in ("the plant", 3))
    assert plan.steps == again.steps
    assert first_fault(plan.steps, "robot") is None
    assert any("knows no plant" in note for note in plan.notes)
    assert plan.size_cm[2] == pytest.approx(24 * 0.8, abs=1)
    assert plan.bricks[-1].color == "green" != plan.bricks[0].color


@pytest.mark.parametrize("degrees", [0, 35])
def test_a_box_seen_once_from_the_front_is_still_a_solid_box(tmp_path, degrees):
    solids = [
        RoomSolid((0, 0, 0.8), (0.6, 0.6, 1.6), (230, 230, 230)),
        RoomSolid((0, 0, -0.05), (16, 16, 0.1), (90, 60, 30)),
    ]
    pose, matrix = looking((0, -3, 1.5), (0, 0, 0.8)), centred_matrix((240, 180), 0.7)
    shot = shoot([Furniture([solid], (0, 0), degrees) for solid in solids], pose, matrix, (240, 180))
    write_files({tmp_path / name: data for name, data in scan_files([shot], [pose], matrix).items()})
    spots = np.argwhere(shot.owners == 1)[:, ::-1] / (240, 180)
    planner = sightbuild.Planner()
    planner.observer.segmenter = SimpleNamespace(
        find=lambda *_: [[Detection(np.r_[spots.min(0), spots.max(0)], 0.9)]]
    )
    plan = planner.plan(scene=tmp_path, object="fridge", sampler="topk")
    assert cells_of(plan.bricks).mean() > 0.85
    assert metres(plan) == pytest.approx([0.6, 0.6, 1.6], rel=0.4)
    assert any("depth had to be guessed" in note for note in plan.notes) == (degrees == 0)


def test_several_matches_are_listed_and_can_be_picked(two_seats, room):
    with pytest.raises(SeveralMatches, match=r'(?s)"bench 1": 1.9.*"bench 2": 0.4') as caught:
        two_seats.plan(scene=room, object="bench")
    assert [round(match.size[0]) for match in caught.value.matches] == [2, 0]
    found = two_seats.observer.locate(room, ["bench", "plant"])
    wide = {
        "bench 1",
        "Bench #1",
        "a bench",
        "the longest bench",
        "the bench nearest the plant",
        "left bench",
        "the second nearest bench",
        "the bench that is to the right of the plant",
    }
    for text in [*wide, "bench 2", "the 2nd longest bench", "the nearest bench", "the bench on the right"]:
        thing, _ = Wanted.read(text, []).choose(found)
        assert (thing.size[0] > 1) == (text in wide), text
    with pytest.raises(SeveralMatches, match='no "bench 3"'):
        two_seats.plan(scene=found, object="bench 3")


@pytest.mark.parametrize(
    "text",
    [
        "the middle bench",
        "the third longest bench",
        "the longest bench on the right",
        "the bench under the plant",
    ],
)
def test_a_description_that_settles_nothing_lists_the_matches(two_seats, room, text):
    with pytest.raises(Ambiguous):
        Wanted.read(text, []).choose(two_seats.observer.locate(room, ["bench", "plant"]))


def test_in_one_photo_a_colour_a_side_or_a_number_picks_the_object(two_seats, room):
    def colour(text):
        return two_seats.plan(scene=room / "images" / "1.png", object=text, sampler="topk").bricks[0].color

    texts = ["the left bench", "the right bench", "the red bench", "bench 2"]
    assert [colour(text).split()[-1] for text in texts] == ["blue", "red", "red", "red"]
    for text in ("bench 3", "the tallest bench"):
        with pytest.raises(sightbuild.BadInput, match=r'"bench 2": .* across image 1'):
            colour(text)


def test_only_numbers_that_can_be_asked_for_again_are_given(two_seats, room):
    found = two_seats.observer.locate(room, ["bench", "plant"])
    assert '"bench 2"' in Wanted.read("the nearest bench", []).choose(found)[1][0]
    _, (which, landmark) = Wanted.read("the bench nearest the plant", []).choose(found)
    assert '"bench' not in which and "taken for the plant" in landmark
    find = two_seats.observer.segmenter.find
    two_seats.observer.segmenter.find = lambda image, kinds: [
        [] if kind.name == "piano" else find(image, [kind])[0] for kind in kinds
    ]
    with pytest.raises(SeveralMatches, match=r'(?s)Cannot pick.*"bench 2"') as caught:
        two_seats.plan(scene=room, object="the bench nearest the piano")
    assert list(caught.value.located.capture.things) == ["bench"]


def test_one_photo_gives_a_plan_that_says_it_is_guessed(planner, room):
    plan = planner.plan(scene=room / "images" / "4.png", object="chair", sampler="topk")
    assert "proportions are guessed" in plan.notes[0] and "a step apart" in plan.notes[1]
    assert (plan.summary()["kind"], plan.build.details["scale"], plan.bricks[0].color.split()[-1]) == (
        "chair",
        None,
        "red",
    )


def test_photos_give_proportions_and_a_known_size_gives_the_scale(planner, room):
    plan = planner.plan(scene=room / "images", object="couch", known="couch height=0.9m", sampler="topk")
    assert metres(plan) == pytest.approx([2.0, 0.86, 0.9], rel=0.3)
    with pytest.raises(sightbuild.BadInput, match="scale is unknown"):
        planner.plan(scene=room / "images", object="couch", scale=12)


def test_an_object_that_is_not_there_is_no_plan(planner, room):
    with pytest.raises(sightbuild.NoPlan, match='No "piano" was found'):
        planner.plan(scene=room, object="piano")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"object": None}, "must be one of"),
        ({"object": 9}, "must be one of"),
        ({"object": "??"}, "Cannot tell"),
        ({"object": "the couch and the chair"}, "Cannot tell"),
        ({"object": "bed"}, "not looked for"),
        ({"scale": "big"}, "Cannot read the scale"),
        ({"scale": "1:0"}, "Cannot read the scale"),
        ({"scale": "5:1"}, "cells long"),
        ({"scale": 12, "size": 20}, "cannot go with `size`"),
        ({"text": "a chair"}, "cannot go with `text`"),
        ({"scene": None}, "for use with `scene`"),
    ],
    ids=str,
)
def test_bad_requests_name_their_cause(planner, located, options, cause):
    with pytest.raises(sightbuild.BadInput, match=cause):
        planner.plan(**{"scene": located, "object": "plant", **options})


@given(
    st.text(max_size=40)
    | st.from_regex(r"(the |a )?(left |red )?(chair|image) ?(by|nearest|#)? ?(\d+|the door)?")
)
def test_any_description_is_read_or_refused(text):
    try:
        assert Wanted.read(text, ["1.png"]).labels
    except sightbuild.BadInput as error:
        assert "Cannot tell" in str(error) or "images 1 to 1" in str(error)


@given(st.tuples(*[st.floats(0.03, 12)] * 3), st.sampled_from([LEGO, DUPLO]))
def test_the_chosen_scale_is_stated_truly_and_gives_a_handy_model(size, library):
    ratio = scale.chosen_scale(np.array(size), library, None, True)
    assert read_scale(scale.in_words(ratio)) == pytest.approx(ratio, rel=0.005)
    assert 11 <= max(scale.cells_at(ratio, np.array(size), library)) <= scale.MOST_STUDS


def seen_in(rows, palette=None):
    """The brick colours of a 60 by 60 object with these rows of colour, on white."""
    image = np.full((100, 100, 3), 255, np.uint8)
    image[20:80, 20:80] = np.array(rows)[:, None]
    cutout = Cutout(image, (image != 255).any(2), is_photo=True)
    return colouring.brick_colors(cutout, palette or colouring.palette_for(""))


def test_shade_does_not_change_the_colour_and_a_band_keeps_its_own():
    palette, layers = colouring.palette_for(""), np.arange(60)[::-1].repeat(60) // 10
    shaded = np.linspace(1, 0.55, 60)[:, None] * (200, 30, 30)
    assert colouring.layer_colors(seen_in(shaded), layers, 8, palette) == ["red"] * 8
    shaded[40:] = (30, 80, 190)
    assert colouring.layer_colors(seen_in(shaded), layers, 6, palette) == ["blue"] * 2 + ["red"] * 4


def test_a_named_colour_outvotes_the_rest_and_a_dark_one_is_not_black():
    palette, seen = colouring.palette_for(""), seen_in([(25, 25, 25)] * 42 + [(230, 195, 50)] * 18)
    assert colouring.main_color(seen, palette, "chair") == "black"
    assert colouring.main_color(seen, palette, "yellow chair") == "yellow"
    maroon = seen_in([(76, 20, 40)] * 60)
    assert colouring.main_color(maroon, palette) in ("dark red", "reddish brown")
    assert "purple" in colouring.main_color(maroon, colouring.palette_for("purple chair"), "purple chair")
