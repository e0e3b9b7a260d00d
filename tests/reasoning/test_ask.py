"""Questions about the example room. From image 1, left to right, are the plant, couch, chair and table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sightbuild.errors import BadInput
from sightbuild.language.questions.options import split_options
from sightbuild.reasoning.model_prompts import read_answer, read_targets
from sightbuild.reasoning.state import raw_state

SETTLED = {
    "Is the plant left of the couch?": "yes",
    "Is the couch to the left of the plant?": "no",
    "is the TABLE on the right-hand side of the sofa": "yes",
    "Where is the couch relative to the chair? A. behind and "
    "left B. in front and left C. behind and right": "A",
    "Which is closer to the camera, the chair or the couch?": "the chair",
    "Which is nearest to the chair? (a) the plant (b) the table (c) the couch": "B",
    "Is the table farther from the plant than the couch is?": "yes",
    "Which is taller, the chair or the table?": "the chair",
    "How far is the plant from the table? A. 1 m B. 2 m C. 3.5 m": "C",
    "Is the couch longer than 5 feet?": "yes",
    "Is the couch between the plant and the table?": "yes",
    "Is the plant on the table?": "no",
    "If I sit on the couch, is the plant on my left or my right?": "right",
    "Standing at the table and facing the plant, is the couch to my left or to my right?": "right",
    "Does the couch face the camera?": "yes",
    "Which way did the camera move from image 1 to image 4?": "right",
    "Which way did the camera move from the last photo to the first?": "left",
    "Did I turn left or right between 1.png and 4.png?": "left",
    "From left to right, what is the order? A. couch, plant, table B. plant, couch, table": "B",
    "What is nearest to the chair?": "the table",
    "Is the plant no more than 9 m from the table?": "yes",
    "Which way does the camera spin between views 1 and 4? A. left B. right": "A",
    "Has someone left the plant on the table?": "no",
    "Does the table come up higher than 1.2 m?": "no",
    "Taking the fourth image as my view, is the couch ahead of me or at my back? A. ahead B. behind": "A",
    "Would the couch fit into an alcove that is 1.2 metres long?": "no",
    "Is the table lower than one and a half metres?": "yes",
    "Is the couch longer than it is tall?": "yes",
    "Put yourself in the couch's place: is the plant to the left or right?": "right",
    "Let's say I stand at the table and look at the plant. Would the couch be on my right?": "yes",
    "Would a 1 m cable reach from the plant to the table?": "no",
    "Does the couch stretch further than 1 m?": "yes",
    "Compared with image 1, is image 4 aimed more to the left or more to the right?": "left",
    "Were images 1 and 4 shot from the same spot?": "no",
    "Do images 1 and 4 face opposite directions?": "no",
    "Hey, quick question: is the plant to the left of the couch? Thanks!": "yes",
    "To look at the table from image 1, do I turn left or right?": "right",
    "Is the plant on my left?": "yes",
    "Is the chair's height more than 50 cm?": "yes",
    "The table is right of the chair, isn't it?": "yes",
    "Are the chair and the table closer together than the plant and the table?": "yes",
    "Is it false that the chair is right of the couch?": "no",
    "Would it be wrong to say that the plant is right of the couch? A. yes B. no": "A",
    "Is it not true that the chair is taller than the table?": "no",
    "Is it right that the table is left of the plant?": "no",
    "The couch is behind the chair, right?": "yes",
    "True or false: the chair is right of the couch. A. true B. false": "A",
    "Which statement is false? A. The chair is right of the couch B. The chair is left of the couch": "B",
    "Which of these is wrong about the chair? A. The chair is left of the plant "
    "B. The chair is taller than the table": "A",
    "Which is true? A. The chair is left of the couch B. The plant is on the table C. None of the above": "C",
    "How tall is the chair? A. 5 m B. 10 m C. None of the above": "C",
    "How tall is the chair? A. 1 m B. 10 m C. None of the above": "A",
    "How tall is the chair? A. under 0.5 m B. over 2 m C. neither": "C",
    "How tall is the chair? A. 5 m B. 10 m": "A",
    "What is left of the couch? A. the chair B. the table C. none of these": "C",
    "Where is the chair relative to the couch? A. left B. above C. none of the above": "C",
    "Where is the chair relative to the couch? A. right B. above C. none of the above": "A",
    "Is the chair above the couch?": "no",
    "Is the table above the couch?": "no",
    "Is the table below the chair?": "no",
    "Is the plant over the couch?": "no",
    "Is there a chair above the table?": "no",
    "Is the table below the camera?": "yes",
    "Is the chair higher than the table?": "yes",
    "Which is lower, the chair or the table?": "the table",
    "Which statement is right? A. The chair is left of the couch B. The chair is right of the couch": "B",
    "How tall is the chair 1) 5 m 2) 10 m 3) not listed": "3",
    "Is the chair left or right of the couch? B. left A. right": "A",
    "Where is the chair relative to the plant? C) right A) left B) above": "C",
    "Is the chair left or right of the couch? 1. left 2. right": "2",
    "How tall is the chair?\n(1) 0.2 m\n(2) 1 m\n(3) 3 m": "2",
}


@pytest.fixture(scope="module")
def warm(make_observer):
    return make_observer()


@pytest.mark.parametrize(("question", "expected"), SETTLED.items())
def test_measurements_answer_what_they_settle(warm, room, question, expected):
    answer = warm.ask(room, question)
    assert (answer.choice or answer.answer, answer.answered_by) == (expected, "geometry")


@pytest.mark.parametrize(
    ("question", "expected", "unit"),
    [
        ("How high is the table, in centimetres?", 74.5, "centimeters"),
        ("How high is the table in decimetres?", 7.45, "decimeters"),
        ("How high is the table in km?", 0.000745, "km"),
        ("How high is the table? Answer in studs.", 93, "studs"),
        ("How high is the table (cm)?", 74.5, "cm"),
        ("How big is the couch in feet?", 6.56, "feet"),
    ],
)
def test_lengths_come_in_the_unit_that_was_asked_for(warm, room, question, expected, unit):
    number, said, *_ = warm.ask(room, question).answer.split()
    assert (float(number), said) == (pytest.approx(expected, rel=0.05), unit)


@pytest.mark.parametrize(
    "question",
    [
        "Everything is right of the couch except what? A. plant B. chair C. table",
        "All but which are right of the couch? A. plant B. chair",
        "Apart from the table, which is right of the couch? A. plant B. chair",
        "Which is least likely to be right of the couch? A. plant B. chair",
        "Which isnt right of the couch? A. plant B. chair",
        "Which is the wrong direction of the chair from the couch? A. left B. right",
        "Which is false about where the chair is relative to the couch? A. left B. right",
        "Which is true? A. The chair is not right of the couch B. The chair is not left of the couch",
        "Where is the chair relative to the couch? A. not right B. not left",
        "Where is the chair relative to the couch? A. anywhere but right B. anywhere but left",
        "Where is the chair relative to the couch? A. right B. in front C. all of the above",
        "How tall is the chair? A. not 1 m B. not 5 m",
        "Is the chair anywhere but right of the couch?",
        "Which is right? A. The chair is left of the couch B. The plant is left of the couch",
        "Which is above, the chair or the table?",
        "Is no chair right of the couch?",
        "Is nothing right of the couch?",
        "The chair is right of the couch. Is that false?",
        "Is the chair above or below the table?",
        "What is above the table? A. the chair B. the couch",
        "How tall is the chair in cubits?",
        "How tall is the chair? Answer in light years.",
        "How tall is the chair? A. 1 cubits B. 2 cubits",
        "How big is the table in square metres?",
    ],
)
def test_words_that_cannot_be_honoured_get_no_answer_from_geometry(warm, room, question):
    assert warm.ask(room, question).answered_by == "none"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Which is nearer? 1. image 2. 2. image 1.", {"1": "image 2", "2": "image 1"}),
        ("How far? Options: 1) 2.5 m 2) 1. m", {"1": "2.5 m", "2": "1. m"}),
        ("Which? A. x C. y B. z", {"A": "x", "C": "y", "B": "z"}),
        ("I did this: 1. turn left 2. walk on. Where is the couch?", {}),
        ("Where is the couch? Look at image 1. Then at image 2. Be brief.", {}),
    ],
)
def test_options_keep_their_own_marks(text, options):
    assert split_options(text).options == options


@pytest.mark.parametrize(
    "question",
    [
        "What is the couch made of?",
        "Is the plant not left of the couch?",
        "Is the couch more comfortable than the chair?",
        "If I moved the chair behind the couch, would it be left of the table?",
        "Would the table fit in my car?",
        "Is the couch no taller than the table?",
        "Is the couch on or off?",
        "Is the piano left of the couch?",
        "Is the table taller than 0.745 m?",
    ],
)
def test_the_model_gets_what_they_do_not(observer, room, question):
    observer.vlm.reply = "<think>Hm.</think><answer>perhaps</answer>"
    assert str(observer.ask(room, question)).startswith("Cannot tell: ") and not observer.vlm.prompts
    answer = observer.ask(room, question, guess=True)
    assert (answer.answer, answer.answered_by) == ("perhaps", "vlm")
    assert str(answer).startswith("A guess: perhaps")
    assert answer.state in observer.vlm.prompts[0][1]


@pytest.mark.parametrize(
    ("listed", "targets", "source"),
    [
        ("1. Sofa\n2. table", ["sofa", "table"], "vlm"),
        ("Yes, it is to the left.", ["plant", "couch"], "question"),
    ],
)
def test_the_model_lists_the_targets_unless_its_list_is_unusable(observer, room, listed, targets, source):
    observer.vlm.targets, observer.vlm.reply = listed, "<answer>yes</answer>"
    answer = observer.ask(room, "Is the plant left of the couch?", reasoner="vlm")
    assert (answer.targets, answer.targets_from, answer.answered_by) == (targets, source, "vlm")
    assert len(answer.state) < len(raw_state(answer.located.capture)) / 2


def test_with_nothing_found_the_model_gets_the_images_alone(observer, room):
    observer.vlm.reply = "<answer>no</answer>"
    answer = observer.ask(room, "Is the piano left of the fridge?", direct=True, guess=True)
    assert (answer.answered_by, answer.state, answer.missing) == ("images", "", ["piano", "fridge"])
    assert "<think>" not in observer.vlm.prompts[0][1]


def test_images_that_the_question_names_are_kept(observer, room):
    assert observer.ask(room, "Did I move left from image 3 to image 2?", frames=1).images == [1, 2, 3]
    with pytest.raises(BadInput, match="images 1 to 4"):
        observer.ask(room, "What is in image 7?")


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "A or B",
        "<think>A</think>",
        "<answer>E</answer>",
        "<answer>A</answer><answer>B</answer>",
        "<think>B.",
    ],
)
def test_a_malformed_reply_is_no_answer(observer, room, reply):
    observer.vlm.reply = reply
    answer = observer.ask(room, "What colour is it? A. red B. blue", tools=False)
    assert (answer.answer, answer.choice, answer.answered_by) == (None, None, "none")


@given(
    st.text() | st.lists(st.sampled_from(["<answer>", "</answer>", "<think>", "A", "\n", "."])).map("".join)
)
def test_any_reply_is_read_or_passed_over(reply):
    assert read_answer(reply, split_options("Which? A. this B. that")) in (None, ("this", "A"), ("that", "B"))
    assert all(read_targets(reply, ["couch"]) or [])


WORDS = sorted({word for question in SETTLED for word in question.split()} | {"image 1", "image 2", "0", "?"})


@settings(max_examples=300)
@given(st.sampled_from(list(SETTLED)), st.data())
def test_garbled_questions_never_crash(warm, room, question, data):
    words = question.split()
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(words)))
        words[at : at + data.draw(st.integers(0, 2))] = data.draw(
            st.lists(st.sampled_from(WORDS), max_size=2)
        )
    try:
        answer = warm.ask(room, " ".join(words))
    except BadInput as error:
        assert "question" in str(error)
    else:
        assert answer.answered_by == ("none" if answer.answer is None else "geometry")
