import numpy as np
import pytest

from sightbuild import Planner, blueprints
from sightbuild.errors import BadInput
from sightbuild.evaluation.speed import growth, inputs
from sightbuild.evaluation.speed.features import FEATURES, Cases, Feature
from sightbuild.evaluation.speed.jobs import Planning
from sightbuild.evaluation.speed.tables import describe, measure
from sightbuild.shapes.load import load_shape, read_mesh
from sightbuild.web.downloads import DOWNLOADS


def test_every_download_of_the_page_has_a_row():
    assert {name for name in FEATURES if name.startswith("download")} == {f"download-{n}" for n in DOWNLOADS}


def test_the_large_mesh_has_ten_times_the_triangles_and_the_volume(tmp_path):
    jobs = [Cases(3, scale, Planner(), tmp_path / str(scale)).mesh("hand").options for scale in (1, 10)]
    triangles = [len(read_mesh(job["shape"]).triangles) for job in jobs]
    cells = [load_shape(job["shape"], size=job["size"], fine=True).cells.sum() for job in jobs]
    assert triangles[1] / triangles[0] == pytest.approx(10, rel=0.15)
    assert cells[1] / cells[0] == pytest.approx(10, rel=0.15)


def test_the_large_blueprint_has_ten_times_the_volume(tmp_path):
    jobs = [Cases(3, scale, Planner(), tmp_path / str(scale)).blueprint().options for scale in (1, 10)]
    small, large = (blueprints.draw(blueprints.load(job["blueprint"])).cells.sum() for job in jobs)
    assert large / small == pytest.approx(10, rel=0.25)


def test_a_seed_decides_the_inputs():
    first, again, other = (inputs.animal(np.random.default_rng(seed), 200) for seed in (1, 1, 2))
    assert first == again != other


def test_a_row_is_timed_through_every_interface_at_both_sizes(monkeypatch):
    monkeypatch.setattr(growth, "SCALES", (1, 2))
    results = measure(Planner(), ["check-robot"])
    (row,) = results["features"].values()
    assert int(row["sizes"][0]) < int(row["sizes"][1])
    assert all(len(row[key]) == 2 for key in ("python", "command", "page", "peak_gb"))
    assert f"| check-robot | {row['sizes'][0]} to {row['sizes'][1]} parts |" in describe(results)


def test_a_row_that_fails_says_why_and_the_others_go_on(monkeypatch):
    monkeypatch.setattr(growth, "SCALES", (1, 1))
    monkeypatch.setitem(FEATURES, "words", Feature(lambda _: Planning("", {"size": 999}), "studs"))
    results = measure(Planner(), ["blueprint", "words"], ["python"])
    assert "999" in results["features"]["words"]["error"]
    assert results["features"]["blueprint"].keys() == {"sizes", "unit", "python", "growth"}
    assert "words failed" in describe(results)


@pytest.mark.parametrize(("rows", "interfaces"), [(["wrods"], []), (["words"], ["cli"])])
def test_an_unknown_row_or_interface_is_refused_with_the_choices(rows, interfaces):
    with pytest.raises(BadInput, match=r"words|python"):
        measure(Planner(), rows, interfaces)
