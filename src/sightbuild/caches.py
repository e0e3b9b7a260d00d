"""Where results are kept between runs, even when the install folder and the home folder are read-only."""

import atexit
import os
import shutil
import stat
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path


def cache_folder() -> Path:
    """sightbuild's own cache: the chosen one, or the user's, or failing that a private temporary one."""
    if chosen := os.environ.get("SIGHTBUILD_CACHE"):
        return Path(chosen)
    usual = _user_cache() / "sightbuild"
    return usual if can_write(usual) else private_folder() or usual


def can_write(folder: Path) -> bool:
    """Whether files can be made in the folder, once it has itself been made."""
    with suppress(OSError):
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)
    return False


@cache
def private_folder() -> Path | None:
    """A temporary folder that no other user can write to or replace. None if there is nowhere to write.

    Numba runs what it finds in its cache. So a folder of the usual name is used only if it is this user's
    alone, and otherwise a new one lasts until the process ends.
    """
    with suppress(OSError):
        parent = Path(tempfile.gettempdir())
        if sys.platform == "win32":  # There, each user has a temporary folder of their own.
            return parent / "sightbuild"
        mode = parent.stat().st_mode
        if mode & (stat.S_IWGRP | stat.S_IWOTH) and not mode & stat.S_ISVTX:
            return None  # Others could rename whatever is made in it.
        folder = parent / f"sightbuild-{os.getuid()}"
        with suppress(FileExistsError):
            folder.mkdir(mode=0o700)
        found = folder.lstat()
        if stat.S_ISDIR(found.st_mode) and found.st_uid == os.getuid() and found.st_mode & 0o777 == 0o700:
            return folder
        folder = Path(tempfile.mkdtemp(prefix="sightbuild-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        return folder
    return None


def place_numba_cache() -> None:
    """Give Numba a cache if it can write to none of its own, where `@njit(cache=True)` would raise."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    if (chosen and can_write(Path(chosen))) or can_write(_user_cache() / "numba"):
        return
    sources = {path.parent for path in Path(__file__).parent.rglob("*.py")}
    if all(can_write(folder / "__pycache__") for folder in sources):
        return
    if root := private_folder():
        os.environ["NUMBA_CACHE_DIR"] = str(root / "numba")  # Worker processes inherit it.
        if numba := sys.modules.get("numba"):
            numba.core.config.reload_config()
    else:
        from numba.core.dispatcher import Dispatcher

        Dispatcher.enable_caching = lambda _: None  # Numba has no setting for this.


def _user_cache() -> Path:
    try:
        return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    except RuntimeError:  # A container's user may have no home at all.
        return Path(os.devnull)
