"""Scenes, their frames and camera intrinsics, posed views with depth, and pinhole camera helpers.

Poses are 4x4 camera-to-world matrices with OpenCV axes: x right, y down, z forward.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np

from sightbuild.errors import BadInput

LONGEST_SIDE = 960  # Pictures are shrunk to this when they are read.
MIN_CONFIDENCE = 0.3
USUAL_FOCAL = 0.7  # As a share of the picture's diagonal: a 30 mm lens on film.


@dataclass(frozen=True, eq=False)
class Lens:
    """Intrinsics for pictures of `size` (width, height), with OpenCV's distortion coefficients."""

    matrix: np.ndarray
    size: tuple[int, int]
    source: str
    distortion: tuple[float, ...] = ()
    fisheye: bool = False

    def __post_init__(self) -> None:
        (fx, _, cx), (_, fy, cy), last = self.matrix
        width, height = self.size
        sound = np.isfinite([*self.matrix.flat, *self.distortion]).all() and min(fx, fy, width, height) > 0
        if (
            not sound
            or not np.allclose(last, (0, 0, 1))
            or not width / 100 < min(fx, fy) <= max(fx, fy) < 1e7
        ):
            raise BadInput(f"{self.source} holds no camera matrix. Its rows are fx 0 cx, 0 fy cy and 0 0 1.")
        if not (0.35 < cx / width < 0.65 and 0.35 < cy / height < 0.65):
            raise BadInput(
                f"{self.source} puts the picture's centre at ({cx:.0f}, {cy:.0f}), which does not fit "
                f"pictures of {width}x{height}. Give the intrinsics of these pictures."
            )

    def matrix_for(self, array: np.ndarray) -> np.ndarray:
        return resized_matrix(self.matrix, self.size, size_of(array))

    def straighten(self, array: np.ndarray, interpolation: int) -> np.ndarray:
        if not any(self.distortion):
            return array
        matrix, lens_model = self.matrix_for(array), cv2.fisheye if self.fisheye else cv2
        maps = lens_model.initUndistortRectifyMap(
            matrix, np.array(self.distortion), np.eye(3), matrix, size_of(array), cv2.CV_32FC1
        )
        return cv2.remap(array, *maps, interpolation)


@dataclass(eq=False)
class SceneFrame:
    """One picture of a scene, read when it is first needed."""

    name: str
    read_image: Callable[[], np.ndarray]
    lens: Lens | None = None
    pose: np.ndarray | None = None
    read_depth: Callable[[], np.ndarray] | None = None  # In the poses' unit, NaN where invalid, at any size.
    focal_hint: float | None = None  # From EXIF, as a share of the picture's diagonal.
    quarter_turns: int = 0  # How far the stored picture was turned anticlockwise to stand upright.

    @cached_property
    def image(self) -> np.ndarray:
        image = self.read_image()
        if self.lens is None:
            return image
        if not same_shape(size_of(image), self.lens.size):
            raise BadInput(
                f"{self.name} has another shape than the {self.lens.size[0]}x{self.lens.size[1]} pictures "
                f"that {self.lens.source} describes. Use the pictures as they were recorded."
            )
        return self.lens.straighten(image, cv2.INTER_LINEAR)

    @cached_property
    def depth(self) -> np.ndarray | None:
        if self.read_depth is None or self.lens is None:
            return None
        return self.lens.straighten(self.read_depth(), cv2.INTER_NEAREST)


@dataclass(eq=False)
class Scene:
    """Frames in their order. Frame k, counted from 0, is what a question calls image k + 1."""

    layout: str
    frames: list[SceneFrame]
    notes: list[str] = field(default_factory=list)
    gravity_up: np.ndarray | None = None  # In the poses' frame, where the recorder measures it.
    metric: bool = False  # Whether poses and depth are known to be in metres.
    unscaled_poses: bool = False  # Whether the layout allows poses in another unit than the depth.
    solved_poses: bool = False  # Whether the poses come from structure from motion.

    @property
    def posed(self) -> bool:
        return any(frame.pose is not None for frame in self.frames)

    @property
    def has_depth(self) -> bool:
        return any(frame.read_depth for frame in self.frames)

    @property
    def usable(self) -> list[int]:
        """Every frame but those where tracking was lost."""
        posed = self.posed
        return [index for index, frame in enumerate(self.frames) if frame.pose is not None or not posed]


