"""Reading, scoring, controls, resuming and mining."""

import base64
import csv
import json
import os
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import Table, parquet
from scipy.stats import ttest_rel

from sightbuild.datasets.benchmarks.items import Item
from sightbuild.datasets.benchmarks.readers import read_benchmark
from sightbuild.datasets.benchmarks.scoring import scored_letter
from sightbuild.datasets.rooms.faults import mirrored
from sightbuild.datasets.rooms.questions import rows_about, write_rooms
from sightbuild.datasets.rooms.random_rooms import random_room
from sightbuild.errors import BadInput
from sightbuild.evaluation.spatial_benchmarks import accuracy, gain
from sightbuild.language.questions.options import split_options
from sightbuild.models.perception.served_vlm import NoReply

pytestmark = pytest.mark.usefixtures("own_folders")

OPTIONS = "Which is it?\nOptions: A: one, B: two, C: three, D: four"


@pytest.fixture
def evaluate(cli):
    def run(path, *options):
        done = cli("eval", "spatial", path, "--json", *options)
        assert done.status == 0, done.err
        result = json.loads(done.out)
        return result, [json.loads(line) for line in Path(result["replies"]).read_text().splitlines()]

    return run


@pytest.fixture
def pictures(rooms, rows, tmp_path):
    """Two pictures of one room, by names relative to `tmp_path`."""
    return [os.path.relpath(rooms.parent / name, tmp_path) for name in rows[0]["images"][:2]]


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_measurements_agree_with_the_rendered_truth(evaluate, rooms, model):
    result, records = evaluate(rooms)
    assert set(result["by_category"]) == {"object to object", "camera's view", "camera to camera"}
    assert result["by_answered_by"]["geometry"]["accuracy"] == 1
    assert result["by_answered_by"]["geometry"]["questions"] >= 22
    assert result["interval"][0] < result["accuracy"] <= result["interval"][1]
    assert all(record["state"] for record in records) and "capture" in result["seconds"]


def test_exchanged_labels_make_the_tools_wrong(evaluate, tmp_path, model):
    write_rooms(tmp_path / "rooms", 3, 18, seed=1, faulty_share=1)
    by_tools = evaluate(tmp_path / "rooms" / "questions.jsonl")[0]["by_tools"]
    assert by_tools["wrong"]["accuracy"] < 0.7 < 0.9 < by_tools["right"]["accuracy"]
    with pytest.raises(BadInput, match="other files"):
        write_rooms(tmp_path / "rooms", 1, 1, seed=2, faulty_share=0)


@pytest.mark.parametrize("fault", ["mirror", "moved"])
def test_the_tools_are_wrong_where_the_rows_say_so(evaluate, cli, tmp_path, model, fault):
    options = "--count", 3, "--questions", 15, "--views", 1, "--faulty", 1, "--fault", fault
    assert cli("data", "rooms", "-o", tmp_path / "rooms", *options).status == 0
    result = evaluate(tmp_path / "rooms" / "questions.jsonl")[0]
    assert set(result["by_category"]) == {"object to object", "side", "nearer"}
    assert result["by_tools"]["wrong"]["accuracy"] < 0.15 < 0.8 < result["by_tools"]["right"]["accuracy"]


def test_rooms_can_be_asked_one_category(cli, tmp_path):
    options = "data", "rooms", "-o", tmp_path / "rooms", "--count", 1, "--category", "nearer"
    assert "camera to camera" in cli(*options).err
    assert cli(*options, "--views", 1, "--questions", 3).status == 0
    items = read_benchmark(tmp_path / "rooms" / "questions.jsonl").items
    assert [item.groups["category"] for item in items] == ["nearer"] * 3


def test_a_mirror_turns_left_into_right_and_nothing_else():
    room = random_room(np.random.default_rng(0), 3)
    for row in rows_about(room, mirrored(room, None), "room", np.random.default_rng(0)):
        answer = split_options(row["question"]).options[row["gt_answer"]]
        if "and turn left" not in row["question"] and "and turn right" not in row["question"]:
            assert (row["tools"] == "wrong") == (answer in ("left", "right"))


