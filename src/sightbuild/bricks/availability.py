"""Which parts have been made in which colours, from Rebrickable's table of elements as of 2022."""

import json
import math
from functools import cache

from sightbuild.bricks import colors
from sightbuild.bricks.catalog import DATA


@cache
def _table() -> dict:
    return json.loads((DATA / "made.json").read_text("utf-8"))


@cache
def _commonness_by_color(number: str | None) -> dict[int | None, float]:
    """By Rebrickable's colour id."""
    parts, parts_by_color = _table()["parts"], _table()["parts_by_color"]
    ids = parts[number]["colors"] if number in parts else []
    part_share = len(ids) / max(len(part["colors"]) for part in parts.values())
    most = max(parts_by_color.values())
    return {id_: math.sqrt(part_share * parts_by_color[str(id_)] / most) for id_ in ids}


def commonness(number: str | None, color: str | None) -> float:
    """How easy a part is to get in a colour: 0 if it was never made, and otherwise up to 1.

    The table has no quantities. So this is the geometric mean of how many colours the part came in and how
    many parts the colour came in, each as a share of the most.
    """
    known = colors.find(color)
    return _commonness_by_color(number).get(known.rebrickable, 0.0) if known else 0.0


def made(number: str | None, color: str | None) -> bool:
    """Whether the part with this catalogue number has been made in the colour."""
    return commonness(number, color) > 0


@cache
def colors_of(number: str | None) -> tuple[str, ...]:
    """The colours in which a part has been made, commonest first."""
    names = [color.name for color in colors.BY_REBRICKABLE.values() if made(number, color.name)]
    return tuple(sorted(names, key=lambda name: (-commonness(number, name), name)))


def rebrickable_number(number: str) -> str:
    """Rebrickable's number for a part, where its letter for the mould differs from LDraw's."""
    parts = _table()["parts"]
    return parts[number]["number"] if number in parts else number
