"""Everything that checking a build finds out."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sightbuild.bricks import Build, Builder
from sightbuild.checking.findings import Problem

Bound = Literal["exact", "at most", "at least"]


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """The keys of the JSON report, which docs/checking.md explains. None is "not known"."""

    buildable: bool | None
    by_robot: bool | None
    by_hand: bool | None
    stands: bool | None
    free_standing: bool | None
    stress: float | None = None
    stress_is: Bound | None = None
    builder: Builder
    bricks: int
    scaffolds: int
    pieces: int | None = None
    problems: list[Problem]
    unknown_parts: list[dict[str, Any]] = field(default_factory=list)
    weak_joints: list[dict[str, int]] = field(default_factory=list)
    order: list[int] | None = None
    press_newtons: float
    holds: list[int] = field(default_factory=list)
    notes: list[str]
    build: Build = field(repr=False)
