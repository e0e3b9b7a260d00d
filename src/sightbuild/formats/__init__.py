"""Reading and writing brick files. docs/formats.md describes each format and the limits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

from sightbuild.bricks import LEGO, Build, Library
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.formats import (
    brickgpt,
    catalog,
    fields,
    glb,
    ldraw_reader,
    ldraw_writer,
    parts_lists,
    plan_file,
    tasks,
)
from sightbuild.formats.brick_file import BrickFile, listed
from sightbuild.messages import Message, Option

__all__ = ["BRICK_SUFFIXES", "FORMATS", "encode", "format_of", "read_build", "read_file"]


def _read_json(data: bytes, source: str) -> BrickFile:
    content = fields.load_object(data, source)
    if "format" in content or "steps" in content:
        return BrickFile(plan_file.from_json(content, source))
    return BrickFile(tasks.from_json(content, source), notes=tasks.lowering_notes(content))


def _read_text(data: bytes, source: str) -> BrickFile:
    return BrickFile(Build(tuple(brickgpt.parse(fields.decode(data, source), source))))


_READERS: dict[str, Callable[[bytes, str], BrickFile]] = {
    ".json": _read_json,
    ".ldr": ldraw_reader.read,
    ".mpd": ldraw_reader.read,
    ".io": ldraw_reader.read_studio,
    ".txt": _read_text,
}
_WRITERS: dict[str, Callable[[Build], bytes]] = {
    "plan": plan_file.encode,
    "ldr": ldraw_writer.encode,
    "mpd": partial(ldraw_writer.encode, multi_part=True),
    "brickgpt": brickgpt.encode,
    "stablelego": tasks.encode_stablelego,
    "apex-mr": tasks.encode_apex_mr,
    "bricklink": parts_lists.encode_bricklink,
    "rebrickable": parts_lists.encode_rebrickable,
    "glb": glb.encode,
}
_BY_SUFFIX = {
    ".json": "plan",
    ".ldr": "ldr",
    ".mpd": "mpd",
    ".txt": "brickgpt",
    ".xml": "bricklink",
    ".csv": "rebrickable",
    ".glb": "glb",
}
_NAMES = (
    {name: name for name in _WRITERS}
    | {suffix[1:]: name for suffix, name in _BY_SUFFIX.items()}
    | {"ldraw": "ldr", "apex": "apex-mr", "apexmr": "apex-mr", "apex_mr": "apex-mr"}
)

BRICK_SUFFIXES = tuple(_READERS)
FORMATS = tuple(_WRITERS)
_PLAN_FIRST = "A mesh or voxel model must first be planned, as {shape}."


def read_build(path: str | PathLike[str], library: Library | None = None) -> Build:
    """The file's steps in its own order, sound or not. `library` replaces the one that the file implies.

    Raises BadInput if any part has no place on the grid.
    """
    file = read_file(path, library)
    refuse_unknown_parts(file, path)
    return file.build


def read_file(path: str | PathLike[str], library: Library | None = None) -> BrickFile:
    """Like `read_build`, but parts that have no place on the grid are returned beside the rest."""
    path = Path(path)
    if (reader := _READERS.get(path.suffix.lower())) is None:
        cause = "{path} is not a brick file: its name must end in {suffixes}."
        cure = "Give a file in it, such as plan.json." if path.is_dir() else _PLAN_FIRST
        data = {"path": str(path), "suffixes": ", ".join(BRICK_SUFFIXES), "shape": Option("shape")}
        raise BadInput(Message("not-a-brick-file", cause, cure, **data))
    file = reader(read_bytes(path, fields.MAX_MB), str(path))
    build = file.build
    if not build.bricks:
        refuse_unknown_parts(file, path)
        raise BadInput(" ".join([f"{path} holds no bricks.", *file.notes]))
    if sum(brick.nx * brick.ny for brick in build.bricks) > fields.MAX_CELLS:
        raise BadInput(f"{path} fills more than the limit of {fields.MAX_CELLS:,} cells. Split the model.")
    if library is not None and library != build.library:
        build = plan_file.without_verdict(replace(build, library=library))
    if not catalog.same_grid(build.library, LEGO):
        fields.check_plain(build, f"The library {fields.shown(build.library.name)}")
    return replace(file, build=build)


def refuse_unknown_parts(file: BrickFile, path: str | PathLike[str]) -> None:
    if file.unknown:
        raise BadInput(
            Message(
                "unknown-parts",
                "{path} has parts that cannot be placed:\n  {parts}\n"
                "Only known, upright parts on one stud grid are understood. Replace or remove these.",
                path=str(path),
                parts="\n  ".join(listed(file.unknown)),
            )
        )


def format_of(target: Path | str, also: Sequence[str] = ()) -> str:
    """The name, in `FORMATS` or `also`, that a format's name or a path's extension stands for."""
    suffixes = _BY_SUFFIX | {f".{name}": name for name in also}
    names = _NAMES | {name: name for name in also}
    named = names.get(target.lower().lstrip(".")) if isinstance(target, str) else None
    if name := named or suffixes.get(Path(target).suffix.lower()):
        return name
    raise BadInput(
        Message(
            "unknown-format",
            "No format that can be written matches {target!r}. Extensions: {suffixes}.",
            "Names for {to}: {names}.",
            target=str(target),
            suffixes=", ".join(suffixes),
            to=Option("to"),
            names=", ".join((*FORMATS, *also)),
        )
    )


def encode(build: Build, target: Path | str) -> bytes:
    """The build as a file's contents, in the format that `target` names or ends in."""
    return _WRITERS[format_of(target)](build)
