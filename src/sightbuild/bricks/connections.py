"""Which blocks are joined by studs."""

from collections.abc import Sequence

from sightbuild.bricks.blocks import Brick, Step

BASEPLATE = -1

Box = tuple[int, int, int, int, int, int]


def box(step: Step) -> Box:
    """(x, y, z, nx, ny, layers)"""
    if isinstance(step, Brick):
        return step.x, step.y, step.z, step.nx, step.ny, 1
    return step.x, step.y, step.z, 1, 1, step.height


class Studs:
    """Finds the joints of steps that are added one at a time and do not overlap."""

    def __init__(self) -> None:
        self.boxes: list[Box] = []
        self.tops: dict[tuple[int, int, int], int] = {}
        self._bottoms: dict[tuple[int, int, int], int] = {}

    def add(self, step: Step) -> list[tuple[int, int]]:
        """The pairs (lower, upper) that `step` makes with the baseplate and with the steps before it."""
        x, y, z, nx, ny, layers = own = box(step)
        index = len(self.boxes)
        self.boxes.append(own)
        under = [(i, j, z) for i in range(x, x + nx) for j in range(y, y + ny)]
        over = [(i, j, z + layers) for i, j, _ in under]
        self._bottoms.update(dict.fromkeys(under, index))
        self.tops.update(dict.fromkeys(over, index))
        lower = [BASEPLATE] if z == 0 else dict.fromkeys(map(self.tops.get, under))
        upper = dict.fromkeys(map(self._bottoms.get, over))
        return [(i, index) for i in lower if i is not None] + [(index, i) for i in upper if i is not None]


def joints(blocks: Sequence[Step]) -> list[tuple[int, int]]:
    """Every pair (lower, upper) of blocks that share a stud."""
    studs = Studs()
    return [pair for block in blocks for pair in studs.add(block) if pair[0] != BASEPLATE]


def neighbours(blocks: Sequence[Step]) -> list[list[int]]:
    """For each block, the blocks that share a stud with it."""
    joined: list[list[int]] = [[] for _ in blocks]
    for lower, upper in joints(blocks):
        joined[lower].append(upper)
        joined[upper].append(lower)
    return joined


def pieces(blocks: Sequence[Step]) -> list[list[int]]:
    """Groups of blocks joined by studs, the baseplate not counted, largest first."""
    joined, seen, groups = neighbours(blocks), set(), []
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
    return [piece for piece in pieces(blocks) if all(blocks[i].z for i in piece)]
