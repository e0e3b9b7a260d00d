import itertools

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from sightbuild.bricks import Brick, Build, part_numbered, place
from sightbuild.bricks.mesh import body_triangles
from sightbuild.instructions import compose, outlines, sprites
from sightbuild.instructions.figure import Lettering, PaintedPath, Stamp
from sightbuild.instructions.scene import SlicedBuild
from sightbuild.instructions.words import column_name
from sightbuild.rendering.palette import INK
from sightbuild.rendering.raster import rasterize

COLUMNS = {column_name(x): x for x in range(200)}
COLUMN_MARKS = [
    sprites.badge("", sprites.Paint(sprites.GREY, kind)).items[0].path for kind in ("scaffold", "clear")
]


def marks(figure, x=0, y=0):
    """Every text and shape of a drawing, with the offset of the stamps that it lies in."""
    for item in figure.items:
        if isinstance(item, Stamp):
            yield from marks(item.figure, x + item.x, y + item.y)
        else:
            yield item, x, y


def read_map(figure):
    """The cells of each numbered piece, found as a reader would: by the outlines, numbers and rulers."""
    found = list(marks(figure))
    texts = [(t.text, x + t.x, y + t.y, t.color) for t, x, y in found if isinstance(t, Lettering)]
    numbers = sorted((int(text), x, y) for text, x, y, ink in texts if ink == sprites.BLACK)
    columns = {x: COLUMNS[text] for text, x, _, _ in texts if text in COLUMNS}
    rows = {y: int(text) - 1 for text, _, y, ink in texts if text.isdigit() and ink != sprites.BLACK}
    shapes = [(shape, x, y) for shape, x, y in found if isinstance(shape, PaintedPath)]
    columns_at = {(x, y) for shape, x, y in shapes if shape.path in COLUMN_MARKS}
    edges = []
    for shape, x, y in shapes:
        if shape.stroke == sprites.BLACK:
            corners = [at for _, at in shape.path]
            (left, top), (right, bottom) = np.min(corners, axis=0), np.max(corners, axis=0)
            edges.append((x + left, y + top, x + right, y + bottom))
    for _, x, y in numbers:
        if (x, y) in columns_at:
            yield {(columns[x], rows[y])}
            continue
        [(left, top, right, bottom)] = [o for o in edges if o[0] < x < o[2] and o[1] < y < o[3]]
        yield {(columns[u], rows[v]) for u in columns for v in rows if left < u < right and top < v < bottom}


@pytest.mark.parametrize(("seed", "side", "shuffled"), [*itertools.product(range(6), (8, 60), (False, True))])
def test_the_maps_alone_give_every_piece_in_order(heap, seed, side, shuffled):
    build = heap(seed, side, shuffled)
    left, front = min(step.x for step in build.steps), min(step.y for step in build.steps)
    wanted = [{(x - left, y - front) for x, y in step.footprint} for step in build.steps]
    stages = [panel for panel in compose(build).panels if panel.entries]
    assert [cells for panel in stages for cells in read_map(panel.map)] == wanted


def test_the_front_is_at_the_bottom_of_the_map_and_a_is_on_the_left(bridge):
    texts = {
        t.text: (x + t.x, y + t.y)
        for t, x, y in marks(next(compose(bridge).panels).map)
        if isinstance(t, Lettering)
    }
    assert texts["A"][0] < texts["B"][0]
    assert texts["4"][1] < texts["2"][1] < texts["FRONT"][1]


@pytest.mark.parametrize(("second", "dots"), [(Brick(0, 0, 1, 2, 2), 0), (Brick(1, 0, 1, 4, 2), 2)])
def test_dots_mark_the_joint_of_a_brick_that_juts_out(second, dots):
    build = Build((Brick(0, 0, 0, 2, 2), second))
    dot = sprites.dot(SlicedBuild(build).paint_of(second))
    items = list(compose(build).panels)[1].map.items
    assert [item.x for item in items if isinstance(item, Stamp) and item.figure is dot] == [15] * dots


def test_columns_marks_differ_without_colour_and_hide_no_edge():
    assert COLUMN_MARKS[0] != COLUMN_MARKS[1]
    assert max(abs(at) for path in COLUMN_MARKS for _, point in path for at in point) < outlines.CELL / 2


def test_the_arrow_of_a_brick_from_below_is_at_its_number(bridge):
    items = next(panel for panel in compose(bridge).panels if "below" in "".join(panel.alerts)).view.items
    arrow, number = items[-2:]
    assert (arrow.figure, number.figure) == (
        sprites.arrow(13, sprites.BELOW),
        sprites.badge("1", size=0.75),
    )
    assert (arrow.x, arrow.y) == (number.x, number.y + 3)


def painted_owners(scene, stamps, side):
    """Paint slices as a browser would, and give the block on top at each pixel."""
    image = Image.new("I", (side, side), -1)
    draw, ring = ImageDraw.Draw(image), []
    for index, (figure, x, y) in stamps:
        for verb, at in (
            c for item in figure.items if isinstance(item, PaintedPath) and item.fill for c in item.path
        ):
            if verb == "Z":
                draw.polygon(ring, int(scene.owner[index]))
                ring = []
            else:
                ring.append((3 * (x + at[0]), 3 * (y + at[1]) + side // 2))
    return np.asarray(image)


@pytest.mark.parametrize("seed", range(4))
def test_the_corner_view_shows_what_a_depth_buffer_does(jumble, seed):
    scene, side = SlicedBuild(jumble(seed)), 720
    shown = scene.visible(np.arange(len(scene.slices)))
    painted = painted_owners(scene, list(zip(shown, scene.stamps(shown, "plain"), strict=True)), side)

    meshes = [body_triangles(b.part, 1.0).corners + np.array([b.x, b.y, b.level]) for b in scene.blocks]
    x, y, z = np.concatenate(meshes).reshape(-1, 3).T
    u, v = outlines.project(x, y, z * scene.rise)
    points = np.array([3 * u, 3 * v + side // 2, z], np.float32)
    _, faces, _ = rasterize(points, np.arange(len(x), dtype=np.int32).reshape(-1, 3), side)
    true = np.append(np.repeat(np.arange(len(meshes)), [len(mesh) for mesh in meshes]), -1)[faces]
    inside = (ndimage.minimum_filter(true, 7) == ndimage.maximum_filter(true, 7)) & (true >= 0)
    assert inside.sum() > 30_000 and len(shown) < len(scene.slices)
    assert (painted != true)[inside].mean() < 0.001


@pytest.mark.parametrize(("turn", "tip"), [(0, (5, -0.7)), (1, (9.3, -5)), (2, (5, -9.3)), (3, (0.7, -5))])
def test_the_map_shows_which_way_a_slope_falls(turn, tip):
    arrow = sprites.from_above(part_numbered("54200").turned(turn), sprites.ANY, "new").items[-1]
    assert arrow.path[0][1] == pytest.approx(tip)


def test_a_part_behind_a_wall_is_not_hidden_by_it():
    wall = [Brick(0, 0, z, 8, 1, "blue") for z in range(6)]
    plate = place(part_numbered("3023"), 2, 1, 0, "yellow")
    build = Build((*wall, plate))
    scene, view = SlicedBuild(build), list(compose(build).panels)[-2].view
    drawn = {item.figure for item in view.items if isinstance(item, Stamp)}
    new = scene.stamps(scene.slices_of(6, 7).tolist(), "new")[0].figure
    assert new in drawn or sprites.wireframe(plate.part, scene.rise, INK, True) in drawn
