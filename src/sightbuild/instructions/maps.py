"""The view from above, on a stud grid with lettered columns and numbered rows."""

from collections.abc import Iterable

from sightbuild.bricks import Brick, Scaffold, Step
from sightbuild.instructions import sprites
from sightbuild.instructions.figure import Figure, Item, Shape, Stamp, Text, lines, rectangle
from sightbuild.instructions.model import Model
from sightbuild.instructions.sprites import CELL, GREY, PLATE, WHITE, Tone, cached
from sightbuild.instructions.stages import Area, Stage
from sightbuild.rendering.palette import INK

_MARGIN = 14
_SMALLEST = 150  # so that a tiny model's map is not blown up


def column_name(x: int) -> str:
    """A, B, ... Z, AA, AB and so on."""
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


def place_name(area: Area) -> str:
    """The front left cell, and the back right one if that is another."""
    first, last = f"{column_name(area.left)}{area.front + 1}", f"{column_name(area.right - 1)}{area.back}"
    return first if first == last else f"{first}\N{EN DASH}{last}"


def stage_map(model: Model, stage: Stage, window: Area) -> Figure:
    """The new pieces, with the layer that they join and what is already in their own."""
    z = stage.layer
    items = (
        [] if stage.from_below else _tiles(model, model.in_layer(z - 1, window, stage.start), window, None)
    )
    items += _tiles(model, model.in_layer(z, window, stage.start), window, "old")
    for brick in stage.steps:
        if isinstance(brick, Brick):
            sprite = sprites.tile(brick.nx, brick.ny, sprites.paint_of(brick), "new")
            items.append(Stamp(sprite, *_at(brick.x, brick.y, window)))
    if stage.from_below:
        items += _tiles(model, model.in_layer(z + 1, window, stage.start), window, "ghost")
    for number, step in enumerate(stage.steps, 1):
        items.append(Stamp(badge_of(step, number), *_at(*badge_spot(stage, step), window)))
    return _framed(model, window, items, plate=z == 0)


def scaffold_map(model: Model, scaffolds: Iterable[Scaffold]) -> Figure:
    """Where these scaffolds stand, among the bricks of the lowest layer."""
    ground = [
        i for i in model.in_layer(0, model.area, len(model.blocks)) if model.paints[i].kind != "scaffold"
    ]
    items = _tiles(model, ground, model.area, "old")
    items += [
        Stamp(sprites.badge("", sprites.paint_of(s)), *_at(s.x + 0.5, s.y + 0.5, model.area))
        for s in scaffolds
    ]
    return _framed(model, model.area, items, plate=False)


def badge_of(step: Step, number: int) -> Figure:
    if isinstance(step, Scaffold):
        return sprites.badge(str(number), sprites.paint_of(step))
    return sprites.badge(str(number), None, step.hold)


def badge_spot(stage: Stage, step: Step) -> tuple[float, float]:
    """The middle of the piece, or the free cell nearest to that."""
    if isinstance(step, Scaffold):
        return step.x + 0.5, step.y + 0.5
    x, y, free = step.x + step.nx / 2, step.y + step.ny / 2, stage.free_cells(step)
    if len(free) == step.nx * step.ny:
        return x, y
    return min(((i + 0.5, j + 0.5) for i, j in free), key=lambda at: abs(at[0] - x) + abs(at[1] - y))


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


def _framed(model: Model, window: Area, items: list[Item], plate: bool) -> Figure:
    under: list[Item] = [Stamp(_grid(window.width, window.depth), 0, 0)]
    left, front = max(model.plate.left, window.left), max(model.plate.front, window.front)
    nx, ny = min(model.plate.right, window.right) - left, min(model.plate.back, window.back) - front
    if plate and min(nx, ny) > 0:
        under.append(Stamp(sprites.tile(nx, ny, sprites.Paint(PLATE), "old"), *_at(left, front, window)))
    frame = _frame(window.width, window.depth)
    columns, rows = _ruler(window.left, window.width, True), _ruler(window.front, window.depth, False)
    high = window.depth * CELL
    over = [Stamp(frame, 0, 0), Stamp(columns, 0, -6), Stamp(columns, 0, high + 6)]
    over += [Stamp(rows, -7, high), Stamp(rows, window.width * CELL + 7, high)]
    return Figure(frame.box, [*under, *items, *over, *_locator(model.area, window)])


@cached
def _grid(nx: int, ny: int) -> Figure:
    wide, high = nx * CELL, ny * CELL
    ruled = [((x, 0), (x, high)) for x in range(0, wide + 1, CELL)]
    ruled += [((0, y), (wide, y)) for y in range(0, high + 1, CELL)]
    return Figure((0, 0, wide, high), [Shape(lines(ruled), None, (200, 205, 212), 0.35)])


@cached
def _frame(nx: int, ny: int) -> Figure:
    """A white mount, which hides the blocks that reach out of the window."""
    wide, high = nx * CELL, ny * CELL
    side = max(_MARGIN, (_SMALLEST - wide) // 2)
    box = (-side, -_MARGIN, wide + 2 * side, high + 2 * _MARGIN + 16)
    # The hole runs the other way round, so the fill leaves it out.
    mount = rectangle(*box) + rectangle(wide + 0.3, -0.3, -wide - 0.6, high + 0.6)
    border = Shape(rectangle(-0.3, -0.3, wide + 0.6, high + 0.6), None, GREY)
    return Figure(box, [Shape(mount, WHITE), border, Text(wide / 2, high + 19, "FRONT", 6.5, GREY)])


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


def _locator(whole: Area, window: Area) -> list[Item]:
    """Where the window lies in the whole grid."""
    if whole == window:
        return []
    scale, top = 16 / max(whole.width, whole.depth), window.depth * CELL + 12
    spot = (window.left * scale, top + (whole.back - window.back) * scale)
    return [
        Stamp(_block(whole.width * scale, whole.depth * scale, (222, 225, 230)), 0, top),
        Stamp(_block(window.width * scale, window.depth * scale, INK), *spot),
    ]


@cached
def _block(wide: float, high: float, color: tuple[int, int, int]) -> Figure:
    return Figure((-1, -1, wide + 2, high + 2), [Shape(rectangle(0, 0, wide, high), color, color)])
