"""Measured objects and cameras, optionally perturbed by their measurement errors, for the solver to query."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from sightbuild.language.questions.clause import Clause
from sightbuild.language.questions.mentions import VAGUE
from sightbuild.reasoning.capture import Capture
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.scene import unit

# A camera's errors: of its place as a share of the distances that it sees, and of its turn in degrees.
_RECORDED_ERRORS, _SOLVED_ERRORS = (0.005, 0.7), (0.008, 1.2)
_FACING_ERROR_DEGREES = 10


class Unsettled(Exception):
    """The measurements cannot answer. The message says why."""


class NoScale(Unsettled):
    """The answer is a length, and the scene has no metres."""


@dataclass(frozen=True, eq=False)
class Body:
    """A thing or a camera. `heading` is the level direction that it faces; `pitch` is in degrees, up."""

    name: str
    center: np.ndarray
    heading: np.ndarray | None
    size: np.ndarray
    top: float
    pitch: float = 0
    thing: Thing | None = None

    @property
    def bottom(self) -> float:
        return float(self.top - self.size[2])

    def within(self, other: "Body") -> bool:
        """Whether its middle is inside the other's outline, seen from above."""
        offset = self.center - other.center
        return bool(other.thing and (abs(other.thing.axes[:2] @ offset) < other.size[:2] / 2).all())


