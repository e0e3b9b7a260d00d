"""LeRobot data sets: what is written, adding to one, being killed, and reading."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sightbuild import folders
from sightbuild.datasets.lerobot import layout, statistics, videos, writer
from sightbuild.datasets.lerobot.layout import Schema, scalar, vector, video
from sightbuild.datasets.lerobot.reader import read_episodes
from sightbuild.datasets.lerobot.writer import Writer
from sightbuild.errors import BadInput

CAMERA = "observation.images.eye"
SCHEMA = Schema(
    "arm",
    5,
    {
        CAMERA: video(16, 24, 5),
        "observation.state": vector("ab"),
        "action": vector("xyz"),
        "won": scalar("bool"),
    },
)
LIST = "meta/episodes/chunk-000/file-000.parquet"


def episode(seed):
    random, count = np.random.default_rng(seed), 1 + 3 * seed % 7
    return f"Pose {seed % 3} «{{x}}»", {
        CAMERA: random.integers(256, size=(count, 16, 24, 3), dtype=np.uint8),
        "observation.state": random.normal(seed, size=(count, 2)).astype(np.float32),
        "action": random.normal(size=(count, 3)).astype(np.float32),
        "won": np.full(count, bool(seed % 2)),
    }


def record(folder, seeds):
    kept = Writer(folder, SCHEMA)
    try:
        for seed in seeds:
            kept.add(*episode(seed))
    finally:
        kept.close()
    return folder


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_holds(folder, seeds):
    np.testing.assert_equal(list(read_episodes(folder, SCHEMA)), [episode(seed) for seed in seeds])


def assert_loads_elsewhere(folder):
    """What LeRobot and StarVLA assume. Both take every Parquet file that they find."""
    info = json.loads((folder / layout.INFO).read_text())
    frames, listed = (
        pd.concat(map(pd.read_parquet, sorted(folder.glob(f"{part}/*/*.parquet"))), ignore_index=True)
        for part in ("data", "meta/episodes")
    )
    tasks = pd.read_parquet(folder / layout.TASKS)
    assert list(frames) == [key for key in info["features"] if key != CAMERA]
    assert list(frames["index"]) == list(range(len(frames)))
    assert list(listed["episode_index"]) == list(range(len(listed)))
    assert listed["dataset_to_index"][info["total_episodes"] - 1] == info["total_frames"]
    assert list(tasks.reset_index()["task_index"]) == list(range(len(tasks)))
    for _, row in listed.iterrows():
        own = frames[row["dataset_from_index"] : row["dataset_to_index"]]
        assert list(own["episode_index"]) == [row["episode_index"]] * row["length"]
        assert np.allclose(own["timestamp"], own["frame_index"] / info["fps"])
        assert {tasks.iloc[index].name for index in own["task_index"]} == set(row["tasks"])
        place = {name: row[f"data/{name}"] for name in ("chunk_index", "file_index")}
        assert (folder / info["video_path"].format(video_key=CAMERA, **place)).is_file()


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return record(tmp_path_factory.mktemp("original"), range(3))


@pytest.fixture
def folder(original, tmp_path):
    return Path(shutil.copytree(original, tmp_path / "set"))


def test_every_byte_comes_back(original):
    assert_holds(original, range(3))
    assert_loads_elsewhere(original)


def test_starvla_is_told_where_each_entry_is(original):
    modality = json.loads((original / layout.MODALITY).read_text())
    assert modality["action"]["z"] == {"start": 2, "end": 3, "original_key": "action"}
    assert list(modality["state"]) == ["a", "b"]
    assert modality["video"] == {"eye": {"original_key": CAMERA}}
    assert modality["annotation"] == {"human.task_description": {"original_key": "task_index"}}


def test_several_runs_write_what_one_would(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "_LISTED_PER_FILE", 2)
    monkeypatch.setattr(layout, "FILES_PER_CHUNK", 2)
    for seeds in ((), (0,), (1,), (2, 3, 4), ()):
        record(tmp_path / "several", seeds)
    several, one = contents(tmp_path / "several"), contents(record(tmp_path / "one", range(5)))
    assert several.keys() == one.keys()
    for name in one:
        if name.startswith("meta/episodes"):
            assert pq.read_table(pa.py_buffer(several[name])) == pq.read_table(pa.py_buffer(one[name]))
        else:
            assert several[name] == one[name]
    assert (tmp_path / "one/meta/episodes/chunk-001/file-000.parquet").is_file()
    assert_holds(tmp_path / "one", range(5))
    assert_loads_elsewhere(tmp_path / "one")


def test_the_statistics_are_those_of_all_frames(original):
    stored = json.loads((original / layout.STATISTICS).read_text())
    state = np.concatenate([episode(seed)[1]["observation.state"] for seed in range(3)])
    for name in ("min", "max", "mean", "std"):
        assert stored["observation.state"][name] == pytest.approx(getattr(state, name)(axis=0), rel=1e-5)
    assert np.array(stored[CAMERA]["mean"]) == pytest.approx(np.full((3, 1, 1), 0.5), abs=0.03)
    assert stored[CAMERA]["count"] == stored["action"]["count"] == [len(state)]


@given(st.lists(st.floats(-1e3, 1e3), min_size=2), st.data())
def test_merging_statistics_is_like_measuring_both(values, data):
    column, cut = np.array(values), data.draw(st.integers(1, len(values) - 1))
    merged = statistics.merged(statistics.of_numbers(column[:cut]), statistics.of_numbers(column[cut:]))
    whole = statistics.of_numbers(column)
    for name in ("min", "max", "mean", "std", "count"):
        assert merged[name] == pytest.approx(whole[name], abs=1e-6)


class Killed(BaseException):
    """No handler of the writer's completes its work for this, as none would for `kill -9`."""


