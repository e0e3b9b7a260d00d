"""Comparing the distances, sizes or numbers of things, and putting things in order."""

from itertools import pairwise

from sightbuild.language.questions.query import (
    ME,
    MEASURES,
    Approach,
    Compare,
    Margin,
    Named,
    Ordering,
    Place,
    Quantity,
)
from sightbuild.reasoning.solving.amounts import span_fit
from sightbuild.reasoning.solving.bodies import cut_off
from sightbuild.reasoning.solving.findings import ClaimFit, Finding, Solution, Unsettled
from sightbuild.reasoning.solving.standing import step_way
from sightbuild.reasoning.solving.world import World

_UPRIGHT = ("height", "level")


def _signed(excess: float, measure: str) -> Solution:
    """The solution of a comparison. `excess` is the first quantity minus the second."""

    def finds() -> Finding:
        fitting = (word for word, (name, sign) in MEASURES.items() if name == measure and sign * excess > 0)
        if (word := next(fitting, "smaller" if excess < 0 else None)) is None:
            raise Unsettled("errors")
        return Finding("word", word)

    return Solution(lambda word: ClaimFit(MEASURES[word][1] * excess > 0, MEASURES[word][1] * excess), finds)


def _values(asked: Compare | Margin, world: World) -> tuple[float, float]:
    pair = asked.first, asked.second
    bodies = [world.body(each.of) for each in pair]
    if asked.first.of != asked.second.of and bodies[0] is bodies[1]:
        raise Unsettled("same-thing")

    def value(each: Quantity) -> float:
        if each.measure == "count" and isinstance(each.of, Named):
            return len(world.present(each.of))
        origin = world.body(each.origin) if each.measure == "distance" else None
        return world.measure(world.compared_by(each.measure, bodies), world.body(each.of), origin)

    return value(pair[0]), value(pair[1])


def compare(asked: Compare, world: World) -> Solution:
    first, second = _values(asked, world)
    return _signed(first - second, asked.first.measure)


def margin(asked: Margin, world: World) -> Solution:
    """The difference or the ratio of two quantities. An open answer also says which is the greater."""
    (first, second), (measure, sign) = _values(asked, world), MEASURES[asked.word]
    if asked.ratio and measure == "level":
        first, second = first - world.floor, second - world.floor
    ratio = (max(first, 1e-9) / max(second, 1e-9)) ** sign
    amount = ratio if asked.ratio else world.metres(sign * (first - second))

    def finds() -> Finding:
        for each in (asked.first, asked.second):
            thing = world.body(each.of).thing
            if thing and each.measure != "distance" and cut_off(thing)[2 if each.measure in _UPRIGHT else 0]:
                raise Unsettled("cut-off", thing=each.of)
        word = _signed(first - second, measure).finds().value
        if asked.ratio:
            return Finding("times", ratio, 0.25 * ratio, (max(ratio, 1 / ratio), word))
        return Finding("margin", amount, 0.1 + 0.25 * abs(amount), word)

    return Solution(lambda span: span_fit(span, amount), finds)


def approach(asked: Approach, world: World) -> Solution:
    """Whether the viewer's last step leads nearer. A step with no length is judged at its start."""
    step, viewer = world.viewer.moves[-1], world.body(ME)
    if step.turning:
        raise Unsettled("lost")
    way = step_way(world, step, world.heading(ME))
    halfway = viewer.center - way * (step.amount or 0) / 2
    return _signed(-float(way @ (world.body(asked.target).center - halfway)), "distance")


def order(asked: Ordering, world: World) -> Solution:
    name, sign = MEASURES[asked.measure]

    def merit(place: Place) -> float:
        if name == "appearance":  # Of several chairs, the first to be seen counts.
            return sign * min(world.measure(name, body) for body in world.bodies(place))
        return sign * world.measure(
            name, world.body(place), world.body(asked.anchor) if name == "distance" else None
        )

    def fits(places: tuple[Place, ...]) -> ClaimFit:
        if len(places) < 2:
            raise Unsettled("needs-options")
        # Things that are first seen in one image may be listed either way.
        margins = [one - other for one, other in pairwise(map(merit, places))]
        holds = min(margins) >= 0
        return ClaimFit(holds, 1 + sum(margin > 0 for margin in margins) if holds else -1)

    def finds() -> Finding:
        ordered = tuple(sorted(asked.things, key=lambda place: -merit(place)))
        if not fits(ordered).score == len(ordered):
            raise Unsettled("tied")
        return Finding("places", ordered)

    return Solution(fits, finds)
