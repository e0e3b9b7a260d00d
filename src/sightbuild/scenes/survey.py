"""Cameras and depth for a scene: from its own files where it has them, and otherwise from its pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol

import numpy as np

from sightbuild.scenes.cache import Arrays, cached, digest
from sightbuild.scenes.reconstruction.ground import Ground, find_ground
from sightbuild.scenes.scene import (
    Scene,
    View,
    confident,
    lift,
    mended,
    resized,
    resized_matrix,
    size_of,
    spaced,
)

_GLIMPSE = (48, 36)
_GROUND_VIEWS = 4


@dataclass(eq=False)
class Survey:
    """The frames that could be placed, in the frame of the first of them. Depth is worked out on demand."""

    scene: Scene
    poses: dict[int, np.ndarray]
    matrix: Callable[[int], np.ndarray]
    depth: Callable[[int], np.ndarray]
    scale: str | None  # "sensor" or "estimate" for metres, None for an arbitrary unit.
    glimpse: Callable[[int], np.ndarray]  # Some points that a frame shows, for a fraction of a view's cost.
    dense: bool = True
    recorded: bool = True  # Whether the poses were recorded, and not solved for.
    gravity_up: np.ndarray | None = None
    _views: dict[int, View] = field(default_factory=dict)

    def view(self, index: int) -> View:
        if index not in self._views:
            frame = self.scene.frames[index]
            depth = resized(self.depth(index), size_of(frame.image))
            self._views[index] = View(
                index, frame.name, frame.image, self.matrix(index), self.poses[index], depth
            )
        return self._views[index]

    @cached_property
    def ground(self) -> Ground:
        views = [self.view(index) for index in spaced(list(self.poses), _GROUND_VIEWS)]
        return find_ground(views, self.dense, self.gravity_up)


class Geometry(Protocol):
    def survey(self, scene: Scene, indices: Sequence[int]) -> Survey:
        """Place those frames of a scene that has no depth."""


def from_sensor(scene: Scene, indices: Sequence[int]) -> Survey:
    """The survey of those frames of a scan that has its own poses and depth maps."""
    poses, gravity_up = recorded_poses(scene, indices)

    def depth(index: int) -> np.ndarray:
        measured = scene.frames[index].depth
        return (
            np.full(_GLIMPSE[::-1], np.nan, np.float32) if measured is None else confident(mended(measured))
        )

    def glimpse(index: int) -> np.ndarray:
        frame = scene.frames[index]
        if frame.depth is None or frame.lens is None:
            return np.empty((0, 3))
        return coarse_points(frame.depth, frame.lens.matrix_for(frame.depth), poses[index])

    scale = "sensor" if scene.metric else None
    return Survey(scene, poses, _recorded_matrix(scene), depth, scale, glimpse, gravity_up=gravity_up)


def coarse_points(depth: np.ndarray, matrix: np.ndarray, pose: np.ndarray) -> np.ndarray:
    points = lift(resized(depth, _GLIMPSE), resized_matrix(matrix, size_of(depth), _GLIMPSE), pose)
    return points[np.isfinite(points[..., 0])]


def recorded_poses(scene: Scene, indices: Sequence[int]) -> tuple[dict[int, np.ndarray], np.ndarray | None]:
    """The poses and the measured up direction, in the frame of the first camera."""
    poses = {index: pose for index in indices if (pose := scene.frames[index].pose) is not None}
    up = None if scene.gravity_up is None else scene.gravity_up @ poses[indices[0]][:3, :3]
    return anchored(poses), up


def anchored(poses: dict[int, np.ndarray]) -> dict[int, np.ndarray]:
    to_first = np.linalg.inv(next(iter(poses.values())))
    return {index: to_first @ pose for index, pose in poses.items()}


def _recorded_matrix(scene: Scene) -> Callable[[int], np.ndarray]:
    def matrix(index: int) -> np.ndarray:
        frame = scene.frames[index]
        assert frame.lens is not None  # Every layout with poses has intrinsics.
        return frame.lens.matrix_for(frame.image)

    return matrix


class FeatureGeometry:
    """Feature matching and bundle adjustment for the cameras, and plane sweeps for depth."""

    def survey(self, scene: Scene, indices: Sequence[int]) -> Survey:
        given, gravity_up = recorded_poses(scene, indices) if scene.posed else ({}, None)
        matrices = [_recorded_matrix(scene)(index) for index in given]
        key = digest("cameras", *(scene.frames[index].image for index in indices), *given.values(), *matrices)
        solved = cached(key, lambda: _solve(scene, indices, np.array(matrices), np.array([*given.values()])))
        bare, points = _placed_views(scene, indices, solved)

        def swept(index: int) -> Arrays:
            from sightbuild.scenes.reconstruction.stereo import sweep

            return {"depth": sweep(bare[index], list(bare.values()), points)}

        return Survey(
            scene,
            {index: view.pose for index, view in bare.items()},
            lambda index: bare[index].matrix,
            lambda index: cached(digest(key, index, scene.metric), lambda: swept(index))["depth"],
            "sensor" if scene.metric else None,
            lambda index: points[bare[index].shows(points)],
            dense=False,
            recorded=scene.posed,
            gravity_up=gravity_up,
        )


def _solve(scene: Scene, indices: Sequence[int], matrices: np.ndarray, poses: np.ndarray) -> Arrays:
    from sightbuild.scenes.reconstruction.registration import register, sparse_points

    frames = [scene.frames[index] for index in indices]
    if not scene.posed:
        return register(frames)
    return {"poses": poses, "matrices": matrices, "points": sparse_points(frames, matrices, poses)}


def _placed_views(scene: Scene, indices: Sequence[int], solved: Arrays) -> tuple[dict[int, View], np.ndarray]:
    """Views without depth, and the sparse points. With no scale, 1 is the typical distance to the scene."""
    views = {
        index: View(index, scene.frames[index].name, scene.frames[index].image, matrix, pose, np.empty(0))
        for index, matrix, pose in zip(indices, solved["matrices"], solved["poses"], strict=True)
        if np.isfinite(pose).all()
    }
    first = next(iter(views.values())).pose
    points = (solved["points"] - first[:3, 3]) @ first[:3, :3]
    zoom = 1 / np.median(np.linalg.norm(points, axis=1)) if len(points) and not scene.metric else 1.0
    for index, pose in anchored({index: view.pose for index, view in views.items()}).items():
        pose[:3, 3] *= zoom
        views[index] = replace(views[index], pose=pose)
    return views, points * zoom
