"""The next-block model's tokens, and what it is shown of a partial build.

A build is told layer by layer. A token is a place and a class. A brick's place is the cell
`x * SIDE + y` of its lowest corner. A scaffold token has the place of the brick that it holds, and the
placement rule then says where the columns stand. `RISE` (start the next layer) and `END` are `NOWHERE`.

A `site` is one int16 array, so that a particle is copied in one move. Its rows are the piece that fills
each cell of this layer, the same for the layer below, whether any lower layer is filled, and counters.
`wanted` is the shape to fill, indexed [z, place], and all false when the shape is hidden.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.bricks import LEGO
from sightbuild.bricks.tipping import tipping_sides
from sightbuild.models.shape.grid import SIDE, Cells

Site = NDArray[np.int16]
Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

SIZES = np.array(LEGO.footprints)
SCAFFOLD, RISE, END, CLASSES = range(len(SIZES), len(SIZES) + 4)
NOWHERE = SIDE * SIDE
HERE, BELOW, LOWER, COUNTERS = range(4)
LAYER, LAST_PLACE, PROPPED, NEXT_PIECE, PIECES = range(5)

PLANES = 3 * NOWHERE
CLOSED = 128  # The `situation` of a cell that no brick may start on; the others are seven flags.
PATCH_X, PATCH_Y = (-1, 9), (-3, 9)
PATCH = 3 * (PATCH_X[1] - PATCH_X[0]) * (PATCH_Y[1] - PATCH_Y[0])
TRAITS = 12

_SIDES = np.array(
    [np.pad(tipping_sides(nx, ny), (0, SIZES.prod(1).max() - nx * ny)) for nx, ny in SIZES.tolist()]
)


def empty_sites(count: int) -> Site:
    sites = np.zeros((count, 4, NOWHERE), np.int16)
    sites[:, COUNTERS, LAST_PLACE] = -1
    return sites


def wanted_layers(cube: Cells | None) -> Cells:
    wanted = np.zeros((SIDE + 2, NOWHERE), bool)
    if cube is not None:
        wanted[:SIDE] = cube.reshape(NOWHERE, SIDE).T
    return wanted


@njit(cache=True)
def apply(site: Site, place: int, token: int) -> None:
    counters = site[COUNTERS]
    counters[LAST_PLACE], counters[PROPPED] = place, token == SCAFFOLD
    if token == RISE:
        for cell in range(NOWHERE):
            site[LOWER, cell] |= site[BELOW, cell] > 0
            site[BELOW, cell], site[HERE, cell] = site[HERE, cell], 0
        counters[LAYER] += 1
        counters[LAST_PLACE] = -1
    elif token < SCAFFOLD:
        counters[NEXT_PIECE] += 1
        counters[PIECES] += 1
        piece = counters[NEXT_PIECE]
        for i in range(SIZES[token, 0]):
            for j in range(SIZES[token, 1]):
                site[HERE, place + i * SIDE + j] = piece
                joined = site[BELOW, place + i * SIDE + j]
                if joined and joined != piece:
                    counters[PIECES] -= 1
                    for row in (HERE, BELOW):
                        for cell in range(NOWHERE):
                            if site[row, cell] == joined:
                                site[row, cell] = piece


@njit(cache=True)
def is_open(site: Site, wanted: Cells, guided: bool, x: int, y: int) -> bool:
    """May a brick cover this cell of the present layer?"""
    if not (0 <= x < SIDE and 0 <= y < SIDE) or site[HERE, x * SIDE + y]:
        return False
    return not guided or wanted[site[COUNTERS, LAYER], x * SIDE + y]


@njit(cache=True)
def fits(site: Site, wanted: Cells, guided: bool, x: int, y: int, token: int) -> bool:
    for i in range(SIZES[token, 0]):
        for j in range(SIZES[token, 1]):
            if not is_open(site, wanted, guided, x + i, y + j):
                return False
    return True


@njit(cache=True)
def _held(site: Site, place: int) -> bool:
    return site[COUNTERS, LAYER] == 0 or site[BELOW, place] > 0


@njit(cache=True)
def _mirrored(site: Site, place: int) -> bool:
    return site[HERE, (SIDE - 1 - place // SIDE) * SIDE + place % SIDE] > 0


@njit(cache=True)
def props_needed(site: Site, place: int, token: int) -> int:
    """How many scaffold columns the brick needs under the strict placement rule."""
    nx, ny = SIZES[token]
    held, every = 0, 0
    for n in range(nx * ny):
        every |= _SIDES[token, n]
        if _held(site, place + n // ny * SIDE + n % ny):
            held |= _SIDES[token, n]
    if held == every:
        return 0
    for n in range(nx * ny):
        if held | _SIDES[token, n] == every:
            return 1
    return 2


@njit(cache=True)
def observe(site: Site, wanted: Cells, guided: bool, planes: Floats, situations: Ints) -> None:
    """Fill in the layer as three planes, and each cell's situation as a place to start a brick."""
    z, last, propped = site[COUNTERS, LAYER], site[COUNTERS, LAST_PLACE], site[COUNTERS, PROPPED]
    first = True
    for place in range(NOWHERE):
        x, y = place // SIDE, place % SIDE
        planes[place], planes[NOWHERE + place] = site[HERE, place] > 0, site[BELOW, place] > 0
        planes[2 * NOWHERE + place] = wanted[z, place]
        if not is_open(site, wanted, guided, x, y) or (propped and place != last):
            situations[place] = CLOSED
            continue
        due = first and (guided or (place >= last and _held(site, place)))
        first &= not due
        beside_x, beside_y = x > 0 and site[HERE, place - SIDE] > 0, y > 0 and site[HERE, place - 1] > 0
        situations[place] = (
            due
            + 2 * _held(site, place)
            + 4 * (place >= last)
            + 8 * beside_x
            + 16 * beside_y
            + 32 * _mirrored(site, place)
            + 64 * (y > 0 and _held(site, place - 1))
        )
    unfinished = propped or last < 0 or (guided and not first)
    situations[NOWHERE] = CLOSED if unfinished else 0


