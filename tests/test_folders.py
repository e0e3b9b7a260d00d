import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from sightbuild import exports, folders
from sightbuild.bricks import Brick, Build
from sightbuild.errors import BadInput
from sightbuild.folders import LIST, OutputFolder

SINGLE = {"plan.json": "one", "plan.txt": "one"}
VARIANTS = {"variants.png": "two", "variant-1/plan.json": "two", "variant-2/plan.json": "two"}
MARKERS = ("plan.json", "variant-*/plan.json")


def run(folder, files, kind="plan", **options):
    with OutputFolder(folder, kind, **options) as output:
        output.write({folder / name: text.encode() for name, text in files.items()})


def held(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def test_a_run_removes_the_last_one_s_files_and_none_of_the_user_s(tmp_path):
    run(tmp_path, SINGLE)
    run(tmp_path, VARIANTS)
    assert held(tmp_path) == VARIANTS
    mine = {"blueprint.yaml": "mine", "variant-2/notes.txt": "mine"}
    for name, text in mine.items():
        (tmp_path / name).write_text(text)
    run(tmp_path, SINGLE)
    assert held(tmp_path) == SINGLE | mine and not (tmp_path / "variant-1").exists()


@pytest.mark.parametrize("then", [SINGLE, VARIANTS])
def test_a_file_that_the_user_has_edited_is_kept(tmp_path, then):
    run(tmp_path, SINGLE)
    (tmp_path / "plan.txt").write_text("edited")
    with pytest.raises(BadInput, match=r"plan\.txt has been changed"):
        run(tmp_path, then)
    assert held(tmp_path) == SINGLE | {"plan.txt": "edited"}


def test_the_user_s_own_file_of_the_same_name_is_kept(tmp_path):
    (tmp_path / "plan.txt").write_text("mine")
    with pytest.raises(BadInput, match="not from an earlier run"):
        run(tmp_path, SINGLE, markers=MARKERS)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_user_s_file_stays_theirs_when_a_run_writes_the_same(tmp_path):
    run(tmp_path, SINGLE | {"blueprint.yaml": "drawn"})
    (blueprint := tmp_path / "blueprint.yaml").write_text("edited")
    run(tmp_path, SINGLE | {"blueprint.yaml": "edited"}, inputs=[blueprint])
    run(tmp_path, VARIANTS)
    assert held(tmp_path) == VARIANTS | {"blueprint.yaml": "edited"}


def test_an_earlier_output_that_is_now_an_input_is_kept(tmp_path):
    run(tmp_path, VARIANTS)
    with pytest.raises(BadInput, match="being read"):
        run(tmp_path, SINGLE, inputs=[tmp_path / "variant-2" / "plan.json"])
    assert held(tmp_path) == VARIANTS


def test_a_folder_with_no_list_is_replaced_but_never_mixed(tmp_path):
    for name in SINGLE:
        (tmp_path / name).write_text("old")
    with pytest.raises(BadInput, match="would be left beside"):
        run(tmp_path, VARIANTS, markers=MARKERS)
    run(tmp_path, SINGLE, markers=MARKERS)
    assert held(tmp_path) == SINGLE


def test_another_kind_of_output_is_refused_while_it_is_there(tmp_path):
    run(tmp_path, {"results.jsonl": "hours"}, "batch")
    with pytest.raises(BadInput, match="earlier batch"):
        run(tmp_path, SINGLE)
    (tmp_path / "results.jsonl").unlink()
    run(tmp_path, SINGLE)
    assert held(tmp_path) == SINGLE


def test_a_resumed_run_keeps_what_it_goes_on_with(tmp_path):
    with OutputFolder(tmp_path, "batch") as output:
        for name in "ab":
            output.write({tmp_path / name / "plan.json": b"first"})
    run(tmp_path, {"c/plan.json": "second"}, "batch", keep=["b", "c"])
    assert held(tmp_path) == {"b/plan.json": "first", "c/plan.json": "second"}
    run(tmp_path, {"d/plan.json": "third"}, "batch")
    assert held(tmp_path) == {"d/plan.json": "third"}


def test_runs_at_once_leave_the_files_of_one(tmp_path):
    runs = [dict.fromkeys(files, str(number)) for number, files in enumerate([SINGLE, VARIANTS] * 4)]
    with ThreadPoolExecutor(len(runs)) as pool:
        list(pool.map(lambda files: run(tmp_path, files), runs))
    assert held(tmp_path) in runs


def test_a_folder_that_stays_busy_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "WAIT_SECONDS", 0)
    with folders.locked(tmp_path), pytest.raises(BadInput, match="Another run"):
        run(tmp_path, SINGLE)


def test_a_list_cannot_reach_outside_its_folder(tmp_path):
    run(tmp_path, {"mine": "one"})
    run(inner := tmp_path / "out", SINGLE)
    (inner / "link").symlink_to(tmp_path)
    digests = json.loads((tmp_path / LIST).read_text())["files"]["mine"]
    files = dict.fromkeys(["../mine", str(tmp_path / "mine"), "link/mine"], digests)
    with (inner / LIST).open("a") as file:
        file.write(f"[]\n{json.dumps({'kind': 'plan', 'files': files})}\n{{")
    run(inner, VARIANTS)
    assert (tmp_path / "mine").read_text() == "one" and not (inner / "plan.txt").exists()


@pytest.mark.parametrize("mine", [False, True])
def test_a_plan_with_plates_removes_the_text_of_an_earlier_plan_that_has_no_list(cli, tmp_path, mine):
    for path, data in exports.folder_files(Build((Brick(0, 0, 0, 2, 4),)), tmp_path).items():
        path.write_bytes(b"my notes" if mine and path.name == "plan.txt" else data)
    (source := tmp_path / "plate.ldr").write_text("1 4 0 0 0 1 0 0 0 1 0 0 0 1 3022.dat")
    assert cli("plan", "--shape", source, "--keep-bricks", "--builder", "hand", "-o", tmp_path).status == 0
    assert (tmp_path / "plan.txt").exists() == mine
