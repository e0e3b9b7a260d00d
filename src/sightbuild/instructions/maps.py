"""The view from above, on a stud grid with lettered columns and numbered rows."""

from collections.abc import Iterable
from itertools import groupby

from sightbuild.bricks import Brick, Cell, Scaffold, Step
from sightbuild.instructions import sprites
from sightbuild.instructions.figure import Figure, Item, Shape, Stamp, Text, lines, rectangle
from sightbuild.instructions.model import Model
from sightbuild.instructions.sprites import CELL, GREY, PLATE, WHITE, Paint, Tone, cached
from sightbuild.instructions.stages import Area, Stage
from sightbuild.instructions.words import column_name
from sightbuild.rendering.palette import INK

_MARGIN = 14
_SHADOW, _RULE = (240, 241, 244), (200, 205, 212)
_SMALLEST = 150  # so that a tiny model's map is not blown up


def stage_map(model: Model, stage: Stage, window: Area) -> Figure:
    """The new pieces, with the layer that they join and what is already in their own."""
    joined = model.in_layer(stage.layer + (1 if stage.from_below else -1), window, stage.start)
    beside = model.in_layer(stage.layer, window, stage.start)
    under = [] if stage.from_below else joined
    items = _tiles(model, under, window, None) + _tiles(model, beside, window, "old")
    bricks, studs = [step for step in stage.steps if isinstance(step, Brick)], _cells(model, joined)
    for brick in bricks:
        sprite = sprites.tile(brick.nx, brick.ny, model.paint_of(brick), "new")
        items.append(Stamp(sprite, *_at(brick.x, brick.y, window)))
    if stage.from_below:
        new = {cell for brick in bricks for cell in brick.footprint}
        gripping = [index for index in joined if new.intersection(model.blocks[index].footprint)]
        items += _tiles(model, gripping, window, "ghost")
    for brick in bricks:
        if not studs.issuperset(brick.footprint):
            dot = sprites.dot(model.paint_of(brick))
            items += [
                Stamp(dot, *_at(x + 0.5, y + 0.5, window)) for x, y in brick.footprint if (x, y) in studs
            ]
    for number, step in enumerate(stage.steps, 1):
        items.append(Stamp(badge_of(model, step, number), *_at(*badge_spot(stage, step), window)))
    if stage.layer == 0:
        return _framed(model, window, [], [*_plate(model.plate, window), *items])
    return _framed(model, window, _shadow(model, window, stage.start, _cells(model, under + beside)), items)


def scaffold_map(model: Model, scaffolds: Iterable[Scaffold]) -> Figure:
    """Where these scaffolds stand, among the bricks of the lowest layer."""
    ground = [
        i for i in model.in_layer(0, model.area, len(model.blocks)) if model.paints[i].kind != "scaffold"
    ]
    items = _tiles(model, ground, model.area, "old")
    items += [
        Stamp(sprites.badge("", model.paint_of(s)), *_at(s.x + 0.5, s.y + 0.5, model.area)) for s in scaffolds
    ]
    return _framed(model, model.area, [], items)


def badge_of(model: Model, step: Step, number: int) -> Figure:
    if isinstance(step, Scaffold):
        return sprites.badge(str(number), model.paint_of(step))
    return sprites.badge(str(number), None, step.hold)


def badge_spot(stage: Stage, step: Step) -> tuple[float, float]:
    """The middle of the piece, or the free cell nearest to that."""
    if isinstance(step, Scaffold):
        return step.x + 0.5, step.y + 0.5
    x, y, free = step.x + step.nx / 2, step.y + step.ny / 2, stage.free_cells(step)
    if len(free) == step.nx * step.ny:
        return x, y
    return min(((i + 0.5, j + 0.5) for i, j in free), key=lambda at: abs(at[0] - x) + abs(at[1] - y))


def jutting(paint: Paint) -> Figure:
    """For the key: a brick that is joined by its left half."""
    tile = sprites.tile(2, 2, paint, "new")
    return Figure(
        tile.box, [Stamp(tile, 0, 0), Stamp(sprites.dot(paint), 5, -5), Stamp(sprites.dot(paint), 5, -15)]
    )


def _cells(model: Model, indices: list[int]) -> set[Cell]:
    return {cell for index in indices for cell in model.blocks[index].footprint}


def _shadow(model: Model, window: Area, before: int, hidden: set[Cell]) -> list[Item]:
    """The columns that hold anything so far, as a thick stroke along each run of a row."""
    strokes = []
    for y in range(window.front, window.back):
        row = [(x, y) for x in range(window.left, window.right)]
        for built, run in groupby(row, lambda cell: model.first_step_at.get(cell, before) < before):
            if built and not hidden.issuperset(cells := list(run)):
                strokes.append((_at(cells[0][0], y + 0.5, window), _at(cells[-1][0] + 1, y + 0.5, window)))
    return [Shape(lines(strokes), None, _SHADOW, CELL + 0.1)] if strokes else []


