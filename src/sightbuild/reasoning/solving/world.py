"""A query's objects, cameras and viewer, either as measured or perturbed by the measurement errors."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations

import numpy as np

from sightbuild.language.questions.query import (
    AT_CAMERA,
    CONTACTS,
    ME,
    MEASURES,
    SIDES,
    Image,
    Named,
    Pick,
    Place,
    Viewer,
    Way,
)
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.solving.bodies import Body, cut_off, extent
from sightbuild.reasoning.solving.findings import Unsettled
from sightbuild.reasoning.solving.standing import north_of, viewer_body
from sightbuild.reasoning.solving.ways import FLOORS, lies
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.scene import View

# A camera's errors: of its place as a share of the distances that it sees, and of its turn in degrees.
_RECORDED_ERRORS, _SOLVED_ERRORS = (0.005, 0.7), (0.008, 1.2)
_FACING_ERROR_DEGREES = 10
_UNSEEN_SHARE = 0.12  # The mean of how much longer a thing is than the part of it that was in view.
_SURE = 0.75  # A thing with a lower score may not be there at all.
_IN_VIEW = 0.25  # The share of a thing that an image must show, if the detector missed it there.


class World:
    """Resolves a query's places to the objects and cameras of a capture.

    With `random`, it is one Monte Carlo sample: each measurement is perturbed by its error, and an ambiguous
    name resolves to any of its matches. `meant` has what each place was taken for.
    """

    def __init__(
        self, capture: Capture, viewer: Viewer = AT_CAMERA, random: np.random.Generator | None = None
    ) -> None:
        self.capture, self.viewer, self.up, self.random = capture, viewer, capture.ground.up, random
        self.meant: dict[Place, Body] = {}
        self._bodies: dict[object, Body] = {}
        self._placing = False
        self._rightward = np.cross(np.eye(3), self.up).T  # Takes a heading to the way on its right.
        images = [place for place in viewer.at if isinstance(place, Image)]
        self.in_image = bool(images)
        self.camera = images[0] if images else Image(min(capture.views))

    def noise(self, spread: np.ndarray | float, count: int | None = None) -> np.ndarray:
        return np.asarray(spread * (self.random.normal(size=count) if self.random else np.zeros(count or ())))

    def turned(self, direction: np.ndarray, degrees_right: float) -> np.ndarray:
        """A horizontal direction, rotated about the vertical."""
        angle = np.radians(degrees_right)
        return np.cos(angle) * direction + np.sin(angle) * (self._rightward @ direction)

    def axes(self, heading: np.ndarray) -> np.ndarray:
        """The matrix whose rows are right, ahead and up for that heading."""
        return np.array([self._rightward @ heading, heading, self.up])

    def heading(self, place: Place) -> np.ndarray:
        if (heading := self.body(place).heading) is None:
            raise Unsettled("no-heading" if place == ME else "no-facing", thing=place)
        return heading

    @property
    def viewer_axes(self) -> np.ndarray:
        return self.axes(self.heading(ME))

    @cached_property
    def north(self) -> np.ndarray:
        return north_of(self)

    def body(self, place: Place) -> Body:
        if place == ME and self._placing:  # The viewer's own place is picked as the camera sees it.
            return self.body(self.camera)
        if isinstance(place, Named) and place.picks and place in self.viewer.at and not self._placing:
            self.body(ME)  # That picks it, and it must not be picked again from where the viewer then is.
        if place not in self.meant:
            if isinstance(place, Named):
                self.meant[place] = self._choose(place)
            elif isinstance(place, Image):
                self.meant[place] = self._camera(place.index)
            else:
                self._placing = True
                try:
                    self.meant[place] = viewer_body(self)
                finally:
                    self._placing = False
        return self.meant[place]

    def bodies(self, place: Place) -> list[Body]:
        """Everything that the place could mean."""
        return self.candidates(place) if isinstance(place, Named) else [self.body(place)]

    def found(self, place: Place) -> bool:
        return not isinstance(place, Named) or bool(self.capture.things.get(place.label))

    def matches(self, thing: Named) -> list[Body]:
        """Every detected object with the thing's label."""
        if not self.found(thing):
            raise Unsettled("not-found", thing=Named(thing.label))
        return [self.of(each) for each in self.capture.things[thing.label]]

    def present(self, thing: Named) -> list[Body]:
        """The matching objects, which may be none. A random sample may drop doubtful detections."""
        bodies = self.candidates(thing, True) if self.found(thing) else []
        doubted = [bool(self.random and body.thing and body.thing.score < _SURE) for body in bodies]
        return [
            body for body, doubt in zip(bodies, doubted, strict=True) if not doubt or self.noise(1) > -0.4
        ]

    def candidates(self, thing: Named, every: bool = False) -> list[Body]:
        """The objects that fit the description. Unless `every` is set, a landmark selects the nearest."""
        matches = self.matches(thing)
        if len(matches) == 1 and not thing.rank and not every:
            return matches
        kept = matches
        for pick in thing.picks:
            picked = self._picked(thing, pick, matches, every)
            kept = [body for body in kept if body in picked]
        if not kept and not every:
            raise Unsettled("none-fits", thing=thing)
        return kept

    def _picked(self, thing: Named, pick: Pick, bodies: list[Body], every: bool) -> list[Body]:
        if isinstance(pick.landmark, Named) and pick.landmark.label in FLOORS and pick.by in ("on", "above"):
            return [
                body for body in bodies if lies(self, body, Way(frozenset({pick.by}), (pick.landmark,))).holds
            ]
        if pick.by == "other" or not (every or self.found(pick.landmark)):
            return bodies
        if pick.by in CONTACTS - {"beside", "between"} and isinstance(pick.landmark, Named) and not every:
            return self._touching(pick.by, pick.landmark, bodies)
        landmark = self.body(pick.landmark)
        bodies = [body for body in bodies if body is not landmark]
        situated = self.viewer.placed and not self.in_image and not self._placing
        if pick.by in MEASURES and not (pick.by in SIDES and (pick.landmark != ME or situated or every)):
            name, sign = MEASURES[pick.by]
            # A place in a named image is one among what that shows. A size may be meant either way.
            if (
                pick.landmark == ME
                and self.in_image
                and (name in ("distance", "across") or self.noise(1) > 0)
            ):
                bodies = [body for body in bodies if self.shown(body, self.camera)] or bodies
            if thing.rank >= len(bodies):
                raise Unsettled("too-few", thing=Named(thing.label), count=len(bodies))
            return [sorted(bodies, key=lambda body: -sign * self.measure(name, body, landmark))[thing.rank]]
        if pick.by not in ("beside", "with") or every:
            way = Way(frozenset({"beside" if pick.by == "with" else pick.by}), (pick.landmark,))
            fits = {body: lies(self, body, way) for body in bodies}
            bodies = [body for body in bodies if fits[body].holds and fits[body].score > 0]
        if every or (pick.landmark == ME and pick.by in SIDES) or not bodies:
            return bodies
        return [min(bodies, key=lambda body: self.measure("distance", body, landmark))]

    def _touching(self, contact: str, landmark: Named, bodies: list[Body]) -> list[Body]:
        """The objects in that contact with any match of the landmark, or else those identical to one.

        "The crate on the table" may be on any table, and "the seat on the chair" is the chair itself.
        """
        way = Way(frozenset({contact}), (replace(landmark, quantity="any"),))
        origins = self.bodies(landmark)
        return [body for body in bodies if body not in origins and lies(self, body, way).holds] or [
            body for body in bodies if body not in origins and any(map(body.is_also, origins))
        ]

    def _stood_at(self, thing: Named, bodies: list[Body]) -> list[Body]:
        """The objects at which the viewer stands: at "the round table", "the table" means that one."""
        fuller = [
            self.body(place)
            for place in self.viewer.at
            if isinstance(place, Named) and place.label.endswith(f" {thing.label}") and self.found(place)
        ]
        return [body for body in bodies if any(map(body.is_also, fuller))]

    def _choose(self, thing: Named) -> Body:
        bodies = self.candidates(thing)
        if Pick("other") in thing.picks:  # "The other chair" is not the one that was named before.
            bodies = [body for body in bodies if body not in self.meant.values()] or bodies
        elif not thing.picks and thing != self.viewer.toward:
            bodies = self._stood_at(thing, bodies) or bodies
        # If what tells it apart cannot be measured, the answer must hold for any of them.
        vague = any(pick.by == "other" or not self.found(pick.landmark) for pick in thing.picks)
        if len(bodies) == 1:
            return bodies[0]
        weights = np.array([1.0 if vague else body.thing.prominence**2 for body in bodies if body.thing])
        if not vague and (self.in_image or not self.viewer.placed):
            weights *= [
                1 if self.shown(body, self.camera) else 0.02 if self.in_image else 0.15 for body in bodies
            ]
        return bodies[
            self.random.choice(len(bodies), p=weights / weights.sum()) if self.random else weights.argmax()
        ]

    def view(self, image: Image) -> View:
        if image.index not in self.capture.views:
            raise Unsettled("not-registered", thing=image)
        return self.capture.views[image.index]

    def _camera(self, index: int) -> Body:
        pose = self.view(Image(index)).pose
        shift, turn = _RECORDED_ERRORS if self.capture.recorded else _SOLVED_ERRORS
        center = pose[:3, 3] + self.noise(shift * self.capture.reach, 3)
        heading = self.turned(self.capture.ground.axes(pose)[1], float(self.noise(turn)))
        pitch = np.degrees(np.arcsin(np.clip(pose[:3, 2] @ self.up, -1, 1))) + self.noise(turn)
        return Body(center, heading, np.zeros(3), float(center @ self.up), float(pitch))

    def of(self, thing: Thing) -> Body:
        if thing not in self._bodies:
            body = Body(thing.center, thing.facing, thing.size, thing.top, thing=thing)
            self._bodies[thing] = self._perturbed(body, thing, self.random) if self.random else body
        return self._bodies[thing]

    def _perturbed(self, body: Body, thing: Thing, random: np.random.Generator) -> Body:
        shift = self.noise(thing.uncertainty / 3**0.5, 3)
        shift -= 0.6 * (shift @ self.up) * self.up  # Heights are surer than distances.
        growth = self.noise(0.03 * thing.size + 0.15 * thing.uncertainty, 3)
        unseen = cut_off(thing) * thing.size * random.exponential(_UNSEEN_SHARE)
        growth += unseen
        shift += (random.choice((-0.5, 0.5), 2) * unseen[:2]) @ thing.axes[:2]
        turn = float(self.noise(_FACING_ERROR_DEGREES))
        heading = None if thing.facing is None else self.turned(thing.facing, turn)
        size, top = abs(thing.size + growth), thing.top + growth[2]
        return replace(body, center=thing.center + shift, heading=heading, size=size, top=top)

    def shown(self, body: Body, image: Image) -> bool:
        view = self.capture.views.get(image.index)
        return bool(view and view.shows(body.center))

    def images_of(self, body: Body) -> list[int]:
        """The images in which the object was detected, or which have a clear view of enough of it."""
        assert body.thing
        found = {sighting.view.index for sighting in body.thing.sightings}
        points = body.thing.points[:: 1 + len(body.thing.points) // 100]
        least = _IN_VIEW * np.exp(self.noise(0.5))
        for index, view in self.capture.views.items():
            if index not in found and (inside := view.shows(points)).mean() > least:
                pixels, depths = view.project(points[inside])
                hidden = view.depth[*pixels.astype(int).T[::-1]] < 0.9 * depths
                found |= {index} if (~hidden).sum() > least * len(points) else set()
        return sorted(found)

    def offset(self, body: Body, origin: Body, axes: np.ndarray) -> np.ndarray:
        """The offset from `origin` as (right, ahead, up). Up is 0 for objects that stand side by side."""
        return np.array([*axes[:2] @ (body.center - origin.center), self.rise(body, origin)])

    def rise(self, body: Body, origin: Body) -> float:
        """How far it is above the origin: 0 unless one begins above the other's middle, or covers it."""
        rise = float((body.center - origin.center) @ self.up)
        upper, lower = (body, origin) if rise > 0 else (origin, body)
        if upper.bottom >= lower.center @ self.up:
            return rise
        if body.within(origin) or origin.within(body):
            return self.measure("level", body) - self.measure("level", origin)
        return 0

    def compared_by(self, name: str, bodies: list[Body]) -> str:
        """The measure to compare by. For objects that stand side by side, "higher" compares their tops."""
        return (
            "top"
            if name == "level" and not any(self.rise(*pair) for pair in combinations(bodies, 2))
            else name
        )

    def measure(self, name: str, body: Body, origin: Body | None = None) -> float:
        """The named measure of a body. Only "distance" needs an `origin`."""
        if name == "distance":
            assert origin
            return float(np.linalg.norm(body.center - origin.center))
        if name == "across":
            return float(body.center @ self.viewer_axes[0])
        if name == "top":
            return body.top
        if name == "level":
            on_top = body.thing is not None and body.thing.kind.build == "surface"
            return body.top if on_top else float(body.center @ self.up)
        if body.thing is None:
            raise Unsettled("no-size")
        if name != "appearance":
            return extent(name, body.thing, body.size)
        # Depth from photos has gaps, so a picture that only looks toward a thing may have it hidden.
        if not self.capture.scene.has_depth and self.noise(1) > 0:
            return min(sighting.view.index for sighting in body.thing.sightings)
        return self.images_of(body)[0]

    @property
    def floor(self) -> float:
        if self.capture.ground.floor is None:
            raise Unsettled("no-floor")
        return self.capture.ground.floor

    def metres(self, length: float) -> float:
        if not self.capture.scale:
            raise Unsettled("no-scale")
        return length
