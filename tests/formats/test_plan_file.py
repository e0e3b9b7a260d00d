import json

import pytest

from sightbuild import formats
from sightbuild.bricks import DUPLO, LEGO, BlockSize, Brick, Build, Scaffold
from sightbuild.errors import BadInput
from sightbuild.formats.library_file import read_library
from sightbuild.messages import Message, Option

SLOPE = {"op": "part", "at": [0, 0, 1], "part": "3040", "turn": 1}
BRICK = {"op": "brick", "at": [0, 0, 0], "size": [2, 2]}
BLOCKS = {"pitch_mm": 30, "height_mm": 15, "parts": [{"size": [3, 1], "grams": 9, "number": "W3"}]}


def plan_text(**changes):
    return json.dumps({"format": "sightbuild-plan", "version": 1, "steps": [BRICK]} | changes)


def test_version_1_opens_and_is_written_as_it_was(plan, plan_path):
    assert plan.steps == (
        Brick(0, 0, 0, 2, 2, "red"),
        Brick(0, 0, 1, 2, 2, grams=2.5, hold=True),
        Scaffold(3, 0, 0, 2),
        Brick(0, 0, 2, 4, 2, "dark blue"),
        Scaffold(0, 0, 3, 1, stays=True),
    )
    assert plan.details == {"prompt": "a red ledge", "seed": 7}
    assert formats.encode(plan, "plan").decode() == plan_path.read_text()


def test_defaults_and_unknown_keys(read):
    build = read(".JSON", "\ufeff" + plan_text(steps=[BRICK | {"glue": True, "color": "Dark_Gray"}]))
    assert build == Build((Brick(0, 0, 0, 2, 2, "dark bluish grey"),), LEGO, "robot")


def test_a_file_that_named_no_builder_is_still_judged_by_hand_as_a_plan(read):
    assert read(".json", formats.encode(read(".txt", "2x2 (0,0,0)"), "plan")).builder == "hand"


def test_details_cannot_replace_the_plan_s_own_keys(read, plan):
    odd = Build(plan.steps, builder="hand", details={"steps": 3, "version": 9, "prompt": "\ud800\n"})
    again = read(".json", formats.encode(odd, "plan"))
    assert (again, again.details) == (odd, {"prompt": "\ud800\n"})


def test_another_library_drops_the_recorded_verdict(read):
    build = read(".json", plan_text(verdict={"stands": True}, stress=0.1, notes=["2 pieces"], seed=1), DUPLO)
    assert (build.library, build.details) == (DUPLO, {"seed": 1})


def test_editing_the_blocks_drops_the_recorded_verdict(read):
    details = {"stress": 0.1, "notes": ["It is in 2 pieces."], "seed": 1}
    text = formats.encode(Build((Brick(0, 0, 0, 2, 2, "red", grams=3),), details=details), "plan").decode()
    assert (
        read(".json", json.dumps(json.loads(text), sort_keys=True).replace("red", "blue")).details == details
    )
    for old, new in (("[2, 2]", "[2, 4]"), ("lego", "duplo"), ("hand", "robot")):
        assert read(".json", text.replace(old, new)).details == {"seed": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (plan_text(version=3), "version 3"),
        (plan_text(steps=[SLOPE]), "unknown op 'part'"),
        (plan_text(steps=[BRICK | {"part": "3024"}]), 'only a "size"'),
        (plan_text(version=2, steps=[SLOPE | {"part": "4624"}]), "must be a known part"),
        (plan_text(version=2, steps=[SLOPE | {"turn": 90}]), '"turn" must be'),
        (plan_text(library="megablok"), "unknown library 'megablok'. Give lego, duplo"),
        (plan_text(builder="crane"), '"builder"'),
        (plan_text(steps=[]), "no bricks"),
        (plan_text(steps=[BRICK, {"op": "glue"}]), "step 2: unknown op 'glue'"),
        (plan_text(steps=[BRICK | {"at": [0, 0.5, 0]}]), "step 1.*y must be a whole number"),
        (plan_text(steps=[BRICK | {"at": [0, 0, -1]}]), "z must be"),
        (plan_text(steps=[BRICK | {"at": [10**9, 0, 0]}]), "4096"),
        (plan_text(steps=[BRICK | {"at": [float("nan"), 0, 0]}]), "finite"),
        (plan_text(steps=[BRICK | {"size": [0, 2]}]), "size"),
        (plan_text(steps=[BRICK | {"hold": "no"}]), "true or false"),
        (plan_text(steps=[{"op": "scaffold", "at": [0, 0, 0], "height": 4000}] * 200), "500,000 blocks"),
        (plan_text()[:-5], "line 1 column"),
        ("[" * 200_000, "nested too deeply"),
        ('{"name": "package"}', "neither a plan"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_file_and_the_cause(read, text, cause):
    with pytest.raises(BadInput, match=f"my model.json.*{cause}"):
        read(".json", text)


def test_library_by_name_or_file(tmp_path, read):
    (path := tmp_path / "wood.json").write_text(json.dumps(BLOCKS))
    wood = read_library(path)
    assert (wood.name, wood.parts, wood.pitch_mm) == ("wood", (BlockSize(1, 3, 9.0, "W3"),), 30)
    assert read(".json", formats.encode(Build((Brick(0, 0, 0, 3, 1),), wood), "plan")).library == wood
    assert read_library("DUPLO") is DUPLO
    with pytest.raises(BadInput, match="lego, duplo"):
        read_library("lgeo")


@pytest.mark.parametrize(
    "change",
    [
        {"parts": []},
        {"pitch_mm": 0},
        {"parts": [{"size": [1, 2]}]},
        {"parts": [{"size": [1, 2], "grams": 1}, {"size": [2, 1], "grams": 2}]},
        {"parts": [{"size": [1, 2], "grams": 1, "number": "=1+1"}]},
    ],
)
def test_bad_libraries(tmp_path, change):
    (path := tmp_path / "wood.json").write_text(json.dumps(BLOCKS | change))
    with pytest.raises(BadInput, match=r"wood\.json"):
        read_library(path)


def test_version_2_counts_plates_and_is_written_only_when_needed(read, plan):
    column = {"op": "scaffold", "at": [5, 0, 0], "height": 4}
    build = read(".json", plan_text(version=2, steps=[SLOPE, column, BRICK | {"at": [0, 0, 6]}]))
    slope, scaffold, brick = build.steps
    assert (slope.part.number, slope.level, slope.studs) == ("3040b", 1, [(0, 0, 4)])
    assert ([block.part.number for block in scaffold.blocks], brick.z) == (["3005", "3024"], 2)
    assert [json.loads(formats.encode(b, "plan"))["version"] for b in (build, plan)] == [2, 1]
    with pytest.raises(BadInput, match="'duplo' holds only plain bricks"):
        read(".json", formats.encode(build, "plan"), DUPLO)


def test_stored_notes_name_no_options(read):
    note = Message("pieces", "It is in pieces.", "{base} joins them.", base=Option("base"))
    build = Build((Brick(0, 0, 0, 1, 1),), details={"notes": [note]})
    assert read(".json", formats.encode(build, "plan")).details["notes"] == ["It is in pieces."]


def test_a_path_may_be_a_string(plan, plan_path):
    assert formats.read_build(str(plan_path)) == plan