@pytest.mark.parametrize("before", [0, 1, 2])
def test_a_run_that_is_killed_at_any_file_loses_nothing(tmp_path, monkeypatch, before):
    monkeypatch.setattr(writer, "_LISTED_PER_FILE", 2)
    start, move = record(tmp_path / "start", range(before)), Path.replace
    for moves in range(20):
        folder, left = Path(shutil.copytree(start, tmp_path / str(moves))), iter(range(moves))

        def move_or_die(draft, target, left=left):
            if next(left, None) is None:
                raise Killed
            return move(draft, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", move_or_die)
            try:
                record(folder, [before])
                break
            except Killed:
                listed = sum(pq.read_metadata(path).num_rows for path in layout.episode_files(folder))
        if before:
            assert_holds(folder, range(before))
            assert_loads_elsewhere(folder)
        assert_holds(record(folder, [5]), [*range(listed), 5])
        assert_loads_elsewhere(folder)
        frames = json.loads((folder / layout.INFO).read_text())["total_frames"]
        assert json.loads((folder / layout.STATISTICS).read_text())["action"]["count"] == [frames]
    assert 5 <= moves < 19


def test_adding_clears_starvlas_caches_and_keeps_the_users_files(folder):
    for name in ("meta/steps_data_index.pkl", "meta/stats_gr00t.json", layout.MODALITY, "README.md"):
        (folder / name).write_text("mine")
    kept = contents(record(folder, [3]))
    assert {name for name, data in kept.items() if data == b"mine"} == {layout.MODALITY, "README.md"}


def edit_info(folder, **changes):
    path = folder / layout.INFO
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def pack_as_lerobot_does(folder):
    """Put all the episodes into one file of frames and one video."""
    listed, frames = pd.read_parquet(folder / LIST), sorted(folder.glob("data/*/*.parquet"))
    table, clips = pa.concat_tables(map(pq.read_table, frames)), sorted(folder.glob("videos/*/*/*.mp4"))
    for path in (*frames, *clips):
        path.unlink()
    pq.write_table(table, frames[0])
    clips[0].write_bytes(videos.encode(np.concatenate([episode(seed)[1][CAMERA] for seed in range(3)]), 5))
    listed["data/file_index"] = listed[f"videos/{CAMERA}/file_index"] = 0
    listed[f"videos/{CAMERA}/from_timestamp"] = listed["dataset_from_index"] / 5
    listed.to_parquet(folder / LIST)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda folder: (folder / layout.INFO).unlink(), "is not a LeRobot data set"),
        (lambda folder: (folder / layout.INFO).write_text("{"), "not valid JSON"),
        (lambda folder: edit_info(folder, codebase_version="v2.1"), "codebase_version is 'v2.1'"),
        (lambda folder: edit_info(folder, fps=30), "its fps is 30"),
        (lambda folder: edit_info(folder, features={}), f"its {CAMERA} is missing"),
        (lambda folder: edit_info(folder, total_episodes="3"), "must be a whole number"),
        (lambda folder: edit_info(folder, total_episodes=4), "another program"),
        (lambda folder: edit_info(folder, robot_type="aloha"), "another program"),
        (lambda folder: shutil.rmtree(folder / "meta/episodes"), "another program"),
        (pack_as_lerobot_does, "another program"),
        (lambda folder: (folder / LIST).write_bytes(b"PAR1"), "is damaged"),
        (lambda folder: (folder / layout.TASKS).unlink(), "is damaged"),
        (lambda folder: (folder / layout.STATISTICS).write_text("{}"), "is damaged"),
    ],
)
def test_a_folder_that_cannot_be_added_to_is_left_as_it_is(folder, spoil, words):
    spoil(folder)
    before = contents(folder)
    with pytest.raises(BadInput, match=words):
        record(folder, [3])
    assert contents(folder) == before


def test_two_runs_cannot_record_into_one_folder(folder, monkeypatch):
    monkeypatch.setattr(folders, "WAIT_SECONDS", 0)
    first = Writer(folder, SCHEMA)
    with pytest.raises(BadInput, match="Another run is writing"):
        Writer(folder, SCHEMA)
    first.close()
    assert_holds(record(folder, [3]), range(4))


def test_files_that_hold_many_episodes_are_read(folder):
    pack_as_lerobot_does(folder)
    assert_holds(folder, range(3))


def test_only_the_features_that_are_asked_for_are_read(folder):
    shutil.rmtree(folder / "videos")
    found = read_episodes(folder, replace(SCHEMA, features={"won": scalar("bool")}))
    assert [(list(columns), columns["won"][0]) for _, columns in found] == [
        (["won"], n == 1) for n in range(3)
    ]


@pytest.mark.parametrize("name", [LIST, "data/*/file-001.parquet", "videos/*/*/file-001.mp4"])
@pytest.mark.parametrize("damage", ["removed", "cut short", "another's"])
def test_a_damaged_file_is_reported(folder, name, damage):
    [path] = folder.glob(name)
    if damage == "removed":
        path.unlink()
    elif damage == "cut short":
        path.write_bytes(path.read_bytes()[:500])
    else:
        shutil.copy(folder / layout.TASKS if name == LIST else path.with_stem("file-000"), path)
    with pytest.raises(BadInput, match="is damaged"):
        list(read_episodes(folder, SCHEMA))
