"""Solving "which" questions: the object in a given direction, or the nearest, tallest and so on."""

from collections.abc import Sequence

import numpy as np

from sightbuild.language.questions.query import CONTACTS, MEASURES, Choose, Named, Place
from sightbuild.reasoning.solving.bodies import Body
from sightbuild.reasoning.solving.colours import colour_share
from sightbuild.reasoning.solving.findings import ClaimFit, Finding, Solution, Unsettled
from sightbuild.reasoning.solving.ways import lies
from sightbuild.reasoning.solving.world import World

# What a question that offers no choices, such as "What is nearest to the couch?", looks for.
EVERYDAY = (
    "chair", "couch", "table", "bed", "plant", "tv", "laptop", "backpack", "bin", "lamp", "door", "basket",
    "bottle", "cup", "book", "refrigerator", "person",
)  # fmt: skip
# Those that "What is on the table?" looks for.
PUT_DOWN = ("backpack", "laptop", "tv", "basket", "bottle", "cup", "book", "plant", "pillow", "box")
_STACKED = 0.1  # What is on a thing is next to it only so well.
_CLEARLY = 0.3  # The score of a direction that is well within its quarter.


def choose(asked: Choose, offered: tuple[Place, ...], world: World) -> Solution:
    missing = [place for place in offered if not world.found(place)]
    if asked.measure and missing and asked.measure not in ("more", "less"):
        raise Unsettled("not-found", thing=missing[0])
    origin = world.body(asked.anchor) if asked.way or asked.measure in ("near", "far") else None

    def others(bodies: list[Body]) -> list[Body]:
        return [body for body in bodies if not (origin and body.is_also(origin) and body.thing)]

    def merit(body: Body, rivals: list[Body]) -> float:
        if origin and asked.way and "beside" in asked.way.parts and not asked.measure:
            return -body.gap(origin)
        name, sign = MEASURES[asked.measure or "near"]
        return sign * world.measure(world.compared_by(name, rivals), body, origin)

    def contender(place: Place) -> Body | None:
        """The object that represents an option. If several match, it is the one that ranks best."""
        bodies = others(world.bodies(place)) if asked.way or asked.measure == "near" else [world.body(place)]
        for other in filter(world.found, offered):  # In "the red chair or the chair", the second is not red.
            if len(narrower := world.bodies(other)) < len(bodies):
                bodies = [body for body in bodies if not any(map(body.is_also, narrower))] or bodies
        if asked.way:
            bodies = [body for body in bodies if lies(world, body, asked.way).score > _CLEARLY]
        return max(bodies, key=lambda body: merit(body, bodies), default=None)

    def fits(place: Place) -> ClaimFit:
        if asked.measure in ("more", "less"):
            counts = [MEASURES[asked.measure][1] * len(world.matches(each)) for each in offered]  # type: ignore[arg-type]
            return _leads(counts, offered.index(place))
        if not world.found(place):
            return ClaimFit(False, np.nan)
        bodies = [contender(each) for each in offered] if asked.measure else []
        if rivals := [body for body in bodies if body]:
            return _leads([merit(body, rivals) if body else -np.inf for body in bodies], offered.index(place))
        assert asked.way or asked.measure
        each = [lies(world, body, asked.way) for body in others(world.bodies(place)) if asked.way]
        holds, score = max(each, key=lambda fit: fit.score, default=ClaimFit(False, -1))
        # What was not found may lie that way too, so then a rough fit is not enough.
        return ClaimFit(holds and score > 0, score + (-_CLEARLY if missing else 0.2))

    def finds() -> Finding:
        labels = [label for label, things in world.capture.things.items() if things]
        named = {body: label for label in labels for body in others(world.present(Named(label)))}
        bodies = [body for body in named if body not in world.meant.values() or world.viewer.toward]
        if asked.way:
            least = _STACKED if asked.way.parts & CONTACTS else _CLEARLY
            bodies = [body for body in bodies if lies(world, body, asked.way).score > least]
        if asked.colour:
            bodies = [body for body in bodies if colour_share(world, body, asked.colour) > 0.25]
        if not bodies:
            raise Unsettled("nothing-there")
        bodies.sort(key=lambda body, rivals=tuple(bodies): -merit(body, list(rivals)))  # type: ignore[misc]
        found = list(dict.fromkeys(named[body] for body in (bodies[:1] if asked.measure else bodies)))
        most = 4 if asked.way and asked.way.parts & {"on", "inside", "below"} else 2
        return Finding("things", found[0], detail=found[:most])

    return Solution(fits, finds)


def _leads(merits: Sequence[float], at: int) -> ClaimFit:
    leads = all(merits[at] > merit for other, merit in enumerate(merits) if other != at)
    return ClaimFit(leads, 1 if leads else -1)
