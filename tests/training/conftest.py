import json

import numpy as np
import pytest
import trimesh

from sightbuild.training.data.pipeline import make_examples


def structure_row(number):
    """A table of a height of its own, as StableText2Brick would give it."""
    height = 2 + number
    legs = [f"2x2 ({x},0,{z})" for z in range(height) for x in (0, 8)]
    top = [f"6x2 (0,0,{height})", f"4x2 (6,0,{height})", f"6x2 (2,0,{height + 1})"]
    return {
        "structure_id": f"s{number}",
        "object_id": f"o{number}",
        "category_id": "04379243",
        "captions": [f"A table {height} bricks high."],
        "bricks": "\n".join(legs + top) + "\n",
    }


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    for name, numbers in (("train", range(4)), ("dev", [4])):
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(structure_row(n)) + "\n" for n in numbers))
    trimesh.creation.cylinder(1, 6).export(folder / "Wine Bottle.stl")
    trimesh.creation.icosphere(1).export(folder / "melon.stl")
    (folder / "torn vase.obj").write_text("v 0 0\n")
    (folder / "table.ndjson").write_text(f"{np.eye(28).ravel().tolist()}\n" * 5)
    return folder


@pytest.fixture(scope="session")
def examples(sources, tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    make_examples([sources], folder, designs=0, particles=2, workers=1)
    return folder
