"""Kept designs on disk, in the format that docs/page.md describes. Every later release must open version 1.

A folder appears by one rename, once all of it is on disk, and only a design's name is ever rewritten. So a
crash loses nothing that was kept, and several servers can share the folder with no lock.
"""

import json
import os
import re
import secrets
import shutil
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from sightbuild.errors import BadInput
from sightbuild.files import write_files
from sightbuild.formats import fields
from sightbuild.formats.plan_file import check_version
from sightbuild.web.refusals import Refused
from sightbuild.web.schemas import Change, PlanFacts

FORMAT, VERSION = "sightbuild-design", 1
_HEAD, _RECORD, _INPUTS = "design.json", "revision.json", "inputs"
_ID = re.compile(r"[0-9a-f]{24}")
_GONE = "There is no such design. It may have been deleted."
_ABANDONED_SECONDS = 24 * 3600

Stored = TypeVar("Stored", bound=BaseModel)


class Head(BaseModel):
    """A design's name, and the request that began it. `inputs` gives each file option's names in inputs/."""

    name: str
    request: dict[str, Any]
    inputs: dict[str, list[str]] = {}


class KeptPlan(PlanFacts):
    crc32: int


class Revision(BaseModel):
    """The plans of one job. `changes` are all that led to them from the design's request, in order."""

    plans: list[KeptPlan] = Field(min_length=1)
    notes: list[str] = []
    changes: list[Change] = []


class Damaged(Refused):
    def __init__(self, what: str, cause: str) -> None:
        super().__init__(422, f"{what} cannot be opened: {cause}")


def new_id() -> str:
    """Later ones sort after earlier ones, so that listing needs only the folders' names."""
    return f"{time.time_ns() // 1000:014x}{secrets.token_hex(5)}"


def time_of(name: str) -> float:
    """When an id was made, in seconds since 1970."""
    return int(name[:14], 16) / 1e6


class DesignFolder:
    def __init__(self, data: Path) -> None:
        self.root = data.resolve() / "designs"
        self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        for left in self.root.glob(".unfinished-*"):
            with suppress(OSError):
                if time.time() - left.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(left)

    def ids(self, design: str | None = None) -> list[str]:
        """Of all the designs, or of one's revisions. The oldest is first."""
        try:
            return sorted(filter(_ID.fullmatch, os.listdir(self.place(design) if design else self.root)))  # noqa: PTH208
        except FileNotFoundError:
            return []

    def place(self, *ids: str) -> Path:
        """The folder of a design, or of one of its revisions."""
        if not all(map(_ID.fullmatch, ids)) or not (folder := self.root.joinpath(*ids)).is_dir():
            raise Refused(404, _GONE)
        return folder

    def head(self, design: str) -> Head:
        return _read(self.place(design) / _HEAD, Head, f"The design {design}")

    def name(self, design: str) -> str:
        """Whatever is left of a damaged design's name."""
        with suppress(Damaged):
            return self.head(design).name
        for revision in self.ids(design):
            with suppress(Damaged):
                return _read(self.place(design, revision) / _RECORD, Revision, "").plans[0].title
        return design

    def revision(self, design: str, revision: str) -> Revision:
        """Raises Damaged unless its plans are as they were written."""
        folder, what = self.place(design, revision), f"A version of “{self.name(design)}”"
        record = _read(folder / _RECORD, Revision, what)
        for number, plan in enumerate(record.plans, 1):
            if zlib.crc32(_bytes(path := folder / f"{number}-plan.json", what)) != plan.crc32:
                raise Damaged(what, f"{path.name} is damaged, or has been edited.")
        return record

    def inputs(self, design: str) -> dict[str, list[Path]]:
        folder = self.place(design) / _INPUTS
        found = {key: [folder / name for name in names] for key, names in self.head(design).inputs.items()}
        for path in (path for paths in found.values() for path in paths):
            if not (path.resolve().is_relative_to(folder) and path.is_file()):
                raise BadInput(f"This design has lost {path.name}, which it was made from. Start it again.")
        return found

    def create(
        self, design: str, head: Head, inputs: Mapping[str, Path], revision: str, record: Revision, made: Path
    ) -> None:
        """Keep a new design. `inputs` are files by their names in inputs/, and `made` holds the plans."""
        with self._unfinished() as draft:
            for name, source in inputs.items():
                _copy(source, draft / _INPUTS / name)
            _write_revision(draft / revision, record, made)
            write_files({draft / _HEAD: _encoded(head)})
            draft.rename(self.root / design)

    def add(self, design: str, revision: str, record: Revision, made: Path) -> None:
        with self._unfinished() as draft:
            _write_revision(draft, record, made)
            draft.rename(self.place(design) / revision)

    def rename(self, design: str, name: str) -> None:
        head = self.head(design).model_copy(update={"name": name})
        with self._unfinished() as draft:
            write_files({draft / _HEAD: _encoded(head)})
            (draft / _HEAD).replace(self.place(design) / _HEAD)

    def delete(self, design: str) -> None:
        with self._unfinished() as draft:
            self.place(design).rename(draft / design)

    @contextmanager
    def _unfinished(self) -> Iterator[Path]:
        """A folder that no list shows, and that is removed unless it has been renamed."""
        draft = self.root / f".unfinished-{secrets.token_hex(8)}"
        try:
            draft.mkdir(parents=True)
            yield draft
        except OSError as error:
            raise BadInput(f"The folder of designs cannot be written: {error.strerror}.") from error
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _write_revision(folder: Path, record: Revision, made: Path) -> None:
    kept = [*made.glob("*-plan.json"), *made.glob("*.png")]
    write_files(
        {folder / path.name: path.read_bytes() for path in kept} | {folder / _RECORD: _encoded(record)}
    )


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with source.open("rb") as original, target.open("xb") as copy:
        shutil.copyfileobj(original, copy)
        copy.flush()
        os.fsync(copy.fileno())


def _encoded(value: BaseModel) -> bytes:
    return json.dumps({"format": FORMAT, "version": VERSION} | value.model_dump(), indent=1).encode()


def _bytes(path: Path, what: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Damaged(what, f"{path.name}: {error.strerror}.") from error


def _read(path: Path, kind: type[Stored], what: str) -> Stored:
    try:
        content = fields.load_object(_bytes(path, what), path.name)
        check_version(content.get("version"), path.name, (VERSION,))
        return kind.model_validate(content)
    except BadInput as error:
        raise Damaged(what, str(error)) from error
    except ValidationError as error:
        raise Damaged(what, f"{path.name} is damaged.") from error
