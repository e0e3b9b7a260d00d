"""Reading a blueprint: expanding `like` and `use`, and checking that every name in it means something."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from sightbuild.blueprints import index
from sightbuild.blueprints.blueprint import (
    INDEX,
    Blueprint,
    BlueprintPart,
    rewritten,
    walk,
    with_formulas,
    with_known_targets,
)
from sightbuild.blueprints.drawing import sized
from sightbuild.blueprints.faults import MAX_INCLUDES, FaultyBlueprint, fault, unknown
from sightbuild.blueprints.formulas import names_in
from sightbuild.blueprints.layout import strokes_of
from sightbuild.blueprints.nesting import nested
from sightbuild.blueprints.schema import check_keys, read_top
from sightbuild.blueprints.syntax import Table, parse
from sightbuild.bricks import colors
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.messages import Message
from sightbuild.shapes.edit import MAX_SIZE

_MERGED = ("colors", "numbers", "features", "places")


def loads(text: str) -> Blueprint:
    """The blueprint in YAML text, or in the first Markdown fence of a chat's reply."""
    blueprint = _read(text, [])
    strokes_of(blueprint, snap=False)  # Finds formulas with no value, and too many repeats.
    return blueprint


def load(path: Path | str) -> Blueprint:
    """The blueprint in a file."""
    try:
        return loads(read_bytes(Path(path), 1).decode())
    except UnicodeDecodeError as error:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


@cache
def kind(name: str) -> Blueprint:
    """The catalogue's blueprint with this name or synonym."""
    if not (path := index.path_of(name)):
        problem = unknown(0, "kind", name, index.files()).message.data["problem"]
        raise BadInput(Message("unknown-kind", "{problem}", problem=problem, name=name))
    return load(path)


def _included(name: str, line: int, includes: list[str]) -> Blueprint:
    if not (path := index.path_of(name)):
        raise unknown(line, "kind or body (only the catalogue's can be named)", name, index.files())
    includes.append(name)
    if len(includes) > MAX_INCLUDES:
        raise fault(line, f"`like` and `use` pass the limit of {MAX_INCLUDES}, or go round in a circle.")
    try:
        other = _read(path.read_text("utf-8"), includes)
    except FaultyBlueprint as error:
        problem = error.message.data["problem"]
        raise fault(line, problem if problem.startswith("In ") else f"In {name!r}: {problem}") from error
    return replace(other, parts=rewritten(other.parts, lambda part: replace(part, line=line)))


def _merged(old: Sequence[BlueprintPart], new: Sequence[BlueprintPart]) -> tuple[BlueprintPart, ...]:
    """Inherited parts, changed by those of the same name, and followed by the rest."""
    inherited, parts = {part.name for part in walk(old)} - {""}, tuple(old)
    for name in dict.fromkeys(part.name for part in new if part.name in inherited):
        parts = _overridden(parts, name, [part for part in new if part.name == name])
    return (*parts, *(part for part in new if part.name not in inherited))


def _overridden(
    parts: Sequence[BlueprintPart], name: str, changes: list[BlueprintPart]
) -> tuple[BlueprintPart, ...]:
    result, first = [], changes[0]
    for part in parts:
        if part.name != name:
            result.append(
                part.changed(parts=_overridden(part.children, name, changes)) if part.children else part
            )
        elif first.form is None or first.form == part.form == "parts":
            patched = replace(part.changed(**first.fields), line=first.line)
            result.append(
                patched.changed(parts=_merged(part.children, first.children)) if first.form else patched
            )
        elif not any(earlier.name == name for earlier in result):
            result += changes
    return tuple(result)


def _with_uses(blueprint: Blueprint, includes: list[str]) -> Blueprint:
    def expanded(part: BlueprintPart) -> BlueprintPart:
        nonlocal blueprint
        check_keys(part)
        if part.form != "use":
            return part
        guest = _included(part.fields["use"], part.line, includes)
        if part.colors:
            _check_colors(part.colors, part.line, blueprint)
            guest = replace(guest, colors={**guest.colors, guest.main: (blueprint.color_of(part.colors[0]),)})
        keys = {key: value for key, value in part.fields.items() if key not in ("use", "name", "color")}
        blueprint, group = nested(blueprint, guest, part.name or guest.name.lower(), **keys)
        return replace(group.changed(name=part.name or group.name), line=part.line)

    parts = rewritten(blueprint.parts, expanded)
    return replace(blueprint, parts=parts)