@dataclass(frozen=True, eq=False)
class View:
    """A picture with a known camera. `depth` has the picture's size, and is NaN where it is unknown."""

    index: int
    name: str
    image: np.ndarray
    matrix: np.ndarray
    pose: np.ndarray
    depth: np.ndarray

    @cached_property
    def points(self) -> np.ndarray:
        """The point map: (height, width, 3) in the world."""
        return lift(self.depth, self.matrix, self.pose)

    def scaled(self, zoom: float) -> "View":
        pose = self.pose.copy()
        pose[:3, 3] *= zoom
        return replace(self, pose=pose, depth=self.depth * zoom)

    def project(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Pixels and depths of points in the world."""
        local = (points - self.pose[:3, 3]) @ self.pose[:3, :3]
        depths = local[..., 2]
        return (local @ self.matrix.T)[..., :2] / np.maximum(depths, 1e-9)[..., None], depths

    def shows(self, points: np.ndarray) -> np.ndarray:
        """Which of the points are within the picture, hidden or not."""
        pixels, depths = self.project(points)
        return (depths > 0) & (pixels >= 0).all(axis=-1) & (pixels < size_of(self.image)).all(axis=-1)


def lift(depth: np.ndarray, matrix: np.ndarray, pose: np.ndarray) -> np.ndarray:
    """Back-project a depth map into world points, one for each pixel."""
    rows, columns = np.indices(depth.shape, dtype=np.float32)
    local = np.stack([columns * depth, rows * depth, depth], axis=-1)
    return local @ (pose[:3, :3] @ np.linalg.inv(matrix)).T.astype(np.float32) + pose[:3, 3].astype(
        np.float32
    )


def confident(depth: np.ndarray, confidence: np.ndarray | float = 1.0) -> np.ndarray:
    """The depth without low-confidence values, and without the flying pixels between surfaces."""
    padded = np.pad(depth, 1, mode="edge")
    bend = np.fmax(
        abs(padded[1:-1, :-2] + padded[1:-1, 2:] - 2 * depth),
        abs(padded[:-2, 1:-1] + padded[2:, 1:-1] - 2 * depth),
    )
    return np.where((bend > 0.05 * depth) | (confidence < MIN_CONFIDENCE), np.nan, depth).astype(np.float32)


def mended(depth: np.ndarray) -> np.ndarray:
    """Fill the pinholes that are left where a sensor's depth was drawn into a finer picture."""
    known = np.isfinite(depth)
    share = cv2.blur(known.astype(np.float32), (3, 3))
    nearest = cv2.erode(np.where(known, depth, np.inf).astype(np.float32), np.ones((3, 3)))
    return np.where(~known & (share > 0.4), nearest, depth)


def pinhole(fx: float, fy: float, cx: float, cy: float) -> np.ndarray:
    return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]], float)


def centred_matrix(size: tuple[int, int], focal_share: float) -> np.ndarray:
    focal = focal_share * np.hypot(*size)
    return pinhole(focal, focal, (size[0] - 1) / 2, (size[1] - 1) / 2)


def resized_matrix(matrix: np.ndarray, before: tuple[int, int], after: tuple[int, int]) -> np.ndarray:
    zoom_x, zoom_y = np.divide(after, before)
    return pinhole(zoom_x, zoom_y, (zoom_x - 1) / 2, (zoom_y - 1) / 2) @ matrix


def resized(array: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Resample without mixing values, as depth and masks need."""
    rows = ((np.arange(size[1]) + 0.5) * array.shape[0] / size[1]).astype(int)
    columns = ((np.arange(size[0]) + 0.5) * array.shape[1] / size[0]).astype(int)
    return array[rows[:, None], columns]


def shrunk(image: np.ndarray, longest: int) -> np.ndarray:
    zoom = longest / max(image.shape[:2])
    size = [max(1, round(side * zoom)) for side in size_of(image)]
    return image if zoom >= 1 else cv2.resize(image, size, interpolation=cv2.INTER_AREA)


def size_of(array: np.ndarray) -> tuple[int, int]:
    return array.shape[1], array.shape[0]


def same_shape(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return abs(one[0] * other[1] / (one[1] * other[0]) - 1) < 0.02


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.maximum(np.linalg.norm(vector, axis=-1, keepdims=True), 1e-12)


def spaced(items: Sequence[int], most: int) -> list[int]:
    """At most `most` of the items, evenly spread, from the first to the last."""
    places = np.linspace(0, len(items) - 1, min(most, len(items))).round().astype(int)
    return [items[place] for place in places]
