"""What can be seen of a drawn blueprint from its four sides and from above."""

from collections import defaultdict
from collections.abc import Collection, Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import MARKS
from sightbuild.blueprints.canvas import EMPTY, SAMPLE, sampled
from sightbuild.blueprints.drawing import Drawing, drawing_of
from sightbuild.blueprints.layout import CELL, Stroke
from sightbuild.shapes.shape import SAMPLES

Path = tuple[str, ...]
"""The names of a part's groups, from the outermost, and then its own."""

_IN_FRONT = ((1, 1), (0, -1))  # The axis of sight and its direction, from the front and from the right.
_VIEWS = (*_IN_FRONT, (0, 1), (1, -1), (2, -1))
_MARK_AREA = 0.8  # Square studs.


def path_of(stroke: Stroke) -> Path:
    return tuple(filter(None, stroke.names))


def _seen(cells: NDArray[np.bool_], height: float, views: Iterable[tuple[int, int]]) -> NDArray:
    """Each cell's area, in square studs, that nothing hides. A cell is `height` studs high."""
    area = np.zeros(cells.shape)
    for axis, way in views:
        lines = np.moveaxis(cells, axis, 0)[::way]
        np.moveaxis(area, axis, 0)[::way] += (lines & (lines.cumsum(0) == 1)) * (1 if axis == 2 else height)
    return area


def area_in_front(blueprint: Blueprint) -> float:
    """How much shows of a whole model from its front and from its right."""
    solid = sampled(blueprint).solid
    return float(sum(solid.any(axis).sum() * SAMPLE.prod() / SAMPLE[axis] for axis, _ in _IN_FRONT))


class Sight:
    """The visible cells of a finished shape, each traced back to the strokes that made and coloured it.

    Strokes are given by their indices in `strokes`, and areas are in square studs.
    """

    def __init__(self, drawing: Drawing) -> None:
        shape, canvas = drawing.shape, drawing.canvas
        assert shape.paint is not None
        self.strokes, self._marks, self._canvas = canvas.strokes, drawing.marks, canvas
        levels = shape.cells.shape[2]
        plates = max(1.0, float(np.ptp(canvas.box[:, 2])) / CELL[2] / levels)  # In one cell of the shape.
        area = _seen(shape.cells, CELL[2] * plates, _VIEWS)
        cells = np.argwhere(area)
        self._areas = area[tuple(cells.T)]
        self._in_front = _seen(shape.cells, CELL[2] * plates, _IN_FRONT)[tuple(cells.T)]
        self._colors = np.array([*shape.palette, ""])[shape.paint[tuple(cells.T)]]
        first = ((cells * (1, 1, plates) + drawing.start) * SAMPLES).round().astype(int)
        within = np.argwhere(np.ones(np.multiply(SAMPLES, (1, 1, round(plates)))))
        samples = tuple((first[:, None] + within).clip(0, np.array(canvas.ink.shape) - 1).transpose(2, 0, 1))
        self._samples = samples
        self._inks, self._owners = canvas.ink[samples], canvas.owner[samples]
        true = (
            np.array([*(stroke.color for stroke in self.strokes), "none"])[self._inks]
            == self._colors[:, None]
        )
        shares = true / true.sum(1, keepdims=True).clip(1) * self._areas[:, None]
        self._inked = np.bincount(self._inks[true], shares[true], len(self.strokes))

    @classmethod
    def of(cls, blueprint: Blueprint) -> "Sight":
        return cls(drawing_of(blueprint))

    def area(self, strokes: Iterable[int]) -> float:
        """How much shows of these strokes: in their own colours, or as solids under another's paint."""
        chosen = list(strokes)
        marks = sum(self.strokes[k].part.form in MARKS and k in self._marks for k in chosen)
        return max(float(self._inked[chosen].sum()), sum(self.colors(chosen).values())) + _MARK_AREA * marks

    def area_in_front(self, strokes: Collection[int]) -> float:
        """How much shows of these solids from the model's front and from its right."""
        return float(self._shares(strokes) @ self._in_front)

    def _shares(self, strokes: Collection[int]) -> NDArray:
        """How much of each visible cell is made of these solids."""
        return np.isin(self._owners, list(strokes)).sum(1) / (self._owners != EMPTY).sum(1).clip(1)

    def colors(self, strokes: Collection[int]) -> dict[str, float]:
        """The area of each colour on these solids."""
        areas = self._shares(strokes) * self._areas
        return {str(each): float(areas[self._colors == each].sum()) for each in set(self._colors[areas > 0])}

    def inked(self, strokes: Iterable[int], color: str) -> float:
        """The area to which these strokes give a colour."""
        chosen = list(strokes)
        marks = sum(k in self._marks for k in chosen) if color in self._colors else 0
        return float(
            sum(self._inked[k] for k in chosen if self.strokes[k].color == color) + _MARK_AREA * marks
        )

    def pieces(self, strokes: Collection[int]) -> int:
        """How many separate things in sight these strokes make. A solid that another crosses is still one."""
        chosen = np.isin(np.arange(len(self.strokes) + 1), list(strokes))
        owner, ink = self._canvas.owner, self._canvas.ink
        labels, count = ndimage.label(chosen[ink] | chosen[owner], np.ones((3, 3, 3)))
        groups = np.arange(count + 1)
        own = chosen[owner]
        solids, parts = np.divmod(np.unique(owner[own].astype(int) * len(groups) + labels[own]), len(groups))
        for k in np.unique(solids):
            joined = groups[parts[solids == k]]
            groups[np.isin(groups, joined)] = joined.min()
        return len(set(groups[labels[self._samples]].flat) - {0})

    def counts(self, strokes: Collection[int], may_touch: bool = True) -> set[int]:
        """How many things these strokes may be said to make.

        That is their separate pieces, or the copies of one repeated entry if they `may_touch`, as petals do.
        """
        if not (pieces := self.pieces(strokes)):
            marks = [self.strokes[k].fields.get("picture", "x") for k in strokes if k in self._marks]
            return {sum(ndimage.label(np.array([list(row) for row in rows]) != ".")[1] for rows in marks)}
        copies = defaultdict(set)
        for k in strokes:
            if self._inked[k] or k in self._marks or k in self._owners:
                copies[id(self.strokes[k].part)].add(self.strokes[k].matrix.tobytes())
        most = max(map(len, copies.values()), default=0)
        return {pieces, most} if may_touch and most >= pieces else {pieces}
