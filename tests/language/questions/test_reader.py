"""English to typed queries, with no scene."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sightbuild.datasets.wordings.grammar import Grammar
from sightbuild.errors import BadInput
from sightbuild.evaluation.questions import is_right
from sightbuild.language.questions import query as q
from sightbuild.language.questions import tags
from sightbuild.language.questions.options import split_options
from sightbuild.language.questions.reader import read_motion, read_object, read_question
from sightbuild.language.questions.retelling import name_of, retold
from sightbuild.language.questions.words import sentences_of

IMAGES = ["1.png", "2.png", "3.png"]
COUCH, DOOR, LAMP = map(q.Named, ("couch", "door", "lamp"))
PEOPLE = Path(__file__).parents[4] / "shared" / "data" / "questions" / "open_eqa.jsonl"


def read(text):
    return read_question(split_options(text), IMAGES).query


@pytest.mark.parametrize(
    ("asked", "wordings"),
    [
        (
            q.Size(COUCH, ("height",)),
            ["How tall is the couch?", "couch height", "Give me the couch's height."],
        ),
        (
            q.Distance(LAMP, DOOR),
            ["How far is the lamp from the door?", "the lamp and the door are how far apart"],
        ),
        (q.Count(q.Named("lamp", quantity="any")), ["How many lamps?", "Count the lamps, please."]),
        (q.Colour(DOOR), ["what color's the door", "Tell me the colour of the door."]),
        (
            q.Motion(q.Image(0), q.Image(2), frozenset({"turn"})),
            [
                "Which way did I turn from 1.png to 3.png?",
                "How did the camera pan between photos one and three?",
            ],
        ),
    ],
)
def test_different_wordings_make_one_query(asked, wordings):
    assert [read(text) for text in wordings] == [q.Query(asked)] * len(wordings)


def test_the_viewer_may_be_placed_in_another_sentence():
    query = read("I'm on the couch, facing the door. Where is the lamp?")
    assert (query.viewer, query.asked) == (q.Viewer((COUCH,), toward=DOOR), q.Direction(LAMP))
    assert retold(query) == "At the couch, facing the door, where is the lamp from the viewer?"


@pytest.mark.parametrize(
    "text",
    [
        "Is the lamp taller than the couch?",
        "Is the lamp closer to the door than the couch is?",
        "Is the couch longer than it is tall?",
        "Are there more couches than shelves?",
        "From image 1 to image 2, did the camera turn left or turn right?",
        "Does the couch face toward the door?",
        "How many boxes are there on the table?",
    ],
)
def test_a_plain_question_is_retold_in_its_own_words(text):
    assert retold(read(text)) == text


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (q.Quantity("distance", LAMP, COUCH), "than it is from the couch"),
        (q.Quantity("distance", COUCH, q.ME), "than the couch is from the viewer"),
    ],
)
def test_an_open_comparison_is_retold_with_both_answers(second, words):
    query = q.Query(q.Compare(q.Quantity("distance", LAMP, DOOR), second))
    assert retold(query) == f"Is the lamp closer to or farther from the door {words}?"


@pytest.mark.parametrize("text", ["the couch", "the second nearest chair", "the lamp left of the door"])
def test_a_thing_in_words_reads_back(text):
    assert name_of(read_object(text)) == text


def test_numbers_and_images_are_worked_out():
    ((words, asked),) = sentences_of("Is the 2nd photo over two and a half metres from image #3?", IMAGES)
    assert asked and [*map(str, words)] == ["is", "image 2", "over", "2.5", "meters", "from", "image 3"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Two photos. How did I move from 1 to 2?", "how did i move from image 1 to image 2"),
        ("Photos: 1 front, 2 left, 3 back", "photos : image 1 front , image 2 left , image 3 back"),
        ("In photo 1, is it between 1 and 2 m tall?", "in image 1 , is it between 1 and 2 m tall"),
        ("I turned for photo 2, and 45 more for 3", "i turned for image 2 , and 45 more for image 3"),
    ],
)
def test_a_bare_number_is_an_image_unless_it_is_an_amount(text, words):
    assert " ".join(map(str, sentences_of(text, IMAGES)[-1][0])) == words


@pytest.mark.parametrize(
    ("text", "place", "degrees"),
    [
        ("I walked 2 m back and turned 40 degrees left", -2j, 320),
        ("We moved 1 m forward, then turned 90 degrees right", 1j, 90),
    ],
)
def test_motion_between_two_photos_need_name_neither(text, place, degrees):
    stand = read_motion(text, 2).stands[1]
    assert (stand.place, stand.degrees % 360) == (pytest.approx(place), degrees)


def test_turning_a_thing_is_no_step_of_the_camera():
    with pytest.raises(BadInput, match="clearly"):
        read_motion("I turned the chair 90 degrees left and walked 2 m back", 2)


def test_a_landmark_may_come_before_its_preposition():
    assert name_of(read_object("the rug that the lamp stands on")) == "the rug below the lamp"


@given(
    st.text(min_size=1, max_size=30) | st.from_regex(r"((is|the|it|chair|left|of|2|m|or|A\.|B\.|\?|,) ){1,9}")
)
def test_any_text_is_read_or_declined(text):
    try:
        assert (query := read(text)) is None or retold(query)
    except BadInput as error:
        assert "question" in str(error)


@pytest.mark.skipif(not PEOPLE.exists(), reason="needs the shared data")
def test_peoples_questions_about_states_and_knowledge_are_mostly_declined():
    rows = [list(json.loads(line).values()) for line in PEOPLE.read_text("utf-8").splitlines()]
    beyond = [text for text, category in rows if category in ("world knowledge", "object state recognition")]
    assert sum(read(text) is None for text in beyond[:60]) >= 45


def test_the_grammar_uses_each_tag_and_no_other():
    grammar = Grammar()
    drawn = grammar.draw(grammar.families, 8000, Random(0))
    assert {each.kind for each in drawn} == set(tags.KINDS)
    assert {role for each in drawn for role in each.roles} == set(tags.ROLES)
    assert {part for each in drawn for part in each.parts} <= set(tags.PARTS)
    assert drawn[:50] != grammar.draw(grammar.families, 50, Random(1))


def test_training_writes_weights_and_scores_the_held_out_families(cli, tmp_path):
    done = cli("train", "reader", "-o", tmp_path, "--wordings", "100", "--steps", "2", "--hold-out")
    assert set(json.loads(done.out)) == {"trained_families", "held_out_families"}
    assert (tmp_path / "Reader.safetensors").exists()


@pytest.mark.parametrize(
    ("said", "expected", "right"),
    [
        ("at least 180 cm", "2 m", True),
        ("1.20 m", "2 m", False),
        ("the couch", "sofa", True),
        ("behind and left", "back-left", True),
        ("left", "right|behind", False),
        ("13", "3", False),
    ],
)
def test_open_answers_are_scored(said, expected, right):
    assert is_right(said, expected) == right
