"""Typing errors, asides and roundabout wordings are read as the plain question would be."""

import pytest

from sightbuild.language.questions.options import split_options
from sightbuild.language.questions.reader import read_question
from sightbuild.language.questions.spelling import corrected

IMAGES = ["1.png", "2.png", "3.png"]


def read(text):
    return read_question(split_options(text), IMAGES).query


@pytest.mark.parametrize(
    ("free", "plain"),
    [
        ("hwo far is teh chiar from the sofa", "How far is the chair from the sofa?"),
        ("Is the lamp taller than 5'6\"?", "Is the lamp taller than 66 inches?"),
        ("I need a cloth for the long table, how long is it?", "How long is the long table?"),
        ("I want a rug under the round table. How wide is the table?", "How wide is the round table?"),
        ("I've just walked in. Is the sofa on my left?", "Is the sofa on my left?"),
        ("My son says the bin is blue. Is he right?", "Is the bin blue?"),
        ("The couch isn't red, is it?", "Is the couch red?"),
        ("Is there just one couch?", "Are there exactly 1 couches?"),
        ("Are there two bins or just one?", "How many bins are there?"),
        ("Do we have enough chairs for six guests?", "Are there at least 6 chairs?"),
        ("My shelf is 60 cm high. Will the bin fit under it?", "Is the bin less than 60 cm tall?"),
        ("My case is 70 cm high. Will it fit under the desk?", "Is the desk more than 70 cm tall?"),
        ("Is the couch too long for a 1.5 m alcove?", "Is the couch more than 1.5 m long?"),
        ("Is the couch in view at the end of the video?", "Is the couch in view in image 3?"),
        (
            "Which cup is nearer, the red one or the blue one?",
            "Which is nearer, the red cup or the blue cup?",
        ),
    ],
)
def test_a_free_wording_is_read_as_the_plain_one(free, plain):
    assert read(plain) is not None
    assert read(free) == read(plain)


@pytest.mark.parametrize("remark", ["I am sitting on the couch.", "I am opening the window."])
def test_a_remark_that_places_the_viewer_is_kept(remark):
    assert read(f"{remark} Is the lamp on my left?").viewer.at


@pytest.mark.parametrize(
    "text",
    [
        "Is the bin empty?",
        "Is the globe twice as big as the ball?",
        "I like the couch and the lamp. Which is taller?",
    ],
)
def test_what_could_mean_several_things_is_declined(text):
    assert read(text) is None


def test_real_words_and_names_keep_their_spelling():
    text = "is the roomba by the cable, the coach or the xbox"
    assert corrected(text) == text
