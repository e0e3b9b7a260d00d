"""Whether things are there, how many, and in which images."""

from sightbuild.language.questions.query import ME, Count, Exists, Image, Named, Pictured, Span, Visible, Way
from sightbuild.reasoning.solving.bodies import Body
from sightbuild.reasoning.solving.findings import Finding, Fit, Solution, Unsettled, truth
from sightbuild.reasoning.solving.ways import lies
from sightbuild.reasoning.solving.world import World
from sightbuild.scenes.things import describe

_HARD_TO_MISS_M = 0.5
_IN_SIGHT, _OUT_OF_SIGHT = 0.1, -0.5  # Scores of lying in front: within 60 degrees, and beyond 95.


def _there(world: World, thing: Named, way: Way | None) -> list[Body]:
    """What was not found is absent only if it is large, the detector knows it, and it saw nothing like it."""
    if not world.found(thing):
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
        origins = [world.body(anchor) for anchor in way.anchors]
        fits = {body: lies(world, body, way) for body in world.present(thing) if body not in origins}
        return [body for body, fit in fits.items() if fit.holds and fit.score > 0]
    return world.present(thing)


def exists(asked: Exists, world: World) -> Solution:
    if asked.target:
        return truth(bool(_there(world, asked.target, asked.way)))
    assert asked.way
    origin = world.body(asked.way.anchors[0])
    labels = (label for label, things in world.capture.things.items() if things)
    if not any(
        not body.is_also(origin) for label in labels for body in _there(world, Named(label), asked.way)
    ):
        raise Unsettled("nothing-there")
    return truth(True)


def count(asked: Count, world: World) -> Solution:
    number = len(_there(world, asked.target, asked.way))
    if asked.target.label in world.capture.doubted and number > 2 and not asked.way:
        number += int(world.noise(1) > 0)  # Among many, a near miss is as likely one more as a duplicate.

    def fits(claim: Span | str) -> Fit:
        holds = (
            claim.low <= number <= claim.high if isinstance(claim, Span) else number % 2 == (claim == "odd")
        )
        return Fit(holds, 1 if holds else -1)

    return Solution(fits, lambda: Finding("count", number))


def _images(world: World, thing: Named) -> list[int]:
    return sorted({index for body in world.bodies(thing) for index in world.images_of(body)})


def pictured(asked: Pictured, world: World) -> Solution:
    shown = _images(world, asked.target)
    if asked.which == "bigger":
        sightings = [
            each for body in world.bodies(asked.target) if body.thing for each in body.thing.sightings
        ]
        shown = [max(sightings, key=lambda each: each.mask.sum() * each.window[0].step ** 2).view.index]
    elif asked.which:
        shown = shown[:1] if asked.which == "earlier" else shown[-1:]
    images = tuple(map(Image, shown))

    def fits(claim: tuple[Image, ...]) -> Fit:
        holds = set(claim) <= set(images)
        return Fit(holds, len(claim) if holds else -1)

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
