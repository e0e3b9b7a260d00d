"""A reader for Polycam's raw data export, after the specification in PolyCam/polyform."""

from functools import partial
from pathlib import Path

import numpy as np

from sightbuild.scenes.readers import depth_maps, scan_files
from sightbuild.scenes.readers.frames import posed_frame
from sightbuild.scenes.scene import Lens, Scene, SceneFrame, pinhole


def polycam(folder: Path) -> Scene:
    """From the export's folder, or its keyframes/. Optimised cameras are used where the export has them."""
    keyframes = folder / "keyframes" if (folder / "keyframes").is_dir() else folder
    optimised = all(any(keyframes.glob(f"corrected_{name}/[0-9]*")) for name in ("cameras", "images"))
    prefix = "corrected_" if optimised else ""
    cameras = scan_files.needed(keyframes / f"{prefix}cameras", "a camera for each picture")
    images = scan_files.needed(keyframes / f"{prefix}images", "the scan's pictures")
    paths = sorted(cameras.glob("[!.]*.json"), key=lambda path: scan_files.natural(path.name))
    scan_files.check_frames(len(paths), cameras)
    with_depth, with_confidence = (any(keyframes.glob(f"{name}/[0-9]*")) for name in ("depth", "confidence"))
    frames = []
    for path in paths:
        depth = keyframes / "depth" / f"{path.stem}.png" if with_depth else None
        frames.append(frame := _frame(path, images / f"{path.stem}.jpg", depth))
        if with_confidence and frame.read_depth:
            confidence = keyframes / "confidence" / f"{path.stem}.png"
            frame.read_depth = partial(depth_maps.trusted, frame.read_depth, confidence)
    return Scene("Polycam", frames, gravity_up=np.array([0.0, 1, 0]), metric=True)


def _frame(path: Path, image: Path, depth: Path | None) -> SceneFrame:
    with scan_files.expecting("a Polycam camera", path):
        camera = scan_files.read_json(path)
        matrix = pinhole(*(float(camera[key]) for key in ("fx", "fy", "cx", "cy")))
        lens = Lens(matrix, (int(camera["width"]), int(camera["height"])), str(path))
        rows = [[float(camera[f"t_{row}{column}"]) for column in range(4)] for row in range(3)]
    pose = scan_files.checked_pose(np.array([*rows, [0, 0, 0, 1]]), str(path))
    return posed_frame(image, lens, None if pose is None else pose @ scan_files.OPENGL_TO_OPENCV, depth)
