"""Fitting a shape to a library with no 1x1, which can neither fill every cell nor make scaffolds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from sightbuild.bricks import Brick, Builder, Library
from sightbuild.bricks.connections import loose_pieces
from sightbuild.bricks.placement import Site
from sightbuild.errors import NoPlan
from sightbuild.messages import Message, Option
from sightbuild.planning.tiling.prices import Bools
from sightbuild.shapes.shape import ANY_COLOR, Shape

MOST_LOST = 0.1  # the share of a shape that may be dropped, beside the rims that no brick fits


def cells_of(bricks: Iterable[Brick], shape: Shape) -> Bools:
    cells = np.zeros_like(shape.cells)
    for b in bricks:
        cells[b.x : b.x + b.nx, b.y : b.y + b.ny, b.z] = True
    return cells


def widened(shape: Shape, library: Library) -> Shape:
    """The shape with the legs and walls that are too thin for any brick made as thick as the smallest."""
    from scipy import ndimage

    nx, ny = _smallest(library)
    padding = [(0, max(0, need - has)) for need, has in zip((nx, ny, 1), shape.cells.shape, strict=True)]
    cells = np.pad(shape.cells, padding)
    roomy = np.zeros_like(cells)
    for size in library.footprints:
        roomy |= ndimage.binary_opening(cells, np.ones((*size, 1), bool))
    x, y, z = np.nonzero(cells & ~_with_rim(roomy, library))
    if not len(x):
        return shape
    x, y = np.minimum(x - x % nx, cells.shape[0] - nx), np.minimum(y - y % ny, cells.shape[1] - ny)
    for i, j in np.ndindex(nx, ny):
        cells[x + i, y + j, z] = True
    paint = None if shape.paint is None else np.pad(shape.paint, padding, constant_values=ANY_COLOR)
    return replace(shape, cells=cells, paint=paint)


def unpropped(bricks: Sequence[Brick], shape: Shape, library: Library, builder: Builder) -> list[Brick]:
    """The bricks, lowest first, that the builder can place with no scaffold. NoPlan if too few."""
    if builder == "robot":
        site, kept = Site(), []
        for brick in bricks:
            if site.objection(brick, builder) is None:
                site.add(brick)
                kept.append(brick)
    else:
        loose = {index for piece in loose_pieces(bricks) for index in piece}
        kept = [brick for index, brick in enumerate(bricks) if index not in loose]
    lost = (shape.cells & ~_with_rim(cells_of(kept, shape), library)).sum() / shape.cells.sum()
    if lost > MOST_LOST:
        if builder == "robot":
            fault, cure, option = "overhangs too far for a robot", "Try {option}.", Option("builder", "hand")
        else:
            fault, cure, option = "cannot be joined to the rest", "Try a larger {option}.", Option("size")
        cause = (
            "{lost:.0%} of the shape {fault} without scaffolds, which are made of 1x1 blocks, and the "
            "{library} library has none."
        )
        data = {"lost": float(lost), "fault": fault, "library": library.name, "option": option}
        raise NoPlan(Message("needs-scaffolds", cause, cure, "A library with a 1x1 would do too.", **data))
    return kept


def _smallest(library: Library) -> tuple[int, int]:
    return min(library.footprints, key=lambda size: (size[0] * size[1], size))


def _with_rim(cells: Bools, library: Library) -> Bools:
    from scipy import ndimage

    across = 2 * max(_smallest(library)) - 1
    return ndimage.maximum_filter(cells, (across, across, 1), mode="constant")
