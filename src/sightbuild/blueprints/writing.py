"""A blueprint as YAML that a person can read and edit, and that reads back the same."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from sightbuild.blueprints.blueprint import Blueprint, BlueprintPart, with_known_targets

_BARE = re.compile(r"[\w(-]([\w ()*/+.-]*[\w)])?", re.ASCII)
_LISTS = ("color", "paint", "only", "row")  # Of which a single entry needs no brackets.
_COMMENTS = {
    "colors": "Change a colour here, and every part with that role changes.",
    "numbers": "Lengths and counts that the parts refer to.",
    "features": "Each is on or off.",
    "places": "Where things are worn, held or seated: x, y, z and their size.",
}
_HEADER = """\
# A sightbuild blueprint. Lengths are in studs: x is across, -y is the front, and z is up from the ground.
# Parts are drawn in order. sightbuild's guide to blueprints explains every key."""


def _flow(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        bare = _BARE.fullmatch(value) and not value.startswith("- ") and value != "-"
        return str(value) if bare else json.dumps(value, ensure_ascii=False)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return np.format_float_positional(value + 0.0, trim="-")


def _single(values: tuple) -> Any:
    return values[0] if len(values) == 1 else values


def _parts(parts: Iterable[BlueprintPart], indent: str) -> Iterator[str]:
    for part in parts:
        fields = {key: _single(value) if key in _LISTS else value for key, value in part.fields.items()}
        if not part.children:
            yield f"{indent}- {_flow(fields)}"
            continue
        lines = [f"{key}: {_flow(value)}" for key, value in fields.items() if key != "parts"]
        for number, line in enumerate([*lines, "parts:"]):
            yield f"{indent}{'  ' if number else '- '}{line}"
        yield from _parts(part.children, indent + "    ")


def dump(blueprint: Blueprint) -> str:
    """Self-contained YAML. Dump a `resolved` blueprint to keep one variant at one size."""
    lines = [_HEADER]
    lines += [
        f"{key}: {_flow(value)}" for key in ("name", "also", "about") if (value := getattr(blueprint, key))
    ]
    lines.append(f"scale: {_flow(blueprint.scale)}  # Or give the longest side in studs, as in `size: 24`.")
    if blueprint.stretch != (1, 1, 1):
        lines.append(f"stretch: {_flow(blueprint.stretch)}")
    lines += [f"{key}: {_flow(value)}" for key in ("odd", "main") if (value := getattr(blueprint, key))]
    for key, comment in _COMMENTS.items():
        if table := getattr(blueprint, key):
            lines += ["", f"{key}:  # {comment}"]
            lines += [
                f"  {_flow(name)}: {_flow(v if key == 'features' else _single(v))}"
                for name, v in table.items()
            ]
    return "\n".join([*lines, "", "parts:", *_parts(with_known_targets(blueprint), "  "), ""])
