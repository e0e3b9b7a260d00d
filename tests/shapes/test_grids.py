import contextlib
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sightbuild import formats
from sightbuild.bricks import Brick, Build, Scaffold
from sightbuild.errors import BadInput
from sightbuild.shapes.vox import parse_vox


def numbers(*values):
    return struct.pack(f"<{len(values)}i", *values)


def chunk(kind, content, children=b""):
    return kind + numbers(len(content), len(children)) + content + children


def table(**pairs):
    words = [word.encode() for pair in pairs.items() for word in pair]
    return numbers(len(pairs)) + b"".join(numbers(len(word)) + word for word in words)


def model(size, *voxels):
    return chunk(b"SIZE", numbers(*size)) + chunk(b"XYZI", numbers(len(voxels)) + np.uint8(voxels).tobytes())


def move(node, child, layer=0, **frame):
    return chunk(b"nTRN", numbers(node) + table() + numbers(child, -1, layer, 1) + table(**frame))


def group(node, *children):
    return chunk(b"nGRP", numbers(node) + table() + numbers(len(children), *children))


def show(node, number):
    return chunk(b"nSHP", numbers(node) + table() + numbers(1, number) + table())


def vox(*chunks):
    return b"VOX " + numbers(200) + chunk(b"MAIN", b"", b"".join(chunks))


BAR = model((3, 1, 1), (0, 0, 0, 1), (1, 0, 0, 1), (2, 0, 0, 2))
PALETTE = chunk(b"RGBA", bytes([200, 0, 0, 255, 0, 0, 200, 255]).ljust(1024, b"\0"))
SCENE = vox(
    chunk(b"META", b"new"),
    BAR,
    model((1, 1, 1), (0, 0, 0, 2)),
    move(0, 1, _t="-50 7 -9"),
    group(1, 2, 3, 4, 5),
    move(2, 6),
    move(3, 6, _t="1 1 1", _r="17"),  # a quarter turn that takes +x to +y
    move(4, 7, _t="-1 0 1"),
    move(5, 7, layer=3, _t="90 0 0"),
    show(6, 0),
    show(7, 1),
    chunk(b"LAYR", numbers(3) + table(_hidden="1") + numbers(-1)),
    PALETTE,
    chunk(b"rOBJ", b"1234", chunk(b"XYZI", b"")),
)


def test_a_vox_scene_places_turns_and_hides_its_models(load):
    shape = load(".VOX", SCENE)
    painted = {
        tuple(at): shape.palette[shape.paint[tuple(at)]][0] for at in np.argwhere(shape.cells).tolist()
    }
    lower = {(0, 0, 0): "r", (1, 0, 0): "r", (2, 0, 0): "b"}
    assert painted == lower | {(1, 0, 1): "r", (1, 1, 1): "r", (1, 2, 1): "b", (0, 0, 1): "b"}
    assert "hidden" in shape.notes[0]


def test_an_old_vox_has_the_default_palette_and_may_be_an_animation(load, names):
    shape = load(".vox", vox(chunk(b"PACK", numbers(2)), model((9, 9, 9), (4, 4, 4, 1), (4, 4, 5, 36)), BAR))
    assert (shape.cells.shape, names(shape)) == ((1, 1, 2), {"white", "red"})
    assert "first frame" in shape.notes[0]


@pytest.mark.parametrize("kind", [bool, "uint8", ">i4", float])
def test_an_array_keeps_its_cells(load, kind):
    cells = np.random.default_rng(0).random((5, 6, 7)) < 0.4
    shape = load(".npy", np.asfortranarray(np.pad(cells, 2).astype(kind)))
    assert np.array_equal(shape.cells, cells)
    assert shape.paint is None


@pytest.mark.parametrize("suffix", [".json", ".ldr"])
def test_a_brick_file_keeps_its_cells_and_colours(load, names, suffix):
    steps = Brick(4, 4, 0, 2, 3, "bright pink"), Scaffold(7, 4, 0, 1), Brick(4, 4, 1, 4, 1, "ldraw:36")
    data = formats.encode(Build(steps), suffix)
    shape = load(suffix, data)
    assert (shape.cells.shape, shape.cells.sum(), names(shape)) == (
        (4, 3, 2),
        10,
        {"bright pink", "ldraw:36"},
    )
    assert "scaffolds" in shape.notes[0]
    assert names(load(suffix, data, palette=["bright pink", "red"])) == {"bright pink", "red"}
    assert load(suffix, data, size=8).cells.shape == (8, 6, 4)


def test_a_brick_file_of_many_colours_gets_the_common_ones(load):
    bricks = [Brick(k % 20, k // 20, 0, 1, 1, f"#{k * 50_000:06X}") for k in range(300)]
    shape = load(".json", formats.encode(Build(tuple(bricks)), "plan"))
    assert (shape.cells.all(), len(shape.palette)) == (True, 35)


@pytest.mark.parametrize(
    ("suffix", "content", "options", "cause"),
    [
        (".vox", SCENE[:-9], {}, "cut short"),
        (".vox", b"hello", {}, "not a readable MagicaVoxel"),
        (".vox", vox(model((1, 1, 1))), {}, "empty"),
        (".vox", vox(BAR, move(0, 1), group(1, 0)), {}, "include themselves"),
        (".vox", vox(BAR, *(group(k, k + 1, k + 1) for k in range(60)), show(60, 0)), {}, "multiply"),
        (".vox", vox(BAR, group(0, 1, 2), move(1, 2, _t="999 999 999"), show(2, 0)), {}, "limit"),
        (".npy", np.zeros((2, 2, 2), bool), {}, "empty"),
        (".npy", np.zeros((0, 2, 2), bool), {}, "empty"),
        (".npy", np.ones((2, 2), bool), {}, "2-dimensional"),
        (".npy", np.full((2, 2, 2), np.nan), {}, "not finite"),
        (".npy", np.full((2, 2, 2), 0.5), {}, "other than 0 and 1"),
        (".npy", np.full((1, 1, 1), None), {}, "not a readable array"),
        (".npy", np.ones((129, 1, 1), bool), {}, "Give `size`"),
        (".txt", "1x1 (0,0,0)\n1x1 (4000,4000,4000)", {}, "limit"),
        (".txt", "1x1 (0,0,0)", {"size": 129}, "from 1 to 128"),
        (".txt", "1x1 (0,0,0)", {"up": "north"}, "Choose from: z, y, x"),
        (".txt", "1x1 (0,0,0)", {"palette": ["mauve"]}, "Unknown colour 'mauve'"),
        (".fbx", "", {}, r"only \.obj"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(load, suffix, content, options, cause):
    with pytest.raises(BadInput, match=cause):
        load(suffix, content, **options)


@settings(max_examples=200)
@given(st.integers(0, len(SCENE) - 1100), st.binary(min_size=1, max_size=4) | st.just(numbers(2**31 - 1)))
def test_a_damaged_vox_is_read_or_refused(at, new):
    with contextlib.suppress(BadInput):
        assert parse_vox("m.vox", SCENE[:at] + new + SCENE[at + len(new) :]).indices.any()