def _at(x: float, y: float, window: Area) -> tuple[float, float]:
    return (x - window.left) * CELL, (window.back - y) * CELL


def _tiles(model: Model, indices: list[int], window: Area, tone: Tone | None) -> list[Item]:
    """With no tone, bricks are grey. Like sprites come together, which makes the page smaller."""
    spots: dict[Figure, list[tuple[float, float]]] = {}
    for index in indices:
        block, paint = model.blocks[index], model.paints[index]
        painted = tone == "old" or (tone is None and paint.kind != "brick")
        sprite = sprites.tile(block.nx, block.ny, paint if painted else None, tone or "old")
        spots.setdefault(sprite, []).append(_at(block.x, block.y, window))
    return [Stamp(sprite, *spot) for sprite, group in spots.items() for spot in group]


def _plate(plate: Area, window: Area) -> list[Item]:
    left, front = max(plate.left, window.left), max(plate.front, window.front)
    nx, ny = min(plate.right, window.right) - left, min(plate.back, window.back) - front
    if min(nx, ny) <= 0:
        return []
    return [Stamp(sprites.tile(nx, ny, Paint(PLATE), "old"), *_at(left, front, window))]


def _framed(model: Model, window: Area, under: list[Item], items: list[Item]) -> Figure:
    """`under` lies beneath the grid's lines, and `items` above them."""
    frame = _frame(window.width, window.depth)
    columns, rows = _ruler(window.left, window.width, True), _ruler(window.front, window.depth, False)
    high = window.depth * CELL
    over = [Stamp(frame, 0, 0), Stamp(columns, 0, -6), Stamp(columns, 0, high + 6)]
    over += [Stamp(rows, -7, high), Stamp(rows, window.width * CELL + 7, high)]
    if window != model.area:
        over += [Stamp(part, x, y + high + 12) for part, x, y in _locator(model.area, window)]
    left, top, width, height = frame.box  # the mount reaches past the picture, so nothing shows at its edge
    box = (left + 2, top + 2, width - 4, height - 4)
    return Figure(box, [*under, Stamp(_grid(window.width, window.depth), 0, 0), *items, *over])


@cached
def _grid(nx: int, ny: int) -> Figure:
    wide, high = nx * CELL, ny * CELL
    ruled = [((x, 0), (x, high)) for x in range(0, wide + 1, CELL)]
    ruled += [((0, y), (wide, y)) for y in range(0, high + 1, CELL)]
    return Figure((0, 0, wide, high), [Shape(lines(ruled), None, _RULE, 0.35)])


@cached
def _frame(nx: int, ny: int) -> Figure:
    """A white mount, which hides the blocks that reach out of the window."""
    wide, high = nx * CELL, ny * CELL
    side = max(_MARGIN, (_SMALLEST - wide) // 2)
    outer = (-side - 2, -_MARGIN - 2, wide + 2 * side + 4, high + 2 * _MARGIN + 20)
    # The hole runs the other way round, so the fill leaves it out.
    mount = rectangle(*outer) + rectangle(wide + 0.3, -0.3, -wide - 0.6, high + 0.6)
    border = Shape(rectangle(-0.3, -0.3, wide + 0.6, high + 0.6), None, GREY)
    return Figure(outer, [Shape(mount, WHITE), border, Text(wide / 2, high + 19, "FRONT", 6.5, GREY)])


@cached
def _ruler(start: int, count: int, across: bool) -> Figure:
    if across:
        names = [column_name(start + k) for k in range(count)]
        letters = [
            Text(k * CELL + 5, 0, name, min(6.4, 10.4 / len(name)), INK) for k, name in enumerate(names)
        ]
        return Figure((0, -6, count * CELL, 12), letters)
    size = min(6.4, 21 / len(str(start + count)))
    digits = [Text(0, -k * CELL - 5, str(start + k + 1), size, INK) for k in range(count)]
    return Figure((-7, -count * CELL, 14, count * CELL), digits)


def close_up() -> Figure:
    """For the key: a window at the front right."""
    return Figure((-1, -1, 18, 18), _locator(Area(0, 0, 4, 4), Area(2, 0, 4, 2)))


def _locator(whole: Area, window: Area) -> list[Stamp]:
    """Where the window lies in the whole grid."""
    scale = 16 / max(whole.width, whole.depth)
    spot = (window.left * scale, (whole.back - window.back) * scale)
    return [
        Stamp(_block(whole.width * scale, whole.depth * scale, (222, 225, 230)), 0, 0),
        Stamp(_block(window.width * scale, window.depth * scale, INK), *spot),
    ]


@cached
def _block(wide: float, high: float, color: tuple[int, int, int]) -> Figure:
    return Figure((-1, -1, wide + 2, high + 2), [Shape(rectangle(0, 0, wide, high), color, color)])
