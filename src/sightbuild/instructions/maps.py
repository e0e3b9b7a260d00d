"""The view from above, on a stud grid with lettered columns and numbered rows."""

from collections.abc import Iterable
from itertools import groupby

from sightbuild.bricks import Cell, Scaffold, Step, studded_box
from sightbuild.instructions import outlines, sprites
from sightbuild.instructions.figure import Illustration, Item, Lettering, PaintedPath, Stamp, lines, rectangle
from sightbuild.instructions.outlines import CELL
from sightbuild.instructions.scene import SlicedBuild
from sightbuild.instructions.sprites import GREY, PLATE, WHITE, Paint, cached
from sightbuild.instructions.stages import Area, Move, Stage
from sightbuild.instructions.words import column_name
from sightbuild.rendering.palette import INK

_MARGIN = 14
_SHADOW, _RULE = (240, 241, 244), (200, 205, 212)
_SMALLEST = 90  # so that a tiny model's map is not blown up
_WHOLE_STUDS, _CLOSE_STUDS = 16, 12  # A side longer than the first is shown in part, at least the second.
_BRIEF_STUDS = 6


def may_show_part(whole: Area) -> bool:
    """Whether a map of a model with this footprint may show only some of it."""
    return max(whole.width, whole.depth) > _BRIEF_STUDS


def stage_map(scene: SlicedBuild, stage: Stage, brief: bool) -> Illustration:
    """The new parts, with those that they stand on in grey and those beside them in pale colours.

    A `brief` map shows less around them.
    """
    window, floor = _window(scene.area, Area.around(stage.steps), brief), stage.floor
    ceiling = max(step.top for step in stage.steps)
    items, covered = built_so_far(scene, scene.blocks_in(window, floor, ceiling, stage.start), window, floor)
    moves = [move for move in stage.moves if not isinstance(move.step, Scaffold)]
    for move in moves:
        sprite = sprites.from_above(move.step.part, scene.paint_of(move.step), "new")
        items.append(Stamp(sprite, *spot(move.step.x, move.step.y, window)))
    for move in moves:
        if move.approach == "from below":
            items += _overhead(scene, move, window)
        if len(move.joints) < len(move.step.part.sockets) and move.step.level:
            dot = sprites.dot(scene.paint_of(move.step))
            items += [Stamp(dot, *spot(x + 0.5, y + 0.5, window)) for x, y in move.joints]
    if hold := stage.hold:
        items.append(Stamp(sprites.hold_ring(), *spot(hold.x, hold.y, window)))
    for number, step in enumerate(stage.steps, 1):
        items.append(Stamp(badge_of(scene, step, number), *spot(*badge_spot(stage, step), window)))
    if floor == 0:
        return framed(scene, window, [], [*baseplate(scene.plate, window), *items])
    return framed(scene, window, _shadow(scene, window, stage.start, covered), items)


def scaffold_map(scene: SlicedBuild, scaffolds: Iterable[Scaffold]) -> Illustration:
    """Where these scaffolds stand, among the parts on the baseplate."""
    lowest = scene.blocks_in(scene.area, 1, 1, len(scene.blocks))
    items, _ = built_so_far(scene, [i for i in lowest if scene.paints[i].kind != "scaffold"], scene.area, 0)
    items += [
        Stamp(sprites.badge("", scene.paint_of(s)), *spot(s.x + 0.5, s.y + 0.5, scene.area))
        for s in scaffolds
    ]
    return framed(scene, scene.area, [], items)


def badge_of(scene: SlicedBuild, step: Step, number: int, size: float = 1) -> Illustration:
    if isinstance(step, Scaffold):
        return sprites.badge(str(number), scene.paint_of(step), size=size)
    return sprites.badge(str(number), size=size)


