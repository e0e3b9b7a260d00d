"""Reading a LeRobot data set, one episode at a time. Its files may hold one episode each, or many."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from sightbuild.datasets.lerobot import layout, videos
from sightbuild.datasets.lerobot.layout import Schema


def read_episodes(folder: Path, schema: Schema) -> Iterator[tuple[str, dict[str, np.ndarray]]]:
    """Each episode's task, and an array for each feature of `schema`, with a row for each frame.

    Any further features are not read. Raises BadInput if the data set lacks one, or is damaged.
    """
    total = layout.read_info(folder, schema)["total_episodes"]
    numbers = [key for key in schema.features if key not in schema.cameras]
    frames_in = lru_cache(1)(lambda path: pq.ParquetFile(path).read([*numbers, "episode_index"]))
    count = 0
    try:
        for row in islice(_rows(folder), total):
            table = frames_in(folder / layout.DATA.format(**_place(row, "data")))
            table = table.filter(table["episode_index"].to_numpy() == row["episode_index"])
            if not table.num_rows or table.num_rows != row["length"]:
                raise ValueError(f"episode {count} has {table.num_rows} of its {row['length']} frames")
            columns = {key: _numbers(table[key], key, schema.features[key]) for key in numbers}
            columns |= {key: _pictures(folder, row, key, schema) for key in schema.cameras}
            yield row["tasks"][0], columns
            count += 1
        if count < total:
            raise ValueError(f"it lists {count} of its {total} episodes")
    except (OSError, ValueError, LookupError, TypeError, pa.ArrowException) as error:
        raise layout.damaged(folder, error) from error


def _rows(folder: Path) -> Iterator[dict[str, Any]]:
    """The episodes' entries, without their statistics."""
    for path in layout.episode_files(folder):
        with pq.ParquetFile(path) as file:
            table = file.read([name for name in file.schema_arrow.names if not name.startswith("stats/")])
        yield from table.to_pylist()


def _place(row: dict[str, Any], prefix: str) -> dict[str, int]:
    return {name: row[f"{prefix}/{name}"] for name in ("chunk_index", "file_index")}


def _numbers(column: pa.ChunkedArray, key: str, feature: layout.Feature) -> np.ndarray:
    values = np.array(column.to_pylist(), dtype=feature["dtype"])
    if not np.isfinite(values).all():
        raise ValueError(f"{key} holds a value that is not a finite number")
    return values.reshape(len(column) if feature["shape"] == [1] else (len(column), *feature["shape"]))


def _pictures(folder: Path, row: dict[str, Any], key: str, schema: Schema) -> np.ndarray:
    path = folder / layout.VIDEO.format(video_key=key, **_place(row, f"videos/{key}"))
    start_s, shape = row[f"videos/{key}/from_timestamp"], tuple(schema.features[key]["shape"])
    return videos.decode(path, start_s, row["length"], schema.fps, shape)
