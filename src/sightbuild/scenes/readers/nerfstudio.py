"""A reader for nerfstudio's transforms.json. Its depth is in millimetres, and its poses have any scale."""

from collections import ChainMap
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.scenes.readers import colmap, scan_files
from sightbuild.scenes.readers.frames import photo_frame
from sightbuild.scenes.scene import Lens, Scene, SceneFrame, pinhole

_SOLVED_KEYS = ("colmap_im_id", "applied_transform", "sharpness")  # Converters from COLMAP write these.


def nerfstudio(folder: Path) -> Scene:
    path = folder / "transforms.json"
    with scan_files.expecting("a nerfstudio file", path):
        whole = scan_files.read_json(path)
        scan_files.check_frames(len(whole["frames"]), path)
        entries = [ChainMap(entry, whole) for entry in whole["frames"]]
        entries.sort(key=lambda entry: scan_files.natural(entry["file_path"]))
        scene = Scene("nerfstudio", [_frame(path, entry) for entry in entries], unscaled_poses=True)
    marked = any(key in entry for entry in entries for key in _SOLVED_KEYS)
    scene.solved_poses = marked or bool(colmap.find_models(folder))
    scene.metric = scene.has_depth and not scene.solved_poses
    return scene


def _frame(path: Path, entry: Mapping[str, Any]) -> SceneFrame:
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
    pose = None if pose is None else pose @ scan_files.OPENGL_TO_OPENCV
    return photo_frame(path.parent / image, lens, pose, path.parent / depth if depth else None)
