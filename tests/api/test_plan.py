import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import sightbuild
from sightbuild.bricks import LEGO
from sightbuild.bricks.placement import first_fault
from sightbuild.exports import FOLDER_FILES
from sightbuild.folders import LIST
from sightbuild.models.shape.grid import cells_of
from sightbuild.rendering.pictures import Surface, sketch


@pytest.fixture(scope="module")
def planner():
    return sightbuild.Planner()


@pytest.fixture(scope="module")
def chair_picture(planner, tmp_path_factory):
    path = tmp_path_factory.mktemp("pictures") / "chair.png"
    planner.plan("a dining chair with four legs").save(path)
    return path


def kind(plan):
    return plan.summary()["kind"]


def extent(plan):
    return np.array(cells_of(plan.bricks).shape)


def test_the_demo_writes_every_file_and_touches_no_other(tmp_path, cli):
    (tmp_path / "notes.txt").write_text("mine")
    run = cli("plan", "a blue armchair with a high back", "-o", tmp_path, "--json")
    summary = json.loads(run.out)
    assert (run.status, summary["kind"], summary["pieces"]) == (0, "armchair", 1)
    assert {path.name for path in tmp_path.iterdir()} == {
        *FOLDER_FILES,
        "plan.txt",
        "blueprint.yaml",
        "notes.txt",
        LIST,
    }
    steps = json.loads((tmp_path / "plan.json").read_text())["steps"]
    assert "blue" in {step["color"] for step in steps if step["op"] == "brick"}
    for name in ("plan.json", "plan.ldr", "plan.txt"):
        report = sightbuild.check(tmp_path / name)
        assert report.buildable
        assert report.stands


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"sampler": "topk"},
        {"builder": "hand"},
        {"proposal": "learned", "particles": 4},
        {"proposal": "learned", "sampler": "topk", "class_temperature": 4, "candidate_temperature": 0.25},
        {"imagine": False, "particles": 4},
    ],
    ids=str,
)
def test_every_way_of_planning_is_valid_and_repeatable(planner, options):
    first, again, other = (planner.plan("a table", seed=seed, **options) for seed in (3, 3, 4))
    assert first_fault(first.steps, options.get("builder", "robot")) is None
    assert first.stress < 1
    assert first.steps == again.steps != other.steps


def test_size_sets_the_longest_side(planner):
    assert [extent(planner.plan("a bus", size=size, sampler="topk")).max() for size in (10, 30)] == [10, 30]


def test_variants_differ_and_share_a_sheet(tmp_path, cli):
    assert cli("plan", "a sofa", "--variants", 3, "--sampler", "topk", "-o", tmp_path).status == 0
    assert len({(tmp_path / f"variant-{n}" / "plan.txt").read_text() for n in (1, 2, 3)}) == 3
    assert (tmp_path / "variants.png").exists()


def test_a_picture_gives_its_kind_and_words_change_it(planner, chair_picture):
    taller, lower = (
        planner.plan(f"like this, but {word}", image=chair_picture) for word in ("taller", "lower")
    )
    assert kind(taller) == kind(lower) == "chair"
    assert extent(taller)[2] / extent(taller)[0] > 1.15 * extent(lower)[2] / extent(lower)[0]


def test_a_sketch_and_a_photo_work_together(planner, chair_picture, tmp_path):
    cells = cells_of(planner.plan("a dining chair with four legs").bricks)
    sketch(Surface.from_cells(cells, smooth=True), np.random.default_rng(0)).save(tmp_path / "sketch.png")
    assert kind(planner.plan(image=[chair_picture, tmp_path / "sketch.png"])) == "chair"


@pytest.mark.parametrize("name", ["turned.jpg", "phone.heic", "grey.png", "print.tiff", "cutout.png"])
def test_pictures_as_people_save_them(planner, chair_picture, tmp_path, name):
    picture, exif = Image.open(chair_picture).convert("RGB"), Image.Exif()
    if name == "turned.jpg":
        picture, exif[0x0112] = picture.rotate(90), 6
    elif name == "cutout.png":
        solid = np.ptp(np.asarray(picture), axis=2) > 40
        picture = Image.fromarray(
            np.dstack([picture, np.full(solid.shape, 255, np.uint8)]) * solid[..., None]
        )
    picture.convert({"grey.png": "L", "print.tiff": "CMYK"}.get(name, picture.mode)).save(
        tmp_path / name, exif=exif
    )
    assert kind(planner.plan(image=tmp_path / name, sampler="topk")) == "chair"


def test_pictures_of_nothing_are_refused_with_the_cause(planner, tmp_path):
    Image.new("RGB", (300, 200), "white").save(tmp_path / "blank.png")
    Image.fromarray(np.random.default_rng(0).integers(256, size=(60, 60, 3), dtype=np.uint8)).save(
        tmp_path / "noise.png"
    )
    (tmp_path / "text.png").write_text("no picture")
    causes = {
        "blank": "is blank",
        "noise": "no clear subject",
        "text": "not a picture",
        "absent": "Cannot read",
    }
    for name, cause in causes.items():
        with pytest.raises(sightbuild.BadInput, match=cause):
            planner.plan(image=tmp_path / f"{name}.png")


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        [" "],
        ["a " * 2000],
        ["a chair", "--particles", "0"],
        ["a chair", "--size", "500"],
        ["a chair", "--seed", "-1"],
        ["a chair", "--sampler", "best"],
        ["a chair", "--class-temperature", "nan"],
        ["a chair", "--color", "plaid"],
        ["a chair", "--no-imagine", "--proposal", "geometric"],
        ["a chair", "--shape", "chair.obj"],
        ["a chair", "--weights", "nowhere"],
    ],
    ids=lambda arguments: " ".join(arguments)[:40],
)
def test_bad_input_gets_a_short_error(arguments, tmp_path, cli):
    run = cli("plan", *arguments, "-o", tmp_path / "out")
    assert (run.status, run.out) == (2, "")
    assert 0 < len(run.err) < 600
    assert not (tmp_path / "out").exists()


