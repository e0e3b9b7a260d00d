"""Answering a query from measurements, and telling whether their errors could change the answer."""

from collections import Counter
from typing import Any

import numpy as np

from sightbuild.language.questions import query as q
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.solving import amounts, comparing, motion, presence
from sightbuild.reasoning.solving.choosing import EVERYDAY, PUT_DOWN, choose
from sightbuild.reasoning.solving.colours import colour
from sightbuild.reasoning.solving.directions import direction, facing, supports_for
from sightbuild.reasoning.solving.findings import ClaimFit, Finding, Solution, Unsettled, no_open_answer
from sightbuild.reasoning.solving.parts import of_wholes
from sightbuild.reasoning.solving.ways import FLOORS
from sightbuild.reasoning.solving.world import World

WORLDS = 60
AGREEMENT = 0.85  # The share of the worlds, each disturbed by the measurements' errors, that must agree.
_SOLVERS: dict[type, Any] = {
    q.Direction: direction,
    q.Facing: facing,
    q.Distance: amounts.distance,
    q.Size: amounts.size,
    q.Compare: comparing.compare,
    q.Margin: comparing.margin,
    q.Ordering: comparing.order,
    q.Approach: comparing.approach,
    q.Count: presence.count,
    q.Exists: presence.exists,
    q.Pictured: presence.pictured,
    q.Visible: presence.visible,
    q.Colour: colour,
    q.Angle: motion.angle,
    q.Circling: motion.circling,
}


def among_all(query: q.Query) -> bool:
    """Whether the answer may be any everyday thing."""
    asked = query.asked
    return (isinstance(asked, q.Choose) and not query.claims) or (
        isinstance(asked, q.Exists) and not asked.target
    )


def labels_of(query: q.Query) -> list[str]:
    """The labels of the objects that must be detected to answer the query."""
    named = [thing.label for thing in q.things_in(query) if thing.label not in FLOORS]
    if among_all(query):
        way = getattr(query.asked, "way", None)
        named += PUT_DOWN if way and way.parts & {"on", "inside"} else EVERYDAY
    return list(dict.fromkeys([*named, *supports_for(query.asked)]))


def needs_every_frame(query: q.Query) -> bool:
    asked = query.asked
    measure = (
        asked.first.measure
        if isinstance(asked, q.Compare)
        else q.MEASURES.get(getattr(asked, "measure", ""), "-")[0]
    )
    return isinstance(asked, q.Count | q.Pictured | q.Circling) or measure in ("count", "appearance")


def _solution(query: q.Query, world: World) -> Solution:
    asked = query.asked
    if isinstance(asked, q.Choose):
        return choose(asked, tuple(claim for claim in query.claims if claim), world)  # type: ignore[misc]
    if isinstance(asked, q.Motion):
        return motion.motion(asked, query.form == "polar", world)
    if isinstance(asked, q.Statements):

        def fits(statement: q.Query) -> ClaimFit:
            holds = solve(statement, world).value != query.denied
            return ClaimFit(holds, 1 if holds else -1)

        return Solution(fits, no_open_answer)
    return _SOLVERS[type(asked)](asked, world)


def solve(query: q.Query, world: World) -> Finding:
    """The answer in one world."""
    walks = [move for move in query.viewer.moves if not move.turning and move.amount is None]
    ahead = (
        isinstance(query.asked, q.Choose)
        and query.asked.way
        and query.asked.way.parts <= {"front", "exactly"}
    )
    if walks and not ahead and not isinstance(query.asked, q.Approach):
        raise Unsettled("no-length")
    solution = _solution(query, world)
    if query.form == "open":
        return solution.finds()
    fits = [None if claim is None else solution.fits(claim) for claim in query.claims]
    unknown = [claim for claim, fit in zip(query.claims, fits, strict=True) if fit and np.isnan(fit.score)]
    scores = np.nan_to_num([fit.score if fit else np.nan for fit in fits], nan=-np.inf)
    best = int(scores.argmax())
    holds = bool((fit := fits[best]) and fit.holds)
    if unknown and not (holds and scores[best] > 0):
        raise Unsettled(
            "not-found", thing=next(thing for thing in q.things_in(unknown[0]) if not world.found(thing))
        )
    if query.form == "polar":
        return Finding("truth", holds != query.denied)
    if query.none is not None and not holds and fits.count(None) == 1:
        return Finding("choice", query.none)
    if scores[best] <= 0 or (query.none is not None and not holds):
        raise Unsettled("no-option")
    if (scores == scores[best]).sum() > 1:
        raise Unsettled("several-options")
    return Finding("choice", best)


def settle(query: q.Query, capture: Capture) -> tuple[Finding, World]:
    """The answer, and the world as it was measured. Raises Unsettled if the errors could change it."""
    query = of_wholes(query)
    finding = solve(query, measured := World(capture, query.viewer))
    random, dissent = np.random.default_rng(0), Counter[q.Place | None]()
    for _ in range(WORLDS):
        world = World(capture, query.viewer, random)
        try:
            if finding.agrees(solve(query, world)):
                continue
        except Unsettled:
            pass
        others = (
            at
            for at, body in world.meant.items()
            if at in measured.meant and body.thing is not measured.meant[at].thing
        )
        dissent[next((place for place in others if isinstance(place, q.Named)), None)] += 1
        if dissent.total() > (1 - AGREEMENT) * WORLDS:
            if isinstance(vague := dissent.most_common(1)[0][0], q.Named):
                raise Unsettled("ambiguous", thing=vague, count=len(capture.things[vague.label]))
            if finding.kind == "count":
                raise Unsettled("unsure-count", count=finding.value)
            raise Unsettled("errors")
    return finding, measured
