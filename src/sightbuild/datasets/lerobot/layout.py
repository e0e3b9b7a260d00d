"""Where a LeRobot data set keeps its files, and how it describes its columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.formats import fields

VERSION = "v3.0"
FILES_PER_CHUNK = 1000
INFO, STATISTICS, TASKS = "meta/info.json", "meta/stats.json", "meta/tasks.parquet"
MODALITY = "meta/modality.json"  # StarVLA reads it, and LeRobot does not.
_NUMBERED = "chunk-{chunk_index:03d}/file-{file_index:03d}"
DATA, EPISODES = f"data/{_NUMBERED}.parquet", f"meta/episodes/{_NUMBERED}.parquet"
VIDEO = f"videos/{{video_key}}/{_NUMBERED}.mp4"

STATE, ACTION, CAMERA_PREFIX = "observation.state", "action", "observation.images."
_METADATA_MB = 10

Feature = dict[str, Any]  # A column's entry in info.json.


def scalar(dtype: str) -> Feature:
    return {"dtype": dtype, "shape": [1], "names": None}


def vector(names: Sequence[str]) -> Feature:
    return {"dtype": "float32", "shape": [len(names)], "names": list(names)}


def video(height: int, width: int, fps: int) -> Feature:
    """A camera's pictures, as `videos.encode` stores them."""
    stream = {"height": height, "width": width, "channels": 3, "fps": fps, "codec": "h264", "pix_fmt": "gbrp"}
    return {
        "dtype": "video",
        "shape": [height, width, 3],
        "names": ["height", "width", "channels"],
        "info": {f"video.{key}": value for key, value in stream.items()}
        | {"has_audio": False, "is_depth_map": False},
    }


# The columns that every data set has.
INDICES = {"timestamp": scalar("float32")} | {
    name: scalar("int64") for name in ("frame_index", "episode_index", "index", "task_index")
}


@dataclass(frozen=True)
class Schema:
    """What each frame of a data set holds, besides `INDICES`, and how many frames make a second."""

    robot: str
    fps: int
    features: Mapping[str, Feature]

    @property
    def cameras(self) -> list[str]:
        return [key for key, feature in self.features.items() if feature["dtype"] == "video"]

    def info(self, episodes: int, frames: int, tasks: int) -> dict[str, Any]:
        """The contents of info.json."""
        return {
            "codebase_version": VERSION,
            "robot_type": self.robot,
            "fps": self.fps,
            "total_episodes": episodes,
            "total_frames": frames,
            "total_tasks": tasks,
            "splits": {"train": f"0:{episodes}"},
            "chunks_size": FILES_PER_CHUNK,
            "data_files_size_in_mb": 100,
            "video_files_size_in_mb": 200,
            "data_path": DATA,
            "video_path": VIDEO,
            "features": {**self.features, **INDICES},
        }

    def modality(self) -> dict[str, Any]:
        """The contents of modality.json: a key for each entry of the state and action, and each camera."""

        def entries(column: str) -> dict[str, Any]:
            names = self.features[column]["names"]
            return {name: {"start": i, "end": i + 1, "original_key": column} for i, name in enumerate(names)}

        return {
            "state": entries(STATE),
            "action": entries(ACTION),
            "video": {key.removeprefix(CAMERA_PREFIX): {"original_key": key} for key in self.cameras},
            "annotation": {"human.task_description": {"original_key": "task_index"}},
        }


def read_json(path: Path) -> dict[str, Any]:
    return fields.load_object(read_bytes(path, _METADATA_MB, replaceable=True), str(path))


def read_info(folder: Path, schema: Schema) -> dict[str, Any]:
    """The folder's info.json. Raises BadInput unless it has the schema's rate and columns, among others."""
    if not (folder / INFO).is_file():
        raise BadInput(f"{folder} is not a LeRobot data set: it has no {INFO}. Choose another folder.")
    info, wanted = read_json(folder / INFO), schema.info(0, 0, 0)
    for key in ("codebase_version", "fps", "data_path", "video_path"):
        if info.get(key) != wanted[key]:
            found = f"its {key} is {fields.shown(info.get(key))}, not {wanted[key]!r}"
            raise BadInput(f"{folder} holds another kind of data set: {found}. Choose another folder.")
    features = fields.an_object(info.get("features"), f"{folder / INFO}: features")
    for key, feature in wanted["features"].items():
        stored = fields.an_object(features.get(key, {}), f"{folder / INFO}: {key}")
        if any(stored.get(part) != feature[part] for part in ("dtype", "shape", "names")):
            found = f"its {key} is missing, or has other entries"
            raise BadInput(f"{folder} holds another kind of data set: {found}. Choose another folder.")
    for key in ("total_episodes", "total_frames"):
        info[key] = fields.whole(info.get(key), 0, 10**12, f"{folder / INFO}: {key}")
    return info


def episode_files(folder: Path) -> list[Path]:
    """The files that list the episodes, in order."""
    return sorted(folder.glob("meta/episodes/*/*.parquet"))


def damaged(folder: Path, error: Exception) -> BadInput:
    cause = f"it lacks {error}" if isinstance(error, KeyError) else " ".join(str(error).split()).rstrip(".")
    return BadInput(f"The data set in {folder} is damaged: {cause}. Choose another folder.")