def badge_spot(stage: Stage, step: Step) -> tuple[float, float]:
    """The middle of the part, or the free cell nearest to that. It leaves room for a slope's arrowhead."""
    x, y = step.x + step.nx / 2, step.y + step.ny / 2
    if isinstance(step, Scaffold):
        return x, y
    if len(free := stage.free_cells(step)) < step.nx * step.ny:
        return min(((i + 0.5, j + 0.5) for i, j in free), key=lambda at: abs(at[0] - x) + abs(at[1] - y))
    for dx, dy, _, _ in outlines.leanings(step.part):
        x, y = x - 0.14 * dx, y - 0.14 * dy
    return x, y


def jutting(paint: Paint) -> Illustration:
    """For the key: a brick that is joined by its left half."""
    brick = sprites.from_above(studded_box(2, 2), paint, "new")
    return Illustration(
        brick.box, [Stamp(brick, 0, 0), *(Stamp(sprites.dot(paint), 5, y) for y in (-5, -15))]
    )


def spot(x: float, y: float, window: Area) -> tuple[float, float]:
    """Where a point of the grid falls on a map."""
    return (x - window.left) * CELL, (window.back - y) * CELL


def built_so_far(
    scene: SlicedBuild, blocks: list[int], window: Area, floor: int
) -> tuple[list[Item], set[Cell]]:
    """Those of the blocks, given lowest top first, that show from above, and the cells that they cover.

    Those that end at the `floor` are grey. Like sprites come together, which makes the page smaller.
    """
    covered: set[Cell] = set()
    spots: dict[tuple[int, Illustration], list[tuple[float, float]]] = {}
    for index in reversed(blocks):
        if not covered.issuperset(scene.footprints[index]):
            covered.update(scene.footprints[index])
            block, paint = scene.blocks[index], scene.paints[index]
            grey = block.top <= floor and paint.kind in ("brick", "any")
            sprite = sprites.from_above(block.part, None if grey else paint, "old")
            spots.setdefault((block.top, sprite), []).append(spot(block.x, block.y, window))
    return [Stamp(sprite, *at) for (_, sprite), group in reversed(spots.items()) for at in group], covered


def baseplate(plate: Area, window: Area) -> list[Item]:
    left, front = max(plate.left, window.left), max(plate.front, window.front)
    nx, ny = min(plate.right, window.right) - left, min(plate.back, window.back) - front
    if min(nx, ny) <= 0:
        return []
    return [
        Stamp(sprites.from_above(studded_box(nx, ny, 1), Paint(PLATE), "old"), *spot(left, front, window))
    ]


