"""A reader for COLMAP's sparse models, as text or binary. They give poses, but no scale."""

import struct
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.scenes.readers import scan_files
from sightbuild.scenes.readers.frames import photo_frame
from sightbuild.scenes.scene import Lens, Scene, SceneFrame, pinhole

# In the order of COLMAP's numbers for them.
_MODELS = {
    "SIMPLE_PINHOLE": "f cx cy",
    "PINHOLE": "fx fy cx cy",
    "SIMPLE_RADIAL": "f cx cy k1",
    "RADIAL": "f cx cy k1 k2",
    "OPENCV": "fx fy cx cy k1 k2 p1 p2",
    "OPENCV_FISHEYE": "fx fy cx cy k1 k2 k3 k4",
    "FULL_OPENCV": "fx fy cx cy k1 k2 p1 p2 k3 k4 k5 k6",
}

TEXT_LIMIT_MB, BINARY_LIMIT_MB = 500, 2000  # These files also list every keypoint.
Shot = tuple[str, int, np.ndarray]  # The picture's name, its camera, and qw qx qy qz tx ty tz.


def find_models(folder: Path) -> list[Path]:
    """The folders that hold a model. COLMAP writes one for each group of pictures that it could join."""
    names = ("cameras.txt", "images.txt", "cameras.bin", "images.bin")
    places = [folder]
    for sparse in (folder / "sparse", folder / "colmap" / "sparse"):
        places += [sparse, *sorted(sparse.glob("[0-9]*/"), key=scan_files.natural)]
    if folder.resolve().name == "sparse":
        places += sorted(folder.glob("[0-9]*/"), key=scan_files.natural)
    return [place for place in places if any((place / name).exists() for name in names)]


def colmap(folder: Path) -> Scene:
    """The scene of the model with the most pictures."""
    listed = {path: _shots(path) for path in map(_images_file, find_models(folder))}
    images = max(listed, key=lambda path: len(listed[path]))
    cameras = scan_files.needed(images.with_stem("cameras"), "the intrinsics")
    lenses = _text_lenses(cameras) if cameras.suffix == ".txt" else _binary_lenses(cameras)
    above = images.parent.resolve().parents
    homes = [folder / "images", folder, *(parent / "images" for parent in above[:2])]
    frames: dict[Path, SceneFrame] = {}
    for name, camera, values in listed[images]:
        if camera not in lenses:
            raise BadInput(f"{images} gives {name} camera {camera}, which {cameras} does not list.")
        path = next((home / name for home in homes if scan_files.exists(home / name)), homes[0] / name)
        scan_files.needed(path, f"a picture that {images.name} lists")
        to_camera = scan_files.quaternion_pose(values[4:], values[[1, 2, 3, 0]], f"{images}, {name}")
        pose = None if to_camera is None else np.linalg.inv(to_camera)
        frames[path] = replace(photo_frame(path, lenses[camera], pose), name=name)
    if any(path.parent == homes[0] for path in frames):  # Pictures with no pose keep their numbers.
        for path in scan_files.pictures_in(homes[0]):
            frames.setdefault(path, SceneFrame(path.name, partial(scan_files.read_image, path)))
    ordered = sorted(frames.values(), key=lambda frame: scan_files.natural(frame.name))
    scene = Scene("COLMAP", ordered, solved_poses=True)
    if len(listed) > 1:
        scene.notes.append(
            f"COLMAP made {len(listed)} separate models. The largest was used: "
            f"{images.parent.relative_to(folder).as_posix()}, with {len(listed[images])} pictures."
        )
    return scene


def _images_file(model: Path) -> Path:
    suffix = ".txt" if (model / "images.txt").exists() or not any(model.glob("*.bin")) else ".bin"
    return scan_files.needed(model / f"images{suffix}", "the poses")


def _shots(images: Path) -> list[Shot]:
    shots = text_shots(images) if images.suffix == ".txt" else binary_shots(images)
    scan_files.check_frames(len(shots), images)
    return shots


def _parameters(path: Path, model: str) -> list[str]:
    if model not in _MODELS:
        raise BadInput(f"{path} uses the camera model {model:.40}. Use one of {', '.join(_MODELS)}.")
    return _MODELS[model].split()


def _lens(path: Path, model: str, width: float, height: float, values: list[float]) -> Lens:
    named = dict(zip(_parameters(path, model), values, strict=True))
    focal = named.get("f", 0)
    matrix = pinhole(named.get("fx", focal), named.get("fy", focal), named["cx"] - 0.5, named["cy"] - 0.5)
    fisheye = model == "OPENCV_FISHEYE"
    order = "k1 k2 k3 k4" if fisheye else "k1 k2 p1 p2 k3 k4 k5 k6"
    distortion = tuple(named.get(name, 0.0) for name in order.split())
    return Lens(matrix, (_whole(path, width), _whole(path, height)), str(path), distortion, fisheye)


def _whole(path: Path, value: float) -> int:
    if not float(value).is_integer():
        raise BadInput(f"{path} has {value} where a whole number belongs.")
    return int(value)


def _text_lenses(path: Path) -> dict[int, Lens]:
    lenses, rows = {}, scan_files.read_rows(path)
    scan_files.check_frames(len(rows), path)
    for line, (camera, *rest) in rows:
        model = "".join(rest[:1])
        count = 3 + len(_parameters(path, model))
        number, width, height, *values = scan_files.numbers(path, (line, [camera, *rest[1:]]), count)
        lenses[_whole(path, number)] = _lens(path, model, width, height, values)
    return lenses


def text_shots(path: Path) -> list[Shot]:
    shots = []
    for number, line in scan_files.read_lines(path, TEXT_LIMIT_MB):
        fields = line.strip().split(maxsplit=9)
        # Each picture's line is followed by one of keypoints, which holds only numbers, or nothing.
        if line.lstrip().startswith("#") or not line.strip("0123456789.eE+- \t"):
            continue
        values = scan_files.numbers(path, (number, fields[:-1]), 9)
        shots.append((fields[-1].replace("\\", "/"), _whole(path, values[8]), values[1:8]))
    return shots


class _Binary:
    def __init__(self, path: Path) -> None:
        self.path, self.data, self.at = path, read_bytes(path, BINARY_LIMIT_MB), 0

    def take(self, form: str) -> tuple:
        try:
            values = struct.unpack_from(f"<{form}", self.data, self.at)
        except struct.error as error:
            raise BadInput(f"{self.path} is cut short. Export the model again.") from error
        self.at += struct.calcsize(f"<{form}")
        return values

    def records(self) -> range:
        (count,) = self.take("Q")
        scan_files.check_frames(count, self.path)
        return range(count)


def _binary_lenses(path: Path) -> dict[int, Lens]:
    file, lenses = _Binary(path), {}
    for _ in file.records():
        camera, number, width, height = file.take("IiQQ")
        model = dict(enumerate(_MODELS)).get(number, f"number {number}")
        values = file.take(f"{len(_parameters(path, model))}d")
        lenses[camera] = _lens(path, model, width, height, list(values))
    return lenses


def binary_shots(path: Path) -> list[Shot]:
    file, shots = _Binary(path), []
    for _ in file.records():
        _, *values, camera = file.take("I7dI")
        name, keypoints = file.take(f"{file.data.find(0, file.at) - file.at}sxQ")
        file.take(f"{24 * keypoints}x")
        shots.append((name.decode(errors="replace"), camera, np.array(values)))
    return shots
