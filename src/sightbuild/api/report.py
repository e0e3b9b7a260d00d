"""The result of `check`."""

from dataclasses import dataclass, field, fields
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from sightbuild.bricks import Build, Builder
from sightbuild.bricks.words import counted
from sightbuild.checking.findings import Problem, named_steps, percent
from sightbuild.files import write_files
from sightbuild.physics.standing import stress_map

_LISTED_PROBLEMS = 20
_ANSWERS = {True: "yes", False: "no", None: "not known"}


@dataclass(frozen=True)
class Report:
    """The keys of `sightbuild check --json`, which docs/checking.md explains. None is "not known"."""

    buildable: bool | None
    by_robot: bool | None
    by_hand: bool | None
    stands: bool | None
    free_standing: bool | None
    stress: float | None
    stress_is: Literal["exact", "at most", "at least"] | None
    builder: Builder
    bricks: int
    scaffolds: int
    pieces: int
    problems: list[Problem]
    weak_joints: list[dict[str, int]]
    order: list[int] | None
    press_newtons: float
    holds: list[int]
    notes: list[str]
    build: Build = field(repr=False)

    def summary(self) -> dict[str, Any]:
        """What `sightbuild check --json` prints."""
        return {key.name: getattr(self, key.name) for key in fields(self) if key.repr}

    def save_heatmap(self, path: str | PathLike[str]) -> None:
        """Write a PNG of the finished model, with each block coloured by the pull on its underside."""
        from sightbuild.api.plan import png
        from sightbuild.rendering.preview import heatmap

        blocks, library = self.build.finished, self.build.library
        stress = stress_map(blocks, library, self.stress if self.stress_is == "exact" else None)
        write_files({Path(path): png(heatmap(blocks, stress, library))})

    def __str__(self) -> str:
        scaffolds = f" and {counted(self.scaffolds, 'scaffold')}" * bool(self.scaffolds)
        pieces = "one piece" if self.pieces == 1 else f"{self.pieces:,} separate pieces"
        rows = {
            "Can be built by hand, in this order": _ANSWERS[self.by_hand],
            "Can be built by a robot, in this order": _ANSWERS[self.by_robot],
            "Finished, it holds on its baseplate": _ANSWERS[self.stands] + self._stress(),
            "Finished, it stands on a table": _ANSWERS[self.free_standing],
        }
        problems = [f"Step {p.step}: {p.message}" for p in self.problems[:_LISTED_PROBLEMS]]
        if rest := len(self.problems) - len(problems):
            problems.append(f"... and {rest:,} more, which --json lists.")
        paragraphs = [
            f"{counted(self.bricks, 'brick')}{scaffolds}, making {pieces}.",
            "\n".join(f"{question + ':':<40}{answer}" for question, answer in rows.items()),
            "\n".join(problems) or "No problems found.",
            "\n".join([*self.notes, *self._holds()]),
        ]
        return "\n\n".join(filter(None, paragraphs))

    def _stress(self) -> str:
        if self.stress is None:
            return ""
        if not self.stress:
            return " (nothing pulls on any stud)"
        bound = "" if self.stress_is == "exact" else f"{self.stress_is} "
        return f" (the worst stud bears {bound}{percent(self.stress)} of its limit)"

    def _holds(self) -> list[str]:
        if not self.holds:
            return []
        return [
            f"Support the model while pressing on the {'brick' if len(self.holds) == 1 else 'bricks'} of "
            f"{named_steps(self.holds)}: a press of {self.press_newtons:g} N may break it there."
        ]
