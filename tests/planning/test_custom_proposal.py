import re
import time
from pathlib import Path

import numpy as np
import pytest

import sightbuild
from sightbuild.bricks import Brick
from sightbuild.cli import running
from sightbuild.models.shape.grid import cells_of


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    cells = np.zeros((16, 4, 5), bool)
    cells[:2], cells[14:], cells[..., 3:] = True, True, True
    np.save(path := tmp_path_factory.mktemp("shape") / "table.npy", cells)
    return path


@pytest.fixture(scope="module")
def documented():
    """The proposal that docs/planning.md shows."""
    page, names = (Path(__file__).parents[2] / "docs/planning.md").read_text(), {}
    exec(re.search(r"from sightbuild.bricks import Brick.*?(?=\nplan = )", page, re.DOTALL)[0], names)
    return names["largest_first"]


def test_ones_own_proposal_gives_a_checked_plan_of_the_whole_shape(table, documented):
    plan, again = (sightbuild.Planner().plan(shape=table, proposal=documented, particles=6) for _ in "12")
    assert plan.steps == again.steps
    assert np.array_equal(cells_of(plan.bricks), np.load(table))
    assert plan.build.details["settings"]["proposal"] == "own"
    assert plan.scaffolds and sightbuild.check(plan.build).by_robot


def test_the_search_prefers_the_layers_that_join(tmp_path):
    def either_way(layer, rng):
        sizes = (4, 4) if rng.random() < 0.5 else (2, 4, 2)
        return [Brick(sum(sizes[:n]), 0, layer.z, size, 2) for n, size in enumerate(sizes)]

    np.save(tmp_path / "wall.npy", np.ones((8, 2, 3), bool))
    plans = [
        sightbuild.Planner().plan(shape=tmp_path / "wall.npy", proposal=either_way, seed=s) for s in range(8)
    ]
    assert {(plan.pieces, len(plan.bricks)) for plan in plans} == {(1, 7)}


def test_bricks_that_break_a_rule_are_dropped_and_the_gaps_are_told(table):
    def careless(layer, rng):
        return [Brick(x, 0, layer.z, nx, ny) for x in (-2, 0, 0, 15, 99) for nx, ny in ((3, 3), (2, 4))]

    plan = sightbuild.Planner().plan(shape=table, proposal=careless)
    assert [(brick.x, brick.nx) for brick in plan.bricks] == [(0, 2)] * 5
    assert "leaves out 136 of" in plan.notes[0]
    with pytest.raises(sightbuild.NoPlan, match="None of the proposal's bricks"):
        sightbuild.Planner().plan(shape=table, proposal=lambda layer, rng: [])
    with pytest.raises(sightbuild.BadInput, match="must give Bricks"):
        sightbuild.Planner().plan(shape=table, proposal=lambda layer, rng: [(0, 0)])


def test_progress_names_each_stage_in_turn(table):
    reports = []
    sightbuild.Planner(on_progress=lambda *report: reports.append(report)).plan(shape=table)
    assert [share for stage, share in reports if stage == "Laying bricks"][:5] == [0, 0.2, 0.4, 0.6, 0.8]
    assert reports[0][0] == "Reading table.npy" and reports[-1][0].startswith("Checking")


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_goes_to_stderr_and_is_wiped_from_a_terminal(terminal, monkeypatch, capsys):
    for name in ("_QUIET_SECONDS", "_REDRAW_SECONDS", "_LOG_SECONDS"):
        monkeypatch.setattr(running, name, 0.001)
    monkeypatch.setattr("sys.stderr.isatty", lambda: terminal)
    with (line := running.ProgressLine()):
        sightbuild.progress.report("Laying bricks", 0.4)
        while "Laying" not in line._shown:
            time.sleep(0.001)
    out, err = capsys.readouterr()
    assert (out, "Laying bricks: 40%" in err) == ("", True)
    assert err.endswith("  \r" if terminal else " s)\n")
