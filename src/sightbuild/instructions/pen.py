"""Drawing text and figures on A4 pages. Lengths are in points from the top left corner of the page."""

import io
import math
from collections.abc import Sequence

from anyascii import anyascii
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

from sightbuild.bricks.colors import Rgb
from sightbuild.instructions.figure import Box, Illustration, Item, Lettering, PaintedPath, Stamp, numbers
from sightbuild.rendering.palette import INK

WIDE, HIGH = A4
MARGIN = 36
INNER = WIDE - 2 * MARGIN
PLAIN, BOLD = "Helvetica", "Helvetica-Bold"
SOFT, TINT, YELLOW = (90, 98, 112), (230, 240, 248), (250, 200, 10)

_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class Pen:
    """A canvas whose y runs down. Each stamped figure becomes one form that every page shares."""

    def __init__(self, title: str) -> None:
        self.file = io.BytesIO()
        self.canvas = Canvas(self.file, A4, invariant=True, lang="en")
        self.canvas.setTitle(title)
        self.canvas.setAuthor("sightbuild")
        self.canvas.setSubject("Building instructions")
        self.forms: dict[Illustration, str] = {}
        self._start_page()

    def _start_page(self) -> None:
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
        text = printable(text)
        width = self.canvas.stringWidth(text, font, size)
        self.canvas.addLiteral(f"q {_channels(color)} rg 1 0 0 -1 {numbers((x - anchor * width, y))} cm")
        self.canvas.setFont(font, size)
        self.canvas.drawString(0, 0, text)
        self.canvas.addLiteral("Q")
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
        for item in items:
            if isinstance(item, Stamp):
                name = self._form(item.figure)
                self.canvas.addLiteral(f"q 1 0 0 1 {numbers(item[1:])} cm")
                self.canvas.doForm(name)
                self.canvas.addLiteral("Q")
            elif isinstance(item, PaintedPath):
                self.canvas.addLiteral(_shape(item))
            elif item.text:
                self.text(item.x, item.baseline, item.text, item.size, BOLD, item.color, 0.5)

    def _form(self, figure: Illustration) -> str:
        if figure not in self.forms:
            left, top, width, height = figure.box
            self.forms[figure] = f"f{len(self.forms)}"
            self.canvas.beginForm(self.forms[figure], left, top, left + width, top + height)
            self.draw(figure.items)
            self.canvas.endForm()
        return self.forms[figure]


def printable(text: str) -> str:
    """PDF's built-in fonts hold only cp1252."""
    if text.isascii():
        return text
    return "".join(letter if letter.encode("cp1252", "ignore") else anyascii(letter) for letter in text)


def _channels(color: Rgb) -> str:
    return numbers([channel / 255 for channel in color])


def _shape(shape: PaintedPath) -> str:
    fill = f"{_channels(shape.fill)} rg " if shape.fill else ""
    dashes = "2.5" if shape.dashed else ""
    stroke = f"{_channels(shape.stroke)} RG {shape.width} w [{dashes}] 0 d " if shape.stroke else ""
    path = " ".join(f"{numbers(at)} {_VERBS[verb]}" for verb, at in shape.path)
    return f"{fill}{stroke}{path} {'B' if fill and stroke else 'f' if fill else 'S'}"
