"""Reading a collection of parts: Rebrickable's CSV, LeoCAD's parts list, or BrickLink's XML."""

import re
from collections import Counter
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from sightbuild.bricks import LEGO, PLATES_PER_LAYER, Library, all_parts, colors, studded_box
from sightbuild.bricks.inventory import Lot, key_of
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.formats import catalog, fields, tables

INVENTORY_MB = 20
_EXAMPLE = "Each row needs a part, a colour and a quantity, such as 3001,red,12."

Codes = Literal["rebrickable", "ldraw", "bricklink"]
_COLORS: dict[Codes, dict[int, colors.Color]] = {
    "rebrickable": colors.BY_REBRICKABLE,
    "ldraw": colors.BY_LDRAW,
    "bricklink": colors.BY_BRICKLINK,
}
_NO_COLOR: dict[Codes, tuple[int, ...]] = {"rebrickable": (9999, -1), "ldraw": (16,), "bricklink": (0,)}
# A header's cells, in order of preference. A colour's heading tells whose codes the column holds.
_PART_HEADINGS = ("partid", "partnum", "partno", "partnumber", "part", "partname", "piece", "brick")
_COLOR_HEADINGS: dict[str, Codes] = {
    "colorcode": "ldraw",
    "ldrawcolorid": "ldraw",
    "blcolorid": "bricklink",
    "colorid": "rebrickable",
    "color": "rebrickable",
    "colorname": "rebrickable",
    "colors": "rebrickable",
}
_QUANTITY_HEADINGS = ("quantity", "qty", "count", "amount", "howmany")
_SIZE = re.compile(r"(\d\d?) ?(?:[x*\N{MULTIPLICATION SIGN}]|by) ?(\d\d?)")
_FAMILY = re.compile(r"\W*(brick|plate|tile)s?\W*(?:with groove)?")


class _Row(NamedTuple):
    where: str
    part: str
    color: str
    quantity: str
    codes: Codes


def read_inventory(path: str | PathLike[str], library: Library = LEGO) -> dict[Lot, int]:
    """How many parts a collection holds, by `key_of` and colour. A colour that is not stated is None.

    Spares count. Parts that the library cannot use are passed over, and an unreadable row is refused.
    """
    path = Path(path)
    text = fields.decode(read_bytes(path, INVENTORY_MB), str(path))
    owned: Counter[Lot] = Counter()
    for row in _xml_rows(text, path) if text.lstrip().startswith("<") else _csv_rows(text, path):
        count, key, color = _quantity(row.quantity, row.where), _key(row, library), _color(row)
        if key:
            owned[key, color] += count
    if not +owned:
        known = ", ".join(key_of(studded_box(size.width, size.length), library) for size in library.parts)
        raise BadInput(f"{path} lists no parts of the library {fields.shown(library.name)}, such as {known}.")
    return dict(+owned)


def _key(row: _Row, library: Library) -> str | None:
    """The key of a row's part, or None if the library has no use for it."""
    number = re.sub(r"\.dat$", "", row.part.lower())
    if (sides := _SIZE.search(number)) and (family := _FAMILY.fullmatch(_SIZE.sub("", number, 1))):
        return _key_by_name(family[1], sorted(map(int, sides.groups())), library)
    for size in library.parts:
        names = str(size.number).lower(), f"{size.width}x{size.length}", f"{size.length}x{size.width}"
        if number.replace(" ", "") in names[size.number is None :]:
            return key_of(studded_box(size.width, size.length), library)
    number = str(tables.whole(number) or number)
    is_size = re.fullmatch(r"(?:[a-z]{4,})?\d\d?x\d\d?(?:[a-z]{4,})?", number)
    if is_size or not (re.fullmatch(r"\w[\w.-]*", number) and re.search(r"\d", number)):
        expected = 'a part number, such as 3001, or a name, such as "2x4 brick" or "1x2 plate"'
        raise BadInput(f"{row.where}: {fields.shown(row.part)} must be {expected}.")
    mould = re.sub(r"(?<=\d)(?:[a-f]|old)$", "", number)  # 3001a is an older 3001.
    entry = catalog.look_up(number) or catalog.look_up(mould)
    if not entry or entry.is_baseplate or not entry.fits(library):
        return None
    part = entry.part
    usable = part.number if library == LEGO else part.is_plain_brick and library.part(part.nx, part.ny)
    return key_of(part, library) if usable else None


