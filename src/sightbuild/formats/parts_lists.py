"""Shopping lists for BrickLink and Rebrickable."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree import ElementTree

from sightbuild.bricks import Block, Build, Library, Scaffold, colors
from sightbuild.bricks.availability import rebrickable_number
from sightbuild.errors import BadInput
from sightbuild.formats import catalog, fields
from sightbuild.formats.brick_file import UnknownPart

ANY_COLOR_ID = 9999  # Rebrickable's
# BrickLink's numbers, where they differ from LDraw's.
_BRICKLINK_NUMBERS = {
    "3040b": "3040", "3062b": "3062", "3068b": "3068", "3069b": "3069", "3070b": "3070", "3660a": "3660",
    "3660b": "3660", "3665a": "3665", "3665b": "3665", "4032a": "4032", "4032b": "4032", "4287a": "4287",
    "4287b": "4287", "4287c": "4287", "6141": "4073", "60481a": "60481",
}  # fmt: skip


class ListedPart(NamedTuple):
    """A line of a shopping list. A `color` outside the catalogue, or None, is ordered as any colour."""

    number: str
    color: str | None
    quantity: int


def baseplate(build: Build) -> ListedPart | None:
    """The fewest and then smallest baseplates that cover the ground. Only LEGO and DUPLO have them."""
    ground = [step.blocks[0] for step in build.steps if step.level == 0]
    if not ground or not (plates := catalog.baseplates(build.library)):
        return None
    left, front, _ = fields.lowest_corner(ground)
    short, long = sorted((max(b.x + b.nx for b in ground) - left, max(b.y + b.ny for b in ground) - front))
    count, _, number = min(
        (math.ceil(short / across) * math.ceil(long / along), across * along, number)
        for size, number in plates.items()
        for across, along in (size, size[::-1])
    )
    return ListedPart(number, None, count)


def shopping_list(*builds: Build) -> list[ListedPart]:
    """Every part, scaffold block and baseplate of one or more builds, smallest first.

    Scaffolds that stay are clear, unless an inventory had none. Removable ones and hidden parts are any
    colour.
    """
    counts: Counter[tuple[tuple[int, ...], str, str]] = Counter()
    plates: Counter[str] = Counter()
    for build in builds:
        for step in build.steps:
            if isinstance(step, Scaffold):
                color = "trans clear" if step.stays and build.details.get("clear_columns", True) else None
            else:
                color = None if step.any_color else step.color
            for block in step.blocks:
                order = not block.part.is_plain_brick, *sorted((block.nx, block.ny))
                counts[order, _number(build.library, block), color or ""] += 1
        if plate := baseplate(build):
            plates[plate.number] += plate.quantity
    items = [ListedPart(number, color or None, count) for (_, number, color), count in sorted(counts.items())]
    return items + [ListedPart(number, None, count) for number, count in plates.items()]


def unplaced_items(part: UnknownPart) -> list[ListedPart]:
    """A part that is off the grid or of unknown shape can still be bought, if it has a number."""
    return (
        [ListedPart(part.number, color, count) for color, count in part.colors.items()] if part.number else []
    )


def _number(library: Library, block: Block) -> str:
    width, length = sorted((block.nx, block.ny))
    if number := library.number_of(block) or catalog.number_of(library, (width, length)):
        return number
    raise BadInput(
        f"A parts list needs a catalogue number for the {width}x{length} block, and the library "
        f'{fields.shown(library.name)} has none. Give that size a "number" in a library file.'
    )


def encode_bricklink(*builds: Build, also: Iterable[ListedPart] = ()) -> bytes:
    """A wanted list. BrickLink refuses an XML declaration, and two items of one part and colour."""
    lots: dict[tuple[str, int | None], list[ListedPart]] = {}
    for item in (*shopping_list(*builds), *also):
        number = _BRICKLINK_NUMBERS.get(item.number, item.number)
        lots.setdefault((number, color_id(item.color, "bricklink")), []).append(item)
    root = ElementTree.Element("INVENTORY")
    for (number, color), items in lots.items():
        wishes = ", ".join(f"{item.quantity} in {item.color}" for item in items if item.color and not color)
        tags = {
            "ITEMTYPE": "P",
            "ITEMID": number,
            "COLOR": color,
            "MINQTY": sum(item.quantity for item in items),
            "REMARKS": wishes,
        }
        element = ElementTree.SubElement(root, "ITEM")
        for tag, value in tags.items():
            if value:
                ElementTree.SubElement(element, tag).text = str(value)
    ElementTree.indent(root)
    return ElementTree.tostring(root) + b"\n"


def encode_rebrickable(*builds: Build, also: Iterable[ListedPart] = ()) -> bytes:
    counts: Counter[tuple[str, int]] = Counter()
    for item in (*shopping_list(*builds), *also):
        color = color_id(item.color, "rebrickable")
        counts[rebrickable_number(item.number), ANY_COLOR_ID if color is None else color] += item.quantity
    text = io.StringIO()
    csv.writer(text).writerows([("Part", "Color", "Quantity"), *((*key, n) for key, n in counts.items())])
    return text.getvalue().encode()


def color_id(color: str | None, site: str) -> int | None:
    """A colour's id at "bricklink" or "rebrickable", if it has one."""
    if known := colors.find(color):
        return known.bricklink if site == "bricklink" else known.rebrickable
    found = re.fullmatch(rf"{site}:(\d{{1,9}})", color or "")
    return int(found[1]) if found else None
