"""Changes to one blueprint. Each gives a new value, or raises `Lacking` if there is nothing of that name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from sightbuild.blueprints.blueprint import (
    MARKS,
    PATTERNS,
    Blueprint,
    BlueprintPart,
    Formula,
    evaluated,
    rewritten,
    walk,
    with_formulas,
)
from sightbuild.blueprints.faults import MAX_COPIES, FaultyBlueprint
from sightbuild.blueprints.formulas import names_in
from sightbuild.blueprints.index import plain
from sightbuild.blueprints.layout import box_around, strokes_of
from sightbuild.blueprints.shades import following_main
from sightbuild.bricks import colors
from sightbuild.errors import BadInput
from sightbuild.messages import Message

_OUTER = ("name", "if", "unless", "min_scale", "copies", "row", "ring", "mirror")
# These may be lost in a new main colour: a white cat has a white chest, and pupils lie on the eyes.
_OF_THE_COAT = {"belly", "chest", "breast", "snout", "paws", "feet", "blaze", "pupils"}
_LIMBS = ("wing", "tail", "ear", "fin", "flipper", "leg", "arm", "horn", "tentacle")


class Lacking(BadInput):
    """The blueprint has no such part, feature, count or place."""


def lacking(blueprint: Blueprint, what: str, name: str) -> Lacking:
    cause = "The {kind} has no {what} called {name!r}."
    return Lacking(Message("lacking", cause, kind=blueprint.name, what=what, name=name))


def match(name: str, choices: Iterable[str]) -> str | None:
    """The choice that is `name`, in the singular or the plural."""
    name, known = plain(name), {plain(choice): choice for choice in choices}
    forms = (name, f"{name}s", f"{name}es", name.removesuffix("s"), name.removesuffix("es"))
    return next((known[form] for form in forms if form in known), None)


def in_use(blueprint: Blueprint, table: str) -> list[str]:
    """The names in `colors`, `features` or `numbers` on which some part depends.

    One that was inherited through `like` may be left over from a part that has been replaced.
    """
    parts, used = list(walk(blueprint.parts)), set()
    if table == "colors":
        pending = [
            blueprint.main,
            *(role for p in parts for role in (*p.colors, *p.fields.get("key", {}).values())),
        ]
    else:
        pending = [part.fields[key] for part in parts for key in ("if", "unless") if key in part.fields]
        pending += _names_within(tuple(part.fields for part in parts))
    while pending:
        if (name := pending.pop()) not in used:
            used.add(name)
            pending += (
                blueprint.colors.get(name, ())
                if table == "colors"
                else _names_within(blueprint.numbers.get(name))
            )
    return [name for name in getattr(blueprint, table) if name in used]


def _names_within(value: object) -> list[str]:
    """The names in all the formulas of a key's value."""
    names: list[str] = []
    with_formulas(value, lambda formula: names.extend(names_in(formula)))
    return names


def _named(blueprint: Blueprint, name: str) -> list[BlueprintPart]:
    found = match(name, blueprint.part_names)
    return [part for part in walk(blueprint.parts) if part.name == found]


def _replaced(blueprint: Blueprint, name: str, new: dict[int, BlueprintPart | None]) -> Blueprint:
    """The blueprint with the parts whose ids are in `new` exchanged."""

    def within(parts: Iterable[BlueprintPart]) -> tuple[BlueprintPart, ...]:
        each = (
            new[id(p)] if id(p) in new else p.changed(parts=within(p.children)) if p.children else p
            for p in parts
        )
        return tuple(part for part in each if part)

    if not new:
        raise lacking(blueprint, "part", name)
    return replace(blueprint, parts=within(blueprint.parts))


def recolor(blueprint: Blueprint, color: str, name: str | None = None) -> Blueprint:
    """Give a colour to the role or part `name`, or by default to the main role.

    What belongs to a part changes with it: a wing's bone, the inner ears and the back legs.
    Shades of the main colour change with it. Paint and marks that it would hide take the old one, and a
    black dog's eyes turn yellow.
    """
    color = colors.by_name(color).name
    if name is None:
        return _recolor_main(blueprint, color)
    if joined := next((part for part in _named(blueprint, name) if part.fields.get("separate")), None):
        own = {
            role: value
            for role, value in blueprint.colors.items()
            if f"{role} ".startswith(f"{joined.name} ")
        }
        if joined.name in own:  # It is a thing of its own, whose roles all begin with its name.
            colors_of_it = _recolor_main(replace(blueprint, main=joined.name), color).colors
            return replace(
                blueprint, colors={**blueprint.colors, **{role: colors_of_it[role] for role in own}}
            )
    recolored = _recolor_part(blueprint, color, name)
    role = match(name, recolored.colors)
    return _spread(recolored, role) if role and role != blueprint.main else recolored


