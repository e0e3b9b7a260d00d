"""Readers for the layouts of posed RGB-D scans."""

import json
import re
from collections import ChainMap
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.scenes.readers import scan_files
from sightbuild.scenes.readers.scan_files import needed, numbers, read_rows
from sightbuild.scenes.scene import Frame, Lens, Scene, pinhole, resized, resized_matrix, size_of

TUM_LENSES = {
    "1": (517.3, 516.5, 318.6, 255.3),
    "2": (520.9, 521.0, 325.1, 249.7),
    "3": (535.4, 539.2, 320.1, 247.6),
}
TUM_DEPTH_GAP_S = 0.05
TUM_POSE_GAP_S = 0.1
SEVEN_SCENES_LENS = (585, 585, 320, 240)
_KINECT = (640, 480)
_OPENGL_TO_OPENCV = np.diag([1.0, -1, -1, 1])


def _frame(
    image: Path, lens: Lens, pose: np.ndarray | None, depth: Path | None, units: float = 1000
) -> Frame:
    needed(image, "one of the scan's pictures")
    frame = Frame(image.name, partial(scan_files.read_image, image), lens, pose)
    if depth and pose is not None:
        frame.read_depth = partial(
            scan_files.read_depth, needed(depth, f"the depth of {image.name}"), lens.size, units
        )
    return frame


def hololens(folder: Path) -> Scene:
    images = scan_files.pictures_in(needed(folder / "images", "the scan's pictures"))
    table = needed(folder / "poses.txt", "a 4x4 pose a line")
    rows = read_rows(table)
    scan_files.check_frames(len(rows), table)
    poses = [
        scan_files.checked_pose(numbers(table, row, 16).reshape(4, 4), f"{table}, line {row[0]},")
        for row in rows
    ]
    if len(poses) != len(images) or not images:
        raise BadInput(
            f"{table} has {len(poses)} poses, but images/ has {len(images)} pictures. Each needs one."
        )
    lens = scan_files.read_lens(folder / "K.txt", scan_files.picture_size(images[0]))
    depths = needed(folder / "depth", "a depth map for each picture")
    pairs = zip(images, poses, strict=True)
    return Scene(
        "HoloLens", [_frame(image, lens, pose, depths / f"{image.stem}.png") for image, pose in pairs]
    )


def tum(folder: Path) -> Scene:
    image_times, images = _stamped_files(folder / "rgb.txt")
    depth_times, depths = _stamped_files(folder / "depth.txt")
    table = needed(folder / "groundtruth.txt", "the camera's poses")
    rows = read_rows(table)
    track = np.array([numbers(table, row, 8) for row in rows]).reshape(-1, 8)
    scene = Scene("TUM", [])
    lens = _tum_lens(scene, folder, scan_files.picture_size(images[0]))
    at_depth = _nearest(folder / "depth.txt", depth_times, image_times, TUM_DEPTH_GAP_S)
    at_pose = _nearest(table, track[:, 0], image_times, TUM_POSE_GAP_S)
    for image, depth, row in zip(images, at_depth, at_pose, strict=True):
        pose = scan_files.quaternion_pose(track[row, 1:4], track[row, 4:], f"{table}, line {rows[row][0]}")
        scene.frames.append(_frame(image, lens, pose if min(depth, row) >= 0 else None, depths[depth], 5000))
    return scene


def _stamped_files(table: Path) -> tuple[np.ndarray, list[Path]]:
    rows = read_rows(needed(table, "a time stamp and a file on each line"))
    if not rows:
        raise BadInput(f"{table} lists no files.")
    scan_files.check_frames(len(rows), table)
    if line := next((line for line, fields in rows if len(fields) < 2), None):
        raise BadInput(f"{table}, line {line}: expected a time stamp and a file.")
    times = np.array([numbers(table, (line, fields[:1]), 1)[0] for line, fields in rows])
    return times, [table.parent / " ".join(fields[1:]).replace("\\", "/") for _, fields in rows]


