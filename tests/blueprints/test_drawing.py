import re
import subprocess
import sys

import numpy as np
import pytest

from sightbuild import blueprints as bp
from sightbuild.blueprints.canvas import SAMPLE, sampled
from sightbuild.shapes.shape import FULL


def of(*parts, top=""):
    return bp.loads(top + "\nparts:\n" + "".join(f"  - {{{part}}}\n" for part in parts))


def painted(shape, color):
    return shape.cells & (shape.paint == shape.palette.index(color))


@pytest.mark.parametrize(
    ("part", "volume"),
    [
        ("box: [4, 4, [0, 8]]", 512),
        ("box: [4, 4, [0, 8]], taper: 0", 512 / 3),
        ("box: [2, 2, [0, 4]], at: [0, 0, 4], turn: {x: 30, z: 20}", 64),
        ("ball: [0, 0, 4, 4]", 4 / 3 * np.pi * 64),
        ("cylinder: [4, 4, [0, 8]], axis: x, hole: 0.5", np.pi * 12 * 8),
        ("cone: [4, 4, [0, 8]], axis: -y", np.pi * 16 * 8 / 3),
        ("wedge: [4, 4, [0, 8]], high: left", 256),
        ("roof: [4, 4, [0, 8]]", 256),
        ("torus: [6, 6, [0, 4]]", 2 * np.pi**2 * 4 * 4),
        ("limb: [[0, 0, 2, 2], [6, 8, 2, 2]]", np.pi * 4 * 10 + 4 / 3 * np.pi * 8),
        ("turned: [[4, 0], [4, 8], [2, 8], [2, 4]]", np.pi * (16 * 8 - 4 * 4)),
        ("prism: [[0, 0], [8, 0], [0, 8]], x: 2", 128),
        ("text: L", 7 * 1.2 * 2),
    ],
)
def test_each_solid_has_its_volume(part, volume):
    assert sampled(of(part)).solid.sum() * SAMPLE.prod() == pytest.approx(volume, rel=0.04)


@pytest.mark.parametrize("fine", [True, False])
@pytest.mark.parametrize("size", [8, 11, 17, 30])
@pytest.mark.parametrize("name", ["giraffe", "duck", "goldfish", "person"])
def test_a_creature_is_symmetric_and_keeps_its_eyes_at_any_size(name, size, fine):
    shape = bp.draw(bp.recolor(bp.kind(name), "magenta", "eyes"), size, fine=fine)
    assert np.array_equal(shape.cells, shape.cells[::-1]) and np.array_equal(shape.paint, shape.paint[::-1])
    assert painted(shape, "magenta").sum() >= 2 and shape.cells[..., 0].any()
    assert max(np.multiply(shape.cells.shape, (1, 1, 0.4 if fine else 1.2))) == pytest.approx(size, abs=2)


def test_boxes_have_their_faces_on_the_grid_at_any_size():
    table = of("box: [4.3, 3, [4, 5]]", "box: [[3, 4.3], [2.2, 3], [0, 4]], mirror: xy")
    for size in (None, 7, 13):
        shape = bp.draw(table, size)
        assert np.array_equal(shape.detail, shape.cells * np.uint32(FULL))


def test_a_picture_reads_the_right_way_from_each_side():
    for side, cell in (("front", (0, 0)), ("back", (3, 3)), ("right", (3, 0)), ("left", (0, 3))):
        shape = bp.draw(
            of(
                "box: [2, 2, [0, 4]]",
                f"picture: [k..., ....], key: {{k: black}}, at: [0, 0, 1.6], from: {side}",
            )
        )
        assert np.argwhere(painted(shape, "black")).tolist() == [[*cell, 4], [*cell, 5]]


def test_cuts_and_paint_keep_to_the_parts_that_they_name():
    shape = bp.draw(
        of(
            "name: a, color: red, box: [[0, 4], 2, [0, 4]]",
            "name: b, color: blue, box: [[-4, 0], 2, [0, 4]]",
            "cut: yes, only: a, box: [9, 9, [2, 9]]",
            "paint: white, only: b, stripes: {every: 1.6, width: 0.8}",
        )
    )
    assert shape.cells.sum((1, 2)).tolist() == [40] * 4 + [20] * 4
    assert painted(shape, "white")[0, 0].tolist() == ([True, True, False, False] * 3)[:10]
    assert not painted(shape, "white")[4:].any()


def test_detail_appears_only_when_large():
    blueprint = of("box: [2, 2, [0, 4]]", "dot: [0, -2, 2], color: black, min_scale: 2")
    assert ["black" in bp.draw(blueprint, size).palette for size in (4, 8)] == [False, True]


def test_a_resolved_blueprint_is_written_and_draws_the_same_with_any_seed():
    one = bp.resolved(bp.kind("dog"), 21, seed=3)
    again, shape = bp.draw(bp.loads(bp.dump(one)), seed=5), bp.draw(bp.kind("dog"), 21, seed=3)
    assert np.array_equal(again.detail, shape.detail) and np.array_equal(again.paint, shape.paint)
    assert again.palette == shape.palette != bp.draw(bp.kind("dog"), 21).palette


def test_diagnosis_names_hidden_and_loose_parts_and_tipping():
    faulty = of(
        "box: [1, 1, [0, 8]]",
        "box: [2, [-9, 1], [6, 8]]",
        "name: heart, color: blue, box: [1, [-4, -3], [6.8, 7.2]]",
        "name: moon, ball: [0, 0, 14, 2]",
    )
    found = {note.code: dict(note.data) for note in bp.diagnose(faulty)}
    assert found == {
        "vanished-parts": {"parts": "heart"},
        "loose-parts": {"parts": "moon"},
        "tips-over": {"side": "-y (the front)"},
    }


def test_the_guides_examples_are_sound():
    examples = re.findall(r"```yaml\n(.*?)```", bp.guide(), re.DOTALL)
    assert len(examples) >= 2 and [bp.diagnose(bp.loads(text)) for text in examples] == [[]] * len(examples)


def test_drawing_needs_no_pytorch():
    code = "import sightbuild.blueprints as b, sys; b.draw(b.kind('dog')); sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