def _window(whole: Area, new: Area, brief: bool) -> Area:
    """The part of the grid around the new parts. Its sides come in steps of two, so that maps share them."""
    widest, least = (_BRIEF_STUDS, _BRIEF_STUDS) if brief else (_WHOLE_STUDS, _CLOSE_STUDS)
    width, depth = (
        side if side <= widest else min(max(least, (used + 3) // 2 * 2), side)
        for side, used in ((whole.width, new.width), (whole.depth, new.depth))
    )
    left = min(max((new.left + new.right - width) // 2, whole.left), whole.right - width)
    front = min(max((new.front + new.back - depth) // 2, whole.front), whole.back - depth)
    return Area(left, front, left + width, front + depth)


def _overhead(scene: SlicedBuild, move: Move, window: Area) -> list[Item]:
    """The outlines of the blocks that a part from below is pressed into."""
    step, studs = move.step, set(move.step.studs)
    near = (
        scene.blocks[i] for i in scene.blocks_in(Area.around([step]), step.level, step.top + 1, move.position)
    )
    return [
        Stamp(sprites.overhead(block.part), *spot(block.x, block.y, window))
        for block in near
        if not studs.isdisjoint(block.sockets)
    ]


def _shadow(scene: SlicedBuild, window: Area, before: int, hidden: set[Cell]) -> list[Item]:
    """The columns that hold anything so far, as a thick stroke along each run of a row."""
    strokes = []
    for y in range(window.front, window.back):
        row = [(x, y) for x in range(window.left, window.right)]
        for built, run in groupby(row, lambda cell: scene.first_step_at.get(cell, before) < before):
            if built and not hidden.issuperset(cells := list(run)):
                strokes.append((spot(cells[0][0], y + 0.5, window), spot(cells[-1][0] + 1, y + 0.5, window)))
    return [PaintedPath(lines(strokes), None, _SHADOW, CELL + 0.1)] if strokes else []


def framed(scene: SlicedBuild, window: Area, under: list[Item], items: list[Item]) -> Illustration:
    """`under` lies beneath the grid's lines, and `items` above them."""
    frame = _frame(window.width, window.depth)
    columns, rows = _ruler(window.left, window.width, True), _ruler(window.front, window.depth, False)
    high = window.depth * CELL
    over = [Stamp(frame, 0, 0), Stamp(columns, 0, -6), Stamp(columns, 0, high + 6)]
    over += [Stamp(rows, -7, high), Stamp(rows, window.width * CELL + 7, high)]
    if window != scene.area:
        over += [Stamp(part, x, y + high + 12) for part, x, y in _locator(scene.area, window)]
    left, top, width, height = frame.box  # the mount reaches past the picture, so nothing shows at its edge
    box = (left + 2, top + 2, width - 4, height - 4)
    return Illustration(box, [*under, Stamp(_grid(window.width, window.depth), 0, 0), *items, *over])


@cached
def _grid(nx: int, ny: int) -> Illustration:
    wide, high = nx * CELL, ny * CELL
    ruled = [((x, 0), (x, high)) for x in range(0, wide + 1, CELL)]
    ruled += [((0, y), (wide, y)) for y in range(0, high + 1, CELL)]
    return Illustration((0, 0, wide, high), [PaintedPath(lines(ruled), None, _RULE, 0.35)])


@cached
def _frame(nx: int, ny: int) -> Illustration:
    """A white mount, which hides the blocks that reach out of the window."""
    wide, high = nx * CELL, ny * CELL
    side = max(_MARGIN, (_SMALLEST - wide) // 2)
    outer = (-side - 2, -_MARGIN - 2, wide + 2 * side + 4, high + 2 * _MARGIN + 20)
    # The hole runs the other way round, so the fill leaves it out.
    mount = rectangle(*outer) + rectangle(wide + 0.3, -0.3, -wide - 0.6, high + 0.6)
    border = PaintedPath(rectangle(-0.3, -0.3, wide + 0.6, high + 0.6), None, GREY)
    return Illustration(
        outer, [PaintedPath(mount, WHITE), border, Lettering(wide / 2, high + 19, "FRONT", 6.5, GREY)]
    )


@cached
def _ruler(start: int, count: int, across: bool) -> Illustration:
    if across:
        names = [column_name(start + k) for k in range(count)]
        letters = [
            Lettering(k * CELL + 5, 0, name, min(6.4, 10.4 / len(name)), INK) for k, name in enumerate(names)
        ]
        return Illustration((0, -6, count * CELL, 12), letters)
    size = min(6.4, 21 / len(str(start + count)))
    digits = [Lettering(0, -k * CELL - 5, str(start + k + 1), size, INK) for k in range(count)]
    return Illustration((-7, -count * CELL, 14, count * CELL), digits)


def close_up() -> Illustration:
    """For the key: a window at the front right."""
    return Illustration((-1, -1, 18, 18), _locator(Area(0, 0, 4, 4), Area(2, 0, 4, 2)))


def _locator(whole: Area, window: Area) -> list[Stamp]:
    """Where the window lies in the whole grid."""
    scale = 16 / max(whole.width, whole.depth)
    spot = (window.left * scale, (whole.back - window.back) * scale)
    return [
        Stamp(_block(whole.width * scale, whole.depth * scale, (222, 225, 230)), 0, 0),
        Stamp(_block(window.width * scale, window.depth * scale, INK), *spot),
    ]


@cached
def _block(wide: float, high: float, color: tuple[int, int, int]) -> Illustration:
    return Illustration(
        (-1, -1, wide + 2, high + 2), [PaintedPath(rectangle(0, 0, wide, high), color, color)]
    )
