import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from sightbuild.shapes import edit
from sightbuild.shapes.shape import Shape


def wire(seed):
    """A random walk that is one cell thick."""
    rng = np.random.default_rng(seed)
    path = np.repeat(
        np.eye(3, dtype=int)[rng.integers(3, size=12)] * rng.choice([-1, 1], (12, 1)), 4, 0
    ).cumsum(0)
    cells = np.zeros(np.ptp(path, axis=0) + 1, bool)
    cells[tuple((path - path.min(0)).T)] = True
    return cells


@given(st.integers(0, 999), st.integers(1, 40))
def test_resizing_keeps_a_wire_whole(seed, size):
    cells = edit.resize(Shape(wire(seed)), size).cells
    assert (max(cells.shape), ndimage.label(cells)[1]) == (size, 1)


@given(st.integers(0, 999), st.integers(1, 40))
def test_resizing_keeps_mirror_symmetry(seed, size):
    half = wire(seed)
    cells = edit.resize(Shape(np.concatenate([half, half[::-1][seed % 2 :]])), size).cells
    assert np.array_equal(cells, cells[::-1])


@pytest.mark.parametrize("size", [4, 20])
def test_resizing_keeps_colours_in_place(size):
    paint = np.zeros((8, 8, 8), np.int8)
    paint[4:] = 1
    shape = edit.resize(Shape(np.ones((8, 8, 8), bool), paint, ("red", "blue")), size)
    assert shape.paint[:, 0, 0].tolist() == [0] * (size // 2) + [1] * (size // 2)
    assert shape.paint[2, 2, 2] == -1


def test_hollowing_leaves_the_outside_and_closes_by_one_stud_a_layer(load):
    cells = load(".npy", np.ones((30, 20, 20), bool), hollow=True).cells
    assert cells.mean() < 0.7
    assert ndimage.binary_fill_holes(cells).all()
    carried = ndimage.binary_dilation(cells[..., :-1], np.ones((3, 1, 1), bool))
    assert not (cells[..., 1:] & ~carried).any()


def test_a_thin_shape_says_that_it_was_not_hollowed(load):
    shape = load(".npy", np.ones((30, 3, 20), bool), hollow=True)
    assert shape.cells.all()
    assert "too thin" in shape.notes[0]


def test_a_base_joins_the_feet_and_reaches_under_the_centre_of_mass(load, names):
    cells = np.zeros((20, 2, 9), bool)
    cells[0] = cells[3] = cells[3:, :, 5:] = True
    shape = load(".npy", cells, base=True, palette=["red", "black"])
    slab = np.flatnonzero(shape.cells[..., 0].any(1))
    assert ndimage.label(shape.cells)[1] == 1
    assert slab[0] < np.argwhere(shape.cells)[:, 0].mean() < slab[-1]
    assert (names(shape, np.s_[..., :2]), names(shape, np.s_[..., 2:])) == ({"black"}, {"red"})
