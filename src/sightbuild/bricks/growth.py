"""An order in which every step is joined by studs to what is already there."""

from collections.abc import Sequence
from heapq import heappop, heappush

from sightbuild.bricks.blocks import Step
from sightbuild.bricks.connections import joints


def grow(steps: Sequence[Step], roots: Sequence[int] | None = None) -> list[int]:
    """The steps that reach the baseplate, or `roots`, from the bottom up and in order within a layer.

    Steps that can only hang wait until the layer above them is laid, and then go on highest first. Growth
    upward and downward then never meet, so no step is ever wanted between two that are in place.
    """
    above: list[list[int]] = [[] for _ in steps]
    below: list[list[int]] = [[] for _ in steps]
    for lower, upper in joints(steps):
        above[lower].append(upper)
        below[upper].append(lower)
    waiting = [(0, i) for i in roots or (i for i, step in enumerate(steps) if step.z == 0)]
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
                        heappush(waiting, (steps[other].z, other))
                for other in below[index]:
                    if other not in order:
                        heappush(waiting, (-steps[index].z, other))
    return list(order)
