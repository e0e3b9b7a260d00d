"""The search's one move: lift the parts in a small window, refill the hole greedily, and keep the best try.

A filling's price counts its parts, the cells that it leaves, adds or recolours, its joints, and the pieces
that the whole model is then in.
"""

from typing import NamedTuple

import numpy as np

from sightbuild.planning.fitting.placing import MOVE, grow_groups, joints, lift, own_price, put, settle, whole
from sightbuild.planning.fitting.records import FREE, IN_VOID, Layout
from sightbuild.planning.tiling.prices import Ints, inner, kernel

PIECE = 60.0  # The price of each separate piece, in parts.
JOIN_WORTH = 0.7  # The most that the greedy choice pays for each group that a part meets.
NOISE = 0.35  # The most that chance adds to a price when choosing greedily.
MOST_LIFTED, MOST_PLACED, MOST_GROUPS, REACH = 20, 64, 200, 500
_ANYWHERE = 1e6  # Above the price of any cell that may be filled at all.
LONGEST = 16  # No part is longer, in studs.


class Scratch(NamedTuple):
    """Room for one move. `old`, `new` and `best` list parts by kind, anchor, colour and first cell."""

    old: Ints
    new: Ints
    best: Ints
    box: Ints  # The hole's bounds: the lowest x, y and z, then the highest.
    runs: Ints
    queue: Ints
    groups: Ints  # The forest of the parts around the hole.
    parent: Ints  # The same with the parts of one try.
    seen: Ints
    waiting: Ints


def make_scratch() -> Scratch:
    old, new, best = np.zeros((3, MOST_PLACED, 4), np.int64)
    box, runs, queue = (np.zeros(size, np.int64) for size in (6, LONGEST, REACH))
    return Scratch(old, new, best, box, runs, queue, *np.zeros((4, MOST_GROUPS + MOST_PLACED), np.int64))


class _Style(NamedTuple):
    """How one try goes about it: the way that it sweeps each axis, and how keen it is on large parts."""

    dx: int
    dy: int
    dz: int
    brick_eagerness: float
    plate_eagerness: float
    join_worth: float
    thoroughness: float  # What leaving a cell empty seems to cost, beyond its price.


@inner
def _choose(layout: Layout, room: Scratch, at: int, style: _Style, wide: int, deep: int) -> tuple[int, int]:
    """The kind and anchor of the best part for a cell, or FREE if it is best left empty.

    A part that must be more than 1 `wide` or `deep` is a tie, and may cover cells that are not wanted.
    """
    cells, runs, tie = layout.cells, room.runs, wide * deep > 1
    along_x, along_y, dearest = (
        style.dx * layout.step_x,
        style.dy * layout.step_y,
        _ANYWHERE if tie else IN_VOID,
    )
    best = np.inf if tie else max(0.0, -cells[at].filling - style.plate_eagerness * cells[at].worth)
    best += style.thoroughness
    chosen, chosen_anchor, boxes = FREE, 0, layout.boxes
    for option in range(boxes + cells[at + 1].slopes - cells[at].slopes):
        if option < boxes:
            kind, shape = option, layout.kinds[option]
            if option == 0 or option == layout.bricks:
                longest = LONGEST
                for i in range(LONGEST):
                    for j in range(longest):
                        for k in range(shape.plates):
                            cell = cells[at + i * along_x + j * along_y + k * style.dz]
                            if cell.owner != FREE or cell.filling > dearest:
                                longest = j
                                break
                        if longest == j:
                            break
                    runs[i] = longest
            if shape.ny > runs[shape.nx - 1] or shape.nx < wide or shape.ny < deep:
                continue
            if shape.tile and not cells[at].smooth:
                continue
            anchor = at + min(0, (shape.nx - 1) * along_x) + min(0, (shape.ny - 1) * along_y)
            anchor += min(0, (shape.plates - 1) * style.dz)
        else:
            row = cells[at].slopes + option - boxes
            kind, anchor = whole(layout.slopes[row, 0]), whole(layout.slopes[row, 1])
            if tie or not _is_free(layout, kind, anchor):
                continue
        eagerness = style.plate_eagerness if layout.bricks <= kind < boxes else style.brick_eagerness
        score = own_price(layout, kind, anchor, eagerness)[1] + NOISE * np.random.random()
        if tie or score - 0.6 - 2 * style.join_worth < best:
            earned, groups = joints(layout, kind, anchor, room.parent, room.seen, FREE)
            score -= earned + style.join_worth * (groups - 1)
            if score < best:
                best, chosen, chosen_anchor = score, kind, anchor
    return chosen, chosen_anchor


