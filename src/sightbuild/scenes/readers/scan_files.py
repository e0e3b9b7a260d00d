"""The kinds of file that scan layouts are made of: tables, poses, pictures, depth maps and videos."""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.pictures import FORMATS, read_picture
from sightbuild.scenes.scene import LONGEST_SIDE, Lens, same_shape, shrunk, size_of

PICTURES = {".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp", ".avif", ".bmp", ".tif", ".tiff", ".ppm"}
VIDEOS = {".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm"}
TABLE_LIMIT_MB = 50
MAX_LINES = 500_000  # Over an hour of poses, at 100 a second.
MAX_LINE_CHARACTERS = 2000
MAX_FRAMES = 100_000
MAX_DEPTH_PIXELS = 20_000_000
FARTHEST_DEPTH_M = 30
_COMMENT = re.compile(r"#(?!N/A$|[A-Z/0]+[!?]$)")  # A spreadsheet's #N/A or #REF! starts none.
_FARTHEST_M = 1e8
_FILM_DIAGONAL_MM = 43.27

Row = tuple[int, list[str]]  # A line's number and its fields.


def natural(name: object) -> list[object]:
    """A sort key that puts 2.png before 10.png, and compares time stamps as numbers."""
    parts = re.split(r"(\d+(?:\.\d+)?)", str(name).lower())
    return [float(part) if place % 2 else part for place, part in enumerate(parts)]


def pictures_in(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in PICTURES and path.name[0] != "."]
    except OSError as error:
        raise BadInput(f"Cannot read the folder {folder}: {error.strerror}.") from error
    check_frames(len(paths), folder)
    return sorted(paths, key=lambda path: natural(path.name))


def exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 - Path.exists raises an error where the name is too long.


def needed(path: Path, what: str) -> Path:
    if not exists(path):
        raise BadInput(f"{str(path)[:MAX_LINE_CHARACTERS]} is missing. It should hold {what}.")
    return path


def check_frames(count: int, source: object) -> None:
    if count > MAX_FRAMES:
        raise BadInput(f"{source} has more than {MAX_FRAMES:,} frames. Keep a part of it.")


def read_text(path: Path, limit_mb: int = TABLE_LIMIT_MB) -> str:
    data = read_bytes(path, limit_mb)
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise BadInput(f"{path} is longer than the limit of {MAX_LINES:,} lines. Keep a part of the scan.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def read_lines(path: Path, limit_mb: int = TABLE_LIMIT_MB) -> Iterator[tuple[int, str]]:
    """Each with its number. Only the line ends that `read_text` counts end a line."""
    return enumerate(read_text(path, limit_mb).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1)


def read_rows(path: Path) -> list[Row]:
    """The lines that are neither empty nor comments, split at spaces, commas or semicolons."""
    rows = []
    for number, line in read_lines(path):
        fields = re.findall(r'[^\s,;"]+', line[:MAX_LINE_CHARACTERS])
        if fields and _COMMENT.match(fields[0]):
            continue
        if len(line) > MAX_LINE_CHARACTERS:
            raise BadInput(
                f"{path}, line {number} is over {MAX_LINE_CHARACTERS:,} characters. Split its rows."
            )
        if fields:
            rows.append((number, fields))
    return rows


def numbers(path: Path, row: Row, count: int) -> np.ndarray:
    line, fields = row
    if len(fields) != count:
        raise BadInput(
            f"{path}, line {line}: expected {count} numbers, with decimal points; found {len(fields)}."
        )
    try:
        # Old Windows runtimes write infinity as 1.#INF, and scans hold that where tracking was lost.
        return np.array([np.nan if ".#" in field else float(field) for field in fields])
    except ValueError as error:
        raise BadInput(f"{path}, line {line}: {error!s:.100}. Only numbers belong here.") from error


def read_matrix(path: Path, *sides: int) -> np.ndarray:
    """A square matrix with one of these numbers of rows, on one line or on several."""
    rows = read_rows(path)
    for side in sides:
        if [len(fields) for _, fields in rows] in ([side] * side, [side * side]):
            return np.concatenate([numbers(path, row, len(row[1])) for row in rows]).reshape(side, side)
    raise BadInput(f"{path} should hold only a {sides[0]}x{sides[0]} matrix, written with decimal points.")


def read_lens(path: Path, size: tuple[int, int]) -> Lens:
    return Lens(read_matrix(needed(path, "the 3x3 camera matrix"), 3, 4)[:3, :3], size, str(path))


def checked_pose(matrix: np.ndarray, where: str) -> np.ndarray | None:
    """The pose, or None where the recorder marked tracking as lost."""
    rotation = matrix[:3, :3]
    if not np.isfinite(matrix).all() or not rotation.any():
        return None
    rigid = abs(matrix).max() < _FARTHEST_M and np.allclose(rotation @ rotation.T, np.eye(3), atol=0.02)
    if not rigid or np.linalg.det(rotation) < 0 or not np.allclose(matrix[3], (0, 0, 0, 1), atol=1e-3):
        raise BadInput(
            f"{where} is not a rotation and a shift. Write the 4x4 pose row by row, ending 0 0 0 1."
        )
    left, _, right = np.linalg.svd(rotation)
    return rigid_pose(left @ right, matrix[:3, 3])


def rigid_pose(rotation: np.ndarray, position: np.ndarray) -> np.ndarray:
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = rotation, np.ravel(position)
    return pose


def quaternion_pose(position: np.ndarray, xyzw: np.ndarray, where: str) -> np.ndarray | None:
    if not np.isfinite([*position, *xyzw]).all() or not xyzw.any():
        return None
    if abs(xyzw).max() > 1.05 or abs(np.linalg.norm(xyzw) - 1) > 0.05:
        raise BadInput(f"{where}: the quaternion's length is not 1. Check the order of the columns.")
    if abs(position).max() >= _FARTHEST_M:
        raise BadInput(f"{where}: the position is too far away to be one. Check the order of the columns.")
    x, y, z, w = xyzw / np.linalg.norm(xyzw)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return rigid_pose(np.eye(3) + 2 * w * cross + 2 * cross @ cross, position)


def read_image(path: Path) -> np.ndarray:
    return np.asarray(read_picture(path, LONGEST_SIDE))


def picture_size(path: Path) -> tuple[int, int]:
    return read_picture(path).size


def focal_hint(path: Path) -> float | None:
    """The focal length that EXIF states, as a share of the picture's diagonal."""
    try:
        with Image.open(path) as image:
            millimetres = image.getexif().get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.FocalLengthIn35mmFilm)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None  # Reading the picture itself says what is wrong.
    return (
        millimetres / _FILM_DIAGONAL_MM if isinstance(millimetres, int) and 10 <= millimetres <= 600 else None
    )


