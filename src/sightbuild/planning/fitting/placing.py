"""Pricing, placing and lifting one part, and finding which parts around a hole are joined."""

from typing import cast

import numpy as np

from sightbuild.planning.fitting.records import FREE, IN_VOID, SOCKET, STUD, Layout
from sightbuild.planning.fitting.slopes import MARGIN
from sightbuild.planning.tiling.grid import root
from sightbuild.planning.tiling.prices import Ints, inner

# In parts.
JOINT, SECOND_STUD = 0.07, 0.05  # Earned for each part that a part grips, and for gripping it twice.
WEAK_STUD = 3.0  # Earned for keeping an overloaded stud, which is still needed beside any new one.
HANGING, HANGING_CELL = 0.3, 0.06  # A part that is not grounded, and each of its cells.
SHUT_IN = 1.5  # A part that hangs over a void in the model.
PERCHED, STUDS_BORNE = 0.4, 6  # A part that stands on one stud, or on less than one in so many.
BLAMED = 3.0
MOVE, VISIT = 0, 1
# Numba compiles a function anew for each width of integer and each literal. To a type checker this is `int`.
whole = cast(type[int], np.int64)


@inner
def _may_bear(layout: Layout, at: int) -> bool:
    owner = layout.cells[at].owner
    return owner == FREE or layout.cells[owner].grounded


@inner
def own_price(layout: Layout, kind: int, anchor: int, eagerness: float) -> tuple[float, float, int]:
    """A part's price apart from its joints, the same as a greedy search should see it, and its colour."""
    cells, spots, shape = layout.cells, layout.spots, layout.kinds[kind]
    price, filling, promise, painted, votes, color, borne = shape.price, 0.0, 0.0, 0.0, 0.0, -1, False
    mixed = False
    for n in range(shape.first, shape.last):
        at = anchor + spots[n].offset
        cell = cells[at]
        filling += cell.filling
        promise += max(cell.filling, -eagerness * cell.worth)
        if shape.tile:
            price += 0.0 if cell.smooth else np.inf
        elif shape.box:
            price += cell.spoil
        borne |= spots[n].grip & SOCKET != 0 and cells[at - 1].filling < 0 and _may_bear(layout, at - 1)
        if cell.paint >= 0:
            painted += cell.tint
            if cell.paint == color:
                votes += cell.tint
            else:
                mixed |= color >= 0
                color, votes = (
                    (cell.paint, cell.tint - votes) if cell.tint > votes else (color, votes - cell.tint)
                )
    if mixed:
        for n in range(shape.first, shape.last):
            cell = cells[anchor + spots[n].offset]
            price += cell.tint if cell.paint >= 0 and cell.paint != color else 0.0
    level = anchor % layout.step_y
    promise += 0.0 if borne or level == MARGIN else HANGING + HANGING_CELL * (shape.last - shape.first)
    price += layout.off_course if kind < layout.bricks and layout.course[level] != level else 0.0
    price += BLAMED if cells[anchor].blamed == kind else 0.0
    price += layout.rarity[shape.part, color + 1]
    price += layout.fines[shape.part, 0] if layout.left[shape.part, 0] <= 0 else 0.0
    price += layout.fines[shape.part, 1] if color >= 0 and layout.left[shape.part, color + 1] <= 0 else 0.0
    return price + filling, price + promise, color


@inner
def gripped(layout: Layout, at: int, grip: int, side: int) -> int:
    """The part that a cell with this grip would hold above it (side 1) or below it (-1), or FREE."""
    other = layout.cells[at + side]
    mine, theirs = (STUD, SOCKET) if side > 0 else (SOCKET, STUD)
    return other.owner if grip & mine and other.grip & theirs else FREE


@inner
def _is_weak(layout: Layout, at: int, side: int) -> bool:
    return layout.cells[at + max(side, 0)].weak


