"""From a design to the search's tables, and from those to placed parts."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import PLATES_PER_LAYER, Block, Part, place, studded_box
from sightbuild.bricks.availability import commonness
from sightbuild.planning.fitting.courses import shifted
from sightbuild.planning.fitting.profiles import fullness
from sightbuild.planning.fitting.records import CELL, FREE, IN_VOID, KIND, SOCKET, SPOT, STUD, Layout, Records
from sightbuild.planning.fitting.slopes import MARGIN, Row
from sightbuild.planning.fitting.target import Target, seen
from sightbuild.planning.supply import Supply
from sightbuild.planning.tiling.prices import Floats, Ints
from sightbuild.shapes.grid import grow

# The price of each cell, in parts.
LEFT_OUT, LEFT_OUT_UNDER_SKIN, LEFT_OUT_IN_CORE = 4.0, 0.3, 0.05
HOLE = 300.0
ADDED, RECOLORED = 2.5, 2.0
MARK = 5.0  # The factor on those prices for a mark.
NO_SLOPE, NO_TILE = 2.0, 0.8
WORTH, WORTH_HIDDEN = 0.25, 0.07
OFF_COURSE = 0.1
PLATE_AREA = 0.012  # Large plates are dear, and a core of them is slow to build.
RARE, NEVER_MADE = 0.2, 12.0  # The most that a rare colour adds to a part; one that must take another colour.
_PLENTY = 10**9


def make_layout(target: Target, supply: Supply, palette: Sequence[str]) -> tuple[Layout, list[Part]]:
    """An empty layout, and the turned part of each of its kinds."""
    boxes = [part for part in supply.parts if part.is_box]
    if supply.inventory is not None:  # So that a refusal can say what is missing.
        units = (studded_box(1, 1), studded_box(1, 1, 1)) if supply.has("plate") else (studded_box(1, 1),)
        boxes += [part for part in units if part not in boxes]
    kinds = sorted((turned for part in boxes for turned in part.turns), key=lambda part: -part.plates)
    count, (_, ny, nz) = len(kinds), target.cells.shape
    kinds += dict.fromkeys(part for row in target.rows for part in row.parts)
    steps = np.array([ny * nz, nz, 1])
    parts = list(dict.fromkeys(part.turned(-part.turn) for part in kinds))
    table, spots = _kind_tables(kinds, parts, steps)
    cells = _cell_table(target, bool(palette), supply.inventory is not None)
    slopes = _index_slopes(target.rows, kinds, table, spots, steps, cells)
    course = np.full(nz, -1)
    for level in range(PLATES_PER_LAYER):
        course[target.courses + level] = target.courses
    bricks = sum(part.is_plain_brick for part in kinds)
    stock = _stock_tables(parts, supply, palette)
    off_course = OFF_COURSE if supply.has("plate") else np.inf
    tables = cells, table, spots, slopes, course, *stock, np.ones(2, np.int64)
    return Layout(*tables, off_course, int(ny * nz), int(nz), bricks, count), kinds


def _kind_tables(kinds: list[Part], parts: list[Part], steps: Ints) -> tuple[Records, Records]:
    rows = []
    spots: list[tuple[int, int]] = []
    for part in kinds:
        first, studs, sockets = len(spots), set(part.studs), set(part.sockets)
        for x, y, z in part.cells:
            grip = (STUD if (x, y, z + 1) in studs else 0) | (SOCKET if (x, y, z) in sockets else 0)
            spots.append((x * int(steps[0]) + y * int(steps[1]) + z, grip))
        price = 1 + (PLATE_AREA * part.nx * part.ny if part.plates == 1 else 0)
        index, tile = parts.index(part.turned(-part.turn)), part.family == "tile"
        rows.append((part.nx, part.ny, part.plates, first, len(spots), index, price, part.is_box, tile))
    return np.array(rows, KIND).view(np.recarray), np.array(spots, SPOT).view(np.recarray)


def _cell_table(target: Target, painted: bool, from_stock: bool) -> Records:
    wanted, shown, sloped = target.cells, target.shown, target.sloped
    table = np.zeros(wanted.shape, CELL).view(np.recarray)
    weight = np.where(target.marks, np.float32(MARK), np.float32(1))
    room = np.pad(grow(wanted)[(slice(MARGIN, -MARGIN),) * 3], MARGIN)
    room[..., -MARGIN] = wanted[..., -MARGIN - 1]
    fill = table.filling
    fill[:] = np.where(room, ADDED * np.maximum(shifted(weight, dz=1), shifted(weight, dz=-1)), np.inf)
    fill[wanted] = -LEFT_OUT_IN_CORE
    fill[
        wanted & (shifted(shown, dz=1) | shifted(shown, dz=2) | shifted(shown, dz=-1))
    ] = -LEFT_OUT_UNDER_SKIN
    fill[target.voids & wanted] = IN_VOID
    needed = shown | (sloped >= 0) | (wanted & shifted(target.smooth, dz=1))
    needed[..., MARGIN] = wanted[..., MARGIN]
    fill[needed] = -LEFT_OUT * weight[needed]
    if from_stock:  # A part that one lacks may cost the model an edge, but never a hole.
        edge = grow(~wanted, (2,)) & grow(~wanted, (0, 1)) & ~target.marks
        fill[shown & ~edge & (sloped < 0)] = -HOLE
    table.owner = table.blamed = FREE
    table.worth = np.where(shown, np.float32(WORTH), np.float32(WORTH_HIDDEN))
    table.tint = np.where(wanted, RECOLORED * weight, np.float32(RECOLORED / 4))
    table.paint = np.where(shown | (room & ~wanted), target.colors, -1) if painted else -1
    table.spoil[sloped >= 0] = np.where(sloped[sloped >= 0] < 0.4, LEFT_OUT + 1, NO_SLOPE)
    table.spoil[target.smooth], table.smooth = NO_TILE, target.smooth
    return table.reshape(-1).view(np.recarray)


def _placements(row: Row) -> Iterator[tuple[Part, tuple[int, int, int]]]:
    for part in row.parts:
        width = part.nx * part.ny // (row.unit.nx * row.unit.ny)
        yield from ((part, lane) for lane in row.lanes[: max(0, len(row.lanes) - width + 1)])


def _index_slopes(
    rows: list[Row], kinds: list[Part], table: Records, spots: Records, steps: Ints, cells: Records
) -> NDArray[np.int32]:
    """Every slope that may be placed, once for each of its cells, in the cells' order."""
    index = {part: kind for kind, part in enumerate(kinds)}
    options = np.array(
        [(index[part], *lane) for row in rows for part, lane in _placements(row)], int
    ).reshape(-1, 4)
    kind, anchor = options[:, 0], options[:, 1:] @ steps
    sizes = (table.last - table.first)[kind]
    option = np.repeat(np.arange(len(kind)), sizes)
    within = np.arange(len(option)) - (np.cumsum(sizes) - sizes)[option]
    covered = anchor[option] + spots.offset[table.first[kind][option] + within]
    cells.slopes[1:] = np.bincount(covered, minlength=len(cells)).cumsum()[:-1]
    return np.column_stack([kind, anchor])[option[covered.argsort(kind="stable")]].astype(np.int32, order="C")


