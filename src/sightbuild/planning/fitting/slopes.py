"""Where slopes go: in rows, wherever the true surface has a slope's own cross-section.

A lane is the place of a slope one stud wide. Each lane is scored by laying the slope's outline against the
surface, apart from how far forward it stands, so that a roof gets slopes in every course although its
pitch is not exactly theirs.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import compress, groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Part, Spot, part_numbered
from sightbuild.planning.fitting.profiles import PROFILES, Profile, fullness, samples, surroundings
from sightbuild.planning.tiling.prices import Bools, Floats, Ints, Paint
from sightbuild.shapes.shape import SAMPLES

LANE_FIT, ROW_FIT = -0.1, 0.15  # A fit is 1 for the slope's own outline, and 0 for a vertical wall.
LANE_SKEW, ROW_SKEW = 1.05, 0.8  # How far the surface turns away, in studs for each stud along the row.
OFFSET = 0.56  # How far the surface may lie before or behind the slope, in studs.
LOSS, LOSS_PER_LANE = -0.08, 0.024  # A long row, as on a roof, may lie further off than steps would.
LONG_ROW = 8  # For a row of so many lanes, the kind of slope counts for more than how close it lies.
MARGIN = 2  # The empty cells that the arrays have on every side.
_DOWNHILL = ((0, -1), (1, 0), (0, 1), (-1, 0))  # For each turn.
_FREE, _CLAIMED, _AIR, _FOOTING = range(4)


class Row(NamedTuple):
    """Lanes side by side, each the lowest corner of a `unit`, and the turned `parts` that can fill them."""

    unit: Part
    lanes: list[Spot]
    parts: tuple[Part, ...]


class _Lane(NamedTuple):
    fit: float
    skew: float
    loss: float  # How much further from the surface the slope is than plates would be, in studs.
    narrow: bool


class _Offer(NamedTuple):
    worth: float
    source: Profile | Part
    unit: Part
    lanes: list[Spot]


@dataclass
class SlopedCells:
    """A model's cells and colours, which laying slopes changes, and the true `solid` as samples."""

    cells: Bools
    colors: Paint
    shown: Bools
    marks: Bools
    solid: Bools
    courses: Ints


def lay_slopes(
    surface: SlopedCells, take: Callable[[Profile | Part, int, int], tuple[Part, ...]]
) -> list[Row]:
    """Choose rows of slopes, best first, and cut the surface to them.

    `take(profile, color, lanes)` reserves parts for a row, and gives those that may be used, if any.
    """
    dims = surface.cells.shape
    mirrors = [axis for axis in (0, 1) if np.array_equal(surface.cells, np.flip(surface.cells, axis))]
    offers = [
        offer
        for profile in PROFILES
        for turn in range(len(profile.unit.turns))
        for offer in _rows(profile, turn, _lanes(surface, profile.unit, turn))
    ]
    offers.sort(key=lambda offer: _rank(offer, dims))
    state, rows = np.full(dims, _FREE, np.int8), []
    for offer in (*_corners(surface.cells, offers), *offers):
        unit = offer.unit
        for run in _free_runs(state, offer, mirrors):
            for color, lanes in groupby(run, lambda lane, unit=unit: _color(surface, unit, lane)):  # type: ignore[misc]
                same = list(lanes)
                if color is not None and (parts := take(offer.source, color, len(same))):
                    rows.append(Row(unit, same, tuple(part.turned(unit.turn) for part in parts)))
                    _cut(surface, unit, same, color)
                    _claim(state, unit, same)
    return rows


def _rank(offer: _Offer, dims: tuple[int, ...]) -> tuple[float, ...]:
    """Best first. Rows of equal worth are told apart only by what their mirror images share."""
    (x, y, z), (far_x, far_y, _), unit = offer.lanes[0], offer.lanes[-1], offer.unit
    return (
        -offer.worth,
        unit.turn % 2,
        z,
        abs(x + far_x + unit.nx - dims[0]),
        abs(y + far_y + unit.ny - dims[1]),
    )


