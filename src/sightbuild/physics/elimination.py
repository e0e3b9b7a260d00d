"""A direct solver for up to a few thousand bodies joined by springs, each body with five freedoms.

It is compiled because a check of every step solves hundreds of tiny systems, for which a general
sparse solver's set-up costs ten times the arithmetic.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.physics.routing import invert


@njit(cache=True)
def arrange(count: int, ends: NDArray) -> tuple[NDArray, NDArray, NDArray, NDArray]:
    """A minimum-degree elimination order, for springs between the pairs `ends` (-1 is the ground).

    Returns the order; for each turn, the range in `later` of the bodies then linked to the one that
    goes; `later`; and each such link's place in `later`, by its two bodies.
    """
    linked = np.zeros((count, count), np.bool_)
    degree = np.zeros(count, np.int64)
    for j in range(len(ends)):
        p, q = ends[j, 0], ends[j, 1]
        if p != q and min(p, q) >= 0 and not linked[p, q]:
            linked[p, q] = linked[q, p] = True
            degree[p] += 1
            degree[q] += 1
    order, first = np.empty(count, np.int64), np.zeros(count + 1, np.int64)
    later, slots = np.empty(count * count // 2 + 1, np.int32), np.full((count, count), -1, np.int32)
    for turn in range(count):
        body, end = 0, first[turn]
        for p in range(count):
            body = p if degree[p] < degree[body] else body
        for p in range(count):
            if linked[body, p]:
                linked[p, body] = False
                degree[p] -= 1
                later[end], slots[body, p] = p, end
                end += 1
        order[turn], first[turn + 1], degree[body] = body, end, count
        for p in later[first[turn] : end]:
            for q in later[first[turn] : end]:
                if p != q and not linked[p, q]:
                    linked[p, q] = True
                    degree[p] += 1
    return order, first, later, slots


@njit(cache=True, fastmath=True)
def factor(layout: tuple, ends: NDArray, springs: NDArray) -> tuple[NDArray, NDArray]:
    """The stiffness matrix as L D L': the inverses of D's blocks, and the blocks of L'."""
    order, first, later, slots = layout
    diagonal, links = np.zeros((len(order), 5, 5)), np.zeros((first[-1], 5, 5))
    for j in range(len(ends)):
        p, q = ends[j, 0], ends[j, 1]
        if p == q:
            continue
        for r in range(5):
            for c in range(5):
                if p >= 0:
                    diagonal[p, r, c] += springs[j, r, c]
                if q >= 0:
                    diagonal[q, r, c] += springs[j, r, c]
                if p >= 0 and q >= 0:
                    links[max(slots[p, q], slots[q, p]), r, c] -= springs[j, r, c]
    scaled = np.empty((len(order), 5, 5))
    for turn, body in enumerate(order):
        invert(diagonal[body])
        begin, end = first[turn], first[turn + 1]
        for s in range(begin, end):
            for r in range(5):
                row = mixed(links, s, five(diagonal[body], r))
                for c in range(5):
                    scaled[s - begin, r, c] = row[c]
        for s in range(begin, end):
            for t in range(begin, end):
                target, slot = (diagonal, later[s]) if s == t else (links, slots[later[s], later[t]])
                if slot >= 0:
                    for r in range(5):
                        column = (
                            links[s, 0, r],
                            links[s, 1, r],
                            links[s, 2, r],
                            links[s, 3, r],
                            links[s, 4, r],
                        )
                        row = mixed(scaled, t - begin, column)
                        for c in range(5):
                            target[slot, r, c] -= row[c]
        for s in range(begin, end):
            for r in range(5):
                for c in range(5):
                    links[s, r, c] = scaled[s - begin, r, c]
    return diagonal, links


@njit(cache=True, fastmath=True)
def substitute(layout: tuple, factors: tuple, loads: NDArray) -> NDArray:
    """How the bodies move under `loads`. The moves are written over the loads."""
    order, first, later, _ = layout
    diagonal, links = factors
    for turn, body in enumerate(order):
        own = five(loads, body)
        for s in range(first[turn], first[turn + 1]):
            passed, other = mixed(links, s, own), later[s]
            for c in range(5):
                loads[other, c] -= passed[c]
        alone = mixed(diagonal, body, own)
        for c in range(5):
            loads[body, c] = alone[c]
    for turn in range(len(order) - 1, -1, -1):
        body = order[turn]
        for s in range(first[turn], first[turn + 1]):
            a, b, c, d, e = five(loads, np.int64(later[s]))
            for r in range(5):
                row = links[s, r, 0] * a + links[s, r, 1] * b + links[s, r, 2] * c
                loads[body, r] -= row + links[s, r, 3] * d + links[s, r, 4] * e
    return loads


@njit(cache=True, fastmath=True, forceinline=True, _nrt=False)
def five(rows: NDArray, index: int) -> tuple:
    """A row as a tuple, which stays in registers while arrays are written."""
    return rows[index, 0], rows[index, 1], rows[index, 2], rows[index, 3], rows[index, 4]


@njit(cache=True, fastmath=True, forceinline=True, _nrt=False)
def mixed(blocks: NDArray, index: int, weights: tuple) -> tuple:
    """The weighted sum of a block's five rows."""
    a = b = c = d = e = 0.0
    for r in range(5):
        a, b = a + weights[r] * blocks[index, r, 0], b + weights[r] * blocks[index, r, 1]
        c, d = c + weights[r] * blocks[index, r, 2], d + weights[r] * blocks[index, r, 3]
        e += weights[r] * blocks[index, r, 4]
    return a, b, c, d, e
