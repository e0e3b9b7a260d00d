"""The result of `check`."""

from collections.abc import Callable
from dataclasses import fields, replace
from os import PathLike
from pathlib import Path
from typing import Any

from sightbuild.bricks.words import counted
from sightbuild.checking.findings import Problem, named_steps, percent
from sightbuild.checking.judgement import Judgement
from sightbuild.exports import png
from sightbuild.files import write_files
from sightbuild.physics.standing import stress_map

_LISTED_PROBLEMS = 20
_UNDECIDED = "No problem was found in what could be judged, but that is not the whole model."
_ANSWERS = {True: "yes", False: "no", None: "not known"}


class Report(Judgement):
    """What `check` found, as attributes, as JSON, as text and as a picture."""

    def worded(self, wording: Callable[[str], str]) -> "Report":
        """The report with its notes and problems in an interface's own terms."""
        problems = [Problem(problem.step, wording(problem.message)) for problem in self.problems]
        return replace(self, problems=problems, notes=[wording(note) for note in self.notes])

    def summary(self) -> dict[str, Any]:
        """The report as JSON values."""
        return {key.name: getattr(self, key.name) for key in fields(self) if key.repr}

    def save_heatmap(self, path: str | PathLike[str]) -> None:
        """Write a PNG of the finished model, with each block coloured by the pull on its underside."""
        from sightbuild.rendering.preview import heatmap

        blocks, library = self.build.finished, self.build.library
        stress = stress_map(blocks, library, self.stress if self.stress_is == "exact" else None)
        write_files({Path(path): png(heatmap(blocks, stress, library))})

    def __str__(self) -> str:
        rows = {
            "Can be built by hand, in this order": _ANSWERS[self.by_hand],
            "Can be built by a robot, in this order": _ANSWERS[self.by_robot],
            "Finished, it holds on its baseplate": _ANSWERS[self.stands] + self._stress(),
            "Finished, it stands on a table": _ANSWERS[self.free_standing],
        }
        problems = [f"Step {p.step}: {p.message}" for p in self.problems[:_LISTED_PROBLEMS]]
        if rest := len(self.problems) - len(problems):
            problems.append(f"... and {rest:,} more, which the JSON report lists.")
        paragraphs = [
            self._counts(),
            "\n".join(f"{question + ':':<40}{answer}" for question, answer in rows.items()),
            "\n".join(problems) or (_UNDECIDED if self.buildable is None else "No problems found."),
            "\n".join([*self.notes, *self._holds()]),
        ]
        return "\n\n".join(filter(None, paragraphs))

    def _counts(self) -> str:
        counts = counted(self.bricks, "brick" if self.build.plain and not self.unknown_parts else "part")
        if self.scaffolds:
            counts += f" and {counted(self.scaffolds, 'scaffold')}"
        if self.unknown_parts:
            return (
                f"{counts}, and {sum(part['count'] for part in self.unknown_parts):,} that cannot be judged."
            )
        if self.pieces is None:
            return f"{counts}."
        return f"{counts}, making {'one piece' if self.pieces == 1 else f'{self.pieces:,} separate pieces'}."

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
            f"Support the model while pressing on the {'part' if len(self.holds) == 1 else 'parts'} of "
            f"{named_steps(self.holds)}: a press of {self.press_newtons:g} N may break it there."
        ]
