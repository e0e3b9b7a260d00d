import json

import pytest

from sightbuild import formats
from sightbuild.bricks import DUPLO, Brick, Build, Scaffold
from sightbuild.errors import BadInput
from sightbuild.formats import brickgpt

LEDGE = Build((Brick(0, 0, 0, 2, 2), Brick(0, 0, 1, 2, 2), Scaffold(3, 0, 0, 2), Brick(0, 0, 2, 4, 2)))
PRESS_KEYS = ("press_side", "press_offset", "press_x", "press_y", "press_z", "press_ori")


def entry(brick_id, x=0, y=0, z=0, ori=0, **more):
    return {"brick_id": brick_id, "x": x, "y": y, "z": z, "ori": ori, **more}


def apex(*bricks):
    return list(json.loads(formats.encode(Build(bricks), "apex-mr")).values())


def test_brickgpt_text_as_people_type_it():
    bricks = brickgpt.parse("2x4 (1,2,0)\r\n\r\n  4 X 1 ( 0, 5, 1 ) ", "t")
    assert bricks == [Brick(1, 2, 0, 2, 4), Brick(0, 5, 1, 4, 1)]


@pytest.mark.parametrize("line", ["2x4 (1,2)", "2x4 (1,2,0) 2x2 (0,0,0)", "0x4 (1,2,0)", "2x4 (1,2,-1)"])
def test_a_malformed_brickgpt_line_is_named(line):
    with pytest.raises(BadInput, match=r"t\.txt, line 3"):
        brickgpt.parse(f"1x1 (0,0,0)\n\n{line}", "t.txt")


def test_scaffolds_are_built_before_the_brick_that_they_hold(read):
    assert formats.encode(LEDGE, "txt").decode().splitlines()[2:] == [
        "1x1 (3,0,0)",
        "1x1 (3,0,1)",
        "4x2 (0,0,2)",
    ]
    for name, floor in (("stablelego", 0), ("apex-mr", 1)):
        data = formats.encode(LEDGE, name)
        ids_and_layers = [(e["brick_id"], e["z"] - floor) for e in json.loads(data).values()]
        assert ids_and_layers == [(12, 0), (12, 1), (10, 0), (10, 1), (2, 2)]
        assert read(".json", data) == LEDGE


def test_tasks_are_ordered_by_number_and_start_on_layer_0(read):
    task = {"10": entry(1, z=7), "2": entry(7, z=6, ori=1, support_x=3), "1": entry(2, z=5, support_x=-1)}
    assert read(".json", json.dumps(task)).steps == (
        Brick(0, 0, 0, 2, 4),
        Brick(0, 0, 1, 4, 1, hold=True),
        Brick(0, 0, 2, 2, 2, grams=200),
    )


def test_a_repeated_key_does_not_hide_a_brick(read):
    with pytest.raises(BadInput, match="'1' is there twice"):
        read(".json", f'{{"1": {json.dumps(entry(2))}, "1": {json.dumps(entry(3))}}}')


def test_the_tool_grips_from_a_free_side():
    left, middle, right = Brick(0, 0, 0, 2, 4), Brick(2, 0, 0, 2, 4), Brick(4, 0, 0, 2, 4)
    grips = [[apex(*order)[-1][key] for key in PRESS_KEYS] for order in ([middle], [left, middle])]
    assert grips == [[1, 1, 2, 1, 2, 0], [4, 1, 3, 1, 2, 0]]
    assert [apex(left, right, middle)[-1][key] for key in PRESS_KEYS] == [2, 0, 2, 3, 2, 1]


@pytest.mark.parametrize(
    ("build", "name", "cause"),
    [
        (Build((Brick(0, 0, 0, 2, 3),)), "stablelego", "no id for the 2x3"),
        (Build((Brick(0, 0, 0, 2, 4, grams=50),)), "stablelego", "of 50 g"),
        (Build((Brick(0, 0, 0, 2, 4),), DUPLO), "apex-mr", "LEGO's grid"),
        (Build((Brick(0, 0, 0, 2, 4, hold=True),)), "apex-mr", "Step 1 must be held"),
        (Build((Brick(0, 0, 1, 2, 4), Brick(0, 0, 0, 2, 2))), "apex-mr", "Step 2"),
    ],
)
def test_what_a_task_cannot_say_is_refused(build, name, cause):
    with pytest.raises(BadInput, match=cause):
        formats.encode(build, name)


def test_real_tasks_survive_a_trip_through_a_plan(shared_data, read):
    paths = [p for d in ("apex_mr", "stablelego") for p in (shared_data / d).glob("*.json")]
    for path in paths:
        if path.stem == "lego_library":
            with pytest.raises(BadInput, match="parts library"):
                formats.read_build(path)
            continue
        build = read(".json", formats.encode(formats.read_build(path), "plan"))
        cells = [(*cell, brick.z) for brick in build.bricks for cell in brick.footprint]
        assert len(set(cells)) == len(cells)
        again = formats.encode(build, path.parent.name)
        assert read(".json", again).steps == build.steps
        assert path.parent.name == "stablelego" or json.loads(again) == json.loads(path.read_text())
    assert len(paths) == 23


def test_our_grips_are_ones_that_real_tasks_use(shared_data, read):
    compared = 0
    for theirs in json.loads((shared_data / "apex_mr" / "big_chair.json").read_text()).values():
        [brick] = read(".json", json.dumps({"1": theirs})).bricks
        [ours] = apex(Brick(brick.x, brick.y, theirs["z"] - 1, brick.nx, brick.ny))
        if all(ours[key] == theirs[key] for key in ("press_side", "press_offset", "ori")):
            assert [ours[key] for key in PRESS_KEYS] == [theirs[key] for key in PRESS_KEYS]
            compared += 1
    assert compared > 100
