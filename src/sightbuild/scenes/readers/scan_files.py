"""Reading the tables, JSON files, poses and pictures that scan layouts are made of."""

import json
import os
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import ExifTags, Image

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.pictures import FORMATS, MAX_MB, decode_picture, read_picture
from sightbuild.scenes.scene import LONGEST_SIDE, Lens

PICTURES = {".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp", ".avif", ".bmp", ".tif", ".tiff", ".ppm"}
VIDEOS = {".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm"}
TABLE_LIMIT_MB = 50
MAX_LINES = 500_000  # Over an hour of poses, at 100 a second.
MAX_LINE_CHARACTERS = 2000
MAX_FRAMES = 100_000
OPENGL_TO_OPENCV = np.diag([1.0, -1, -1, 1])  # Right-multiplies a pose whose camera looks along -z.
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


def read_json(path: Path) -> Any:
    """The file's JSON value. Call it within `expecting`, which words a syntax error."""
    return json.loads(read_text(path))


@contextmanager
def expecting(what: str, path: Path) -> Iterator[None]:
    """Turn the errors that come of taking an ill-formed JSON value apart into a refusal that names `path`."""
    try:
        yield
    except BadInput:
        raise
    except KeyError as error:
        raise BadInput(f"{path} lacks the key {error}.") from error
    except (ValueError, TypeError, AttributeError, IndexError, OverflowError, RecursionError) as error:
        raise BadInput(f"{path} is not {what}: {error!s:.200}.") from error


def read_lines(path: Path, limit_mb: int = TABLE_LIMIT_MB) -> Iterator[tuple[int, str]]:
    """The file's lines, numbered from 1. Only the line ends that `read_text` counts end a line."""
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
    """A photo, turned as its EXIF orientation says."""
    return np.asarray(read_picture(path, LONGEST_SIDE))


def read_stored_image(path: Path) -> np.ndarray:
    """A picture's pixels as they are stored, which is what a scan's intrinsics and poses describe."""
    return np.asarray(decode_picture(read_bytes(path, MAX_MB), path, LONGEST_SIDE, as_stored=True))


def stored_size(path: Path) -> tuple[int, int]:
    return decode_picture(read_bytes(path, MAX_MB), path, as_stored=True).size


class PictureHeader(NamedTuple):
    size: tuple[int, int]
    mode: str
    orientation: int


def picture_header(path: Path) -> PictureHeader | None:
    """What a picture says of itself, without decoding it. None if it cannot be opened."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            exif = Image.Exif()
            exif.load(image.info.get("exif", b""))  # `getexif` would decode the whole of a PNG.
            return PictureHeader(image.size, image.mode, exif.get(ExifTags.Base.Orientation, 1))
    except (OSError, ValueError, SyntaxError, struct.error, Image.DecompressionBombError):
        return None  # Reading the picture itself says what is wrong.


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
