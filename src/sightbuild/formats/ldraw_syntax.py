"""LDraw's lines and sub-files, flattened into a list of placed parts."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sightbuild.errors import BadInput
from sightbuild.formats import fields

MAX_DEPTH = 64
SURFACE = "a loose surface"  # The name given to a triangle or quadrilateral outside any part.
_INHERIT = 16
_POINTS = {"2": 2, "3": 3, "4": 4, "5": 4}
_COLOR = re.compile(r"-?\d{1,9}|(?:0x|#)([0-9a-f]{1,8})", re.IGNORECASE)
_MATRIX_SLACK = 0.02

Pose = tuple[float, ...]  # x y z, then the matrix by rows, as on the line


class Reference(NamedTuple):
    """A type 1 line. `name` is in lower case with forward slashes; `note` is our own meta line's.

    A `temporary` part is taken away at a later step. A `hidden` one was hidden in LeoCAD.
    """

    line: int
    name: str
    color: int
    pose: Pose
    group: str | None = None
    note: dict[str, Any] | None = None
    temporary: bool = False
    hidden: bool = False


@dataclass
class _Model:
    """One sub-file, and the meta commands that wait for its next part."""

    parts: list[Reference] = field(default_factory=list)
    removed: dict[str, int] = field(default_factory=dict)
    buffers: dict[str, int] = field(default_factory=dict)
    group: str | None = None
    note: dict[str, Any] | None = None
    temporary: bool = False
    hidden: bool = False
    title: str | None = None

    def take_marks(self) -> tuple[str | None, dict[str, Any] | None, bool, bool]:
        marks = self.group, self.note, self.temporary, self.hidden
        self.group, self.note, self.temporary, self.hidden = None, None, False, False
        return marks


class Document:
    """A parsed .ldr or .mpd. `header` is our own `!SIGHTBUILD PLAN` line, if there is one."""

    def __init__(self, text: str, source: str) -> None:
        self.source = source
        self.header: dict[str, Any] | None = None
        self._models: dict[str, _Model] = {"": _Model()}
        self._current: _Model | None = self._models[""]
        fields.check_count(text.count("\n1 "), source)
        for number, line in fields.numbered_lines(text, source):
            self._read(number, line)

    def _read(self, number: int, line: str) -> None:
        kind, *words = line.split(maxsplit=14)
        where = f"{self.source}, line {number}"
        command = words[0].upper() if words and kind == "0" else ""
        if command == "FILE" and len(words) > 1:
            self._open(_key(line.split(maxsplit=2)[2]), where)
        elif command in ("NOFILE", "!DATA"):
            self._current = None
        elif (model := self._current) is None:
            if kind == "1":
                raise BadInput(f"{where}: this part is in no model. Move it above the NOFILE line.")
        elif kind == "0":
            self._meta(model, line, number, where)
        elif kind == "1" and len(words) == 14:
            color, pose = _color(words[0], where), _snapped(_numbers(words[1:13], where))
            model.parts.append(Reference(number, _key(words[13]), color, pose, *model.take_marks()))
        elif kind in _POINTS and len(words) == 1 + 3 * _POINTS[kind]:
            _numbers(words[1:], where)
            if kind in "34":
                model.parts.append(Reference(number, SURFACE, _INHERIT, (0.0,) * 12))
        else:
            raise BadInput(
                f"{where}: {fields.shown(line)} is no LDraw line. "
                "A part needs 1, a colour, 12 numbers and a file name; a comment starts with 0."
            )

    def _open(self, name: str, where: str) -> None:
        if name in self._models and not name.endswith(".dat"):
            raise BadInput(f"{where}: a second submodel is named {fields.shown(name)}. Rename one.")
        self._current = self._models[name] = _Model()

    def _meta(self, model: _Model, line: str, number: int, where: str) -> None:
        _, first, second, rest, *_ = *line.split(maxsplit=3), "", "", ""
        if model.title is None:
            model.title = line[1:].strip()
        match first.upper(), second.upper(), rest.upper().split()[:1]:
            case "!SIGHTBUILD", "PLAN", _:
                self.header = self.header or fields.load_object(rest, where)
            case "!SIGHTBUILD", "BRICK", _:
                model.note = fields.load_object(rest, where)
            case "STEP" | "ROTSTEP", _, _:  # Whatever still waits was meant for a part that has been deleted.
                model.take_marks()
            case "!LEOCAD", "PIECE", ["STEP_HIDE"]:
                model.temporary = True
            case "!LEOCAD", "PIECE", ["HIDDEN"]:
                model.hidden = True
            case "MLCAD", "BTG", _:
                model.group = rest.lower()
            case "MLCAD", "HIDE", ["1"]:
                self._read(number, rest)
            case "!LPUB" | "LPUB", "REMOVE", ["GROUP"]:
                model.removed[rest[len("GROUP") :].strip(' \t"').lower()] = number
            case "BUFEXCHG", buffer, ["STORE"]:
                model.buffers[buffer] = len(model.parts)
            case "BUFEXCHG", buffer, ["RETRIEVE"] if buffer in model.buffers:
                del model.parts[model.buffers[buffer] :]

    def title_of(self, name: str) -> str | None:
        """The first line of a part that the file itself defines."""
        return self._models[name].title if name in self._models else None

    def parts(self, is_known: Callable[[str], bool]) -> Iterator[Reference]:
        """Every part in building order, in the main model's frame.

        A name that `is_known`, or any .dat, is a part even where the file carries its geometry.
        """
        loose, *named = self._models.values()
        main = loose if loose.parts or not named else named[0]
        submodels = {k: m for k, m in self._models.items() if not (is_known(k) or k.endswith(".dat"))}
        self._measure(main, submodels, [], {})
        return _flatten(main, None, submodels)

    def _measure(
        self, model: _Model, submodels: dict[str, _Model], path: list[str], seen: dict[str, tuple[int, int]]
    ) -> tuple[int, int]:
        """How many lines a model expands to and how deep it goes, found without expanding it."""
        count, depth = len(model.parts), 0
        for part in model.parts:
            if part.name not in submodels:
                continue
            where = f"{self.source}, line {part.line}: the submodel {fields.shown(part.name)}"
            if part.name in path:
                raise BadInput(f"{where} includes itself. Remove that line.")
            if part.name not in seen and len(path) < MAX_DEPTH:
                seen[part.name] = self._measure(submodels[part.name], submodels, [*path, part.name], seen)
            lines, levels = seen.get(part.name, (0, 0))
            count, depth = count + lines, max(depth, levels + 1)
            if len(path) + depth > MAX_DEPTH:
                raise BadInput(f"{where} nests more than {MAX_DEPTH} deep. Inline some submodels.")
            if count > fields.MAX_BLOCKS:
                raise BadInput(f"{where} multiplies past the limit of {fields.MAX_BLOCKS:,} blocks.")
        fields.check_count(count, self.source)
        return count, depth


def _flatten(model: _Model, parent: Reference | None, submodels: dict[str, _Model]) -> Iterator[Reference]:
    for part in model.parts:
        if part.group and model.removed.get(part.group, 0) > part.line:
            part = part._replace(temporary=True)
        if parent:
            part = part._replace(
                color=parent.color if part.color == _INHERIT else part.color,
                pose=_composed(parent.pose, part.pose),
                temporary=part.temporary or parent.temporary,
                hidden=part.hidden or parent.hidden,
            )
        if part.name in submodels:
            yield from _flatten(submodels[part.name], part, submodels)
        else:
            yield part


def _composed(outer: Pose, inner: Pose) -> Pose:
    rows = outer[3:6], outer[6:9], outer[9:]
    at = [t + a * inner[0] + b * inner[1] + c * inner[2] for t, (a, b, c) in zip(outer, rows, strict=False)]
    turn = [a * inner[k] + b * inner[k + 3] + c * inner[k + 6] for a, b, c in rows for k in (3, 4, 5)]
    return _snapped([*at, *turn])


def _snapped(pose: list[float]) -> Pose:
    """Undo an editor's rounding of a quarter turn, before a submodel's offsets magnify it."""
    exact = [(value > 0.5) - (value < -0.5) for value in pose[3:]]
    close = all(abs(value - whole) <= _MATRIX_SLACK for value, whole in zip(pose[3:], exact, strict=True))
    return (*pose[:3], *exact) if close else tuple(pose)


def _key(name: str) -> str:
    return " ".join(name.strip('"').lower().replace("\\", "/").split())


def _color(word: str, where: str) -> int:
    if not (found := _COLOR.fullmatch(word)):
        raise BadInput(f"{where}: the colour {fields.shown(word)} must be an LDraw code, such as 4.")
    return int(found[1], 16) if found[1] else int(word)


def _numbers(words: list[str], where: str) -> list[float]:
    numbers = []
    for word in words:
        try:
            numbers.append(float(word))
        except ValueError:
            raise BadInput(f"{where}: {fields.shown(word)} must be a number, such as -12.5.") from None
        if not math.isfinite(numbers[-1]):
            raise BadInput(f"{where}: {fields.shown(word)} is not a finite number.")
    return numbers
