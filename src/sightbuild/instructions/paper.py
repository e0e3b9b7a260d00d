"""The booklet as a PDF. Lengths are in points from the top left corner of the page."""

import io
import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from anyascii import anyascii
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from sightbuild.bricks.colors import Rgb
from sightbuild.instructions.booklet import Booklet, Entry, Panel
from sightbuild.instructions.figure import Box, Figure, Item, Shape, Stamp, Text, line, numbers, rectangle
from sightbuild.rendering.palette import INK

T = TypeVar("T")

_WIDE, _HIGH = A4
_MARGIN = 36
_INNER = _WIDE - 2 * _MARGIN
_PLAIN, _BOLD = "Helvetica", "Helvetica-Bold"
_SOFT, _TINT, _YELLOW = (90, 98, 112), (230, 240, 248), (250, 200, 10)
_HEADING_HEIGHT, _ALERT_HEIGHT, _PANEL_GAP = 26, 21, 10
_ENTRY_HEIGHT, _ENTRY_PICTURE, _MARK_SIDE = 38, 44, 13
_LEAST_VIEW, _LAST_VIEW, _MOST_GROWTH = 118, 300, 150  # heights in a panel
_WIDEST_MAP = 250
_MAP_SCALE, _LONE_MAP_SCALE, _LARGEST_SCALE = 0.85, 1.5, 2.6  # points to a unit of a picture
_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def write(booklets: Iterable[Booklet], title: str) -> bytes:
    """The booklets one after another, each from a new page, in one file with this title."""
    pen = _Pen(title)
    for index, booklet in enumerate(booklets):
        if index:
            pen.turn_page()
        pen.bookmark(booklet.title, 0)
        _cover(pen, booklet)
        _front_matter(pen, booklet)
        _steps(pen, booklet.panels)
    return pen.finish()


class _Pen:
    """A canvas whose y runs down. Each stamped figure becomes one form that every page shares."""

    def __init__(self, title: str) -> None:
        self.file = io.BytesIO()
        self.canvas = Canvas(self.file, A4, invariant=True, lang="en")
        self.canvas.setTitle(title)
        self.canvas.setAuthor("sightbuild")
        self.canvas.setSubject("Building instructions")
        self.forms: dict[Figure, str] = {}
        self._start_page()

    def _start_page(self) -> None:
        self.canvas.addLiteral(f"1 0 0 -1 0 {numbers([_HIGH])} cm 1 j")

    def turn_page(self) -> None:
        self.canvas.showPage()
        self._start_page()
        self.draw([Text(_WIDE / 2, _HIGH - 26, str(self.canvas.getPageNumber()), 8, _SOFT)])

    def bookmark(self, heading: str, level: int) -> None:
        key = f"{self.canvas.getPageNumber()} {level} {heading!a}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(heading, key, level, closed=True)

    def finish(self) -> bytes:
        self.canvas.save()
        return self.file.getvalue()

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        font: str = _PLAIN,
        color: Rgb = INK,
        anchor: float = 0,
    ) -> float:
        """Write on the baseline y, and return the width. An `anchor` of 0.5 centres the text on x."""
        text = _printable(text)
        width = self.canvas.stringWidth(text, font, size)
        self.canvas.addLiteral(f"q {_channels(color)} rg 1 0 0 -1 {numbers((x - anchor * width, y))} cm")
        self.canvas.setFont(font, size)
        self.canvas.drawString(0, 0, text)
        self.canvas.addLiteral("Q")
        return width

    def fit(self, figure: Figure, box: Box, most: float = math.inf) -> None:
        """Centre the figure in the box, enlarged at `most` that many times."""
        left, top, width, height = figure.box
        scale = min(box[2] / width, box[3] / height, most)
        shift = (
            box[0] + box[2] / 2 - (left + width / 2) * scale,
            box[1] + box[3] / 2 - (top + height / 2) * scale,
        )
        self.canvas.addLiteral(
            f"q {scale:.9f} 0 0 {scale:.9f} {numbers(shift)} cm {numbers(figure.box)} re W n"
        )
        self.draw(figure.items)
        self.canvas.addLiteral("Q")

    def draw(self, items: Sequence[Item]) -> None:
        for item in items:
            if isinstance(item, Stamp):
                name = self._form(item.figure)
                self.canvas.addLiteral(f"q 1 0 0 1 {numbers(item[1:])} cm")
                self.canvas.doForm(name)
                self.canvas.addLiteral("Q")
            elif isinstance(item, Shape):
                self.canvas.addLiteral(_shape(item))
            elif item.text:
                self.text(item.x, item.baseline, item.text, item.size, _BOLD, item.color, 0.5)

    def _form(self, figure: Figure) -> str:
        if figure not in self.forms:
            left, top, width, height = figure.box
            self.forms[figure] = f"f{len(self.forms)}"
            self.canvas.beginForm(self.forms[figure], left, top, left + width, top + height)
            self.draw(figure.items)
            self.canvas.endForm()
        return self.forms[figure]


