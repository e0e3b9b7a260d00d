"""Turning a scan's frames upright for the detectors. A phone stores them as its sensor lies."""

from dataclasses import replace
from functools import partial

import numpy as np

from sightbuild.scenes.reconstruction.ground import depth_normals
from sightbuild.scenes.scene import (
    Lens,
    Scene,
    SceneFrame,
    lift,
    pinhole,
    resized,
    resized_matrix,
    spaced,
)

_QUARTER_TURN = np.array([[0, -1, 0], [1, 0, 0], [0, 0, 1]])
_CLEAR = 0.35  # The least share of "up" that must lie along a side of the picture.
_WORLD_AXES = np.vstack([np.eye(3), -np.eye(3)])
_PHONES_UP = (1, 2)  # Recorders that align their world with gravity call up +y or +z.
_MOST_ROLL, _ROLL_MARGIN = np.sin(np.radians(12)), np.sin(np.radians(2))
_LEAST_PAN = np.radians(4)
_GRID = (64, 64)


def turn_rotation(quarter_turns: int) -> np.ndarray:
    """The rotation that takes a turned frame's camera coordinates to those of the stored frame."""
    return np.linalg.matrix_power(_QUARTER_TURN, quarter_turns % 4)


def turned(frame: SceneFrame, quarter_turns: int) -> SceneFrame:
    """The frame with its picture turned anticlockwise, and its depth, intrinsics and pose to match."""
    if not quarter_turns or frame.lens is None:
        return frame
    ((fx, _, cx), (_, fy, cy), _), (width, height) = frame.lens.matrix, frame.lens.size
    for _ in range(quarter_turns):
        fx, fy, cx, cy, width, height = fy, fx, cy, width - 1 - cx, height, width
    pose = None
    if frame.pose is not None:
        pose = frame.pose.copy()
        pose[:3, :3] = frame.pose[:3, :3] @ turn_rotation(quarter_turns)

    def read(name: str) -> np.ndarray:
        return np.ascontiguousarray(np.rot90(getattr(frame, name), quarter_turns))

    return replace(
        frame,
        read_image=partial(read, "image"),
        read_depth=partial(read, "depth") if frame.read_depth else None,
        lens=Lens(pinhole(fx, fy, cx, cy), (width, height), frame.lens.source),
        pose=pose,
        quarter_turns=(frame.quarter_turns + quarter_turns) % 4,
    )


def upright(scene: Scene) -> Scene:
    """The scene with each frame turned so that gravity points down its picture, where gravity is known."""
    usable = np.array(scene.usable)
    rotations = np.array([frame.pose[:3, :3] for frame in scene.frames if frame.pose is not None])
    up = scene.gravity_up if scene.gravity_up is not None else _likely_up(scene, rotations)
    if up is None:
        return scene
    shares = _upness(rotations, up)
    clear = np.flatnonzero(shares.max(axis=1) > _CLEAR)
    if not len(clear):
        return scene
    # A frame that looks straight down, or has no pose, is held as the nearest clear one is.
    places = usable[clear]
    nearest = np.searchsorted((places[1:] + places[:-1]) / 2, np.arange(len(scene.frames)))
    turns = shares[clear[nearest]].argmax(axis=1).tolist()
    return replace(scene, frames=list(map(turned, scene.frames, turns)))


def _upness(rotations: np.ndarray, up: np.ndarray) -> np.ndarray:
    """(cameras, 4): how nearly the top of each picture points up, after 0 to 3 quarter turns."""
    right, down, _ = (up @ rotations).T
    return np.column_stack([-down, right, down, -right])


def _likely_up(scene: Scene, rotations: np.ndarray) -> np.ndarray | None:
    """For a layout that does not state gravity: the world's +y or +z, if the scan clearly shows it to be up.

    The cameras must be more level about it than about any other axis. Surfaces must face that way or, with no
    depth, the cameras must pan about it.
    """
    if scene.solved_poses:
        return None
    rolls, sideways = np.zeros(len(_WORLD_AXES)), np.zeros(len(_WORLD_AXES), bool)
    for number, axis in enumerate(_WORLD_AXES):
        right, down, ahead = (axis @ rotations).T
        looks_about = -0.9 < np.median(ahead) < 0.25  # People look level or down, and seldom straight down.
        rolls[number] = np.minimum(abs(right), abs(down)).mean() if looks_about else np.inf
        sideways[number] = _upness(rotations, axis).argmax(axis=1).any()
    if not any(sideways[number] and rolls[number] < _MOST_ROLL for number in _PHONES_UP):
        return None
    if scene.has_depth:
        normals = np.vstack([_normals(scene.frames[index]) for index in spaced(scene.usable, 4)])
        shown = (normals @ _WORLD_AXES.T > np.cos(np.radians(5))).sum(axis=0) > 0.03 * len(normals)
    else:
        shown = ~sideways | [_pans_about(rotations, axis) for axis in _WORLD_AXES]
    margin = _ROLL_MARGIN if scene.has_depth else _ROLL_MARGIN / 4  # In doubt, frames stay as stored.
    costs = np.where(shown, rolls + margin * sideways, np.inf)
    best = int(costs.argmin())
    return _WORLD_AXES[best] if best in _PHONES_UP and costs[best] < _MOST_ROLL else None


def _pans_about(rotations: np.ndarray, up: np.ndarray) -> bool:
    """Whether the cameras' level axis sweeps round `up` by much more than it strays from level."""
    turns = int(_upness(rotations, up).mean(axis=0).argmax())
    level = rotations[:, :, turns % 2]
    sweep, stray = np.linalg.norm(level.std(axis=0)), abs(level @ up).mean()
    # Any upright scan pans about the opposite of its true up, so upside down takes more to believe.
    return bool(sweep > _LEAST_PAN * (4 if turns == 2 else 1) and stray < min(0.5 * sweep, _MOST_ROLL / 2))


def _normals(frame: SceneFrame) -> np.ndarray:
    if frame.depth is None or frame.lens is None or frame.pose is None:
        return np.empty((0, 3))
    matrix = resized_matrix(frame.lens.matrix, frame.lens.size, _GRID)
    normals = depth_normals(lift(resized(frame.depth, _GRID), matrix, frame.pose)).reshape(-1, 3)
    return normals[np.isfinite(normals[:, 0])]
