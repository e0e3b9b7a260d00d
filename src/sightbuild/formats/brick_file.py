"""What was read from a brick file: the build, and the parts that could not be placed in it."""

import re
from collections import Counter
from dataclasses import dataclass

from sightbuild.bricks import Build
from sightbuild.formats import fields

_LISTED_PARTS, _LISTED_LINES = 40, 10


@dataclass(frozen=True)
class UnknownPart:
    """Every use of one part that has no place on the grid for one `cause`, such as "is tilted".

    `name` is its file name, `title` its name in words if that is known, and `colors` counts its uses.
    """

    name: str
    title: str | None
    cause: str
    lines: tuple[int, ...]
    colors: Counter[str | None]

    @property
    def count(self) -> int:
        return self.colors.total()

    @property
    def number(self) -> str | None:
        """Its LDraw number, unless it is a submodel, a loose surface or a part with a name of its own."""
        found = re.fullmatch(r"(?:parts/)?([a-z]?\d{1,9}\w{0,20})\.dat", self.name, re.ASCII)
        return found[1] if found else None

    def __str__(self) -> str:
        name = f"{self.title} ({fields.shown(self.name)})" if self.title else fields.shown(self.name)
        lines = ", ".join(_first([str(line) for line in self.lines], _LISTED_LINES))
        return f"{name} {self.cause}: {'line' if len(self.lines) == 1 else 'lines'} {lines}"


@dataclass(frozen=True)
class BrickFile:
    """`build` lacks the `unknown` parts. `notes` name what else was left out, as the file itself asks.

    `propped` says that some of that is known parts which stay for a while, and may hold up the first steps.
    """

    build: Build
    unknown: tuple[UnknownPart, ...] = ()
    notes: tuple[str, ...] = ()
    propped: bool = False


def listed(unknown: tuple[UnknownPart, ...]) -> list[str]:
    """A line for each part, cut short if there are many."""
    return _first([str(part) for part in unknown], _LISTED_PARTS)


def _first(items: list[str], count: int) -> list[str]:
    return items if len(items) <= count else [*items[:count], f"and {len(items) - count} more"]
