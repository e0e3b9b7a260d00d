"""Recognising what kind of scene some files are, and reading it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.scenes.readers import colmap, posed_scans, scan_files
from sightbuild.scenes.scene import Frame, Scene

VIDEO_FRAMES = 16
_SHARPEST_OF = 4

# A layout is recognised by any one of its own files, so that it can name the others if they are missing.
_LAYOUTS = (
    (("transforms.json",), posed_scans.nerfstudio),
    (("odometry.csv", "camera_matrix.csv"), posed_scans.stray_scanner),
    (("rgb.txt", "depth.txt"), posed_scans.tum),
    (("frame-*.pose.txt", "frame-*.depth.png"), posed_scans.three_d_match),
    (("poses.txt", "K.txt"), posed_scans.hololens),
)


def read_scene(paths: Sequence[Path]) -> Scene:
    """A scene from one folder, one video, or any number of pictures."""
    for path in paths:
        if not path.exists():
            raise BadInput(f"{path} does not exist. A scene is a folder, a video or some pictures.")
        if len(paths) > 1 and (path.is_dir() or path.suffix.lower() in scan_files.VIDEOS):
            raise BadInput(f"{path} is a whole scene. Give one folder, one video, or only pictures.")
    if not paths:
        raise BadInput("No scene was given. A scene is a folder, a video or some pictures.")
    if paths[0].is_dir():
        return _folder(paths[0])
    return _video(paths[0]) if paths[0].suffix.lower() in scan_files.VIDEOS else _photos(paths)


def _folder(folder: Path) -> Scene:
    for patterns, read in _LAYOUTS:
        if any(any(folder.glob(pattern)) for pattern in patterns):
            return _tracked(read(folder), folder)
    if model := colmap.find_model(folder):
        return _tracked(colmap.colmap(folder, model), folder)
    if (folder / "depth").is_dir():
        raise BadInput(
            f"{folder} has depth maps, but no poses. Add poses.txt and K.txt, or name the pictures."
        )
    for place in (folder, folder / "images", folder / "rgb"):
        if place.is_dir() and (pictures := scan_files.pictures_in(place)):
            return _photos(pictures)
    videos = [path for path in folder.iterdir() if path.suffix.lower() in scan_files.VIDEOS]
    if len(videos) == 1:
        return _video(videos[0])
    inside = sorted(path.name for path in [*videos, *folder.glob("[!.]*/")])
    hint = f" Name one of these in it: {', '.join(inside[:6])}." if inside else ""
    raise BadInput(f"{folder} holds no pictures and no scan.{hint}")


def _tracked(scene: Scene, folder: Path) -> Scene:
    if not scene.posed:
        raise BadInput(f"The {scene.layout} scan in {folder} has no frame with a valid pose.")
    if lost := [frame.name for frame in scene.frames if frame.pose is None]:
        names = ", ".join(lost[:3]) + (", ..." if len(lost) > 3 else "")
        scene.notes.append(
            f"{len(lost)} of {len(scene.frames)} frames had lost tracking and were left out: {names}."
        )
    return scene


def _photos(paths: Sequence[Path]) -> Scene:
    frames = [
        Frame(path.name, partial(scan_files.read_image, path), focal_hint=scan_files.focal_hint(path))
        for path in paths
    ]
    return Scene("photos", frames)


def _video(path: Path) -> Scene:
    video = scan_files.Video(path)
    # A container's count of its frames is an estimate, so the very end of a long video is left alone.
    last = video.length - 1 if video.length < 100 else int(video.length * 0.98) - _SHARPEST_OF
    starts = np.unique(np.linspace(0, last, VIDEO_FRAMES).round().astype(int)).tolist()
    choices = 1 if video.length < 100 else _SHARPEST_OF
    return Scene("video", [Frame(f"{path.name}#{at}", partial(video.frame, at, choices)) for at in starts])
