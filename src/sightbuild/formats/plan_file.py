"""sightbuild's own plan file. Every later release must still open version 1."""

import hashlib
import json
from dataclasses import replace
from typing import Any

from sightbuild.bricks import Brick, Build, Builder, Scaffold, Step, colors
from sightbuild.errors import BadInput
from sightbuild.formats import fields, library_file

FORMAT = "sightbuild-plan"
VERSION = 1
_OWN_KEYS = ("format", "version", "library", "builder", "steps", "judged")
# These are true only of the blocks that were judged, whose digest a plan file keeps under "judged".
_VERDICT_KEYS = ("verdict", "stress", "notes")


def from_json(plan: dict[str, Any], source: str) -> Build:
    if plan.get("format") != FORMAT:
        raise BadInput(f'{source}: "format" must be "{FORMAT}", not {fields.shown(plan.get("format"))}.')
    check_version(plan.get("version"), source)
    if not isinstance(entries := plan.get("steps"), list):
        raise BadInput(f'{source}: "steps" must be a list of bricks and scaffolds.')
    fields.check_count(len(entries), source)
    steps = tuple(_step(entry, f"{source}, step {number}") for number, entry in enumerate(entries, 1))
    fields.check_count(sum(step.height if isinstance(step, Scaffold) else 1 for step in steps), source)
    build = Build(
        steps,
        library_file.from_json(plan.get("library", "lego"), source),
        builder_named(plan.get("builder", "robot"), source),
        {key: value for key, value in plan.items() if key not in _OWN_KEYS},
    )
    return without_verdict(build) if "judged" in plan and plan["judged"] != _digest(build) else build


def _digest(build: Build) -> str:
    """Tells whether someone has edited the file's blocks since it was written. Colours do not count."""
    steps = [{k: v for k, v in _entry(step).items() if k != "color"} for step in build.steps]
    library = library_file.to_json(build.library)
    # 2 and 2.0 are the same number in a file.
    plain = json.loads(json.dumps([library, build.builder or "hand", steps]), parse_int=float)
    return hashlib.sha256(json.dumps(plain).encode()).hexdigest()[:16]


def without_verdict(build: Build) -> Build:
    """For a build whose blocks or masses have changed since it was judged."""
    return replace(build, details={k: v for k, v in build.details.items() if k not in _VERDICT_KEYS})


def check_version(version: object, where: str) -> None:
    if version != VERSION or version is True:
        raise BadInput(
            f"{where} has version {fields.shown(version)}, and this release reads version {VERSION}. "
            "If a later release wrote it, update sightbuild."
        )


def builder_named(value: object, where: str) -> Builder:
    if value not in ("robot", "hand"):
        raise BadInput(f'{where}: "builder" must be "robot" or "hand", not {fields.shown(value)}.')
    return "robot" if value == "robot" else "hand"


def brick_options(entry: dict[str, Any], where: str) -> tuple[str | None, float | None, bool]:
    """A brick's optional `color`, `grams` and `hold`."""
    color, grams = entry.get("color"), entry.get("grams")
    if color is not None and not (isinstance(color, str) and color.isprintable() and len(color) <= 100):
        raise BadInput(f'{where}: "color" must be a name such as "red", not {fields.shown(color)}.')
    return (
        known.name if (known := colors.find(color)) else color or None,
        None if grams is None else fields.positive(grams, f'{where}: "grams"'),
        fields.flag(entry.get("hold"), f'{where}: "hold"'),
    )


def _step(value: object, where: str) -> Step:
    entry = fields.an_object(value, where)
    if (op := entry.get("op")) not in ("brick", "scaffold"):
        raise BadInput(f'{where}: unknown op {fields.shown(op)}. It must be "brick" or "scaffold".')
    at = fields.position(entry.get("at"), f'{where}: "at"')
    if op == "brick":
        color, grams, hold = brick_options(entry, where)
        return Brick(*at, *fields.size(entry.get("size"), f'{where}: "size"'), color, grams, hold)
    height = fields.whole(entry.get("height"), 1, fields.MAX_COORDINATE, f'{where}: "height"')
    return Scaffold(*at, height, fields.flag(entry.get("stays"), f'{where}: "stays"'))


def _entry(step: Step) -> dict[str, Any]:
    at = [step.x, step.y, step.z]
    if isinstance(step, Scaffold):
        return {"op": "scaffold", "at": at, "height": step.height} | ({"stays": True} if step.stays else {})
    options = {"color": step.color, "grams": step.grams, "hold": step.hold}
    return {"op": "brick", "at": at, "size": [step.nx, step.ny]} | {k: v for k, v in options.items() if v}


def encode(build: Build) -> bytes:
    """One key a line, then one step a line.

    A build that names no builder is judged by hand, and leaving the key out would mean a robot.
    """
    head = {
        "format": FORMAT,
        "version": VERSION,
        "library": library_file.to_json(build.library),
        "builder": build.builder or "hand",
    } | {key: value for key, value in build.details.items() if key not in _OWN_KEYS}
    if any(key in head for key in _VERDICT_KEYS):
        head["judged"] = _digest(build)
    keys = "".join(f" {json.dumps(k)}: {json.dumps(v, allow_nan=False)},\n" for k, v in head.items())
    steps = ",\n".join(f"  {json.dumps(_entry(step))}" for step in build.steps)
    return f'{{\n{keys} "steps": [\n{steps}\n ]\n}}\n'.encode()
