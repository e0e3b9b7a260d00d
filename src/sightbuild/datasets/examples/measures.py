"""Words that are true of a shape, found by measuring it beside the others of its kind."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import ndimage

from sightbuild.models.shape.grid import Cells

_SEATS = ("chair", "sofa", "bench")
_LEGGED = (*_SEATS, "table", "bed", "cabinet")
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
_EXTREME = 20  # The percentage at each end of a kind's range that earns a word.
# The words for a small and a large value of each of `_proportions`.
_WORDS = (("low", "tall"), ("narrow", "wide"), (None, "long"), ("with a low back", "with a high back"))


def describe(kind: str, shapes: Sequence[Cells]) -> list[list[str]]:
    """For each shape of one kind, its adjectives, and its phrases, which start with "with"."""
    table = np.array([_proportions(cells, kind) for cells in shapes])
    low, high = np.percentile(table, (_EXTREME, 100 - _EXTREME), axis=0)
    described = []
    for cells, row in zip(shapes, table, strict=True):
        ends = (
            (words[0], value < a) if value < b else (words[1], value > b)
            for words, value, a, b in zip(_WORDS, row, low, high, strict=True)
        )
        described.append([*(word for word, extreme in ends if word and extreme), *_features(cells, kind)])
    return described


def _proportions(cells: Cells, kind: str) -> tuple[float, ...]:
    width, depth, height = cells.shape
    back = (height - _seat_level(cells)) / width if kind in _SEATS else 0
    return (
        height / max(width, depth),
        width / max(depth, height),
        max(width, depth) / max(min(width, depth), height),
        back,
    )


def _seat_level(cells: Cells) -> int:
    """The first layer above what fills the middle of the front half."""
    width, depth, _ = cells.shape
    filled = np.flatnonzero(cells[width // 2, : depth // 2 + 1].any(0))
    return int(filled[-1]) + 1 if len(filled) else 0


def _features(cells: Cells, kind: str) -> Iterator[str]:
    width, depth, height = cells.shape
    outline = ndimage.binary_fill_holes(cells.any(2))
    corners = outline[:: max(width - 1, 1), :: max(depth - 1, 1)]
    if (
        min(width, depth) > 5
        and abs(width - depth) <= 1
        and not corners.any()
        and 0.68 < outline.mean() < 0.88
    ):
        yield "round"
    if kind not in _LEGGED and _walled_in(cells).sum() > 0.25 * cells.sum():
        yield "hollow"
    if kind in _LEGGED:
        layer = cells[..., min(1, height - 1)]
        if (legs := ndimage.label(layer)[1]) in (3, 4, 6) and layer.mean() < 0.3:
            yield f"with {_NUMBERS[legs]} legs"
    if kind in _SEATS:
        above = cells[:, : depth // 2, _seat_level(cells) + 1 :].sum((1, 2))
        yield (
            "with armrests" if above[: width // 3].any() and above[-(width // 3) :].any() else "with no arms"
        )
    if kind in ("table", "bookshelf", "cabinet"):
        boards = ndimage.label(cells[..., 1:].sum((0, 1)) > 0.7 * outline.sum())[1]
        if kind == "table" and boards == 2:
            yield "with a shelf"
        elif boards > 2:
            yield "with shelves"


def _walled_in(cells: Cells) -> Cells:
    """The empty cells with something on all four sides."""
    inside = ~cells
    for axis in (0, 1):
        inside &= np.logical_or.accumulate(cells, axis)
        inside &= np.flip(np.logical_or.accumulate(np.flip(cells, axis), axis), axis)
    return inside