def _free_runs(state: NDArray[np.int8], offer: _Offer, mirrors: list[int]) -> list[list[Spot]]:
    unit = offer.unit
    free = _are_free(state, unit, offer.lanes)
    lanes = [lane for lane in compress(offer.lanes, free) if not _lopsided(state, unit, lane, mirrors)]
    return [run for run in _runs(lanes, unit.turn % 2) if len(run) >= min(2, len(offer.lanes))]


def _lanes(surface: SlopedCells, unit: Part, turn: int) -> dict[Spot, _Lane]:
    """The lanes in which a slope, after so many turns, has room and is like the surface."""
    cells, solid = np.rot90(surface.cells, -turn), np.rot90(surface.solid, -turn)
    at = _with_room(cells, unit, surface.courses)
    if not len(at):
        return {}
    # Each lane as samples, from one stud before the slope to one behind it.
    reach = np.array([1, unit.ny + 2, unit.plates]) * SAMPLES
    windows = np.lib.stride_tricks.sliding_window_view(solid, tuple(reach))[
        tuple(((at - (0, 1, 0)) * SAMPLES).T)
    ]
    own = np.pad(samples(unit)[:1], ((0, 0), (SAMPLES[1],) * 2, (0, 0)))
    outline, fronts = _fronts(own[None])[0, 0], _fronts(windows)
    met = windows.any(2).mean(2) > 0.5
    count = np.maximum(met.sum(1), 1)
    error = (fronts * met[..., None]).sum(1) / count[:, None] - outline
    offset = error.mean(1)
    fit = 1 - abs(error - offset[:, None]).mean(1) / abs(outline - outline.mean()).mean()
    run = max(1.0, float(np.ptp(outline)))
    depth, rows = fronts.mean(2), np.arange(len(at))
    first, last = met.argmax(1), SAMPLES[0] - 1 - met[:, ::-1].argmax(1)
    skew = abs(depth[rows, last] - depth[rows, first]) * SAMPLES[0] / np.maximum(last - first, 1)
    good = met.any(1) & (fit >= LANE_FIT) & (abs(offset) <= OFFSET * run**0.5) & (skew <= LANE_SKEW)
    good &= _leans((error + outline)[:, :: 1 if outline[-1] > outline[0] else -1])
    if not unit.studs and len(unit.turns) == 2:  # A ridge must fall away behind as well.
        good &= abs((_fronts(windows[:, :, ::-1]).mean(1) - outline).mean(1)) <= OFFSET
    stepped = np.lib.stride_tricks.sliding_window_view(cells, (1, unit.ny + 2, unit.plates))[
        tuple((at - (0, 1, 0)).T)
    ]
    steps = _fronts(stepped.repeat(SAMPLES[1], 2).repeat(SAMPLES[2], 3))[:, 0]
    loss = (abs(error) - abs(error + outline - steps)).mean(1) / np.hypot(1, run / (0.4 * unit.plates))
    x, y, z = at.T
    back, middle = y + unit.ny - 1, z + (unit.plates - 1) // 2
    narrow = ~cells[x - 1, back, middle] & ~cells[x + 1, back, middle]
    corners = _turned_back(at, unit, turn, cells.shape)
    columns = (each[good].round(6).tolist() for each in (fit, skew, loss))
    return dict(
        zip(map(tuple, corners[good].tolist()), map(_Lane, *columns, narrow[good].tolist()), strict=True)
    )


def _leans(fronts: Floats) -> Bools:
    """Whether each face steps back again and again, and does not begin with a square ledge."""
    steps = np.diff(fronts)
    moves = steps > 0.05
    first = moves.argmax(1)
    ledge = (first >= 2) & (steps[np.arange(len(steps)), first] >= 0.9)
    return (moves.sum(1) >= 2) & ~ledge


def _fronts(windows: Bools) -> Floats:
    """How far in the solid starts, in studs, for each window, line across it and height."""
    return np.where(windows.any(2), windows.argmax(2), windows.shape[2] - SAMPLES[1]) / SAMPLES[1]


