"""Where a robot or a hand can put a part, and the scaffolds that a robot needs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Literal

from sightbuild.bricks.balance import balanced, prop_choices
from sightbuild.bricks.blocks import Block, Brick, Builder, Scaffold, Step
from sightbuild.bricks.connections import column_ends
from sightbuild.bricks.parts import PLATES_PER_LAYER, Cell

Cause = Literal["sunk", "overlaps", "not plain", "covered", "tips", "floats", "boxed in", "out of reach"]
_KINDS = {
    "inverted": "inverted slope",
    "corner": "corner slope",
    "cheese": "small slope",
    "curved": "curved slope",
    "round": "round part",
}


@dataclass(frozen=True)
class Fault:
    """The rule that the step at `index`, counted from 0, breaks."""

    index: int
    cause: Cause


class Site:
    """The cells, studs and sockets of the parts placed so far. Each column has a bit mask over the levels."""

    def __init__(self, blocks: Iterable[Step] = ()) -> None:
        self.columns: dict[Cell, int] = {}
        self._studs: dict[Cell, int] = {}
        self._sockets: dict[Cell, int] = {}
        for block in blocks:
            self.add(block)

    def add(self, block: Step) -> None:
        columns, studs, sockets = self.columns, self._studs, self._sockets
        x0, y0, level = block.x, block.y, int(block.level)
        for x, y, low, high, socket, stud in column_ends(block.part):
            cell, foot, top = (x0 + x, y0 + y), 1 << level + low, 1 << level + high
            columns[cell] = columns.get(cell, 0) | top - foot
            if socket:
                sockets[cell] = sockets.get(cell, 0) | foot
            if stud:
                studs[cell] = studs.get(cell, 0) | top

    def remove(self, block: Step) -> None:
        level = int(block.level)
        for x, y, low, high, socket, stud in column_ends(block.part):
            cell, foot, top = (block.x + x, block.y + y), 1 << level + low, 1 << level + high
            self.columns[cell] &= ~(top - foot)
            if socket:
                self._sockets[cell] &= ~foot
            if stud:
                self._studs[cell] &= ~top

    def support(self, block: Brick) -> int:
        """The studs right under a brick, as a mask over its footprint."""
        studs, level = self._studs, int(block.level)
        return sum((studs.get(cell, 0) >> level & 1) << bit for bit, cell in enumerate(block.footprint))

    def sockets_below(self, x: int, y: int, level: int) -> list[int]:
        """The levels of the sockets in a column below `level`, highest first."""
        sockets = self._sockets.get((x, y), 0)
        return [k for k in reversed(range(level)) if sockets >> k & 1]

    def scaffold_under(self, x: int, y: int, level: int) -> Scaffold | None:
        """The column that fills the gap under a spot. One that stands on the model stays.

        None if there is no gap, or if its floor has no stud to stand on.
        """
        floor = (self.columns.get((x, y), 0) & ((1 << int(level)) - 1)).bit_length()
        if floor == level or (floor and not self._studs.get((x, y), 0) >> floor & 1):
            return None
        return Scaffold.between(x, y, floor, level, stays=floor > 0)

    def objection(self, block: Block, builder: Builder) -> Cause | None:
        """Why the builder cannot add the part now, or None if nothing prevents it.

        A hand presses a part down onto studs or up into sockets. Either way the part travels along the
        studs, so the level on its other side must still be clear.
        """
        x0, y0, level = block.x, block.y, int(block.level)
        if level < 0:
            return "sunk"
        columns, studs, sockets = self.columns, self._studs, self._sockets
        beneath = overhead = onto = into = 0
        for x, y, low, high, socket, stud in column_ends(block.part):
            cell, low, high = (x0 + x, y0 + y), level + low, level + high
            filled = columns.get(cell, 0)
            if filled & (1 << high) - (1 << low):
                return "overlaps"
            overhead |= filled >> high
            if not low or filled >> low - 1 & 1:
                beneath = 1
                onto |= socket and (not low or studs.get(cell, 0) >> low & 1)
            if stud and overhead & 1:
                into |= sockets.get(cell, 0) >> high & 1
        if builder == "hand":
            if not onto and not into:
                return "floats"
            if beneath and overhead & 1:
                return "boxed in"
            return None if not overhead or self._reachable(block) else "out of reach"
        if not isinstance(block, Brick):
            return "not plain"
        if overhead:
            return "covered"
        if not onto:
            return "floats"
        return None if level == 0 or balanced(block.nx, block.ny, self.support(block)) else "tips"

    def _reachable(self, block: Block) -> bool:
        """Can the part be slid, without turning, from its place to where nothing is above it?"""
        runs: dict[tuple[int, int], list[Cell]] = {}
        for x, y, low, high in block.part.columns:
            runs.setdefault((low, high), []).append((block.x + x, block.y + y))
        seen: dict[Cell, int] = {}
        waiting = [(0, 0, 0, 1 << int(block.level))]
        while waiting:
            _, dx, dy, entered = heappop(waiting)
            if not (entered := entered & ~seen.get((dx, dy), 0)):
                continue
            blocked = self._blocked(runs, dx, dy)
            if entered >> blocked.bit_length():
                return True
            room = entered & ~blocked
            while room != (wider := (room | room << 1 | room >> 1) & ~blocked):
                room = wider
            seen[dx, dy] = seen.get((dx, dy), 0) | room | blocked
            if room:
                for x, y in ((dx + 1, dy), (dx - 1, dy), (dx, dy + 1), (dx, dy - 1)):
                    heappush(waiting, (-abs(x) - abs(y), x, y, room))
        return False

    def _blocked(self, runs: dict[tuple[int, int], list[Cell]], dx: int, dy: int) -> int:
        """A mask of the levels at which a part, shifted sideways, would run into something.

        `runs` groups the part's cells by the levels that their columns span.
        """
        columns, blocked = self.columns, 0
        for (low, high), cells in runs.items():
            filled = 0
            for x, y in cells:
                filled |= columns.get((x + dx, y + dy), 0)
            for level in range(low, high):
                blocked |= filled >> level
        return blocked


def faults(steps: Sequence[Step], builder: Builder) -> Iterator[Fault]:
    """The steps that the builder cannot make, forces aside, had all before them been made."""
    site = Site()
    for index, step in enumerate(steps):
        for block in step.blocks:
            if cause := site.objection(block, builder):
                yield Fault(index, cause)
            if block.level >= 0:
                site.add(block)


def first_fault(steps: Sequence[Step], builder: Builder) -> Fault | None:
    return next(faults(steps, builder), None)


def first_overlap(steps: Sequence[Step]) -> tuple[int, int] | None:
    """The first step that shares a cell with an earlier one, as (earlier, later)."""
    filled: dict[Cell, int] = {}
    lowest = min((step.level for step in steps), default=0)
    for index, step in enumerate(steps):
        x0, y0, level = step.x, step.y, int(step.level - lowest)
        for x, y, low, high in step.part.columns:
            cell, run = (x0 + x, y0 + y), (1 << level + high) - (1 << level + low)
            if shared := filled.get(cell, 0) & run:
                spot = (*cell, lowest + (shared & -shared).bit_length() - 1)
                return next(k for k, earlier in enumerate(steps) if spot in earlier.cells), index
            filled[cell] = filled.get(cell, 0) | run
    return None


def describe(step: Step) -> str:
    """A step for a message, to follow "the": its colour, kind and place, with the height in layers."""
    if isinstance(step, Scaffold):
        kind = "scaffold"
    else:
        width, length = sorted((step.nx, step.ny))
        kind = f"{width}x{length} {_KINDS.get(step.part.family, step.part.family)}"
        if step.color and step.color.replace(" ", "").isalpha():
            kind = f"{step.color} {kind}"
    layer, plates = divmod(step.level, PLATES_PER_LAYER)
    height = f"{layer} {plates}/{PLATES_PER_LAYER}" if plates else str(layer)
    return f"{kind} at ({step.x}, {step.y}, {height})"


def with_scaffolds(bricks: Iterable[Brick]) -> tuple[Step, ...]:
    """The bricks layer by layer, each just after the fewest scaffolds that balance it for a robot.

    Among equally few, columns on the baseplate come first, then short ones.
    """
    site = Site()
    steps: list[Step] = []
    for brick in sorted(bricks, key=lambda brick: brick.z):
        added: list[Step] = [*_scaffolds_for(brick, site), brick]
        for step in added:
            steps.append(step)
            site.add(step)
    return tuple(steps)


def _scaffolds_for(brick: Brick, site: Site) -> list[Scaffold]:
    if brick.z == 0 or balanced(brick.nx, brick.ny, support := site.support(brick)):
        return []
    gaps = (site.scaffold_under(x, y, brick.level) for x, y in brick.footprint)
    under = {bit: gap for bit, gap in enumerate(gaps) if gap}
    choices = ([under[bit] for bit in bits] for bits in prop_choices(brick.nx, brick.ny, support))
    return min(choices, key=lambda props: (sum(p.stays for p in props), sum(p.height for p in props)))
