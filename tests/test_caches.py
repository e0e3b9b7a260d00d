import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import sightbuild
from sightbuild import caches

KERNEL = "from numba import njit\n\n@njit(cache=True)\ndef twice(x):\n    return 2 * x\n"


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    caches.private_folder.cache_clear()
    yield tmp_path
    caches.private_folder.cache_clear()


@pytest.mark.parametrize(("first", "mode"), [("sys", 0o1777), ("numba", 0o700), ("sys", 0o777)])
def test_compiled_code_runs_with_a_read_only_install_and_home(tmp_path, first, mode):
    """A file stands where each cache's folder would be, since root can write whatever the permissions."""
    (package := tmp_path / "sightbuild").mkdir()
    for source in Path(sightbuild.__file__).parent.glob("*.py"):
        shutil.copy(source, package)
    (package / "kernel.py").write_text(KERNEL)
    for blocked in (package / "__pycache__", tmp_path / "home"):
        blocked.touch()
    (temporary := tmp_path / "tmp").mkdir()
    temporary.chmod(mode)
    code = f"import {first}; from sightbuild.kernel import twice; print(twice(21))"
    env = {"HOME": str(tmp_path / "home"), "TMPDIR": str(temporary), "PYTHONPATH": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True, cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("42\n", "")
    assert any(temporary.rglob("*.nbi")) == (mode != 0o777)


def test_without_a_home_the_cache_is_private_and_lasts(temporary, monkeypatch):
    monkeypatch.delenv("SIGHTBUILD_CACHE", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", os.devnull)
    folder = caches.cache_folder()
    assert folder == temporary / f"sightbuild-{os.getuid()}" and folder.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize("trap", ["open", "link", "owner"])
def test_a_folder_that_someone_else_could_fill_is_not_used(temporary, monkeypatch, trap):
    if trap == "owner":
        other = os.getuid() + 1
        monkeypatch.setattr(os, "getuid", lambda: other)
    usual = temporary / f"sightbuild-{os.getuid()}"
    if trap == "link":
        usual.symlink_to(temporary)
    else:
        usual.mkdir()
        usual.chmod(0o777 if trap == "open" else 0o700)
    folder = caches.private_folder()
    assert folder != usual and folder.stat().st_mode & 0o777 == 0o700
