"""Readers for the layouts of RGB-D data sets: HoloLens, TUM, 3DMatch and 7-Scenes. All are in metres."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.scenes.readers import depth_maps, scan_files
from sightbuild.scenes.readers.frames import posed_frame
from sightbuild.scenes.readers.scan_files import needed, numbers, read_rows
from sightbuild.scenes.scene import Lens, Scene, SceneFrame, pinhole, resized_matrix, size_of

TUM_LENSES = {
    "1": (517.3, 516.5, 318.6, 255.3),
    "2": (520.9, 521.0, 325.1, 249.7),
    "3": (535.4, 539.2, 320.1, 247.6),
}
TUM_DEPTH_GAP_S = 0.05
TUM_POSE_GAP_S = 0.1
_KINECT = (640, 480)
_SEVEN_SCENES_DEPTH, _SEVEN_SCENES_COLOUR = pinhole(585, 585, 320, 240), pinhole(525, 525, 320, 240)
# 7-Scenes was not calibrated. This is the LIRIS calibration of another Kinect, which its users apply to it.
_DEPTH_TO_COLOUR = np.array(
    [
        [0.99996518, 0.00267651, -0.00790410, -0.02555894],
        [-0.00274093, 0.99996303, -0.00815045, 0.00010110],
        [0.00788199, 0.00817183, 0.99993555, 0.00203183],
        [0, 0, 0, 1],
    ]
)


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
    lens = scan_files.read_lens(folder / "K.txt", scan_files.stored_size(images[0]))
    depths = needed(folder / "depth", "a depth map for each picture")
    pairs = zip(images, poses, strict=True)
    frames = [posed_frame(image, lens, pose, depth_maps.named(depths, image.stem)) for image, pose in pairs]
    return Scene("HoloLens", frames, metric=True)


def tum(folder: Path) -> Scene:
    image_times, images = _stamped_files(folder / "rgb.txt")
    depth_times, depths = _stamped_files(folder / "depth.txt")
    table = needed(folder / "groundtruth.txt", "the camera's poses")
    rows = read_rows(table)
    track = np.array([numbers(table, row, 8) for row in rows]).reshape(-1, 8)
    scene = Scene("TUM", [], metric=True)
    lens = _tum_lens(scene, folder, scan_files.stored_size(images[0]))
    at_depth = _nearest(folder / "depth.txt", depth_times, image_times, TUM_DEPTH_GAP_S)
    at_pose = _nearest(table, track[:, 0], image_times, TUM_POSE_GAP_S)
    for image, depth, row in zip(images, at_depth, at_pose, strict=True):
        pose = scan_files.quaternion_pose(track[row, 1:4], track[row, 4:], f"{table}, line {rows[row][0]}")
        scene.frames.append(
            posed_frame(image, lens, pose if min(depth, row) >= 0 else None, depths[depth], 5000)
        )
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
    size = scan_files.stored_size(needed(images[0], "one of the scan's pictures"))
    beside, above = folder / "camera-intrinsics.txt", folder.resolve().parent / "camera-intrinsics.txt"
    stated = above if above.exists() and not beside.exists() else beside
    scene = Scene("3DMatch", [], metric=True)
    if stated.exists() or size != _KINECT:
        lens = scan_files.read_lens(stated, size)
    else:
        lens = Lens(_SEVEN_SCENES_DEPTH, size, "the 7-Scenes camera")
        scene.notes.append(f"{beside} is missing, so the 7-Scenes camera was assumed.")
    for stem, image in zip(stems, images, strict=True):
        table = needed(folder / f"{stem}.pose.txt", f"the pose of {image.name}")
        pose = scan_files.checked_pose(scan_files.read_matrix(table, 4), str(table))
        scene.frames.append(posed_frame(image, lens, pose, folder / f"{stem}.depth.png"))
    # 3DMatch's copy of 7-Scenes states the depth camera's intrinsics, and is as raw as the original.
    if size == _KINECT and np.allclose(lens.matrix, _SEVEN_SCENES_DEPTH):
        colour = replace(lens, matrix=_SEVEN_SCENES_COLOUR)
        scene.layout, scene.frames = "7-Scenes", [_in_colour_camera(each, colour) for each in scene.frames]
    return scene


def _in_colour_camera(frame: SceneFrame, lens: Lens) -> SceneFrame:
    """A raw 7-Scenes frame, whose pose and depth are the depth camera's, as its colour camera saw it."""
    if frame.pose is None or frame.read_depth is None:
        return replace(frame, lens=lens)
    pose = frame.pose @ np.linalg.inv(_DEPTH_TO_COLOUR)
    return replace(frame, lens=lens, pose=pose, read_depth=partial(_registered, frame.read_depth))


def _registered(read_depth: Callable[[], np.ndarray]) -> np.ndarray:
    depth = read_depth()
    cameras = (_SEVEN_SCENES_DEPTH, _SEVEN_SCENES_COLOUR)
    before, after = (resized_matrix(matrix, _KINECT, size_of(depth)) for matrix in cameras)
    return depth_maps.reprojected(depth, before, _DEPTH_TO_COLOUR, after)
