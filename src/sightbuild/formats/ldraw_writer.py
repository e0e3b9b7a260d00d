"""Writing LDraw: one step a block, with what LDraw cannot say kept in `0 !SIGHTBUILD` lines.

LDraw is right-handed with -Y up, so our (x, y, z) lie along its (X, Z, -Y). The ground is at Y = +24, so that
a brick on it, whose origin is the centre of its top face, is at Y = 0.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from sightbuild.bricks import PLATES_PER_LAYER, Block, Build, Library, Scaffold, colors
from sightbuild.formats import catalog, fields, library_file, plan_file

MM_PER_UNIT = 0.4
SCAFFOLD_GROUP = "sightbuild-scaffolds"
_LONGEST_PROMPT = 10_000  # So that its line can be read back.
STAYING_GROUP = "sightbuild-staying-scaffolds"
SCAFFOLD_CODE = 37  # transparent dark pink
STAYING_CODE = 47  # clear
# The matrices of 0 to 3 quarter turns, anticlockwise as seen from above.
_TURNS = ("1 0 0 0 1 0 0 0 1", "0 0 -1 0 1 0 1 0 0", "-1 0 0 0 1 0 0 0 -1", "0 0 1 0 1 0 -1 0 0")


def cell_units(library: Library) -> tuple[float, float]:
    """A cell's pitch and height in LDraw units."""
    return library.pitch_mm / MM_PER_UNIT, library.height_mm / MM_PER_UNIT


def color_code(color: str | None) -> int:
    """The LDraw colour that looks like `color`."""
    if known := colors.find(color or colors.DEFAULT_COLOR):
        return known.ldraw
    if code := re.fullmatch(r"ldraw:(-?\d{1,9})", color or ""):
        return int(code[1])
    return 0x2000000 | int.from_bytes(bytes(colors.rgb(color)))


def color_name(code: int) -> str | None:
    """The `Brick.color` of an LDraw colour. 16 leaves the choice to the viewer."""
    if code in colors.BY_LDRAW:
        return colors.BY_LDRAW[code].name
    if code >> 24 == 2:
        return f"#{code & 0xFFFFFF:06X}"
    return None if code == 16 else f"ldraw:{code}"


def encode(build: Build, multi_part: bool = False) -> bytes:
    """Blocks that LDraw's library lacks are defined in the file, which makes it multi-part."""
    bricks = {_size(block) for step in build.steps for block in step.blocks if block.part.is_plain_brick}
    own = [size for size in sorted(bricks) if catalog.number_of(build.library, size) is None]
    lines = [*_header(build), *_steps(build)]
    if multi_part or own:
        lines = ["0 FILE plan.ldr", *lines, "0 NOFILE"]
    for size in own:
        lines += _own_part(size, build.library)
    return "".join(f"{line}\r\n" for line in lines).encode()


def _size(block: Block) -> catalog.Size:
    return min(block.nx, block.ny), max(block.nx, block.ny)


def _file_name(block: Block, library: Library) -> str:
    if not block.part.is_plain_brick:
        return f"{block.part.number}.dat"
    number = catalog.number_of(library, _size(block))
    return f"{number}.dat" if number else _own_name(_size(block))


def _own_name(size: catalog.Size) -> str:
    return f"sightbuild-{size[0]}x{size[1]}.dat"


def _header(build: Build) -> Iterator[str]:
    yield from ("0 sightbuild plan", "0 Name: plan.ldr")
    version, (x, y, level) = plan_file.version_of(build), fields.lowest_corner(build.steps)
    note = {
        "version": version,
        "library": library_file.to_json(build.library),
        "builder": build.builder,
        "corner": (x, y, level // plan_file.height_unit(version)),
    }
    if isinstance(prompt := build.details.get("prompt"), str):
        note["prompt"] = prompt = prompt[:_LONGEST_PROMPT]
        yield f"0 // {''.join(letter if letter.isprintable() else ' ' for letter in prompt)}"
    if (title := build.details.get("title")) and isinstance(title, str):
        note["title"] = title[:_LONGEST_PROMPT]
    yield f"0 !SIGHTBUILD PLAN {json.dumps(note)}"


def _steps(build: Build) -> Iterator[str]:
    grouped = {SCAFFOLD_GROUP: 0, STAYING_GROUP: 0}
    after_last = sum(len(step.blocks) for step in build.steps) + 1
    for step in build.steps:
        if isinstance(step, Scaffold):
            group, code = (STAYING_GROUP, STAYING_CODE) if step.stays else (SCAFFOLD_GROUP, SCAFFOLD_CODE)
            grouped[group] += len(step.blocks)
            before = [] if step.stays else [f"0 !LEOCAD PIECE STEP_HIDE {after_last}"]
            before.append(f"0 MLCAD BTG {group}")
        else:
            code = color_code(step.color)
            before = [f"0 !SIGHTBUILD BRICK {json.dumps(note)}"] if (note := _note(step, code)) else []
        for block in step.blocks:
            yield from (*before, _part_line(block, code, build.library), "0 STEP")
    yield from (f"0 GROUP {count} {group}" for group, count in grouped.items() if count)
    if grouped[SCAFFOLD_GROUP]:
        yield f'0 !LPUB REMOVE GROUP "{SCAFFOLD_GROUP}"'


def _note(block: Block, code: int) -> dict[str, Any]:
    marks = {"grams": block.grams, "hold": block.hold, "any_color": block.any_color}
    note: dict[str, Any] = {key: value for key, value in marks.items() if value}
    return note if color_name(code) == block.color else note | {"color": block.color}


def _part_line(block: Block, code: int, library: Library) -> str:
    part, (pitch, height) = block.part, cell_units(library)
    x, y, level = part.origin
    down = height * (PLATES_PER_LAYER - block.level - level) / PLATES_PER_LAYER
    at = _decimals(pitch * (block.x + x), down, pitch * (block.y + y))
    color = f"0x{code:X}" if code >> 24 == 2 else code
    turn = -part.turn if part.is_box else part.turn  # The way that BrickGPT turns its bricks.
    return f"1 {color} {at} {_TURNS[turn]} {_file_name(block, library)}"


def _decimals(*values: float) -> str:
    return " ".join(f"{value:.6f}".rstrip("0").rstrip(".") for value in values)


def _own_part(size: catalog.Size, library: Library) -> list[str]:
    """A box with studs, from two of LDraw's primitives."""
    (width, length), (pitch, height), name = size, cell_units(library), _own_name(size)
    box = _decimals(0, height / 2, 0, length * pitch / 2, 0, 0, 0, height / 2, 0, 0, 0, width * pitch / 2)
    scale = _decimals(pitch / 20, 0, 0, 0, pitch / 20, 0, 0, 0, pitch / 20)
    studs = [
        f"1 16 {_decimals(pitch * (i - (length - 1) / 2), 0, pitch * (j - (width - 1) / 2))} {scale} stud.dat"
        for i in range(length)
        for j in range(width)
    ]
    head = [
        f"0 FILE {name}",
        f"0 Block {width} x {length}",
        f"0 Name: {name}",
        "0 !LDRAW_ORG Unofficial_Part",
    ]
    return [*head, f"1 16 {box} box.dat", *studs, "0 NOFILE"]
