import pytest

import sightbuild
from sightbuild.errors import BadInput, NoPlan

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
