"""Shapes from finely sampled solids, and conversions between coarse and fine shapes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from sightbuild.errors import BadInput
from sightbuild.shapes import grid
from sightbuild.shapes.grid import Cells
from sightbuild.shapes.paint import exposed
from sightbuild.shapes.shape import ANY_COLOR, FULL, SAMPLES, Shape

if TYPE_CHECKING:
    from sightbuild.shapes.regions import Votes

PLATES = 3  # In the height of a brick.
BRICK_HEIGHT = 1.2  # In studs.
PLATE_HEIGHT = BRICK_HEIGHT / PLATES
_LEAST_FILM = 60  # In square studs, for each sample of its thickness.
_STAIR_BLUR = 0.55  # In coarse cells.


def from_samples(
    solid: Cells,
    labels: NDArray | None = None,
    palette: Sequence[str] = (),
    notes: Sequence[str] = (),
    designed: bool = False,
) -> Shape:
    """The fine shape of a `solid` that has SAMPLES for each cell, cropped.

    `labels` gives each sample an index into `palette`, and is read only at the surface. Thin parts are kept,
    pieces that nearly touch are joined, and a symmetric solid gives a symmetric shape. Faint specks of colour
    are removed, unless the colours were `designed`.
    """
    if not solid.any():
        raise BadInput("The shape is empty: no cell is filled.")
    box = grid.bounds(solid)
    solid = grid.symmetrised(solid[box])
    picks = np.ix_(*(_picks(box[axis], axis, grid.is_symmetric(solid, axis)) for axis in range(3)))
    solid = np.pad(solid, (0, 1))[picks]
    if labels is None or not palette:
        return reduce_solid(solid, SAMPLES, None, (), notes)
    votes = _surface_votes(solid, np.pad(labels[box], (0, 1), mode="edge")[picks])
    return reduce_solid(solid, SAMPLES, votes._replace(designed=designed), palette, notes)


def _picks(span: slice, axis: int, symmetric: bool) -> NDArray[np.intp]:
    """The samples of a cropped solid that fill whole cells along an axis, with -1 for an empty one.

    The solid is set on the ground. It stays where it was on the grid, unless that would spoil its symmetry.
    """
    count, picks = SAMPLES[axis], np.arange(span.stop - span.start)
    before, after = (0, -len(picks) % count) if axis == 2 else (span.start % count, -span.stop % count)
    if symmetric and axis != 2 and before != after:
        if len(picks) % 2:
            picks = np.insert(picks, len(picks) // 2, len(picks) // 2)
        before = after = -len(picks) % count // 2
    return np.pad(picks, (before, after), constant_values=-1)


def _surface_votes(solid: Cells, labels: NDArray) -> "Votes":
    from sightbuild.shapes.regions import Votes

    seen = exposed(solid) & (labels >= 0)
    return Votes(np.argwhere(seen) // SAMPLES, labels[seen], np.full(seen.sum(), 1 / SAMPLES[0] / SAMPLES[1]))


def reduce_solid(
    solid: Cells,
    per_cell: tuple[int, ...],
    votes: "Votes | None",
    palette: Sequence[str],
    notes: Sequence[str],
) -> Shape:
    """The fine shape of a `solid` with `per_cell` samples in each cell, painted by `votes`, cropped."""
    # Averaging can leave slits in a slanting film, whereas resampling keeps all that touches.
    film = _films(solid, per_cell)
    cells = grid.downsample(solid & ~film, per_cell)
    if film.any():
        cells |= grid.resample(film, cells.shape)
    if not cells.any():
        cells = grid.resample(solid, cells.shape)
    box = grid.bounds(cells)
    cells = grid.interlock(grid.bridge(grid.interlock(cells[box]), PLATE_HEIGHT))
    shape = Shape(cells, notes=tuple(notes), detail=_packed(solid, per_cell)[box].copy())
    if votes is not None:
        at = (votes.cells - [each.start for each in box]).clip(0, np.array(cells.shape) - 1)
        shape = paint_by_votes(shape, votes._replace(cells=at), palette)
    return with_backing(shape)


def _films(solid: Cells, per_cell: tuple[int, ...]) -> Cells:
    """The samples of wide walls that are too thin for any sample to have solid all round it."""
    from scipy import ndimage

    thin = solid & ~grid.grow(grid.grow(~grid.grow(~solid)))
    least = _LEAST_FILM * per_cell[0] * per_cell[1]
    if thin.sum() < least:
        return np.zeros_like(thin)
    labels = ndimage.label(thin, np.ones((3, 3, 3)))[0][thin]
    thin[thin] = np.bincount(labels)[labels] >= least
    return thin


def _packed(solid: Cells, per_cell: tuple[int, ...]) -> NDArray[np.uint32]:
    """A shape's `detail`: the samples nearest to SAMPLES in each cell, as bits."""
    picks = [(2 * np.arange(new) + 1) * old // (2 * new) for new, old in zip(SAMPLES, per_cell, strict=True)]
    detail = np.zeros(np.array(solid.shape) // per_cell, np.uint32)
    for bit, (i, j, k) in enumerate(np.ndindex(SAMPLES)):
        sample = solid[picks[0][i] :: per_cell[0], picks[1][j] :: per_cell[1], picks[2][k] :: per_cell[2]]
        detail |= sample.astype(np.uint32) << bit
    return detail


def samples_of(shape: Shape) -> Cells:
    """A fine shape's `detail` as a solid with SAMPLES for each cell."""
    assert shape.detail is not None
    bits = np.unpackbits(np.ascontiguousarray(shape.detail, "<u4").view(np.uint8), bitorder="little")
    solid = bits.view(bool).reshape(*shape.cells.shape, *SAMPLES).transpose(0, 3, 1, 4, 2, 5)
    return solid.reshape(np.array(shape.cells.shape) * SAMPLES)


def _skin(shape: Shape) -> tuple[Cells, Cells]:
    """The filled cells that can be seen, and the other cells that the true surface passes through."""
    skin = exposed(shape.cells, underside=not shape.fine)
    if shape.detail is None:
        return skin, np.zeros_like(skin)
    cut = np.where(shape.cells, shape.detail != FULL, shape.detail != 0)
    return skin, cut & ~skin & grid.grow(grid.outside(shape.cells))


def visible(shape: Shape) -> Cells:
    """The cells that must have a colour in a painted shape."""
    return np.logical_or(*_skin(shape))


def paint_by_votes(shape: Shape, votes: "Votes", palette: Sequence[str]) -> Shape:
    from sightbuild.shapes.regions import paint_regions

    paint = paint_regions(*_skin(shape), votes, palette, PLATE_HEIGHT if shape.fine else BRICK_HEIGHT)
    return replace(shape, paint=paint, palette=tuple(palette))


def spread(paint: NDArray[np.int8]) -> NDArray[np.int8]:
    """Paint in which every cell without a colour has that of the nearest cell with one."""
    from scipy import ndimage

    if (paint == ANY_COLOR).all():
        return paint
    return paint[
        tuple(ndimage.distance_transform_edt(paint < 0, return_distances=False, return_indices=True))
    ]


def with_paint(shape: Shape, paint: NDArray[np.int8] | None) -> Shape:
    """The shape with `paint` on the cells that can be seen. Those that it misses take the nearest colour."""
    if paint is None:
        return shape
    shown = visible(shape)
    if (paint[shown] == ANY_COLOR).any():
        paint = spread(paint)
    return replace(shape, paint=np.where(shown, paint, ANY_COLOR).astype(np.int8))


def with_backing(shape: Shape) -> Shape:
    """Put a second layer under a wide shape of one layer, whose parts could not hold each other."""
    if shape.cells.shape[2] > 1 or max(shape.cells.shape) <= 2:
        return shape
    detail = None if shape.detail is None else shape.detail.repeat(2, 2)
    doubled = replace(shape, cells=shape.cells.repeat(2, 2), detail=detail)
    return with_paint(doubled, None if shape.paint is None else shape.paint.repeat(2, 2))


def enlarged(values: NDArray, factors: Sequence[int]) -> NDArray:
    for axis, factor in enumerate(factors):
        values = values.repeat(factor, axis)
    return values


def refine(shape: Shape, smooth: bool = False) -> Shape:
    """A fine shape with three plates for each layer of a coarse one.

    `smooth` turns staircases into slopes, and leaves thin parts and square edges as they are.
    """
    if shape.fine:
        return shape
    cells = shape.cells.repeat(PLATES, 2)
    detail = cells * np.uint32(FULL)
    if smooth:
        solid = _smoothed(shape.cells)
        cells, detail = grid.interlock(grid.downsample(solid, SAMPLES)), _packed(solid, SAMPLES)
    paint = None if shape.paint is None else shape.paint.repeat(PLATES, 2)
    return with_paint(replace(shape, cells=cells, detail=detail), paint)


def _smoothed(cells: Cells) -> Cells:
    """Coarse cells as samples, blurred around the short steps of their thick parts."""
    from scipy import ndimage

    thick = ndimage.binary_opening(cells, np.ones((2, 2, 2)))
    padded, steps = np.pad(thick, 3), np.zeros(cells.shape, bool)
    inner = (slice(3, -3),) * 3
    for axis in (0, 1):
        for sideways in (-1, 1):
            wall = np.roll(padded, sideways, axis)
            for up in (-1, 1):
                low_wall = wall & ~(np.roll(wall, -up, 2) & np.roll(wall, -2 * up, 2))
                steps |= (~padded & np.roll(padded, up, 2) & low_wall)[inner]
    factors = (*SAMPLES[:2], SAMPLES[2] * PLATES)
    # The ground carries on below, so that feet stay flat.
    padding = ((2, 2), (2, 2), (2, 2))
    field = np.pad(thick, padding).astype(np.float32)
    field[..., :2] = field[..., 2:3]
    for axis, factor in enumerate(factors):
        field = ndimage.gaussian_filter1d(field.repeat(factor, axis), _STAIR_BLUR * factor, axis)
    blurred = field[tuple(slice(2 * factor, -2 * factor) for factor in factors)] > 0.5
    free = grid.grow(steps) & ~grid.grow(cells & ~thick)
    return np.where(enlarged(free, factors), blurred, enlarged(cells, factors))


def coarsen(shape: Shape) -> Shape:
    """A shape of whole bricks, with one layer for every three plates of a fine one."""
    if not shape.fine:
        return shape
    nx, ny, plates = shape.cells.shape
    layers = max(1, round(plates / PLATES))
    cells = grid.interlock(grid.resample(shape.cells, (nx, ny, layers)))
    return with_backing(repainted(replace(shape, cells=cells, paint=None, detail=None), shape))


def repainted(shape: Shape, source: Shape) -> Shape:
    """The shape in the colours of `source`, which is the same thing on a grid of another size."""
    if source.paint is None:
        return shape
    from sightbuild.shapes.regions import Votes

    paint, dims = source.paint, np.array(shape.cells.shape)
    for axis, new in enumerate(dims):
        if new > (old := paint.shape[axis]):
            paint = paint.take((2 * np.arange(new) + 1) * old // (2 * new), axis)
    seen = paint != ANY_COLOR
    at = (2 * np.argwhere(seen) + 1) * dims // (2 * np.array(paint.shape))
    area = (dims.prod() / paint.size) ** (2 / 3)
    return paint_by_votes(shape, Votes(at, paint[seen], np.full(len(at), area)), source.palette)
