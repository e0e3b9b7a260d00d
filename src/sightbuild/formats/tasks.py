"""The numbered JSON of StableLego, BrickGPT and APEX-MR: {"1": {"brick_id", "x", "y", "z", "ori"}, ...}.

These formats have no scaffolds. Each scaffold block is written as a 1x1 brick in its place in the order,
so that every step keeps its support, with an extra `scaffold` key by which we read it back.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from sightbuild.bricks import LEGO, Brick, Build, Cell, Scaffold, Step
from sightbuild.errors import BadInput
from sightbuild.formats import catalog, fields
from sightbuild.messages import Message, Option

_IDS = {(2, 4): 2, (2, 6): 3, (1, 8): 4, (1, 4): 5, (1, 6): 6, (1, 2): 9, (1, 1): 10, (2, 2): 12}
_WEIGHT_ID, _WEIGHT_GRAMS = 1, 200.0
_SIZES = {id_: size for size, id_ in _IDS.items()} | {_WEIGHT_ID: (2, 2), 7: (1, 4), 8: (1, 4), 11: (1, 2)}
_NO_SUPPORT = {"support_x": -1, "support_y": -1, "support_z": 0, "support_ori": -1}

Task = dict[str, Any]


def from_json(task: Task, source: str) -> Build:
    """The lowest brick becomes layer 0: APEX-MR counts from 1, and some tasks start on a pedestal."""
    fields.check_count(len(task), source)
    for key in task:
        if not re.fullmatch(r"[0-9]{1,9}", key):
            raise BadInput(
                f'{source} is neither a plan, which has "format": "sightbuild-plan", nor a StableLego or '
                f'APEX-MR task, whose keys are "1", "2" and so on: it has the key {fields.shown(key)}.'
            )
    steps = [_step(task[key], f'{source}, brick "{key}"') for key in sorted(task, key=int)]
    grounded = fields.moved(steps, 0, 0, -fields.lowest_corner(steps)[2])
    details = {"apex_mr": task} if _is_apex_mr(task) else {}
    return Build(fields.joined_columns(grounded), details=details)


def _is_apex_mr(task: Task) -> bool:
    return any("press_side" in entry for entry in task.values())


def lowering_notes(task: Task) -> tuple[str, ...]:
    """For a task that `from_json` has read, and that begins above its format's first layer."""
    lowest = min((entry["z"] for entry in task.values()), default=0)
    if lowest <= (1 if _is_apex_mr(task) else 0):
        return ()
    return (f"The file's lowest bricks are at z = {lowest}, and are taken to stand on the baseplate.",)


def _step(value: object, where: str) -> Step:
    entry = fields.an_object(value, where)
    if missing := [key for key in ("brick_id", "x", "y", "z", "ori") if key not in entry]:
        library = " This looks like a parts library, not a model." if "width" in entry else ""
        raise BadInput(f"{where} lacks {', '.join(missing)}.{library}")
    id_ = fields.whole(entry["brick_id"], min(_SIZES), max(_SIZES), f'{where}: "brick_id"')
    at = fields.position([entry["x"], entry["y"], entry["z"]], where)
    nx, ny = _SIZES[id_][::-1] if fields.whole(entry["ori"], 0, 1, f'{where}: "ori"') else _SIZES[id_]
    if (nx, ny) == (1, 1) and entry.get("scaffold") in ("stays", "removable"):
        return Scaffold(*at, 1, stays=entry["scaffold"] == "stays")
    grams = _WEIGHT_GRAMS if id_ == _WEIGHT_ID else None
    return Brick(*at, nx, ny, grams=grams, hold=entry.get("support_x", -1) != -1)


def encode_stablelego(build: Build) -> bytes:
    return _dump([entry for _, _, entry in _entries(build, "StableLego")])


