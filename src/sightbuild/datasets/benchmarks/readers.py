"""MindCube, ViewSpatial-Bench and MMSI-Bench, as they are published.

Only the fields named here are read, so MindCube's `meta_info` and MMSI's `thought` go no further.
"""

import base64
import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from scipy.cluster.hierarchy import DisjointSet

from sightbuild.datasets.benchmarks.items import Benchmark, Item, Picture
from sightbuild.errors import BadInput, needs_extra
from sightbuild.files import read_bytes
from sightbuild.formats.fields import shown
from sightbuild.language.questions.options import Question, split_options

LIMIT_MB = 4000  # MMSI-Bench holds its pictures.
MAX_PICTURES = 64
SETTINGS = ("among", "around", "rotation", "translation")
Row = dict[str, Any]


def read_benchmark(path: Path) -> Benchmark:
    items: dict[str, Item] = {}
    formats: set[str] = set()
    skipped, pictures = [], _Pictures(path.parent)
    for number, row in enumerate(read_rows(path), 1):
        name = f"row {number}"
        try:
            if not isinstance(row, dict):
                raise BadInput("it is not a JSON object")
            given = str(row.get("id", row.get("index", name)))
            if given != name:
                name += f" ({shown(given)})"
            form = _format_of(row)
            item = _READERS[form](row, given if given not in items else f"{given}, row {number}", pictures)
        except BadInput as error:
            skipped.append(f"{name}: {str(error).rstrip('.')}")
            continue
        items[item.id] = replace(item, row=number)
        formats.add(form)
    if not items:
        cause = f" Of {len(skipped)} rows, the first is {skipped[0]}." if skipped else ""
        raise BadInput(f"{path} holds no question that can be asked.{cause}")
    if len(formats) > 1:
        raise BadInput(f"{path} mixes rows of {' and '.join(sorted(formats))}. Give each its own file.")
    return Benchmark(path, formats.pop(), _with_scenes(list(items.values())), skipped)


