"""Temporary folders for uploads and jobs. The least recently used go first."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from sightbuild.web.refusals import Refused

T = TypeVar("T")


@dataclass
class StoredEntry(Generic[T]):
    folder: Path
    value: T | None = None
    users: int = 0
    bytes: int = 0

    @property
    def id(self) -> str:
        return self.folder.name


class Store(Generic[T]):
    """Keeps `most` entries and `megabytes` on disk, apart from entries in use. `gone` explains a miss."""

    def __init__(self, root: Path, most: int, megabytes: int, gone: str) -> None:
        self._root, self._most, self._megabytes, self._gone = root, most, megabytes, gone
        self._entries: dict[str, StoredEntry[T]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def add(self, name: str | None = None) -> StoredEntry[T]:
        entry = StoredEntry[T](self._root / (name or secrets.token_hex(16)))
        entry.folder.mkdir(parents=True, exist_ok=True)
        self._entries[entry.id] = entry
        return entry

    def get(self, name: str) -> tuple[StoredEntry[T], T]:
        entry = self._entries.get(name)
        if entry is None or entry.value is None:
            raise Refused(404, self._gone)
        self._entries[name] = self._entries.pop(name)
        return entry, entry.value

    @contextmanager
    def held(self, entry: StoredEntry[T], writing: bool = True) -> Iterator[None]:
        """Keep the entry while it is in use. One that is left with no value is dropped."""
        entry.users += 1
        try:
            yield
        finally:
            entry.users -= 1
            if entry.value is None:
                self._drop(entry)
            elif writing:
                entry.bytes = sum(path.stat().st_size for path in entry.folder.rglob("[!.]*"))
                self._trim(entry)

    def _trim(self, latest: StoredEntry[T]) -> None:
        total = sum(entry.bytes for entry in self._entries.values())
        for entry in [entry for entry in self._entries.values() if not entry.users and entry is not latest]:
            if len(self._entries) <= self._most and total <= self._megabytes * 2**20:
                break
            total -= entry.bytes
            self._drop(entry)

    def _drop(self, entry: StoredEntry[T]) -> None:
        del self._entries[entry.id]
        shutil.rmtree(entry.folder, ignore_errors=True)
