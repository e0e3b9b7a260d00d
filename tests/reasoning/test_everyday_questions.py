"""The questions that people ask, and the doubt in their answers. The room is that of test_ask.py."""

from dataclasses import replace

import pytest

from sightbuild.language.questions import query as q
from sightbuild.reasoning.solving.findings import Unsettled
from sightbuild.reasoning.solving.solver import settle
from sightbuild.reasoning.wording import answer_words


@pytest.fixture(scope="module")
def warm(make_observer):
    return make_observer()


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How many chairs are there?", "1"),
        ("How many chairs are left of the couch?", "0"),
        ("Are there more than two plants?", "no"),
        ("Is there a table?", "yes"),
        ("Can you see a fridge anywhere?", "no"),
        ("Is there a plant on the table?", "no"),
        ("What's next to the chair?", "the table"),
        ("Is the chair on the floor?", "yes"),
        ("What colour is the couch?", "blue"),
        ("Is the chair red or green?", "red"),
        ("Is the couch yellow?", "no"),
        ("In which picture does the couch first appear?", "image 1"),
        ("Is the couch visible in image 2?", "yes"),
        ("Suppose the couch faces south. Is the plant east or west of the table?", "west"),
        ("I'm sitting on the couch. Which way do I turn to face the plant?", "right"),
        ("I am standing at the table with the plant behind me. Is the couch in front of me?", "no"),
        ("If I walk forward, do I get closer to the couch?", "yes"),
        ("Is the couch as long as the table?", "yes"),
        ("Is the chair twice as tall as the table?", "no"),
        ("Are the plant and the table the same height?", "no"),
        ("Is the couch more than 50 cm longer than the table?", "yes"),
        ("Would the table fit through a gap 20 cm wide?", "no"),
        ("Is the plant a metre taller than the table?", "no"),
        ("Is the chair much taller than the plant?", "no"),
        ("Would the plant fit under the table?", "no"),
        ("There's no fridge here, right?", "yes"),
        ("There isn't a fridge here, is there?", "no"),
        ("Is the plant touching the table?", "no"),
    ],
)
def test_everyday_questions_are_measured(warm, room, question, expected):
    answer = warm.ask(room, question)
    assert (answer.answer, answer.answered_by, answer.reason) == (expected, "geometry", None)
    assert f"Read as: {answer.reading}" in str(answer)


def test_a_difference_says_which_is_the_greater(warm, room):
    metres, unit, word = warm.ask(room, "How much taller is the table than the chair?").answer.split()
    assert (float(metres), unit, word) == (pytest.approx(0.22, abs=0.06), "m", "shorter")


def test_a_side_is_named_for_a_thing_that_is_mostly_ahead(warm, room):
    assert "left" in warm.ask(room, "Which side of the room is the plant on?").answer


def test_the_longest_dimension_is_of_any_axis(warm, room):
    for name, centimetres in (("couch", 200), ("chair", 97)):
        answer = warm.ask(room, f"What is the longest dimension of the {name}, in cm?").answer
        assert float(answer.split()[0]) == pytest.approx(centimetres, rel=0.1)


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("How far is the piano from the couch?", "not-found"),
        ("Which is nearest to the couch? A. the piano B. the chair C. the table", "not-found"),
        ("Is there a sextant?", "not-found"),
        ("Is the plant north of the couch?", "no-north"),
        ("I am in the middle of the room. Is the plant on my left?", "lost"),
        ("Is the couch comfortable?", "not-understood"),
    ],
)
def test_what_is_not_settled_says_why(warm, room, question, code):
    answer = warm.ask(room, question)
    assert (answer.answer, answer.reason.code) == (None, code)
    assert str(answer).startswith(f"Cannot tell: {answer.reason}")


def test_it_is_the_last_thing_asked_about_or_is_refused(observer, room):
    assert observer.ask(room, "How tall is it?").reason.code == "no-antecedent"
    height = observer.ask(room, "How tall is the table?").answer
    assert observer.ask(room, "How far away is the table?").about == "the table"
    assert observer.ask(room, "How tall is it?").answer == height
    assert "the table from the chair" in observer.ask(room, "How far is it from the chair?").reading
    assert observer.ask(room, "How tall is it?", about="").answer is None
    assert observer.ask(room, "How tall is it?", about="the table").answer == height
    assert observer.ask(room / "images" / "1.png", "What colour is it?").reason.code == "no-antecedent"


def test_a_piece_of_the_state_is_no_guess(observer, room):
    question = "Is the couch more comfortable than the chair?"
    line = observer.ask(room, question, guess=True).state.splitlines()[1]
    observer.vlm.reply = f"<answer>{line}</answer>"
    assert observer.ask(room, question, guess=True).answer is None


def test_the_command_exits_with_1_and_names_the_flag(cli, room):
    done = cli("ask", room, "-q", "Who made the couch?")
    assert done.status == 1 and done.out.startswith("Cannot tell: ") and "--guess" in done.out


def with_things(warm, room, change):
    capture = warm.locate(room, ["couch", "chair"]).capture
    return replace(capture, things={"seat": change(capture.things["couch"][0], capture.things["chair"][0])})


def test_a_thing_that_is_cut_off_is_at_least_so_long(warm, room):
    def cut(couch, chair):
        windows = ((each.window[0], slice(0, 9, 1)) for each in couch.sightings)
        sightings = (replace(s, window=w) for s, w in zip(couch.sightings, windows, strict=True))
        return [replace(couch, sightings=tuple(sightings))]

    query = q.Query(q.Size(q.Named("seat"), ("length",)))
    assert answer_words(settle(query, with_things(warm, room, cut))[0], query).startswith("at least ")


def test_an_answer_that_depends_on_which_is_meant_asks(warm, room):
    capture = with_things(warm, room, lambda couch, chair: [couch, replace(chair, sightings=couch.sightings)])
    with pytest.raises(Unsettled, match="ambiguous"):
        settle(q.Query(q.Size(q.Named("seat"), ("length",))), capture)
    nearest = q.Named("seat", (q.Pick("near"),))
    assert settle(q.Query(q.Size(nearest, ("length",))), capture)[0].value < 1


def test_a_count_that_rests_on_a_doubtful_thing_is_not_given(warm, room):
    query = q.Query(q.Count(q.Named("seat")))
    assert settle(query, with_things(warm, room, lambda *both: list(both)))[0].value == 2
    with pytest.raises(Unsettled, match="unsure-count"):
        settle(query, with_things(warm, room, lambda couch, chair: [couch, replace(chair, score=0.55)]))
