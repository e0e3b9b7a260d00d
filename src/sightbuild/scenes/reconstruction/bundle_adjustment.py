"""Bundle adjustment: refining cameras, points and focal lengths to minimise reprojection error.

It is written here because SciPy's solver has no Schur complement, and Ceres would be a large dependency.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from sightbuild.scenes.scene import unit

INLIER_PIXELS = 3.0
_MIN_PARALLAX = np.radians(1.5)
_SOFT_PIXELS = 1.0


@dataclass(frozen=True)
class Bundle:
    """Feature tracks with their cameras and points, NaN until placed. Poses are world-to-camera."""

    tracks: np.ndarray  # (points, cameras, 2)
    rotations: np.ndarray  # (cameras, 3, 3)
    shifts: np.ndarray  # (cameras, 3)
    focals: np.ndarray  # (cameras,)
    points: np.ndarray  # (points, 3)

    @property
    def placed(self) -> np.ndarray:
        return np.isfinite(self.shifts[:, 0])

    def local(self) -> np.ndarray:
        return np.einsum("cij,pj->pci", self.rotations, self.points) + self.shifts

    def errors(self) -> np.ndarray:
        """(points, cameras): pixels between each sighting and its point's image; NaN where there is none."""
        local = self.local()
        images = self.focals[:, None] * local[..., :2] / np.maximum(local[..., 2:], 1e-9)
        return np.linalg.norm(images - self.tracks, axis=2)

    def support(self) -> float:
        """The number of observations explained, each weighted down by its reprojection error."""
        return float(np.nansum(1 / (1 + (self.errors() / _SOFT_PIXELS) ** 2)))


def bearings(spots: np.ndarray, focals: np.ndarray | float) -> np.ndarray:
    rays = spots / np.asarray(focals)[..., None]
    return unit(np.concatenate([rays, np.ones_like(rays[..., :1])], axis=-1))


def triangulated(bundle: Bundle, tolerance: float = INLIER_PIXELS) -> Bundle:
    """Place every point that two cameras see from different directions."""
    rays = np.nan_to_num(np.einsum("cji,pcj->pci", bundle.rotations, bearings(bundle.tracks, bundle.focals)))
    centres = np.nan_to_num(-np.einsum("cji,cj->ci", bundle.rotations, bundle.shifts))
    used = rays.any(axis=2) & bundle.placed
    for _ in range(2):
        across = (np.eye(3) - rays[..., None] * rays[..., None, :]) * used[..., None, None]
        normal = across.sum(axis=1)
        target = np.einsum("pcij,cj->pi", across, centres)
        points = np.linalg.solve(normal + 1e-9 * np.eye(3), target[..., None])[..., 0]
        errors = np.where(used, replace(bundle, points=points).errors(), 0)
        used &= (errors < tolerance) | (errors < errors.max(axis=1, keepdims=True))
    firm = np.linalg.eigvalsh(normal)[:, 0] > 1 - np.cos(_MIN_PARALLAX)
    points[~firm | (errors.max(axis=1) >= tolerance)] = np.nan
    return replace(bundle, points=points)


def adjusted(bundle: Bundle, lenses: np.ndarray, expected: np.ndarray, spreads: np.ndarray) -> Bundle:
    """Levenberg-Marquardt on a Cauchy loss.

    Cameras with the same number in `lenses` share a focal length, whose logarithm is drawn toward that of
    `expected` with a standard deviation of `spreads`.
    """
    seen = bundle.errors() < 4 * INLIER_PIXELS
    sharing = np.eye(lenses.max() + 1)[lenses]
    stiffness = 1 / (spreads**2 * (sharing @ sharing.sum(axis=0)))

    def cost(candidate: Bundle) -> float:
        data = np.log1p((candidate.errors()[seen] / _SOFT_PIXELS) ** 2).sum() * _SOFT_PIXELS**2
        return data + (stiffness * np.log(candidate.focals / expected) ** 2).sum()

    damping, least = 1e-4, cost(bundle)
    for _ in range(40):
        candidate = _step(bundle, seen, sharing, stiffness, np.log(bundle.focals / expected), damping)
        gain = least - cost(candidate)
        if gain > 0:
            bundle, least = candidate, least - gain
        damping *= 0.2 if gain > 0 else 10
        if 0 <= gain < 3e-4 * least or damping > 1e3:
            break
    return bundle


