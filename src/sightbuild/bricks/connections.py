"""Which blocks are joined by studs."""

from collections.abc import Sequence

from sightbuild.bricks.blocks import Brick


def joints(blocks: Sequence[Brick]) -> list[tuple[int, int]]:
    """Every pair (lower, upper) of blocks that share a stud."""
    owner = {(x, y, block.z): i for i, block in enumerate(blocks) for x, y in block.footprint}
    pairs = ((owner.get((x, y, z - 1)), upper) for (x, y, z), upper in owner.items())
    return list(dict.fromkeys((lower, upper) for lower, upper in pairs if lower is not None))


def neighbours(blocks: Sequence[Brick]) -> list[list[int]]:
    """For each block, the blocks that share a stud with it."""
    joined: list[list[int]] = [[] for _ in blocks]
    for lower, upper in joints(blocks):
        joined[lower].append(upper)
        joined[upper].append(lower)
    return joined


def pieces(blocks: Sequence[Brick]) -> list[list[int]]:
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


def loose_pieces(blocks: Sequence[Brick]) -> list[list[int]]:
    """The pieces that do not reach the baseplate."""
    return [piece for piece in pieces(blocks) if all(blocks[i].z for i in piece)]
