"""Arrays that were costly to compute, kept on disk so that a later question need not compute them."""

import hashlib
import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from sightbuild.caches import cache_folder
from sightbuild.errors import BadInput
from sightbuild.files import write_files

Arrays = dict[str, np.ndarray]

LIMIT_BYTES = 500 * 2**20
_VERSION = 1  # Raise it when a cached computation changes its result.


def digest(*parts: object) -> str:
    """A key that changes whenever one of the parts does."""
    hasher = hashlib.sha256(str(_VERSION).encode())
    for part in parts:
        if isinstance(part, np.ndarray):
            hasher.update(str(part.shape).encode() + part.tobytes())
        else:
            hasher.update(repr(part).encode())
    return hasher.hexdigest()[:40]


def cached(key: str, compute: Callable[[], Arrays]) -> Arrays:
    """The arrays under `key`. A damaged entry is computed again, and a full disk only costs time."""
    path = cache_folder() / "scenes" / f"{key}.npz"
    with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), path.open("rb") as file:
        return dict(np.load(file, allow_pickle=False))
    arrays = compute()
    data = io.BytesIO()
    np.savez(data, allow_pickle=False, **arrays)
    with suppress(BadInput, OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_files({path: data.getvalue()})
        _prune(path.parent)
    return arrays


def _prune(folder: Path) -> None:
    entries = [(path.stat(), path) for path in folder.glob("*.npz")]
    total = 0
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        total += status.st_size
        if total > LIMIT_BYTES:
            path.unlink()
