"""Where one thing is from another, and which way a thing faces."""

import numpy as np

from sightbuild.language.questions.query import (
    COMPASS,
    CONTACTS,
    ME,
    Asked,
    Direction,
    Facing,
    Named,
    Place,
    Way,
)
from sightbuild.reasoning.solving.bodies import Body
from sightbuild.reasoning.solving.findings import ClaimFit, Finding, Solution, Unsettled
from sightbuild.reasoning.solving.ways import FAIR, FLOORS, frame_of, lies, said_vector, sides_fit
from sightbuild.reasoning.solving.world import World
from sightbuild.scenes.scene import unit
from sightbuild.scenes.things import describe

SAME_WAY = 0.65  # Two unit vectors that are this near are the same direction, in words.
_FACES = 0.6
_SUPPORTS = ("table", "couch", "bed")
_SIDEWAYS = 3  # How much more left and right count, where a question asks for a side.


def supports_for(asked: Asked) -> tuple[str, ...]:
    """The furniture to look for, so that the answer to "Where is my bag?" can say what it is on."""
    if not isinstance(asked, Direction) or asked.style != "place" or not isinstance(asked.target, Named):
        return ()
    return _SUPPORTS if describe(asked.target.label)[0].may_be_small else ()


def _support(asked: Direction, body: Body, world: World) -> str | None:
    things = (thing for label in supports_for(asked) for thing in world.capture.things.get(label, ()))
    return next((thing.label for thing in things if body.rests_on(world.of(thing))), None)


def direction(asked: Direction, world: World) -> Solution:
    target = asked.target

    def fits(way: Way) -> ClaimFit:
        """Score an option generously, so that "left or right" has an answer for a thing mostly ahead."""
        holds, score = lying(way)
        return ClaimFit(holds, score if way.parts & CONTACTS else score + FAIR)

    def lying(way: Way) -> ClaimFit:
        anchor = way.anchors[0]
        floor = isinstance(anchor, Named) and anchor.label in FLOORS
        if anchor != asked.anchor and not floor and not world.found(anchor) and way.parts & CONTACTS:
            return ClaimFit(False, np.nan)  # One option's thing is missing, and another may still hold.
        if not floor and not (world.found(target) and world.found(anchor)) and not way.parts & CONTACTS:
            return sides_fit(said_vector(way, anchor == ME), _in_picture(world, target, anchor, way.parts))
        if isinstance(target, Named) and (target.quantity != "the" or way.parts == {"on"}):
            each = [lies(world, body, way) for body in world.bodies(target)]
            return min(each) if target.quantity == "all" else max(each)
        if not floor and world.body(target) is world.body(anchor):
            raise Unsettled("same-thing")
        return lies(world, world.body(target), way)

    def finds() -> Finding:
        if not (world.found(target) and world.found(asked.anchor)):
            offset = _in_picture(world, target, asked.anchor, frozenset())
            return Finding("sides", unit(np.nan_to_num(offset)), SAME_WAY)
        body, origin = world.body(target), world.body(asked.anchor)
        if body is origin:
            raise Unsettled("same-thing")
        axes, own = frame_of(world, asked.anchor, frozenset({"north"} if asked.style == "compass" else ()))
        offset = world.offset(body, origin, axes)
        offset = offset * (1, 1 if own else -1, 1)
        if asked.style in ("clock", "compass"):
            return Finding(asked.style, unit(offset * (1, 1, 0)), SAME_WAY)
        if asked.anchor == ME and np.hypot(*offset[:2]) > 0.5 * abs(offset[2]):
            offset[2] = 0
        if asked.style == "side":
            offset[0] *= _SIDEWAYS
        return Finding("sides", unit(offset), SAME_WAY, _support(asked, body, world))

    return Solution(fits, finds)


def _in_picture(world: World, target: Place, anchor: Place, parts: frozenset[str]) -> np.ndarray:
    """The left-right offset between two boxes in one picture, for scenes that have no depth."""
    viewer, spans = world.viewer, []
    as_shot = viewer.at in ((), (world.camera,)) and not (viewer.toward or viewer.cues or viewer.moves)
    for place in (target, anchor):
        sure = [np.array([0.5, 0.5])] if place == ME else []
        if isinstance(place, Named) and not place.picks and not describe(place.label)[1]:
            found = world.capture.boxes[place.label].get(world.camera.index, [])
            sure = [each.box[::2] for each in found if each.score > 0.6]
        if len(sure) != 1 or world.capture.scene.has_depth or not as_shot or parts & {*COMPASS, "own"}:
            raise Unsettled("not-found", thing=anchor if world.found(target) else target)
        spans.append(sure[0])
    across = spans[0].mean() - spans[1].mean()
    if abs(across) < 0.3 * max(np.ptp(span) for span in spans):
        raise Unsettled("one-picture")
    return np.array([across, np.nan, np.nan])


def facing(asked: Facing, world: World) -> Solution:
    heading = world.heading(asked.target)

    def fits(way: Way) -> ClaimFit:
        if way.parts & {"toward", "away"}:
            said = world.body(way.anchors[0]).center - world.body(asked.target).center
            said = unit(said - (said @ world.up) * world.up) * (-1 if "away" in way.parts else 1)
        else:
            said = said_vector(way, True) @ frame_of(world, ME, way.parts)[0]
        return ClaimFit(float(heading @ said) > _FACES, float(heading @ said) - 0.2)

    def finds() -> Finding:
        if world.viewer.north:
            return Finding("compass", world.axes(world.north) @ heading, SAME_WAY)
        return Finding("facing", world.viewer_axes @ heading, SAME_WAY)

    return Solution(fits, finds)