def _step(
    bundle: Bundle,
    seen: np.ndarray,
    sharing: np.ndarray,
    stiffness: np.ndarray,
    stray: np.ndarray,
    damping: float,
) -> Bundle:
    point, camera = np.nonzero(seen)
    cameras, points = len(bundle.shifts), len(bundle.points)
    residuals, by_camera, by_point = _linearised(bundle, point, camera)
    camera_blocks, point_blocks = np.zeros((cameras, 7, 7)), np.zeros((points, 3, 3))
    camera_slope, point_slope = np.zeros((cameras, 7)), np.zeros((points, 3))
    np.add.at(camera_blocks, camera, by_camera.mT @ by_camera)
    np.add.at(point_blocks, point, by_point.mT @ by_point)
    np.add.at(camera_slope, camera, (by_camera.mT @ residuals)[..., 0])
    np.add.at(point_slope, point, (by_point.mT @ residuals)[..., 0])
    camera_blocks[:, 6, 6] += stiffness
    camera_slope[:, 6] += stiffness * stray
    coupling: np.ndarray = np.zeros((points, cameras, 7, 3))
    coupling[point, camera] = by_camera.mT @ by_point
    coupling = coupling.reshape(points, -1, 3)

    # Eliminate the points, and solve for six numbers a camera and one a lens.
    inverse = np.linalg.inv(point_blocks * (1 + damping * np.eye(3)) + 1e-6 * np.eye(3))
    scaled = coupling @ inverse
    damped = camera_blocks * (1 + damping * np.eye(7)) + 1e-6 * np.eye(7)
    system = np.einsum("cij,cd->cidj", damped, np.eye(cameras)).reshape(7 * cameras, -1)
    system = system - np.tensordot(scaled, coupling, ([0, 2], [0, 2]))
    slope = camera_slope.ravel() - np.einsum("pij,pj->i", scaled, point_slope)
    basis = np.hstack([np.kron(np.eye(cameras), np.eye(7, 6)), np.kron(sharing, np.eye(7)[:, 6:])])
    change = -basis @ np.linalg.lstsq(basis.T @ system @ basis, basis.T @ slope, rcond=1e-14)[0]
    moves = -np.einsum("pij,pj->pi", inverse, point_slope + change @ coupling)
    change = change.reshape(cameras, 7)
    turns = Rotation.from_rotvec(change[:, :3]).as_matrix()
    shifts = np.einsum("cij,cj->ci", turns, bundle.shifts) + change[:, 3:6]
    focals = bundle.focals * np.exp(change[:, 6].clip(-1, 1))
    return Bundle(bundle.tracks, turns @ bundle.rotations, shifts, focals, bundle.points + moves)


def _linearised(bundle: Bundle, point: np.ndarray, camera: np.ndarray) -> tuple[np.ndarray, ...]:
    """Weighted residuals, and their Jacobians by rotation, translation, log focal length and point."""
    local, focals = bundle.local()[point, camera], bundle.focals[camera]
    rays = local[:, :2] / local[:, 2:]
    images = focals[:, None] * rays
    residuals = images - bundle.tracks[point, camera]
    by_local = np.concatenate([np.broadcast_to(np.eye(2), (len(rays), 2, 2)), -rays[..., None]], axis=2)
    by_local = by_local * (focals / local[:, 2])[:, None, None]
    by_camera = np.concatenate([np.cross(local[:, None], by_local), by_local, images[..., None]], axis=2)
    weights = (1 + (residuals**2).sum(axis=1) / _SOFT_PIXELS**2)[:, None, None] ** -0.5
    return weights * residuals[..., None], weights * by_camera, weights * by_local @ bundle.rotations[camera]