def _nearest(table: Path, times: np.ndarray, wanted: np.ndarray, gap: float) -> np.ndarray:
    """For each wanted time, the index of the nearest of `times`, or -1 if that is over `gap` away."""
    if len(times):
        order = np.argsort(times)
        nearest = order[np.searchsorted((times[order][1:] + times[order][:-1]) / 2, wanted)]
        if (close := abs(times[nearest] - wanted) <= gap).any():
            return np.where(close, nearest, -1)
    raise BadInput(f"No time stamp in {table} is near one in rgb.txt. Are they from the same recording?")


def _tum_lens(scene: Scene, folder: Path, size: tuple[int, int]) -> Lens:
    if (folder / "K.txt").exists():
        return scan_files.read_lens(folder / "K.txt", size)
    header = scan_files.read_text(folder / "rgb.txt")[:300]
    named = re.search(r"(?:freiburg|\bfr)_?([123])", f"{header} {folder.resolve().name}".lower())
    if not named:
        scene.notes.append(
            "The scan names no camera, so TUM's Freiburg 3 was assumed. Add K.txt to change that."
        )
    matrix = pinhole(*TUM_LENSES[named[1] if named else "3"])
    return Lens(resized_matrix(matrix, _KINECT, size), size, "TUM's camera")


def three_d_match(folder: Path) -> Scene:
    files = [path.name.split(".") for path in folder.glob("frame-*.*.*")]
    stems = sorted(
        {stem for stem, kind, *_ in files if kind in ("color", "depth", "pose")}, key=scan_files.natural
    )
    scan_files.check_frames(len(stems), folder)
    images = [folder / f"{stem}.color.jpg" for stem in stems]
    images = [path if path.exists() else path.with_suffix(".png") for path in images]
    size = scan_files.picture_size(needed(images[0], "one of the scan's pictures"))
    scene = Scene("3DMatch", [])
    beside, above = folder / "camera-intrinsics.txt", folder.resolve().parent / "camera-intrinsics.txt"
    if beside.exists() or above.exists() or size != _KINECT:
        lens = scan_files.read_lens(above if above.exists() and not beside.exists() else beside, size)
    else:
        scene.layout, lens = "7-Scenes", Lens(pinhole(*SEVEN_SCENES_LENS), size, "the 7-Scenes camera")
        scene.notes.append(f"{beside} is missing, so the 7-Scenes camera was assumed.")
    for stem, image in zip(stems, images, strict=True):
        table = needed(folder / f"{stem}.pose.txt", f"the pose of {image.name}")
        pose = scan_files.checked_pose(scan_files.read_matrix(table, 4), str(table))
        scene.frames.append(_frame(image, lens, pose, folder / f"{stem}.depth.png"))
    return scene


def nerfstudio(folder: Path) -> Scene:
    path = folder / "transforms.json"
    try:
        whole = json.loads(scan_files.read_text(path))
        scan_files.check_frames(len(whole["frames"]), path)
        entries = [ChainMap(entry, whole) for entry in whole["frames"]]
        entries.sort(key=lambda entry: scan_files.natural(entry["file_path"]))
        return Scene("nerfstudio", [_nerfstudio_frame(path, entry) for entry in entries])
    except BadInput:
        raise
    except KeyError as error:
        raise BadInput(f"{path} lacks the key {error}.") from error
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise BadInput(f"{path} is not a nerfstudio file: {error}.") from error