def _key_by_name(family: str, sides: list[int], library: Library) -> str | None:
    """The key of a plain brick, plate or tile, whose shorter side comes first."""
    if family == "brick" and library.part(*sides):
        return key_of(studded_box(sides[0], sides[1]), library)
    plain = (part for part in all_parts() if part.is_box and part.plates <= PLATES_PER_LAYER)
    named = [part for part in plain if part.family == family and sorted((part.nx, part.ny)) == sides]
    return key_of(named[0], library) if named and library == LEGO else None


def _color(row: _Row) -> str | None:
    # On these sites, plain Brown, Light Gray and Dark Gray are the discontinued shades. A part that is
    # named, and not numbered, was counted by hand, in everyday words.
    is_old = re.fullmatch(r"(?i)brown|(light|dark)[ _-]gr[ae]y", row.color) and not _SIZE.search(row.part)
    if known := colors.find(f"old {row.color}" if is_old else row.color):
        return known.name
    if not row.color or (code := tables.whole(row.color)) in _NO_COLOR[row.codes]:
        return None
    if code is None or code < 0:
        shown = fields.shown(row.color)
        raise BadInput(f"{row.where}: the colour {shown} must be a name such as red, or an id such as 4.")
    return _COLORS[row.codes][code].name if code in _COLORS[row.codes] else f"{row.codes}:{code}"


def _xml_rows(text: str, path: Path) -> Iterator[_Row]:
    """The parts of a wanted list or of a store's or set's inventory."""
    cure = "Export the list from BrickLink again."
    if "<!DOCTYPE" in text:  # Its entities could expand without limit.
        raise BadInput(f"{path} has a DOCTYPE, which BrickLink's XML has not. {cure}")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise BadInput(f"{path} is not valid XML: {error}. {cure}") from error
    if root.tag != "INVENTORY":
        raise BadInput(f"{path} is not BrickLink's XML, which starts with <INVENTORY>. {cure}")
    for number, item in enumerate(root, 1):
        tags = {tag.tag: (tag.text or "").strip() for tag in item}
        if tags.get("ITEMTYPE", "P").upper() == "P":
            quantity = tags.get("QTY", tags.get("MINQTY", ""))
            yield _Row(
                f"{path}, item {number}", tags.get("ITEMID", ""), tags.get("COLOR", ""), quantity, "bricklink"
            )


def _csv_rows(text: str, path: Path) -> Iterator[_Row]:
    if not (found := tables.find_header(text, _columns)):
        raise BadInput(f"{path} has no header Part,Color,Quantity. Put that on its first line. {_EXAMPLE}")
    header, columns = found.cells, _columns(found.cells) or []
    codes = _COLOR_HEADINGS[tables.heading(header[columns[1]])] if columns[1] >= 0 else "rebrickable"
    for number, row in tables.rows_under(found, text, str(path)):
        where = f"{path}, line {number}"
        if columns[2] == len(header) - 1 and re.fullmatch(r"\d{3}", "".join(row[len(header) :])):
            raise BadInput(f"{where} has more cells than the header. Take the comma out of its quantity.")
        part, color, quantity = (row[k].strip() if 0 <= k < len(row) else "" for k in columns)
        if (part or color or quantity) and not tables.is_footer(row) and not _columns(row):
            if any(cell.strip() for cell in row[len(header) :]) or len(row) <= max(columns):
                raise BadInput(f"{where} has {len(row)} cells, and the header has {len(header)}. {_EXAMPLE}")
            yield _Row(where, part.lstrip("'"), color, quantity, codes)


def _columns(row: list[str]) -> list[int] | None:
    """Where the part, colour and quantity are, if this is the header. A missing colour column is -1."""
    cells = [tables.heading(cell) for cell in row]
    headings = _PART_HEADINGS, _COLOR_HEADINGS, _QUANTITY_HEADINGS
    found = [next((cells.index(name) for name in names if name in cells), -1) for names in headings]
    return found if found[0] >= 0 and found[2] >= 0 else None


def _quantity(text: str, where: str) -> int:
    if (count := tables.whole(text)) is None or count < 0:
        raise BadInput(f"{where}: the quantity must be a whole number, not {fields.shown(text)}. {_EXAMPLE}")
    return count
