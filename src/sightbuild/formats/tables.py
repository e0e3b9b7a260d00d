"""Reading a spreadsheet that was saved as text, whatever its delimiter."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from sightbuild.errors import BadInput

DELIMITERS = ",;\t|"
_TITLE_LINES = 50
_TOTALS = ("total", "totals", "sum", "grandtotal")


class Header(NamedTuple):
    """`line` counts from 1, and is 0 for a table that has no header."""

    line: int
    delimiter: str
    cells: list[str]


def find_header(text: str, is_header: Callable[[list[str]], object]) -> Header | None:
    """The first row that `is_header` accepts. It may follow a title."""
    for number, line in enumerate(islice(io.StringIO(text, newline=None), _TITLE_LINES), 1):
        for delimiter in DELIMITERS:
            if is_header(cells := next(csv.reader([line[:10_000]], delimiter=delimiter))):
                return Header(number, delimiter, cells)
    return None


def rows_under(header: Header, text: str, source: str) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line on which it starts."""
    lines = islice(io.StringIO(text, newline=None), header.line, None)
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    number = header.line + 1
    try:
        for row in reader:
            yield number, row
            number = header.line + reader.line_num + 1
    except csv.Error as error:
        raise BadInput(f"{source}, line {number}: {error}. Check the quotation marks in that row.") from error


def heading(cell: str) -> str:
    """A header's cell in lower case and American spelling, with only its letters and digits."""
    return re.sub(r"[\W_]", "", cell.lower()).replace("colour", "color")


def is_footer(row: list[str]) -> bool:
    """Whether a row holds the columns' totals, or closes a chat's block of code."""
    first, *rest = [cell.strip() for cell in row if cell.strip()] or [""]
    return first == "```" or (heading(first) in _TOTALS and not re.search(r"[^\W\d]", "".join(rest)))


def whole(text: str) -> int | None:
    """A whole number as a spreadsheet formats it: 1,200 or 1 200 or 12.00. 1.000 could be either."""
    found = re.fullmatch(r"(-?\d{1,9}|[1-9]\d{0,2}(?:[\s,.'\u2019]\d{3}){1,2})(?:[.,]00?)?", text)
    return int(re.sub(r"[^\d-]", "", found[1])) if found and not re.fullmatch(r"\d+\.000", text) else None
