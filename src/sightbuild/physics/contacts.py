"""Where forces act: joints of studs, the contact points within a stud, sides that touch, and weights."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sightbuild.bricks import PLATES_PER_LAYER, Library, Part, Scaffold, Spot, Step
from sightbuild.bricks.connections import Contacts, column_ends

GRAMS_PER_NEWTON = 1000 / 9.8

Points = tuple[tuple[float, float], ...]
# Offsets from a stud's centre, in pitches. The upper block's width picks the pattern.
NARROW: Points = ((0.25, 0), (-0.25, 0), (0, 0.25), (0, -0.25))
WIDE: Points = ((-0.25, 0), (0.125, -0.125), (0.125, 0.125))
# WIDE is its own mirror image in y, so its four turns cover all eight facings of a model.
FACINGS: tuple[Points, ...] = (
    WIDE,
    tuple((-x, y) for x, y in WIDE),
    tuple((y, x) for x, y in WIDE),
    tuple((y, -x) for x, y in WIDE),
)
# The outline that all four share. Forces within it balance the model whichever way it faces.
EVERY_FACING: Points = tuple(
    {
        (sx * x, sy * y)
        for x, y in ((1 / 12, 0), (1 / 16, 1 / 16), (0, 1 / 12))
        for sx in (-1, 1)
        for sy in (-1, 1)
    }
)


class Joint(NamedTuple):
    """A rectangle of `nx` by `ny` studs that two bodies share, centred on (x, y), `z` layers up."""

    upper: int
    lower: int
    x: float
    y: float
    z: float
    nx: int
    ny: int
    narrow: bool

    @property
    def points(self) -> int:
        """How many contact points it has."""
        return self.nx * self.ny * len(NARROW if self.narrow else WIDE)


class Side(NamedTuple):
    """Two bodies side by side. The second can push the first along (dx, dy), `z` layers up."""

    pushed: int
    pushing: int
    dx: int
    dy: int
    z: float


class Weights:
    """Weighs steps, in units of the pull that one contact point bears."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.grip_grams = library.grip_newtons * GRAMS_PER_NEWTON
        self._known: dict[Part, float] = {}

    def weigh(self, step: Step) -> float:
        if isinstance(step, Scaffold):
            return sum(map(self.weigh, step.blocks))
        if step.grams is not None:
            return step.grams / self.grip_grams
        if (weight := self._known.get(part := step.part)) is None:
            weight = self._known[part] = self.library.mass_of(step) / self.grip_grams
        return weight


def centre_of(step: Step) -> tuple[float, float]:
    """The (x, y) of a step's centre of mass, taken as the middle of its cells."""
    x, y = _centre(step.part)
    return step.x + x, step.y + y


@lru_cache(maxsize=2048)
def _centre(part: Part) -> tuple[float, float]:
    cells = sum(high - low for _, _, low, high in part.columns)
    return (
        sum((x + 0.5) * (high - low) for x, _, low, high in part.columns) / cells,
        sum((y + 0.5) * (high - low) for _, y, low, high in part.columns) / cells,
    )


@lru_cache(maxsize=2048)
def pressed_at(part: Part, upward: bool) -> tuple[float, float]:
    """Where a part is pushed to seat it, from its corner: amid its sockets, or its studs if `upward`."""
    spots = part.studs if upward else part.sockets
    return sum(x + 0.5 for x, _, _ in spots) / len(spots), sum(y + 0.5 for _, y, _ in spots) / len(spots)


def join(contacts: Contacts, step: Step) -> list[Joint]:
    """Add a step to `contacts`, and give its joints with the baseplate and the steps before it."""
    index, part, level = len(contacts.steps), step.part, step.level
    below, above = contacts.add(step)
    pairs = [(index, lower, grip, part) for lower, grip in below.items()]
    pairs += [(upper, index, grip, contacts.steps[upper].part) for upper, grip in above.items()]
    return [
        Joint(upper, lower, step.x + x, step.y + y, (level + rise) / PLATES_PER_LAYER, nx, ny, _narrow(top))
        for upper, lower, grip, top in pairs
        for x, y, rise, nx, ny in _rectangles(part, grip, lower == index)
    ]


@lru_cache(maxsize=2048)
def _narrow(part: Part) -> bool:
    """Whether a part's sockets are in one row."""
    return len({x for x, _, _ in part.sockets}) == 1 or len({y for _, y, _ in part.sockets}) == 1


@lru_cache(maxsize=1 << 14)
def _rectangles(part: Part, grip: int, on_top: bool) -> list[tuple[float, float, int, int, int]]:
    """The tops or feet of the columns in the mask `grip`, as level rectangles (x, y, level, nx, ny)."""
    columns = (column for bit, column in enumerate(part.columns) if grip >> bit & 1)
    spots = {(x, y, high if on_top else low) for x, y, low, high in columns}
    found = []
    while spots:
        (x, y, level), nx, ny = min(spots), 1, 1
        while (x, y + ny, level) in spots:
            ny += 1
        while all((x + nx, y + j, level) in spots for j in range(ny)):
            nx += 1
        spots -= {(x + i, y + j, level) for i in range(nx) for j in range(ny)}
        found.append((x + nx / 2, y + ny / 2, level, nx, ny))
    return found


def sides_of(steps: Sequence[Step]) -> list[Side]:
    """Where the steps touch sideways. Each pair of blocks pushes at the lowest level at which it touches."""
    blocks = [(index, block) for index, step in enumerate(steps) for block in step.blocks]
    owner = {
        (block.x + x, block.y + y, block.level + level): k
        for k, (_, block) in enumerate(blocks)
        for x, y, level in _walls(block.part)
    }
    lowest: dict[tuple[int, int, int, int], int] = {}
    for (x, y, level), k in owner.items():
        for dx, dy in ((1, 0), (0, 1)):
            if (other := owner.get((x + dx, y + dy, level), k)) != k:
                lowest.setdefault((other, k, dx, dy), level)
    return [
        Side(blocks[pushed][0], blocks[pushing][0], dx, dy, level / PLATES_PER_LAYER)
        for (pushed, pushing, dx, dy), level in lowest.items()
    ]


@lru_cache(maxsize=2048)
def _walls(part: Part) -> list[Spot]:
    """The cells that surely have upright sides. A slope enters others without filling them."""
    return [
        (x, y, level)
        for x, y, low, high, socket, stud in column_ends(part)
        if socket
        for level in range(low, high if stud else low + 1)
    ]
