"""A blueprint as a value, and the settling of what it leaves to a seed."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sightbuild.blueprints.faults import fault
from sightbuild.blueprints.formulas import value_of
from sightbuild.bricks import colors

Amount = float | str
"""A number, or a formula."""

SOLIDS = ("box", "ball", "cylinder", "cone", "wedge", "roof", "torus", "limb", "turned", "prism", "text")
MARKS = ("dot", "picture")
FORMS = (*SOLIDS, *MARKS, "parts", "use")
PATTERNS = ("stripes", "checks", "spots")
REPEATS = ("copies", "row", "ring", "mirror")
INDEX = "i"


class Formula(str):
    """Text that is arithmetic, as opposed to a name or a colour."""


@dataclass(frozen=True)
class BlueprintPart:
    """One entry of `parts`, with its keys as the guide gives them. A group has more in its `parts`."""

    fields: Mapping[str, Any]
    line: int = field(default=0, compare=False)

    @property
    def name(self) -> str:
        return str(self.fields.get("name", ""))

    @property
    def form(self) -> str | None:
        return next((key for key in FORMS if key in self.fields), None)

    @property
    def children(self) -> tuple["BlueprintPart", ...]:
        return tuple(self.fields.get("parts", ()))

    @property
    def colors(self) -> tuple[str, ...]:
        return tuple(self.fields.get("paint") or self.fields.get("color", ()))

    def changed(self, **fields: Any) -> "BlueprintPart":
        """The part with these keys set, or removed where None."""
        merged = {**self.fields, **fields}
        return replace(self, fields={key: value for key, value in merged.items() if value is not None})


@dataclass(frozen=True)
class Blueprint:
    """A thing as named, coloured solids. It is self-contained: `like` and `use` have been expanded.

    Each of `colors` is a role's choices, the usual first. Each of `numbers` is one amount, or the usual,
    least and most. Each of `features` is on, off, usually or sometimes. Each of `places` is x, y, z and
    a size.
    """

    name: str
    parts: tuple[BlueprintPart, ...]
    also: tuple[str, ...] = ()
    about: str = ""
    colors: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    main: str = ""
    numbers: Mapping[str, tuple[Amount, ...]] = field(default_factory=dict)
    features: Mapping[str, str] = field(default_factory=dict)
    places: Mapping[str, tuple[Amount, ...]] = field(default_factory=dict)
    scale: float = 1.0
    stretch: tuple[float, ...] = (1.0, 1.0, 1.0)
    odd: str = ""

    @property
    def part_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(part.name for part in walk(self.parts) if part.name))

    def has(self, feature: str) -> bool:
        return self.features[feature] in ("on", "usually")

    def color_of(self, role: str) -> str:
        """The usual brick colour of a role, or of a colour's everyday name."""
        seen = set()
        while role in self.colors and role not in seen:
            seen.add(role)
            role = self.colors[role][0]
        if not (color := colors.find(role)):
            raise fault(0, f"The colour roles {', '.join(sorted(seen))} name each other. Give one a colour.")
        return color.name

    def values(self) -> dict[str, float]:
        """The usual value of every named number. A feature counts as 1 or 0."""
        known = {INDEX: 0.0} | {name: float(self.has(name)) for name in self.features}
        pending: list[str] = []

        class Lazy(dict):
            def __missing__(_, name: str) -> float:
                if name in pending or len(pending) > 32:
                    raise fault(
                        0, f"The numbers {', '.join(pending)} depend on each other. Give one a value."
                    )
                pending.append(name)
                lazy[name] = evaluated(self.numbers[name][0], lazy, 0)
                pending.pop()
                return lazy[name]

        lazy = Lazy({name: value for name, value in known.items() if name not in self.numbers})
        return known | {name: lazy[name] for name in self.numbers}


def walk(parts: Iterable[BlueprintPart]) -> Iterator[BlueprintPart]:
    for part in parts:
        yield part
        yield from walk(part.children)


def rewritten(
    parts: Iterable[BlueprintPart], change: Callable[[BlueprintPart], BlueprintPart | None]
) -> tuple[BlueprintPart, ...]:
    """Every part changed, or dropped where `change` gives None. A group's members are changed first."""
    inner = (p.changed(parts=rewritten(p.children, change)) if p.form == "parts" else p for p in parts)
    return tuple(part for part in map(change, inner) if part)


def with_known_targets(blueprint: Blueprint) -> tuple[BlueprintPart, ...]:
    """The parts, less any mention in `only` of a part that was dropped."""
    names = set(blueprint.part_names)

    def pruned(part: BlueprintPart) -> BlueprintPart | None:
        if not part.fields.get("only"):
            return part
        only = tuple(name for name in part.fields["only"] if name in names)
        return part.changed(only=only) if only else None

    return rewritten(blueprint.parts, pruned)


def with_formulas(value: Any, change: Callable[[Formula], Any]) -> Any:
    """A key's value with each formula in it changed."""
    if isinstance(value, Formula):
        return change(value)
    if isinstance(value, tuple):
        return tuple(with_formulas(item, change) for item in value)
    if isinstance(value, Mapping):
        return {key: with_formulas(item, change) for key, item in value.items()}
    return value


def evaluated(value: Any, numbers: Mapping[str, float], line: int) -> Any:
    def number(formula: str) -> float:
        try:
            return value_of(formula, numbers)
        except ValueError as error:
            if hasattr(error, "line"):
                raise
            raise fault(line, f"{str(formula)!r} has no value: {error}.") from error

    return with_formulas(value, number)


def varied(blueprint: Blueprint, seed: int = 0) -> Blueprint:
    """The blueprint with every choice made. Seed 0 makes the usual ones."""

    def chance(name: str) -> float:
        # Steps of the golden ratio put the values of neighbouring seeds far apart.
        return (random.Random(name).random() + seed * 0.618034) % 1

    def number(name: str, amounts: tuple) -> Amount:
        if not seed or len(amounts) == 1:
            return amounts[0]
        _, least, most = amounts
        if all(amount.is_integer() for amount in amounts):
            return least + int(chance(name) * (most - least + 1))
        return round(least + chance(name) * (most - least), 2)

    def feature(name: str, state: str) -> str:
        if seed and state in ("usually", "sometimes"):
            return "on" if chance(name) < 0.5 else "off"
        return "on" if blueprint.has(name) else "off"

    return replace(
        blueprint,
        colors={role: (choices[seed % len(choices)],) for role, choices in blueprint.colors.items()},
        numbers={name: (number(name, amounts),) for name, amounts in blueprint.numbers.items()},
        features={name: feature(name, state) for name, state in blueprint.features.items()},
    )
