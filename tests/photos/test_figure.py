import numpy as np
import pytest
from fixtures import pictures
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from sightbuild.photos.colouring import colouring
from sightbuild.photos.cutouts import Cutout
from sightbuild.photos.cutting import cut_out
from sightbuild.photos.figure import figure, standing
from sightbuild.photos.mosaic import mosaic
from sightbuild.shapes.palette import WIDE


def seen_from(shape, side):
    """The names of the colours that show from the front or the back, indexed across and up."""
    cells, paint = (each if side == "front" else each[:, ::-1] for each in (shape.cells, shape.paint))
    first = np.take_along_axis(paint, cells.argmax(1)[:, None], 1)[:, 0]
    return np.where(cells.any(1), np.array(shape.palette)[first], "")


def drawn(draw):
    picture, pen = pictures.canvas()
    draw(pen)
    return colouring(cut_out(picture))


@pytest.mark.parametrize(
    ("rgb", "name"), [((250, 215, 40), "yellow"), ((215, 25, 25), "red"), ((25, 90, 200), "blue")]
)
def test_light_and_shade_are_one_colour(rgb, name):
    found = colouring(Cutout(*pictures.lit_ball(rgb)))
    assert (found.main, found.marks) == (name, ())
    assert found.shares.max() > 0.97


@pytest.mark.parametrize("fine", [True, False])
def test_eyes_smaller_than_a_stud_show_on_the_front_alone(fine):
    shape = figure(colouring(Cutout(*pictures.lit_ball((250, 215, 40), eyes=True))), 16, fine=fine)
    assert shape.fine == fine
    assert len(shape.cells) == 16
    assert ndimage.label(seen_from(shape, "front") == "black")[1] == 2
    assert set(seen_from(shape, "back").ravel()) == {"", "yellow"}


def test_a_thing_seen_from_the_side_has_an_eye_on_both_sides():
    def fish(pen):
        pen.polygon([(280, 200), (370, 110), (370, 290)], "orange")
        pen.ellipse((40, 130, 300, 270), "orange")
        pen.ellipse((85, 175, 100, 190), "black")

    shape = figure(drawn(fish), 24)
    assert "black" in seen_from(shape, "front")
    assert "black" in seen_from(shape, "back")


def test_a_line_drawing_is_white_within_a_dark_outline():
    front = seen_from(figure(colouring(cut_out(pictures.cat_outline())), 28, form="flat"), "front")
    rows = [row[row != ""] for row in front.T]
    assert np.mean([row[0] == row[-1] == "black" for row in rows]) > 0.85
    assert (front == "white").sum() > 2 * (front == "black").sum()


def test_a_side_view_gives_the_depth_and_the_colour_of_the_sides():
    front = drawn(lambda pen: pen.rectangle((150, 100, 250, 300), "red"))
    side = drawn(lambda pen: pen.polygon([(50, 300), (350, 300), (350, 100), (300, 100)], "blue"))
    shape = figure(front, 24, side=side)
    assert shape.cells.shape[:2] == pytest.approx((8, 24), abs=1)
    heights = shape.cells.any(0).sum(1)
    assert heights[-3] > 3 * heights[3]
    assert shape.palette[shape.paint[0, 12, 5]] == "blue"


def test_a_turned_thing_is_as_deep_as_it_is_wide():
    shape = figure(drawn(lambda pen: pen.rectangle((150, 80, 250, 320), "red")), 24, form="turned")
    assert shape.cells.shape[:2] == (10, 10)
    assert not shape.cells[0, 0].any()


@settings(max_examples=12)
@given(st.integers(0, 999), st.integers(4, 24), st.booleans())
def test_any_blobs_make_one_solid_with_its_weight_over_its_foot(seed, size, fine):
    def blobs(pen):
        for x, y, radius in np.random.default_rng(seed).uniform((90, 90, 25), (310, 310, 70), (4, 3)):
            pen.circle((x, y), radius, "green")

    cells = standing(figure(drawn(blobs), size, fine=fine)).cells
    assert ndimage.label(cells)[1] == 1
    centre, foot = np.argwhere(cells)[:, :2].mean(0), np.argwhere(cells[..., 0])
    assert (foot.min(0) - 0.5 < centre).all()
    assert (centre < foot.max(0) + 0.5).all()


def test_a_mosaic_has_the_picture_on_top_the_right_way_round_with_no_blends():
    picture, pen = pictures.canvas(size=(400, 200))
    pen.rectangle((0, 0, 105, 95), "red")
    shape = mosaic(picture.convert("RGB"), 16, WIDE)
    top = np.array(shape.palette)[shape.paint[..., -1]]
    assert shape.cells.shape == (16, 8, 3)
    assert set(top.ravel()) == {"red", "white"}
    assert (top[:4, 4:] == "red").all()
