"""A reader for the Stray Scanner app's recordings, after docs/format.md in strayrobots/scanner."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from sightbuild.errors import BadInput
from sightbuild.scenes.readers import depth_maps, scan_files
from sightbuild.scenes.readers.scan_files import needed
from sightbuild.scenes.readers.video import StoredVideo
from sightbuild.scenes.scene import Lens, Scene, SceneFrame, pinhole, size_of, spaced

_POSE_COLUMNS = ["frame", "x", "y", "z", "qx", "qy", "qz", "qw"]
_LENS_COLUMNS = ["fx", "fy", "cx", "cy"]


def stray_scanner(folder: Path) -> Scene:
    video = StoredVideo(needed(folder / "rgb.mp4", "the scan's video"))
    usual = scan_files.read_lens(folder / "camera_matrix.csv", video.size)
    table = needed(folder / "odometry.csv", "the camera's poses")
    # A phone without LiDAR leaves these two folders empty.
    with_depth = any(needed(folder / "depth", "the depth maps").glob("[0-9]*"))
    with_confidence = any((folder / "confidence").glob("[0-9]*"))
    frames: dict[int, SceneFrame] = {}
    for line, values in _odometry(table):
        # The video may end a few frames early; many more means another recording.
        if not 0 <= values[0] < video.length * 1.02 + 2:
            raise BadInput(
                f"{table}, line {line}: rgb.mp4 has no frame {values[0]:.0f}, only {video.length}."
            )
        number = int(values[0])
        pose = scan_files.quaternion_pose(values[1:4], values[4:8], f"{table}, line {line}")
        own_lens = values[8:].size and pose is not None
        lens = Lens(pinhole(*values[8:]), video.size, str(table)) if own_lens else usual
        frames[number] = frame = SceneFrame(f"rgb.mp4#{number}", partial(video.frame, number), lens, pose)
        if with_depth and pose is not None and number <= video.length:
            depth = depth_maps.named(folder / "depth", f"{number:06}")
            if number < video.length:
                needed(depth, f"the depth of frame {number}")
            frame.read_depth = partial(depth_maps.read_depth, depth, video.size)
            if with_confidence:
                confidence = depth_maps.named(folder / "confidence", depth.stem)
                frame.read_depth = partial(depth_maps.trusted, frame.read_depth, confidence)
    late = int(max(frames, default=0) == video.length and _lost_its_first_frame(video, frames))
    in_step = [
        replace(frame, read_image=partial(video.frame, number - late))
        for number, frame in frames.items()
        if 0 <= number - late < video.length
    ]
    return Scene("Stray Scanner", in_step, gravity_up=np.array([0.0, 1, 0]), metric=True)


def _odometry(table: Path) -> list[tuple[int, np.ndarray]]:
    """Each line's number, with its frame, position and quaternion, and its intrinsics if it has them."""
    rows = scan_files.read_rows(table)
    scan_files.check_frames(len(rows) - 1, table)
    names = [name.lower() for name in rows[0][1]] if rows else []
    if not set(_POSE_COLUMNS) <= set(names):
        raise BadInput(
            f"The first line of {table} should name the columns timestamp, {', '.join(_POSE_COLUMNS)}."
        )
    wanted = _POSE_COLUMNS + _LENS_COLUMNS if set(_LENS_COLUMNS) <= set(names) else _POSE_COLUMNS
    columns = [names.index(name) for name in wanted]
    if line := next((line for line, fields in rows if len(fields) > len(names)), None):
        raise BadInput(f"{table}, line {line} has more values than columns. Write them with decimal points.")
    used = max(columns) + 1
    return [(n, scan_files.numbers(table, (n, fields[:used]), used)[columns]) for n, fields in rows[1:]]


def _lost_its_first_frame(video: StoredVideo, frames: dict[int, SceneFrame]) -> bool:
    """For a video that is one frame short: whether that is the first frame, and not the last.

    The app stamps its first frame before zero, so FFmpeg drops it from a converted copy. The edges in
    the depth maps tell which pictures they belong to.
    """
    votes = 0.0
    for number in spaced([number for number in frames if 0 < number < video.length], 4):
        if (depth := frames[number].depth) is not None:
            earlier, same = (_edge_match(depth, video.frame(number - late)) for late in (1, 0))
            votes += earlier - same
    return votes >= 0


def _edge_match(depth: np.ndarray, image: np.ndarray) -> float:
    """The picture's contrast along the edges of the depth map, as a multiple of its usual contrast."""
    small = cv2.resize(image, size_of(depth), interpolation=cv2.INTER_AREA)
    contrast = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((3, 3))).max(axis=2)
    edges = np.hypot(*np.gradient(depth)) > 0.04 * depth
    return float(contrast[edges].mean() / (contrast.mean() + 1)) if edges.any() else 0
