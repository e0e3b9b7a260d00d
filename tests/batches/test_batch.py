import json
import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sightbuild
from sightbuild.api.batch import plan_batch
from sightbuild.batches.batch_file import OPTIONS, read_requests
from sightbuild.formats import read_build


@pytest.fixture
def batch(tmp_path):
    np.save(tmp_path / "block.npy", np.ones((4, 4, 3), bool))

    def write(*lines):
        text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        (tmp_path / "batch.txt").write_text(text, encoding="utf-8")
        return tmp_path / "batch.txt"

    return write


def test_a_batch_gives_the_plans_of_single_runs_and_goes_on_past_a_refusal(batch, tmp_path, cli):
    file = batch(
        "a red car", "# a comment", "anything but a chair", {"text": "a long sofa with arms", "seed": 4}
    )
    run = cli("plan", "--batch", file, "-o", tmp_path / "out", "--sampler", "topk", "--jobs", 1, "--json")
    result, planner = json.loads(run.out), sightbuild.Planner()
    assert (run.status, result["planned"], result["failed"]) == (1, 2, 1)
    assert "batch.txt, line 3" in run.err and "Say what to build" in run.err
    for row, seed in zip(result["results"][::2], (0, 4), strict=True):
        alone = planner.plan(row["text"], seed=seed, sampler="topk")
        assert read_build(tmp_path / row["folder"] / "plan.json").steps == alone.steps
    assert [*map(json.loads, (tmp_path / "out/results.jsonl").read_text().splitlines())] == result["results"]


def test_only_what_is_new_changed_or_unfinished_is_planned_again(batch, tmp_path):
    def resumed(*lines, **options):
        rows = plan_batch(batch(*lines), tmp_path / "out", jobs=1, **options)
        return [row["resumed"] for row in rows], [tmp_path / row["folder"] for row in rows]

    lines = [{"shape": "block.npy", "seed": seed} for seed in range(3)]
    _, folders = resumed(*lines[1:])
    assert resumed(*lines)[0] == [False, True, True]
    (folders[0] / "result.json").unlink()
    (folders[1] / "plan.ldr").unlink()
    assert resumed(*lines)[0] == [True, False, False]
    assert resumed(lines[0], builder="hand")[0] == [False]
    np.save(tmp_path / "block.npy", np.ones((4, 2, 3), bool))
    assert resumed(lines[0])[0] == [False]
    (tmp_path / "a.obj").write_text(
        "mtllib paint.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4"
    )
    for colour, again in (("1 0 0", False), ("1 0 0", True), ("0 0 1", False)):
        (tmp_path / "paint.mtl").write_text(f"newmtl a\nKd {colour}")
        assert resumed({"shape": "a.obj", "size": 4})[0] == [again]


def test_workers_give_what_one_process_does(batch, tmp_path):
    file = batch({"shape": "block.npy"}, {"shape": "block.npy", "seed": 1}, {"shape": "absent.npy"})
    one, two = (plan_batch(file, tmp_path / str(jobs), jobs=jobs) for jobs in (1, 2))
    assert "absent.npy" in two[2]["error"]
    for alone, shared in zip(one[:2], two[:2], strict=True):
        assert len({(tmp_path / row["folder"] / "plan.json").read_bytes() for row in (alone, shared)}) == 1