def _belongs_to(part: str, name: str) -> bool:
    """Whether a part is a sort of another, or a piece of a limb: "back legs", "wing bone", "tailplane"."""
    one = name.removesuffix("s")
    of_a_limb = one in _LIMBS and (part.startswith(f"{one} ") or part == f"{one}plane")
    return of_a_limb or part.endswith(f" {name}")


def _spread(blueprint: Blueprint, role: str) -> Blueprint:
    """The blueprint with a role's colour on all of its part that had the main colour, or another part's."""
    own = [part for part in walk(blueprint.parts) if part.name == role or _belongs_to(part.name, role)]
    inside = {id(part) for part in walk(own)}
    borrowed = {blueprint.main, *blueprint.part_names} - {part.name for part in walk(own)}
    limb = role.removesuffix("s") in _LIMBS

    def repainted(parts: Iterable[BlueprintPart], inherited: tuple[str, ...]) -> Iterator[BlueprintPart]:
        for part in parts:
            roles = part.colors or inherited
            if part.children:
                yield part.changed(parts=tuple(repainted(part.children, roles)))
            elif limb and id(part) in inside and _adds(part) and borrowed.issuperset(roles):
                yield part.changed(color=(role,))
            elif role == "wings" and part.fields.get("only") == (role,) and _is_plain_paint(part):
                yield part.changed(paint=(role,))
            elif limb and part.name in PATTERNS and {role} < {*part.fields.get("only", ())}:
                yield part.changed(only=tuple(each for each in part.fields["only"] if each != role))
            else:
                yield part

    sorts = {each: (blueprint.color_of(role),) for each in blueprint.colors if each.endswith(f" {role}")}
    sorts.pop(blueprint.main, None)
    parts = tuple(repainted(blueprint.parts, (blueprint.main,)))
    return replace(blueprint, parts=parts, colors={**blueprint.colors, **sorts})


def _is_plain_paint(part: BlueprintPart) -> bool:
    return "paint" in part.fields and not {part.name, *part.fields}.intersection(PATTERNS)


def _adds(part: BlueprintPart) -> bool:
    return part.form not in (None, *MARKS) and "paint" not in part.fields and not part.fields.get("cut")


def _recolor_part(blueprint: Blueprint, color: str, name: str) -> Blueprint:
    role = match(name, in_use(blueprint, "colors"))
    if role and (role != blueprint.main or not _named(blueprint, name)):
        return replace(blueprint, colors={**blueprint.colors, role: (color,)})
    if not (parts := _named(blueprint, name)):
        raise lacking(blueprint, "part", name)
    if role:
        return _recolor_main(blueprint, color)
    role, solids = parts[0].name, [p for p in walk(parts) if p.form != "parts" and not p.fields.get("cut")]
    if not solids:
        raise lacking(blueprint, "coloured part", name)

    def repainted(part: BlueprintPart) -> BlueprintPart:
        if part.fields.get("cut") or (part.form != "parts" and part.colors != solids[0].colors):
            return part
        return part.changed(**{"paint" if "paint" in part.fields else "color": (role,)})

    blueprint = _replaced(blueprint, name, {id(part): rewritten([part], repainted)[0] for part in parts})
    return replace(blueprint, colors={**blueprint.colors, role: (color,)})


def _recolor_main(blueprint: Blueprint, color: str) -> Blueprint:
    old = blueprint.color_of(blueprint.main)
    marks = {
        role
        for part in walk(blueprint.parts)
        if part.form in MARKS or "paint" in part.fields
        for role in part.colors
    }
    marks -= {
        role
        for part in walk(blueprint.parts)
        if part.form not in MARKS
        for role in part.fields.get("color", ())
    } - {"door"}
    hidden = {
        role: ("yellow" if role == "eyes" and color == "black" else old,)
        for role in marks & set(blueprint.colors) - _OF_THE_COAT
        if old != color and blueprint.color_of(role) == color
    }  # fmt: skip
    changed = hidden | following_main(blueprint, color) | {blueprint.main: (color,)}
    return replace(blueprint, colors={**blueprint.colors, **changed})