def test_a_run_is_compared_with_another_question_by_question(evaluate, cli, rooms, rows, model, tmp_path):
    before, shares = tmp_path / "before.jsonl", Counter(row["gt_answer"] for row in rows)
    evaluate(rooms, "--no-tools", "-o", before)
    model.reply = lambda prompt: "<answer>B</answer>"
    result = evaluate(rooms, "--no-tools", "--against", before)[0]
    assert result["gain"] == pytest.approx((shares["B"] - shares["A"]) / len(rows), abs=1e-4)
    assert result["gain_interval"][0] < result["gain"] < result["gain_interval"][1]
    assert result["by_tools"]["right"]["paired"] == len(rows)
    assert "gain in points" in cli("eval", "spatial", rooms, "--no-tools", "--against", before).out
    assert "not a file of replies" in cli("eval", "spatial", rooms, "--against", rooms).err
    evaluate(rooms, "--no-tools", "--direct", "-o", before)
    assert "more than one run" in cli("eval", "spatial", rooms, "--against", before).err


def test_the_gain_s_interval_is_a_paired_t_interval():
    now, before = np.random.default_rng(0).random((2, 40)) < [[0.7], [0.4]]
    items = [Item(str(n), split_options(OPTIONS), (), "A", {}, scene=n) for n in range(40)]
    answered = [(item, {"right": bool(right)}) for item, right in zip(items, now, strict=True)]
    ours = gain(answered, {str(n): bool(right) for n, right in enumerate(before)})
    assert ours["gain_interval"] == pytest.approx(
        ttest_rel(now * 1, before * 1).confidence_interval(), abs=1e-4
    )


def test_the_controls_change_what_the_model_is_shown(evaluate, rooms, rows, model):
    one = write_lines(rooms.with_name("two.jsonl"), [rows[0], rows[-1]])

    def shown(*options):
        model.shown.clear()
        model.tokens.clear()
        result = evaluate(one, "--paper", "--targets", "question", *options)[0]
        assert result["tokens"] == {"prompt": 10, "reply": 2}
        return model.shown[0]

    def numbers(prompt):
        return np.array(re.findall(r"-?\d+\.?\d*", prompt.partition("Question")[0]), float)[:8]

    images, prompt = shown()
    assert "Metres right" in prompt and "<think>" in prompt
    assert "Metres" not in shown("--no-tools")[1]
    assert "Metres" not in shown("--dropout", 1)[1]
    assert "center [" in shown("--state", "raw")[1]
    assert "<think>" not in shown("--direct")[1]
    assert 0.05 < abs(numbers(shown("--noise", 0.4)[1]) - numbers(prompt)).max() < 2
    boxed, plain = shown("--state", "boxes")
    assert "Metres" not in plain and 0 < (np.array(boxed) != np.array(images)).mean() < 0.2
    others = shown("--swap", "--seed", 1)[0]
    assert not any(np.array_equal(mine, other) for mine in images for other in others)
    swapped, same = shown("--swap-shown", "--seed", 1)
    assert same == prompt and np.array_equal(swapped[0], others[0])


def test_a_run_resumes_after_a_line_cut_short(evaluate, rooms, model, tmp_path):
    options = "--no-tools", "-o", tmp_path / "replies.jsonl"
    evaluate(rooms, "--limit", 4, *options)
    (tmp_path / "replies.jsonl").write_bytes((tmp_path / "replies.jsonl").read_bytes()[:-20])
    model.shown.clear()
    result, records = evaluate(rooms, "--limit", 6, *options)
    assert (result["questions"], len(records), len(model.shown)) == (6, 6, 3)
    evaluate(rooms, "--limit", 6, "--direct", *options)
    assert len(model.shown) == 9


def test_another_file_is_not_taken_for_replies(cli, rooms):
    before = rooms.read_bytes()
    assert "not a file of replies" in cli("eval", "spatial", rooms, "-o", rooms).err
    assert rooms.read_bytes() == before


def test_a_server_s_timeout_can_be_set(cli, rooms):
    for command in (("eval", "spatial"), ("data", "mine")):
        assert "above 0" in cli(*command, rooms, "-o", "replies.jsonl", "--timeout", 0).err


def test_bad_rows_are_named_and_never_scored(cli, pictures, model, tmp_path):
    (tmp_path / "broken.png").write_bytes(b"not a picture")
    good = {"id": "among_1", "question": "Which? A. one B. two", "images": pictures, "gt_answer": "A"}
    changes = [
        {"meta_info": ["SECRET"]},
        {"id": "translation_1", "gt_answer": "B"},
        {"id": "lost", "images": ["gone.png"]},
        {"id": "blank", "gt_answer": None},
        {"id": "stray", "gt_answer": "E"},
        {"id": "damaged", "images": ["broken.png"]},
    ]
    path = write_lines(tmp_path / "q.jsonl", [*(good | change for change in changes), "words"])
    done = cli("eval", "spatial", path, "--no-tools", "--json")
    result = json.loads(done.out)
    assert (result["accuracy"], result["questions"], result["skipped"]) == (1, 1, 5)
    assert result["by_category"]["translation"]["accuracy"] == 0
    assert all(name in done.err for name in ("lost", "gone.png", "blank", "stray", "damaged", "row 7"))
    assert not any("SECRET" in prompt for _, prompt in model.shown)


