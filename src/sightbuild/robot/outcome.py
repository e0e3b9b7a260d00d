"""The result of `run`, and its progress reports."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

from sightbuild.bricks.words import counted


class Progress(NamedTuple):
    """`done` of `total` blocks have been placed, or frames of the video drawn."""

    stage: Literal["building", "filming"]
    done: int
    total: int


@dataclass
class Outcome:
    """How a build ended. docs/robot.md explains each field. `stopped` is None on success."""

    robot: str
    placed: int
    total: int
    resumed_from: int
    collisions: int = 0
    max_error_mm: float | None = None
    stopped: str | None = None
    stopped_at_step: int | None = None
    dry_run: bool = False
    retries: int = 0
    plate_moves: int = 0
    peak_newtons: float | None = None
    arm_seconds: float | None = None
    seconds: float = 0.0
    period_ms: dict[str, float] | None = None
    moves: list[dict[str, Any]] | None = None
    notes: list[str] = field(default_factory=list)

    def summary(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        earlier = f", {self.resumed_from:,} of them in earlier runs" if self.resumed_from else ""
        lines = [f"Placed {self.placed:,} of {counted(self.total, 'block')}{earlier}."]
        if self.moves is not None:
            lines = [*map(_move, self.moves), f"Nothing was moved. {self.total - self.placed:,} to place."]
        if self.max_error_mm is not None and not self.dry_run:
            lines.append(
                f"{counted(self.collisions, 'collision')}. Largest error: {self.max_error_mm:.2f} mm."
            )
        if self.arm_seconds:
            lines.append(f"{self.arm_seconds:,.0f} s on the arm's clock, simulated in {self.seconds:.1f} s.")
        if self.stopped:
            lines.append(self.stopped)
        if self.plate_moves:
            lines.append(f"The baseplate was found in a new place {counted(self.plate_moves, 'time')}.")
        return "\n".join([*lines, *(f"Note: {note}" for note in self.notes)])


def _move(move: dict[str, Any]) -> str:
    pick, seat = (
        "({:.1f}, {:.1f}, {:.1f}) mm at {:.0f} degrees".format(*move[key]) for key in ("pick", "seat")
    )
    line = f"Step {move['step']}: from {pick} to {seat}"
    return f"Refill the feeder. {line}" if move["refill"] else line
