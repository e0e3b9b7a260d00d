"""The limits on brick files, and the checks on single values that every reader shares."""

import io
import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from sightbuild.bricks import PLATES_PER_LAYER, Build, Scaffold, Step, is_plain
from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option

MAX_MB = 100
MAX_LINES = 2_000_000
MAX_LINE = 1_000_000
MAX_VALUES = 10_000_000
MAX_BLOCKS = 500_000
MAX_CELLS = 8_000_000
MAX_COORDINATE = 4096
MAX_LEVEL = MAX_COORDINATE * PLATES_PER_LAYER
MAX_SIDE = 32
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def shown(value: object) -> str:
    """A value from a file, made short and printable for a message."""
    start = islice(json.JSONEncoder().iterencode(value), 71)  # Lazy, however long or deep the value is.
    text = repr(value[:71]) if isinstance(value, str) else "".join(start)
    return text if len(text) <= 70 else f"{text[:67]}..."


def refuse_workbook(name: str) -> None:
    if name.lower().endswith(_WORKBOOKS):
        cure = "Save its sheet as CSV, in UTF-8, and give that."
        raise BadInput(f"{name} is a workbook, which is not read. {cure}")


def decode(data: bytes, source: str) -> str:
    """Stray bytes are replaced: old editors leave them in comments, and elsewhere the parser objects."""
    refuse_workbook(source)
    if b"\0" in data:
        raise BadInput(f"{source} is not UTF-8 text. If it is a text file, save it again as UTF-8.")
    return data.decode("utf-8-sig", errors="replace")


def numbered_lines(text: str, source: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, stripped, and numbered as an editor numbers them."""
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise BadInput(f"{source} is longer than the limit of {MAX_LINES:,} lines. Split the model.")
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if len(line) > MAX_LINE:
            raise BadInput(f"{source}, line {number} is longer than the limit of {MAX_LINE:,} characters.")
        if stripped := line.strip().lstrip("\ufeff"):
            yield number, stripped


def _finite(text: str) -> float:
    if not math.isfinite(value := float(text)):
        raise ValueError(f"{shown(text)} is not a finite number")
    return value


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {shown(key)} is there twice")
    return found


def has_too_many_values(data: bytes | str) -> bool:
    """Counted in the JSON's text, since once parsed it may take thirty times the room."""
    marks = ",[{" if isinstance(data, str) else b",[{"
    return sum(map(data.count, marks)) > MAX_VALUES  # type: ignore[arg-type]


def load_object(data: bytes | str, source: str) -> dict[str, Any]:
    """A JSON object. Repeated keys are refused, since the later one would hide a brick."""
    if has_too_many_values(data):
        raise BadInput(f"{source} holds more than the limit of {MAX_VALUES:,} JSON values. Split it.")
    try:
        found = json.loads(data, parse_float=_finite, parse_constant=_finite, object_pairs_hook=_unique)
    except UnicodeDecodeError as error:
        raise BadInput(f"{source} is not UTF-8 text. Save it again as UTF-8.") from error
    except ValueError as error:
        raise BadInput(f"{source} is not valid JSON: {error}.") from error
    except RecursionError as error:
        raise BadInput(f"{source} is nested too deeply to be read.") from error
    return an_object(found, source)


def an_object(value: object, where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadInput(f"{where} must be a JSON object, in braces, not {shown(value)}.")
    return value


def whole(value: object, low: int, high: int, where: str) -> int:
    if isinstance(value, int | float) and type(value) is not bool and low <= value <= high and not value % 1:
        return int(value)
    raise BadInput(f"{where} must be a whole number from {low} to {high}, not {shown(value)}.")


def positive(value: object, where: str) -> float:
    if isinstance(value, int | float) and type(value) is not bool and 0.001 <= value <= 1e6:
        return float(value)
    raise BadInput(f"{where} must be a number from 0.001 to 1000000, not {shown(value)}.")


def flag(value: object, where: str) -> bool:
    if value is None or isinstance(value, bool):
        return bool(value)
    raise BadInput(f"{where} must be true or false, not {shown(value)}.")


def position(value: object, where: str, highest: int = MAX_COORDINATE) -> tuple[int, int, int]:
    if not isinstance(value, list) or len(value) != 3:
        raise BadInput(f"{where} must be [x, y, z], not {shown(value)}.")
    return (
        whole(value[0], -MAX_COORDINATE, MAX_COORDINATE, f"{where}: x"),
        whole(value[1], -MAX_COORDINATE, MAX_COORDINATE, f"{where}: y"),
        whole(value[2], 0, highest, f"{where}: z"),
    )


def size(value: object, where: str) -> tuple[int, int]:
    if not isinstance(value, list) or len(value) != 2:
        raise BadInput(f"{where} must be two numbers of studs, such as [2, 4], not {shown(value)}.")
    return whole(value[0], 1, MAX_SIDE, f"{where}: a side"), whole(value[1], 1, MAX_SIDE, f"{where}: a side")


def check_count(blocks: int, source: str) -> None:
    if blocks > MAX_BLOCKS:
        raise BadInput(f"{source} holds more than the limit of {MAX_BLOCKS:,} blocks. Split the model.")


def check_plain(build: Build, format_name: str) -> None:
    """Refuse a build that a format of plain bricks on whole layers would misstate."""
    for number, step in enumerate(build.steps, 1):
        if not is_plain(step):
            raise BadInput(
                Message(
                    "needs-plain-bricks",
                    "{format} holds only plain bricks on whole layers, unlike step {step} ({part}).",
                    "Keep the model in a plan or LDraw file, in LEGO's parts.",
                    "Or plan it again with {parts}.",
                    format=format_name,
                    step=number,
                    part=step.blocks[-1].part.name,
                    parts=Option("parts", "bricks"),
                )
            )


def lowest_corner(steps: Iterable[Step]) -> tuple[int, int, int]:
    """The least x, y and level."""
    xs, ys, levels = zip(*[(step.x, step.y, step.level) for step in steps] or [(0, 0, 0)], strict=True)
    return min(xs), min(ys), min(levels)


def moved(steps: Iterable[Step], dx: int, dy: int, plates: int) -> tuple[Step, ...]:
    if not (dx or dy or plates):
        return tuple(steps)
    return tuple(step.moved(dx, dy, plates) for step in steps)


def without_negatives(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """The steps, slid along the baseplate only as far as needed to make x and y at least 0."""
    x, y, _ = lowest_corner(steps)
    return moved(steps, max(-x, 0), max(-y, 0), 0)


def joined_columns(steps: Iterable[Step]) -> tuple[Step, ...]:
    """Make one scaffold of each run of scaffold blocks that stand on one another."""
    joined: list[Step] = []
    for step in steps:
        last = joined[-1] if joined else None
        if isinstance(step, Scaffold) and isinstance(last, Scaffold) and _continues(last, step):
            joined[-1] = Scaffold.between(last.x, last.y, last.level, step.top, last.stays)
        else:
            joined.append(step)
    return tuple(joined)


def _continues(lower: Scaffold, upper: Scaffold) -> bool:
    """Whether the two are the blocks of one scaffold, which has its bricks first and at most two plates."""
    if (upper.x, upper.y, upper.level, upper.stays) != (lower.x, lower.y, lower.top, lower.stays):
        return False
    return not lower.plates or (not upper.height and lower.plates + upper.plates < PLATES_PER_LAYER)