def test_viewspatial(evaluate, pictures, model, tmp_path):
    row = {"question_type": "Camera", "image_path": pictures, "question": "Where?", "answer": "B. left"}
    path = tmp_path / "v.json"
    path.write_text(json.dumps([row | {"choices": "A. right\nB. left"}] * 2, indent=1), encoding="utf-8-sig")
    model.reply = lambda prompt: "A guess:\nit is (b), I think"
    result = evaluate(path, "--no-tools")[0]
    assert [result[key] for key in ("benchmark", "questions", "accuracy", "chance")] == [
        "viewspatial",
        2,
        1,
        0.5,
    ]


@pytest.mark.parametrize("suffix", [".parquet", ".tsv"])
def test_mmsi(evaluate, cli, pictures, model, tmp_path, suffix):
    data, path = [(tmp_path / name).read_bytes() for name in pictures], tmp_path / f"m{suffix}"
    kinds = {
        "Positional Relationship (Cam.-Obj.)": "A",
        "Positional Relationship (Obj.-Obj.)": "B",
        "MSR": "A",
    }
    if suffix == ".parquet":
        shared = {"images": data, "question": OPTIONS, "thought": "SECRET"}
        listed = [
            shared | {"id": n, "question_type": k, "answer": a} for n, (k, a) in enumerate(kinds.items())
        ]
        parquet.write_table(Table.from_pylist(listed), path)
    else:
        cell = json.dumps([base64.b64encode(each).decode() for each in data])
        with path.open("w", newline="") as file:
            lines = [(n, cell, OPTIONS, answer, kind) for n, (kind, answer) in enumerate(kinds.items())]
            csv.writer(file, delimiter="\t").writerows(
                [("index", "image", "question", "answer", "category"), *lines]
            )
    result = evaluate(path, "--no-tools")[0]
    assert (result["benchmark"], result["accuracy"], result["chance"]) == ("mmsi", 0.6667, 0.25)
    assert result["by_category"]["positional"]["accuracy"] == 0.5
    assert all(len(images) == 2 and "SECRET" not in prompt for images, prompt in model.shown)


def test_mmsi_as_vlmevalkit_writes_it(evaluate, pictures, model, tmp_path):
    cell = str([base64.b64encode((tmp_path / name).read_bytes()).decode() for name in pictures])
    rows = [
        ("index", "image", "image_path", "question", "hint", "A", "B", "C", "D", "answer", "category"),
        (
            0,
            cell,
            "['0.jpg', '1.jpg']",
            "Which one?",
            "",
            "Plan B: left",
            "None",
            "3",
            "A, then B",
            "A",
            "Pos-Cam-Obj",
        ),
        (1, 0, "", OPTIONS, "Face north.", "two", "one", "", "", "B", "Pos-Obj-Reg"),
        (2, "", str(pictures), "Which way?", "", "up", "down", "in", "out", "A", "MSR"),
    ]
    with (path := tmp_path / "MMSIBench_wo_circular.tsv").open("w", newline="") as file:
        csv.writer(file, delimiter="\t").writerows(rows)
    first, second, _ = (item.question for item in read_benchmark(path).items)
    assert first.options == {"A": "Plan B: left", "B": "None", "C": "3", "D": "A, then B"}
    assert (second.stem, second.options) == ("Hint: Face north.\nWhich is it?", {"A": "two", "B": "one"})
    result = evaluate(path, "--no-tools")[0]
    assert (result["benchmark"], result["skipped"], result["accuracy"]) == ("mmsi", 0, 0.6667)
    assert result["by_category"]["positional"]["questions"] == 2
    assert [len(images) for images, _ in model.shown] == [2, 2, 2]


def test_a_question_that_the_model_declines_counts_as_wrong(evaluate, rooms, model, monkeypatch):
    def declining(*_):
        raise NoReply("It declined.")

    monkeypatch.setattr(model, "answer", declining)
    result, records = evaluate(rooms, "--no-tools", "--limit", 2)
    assert (result["questions"], result["accuracy"], records[0]["notes"]) == (2, 0, ["It declined."])


