"""Reading depth and confidence maps from PNG, TIFF, NumPy and OpenEXR files."""

import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from sightbuild.errors import BadInput
from sightbuild.pictures import FORMATS
from sightbuild.scenes.readers.scan_files import exists, needed
from sightbuild.scenes.scene import lift, resized, same_shape, size_of

MAX_DEPTH_PIXELS = 20_000_000
FARTHEST_DEPTH_M = 30
_SUFFIXES = (".png", ".npy", ".tiff", ".tif", ".exr")
_LEAST_MEDIAN_MM = 50  # No sensor sees so near, and no indoor scan sees as many metres.


def named(folder: Path, stem: str) -> Path:
    """The folder's depth map with that stem, in whichever format. A PNG's path if there is none."""
    paths = [folder / f"{stem}{suffix}" for suffix in _SUFFIXES]
    return next(filter(exists, paths), paths[0])


def read_plane(path: Path, size: tuple[int, int]) -> np.ndarray:
    """One number a pixel, from a file that belongs to a picture of `size`."""
    try:
        plane = _decoded(path)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, Image.DecompressionBombError) as error:
        raise BadInput(f"{path} is damaged ({error}). Copy it again.") from error
    if plane is None:
        raise BadInput(f"{path} has more than {MAX_DEPTH_PIXELS // 10**6} megapixels. Save a smaller copy.")
    if plane.ndim != 2 or not plane.size or plane.dtype.kind not in "uif":
        raise BadInput(f"{path} does not hold one number a pixel. Use the raw map, not a coloured copy.")
    if not same_shape(size_of(plane), size):
        width, height = size_of(plane)
        raise BadInput(f"{path} is {width}x{height}, which does not fit its picture of {size[0]}x{size[1]}.")
    return plane


def _decoded(path: Path) -> np.ndarray | None:
    """The file's array, or None if it has too many pixels."""
    if path.suffix == ".npy":
        plane = np.load(path, mmap_mode="r", allow_pickle=False).squeeze()
        return None if plane.size > MAX_DEPTH_PIXELS else np.array(plane)
    if path.suffix == ".exr":
        return _exr_channel(path)
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
        return None if image.width * image.height > MAX_DEPTH_PIXELS else np.asarray(image)


def _exr_channel(path: Path) -> np.ndarray | None:
    import OpenEXR

    parts = OpenEXR.File(str(path), header_only=True).parts
    windows = ((part.header["dataWindow"], len(part.header["channels"])) for part in parts)
    if sum((np.subtract(*box, dtype=float) - 1).prod() * count for box, count in windows) > MAX_DEPTH_PIXELS:
        return None
    channels = OpenEXR.File(str(path), separate_channels=True).channels()
    return np.array(channels[next((name for name in "ZR" if name in channels), min(channels))].pixels)


def read_depth(path: Path, size: tuple[int, int], units_per_metre: float = 1000) -> np.ndarray:
    """Depth in metres, NaN where it is invalid. Small floating-point values are taken for metres."""
    raw = read_plane(path, size)
    if raw.dtype.itemsize == 1:
        raise BadInput(f"{path} has 8 bits a pixel, too few for depth. Use the sensor's 16-bit file.")
    values = raw.astype(np.float32)
    values[values == 65535] = np.nan
    if raw.dtype.kind == "f":
        known = values[np.isfinite(values) & (values > 0)]
        if known.size and np.median(known) < _LEAST_MEDIAN_MM:
            return within_range(values)
    return within_range(values / np.float32(units_per_metre))


def within_range(metres: np.ndarray) -> np.ndarray:
    return np.where((metres > 0) & (metres < FARTHEST_DEPTH_M), metres, np.nan)


def trusted(read: Callable[[], np.ndarray], confidence: Path) -> np.ndarray:
    """The depth that `read` gives, without the pixels that ARKit's confidence map rates lowest."""
    depth = read()
    levels = read_plane(needed(confidence, "the depth's confidence"), size_of(depth))
    return np.where(resized(levels, size_of(depth)) == 0, np.nan, depth)


def reprojected(depth: np.ndarray, matrix: np.ndarray, motion: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The depth map that a camera with the intrinsics `target` sees. `motion` takes points into its frame."""
    points = lift(depth, matrix, motion).reshape(-1, 3)
    points = points[points[:, 2] > 0]
    pixels = ((points @ target.T)[:, :2] / points[:, 2:]).round()
    inside = ((pixels >= 0) & (pixels < size_of(depth))).all(axis=1)
    columns, rows = pixels[inside].astype(int).T
    nearest = np.full(depth.size, np.inf, np.float32)
    np.minimum.at(nearest, rows * depth.shape[1] + columns, points[inside, 2])
    return np.where(np.isfinite(nearest), nearest, np.nan).reshape(depth.shape)