def _printable(text: str) -> str:
    """PDF's built-in fonts hold only cp1252."""
    if text.isascii():
        return text
    return "".join(letter if letter.encode("cp1252", "ignore") else anyascii(letter) for letter in text)


def _channels(color: Rgb) -> str:
    return numbers([channel / 255 for channel in color])


def _shape(shape: Shape) -> str:
    fill = f"{_channels(shape.fill)} rg " if shape.fill else ""
    dashes = "2.5" if shape.dashed else ""
    stroke = f"{_channels(shape.stroke)} RG {shape.width} w [{dashes}] 0 d " if shape.stroke else ""
    path = " ".join(f"{numbers(at)} {_VERBS[verb]}" for verb, at in shape.path)
    return f"{fill}{stroke}{path} {'B' if fill and stroke else 'f' if fill else 'S'}"


def _cover(pen: _Pen, booklet: Booklet) -> None:
    pen.draw([Shape(rectangle(_MARGIN, _MARGIN, _INNER, 14), _YELLOW)])
    pen.text(_WIDE / 2, 92, "BUILDING INSTRUCTIONS", 12, _PLAIN, _SOFT, 0.5)
    size, y = (30 if len(booklet.title) < 60 else 19), 100.0
    for row in textwrap.wrap(_printable(booklet.title), int(_INNER / (0.62 * size))):
        y += 1.2 * size
        pen.text(_WIDE / 2, y, row, size, _BOLD, INK, 0.5)
    rows = [row for alert in booklet.alerts for row in simpleSplit(alert, _BOLD, 10, _INNER - 16)]
    foot = _HIGH - _MARGIN - 14 * len(rows) - 12
    pen.fit(booklet.cover, (_MARGIN, y + 24, _INNER, foot - y - 84))
    pen.text(_WIDE / 2, foot - 24, booklet.facts, 13, anchor=0.5)
    if rows:
        pen.draw([Shape(rectangle(_MARGIN, foot, _INNER, 14 * len(rows) + 12), _YELLOW, INK, 1)])
    for index, row in enumerate(rows):
        pen.text(_WIDE / 2, foot + 17 + 14 * index, row, 10, _BOLD, anchor=0.5)


def _front_matter(pen: _Pen, booklet: Booklet) -> None:
    pen.turn_page()
    y = _MARGIN
    if booklet.notes:
        y = _heading(pen, y, "Notes")
        for row in (row for note in booklet.notes for row in textwrap.wrap(_printable(note), 100)):
            y = _room(pen, y, 14) + 14
            pen.text(_MARGIN, y - 4, row, 10)
        y += 16
    y = _parts(pen, booklet.parts, _heading(pen, _room(pen, y, 120), "Parts"))
    if booklet.key:
        y = _heading(pen, _room(pen, y + 10, 32 + 38 * len(booklet.key)), "How to read the steps")
    for index, (picture, heading, details, _) in enumerate(booklet.key):
        top = y + 4 + 38 * index
        pen.fit(picture, (_MARGIN, top, 28, 28))
        pen.text(_MARGIN + 40, top + 9, heading, 11, _BOLD)
        for row_number, words in enumerate(simpleSplit(details[0], _PLAIN, 9.5, _INNER - 40)):
            pen.text(_MARGIN + 40, top + 21 + 11 * row_number, words, 9.5)


