"""Testing spatial relations between objects, such as "left of", "on" and "next to"."""

from typing import TYPE_CHECKING

import numpy as np

from sightbuild.language.questions.query import COMPASS, CONTACTS, ME, Image, Named, Place, Way
from sightbuild.reasoning.solving.bodies import Body
from sightbuild.reasoning.solving.findings import ClaimFit, Unsettled
from sightbuild.scenes.scene import unit
from sightbuild.scenes.things import plural

if TYPE_CHECKING:
    from sightbuild.reasoning.solving.world import World

FLOORS = ("floor", "ground")
_SIDES = {"right": (1, 0, 0), "left": (-1, 0, 0), "above": (0, 0, 1), "below": (0, 0, -1)}
_SIDES |= {"front": (0, 1, 0), "behind": (0, -1, 0)}
FAIR = 0.4  # The least cosine at which a direction is a fair answer.
_EXACTLY, _ON_THE_HOUR = 0.8, 0.9


def side_vector(parts: frozenset[str], hour: float | None, own: bool) -> np.ndarray:
    """Sides as a vector (right, ahead, up). "Front" is ahead if `own`, and otherwise toward the viewer."""
    if hour is not None:
        return np.array([np.sin(hour * np.pi / 6), np.cos(hour * np.pi / 6), 0]).round(9)
    total = np.sum([_SIDES[part] for part in parts if part in _SIDES] or [(0, 0, 0)], axis=0)
    return unit(total * (1.0, 1 if own else -1, 1))


def sides_fit(said: np.ndarray, offset: np.ndarray, least: float = 0) -> ClaimFit:
    """Whether the offset points toward every stated side, and how well. NaN components are unknown."""
    if np.isnan(offset[said != 0]).any():
        raise Unsettled("one-picture")
    offset = np.nan_to_num(offset)
    cosine = float(said @ unit(offset))
    return ClaimFit(bool((said * offset)[said != 0].min(initial=1) > 0 and cosine > least), cosine - FAIR)


def frame_of(world: "World", anchor: Place, parts: frozenset[str]) -> tuple[np.ndarray, bool]:
    """The axes that the anchor's sides refer to, and whether they are its own or the viewer's."""
    if parts & COMPASS.keys():
        return world.axes(world.north), True
    if not parts & (_SIDES.keys() - {"above", "below"}) and parts:
        return world.capture.ground.axes(), True
    if anchor == ME or isinstance(anchor, Image):
        return world.axes(world.heading(anchor)), True
    # Unless a viewer is named, what is in front of a couch is what the couch faces.
    plain = "own" in parts or (parts & {"front", "behind"} and not parts & {"left", "right"})
    several = isinstance(anchor, Named) and anchor.words.endswith(
        plural(anchor.label)
    )  # They share no front.
    plain = plain and not world.viewer.placed and not several
    if plain and not world.viewer.moves and (heading := world.body(anchor).heading) is not None:
        return world.axes(heading), True
    return world.viewer_axes, False


def said_vector(way: Way, own: bool) -> np.ndarray:
    if points := way.parts & COMPASS.keys():
        total = sum(COMPASS[point] for point in points)
        return unit(np.array([total.real, total.imag, 0.0]))
    return side_vector(way.parts, way.hour, own)


def least_of(way: Way) -> float:
    return _ON_THE_HOUR if way.hour is not None else _EXACTLY if "exactly" in way.parts else 0


def lies(world: "World", body: Body, way: Way) -> ClaimFit:
    anchor = way.anchors[0]
    if isinstance(anchor, Named) and anchor.label in FLOORS and way.parts & {"on", "above"}:
        height = (body.bottom - world.floor) / world.capture.reach
        return _fit((height < 0.07) == ("on" in way.parts))
    if isinstance(anchor, Named) and anchor.quantity != "the":
        fits = [_lies_from(world, body, way, origin) for origin in world.bodies(anchor) if origin is not body]
        return (max if anchor.quantity == "any" else min)(fits, default=_fit(False))
    return _lies_from(world, body, way, world.body(anchor))


def _fit(holds: bool) -> ClaimFit:
    return ClaimFit(holds, 1 if holds else -1)


def _lies_from(world: "World", body: Body, way: Way, origin: Body) -> ClaimFit:
    if way.parts & CONTACTS:
        return _touches(world, body, way, origin)
    axes, own = frame_of(world, way.anchors[0], way.parts)
    said, offset = said_vector(way, own), world.offset(body, origin, axes)
    if not said.any():
        raise Unsettled("no-such-way")
    if not said[2] and (way.anchors[0] == ME or not origin.thing):
        offset[2] = 0  # What is on the floor ahead is no less ahead.
    fit = sides_fit(said, offset, least_of(way))
    if not said[:2].any() and fit.holds and (body.within(origin) or origin.within(body)):
        return ClaimFit(True, 1 - FAIR)
    return fit


def _touches(world: "World", body: Body, way: Way, origin: Body) -> ClaimFit:
    (contact,) = way.parts & CONTACTS
    if contact == "between":
        level = world.capture.ground.axes()[:2]
        line, offset = (level @ (each.center - origin.center) for each in (world.body(way.anchors[1]), body))
        along = offset @ line / max(line @ line, 1e-9)
        return _fit(
            bool(0 < along < 1 and np.linalg.norm(offset - along * line) < 0.4 * np.linalg.norm(line))
        )
    if contact == "beside":
        nearness = body.nearness(origin, world.capture.reach * float(np.exp(world.noise(0.25))))
        stacked = body.rests_on(origin) or origin.rests_on(body)
        return ClaimFit(nearness > 0, (0.1 if stacked else 0.9) * nearness)
    upper, lower = (body, origin) if contact in ("on", "inside") else (origin, body)
    inside = upper.within(lower) and lower.bottom < upper.center @ world.up and upper.bottom < lower.top
    smaller = np.prod(upper.size[:2]) < np.prod(lower.size[:2])
    return _fit(upper.rests_on(lower) if contact in ("on", "under") else bool(inside and smaller))
