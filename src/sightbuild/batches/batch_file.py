"""Reading a batch file: a spreadsheet, or on each line a prompt or a JSON object of options."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from anyascii import anyascii

from sightbuild.batches.lists import listed_prompts
from sightbuild.batches.spreadsheet import COMMENTS, NAME, Row, spreadsheet_rows
from sightbuild.bricks.library import LIBRARIES
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes, stamps
from sightbuild.formats import fields
from sightbuild.options import DECLARED
from sightbuild.shapes.mesh_files import companion_digests

MAX_MB, MAX_REQUESTS = 50, 100_000
_PATHS = [name for name, declared in DECLARED.items() if declared.type is Path]
# What each type of option is called in an error, and the JSON types that it takes.
_TYPES: dict[type, tuple[str, tuple[type, ...]]] = {
    str: ("text in quotes", (str,)),
    Path: ("text in quotes", (str,)),
    int: ("a whole number", (int,)),
    float: ("a number", (int, float)),
    bool: ("true or false", (bool,)),
}
OPTIONS = {name: _TYPES[declared.type] for name, declared in DECLARED.items() if declared.in_batch}
OPTIONS[NAME] = _TYPES[str]


@dataclass(frozen=True)
class BatchLine:
    """`weights` is the folder of the models that will plan it, and `name` the folder for its plan.

    `owner` is whose plan it is, or empty.
    """

    line: int
    options: Mapping[str, Any]
    weights: Path | None
    name: str
    owner: str = ""


def _name(options: Mapping[str, Any], weights: Path | None, stamp: Callable[[Any], object]) -> str:
    """A few of its words, and a digest of all that decides its plan."""
    pictures = options.get("image") or [""]
    source = (
        options.get("shape")
        or options.get("blueprint")
        or (pictures[0] if isinstance(pictures, list) else pictures)
    )
    words = options.get("text") or options.get("object") or Path(source).stem
    letters = f"{anyascii(options.get(NAME, ''))} {unicodedata.normalize('NFKD', words)}"
    letters = letters.encode("ascii", "ignore").decode().lower()
    files = {
        key: [*map(stamp, value)] if isinstance(value, list | tuple) else stamp(value)
        for key, value in options.items()
        if key in _PATHS
    }
    facts = json.dumps([{**options, **files}, weights and stamp(weights)], sort_keys=True)
    slug = "-".join(re.findall("[a-z0-9]+", letters))[:40].rstrip("-") or "plan"
    return f"{slug}-{hashlib.sha256(facts.encode()).hexdigest()[:10]}"


def _stamp(value: Any) -> object:
    """Changes when the file does, or one that a mesh names, or one in the folder or a subfolder."""
    try:
        path = Path(value).absolute()
        return [*stamps(path), *companion_digests(path)]
    except (OSError, ValueError):
        return str(value)  # A built-in library's name, or else planning says what is wrong.


def read_requests(path: Path, defaults: Mapping[str, Any], weights: Path | None) -> list[BatchLine]:
    lines = {}
    for number, values in _lines(path).items():
        own = _options(values, f"{path}, line {number}", path.parent)
        for key in own.keys() & {"text", NAME}:
            own[key] = unicodedata.normalize("NFC", " ".join(own[key].split()))
        lines[number] = {**defaults, **own}
    if not lines:
        raise BadInput(f'{path} holds no prompts. Write one on each line, such as "a red armchair".')
    stamp = cache(_stamp)  # Many lines may name one mesh, and its stamp takes reading it.
    requests, repeats = [], Counter[str]()
    for number, options in lines.items():
        name = _name(options, weights, stamp)
        repeats[name] += 1
        if "inventory" in options and repeats[name] > 1:  # Each copy takes parts of its own.
            name = f"{name}-{repeats[name]}"
        owner = options.pop(NAME, "")
        requests.append(BatchLine(number, options, weights, name, owner))
    return requests


def _lines(path: Path) -> dict[int, dict[str, Any]]:
    """Each request's values as the file has them, by its line."""
    text = fields.decode(read_bytes(path, MAX_MB), str(path))
    for number, line in fields.numbered_lines(text, str(path)):
        if "\ufffd" in line:
            raise BadInput(f"{path}, line {number} is not UTF-8 text. Save the file again as UTF-8.")
    rows = spreadsheet_rows(text, path)
    found = dict(islice(_text_lines(text, path) if rows is None else rows, MAX_REQUESTS + 1))
    if len(found) > MAX_REQUESTS:
        raise BadInput(f"{path} has more than {MAX_REQUESTS:,} prompts. Split it.")
    prompts = {number: each for number, each in found.items() if isinstance(each, str)}
    listed = dict(zip(prompts, listed_prompts([*prompts.values()]), strict=True))
    return {number: listed[number] if isinstance(each, str) else each for number, each in found.items()}


def _text_lines(text: str, path: Path) -> Iterator[tuple[int, Row]]:
    for number, line in fields.numbered_lines(text, str(path)):
        where = f"{path}, line {number}"
        if line[0] == "[":
            raise BadInput(f"{where} starts a JSON list. Write one prompt, or one JSON object, on each line.")
        if not line.startswith(COMMENTS):
            yield number, fields.load_object(line, where) if line[0] == "{" else line


def _options(given: dict[str, Any], where: str, folder: Path) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for key, value in given.items():
        if (name := key.replace("-", "_")) not in OPTIONS:
            raise BadInput(
                f"{where}: unknown key {fields.shown(key)}. Choose from: {', '.join(sorted(OPTIONS))}."
            )
        if value is None:
            continue
        (words, types), many = OPTIONS[name], name in DECLARED and DECLARED[name].many
        if isinstance(value, float) and float not in types and value.is_integer():
            value = int(value)  # pandas writes 3.0 in a column that has gaps.
        values = value if many and isinstance(value, list) else [value]
        if any(type(each) not in types or "\0" in str(each) for each in values):
            raise BadInput(f'{where}: "{key}" must be {words}, not {fields.shown(value)}.')
        if name in _PATHS and not (name == "library" and value.lower() in LIBRARIES):
            values = [str(folder / each) for each in values]
        elif many and str in types:
            values = [color.strip() for each in values for color in each.split(",")]
        options[name] = values if many else values[0]
    return options