class World:
    """Resolves a clause's tokens to the objects and cameras of a capture.

    With `random`, it is one Monte Carlo sample: each measurement is perturbed by its error, and an ambiguous
    name resolves to any of its matches.
    """

    def __init__(self, capture: Capture, clause: Clause, random: np.random.Generator | None = None) -> None:
        self.capture, self.clause, self.up, self._random = capture, clause, capture.ground.up, random
        self._bodies: dict[object, Body] = {}
        self._meant: dict[str, Body] = {}
        cameras = [token for token in clause.viewpoint.tokens if token[0] == "C"]
        self.camera = cameras[0] if cameras else f"C{min(capture.views) + 1}"

    def _noise(self, spread: np.ndarray | float, count: int | None = None) -> np.ndarray:
        return np.asarray(
            spread * (self._random.normal(size=count) if self._random else np.zeros(count or ()))
        )

    def turned(self, direction: np.ndarray, degrees_right: float) -> np.ndarray:
        return Rotation.from_rotvec(-self.up * np.radians(degrees_right)).apply(direction)

    def axes(self, heading: np.ndarray) -> np.ndarray:
        """Rows right, ahead and up."""
        return np.array([np.cross(heading, self.up), heading, self.up])

    @cached_property
    def viewer_axes(self) -> np.ndarray:
        viewpoint, viewer = self.clause.viewpoint, self.body("ME")
        if viewpoint.toward:
            away = self.body(viewpoint.toward).center - viewer.center
            heading = unit(away - (away @ self.up) * self.up)
        else:
            heading = self.heading(self.body(viewpoint.like or "ME"))
        return self.axes(self.turned(heading, viewpoint.turn_degrees))

    def heading(self, body: Body) -> np.ndarray:
        if body.heading is None:
            raise Unsettled(f"which way the {body.name} faces cannot be told")
        return body.heading

    def body(self, token: str) -> Body:
        if token == "ME":
            return self.body(self.clause.viewpoint.at or self.camera)
        if token not in self._meant:
            self._meant[token] = self._camera(int(token[1:]) - 1) if token[0] == "C" else self._choose(token)
        return self._meant[token]

    def bodies(self, token: str) -> list[Body]:
        """Everything that the token could mean."""
        mention = self.clause.mentions.things.get(token)
        if mention is None or mention.pick:
            return [self.body(token)]
        return self.matches(mention.label)

    def matches(self, label: str) -> list[Body]:
        if not (things := self.capture.things[label]):
            raise Unsettled(f"the {label} could not be placed")
        return [self._thing(thing) for thing in things]

    def found(self, token: str) -> bool:
        mention = self.clause.mentions.things.get(token)
        return mention is None or bool(self.capture.things[mention.label])

    def _camera(self, index: int) -> Body:
        if index not in self.capture.views:
            raise Unsettled(f"image {index + 1} could not be registered")
        pose = self.capture.views[index].pose
        shift, turn = _RECORDED_ERRORS if self.capture.recorded else _SOLVED_ERRORS
        center = pose[:3, 3] + self._noise(shift * self.capture.reach, 3)
        heading = self.turned(self.capture.ground.axes(pose)[1], float(self._noise(turn)))
        pitch = np.degrees(np.arcsin(np.clip(pose[:3, 2] @ self.up, -1, 1))) + self._noise(turn)
        return Body(f"image {index + 1}", center, heading, np.zeros(3), float(center @ self.up), float(pitch))

    def _thing(self, thing: Thing) -> Body:
        if thing not in self._bodies:
            shift = self._noise(thing.uncertainty / 3**0.5, 3)
            shift -= 0.6 * (shift @ self.up) * self.up  # Heights are surer than distances.
            growth = self._noise(0.03 * thing.size + 0.15 * thing.uncertainty, 3)
            turn = float(self._noise(_FACING_ERROR_DEGREES))
            heading = None if thing.facing is None else self.turned(thing.facing, turn)
            size, top = abs(thing.size + growth), thing.top + growth[2]
            self._bodies[thing] = Body(thing.label, thing.center + shift, heading, size, top, thing=thing)
        return self._bodies[thing]

    def _choose(self, token: str) -> Body:
        mention = self.clause.mentions.things[token]
        bodies = self.matches(mention.label)
        if len(bodies) == 1 and not mention.rank:
            return bodies[0]
        if mention.pick and mention.pick != VAGUE:
            ranked = self._ranked(token, bodies, *mention.pick)
            if mention.rank >= len(ranked):
                raise Unsettled(f"only {len(ranked)} of that kind could be placed")
            return ranked[mention.rank]
        weights = np.array(
            [1.0 if mention.pick else body.thing.prominence**2 for body in bodies if body.thing]
        )
        unseen = 0.02 if self.camera in self.clause.viewpoint.tokens else 0.15
        weights *= [1 if mention.pick or self._shown(body) else unseen for body in bodies]
        return bodies[
            self._random.choice(len(bodies), p=weights / weights.sum()) if self._random else weights.argmax()
        ]

    def _ranked(self, token: str, bodies: list[Body], name: str, sign: int) -> list[Body]:
        mention, viewpoint = self.clause.mentions.things[token], self.clause.viewpoint
        # Where the viewer's own place depends on this choice, it is made from the camera.
        placing = token in viewpoint.tokens
        origin = self.body(self.camera if mention.origin == "ME" and placing else mention.origin)
        # A place in a named image is one among what that shows. A size may be meant either way.
        in_image = mention.origin == "ME" and self.camera in viewpoint.tokens and origin.thing is None
        if in_image and (name in ("distance", "across") or (self._random and self._random.random() < 0.5)):
            bodies = [body for body in bodies if self._shown(body)] or bodies
        axes = self.axes(self.heading(self.body(self.camera))) if placing else None
        bodies = [body for body in bodies if body is not origin] or bodies
        return sorted(bodies, key=lambda body: -sign * self.measure(name, body, origin, axes))

    def _shown(self, body: Body) -> bool:
        view = self.capture.views.get(int(self.camera[1:]) - 1)
        return bool(view and view.shows(body.center))

    def offset(self, body: Body, origin: Body, axes: np.ndarray | None = None) -> np.ndarray:
        """Right, ahead and up. Of two things side by side, neither is up from the other, however tall."""
        offset = (self.viewer_axes if axes is None else axes) @ (body.center - origin.center)
        return np.array([*offset[:2], self.rise(body, origin)])

    def rise(self, body: Body, origin: Body) -> float:
        """How far it is above the origin: 0 unless one begins above the other's middle, or covers it."""
        rise = float((body.center - origin.center) @ self.up)
        upper, lower = (body, origin) if rise > 0 else (origin, body)
        if upper.bottom >= lower.center @ self.up:
            return rise
        if body.within(origin) or origin.within(body):
            return self.measure("level", body, body) - self.measure("level", origin, origin)
        return 0

    def level_measure(self, bodies: list[Body]) -> str:
        """What "higher" compares: for things that stand side by side, their tops."""
        return "level" if any(self.rise(*pair) for pair in combinations(bodies, 2)) else "top"

    def measure(self, name: str, body: Body, origin: Body, axes: np.ndarray | None = None) -> float:
        offset = body.center - origin.center
        if name == "distance":
            return float(np.linalg.norm(offset))
        if name == "gap":
            return _gap(body, origin)
        if name == "across":
            return float(offset @ (self.viewer_axes if axes is None else axes)[0])
        if name == "top":
            return body.top
        if name == "level":
            on_top = body.thing is not None and body.thing.kind.build == "surface"
            return body.top if on_top else float(body.center @ self.up)
        if body.thing is None:
            raise Unsettled("a camera has no size")
        return extent(name, body.thing, body.size)

    def metres(self, length: float) -> float:
        if not self.capture.scale:
            raise NoScale("the scale is unknown")
        return length


def extent(name: str, thing: Thing, size: np.ndarray) -> float:
    """The object's length, width, depth or height. For any other `name`, the cube root of its volume."""
    length, width, height = size
    if thing.facing is not None:  # Then its width is from side to side, and its depth from front to back.
        sideways = abs(thing.facing @ thing.axes[0]) < 0.7
    else:
        sideways = thing.kind.build == "flat" or width < 0.25 * length
    across, deep = (length, width) if sideways else (width, length if length < 2 * width else width)
    extents = {"length": length, "width": across, "depth": deep, "height": height}
    return float(extents.get(name, (length * width * height) ** (1 / 3)))


def _gap(one: Body, other: Body) -> float:
    """The distance between their nearest points."""
    first, second = (
        body.center
        + (
            np.zeros((1, 3))
            if thing is None
            else thing.points[:: 1 + len(thing.points) // 400] - thing.center
        )
        for body in (one, other)
        for thing in [body.thing]
    )
    return float(np.percentile(KDTree(first).query(second)[0], 1))
