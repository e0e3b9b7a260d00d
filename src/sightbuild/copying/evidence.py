"""What a scan shows of one object: where its surface is, and which space around it is empty."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import cv2
import numpy as np
from scipy.spatial import ConvexHull, KDTree

from sightbuild.copying.colouring import like_most
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.objects.clouds import clusters, thinned
from sightbuild.scenes.reconstruction.ground import Ground
from sightbuild.scenes.scene import View, unit

GRAIN = 24  # The evidence is sampled this many times along the object's longest side.
_TRIM = 0.7  # The percentage of points that may stray beyond each face of a box.
_SENSOR_SLACK, _PHOTO_SLACK = 0.01, 0.04  # The error of a depth, as a share of it.
_LEG_STEPS = 3  # A leg is narrower than this, and more of its height than this is seen.
_NEAR_FLOOR = 0.25  # An object that ends within this share of its height above the floor stands on it.


@dataclass(frozen=True, eq=False)
class Box:
    """An upright box. The rows of `axes` are the model's x, y and z, in the scene; its front is at low y."""

    axes: np.ndarray
    low: np.ndarray
    high: np.ndarray

    @property
    def size(self) -> np.ndarray:
        return self.high - self.low

    def centres(self, dims: Sequence[int]) -> np.ndarray:
        """Where in the scene each cell of a grid that fills the box is."""
        shares = (np.moveaxis(np.indices(tuple(dims)), 0, -1) + 0.5) / dims
        return (self.low + shares * self.size) @ self.axes

    def places(self, points: np.ndarray, dims: Sequence[int]) -> np.ndarray:
        """The inverse of `centres`, in cells from the box's lowest corner."""
        return (points @ self.axes.T - self.low) / self.size * dims


