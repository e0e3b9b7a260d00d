import pytest

LEGS = [[(x, 0, z), (x + 1, 4, z + 1)] for x in (-2, 1) for z in (-5, 4)]
ANIMAL = [*LEGS, [(-2, 4, -5), (2, 7, 5)], [(-1, 6, 5), (1, 9, 8)], [(0, 6, -7), (0.2, 6.2, -5)]]  # y is up.


def codes(shape):
    return [note.code for note in shape.notes]


def test_a_mesh_that_stands_on_the_other_axis_is_turned(load, boxes):
    turned, told = load(".stl", boxes(*ANIMAL)), load(".stl", boxes(*ANIMAL), up="y")
    assert (codes(turned), codes(told)) == (["mesh-turned"], [])
    assert (turned.cells == told.cells).all()
    z_up = boxes(*ANIMAL)
    z_up.vertices = z_up.vertices[:, [0, 2, 1]] * (1, -1, 1)
    assert (load(".obj", z_up).cells == told.cells).all()


def test_one_that_would_only_tip_gets_a_note(load, boxes):
    shape = load(".stl", boxes(*ANIMAL).apply_translation((0, 50, 50)))
    assert codes(shape) == ["mesh-on-its-side"]
    assert shape.cells.shape[2] > shape.cells.shape[1]


@pytest.mark.parametrize(("suffix", "up"), [(".obj", None), (".stl", "z")])
def test_the_usual_axis_and_a_given_one_are_followed(load, boxes, suffix, up):
    assert codes(load(suffix, boxes(*ANIMAL), up=up)) == []
