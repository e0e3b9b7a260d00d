import numpy as np
import pytest
import trimesh
from scipy import ndimage

from sightbuild import formats
from sightbuild.bricks import Build
from sightbuild.bricks.blocks import place
from sightbuild.bricks.catalog import studded_box
from sightbuild.shapes import edit
from sightbuild.shapes.palette import WIDE, choose
from sightbuild.shapes.sampling import coarsen, from_samples, refine, samples_of, visible
from sightbuild.shapes.shape import FULL, Shape

# The centres of the samples of 16 x 16 x 30 cells, in studs from the middle of the floor.
X, Y, Z = np.meshgrid(*[(np.arange(64) - 31.5) / 4] * 2, (np.arange(60) + 0.5) / 5, indexing="ij")
BALL = X**2 + Y**2 + (Z - 6) ** 2 < 36
PALETTE = ("yellow", "black", "bright light orange")


def is_sound(shape):
    painted = shape.paint is None or np.array_equal(shape.paint >= 0, visible(shape))
    return painted and ndimage.label(shape.cells)[1] == 1 and shape.cells[..., 0].any()


def test_detail_holds_the_samples_in_the_documented_order():
    shape = from_samples(BALL)
    assert np.array_equal(samples_of(shape), BALL[8:-8, 8:-8])
    assert shape.cells.mean() == pytest.approx(np.pi / 6, rel=0.05)
    solid = np.ones((8, 8, 4), bool)
    solid[:3, :4, :2] = False
    solid[1, 2, 1] = True
    assert from_samples(solid).detail[0, 0, 0] == 0xFF000000 + (1 << (1 * 4 + 2) * 2 + 1)


@pytest.mark.parametrize("seed", range(8))
def test_thin_legs_stay_joined_and_a_symmetric_solid_stays_symmetric(seed):
    rng = np.random.default_rng(seed)
    (x, y), (dx, dy) = rng.uniform(2, 4, 2), rng.uniform(-0.1, 0.4, 2)
    legs = (np.hypot(abs(X) - x - dx * (8 - Z), Y - y - dy * (8 - Z)) < 0.2) & (Z < 8)
    solid = legs | ((abs(X) < 4.4) & (abs(Y) < 4.6) & (abs(Z - 8.1) < 0.1))
    shift = (seed, 0), (0, 0), (0, 0)
    shape = from_samples(np.pad(solid, shift), np.pad(legs, shift).astype(int), PALETTE)
    assert is_sound(shape)
    assert ndimage.label(shape.cells[..., 0])[1] == 2
    assert np.array_equal(shape.cells, shape.cells[::-1])
    assert np.array_equal(shape.paint, shape.paint[::-1])
    assert np.array_equal(samples_of(shape), samples_of(shape)[::-1])


def test_near_pieces_are_joined_and_far_ones_are_not():
    body = (abs(X) < 2) & (abs(Y) < 2) & (Z < 4)
    for gap, pieces in ((1, 1), (4, 2)):
        wheel = (abs(X - 2.5 - gap) < 0.5) & (abs(Y) < 1) & (Z < 2)
        assert ndimage.label(from_samples(body | wheel).cells)[1] == pieces


def test_speckle_goes_and_eyes_stay(names):
    labels = 2 * (np.random.default_rng(0).random(BALL.shape) < 0.25)
    labels[(np.hypot(abs(X) - 2, Z - 7.3) < 0.25) & (Y < 0)] = 1
    shape = from_samples(BALL, labels, PALETTE)
    assert ndimage.label((shape.paint == 1) & shape.cells)[1] == 2
    assert (shape.paint == 2).sum() < 0.01 * (shape.paint == 0).sum()


def test_shades_of_one_material_get_one_colour():
    rgb = np.random.default_rng(0).normal((180, 125, 80), 6, (2000, 3)).astype(np.uint8)
    assert {WIDE[k] for k in choose(np.vstack([rgb, np.uint8([(0, 0, 0)])]))} == {"medium nougat", "black"}


def test_refining_keeps_voxels_crisp_and_coarsening_undoes_it(load):
    coarse = load(".npy", np.tri(8, dtype=bool)[:, None].repeat(5, 1), palette=["red"])
    fine = refine(coarse)
    assert np.array_equal(fine.detail, coarse.cells.repeat(3, 2) * np.uint32(FULL))
    assert np.array_equal(coarsen(fine).cells, coarse.cells)
    assert np.array_equal(coarsen(fine).paint, coarse.paint)


def test_smoothing_makes_stairs_a_slope_and_leaves_a_table_square():
    stairs = np.tri(10, dtype=bool)[:, None].repeat(8, 1)
    heights = samples_of(refine(Shape(stairs), smooth=True))[12:28, 16].sum(1)
    assert np.diff(heights).min() >= 1 and np.diff(heights).max() <= 2
    table = np.zeros((10, 8, 8), bool)
    table[..., 6:] = table[::9, ::7] = True
    assert np.array_equal(refine(Shape(table), smooth=True).detail, refine(Shape(table)).detail)


@pytest.mark.parametrize("size", [5, 20])
def test_a_fine_shape_is_resized_in_studs(size, names):
    shape = edit.resize(from_samples(BALL, (Z > 6).astype(int), PALETTE), size)
    assert shape.cells.shape == (size, size, round(2.5 * size))
    assert (names(shape, np.s_[..., :3]), names(shape, np.s_[..., -3:])) == ({"yellow"}, {"black"})
    assert is_sound(shape)


def test_a_fine_shape_is_hollowed_and_given_a_base(load):
    ball = trimesh.creation.icosphere(2)
    solid, shape = (
        load(".stl", ball, fine=True, palette=["red"], hollow=on, base=True) for on in (False, True)
    )
    assert solid.cells.shape[2] == 53
    assert shape.cells.sum() < 0.85 * solid.cells.sum()
    assert np.array_equal(ndimage.binary_fill_holes(shape.cells), solid.cells)
    assert not shape.detail[solid.cells & ~shape.cells].any()
    assert is_sound(shape)


def test_a_brick_file_keeps_its_plates(load, names):
    plates = place(studded_box(2, 4, 1), 0, 0, 0, "blue"), place(studded_box(2, 2), 0, 0, 1, "red")
    data = formats.encode(Build(plates), ".ldr")
    shape = load(".ldr", data, fine=True)
    assert (shape.cells.sum((0, 1)).tolist(), names(shape)) == ([8, 4, 4, 4], {"blue", "red"})
    assert not load(".ldr", data).fine
    assert load(".ldr", data, up="y").cells.shape[2] == 4
