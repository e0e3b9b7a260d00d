"""A benchmark's multiple-choice questions and their pictures."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sightbuild.files import read_bytes
from sightbuild.language.questions.options import Question
from sightbuild.pictures import MAX_MB


@dataclass(frozen=True)
class Picture:
    """A file, or the bytes that a row holds."""

    source: Path | bytes = field(repr=False)

    @cached_property
    def fingerprint(self) -> str:
        data = self.source if isinstance(self.source, bytes) else read_bytes(self.source, MAX_MB)
        return hashlib.sha256(data).hexdigest()[:20]


@dataclass(frozen=True)
class Item:
    """One question. `groups` has its category and other labels. `scan` is a rendered room's folder."""

    id: str
    question: Question
    pictures: tuple[Picture, ...]
    answer: str
    groups: dict[str, str]
    scan: Path | None = None
    scene: int = 0  # The same for all the questions about one place.
    row: int = 0  # Its place in the file, from 1.
    measured: "Item | None" = None  # The item whose pictures the tools get, if not this one.


@dataclass(frozen=True)
class Benchmark:
    """`skipped` says what is wrong with each row that cannot be asked."""

    path: Path
    format: str
    items: list[Item]
    skipped: list[str]

    def chosen(self, limit: int | None) -> list[Item]:
        """A fixed sample that a larger one includes, in an order that keeps each scene together."""
        sample = sorted(self.items, key=lambda item: hashlib.sha256(item.id.encode()).digest())[:limit]
        ids = {item.id for item in sample}
        return sorted((item for item in self.items if item.id in ids), key=lambda item: item.scene)

    def fingerprints(self, items: Iterable[Item]) -> set[str]:
        """The fingerprints of every picture of the scenes that these items are about."""
        scenes = {item.scene for item in items}
        return {
            picture.fingerprint for item in self.items if item.scene in scenes for picture in item.pictures
        }