def _nerfstudio_frame(path: Path, entry: Mapping[str, Any]) -> Frame:
    model = entry.get("camera_model", "OPENCV")
    if model == "EQUIRECTANGULAR":
        raise BadInput(f"{path} describes panoramas. Export perspective pictures from them first.")
    fisheye = model == "OPENCV_FISHEYE"
    names = ("k1", "k2", "k3", "k4") if fisheye else ("k1", "k2", "p1", "p2", "k3")
    matrix = pinhole(*(float(entry[key]) for key in ("fl_x", "fl_y", "cx", "cy")))
    distortion = tuple(float(entry.get(name, 0)) for name in names)
    lens = Lens(matrix, (int(entry["w"]), int(entry["h"])), str(path), distortion, fisheye)
    rows = np.array(entry["transform_matrix"], float).reshape(-1, 4)
    whole = np.vstack([rows, [0, 0, 0, 1]])[:4].reshape(4, 4)
    pose = scan_files.checked_pose(whole, f"{path}, the pose of {entry['file_path']},")
    image, depth = ((entry.get(key) or "").replace("\\", "/") for key in ("file_path", "depth_file_path"))
    pose = None if pose is None else pose @ _OPENGL_TO_OPENCV
    return _frame(path.parent / image, lens, pose, path.parent / depth if depth else None)


def stray_scanner(folder: Path) -> Scene:
    video = scan_files.Video(needed(folder / "rgb.mp4", "the scan's video"))
    lens = scan_files.read_lens(folder / "camera_matrix.csv", video.size)
    table = needed(folder / "odometry.csv", "the camera's poses")
    # A phone without LiDAR leaves these two folders empty.
    with_depth = any(needed(folder / "depth", "the depth maps").glob("[0-9]*"))
    with_confidence = any((folder / "confidence").glob("[0-9]*"))
    frames = []
    for line, values in _odometry(table):
        # The video may end a few frames early; many more means another recording.
        if not 0 <= values[0] < video.length * 1.02 + 2:
            raise BadInput(
                f"{table}, line {line}: rgb.mp4 has no frame {values[0]:.0f}, only {video.length}."
            )
        if (number := int(values[0])) >= video.length:
            continue
        pose = scan_files.quaternion_pose(values[1:4], values[4:8], f"{table}, line {line}")
        own = (
            Lens(pinhole(*values[8:]), video.size, str(table))
            if values[8:].size and pose is not None
            else lens
        )
        frames.append(Frame(f"rgb.mp4#{number}", partial(video.frame, number), own, pose))
        if with_depth and pose is not None:
            depth = needed(folder / "depth" / f"{number:06}.png", f"the depth of frame {number}")
            confidence = folder / "confidence" / depth.name if with_confidence else None
            frames[-1].read_depth = partial(_stray_depth, depth, confidence, video.size)
    return Scene("Stray Scanner", frames, gravity_up=np.array([0.0, 1, 0]))


def _odometry(table: Path) -> list[tuple[int, np.ndarray]]:
    """Each line's number, with its frame, position and quaternion, and its intrinsics if it has them."""
    rows = read_rows(table)
    scan_files.check_frames(len(rows) - 1, table)
    names = [name.lower() for name in rows[0][1]] if rows else []
    wanted, intrinsics = ["frame", "x", "y", "z", "qx", "qy", "qz", "qw"], ["fx", "fy", "cx", "cy"]
    if not set(wanted) <= set(names):
        raise BadInput(f"The first line of {table} should name the columns timestamp, {', '.join(wanted)}.")
    columns = [names.index(name) for name in wanted + intrinsics * (set(intrinsics) <= set(names))]
    if line := next((line for line, fields in rows if len(fields) > len(names)), None):
        raise BadInput(f"{table}, line {line} has more values than columns. Write them with decimal points.")
    used = max(columns) + 1
    return [(line, numbers(table, (line, fields[:used]), used)[columns]) for line, fields in rows[1:]]


def _stray_depth(path: Path, confidence: Path | None, size: tuple[int, int]) -> np.ndarray:
    depth = scan_files.read_depth(path, size)
    if confidence:
        levels = scan_files.read_plane(needed(confidence, "the depth's confidence"), size)
        depth[resized(levels, size_of(depth)) == 0] = np.nan
    return depth
