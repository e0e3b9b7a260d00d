from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from sightbuild.bricks import LEGO, Brick, Build, Scaffold, part_numbered, place
from sightbuild.bricks.colors import COLORS, rgb
from sightbuild.rendering.palette import SCAFFOLD, scaffold_color
from sightbuild.rendering.preview import heatmap, preview, preview_cells
from sightbuild.rendering.sheet import sheet
from sightbuild.rendering.studio import BACKDROP

RED, GREEN, BLUE = range(3)


def pixels(*steps, **options):
    return np.asarray(preview(Build(steps), 128, **options), int)


def mostly(image, channel):
    """The (row, column) of each pixel in which one channel stands out."""
    image = np.asarray(image, int)
    return np.argwhere(image[..., channel] > np.delete(image, channel, axis=2).max(axis=2) + 45)


def test_the_front_is_seen_and_not_mirrored():
    wall = [Brick(-2, 1, z, 12, 1, "white") for z in range(6)]
    front = Brick(1, 0, 1, 2, 1, "red"), Brick(6, 0, 1, 2, 1, "blue")
    image = pixels(*wall, *front, Brick(2, 2, 0, 2, 1, "green"))
    assert mostly(image, RED)[:, 1].max() < mostly(image, BLUE)[:, 1].min()
    assert not len(mostly(image, GREEN))


def test_bricks_inside_earlier_ones_change_nothing():
    first, inside = Brick(0, 0, 0, 2, 4, color="red"), Brick(0, 1, 0, 2, 2, color="blue")
    assert preview(Build((first, *[inside] * 2000)), 200) == preview(Build((first,)), 200)


def test_up_is_up():
    image = pixels(Brick(0, 0, 0, 2, 2, "red"), Brick(0, 0, 1, 2, 2, "blue"))
    assert mostly(image, BLUE)[:, 0].mean() < mostly(image, RED)[:, 0].mean()


def test_removable_scaffolds_are_drawn_only_on_request():
    bricks = Brick(0, 0, 0, 1, 2, "red"), Brick(0, 0, 1, 4, 2, "red")
    propped = (*bricks, Scaffold(3, 0, 0, 1))
    assert (pixels(*propped) == pixels(*bricks)).all()
    assert len(mostly(pixels(*propped, scaffolds=True), GREEN)) > 30


def test_the_model_shows_through_columns_that_stay():
    wall = [Brick(0, 1, z, 6, 1, "red") for z in range(4)]
    screened = pixels(*wall, *(Scaffold(x, 0, 0, 4, stays=True) for x in range(6)))
    assert len(mostly(screened, RED)) > 0.7 * len(mostly(pixels(*wall), RED))
    assert (screened != pixels(*wall)).any()


@pytest.mark.parametrize("color", ["black", "dark brown", "white"])
def test_the_faces_of_dark_and_white_bricks_can_be_told_apart(color):
    grey = pixels(Brick(0, 0, 0, 1, 1, color)).mean(axis=2)
    front, side = grey[72, 56], grey[72, 78]
    assert front > side + 8
    assert side > 20
    assert min(abs(face - np.mean(BACKDROP)) for face in (front, side)) > 5


@pytest.mark.parametrize(
    "build",
    [
        Build(tuple(Brick(0, 0, z, 1, 1) for z in range(30))),
        Build((Brick(-20, 7, 0, 32, 1),)),
        Build((Brick(0, 0, 0, 32, 32), Brick(300, -300, 0, 32, 32))),
        Build((Brick(0, 0, -3, 2, 2), Brick(0, 0, 0, 2, 2)), replace(LEGO, height_mm=3.2)),
    ],
)
def test_any_model_fits_the_picture(build):
    spots = mostly(preview(build, 128), RED)
    assert spots.min() > 4 and spots.max() < 124
    assert np.ptp(spots, axis=0).max() > 90


def test_cells_are_drawn_like_bricks_and_none_is_a_blank():
    cells = np.zeros((9, 3, 6), bool)
    assert len(preview_cells(cells, 64).getcolors()) == 1
    cells[:, 0, 0] = cells[8, 0, :] = True
    spots = mostly(preview_cells(cells, 64), RED)
    assert spots[spots[:, 0].argmin(), 1] > 32


def test_the_heat_map_shows_a_buried_weak_brick_through_the_rest():
    cube = [Brick(x, y, z, 1, 1) for x in range(3) for y in range(3) for z in range(3)]
    page = heatmap(cube, [1.2 if (b.x, b.y, b.z) == (1, 1, 1) else 0.0 for b in cube])
    views = [page.crop((left, 0, left + 608, 608)) for left in (0, 608, 1216)]
    assert [len(mostly(view, RED)) > 1000 for view in views] == [False, False, True]


@pytest.mark.parametrize("color", COLORS)
def test_scaffolds_never_look_like_the_bricks(color):
    assert np.abs(np.subtract(scaffold_color([rgb(color)]), rgb(color))).sum() > 100
    assert scaffold_color([rgb("blue"), rgb("white")]) == SCAFFOLD


def test_a_sheet_keeps_its_pictures_in_reading_order():
    tiles = [Image.new("RGB", (60, 40), color) for color in ("red", "lime", "blue")]
    page = sheet(tiles, ["one", "a long label " * 30, ""], columns=2)
    red, green, blue = (mostly(page, channel).min(axis=0) for channel in (RED, GREEN, BLUE))
    assert red[0] == green[0] < blue[0] < 100
    assert red[1] == blue[1] < green[1]
    assert sheet(tiles[:1], ["caf\xe9"]).tobytes() == sheet(tiles[:1], ["cafe"]).tobytes()


def test_the_camera_can_go_round_the_back():
    wall = [Brick(0, 1, z, 6, 1, "white") for z in range(4)]
    steps = (*wall, Brick(2, 0, 0, 2, 1, "red"), Brick(2, 2, 0, 2, 1, "green"))
    front, back = pixels(*steps, turn=0), pixels(*steps, turn=180)
    assert len(mostly(front, RED)) and not len(mostly(front, GREEN))
    assert len(mostly(back, GREEN)) and not len(mostly(back, RED))


@pytest.mark.parametrize(("turn", "peak_is_left"), [(1, True), (3, False)])
def test_a_slope_falls_the_way_that_it_is_turned(turn, peak_is_left):
    slope = place(part_numbered("3298").turned(turn), 0, 0, 0, "red")
    spots = mostly(pixels(slope, turn=0, rise=0), RED)
    assert (spots[spots[:, 0].argmin(), 1] < 64) == peak_is_left


def test_a_plate_is_a_third_as_high_as_a_brick_and_a_tile_has_no_studs():
    def aspect(number):
        high, wide = np.ptp(mostly(pixels(place(part_numbered(number), 0, 0, 0), turn=0, rise=0), RED), 0) + 1
        return 2 * high / wide

    assert [aspect(n) for n in ("3003", "3022", "3068b")] == pytest.approx([1.41, 0.61, 0.4], abs=0.06)
