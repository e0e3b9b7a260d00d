"""Geometry answers only when it has taken in the whole question. The room is that of test_ask.py."""

import re

import pytest

LENGTHS = [
    "Is the chair more than 10 m left of the table?",
    "Is the plant less than 1 m left of the table?",
    "Is the couch more than 10 metres ahead of me?",
    "Is the chair 5 m closer to the camera than the couch?",
    "Which is more than 3 m left of the table, the chair or the plant?",
    "Where is the chair relative to the table? A. 5 m left B. 1 m left",
    "Did I move more than 5 m to the right between image 1 and image 4?",
    "Did I turn more than 90 degrees to the left between image 1 and image 4?",
    "How tall is the chair at 1:12 scale in cm?",
]
PAIRS = [
    "Is the chair taller than both the table and the plant?",
    "Is the table farther from the camera than both the chair and the couch?",
    "How far are the chair and the couch from the camera?",
    "How far away are the chair and the couch?",
    "Is the couch longer than 2 m or shorter than 1 m?",
    "Is the couch longer than 1 m and taller than 2 m?",
    "Is the chair over 0.5 m tall and within 1 m of me?",
    "Is the couch between the plant and the table and left of the plant?",
]
OTHER_THINGS = [
    "Where is the chair compared to the picture?",
    "Standing at the table and looking at the picture, where is the couch?",
    "Seen from the chair with arms, where is the chair with wheels?",
    "How wide is the couch's armrest?",
    "How long are the table's legs?",
    "How tall is the chair's back?",
    "How tall is half the couch?",
    "How tall is the object next to the chair?",
    "How tall is what is next to the chair?",
    "How tall is the chair when folded?",
    "Where is the couch's armrest relative to the chair? A. left B. right",
    "How far is the couch from the floor?",
    "Is the couch bigger than 3 m?",
    "Which is the next closest to the chair after the table, the couch or the plant?",
]
VIEWPOINTS = [
    "If I take ten steps forward is the couch in front of me or behind me?",
    "Seen from the other side, is the plant left or right of the couch?",
    "Is the plant left or right of the couch seen from behind?",
    "For someone facing me, is the plant left or right of the couch?",
    "I am at the far end. Is the plant on my left or right?",
    "Bob is over there. Is the plant to his left or right? A. left B. right",
]


@pytest.fixture(scope="module")
def warm(make_observer):
    return make_observer()


@pytest.mark.parametrize("question", LENGTHS + PAIRS + OTHER_THINGS + VIEWPOINTS)
def test_a_question_with_a_part_left_over_gets_no_answer_from_geometry(warm, room, question):
    assert warm.ask(room, question).answered_by == "none"


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("If I turn around, is the plant on my left or right?", "right"),
        ("For someone sitting on the couch, is the plant on their left or right?", "right"),
        ("After moving 3 metres to the right, is the chair on my left or right?", "left"),
        ("If I look left, is the couch on my left or right?", "right"),
        ("If I stand behind the couch facing the chair, is the plant on my left or right?", "right"),
        ("My friend sits on the couch facing me. Is the plant to his left or right?", "right"),
        ("Which object is left of the couch?", "the plant"),
        ("Is the chair closer to me than the couch is to the plant?", "no"),
        ("Is the couch between 1.5 and 2.5 metres long?", "yes"),
        ("Are the chair and the plant more than 1 m apart?", "yes"),
    ],
)
def test_like_questions_with_nothing_left_over_are_answered(warm, room, question, expected):
    answer = warm.ask(room, question)
    assert (answer.answer, answer.answered_by) == (expected, "geometry")


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What are the height and width of the couch?", {"high": 0.87, "wide": 2}),
        ("How wide and tall is the couch?", {"wide": 2, "high": 0.87}),
    ],
)
def test_each_size_that_is_asked_for_is_given(warm, room, question, expected):
    said = re.findall(r"([\d.]+) m (\w+)", warm.ask(room, question).answer)
    assert {word: float(number) for number, word in said} == pytest.approx(expected, rel=0.1)


def test_a_thing_on_the_floor_is_as_high_as_its_top(warm, room):
    answer = warm.ask(room, "How high is the couch above the floor?").answer
    assert float(answer.split()[0]) == pytest.approx(0.87, rel=0.1)


def test_a_note_says_when_there_was_no_second_to_choose(warm, room):
    assert "Only one chair was found" in " ".join(warm.ask(room, "How tall is the second chair?").notes)
    assert not warm.ask(room, "How tall is the chair?").notes