def swap_color(blueprint: Blueprint, old: str, new: str) -> Blueprint:
    """The blueprint with one brick colour in place of another, wherever it is named."""

    def swapped(name: str) -> str:
        return new if name not in blueprint.colors and colors.by_name(name).name == old else name

    def repainted(part: BlueprintPart) -> BlueprintPart:
        fields = part.fields
        changed = {key: tuple(map(swapped, fields[key])) for key in ("color", "paint") if key in fields}
        key = {letter: swapped(name) for letter, name in fields.get("key", {}).items()}
        return part.changed(**changed, key=key or None)

    roles = {role: tuple(map(swapped, choices)) for role, choices in blueprint.colors.items()}
    return replace(blueprint, colors=roles, parts=rewritten(blueprint.parts, repainted))


def switch(blueprint: Blueprint, name: str, on: bool) -> Blueprint:
    """Turn a feature on or off, or take a named part away. A part that is there is already on."""
    if feature := match(name, in_use(blueprint, "features")):
        return replace(blueprint, features={**blueprint.features, feature: "on" if on else "off"})
    if not (parts := _named(blueprint, name)):
        raise lacking(blueprint, "part or feature", name)
    if on:
        groups = [p for p in walk(blueprint.parts) if any(each is parts[0] for each in walk(p.children))]
        needed = {
            p.fields[key]: state
            for p in (*groups, *parts)
            for key, state in (("if", "on"), ("unless", "off"))
            if key in p.fields
        }
        return replace(blueprint, features={**blueprint.features, **needed})
    feature = parts[0].name
    hidden = _replaced(blueprint, name, {id(part): part.changed(**{"if": feature}) for part in parts})
    return replace(hidden, features={**blueprint.features, feature: "off"})


def _repeat_key(part: BlueprintPart) -> str | None:
    return next((key for key in ("ring", "row") if part.fields.get(key)), None)


def countable(blueprint: Blueprint) -> tuple[str, ...]:
    """The names of the parts whose count can be set."""
    return tuple(
        dict.fromkeys(part.name for part in walk(blueprint.parts) if part.name and _repeat_key(part))
    )