def read_plane(path: Path, size: tuple[int, int]) -> np.ndarray:
    """One number a pixel, from a PNG or NumPy file that belongs to a picture of `size`."""
    try:
        if path.suffix == ".npy":
            plane = np.load(path, mmap_mode="r", allow_pickle=False).squeeze()
            plane = None if plane.size > MAX_DEPTH_PIXELS else np.array(plane)
        else:
            with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
                plane = None if image.width * image.height > MAX_DEPTH_PIXELS else np.asarray(image)
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise BadInput(f"{path} is damaged ({error}). Copy it again.") from error
    if plane is None:
        raise BadInput(f"{path} has more than {MAX_DEPTH_PIXELS // 10**6} megapixels. Save a smaller copy.")
    if plane.ndim != 2 or not plane.size or plane.dtype.kind not in "uif":
        raise BadInput(f"{path} does not hold one number a pixel. Use the raw map, not a coloured copy.")
    if not same_shape(size_of(plane), size):
        width, height = size_of(plane)
        raise BadInput(f"{path} is {width}x{height}, which does not fit its picture of {size[0]}x{size[1]}.")
    return plane


def read_depth(path: Path, size: tuple[int, int], units_per_metre: float = 1000) -> np.ndarray:
    raw = read_plane(path, size)
    if raw.dtype.itemsize == 1:
        raise BadInput(f"{path} has 8 bits a pixel, too few for depth. Use the sensor's 16-bit file.")
    metres = raw.astype(np.float32) / np.float32(units_per_metre)
    return np.where((metres > 0) & (metres < FARTHEST_DEPTH_M) & (raw != 65535), metres, np.nan)


class Video:
    """Single frames of a video file, upright and in RGB."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._opened() as video:
            self.length = int(video.get(cv2.CAP_PROP_FRAME_COUNT))
            self.size = size_of(self._next(video, 0))
            if self.length <= 0:  # Some containers do not state it.
                self.length = 1 + sum(1 for _ in iter(video.grab, False))

    def frame(self, number: int, choices: int = 1) -> np.ndarray:
        """That frame, or the sharpest of the `choices` frames from there on."""
        with self._opened() as video:
            video.set(cv2.CAP_PROP_POS_FRAMES, number)
            images = [shrunk(self._next(video, number + step), LONGEST_SIDE) for step in range(choices)]
        sharpest = max(images, key=lambda image: cv2.Laplacian(image[..., 1], cv2.CV_32F).var())
        return cv2.cvtColor(sharpest, cv2.COLOR_BGR2RGB)

    def _next(self, video: cv2.VideoCapture, number: int) -> np.ndarray:
        found, image = video.read()
        if not found:
            raise BadInput(f"Cannot read frame {number} of {self.path}. It is damaged, or it is not a video.")
        return image

    @contextmanager
    def _opened(self) -> Iterator[cv2.VideoCapture]:
        os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
        video = cv2.VideoCapture(str(self.path.resolve()), cv2.CAP_FFMPEG)
        try:
            yield video
        finally:
            video.release()
