"""The keys of a blueprint and of its parts, and the form that each value must have."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from sightbuild.blueprints import font
from sightbuild.blueprints.blueprint import (
    FORMS,
    INDEX,
    MARKS,
    PATTERNS,
    REPEATS,
    SOLIDS,
    BlueprintPart,
    Formula,
)
from sightbuild.blueprints.faults import MAX_COPIES, MAX_LETTERS, MAX_NUMBER, MAX_POINTS, fault, unknown
from sightbuild.blueprints.formulas import FUNCTIONS, NAME, names_in
from sightbuild.blueprints.syntax import Items, Node, Table, Text

Reader = Callable[[Any], Any]
SIDES = {"left": (0, -1), "right": (0, 1), "front": (1, -1), "back": (1, 1), "bottom": (2, -1), "top": (2, 1)}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_YES, _NO = ("yes", "true", "on"), ("no", "false", "off")


def _text(node: Node) -> str:
    if not isinstance(node, Text) or not node.strip() or len(node) > 300 or _CONTROL.search(node.strip()):
        raise fault(node.line, "One line of text is needed here, of up to 300 characters.")
    return str(node).strip()


def _word(node: Node) -> str:
    return _text(node).lower()


def _choice(*choices: str) -> Reader:
    def read(node: Node) -> str:
        if (word := _word(node)) not in choices:
            raise unknown(node.line, "choice", word, choices)
        return word

    return read


def _flag(node: Node) -> bool:
    return _choice(*_YES, *_NO)(node) in _YES


def _amount(node: Node) -> float | Formula:
    if not isinstance(node, Text):
        raise fault(node.line, "A number is needed here, not a list or table.")
    if re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e-[0-9]+)?", node[:40]) and len(node) <= 40:
        if abs(float(node)) > MAX_NUMBER:
            raise fault(node.line, f"{node} is beyond the limit of {MAX_NUMBER:,}.")
        return float(node)
    try:
        names_in(str(node))
    except ValueError as error:
        raise fault(node.line, f"{node[:60]!r} is not a number or a formula: {error}.") from error
    return Formula(node)


def _constant(node: Node) -> float:
    if isinstance(number := _amount(node), Formula):
        raise fault(node.line, f"A plain number is needed here, not {str(node)!r}.")
    return number


def _positive(node: Node) -> float:
    if (number := _constant(node)) < 0.001:
        raise fault(node.line, f"This must be more than 0, not {node}.")
    return number


def _list(item: Reader, least: int, most: int, form: str) -> Reader:
    def read(node: Node) -> tuple:
        if not isinstance(node, Items) or not least <= len(node) <= most:
            limit = f", with {least} to {most} entries" if most > 4 else ""
            raise fault(node.line, f"Write this as {form}{limit}.")
        return tuple(map(item, node))

    return read


def _one_or(one: Reader, many: Reader) -> Reader:
    return lambda node: many(node) if isinstance(node, Items) else one(node)


def _several(item: Reader, most: int = 64) -> Reader:
    return _one_or(lambda node: (item(node),), _list(item, 0, most, "a list"))


def _table(keys: Mapping[str, Reader], *needed: str) -> Reader:
    def read(node: Node) -> dict[str, Any]:
        if not isinstance(node, Table):
            raise fault(node.line, f"Write this as keys with values, such as `{next(iter(keys))}: ...`.")
        found = {}
        for key, value in node.items():
            name = key.lower().replace("colour", "color").replace("centre", "center")
            if name not in keys:
                if value == "":
                    raise fault(key.line, f"{key[:60]!r} has no value. Write `key: value`, and lists in [ ].")
                raise unknown(key.line, "key", key, keys)
            if name in found:
                raise fault(key.line, f"The key {name!r} is given twice. Keep one.")
            found[name] = keys[name](value)
        if missing := [key for key in needed if key not in found]:
            raise fault(node.line, f"This needs `{missing[0]}`.")
        return found

    return read


def _named(value: Reader, name: Reader = _word) -> Reader:
    def read(node: Node) -> dict[str, Any]:
        if not isinstance(node, Table) or len(node) > 200:
            raise fault(node.line, "Write this as {name: value, name: value}, with up to 200 names.")
        return {name(key): value(item) for key, item in node.items()}

    return read


def _identifier(node: Text) -> str:
    if not NAME.fullmatch(node) or node in (INDEX, *FUNCTIONS):
        raise fault(node.line, f"{node[:60]!r} cannot name a number. Use another word, such as leg_length.")
    return str(node)


def _number(node: Node) -> tuple:
    if not isinstance(node, Items):
        return (_amount(node),)
    usual, least, most = _list(_constant, 3, 3, "one number, or [usual, least, most]")(node)
    if not least <= usual <= most:
        raise fault(node.line, "A range is [usual, least, most], with the usual between the other two.")
    return usual, least, most


def _feature(node: Node) -> str:
    word = _choice("on", "off", "usually", "sometimes", "yes", "no", "true", "false")(node)
    return "on" if word in _YES else "off" if word in _NO else word


def _colors(node: Node) -> tuple[str, ...]:
    return _several(_word)(node) or (_word(node),)


def _letters(node: Node) -> str:
    try:
        return font.printable(_text(node), MAX_LETTERS)
    except ValueError as error:
        raise error if hasattr(error, "line") else fault(node.line, str(error)) from None


def _rows(node: Node) -> tuple[str, ...]:
    rows = _list(_text, 1, 32, 'a list of rows such as "k..k"')(node)
    if len({len(row) for row in rows}) > 1 or len(rows[0]) > 32:
        raise fault(node.line, "A picture's rows must be equally long, up to 32. Fill gaps with dots.")
    return rows


_point = _list(_amount, 3, 3, "[x, y, z]")
_span = _one_or(_amount, _list(_amount, 2, 2, "[from, to]"))
_spans = _list(_span, 3, 3, "[[x from, to], [y from, to], [z from, to]]")
_pair = _list(_amount, 2, 2, "a pair of numbers, [a, b]")
_sphere = _list(_amount, 4, 4, "[x, y, z, radius]")
_axis = _choice("x", "y", "z")
_count = {"count": _amount}


def _ball(node: Node) -> tuple:
    return _sphere(node) if isinstance(node, Items) and len(node) == 4 else _spans(node)


def _part(node: Node) -> BlueprintPart:
    return BlueprintPart(_table(_PART)(node), node.line)


_parts = _list(_part, 0, 1000, "a list of parts, each starting with `- `")
_PART: dict[str, Reader] = {
    "name": _word,
    "color": _colors,
    "paint": _colors,
    "cut": _flag,
    "only": _several(_word),
    "if": _word,
    "unless": _word,
    "min_scale": _positive,
    **dict.fromkeys(("box", "cylinder", "cone", "wedge", "roof", "torus"), _spans),
    "ball": _ball,
    "limb": _list(_sphere, 2, MAX_POINTS, "[[x, y, z, radius], ...]"),
    "turned": _list(_pair, 2, MAX_POINTS, "[[radius, height], ...]"),
    "prism": _list(_pair, 3, MAX_POINTS, "[[a, b], ...]"),
    "text": _letters,
    "dot": _point,
    "picture": _rows,
    "parts": _parts,
    "use": _word,
    **dict.fromkeys(("round", "hole", "sides", "height", "depth"), _amount),
    "taper": _one_or(_amount, _pair),
    "lean": _pair,
    "axis": _choice("x", "y", "z", "-x", "-y", "-z"),
    "high": _choice("left", "right", "front", "back"),
    "ridge": _choice("x", "y"),
    **dict.fromkeys("xyz", _span),
    "smooth": _flag,
    "from": _choice(*SIDES),
    "size": _one_or(_amount, _pair),
    "key": _named(_word, _text),
    "separate": _flag,
    "stripes": _table({"axis": _axis, "every": _amount, "width": _amount, "around": _amount}),
    "checks": _amount,
    "spots": _table({"every": _amount, "size": _amount}, "every"),
    "scale": _one_or(_amount, _point),
    "turn": _table(dict.fromkeys("xyz", _amount)),
    "pivot": _point,
    "at": _point,
    "copies": _list(_point, 0, MAX_COPIES, "[[dx, dy, dz], ...]"),
    "row": _several(_table(_count | {"step": _point, "to": _point}, "count"), 3),
    "ring": _table(_count | {"axis": _axis, "center": _point, "radius": _amount, "arc": _amount}, "count"),
    "mirror": _choice("x", "y", "xy", "no"),
}
_OPTIONS = {
    "box": ("round", "taper", "lean"),
    "cylinder": ("axis", "taper", "lean", "hole", "sides"),
    "cone": ("axis", "taper", "lean", "hole", "sides"),
    "wedge": ("high",),
    "roof": ("ridge",),
    "torus": ("axis",),
    "limb": ("smooth",),
    "turned": ("axis", "sides", "smooth"),
    "prism": ("x", "y", "z", "smooth"),
    "text": ("height", "depth"),
    "dot": ("from", "size"),
    "picture": ("from", "size", "key"),
    "parts": ("separate",),
}
_CHANGES = ("paint", "cut", "only", *PATTERNS)
_ANYWHERE = ("name", "color", "if", "unless", "min_scale", "scale", "turn", "pivot", "at", *REPEATS)

read_top = _table(
    {
        "name": _text,
        "also": _several(_text),
        "near": _several(_text),
        "about": _text,
        "like": _word,
        "drop": _several(_word),
        "size": _positive,
        "scale": _positive,
        "stretch": _list(_positive, 3, 3, "[x, y, z]"),
        "odd": _choice("x", "y", "xy", "no"),
        "colors": _named(_colors),
        "main": _word,
        "numbers": _named(_number, _identifier),
        "features": _named(_feature),
        "places": _named(_list(_amount, 3, 4, "[x, y, z, size]")),
        "parts": _parts,
    }
)


def check_keys(part: BlueprintPart) -> None:
    """Refuse keys that do not go together."""
    fields, form = part.fields, part.form
    if len(forms := [key for key in FORMS if key in fields]) > 1:
        raise fault(
            part.line, f"A part has one solid, and this has {' and '.join(forms)}. Make it two parts."
        )
    if not form and "paint" not in fields:
        raise fault(part.line, f"This part needs one of: {', '.join(FORMS)}.")
    changes = ("paint",) if form in MARKS else _CHANGES if form in (*SOLIDS, None) else ()
    allowed = (form, *_ANYWHERE, *changes, *_OPTIONS.get(form or "", ()))
    if stray := [key for key in fields if key not in allowed]:
        own = ", ".join(_OPTIONS.get(form or "", ("none",)))
        raise fault(
            part.line, f"`{stray[0]}` does not go with `{form or 'paint'}`, whose own keys are: {own}."
        )
    if sum(bool(fields.get(key)) for key in ("color", "paint", "cut")) > 1:
        raise fault(part.line, "Give one of `color` (adds a solid), `paint` (recolours) and `cut` (removes).")
    if "paint" not in fields and any(key in fields for key in PATTERNS):
        raise fault(part.line, "A pattern needs `paint`. Put it in a part of its own, after the solid.")
    if "only" in fields and "paint" not in fields and not fields.get("cut"):
        raise fault(part.line, "`only` needs `paint` or `cut`.")
    if form == "prism" and sum(axis in fields for axis in "xyz") != 1:
        raise fault(part.line, "A prism needs its thickness along one axis, such as `x: [-1, 1]`.")
    if any(("step" in row) == ("to" in row) for row in fields.get("row", ())):
        raise fault(part.line, "A row needs either `step` or `to`.")
    if lacking := set("".join(fields.get("picture", ()))) - {".", *fields.get("key", ())}:
        raise fault(part.line, f"The picture needs a colour for {min(lacking)!r}, as in `key: {{k: black}}`.")
