"""Drawing text and figures on A4 pages. Lengths are in points from the top left corner of the page."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache

from anyascii import anyascii
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.pdfbase.pdfdoc import xObjectName
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from sightbuild.bricks.colors import Rgb
from sightbuild.instructions.figure import (
    Box,
    Illustration,
    Item,
    Lettering,
    PaintedPath,
    Stamp,
    numbers,
    point,
)
from sightbuild.rendering.palette import INK

WIDE, HIGH = A4
MARGIN = 36
INNER = WIDE - 2 * MARGIN
PLAIN, BOLD = "Helvetica", "Helvetica-Bold"
SOFT, TINT, YELLOW = (90, 98, 112), (230, 240, 248), (250, 200, 10)

_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}

rl_config.useA85 = 0  # ASCII85 makes a file a quarter larger, and ReportLab encodes it slowly.


class Pen:
    """A canvas whose y runs down. Each stamped figure becomes one form that every page shares."""

    def __init__(self, title: str) -> None:
        self.file = io.BytesIO()
        self.canvas = Canvas(self.file, A4, invariant=True, lang="en")
        self.canvas.setTitle(title)
        self.canvas.setAuthor("sightbuild")
        self.canvas.setSubject("Building instructions")
        self.forms: dict[Illustration, str] = {}
        self._texts: dict[tuple[str, str, float, Rgb], str] = {}
        self._start_page()

    def _start_page(self) -> None:
        self._listed: dict[Illustration, str] = {}  # What draws each form that this page's resources list.
        self.canvas.addLiteral(f"1 0 0 -1 0 {numbers([HIGH])} cm 1 j")

    def turn_page(self) -> None:
        self.canvas.showPage()
        self._start_page()
        self.draw([Lettering(WIDE / 2, HIGH - 26, str(self.canvas.getPageNumber()), 8, SOFT)])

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
        font: str = PLAIN,
        color: Rgb = INK,
        anchor: float = 0,
    ) -> float:
        """Write on the baseline y, and return the width. An `anchor` of 0.5 centres the text on x."""
        if (code := self._texts.get((text, font, size, color))) is None:
            words = self.canvas.beginText()
            words.setFont(font, size)
            words.textOut(printable(text))
            code = self._texts[text, font, size, color] = f"{_channels(color)} rg {words.getCode()}"
        width = text_width(text, font, size)
        self.canvas.addLiteral(f"q 1 0 0 -1 {point(x - anchor * width, y)} cm {code} Q")
        return width

    def fit(self, figure: Illustration, box: Box, most: float = math.inf) -> None:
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
        add, listed = self.canvas.addLiteral, self._listed
        for item in items:
            if isinstance(item, Stamp):
                figure, x, y = item
                if code := listed.get(figure):
                    add(f"q 1 0 0 1 {point(x, y)} cm {code} Q")
                else:
                    name = self._form(figure)
                    add(f"q 1 0 0 1 {point(x, y)} cm")
                    self.canvas.doForm(name)
                    add("Q")
                    listed[figure] = f"/{xObjectName(name)} Do"
            elif isinstance(item, PaintedPath):
                add(_shape(item))
            elif item.text:
                self.text(item.x, item.baseline, item.text, item.size, BOLD, item.color, 0.5)

    def _form(self, figure: Illustration) -> str:
        if figure not in self.forms:
            left, top, width, height = figure.box
            self.forms[figure] = f"f{len(self.forms)}"
            self.canvas.beginForm(self.forms[figure], left, top, left + width, top + height)
            outer, self._listed = self._listed, {}  # A form has resources of its own.
            self.draw(figure.items)
            self._listed = outer
            self.canvas.endForm()
        return self.forms[figure]


@lru_cache(maxsize=4096)
def text_width(text: str, font: str, size: float) -> float:
    return stringWidth(printable(text), font, size)


def printable(text: str) -> str:
    """PDF's built-in fonts hold only cp1252."""
    if text.isascii():
        return text
    return "".join(letter if letter.encode("cp1252", "ignore") else anyascii(letter) for letter in text)


@lru_cache(maxsize=4096)
def _channels(color: Rgb) -> str:
    return numbers([channel / 255 for channel in color])


def _shape(shape: PaintedPath) -> str:
    fill = f"{_channels(shape.fill)} rg " if shape.fill else ""
    dashes = "2.5" if shape.dashed else ""
    stroke = f"{_channels(shape.stroke)} RG {shape.width} w [{dashes}] 0 d " if shape.stroke else ""
    path = " ".join(f"{numbers(at)} {_VERBS[verb]}" for verb, at in shape.path)
    return f"{fill}{stroke}{path} {'B' if fill and stroke else 'f' if fill else 'S'}"