def encode_apex_mr(build: Build) -> bytes:
    """One arm presses each block on from above. A task that came from APEX-MR keeps its own poses."""
    original = build.details.get("apex_mr")
    if isinstance(original, dict) and from_json(original, '"apex_mr"') == Build(build.steps, build.library):
        return _dump([original[key] for key in sorted(original, key=int)])
    tops: dict[Cell, int] = {}
    used: Counter[int] = Counter()
    entries = []
    for number, block, entry in _entries(build, "APEX-MR"):
        if entry["brick_id"] == _WEIGHT_ID:
            raise BadInput(f"APEX-MR has no {_WEIGHT_GRAMS:g} g weight, which step {number} places.")
        if block.hold or any(tops.get(cell, -1) >= block.z for cell in block.footprint):
            raise BadInput(
                Message(
                    "needs-robot-plan",
                    "Step {step} must be held, or cannot be reached from above, and an APEX-MR task would "
                    "leave it unsupported.",
                    "Plan the file again for a robot, as {shape} with {keep_bricks} and {press}.",
                    step=number,
                    shape=Option("shape"),
                    keep_bricks=Option("keep_bricks"),
                    press=Option("press"),
                )
            )
        used[entry["brick_id"]] += 1
        arms = {"manipulate_type": 0, "attack_dir": -1, **_NO_SUPPORT, "brick_seq": used[entry["brick_id"]]}
        entries.append(entry | {"z": block.z + 1} | _press(block, tops) | arms)
        tops.update(dict.fromkeys(block.footprint, block.z))
    return _dump(entries)


def _entries(build: Build, name: str) -> Iterator[tuple[int, Brick, Task]]:
    """Each block with its step's number and the keys that both formats share."""
    fields.check_plain(build, name)
    if not catalog.same_grid(build.library, LEGO):
        raise BadInput(f"{name} knows only LEGO's grid, not this library's. Write a plan or LDraw file.")
    for number, step in enumerate(fields.without_negatives(build.steps), 1):
        mark = {"scaffold": "stays" if step.stays else "removable"} if isinstance(step, Scaffold) else {}
        for block in step.blocks:
            assert isinstance(block, Brick)
            size = min(block.nx, block.ny), max(block.nx, block.ny)
            is_weight = (size, block.grams) == (_SIZES[_WEIGHT_ID], _WEIGHT_GRAMS)
            if not is_weight and (size not in _IDS or block.grams):
                kind = f"{size[0]}x{size[1]} brick" + (f" of {block.grams:g} g" if block.grams else "")
                raise BadInput(
                    f"{name} has no id for the {kind} of step {number}. Write a plan or LDraw file."
                )
            place = {"x": block.x, "y": block.y, "z": block.z, "ori": int(block.nx > block.ny)}
            yield number, block, {"brick_id": _WEIGHT_ID if is_weight else _IDS[size]} | place | mark


def _press(block: Brick, tops: dict[Cell, int]) -> Task:
    """Where the tool grips: the middle two studs of an edge, with its lever outside that edge.

    The first side whose lever meets the fewest neighbours wins. `press_x` and so on place a 1x2 on the block.
    """
    along_x = block.nx > block.ny
    width, length = sorted((block.nx, block.ny))
    middle = max(length // 2 - 1, 0)
    # side, offset, the gripped pair's first stud as (across, along), and the way out of that edge
    grips = [(1, middle, (0, middle), (-1, 0))]
    if length > 1:
        grips.append((4, middle, (width - 1, middle), (1, 0)))
    if width == 2:
        grips += [
            (3 if along_x else 2, 0, (0, length - 1), (0, 1)),
            (2 if along_x else 3, 0, (0, 0), (0, -1)),
        ]
    options = []
    for side, offset, stud, outward in grips:
        (i, j), (dx, dy) = (stud[::-1], outward[::-1]) if along_x else (stud, outward)
        x, y = block.x + i, block.y + j
        lever = (x + dx, y + dy), (x + dx + abs(dy), y + dy + abs(dx))
        grip = {"press_side": side, "press_offset": offset}
        pose = {"press_x": x, "press_y": y, "press_z": block.z + 2, "press_ori": abs(dy)}
        options.append((sum(tops.get(cell, -1) >= block.z for cell in lever), grip | pose))
    return min(options, key=lambda option: option[0])[1]


def _dump(entries: list[Task]) -> bytes:
    lines = ",\n".join(f' "{number}": {json.dumps(entry)}' for number, entry in enumerate(entries, 1))
    return f"{{\n{lines}\n}}\n".encode()
