import json
import pickle

import numpy as np
import pytest
from fixtures import pictures
from PIL import Image

import sightbuild
from sightbuild.bricks.connections import pieces
from sightbuild.instructions.stages import stages_of
from sightbuild.options import PlanOptions
from sightbuild.sources.registry import understand


@pytest.fixture(scope="module")
def planner():
    return sightbuild.Planner()


@pytest.fixture
def saved(tmp_path):
    def save(picture, name="picture.png"):
        picture.save(tmp_path / name)
        return tmp_path / name

    return save


def subject(planner, *text, **options):
    return understand(PlanOptions(*text, **options), planner)


def codes(found):
    return [getattr(note, "code", None) for note in found.notes]


def colours(plan):
    return {brick.color for brick in plan.bricks if not brick.any_color}


def test_clip_art_becomes_a_figure_of_itself_with_its_cut_out_beside_it(saved, cli, tmp_path):
    run = cli("plan", "--image", saved(pictures.house()), "--size", 14, "-o", tmp_path / "out", "--json")
    summary = json.loads(run.out)
    assert (summary["style"], summary["pieces"]) == ("figure", 1)
    assert Image.open(tmp_path / "out" / "cutout.png").mode == "RGBA"


@pytest.mark.parametrize("style", ["figure", "mosaic"])
@pytest.mark.parametrize("builder", ["hand", "robot"])
def test_figures_and_mosaics_are_in_one_piece_and_in_the_colours_of_the_picture(
    planner, saved, style, builder
):
    plan = planner.plan(image=saved(pictures.house()), style=style, builder=builder, size=16)
    assert plan.style == style
    assert len(pieces(plan.build.finished)) == 1
    assert {"red", "tan", "blue"} <= colours(plan)
    assert plan.build.plain == (builder == "robot")
    if style == "mosaic":
        assert stages_of(plan.build.steps)[0].sheet == 1


def test_the_kind_takes_the_colours_of_the_picture(planner, saved):
    plan = planner.plan(image=saved(pictures.house()), style="kind", builder="hand")
    assert (plan.style, plan.summary()["kind"]) in {("kind", "house"), ("kind", "cottage")}
    assert "tan" in colours(plan)


def test_words_change_a_figure_and_it_can_be_sent_to_a_worker(planner, saved):
    usual, changed = (
        pickle.loads(pickle.dumps(subject(planner, text, image=saved(pictures.house()))))
        for text in (None, "like this, but green and taller")
    )
    low, high = (next(iter(each.drafts(PlanOptions(), None))).shape.cells.shape for each in (usual, changed))
    assert high[2] / high[0] > 1.15 * low[2] / low[0]
    assert changed.front.main == "green"


def test_when_words_and_picture_disagree_it_says_which_it_followed(planner, saved):
    house = saved(pictures.house())
    words = subject(planner, "a giraffe", image=house)
    assert (words.details["kind"], codes(words)) == ("giraffe", ["words-followed"])
    picture = subject(planner, "a giraffe", image=house, style="figure")
    assert (picture.details["style"], codes(picture)) == ("figure", ["picture-followed"])
    assert not subject(planner, "the house", image=house).notes


def test_a_dot_a_scribble_and_a_texture_are_refused_but_make_mosaics(planner, saved):
    dot, pen = pictures.canvas()
    pen.circle((200, 200), 9, "black")
    noise = Image.fromarray(np.random.default_rng(0).integers(256, size=(90, 90, 3), dtype=np.uint8))
    for picture, cause in ((dot, "a dot"), (pictures.scribble(), "a scribble"), (noise, "no clear subject")):
        with pytest.raises(sightbuild.BadInput, match=f"{cause}.*mosaic") as refusal:
            planner.plan(image=saved(picture))
        assert refusal.value.code == "no-subject"
        assert subject(planner, image=saved(picture), style="mosaic").details["style"] == "mosaic"


@pytest.mark.parametrize(
    "options",
    [
        {"style": "mosaic", "point": (0.5, 0.5)},
        {"style": "mosaic", "color": "red"},
        {"style": "figure", "imagine": False},
    ],
)
def test_options_that_a_style_would_pass_over_are_refused(planner, saved, options):
    with pytest.raises(sightbuild.BadInput, match="cannot go with"):
        planner.plan(image=saved(pictures.house()), **options)


def test_a_photo_with_a_background_becomes_a_rounded_figure_of_its_subject_alone(planner, saved):
    plan = planner.plan(image=saved(pictures.two_things_on_gravel()), style="figure", builder="hand", size=8)
    width, depth, _ = plan.size_cm
    assert (colours(plan), plan.pieces) == ({"red"}, 1)
    assert depth > 0.4 * width


def test_a_real_duck_is_a_yellow_figure_with_an_eye_or_else_the_kind(planner, shared_data):
    photo = shared_data / "photos" / "duck_toy.jpg"
    figure = subject(planner, image=photo)
    assert (figure.front.main, len(figure.front.marks)) == ("yellow", 1)
    assert subject(planner, image=photo, style="kind").details["kind"] in ("duck", "rubber duck")
