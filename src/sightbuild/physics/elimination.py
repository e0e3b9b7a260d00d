"""A direct solver for up to a few thousand bodies joined by springs, each body with five freedoms.

It is compiled because a check of every step solves hundreds of tiny systems, for which a general
sparse solver's set-up costs ten times the arithmetic.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.physics.kernels import count_bits, five, mixed, subtract_product
from sightbuild.physics.routing import invert


@njit(cache=True)
def arrange(count: int, ends: NDArray) -> tuple[NDArray, NDArray, NDArray]:
    """A minimum-degree elimination order, for springs between the pairs `ends` (-1 is the ground).

    Returns each body's turn; for each turn, a range in `later`; and `later`, which lists in rising order
    the turns of the bodies that are linked to the one that then goes.
    """
    linked = np.zeros((count, (count + 63) // 64), np.int64)  # A row of bits for each body.
    for j in range(len(ends)):
        p, q = ends[j, 0], ends[j, 1]
        if p != q and min(p, q) >= 0:
            linked[p, q >> 6] |= 1 << (q & 63)
            linked[q, p >> 6] |= 1 << (p & 63)
    keys = np.zeros(count, np.int64)  # They sort the bodies by degree, and then by number.
    for p in range(count):
        keys[p] = p
        for word in range(linked.shape[1]):
            keys[p] += count * count_bits(linked[p, word])
    turns, first = np.empty(count, np.int64), np.zeros(count + 1, np.int64)
    others, gone = np.empty(count * count // 2 + 1, np.int32), count * count
    for turn in range(count):
        least, end = gone, first[turn]
        for p in range(count):
            least = min(least, keys[p])
        body = least % count
        for word in range(linked.shape[1]):
            bits = linked[body, word]
            while bits:
                others[end] = 64 * word + count_bits((bits & -bits) - 1)
                bits, end = bits & (bits - 1), end + 1
        turns[body], first[turn + 1], keys[body] = turn, end, gone
        for s in range(first[turn], end):
            p, degree = np.int64(others[s]), -2  # The union holds p and the body too.
            for word in range(linked.shape[1]):
                linked[p, word] |= linked[body, word]
                degree += count_bits(linked[p, word])
            linked[p, p >> 6] ^= 1 << (p & 63)
            linked[p, body >> 6] ^= 1 << (body & 63)
            keys[p] = p + count * degree
    later = np.empty(first[-1], np.int64)
    for turn in range(count):
        for s in range(first[turn], first[turn + 1]):
            at, other = s, turns[others[s]]
            while at > first[turn] and later[at - 1] > other:
                later[at], at = later[at - 1], at - 1
            later[at] = other
    return turns, first, later


@njit(cache=True, fastmath=True)
def factor(layout: tuple, ends: NDArray, springs: NDArray) -> tuple[NDArray, NDArray]:
    """The stiffness matrix as L D L', turn by turn: the inverses of D's blocks, and the blocks of L'."""
    turns, first, later = layout
    diagonal, links = np.zeros((len(turns), 5, 5)), np.zeros((len(later), 5, 5))
    for j in range(len(ends)):
        p, q = turns[ends[j, 0]] if ends[j, 0] >= 0 else -1, turns[ends[j, 1]] if ends[j, 1] >= 0 else -1
        p, q = min(p, q), max(p, q)
        if p == q:
            continue
        slot = first[p]
        while p >= 0 and later[slot] != q:
            slot += 1
        for r in range(5):
            for c in range(5):
                diagonal[q, r, c] += springs[j, r, c]
                if p >= 0:
                    diagonal[p, r, c] += springs[j, r, c]
                    links[slot, r, c] -= springs[j, r, c]
    unscaled = np.empty((len(turns), 5, 5))
    for turn in range(len(turns)):
        invert(diagonal[turn])
        begin, end = first[turn], first[turn + 1]
        for s in range(begin, end):
            for r in range(5):
                for c in range(5):
                    unscaled[s - begin, r, c] = links[s, r, c]
            for r in range(5):
                row = mixed(unscaled, s - begin, five(diagonal[turn], r))
                for c in range(5):
                    links[s, r, c] = row[c]
        for s in range(begin, end):
            slot = first[later[s]]
            subtract_product(diagonal, later[s], unscaled, s - begin, links, s)
            for t in range(s + 1, end):
                while later[slot] != later[t]:
                    slot += 1
                subtract_product(links, slot, unscaled, s - begin, links, t)
    return diagonal, links


@njit(cache=True, fastmath=True)
def substitute(layout: tuple, factors: tuple, loads: NDArray) -> NDArray:
    """How the bodies move under `loads`. The moves are written over the loads."""
    turns, first, later = layout
    (diagonal, links), work = factors, np.empty(loads.shape)
    for body, turn in enumerate(turns):
        for k in range(5):
            work[turn, k] = loads[body, k]
    for turn in range(len(turns)):
        own = five(work, turn)
        for s in range(first[turn], first[turn + 1]):
            passed, other = mixed(links, s, own), later[s]
            for k in range(5):
                work[other, k] -= passed[k]
    for turn in range(len(turns) - 1, -1, -1):
        alone = mixed(diagonal, turn, five(work, turn))
        for r in range(5):
            work[turn, r] = alone[r]
        for s in range(first[turn], first[turn + 1]):
            a, b, c, d, e = five(work, later[s])
            for r in range(5):
                row = links[s, r, 0] * a + links[s, r, 1] * b + links[s, r, 2] * c
                work[turn, r] -= row + links[s, r, 3] * d + links[s, r, 4] * e
    for body, turn in enumerate(turns):
        for k in range(5):
            loads[body, k] = work[turn, k]
    return loads
