"""Where a robot or a hand can put a block, and the scaffolds that a robot needs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Literal

from sightbuild.bricks.balance import balanced, prop_choices
from sightbuild.bricks.blocks import Brick, Builder, Cell, Scaffold, Step

Cause = Literal["sunk", "overlaps", "covered", "tips", "floats", "boxed in", "out of reach"]


@dataclass(frozen=True)
class Fault:
    """The rule that the step at `index`, counted from 0, breaks."""

    index: int
    cause: Cause


class Site:
    """The cells filled so far. Each column is a bit mask over the layers."""

    def __init__(self, blocks: Iterable[Brick] = ()) -> None:
        self.columns: dict[Cell, int] = {}
        for block in blocks:
            self.add(block)

    def add(self, block: Brick) -> None:
        columns, layer = self.columns, 1 << block.z
        for cell in block.footprint:
            columns[cell] = columns.get(cell, 0) | layer

    def remove(self, block: Brick) -> None:
        for cell in block.footprint:
            self.columns[cell] &= ~(1 << block.z)

    def support(self, block: Brick) -> int:
        """The filled cells right under a block above layer 0, as a mask over its footprint."""
        columns, below = self.columns, block.z - 1
        return sum((columns.get(cell, 0) >> below & 1) << bit for bit, cell in enumerate(block.footprint))

    def scaffold_under(self, x: int, y: int, z: int) -> Scaffold:
        """The column that fills the gap under a cell. One that stands on a block stays."""
        foot = (self.columns.get((x, y), 0) & ((1 << z) - 1)).bit_length()
        return Scaffold(x, y, foot, z - foot, stays=foot > 0)

    def objection(self, block: Brick, builder: Builder) -> Cause | None:
        """Why the builder cannot add the block now, if so.

        A hand presses a block down onto studs or up into a block. Either way the block travels
        along the studs, so the layer on its other side must still be clear.
        """
        if block.z < 0:
            return "sunk"
        layers = self._layers(block.footprint, 0, 0)
        below, here, above = ((layers << 1 | 1) >> (block.z + k) & 1 for k in range(3))
        if here:
            return "overlaps"
        if builder == "hand":
            if below == above:
                return "boxed in" if below else "floats"
            return None if not layers >> block.z or self._reachable(block) else "out of reach"
        if layers >> block.z:
            return "covered"
        if not below:
            return "floats"
        return None if block.z == 0 or balanced(block.nx, block.ny, self.support(block)) else "tips"

    def _layers(self, cells: list[Cell], dx: int, dy: int) -> int:
        """The layers in which any of the cells, shifted, is filled."""
        columns, layers = self.columns, 0
        for x, y in cells:
            layers |= columns.get((x + dx, y + dy), 0)
        return layers

    def _reachable(self, block: Brick) -> bool:
        """Can the block be slid, without turning, from its place to where nothing is above it?"""
        cells = block.footprint
        seen: dict[Cell, int] = {}
        waiting = [(0, 0, 0, 1 << block.z)]
        while waiting:
            _, dx, dy, entered = heappop(waiting)
            filled = self._layers(cells, dx, dy)
            if entered >> filled.bit_length():
                return True
            room = entered & ~filled & ~seen.get((dx, dy), 0)
            while room != (wider := (room | room << 1 | room >> 1) & ~filled):
                room = wider
            if room:
                seen[dx, dy] = seen.get((dx, dy), 0) | room
                for x, y in ((dx + 1, dy), (dx - 1, dy), (dx, dy + 1), (dx, dy - 1)):
                    heappush(waiting, (-abs(x) - abs(y), x, y, room))
        return False


def faults(steps: Sequence[Step], builder: Builder) -> Iterator[Fault]:
    """The steps that the builder cannot make, forces aside, had all before them been made."""
    site = Site()
    for index, step in enumerate(steps):
        for block in step.blocks:
            if cause := site.objection(block, builder):
                yield Fault(index, cause)
            if block.z >= 0:
                site.add(block)


def first_fault(steps: Sequence[Step], builder: Builder) -> Fault | None:
    return next(faults(steps, builder), None)


def first_overlap(steps: Sequence[Step]) -> tuple[int, int] | None:
    """The first step that shares a cell with an earlier one, as (earlier, later)."""
    owner: dict[tuple[int, int, int], int] = {}
    for index, step in enumerate(steps):
        for block in step.blocks:
            for x, y in block.footprint:
                if owner.setdefault((x, y, block.z), index) != index:
                    return owner[x, y, block.z], index
    return None


def describe(step: Step) -> str:
    """A step in a message, after "the"."""
    kind = "scaffold"
    if isinstance(step, Brick):
        named = step.color and step.color.replace(" ", "").isalpha()
        kind = f"{step.color} " * bool(named) + f"{min(step.nx, step.ny)}x{max(step.nx, step.ny)} brick"
    return f"{kind} at ({step.x}, {step.y}, {step.z})"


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
            for block in step.blocks:
                site.add(block)
    return tuple(steps)


def _scaffolds_for(brick: Brick, site: Site) -> list[Scaffold]:
    if brick.z == 0 or balanced(brick.nx, brick.ny, support := site.support(brick)):
        return []
    under = [site.scaffold_under(x, y, brick.z) for x, y in brick.footprint]
    choices = ([under[bit] for bit in bits] for bits in prop_choices(brick.nx, brick.ny, support))
    return min(choices, key=lambda props: (sum(p.stays for p in props), sum(p.height for p in props)))
