"""Objects and cameras as the solver represents them, and the relations between two of them."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from sightbuild.scenes.masks import ObjectSighting
from sightbuild.scenes.objects.boxes import Thing

_GAP_POINTS = 400
_BESIDE = 0.25  # Things are next to each other within this share of the usual distance seen.


@dataclass(frozen=True, eq=False)
class Body:
    """A thing, a camera or the viewer. `heading` is the level way that it faces; `pitch` is degrees up."""

    center: np.ndarray
    heading: np.ndarray | None
    size: np.ndarray
    top: float
    pitch: float = 0
    thing: Thing | None = None

    @property
    def bottom(self) -> float:
        return float(self.top - self.size[2])

    def within(self, other: "Body") -> bool:
        """Whether its middle is inside the other's outline, seen from above."""
        offset = self.center - other.center
        return bool(other.thing and (abs(other.thing.axes[:2] @ offset) < 0.55 * other.size[:2]).all())

    def rests_on(self, lower: "Body") -> bool:
        reach = 0.25 * lower.size[2] + 0.1 * self.size[2]
        seat = lower.thing and lower.thing.kind.build == "seat"
        lowest = lower.top - (0.75 * lower.size[2] if seat else reach)
        return self.within(lower) and lowest < self.bottom < lower.top + reach

    def is_also(self, other: "Body") -> bool:
        """Whether they are one object under two names."""
        alike = 0.7 < np.linalg.norm(self.size) / (np.linalg.norm(other.size) + 1e-9) < 1.4
        return self is other or bool(
            alike and np.linalg.norm(self.center - other.center) < 0.3 * self.size.max()
        )

    def gap(self, other: "Body") -> float:
        """The distance between their nearest points."""
        return float(np.percentile(KDTree(self._points()).query(other._points())[0], 1))

    def nearness(self, other: "Body", reach: float) -> float:
        """A score of at most 1, which is positive if the two are next to each other."""
        room = _BESIDE * reach * (1 if self.thing and other.thing else 2.5)
        if np.linalg.norm(self.center - other.center) > 3 * room + self.size.max() + other.size.max():
            return -2
        return 1 - self.gap(other) / room

    def _points(self) -> np.ndarray:
        if self.thing is None:
            return self.center[None]
        return (
            self.center + self.thing.points[:: 1 + len(self.thing.points) // _GAP_POINTS] - self.thing.center
        )


def extent(name: str, thing: Thing, size: np.ndarray) -> float:
    """A length of the object's box, its "area" from above, or for any other `name` its volume's cube root."""
    length, width, height = size
    if thing.facing is not None:  # Then its width is from side to side, and its depth from front to back.
        sideways = abs(thing.facing @ thing.axes[0]) < 0.7
    else:
        sideways = thing.kind.build == "flat" or width < 0.25 * length
    across, deep = (length, width) if sideways else (width, length if length < 2 * width else width)
    extents = {"length": length, "width": across, "depth": deep, "height": height, "area": length * width}
    extents |= {"longest": size.max(), "shortest": size[:2].min()}
    return float(extents.get(name, (length * width * height) ** (1 / 3)))


def cut_off(thing: Thing) -> np.ndarray:
    """Whether its length, width and height may go on beyond every picture of it."""
    level = thing.partial and all(map(_cut_below_or_aside, thing.sightings))
    return np.array([level, level, thing.cut_top])


def _cut_below_or_aside(sighting: ObjectSighting) -> bool:
    (rows, columns), (height, width) = sighting.window, sighting.view.depth.shape
    return min(columns.start, width - columns.stop, height - rows.stop) < 0.012 * width