class Evidence:
    """`views` need not be those in which the object was detected: each shows some space to be empty."""

    def __init__(self, thing: Thing, views: Sequence[View], ground: Ground, dense: bool) -> None:
        self.thing, self.views, self.ground = thing, views, ground
        self.step = float(thing.size.max()) / GRAIN
        self._slack = _SENSOR_SLACK if dense else _PHOTO_SLACK
        self.dense = dense

    @cached_property
    def _nearby(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Every surface near the object, its own or not: points, their colours, and the cameras' places."""
        reach, found = 1.5 * GRAIN * self.step, []
        for view in self.views:
            points, colours = view.points[::3, ::3], view.image[::3, ::3]
            near = (abs(points - self.thing.center) < reach).all(axis=2)
            found.append((points[near], colours[near], np.broadcast_to(view.pose[:3, 3], (near.sum(), 3))))
        points, colours, eyes = map(np.vstack, zip(*found, strict=True))
        kept = thinned(points, self.step / 3)[0] if len(points) else slice(0)
        return points[kept], colours[kept], eyes[kept]

    @cached_property
    def points(self) -> np.ndarray:
        """Its surface, moved just inside it.

        A mask may miss a side, and a table's has only the top. So whatever else is in its box and is of its
        colour counts too, if it joins the object or is a leg under it.
        """
        thing, box = self.thing, self.seen_box(0)
        eyes = np.array([sighting.view.pose[:3, 3] for sighting in thing.sightings])
        points, eyes = thing.points, eyes[KDTree(eyes).query(thing.points)[1]]
        if self.dense:
            others, colours, their_eyes = self._nearby
            local = others @ box.axes.T
            inside = (local > box.low + np.array([-0.5, -0.5, 1]) * self.step) & (
                local < box.high + self.step / 2
            )
            own = inside.all(axis=1) & like_most(colours, thing.colours)
            groups = clusters(np.vstack([points, others[own]]), self.step)
            masked, near = groups[: len(points)], groups[len(points) :]
            candidates = local[own]
            apart = np.setdiff1d(near, masked) if thing.kind.build == "surface" else ()
            legs = [group for group in apart if self._is_leg(candidates[near == group], box)]
            own[own] = np.isin(near, [*masked, *legs])
            points, eyes = np.vstack([points, others[own]]), np.vstack([eyes, their_eyes[own]])
        return np.vstack([points + 0.3 * self.step * unit(points - eyes), self._hidden_top(box)])

    def _is_leg(self, points: np.ndarray, box: Box) -> bool:
        """Whether points in the box's frame are a post under a table, whose top hides where they join it."""
        *across, height = np.ptp(points, axis=0) / self.step
        is_post = max(across) < _LEG_STEPS < height
        is_grounded = points[:, 2].min() < box.low[2] + _LEG_STEPS * self.step
        return bool(is_post and is_grounded)

    @cached_property
    def _outline(self) -> np.ndarray | None:
        """The sides of a table's top, as rows a, b, c with a x + b y + c < 0 inside."""
        thing, box = self.thing, self.seen_box(0)
        if thing.kind.build != "surface" or not self.dense:
            return None
        flat = (thing.points @ thing.axes[:2].T).clip(box.low[:2], box.high[:2])
        both = np.vstack([flat, box.low[:2] + box.high[:2] - flat])  # A corner may be hidden.
        return ConvexHull(both, qhull_options="QJ").equations

    def _beyond_outline(self, points: np.ndarray, by: float) -> np.ndarray:
        if self._outline is None:
            return np.zeros(len(points), bool)
        return (points @ self.thing.axes[:2].T @ self._outline[:, :2].T + self._outline[:, 2] > by).any(
            axis=1
        )

    def _hidden_top(self, box: Box) -> np.ndarray:
        """A table's top goes on under whatever lies on it."""
        if self._outline is None:
            return np.empty((0, 3))
        level = np.median(self.thing.points @ box.axes[2]) - 0.3 * self.step
        sheet = Box(box.axes, np.array([*box.low[:2], level]), np.array([*box.high[:2], level]))
        points = sheet.centres([*np.ceil(3 * box.size[:2] / self.step).astype(int), 1]).reshape(-1, 3)
        return points[~self._beyond_outline(points, 0) & ~self.empty(points)]

    @cached_property
    def surface(self) -> np.ndarray:
        """One point for each step of the surface that was seen."""
        return self.points[thinned(self.points, self.step)[0]]

    @cached_property
    def _anything(self) -> KDTree:
        return KDTree(np.vstack([self.thing.points, self._nearby[0]]))

    @cached_property
    def _silhouettes(self) -> list[tuple[View, np.ndarray]]:
        """Stereo shows little empty space, so in photos the pixels outside the object's outline count too."""
        found = []
        for sighting in () if self.dense else self.thing.sightings:
            inside = sighting.whole_mask().astype(np.uint8)
            cv2.fillConvexPoly(inside, cv2.convexHull(cv2.findNonZero(inside)), 1)
            found.append((sighting.view, cv2.dilate(inside, np.ones((7, 7))) == 0))
        return found

    def touches(self, points: np.ndarray) -> np.ndarray:
        return np.isfinite(self._anything.query(points, distance_upper_bound=0.7 * self.step)[0])

    def empty(self, points: np.ndarray) -> np.ndarray:
        """Which points some camera saw past. One beside a surface is not empty, so thin parts survive."""
        flat = points.reshape(-1, 3)
        passed = np.zeros(len(flat), bool)
        for view in self.views:
            asked = np.flatnonzero(~passed & view.shows(flat))
            pixels, depths = view.project(flat[asked])
            columns, rows = pixels.astype(int).T
            passed[asked] = view.depth[rows, columns] > depths * (1 + self._slack) + 0.3 * self.step
        passed[passed] = ~self.touches(flat[passed])
        for view, outside in self._silhouettes:
            asked = np.flatnonzero(view.shows(flat))
            pixels, depths = view.project(flat[asked])
            columns, rows = pixels.astype(int).T
            hidden = view.depth[rows, columns] < depths * (1 - self._slack)
            passed[asked] |= outside[rows, columns] & ~hidden
        if not self.thing.partial:
            passed |= self._beyond_outline(flat, 0.3 * self.step)
        return passed.reshape(points.shape[:-1])

    @cached_property
    def air(self) -> np.ndarray:
        """One point for each step of the empty space in and around the object."""
        seen = self.seen_box(0)
        margin = np.array([1, 1, 0]) * 0.3 * seen.size.max()
        around = Box(seen.axes, seen.low - margin, seen.high + margin)
        centres = around.centres(np.ceil(around.size / self.step).astype(int).tolist())
        return centres[self.empty(centres)]

    def on(self, box: Box, dims: Sequence[int]) -> np.ndarray:
        """For each cell of a grid that fills the box: 1 if surely filled, -1 if surely empty, 0 if unseen."""
        samples = box.centres([2 * n for n in dims])
        halves = self.empty(samples).reshape(dims[0], 2, dims[1], 2, dims[2], 2)
        cell = box.size / dims
        points = self.points[thinned(self.points, cell.min() / 2)[0]]
        places = box.places(points, dims)
        inside = ((places > -0.5) & (places < np.add(dims, 0.5))).all(axis=1)
        counts = np.zeros(dims)
        np.add.at(counts, tuple(places[inside].astype(int).clip(0, np.subtract(dims, 1)).T), 1)
        usual = np.median(counts[counts > 0]) if counts.any() else 1
        return np.minimum(counts / usual, 1) - halves.mean(axis=(1, 3, 5))

    def seen_box(self, turn_radians: float) -> Box:
        """The box of what was seen, turned about the vertical from the tightest one."""
        thing, (cos, sin) = self.thing, (np.cos(turn_radians), np.sin(turn_radians))
        axes = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) @ thing.axes
        low, high = np.percentile(thing.points @ axes.T, (_TRIM, 100 - _TRIM), axis=0)
        low[2], floor = thing.top - thing.size[2], self.ground.floor
        if floor is not None and 0 < low[2] - floor < _NEAR_FLOOR * thing.size[2]:
            low[2] = floor
        missing = np.maximum(self.step - (high - low), 0) / 2
        return Box(axes, low - missing, high + missing)

    def room(self, box: Box) -> np.ndarray:
        """How far the object could go on unseen beyond each face, indexed low or high, and axis."""
        local, room = self.surface @ box.axes.T, np.zeros((2, 3))
        pushes = np.arange(1, GRAIN) * self.step
        for side, axis in product((0, 1), range(3)):
            face, outward = (box.low, box.high)[side][axis], 2 * side - 1
            depths = outward * (face - local[:, axis])
            rim = local[depths <= max(depths.min(), 0) + 2 * self.step]
            probes = np.repeat(rim[None, :: 1 + len(rim) // 40], len(pushes), axis=0)
            probes[..., axis] = face + outward * pushes[:, None]
            probes = probes @ box.axes
            stopped = (self.empty(probes) | self.touches(probes)).mean(axis=1) > 0.4
            # The first step is within the object's own noise, so it stops nothing.
            room[side, axis] = self.step * stopped[1:].argmax() if stopped[1:].any() else pushes[-1]
        if not self.dense:  # Stereo sees through whatever has no texture.
            room[:, :2] = np.maximum(room[:, :2], (box.size.max() - box.size[:2]) / 4)
        if self.ground.floor is not None:
            room[0, 2] = np.clip(box.low[2] - self.ground.floor, 0, room[0, 2])
        elif self.thing.kind.build in ("seat", "surface"):
            room[0, 2] = pushes[-1]  # Its legs are too thin to stop the view.
        return room
