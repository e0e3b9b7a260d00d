from pathlib import Path

import pytest

from sightbuild import formats


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Read text or bytes as a file with the given extension: `read(".ldr", text)`."""
    folder = tmp_path_factory.mktemp("read")

    def read(suffix, content, library=None):
        path = folder / f"my model{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return formats.read_build(path, library)

    return read


@pytest.fixture(scope="session")
def plan_path():
    return Path(__file__).with_name("plan_version_1.json")


@pytest.fixture(scope="session")
def plan(plan_path):
    return formats.read_build(plan_path)