def _with_room(cells: Bools, unit: Part, courses: Ints) -> NDArray[np.intp]:
    """The corners at which an unturned slope would be held at the back, with open air before its face."""
    inverted, back = unit.family == "inverted", unit.ny - 1
    levels = courses if unit.plates > 2 else np.setdiff1d(np.arange(MARGIN, cells.shape[2]), courses + 2)
    levels = levels[levels + unit.plates + 2 <= cells.shape[2]]
    rows = cells.shape[1] - unit.ny - 1
    if rows < 1:
        return np.zeros((0, 3), np.intp)

    def cell(y: int, z: int) -> Bools:
        return cells[:, 1 + y : 1 + y + rows][..., levels + z]

    room = cell(back, unit.plates // 2 if unit.studs else 0)
    for z in range(unit.plates - 1) if inverted else range(1, unit.plates):
        room &= ~cell(-1, z)
    for y in range(back if unit.studs else unit.ny):
        room &= ~cell(y, -2) if inverted else ~cell(y, unit.plates + 1)
        if not inverted and y == back:
            room &= ~cell(y, unit.plates)
    if inverted:
        room &= ~((levels == MARGIN) & cell(back - 1, 0))  # A foot keeps its grip on the baseplate.
        room &= cell(0, unit.plates) | cell(0, unit.plates - 1)
        room &= cell(back, unit.plates) | cell(back, -1) | cell(back + 1, -1)
    else:
        room &= cell(0, -1) | cell(0, 0)
        room &= cell(back, -1) | ((levels == MARGIN) & bool(unit.studs))
    at = np.argwhere(room)
    return np.column_stack([at[:, 0], at[:, 1] + 1, levels[at[:, 2]]])


def _turned_back(at: NDArray[np.intp], unit: Part, turn: int, dims: tuple[int, ...]) -> NDArray[np.intp]:
    """Corners in a grid that was turned to face the slope, as corners in the model's own."""
    (x, y, z), (nx, ny), (wide, deep) = at.T, (unit.nx, unit.ny), dims[:2]
    for _ in range(turn):
        x, y, nx, ny, wide, deep = deep - y - ny, x, ny, nx, deep, wide
    return np.column_stack([x, y, z])


def _runs(lanes: list[Spot], axis: int) -> Iterator[list[Spot]]:
    """The lanes in unbroken runs along x (0) or y (1)."""
    run: list[Spot] = []
    for lane in sorted(lanes, key=lambda at: (at[2], at[1 - axis], at[axis])):
        if run and (lane[2], lane[1 - axis], lane[axis] - 1) != (
            run[-1][2],
            run[-1][1 - axis],
            run[-1][axis],
        ):
            yield run
            run = []
        run.append(lane)
    if run:
        yield run


def _rows(profile: Profile, turn: int, lanes: dict[Spot, _Lane]) -> Iterator[_Offer]:
    """The runs that fit as a whole. One that carries on a long row's plane counts as long too."""
    unit, lengths = profile.unit, dict[Spot, int]()
    dx, dy = ((unit.ny - 1) * step for step in _DOWNHILL[turn])
    for run in _runs(list(lanes), turn % 2):
        fit, skew, loss, narrow = (
            sum(each) / len(run) for each in zip(*map(lanes.__getitem__, run), strict=True)
        )
        below = min(lengths.get((x + dx, y + dy, z - unit.plates), 0) for x, y, z in run)
        length = max(len(run), below if below >= LONG_ROW else 0)
        near = loss <= LOSS + LOSS_PER_LANE * min(length, 14)
        if fit >= ROW_FIT and skew <= ROW_SKEW and near and (length >= profile.shortest or narrow):
            lengths |= dict.fromkeys(run, length)
            closeness = -4 * loss if length < LONG_ROW else 0.4 - 0.5 * loss
            worth = fit + closeness - 0.2 * skew + 0.03 * min(length, LONG_ROW)
            yield _Offer(round(worth + profile.bonus, 4), profile, unit.turned(turn), run)


def _corners(cells: Bools, offers: list[_Offer]) -> Iterator[_Offer]:
    """A corner part wherever two rows at right angles, each the best for its side, would share a stud."""
    heels: list[dict[Spot, Profile]] = [{} for _ in range(4)]
    states = np.full((4, *cells.shape), _FREE, np.int8)
    for offer in offers:
        turn = offer.unit.turn
        for run in _free_runs(states[turn], offer, []):
            _claim(states[turn], offer.unit, run)
            if isinstance(offer.source, Profile) and offer.source.corner:
                dx, dy, _ = _heel(offer.unit)
                heels[turn] |= {(x + dx, y + dy, z): offer.source for x, y, z in run}
    found = []
    for turn in range(4):
        for (x, y, z), profile in heels[turn].items():
            if profile.corner and heels[(turn + 1) % 4].get((x, y, z)) == profile:
                part = part_numbered(profile.corner)
                dx, dy, _ = _heel(part.turned(turn))
                if _is_square(cells, part.turned(turn), (x - dx, y - dy, z)):
                    found.append(_Offer(profile.bonus, part, part.turned(turn), [(x - dx, y - dy, z)]))
    yield from sorted(found, key=lambda offer: (-offer.worth, *_rank(offer, cells.shape)[2:]))


def _is_square(cells: Bools, corner: Part, at: Spot) -> bool:
    """Whether the model reaches out to the tip of a corner part, and has open air before its faces."""
    heel = _heel(corner)
    root, beyond = (
        ((corner.plates - 1, corner.plates), -2) if len(corner.sockets) == 1 else ((-1, 0), corner.plates + 1)
    )
    columns = [(at[0] + x, at[1] + y) for x, y in corner.footprint if (x, y, 0) != heel]
    return all(
        cells[x, y, at[2] + np.array(root)].any() and not cells[x, y, at[2] + beyond] for x, y in columns
    )


def _heel(part: Part) -> Spot:
    """The foot of a slope's one full column."""
    x, y, _ = (part.studs if len(part.studs) == 1 else part.sockets)[0]
    return x, y, 0


def _spots(unit: Part, lanes: list[Spot]) -> list[tuple[NDArray[np.intp], ...]]:
    """Indices, by lane, of the slope's `surroundings`."""
    return [tuple((spots[:, None] + lanes).T) for spots in surroundings(unit)]


def _are_free(state: NDArray[np.int8], unit: Part, lanes: list[Spot]) -> Bools:
    claimed, air, footing = (state[at] for at in _spots(unit, lanes))
    unfit = (footing == _AIR) | ((footing == _CLAIMED) & (unit.family == "curved"))
    taken = (claimed == _CLAIMED) | (claimed == _AIR)
    return ~(taken.any(1) | unfit.any(1) | ((air != _FREE) & (air != _AIR)).any(1))


def _claim(state: NDArray[np.int8], unit: Part, lanes: list[Spot]) -> None:
    claimed, air, footing = _spots(unit, lanes)
    state[footing] = np.where(state[footing] == _FREE, _FOOTING, state[footing])
    state[claimed], state[air] = _CLAIMED, _AIR


def _lopsided(state: NDArray[np.int8], unit: Part, lane: Spot, mirrors: list[int]) -> bool:
    """Whether the slope would overlap its own mirror image."""
    for axis in mirrors:
        low, size = lane[axis], (unit.nx, unit.ny)[axis]
        if 2 * low < state.shape[axis] < 2 * (low + size):
            form = fullness(unit)
            if 2 * low + size != state.shape[axis] or not np.allclose(form, np.flip(form, axis), atol=0.1):
                return True
    return False


def _color(surface: SlopedCells, unit: Part, lane: Spot) -> int | None:
    """The one colour that a slope would have there, or None if it would spoil a mark or a band."""
    at = tuple((surroundings(unit)[0] + lane).T)
    colors, shown = surface.colors[at], surface.shown[at]
    seen = (colors[shown] if shown.any() else colors).tolist()
    color = max(sorted(set(seen)), key=seen.count)
    lost = surface.marks[at] & (colors != color)
    return None if lost.any() or seen.count(color) < 0.6 * len(seen) else color


def _cut(surface: SlopedCells, unit: Part, lanes: list[Spot], color: int) -> None:
    claimed, air, footing = _spots(unit, lanes)
    surface.cells[air], surface.cells[claimed], surface.colors[claimed] = False, True, color
    # The notch under a curved slope is filled, and so is a slit of one plate under any.
    x, y, z = footing
    surface.cells[footing] |= (z >= lanes[0][2]) | surface.cells[x, y, z - 1]