@pytest.mark.parametrize(
    ("form", "reply", "letter"),
    [
        ("mindcube", "B. The lamp, not the LED.", "D"),
        ("mindcube", "I pick C", "C"),
        ("viewspatial", "B\nit is a lamp, so C", "A"),
        ("mmsi", "A lamp is there, so C.", "C"),
        ("mmsi", "B, or rather ``D``", "D"),
        ("mmsi", "no idea", None),
    ],
)
def test_each_benchmark_s_rule(form, reply, letter):
    assert scored_letter(form, None, reply) == letter


@pytest.mark.parametrize(
    "options",
    [
        ["(a)", "(b)", "(c)"],
        ["a) then b)", "b) then a)"],
        ["A - B - C", "B - A - C", "C - B - A"],
        ["Plan B", "Plan A", "none"],
        [".5 m", "5 m"],
        ["Turn. Select the door", "Turn. Pick up the cup"],
    ],
)
@pytest.mark.parametrize("form", ["{}: {},", "{}. {}."])
def test_options_keep_their_own_words(options, form):
    lettered = " ".join(map(form.format, "ABC", options))
    question = split_options(f"See (a) and (b). Which is it?\nOptions: {lettered}\nAnswer with A. or B.")
    assert (question.stem, list(question.options.values())) == ("See (a) and (b). Which is it?", options)


def test_the_interval_is_wilson_s_and_widens_with_scenes():
    def interval(scene_of):
        items = [Item("", split_options(OPTIONS), (), "A", {}, scene=scene_of(n)) for n in range(100)]
        return accuracy([(item, {"right": n < 50}) for n, item in enumerate(items)])["interval"]

    assert interval(lambda n: n) == pytest.approx([0.4038, 0.5962], abs=1e-4)
    assert interval(lambda n: n // 10) == pytest.approx([0.2366, 0.7634], abs=1e-4)


def test_mining_keeps_the_disagreements(cli, rooms, rows, model, tmp_path):
    model.reply = lambda prompt: f"<answer>{'A' if 'Measurements' in prompt else 'B'}</answer>"
    done = cli("data", "mine", rooms, "-o", tmp_path / "cases.jsonl", "--paper", "--json")
    cases = {item.id: item.groups["case"] for item in read_benchmark(tmp_path / "cases.jsonl").items}
    labels = {"A": "positive", "B": "negative"}
    assert cases == {row["id"]: labels[row["gt_answer"]] for row in rows if row["gt_answer"] in labels}
    assert json.loads(done.out)["negative"] == list(cases.values()).count("negative")
    assert cli("data", "mine", rooms, "-o", tmp_path / "cases.jsonl", "--paper").status == 0
    (other := tmp_path / "other.jsonl").write_bytes(rooms.read_bytes())
    assert cli("data", "mine", rooms, "-o", other, "--paper").status == 2
    assert other.read_bytes() == rooms.read_bytes()


def test_the_published_samples_are_read(shared_data):
    mindcube = read_benchmark(shared_data / "benchmarks" / "mindcube" / "questions.jsonl")
    assert (len(mindcube.items), len({item.scene for item in mindcube.items}), mindcube.skipped) == (
        631,
        77,
        [],
    )
    with pytest.raises(BadInput, match=r"Of 200 rows.*is missing"):
        read_benchmark(shared_data / "benchmarks" / "viewspatial_sample.json")


VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=8) | st.sampled_from(["A", "a.png", "[", "W? A. x B. y"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["bytes", "path"]), inner),
    max_leaves=3,
)
KEYS = [
    "id",
    "question",
    "images",
    "image",
    "image_path",
    "gt_answer",
    "answer",
    "choices",
    "scan",
    "category",
]


@given(st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3), st.binary(max_size=12))
def test_any_row_is_read_or_named(tmp_path_factory, changes, junk):
    folder = tmp_path_factory.getbasetemp()
    (folder / "a.png").touch()
    row = {"question": "Which? A. x B. y", "images": ["a.png"], "gt_answer": "A"} | changes
    (folder / "fuzzed.jsonl").write_bytes(json.dumps(row).encode() + b"\n" + junk)
    try:
        assert all(
            item.answer in item.question.options for item in read_benchmark(folder / "fuzzed.jsonl").items
        )
    except BadInput as error:
        assert "fuzzed.jsonl" in str(error)