def read_rows(path: Path) -> list[Any]:
    """The rows of a Parquet, TSV, JSON or JSON lines file. A line that is not JSON is kept as None."""
    data, suffix = read_bytes(path, LIMIT_MB), path.suffix.lower()
    try:
        if suffix == ".parquet":
            with needs_extra("train"):
                from pyarrow import parquet
            return list(parquet.ParquetFile(io.BytesIO(data)).read().to_pylist())
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", newline="")
        if suffix == ".tsv":
            csv.field_size_limit(2**31 - 1)
            lines = (cells for cells in csv.reader(text, delimiter="\t") if any(map(str.strip, cells)))
            names = [name.strip().lower() for name in next(lines, [])]
            if not {"question", "answer"} <= set(names) or not {"image", "image_path"} & set(names):
                raise BadInput(
                    f"The first line of {path} must name image, question and answer, between tabs."
                )
            return _with_shared_images([dict(zip(names, cells, strict=False)) for cells in lines])
        if re.match(rb"(?:\xef\xbb\xbf)?\s*\[", data):
            return list(json.load(text))
        return list(_json_lines(text))
    except BadInput:
        raise
    except UnicodeDecodeError as error:
        raise BadInput(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    except (ValueError, OSError, RecursionError, csv.Error) as error:
        raise BadInput(f"Cannot read {path}: {error}.") from error


def _with_shared_images(rows: list[Row]) -> list[Row]:
    """In VLMEvalKit's files, a row that repeats another's pictures gives that row's index in their place."""
    images = {row.get("index"): row.get("image") for row in rows}
    return [
        row | {"image": images[row["image"]]} if row.get("image") and row["image"] in images else row
        for row in rows
    ]


def _json_lines(text: Iterable[str]) -> Iterator[Any]:
    for line in filter(str.strip, text):
        try:
            yield json.loads(line)
        except (ValueError, RecursionError):
            yield None


class _Pictures:
    """Gives one Picture for each source, so that each is read once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._known: dict[Path | bytes, Picture] = {}

    def __call__(self, listed: Any) -> tuple[Picture, ...]:
        if not isinstance(listed, list) or not 0 < len(listed) <= MAX_PICTURES:
            raise BadInput(f"it needs a list of 1 to {MAX_PICTURES} images")
        sources = map(self._source, listed)
        return tuple(self._known.setdefault(source, Picture(source)) for source in sources)

    def _source(self, given: Any) -> Path | bytes:
        if isinstance(given, dict):  # The Image feature of Hugging Face data sets.
            given = given.get("bytes") or given.get("path")
        if isinstance(given, bytes) and given:
            return given
        if not isinstance(given, str):
            raise BadInput("one of its images is missing")
        return self.path(given, Path.is_file)

    def path(self, name: str, exists: Callable[[Path], bool]) -> Path:
        path = self.folder / name.replace("\\", "/")
        try:
            if exists(path):
                return path.resolve()
        except OSError:
            pass
        raise BadInput(f"{shown(name)} is missing from {self.folder.resolve()}")


def _format_of(row: Row) -> str:
    if "choices" in row or ("image_path" in row and "index" not in row):
        return "viewspatial"
    return "mmsi" if "gt_answer" not in row and row.keys() & {"answer", "index", "thought"} else "mindcube"


def _text(row: Row, key: str) -> str:
    if not isinstance(text := row.get(key), str) or not text.strip():
        raise BadInput(f"it has no {key}")
    return text.strip()


def _item(name: str, question: Question, pictures: tuple[Picture, ...], answer: str, category: Any) -> Item:
    letter = answer.partition(".")[0].upper()
    if not question.options:
        raise BadInput("its question has no lettered options")
    if letter not in question.options:
        raise BadInput(f"its answer {shown(answer)} is none of {', '.join(question.options)}")
    named = category.strip() if isinstance(category, str) else ""
    return Item(name, question, pictures, letter, {"category": named or "other"})


def _mindcube(row: Row, name: str, pictures: _Pictures) -> Item:
    setting = next((setting for setting in SETTINGS if setting in name.lower()), row.get("category"))
    question = split_options(_text(row, "question"))
    item = _item(name, question, pictures(row.get("images")), _text(row, "gt_answer"), setting)
    extra = {key: row[key] for key in ("tools", "case") if isinstance(row.get(key), str)}
    scan = pictures.path(_text(row, "scan"), Path.is_dir) if row.get("scan") else None
    return replace(item, groups=item.groups | extra, scan=scan)


def _viewspatial(row: Row, name: str, pictures: _Pictures) -> Item:
    question = split_options(f"{_text(row, 'question')}\n{_text(row, 'choices')}")
    return _item(
        name, question, pictures(row.get("image_path")), _text(row, "answer"), row.get("question_type")
    )


def _mmsi(row: Row, name: str, pictures: _Pictures) -> Item:
    if "images" in row:
        listed = row["images"]
    elif row.get("image") or not row.get("image_path"):
        listed = _decoded(_text(row, "image"))
    else:
        listed = _cell_list(_text(row, "image_path"))
    category = row.get("question_type", row.get("category"))
    return _item(name, _mmsi_question(row), pictures(listed), _text(row, "answer"), category)


def _mmsi_question(row: Row) -> Question:
    """The authors end the question with its options. VLMEvalKit gives each a column, and adds a hint."""
    stem = _text(row, "question")
    if isinstance(hint := row.get("hint"), str) and hint.strip():
        stem = f"Hint: {hint.strip()}\n{stem}"
    cells = {letter: row.get(letter, row.get(letter.lower())) for letter in "ABCDEFGH"}
    options = {
        letter: str(cell).strip() for letter, cell in cells.items() if cell is not None and str(cell).strip()
    }
    if not options:
        return split_options(stem)
    stem = re.split(r"\s*\bOptions:\s*A[:.]", stem)[0]
    lines = [stem, "Options:", *(f"{letter}: {words}" for letter, words in options.items())]
    return replace(split_options("\n".join(lines)), stem=stem, options=options)


def _cell_list(cell: str) -> list[Any]:
    """The one text in a cell, or its list of them in either kind of quotes."""
    try:
        return list(json.loads(cell.replace("'", '"'))) if cell[0] == "[" else [cell]
    except (ValueError, RecursionError) as error:
        raise BadInput("its image is not a list of pictures") from error


def _decoded(cell: str) -> list[bytes]:
    try:
        return [base64.b64decode(text) for text in _cell_list(cell)]
    except (ValueError, TypeError) as error:
        raise BadInput("its image is not a list of pictures in base64") from error


_READERS = {"mindcube": _mindcube, "viewspatial": _viewspatial, "mmsi": _mmsi}


def _with_scenes(items: list[Item]) -> list[Item]:
    """The items with scene numbers: the same for those that share a picture or a folder of views."""

    def folders(item: Item) -> set[Path]:
        return {each.source.parent for each in item.pictures if isinstance(each.source, Path)}

    own = {folder for item in items if len(item.pictures) > 1 for folder in folders(item)}
    own = own if len(own) > 1 else set()  # One folder for everything tells nothing.
    places = DisjointSet()
    for item in items:
        for place in (*item.pictures, *folders(item) & own):
            places.add(place)
            places.merge(item.pictures[0], place)
    numbers: dict[object, int] = {}
    return [replace(item, scene=numbers.setdefault(places[item.pictures[0]], len(numbers))) for item in items]
