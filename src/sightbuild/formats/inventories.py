"""Reading a collection of parts: Rebrickable's CSV, LeoCAD's parts list, or BrickLink's XML."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from sightbuild.bricks import LEGO, Library, colors, studded_box
from sightbuild.bricks.inventory import Lot, key_of
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.formats import catalog, fields

INVENTORY_MB = 20
_TITLE_LINES = 50
_EXAMPLE = "Each row needs a part, a colour and a quantity, such as 3001,4,12."

Codes = Literal["rebrickable", "ldraw", "bricklink"]
_COLORS: dict[Codes, dict[int, colors.Color]] = {
    "rebrickable": colors.BY_REBRICKABLE,
    "ldraw": colors.BY_LDRAW,
    "bricklink": colors.BY_BRICKLINK,
}
_NO_COLOR: dict[Codes, tuple[int, ...]] = {"rebrickable": (9999, -1), "ldraw": (16,), "bricklink": (0,)}
# A header's cells, in order of preference. A colour's heading tells whose codes the column holds.
_PART_HEADINGS = ("partid", "partnum", "partno", "partnumber", "part")
_COLOR_HEADINGS: dict[str, Codes] = {
    "colorcode": "ldraw",
    "ldrawcolorid": "ldraw",
    "blcolorid": "bricklink",
    "colorid": "rebrickable",
    "color": "rebrickable",
    "colorname": "rebrickable",
    "colors": "rebrickable",
}
_QUANTITY_HEADINGS = ("quantity", "qty", "count")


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
    for size in library.parts:
        names = str(size.number).lower(), f"{size.width}x{size.length}", f"{size.length}x{size.width}"
        if number.replace(" ", "") in names[size.number is None :]:
            return key_of(studded_box(size.width, size.length), library)
    number = str(_whole(number) or number)
    is_size = re.fullmatch(r"\d\d?x\d\d?", number)
    if is_size or not (re.fullmatch(r"\w[\w.-]*", number) and (row.color or re.search(r"\d", number))):
        raise BadInput(f"{row.where}: {fields.shown(row.part)} must be a part number, such as 3001.")
    mould = re.sub(r"(?<=\d)(?:[a-f]|old)$", "", number)  # 3001a is an older 3001.
    entry = catalog.look_up(number) or catalog.look_up(mould)
    if not entry or entry.is_baseplate or not entry.fits(library):
        return None
    part = entry.part
    usable = part.number if library == LEGO else part.is_plain_brick and library.part(part.nx, part.ny)
    return key_of(part, library) if usable else None


def _color(row: _Row) -> str | None:
    # On these sites, plain Brown, Light Gray and Dark Gray are the discontinued shades.
    is_old = re.fullmatch(r"(?i)brown|(light|dark)[ _-]gr[ae]y", row.color)
    if known := colors.find(f"old {row.color}" if is_old else row.color):
        return known.name
    if not row.color or (code := _whole(row.color)) in _NO_COLOR[row.codes]:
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
    lines = io.StringIO(text, newline=None)
    done, delimiter, header = _header(lines, path)
    columns = _columns(header) or []
    codes = _COLOR_HEADINGS[_heading(header[columns[1]])] if columns[1] >= 0 else "rebrickable"
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    where = f"{path}, line {done + 1}"
    try:
        for row in reader:
            if columns[2] == len(header) - 1 and re.fullmatch(r"\d{3}", "".join(row[len(header) :])):
                raise BadInput(f"{where} has more cells than the header. Take the comma out of its quantity.")
            part, color, quantity = (row[k].strip() if 0 <= k < len(row) else "" for k in columns)
            if (part or color or quantity) and not _columns(row):
                if any(cell.strip() for cell in row[len(header) :]) or len(row) <= max(columns):
                    raise BadInput(
                        f"{where} has {len(row)} cells, and the header has {len(header)}. {_EXAMPLE}"
                    )
                yield _Row(where, part.lstrip("'"), color, quantity, codes)
            where = f"{path}, line {done + reader.line_num + 1}"
    except csv.Error as error:
        raise BadInput(f"{where}: {error}. Check the quotation marks in that row.") from error


def _header(lines: Iterator[str], path: Path) -> tuple[int, str, list[str]]:
    """Read up to the header, which may follow a title. Gives its line, its delimiter and its cells."""
    for number, line in enumerate(islice(lines, _TITLE_LINES), 1):
        for delimiter in ",;\t|":
            if _columns(cells := next(csv.reader([line[:10_000]], delimiter=delimiter))):
                return number, delimiter, cells
    raise BadInput(f"{path} has no header Part,Color,Quantity. Export the list as Rebrickable CSV.")


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.lower()).replace("colour", "color")


def _columns(row: list[str]) -> list[int] | None:
    """Where the part, colour and quantity are, if this is the header. A missing colour column is -1."""
    cells = [_heading(cell) for cell in row]
    headings = _PART_HEADINGS, _COLOR_HEADINGS, _QUANTITY_HEADINGS
    found = [next((cells.index(name) for name in names if name in cells), -1) for names in headings]
    return found if found[0] >= 0 and found[2] >= 0 else None


def _quantity(text: str, where: str) -> int:
    if (count := _whole(text)) is None or count < 0:
        raise BadInput(f"{where}: the quantity must be a whole number, not {fields.shown(text)}. {_EXAMPLE}")
    return count


def _whole(text: str) -> int | None:
    """A whole number as a spreadsheet formats it: 1,200 or 1 200 or 12.00. 1.000 could be either."""
    found = re.fullmatch(r"(-?\d{1,9}|[1-9]\d{0,2}(?:[\s,.'\u2019]\d{3}){1,2})(?:[.,]00?)?", text)
    return int(re.sub(r"[^\d-]", "", found[1])) if found and not re.fullmatch(r"\d+\.000", text) else None
