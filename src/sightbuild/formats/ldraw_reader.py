"""Reading LDraw and Studio files: from their lines to parts on the grid."""

import io
import os
import re
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from statistics import mode
from typing import Any, NamedTuple

from sightbuild.bricks import LEGO, PLATES_PER_LAYER, Build, Library, Part, Scaffold, Step, place, studded_box
from sightbuild.bricks.words import counted
from sightbuild.errors import BadInput
from sightbuild.formats import catalog, fields, library_file, plan_file
from sightbuild.formats.brick_file import BrickFile, UnknownPart
from sightbuild.formats.ldraw_syntax import SURFACE, Document, Reference
from sightbuild.formats.ldraw_writer import SCAFFOLD_GROUP, STAYING_GROUP, cell_units, color_code, color_name

_GRID_SLACK = 0.06  # Of a stud or a layer: about one LDraw unit.
_MAX_BASEPLATES = 1024
_LONGEST_TITLE = 80
_TURN_OF_X_AXIS = {(1, 0): 0, (0, 1): 1, (-1, 0): 2, (0, -1): 3}


class _Upright(NamedTuple):
    """A turned part, with its lowest corner in studs, studs and plates before it is aligned to the grid."""

    line: Reference
    part: Part
    corner: tuple[float, float, float]
    is_baseplate: bool


_Unknown = defaultdict[tuple[str, str], list[Reference]]  # By the part's name and the cause.


def read_studio(data: bytes, source: str) -> BrickFile:
    """A Studio .io file, which is a zip archive around model.ldr."""
    cure = "Open it in a current Studio and save it again, or export it as LDraw."
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entry = next((e for e in archive.infolist() if e.filename.lower() == "model.ldr"), None)
            if entry is None:
                raise BadInput(f"{source} holds no model.ldr. {cure}")
            if entry.flag_bits & 1:
                raise BadInput(f"{source} is encrypted, as Studio's files were before October 2023. {cure}")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadInput(f"{source} is compressed in a way that Studio does not use. {cure}")
            if entry.file_size > fields.MAX_MB * 2**20:
                raise BadInput(f"{source} unpacks to more than the limit of {fields.MAX_MB} MB.")
            with archive.open(entry) as file:
                model = file.read(entry.file_size + 1)
    except BadInput:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise BadInput(f"{source} is damaged, or is no Studio file. {cure}") from error
    return read(model, f"{source} (model.ldr)")


def read(data: bytes, source: str) -> BrickFile:
    document = Document(fields.decode(data, source), source)
    header = document.header or {}
    where = f"{source}: the !SIGHTBUILD PLAN line"
    version = plan_file.check_version(header.get("version"), where, plan_file.VERSIONS) if header else 1
    every = list(document.parts(lambda name: _entry(name) is not None))
    lines = [line for line in every if _is_built(line)]
    systems = [entry.system for line in lines if (entry := _entry(line.name)) and entry.system]
    library = library_file.from_json(header.get("library", mode(systems or [LEGO]).name), source)
    unknown: _Unknown = defaultdict(list)
    upright = []
    for line in lines:
        if isinstance(found := _upright(line, library), str):
            unknown[line.name, found].append(line)
        else:
            upright.append(found)
    steps = _on_grid(upright, library, unknown, source)
    if header and not any(part.is_baseplate for part in upright):
        x, y, z = fields.position(header.get("corner"), source, fields.MAX_LEVEL)
        left, front, _ = fields.lowest_corner(steps)
        steps = fields.moved(steps, x - left, y - front, z * plan_file.height_unit(version))
    builder = None if header.get("builder") is None else plan_file.builder_named(header["builder"], source)
    details: dict[str, Any] = {key: header[key] for key in ("prompt", "title") if key in header}
    build = Build(fields.joined_columns(steps), library, builder, details)
    left_out = [line for line in every if not _is_built(line)]
    propped = any(not line.hidden and _entry(line.name) for line in left_out)
    return BrickFile(build, _named(unknown, document), tuple(_notes(left_out)), propped)