def test_a_plan_never_replaces_the_file_that_it_is_made_from(tmp_path, cli):
    (edited := tmp_path / "plan.txt").write_text("2x4 (0,0,0)")
    assert cli("plan", "--shape", edited, "--size", 8, "-o", tmp_path).status == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["2x4 (0,0,0)"]


def test_no_command_replaces_or_hides_what_it_reads(tmp_path, cli):
    Image.new("RGB", (8, 8)).save(photo := tmp_path / "1.png")
    (library := tmp_path / "wood.json").write_text(
        '{"pitch_mm": 8, "height_mm": 9, "parts": [{"size": [2, 4], "grams": 2}]}'
    )
    (model := tmp_path / "a.txt").write_text("2x4 (0,0,0)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "is part of" in cli("locate", tmp_path, "couch", "--plot", photo).err
    assert "being read" in cli("ask", photo, "-q", "Where?", "--plot", photo).err
    assert "being read" in cli("convert", model, library, "--library", library).err
    assert "photos" in cli("data", "room", "-o", tmp_path).err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_folder_holds_one_runs_files(tmp_path, cli):
    (model := tmp_path / "a.txt").write_text("2x4 (0,0,0)")
    assert cli("plan", "--shape", model, "-o", tmp_path).status == 0
    assert cli("plan", "--shape", model, "--variants", 1, "-o", tmp_path).status == 0
    assert {path.name for path in tmp_path.iterdir()} == {"a.txt", "variant-1", "variants.png", LIST}
    assert cli("plan", "--shape", model, "-o", tmp_path).status == 0
    assert {path.name for path in tmp_path.iterdir()} == {"a.txt", "plan.txt", LIST, *FOLDER_FILES}


def test_the_documented_attributes_are_the_summarys_keys(planner):
    plan = planner.plan("a table", sampler="topk")
    summary = plan.summary()
    assert all(hasattr(plan, key) for key in summary)
    assert (plan.kind, plan.pieces, len(plan.bricks)) == ("table", summary["pieces"], summary["bricks"])


def test_a_folder_that_cannot_be_made_is_refused(tmp_path, cli):
    (tmp_path / "file").touch()
    run = cli("plan", "a chair", "-o", tmp_path / "file" / "out")
    assert run.status == 2
    assert "is a file" in run.err


def test_a_full_disk_leaves_the_earlier_plan_whole(planner, tmp_path, monkeypatch):
    planner.plan("a car", sampler="topk").save_folder(tmp_path)
    before, written = {path: path.read_bytes() for path in tmp_path.iterdir()}, []

    def filling(descriptor):
        written.append(descriptor)
        if len(written) == 3:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("sightbuild.files.fsync", filling)
    with pytest.raises(sightbuild.BadInput, match="No space"):
        planner.plan("a sofa", sampler="topk").save_folder(tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_commands_that_need_no_network_model_leave_pytorch_alone(tmp_path):
    np.save(tmp_path / "block.npy", np.ones((4, 4, 3), bool))
    script = """
import sys
from sightbuild.cli.main import app
for line in ("--help", "kinds", "plan --shape block.npy -o .", "check plan.ldr", "convert plan.json a.glb"):
    assert not app(line.split(), standalone_mode=False)
assert "torch" not in sys.modules
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_a_base_is_advised_only_where_it_can_be_added_and_would_help(tmp_path):
    def notes(text, **options):
        (tmp_path / "m.txt").write_text(text)
        return " ".join(sightbuild.Planner().plan(shape=tmp_path / "m.txt", **options).notes)

    apart = "2x2 (0,0,0)\n2x2 (5,0,0)\n"
    assert "`base`" in notes(apart)
    assert notes(apart, keep_bricks=True) == "The model is in 2 separate pieces."
    assert "`base`" not in notes("2x2 (0,0,0)\n2x2 (5,0,2)\n")
    with pytest.raises(sightbuild.BadInput, match="cannot go with `up`"):
        notes(apart, keep_bricks=True, up="y")


def test_a_named_colour_is_preferred_in_an_inventory(planner, tmp_path):
    rows = [f"{part.number},{color},{count}" for part in LEGO.parts for color, count in ((1, 900), (4, 300))]
    (stock := tmp_path / "stock.csv").write_text("\n".join(["Part,Color,Quantity", *rows]))
    options = {"sampler": "topk", "size": 6, "library": LEGO}
    np.save(block := tmp_path / "block.npy", np.ones((6, 4, 3), bool))
    plan = planner.plan(shape=block, color="red", inventory=stock, **options)
    assert plan.bricks[-1].color == "red" and not plan.notes
    assert "blue for green" in planner.plan(shape=block, color="green", inventory=stock, **options).notes[0]
