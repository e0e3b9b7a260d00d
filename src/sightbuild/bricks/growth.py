"""An order in which every step is joined by studs to what is already there."""

from collections.abc import Sequence
from heapq import heappop, heappush

from sightbuild.bricks.blocks import Step
from sightbuild.bricks.connections import Pairs, joints


def grow(steps: Sequence[Step], roots: Sequence[int] | None = None, pairs: Pairs | None = None) -> list[int]:
    """The indices of the steps that reach the baseplate, or `roots`, each joined to an earlier one.

    The order runs from the bottom up. A step that is joined only from above comes after that level. `pairs`
    are the steps' `joints`, if already known.
    """
    above: list[list[int]] = [[] for _ in steps]
    below: list[list[int]] = [[] for _ in steps]
    for lower, upper in joints(steps) if pairs is None else pairs:
        above[lower].append(upper)
        below[upper].append(lower)
    waiting = [(0, i) for i in roots or (i for i, step in enumerate(steps) if step.level == 0)]
    order: dict[int, None] = {}
    while waiting:
        turn = waiting[0][0]
        together = []
        while waiting and waiting[0][0] == turn:
            together.append(heappop(waiting)[1])
        for index in together:
            if index not in order:
                order[index] = None
                for other in above[index]:
                    if other not in order:
                        heappush(waiting, (steps[other].level, other))
                for other in below[index]:
                    if other not in order:
                        heappush(waiting, (-steps[index].level, other))
    return list(order)
