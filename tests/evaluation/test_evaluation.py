import json

import pytest

from sightbuild.bricks import Brick
from sightbuild.bricks.placement import with_scaffolds
from sightbuild.datasets.examples.structures import StructureExample
from sightbuild.errors import BadInput
from sightbuild.evaluation import plans, sweeps
from sightbuild.evaluation.likeness import Likeness
from sightbuild.evaluation.methods import METHODS, cases
from sightbuild.evaluation.speed.decoder import LLAMA_1B
from sightbuild.evaluation.stability import stability
from sightbuild.models.shape.networks import ShapeModel

LEDGE = [Brick(0, 0, 0, 2, 2), Brick(1, 0, 1, 2, 2)]
TOWER = StructureExample("a", "a", "tower", ("a tower",), tuple(Brick(0, 0, z, 2, 2) for z in range(12)))
SLAB = StructureExample("b", "b", "table", ("a table",), tuple(Brick(x, 0, 0, 2, 6) for x in range(0, 12, 2)))


def test_a_brick_that_tips_is_feasible_but_not_stable_until_it_is_propped():
    raw, propped = stability(LEDGE), stability(with_scaffolds(LEDGE))
    assert (raw["stable"], raw["feasible"], raw["blocks_stable_placed"], raw["missing_support"]) == (
        0,
        1,
        0.5,
        1,
    )
    assert (propped["stable"], propped["scaffolds"], propped["missing_support"]) == (1, 1, 0)


def test_support_that_comes_later_counts_only_at_the_end():
    measures = stability([*LEDGE, Brick(2, 0, 0, 1, 2)])
    assert (measures["blocks_stable_placed"], measures["blocks_stable_at_end"]) == (pytest.approx(2 / 3), 1)


def test_collisions_are_counted():
    measures = stability([LEDGE[0], Brick(1, 1, 0, 2, 2)])
    assert (measures["collisions"], measures["feasible"], measures["misaligned"]) == (0.5, 0, 1)


def test_a_copy_is_as_like_as_can_be_and_another_shape_is_not():
    likeness = Likeness([TOWER, SLAB])
    same, other = (likeness([s.cells()], [TOWER], ["a tower"]) for s in (TOWER, SLAB))
    assert [same[name] for name in ("a_gt", "iou", "c_min", "c_sem")] == pytest.approx([1, 1, 0, 0], abs=1e-4)
    assert (same["confused"], same["ends_early"], other["confused"], other["ends_early"]) == (0, 0, 1, 1)
    assert other["a_gt"] < 0.95 and other["a_sim"] < same["a_sim"]


def test_every_method_gives_a_row_and_checked_ones_are_stable():
    models, prompts = ShapeModel(), cases([TOWER], None)
    rows = {method.name: plans.measure(method, models, prompts) for method in METHODS[1::2] + METHODS[8:9]}
    assert len({method.name for method in METHODS}) == len(METHODS)
    assert all(row["stable"] == 1 for name, row in rows.items() if "no checks" not in name)
    assert all(f"| {name} |" in plans.markdown(rows) for name in rows)


def test_sweeps_are_plotted(monkeypatch):
    monkeypatch.setattr(sweeps, "SWEEPS", {"particles": (1, 2)})
    results = sweeps.sweep(ShapeModel(), cases([TOWER], None))
    assert [row["particles"] for row in results["particles"]] == [1, 2]
    assert sweeps.plot(results).startswith(b"\x89PNG")


def test_brickgpt_outputs_are_read_or_named_by_row(tmp_path):
    path = tmp_path / "outputs.jsonl"
    good = json.dumps({"prompt": "a ledge", "bricks": "2x2 (0,0,0)\n2x2 (1,0,1)\n"})
    path.write_text(good)
    assert plans.read_outputs(path) == [("a ledge", LEDGE)]
    path.write_text(good + "\n{}")
    with pytest.raises(BadInput, match="row 2"):
        plans.read_outputs(path)


def test_the_baseline_is_the_size_of_llama_1b():
    import torch
    from transformers import LlamaConfig, LlamaForCausalLM

    with torch.device("meta"):
        assert LlamaForCausalLM(LlamaConfig(**LLAMA_1B)).num_parameters() == 1_235_814_400
