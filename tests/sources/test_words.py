import subprocess
import sys

import numpy as np
import pytest

import sightbuild
from sightbuild.language.kinds import KINDS
from sightbuild.language.prompts.reading import read
from sightbuild.language.prompts.recognition import recognise
from sightbuild.models.shape.grid import cells_of
from sightbuild.models.weights import SHIPPED
from sightbuild.options import PlanOptions
from sightbuild.planning.imagined import Encoded
from sightbuild.sources.learned import suits
from sightbuild.sources.words import understand


@pytest.fixture(scope="module")
def planner():
    return sightbuild.Planner()


def learned(planner, text, **options):
    return understand(PlanOptions(text, proposal="learned", **options), planner)


def test_the_learned_model_knows_its_kinds_by_all_their_names(planner):
    assert planner.models.kinds == tuple(KINDS)
    for name, known in KINDS.items():
        for noun in (name, *known.synonyms):
            understood = recognise(planner.models, f"a {noun}", {})
            assert (understood.kind, understood.doubt) == (name, None), noun


def test_every_name_of_the_learned_models_kinds_is_understood(planner):
    prompts = [read(f"a {noun}") for name, known in KINDS.items() for noun in (name, *known.synonyms)]
    assert not [prompt.text for prompt in prompts if not prompt.kind and not suits(prompt, planner)]


@pytest.mark.parametrize(
    ("text", "is_learned"),
    [
        ("Boxy car with a flat roof and an angular front.", True),
        ("A rectangular tabletop supported by four vertical legs.", True),
        ("a blue chair with a curved backrest", True),
        ("a red car", False),
        ("a boxy car with black wheels", False),
        ("a flat, square house", False),
    ],
)
def test_descriptions_of_form_go_to_the_learned_model(planner, text, is_learned):
    assert isinstance(understand(PlanOptions(text), planner), Encoded) == is_learned


def test_a_forced_description_that_names_no_kind_goes_to_the_recogniser(planner):
    subject = understand(PlanOptions("Circular top resting on a columnar foundation.", force=True), planner)
    assert isinstance(subject, Encoded) and subject.details["kind"] == "table"
    assert not isinstance(understand(PlanOptions("an okapi", force=True), planner), Encoded)


def test_larger_sizes_are_offered_unless_a_size_was_asked_for(planner):
    def drafts(text, **given):
        options = PlanOptions(text, **given)
        return list(understand(options, planner).drafts(options, np.random.default_rng(0)))

    volumes = [draft.shape.cells.sum() for draft in drafts("a mammoth")]
    assert len(volumes) > 1 and volumes[0] < volumes[-1]
    assert len(drafts("a mammoth 12 cm tall")) == len(drafts("a mammoth", size=16)) == 1
    assert [note.code for note in drafts("a sports car with magenta struts")[-1].notes] == ["not-shown"]


def test_the_learned_model_names_the_words_that_it_cannot_vouch_for(planner):
    notes = understand(PlanOptions("a blue car with a flat tyre"), planner).notes
    assert [(note.code, note.data["words"]) for note in notes] == [("unchecked", ("flat tyre",))]


def test_ones_own_weights_are_used_for_any_words():
    assert isinstance(understand(PlanOptions("a red car"), sightbuild.Planner(SHIPPED)), Encoded)


@pytest.mark.parametrize(
    ("text", "color", "unfollowed"),
    [
        ("a car for my dog", "red", ()),
        ("a car that is not red", "blue", ()),
        ("a green car with black wheels", "green", ("black wheels",)),
        ("two cars, 30 cm long", "red", ("30 cm long", "two cars")),
        ("a car next to a house", "red", ("next to a house",)),
        ("not a chair but a car that is not tall", "red", ("not chair", "not tall")),
    ],
)
def test_the_learned_model_says_what_it_cannot_follow(planner, text, color, unfollowed):
    subject = learned(planner, text)
    assert (subject.details["kind"], subject.color) == ("car", color)
    assert tuple(word for note in subject.notes for word in note.data["words"]) == unfollowed


@pytest.mark.parametrize("text", ["a giraffe", "a dog house", "a numbat"])
def test_the_learned_model_refuses_what_it_does_not_know_unless_forced(planner, text):
    with pytest.raises(sightbuild.BadInput) as raised:
        learned(planner, text)
    assert raised.value.code == "unknown-kind"
    assert "nearest kind" in learned(planner, text, force=True).notes[0]


def test_words_for_proportion_change_the_learned_shape(planner):
    plans = (planner.plan(f"a {word} rectangular table", sampler="topk") for word in ("tall", "low"))
    tall, low = (np.array(cells_of(plan.bricks).shape) for plan in plans)
    assert tall[2] / tall[:2].max() > 1.2 * low[2] / low[:2].max()


def test_an_unknown_thing_is_refused_with_its_cures(tmp_path, cli):
    run = cli("plan", "a numbat", "-o", tmp_path / "out")
    assert run.status == 2
    assert all(flag in run.err for flag in ("--force", "--vlm", "--blueprint"))
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("text", ["chair.JPG", "my models/bust.stl", "prompts.txt"])
def test_a_file_given_as_the_prompt_is_not_built_from_its_name(planner, text):
    with pytest.raises(sightbuild.BadInput, match="`image` or `shape`"):
        planner.plan(text, force=True)


def test_known_words_are_planned_in_their_colours_without_pytorch():
    script = """
import sys, sightbuild
plan = sightbuild.Planner().plan("please make a green house with a blue roof for my son", builder="hand")
assert {"green", "blue"} <= {brick.color for brick in plan.bricks} and not plan.notes, plan.notes
assert "torch" not in sys.modules
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
