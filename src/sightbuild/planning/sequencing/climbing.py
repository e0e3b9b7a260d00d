"""Orders for building by hand that climb level by level, and put few parts on from below.

A part goes on from above, onto studs, or else it is hung: pressed up into a part over it. One that goes on
from above must come after all that it lies on, except what is hung. All that lies under a hung part must be
hung too, after it. Within those rules no part is ever wanted between two that are in place.
"""

from collections.abc import Callable, Collection, Sequence
from heapq import heappop, heappush
from math import ceil, inf

from sightbuild.bricks import Scaffold, Step
from sightbuild.bricks.connections import Stacking

_STRIP = 20  # In studs. A deeper model is swept in strips, so that successive parts fit in one picture.


def _places(steps: Sequence[Step]) -> list[tuple[int, ...]]:
    """A key for each step that sorts them level by level, to and fro in strips, and ends with its index."""
    front = min((step.y for step in steps), default=0)
    depth = max((step.y for step in steps), default=0) + 1 - front
    strips = [(step.y - front) * ceil(depth / _STRIP) // depth for step in steps]
    return [
        (step.level, strip, -step.x if strip % 2 else step.x, step.y, index)
        for index, (step, strip) in enumerate(zip(steps, strips, strict=True))
    ]


class Climb:
    """One sweep up a model. `order` lists the steps that it placed, and `hung` those put on from below.

    The first `rising` steps of the order make the sweep itself, and the rest had waited for its end.
    Hung parts wait until the end, unless another part is to stand on them or they are in `early`. Those go on
    once the sweep is `lag` levels past the part that they hang from. A longer lag gives fewer drops to a
    lower level, and more hung parts. A step that `accept` refuses is offered again after others.
    """

    def __init__(
        self,
        stacking: Stacking,
        lag: float,
        early: Collection[int] = (),
        accept: Callable[[int], bool] = lambda index: True,
    ) -> None:
        self.order: list[int] = []
        self.hung: set[int] = set()
        self.rising, self.lag = len(stacking.steps), lag
        self._stacking, self._early, self._accept = stacking, early, accept
        self._places = _places(stacking.steps)
        self._placed = [False] * len(self._places)
        self._supported = [place[0] == 0 for place in self._places]
        self._offered = self._supported.copy()
        self._standing = sorted(place for place in self._places if place[0] == 0)
        self._hanging: set[int] = set()  # Hung parts whose turn has come.
        self._fresh: set[int] = set()  # Those of them that were not yet judged to be able to wait.
        self._refused: list[int] = []
        self._due = inf
        self._sweep()

    def _sweep(self) -> None:
        retried = 0
        while True:
            if self._standing and self._standing[0][0] <= self._due:
                self._stand(heappop(self._standing)[-1])
            elif self._fresh:
                fresh, self._fresh, self._due = self._fresh, set(), inf
                self._hang([index for index in fresh if self._wanted(index)])
            elif self._refused and len(self.order) > retried:
                retried, refused, self._refused = len(self.order), self._refused, []
                for index in refused:
                    self._offer(index)
            elif self._hanging:
                self.rising = min(self.rising, len(self.order))
                self._hang(list(self._hanging))
            else:
                return

    def _wanted(self, index: int) -> bool:
        """Whether a hung part should go on before the end."""
        return index in self._early or any(
            not self._supported[upper] and upper not in self.hung
            for upper in self._stacking.grips_above[index]
        )

    def _stand(self, index: int) -> None:
        """Put a part on from above, if all that is still missing under it can be hung later."""
        self._offered[index] = False
        missing = self._missing_under(index)
        if missing is None or not self._accepted(index):
            return
        self.hung |= missing
        for lower in missing:
            self._hanging.difference_update(self._stacking.below[lower])
            self._fresh.difference_update(self._stacking.below[lower])
        self._put(index)
        for lower in missing:
            for other in (lower, *self._stacking.above[lower]):
                self._offer(other)

    def _hang(self, indices: list[int]) -> None:
        for index in sorted(indices, key=self._places.__getitem__):
            self._hanging.remove(index)
            if self._accepted(index):
                self._put(index)

    def _accepted(self, index: int) -> bool:
        if self._accept(index):
            return True
        self._refused.append(index)
        return False

    def _missing_under(self, index: int) -> set[int] | None:
        """The parts that would have to be hung if this one went on now. None if one of them cannot be."""
        stacking, placed, hung = self._stacking, self._placed, self.hung
        found = [lower for lower in stacking.below[index] if not placed[lower] and lower not in hung]
        missing = set(found)
        for part in found:
            if self._supported[part] or not stacking.grips_above[part]:
                return None
            if isinstance(stacking.steps[part], Scaffold):
                return None
            for lower in stacking.below[part]:
                if placed[lower]:
                    return None
                if lower not in missing and lower not in hung:
                    missing.add(lower)
                    found.append(lower)
        return missing

    def _put(self, index: int) -> None:
        stacking = self._stacking
        self._placed[index] = True
        self.order.append(index)
        for upper in stacking.grips_above[index]:
            self._supported[upper] = True
        for other in (*stacking.above[index], *stacking.below[index]):
            self._offer(other)

    def _offer(self, index: int) -> None:
        """Queue a part, if it has something to grip."""
        placed = self._placed
        if placed[index] or self._offered[index]:
            return
        if index not in self.hung:
            if self._supported[index]:
                self._offered[index] = True
                heappush(self._standing, self._places[index])
            return
        grips = [upper for upper in self._stacking.grips_above[index] if placed[upper]]
        waits = any(upper in self.hung and not placed[upper] for upper in self._stacking.above[index])
        if grips and not waits and index not in self._hanging:
            self._hanging.add(index)
            self._fresh.add(index)
            self._due = min(self._due, self._places[grips[0]][0] + self.lag)
