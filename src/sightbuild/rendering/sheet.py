"""Several labelled pictures on one page."""

import math
import textwrap
import unicodedata
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from sightbuild.rendering.palette import INK

_GAP = 8


def sheet(images: Sequence[Image.Image], labels: Sequence[str], columns: int | None = None) -> Image.Image:
    """Lay pictures out in rows, each above its label. A long label is cut to two lines."""
    columns = columns or math.ceil(math.sqrt(len(images)))
    width, height = max(image.width for image in images), max(image.height for image in images)
    points = min(max(width // 20, 11), 22)
    font = ImageFont.load_default(points)
    letters = max(int(width / (0.53 * points)), 4)
    captions = [textwrap.wrap(_ascii(label), letters, max_lines=2, placeholder="...") for label in labels]
    pitch_x, pitch_y = width + _GAP, height + _GAP + (points + 5) * max(map(len, captions))
    rows = math.ceil(len(images) / columns)
    page = Image.new("RGB", (columns * pitch_x + _GAP, rows * pitch_y + _GAP), "white")
    draw = ImageDraw.Draw(page)
    for index, (image, lines) in enumerate(zip(images, captions, strict=True)):
        x, y = _GAP + index % columns * pitch_x, _GAP + index // columns * pitch_y
        page.paste(image, (x + (width - image.width) // 2, y + (height - image.height) // 2))
        for number, line in enumerate(lines):
            draw.text((x + width / 2, y + height + 3 + number * (points + 5)), line, INK, font, "ma")
    return page


def _ascii(text: str) -> str:
    """All that Pillow's own font holds. Letters lose their accents, and other characters become "?"."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(letters).encode("ascii", "replace").decode()