def set_count(blueprint: Blueprint, name: str, count: int) -> Blueprint:
    """Have `count` of a part that is in a row or a ring, counting its mirror images."""
    parts = [part for part in _named(blueprint, name) if _repeat_key(part)]
    if not parts:
        raise lacking(blueprint, "row or ring", name)
    part, key = parts[0], str(_repeat_key(parts[0]))
    repeat, *others = (
        part.fields["row"] if key == "row" else (part.fields["ring"], *part.fields.get("row", ()))
    )
    each = {"x": 2, "y": 2, "xy": 4}.get(part.fields.get("mirror", ""), 1) * (
        1 + len(part.fields.get("copies", ()))
    )
    for other in others:
        each *= max(1, round(evaluated(other["count"], blueprint.values(), part.line)))
    if count % each or not 0 <= count // each <= MAX_COPIES:
        cause = "The {kind} can have {name} only in multiples of {each}, up to {most}."
        raise Lacking(
            Message("lacking", cause, kind=blueprint.name, name=part.name, each=each, most=each * MAX_COPIES)
        )
    if isinstance(given := repeat["count"], Formula) and given in blueprint.numbers:
        counted = replace(blueprint, numbers={**blueprint.numbers, given: (float(count // each),)})
    else:
        repeat = {**repeat, "count": float(count // each)}
        counted = _replaced(
            blueprint, name, {id(part): part.changed(**{key: (repeat, *others) if key == "row" else repeat})}
        )
    return switch(counted, name, True)


def mirrored(blueprint: Blueprint, name: str, axis: str) -> Blueprint:
    """The blueprint with a part and its mirror image across x = 0 or y = 0."""
    parts = rewritten(blueprint.parts, lambda part: part.changed(mirror=axis) if part.name == name else part)
    return replace(blueprint, parts=parts)


def stretch(blueprint: Blueprint, x: float = 1, y: float = 1, z: float = 1) -> Blueprint:
    """Make the whole thing wider (x), longer from front to back (y) or taller (z)."""
    if not all(0.01 <= factor <= 100 for factor in (x, y, z)):
        raise BadInput("A stretch must be from 0.01 to 100 times.")
    return replace(
        blueprint, stretch=tuple(np.multiply(blueprint.stretch, (x, y, z)).round(4).clip(0.001).tolist())
    )


def _boxes(blueprint: Blueprint, parts: Iterable[BlueprintPart]) -> list[np.ndarray]:
    """Of the solids that some parts add, in their group's coordinates."""
    try:
        alone = replace(blueprint, parts=tuple(parts), scale=1.0, stretch=(1.0, 1.0, 1.0))
        return [stroke.box for stroke in strokes_of(alone, snap=False) if stroke.adds]
    except FaultyBlueprint:
        return []


def scale_part(blueprint: Blueprint, name: str, factor: float, longer: bool = False) -> Blueprint:
    """Make a part bigger or smaller from where it joins the rest, or with `longer` change only its length.

    A mirrored pair grows outward, so that the gap between the two stays.
    A number that has the part's name is taken to be its length, so that what hangs on the part follows.
    """
    if not 0.1 <= factor <= 10:
        raise BadInput("A part can be scaled by 0.1 to 10 times.")
    parts, number = _named(blueprint, name), match(name, in_use(blueprint, "numbers"))
    if number and number not in countable(blueprint) and (longer or not parts):
        length = round(blueprint.values()[number] * factor, 2)
        return replace(blueprint, numbers={**blueprint.numbers, number: (length,)})
    families = [blueprint.parts, *(part.children for part in walk(blueprint.parts))]
    new: dict[int, BlueprintPart | None] = {}
    for family in families:
        if members := [part for part in family if any(part is each for each in parts)]:
            new |= _scaled_members(blueprint, family, members, factor, longer)
    return _replaced(blueprint, name, new)


def _scaled_members(
    blueprint: Blueprint,
    family: tuple[BlueprintPart, ...],
    members: list[BlueprintPart],
    factor: float,
    longer: bool,
) -> dict[int, BlueprintPart | None]:
    inner = [part.changed(**dict.fromkeys(_OUTER)) for part in members]
    if not (boxes := _boxes(blueprint, inner)):
        return {id(part): _scaled_mark(blueprint, part, factor) for part in members if part.form in MARKS}
    box = box_around(boxes)
    others = _boxes(blueprint, [part for part in family if part not in members]) or [box]
    meetings = [
        np.array([np.maximum(own[0], other[0]), np.minimum(own[1], other[1])])
        for own in boxes
        for other in others
    ]
    joint = max(meetings, key=lambda m: ((m[1] - m[0]).clip(max=0).sum(), (m[1] - m[0]).prod()))
    pivot = joint.mean(0)
    if abs(box[0, 2]) < 0.2:  # What stands on the ground stays on it.
        pivot[2] = 0
    mirror = members[0].fields.get("mirror", "")
    if "x" in mirror and factor > 1 and box[0, 0] * box[1, 0] > 0:
        pivot[0] = min(box[:, 0], key=abs)
    markings = [
        part
        for part in family
        if _belongs_to(part.name, members[0].name)
        and part.fields.get("mirror", "") == mirror
        and not (_adds(part) and part.name.endswith(members[0].name))
    ]
    along = np.arange(3) == (box[1] - box[0]).argmax()
    keys = {
        "scale": tuple(np.where(along | (not longer), factor, 1.0).tolist()),
        "pivot": tuple(pivot.round(2).tolist()),
    }
    return {
        id(part): BlueprintPart(
            {key: part.fields[key] for key in _OUTER if key in part.fields}
            | keys
            | {"parts": (part.changed(**dict.fromkeys(_OUTER)),)}
        )
        for part in (*members, *markings)
    }


def _scaled_mark(blueprint: Blueprint, part: BlueprintPart, factor: float) -> BlueprintPart:
    fields = evaluated(part.fields, blueprint.values(), part.line)
    size = np.broadcast_to(fields.get("size", (1, 0.8)), 2)
    factor = max(factor, 1.6) if factor > 1 else factor  # Any less would round to the same studs.
    scaled = part.changed(size=tuple((size * factor).round(2).tolist()))
    if factor < 1 or fields.get("from", "front") != "front":
        return scaled
    if part.form == "picture":  # It already fills the face's width.
        return part.changed(size=(float(size[0]), round(float(size[1] * factor), 2)))
    if "x" not in fields.get("mirror", ""):
        return scaled
    x, y, z = fields["dot"]
    least = size[0] * factor / 2 + (0.5 if "x" in blueprint.odd else 1)
    return scaled.changed(dot=(round(float(max(abs(x), least)), 2), y, z))
