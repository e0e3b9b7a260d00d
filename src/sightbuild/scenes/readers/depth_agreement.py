"""Checking that a scan's poses and depth maps agree, and deciding whether its lengths are metres.

Points of one frame's depth map are projected into another frame, whose depth should be theirs. If that holds
only when the cameras' positions are multiplied by some factor, poses and depth are in different units.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.scenes.readers.scan_files import OPENGL_TO_OPENCV
from sightbuild.scenes.scene import Scene, SceneFrame, lift, resized, resized_matrix, size_of, spaced

_PAIRS = 6
_GRID = (24, 24)
_TOLERANCE = 0.03  # Two depths agree within this share of their size.
_HIDDEN = 0.1  # What a point that may be hidden counts against agreement.
_MOST_TURN = np.cos(np.radians(25))
_SPARSE = 0.03  # A sensor gives depth for more of its pixels than this. Structure from motion does not.
_SAME_UNIT, _DRIFT = np.log(1.08), np.log(1.15)
_POOR, _GOOD = 0.4, 0.8  # Shares of agreeing points. Real scans have 0.84 to 0.96.
_MISREADINGS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "are world-to-camera, and should be camera-to-world": np.linalg.inv,
    "have their cameras' y and z axes reversed": lambda pose: pose @ OPENGL_TO_OPENCV,
}


class _DepthView(NamedTuple):
    depth: np.ndarray
    matrix: np.ndarray
    pose: np.ndarray


_Pair = tuple[_DepthView, _DepthView]


class _Fit(NamedTuple):
    """The share of points that agree as the poses stand, and the best share with its factor."""

    as_given: float
    best: float
    factor: float
    distinct: bool = True  # Whether a smaller factor fits worse. A bare floor or wall agrees at any.

    @property
    def rescales(self) -> bool:
        gain = self.best - self.as_given
        clearly_better = gain > max(0.02, min(0.08, 1 - self.best), 0.4 * (1 - self.best))
        return bool(self.distinct and clearly_better and abs(np.log(self.factor)) > _SAME_UNIT)


def reconciled(scene: Scene, source: Path) -> Scene:
    """The scene with poses and depth in one unit. Raises `BadInput` if they contradict each other."""
    indices = [index for index in scene.usable if scene.frames[index].read_depth]
    if not indices:
        return scene
    pairs = _pairs(scene, indices)
    depths = [view.depth for pair in pairs for view in pair] or [_view(scene.frames[indices[0]]).depth]
    if scene.unscaled_poses and max(np.isfinite(depth).mean() for depth in depths) < _SPARSE:
        return _without_depth(scene, "hold only scattered points")
    what = f"The poses and depth maps of the {scene.layout} scan in {source} do not agree"
    fit = _fit(pairs)
    if pairs and (fit is None or fit.as_given < _GOOD):
        _refuse_misread_poses(pairs, fit, what)
    if pairs and fit is None and scene.solved_poses:
        return _without_depth(scene, "overlap too little to be matched to the poses' scale")
    if fit and fit.rescales and not scene.unscaled_poses:
        # Drift can explain a small factor, and one pair of frames may agree at a wrong scale by chance.
        if abs(np.log(fit.factor)) > _DRIFT and (len(pairs) > 2 or fit.best > 0.9):
            raise BadInput(
                f"{what}: the cameras' moves would have to be {fit.factor:.3g} times as long. Check the "
                "depth's unit, and that the positions are in metres."
            )
    elif fit and fit.rescales and (len(pairs) > 2 or fit.best > 0.9 or scene.solved_poses):
        note = f"The poses were not in the depth's unit, so they were rescaled to it, by {fit.factor:.3g}."
        return _rescaled(replace(scene, metric=True, notes=[*scene.notes, note]), fit.factor, 1)
    if scene.metric:
        return scene
    known = np.concatenate([depth[np.isfinite(depth)] for depth in depths])
    zoom = 1 / float(np.median(known)) if known.size else 1.0
    note = "The depth is in the unit of poses that were solved from the pictures, so it gives no metres."
    return _rescaled(replace(scene, notes=[*scene.notes, note]), zoom, zoom)


def _without_depth(scene: Scene, cause: str) -> Scene:
    frames = [replace(frame, read_depth=None) for frame in scene.frames]
    notes = [*scene.notes, f"The depth maps {cause}, so they were not used."]
    return replace(scene, frames=frames, metric=False, notes=notes)


def _refuse_misread_poses(pairs: list[_Pair], fit: _Fit | None, what: str) -> None:
    """Raise `BadInput` if the poses fit in another convention, or in none."""
    for cause, reread in _MISREADINGS.items():
        views = [[view._replace(pose=reread(view.pose)) for view in pair] for pair in pairs]
        other = _fit([(one, two) for one, two in views])
        least = max(fit.best + 0.08 if fit else 0, _GOOD)
        if other and other.distinct and other.best > least and (len(pairs) > 2 or other.as_given > 0.9):
            raise BadInput(f"{what}: the poses {cause}. Convert them.")
    if fit and fit.best < _POOR and len(pairs) > 2:
        raise BadInput(f"{what} at any scale. Check that they are from one recording, and in the same order.")


def _view(frame: SceneFrame) -> _DepthView:
    assert frame.depth is not None and frame.lens is not None and frame.pose is not None
    return _DepthView(frame.depth, frame.lens.matrix_for(frame.depth), frame.pose)


def _pairs(scene: Scene, indices: list[int]) -> list[_Pair]:
    """Pairs of frames from all through the scan, well apart in it but looking much the same way."""
    frames = [scene.frames[index] for index in indices]
    ahead = np.array([frame.pose[:3, 2] for frame in frames if frame.pose is not None])
    reach = min(max(1, len(frames) // 8), 90)
    pairs = []
    for one in spaced(range(len(frames) - 1), _PAIRS):
        alike = ahead[one + 1 : one + 1 + reach] @ ahead[one] > _MOST_TURN
        other = one + max(1, int(alike.cumprod().sum()))
        pairs.append((_view(frames[one]), _view(frames[other])))
    return pairs


def _fit(pairs: list[_Pair]) -> _Fit | None:
    """None if the frames overlap too little to tell."""
    pairs = pairs + [(other, one) for one, other in pairs]
    clouds = [_grid_points(one) for one, _ in pairs]
    motions = [np.linalg.inv(other.pose) @ one.pose for one, other in pairs]
    trials = list(zip(clouds, motions, [other for _, other in pairs], strict=True))
    count = sum(map(len, clouds))
    if count < 100:
        return None

    def shares(factors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each factor, the share of compared points that agree, and the share that was compared."""
        gaps = np.hstack([_gaps(*trial, factors) for trial in trials])
        agreeing = np.nan_to_num(1 / (1 + (gaps / _TOLERANCE) ** 4))
        # A point in front of the other frame's surface contradicts it. One behind may merely be hidden.
        against = ((1 - agreeing) * ((gaps > 0) + _HIDDEN * (gaps < 0))).sum(axis=1)
        support = agreeing.sum(axis=1)
        return support / (support + against + 0.02 * count), np.isfinite(gaps).mean(axis=1)

    (as_given,), (overlap,) = shares(np.ones(1))
    move = np.mean([np.linalg.norm(motion[:3, 3]) for motion in motions])
    if as_given > 0.96 or move == 0:
        return _Fit(as_given, as_given, 1) if overlap > 0.15 else None
    distance = np.median(np.vstack(clouds)[:, 2])
    coarse = np.geomspace(0.004, 2.5, 100) * distance / move
    fine = coarse[shares(coarse)[0].argmax()] * np.geomspace(0.93, 1.07, 29)
    scores, overlaps = shares(fine)
    if scores.max() <= as_given:
        return _Fit(as_given, as_given, 1) if overlap > 0.15 else None
    best = int(scores.argmax())
    # Frames that share no view agree nowhere. That tells nothing, unless some factor makes them agree well.
    if overlap < 0.15 and (scores[best] < 0.5 or overlaps[best] < 0.15):
        return None
    distinct = shares(fine[best] * np.array([0.25, 0.5]))[0].max() < scores[best] - 0.04
    if overlap < 0.15 and not distinct:
        return None
    return _Fit(as_given, scores[best], fine[best], distinct)


