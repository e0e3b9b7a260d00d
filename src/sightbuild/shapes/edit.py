"""Resizing a shape, hollowing it and giving it a stand."""

from dataclasses import replace

import numpy as np

from sightbuild.bricks import MAX_SIZE
from sightbuild.errors import BadInput
from sightbuild.messages import Message
from sightbuild.shapes import grid
from sightbuild.shapes.sampling import (
    PLATE_HEIGHT,
    PLATES,
    enlarged,
    reduce_solid,
    repainted,
    samples_of,
    visible,
    with_paint,
)
from sightbuild.shapes.shape import ANY_COLOR, FULL, SAMPLES, Shape

_WALL = 2
_GALLERY = 10
_SKIN_PLATES, _RIB_SPACING = 4, 9
_BASE_LAYERS = 2
_BASE_COLORS = ("dark bluish grey", "light bluish grey", "black")


def check_size(size: int) -> None:
    if not 1 <= size <= MAX_SIZE:
        raise BadInput(f"The size must be from 1 to {MAX_SIZE} studs, not {size}.")


def crop(shape: Shape) -> Shape:
    """The shape without the empty space around it."""
    box = grid.bounds(shape.cells)
    paint = None if shape.paint is None else shape.paint[box].copy()
    detail = None if shape.detail is None else shape.detail[box].copy()
    return replace(shape, cells=shape.cells[box].copy(), paint=paint, detail=detail)


def stretch(shape: Shape, dims: tuple[int, ...]) -> Shape:
    """The shape on a grid of about `dims` cells, with its thin parts kept and joined."""
    if shape.detail is None:
        stretched = replace(shape, cells=grid.interlock(grid.resample(shape.cells, dims)), paint=None)
    else:
        solid = samples_of(shape) | enlarged(shape.cells & (shape.detail == 0), SAMPLES)
        solid = grid.resample(solid[grid.bounds(solid)], tuple(np.multiply(dims, SAMPLES)))
        stretched = reduce_solid(solid, SAMPLES, None, (), shape.notes)
    return repainted(stretched, shape)


def resize(shape: Shape, size: int) -> Shape:
    """Scale to `size` on the longest side: in cells if the shape is coarse, and in studs if it is fine.

    Thin parts stay joined, and symmetry is kept.
    """
    check_size(size)
    shape = crop(shape)
    nx, ny, nz = shape.cells.shape
    longest = max(nx, ny, nz * PLATE_HEIGHT if shape.fine else nz)
    if round(longest) == size:
        return shape
    return stretch(shape, tuple(max(1, round(n * size / longest)) for n in (nx, ny, nz)))


def painted(shape: Shape, palette: tuple[str, ...]) -> Shape:
    """The shape with every visible cell in the palette's first colour."""
    return replace(shape, paint=np.where(visible(shape), 0, ANY_COLOR).astype(np.int8), palette=palette)


def hollow(shape: Shape) -> Shape:
    """Take out the core, but for what lets the top be built with no scaffold, which would be shut in.

    A coarse shape gets vaulted galleries inside walls two cells thick, and a fine one gets ribs.
    """
    cavity = _between_ribs(shape.cells) if shape.fine else _galleries(shape.cells)
    if not cavity.any():
        note = Message("too-thin-to-hollow", "The model is too thin to hollow, so it is left as it is.")
        return replace(shape, notes=(*shape.notes, note))
    detail = None if shape.detail is None else shape.detail * ~cavity
    return replace(shape, cells=shape.cells & ~cavity, detail=detail)


def _between_ribs(cells: grid.Cells) -> grid.Cells:
    """The cells of a fine shape that hollowing takes out: all but its skin and a few upright ribs."""
    from scipy import ndimage

    cavity = ndimage.minimum_filter(cells, (3, 3, 2 * _SKIN_PLATES + 1), mode="constant")
    cavity[(np.arange(len(cells)) - len(cells) // 2) % _RIB_SPACING == 0] = False
    return cavity


def _galleries(cells: grid.Cells) -> grid.Cells:
    """The cells of a coarse shape that hollowing takes out."""
    air = np.pad(~cells, _WALL, constant_values=True)
    for _ in range(_WALL):
        air = grid.grow(air)
    inside = ~air[_WALL:-_WALL, _WALL:-_WALL, _WALL:-_WALL]
    width = len(inside)
    period = _GALLERY + _WALL
    # Twice the distance of each x from the middle of its gallery; one gallery is in the middle.
    offset = abs((2 * np.arange(width) - width + 1 + period) % (2 * period) - period)[:, None]
    cavity = np.zeros_like(inside)
    for z in reversed(range(inside.shape[2] - 1)):
        vault = grid.grow(cavity[..., z + 1], (0,)) | (offset <= 1)
        cavity[..., z] = inside[..., z] & vault & (offset < _GALLERY)
    # A slot no wider than the ridge costs more bricks than it saves.
    wide = np.logical_or.accumulate(cavity & (offset > 3)[..., None], axis=2)
    for _ in range(2):
        wide = grid.grow(wide, (0,))
    return cavity & wide


def with_base(shape: Shape) -> Shape:
    """Put the shape on a slab that joins its feet and reaches past its centre of mass."""
    shape = crop(shape)
    centre = np.argwhere(shape.cells)[:, :2].mean(0)
    feet = np.argwhere(shape.cells[..., 0])
    layers = PLATES if shape.fine else _BASE_LAYERS
    reach = max(1, shape.cells.shape[2] // (6 * PLATES if shape.fine else 6))
    low = np.minimum(feet.min(0) - 1, np.floor(centre).astype(int) - reach)
    high = np.maximum(feet.max(0) + 1, np.ceil(centre).astype(int) + reach) + 1
    before, after = np.maximum(-low, 0), np.maximum(high - shape.cells.shape[:2], 0)
    padding = (*zip(before, after, strict=True), (layers, 0))
    cells = np.pad(shape.cells, padding)
    slab = (*map(slice, low + before, high + before), slice(layers))
    cells[slab] = True
    based = replace(shape, cells=cells)
    if shape.detail is not None:
        detail = np.pad(shape.detail, padding)
        detail[slab] = FULL
        based = replace(based, detail=detail)
    if shape.paint is None:
        return based
    paint = np.pad(shape.paint, padding, constant_values=ANY_COLOR)
    paint[slab] = next((shape.palette.index(name) for name in _BASE_COLORS if name in shape.palette), 0)
    return with_paint(based, paint)
