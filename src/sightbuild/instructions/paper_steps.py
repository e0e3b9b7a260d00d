"""Laying out a booklet's steps on A4 pages, as many to a page as fit."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple, TypeVar

from reportlab.lib.utils import simpleSplit

from sightbuild.instructions.booklet import ListLine, Panel, is_landmark
from sightbuild.instructions.figure import PaintedPath, line, rectangle
from sightbuild.instructions.pen import BOLD, HIGH, INNER, MARGIN, PLAIN, SOFT, TINT, YELLOW, Pen, text_width
from sightbuild.rendering.palette import INK

T = TypeVar("T")

_HEADING_HEIGHT, _ALERT_HEIGHT, _PANEL_GAP = 26, 21, 10
_ENTRY_HEIGHT, _ENTRY_PICTURE, _MARK_SIDE = 38, 44, 13
_SMALL_VIEW, _LAST_VIEW, _MOST_GROWTH = 104, 300, 150  # heights in a panel
_WIDEST_MAP, _HALF = 250, INNER / 2 - 7
_VIEW_SCALE, _MAP_SCALE, _LONE_MAP_SCALE, _LARGEST_SCALE = 0.8, 0.85, 1.5, 2.6  # points to a picture's unit


class _Layout(NamedTuple):
    """A panel's words in a column `width` wide, over its pictures. Its map may be `beside` them instead.

    `alerts` and `entries` are in rows, each with its distance from the column's left edge.
    """

    number: int
    panel: Panel
    width: float
    beside: bool
    alerts: list[list[tuple[float, str]]]
    entries: list[list[tuple[float, ListLine]]]
    note: list[str]

    @property
    def least_height(self) -> float:
        view, above = self.panel.view, self.panel.map
        height: float = _HEADING_HEIGHT + _ALERT_HEIGHT * (len(self.alerts) - 1)
        height += _ENTRY_HEIGHT * len(self.entries) + 14 * len(self.note)
        if not (above and self.entries):
            height += _LAST_VIEW
        elif view and self.beside:
            height += view.box[3] * min(_VIEW_SCALE, self.width / view.box[2])
            height = max(height, above.box[3] * min(_MAP_SCALE, _WIDEST_MAP / above.box[2]))
        else:
            height += _SMALL_VIEW if self.width == _HALF else above.box[3] * _LONE_MAP_SCALE
        return min(height + _PANEL_GAP, HIGH - 2 * MARGIN)


_Row = list[_Layout]


def write_steps(pen: Pen, panels: Iterable[Panel]) -> None:
    """Number the panels from a new page on. Their pictures grow into the room that is left on each."""
    for page in _pages(_panel_rows(panels)):
        pen.turn_page()
        top, spare = float(MARGIN), (HIGH - 2 * MARGIN - sum(map(_height, page))) / len(page)
        for row in page:
            bottom = top + _height(row) + min(spare, _MOST_GROWTH) - _PANEL_GAP
            if top > MARGIN:
                pen.draw([PaintedPath(line((MARGIN, top - 5), (MARGIN + INNER, top - 5)), None, SOFT)])
            if len(row) > 1:
                pen.draw(
                    [PaintedPath(line((MARGIN + INNER / 2, top), (MARGIN + INNER / 2, bottom)), None, SOFT)]
                )
            for layout, left in zip(row, (MARGIN, MARGIN + INNER - _HALF), strict=False):
                if is_landmark(layout.number):
                    pen.bookmark(f"Step {layout.number}", 1)
                _panel(pen, layout, left, top, bottom)
            top = bottom + _PANEL_GAP


def _height(row: _Row) -> float:
    return max(layout.least_height for layout in row)


def _panel_rows(panels: Iterable[Panel]) -> Iterator[_Row]:
    """Small panels in pairs where they follow each other, and the others alone."""
    for small, run in groupby(enumerate(panels, 1), lambda numbered: numbered[1].small):
        while row := list(islice(run, 2 if small else 1)):
            yield [_layout(number, panel, half=len(row) > 1) for number, panel in row]


def _pages(rows: Iterable[_Row]) -> Iterator[list[_Row]]:
    page: list[_Row] = []
    for row in rows:
        if page and sum(map(_height, [*page, row])) > HIGH - 2 * MARGIN:
            yield page
            page = []
        page.append(row)
    if page:
        yield page


def _layout(number: int, panel: Panel, half: bool) -> _Layout:
    beside = panel.map if panel.view and panel.entries and not half else None
    width = INNER - 6 - min(beside.box[2] * 1.1, _WIDEST_MAP) if beside else _HALF if half else INNER
    indent = 22 + text_width(str(number), BOLD, 26) + text_width(panel.heading, BOLD, 12)
    alerts = _rows(panel.alerts, [text_width(text, BOLD, 9) + 14 for text in panel.alerts], width, indent)
    entries = _rows(panel.entries, list(map(_entry_width, panel.entries)), width, 0) if panel.entries else []
    note = simpleSplit(panel.note, PLAIN, 10, width)
    return _Layout(number, panel, width, beside is not None, alerts, entries, note)


def _entry_width(entry: ListLine) -> float:
    first = text_width(entry.heading, BOLD, 11) + 3 + _MARK_SIDE * len(entry.marks)
    words = max(first, *(text_width(detail, PLAIN, 7.5) for detail in entry.details))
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


def _panel(pen: Pen, layout: _Layout, left: float, top: float, bottom: float) -> None:
    panel, width = layout.panel, layout.width
    x = left + 10 + pen.text(left, top + 20, str(layout.number), 26, BOLD)
    pen.text(x, top + 19, panel.heading, 12, BOLD, SOFT)
    for index, row in enumerate(layout.alerts):
        y = top + 5 + _ALERT_HEIGHT * index
        for x, alert in row:
            pen.draw(
                [PaintedPath(rectangle(left + x, y, text_width(alert, BOLD, 9) + 10, 17), YELLOW, INK, 1)]
            )
            pen.text(left + x + 5, y + 12, alert, 9, BOLD)
    y = _entries(pen, layout, left, top + _HEADING_HEIGHT + _ALERT_HEIGHT * (len(layout.alerts) - 1))
    for words in layout.note:
        y += 14
        pen.text(left, y, words, 10)
    under = [figure for figure in (panel.view, panel.map) if figure]
    if layout.beside:
        pen.fit(under.pop(), (left + width + 6, top, INNER - width - 6, bottom - top))
    total = sum(figure.box[2] for figure in under)
    for figure in under:
        share = width * figure.box[2] / total
        pen.fit(figure, (left, y + 3, share - 2, bottom - y - 3), _LARGEST_SCALE)
        left += share


def _entries(pen: Pen, layout: _Layout, left: float, top: float) -> float:
    """A step's parts on a tinted strip. Returns where it ends."""
    for row in layout.entries:
        pen.draw([PaintedPath(rectangle(left, top, layout.width, _ENTRY_HEIGHT + 0.5), TINT)])
        for offset, (picture, heading, details, marks) in row:
            pen.fit(picture, (left + offset + 2, top + 2, _ENTRY_PICTURE - 5, _ENTRY_HEIGHT - 4))
            x, y = left + offset + _ENTRY_PICTURE, top + 22 - 4 * len(details)
            after = x + 3 + pen.text(x, y, heading, 11, BOLD)
            for index, mark in enumerate(marks):
                pen.fit(mark, (after + index * _MARK_SIDE, y - 10.5, _MARK_SIDE, _MARK_SIDE))
            for row_number, words in enumerate(details):
                pen.text(x, y + 9.5 + 8 * row_number, words, 7.5)
        top += _ENTRY_HEIGHT
    return top
