"""Making one blueprint a group within another."""

from dataclasses import replace
from itertools import count
from typing import Any

from sightbuild.blueprints.blueprint import INDEX, Blueprint, BlueprintPart, Formula, rewritten, with_formulas
from sightbuild.blueprints.formulas import NAME, names_in, value_of
from sightbuild.blueprints.layout import shown


def nested(host: Blueprint, guest: Blueprint, name: str, **keys: Any) -> tuple[Blueprint, BlueprintPart]:
    """The host with the guest's colour roles added, and the guest's usual model as a group with `keys`.

    The guest's main role is called `name`, and each other is `name` and its own.
    """
    taken = {*host.colors, *host.part_names}
    name = next(n for k in count(1) if (n := name if k == 1 else f"{name} {k}") not in taken)
    roles = {role: name if role == guest.main else f"{name} {role}" for role in guest.colors}
    numbers = {key: value for key, value in guest.values().items() if key != INDEX}

    def renamed(color: str) -> str:
        return roles.get(color) or guest.color_of(color)

    def filled_in(formula: Formula) -> float | Formula:
        if INDEX not in names_in(formula):
            return value_of(formula, numbers)
        return Formula(NAME.sub(lambda m: f"({numbers[m[0]]:.4g})" if m[0] in numbers else m[0], formula))

    def settled(part: BlueprintPart) -> BlueprintPart | None:
        if not shown(part, guest):
            return None
        fields = with_formulas(part.fields, filled_in)
        fields |= {key: tuple(map(renamed, fields[key])) for key in ("color", "paint") if key in fields}
        if "key" in fields:
            fields["key"] = {letter: renamed(color) for letter, color in fields["key"].items()}
        return BlueprintPart(fields).changed(**{"if": None, "unless": None})

    colors = {new: (renamed(guest.colors[old][0]),) for old, new in roles.items()}
    parts = rewritten(guest.parts, settled)
    scale = tuple(round(guest.scale * factor, 4) for factor in guest.stretch)
    if scale != (1, 1, 1):
        parts = (BlueprintPart({"scale": scale, "parts": parts}),)
    group = BlueprintPart({"name": name, "color": (name,), "separate": True, **keys, "parts": parts})
    return replace(host, colors={**host.colors, **colors}), group
