import pytest
from hypothesis import given
from hypothesis import strategies as st

import sightbuild
from sightbuild.errors import BadInput
from sightbuild.language.prompts.color import color_for
from sightbuild.language.prompts.denials import split_denials
from sightbuild.language.prompts.recognition import recognise
from sightbuild.language.prompts.unfollowed import unmet

WISHES = {
    "a table, not a chair": "a table",
    "not a chair but a table": "a table",
    "Not a chair. A table.": "A table",
    "no chairs, just a table": "a table",
    "instead of a chair build a table": "build a table",
    "I don't want a chair, I want a table": "I want a table",
    "a table (not a chair or a sofa) in blue": "a table in blue",
    "a desk without a chair": "a desk",
    "a table that is not tall": "a table",
    "a not very tall red table": "a red table",
    "a neither tall nor wide table": "a table",
    "a non-red giraffe": "a giraffe",
    "a car, neither red nor blue, with big wheels": "a car with big wheels",
    "not a red car but a blue one": "a blue car",
    "forget the chair, make a table": "make a table",
    "a cat, no, a dog": "a dog",
    "a chair that does not have armrests": "a chair without armrests",
}


@pytest.fixture(scope="module")
def planner():
    return sightbuild.Planner()


@pytest.mark.parametrize(("text", "wish"), WISHES.items())
def test_what_is_denied_is_left_out(text, wish):
    assert split_denials(text)[0] == wish


@pytest.mark.parametrize(
    "text",
    [
        "A chair without armrests.",
        "a stool with no back",
        "a desk with no shelves",
        "why not a chair?",
        "a table, not only tall but wide",
        "a knot",
        "I can't wait to build a castle",
        "Can't you make me a red car?",
        "Don't forget the blue car",
        "my kid will not stop asking for a rocket",
        "my son has never seen a red train",
        "a forget-me-not blue vase",
    ],
)
def test_other_words_stay_as_they_are(text):
    assert split_denials(text) == (text, [])


@given(st.lists(st.sampled_from(sorted({word for text in WISHES for word in text.split()}))).map(" ".join))
def test_no_denial_is_left_in_any_text(text):
    assert not split_denials(split_denials(text)[0])[1]


@pytest.mark.parametrize(
    ("text", "color"),
    [
        ("a car that is not blue", "red"),
        ("a car that isn't red", "blue"),
        ("a car in any colour but red", "blue"),
        ("a car that's not red, blue or green", "yellow"),
        ("not a red but a white car", "white"),
        ("a car", None),
        ("a car that is not too tall in yellow", "yellow"),
        ("a car that won't sink in blue", "blue"),
        ("a car, but not in red", "blue"),
        ("a car that must not be red", "blue"),
        ("a car. Don't paint it red", "blue"),
        ("a car, nothing red", "blue"),
        ("a car. I hate red", "blue"),
        ("a car, red is not allowed", "blue"),
    ],
)
def test_a_denied_colour_is_not_chosen(text, color):
    assert color_for(text, "car") == color


@pytest.mark.parametrize(
    ("text", "color"),
    [
        ("a car with black wheels", None),
        ("a car with big, shiny black wheels and a white roof", None),
        ("a car with black and white stripes", None),
        ("a car whose doors are yellow", None),
        ("a car with its roof painted white", None),
        ("a car on a green baseplate", None),
        ("a blue-striped car", None),
        ("a red-roofed white car", "white"),
        ("A car with BLACK wheels, in light-blue", "bright light blue"),
        ("a car with big wheels in blue", "blue"),
        ("a car with black wheels and a yellow body", "yellow"),
        ("a car. The wheels are black and the car is green", "green"),
        ("a car built with blue bricks", "blue"),
        ("a car with a blue finish", "blue"),
        ("a car with a blue paint job", "blue"),
        ("a car with black wheels please", None),
        ("a fast and blue thing to drive", "blue"),
        ("a navy_blue car", "dark blue"),
        ("a blue-coloured car", "blue"),
        ("help me with a blue toy car", "blue"),
        ("a fast and blue sports car", "blue"),
        ("a blue and white car", "blue"),
        ("a car for my son, blue please", "blue"),
        ("a car with a spoiler, blue", "blue"),
    ],
)
def test_a_parts_colour_is_not_the_models(text, color):
    assert color_for(text, "car") == color


def test_a_parts_colour_gets_a_note(planner):
    plan = planner.plan("a car with black wheels")
    assert {brick.color for brick in plan.bricks} == {"red"}
    assert any("one colour" in note for note in plan.build.details["notes"])


def test_a_denial_changes_neither_kind_nor_shape(planner):
    plain, denying = planner.plan("a table"), planner.plan("not a chair but a table that is not tall")
    assert denying.bricks == plain.bricks
    assert any('"not a chair" was left out' in note for note in denying.build.details["notes"])
    assert {brick.color for brick in planner.plan("a car that is not red").bricks} == {"blue"}


@pytest.mark.parametrize("text", ["a car for \u0141ucja", "a car for my dog", "a car named Elephant"])
def test_whom_a_thing_is_for_does_not_change_its_kind(planner, text):
    understood = recognise(planner.models, text, {})
    assert (understood.kind, understood.doubt) == ("car", None)


def test_a_prompt_that_only_denies_is_refused(planner):
    with pytest.raises(BadInput, match="only what not to build"):
        planner.plan("anything but a chair")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("a chair 2 feet tall", "`size`"),
        ("a chair, two feet tall", "`size`"),
        ("a chair, ten studs tall", "`size`"),
        ('a 6" chair', "`size`"),
        ("a chair at 1:12", "`size`"),
        ("a life-size chair", "`size`"),
        ("two chairs", "One thing"),
        ("3 red chairs", "One thing"),
        ("a chair with four feet", None),
        ("a four door 4x4 car from the 80's", None),
        ("a bookcase with three shelves", None),
        ("a red chair, not a blue one", None),
    ],
)
def test_measurements_and_counts_get_a_note(text, note):
    assert [note in found for found in unmet(text, "chair", "red")] == [True] * bool(note)
