"""The modelling kit that every family draws with.

Lengths are in cells: studs along x and y, layers (1.2 studs) along z. The ground is z = 0 and the front is
toward -y. Every part is mirrored in x = 0, and a single number for a span means that far on either side of 0.
Later parts cover earlier ones.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.datasets.families import solids
from sightbuild.datasets.families.materials import shade
from sightbuild.datasets.families.solids import Joint, Point, Solid, Span
from sightbuild.language.kinds import KINDS

LONGEST = 18
FINE_VOXELS_PER_CELL = (2.5, 2.5, 3.0)
CUT = "cut"  # In place of a material: takes the solid away.
BODY = "body"  # The design's own main material.

Extent = float | Span


@dataclass(frozen=True)
class _Part:
    solid: Solid
    material: str
    role: Literal["add", "paint", "recess"] = "add"
    mirrored: bool = True


class Design:
    """One object of a kind: its parts, the nouns that fit it and the phrases that are true of it."""

    def __init__(self, kind: str, rng: np.random.Generator) -> None:
        self.names: tuple[str, ...] = (kind, *KINDS[kind].synonyms)
        self.words: tuple[str, ...] = ()
        self.adjectives: tuple[str, ...] = ()
        self.material = "paint"
        self._rng = rng
        self._color_seed = int(rng.integers(2**32))
        self._parts: list[_Part] = []
        self._stretch: NDArray[np.float64] | None = None

    def cells(self) -> NDArray[np.bool_]:
        """The cropped cells, indexed x, y, z: one piece, with no lone bump or pinhole."""
        cells = self._draw(fine=False) > 0
        around = _neighbours(cells)
        pieces, _ = ndimage.label(np.where(cells, (around > 1) | _posts(around), around >= 5))
        cells = pieces == 1 + np.bincount(pieces.ravel())[1:].argmax()
        return cells[_bounds(cells)]

    def fine(self) -> tuple[NDArray[np.bool_], NDArray[np.uint8]]:
        """The same object in cubic voxels of 0.4 studs, and the RGB colour of each."""
        owner = self._draw(fine=True)
        owner = owner[_bounds(owner > 0)]
        rng = np.random.default_rng(self._color_seed)
        materials = [self.material if part.material in (BODY, CUT) else part.material for part in self._parts]
        shades = {material: shade(material, rng) for material in dict.fromkeys(materials)}
        palette = np.array([(0, 0, 0), *(shades[material] for material in materials)], dtype=np.uint8)
        return owner > 0, palette[owner]

    # Choices

    def between(self, low: float, high: float) -> float:
        return float(self._rng.uniform(low, high))

    def whole(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return int(self._rng.integers(low, high + 1))

    def say(self, *phrases: str) -> None:
        self.words += phrases

    def maybe(self, phrase: str, chance: float = 0.5) -> bool:
        """Whether this design has a feature. If so, the phrase joins its words."""
        has = self._rng.random() < chance
        if has:
            self.say(phrase)
        return has

    def either(self, *adjectives: str) -> str:
        """One of the adjectives, which is then said of this design."""
        self.adjectives += (adjectives[self._rng.integers(len(adjectives))],)
        return self.adjectives[-1]

    def subtype(self, *groups: str) -> str:
        """Picks a group of comma-separated nouns and returns its first.

        Nouns that only other groups list stop naming this design. Repeat a group to make it more common.
        """
        nouns = [group.split(", ") for group in groups]
        chosen = nouns[self._rng.integers(len(nouns))]
        unfit = {noun for group in nouns for noun in group} - set(chosen)
        self.names = tuple(name for name in self.names if name not in unfit)
        return chosen[0]

    def stretch(self, x: float = 0.2, y: float | None = 0.2, z: float = 0.2) -> None:
        """Varies each axis by up to that share, then fits the longest to 18 cells. `y=None` follows x.

        A design that never calls this is drawn cell for cell, which keeps repeated details even.
        """
        wide, long, tall = (math.exp(self.between(-share, share)) for share in (x, y or 0, z))
        self._stretch = np.array([wide, wide if y is None else long, tall])

    # Parts

    def box(self, x: Extent, y: Extent, z: Span, material: str = BODY) -> None:
        self._parts.append(_Part(solids.rounded(_spans(x, y, z), ""), material))

    def ball(self, x: Extent, y: Extent, z: Span, material: str = BODY) -> None:
        """The ellipsoid that fills a box."""
        self._parts.append(_Part(solids.rounded(_spans(x, y, z), "xyz"), material))

    def rod(self, axis: str, x: Extent, y: Extent, z: Span, material: str = BODY) -> None:
        """The cylinder along `axis` that fills a box."""
        self._parts.append(_Part(solids.rounded(_spans(x, y, z), "xyz".replace(axis, "")), material))

    def lathe(
        self, profile: Sequence[Point], material: str = BODY, at: Point = (0, 0), square: bool = False
    ) -> None:
        """A rising profile of (radius, z), turned about an upright."""
        self._parts.append(_Part(solids.turned(profile, at, square), material))

    def limb(self, joints: Sequence[Joint], material: str = BODY) -> None:
        """A tube through joints of (x, y, z, radius)."""
        self._parts.append(_Part(solids.capsules(joints), material))

    def side(self, x: Extent, outline: Sequence[Point], material: str = BODY) -> None:
        """An outline of (y, z), as seen from the side."""
        self._parts.append(_Part(solids.prism(0, _spans(x)[0], outline), material))

    def front(self, y: Extent, outline: Sequence[Point], material: str = BODY) -> None:
        """An outline of (x, z), as seen from the front."""
        self._parts.append(_Part(solids.prism(1, _spans(y)[0], outline), material))

    def top(self, z: Span, outline: Sequence[Point], material: str = BODY) -> None:
        """An outline of (x, y), as seen from above."""
        self._parts.append(_Part(solids.prism(2, z, outline), material))

    def paint(self, x: Extent, y: Extent, z: Span, material: str) -> None:
        """Colours what is already in a box."""
        self._parts.append(_Part(solids.rounded(_spans(x, y, z), ""), material, "paint"))

    def recess(self, x: Extent, y: Extent, z: Span, material: str = "glass") -> None:
        """A window, door or eye: coloured in photos, and sunk in the cells, where only relief shows."""
        self._parts.append(_Part(solids.rounded(_spans(x, y, z), ""), material, "recess"))

    def one_sided(self, count: int = 1) -> None:
        """Leaves the last parts unmirrored."""
        self._parts[-count:] = [replace(part, mirrored=False) for part in self._parts[-count:]]

    # Drawing

    def _scale(self) -> list[float]:
        if self._stretch is None:
            return [1, 1, 1]
        added = [part.solid.spans for part in self._parts if part.role == "add" and part.material != CUT]
        low, high = np.min(added, axis=(0, 2)), np.max(added, axis=(0, 2))
        size = np.array([2 * max(high[0], -low[0]), high[1] - low[1], high[2]])
        return (self._stretch * LONGEST / (size * self._stretch).max()).tolist()

    def _draw(self, fine: bool) -> NDArray[np.uint8]:
        """The number of the part that shows in each voxel, counted from 1."""
        scale, density = self._scale(), FINE_VOXELS_PER_CELL if fine else (1, 1, 1)
        boxes = np.array([part.solid.snapped(scale) for part in self._parts])
        boxes = np.sign(boxes) * np.ceil(np.abs(boxes) * np.array(density)[:, None]).astype(int)
        reach = np.abs(boxes[:, 0]).max()
        origin = np.array([-reach, *boxes[:, 1:, 0].min(axis=0)])
        owner = np.zeros(np.array([reach, *boxes[:, 1:, 1].max(axis=0)]) - origin, dtype=np.uint8)
        for number, (part, box) in enumerate(zip(self._parts, boxes - origin[:, None], strict=True), 1):
            if part.role == "paint" and not fine:
                continue
            inside = part.solid.sample(box[:, 1] - box[:, 0])
            removes = part.material == CUT or (part.role == "recess" and not fine)
            for grid in (owner, owner[::-1])[: 1 + part.mirrored]:
                window = grid[tuple(slice(*span) for span in box.tolist())]
                np.copyto(
                    window, 0 if removes else number, where=inside if part.role == "add" else window > 0
                )
        return owner[:, :, -origin[2] :]


def span(centre: float, size: float) -> Span:
    return centre - size / 2, centre + size / 2


def count(number: int, plural: str) -> str:
    """A phrase such as "with two masts"."""
    return f"with {('two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine')[number - 2]} {plural}"


def _spans(*extents: Extent) -> tuple[Span, ...]:
    return tuple(extent if isinstance(extent, tuple) else (-extent, extent) for extent in extents)


def _bounds(cells: NDArray[np.bool_]) -> tuple[slice, ...]:
    return ndimage.find_objects(cells.view(np.uint8))[0]


def _neighbours(cells: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """How many filled cells share a face with each cell."""
    around = np.zeros(cells.shape, dtype=np.uint8)
    for axis in range(3):
        total, filled = around.swapaxes(0, axis), cells.swapaxes(0, axis)
        total[1:] += filled[:-1]
        total[:-1] += filled[1:]
    return around


def _posts(around: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Cells that stand on a thin upright, such as the tip of a merlon, and so are no bump."""
    posts = np.zeros(around.shape, dtype=bool)
    posts[:, :, 1:] = around[:, :, :-1] == 2
    return posts
