"""A batch as a spreadsheet, such as a class list: a row for each plan, and a column for each option."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from sightbuild.errors import BadInput
from sightbuild.formats import fields, tables
from sightbuild.options import DECLARED

Row = str | dict[str, Any]  # A prompt alone, or values as JSON would give them.

NAME = "name"  # The key for whose plan it is.
COMMENTS = ("#", "//", "```")
_SUFFIXES = (".csv", ".tsv")
_PROMPT_HEADINGS = ("prompt", "prompts", "caption", "model", "wish", "idea", "request", "description")
_NAME_HEADINGS = ("name", "firstname", "lastname", "surname", "fullname", "pupil", "student", "child")
_KEYS = {
    **{tables.heading(name): name for name, declared in DECLARED.items() if declared.in_batch},
    **dict.fromkeys(_PROMPT_HEADINGS, "text"),
    **dict.fromkeys(_NAME_HEADINGS, NAME),
    **dict.fromkeys(("picture", "photo"), "image"),
}
_OTHER_HEADINGS = ("no", "number", "id", "class", "group", "age", "notes", "remarks", "comments")  # Not read.
_SUBJECTS = {"text", "image", "shape", "blueprint", "scene"}
_TRUTH = dict.fromkeys(("true", "yes", "y", "x", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)
_HEAD_IT = "Put a header such as Name,Prompt on the first line."


def spreadsheet_rows(text: str, path: Path) -> Iterator[tuple[int, Row]] | None:
    """Each row with its line. None if the text is no spreadsheet."""
    lines = fields.numbered_lines(text, str(path))
    number, first = next(((number, line) for number, line in lines if not line.startswith(COMMENTS)), (0, ""))
    by_name = path.suffix.lower() in _SUFFIXES and not first.startswith("{")
    header = None if first.startswith("{") else tables.find_header(text, _is_header)
    if header and (header.line == number or (by_name and not _may_be_prompt(header))):
        return _rows(header, text, path)
    return _lone_column(text, path) if by_name or _is_pasted(text) else None


def _is_header(cells: list[str]) -> bool:
    """A prompt such as "a castle, model" is none, since its first cell is no heading."""
    keys = [_KEYS.get(tables.heading(cell)) for cell in cells if cell.strip()]
    if not keys or cells[0].startswith(COMMENTS):
        return False
    if len(keys) == 1:
        return keys[0] in _SUBJECTS
    return keys[0] in (*_SUBJECTS, NAME) or len(keys) - keys.count(None) > 1


def _may_be_prompt(header: tables.Header) -> bool:
    """Whether it could be one of a column of prompts, as "picture" could. Those above it would be lost."""
    headings = [tables.heading(cell) for cell in header.cells if cell.strip()]
    return len(headings) == 1 and headings[0] not in ("prompt", "prompts")


def _is_pasted(text: str) -> bool:
    """Whether every line is prompts with a tab between them, as rows copied from a spreadsheet are."""
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    return len(lines) > 1 and all("\t" in line and line[0] != "{" for line in lines)


def _lone_column(text: str, path: Path) -> Iterator[tuple[int, Row]]:
    """With no header to say which column holds the prompts, there must be only one."""
    delimiter = max(tables.DELIMITERS, key=text.count)
    for number, row in tables.rows_under(tables.Header(0, delimiter, []), text, str(path)):
        if len(cells := [cell for cell in row if cell.strip()]) > 1:
            raise BadInput(f"{path}, line {number} has several cells, and no header names them. {_HEAD_IT}")
        if cells and not cells[0].startswith(COMMENTS):
            yield number, cells[0].strip()


def _rows(header: tables.Header, text: str, path: Path) -> Iterator[tuple[int, Row]]:
    keys = _keys(header, path)
    if len(keys) == 1:  # A delimiter in a lone column is part of a prompt.
        header = header._replace(delimiter="\x1f")
    for number, row in tables.rows_under(header, text, str(path)):
        values: dict[str, Any] = {}
        if [_KEYS.get(tables.heading(cell)) for cell in row] == keys or tables.is_footer(row):
            continue
        for column, cell in enumerate(map(str.strip, row)):
            key = keys[column] if column < len(keys) else None
            if cell and not "".join(header.cells[column : column + 1]).strip():
                raise BadInput(
                    f"{path}, line {number}: {fields.shown(cell)} is in a column with no heading. "
                    f"Head it, or put quotation marks round any prompt that holds {header.delimiter!r}."
                )
            if cell and key:
                values[key] = f"{values.get(NAME, '')} {cell}" if key == NAME else _value(key, cell)
        if values:
            yield number, values


def _keys(header: tables.Header, path: Path) -> list[str | None]:
    """Each column's option. It is None for a column that is not read."""
    where, keys = f"{path}, line {header.line}", [_KEYS.get(tables.heading(cell)) for cell in header.cells]
    for cell, key in zip(header.cells, keys, strict=True):
        if tables.heading(cell) not in ("", *_OTHER_HEADINGS) and key is None:
            raise BadInput(
                f"{where}: the column {fields.shown(cell.strip())} is unknown. "
                "Delete it, or head it Name, Prompt, or an option such as Size or Colour."
            )
        if key not in (None, NAME) and keys.count(key) > 1:
            raise BadInput(f"{where}: two columns give the same thing as {fields.shown(cell)}. Delete one.")
    if _SUBJECTS.isdisjoint(keys):
        raise BadInput(f"{where}: no column says what to build. Head one Prompt.")
    return keys


def _value(key: str, cell: str) -> object:
    """A cell as its option's type. One that is not of that type stays text, to be refused."""
    declared = DECLARED[key]
    if declared.type is bool:
        return _TRUTH.get(cell.lower(), cell)
    if declared.type is int:
        return cell if (number := tables.whole(cell)) is None else number
    if declared.type is float:
        with suppress(ValueError):
            return [*map(float, cell.split(","))] if declared.many else float(cell.replace(",", "."))
    return cell.lower() if declared.choices else cell
