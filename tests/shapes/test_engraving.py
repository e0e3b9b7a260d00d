import numpy as np
import pytest
import trimesh


def letters(stroke, height, floor):
    """The bounds of the boxes of four letters E, each five strokes high."""
    bars = [((0, 0), (1, 5)), *(((1, y), (3, y + 1)) for y in (0, 2, 4))]
    return [
        [
            (4 + stroke * (4 * k + x), 4 + stroke * y, z)
            for (x, y), z in zip(bar, (floor, floor + height), strict=True)
        ]
        for k in range(4)
        for bar in bars
    ]


def lost(shape):
    return [note for note in shape.notes if note.code == "mesh-engraving-lost"]


@pytest.mark.parametrize("up", ["z", "y", "-x"])
def test_fine_lettering_gets_a_note_with_a_size_that_shows_it(load, boxes, up):
    sign = boxes([(0, 0, 0), (60, 24, 3)], *letters(1.5, 1, 3))
    (note,) = lost(load(".stl", sign, fine=True, up=up))
    larger = load(".stl", sign, fine=True, up=up, size=note.data["studs"])
    assert not lost(larger)
    if up == "z":
        assert larger.cells[..., -1].sum() == pytest.approx(4 * 11 * (note.data["studs"] / 40) ** 2, rel=0.4)


def test_broad_but_shallow_lettering_on_a_curved_wall_gets_a_note(load, boxes):
    sign = boxes([(0, 0, 0), (60, 24, 3)], *letters(3.4, 0.4, 3)).subdivide_to_size(2)
    sign.vertices[:, 2] -= (sign.vertices[:, 0] - 30) ** 2 / 60
    assert lost(load(".stl", sign, up="y"))


def test_bold_lettering_and_smooth_things_get_none(load, boxes):
    assert not lost(load(".stl", boxes([(0, 0, 0), (60, 24, 3)], *letters(3.4, 1, 3)), fine=True))
    ball = trimesh.creation.icosphere(3)
    ball.vertices *= np.random.default_rng(0).normal(1, 0.005, (len(ball.vertices), 1))
    assert not lost(load(".stl", ball))
