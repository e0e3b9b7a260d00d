"""Camera poses and focal lengths from plain photos, by incremental structure from motion."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from sightbuild.scenes.cache import Arrays
from sightbuild.scenes.readers.scan_files import rigid_pose
from sightbuild.scenes.reconstruction.bundle_adjustment import (
    INLIER_PIXELS,
    Bundle,
    adjusted,
    bearings,
    triangulated,
)
from sightbuild.scenes.reconstruction.matching import DIAGONAL, MIN_MATCHES, find_features, find_tracks
from sightbuild.scenes.scene import USUAL_FOCAL, SceneFrame, centred_matrix, size_of

_FOCAL_TRIES = (0.75, 1.0, 1.45)
_MIN_POSE_POINTS = 12
_PARALLAX_PIXELS = 2.0

Refine = Callable[[Bundle], Bundle]


def register(frames: Sequence[SceneFrame]) -> Arrays:
    """`poses` (NaN for a photo that fits no other), `matrices`, and sparse `points`, at any scale."""
    tracks = find_tracks([find_features(frame.image) for frame in frames])
    expected = DIAGONAL * np.array([frame.focal_hint or USUAL_FOCAL for frame in frames])
    spreads = np.array([0.03 if frame.focal_hint else 0.25 for frame in frames])
    shapes = [sorted(size_of(frame.image)) for frame in frames]
    kinds = np.column_stack([expected, [round(long / short, 1) for short, long in shapes]])
    lenses = np.unique(kinds, axis=0, return_inverse=True)[1].ravel()
    unknown = partial(np.full, fill_value=np.nan)
    count = len(frames)
    empty = Bundle(tracks, unknown((count, 3, 3)), unknown((count, 3)), expected, unknown((len(tracks), 3)))
    refine = partial(adjusted, lenses=lenses, expected=expected, spreads=spreads)
    tries = {tuple(np.where(spreads > 0.1, factor, 1)) for factor in _FOCAL_TRIES}
    starts = [
        _grown(start, refine, 4)
        for pair in _starting_pairs(empty)
        for factors in sorted(tries)
        if (start := _two_views(replace(empty, focals=expected * factors), *pair))
    ]
    bundle = _grown(max(starts, key=Bundle.support), refine, count) if starts else _panorama(empty, spreads)
    poses = [
        rigid_pose(turn.T, -turn.T @ shift)
        for turn, shift in zip(bundle.rotations, bundle.shifts, strict=True)
    ]
    focals = zip(frames, bundle.focals / DIAGONAL, strict=True)
    return {
        "poses": np.array(poses),
        "matrices": np.array([centred_matrix(size_of(frame.image), focal) for frame, focal in focals]),
        "points": bundle.points[np.isfinite(bundle.points[:, 0])],
    }


def sparse_points(frames: Sequence[SceneFrame], matrices: np.ndarray, poses: np.ndarray) -> np.ndarray:
    """Points of the scene, for frames whose cameras are known."""
    tracks = find_tracks([find_features(frame.image) for frame in frames])
    sizes = np.array([size_of(frame.image) for frame in frames])
    pixels = tracks * (np.hypot(*sizes.T) / DIAGONAL)[:, None] + (sizes - 1) / 2
    spots = (pixels - matrices[:, :2, 2]) / matrices[:, [0, 1], [0, 1]] * DIAGONAL
    to_camera, focals = np.linalg.inv(poses), np.full(len(frames), float(DIAGONAL))
    bundle = Bundle(spots, to_camera[:, :3, :3], to_camera[:, :3, 3], focals, np.zeros((len(spots), 3)))
    points = triangulated(bundle, 3 * INLIER_PIXELS).points
    return points[np.isfinite(points[:, 0])]


def _shared(bundle: Bundle, one: int, other: int) -> np.ndarray:
    """The pixel positions of the features that both photos show, as (2, matches, 2)."""
    spots = bundle.tracks[:, [one, other]]
    return np.ascontiguousarray(spots[np.isfinite(spots).all(axis=(1, 2))].swapaxes(0, 1))


def _pure_turn(spots: np.ndarray, focals: np.ndarray) -> tuple[np.ndarray, float]:
    """The rotation that best maps the first photo's features to the second's, and the residual in pixels."""
    before, after = bearings(spots[0], focals[0]), bearings(spots[1], focals[1])
    misses = np.zeros(len(before))
    for _ in range(3):
        turn = Rotation.align_vectors(after, before, 1 / (1 + misses**2))[0]
        misses = np.linalg.norm(turn.apply(before) - after, axis=1) * focals[1]
    return turn.as_matrix(), float(np.percentile(misses, 75))


def _starting_pairs(bundle: Bundle) -> list[tuple[int, int]]:
    """The two pairs with most matches and parallax, which no focal length explains as a pure rotation."""
    merits = {}
    for pair in combinations(range(len(bundle.focals)), 2):
        spots = _shared(bundle, *pair)
        if spots.shape[1] >= MIN_MATCHES:
            focals = bundle.focals[list(pair)]
            parallax = min(_pure_turn(spots, focals * factor)[1] for factor in np.geomspace(0.6, 2, 12))
            if parallax > _PARALLAX_PIXELS:
                merits[pair] = spots.shape[1] * min(parallax, 15)
    return sorted(merits, key=lambda pair: -merits[pair])[:2]


def _two_views(bundle: Bundle, one: int, other: int) -> Bundle | None:
    rays = _shared(bundle, one, other) / bundle.focals[[one, other], None, None]
    essential, inliers = cv2.findEssentialMat(
        *rays, np.eye(3), cv2.USAC_MAGSAC, 0.999, 2 / bundle.focals[one]
    )
    if essential is None:
        return None
    _, turn, shift, _ = cv2.recoverPose(essential[:3], *rays, np.eye(3), mask=inliers)
    bundle = triangulated(_with_camera(_with_camera(bundle, one, np.eye(3), np.zeros(3)), other, turn, shift))
    return bundle if np.isfinite(bundle.points[:, 0]).sum() >= MIN_MATCHES else None


def _with_camera(bundle: Bundle, camera: int, turn: np.ndarray, shift: np.ndarray) -> Bundle:
    rotations, shifts = bundle.rotations.copy(), bundle.shifts.copy()
    rotations[camera], shifts[camera] = turn, shift.ravel()
    return replace(bundle, rotations=rotations, shifts=shifts)


def _grown(bundle: Bundle, refine: Refine, most: int) -> Bundle:
    while True:
        bundle = triangulated(refine(bundle))
        known = np.isfinite(bundle.tracks[..., 0]) & np.isfinite(bundle.points[:, :1])
        waiting = [camera for camera in np.argsort(-known.sum(axis=0)) if not bundle.placed[camera]]
        placings = (_placed(bundle, camera, known[:, camera]) for camera in waiting)
        if bundle.placed.sum() >= most or not (larger := next(filter(None, placings), None)):
            return triangulated(refine(bundle))
        bundle = triangulated(larger, 3 * INLIER_PIXELS)


def _placed(bundle: Bundle, camera: int, known: np.ndarray) -> Bundle | None:
    if known.sum() < _MIN_POSE_POINTS:
        return None
    matrix = np.diag([bundle.focals[camera], bundle.focals[camera], 1])
    found, turn, shift, inliers = cv2.solvePnPRansac(
        bundle.points[known], bundle.tracks[known, camera], matrix, None,
        iterationsCount=500, reprojectionError=2 * INLIER_PIXELS, flags=cv2.SOLVEPNP_SQPNP,
    )  # fmt: skip
    if not found or len(inliers) < max(_MIN_POSE_POINTS, 0.4 * known.sum()):
        return None
    return _with_camera(bundle, camera, cv2.Rodrigues(turn)[0], shift)


def _panorama(bundle: Bundle, spreads: np.ndarray) -> Bundle:
    """Register photos taken from one point, by chaining rotations at the focal length that fits best."""
    count = len(bundle.focals)
    pairs = {pair: _shared(bundle, *pair) for pair in combinations(range(count), 2)}
    pairs = {pair: spots for pair, spots in pairs.items() if spots.shape[1] >= MIN_MATCHES}

    def misfit(focals: np.ndarray) -> float:
        stray = 0.05 * abs(np.log(focals / bundle.focals)).max()
        return stray + sum(_pure_turn(spots, focals[list(pair)])[1] for pair, spots in pairs.items())

    focals = min((bundle.focals * np.exp(step * spreads) for step in np.linspace(-3, 3, 61)), key=misfit)
    fits = {pair: _pure_turn(spots, focals[list(pair)]) for pair, spots in pairs.items()}
    turns = {0: np.eye(3)}
    for _ in range(count):
        for (one, other), (turn, miss) in fits.items():
            if miss <= 2 * _PARALLAX_PIXELS and (one in turns) != (other in turns):
                turns |= {other: turn @ turns[one]} if one in turns else {one: turn.T @ turns[other]}
    for camera, turn in turns.items():
        bundle = _with_camera(bundle, camera, turn, np.zeros(3))
    return replace(bundle, focals=focals)