@inner
def settle(layout: Layout, first: int) -> float:
    """Find whether a placed part is grounded, given that of those under it, and price how it is held."""
    cells, spots, shape = layout.cells, layout.spots, layout.kinds[layout.cells[first].kind]
    anchor, studs, firm, inside = first - spots[shape.first].offset, 0, 0, False
    area, cells[first].grounded = shape.nx * shape.ny, True
    if anchor % layout.step_y == MARGIN:
        return 0.0
    for n in range(shape.first, shape.last):
        if spots[n].grip & SOCKET:
            under = cells[anchor + spots[n].offset - 1]
            inside |= under.filling <= IN_VOID
            if under.grip & STUD:
                studs, firm = studs + 1, firm + cells[under.owner].grounded
                if firm > 1 and firm * STUDS_BORNE >= area:
                    return 0.0
    if firm:
        return PERCHED * max(1.0, area / (firm * STUDS_BORNE)) if area >= 4 else 0.0
    cells[first].grounded = False
    return HANGING + HANGING_CELL * (shape.last - shape.first) + (SHUT_IN if inside and not studs else 0.0)


@inner
def joints(layout: Layout, kind: int, anchor: int, parent: Ints, seen: Ints, node: int) -> tuple[float, int]:
    """What a part earns by its joints, and how many groups it meets. With a `node`, they are joined to it."""
    cells, spots, shape = layout.cells, layout.spots, layout.kinds[kind]
    layout.clock[VISIT] += 2
    visit, earned, groups = layout.clock[VISIT], 0.0, 0
    for n in range(shape.first, shape.last):
        if not spots[n].grip:
            continue
        for side in range(-1, 2, 2):
            other = gripped(layout, anchor + spots[n].offset, spots[n].grip, side)
            if other == FREE:
                continue
            part = cells[other]
            if _is_weak(layout, anchor + spots[n].offset, side):
                earned += WEAK_STUD
            elif part.visit == visit:
                earned, part.visit = earned + SECOND_STUD, visit + 1
            elif part.visit < visit:
                earned, part.visit = earned + JOINT, visit
                if part.move == layout.clock[MOVE]:
                    group = root(parent, whole(part.group))
                    if seen[group] != visit and group != node:
                        groups, seen[group] = groups + 1, visit
                        parent[group] = node if node >= 0 else group
    return earned, groups


@inner
def put(layout: Layout, kind: int, anchor: int, color: int) -> int:
    """Place a part, and give its first cell."""
    cells, spots, shape = layout.cells, layout.spots, layout.kinds[kind]
    first = anchor + spots[shape.first].offset
    for n in range(shape.first, shape.last):
        cell = cells[anchor + spots[n].offset]
        cell.owner, cell.grip = first, spots[n].grip
    cells[first].kind, cells[first].color = kind, color
    layout.left[shape.part, 0] -= 1
    layout.left[shape.part, color + 1] -= color >= 0
    return first


@inner
def lift(layout: Layout, first: int) -> tuple[int, int]:
    """Take a part away, and give its kind and anchor."""
    cells, spots = layout.cells, layout.spots
    kind, color = whole(cells[first].kind), cells[first].color
    shape = layout.kinds[kind]
    anchor = first - spots[shape.first].offset
    for n in range(shape.first, shape.last):
        cell = cells[anchor + spots[n].offset]
        cell.owner, cell.grip = FREE, 0
    layout.left[shape.part, 0] += 1
    layout.left[shape.part, color + 1] += color >= 0
    return kind, anchor


@inner
def grow_groups(layout: Layout, queue: Ints, count: int, parent: Ints, waiting: Ints) -> None:
    """Find which of the first `count` parts in the queue are joined, by growing a group from each at once.

    Part n is node n of the forest `parent`. Groups that have not met when the queue is full stay apart.
    """
    cells, spots, move = layout.cells, layout.spots, layout.clock[MOVE]
    for n in range(count):
        parent[n], waiting[n] = n, 1
    growing, head = count, 0
    while growing > 1 and head < count and count < len(queue):
        part = cells[queue[head]]
        shape, group = layout.kinds[part.kind], root(parent, whole(part.group))
        anchor = queue[head] - spots[shape.first].offset
        for n in range(shape.first, shape.last):
            for side in range(-1, 2, 2):
                other = gripped(layout, anchor + spots[n].offset, spots[n].grip, side)
                if other == FREE or _is_weak(layout, anchor + spots[n].offset, side):
                    continue
                if cells[other].move != move:
                    if count < len(queue):
                        cells[other].move, cells[other].group, queue[count] = move, group, other
                        count, waiting[group] = count + 1, waiting[group] + 1
                    continue
                met = root(parent, whole(cells[other].group))
                if met != group:
                    parent[met], growing, waiting[group] = group, growing - 1, waiting[group] + waiting[met]
        head, waiting[group] = head + 1, waiting[group] - 1
        growing -= waiting[group] == 0
