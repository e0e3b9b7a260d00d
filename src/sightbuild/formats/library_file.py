"""Block sets as JSON, in a file of their own or under a plan's `library` key."""

from pathlib import Path
from typing import Any

from sightbuild.bricks import LIBRARIES, BlockSize, Library
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.formats import fields

MAX_PARTS = 64


def read_library(name_or_path: str | Path) -> Library:
    """A built-in library by name, or the one that a JSON file defines."""
    if built_in := LIBRARIES.get(str(name_or_path).lower()):
        return built_in
    path = Path(name_or_path)
    if not path.suffix and not path.exists():
        raise BadInput(f"Unknown library {path.name!r}. Give {', '.join(LIBRARIES)} or a JSON file.")
    return from_json({"name": path.stem} | fields.load_object(read_bytes(path, 1), str(path)), str(path))


def from_json(value: object, where: str) -> Library:
    if isinstance(value, str) and value.lower() in LIBRARIES:
        return LIBRARIES[value.lower()]
    if not isinstance(value, dict):
        choices = ", ".join(LIBRARIES)
        raise BadInput(f"{where}: unknown library {fields.shown(value)}. Give {choices} or a definition.")
    entries = value.get("parts")
    if not isinstance(entries, list) or not 0 < len(entries) <= MAX_PARTS:
        raise BadInput(
            f'{where}: a library needs "pitch_mm", "height_mm" and "parts", a list of 1 to {MAX_PARTS} '
            'entries such as {"size": [2, 4], "grams": 2.16}.'
        )
    parts: dict[tuple[int, int], BlockSize] = {}
    for number, entry in enumerate(entries, 1):
        part = _part(entry, f"{where}, part {number}")
        if parts.setdefault((part.width, part.length), part) != part:
            raise BadInput(f"{where}, part {number}: {part.width}x{part.length} is defined twice.")
    return Library(
        str(value.get("name", "custom")),
        tuple(parts.values()),
        fields.positive(value.get("pitch_mm"), f'{where}: "pitch_mm"'),
        fields.positive(value.get("height_mm"), f'{where}: "height_mm"'),
        fields.positive(value.get("grip_newtons", Library.grip_newtons), f'{where}: "grip_newtons"'),
    )


def _part(value: object, where: str) -> BlockSize:
    entry = fields.an_object(value, where)
    width, length = sorted(fields.size(entry.get("size"), f'{where}: "size"'))
    grams = fields.positive(entry.get("grams"), f'{where}: "grams"')
    if (number := entry.get("number")) is None:
        return BlockSize(width, length, grams)
    # The number goes into spreadsheets, where a leading sign would start a formula.
    if not (str(number)[:1].isalnum() and str(number).isprintable()):
        raise BadInput(f'{where}: "number" must start with a letter or digit, not {fields.shown(number)}.')
    return BlockSize(width, length, grams, str(number))


def to_json(library: Library) -> str | dict[str, Any]:
    """A built-in library's name, or any other's whole definition."""
    if LIBRARIES.get(library.name) == library:
        return library.name
    return {
        "name": library.name,
        "pitch_mm": library.pitch_mm,
        "height_mm": library.height_mm,
        "grip_newtons": library.grip_newtons,
        "parts": [
            {"size": [part.width, part.length], "grams": part.grams}
            | ({"number": part.number} if part.number else {})
            for part in library.parts
        ],
    }
