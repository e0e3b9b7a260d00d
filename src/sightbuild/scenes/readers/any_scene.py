"""Recognising what kind of scene some files are, and reading it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.scenes.readers import colmap, posed_scans, scan_files, unsupported
from sightbuild.scenes.readers.depth_agreement import reconciled
from sightbuild.scenes.readers.nerfstudio import nerfstudio
from sightbuild.scenes.readers.polycam import polycam
from sightbuild.scenes.readers.record3d import record3d
from sightbuild.scenes.readers.stray_scanner import stray_scanner
from sightbuild.scenes.readers.upright import upright
from sightbuild.scenes.readers.video import Video
from sightbuild.scenes.scene import Scene, SceneFrame

VIDEO_FRAMES = 16
_SHARPEST_OF = 4

Reader = Callable[[Path], Scene]
# A layout is recognised by any one of its own files, so that it can name the others if they are missing.
_LAYOUTS: tuple[tuple[tuple[str, ...], Reader], ...] = (
    (("transforms.json",), nerfstudio),
    (("odometry.csv", "camera_matrix.csv"), stray_scanner),
    (("rgb.txt", "depth.txt"), posed_scans.tum),
    (("frame-*.pose.txt", "frame-*.depth.png"), posed_scans.three_d_match),
    (("poses.txt", "K.txt"), posed_scans.hololens),
    (("keyframes/*cameras/", "keyframes/depth/", "corrected_cameras/", "cameras/[0-9]*.json"), polycam),
    (("rgbd/*.depth", "depth/[0-9]*.exr"), record3d),
)
SCENE_FILES = scan_files.VIDEOS | {".r3d"}  # The suffixes of files that each hold a whole scene.


def reader_for(folder: Path) -> Reader | None:
    """The reader of the scan that lies directly in the folder, if there is one in a layout that is read."""
    for patterns, read in _LAYOUTS:
        if any(any(folder.glob(pattern)) for pattern in patterns):
            return read
    return colmap.colmap if colmap.find_models(folder) else None


def read_scene(paths: Sequence[Path]) -> Scene:
    """A scene from one folder, one video, one Record3D file, or any number of pictures."""
    for path in paths:
        if not path.exists():
            raise BadInput(f"{path} does not exist. A scene is a folder, a video or some pictures.")
        if len(paths) > 1 and (path.is_dir() or path.suffix.lower() in SCENE_FILES):
            raise BadInput(f"{path} is a whole scene. Give one folder, one video, or only pictures.")
    if not paths:
        raise BadInput("No scene was given. A scene is a folder, a video or some pictures.")
    first = paths[0]
    if first.is_dir():
        return _folder(first)
    if first.suffix.lower() == ".r3d":
        return _checked(record3d(first), first)
    if first.suffix.lower() == ".zip":
        raise BadInput(f"{first} is a zip. Unpack it, and give the folder.")
    return _video(first) if first.suffix.lower() in scan_files.VIDEOS else _photos(paths)


def _folder(folder: Path) -> Scene:
    if read := reader_for(folder):
        return _checked(read(folder), folder)
    unsupported.refuse_layout(folder)
    for place in (folder, folder / "images", folder / "rgb", folder / "keyframes" / "images"):
        pictures = scan_files.pictures_in(place) if place.is_dir() else []
        if photos := [path for path in pictures if not unsupported.is_thumbnail(path)]:
            return _photos(photos)
    videos = [path for path in folder.iterdir() if path.suffix.lower() in SCENE_FILES]
    if len(videos) == 1:
        return read_scene(videos)
    inside = sorted(path.name for path in [*videos, *folder.glob("[!.]*/")])
    hint = f" Name one of these in it: {', '.join(inside[:6])}." if inside else ""
    raise BadInput(f"{folder} holds no pictures and no scan.{hint}")


def _checked(scene: Scene, source: Path) -> Scene:
    """A scan as it was read, with its poses checked against its depth and its frames turned upright."""
    if not scene.posed:
        raise BadInput(f"The {scene.layout} scan in {source} has no frame with a valid pose.")
    if lost := [frame.name for frame in scene.frames if frame.pose is None]:
        names = ", ".join(lost[:3]) + (", ..." if len(lost) > 3 else "")
        cause = "are not in the model" if scene.solved_poses else "had lost tracking"
        scene.notes.append(f"{len(lost)} of {len(scene.frames)} frames {cause} and were left out: {names}.")
    return upright(reconciled(scene, source))


def _photos(paths: Sequence[Path]) -> Scene:
    unsupported.refuse_depth_maps(paths)
    frames = [
        SceneFrame(path.name, partial(scan_files.read_image, path), focal_hint=scan_files.focal_hint(path))
        for path in paths
    ]
    return Scene("photos", frames)


def _video(path: Path) -> Scene:
    video = Video(path)
    # A container's count of its frames is an estimate, so the very end of a long video is left alone.
    last = video.length - 1 if video.length < 100 else int(video.length * 0.98) - _SHARPEST_OF
    starts = np.unique(np.linspace(0, last, VIDEO_FRAMES).round().astype(int)).tolist()
    choices = 1 if video.length < 100 else _SHARPEST_OF
    return Scene(
        "video", [SceneFrame(f"{path.name}#{at}", partial(video.frame, at, choices)) for at in starts]
    )
