"""sightbuild's own plan file. Every later release must still open versions 1 and 2.

Version 1 holds plain bricks, and counts heights in layers. Version 2 holds any part, and counts plates.
"""

import hashlib
import json
from dataclasses import replace
from typing import Any

from sightbuild.bricks import (
    PLATES_PER_LAYER,
    Build,
    Builder,
    Part,
    Scaffold,
    Step,
    colors,
    find_part,
    place,
    studded_box,
)
from sightbuild.errors import BadInput
from sightbuild.formats import fields, library_file
from sightbuild.messages import without_options

FORMAT = "sightbuild-plan"
VERSIONS = (1, 2)
_OWN_KEYS = ("format", "version", "library", "builder", "steps", "judged")
# These are true only of the blocks that were judged, whose digest a plan file keeps under "judged".
_VERDICT_KEYS = ("verdict", "stress", "notes")


def from_json(plan: dict[str, Any], source: str) -> Build:
    if plan.get("format") != FORMAT:
        raise BadInput(f'{source}: "format" must be "{FORMAT}", not {fields.shown(plan.get("format"))}.')
    version = check_version(plan.get("version"), source, VERSIONS)
    if not isinstance(entries := plan.get("steps"), list):
        raise BadInput(f'{source}: "steps" must be a list of bricks and scaffolds.')
    fields.check_count(len(entries), source)
    steps = tuple(_step(entry, version, f"{source}, step {n}") for n, entry in enumerate(entries, 1))
    fields.check_count(sum(s.height + s.plates if isinstance(s, Scaffold) else 1 for s in steps), source)
    build = Build(
        steps,
        library_file.from_json(plan.get("library", "lego"), source),
        builder_named(plan.get("builder", "robot"), source),
        {key: value for key, value in plan.items() if key not in _OWN_KEYS},
    )
    return without_verdict(build) if "judged" in plan and plan["judged"] != _digest(build) else build


def _digest(build: Build) -> str:
    """Tells whether someone has edited the file's blocks since it was written. Colours do not count."""
    steps = [{k: v for k, v in entry.items() if k not in ("color", "any_color")} for entry in _entries(build)]
    library = library_file.to_json(build.library)
    # 2 and 2.0 are the same number in a file.
    plain = json.loads(json.dumps([library, build.builder or "hand", steps]), parse_int=float)
    return hashlib.sha256(json.dumps(plain).encode()).hexdigest()[:16]


def without_verdict(build: Build) -> Build:
    """For a build whose blocks or masses have changed since it was judged."""
    return replace(build, details={k: v for k, v in build.details.items() if k not in _VERDICT_KEYS})


def version_of(build: Build) -> int:
    """The oldest version that holds the build, so that as many releases as possible open it."""
    return 1 if build.plain else 2


def check_version(version: object, where: str, known: tuple[int, ...] = (1,)) -> int:
    """A stored file's version, if this release reads it."""
    if version not in known or version is True:
        raise BadInput(
            f"{where} has version {fields.shown(version)}, and this release reads version "
            f"{' or '.join(map(str, known))}. If a later release wrote it, update sightbuild."
        )
    return known[known.index(version)]


def height_unit(version: int) -> int:
    """How many plates one unit of a position's height stands for."""
    return PLATES_PER_LAYER if version == 1 else 1


def builder_named(value: object, where: str) -> Builder:
    if value not in ("robot", "hand"):
        raise BadInput(f'{where}: "builder" must be "robot" or "hand", not {fields.shown(value)}.')
    return "robot" if value == "robot" else "hand"


def brick_options(entry: dict[str, Any], where: str) -> tuple[str | None, float | None, bool, bool]:
    """A part's optional `color`, `grams`, `hold` and `any_color`."""
    color, grams = entry.get("color", entry.get("colour")), entry.get("grams")
    if color is not None and not (isinstance(color, str) and color.isprintable() and len(color) <= 100):
        raise BadInput(f'{where}: "color" must be a name such as "red", not {fields.shown(color)}.')
    known = colors.find(color) if color and ":" not in color else None  # A code stays as it was stored.
    return (
        known.name if known else color or None,
        None if grams is None else fields.positive(grams, f'{where}: "grams"'),
        fields.flag(entry.get("hold"), f'{where}: "hold"'),
        fields.flag(entry.get("any_color"), f'{where}: "any_color"'),
    )


def _step(value: object, version: int, where: str) -> Step:
    entry = fields.an_object(value, where)
    ops = ("brick", "scaffold") if version == 1 else ("brick", "part", "scaffold")
    if (op := entry.get("op")) not in ops:
        raise BadInput(f"{where}: unknown op {fields.shown(op)}. Version {version} has {', '.join(ops)}.")
    unit = height_unit(version)
    x, y, z = fields.position(entry.get("at"), f'{where}: "at"', fields.MAX_LEVEL // unit)
    if op == "scaffold":
        height = fields.whole(entry.get("height"), 1, fields.MAX_LEVEL // unit, f'{where}: "height"')
        stays = fields.flag(entry.get("stays"), f'{where}: "stays"')
        return Scaffold.between(x, y, z * unit, (z + height) * unit, stays)
    if op == "part":
        part = _part(entry, where)
    elif "part" in entry or "turn" in entry:
        raise BadInput(f'{where}: a brick has only a "size". A "part" needs the op "part", in version 2.')
    else:
        part = studded_box(*fields.size(entry.get("size"), f'{where}: "size"'))
    return place(part, x, y, z * unit, *brick_options(entry, where))


def _part(entry: dict[str, Any], where: str) -> Part:
    number = entry.get("part")
    if not (part := find_part(str(number)) if isinstance(number, str | int) else None):
        raise BadInput(f'{where}: "part" must be a known part such as "3040b", not {fields.shown(number)}.')
    return part.turned(fields.whole(entry.get("turn", 0), 0, 3, f'{where}: "turn"'))


def _entries(build: Build) -> list[dict[str, Any]]:
    unit = height_unit(version_of(build))
    return [_entry(step, unit) for step in build.steps]


def _entry(step: Step, unit: int) -> dict[str, Any]:
    at = [step.x, step.y, step.level // unit]
    if isinstance(step, Scaffold):
        entry = {"op": "scaffold", "at": at, "height": (step.top - step.level) // unit}
        return entry | ({"stays": True} if step.stays else {})
    part = step.part
    if part.is_plain_brick and part == studded_box(part.nx, part.ny):
        entry = {"op": "brick", "at": at, "size": [part.nx, part.ny]}
    else:
        entry = {"op": "part", "at": at, "part": part.number, "turn": part.turn}
    options = {"color": step.color, "grams": step.grams, "hold": step.hold, "any_color": step.any_color}
    return entry | {key: value for key, value in options.items() if value}


def encode(build: Build) -> bytes:
    """One key a line, then one step a line.

    A build that names no builder is judged by hand, and leaving the key out would mean a robot.
    """
    head = {
        "format": FORMAT,
        "version": version_of(build),
        "library": library_file.to_json(build.library),
        "builder": build.builder or "hand",
    } | {key: value for key, value in build.details.items() if key not in _OWN_KEYS}
    if isinstance(notes := head.get("notes"), list | tuple):
        head["notes"] = [without_options(note) for note in notes]
    if any(key in head for key in _VERDICT_KEYS):
        head["judged"] = _digest(build)
    keys = "".join(f" {json.dumps(k)}: {json.dumps(v, allow_nan=False)},\n" for k, v in head.items())
    steps = ",\n".join(f"  {json.dumps(entry)}" for entry in _entries(build))
    return f'{{\n{keys} "steps": [\n{steps}\n ]\n}}\n'.encode()
