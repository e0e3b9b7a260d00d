import json
import shutil
import zipfile

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet

from sightbuild.bricks.placement import first_fault, with_scaffolds
from sightbuild.datasets.examples import catalogues, measures
from sightbuild.datasets.examples.examples import archives, load_examples
from sightbuild.datasets.examples.naming import label
from sightbuild.datasets.examples.next_steps import next_sets
from sightbuild.datasets.examples.structures import read_structures
from sightbuild.errors import BadInput
from sightbuild.models.shape.grid import cells_of


def test_each_source_becomes_examples_with_captions_pictures_and_plans(examples):
    made = load_examples(examples)
    assert {(e.origin, e.kind) for e in made} == {
        ("structures", "table"),
        ("mesh", "bottle"),
        ("mesh", "unknown"),
        ("doodle", "table"),
    }
    for example in made:
        assert example.captions
        assert example.photos or example.sketches or example.id != example.source
        if example.cells is not None:
            assert np.array_equal(cells_of(example.bricks), example.cells)
    assert sum(e.kind == "bottle" for e in made) > 1


def test_no_source_is_on_both_sides_and_dev_files_are_never_trained_on(examples):
    train, test = ({e.source for e in load_examples(examples, side)} for side in ("train", "test"))
    assert "structures/o4" in test
    assert not train & test


def test_a_second_run_in_parallel_remakes_only_what_is_missing(sources, examples, tmp_path, cli):
    folder = shutil.copytree(examples, tmp_path / "examples")
    first, second, kept = archives(folder)[:3]
    lost, stamp = first.read_bytes(), kept.stat().st_mtime_ns
    first.unlink()
    second.unlink()
    run = cli("data", "examples", sources, "-o", folder, "--designs", 0, "--particles", 0, "--workers", 2)
    assert run.status == 0
    assert "torn vase.obj" in run.err
    assert (first.read_bytes(), kept.stat().st_mtime_ns) == (lost, stamp)


def test_parquet_and_windows_text_read_like_plain_lines(sources, tmp_path):
    text = (sources / "train.jsonl").read_text()
    parquet.write_table(
        pa.Table.from_pylist([json.loads(line) for line in text.splitlines()]), tmp_path / "a.parquet"
    )
    (tmp_path / "b.jsonl").write_text(text + "\n", "utf-8-sig", newline="\r\n")
    plain = read_structures(sources / "train.jsonl")
    assert read_structures(tmp_path / "a.parquet") == plain == read_structures(tmp_path / "b.jsonl")


@given(st.integers(0, 400), st.binary(min_size=1, max_size=6))
def test_a_damaged_structure_file_is_read_or_refused(sources, tmp_path_factory, at, junk):
    data, path = (sources / "train.jsonl").read_bytes(), tmp_path_factory.getbasetemp() / "damaged.jsonl"
    path.write_bytes(data[:at] + junk + data[at + 1 :])
    try:
        assert all(structure.bricks for structure in read_structures(path))
    except BadInput as error:
        assert "damaged.jsonl" in str(error)


def test_replay_lists_exactly_the_steps_that_could_be_brought_forward(sources):
    steps = with_scaffolds(read_structures(sources / "train.jsonl")[0].bricks)
    for done, options in enumerate(next_sets(steps)):
        for later in range(done, len(steps)):
            order = [*steps[:done], steps[later], *steps[done:later], *steps[later + 1 :]]
            assert (first_fault(order, "robot") is None) == (later in options)


def test_the_replay_command_writes_steps_with_their_sets(sources, tmp_path, cli):
    assert cli("data", "replay", sources / "train.jsonl", "-o", tmp_path / "out.jsonl").status == 0
    row = json.loads((tmp_path / "out.jsonl").read_text().splitlines()[0])
    assert [step["op"] for step in row["steps"]].count("scaffold") == 2
    assert row["next"][0][:2] == [0, 1]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Table lamp", "lamp"),
        ("tableRound", "table"),
        ("obj_chair2", "chair"),
        ("hotDog", "unknown"),
        ("Couch", "sofa"),
    ],
)
def test_names_give_kinds(name, kind):
    assert label(name).kind == kind


def test_only_licences_that_ask_no_more_than_credit_pass(tmp_path):
    licences = ["CC0", "CC-BY-3.0", "CC-BY-SA-3.0", "CC BY-NC", "Free Art 1.3", ""]
    fields = "name#{0}=Chair\nmodel#{0}=/a.obj\nwidth#{0}=1\nheight#{0}=1\ndepth#{0}=1\nlicense#{0}={1}\n"
    with zipfile.ZipFile(tmp_path / "set.sh3f", "w") as archive:
        archive.writestr(
            "PluginFurnitureCatalog.properties", "".join(fields.format(*pair) for pair in enumerate(licences))
        )
    assert [piece.allowed for piece in catalogues.read_catalogue(tmp_path / "set.sh3f")] == [True] * 2 + [
        False
    ] * 4


def test_measured_words_are_true_of_the_shape():
    def chair(back, arms):
        cells = np.zeros((9, 9, 6 + back), bool)
        cells[::8, ::8, :5] = cells[..., 5] = cells[:, 8, 5:] = True
        cells[::8, :, 6:8] |= arms
        return cells

    low, *_, high = measures.describe("chair", [chair(back, back == 12) for back in (3, 5, 7, 9, 12)])
    assert {"tall", "with a high back", "with armrests", "with four legs"} <= set(high)
    assert {"low", "with a low back", "with no arms"} <= set(low)


def test_a_source_s_own_credits_are_not_replaced(tmp_path, cli):
    (credits := tmp_path / "credits.txt").write_text("mine")
    assert cli("data", "examples", "-o", tmp_path, "--designs", 1).status == 2
    assert credits.read_text() == "mine"
