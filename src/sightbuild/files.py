"""Reading and writing users' files, so that a failure is explained and destroys nothing."""

import secrets
from collections.abc import Mapping
from os import W_OK, X_OK, access, fsync
from pathlib import Path

from sightbuild.errors import BadInput


def read_bytes(path: Path, limit_mb: int) -> bytes:
    """The file's contents, unless it is larger than `limit_mb`."""
    try:
        with path.open("rb") as file:
            data = file.read(limit_mb * 2**20 + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit_mb * 2**20:
        raise BadInput(f"{path} is larger than the limit of {limit_mb} MB for this kind of file.")
    return data


def check_writable(folder: Path) -> None:
    """Refuse, before long work starts, an output folder that could not be made or written."""
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    except OSError as error:
        raise BadInput(f"Cannot write to {folder}: {error.strerror}. Choose another folder.") from error
    if not nearest.is_dir() or not access(nearest, W_OK | X_OK):
        cause = "is read-only" if nearest.is_dir() else "is a file"
        raise BadInput(f"Cannot write to {folder}: {nearest} {cause}. Choose another folder.")


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file in full beside its target, and only then move them all into place."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            if path.is_dir():
                raise BadInput(f"Cannot write {path}: it is a folder. Choose another name.")
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".sightbuild-{secrets.token_hex(8)}.tmp")
            with draft.open("xb") as file:
                drafts[path] = draft
                file.write(data)
                file.flush()
                fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
