"""A planner that tells how far it is, and a plan as the page draws it."""

from collections.abc import Sequence
from typing import Any

from sightbuild.api.plan import Plan
from sightbuild.api.planner import Planner
from sightbuild.bricks import Brick, Build, Step
from sightbuild.bricks.colors import rgb
from sightbuild.instructions.stages import Area
from sightbuild.instructions.words import BY, color_name, place_name
from sightbuild.rendering.palette import CLEAR, scaffold_color
from sightbuild.web.schemas import Model, Piece, Progress, Role


class ReportingPlanner(Planner):
    def __init__(self, report: Progress) -> None:
        super().__init__(on_progress=self._tell)
        self._report, self._begun, self._count = report, 0, 1

    def variants(self, count: int, *arguments: Any, **options: Any) -> list[Plan]:
        self._begun, self._count = 0, count
        return super().variants(count, *arguments, **options)

    def plan(self, *arguments: Any, **options: Any) -> Plan:
        self._begun = min(self._begun + 1, self._count)
        self._tell("", None)
        return super().plan(*arguments, **options)

    def _tell(self, stage: str, share: float | None) -> None:
        detail = stage and f": {stage[0].lower()}{stage[1:]}"
        if self._count == 1:
            self._report(f"Planning{detail}", share)
        else:
            done = (self._begun - 1) / self._count
            self._report(f"Planning variant {self._begun} of {self._count}{detail}", done or None)


def drawable(build: Build, stresses: Sequence[float | None]) -> Model:
    library, area = build.library, Area.around(build.steps)
    removable = scaffold_color(rgb(brick.color) for brick in build.bricks)
    pieces = []
    for step, stress in zip(build.steps, stresses, strict=True):
        brick = isinstance(step, Brick)
        role: Role = "brick" if isinstance(step, Brick) else "stays" if step.stays else "scaffold"
        first = step.blocks[0]
        pieces.append(
            Piece(
                at=(step.x, step.y, step.z),
                size=(first.nx, first.ny, len(step.blocks)),
                role=role,
                rgb=rgb(first.color) if brick else CLEAR if role == "stays" else removable,
                stress=stress and round(stress, 5),
                label=_label(step, area),
            )
        )
    return Model(rise=library.height_mm / library.pitch_mm, steps=pieces)


def _label(step: Step, whole: Area) -> str:
    """Places have the names that the booklet gives them."""
    left, front, right, back = Area.around([step])
    moved = Area(left - whole.left, front - whole.front, right - whole.left, back - whole.front)
    place = f"at {place_name(moved)}, layer {step.z + 1}"
    if isinstance(step, Brick):
        hold = ". Hold the model as you press" * step.hold
        return f"{min(step.nx, step.ny)}{BY}{max(step.nx, step.ny)} {color_name(step)} {place}{hold}"
    return f"{'Clear column' if step.stays else 'Scaffold'}, {step.height} high, {place}"
