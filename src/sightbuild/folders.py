"""Output folders that hold one run's files at a time, beside whatever the user keeps there.

A hidden list in the folder has the SHA-256 of each file that was written. A later run replaces or removes
only the files that still match it.
"""

import hashlib
import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from sightbuild.errors import BadInput
from sightbuild.files import check_not_input, read_bytes, write_files

LIST = ".sightbuild-files.jsonl"
WAIT_SECONDS = 20.0
_LIST_MB = 200
_CURE = "Move it away, or choose another folder."


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder, and keep other runs out of it. One that has it already is waited for briefly.

    The system drops the lock with the process, however that ends. Windows cannot lock a folder.
    """
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"Cannot write to {folder}: {error.strerror}. Choose another folder.") from error
        if sys.platform != "win32":
            import fcntl

            stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
            deadline = time.monotonic() + WAIT_SECONDS
            while True:
                try:
                    fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError as error:
                    if time.monotonic() > deadline:
                        message = f"Another run is writing to {folder}. Let it end, or choose another folder."
                        raise BadInput(message) from error
                    time.sleep(0.02)
                except OSError:  # Some network file systems have no such locks.
                    break
        yield


class OutputFolder:
    """A folder that one run holds, as a context manager. Its first `write` removes the earlier run's files.

    `kind` names the output, such as "plan" or "batch": a folder that holds another kind is refused.
    `inputs` are never changed or removed. `keep` names the subfolders that a resumed run goes on with.
    `markers` are glob patterns for the files that show an earlier run which left no list. The files beside
    and above one of those can be replaced, but none is removed.
    """

    def __init__(
        self,
        folder: Path,
        kind: str,
        *,
        inputs: Iterable[Path] = (),
        keep: Collection[str] = (),
        markers: Iterable[str] = (),
    ) -> None:
        self._folder, self._kind, self._list = folder, kind, folder / LIST
        self._inputs, self._keep, self._markers = list(inputs), set(keep), markers
        self._listed: dict[Path, set[str]] = defaultdict(set)
        self._stack, self._begun = ExitStack(), False

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(locked(self._folder))
            self._read_list()
            marked = (path for pattern in self._markers for path in self._folder.glob(pattern))
            self._unlisted = [path for path in marked if path not in self._listed]
            self._adopted = {folder for path in self._unlisted for folder in path.parents}
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def claim(self, path: Path, data: bytes) -> None:
        """Count a file that no list has as an earlier run's, if it holds just this."""
        if path.is_file() and _digest(path) == (digest := hashlib.sha256(data).hexdigest()):
            self._listed[path].add(digest)

    def write(self, contents: Mapping[Path, bytes]) -> None:
        """Write files, whose paths lie in the folder: all of them, or none."""
        digests = {path: {hashlib.sha256(data).hexdigest()} for path, data in contents.items()}
        there = [path for path in contents if path.is_file()]
        changed = [path for path in there if _digest(path) not in digests[path]]
        leftovers = [] if self._begun else self._leftovers(contents)
        check_not_input([*changed, *leftovers], self._inputs)
        for path in (*changed, *leftovers):
            if objection := self._why_kept(path):
                raise BadInput(f"{path} {objection}. {_CURE}")
        # The user's own file stays theirs even if it is just what this run writes, as a blueprint can be.
        for path in filter(self._why_kept, set(there) - set(changed)):
            del digests[path]
        contents = {path: contents[path] for path in digests}
        if self._begun:
            with self._list.open("ab") as file:
                file.write(self._line(digests))
            write_files(contents)
        else:
            # The list goes first and has both runs, so that a run killed halfway leaves no file unknown.
            write_files({self._list: self._line(self._listed) + self._line(digests), **contents}, leftovers)
            self._listed = {path: known for path, known in self._listed.items() if self._is_kept(path)}
            write_files({self._list: self._line(self._listed | digests)})
            self._remove_emptied(leftovers)
        self._listed |= digests
        self._begun = True

    def _is_kept(self, path: Path) -> bool:
        return path.relative_to(self._folder).parts[0] in self._keep

    def _leftovers(self, contents: Mapping[Path, bytes]) -> list[Path]:
        earlier = (*self._listed, *self._unlisted)
        leftovers = [p for p in earlier if p not in contents and not self._is_kept(p) and p.is_file()]
        if unlisted := [path for path in leftovers if path not in self._listed]:
            raise BadInput(
                f"{unlisted[0]} is from an earlier run, and would be left beside this one. {_CURE}"
            )
        return leftovers

    def _why_kept(self, path: Path) -> str | None:
        """Why a file counts as the user's, or None if it is an earlier run's."""
        if path not in self._listed:
            return (
                None if path.parent in self._adopted else "is not from an earlier run, so it is not replaced"
            )
        edited = path.stat().st_size and _digest(path) not in self._listed[path]
        return "has been changed since it was written, so it is kept" if edited else None

    def _remove_emptied(self, removed: list[Path]) -> None:
        within = {folder for path in removed for folder in path.relative_to(self._folder).parents[:-1]}
        for folder in sorted(within, reverse=True):
            with suppress(OSError):  # The user keeps something in it.
                (self._folder / folder).rmdir()

    def _line(self, digests: Mapping[Path, set[str]]) -> bytes:
        files = {path.relative_to(self._folder).as_posix(): sorted(each) for path, each in digests.items()}
        return json.dumps({"kind": self._kind, "files": files}, sort_keys=True).encode() + b"\n"

    def _read_list(self) -> None:
        """A damaged line is passed over, which leaves its files to count as the user's."""
        data = read_bytes(self._list, _LIST_MB, replaceable=True) if self._list.is_file() else b""
        root = self._folder.resolve()
        for line in data.splitlines():
            try:
                entry = json.loads(line)
                kind = entry["kind"]
                files = {
                    path: set(digests)
                    for name, digests in entry["files"].items()
                    # A folder may come from someone else, so nothing outside it is taken on trust.
                    if (path := self._folder / name).is_file()
                    and not Path(name).is_absolute()
                    and path.parent.resolve().is_relative_to(root)
                }
            except (ValueError, TypeError, KeyError, AttributeError, RecursionError, OSError):
                continue
            if files and kind != self._kind:
                raise BadInput(f"{self._folder} holds an earlier {kind!s:.40}. {_CURE}")
            for path, digests in files.items():
                self._listed[path] |= digests


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
