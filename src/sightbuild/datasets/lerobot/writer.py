"""Adding episodes to a LeRobot data set, so that it can be loaded whenever the program is killed.

Each episode's frames and videos have files of their own, which are never written again. Whole files are moved
into place in an order that suits the readers: those first, then the list of episodes, and last the totals.
"""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from sightbuild.datasets.lerobot import layout, statistics, videos
from sightbuild.datasets.lerobot.layout import Schema
from sightbuild.errors import BadInput
from sightbuild.files import check_writable, write_files
from sightbuild.folders import locked

_LISTED_PER_FILE = 100  # The newest file of meta/episodes is written again with each episode.
# StarVLA makes these from the episodes, and would go on using them after more were added.
_STARVLA_CACHES = ("meta/steps_data_index.pkl", "meta/stats_gr00t.json")
# Both readers open the tasks with pandas, and expect the text to be the index.
_TASKS_AS_INDEX = {
    "index_columns": ["task"],
    "column_indexes": [],
    "columns": [
        {"name": name, "field_name": name, "pandas_type": kind, "numpy_type": dtype, "metadata": None}
        for name, kind, dtype in (("task_index", "int64", "int64"), ("task", "unicode", "object"))
    ],
}


class Writer:
    """Holds a folder until `close`. It must be new, empty, or a data set that a `Writer` of `schema` wrote.

    Any other is refused with BadInput, and left as it is.
    """

    def __init__(self, folder: Path, schema: Schema) -> None:
        self.episodes = self.frames = 0
        self._folder, self._schema = folder, schema
        self._tasks: list[str] = []
        self._statistics: dict[str, statistics.Statistics] = {}
        self._listed = pa.table({})  # The newest file of meta/episodes.
        check_writable(folder)
        with ExitStack() as stack:
            stack.enter_context(locked(folder))
            if any(path.is_file() for path in folder.rglob("[!.]*")):
                self._resume()
            self._lock = stack.pop_all()

    def add(self, task: str, columns: Mapping[str, np.ndarray]) -> None:
        """Write an episode. `columns` has an array for each feature of the schema, with a row for each frame.

        It is on the disk when this returns. Raises BadInput if it cannot be written.
        """
        schema, place = self._schema, _place(self.episodes)
        if not self.episodes:  # This marks the folder as ours, in case the first episode is cut short.
            write_files(self._description(0, 0, 0))
        tasks = self._tasks if task in self._tasks else [*self._tasks, task]
        numbers = self._numbers(columns, tasks.index(task))
        measured = {key: statistics.of_numbers(values) for key, values in numbers.items()}
        measured |= {key: statistics.of_pictures(columns[key]) for key in schema.cameras}
        row = self._row(task, len(numbers["index"]), measured)
        files = {
            layout.VIDEO.format(video_key=key, **place): videos.encode(columns[key], schema.fps)
            for key in schema.cameras
        }
        files[layout.DATA.format(**place)] = _parquet(pa.table({k: _array(v) for k, v in numbers.items()}))
        if tasks is not self._tasks:
            table = pa.table({"task_index": range(len(tasks)), "task": tasks})
            metadata = {"pandas": json.dumps(_TASKS_AS_INDEX)}
            files[layout.TASKS] = _parquet(table.replace_schema_metadata(metadata))
        listed = pa.Table.from_pylist([row])
        if self.episodes % _LISTED_PER_FILE:
            listed = pa.concat_tables([self._listed, listed.cast(self._listed.schema)]).combine_chunks()
        files[layout.EPISODES.format(**_place(self.episodes // _LISTED_PER_FILE))] = _parquet(listed)
        self._commit(row, tasks, {self._folder / name: data for name, data in files.items()})
        self._listed = listed

    def close(self) -> None:
        self._lock.close()

    def _numbers(self, columns: Mapping[str, np.ndarray], task_index: int) -> dict[str, np.ndarray]:
        """All columns but the pictures, with the indices, in the types that info.json declares."""
        frames = np.arange(len(columns[layout.ACTION]))
        indexed = {
            **columns,
            "timestamp": frames / self._schema.fps,
            "frame_index": frames,
            "episode_index": np.full_like(frames, self.episodes),
            "index": self.frames + frames,
            "task_index": np.full_like(frames, task_index),
        }
        features = {**self._schema.features, **layout.INDICES}
        for key, feature in features.items():
            shape = (len(frames),) if feature["shape"] == [1] else (len(frames), *feature["shape"])
            if indexed[key].shape != shape:
                raise ValueError(f"{key} has the shape {indexed[key].shape}, not {shape}.")
        return {key: indexed[key].astype(f["dtype"]) for key, f in features.items() if f["dtype"] != "video"}

    def _row(self, task: str, length: int, measured: Mapping[str, statistics.Statistics]) -> dict[str, Any]:
        """The next episode's entry in meta/episodes."""
        row: dict[str, Any] = {"episode_index": self.episodes, "tasks": [task], "length": length}
        row |= {"dataset_from_index": self.frames, "dataset_to_index": self.frames + length}
        row |= self._file_numbers(self.episodes)
        for clip in (f"videos/{key}" for key in self._schema.cameras):
            row |= {f"{clip}/from_timestamp": 0.0, f"{clip}/to_timestamp": length / self._schema.fps}
        for key, figures in measured.items():
            row |= {f"stats/{key}/{name}": values.tolist() for name, values in figures.items()}
        return row

    def _file_numbers(self, episode: int) -> dict[str, int]:
        """The part of an episode's entry that names its files. StarVLA needs frames and videos to match."""
        files = dict.fromkeys(("data", *(f"videos/{key}" for key in self._schema.cameras)), episode)
        files["meta/episodes"] = episode // _LISTED_PER_FILE
        return {f"{kind}/{name}": n for kind, file in files.items() for name, n in _place(file).items()}

    def _commit(self, row: dict[str, Any], tasks: list[str], files: dict[Path, bytes]) -> None:
        """Write `files`, and then the totals with the episode of `row` counted in."""
        totals, frames = dict(self._statistics), row["dataset_to_index"]
        for key in (*self._schema.features, *layout.INDICES):
            figures = {name: np.array(row[f"stats/{key}/{name}"]) for name in statistics.NAMES}
            if key not in totals:
                totals[key] = figures
            elif totals[key]["count"] < frames:  # A killed run may have counted it already.
                totals[key] = statistics.merged(totals[key], figures)
        write_files(
            files
            | {self._folder / layout.STATISTICS: _json(totals)}
            | self._description(self.episodes + 1, frames, len(tasks)),
            remove=[self._folder / name for name in _STARVLA_CACHES],
        )
        self.episodes, self.frames, self._tasks, self._statistics = self.episodes + 1, frames, tasks, totals

    def _description(self, episodes: int, frames: int, tasks: int) -> dict[Path, bytes]:
        """info.json, and modality.json unless there is one, which its owner may have adapted."""
        files = {self._folder / layout.INFO: _json(self._schema.info(episodes, frames, tasks))}
        if not (modality := self._folder / layout.MODALITY).exists():
            files[modality] = _json(self._schema.modality())
        return files

    def _resume(self) -> None:
        """Take up the folder's totals. An episode that a killed run listed, but did not count, is counted."""
        folder, info = self._folder, layout.read_info(self._folder, self._schema)
        self.episodes, self.frames = info["total_episodes"], info["total_frames"]
        lists, rows = layout.episode_files(folder), []
        try:
            if lists:
                self._listed = pq.ParquetFile(lists[-1]).read()
                self._tasks = pq.ParquetFile(folder / layout.TASKS).read()["task"].to_pylist()
                rows = self._listed.to_pylist()
            first = max(len(lists) - 1, 0) * _LISTED_PER_FILE
            if not (self._is_ours(info, rows, first) and first <= self.episodes <= first + len(rows)):
                cause = "Episodes cannot be added to it, since another program wrote or changed it."
                raise BadInput(f"{folder} holds a data set. {cause} Choose another folder.")
            if self.episodes:
                stored = layout.read_json(folder / layout.STATISTICS)
                for key in info["features"]:
                    self._statistics[key] = {name: np.array(stored[key][name]) for name in statistics.NAMES}
            for row in rows[self.episodes - first :]:
                self._commit(row, self._tasks, {})
        except BadInput:
            raise
        except (OSError, ValueError, KeyError, TypeError, pa.ArrowException) as error:
            raise layout.damaged(folder, error) from error

    def _is_ours(self, info: dict[str, Any], rows: list[dict[str, Any]], first: int) -> bool:
        """Whether it is laid out as by this class, so that the next episode's files replace no other's."""
        ours = self._schema.info(0, 0, 0)
        return all(info.get(key) == ours[key] for key in ("robot_type", "chunks_size", "features")) and all(
            row.items() >= ({"episode_index": episode} | self._file_numbers(episode)).items()
            for episode, row in enumerate(rows, first)
        )


def _place(file: int) -> dict[str, int]:
    """The two numbers in the name of a file, given its place among those of its kind."""
    return dict(zip(("chunk_index", "file_index"), divmod(file, layout.FILES_PER_CHUNK), strict=True))


def _array(values: np.ndarray) -> pa.Array:
    flat = pa.array(values.ravel())
    return flat if values.ndim == 1 else pa.FixedSizeListArray.from_arrays(flat, values.shape[1])


def _parquet(table: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink, use_dictionary=False, write_statistics=False)
    return sink.getvalue().to_pybytes()


def _json(content: Mapping[str, Any]) -> bytes:
    return json.dumps(content, indent=2, default=np.ndarray.tolist, allow_nan=False).encode()