def _heading(pen: _Pen, y: int, text: str) -> int:
    pen.text(_MARGIN, y + 16, text, 18, _BOLD)
    return y + 28


def _parts(pen: _Pen, parts: Sequence[Entry], y: int) -> int:
    width = _INNER / 6
    for start in range(0, len(parts), 6):
        y = _room(pen, y, 96)
        for column, (picture, heading, details, _) in enumerate(parts[start : start + 6]):
            x = _MARGIN + (column + 0.5) * width
            pen.fit(picture, (x - width / 2, y, width, 50), 1.3)
            pen.text(x, y + 61, heading, 11, _BOLD, anchor=0.5)
            for row, detail in enumerate(details):
                pen.text(x, y + 71 + 9 * row, detail, min(8, 170 / len(detail)), anchor=0.5)
        y += 96
    return y


def _room(pen: _Pen, y: int, height: int) -> int:
    """Where something of this height can start: here, or at the top of a new page."""
    if y + height <= _HIGH - _MARGIN:
        return y
    pen.turn_page()
    return _MARGIN


class _Layout(NamedTuple):
    """A panel's words in a column `width` wide, over its view. A step's map is to their right.

    `alerts` and `entries` are in rows, each with its distance from the left margin.
    """

    number: int
    panel: Panel
    width: float
    alerts: list[list[tuple[float, str]]]
    entries: list[list[tuple[float, Entry]]]
    note: list[str]

    @property
    def least_height(self) -> float:
        words = _HEADING_HEIGHT + _ALERT_HEIGHT * (len(self.alerts) - 1)
        words += _ENTRY_HEIGHT * len(self.entries) + 14 * len(self.note)
        if not (self.panel.map and self.entries):
            return words + _LAST_VIEW + _PANEL_GAP
        _, _, wide, high = self.panel.map.box
        if self.width < _INNER:
            height = max(words + _LEAST_VIEW, high * min(_MAP_SCALE, _WIDEST_MAP / wide))
        else:
            height = words + high * _LONE_MAP_SCALE
        return min(height + _PANEL_GAP, _HIGH - 2 * _MARGIN)


def _layout(number: int, panel: Panel) -> _Layout:
    beside = panel.map if panel.view and panel.entries else None
    width = _INNER - 6 - min(beside.box[2] * 1.1, _WIDEST_MAP) if beside else _INNER
    indent = 22 + stringWidth(str(number), _BOLD, 26) + stringWidth(panel.heading, _BOLD, 12)
    alerts = _rows(panel.alerts, [stringWidth(text, _BOLD, 9) + 16 for text in panel.alerts], width, indent)
    entries = _rows(panel.entries, list(map(_entry_width, panel.entries)), width, 0) if panel.entries else []
    return _Layout(number, panel, width, alerts, entries, simpleSplit(panel.note, _PLAIN, 10, width))


def _entry_width(entry: Entry) -> float:
    first = stringWidth(_printable(entry.heading), _BOLD, 11) + 3 + _MARK_SIDE * len(entry.marks)
    words = max(first, *(stringWidth(_printable(detail), _PLAIN, 7.5) for detail in entry.details))
    return _ENTRY_PICTURE + words + 5