def _is_built(line: Reference) -> bool:
    """Temporary 1x1 bricks and plates are scaffolds.

    Other temporary parts are props, arrows and copies, unless a user has put them in our scaffolds' place.
    """
    if line.hidden or not line.temporary:
        return not line.hidden
    entry = _entry(line.name)
    return line.group == SCAFFOLD_GROUP or (entry is not None and _is_scaffold_block(entry.part))


def _is_scaffold_block(part: Part) -> bool:
    return part.number in (studded_box(1, 1).number, studded_box(1, 1, 1).number)


def _notes(left_out: list[Reference]) -> Iterator[str]:
    hidden = [line.line for line in left_out if line.hidden]
    removed = [line.line for line in left_out if not line.hidden]
    for lines, cause in ((hidden, "hides"), (removed, "takes away at a later step")):
        if lines:
            yield f"Left out: {counted(len(lines), 'part')} that the file {cause}, from line {min(lines)} on."


def _named(unknown: _Unknown, document: Document) -> tuple[UnknownPart, ...]:
    parts = (
        UnknownPart(
            name,
            _title(name, document),
            cause,
            tuple(sorted({line.line for line in lines})),
            Counter(color_name(line.color) for line in lines),
        )
        for (name, cause), lines in unknown.items()
    )
    return tuple(sorted(parts, key=lambda part: part.lines))


def _title(name: str, document: Document) -> str | None:
    """A part's name in words: from the catalogue, the file, the library in $LDRAWDIR, or a list of names."""
    if entry := _entry(name):
        return "Baseplate" if entry.is_baseplate else entry.part.name
    title = document.title_of(name)
    folder = os.environ.get("LDRAWDIR")
    path = Path(folder, "parts", name) if folder and re.fullmatch(r"[\w-]{1,50}\.dat", name) else None
    if not title and path and path.is_file():
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            title = file.readline().removeprefix("0")
    words = " ".join((title or "").split()).lstrip("~=_")[:_LONGEST_TITLE]
    return words if words and words.isprintable() else catalog.name_of_other(name.removesuffix(".dat"))


@lru_cache(maxsize=1024)
def _entry(name: str) -> catalog.CatalogEntry | None:
    if not name.endswith(".dat"):
        return None
    number = name.removeprefix("parts/").removesuffix(".dat")
    if own := re.fullmatch(r"sightbuild-([1-9]\d?)x([1-9]\d?)", number):
        width, length = int(own[1]), int(own[2])
        return (
            catalog.CatalogEntry(None, studded_box(length, width))
            if width <= length <= fields.MAX_SIDE
            else None
        )
    return catalog.look_up(number)


def _upright(line: Reference, library: Library) -> _Upright | str:
    """The part that a line places, or why it has no place on the grid."""
    x, y, z, a, b, c, d, e, f, g, h, i = line.pose
    pitch, height = cell_units(library)
    if (entry := _entry(line.name)) is None:
        if line.name.endswith((".ldr", ".mpd")):
            return "is a submodel that is not in this file"
        return "is no part" if line.name == SURFACE else "is a part whose shape is not known"
    if not entry.fits(library):
        return "has another stud pitch than the rest"
    if (
        (b, d, e, f, h) != (0, 0, 1, 0, 0)
        or (a, g) not in _TURN_OF_X_AXIS
        or (c, i) not in ((-g, a), (g, -a))
    ):
        return "is tilted, scaled or turned off the grid"
    if not all(abs(cells) < 1e6 for cells in (x / pitch, y / height, z / pitch)):
        return "is too far from the origin"
    part, (across, along, up) = _turned(entry.part, (round(a), round(g)), mirrored=(c, i) != (-g, a))
    level = -y / height * PLATES_PER_LAYER - (0 if entry.is_baseplate else up)  # A baseplate's is its top's.
    return _Upright(line, part, (x / pitch - across, z / pitch - along, level), entry.is_baseplate)


