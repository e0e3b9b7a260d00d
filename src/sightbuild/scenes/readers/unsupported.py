"""Recognising scans in layouts that are not read, so that their files are not taken for photos."""

import re
from collections.abc import Sequence
from pathlib import Path

from sightbuild.errors import BadInput
from sightbuild.scenes.readers.scan_files import picture_header

_LAYOUTS = {
    "a 3D Scanner App export": ("frame_[0-9]*.json",),
    "an ARKitScenes scan": ("lowres_wide.traj", "lowres_depth/"),
    "a ScanNet scan": ("*.sens", "intrinsic/intrinsic_*.txt"),
    "a Replica sequence": ("results/depth[0-9]*.png",),
    "a Spectacular AI recording": ("data.jsonl",),
    "a ROS bag": ("*.bag", "*.mcap"),
}
_CURE = (
    "Give only its colour pictures, or convert it to a layout that is read: nerfstudio, COLMAP, "
    "Polycam's raw data, Record3D, Stray Scanner, TUM, 3DMatch or HoloLens."
)
_THUMBNAIL = re.compile(r"thumb(nail)?|preview|icon", re.IGNORECASE)
_MAP_NAME = re.compile(r"depth|disparity|conf(idence)?(?![a-z])", re.IGNORECASE)


def layout_in(folder: Path) -> str | None:
    """What the scan in the folder is, if it is in one of the layouts that are known and not read."""
    found = (name for name, patterns in _LAYOUTS.items() if any(any(folder.glob(p)) for p in patterns))
    return next(found, None)


def refuse_layout(folder: Path) -> None:
    """Raise `BadInput` if the folder, which no reader has recognised, holds a scan or a scan's mesh."""
    if layout := layout_in(folder):
        raise BadInput(f"{folder} is {layout}, a layout that is not read. {_CURE}")
    if (folder / "depth").is_dir():
        raise BadInput(
            f"{folder} has depth maps, but no poses. Add poses.txt and K.txt, or name the pictures."
        )
    if (folder / "mesh_info.json").exists() and not (folder / "keyframes" / "images").is_dir():
        raise BadInput(
            f"{folder} is a Polycam export without keyframes. Turn on the app's developer mode, and export "
            "the raw data."
        )


def is_thumbnail(path: Path) -> bool:
    return bool(_THUMBNAIL.fullmatch(path.stem))


def refuse_depth_maps(paths: Sequence[Path]) -> None:
    """Raise `BadInput` for a grey picture that is named as a map, or has 16 bits among colour photos."""
    modes = {path: header.mode for path in paths if (header := picture_header(path))}
    among_photos = "RGB" in modes.values()
    for path, mode in modes.items():
        deep, named = mode.startswith(("I", "F")), _MAP_NAME.search(f"{path.parent.name}/{path.stem}")
        if (deep and (among_photos or named)) or (mode == "L" and among_photos and named):
            raise BadInput(f"{path} is a scan's depth or confidence map, not a photo. {_CURE}")
