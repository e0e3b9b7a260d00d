import io
import json
import subprocess
import sys

import numpy as np
import pytest
import trimesh

from sightbuild import formats
from sightbuild.bricks import Brick, Build, Scaffold


def test_glb_loads_with_true_size_studs_and_colours(plan):
    scene = trimesh.load(io.BytesIO(formats.encode(plan, "glb")), "glb")
    assert len(scene.graph.nodes_geometry) == 4  # the removable scaffold is gone
    assert np.allclose(scene.bounds * 1000, [[0.1, 0.1, -15.9], [31.9, 4 * 9.6 + 1.7, -0.1]], atol=0.01)
    materials = {mesh.visual.material.name: mesh.visual.material for mesh in scene.geometry.values()}
    assert materials["red"].baseColorFactor.tolist() == [116, 0, 0, 255]  # B40000, made linear
    assert materials["trans clear"].alphaMode == "BLEND"
    for mesh in scene.geometry.values():
        assert (np.einsum("fk,fck->fc", mesh.face_normals, mesh.vertex_normals[mesh.faces]) > 0.9).all()
        assert mesh.volume > 0


def test_glb_stores_each_shape_once():
    tower = Build(tuple(Brick(0, 0, z, 2, 4, "red") for z in range(2000)))
    assert len(formats.encode(tower, "glb")) < 60 * 2000 + 40_000


def test_round_trip_through_the_command(cli, plan, plan_path, tmp_path):
    assert cli("convert", plan_path, tmp_path / "new" / "A B.MPD").status == 0
    result = cli("convert", tmp_path / "new" / "A B.MPD", tmp_path / "b.json", "--json")
    assert json.loads(result.out)["scaffolds"] == 2
    assert formats.read_build(tmp_path / "b.json") == plan


def test_options_and_notes(cli, plan_path, tmp_path):
    out = tmp_path / "out"
    result = cli("convert", plan_path, out, "--to", "brickgpt")
    assert "scaffolds are written as 1x1 bricks" in result.err
    assert "no masses" in result.err
    assert len(out.read_text().splitlines()) == 6
    cli("convert", plan_path, out, "--to", "plan", "--finished", "--library", "duplo")
    assert (json.loads(out.read_text())["library"], len(json.loads(out.read_text())["steps"])) == ("duplo", 4)


def test_removing_scaffolds_drops_the_verdict(cli, tmp_path):
    steps = Brick(0, 0, 0, 1, 1), Scaffold(3, 0, 0, 1), Brick(0, 0, 1, 4, 1)
    source, target = tmp_path / "a.json", tmp_path / "b.json"
    source.write_bytes(formats.encode(Build(steps, details={"stress": 0.1, "notes": [], "seed": 3}), "plan"))
    cli("convert", source, target)
    assert target.read_text() == source.read_text()
    cli("convert", source, target, "--finished")
    assert formats.read_build(target).details == {"seed": 3}


@pytest.mark.parametrize(("name", "start"), [("png", b"\x89png"), ("html", b"<!doc"), ("pdf", b"%pdf")])
def test_pictures_and_instructions(cli, plan_path, tmp_path, name, start):
    result = cli("convert", plan_path, tmp_path / f"a.{name.upper()}")
    assert (tmp_path / f"a.{name.upper()}").read_bytes().lower().startswith(start)
    assert ("nothing has judged" in result.err) == (name != "png")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["in.txt", "out.io"], "Names for --to"),
        (["in.txt", "old.ldr", "--to", "step"], "Names for --to"),
        (["missing.ldr", "old.ldr"], "Cannot read missing.ldr"),
        (["in.obj", "old.ldr"], "not a brick file"),
        (["in.txt", "old.ldr", "--to", "stablelego"], "no id"),
        (["in.txt", "in.txt"], "the file being read"),
    ],
)
def test_a_refusal_changes_no_file(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    files = {"in.txt": "2x3 (0,0,0)", "old.ldr": "0 mine"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = cli("convert", *arguments)
    assert (result.status, cause in result.err) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_converting_imports_no_heavy_library(plan_path, tmp_path):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "sightbuild",
        "convert",
        plan_path,
        tmp_path / "a.glb",
    ]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not {"torch", "numba", "scipy"} & {line.split("|")[-1].strip() for line in log.splitlines()}


def test_unknown_parts_are_listed_and_named_but_never_dropped_from_a_brick_file(cli, tmp_path):
    lines = "".join(f"1 4 0 {y} 0 1 0 0 0 1 0 0 0 1 {n}.dat\n" for y, n in ((0, 3022), (8, 3641), (9, 3641)))
    (source := tmp_path / "car.ldr").write_text(lines)
    assert cli("convert", source, tmp_path / "a.csv").status == 0
    assert {"3022,4,1", "3641,4,2"} <= set((tmp_path / "a.csv").read_text().split())
    drawn = cli("convert", source, tmp_path / "a.png")
    assert (drawn.status, "not drawn: Small tyre" in drawn.err, "lines 2, 3" in drawn.err) == (0, True, True)
    assert cli("convert", source, tmp_path / "a.json").status == 2
    assert not (tmp_path / "a.json").exists()


@pytest.mark.parametrize("name", ["brickgpt", "stablelego", "apex-mr"])
def test_formats_of_plain_bricks_refuse_a_plate(cli, tmp_path, name):
    (source := tmp_path / "a.ldr").write_text("1 4 0 0 0 1 0 0 0 1 0 0 0 1 3022.dat")
    result = cli("convert", source, tmp_path / "out", "--to", name)
    assert (result.status, "Plate 2 x 2" in result.err, "--parts bricks" in result.err) == (2, True, True)