def _grid_points(view: _DepthView) -> np.ndarray:
    matrix = resized_matrix(view.matrix, size_of(view.depth), _GRID)
    points = lift(resized(view.depth, _GRID), matrix, np.eye(4))
    return points[np.isfinite(points[..., 2])]


def _gaps(points: np.ndarray, motion: np.ndarray, other: _DepthView, factors: np.ndarray) -> np.ndarray:
    """(factors, points): how much deeper the other frame sees, as a share. NaN where it has no depth."""
    moved = points @ motion[:3, :3].T + factors[:, None, None] * motion[:3, 3]
    depths = np.maximum(moved[..., 2], 1e-6)
    pixels = ((moved @ other.matrix.T)[..., :2] / depths[..., None]).round()
    inside = (moved[..., 2] > 0) & ((pixels >= 0) & (pixels < size_of(other.depth))).all(axis=2)
    columns, rows = np.where(inside[..., None], pixels, 0).astype(int).transpose(2, 0, 1)
    return np.where(inside, other.depth[rows, columns] / depths - 1, np.nan)


def _rescaled(scene: Scene, pose_factor: float, depth_factor: float) -> Scene:
    def rescaled(frame: SceneFrame) -> SceneFrame:
        if frame.pose is None:
            return frame
        pose = frame.pose.copy()
        pose[:3, 3] *= pose_factor
        read_depth = partial(_times, frame.read_depth, depth_factor) if frame.read_depth else None
        return replace(frame, pose=pose, read_depth=read_depth)

    return replace(scene, frames=list(map(rescaled, scene.frames)))


def _times(read: Callable[[], np.ndarray], factor: float) -> np.ndarray:
    return read() * np.float32(factor)