def _lines_of(tree: Table) -> dict[str, int]:
    """The line of each key at the top, and of each entry in its table, such as "colors.coat"."""
    lines = {}
    for key, value in tree.items():
        name = key.lower().replace("colour", "color")
        lines[name] = key.line
        if isinstance(value, Table):
            lines |= {f"{name}.{entry.lower()}": entry.line for entry in value}
    return lines


def _read(text: str, includes: list[str]) -> Blueprint:
    tree = parse(text)
    top = read_top(tree)
    assert isinstance(tree, Table)
    lines = _lines_of(tree)
    if "like" not in top and not top.get("parts"):
        raise fault(tree.line, "A blueprint needs `parts`, or `like` and the name of a kind.")
    base = _included(top["like"], lines["like"], includes) if "like" in top else Blueprint("", ())
    dropped = top.get("drop", ())
    _check_known(dropped, base.part_names, "part", lines.get("drop", 0))
    kept = rewritten(base.parts, lambda part: None if part.name in dropped else part)
    given: dict[str, Any] = {
        key: top[key] for key in ("name", "also", "about", "main", "scale", "stretch") if key in top
    }
    given |= {key: {**getattr(base, key), **top.get(key, {})} for key in _MERGED}
    given = {
        "name": base.name or "model",
        "also": (),
        "about": "",
        "main": base.main or next(iter(given["colors"]), ""),
    } | given
    odd = top.get("odd", base.odd).replace("no", "")
    blueprint = replace(base, **given, odd=odd, parts=_merged(kept, top.get("parts", ())))
    if not blueprint.main:
        blueprint = _with_main(blueprint)
    _check_tables(blueprint, lines)
    blueprint = _with_uses(blueprint, includes)
    _check_parts(blueprint, (*base.part_names, *blueprint.part_names))
    blueprint = replace(blueprint, parts=with_known_targets(blueprint))
    if "size" not in top:
        return blueprint
    if not 1 <= top["size"] <= MAX_SIZE:
        raise fault(lines["size"], f"The size must be from 1 to {MAX_SIZE} studs.")
    return sized(blueprint, top["size"])


def _with_main(blueprint: Blueprint) -> Blueprint:
    """A blueprint that names no roles, with its first part's colour as the main one."""
    first = next(walk(blueprint.parts), BlueprintPart({})).fields.get("color", ())
    if len(first) != 1 or not colors.find(first[0]):
        return replace(blueprint, main="main", colors={"main": (colors.DEFAULT_COLOR,)})
    parts = rewritten(
        blueprint.parts, lambda p: p.changed(color=("main",)) if p.fields.get("color") == first else p
    )
    return replace(blueprint, main="main", colors={"main": first}, parts=parts)


def _check_known(words: Iterable[str], choices: Iterable[str], what: str, line: int) -> None:
    for word in words:
        if word not in choices:
            raise unknown(line, what, word, choices)


def _check_colors(words: Iterable[str], line: int, blueprint: Blueprint) -> None:
    strange = [word for word in words if not colors.find(word)]
    if strange := [word for word in strange if word not in blueprint.colors]:
        raise unknown(line, "colour or role", strange[0], [*blueprint.colors, *colors.COLORS])


def _check_formulas(value: Any, line: int, blueprint: Blueprint) -> None:
    known = [*blueprint.numbers, *blueprint.features, INDEX]
    with_formulas(value, lambda formula: _check_known(names_in(formula), known, "number", line))


def _check_tables(blueprint: Blueprint, lines: Mapping[str, int]) -> None:
    for role, choices in blueprint.colors.items():
        _check_colors(choices, lines.get(f"colors.{role}", 0), blueprint)
    for role in blueprint.colors:
        blueprint.color_of(role)
    _check_known([blueprint.main], blueprint.colors, "colour role", lines.get("main", 0))
    for key in ("numbers", "places"):
        for name, value in getattr(blueprint, key).items():
            _check_formulas(value, lines.get(f"{key}.{name.lower()}", 0), blueprint)


def _check_parts(blueprint: Blueprint, names: Sequence[str]) -> None:
    for part in walk(blueprint.parts):
        fields = part.fields
        _check_colors([*part.colors, *fields.get("key", {}).values()], part.line, blueprint)
        _check_formulas(fields, part.line, blueprint)
        _check_known(fields.get("only", ()), names, "part", part.line)
        features = [fields[key] for key in ("if", "unless") if key in fields]
        _check_known(features, blueprint.features, "feature (list it under `features`)", part.line)