@inner
def _is_free(layout: Layout, kind: int, anchor: int) -> bool:
    for n in range(layout.kinds[kind].first, layout.kinds[kind].last):
        if layout.cells[anchor + layout.spots[n].offset].owner != FREE:
            return False
    return True


@inner
def _add(layout: Layout, room: Scratch, parts: Ints, count: int, kind: int, anchor: int) -> float:
    """Place a part as the next of a try's `parts`, and give its price."""
    node = MOST_GROUPS + count
    room.parent[node] = node
    price, _, color = own_price(layout, kind, anchor, 0.0)
    earned, groups = joints(layout, kind, anchor, room.parent, room.seen, node)
    first = put(layout, kind, anchor, color)
    layout.cells[first].move, layout.cells[first].group = layout.clock[MOVE], node
    settle(layout, first)
    parts[count, 0], parts[count, 1], parts[count, 2], parts[count, 3] = kind, anchor, color, first
    return price - earned + PIECE * (1 - groups)


@inner
def _sweep(layout: Layout, room: Scratch, style: _Style, count: int, listed: bool) -> tuple[float, int]:
    """Fill the free, wanted cells in `room.box`. Gives the price, and the count of `room.new` if `listed`."""
    box, price = room.box, 0.0
    for k in range(box[5] - box[2] + 1):
        z = box[2] + k if style.dz > 0 else box[5] - k
        for i in range(box[3] - box[0] + 1):
            start = (box[0] + i if style.dx > 0 else box[3] - i) * layout.step_x + z
            for j in range(box[4] - box[1] + 1):
                at = start + (box[1] + j if style.dy > 0 else box[4] - j) * layout.step_y
                if layout.cells[at].owner != FREE or layout.cells[at].filling >= 0:
                    continue
                if count == MOST_PLACED:
                    return np.inf, count
                kind, anchor = _choose(layout, room, at, style, whole(1), whole(1))
                if kind != FREE:
                    price += _add(layout, room, room.new, count, kind, anchor)
                    count += listed
                    layout.clock[MOVE] += not listed
    return price, count


@inner
def _dig(layout: Layout, room: Scratch, at: int, low: int, high: int) -> int:
    """Lift the parts in a random window around a cell, from level `low` to `high`, into `room.old`."""
    box, step_x, step_y, count = room.box, layout.step_x, layout.step_y, 0
    x, y = at // step_x, at % step_x // step_y
    x0, x1 = x - 1 - (np.random.random() < 0.3), x + 1 + (np.random.random() < 0.3)
    y0, y1 = y - 1 - (np.random.random() < 0.3), y + 1 + (np.random.random() < 0.3)
    box[0], box[1], box[2], box[3], box[4], box[5] = x0, y0, low, x1, y1, high
    for i in range(x0, x1 + 1):
        for j in range(y0, y1 + 1):
            for z in range(low, high + 1):
                first = whole(layout.cells[i * step_x + j * step_y + z].owner)
                if first == FREE or count == MOST_LIFTED:
                    continue
                kind, anchor = lift(layout, first)
                room.old[count, 0], room.old[count, 1], count = kind, anchor, count + 1
                shape, a, b, c = (
                    layout.kinds[kind],
                    anchor // step_x,
                    anchor % step_x // step_y,
                    anchor % step_y,
                )
                box[0], box[1], box[2] = min(box[0], a), min(box[1], b), min(box[2], c)
                box[3], box[4] = max(box[3], a + shape.nx - 1), max(box[4], b + shape.ny - 1)
                box[5] = max(box[5], c + shape.plates - 1)
    return count


@inner
def _find_groups(layout: Layout, room: Scratch, dearest: float) -> int:
    """Put the parts over and under the hole in `room.groups`, and give their number."""
    cells, box, count = layout.cells, room.box, whole(0)
    for x in range(box[0], box[3] + 1):
        for y in range(box[1], box[4] + 1):
            start = x * layout.step_x + y * layout.step_y
            for at in range(start + box[2], start + box[5] + 1):
                if cells[at].owner != FREE or cells[at].filling > dearest:
                    continue
                for side in range(-1, 2, 2):
                    other = cells[at + side].owner
                    if other != FREE and cells[other].move != layout.clock[MOVE] and count < MOST_GROUPS:
                        cells[other].move, cells[other].group = layout.clock[MOVE], count
                        room.queue[count], count = other, count + 1
    grow_groups(layout, room.queue, count, room.groups, room.waiting)
    return count


