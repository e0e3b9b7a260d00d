"""Reading and writing users' files, so that a failure is explained and destroys nothing."""

import secrets
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from errno import EDQUOT, ENOSPC
from io import BytesIO
from itertools import product
from os import W_OK, X_OK, access, fstat, fsync, stat_result
from pathlib import Path

from sightbuild.errors import BadInput

_DRAFT = ".sightbuild-{}.tmp"
_ABANDONED_SECONDS = 3600
_inputs: list[set[tuple[int, ...]]] = []  # For each open `protecting_inputs`, the files read within it.


@contextmanager
def protecting_inputs() -> Iterator[None]:
    """Within this, `write_files` refuses to change or remove a file that `read_bytes` has read.

    That covers the files that nobody named, such as a mesh's textures and a scan's frames.
    """
    _inputs.append(set())
    try:
        yield
    finally:
        _inputs.pop()


def read_bytes(path: Path, limit_mb: int, *, replaceable: bool = False) -> bytes:
    """The file's contents, unless it is larger than `limit_mb`.

    A `replaceable` file is no input: it is an earlier output, which is read in order to be updated.
    """
    limit, data = limit_mb * 2**20, BytesIO()
    try:
        with path.open("rb") as file:
            status = fstat(file.fileno())
            if _inputs and not replaceable:
                _inputs[-1].add(_identity(status))
            size = status.st_size  # Of a pipe this is 0, so what is read is counted too.
            while size <= limit and data.write(file.read(2**20)):
                size = max(size, data.tell())
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    if size > limit:
        raise BadInput(f"{path} is larger than the limit of {limit_mb} MB for this kind of file.")
    return data.getvalue()


def _identity(status: stat_result) -> tuple[int, ...]:
    """The same under every name and link of a file. The date tells it from a later one with its number."""
    return status.st_dev, status.st_ino, status.st_mtime_ns


def check_writable(folder: Path) -> None:
    """Refuse, before long work starts, an output folder that could not be made or written."""
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    except OSError as error:
        raise BadInput(f"Cannot write to {folder}: {error.strerror}. Choose another folder.") from error
    if not nearest.is_dir() or not access(nearest, W_OK | X_OK):
        cause = "is read-only" if nearest.is_dir() else "is a file"
        raise BadInput(f"Cannot write to {folder}: {nearest} {cause}. Choose another folder.")


def stamps(path: Path) -> list[tuple[str, int, int]]:
    """The name, size and date of a file, or of a folder and what lies up to two levels inside it."""
    path = path.absolute()
    files = [path, *sorted([*path.glob("*"), *path.glob("*/*")])]
    return [(str(file), (seen := file.stat()).st_size, seen.st_mtime_ns) for file in files]


def check_not_input(targets: Iterable[Path], sources: Iterable[Path]) -> None:
    """Refuse to replace a file that is being read, or one in a folder that is."""
    for target, source in product(filter(Path.is_file, targets), filter(Path.exists, sources)):
        if target.samefile(source) or target.resolve().is_relative_to(source.resolve()):
            what = "is the file being read" if source.is_file() else f"is part of {source}"
            raise BadInput(f"{target} {what}, so it is not replaced. Write somewhere else.")


def write_files(contents: Mapping[Path, bytes], remove: Collection[Path] = ()) -> None:
    """Write every file in full beside its target, and only then move them into place and delete `remove`."""
    for path in (*contents, *remove):
        _check_unread(path, contents.get(path))
    drafts: dict[Path, Path] = {}
    for folder in {path.parent for path in contents}:
        _clear_abandoned_drafts(folder)
    try:
        for path, data in contents.items():
            if path.is_dir():
                raise BadInput(f"Cannot write {path}: it is a folder. Choose another name.")
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = draft = path.with_name(_DRAFT.format(secrets.token_hex(8)))
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                fsync(file.fileno())
        try:
            for path in remove:
                path.unlink(missing_ok=True)
            for path, draft in drafts.items():
                draft.replace(path)
        except (KeyboardInterrupt, SystemExit):  # Stopping now would leave old files beside new ones.
            for path in remove:
                path.unlink(missing_ok=True)
            for path, draft in drafts.items():
                with suppress(FileNotFoundError):
                    draft.replace(path)
            raise
    except OSError as error:
        cure = "Make room, or choose" if error.errno in (ENOSPC, EDQUOT) else "Choose"
        raise BadInput(f"Cannot write {path}: {error.strerror}. {cure} another place.") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _check_unread(path: Path, data: bytes | None) -> None:
    """Refuse to give a protected input other contents, or with None, to remove it."""
    with suppress(OSError):  # Then there is no such file, or writing it will say what is wrong.
        if _inputs and _identity(path.stat()) in _inputs[-1] and path.read_bytes() != data:
            raise BadInput(f"{path} is the file being read, so it is not replaced. Write somewhere else.")


def _clear_abandoned_drafts(folder: Path) -> None:
    """Remove the old drafts of runs that were killed outright."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT.format("[0-9a-f]" * 16)):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