@njit(cache=True)
def inspect(site: Site, wanted: Cells, guided: bool, place: int, patch: Floats, traits: Floats) -> None:
    """Fill in the cells around a place, and what each brick would do there. Both start as zeros."""
    if place == NOWHERE:
        return
    z, n = site[COUNTERS, LAYER], 0
    for x in range(place // SIDE + PATCH_X[0], place // SIDE + PATCH_X[1]):
        for y in range(place % SIDE + PATCH_Y[0], place % SIDE + PATCH_Y[1]):
            if is_open(site, wanted, guided, x, y):
                cell = x * SIDE + y
                hint = wanted[z + 1, cell] if guided else _mirrored(site, cell)
                patch[n], patch[n + 1], patch[n + 2] = 1, _held(site, cell), hint
            n += 3
    for token in range(SCAFFOLD):
        if fits(site, wanted, guided, place // SIDE, place % SIDE, token):
            _describe(site, wanted, guided, place, token, traits[token])


@njit(cache=True)
def _describe(site: Site, wanted: Cells, guided: bool, place: int, token: int, traits: Floats) -> None:
    nx, ny = SIZES[token]
    props = props_needed(site, place, token)
    under = np.zeros(nx * ny, np.int16)
    joined = hanging = mirrored = over_model = covered = stranded = carries_on = 0
    for i in range(-1, nx + 1):
        for j in range(-1, ny + 1):
            cell, inside_x, inside_y = place + i * SIDE + j, 0 <= i < nx, 0 <= j < ny
            if inside_x and inside_y:
                piece = site[BELOW, cell]
                if piece and piece not in under[:joined]:
                    under[joined] = piece
                    joined += 1
                hanging += not _held(site, cell)
                mirrored += _mirrored(site, cell)
                over_model += site[LOWER, cell]
                covered += wanted[site[COUNTERS, LAYER] + 1, cell]
            elif (inside_x or inside_y) and is_open(
                site, wanted, guided, place // SIDE + i, place % SIDE + j
            ):
                stranded += not _held(site, cell)
                carries_on += j == ny and _held(site, cell)
    area = nx * ny
    traits[0], traits[1], traits[2] = 1, props > 0, props > 1
    traits[3], traits[4], traits[5] = joined > 1, joined / 3, props > 0 and over_model == area
    traits[6], traits[7], traits[8] = hanging / 4, hanging > 0, mirrored / area
    traits[9], traits[10], traits[11] = covered > 0, stranded / 4, carries_on > 0