def _stock_tables(parts: list[Part], supply: Supply, palette: Sequence[str]) -> tuple[Floats, Ints, Floats]:
    rarity, left = np.zeros((len(parts), len(palette) + 1)), np.full((len(parts), len(palette) + 1), _PLENTY)
    for row, key in enumerate(map(supply.key, parts)):
        if supply.inventory is None:
            ease = np.array([commonness(key, color) for color in palette])
            rarity[row, 1:] = np.where(ease > 0, RARE * (1 - ease), NEVER_MADE)
        else:
            left[row] = supply.owned[key], *(supply.inventory.get((key, color), 0) for color in palette)
    return rarity, left, np.zeros((len(parts), 2))


def firsts(layout: Layout) -> Ints:
    """The first cell of each placed part."""
    return np.flatnonzero(layout.cells.owner == np.arange(len(layout.cells)))


def to_blocks(layout: Layout, kinds: list[Part], target: Target, palette: Sequence[str]) -> list[Block]:
    """The placed parts, lowest first. Those that cannot be seen have no colour."""
    cells, dims, at = layout.cells, target.cells.shape, firsts(layout)
    kind, owner = cells.kind[at], cells.owner.reshape(dims)
    corners = np.column_stack(np.unravel_index(at - layout.spots.offset[layout.kinds.first[kind]], dims))
    sloped = np.full(dims, -1, np.float32)
    for k, corner in zip(kind[kind >= layout.boxes], corners[kind >= layout.boxes], strict=True):
        spots = np.array(kinds[k].cells)
        sloped[tuple((spots + corner).T)] = fullness(kinds[k])[tuple(spots.T)]
    # A cell that was left out may show a part that was to be hidden.
    shown, color = seen(owner != FREE, sloped), np.full(len(cells), -1, np.int8)
    color[owner[shown]] = target.colors[shown]
    color = np.where(cells.color[at] >= 0, cells.color[at], color[at] if palette else -1)
    names, rows = (*palette, None), np.column_stack([kind, corners - MARGIN, color])
    return [
        place(kinds[k], x, y, z, names[c])
        for k, x, y, z, c in rows[rows[:, 3].argsort(kind="stable")].tolist()
    ]
