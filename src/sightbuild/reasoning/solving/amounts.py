"""Distances and sizes."""

from collections.abc import Callable

import numpy as np

from sightbuild.language.questions.query import ME, Distance, Named, Size, Span
from sightbuild.reasoning.solving.bodies import Body, cut_off
from sightbuild.reasoning.solving.findings import ClaimFit, Finding, Solution, Unsettled
from sightbuild.reasoning.solving.ways import FLOORS
from sightbuild.reasoning.solving.world import World

_ABOUT = (0.8, 1.25)  # A single number stands for those around it.
_WHOLE = ("length", "breadth", "height")


def span_fit(span: Span, value: float) -> ClaimFit:
    """How well a value fits a range. The score is always positive, so the nearest option is chosen."""
    low, high = np.multiply(_ABOUT, span.low) if span.low == span.high else (span.low, span.high)
    return ClaimFit(
        bool(low <= value <= high), 1 / (1 + abs(float(np.clip(value, span.low, span.high)) - value))
    )


def _lengths(metres: list[float], detail: list[tuple[str, bool]], slack: float) -> Finding:
    """A finding of lengths. `detail` has each one's name, and whether the picture cut it off."""
    return Finding("lengths", np.array(metres), slack + 0.15 * max(metres), detail)


def distance(asked: Distance, world: World) -> Solution:
    if any(isinstance(end, Named) and end.label in FLOORS for end in (asked.one, asked.other)):
        if (body := world.body(asked.one)).bottom - world.floor < 0.5 * body.size[2]:
            raise Unsettled("on-floor", thing=asked.one)
        return size(Size(asked.one, ("elevation",)), world)
    one, other = world.body(asked.one), world.body(asked.other)
    if one is other or (not world.viewer.moves and {asked.one, asked.other} == {ME, *world.viewer.at}):
        raise Unsettled("same-thing")
    metres = world.metres(one.gap(other) if asked.gap else world.measure("distance", one, other))
    return Solution(lambda span: span_fit(span, metres), lambda: _lengths([metres], [("", False)], 0.15))


def size(asked: Size, world: World) -> Solution:
    names = _WHOLE if "size" in asked.extents else asked.extents

    def metres(body: Body, name: str) -> float:
        if name in ("elevation", "top") or (name == "height" and not body.thing):
            return world.metres(_elevation(world, body, name))
        return world.metres(float(body.size[1]) if name == "breadth" else world.measure(name, body))

    def fits(span: Span) -> ClaimFit:
        quantity = asked.target.quantity if isinstance(asked.target, Named) else "the"
        bodies = [world.body(asked.target)] if quantity == "the" else world.bodies(asked.target)
        name = "longest" if len(names) > 1 else names[0]
        pick: Callable[..., ClaimFit] = max if quantity == "any" else min
        return pick(span_fit(span, metres(body, name)) for body in bodies)

    def finds() -> Finding:
        body = world.body(asked.target)
        level, _, high = cut_off(body.thing) if body.thing else (False,) * 3
        longest = high if body.size.argmax() == 2 else level
        cuts = [
            {"height": high, "top": high, "elevation": False, "longest": longest}.get(name, level)
            for name in names
        ]
        sizes = [metres(body, name) for name in names]
        slack = min(0.15, 0.5 * max(sizes)) + 0.2 * max(sizes) * any(cuts)
        return _lengths(sizes, list(zip(names, map(bool, cuts), strict=True)), slack)

    return Solution(fits, finds)


def _elevation(world: World, body: Body, name: str) -> float:
    """Height above the floor. For a thing that stands on the floor, it is the height of its top."""
    stands = body.thing and body.bottom - world.floor < 0.5 * body.size[2]
    return (body.top if name == "top" or stands else world.measure("level", body)) - world.floor
