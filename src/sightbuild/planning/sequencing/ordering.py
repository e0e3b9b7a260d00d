"""Looking for an order in which given parts and scaffolds can be built, with nothing added."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from math import inf

from sightbuild.bricks import Builder, Library, Scaffold, Step
from sightbuild.bricks.connections import Stacking
from sightbuild.bricks.growth import grow
from sightbuild.bricks.placement import Site, first_fault
from sightbuild.physics.elastic import DIRECT_BODIES
from sightbuild.physics.stepping import Walk, walk
from sightbuild.physics.structure import Structure
from sightbuild.planning.sequencing.climbing import Climb
from sightbuild.planning.sequencing.disassembly import mended, unbuild
from sightbuild.planning.sequencing.regions import by_region

_LAGS = (0, 3, 9, inf)  # In levels: see Climb.
_DROP = 3  # A drop to a lower level troubles the builder as much as this many parts put on from below.
_REGION_DROPS = 4  # How many more drops it is worth to finish each region before the next.
_REFUSALS = 60  # How often forces may turn a step down in one climb, since each time costs a solve.
# The most parts that are taken apart with forces in view, which costs the square of their number.
THOROUGH, QUICK = 300, 120


def find_order(
    steps: Sequence[Step],
    library: Library,
    builder: Builder,
    program_blocks: float,
    press_newtons: float | None = None,
    exact_press: bool = False,
) -> Walk | None:
    """The walk through an order in which every step holds, if one is found. The steps must not overlap."""
    best = best_walk(steps, library, builder, program_blocks, press_newtons, exact_press)
    return best if best and best.failure is None else None


def best_walk(
    steps: Sequence[Step],
    library: Library,
    builder: Builder,
    program_blocks: float,
    press_newtons: float | None = None,
    exact_press: bool = False,
    effort: int = THOROUGH,
) -> Walk | None:
    """Like `find_order`, but if every order fails, the walk that got furthest. None if none can be placed."""
    # By hand there are many orders to try, so the program is kept for the one that gets furthest without it.
    first_look = 0 if builder == "hand" and not exact_press else program_blocks
    best = None
    for order in _orders(steps, library, builder, effort):
        tried = walk(order, library, first_look, press_newtons, exact_press)
        if tried.failure is None:
            return tried
        if best is None and not Structure(library, order).balance(program_blocks).holds:
            return tried  # Every order ends in that state.
        if best is None or len(tried.structure.steps) > len(best.structure.steps):
            best = tried
    if best and first_look < program_blocks:
        return walk(best.order, library, program_blocks, press_newtons)
    return best


def _orders(steps: Sequence[Step], library: Library, builder: Builder, effort: int) -> Iterator[list[Step]]:
    """Orders in which the builder can place every step, from the easiest to follow to the most careful."""
    if builder == "robot":
        found: Iterable[list[Step]] = _for_robot(steps, library)
    else:
        found = _for_hand(steps, library, effort)
    tried = []
    for order in found:
        if order not in tried:
            tried.append(order)
            yield order


def _for_robot(steps: Sequence[Step], library: Library) -> Iterator[list[Step]]:
    layered = sorted(steps, key=lambda step: step.level)
    if order := _followable(layered, "robot"):
        yield order
        if len(steps) <= DIRECT_BODIES:
            yield from _all_followable(unbuild(layered, "robot", Structure(library, layered)), "robot")


def _for_hand(steps: Sequence[Step], library: Library, effort: int) -> Iterator[list[Step]]:
    stacking = Stacking(steps)
    climbs = sorted((Climb(stacking, lag) for lag in _LAGS), key=lambda climb: _trouble(climb, steps))
    climbs = [climb for climb in climbs if len(climb.order) == len(steps)]
    first = None
    for order in filter(None, map(_within_reach, _climbing_orders(climbs, stacking, library))):
        first = first or order
        yield order
    if len(grown := [steps[index] for index in grow(steps)]) < len(steps):
        return
    if first is None:
        for order in _all_followable(unbuild(grown, "hand"), "hand"):
            first = first or order
            yield order
    # Where no order could be placed with forces aside, none can be with them.
    if first and len(steps) <= effort:
        yield from _all_followable(filter(None, [mended(first, Structure(library, first))]), "hand")
        yield from _all_followable(unbuild(grown, "hand", Structure(library, grown)), "hand")


def _trouble(climb: Climb, steps: Sequence[Step]) -> int:
    return _DROP * _drops(climb.order, steps) + len(climb.hung)


def _drops(order: list[int], steps: Sequence[Step]) -> int:
    return sum(steps[after].level < steps[before].level for before, after in pairwise(order))


def _climbing_orders(climbs: list[Climb], stacking: Stacking, library: Library) -> Iterator[list[Step]]:
    """The tidiest climb, and then climbs in which a step that would overload the model waits for others."""
    steps = stacking.steps
    if not climbs:
        return
    climb = climbs[0]
    if early := _shut_in(climb, stacking):
        climb = Climb(stacking, 0, early)
    if len(climb.order) == len(steps):
        regional = by_region(climb.order[: climb.rising], stacking) + climb.order[climb.rising :]
        tidy = _drops(regional, steps) <= _drops(climb.order, steps) + _REGION_DROPS
        yield [steps[index] for index in (regional if tidy else climb.order)]
    other = 0 if climb.lag > _LAGS[1] else inf
    for lag, soon in ((climb.lag, early), (other, early), (0, range(len(steps)))):
        loading = _Loading(steps, library)
        Climb(stacking, lag, soon, loading.accept)
        if len(loading.structure.steps) == len(steps):
            yield loading.structure.steps


def _within_reach(order: list[Step]) -> list[Step] | None:
    """The order, mended if a hand cannot follow it as it is."""
    return _followable(order, "hand") or ((other := mended(order)) and _followable(other, "hand")) or None


def _shut_in(climb: Climb, stacking: Stacking) -> set[int]:
    """The parts that a hand could not reach in their turn, with the hung parts that lead to them."""
    site, shut = Site(), set[int]()
    for index in climb.order if climb.hung else ():
        step = stacking.steps[index]
        if index not in shut and not isinstance(step, Scaffold) and site.objection(step, "hand"):
            group = [index]
            for member in group:
                touched = chain(stacking.above[member], stacking.below[member])
                fresh = [other for other in touched if other in climb.hung and other not in shut]
                shut.update(fresh)
                group += fresh
            shut.add(index)
        site.add(step)
    return shut


class _Loading:
    """Accepts the steps that the model so far is shown to bear, until too many have been refused."""

    def __init__(self, steps: Sequence[Step], library: Library) -> None:
        self.steps, self.structure, self.refusals = steps, Structure(library), 0

    def accept(self, index: int) -> bool:
        accepted = self.refusals < _REFUSALS and self.structure.try_add(self.steps[index])
        self.refusals += not accepted
        return accepted


def _all_followable(found: Iterable[list[Step]], builder: Builder) -> Iterator[list[Step]]:
    return filter(None, (_followable(order, builder) for order in found))


def _followable(order: list[Step], builder: Builder) -> list[Step] | None:
    """The order, if it can be followed, and if possible with each scaffold just before its part."""
    tidy = interleave(order, [step for step in order if isinstance(step, Scaffold)])
    choices = [tidy, order] if tidy != order and len(tidy) == len(order) else [order]
    return next((steps for steps in choices if not first_fault(steps, builder)), None)


def interleave(order: Iterable[Step], scaffolds: Iterable[Scaffold]) -> list[Step]:
    """The parts of `order`, each just after the scaffolds that hold it."""
    under = {(s.x, s.y, s.top): s for s in scaffolds}
    steps: list[Step] = []
    for part in (step for step in order if not isinstance(step, Scaffold)):
        if under:
            steps += [under[spot] for spot in part.sockets if spot in under]
        steps.append(part)
    return steps
