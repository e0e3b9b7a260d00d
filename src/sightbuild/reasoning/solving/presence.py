"""Whether things are there, how many, and in which images."""

from dataclasses import replace

from sightbuild.language.questions.query import (
    ME,
    Count,
    Exists,
    Image,
    Named,
    Pick,
    Pictured,
    Span,
    Visible,
    Way,
)
from sightbuild.reasoning.solving.bodies import Body
from sightbuild.reasoning.solving.findings import ClaimFit, Finding, Solution, Unsettled, truth
from sightbuild.reasoning.solving.tops import is_laden
from sightbuild.reasoning.solving.ways import FLOORS, lies
from sightbuild.reasoning.solving.world import World
from sightbuild.scenes.things import describe

_HARD_TO_MISS_M = 0.5
_IN_SIGHT, _OUT_OF_SIGHT = 0.1, -0.5  # Scores of lying in front: within 60 degrees, and beyond 95.


def _laden(world: World, way: Way | None) -> bool | None:
    """For "on X", whether the depth shows anything on top of X. None if it cannot tell."""
    anchor = way.anchors[0] if way and way.parts == {"on"} else None
    if not isinstance(anchor, Named) or anchor.label in FLOORS:
        return None
    bodies = [world.body(anchor)] if anchor.quantity == "the" else world.bodies(anchor)
    told = {is_laden(world.capture, body.thing) for body in bodies if body.thing}
    return told.pop() if len(told) == 1 else None


def _ruled_out(world: World, thing: Named, way: Way | None) -> bool:
    """Whether undetected furniture is surely not beside the anchor, since no near miss is there either."""
    kind, capture = describe(thing.label)[0], world.capture
    if not way or not isinstance(way.anchors[0], Named) or way.anchors[0].label in FLOORS:
        return False
    if kind.build not in ("seat", "surface", "screen") or thing.label not in capture.near_misses:
        return False
    return not any(lies(world, world.of(each), way).holds for each in capture.near_misses[thing.label])


def _there(world: World, thing: Named, way: Way | None) -> list[Body]:
    """The matching objects in that direction. Raises Unsettled if none was found but one may exist.

    An undetected thing counts as absent only if it is large, the detector knows its kind, and nothing like it
    was seen.
    """
    if not world.found(thing) and not _ruled_out(world, thing, way):
        kind, qualities = describe(thing.label)
        glimpsed = any(
            found.score > 0.5 for each in world.capture.boxes[thing.label].values() for found in each
        )
        doubted = thing.label in world.capture.doubted
        if (
            doubted
            or (glimpsed and not qualities)
            or not kind.classes
            or (kind.widest_m or 0) < _HARD_TO_MISS_M
        ):
            raise Unsettled("not-found", thing=Named(thing.label))
    if way:
        origins = [world.body(anchor) for anchor in way.anchors if getattr(anchor, "label", "") not in FLOORS]
        fits = {body: lies(world, body, way) for body in world.present(thing) if body not in origins}
        return [body for body, fit in fits.items() if fit.holds and fit.score > 0]
    return world.present(thing)


def exists(asked: Exists, world: World) -> Solution:
    if asked.target:
        return truth(bool(_there(world, asked.target, asked.way)))
    assert asked.way
    if (laden := _laden(world, asked.way)) is not None:
        return truth(laden)
    origin = world.body(asked.way.anchors[0])
    labels = (label for label, things in world.capture.things.items() if things)
    if not any(
        not body.is_also(origin) for label in labels for body in _there(world, Named(label), asked.way)
    ):
        raise Unsettled("nothing-there")
    return truth(True)


def count(asked: Count, world: World) -> Solution:
    bodies, viewer = _there(world, asked.target, asked.way), world.viewer
    if world.in_image and not (asked.way or viewer.moves or viewer.toward):
        world.view(world.camera)
        bodies = [body for body in bodies if world.camera.index in world.images_of(body)]
    number = len(bodies)
    if asked.target.label in world.capture.doubted and number > 2 and not asked.way:
        number += int(world.noise(1) > 0)  # Among many, a near miss is as likely one more as a duplicate.

    def fits(claim: Span | str) -> ClaimFit:
        holds = (
            claim.low <= number <= claim.high if isinstance(claim, Span) else number % 2 == (claim == "odd")
        )
        return ClaimFit(holds, 1 if holds else -1)

    return Solution(fits, lambda: Finding("count", number))


def _images(world: World, thing: Named) -> list[int]:
    return sorted({index for body in world.bodies(thing) for index in world.images_of(body)})


def _merit(world: World, thing: Named, which: str | None, index: int) -> float:
    """An image's score for showing the thing "earlier", "later", "bigger", "near" or "far"."""
    bodies = world.bodies(thing)
    if which == "bigger":
        sightings = (each for body in bodies if body.thing for each in body.thing.sightings)
        areas = (each.mask.sum() * each.window[0].step ** 2 for each in sightings if each.view.index == index)
        return float(max(areas, default=0))
    if which in ("near", "far"):
        distance = min(world.measure("distance", body, world.body(Image(index))) for body in bodies)
        return -distance if which == "near" else distance
    return index if which == "later" else -index


def pictured(asked: Pictured, world: World) -> Solution:
    target, which = asked.target, asked.which
    if not which and target.picks in ((Pick("near"),), (Pick("far"),)) and len(world.matches(target)) == 1:
        target, which = replace(target, picks=()), target.picks[0].by  # With one, it tells the images apart.
    ranked = sorted(_images(world, target), key=lambda index: -_merit(world, target, which, index))
    things = [body.thing for body in world.bodies(target) if body.thing]
    sighted = {Image(each.view.index) for thing in things for each in thing.sightings}
    images = tuple(map(Image, ranked[:1] if which else ranked))

    def fits(claim: tuple[Image, ...]) -> ClaimFit:
        holds = set(claim) <= set(images)
        if which and len(claim) == 1 and claim[0].index in ranked:  # The best of those that are offered.
            return ClaimFit(holds, 1 / (1 + ranked.index(claim[0].index)))
        # An image in which it was made out goes before one that only looks its way.
        return ClaimFit(holds, len(claim) + 0.5 * (set(claim) <= sighted) if holds else -1)

    # Images at the edge of seeing it come and go, so an open answer rests on the first alone.
    return Solution(fits, lambda: Finding("places", images[:1], detail=images))


def visible(asked: Visible, world: World) -> Solution:
    viewer = world.viewer
    if not viewer.placed and not viewer.moves and not viewer.lost:
        return truth(bool(_there(world, asked.target, None)))
    if world.in_image and not viewer.moves and not viewer.toward:
        world.view(world.camera)
        return truth(world.camera.index in _images(world, asked.target))
    ahead = max(
        lies(world, body, Way(frozenset({"front"}), (ME,))).score for body in world.bodies(asked.target)
    )
    if _OUT_OF_SIGHT < ahead < _IN_SIGHT:
        raise Unsettled("errors")
    return truth(ahead > 0)
