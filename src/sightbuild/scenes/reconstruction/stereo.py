"""Depth for a placed photo, by sweeping planes through the scene and comparing its neighbours on each."""

from collections.abc import Sequence

import cv2
import numpy as np

from sightbuild.scenes.scene import View, confident, resized, resized_matrix, shrunk, size_of, unit

_SIDE = 320
_PLANES = 96
_WINDOW = (7, 7)
_NEIGHBOURS = 3
_BEST_ANGLE, _LEAST_ANGLE = np.radians(12), np.radians(1.5)


def sweep(view: View, others: Sequence[View], points: np.ndarray) -> np.ndarray:
    """The depth of `view`, NaN wherever the match is unclear. The sparse `points` bound the search."""
    depths, inside = view.project(points)[1], view.shows(points)
    neighbours = _neighbours(view, others, points[inside]) if inside.sum() >= 8 else []
    if not neighbours:
        return np.full(view.image.shape[:2], np.nan, np.float32)
    near, far = np.percentile(depths[inside], (2, 98))
    inverse_depths = np.linspace(1 / (1.6 * far), 1 / (0.55 * near), _PLANES)
    scores = np.sort([_correlations(view, other, inverse_depths) for other in neighbours], axis=0)
    scores = scores[-2:].mean(axis=0)  # A surface may be hidden from one neighbour.
    scores = np.array([cv2.blur(plane, (5, 5)) for plane in scores])
    best, top = scores.argmax(axis=0), scores.max(axis=0)
    elsewhere = abs(np.arange(_PLANES)[:, None, None] - best) > _PLANES // 12
    clear = (top - np.where(elsewhere, scores, -1).max(axis=0) > 0.06) & (best > 0) & (best < _PLANES - 1)
    planes = (best * clear).astype(np.int16)
    cv2.filterSpeckles(planes, 0, 60, 2)
    depth = confident(1 / inverse_depths[cv2.medianBlur(best.astype(np.uint8), 3)], top * (planes > 0))
    return resized(depth, size_of(view.image))


def _neighbours(view: View, others: Sequence[View], points: np.ndarray) -> list[View]:
    rays, merits = unit(points - view.pose[:3, 3]), {}
    for other in others:
        cosines = (rays * unit(points - other.pose[:3, 3])).sum(axis=1)
        angle = np.median(np.arccos(cosines.clip(-1, 1)))
        overlap = other.shows(points).mean()
        if angle > _LEAST_ANGLE and overlap > 0.2:
            merits[other] = overlap * np.exp(-(np.log(angle / _BEST_ANGLE) ** 2) / 2)
    return sorted(merits, key=lambda other: -merits[other])[:_NEIGHBOURS]


def _small(view: View) -> tuple[np.ndarray, np.ndarray]:
    grey = shrunk(cv2.cvtColor(view.image, cv2.COLOR_RGB2GRAY), _SIDE).astype(np.float32) + 1
    return grey, resized_matrix(view.matrix, size_of(view.image), size_of(grey))


def _correlations(view: View, other: View, inverse_depths: np.ndarray) -> np.ndarray:
    """(planes, height, width): the normalised cross-correlation of small windows."""
    (grey, matrix), (source, source_matrix) = _small(view), _small(other)
    motion = np.linalg.inv(other.pose) @ view.pose
    mean = cv2.blur(grey, _WINDOW)
    variance = cv2.blur(grey * grey, _WINDOW) - mean * mean + 2  # The floor keeps noise from correlating.
    scores = []
    for inverse_depth in inverse_depths:
        on_plane = motion[:3, :3] + np.outer(motion[:3, 3], (0, 0, inverse_depth))
        warp = source_matrix @ on_plane @ np.linalg.inv(matrix)
        warped = cv2.warpPerspective(
            source, warp, size_of(grey), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        )
        warped_mean = cv2.blur(warped, _WINDOW)
        warped_variance = cv2.blur(warped * warped, _WINDOW) - warped_mean * warped_mean + 2
        covariance = cv2.blur(grey * warped, _WINDOW) - mean * warped_mean
        scores.append(covariance / np.sqrt(variance * warped_variance) * (warped > 0))
    return np.array(scores)
