import io

import numpy as np
import pytest
import trimesh
from PIL import Image

from sightbuild.shapes.load import load_shape


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("my shapes")


@pytest.fixture(scope="session")
def load(folder):
    """Load text, bytes, an array or a trimesh mesh as a file with the given extension."""

    def load(suffix, content, **options):
        path = folder / f"my model{suffix}"
        if isinstance(content, np.ndarray):
            np.save(file := io.BytesIO(), content)
            content = file.getvalue()
        elif isinstance(content, trimesh.parent.Geometry):
            content = content.export(file_type=suffix[1:].lower())
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_shape(path, **options)

    return load


@pytest.fixture(scope="session")
def boxes():
    """A mesh of boxes, each given by its lowest and highest corner."""
    return lambda *bounds: trimesh.util.concatenate([trimesh.creation.box(bounds=each) for each in bounds])


@pytest.fixture(scope="session")
def names():
    """The colours that a shape shows in a region."""
    return lambda shape, region=...: {shape.palette[k] for k in np.unique(shape.paint[region]) if k >= 0}


@pytest.fixture(scope="session")
def flag():
    """A PNG whose top half is red and whose bottom half is blue."""
    file = io.BytesIO()
    Image.fromarray(np.uint8([[(200, 0, 0)] * 8] * 4 + [[(0, 0, 200)] * 8] * 4)).save(file, "PNG")
    return file.getvalue()
