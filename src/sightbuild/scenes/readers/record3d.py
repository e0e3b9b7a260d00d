"""A reader for Record3D's exports: a .r3d file, the same unzipped, or the "EXR + JPG" folder.

The format is as the app's maker describes it in marek-simonik/record3d and reads it in his Unity player.
"""

import json
import zipfile
import zlib
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.pictures import decode_picture
from sightbuild.scenes.readers import depth_maps, lzfse_streams, scan_files
from sightbuild.scenes.readers.frames import posed_frame
from sightbuild.scenes.scene import LONGEST_SIDE, Lens, Scene, SceneFrame, pinhole

_MEMBER_LIMIT_MB = 50
_UNMOVED = [0, 0, 0, 1, 0, 0, 0]


def record3d(source: Path) -> Scene:
    """Poses are metric, but not all versions of the app align them with gravity."""
    if (source / "depth").is_dir():
        path = scan_files.needed(source / "metadata.json", "Record3D's poses and intrinsics")
        with scan_files.expecting("Record3D's metadata", path):
            cameras = _cameras(scan_files.read_json(path), path)
        frames = [
            posed_frame(source / "rgb" / f"{number}.jpg", lens, pose, source / "depth" / f"{number}.exr")
            for number, (lens, pose) in enumerate(cameras)
        ]
    else:
        recording = _Recording(source)
        with scan_files.expecting("Record3D's metadata", source / "metadata"):
            metadata = json.loads(recording.read("metadata"))
            cameras = _cameras(metadata, source / "metadata")
            shape = (int(metadata["dh"]), int(metadata["dw"])) if "dh" in metadata else None
        frames = [recording.frame(number, *camera, shape) for number, camera in enumerate(cameras)]
    return Scene("Record3D", frames, metric=True)


def _cameras(metadata: dict[str, Any], path: Path) -> list[tuple[Lens, np.ndarray | None]]:
    """Each frame's intrinsics and pose. A pose is stored as qx qy qz qw x y z, with OpenGL's axes."""
    rows = metadata["poses"]
    scan_files.check_frames(len(rows), path)
    if not rows or (len(rows) > 1 and all(row == _UNMOVED for row in rows)):
        raise BadInput(f"{path} has no camera poses: the Face ID camera gives none. Record with the LiDAR.")
    size = int(metadata["w"]), int(metadata["h"])
    usual = Lens(np.array(metadata["K"], float).reshape(3, 3).T, size, str(path))
    own = metadata.get("perFrameIntrinsicCoeffs") or []
    lenses = [Lens(pinhole(*row), size, str(path)) for row in own] or [usual] * len(rows)
    if len(lenses) != len(rows):
        raise BadInput(f"{path} has {len(rows)} poses, but intrinsics for {len(lenses)} frames.")
    start, *poses = (
        scan_files.quaternion_pose(row[4:], row[:4], str(path))
        for row in np.array([metadata.get("initPose") or _UNMOVED, *rows], float).reshape(len(rows) + 1, 7)
    )
    start = np.eye(4) if start is None else start
    placed = [None if pose is None else start @ pose @ scan_files.OPENGL_TO_OPENCV for pose in poses]
    return list(zip(lenses, placed, strict=True))


class _Recording:
    """The files of a .r3d, which is a zip, or of the folder that it was unpacked into."""

    def __init__(self, source: Path) -> None:
        self.source = source

    @cached_property
    def _names(self) -> set[str]:
        if self.source.is_dir():
            paths = [*self.source.glob("metadata"), *self.source.glob("rgbd/*")]
            return {path.relative_to(self.source).as_posix() for path in paths}
        return self._from_zip(lambda archive: set(archive.namelist()))

    def _from_zip(self, take: Callable[[zipfile.ZipFile], Any]) -> Any:
        try:
            with zipfile.ZipFile(self.source) as archive:
                return take(archive)
        except BadInput:
            raise
        except (OSError, zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
            raise BadInput(f"{self.source} is damaged, or is not Record3D's. Export it again.") from error

    def _need(self, name: str) -> None:
        if name not in self._names:
            raise BadInput(f"{self.source / name} is missing. Export the recording again.")

    def read(self, name: str) -> bytes:
        self._need(name)
        if self.source.is_dir():
            return read_bytes(self.source / name, _MEMBER_LIMIT_MB)

        def member(archive: zipfile.ZipFile) -> bytes:
            entry = archive.getinfo(name)
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # Other methods unpack without bound.
            if entry.file_size > _MEMBER_LIMIT_MB * 2**20:
                raise BadInput(f"{self.source / name} is larger than the limit of {_MEMBER_LIMIT_MB} MB.")
            with archive.open(entry) as file:
                return file.read(entry.file_size)

        return self._from_zip(member)

    def frame(
        self, number: int, lens: Lens, pose: np.ndarray | None, shape: tuple[int, int] | None
    ) -> SceneFrame:
        stem = f"rgbd/{number}"
        self._need(f"{stem}.jpg")
        frame = SceneFrame(f"{number}.jpg", partial(self._image, f"{stem}.jpg"), lens, pose)
        if pose is not None:
            self._need(f"{stem}.depth")
            frame.read_depth = partial(self._depth, stem, lens.size, shape)
        return frame

    def _image(self, name: str) -> np.ndarray:
        return np.asarray(decode_picture(self.read(name), self.source / name, LONGEST_SIDE, as_stored=True))

    def _depth(self, stem: str, size: tuple[int, int], shape: tuple[int, int] | None) -> np.ndarray:
        depth = depth_maps.within_range(self._plane(f"{stem}.depth", "<f4", size, shape))
        if f"{stem}.conf" in self._names:
            depth[self._plane(f"{stem}.conf", "u1", size, depth.shape) == 0] = np.nan
        return depth

    def _plane(
        self, name: str, dtype: str, size: tuple[int, int], shape: tuple[int, ...] | None
    ) -> np.ndarray:
        """An LZFSE-compressed map. Old recordings do not state its `shape`, which is like the picture's."""
        packed = self.read(name)
        try:
            values = np.frombuffer(lzfse_streams.unpack(packed), dtype)
            rows = round((values.size * size[1] / size[0]) ** 0.5)
            return values.reshape(shape or (rows, -1))
        except ValueError as error:
            raise BadInput(
                f"{self.source / name} is damaged: {error}. Export the recording again."
            ) from error
