"""The journal: JSON lines, appended before and after each block. Every later release must read version 1."""

import hashlib
import json
import os
import sys
from pathlib import Path
from typing import Any, BinaryIO

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.formats import fields
from sightbuild.formats.plan_file import check_version
from sightbuild.messages import Message, Option
from sightbuild.robot.arm import Stop
from sightbuild.robot.routes import Assembly

FORMAT = "sightbuild-journal"
VERSION = 1
MAX_MB = 20


class Journal:
    """What has been placed. `in_air` means that the next block was begun, and its fate is not known.

    It is kept in memory alone until `open` is called.
    """

    def __init__(self, job: Assembly, robot: str) -> None:
        self.placed, self.in_air, self.begun = 0, False, False
        self.max_error_mm: float | None = None
        self._blocks = job.blocks
        self._head = {"format": FORMAT, "version": VERSION, "plan": _digest(job), "robot": robot}
        self._head["total"] = len(job.blocks)
        self._file: BinaryIO | None = None

    def peek(self, path: Path) -> None:
        """Read the file, if there is one, and leave it as it is."""
        if path.exists():
            self._replay(path)

    def open(self, path: Path) -> None:
        """Read the file, and keep it for this run alone until `close`."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("ab", buffering=0)
            _lock(self._file, path)
            whole = self._replay(path)
            self._file.truncate(len(whole))
            if not whole:
                self._append(_line(self._head))
            elif not whole.endswith(b"\n"):
                self._append(b"\n")
        except OSError as error:
            raise BadInput(f"Cannot write the journal {path}: {error.strerror}.") from error

    def close(self) -> None:
        if self._file:
            self._file.close()

    def write(self, event: str, **details: object) -> None:
        """Record that the next block was begun, placed or put back. It is on disk when this returns."""
        block = self._blocks[self.placed]
        at = [block.brick.x, block.brick.y, block.brick.z]
        entry = {"event": event, "block": self.placed + 1, "step": block.step, "at": at} | details
        try:
            self._append(_line(entry))
        except OSError as error:
            raise Stop(f"The journal cannot be written: {error.strerror}.") from error
        self._apply(entry, "the journal")

    def _append(self, data: bytes) -> None:
        if self._file:
            while data:
                data = data[self._file.write(data) :]
            os.fsync(self._file.fileno())

    def _replay(self, path: Path) -> bytes:
        """Returns the file's bytes, without a last line that a crash has cut short."""
        data = read_bytes(path, MAX_MB)
        if _line(self._head).startswith(data.strip()) and b"}" not in data:
            return b""
        body, newline, tail = data.rpartition(b"\n")
        if newline and b"}" not in tail:
            data = body + newline
        lines = fields.numbered_lines(fields.decode(data, str(path)), str(path))
        self._check_head(next(lines, (0, ""))[1], path)
        for number, line in lines:
            self._apply(fields.load_object(line, f"{path}, line {number}"), f"{path}, line {number}")
        return data

    def _check_head(self, line: str, path: Path) -> None:
        try:
            head = fields.load_object(line, str(path))
        except BadInput:
            head = {}
        if head.get("format") != FORMAT:
            raise _unusable(f"{path} is not a sightbuild journal.")
        check_version(head.get("version"), str(path))
        if head.get("plan") != self._head["plan"]:
            raise _unusable(f"{path} is the journal of another plan, library or order of blocks.")
        if head.get("robot") != self._head["robot"]:
            robot = fields.shown(head.get("robot"))
            raise _unusable(f"{path} is the journal of the robot {robot}, not {self._head['robot']!r}.")

    def _apply(self, entry: dict[str, Any], where: str) -> None:
        event, allowed = entry.get("event"), ("placed", "returned") if self.in_air else ("begun",)
        if self.placed == len(self._blocks):
            raise _unusable(f"{where} comes after the last block was placed, so the file is damaged.")
        if event not in allowed or entry.get("block") != self.placed + 1:
            raise _unusable(
                f"{where} should say that block {self.placed + 1} was {' or '.join(allowed)}, "
                f"so the file is damaged."
            )
        self.in_air, self.begun = event == "begun", True
        if event == "placed":
            self.placed += 1
            if isinstance(error_mm := entry.get("error_mm"), float):
                self.max_error_mm = max(error_mm, self.max_error_mm or 0.0)


def _unusable(cause: str) -> BadInput:
    cure = "Give another {journal} to start afresh."
    return BadInput(Message("unusable-journal", "{cause}", cure, cause=cause, journal=Option("journal")))


def _digest(job: Assembly) -> str:
    blocks = [[b.brick.x, b.brick.y, b.brick.z, b.brick.nx, b.brick.ny, b.color] for b in job.blocks]
    grid = [float(job.library.pitch_mm), float(job.library.height_mm)]
    return hashlib.sha256(json.dumps([grid, blocks]).encode()).hexdigest()[:16]


def _line(entry: dict[str, Any]) -> bytes:
    return f"{json.dumps(entry)}\n".encode()


def _lock(file: BinaryIO, path: Path) -> None:
    """The system drops the lock with the process, however that ends."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise BadInput(f"Another run is using the journal {path}. Let it end first.") from error
