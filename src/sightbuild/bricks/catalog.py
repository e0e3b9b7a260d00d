"""The LEGO parts that sightbuild knows, and the sets of them that a plan may use.

The table in data/parts.jsonl is derived from the LDraw parts library by scripts/derive_parts.py.
"""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from sightbuild.bricks.parts import PLATES_PER_LAYER, Part

PartSet = Literal["bricks", "plates", "all"]
DATA = Path(__file__).parent / "data"

_BRICKS = "3005 3004 3010 3009 3008 3003 3001 2456"
_MORE_BRICKS = "3622 3002 3007"
_PLATES = "3024 3023 3623 3710 3666 3460 3022 3021 3020 3795 3034 3832 3031 3032 3035 3958 3036 2420"
_TILES = "3070b 3069b 63864 2431 6636 4162 3068b 87079"
_SLOPES = "3040b 3039 3038 3037 4286 3298 3297 60477 30363 60481 3678b 4460b 3044b 3043"
_INVERTED = "3665a 3660a 4287c 3747a 2449"
_CORNERS = "3045 3046 3675 3676 15571"
_CHEESE = "54200 85984"
_CURVED = "11477 15068 50950 24309 61678 93606 93273 24201 32803"
_SETS = {
    "bricks": [_BRICKS],
    "plates": [_BRICKS, _MORE_BRICKS, _PLATES],
    "all": [_BRICKS, _MORE_BRICKS, _PLATES, _TILES, _SLOPES, _INVERTED, _CORNERS, _CHEESE, _CURVED],
}
_SAME_SHAPE = {"3065": "3004", "3048": "15571", "11153": "61678"}
_GRAMS_PER_CELL = 0.09  # A 2x4 brick's, for blocks outside the catalogue.


@cache
def _table() -> dict[str, dict]:
    """The table's rows, by number and by alias."""
    rows = map(json.loads, (DATA / "parts.jsonl").read_text("utf-8").splitlines())
    return {number: row for row in rows for number in (row["number"], *row.get("aliases", ()))}


def find_part(number: str) -> Part | None:
    """The unturned part with this LDraw number or alias."""
    row = _table().get(number.lower())
    return part_numbered(row["number"]) if row else None


@cache
def part_numbered(number: str) -> Part:
    """Like `find_part`, for a number that is known to be in the catalogue."""
    row = _table()[number]
    nx, ny, plates = row["size"]
    if "solids" not in row:
        return Part.box(row["number"], nx, ny, plates, row["name"], row["family"], row["grams"])
    columns, studs, sockets = (tuple(map(tuple, row[key])) for key in ("columns", "studs", "sockets"))
    solids = tuple(tuple(map(tuple, solid)) for solid in row["solids"])
    facts = row["name"], row["family"], row["grams"], tuple(row["origin"])
    return Part(row["number"], nx, ny, plates, 0, *facts, columns, studs, sockets, solids)


def all_parts() -> list[Part]:
    """Every part in the catalogue, unturned."""
    return [part_numbered(number) for number, row in _table().items() if number == row["number"]]


@cache
def parts_in(part_set: PartSet) -> tuple[Part, ...]:
    """The unturned parts that a plan may use."""
    return tuple(part_numbered(number) for group in _SETS[part_set] for number in group.split())


@lru_cache(maxsize=1024)
def studded_box(nx: int, ny: int, plates: int = PLATES_PER_LAYER) -> Part:
    """The brick or plate of this size. It has no number if the catalogue has none."""
    width, length = sorted((nx, ny))
    rows = (row for row in _table().values() if row["size"] == [length, width, plates])
    plain = [row for row in rows if row["family"] != "tile" and "solids" not in row]
    if plain:
        part = part_numbered(min(plain, key=lambda row: len(row["name"]))["number"])
    else:
        name = f"{'Plate' if plates == 1 else 'Brick'} {width} x {length}"
        grams = _GRAMS_PER_CELL * nx * ny * plates
        part = Part.box(None, length, width, plates, name, "plate" if plates == 1 else "brick", grams)
    return part.turned(1 if nx < ny else 0)


def usual_mould(number: str) -> str:
    """The number under which plans use a part, given that of any mould or alias that builds the same.

    Catalogues tell moulds apart by a last letter: 3665, 3665a and 3665b differ only inside.
    """
    number = _table()[number]["number"] if number in _table() else number
    stem = re.sub(r"(?<=\d)(?:[a-f]|old)$", "", number)
    return _usual_moulds().get(stem, number)


@cache
def _usual_moulds() -> dict[str, str]:
    planned = [number for group in _SETS["all"] for number in group.split()]
    numbers = [*(row["number"] for row in _table().values()), *planned]
    return {number.rstrip("abc"): number for number in numbers} | _SAME_SHAPE