def test_workers_need_no_pytorch():
    script = (
        "import sys, sightbuild.api.batch, sightbuild.planning.building; assert 'torch' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_file_as_windows_saves_it_names_the_same_folders(tmp_path):
    clean = 'a café table\n{"text": "../../a <b>boat", "keep-bricks": false}\n'
    names = []
    for data in (
        clean.encode(),
        ("\ufeff" + clean.replace("\n", " \r\n\r\n").replace("a c", "a  c")).encode(),
    ):
        (tmp_path / "batch.txt").write_bytes(data)
        names.append([request.name for request in read_requests(tmp_path / "batch.txt", {}, None)])
    assert names[0] == names[1]
    assert [name[:-11] for name in names[0]] == ["a-cafe-table", "a-b-boat"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"# nothing\n", "holds no prompts"),
        (b'["a car"]', "JSON list"),
        (b'a car\n{"text": "a car"', "line 2 is not valid JSON"),
        (b'{"prompt": "a car"}', "unknown key"),
        (b'{"text": "a car", "seed": "3"}', "whole number"),
        (b'{"text": "a car", "hollow": "no"}', "true or false"),
        ("a café".encode("cp1252"), "UTF-8"),
        ("a car".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_planned(tmp_path, cli, data, cause):
    (tmp_path / "batch.txt").write_bytes(data)
    run = cli("plan", "--batch", tmp_path / "batch.txt", "-o", tmp_path / "out")
    assert (run.status, run.out, (tmp_path / "out").exists()) == (2, "", False)
    assert cause in run.err


VALUES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8)
LINES = st.dictionaries(st.sampled_from(sorted(OPTIONS)), VALUES | st.lists(VALUES, max_size=2), max_size=2)


@given(LINES.map(json.dumps).map(str.encode) | st.binary(max_size=30))
def test_any_line_gives_a_safe_folder_name_or_a_refusal(tmp_path_factory, data):
    (path := tmp_path_factory.getbasetemp() / "fuzz.txt").write_bytes(data)
    try:
        names = [request.name for request in read_requests(path, {}, None)]
    except sightbuild.BadInput as error:
        assert "fuzz.txt" in str(error)
    else:
        assert all(name.replace("-", "").isalnum() and name.isascii() and len(name) < 60 for name in names)


def test_a_stop_while_files_are_moved_still_moves_them_all(tmp_path, monkeypatch):
    from sightbuild.files import write_files

    stale, fresh = (tmp_path / f".sightbuild-{digit * 16}.tmp" for digit in "01")
    stale.touch(), fresh.touch(), os.utime(stale, (0, 0))
    moves, move = [], os.replace

    def interrupted(source, target):
        moves.append(target)
        if len(moves) == 2:
            raise KeyboardInterrupt
        move(source, target)

    monkeypatch.setattr(os, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_files({tmp_path / name: b"new" for name in "abc"})
    assert sorted(path.name for path in tmp_path.iterdir()) == [fresh.name, "a", "b", "c"]


def test_a_disk_that_fills_under_a_library_gets_no_traceback(batch, tmp_path, cli, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device", "cache.nbc")

    monkeypatch.setattr("sightbuild.sources.shape_file.ShapeReader", full)
    run = cli("plan", "--shape", tmp_path / "block.npy", "-o", tmp_path / "out")
    assert run.status == 2
    assert "No space left on device (cache.nbc)" in run.err


def test_fences_and_comments_are_no_prompts_and_a_whole_number_may_have_a_point(batch):
    [request] = read_requests(
        batch("```jsonl", "// a chair", {"text": "a car", "seed": 3.0}, "```"), {}, None
    )
    assert repr(request.options) == repr({"text": "a car", "seed": 3})


@pytest.mark.parametrize("option", [("--size", 999), ("--color", "nope"), ("--library", "absent.json")])
def test_a_bad_option_is_refused_once(batch, tmp_path, cli, option):
    run = cli("plan", "--batch", batch("a car", "a dog"), "-o", tmp_path / "out", *option)
    assert (run.status, run.err.count("\n"), (tmp_path / "out").exists()) == (2, 1, False)


def test_a_batch_shares_its_inventory_even_when_resumed(batch, tmp_path):
    (tmp_path / "box.csv").write_text("Part,Color,Quantity\n3001,4,13\n")
    block, options = {"shape": "block.npy"}, {"inventory": tmp_path / "box.csv", "jobs": 2}
    assert "folder" in plan_batch(batch(block), tmp_path / "out", **options)[0]
    rows = plan_batch(batch(block, block, block), tmp_path / "out", **options)
    assert [row.get("bricks") for row in rows] == [6, 6, None]
    assert rows[0]["resumed"] and rows[0]["folder"] != rows[1]["folder"]
    assert "inventory" in rows[2]["error"]


def test_a_batch_prints_its_lines_notes_and_how_to_share_a_box(batch, tmp_path, cli):
    (tmp_path / "box.csv").write_text("Part,Color,Quantity\n3001,4,7\n")
    file = batch(*[{"shape": "block.npy", "color": "green"}] * 2)
    run = cli("plan", "--batch", file, "--inventory", tmp_path / "box.csv", "-o", tmp_path / "out")
    assert "Line 1: The inventory lacks some colours, so the model has red for green" in run.out
    assert "give --max-parts" in run.err


def test_a_batch_gives_one_parts_list_and_one_booklet(batch, tmp_path, cli):
    file, out = batch(*[{"shape": "block.npy"}] * 2), tmp_path / "out"
    combined = "--combined", out / "all.csv", "--combined", tmp_path / "all.pdf"
    for _ in range(2):
        run = cli("plan", "--batch", file, "-o", out, "--json", *combined)
        counts = [int(line.split(",")[2]) for line in (out / "all.csv").read_text().splitlines()[1:]]
        assert sum(counts) == 2 * (json.loads(run.out)["results"][0]["bricks"] + 1)  # And a baseplate.
    assert (tmp_path / "all.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(("second", "hinted"), [({"shape": "block.npy"}, True), ({"shape": "no.npy"}, False)])
def test_a_budget_is_advised_only_where_an_earlier_line_took_the_parts(batch, tmp_path, cli, second, hinted):
    (tmp_path / "box.csv").write_text("Part,Color,Quantity\n3001,4,7\n")
    file = batch({"shape": "block.npy"}, second)
    run = cli("plan", "--batch", file, "--inventory", tmp_path / "box.csv", "-o", tmp_path / "out")
    assert "Planned 1 of 2" in run.out
    assert ("--max-parts" in run.err) == hinted
