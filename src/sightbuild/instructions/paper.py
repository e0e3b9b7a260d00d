"""The booklet as a PDF: its cover and front pages, and then its steps."""

import textwrap
from collections.abc import Iterable, Sequence

from reportlab.lib.utils import simpleSplit

from sightbuild.instructions.booklet import Booklet, ListLine
from sightbuild.instructions.figure import PaintedPath, rectangle
from sightbuild.instructions.paper_steps import write_steps
from sightbuild.instructions.pen import BOLD, HIGH, INNER, MARGIN, PLAIN, SOFT, WIDE, YELLOW, Pen, printable
from sightbuild.rendering.palette import INK


def write(booklets: Iterable[Booklet], title: str) -> bytes:
    """The booklets one after another, each from a new page, in one file with this title."""
    pen = Pen(title)
    for index, booklet in enumerate(booklets):
        if index:
            pen.turn_page()
        pen.bookmark(booklet.title, 0)
        _cover(pen, booklet)
        _front_matter(pen, booklet)
        write_steps(pen, booklet.panels)
    return pen.finish()


def _cover(pen: Pen, booklet: Booklet) -> None:
    pen.draw([PaintedPath(rectangle(MARGIN, MARGIN, INNER, 14), YELLOW)])
    pen.text(WIDE / 2, 92, "BUILDING INSTRUCTIONS", 12, PLAIN, SOFT, 0.5)
    size, y = (30 if len(booklet.title) < 60 else 19), 100.0
    for row in textwrap.wrap(printable(booklet.title), int(INNER / (0.62 * size))):
        y += 1.2 * size
        pen.text(WIDE / 2, y, row, size, BOLD, INK, 0.5)
    rows = [row for alert in booklet.alerts for row in simpleSplit(alert, BOLD, 10, INNER - 16)]
    foot = HIGH - MARGIN - 14 * len(rows) - 12
    pen.fit(booklet.cover, (MARGIN, y + 24, INNER, foot - y - 84))
    pen.text(WIDE / 2, foot - 24, booklet.facts, 13, anchor=0.5)
    if rows:
        pen.draw([PaintedPath(rectangle(MARGIN, foot, INNER, 14 * len(rows) + 12), YELLOW, INK, 1)])
    for index, row in enumerate(rows):
        pen.text(WIDE / 2, foot + 17 + 14 * index, row, 10, BOLD, anchor=0.5)


def _front_matter(pen: Pen, booklet: Booklet) -> None:
    pen.turn_page()
    y = MARGIN
    if booklet.notes:
        y = _heading(pen, y, "Notes")
        for row in (row for note in booklet.notes for row in textwrap.wrap(printable(note), 100)):
            y = _room(pen, y, 14) + 14
            pen.text(MARGIN, y - 4, row, 10)
        y += 16
    y = _parts(pen, booklet.parts, _heading(pen, _room(pen, y, 120), "Parts"))
    if booklet.key:
        y = _heading(pen, _room(pen, y + 10, 32 + 38 * len(booklet.key)), "How to read the steps")
    for index, (picture, heading, details, _) in enumerate(booklet.key):
        top = y + 4 + 38 * index
        pen.fit(picture, (MARGIN, top, 28, 28))
        pen.text(MARGIN + 40, top + 9, heading, 11, BOLD)
        for row_number, words in enumerate(simpleSplit(details[0], PLAIN, 9.5, INNER - 40)):
            pen.text(MARGIN + 40, top + 21 + 11 * row_number, words, 9.5)


def _heading(pen: Pen, y: int, text: str) -> int:
    pen.text(MARGIN, y + 16, text, 18, BOLD)
    return y + 28


def _parts(pen: Pen, parts: Sequence[ListLine], y: int) -> int:
    width = INNER / 6
    for start in range(0, len(parts), 6):
        y = _room(pen, y, 96)
        for column, (picture, heading, details, _) in enumerate(parts[start : start + 6]):
            x = MARGIN + (column + 0.5) * width
            pen.fit(picture, (x - width / 2, y, width, 50), 1.3)
            pen.text(x, y + 61, heading, 11, BOLD, anchor=0.5)
            for row, detail in enumerate(details):
                pen.text(x, y + 71 + 9 * row, detail, min(8, 170 / len(detail)), anchor=0.5)
        y += 96
    return y


def _room(pen: Pen, y: int, height: int) -> int:
    """Where something of this height can start: here, or at the top of a new page."""
    if y + height <= HIGH - MARGIN:
        return y
    pen.turn_page()
    return MARGIN
