"""A building order found by taking the finished model apart.

Backwards is the easy direction: taking a brick off lightens the model and clears the way to others, so a
brick that is hard to reach, or that holds a span together, simply waits for its turn.
"""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from math import inf

from sightbuild.bricks import PLATES_PER_LAYER, Builder, Scaffold, Step
from sightbuild.bricks.connections import neighbours
from sightbuild.bricks.placement import Site
from sightbuild.physics.structure import Structure

# How much a layer of height counts as distance, in studs, in each try.
_CLIMBS = (4.0, 0.0, -2.0)


def unbuild(
    grown: Sequence[Step], builder: Builder, structure: Structure | None = None
) -> Iterator[list[Step]]:
    """A few orders that the builder can follow, for steps that each join an earlier one.

    With the steps' `structure`, forces steer the search too, though the caller must still check them.
    """
    joined = neighbours(grown)
    distance = _distances(grown, joined)
    layers = [step.level / PLATES_PER_LAYER for step in grown]
    for climb in _CLIMBS:
        model = _Model(grown, builder, joined, distance, structure)
        if order := model.take_apart(sorted(distance, key=lambda i: -distance[i] - climb * layers[i])):
            yield order
        elif structure is None:
            return


def mended(order: Sequence[Step], structure: Structure | None = None) -> list[Step] | None:
    """Nearly the same order, with the steps that a hand could not reach moved earlier. None if that fails.

    With the order's `structure`, so are the steps without which it would not hold.
    """
    turns = {index: float(index) for index in range(len(order))}
    return _Model(order, "hand", neighbours(order), turns, structure).take_apart(list(turns)[::-1])


def _distances(steps: Sequence[Step], joined: list[list[int]]) -> dict[int, float]:
    """How far each step is from the baseplate, by way of joints."""
    centres = [(step.x + step.nx / 2, step.y + step.ny / 2) for step in steps]
    distance: dict[int, float] = {}
    waiting = [(0.0, i) for i, step in enumerate(steps) if step.level == 0]
    while waiting:
        far, index = heappop(waiting)
        if index not in distance:
            distance[index] = far
            x, y = centres[index]
            for other in joined[index]:
                heappush(waiting, (far + 2 + abs(centres[other][0] - x) + abs(centres[other][1] - y), other))
    return distance


class _Model:
    """What is left of the model. `limit` rises to the stress of any removal that had to be forced."""

    def __init__(
        self,
        steps: Sequence[Step],
        builder: Builder,
        joined: list[list[int]],
        distance: dict[int, float],
        structure: Structure | None,
    ) -> None:
        self.steps, self.distance, self.structure = steps, distance, structure
        self.limit = max(1.0, structure.tighten(1.0)) if structure else 1.0
        self.builder = builder
        self.joined = {index: set(others) for index, others in enumerate(joined)}
        self.site = Site(block for step in steps for block in step.blocks)

    def take_apart(self, ranking: list[int]) -> list[Step] | None:
        """Remove steps in about this order. One that cannot go yet waits, twice as long each time."""
        queue = [(turn, 1, index) for turn, index in enumerate(ranking)]
        removed: list[Step] = []
        refused: dict[int, float] = {}
        while len(queue) > 1:
            turn, wait, index = heappop(queue)
            if index not in refused:
                refused[index] = self._stress_without(index)
            if len(refused) == len(self.joined):
                self.limit = max(self.limit, min(refused.values()))
                if self.limit == inf:
                    return None
            if refused[index] <= self.limit:
                if wait > 1 and self.structure is None:
                    # The steps that this one held up follow it at once, so that they make one detour.
                    freed = self.joined[index]
                    queue = [(min(t, turn), w, k) if w > 1 and k in freed else (t, w, k) for t, w, k in queue]
                    heapify(queue)
                removed.append(self._remove(index))
                refused.clear()
            else:
                heappush(queue, (turn + wait, min(2 * wait, len(queue) // 8 + 2), index))
        return [self.steps[queue[0][2]], *reversed(removed)]

    def _remove(self, index: int) -> Step:
        for other in self.joined.pop(index):
            self.joined[other].remove(index)
        for block in self.steps[index].blocks:
            self.site.remove(block)
        return self.steps[index]

    def _stress_without(self, index: int) -> float:
        """Infinite if the builder could not have placed this step last."""
        step, others = self.steps[index], self.joined[index]
        if isinstance(step, Scaffold) and any(self.steps[other].level > step.level for other in others):
            return inf
        if not self._within_reach(step) or not self._stay_grounded(others, index):
            return inf
        if self.structure is None:
            return 0.0
        rest = [i for i in self.joined if i != index and self.steps[i].level == 0]
        seen = {index, *rest}
        for member in rest:
            rest += (fresh := self.joined[member] - seen)
            seen |= fresh
        return self.structure.bound_of(rest)

    def _stay_grounded(self, starts: set[int], without: int) -> bool:
        grounded: set[int] = set()
        for start in starts:
            seen, waiting = {without, start}, [(0.0, start)]
            while waiting and waiting[0][1] not in grounded and self.steps[waiting[0][1]].level:
                for other in self.joined[heappop(waiting)[1]] - seen:
                    seen.add(other)
                    heappush(waiting, (0.0 if other in grounded else self.distance[other], other))
            if not waiting:
                return False
            grounded |= seen
        return True

    def _within_reach(self, step: Step) -> bool:
        top = step.blocks[-1]
        self.site.remove(top)
        reachable = self.site.objection(top, self.builder) is None
        self.site.add(top)
        return reachable
