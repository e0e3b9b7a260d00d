"""Which way is up, where the floor is, and the large flat surfaces of a view."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from sightbuild.scenes.scene import View, resized, shrunk, size_of, unit

_GRID_SIDE = 160
_MOST_PLANES = 10


@dataclass(frozen=True, eq=False)
class Ground:
    """`floor` is the floor's place along `up`, if it was seen. `source` says how `up` was found."""

    up: np.ndarray
    floor: float | None
    source: str

    def axes(self, pose: np.ndarray | None = None) -> np.ndarray:
        """Rows right, ahead and up, for someone who stands upright and looks as this camera does."""
        right, down, forward = (np.eye(4) if pose is None else pose)[:3, :3].T
        if abs(forward @ self.up) > 0.97:  # Looking straight down, the top of the picture is ahead.
            forward = down * (forward @ self.up)
        right = unit(np.cross(forward, self.up))
        return np.array([right, np.cross(self.up, right), self.up])


def find_ground(views: Sequence[View], dense: bool, gravity_up: np.ndarray | None = None) -> Ground:
    """Estimate up and the floor, from level surfaces if the depth is `dense`, or else from upright lines."""
    held = _as_held(views) if gravity_up is None else gravity_up
    points, normals = (
        np.vstack([each.reshape(-1, 3) for each in maps]) for maps in zip(*map(oriented, views), strict=True)
    )
    known = np.isfinite(normals[:, 0])
    points, normals = points[known][::3], normals[known][::3]
    up, source = _from_surfaces(points, normals, views, held) if dense else None, "level surfaces"
    if up is None:
        up, source = _from_lines(views, held), "upright lines"
    if up is None:
        up, source = held, "how the cameras were held"
    floor = _floor(points @ up, normals @ up > 0.9, views[0].pose[:3, 3] @ up) if len(points) > 100 else None
    return Ground(up, floor, source)


def find_planes(view: View) -> np.ndarray:
    """For each pixel, the number of the large flat patch that it is on, or 0."""
    points, normals = oriented(view)
    slack = 0.008 + 0.006 * np.linalg.norm(points - view.pose[:3, 3], axis=2)
    patches, free = np.zeros(slack.shape, np.int32), np.isfinite(normals[..., 0])
    random = np.random.default_rng(0)
    for _ in range(_MOST_PLANES):
        if free.sum() < 0.02 * free.size:
            break
        sample = random.choice(np.argwhere(free), 1500).T
        spots, facing, near = points[*sample], normals[*sample], slack[*sample]
        gaps = abs(facing[:60] @ spots.T - (facing[:60] * spots[:60]).sum(axis=1, keepdims=True))
        members = (gaps < 2 * near) & (facing[:60] @ facing.T > 0.9)
        chosen = spots[members[members.sum(axis=1).argmax()]]
        normal = _plane_normal(chosen)
        on = abs((points - chosen.mean(axis=0)) @ normal) < slack
        core = on & free & (abs(normals @ normal) > 0.85)
        grown = on & (patches == 0) & (cv2.dilate(core.astype(np.uint8), np.ones((7, 7))) > 0)
        pieces = cv2.connectedComponents(cv2.dilate(grown.astype(np.uint8), np.ones((3, 3))))[1]
        patches = np.where(grown, pieces + patches.max(), patches)
        free &= ~grown
    return resized(patches, size_of(view.image))


def oriented(view: View) -> tuple[np.ndarray, np.ndarray]:
    """A coarse point map, and its normals toward the camera."""
    points = resized(view.points, size_of(shrunk(view.image, _GRID_SIDE)))
    return points, depth_normals(points)


def depth_normals(points: np.ndarray) -> np.ndarray:
    """The unit normals of a point map, toward its camera. NaN at its border and beside its holes."""
    padded = np.pad(points, ((2, 2), (2, 2), (0, 0)), constant_values=np.nan)
    normals = unit(np.cross(padded[4:, 2:-2] - padded[:-4, 2:-2], padded[2:-2, 4:] - padded[2:-2, :-4]))
    return np.where(np.isfinite(points), normals, np.nan)


def _plane_normal(points: np.ndarray) -> np.ndarray:
    offsets = points - points.mean(axis=0)
    return np.linalg.eigh(offsets.T @ offsets)[1][:, 0]


