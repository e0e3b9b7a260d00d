"""Where a build differs from the shape that was asked for, in plain words."""

from collections.abc import Iterator

import numpy as np

from sightbuild.bricks import PLATES_PER_LAYER, Build
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.words import counted
from sightbuild.messages import Message, Option
from sightbuild.shapes.grid import grow, outside
from sightbuild.shapes.paint import exposed
from sightbuild.shapes.shape import ANY_COLOR, Shape

_BARE, _FOREIGN = -2, -3  # beside the indices of the palette


def notes_on(build: Build, shape: Shape, from_stock: bool) -> list[str]:
    """The shape's own notes, and those on the cells, colours and pieces of its build."""
    return [*shape.notes, *_on_cells(build, shape, from_stock), *_on_pieces(build)]


def _on_cells(build: Build, shape: Shape, from_stock: bool) -> Iterator[str]:
    """A fine shape's surface and colours may move by one cell without a note."""
    bricks, built = build.bricks, np.full(shape.cells.shape, _BARE, np.int8)
    index = {name: k for k, name in enumerate(shape.palette)}
    plates = 1 if shape.fine else PLATES_PER_LAYER
    for b in bricks:
        levels = slice(b.level // plates, b.top // plates)
        built[b.x : b.x + b.nx, b.y : b.y + b.ny, levels] = index.get(b.color or "", _FOREIGN)
    near = (lambda cells: grow(grow(cells), (2,))) if shape.fine else (lambda cells: cells)
    wanted = shape.cells & outside(built != _BARE) if shape.fine else shape.cells
    total, library = int(shape.cells.sum()), build.library.name
    if dropped := int((wanted & ~near(built != _BARE)).sum()):
        cause = "It leaves out {count} of {total} grid squares, where no {library} part fits or can be held."
        yield Message("cells-left-out", cause, count=dropped, total=total, library=library)
    if not shape.fine and (added := sum(b.nx * b.ny for b in bricks) - (total - dropped)):
        cause = "Some parts were widened, by {cells} in all, since they are too thin for any {library} brick."
        yield Message("cells-added", cause, cells=counted(added, "grid square"), library=library)
    if shape.paint is not None:
        visible = shape.cells & exposed(built != _BARE, underside=not shape.fine) & (shape.paint != ANY_COLOR)
        colors = np.unique(shape.paint[visible])
        if changed := sum(int((visible & (shape.paint == k) & ~near(built == k)).sum()) for k in colors):
            why = "to keep to the inventory" if from_stock else "to join parts or to need fewer scaffolds"
            cause = "Another colour is used for {count} of the {total} spots on the surface, {why}."
            yield Message("cells-recolored", cause, count=changed, total=int(visible.sum()), why=why)


def _on_pieces(build: Build) -> Iterator[str]:
    bricks = build.bricks
    groups = pieces(bricks)
    floating = [group for group in groups if all(bricks[index].level for index in group)]
    if floating:
        cause = "No stud joins {pieces} ({parts}) to the rest, so scaffolds stay in the model as supports."
        parts = counted(sum(map(len, floating)), "part")
        yield Message("held-by-scaffolds", cause, pieces=counted(len(floating), "piece"), parts=parts)
    if len(groups) > 1:
        yield from on_separate_pieces(build)


def on_separate_pieces(build: Build, can_add_base: bool = True) -> list[str]:
    """Scaffolds that stay count as part of the model, and may join its pieces."""
    if (count := len(pieces(build.finished))) == 1:
        return []
    bricks = build.bricks
    standing = sum(any(bricks[index].level == 0 for index in group) for group in pieces(bricks))
    cures = ["{base} joins those that stand on the baseplate."] if can_add_base and standing > 1 else []
    cause = "The model is in {count} separate pieces."
    return [Message("separate-pieces", cause, *cures, count=count, base=Option("base"))]
