"""Which parts lie on one another, and which of those are joined by studs."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sightbuild.bricks.blocks import Step
from sightbuild.bricks.parts import Part

BASEPLATE = -1
_SPAN = 1_000_003  # More than any model measures along y or z.

Pairs = list[tuple[int, int]]
Grips = dict[int, int]
"""For each step that a part touches, a bit mask of the part's columns at which a stud meets a socket."""


class Ends(NamedTuple):
    """One column of a part, and whether it has a socket at its foot and a stud on its top."""

    x: int
    y: int
    low: int
    high: int
    socket: bool
    stud: bool


@lru_cache(maxsize=2048)
def column_ends(part: Part) -> tuple[Ends, ...]:
    sockets, studs = set(part.sockets), set(part.studs)
    return tuple(
        Ends(x, y, low, high, (x, y, low) in sockets, (x, y, high) in studs)
        for x, y, low, high in part.columns
    )


class Contacts:
    """Finds what each step touches above and below, as steps that do not overlap are added one at a time."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        # By `_key` of a column's end: the step, and whether it has a stud or a socket there.
        self._tops: dict[int, tuple[int, bool]] = {}
        self._feet: dict[int, tuple[int, bool]] = {}

    def add(self, step: Step) -> tuple[Grips, Grips]:
        """What the step touches below, the baseplate included, and above, among the steps before it."""
        index, tops, feet = len(self.steps), self._tops, self._feet
        level, faces = step.level, _faces(step.part)
        corner, owner = _key(step.x, step.y, level), ((index, False), (index, True))
        self.steps.append(step)
        below: Grips = {}
        above: Grips = {}
        if level == 0:
            below[BASEPLATE] = sum(bit for bit, foot, _, socket, _ in faces if socket and not foot % _SPAN)
        for bit, foot, top, socket, stud in faces:
            if found := tops.get(corner + foot):
                below[found[0]] = below.get(found[0], 0) | (bit if socket and found[1] else 0)
            if found := feet.get(corner + top):
                above[found[0]] = above.get(found[0], 0) | (bit if stud and found[1] else 0)
            feet[corner + foot], tops[corner + top] = owner[socket], owner[stud]
        return below, above

    def pop(self) -> None:
        """Forget the last step."""
        step = self.steps.pop()
        corner = _key(step.x, step.y, step.level)
        for _, foot, top, _, _ in _faces(step.part):
            del self._feet[corner + foot], self._tops[corner + top]

    def stud_at(self, x: int, y: int, level: int) -> int | None:
        """The step that has a stud at this spot."""
        index, stud = self._tops.get(_key(x, y, level), (None, False))
        return index if stud else None


def _key(x: int, y: int, level: int) -> int:
    """One number for a spot, which is far quicker to look up than three."""
    return (int(x) * _SPAN + int(y)) * _SPAN + int(level)


@lru_cache(maxsize=2048)
def _faces(part: Part) -> list[tuple[int, int, int, bool, bool]]:
    return [
        (1 << k, _key(x, y, low), _key(x, y, high), socket, stud)
        for k, (x, y, low, high, socket, stud) in enumerate(column_ends(part))
    ]


class Stacking:
    """For each step, the steps that touch it from `below` and `above`, and those of them that it grips."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps
        self.below: list[list[int]] = [[] for _ in steps]
        self.above: list[list[int]] = [[] for _ in steps]
        self.grips_below: list[list[int]] = [[] for _ in steps]
        self.grips_above: list[list[int]] = [[] for _ in steps]
        contacts = Contacts()
        for index, step in enumerate(steps):
            below, above = contacts.add(step)
            for lower, grip in below.items():
                if lower != BASEPLATE:
                    self._link(lower, index, grip)
            for upper, grip in above.items():
                self._link(index, upper, grip)

    def _link(self, lower: int, upper: int, grip: int) -> None:
        self.below[upper].append(lower)
        self.above[lower].append(upper)
        if grip:
            self.grips_below[upper].append(lower)
            self.grips_above[lower].append(upper)


def joints(blocks: Iterable[Step]) -> Pairs:
    """Every pair (lower, upper) of blocks that share a stud."""
    contacts, pairs = Contacts(), []
    for index, block in enumerate(blocks):
        below, above = contacts.add(block)
        pairs += [(lower, index) for lower, grip in below.items() if grip and lower != BASEPLATE]
        pairs += [(index, upper) for upper, grip in above.items() if grip]
    return pairs


def neighbours(blocks: Sequence[Step], pairs: Pairs | None = None) -> list[list[int]]:
    """For each block, the blocks that share a stud with it. `pairs` are their `joints`, if already known."""
    joined: list[list[int]] = [[] for _ in blocks]
    for lower, upper in joints(blocks) if pairs is None else pairs:
        joined[lower].append(upper)
        joined[upper].append(lower)
    return joined


def pieces(blocks: Sequence[Step], pairs: Pairs | None = None) -> list[list[int]]:
    """Groups of blocks joined by studs, the baseplate not counted, largest first."""
    joined, seen, groups = neighbours(blocks, pairs), set(), []
    for first in range(len(blocks)):
        if first in seen:
            continue
        seen.add(first)
        group = [first]
        for member in group:
            fresh = [other for other in joined[member] if other not in seen]
            seen.update(fresh)
            group += fresh
        groups.append(sorted(group))
    return sorted(groups, key=len, reverse=True)


def loose_pieces(blocks: Sequence[Step]) -> list[list[int]]:
    """The pieces that do not reach the baseplate."""
    return [piece for piece in pieces(blocks) if all(blocks[i].level for i in piece)]
