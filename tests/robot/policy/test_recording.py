"""`run --record`: a simulated build as a LeRobot data set."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

from sightbuild.bricks import Brick, Build
from sightbuild.datasets import demonstrations as keys
from sightbuild.datasets.lerobot import layout
from sightbuild.datasets.lerobot.reader import read_episodes
from sightbuild.errors import BadInput
from sightbuild.models.policy.spaces import ACTION, STATE
from sightbuild.robot.run import Simulation, Stop, run

EXACT = Simulation(camera=False)
TWO = Build((Brick(0, 0, 0, 2, 4), Brick(0, 0, 1, 2, 2, "blue")))


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    """Of a build that was stopped after its first block, and then resumed."""

    def cancel(_):
        raise Stop("Cancelled.")

    folder = tmp_path_factory.mktemp("recording")
    options = {"record": folder, "journal": folder / "journal.jsonl", "simulation": EXACT}
    assert run(TWO, progress=cancel, **options).placed == 1
    assert run(TWO, **options).placed == 2
    return folder


def test_each_press_is_an_episode_whose_columns_agree(recording):
    episodes = list(read_episodes(recording, keys.SCHEMA))
    assert [task for task, _ in episodes] == ["Place the red 2x4 brick.", "Place the blue 2x2 brick."]
    for step, channel, (_, columns) in zip((1, 2), (0, 2), episodes, strict=True):
        state = dict(zip(STATE, columns[keys.STATE].T, strict=True))
        assert set(columns[keys.STEP]) == {step} and columns[keys.SEATED].all()
        above = columns[keys.TOOL][:, 2] - columns[keys.WAYPOINT][:, 2]
        assert above == pytest.approx(state["tip_z_mm"], abs=1e-3) and above[0] > 1 > above[-1]
        assert abs(state["force_z_n"][0]) < 0.5 < state["force_z_n"][-1]
        assert np.ptp(columns[keys.JOINTS], axis=0).max() > 0.001
        for camera in (keys.WRIST, keys.OVERHEAD):  # The block is in view, in its own colour.
            colours = columns[camera][0].reshape(-1, 3).astype(int)
            assert (2 * colours[:, channel] - colours.sum(axis=1)).max() > 30


def test_training_reads_every_frame(recording):
    frames = json.loads((recording / layout.INFO).read_text())["total_frames"]
    found = keys.read_demonstrations(recording)
    assert {len(column) for column in found} == {frames}
    assert found.action.shape[1] == len(ACTION) and list(np.unique(found.episode)) == [0, 1]


def test_the_example_for_starvla_names_the_recordings_entries(recording, examples):
    modality = json.loads((recording / layout.MODALITY).read_text())
    text = (examples / "starvla-data-config.py").read_text()
    for kind in ("state", "action"):
        names = re.search(rf"^{kind.upper()} = \((.*?)\)", text, re.MULTILINE | re.DOTALL)[1]
        assert re.findall(r'"(\w+)"', names) == list(modality[kind])


def test_a_recording_with_no_episodes_is_no_use_for_training(tmp_path):
    (tmp_path / "meta").mkdir()
    (tmp_path / layout.INFO).write_text(json.dumps(keys.SCHEMA.info(0, 0, 0)))
    with pytest.raises(BadInput, match="has no episodes"):
        keys.read_demonstrations(tmp_path)


@pytest.mark.parametrize(("name", "words"), [(".", "is not a LeRobot data set"), ("notes.txt", "is a file")])
def test_a_place_that_holds_something_else_is_refused(cli, bridge, tmp_path, name, words):
    (notes := tmp_path / "notes.txt").write_text("mine")
    done = cli("run", bridge, "--record", tmp_path / name)
    assert done.status == 2 and words in done.err
    assert list(tmp_path.iterdir()) == [notes] and notes.read_text() == "mine"


def test_a_full_disk_stops_the_arm_and_keeps_the_earlier_episodes(tmp_path, monkeypatch):
    def fill_the_disk(_):
        def no_room(path, mode="r", *rest, **options):
            if "x" in mode:
                raise OSError(28, "No space left on device")
            return opened(path, mode, *rest, **options)

        monkeypatch.setattr(Path, "open", no_room)

    opened = Path.open
    outcome = run(TWO, record=tmp_path, simulation=EXACT, progress=fill_the_disk)
    assert outcome.stopped_at_step == 2 and "not recorded" in outcome.stopped
    assert len(list(read_episodes(tmp_path, keys.SCHEMA))) == 1
