import errno
import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sightbuild.bricks import Brick, Build
from sightbuild.errors import BadInput
from sightbuild.evaluation.robot import killing
from sightbuild.formats import read_build
from sightbuild.robot.journal import Journal
from sightbuild.robot.preflight import prepare
from sightbuild.robot.run import Simulation, run
from sightbuild.robot.sim.default_cell import layouts

BLIND = Simulation(camera=False)
# Of the bridge: three blocks are placed, and the fourth is in mid-air.
STORED = Path(__file__).with_name("journal_version_1.jsonl")


@pytest.fixture(scope="module")
def job(bridge):
    return prepare(read_build(bridge), layouts, real=False)[0]


def placed(path):
    return [entry["block"] for entry in map(json.loads, path.read_text().splitlines()) if "error_mm" in entry]


def test_a_version_1_journal_is_taken_up(cli, bridge, tmp_path):
    path = Path(shutil.copy(STORED, tmp_path))
    for resumed_from in (3, 11):
        result = json.loads(cli("run", bridge, "--journal", path, "--no-camera", "--json").out)
        assert (result["resumed_from"], result["placed"]) == (resumed_from, 11) and result["max_error_mm"] > 0
        assert placed(path) == list(range(1, 12)) and path.read_bytes().startswith(STORED.read_bytes())


def test_killed_again_and_again_it_places_each_block_once(bridge):
    assert killing(read_build(bridge), kills=2)["each_exactly_once"]


def test_cut_off_at_any_byte_it_goes_on(job, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    data, path = STORED.read_bytes(), tmp_path / "j"
    for length in range(len(data) + 1):
        path.write_bytes(data[:length])
        (journal := Journal(job, "sim")).open(path)
        events = max(data[:length].count(b"}") - 1, 0)
        assert (journal.placed, journal.in_air) == divmod(events, 2)
        journal.write("placed" if journal.in_air else "begun")
        journal.close()
        (again := Journal(job, "sim")).peek(path)
        assert (again.placed, again.in_air) == divmod(events + 1, 2)


def test_as_an_editor_saves_it(job, tmp_path):
    (path := tmp_path / "j").write_bytes(b"\xef\xbb\xbf" + STORED.read_bytes().replace(b"\n", b"\r\n\r\n"))
    (journal := Journal(job, "sim")).peek(path)
    assert (journal.placed, journal.in_air) == (3, True)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"plan": "', b'"plan": "0', "another plan"),
        (b'"sim"', b'"xarm"', "robot 'xarm'"),
        (b'"version": 1', b'"version": 2', "version 2"),
        (b'"block": 2', b'"block": 3', "line 4"),
        (b'"at"', b'at"', "line 2"),
        (STORED.read_bytes(), b"my shopping list", "not a sightbuild journal"),
        (STORED.read_bytes(), b"milk\neggs", "not a sightbuild journal"),
    ],
    ids=range(7),
)
def test_another_or_a_damaged_journal_is_refused_and_left_alone(cli, bridge, tmp_path, old, new, words):
    (path := tmp_path / "j").write_bytes(data := STORED.read_bytes().replace(old, new))
    done = cli("run", bridge, "--journal", path)
    assert done.status == 2 and words in done.err and path.read_bytes() == data


def test_other_blocks_make_it_another_plan(cli, bridge, tmp_path):
    assert cli("run", bridge, "--journal", shutil.copy(STORED, tmp_path), "--library", "duplo").status == 2


def test_two_runs_cannot_share_one(job, bridge, tmp_path):
    (first := Journal(job, "sim")).open(tmp_path / "j")
    with pytest.raises(BadInput, match="Another run"):
        run(bridge, journal=tmp_path / "j")
    first.close()


def test_a_full_disk_stops_the_arm(tmp_path, monkeypatch):
    def fill(_):
        monkeypatch.setattr(os, "fsync", full)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    two = Build((Brick(0, 0, 0, 2, 2), Brick(0, 0, 1, 2, 2)))
    outcome = run(two, journal=tmp_path / "j", simulation=BLIND, progress=fill)
    assert outcome.placed == 1 and "No space left" in outcome.stopped


@given(
    st.integers(0, 600), st.integers(0, 30), st.binary(max_size=6) | st.sampled_from([b"[]", b"1e9", b"\n"])
)
def test_any_damage_is_read_or_refused(job, tmp_path_factory, at, cut, junk):
    data, path = STORED.read_bytes(), tmp_path_factory.getbasetemp() / "fuzzed"
    path.write_bytes(data[:at] + junk + data[at + cut :])
    try:
        (journal := Journal(job, "sim")).peek(path)
    except BadInput as error:
        assert str(path) in str(error)
    else:
        assert journal.placed <= 3