def _as_held(views: Sequence[View]) -> np.ndarray:
    """Estimate up from the poses alone, given that people hold a camera's x axis nearly level."""
    rights, downs = (np.array([view.pose[:3, axis] for view in views]) for axis in (0, 1))
    guess = -downs.mean(axis=0) - 1e-3 * downs[0]
    return unit(np.linalg.solve(np.eye(3) + 8 * rights.T @ rights / len(views), guess))


def _from_surfaces(
    points: np.ndarray, normals: np.ndarray, views: Sequence[View], held: np.ndarray
) -> np.ndarray | None:
    # A wall also faces a camera that is tipped back, but that is much rarer than one tipped forward.
    ahead = np.mean([view.pose[:3, 2] for view in views], axis=0)
    sideways = unit(np.cross(held, ahead))
    likely = normals[(normals @ held > 0.4) & (abs(normals @ sideways) < 0.45) & (normals @ ahead < 0.5)]
    if len(likely) < max(50, 0.04 * len(normals)):
        return None
    tries = likely[:: 1 + len(likely) // 200]
    up = tries[((tries @ likely.T > 0.985).sum(axis=1) * (tries @ held)).argmax()]
    for closeness in (0.95, 0.97, 0.98):
        up = unit(normals[normals @ up > closeness].sum(axis=0) + up)
    level = points[normals @ up > 0.95]
    for slack in (0.06, 0.04, 0.03):  # The largest level surface, as a whole, is truer than its normals.
        heights = level @ up
        counts, edges = np.histogram(heights, 1 + int(np.ptp(heights) / slack))
        plane = level[abs(heights - edges[counts.argmax()] - slack / 2) < slack]
        if len(plane) > 30 and abs((normal := _plane_normal(plane)) @ up) > 0.995:
            up = normal * np.sign(normal @ up)
    return up.astype(float)


def _from_lines(views: Sequence[View], held: np.ndarray) -> np.ndarray | None:
    """Estimate up as the vanishing direction of upright lines."""
    found = [_upright_lines(view) for view in views]
    planes, lengths = np.vstack([each[0] for each in found]), np.concatenate([each[1] for each in found])
    if len(planes) < 6:
        return None
    one, other = np.random.default_rng(0).choice(len(planes), (2, 1000), p=lengths / lengths.sum())
    tries = unit(np.cross(planes[one], planes[other]))
    tries *= np.sign(tries @ held)[:, None]
    support = ((abs(tries @ planes.T) < 0.02) @ lengths) * (tries @ held) ** 2 * (tries @ held > 0.7)
    members = abs(planes @ tries[support.argmax()]) < 0.02
    if not support.any() or members.sum() < 6:
        return None
    up = np.linalg.eigh((planes[members].T * lengths[members]) @ planes[members])[1][:, 0]
    return up * np.sign(up @ held)


def _upright_lines(view: View) -> tuple[np.ndarray, np.ndarray]:
    lines = cv2.createLineSegmentDetector().detect(cv2.cvtColor(view.image, cv2.COLOR_RGB2GRAY))[0]
    ends = np.empty((0, 2, 2)) if lines is None else lines.reshape(-1, 2, 2).astype(float)
    across, down = abs(ends[:, 1] - ends[:, 0]).T
    ends = ends[(down > 1.5 * across) & (down > 0.04 * len(view.image))]
    rays = np.dstack([ends, np.ones((len(ends), 2))]) @ (view.pose[:3, :3] @ np.linalg.inv(view.matrix)).T
    return unit(np.cross(rays[:, 0], rays[:, 1])), np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1)


def _floor(heights: np.ndarray, level: np.ndarray, eye: float) -> float | None:
    """The lowest level surface of some size, unless much of the scene is lower still."""
    drop = eye - np.percentile(heights, 3)
    candidates = np.sort(heights[level & (heights < eye)])
    if drop <= 0 or not len(candidates):
        return None
    slack = 0.05 * drop
    counts = np.searchsorted(candidates, candidates + slack) - np.arange(len(candidates))
    large = counts >= max(0.015 * len(heights), 0.15 * counts.max())
    if not large.any():
        return None
    lowest = candidates[large.argmax()]
    floor = float(np.median(candidates[(candidates >= lowest) & (candidates < lowest + 2 * slack)]))
    return floor if (heights < floor - 3 * slack).mean() < 0.04 else None