def _rows(items: Sequence[T], widths: Sequence[float], room: float, x: float) -> list[list[tuple[float, T]]]:
    """Items in rows, each with its distance from the left. The first row starts at `x`."""
    rows: list[list[tuple[float, T]]] = [[]]
    for item, width in zip(items, widths, strict=True):
        if x and x + width > room:
            rows.append([])
            x = 0
        rows[-1].append((x, item))
        x += width
    return rows


def _steps(pen: _Pen, panels: Iterable[Panel]) -> None:
    """As many panels to a page as fit. Their pictures grow into the room that is left."""
    marked = set()
    for page in _pages(panels):
        pen.turn_page()
        spare = (_HIGH - 2 * _MARGIN - sum(layout.least_height for layout in page)) / len(page)
        top = float(_MARGIN)
        for layout in page:
            if layout.panel.heading not in marked:
                marked.add(layout.panel.heading)
                pen.bookmark(layout.panel.heading, 1)
            if top > _MARGIN:
                pen.draw([Shape(line((_MARGIN, top - 5), (_WIDE - _MARGIN, top - 5)), None, _SOFT)])
            height = layout.least_height + min(spare, _MOST_GROWTH)
            _panel(pen, layout, top, top + height - _PANEL_GAP)
            top += height


def _pages(panels: Iterable[Panel]) -> Iterator[list[_Layout]]:
    page: list[_Layout] = []
    for number, panel in enumerate(panels, 1):
        layout = _layout(number, panel)
        if sum(each.least_height for each in (*page, layout)) > _HIGH - 2 * _MARGIN:
            yield page
            page = []
        page.append(layout)
    if page:
        yield page


def _panel(pen: _Pen, layout: _Layout, top: float, bottom: float) -> None:
    panel, width = layout.panel, layout.width
    x = _MARGIN + 10 + pen.text(_MARGIN, top + 20, str(layout.number), 26, _BOLD)
    pen.text(x, top + 19, panel.heading, 12, _BOLD, _SOFT)
    for index, row in enumerate(layout.alerts):
        y = top + 5 + _ALERT_HEIGHT * index
        for left, alert in row:
            pen.draw(
                [Shape(rectangle(_MARGIN + left, y, stringWidth(alert, _BOLD, 9) + 10, 17), _YELLOW, INK, 1)]
            )
            pen.text(_MARGIN + left + 5, y + 12, alert, 9, _BOLD)
    y = _entries(pen, layout, top + _HEADING_HEIGHT + _ALERT_HEIGHT * (len(layout.alerts) - 1))
    for words in layout.note:
        y += 14
        pen.text(_MARGIN, y, words, 10)
    under = [figure for figure in (panel.view, panel.map) if figure]
    if width < _INNER:
        pen.fit(under.pop(), (_MARGIN + width + 6, top, _INNER - width - 6, bottom - top))
    share = (width + 10) / len(under)
    for column, figure in enumerate(under):
        pen.fit(figure, (_MARGIN + column * share, y + 3, share - 10, bottom - y - 3), _LARGEST_SCALE)


def _entries(pen: _Pen, layout: _Layout, top: float) -> float:
    """A step's parts on a tinted strip. Returns where it ends."""
    for row in layout.entries:
        pen.draw([Shape(rectangle(_MARGIN, top, layout.width, _ENTRY_HEIGHT + 0.5), _TINT)])
        for left, (picture, heading, details, marks) in row:
            pen.fit(picture, (_MARGIN + left + 2, top + 2, _ENTRY_PICTURE - 5, _ENTRY_HEIGHT - 4))
            x, y = _MARGIN + left + _ENTRY_PICTURE, top + 22 - 4 * len(details)
            after = x + 3 + pen.text(x, y, heading, 11, _BOLD)
            for index, mark in enumerate(marks):
                pen.fit(mark, (after + index * _MARK_SIDE, y - 10.5, _MARK_SIDE, _MARK_SIDE))
            for row_number, words in enumerate(details):
                pen.text(x, y + 9.5 + 8 * row_number, words, 7.5)
        top += _ENTRY_HEIGHT
    return top
