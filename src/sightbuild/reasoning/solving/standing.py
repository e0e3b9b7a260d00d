"""Where the viewer stands and which way they face, and which way is north."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from sightbuild.language.questions.query import ME, Image, Movement, Place
from sightbuild.reasoning.solving.bodies import Body
from sightbuild.reasoning.solving.findings import Unsettled
from sightbuild.reasoning.solving.ways import side_vector
from sightbuild.scenes.scene import unit

if TYPE_CHECKING:
    from sightbuild.reasoning.solving.world import World

_STANDS_OFF = 0.2  # How far someone stands from a thing, as a share of the usual distance seen.
_CUES_FIT = 0.3  # The least cosine between where a cue says that a thing is, and where it is.
_CUE_ERROR_DEGREES, _NORTH_ERROR_DEGREES = 12, 10


def viewer_body(world: "World") -> Body:
    """The viewer, after their turns and steps. A step of no stated length leaves them in place."""
    body = first_stand(world)
    for move in world.viewer.moves:
        if (heading := body.heading) is None:
            raise Unsettled("no-heading")
        if move.turning:
            body = replace(body, heading=world.turned(heading, move.amount or 0))
        elif move.amount:
            step = step_way(world, move, heading) * world.metres(move.amount)
            body = replace(body, center=body.center + step, thing=None, size=np.zeros(3))
    return body


def step_way(world: "World", move: Movement, heading: np.ndarray) -> np.ndarray:
    return side_vector(move.parts, None, True) @ world.axes(heading)


def first_stand(world: "World") -> Body:
    viewer = world.viewer
    if viewer.lost:
        raise Unsettled("lost")
    stands = [_looking(world, body) for body in _places(world)]
    if not viewer.cues or not (fits := [_cues_fit(world, body) for body in stands]) or fits[0] is None:
        return stands[world.random.integers(len(stands)) if world.random else 0]
    if not (good := [body for body, fit in zip(stands, fits, strict=True) if (fit or 0) > _CUES_FIT]):
        raise Unsettled("cues-unfit")
    return (
        good[world.random.integers(len(good))]
        if world.random
        else stands[int(np.argmax([fit or 0 for fit in fits]))]
    )


def _places(world: "World") -> list[Body]:
    """Where the viewer may be, the likeliest first."""
    viewer, camera = world.viewer, world.body(world.camera)
    at = [world.body(place) for place in viewer.at]
    if len(at) == 2:
        return [_someone(world, (at[0].center + at[1].center) / 2)]
    if at and at[0].thing and (viewer.side in ("front", "behind") or viewer.toward == viewer.at[0]):
        return _round(world, at[0], viewer.side == "behind")
    if at and viewer.side == "inside":  # Coming in through it.
        return [replace(at[0], heading=_level(world, _middle(world) - at[0].center))]
    if at:
        return [replace(at[0], heading=None) if viewer.side and at[0].thing else at[0]]
    if not viewer.toward and not viewer.cues:
        return [camera]
    cameras = [world.body(Image(index)) for index in world.capture.views]
    if viewer.toward and (faced := world.body(viewer.toward)).thing:
        seeing = [world.body(Image(each.view.index)) for each in faced.thing.sightings]
        return [*seeing, *_round(world, faced, False)] if viewer.cues else [camera, camera, *seeing]
    return cameras if viewer.cues else [camera]


def _round(world: "World", body: Body, behind: bool) -> list[Body]:
    """Positions in front of or behind an object, facing it. With no known front, every seen side counts."""
    assert body.thing
    seen_from = [each.view.pose[:3, 3] - body.center for each in body.thing.sightings]
    stands = []
    for front in [body.heading] if body.heading is not None else seen_from:
        way = _level(world, front) * (-1 if behind else 1)
        reach = abs(body.thing.axes[:2] @ way) @ body.size[:2] / 2 + _STANDS_OFF * world.capture.reach
        stands.append(replace(_someone(world, body.center + way * reach), heading=-way))
    return stands


def _middle(world: "World") -> np.ndarray:
    """The middle of the room, estimated from the cameras' positions."""
    places = np.array([view.pose[:3, 3] for view in world.capture.views.values()])
    return places.mean(axis=0) + world.noise(0.5 * places.std(axis=0), 3)


def _someone(world: "World", center: np.ndarray) -> Body:
    return Body(center, None, np.zeros(3), float(center @ world.up))


def _level(world: "World", way: np.ndarray) -> np.ndarray:
    return unit(way - (way @ world.up) * world.up)


def _toward(world: "World", place: Place, body: Body) -> np.ndarray:
    return _level(world, world.body(place).center - body.center)


def _looking(world: "World", body: Body) -> Body:
    viewer = world.viewer
    if viewer.toward:
        if world.body(viewer.toward).center is body.center:
            raise Unsettled("same-thing")
        return replace(body, heading=_toward(world, viewer.toward, body))
    own = body.heading is not None and viewer.at and viewer.side != "beside"
    if own or not (cues := [(thing, way) for thing, way in viewer.cues if world.found(thing)]):
        if viewer.cues and not own:
            world.matches(viewer.cues[0][0])
        return body
    headings = []
    for thing, way in cues:
        right, ahead, _ = side_vector(way.parts, way.hour, True)
        if right or ahead:
            degrees = -np.degrees(np.arctan2(right, ahead)) + world.noise(_CUE_ERROR_DEGREES)
            headings.append(world.turned(_toward(world, thing, body), float(degrees)))
    return replace(body, heading=unit(np.sum(headings, axis=0)) if headings else None)


def _cues_fit(world: "World", body: Body) -> float | None:
    """The worst cosine between a cue's stated and actual direction. None if no cue can be checked."""
    if body.heading is None:
        return None
    fits = []
    for thing, way in world.viewer.cues:
        if world.found(thing):
            said = side_vector(way.parts, way.hour, True) @ world.axes(body.heading)
            fits.append(max(said @ _level(world, each.center - body.center) for each in world.bodies(thing)))
    return min(fits, default=None)


def north_of(world: "World") -> np.ndarray:
    if not (north := world.viewer.north):
        raise Unsettled("no-north")
    if north.end:
        middle = _someone(world, _middle(world)) if world.viewer.at in ((), (north.end,)) else world.body(ME)
        way = _toward(world, north.end, middle if north.start == ME else world.body(north.start))
    elif north.start != ME:
        way = world.heading(north.start)
    else:
        turned = sum(move.amount or 0 for move in world.viewer.moves if move.turning)
        way = world.turned(world.heading(ME), -turned)
    return world.turned(way, -north.degrees + float(world.noise(_NORTH_ERROR_DEGREES if north.end else 0)))
