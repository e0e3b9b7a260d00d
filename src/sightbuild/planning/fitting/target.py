"""The design of a model's skin: the cells to fill, their colours, and the places of slopes and tiles."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import PLATES_PER_LAYER, Part
from sightbuild.planning.fitting.courses import (
    IN_LEVEL,
    choose_courses,
    close_slits,
    shifted,
    snap_colors,
    snap_steps,
)
from sightbuild.planning.fitting.profiles import Profile, fullness, surroundings
from sightbuild.planning.fitting.slopes import MARGIN, Row, SlopedCells, lay_slopes
from sightbuild.planning.supply import Supply
from sightbuild.planning.tiling.prices import Bools, Ints, Paint
from sightbuild.shapes.grid import outside
from sightbuild.shapes.paint import exposed
from sightbuild.shapes.sampling import coarsen, refine, samples_of, spread
from sightbuild.shapes.shape import ANY_COLOR, FULL, SAMPLES, Shape

MARK_CELLS = 20  # A patch of colour of at most this many cells is a mark, such as an eye.
TILED_AREA = 64  # A larger top keeps its studs.


@dataclass(frozen=True)
class Target:
    """What to build, in arrays that have MARGIN empty cells on every side.

    `colors` gives every cell the nearest paint, and `shown` says where that is seen. `sloped` is the share
    that a slope fills of each cell that it claims, and -1 elsewhere. `smooth` cells are for tiles.
    `voids` are closed hollows, which count among the `cells` but need not be filled.
    """

    cells: Bools
    colors: Paint
    shown: Bools
    marks: Bools
    courses: Ints
    rows: list[Row]
    sloped: NDArray[np.float32]
    smooth: Bools
    voids: Bools


def design(shape: Shape, supply: Supply) -> Target:
    """The skin of a fine shape, for the parts in `supply`."""
    if not supply.has("plate"):
        shape = _in_whole_bricks(shape)
    assert shape.detail is not None
    voids = ~shape.cells & ~outside(shape.cells)
    shape = replace(shape, cells=shape.cells | voids, detail=np.where(voids, np.uint32(FULL), shape.detail))
    assert shape.detail is not None
    paint = np.zeros(shape.cells.shape, np.int8) if shape.paint is None else shape.paint
    share = np.bitwise_count(shape.detail) / np.float32(np.prod(SAMPLES))
    courses = np.arange(0, paint.shape[2], PLATES_PER_LAYER)
    if supply.has("plate"):
        courses = choose_courses(shape.cells, share, paint)
    cells, detail, share = np.pad(shape.cells, MARGIN), np.pad(shape.detail, MARGIN), np.pad(share, MARGIN)
    courses = courses + MARGIN
    colors = np.pad(spread(paint).clip(0), MARGIN, "edge")
    marks = _marks(np.where(seen(cells), colors, ANY_COLOR))
    if supply.has("plate"):
        cells = close_slits(snap_steps(cells, share, colors, courses) | marks)
    colors = np.where(marks, colors, snap_colors(cells, colors, courses))
    rows, sloped = [], np.full(cells.shape, -1, np.float32)
    if supply.has("slope", "inverted", "cheese", "curved") and ((detail != 0) & (detail != FULL)).any():
        solid = samples_of(Shape(cells, detail=detail))
        rows = lay_slopes(
            SlopedCells(cells, colors, seen(cells), marks, solid, courses), _Reserver(supply, shape).take
        )
    for unit, lanes, _ in rows:
        claimed = surroundings(unit)[0]
        sloped[tuple((claimed[:, None] + lanes).T)] = fullness(unit)[tuple(claimed.T)]
    cells[..., :MARGIN], voids = False, np.pad(voids, MARGIN)
    smooth = _finished_tops(cells, sloped, share, courses) if supply.has("tile") else np.zeros_like(cells)
    return Target(cells, colors, seen(cells, sloped), marks & cells, courses, rows, sloped, smooth, voids)


def _in_whole_bricks(shape: Shape) -> Shape:
    """The fine shape with its cells in whole courses, and its true surface as it was."""
    assert shape.detail is not None
    blocky = refine(coarsen(shape))
    detail = np.pad(shape.detail, ((0, 0), (0, 0), (0, 2 * PLATES_PER_LAYER)))
    return replace(blocky, detail=detail[..., : blocky.cells.shape[2]])


class _Reserver:
    """Says which slopes a row may use, and sets aside those that an inventory has for it."""

    def __init__(self, supply: Supply, shape: Shape) -> None:
        self._supply, self._palette = supply, (None,) if shape.paint is None else shape.palette
        self._taken: Counter[tuple[Part, str | None]] = Counter()

    def take(self, source: Profile | Part, color: int, lanes: int) -> tuple[Part, ...]:
        supply, name = self._supply, self._palette[color]
        unit = source.unit if isinstance(source, Profile) else source
        if not supply.has("plate") and unit.family in ("cheese", "curved"):  # They rest on plates.
            return ()
        parts = source.parts if isinstance(source, Profile) else (source,)
        offered = tuple(part for part in parts if supply.offers(part, name))
        needed: Counter[tuple[Part, str | None]] = Counter()
        for part in reversed(offered):
            count, width = lanes, part.nx // unit.nx
            if supply.inventory is not None:
                owned = supply.inventory[supply.key(part), name] if name else supply.owned[supply.key(part)]
                count = owned - self._taken[part, name]
            needed[part, name] = min(count, lanes // width)
            lanes -= width * needed[part, name]
        if lanes:
            return ()
        self._taken += needed
        return offered


def seen(cells: Bools, sloped: NDArray[np.float32] | None = None) -> Bools:
    """The cells that can be seen, if only past a slope. The underside is not, as it stands on the ground."""
    cut = np.zeros_like(cells) if sloped is None else cells & (sloped >= 0) & (sloped < 0.99)
    return cut | np.pad(exposed((cells & ~cut)[..., MARGIN:], underside=False), ((0, 0), (0, 0), (MARGIN, 0)))


def _marks(paint: Paint) -> Bools:
    from scipy import ndimage

    marks = np.zeros(paint.shape, bool)
    for color in np.unique(paint[paint >= 0]):
        patches = ndimage.label(paint == color, np.ones((3, 3, 3)))[0]
        marks |= (np.bincount(patches.ravel()) <= MARK_CELLS)[patches] & (patches > 0)
    return marks


def _finished_tops(cells: Bools, sloped: NDArray[np.float32], share: NDArray, courses: Ints) -> Bools:
    """Small, flat tops with nothing higher beside them, which would be of plates in any case."""
    from scipy import ndimage

    above = shifted(cells, dz=1)
    tops = cells & ~above
    of_bricks = np.isin(np.arange(cells.shape[2]), courses + PLATES_PER_LAYER - 1)
    tops &= (sloped < 0) | (sloped > 0.99)
    patches, count = ndimage.label(tops, IN_LEVEL)
    borne = shifted(cells, dz=-1) & shifted(cells, dz=-2) & (shifted(sloped, dz=-1) < 0)
    unfit = of_bricks | (sloped >= 0) | ~borne | ndimage.binary_dilation(above, IN_LEVEL)
    area, faults = (np.bincount(patches[where], minlength=count + 1) for where in (tops, tops & unfit))
    return tops & ((area <= TILED_AREA) & (faults == 0))[patches]
