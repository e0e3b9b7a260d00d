"""BrickGPT's text: `2x4 (x,y,z)` a line, with the first side along x."""

import re

from sightbuild.bricks import PLATES_PER_LAYER, Brick, Build
from sightbuild.errors import BadInput
from sightbuild.formats import fields

_LINE = re.compile(r"N[x\u00d7]N\(N,N,N\)".replace("N", r"\s*(-?\d{1,9})\s*"), re.IGNORECASE)


def parse(text: str, source: str) -> list[Brick]:
    """The bricks in the order written. `source` names the text in messages."""
    fields.check_count(text.count("("), source)
    bricks: list[Brick] = []
    for number, line in fields.numbered_lines(text, source):
        where = f"{source}, line {number}"
        if not (found := _LINE.fullmatch(line)):
            raise BadInput(f"{where}: expected a brick such as '2x4 (0,3,1)', not {fields.shown(line)}.")
        values = [int(value) for value in found.groups()]
        bricks.append(Brick(*fields.position(values[2:], where), *fields.size(values[:2], where)))
    return bricks


def encode(build: Build) -> bytes:
    """Scaffolds become 1x1 bricks in their place in the order, so that every step keeps its support."""
    fields.check_plain(build, "BrickGPT's text")
    blocks = (block for step in fields.without_negatives(build.steps) for block in step.blocks)
    return "".join(f"{b.nx}x{b.ny} ({b.x},{b.y},{b.level // PLATES_PER_LAYER})\n" for b in blocks).encode()