def _turned(part: Part, x_axis: tuple[int, int], mirrored: bool) -> tuple[Part, tuple[float, float, float]]:
    """A part whose own x axis points that way, and where its origin then lies from its lowest corner."""
    if not mirrored:
        turned = part.turned(_TURN_OF_X_AXIS[x_axis])
        return turned, turned.origin
    unmirrored = part.turned(_TURN_OF_X_AXIS[-x_axis[0], x_axis[1]])
    x, y, level = unmirrored.origin
    return unmirrored.mirrored, (unmirrored.nx - x, y, level)


def _on_grid(upright: list[_Upright], library: Library, unknown: _Unknown, source: str) -> tuple[Step, ...]:
    """Align to the grid that most parts share. Level 0 is on the baseplate, or else the lowest."""
    if not upright:
        return ()
    rise = 1 if catalog.same_grid(library, LEGO) else PLATES_PER_LAYER  # Only LEGO has plates.
    scales, slacks = (1, 1, rise), (_GRID_SLACK, _GRID_SLACK, _GRID_SLACK * PLATES_PER_LAYER / rise)
    phases = [mode(round(p.corner[k] / scales[k] * 40) % 40 for p in upright) / 40 for k in range(3)]
    aligned = []
    for found in upright:
        exact = [found.corner[k] / scales[k] - phases[k] for k in range(3)]
        if any(abs(value - round(value)) > slack for value, slack in zip(exact, slacks, strict=True)):
            unknown[found.line.name, "is between the studs or layers of the rest"].append(found.line)
        else:
            aligned.append((found, round(exact[0]), round(exact[1]), round(exact[2]) * rise))
    plates = [row for row in aligned if row[0].is_baseplate]
    if len(plates) > _MAX_BASEPLATES:
        raise BadInput(f"{source} holds more than the limit of {_MAX_BASEPLATES} baseplates.")
    floor = min((row[3] for row in plates or aligned), default=0)
    # Level 0 is taken to grip a baseplate, which is untrue of a part that misses the file's own.
    studs = {
        (x + i, y + j) for plate, x, y, level in plates if level == floor for i, j in plate.part.footprint
    }
    steps = []
    for found, x, y, level in aligned:
        line = found.line
        if found.is_baseplate:
            if level > floor:
                unknown[line.name, "is a baseplate above the ground"].append(line)
            continue
        step = _step(found, x, y, level - floor, source)
        if level < floor or (plates and level == floor and not studs.issuperset(step.footprint)):
            unknown[line.name, "is below the baseplate or over its edge"].append(line)
        else:
            steps.append((line, step))
    slid = fields.without_negatives(tuple(step for _, step in steps))
    for (line, _), step in zip(steps, slid, strict=True):
        if max(step.x, step.y, step.level // PLATES_PER_LAYER) > fields.MAX_COORDINATE:
            limit = fields.MAX_COORDINATE
            raise BadInput(f"{source}, line {line.line} is past the limit of {limit} studs or layers.")
    return slid


def _step(found: _Upright, x: int, y: int, level: int, source: str) -> Step:
    line, part = found.line, found.part
    if (line.temporary or line.group in (SCAFFOLD_GROUP, STAYING_GROUP)) and _is_scaffold_block(part):
        return Scaffold.between(x, y, level, level + part.plates, stays=line.group == STAYING_GROUP)
    if line.note is None:
        return place(part, x, y, level, color_name(line.color))
    color, grams, hold, any_color = plan_file.brick_options(line.note, f"{source}, before line {line.line}")
    # The note's colour no longer counts once the part has been repainted in an editor.
    noted = "color" in line.note and color_code(color) == line.color
    return place(part, x, y, level, color if noted else color_name(line.color), grams, hold, any_color)