@inner
def _settle_all(layout: Layout, room: Scratch, parts: Ints, count: int, neighbours: int) -> float:
    """The price of how the hole's parts and those over it are held. Those higher up are settled later."""
    price = 0.0
    for n in range(count + neighbours):
        room.waiting[n] = (parts[n, 3] if n < count else room.queue[n - count]) % layout.step_y
    for level in range(room.box[2] - 2, room.box[5] + 3):
        for n in range(count + neighbours):
            if room.waiting[n] == level:
                price += settle(layout, parts[n, 3] if n < count else room.queue[n - count])
    return price


@inner
def _sign() -> int:
    return 1 if np.random.random() < 0.5 else -1


@inner
def _try(layout: Layout, room: Scratch, at: int, across: int) -> tuple[float, int]:
    """Fill the hole once, perhaps beginning with a tie from near cell `at` over the step `across`."""
    eagerness, price, count = 0.6 + 0.9 * np.random.random(), 0.0, whole(0)
    plates, join = (
        eagerness * (0.3 + 0.8 * np.random.random()),
        JOIN_WORTH * (3 if across else 1) * np.random.random(),
    )
    style = _Style(
        _sign(), _sign(), _sign(), eagerness, plates, join, 2 * np.random.random() if across else 0.0
    )
    if across and np.random.random() < 0.8:
        behind, beyond = int(np.random.random() ** 2 * 3), int(np.random.random() ** 2 * 3)
        level = room.box[2] + int(np.random.random() * (room.box[5] - room.box[2] + 1))
        start = at if np.random.random() < 0.4 else at - at % layout.step_y + level
        behind *= layout.cells[start - across].filling < _ANYWHERE
        way, length, on_x = 1 if across > 0 else -1, 2 + behind + beyond, abs(across) == layout.step_x
        aimed = _Style(
            way if on_x else style.dx, style.dy if on_x else way, style.dz, eagerness, plates, join, 0.0
        )
        wide, deep = length if on_x else 1, 1 if on_x else length
        kind, anchor = _choose(layout, room, start - behind * across, aimed, wide, deep)
        if kind != FREE:
            price, count = _add(layout, room, room.new, count, kind, anchor), count + 1
    rest, count = _sweep(layout, room, style, count, count >= 0)
    return price + rest, count


@kernel
def improve(layout: Layout, room: Scratch, seeds: Ints, tries: int, heat: float, seed: int) -> None:
    """Make a move at each seed: a cell, and the step to a neighbour that it should be tied to, or 0.

    With no `tries`, fill the empty layout instead, one level at a time. A worse filling is kept if it is
    dearer by less than a random share of `heat`.
    """
    np.random.seed(seed)
    levels, box = layout.step_y, room.box
    for level in range(0 if tries else levels):
        box[0], box[1], box[2] = 0, 0, level
        box[3], box[4], box[5] = len(layout.cells) // layout.step_x - 1, layout.step_x // levels - 1, level
        style = _Style(_sign(), _sign(), 1, 1.0 if layout.course[level] == level else 0.5, 0.4, 0.0, 0.0)
        _sweep(layout, room, style, whole(0), tries > 0)
    for level in range(levels):
        for at in range(level, len(layout.cells), levels):
            if layout.cells[at].owner == at:
                settle(layout, at)
    for move in range(len(seeds)):
        at, across = seeds[move, 0], seeds[move, 1]
        low = high = at % levels
        if across:
            low, high = low - int(3 * np.random.random()), high + int(3 * np.random.random())
        elif layout.course[low] >= 0 and np.random.random() < 0.75:
            low, high = layout.course[low], layout.course[low] + 2
        layout.clock[MOVE] += 1
        kept = _dig(layout, room, at, max(low, 1), min(high, levels - 2))
        groups, least = _find_groups(layout, room, _ANYWHERE if across else IN_VOID), np.inf
        for attempt in range(tries + 1):
            for n in range(groups):
                room.parent[n] = room.groups[n]
            if attempt:
                price, count = _try(layout, room, at, across)
            else:
                price, count = heat * np.random.random(), kept
                for n in range(count):
                    price += _add(layout, room, room.new, n, room.old[n, 0], room.old[n, 1])
            if price < least:
                price += _settle_all(layout, room, room.new, count, groups)
            for n in range(count):
                lift(layout, room.new[n, 3])
            if price < least or not attempt:
                least, kept = price, count
                for n in range(3 * count):
                    room.best[n // 3, n % 3] = room.new[n // 3, n % 3]
        for n in range(kept):
            room.best[n, 3] = put(layout, room.best[n, 0], room.best[n, 1], room.best[n, 2])
        _settle_all(layout, room, room.best, kept, groups)
