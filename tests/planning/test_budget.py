from functools import partial
from unittest.mock import patch

import numpy as np
import pytest
import trimesh

import sightbuild
from sightbuild.errors import BadInput, NoPlan
from sightbuild.shapes import load

BALL = "name: ball\ncolors: {skin: red}\nparts:\n  - {name: ball, ball: [6, 6, [-2, 10]]}\n"


@pytest.fixture
def plan(tmp_path):
    (tmp_path / "ball.yaml").write_text(BALL)
    return lambda **options: sightbuild.Planner().plan(blueprint=tmp_path / "ball.yaml", **options)


def count(plan):
    return len(plan.bricks) + plan.scaffold_blocks


@pytest.mark.parametrize("builder", ["hand", "robot"])
def test_a_budget_is_kept_and_mostly_spent(plan, builder):
    assert 180 < count(plan(builder=builder, max_parts=300)) <= 300


def test_a_size_caps_the_budgets_model(plan):
    assert max(plan(builder="hand", max_parts=5000, size=10).size_cm) < 9


def test_a_budget_too_small_is_refused_with_one_that_would_do(plan):
    with pytest.raises(NoPlan) as refusal:
        plan(builder="hand", max_parts=3)
    enough = refusal.value.message.data["needed"]
    assert count(plan(builder="hand", max_parts=enough)) <= enough


def test_each_set_of_parts_is_kept_to(plan):
    def families(**options):
        return {brick.part.family for brick in plan(**options).bricks}

    assert families() == families(builder="hand", parts="bricks") == {"brick"}
    assert families(builder="hand", parts="plates") == {"brick", "plate"}
    assert families(builder="hand") > {"brick", "plate"}
    with pytest.raises(BadInput, match="builder='hand'"):
        plan(parts="all")


@pytest.mark.parametrize("plates", ["", "3024,4,1\n"])
def test_a_box_with_too_few_plates_gives_plain_bricks(plan, tmp_path, plates):
    (tmp_path / "box.csv").write_text(f"Part,Color,Quantity\n3001,4,200\n3004,4,200\n3005,4,200\n{plates}")
    assert plan(builder="hand", inventory=tmp_path / "box.csv").bricks


def test_a_small_grid_is_built_within_the_budget_that_it_needs(tmp_path):
    np.save(tmp_path / "block.npy", np.ones((2, 2, 1), bool))
    assert count(sightbuild.Planner().plan(shape=tmp_path / "block.npy", max_parts=1)) == 1


def test_a_thin_model_s_own_parts_list_is_enough_for_it(tmp_path):
    trimesh.creation.revolve([(0, 0), (3, 0), (7, 2), (10, 6)]).export(tmp_path / "bowl.stl")
    bowl = partial(sightbuild.Planner().plan, shape=tmp_path / "bowl.stl", size=10, builder="hand")
    (free := bowl()).save(tmp_path / "own.csv")
    assert count(bowl(inventory=tmp_path / "own.csv")) <= count(free)


def test_a_robot_with_a_box_of_plates_is_told_who_can_use_them(plan, tmp_path):
    (tmp_path / "box.csv").write_text("Part,Color,Quantity\n3024,4,900\n")
    with pytest.raises(NoPlan, match="builder='hand'"):
        plan(inventory=tmp_path / "box.csv")


@pytest.mark.parametrize("builder", ["hand", "robot"])
def test_a_budget_beyond_the_inventory_gives_the_largest_model_that_the_box_makes(plan, tmp_path, builder):
    (tmp_path / "box.csv").write_text("Part,Color,Quantity\n3001,4,60\n3004,4,100\n3005,4,200\n")
    built = plan(builder=builder, max_parts=2000, inventory=tmp_path / "box.csv")
    assert 150 < count(built) <= 360


def test_columns_that_stay_are_not_listed_in_a_colour_that_the_box_lacks(tmp_path):
    cells = np.zeros((6, 1, 4), bool)
    cells[0] = cells[:, :, 0] = cells[:, :, 3] = True
    np.save(tmp_path / "c.npy", cells)
    (tmp_path / "box.csv").write_text("Part,Color,Quantity\n3009,4,2\n3005,4,20\n")
    built = sightbuild.Planner().plan(shape=tmp_path / "c.npy", inventory=tmp_path / "box.csv")
    assert any(scaffold.stays for scaffold in built.scaffolds)
    built.save(tmp_path / "list.csv")
    assert {row.split(",")[1] for row in (tmp_path / "list.csv").read_text().split()[1:]} == {"4", "9999"}


def test_a_budget_reads_its_mesh_once_and_samples_each_size_once(tmp_path):
    trimesh.creation.icosphere(2).export(mesh := tmp_path / "ball.stl")
    with (
        patch.object(load, "read_mesh", wraps=load.read_mesh) as reading,
        patch.object(load, "_mesh_shape", wraps=load._mesh_shape) as sampling,
    ):
        assert count(sightbuild.Planner().plan(shape=mesh, builder="hand", max_parts=200)) <= 200
    sizes = [call.args[1] for call in sampling.call_args_list]
    assert reading.call_count == 1
    assert len(sizes) == len(set(sizes)) > 1
