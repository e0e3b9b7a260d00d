"""Round trips, and fuzzing: damaged input is refused with BadInput or read as something we can write."""

import io
import re
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sightbuild import formats
from sightbuild.bricks import (
    DUPLO,
    LEGO,
    BlockSize,
    Brick,
    Build,
    Library,
    Scaffold,
    all_parts,
    part_numbered,
    place,
)
from sightbuild.errors import BadInput
from sightbuild.formats import fields
from sightbuild.formats.inventories import read_inventory

WOOD = Library("wood\n1", (BlockSize(1, 3, 9.0, "W3"),), 33.3, 7.77, 0.1)
across, up, side = st.integers(-300, 300), st.integers(0, 200), st.integers(1, 8)
color = st.sampled_from(
    [None, "red", "trans clear", "ldraw:37", "ldraw:4", "#0000FF", "mauve", "rebrickable:1050"]
)
bricks = st.builds(Brick, across, across, up, side, side, color, st.sampled_from([None, 0.25]), st.booleans())
scaffolds = st.builds(Scaffold, across, across, up, st.integers(1, 4), st.booleans())
steps = st.tuples(st.lists(bricks | scaffolds, max_size=6), bricks).map(
    lambda s: fields.joined_columns([*s[0], s[1]])
)
builds = st.builds(Build, steps, st.sampled_from([LEGO, DUPLO, WOOD]), st.sampled_from(["robot", "hand"]))
turned = st.builds(lambda part, turn: part.turned(turn), st.sampled_from(all_parts()), st.integers(0, 3))
parts = st.builds(
    place,
    turned.filter(lambda part: part.number != "3065"),  # It is read as the usual 1x2 brick.
    *(across, across, up, color, st.none(), st.booleans(), st.booleans()),
)
columns = st.builds(
    lambda level, plates: Scaffold.between(0, 0, level, level + plates), up, st.integers(1, 8)
)
any_builds = st.tuples(st.lists(parts | columns, max_size=6), parts).map(
    lambda s: Build(fields.joined_columns([*s[0], s[1]]), builder="hand")
)

SPLINTERS = [
    *[
        "",
        " ",
        "\n",
        "\r",
        '"',
        ",",
        "-",
        "0",
        "1",
        "-1",
        "0.5",
        "9" * 5000,
        "1e308",
        "1e999",
        "nan",
        "\u00b2",
    ],
    *["null", "true", "[]", "{}", "[[1]]", '"x"', '"\\ud800"', "FILE", "NOFILE", "plan.ldr", "3811", "\0"],
]
edits = st.lists(st.tuples(st.integers(0, 9999), st.sampled_from(SPLINTERS)), min_size=1, max_size=3)


def damaged(data, changes):
    tokens = re.findall(r'"[^"\n]*"|[\w.]+|\W', data.decode())
    words = [k for k, token in enumerate(tokens) if token != " "]
    for where, splinter in changes:
        tokens[words[where * 7919 % len(words)]] = splinter
    return "".join(tokens).encode()


def read_or_refuse(read, suffix, data):
    try:
        build = read(suffix, data)
    except BadInput as error:
        assert "my model" in str(error)
        assert len(str(error)) < 3000
        return
    assert read(".json", formats.encode(build, "plan")).steps == build.steps
    for name in formats.FORMATS:
        with suppress(BadInput):
            formats.encode(build, name)


@given(builds | any_builds, st.sampled_from([".json", ".ldr", ".mpd"]))
@settings(max_examples=300)
def test_our_own_formats_keep_everything(read, build, suffix):
    assert read(suffix, formats.encode(build, suffix)) == build


@given(builds)
def test_brickgpt_text_keeps_every_block_in_order(read, build):
    blocks = [block for step in fields.without_negatives(build.steps) for block in step.blocks]
    again = read(".txt", formats.encode(build, "brickgpt"))
    assert again.bricks == [Brick(b.x, b.y, b.z, b.nx, b.ny) for b in blocks]


@pytest.mark.parametrize(
    ("name", "suffix"), [("plan", ".json"), ("apex-mr", ".json"), ("mpd", ".mpd"), ("txt", ".txt")]
)
@given(changes=edits)
@settings(max_examples=200)
def test_fuzzed_brick_files(read, plan, name, suffix, changes):
    plain = Build((Brick(0, 0, 0, 2, 4), Scaffold(3, 0, 0, 1)))
    sample = {"apex-mr": plain, "plan": replace(plan, library=WOOD)}.get(name, plan)
    read_or_refuse(read, suffix, damaged(formats.encode(sample, name), changes))


@given(edits, st.sampled_from([".json", ".ldr"]))
@settings(max_examples=200)
def test_fuzzed_files_of_other_parts(read, changes, suffix):
    sample = Build((Scaffold.between(0, 0, 0, 4), place(part_numbered("3039").turned(1), 0, 0, 4, "red")))
    read_or_refuse(read, suffix, damaged(formats.encode(sample, suffix), changes))


@given(st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 255)), min_size=1, max_size=3))
@settings(max_examples=200)
def test_fuzzed_studio_files(read, changes):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(
            zipfile.ZipInfo("model.ldr"), "1 4 0 0 0 1 0 0 0 1 0 0 0 1 3001.dat", zipfile.ZIP_DEFLATED
        )
    data = bytearray(file.getvalue())
    for where, value in changes:
        data[where * 7919 % len(data)] = value
    read_or_refuse(read, ".io", bytes(data))


@given(edits, st.sampled_from(["csv", "xml"]))
@settings(max_examples=200)
def test_fuzzed_inventories(tmp_path_factory, plan, changes, name):
    path = tmp_path_factory.getbasetemp() / "fuzzed.csv"
    path.write_bytes(damaged(formats.encode(plan, name), changes))
    with suppress(BadInput):
        assert all(count > 0 for count in read_inventory(path, LEGO).values())


@pytest.mark.parametrize(
    ("suffix", "line"),
    [(".txt", "1x1 (0,0,0)\n"), (".ldr", "1 4 0 0 0 1 0 0 0 1 0 0 0 1 3005.dat\n"), (".ldr", "\n")],
)
def test_too_much_is_refused(read, monkeypatch, suffix, line):
    monkeypatch.setattr(fields, "MAX_BLOCKS", 10)
    monkeypatch.setattr(fields, "MAX_LINES", 40)
    with pytest.raises(BadInput, match="limit"):
        read(suffix, line * (11 if line.strip() else 41))
