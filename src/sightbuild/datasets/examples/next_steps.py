"""The training target of the next-block model: every step that could validly come next."""

from collections.abc import Sequence

from sightbuild.bricks import Cell, Step


def next_sets(steps: Sequence[Step]) -> list[list[int]]:
    """For each prefix of a build that is valid for a robot, the later steps that could come next.

    A step qualifies once everything under it is in place: it then blocks nothing still to come, and
    has all the support that balances it in the finished build.
    """
    sets: list[list[int]] = [[] for _ in steps]
    top: dict[Cell, int] = {}
    for index, step in enumerate(steps):
        footprint = step.blocks[0].footprint
        ready = 1 + max(top.get(cell, -1) for cell in footprint)
        for options in sets[ready : index + 1]:
            options.append(index)
        top.update(dict.fromkeys(footprint, index))
    return sets
