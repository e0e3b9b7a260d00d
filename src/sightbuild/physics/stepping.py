"""Force balance after each step of a given order."""

from collections.abc import Sequence
from dataclasses import dataclass

from sightbuild import progress
from sightbuild.bricks import Library, Step
from sightbuild.physics.program import Balance
from sightbuild.physics.structure import Structure


@dataclass(frozen=True)
class Walk:
    """The steps of `order` that were made, as a structure. With a `failure`, the last was not shown to hold.

    `weak` counts from 0 the steps that were not shown to bear the press.
    """

    order: Sequence[Step]
    structure: Structure
    weak: list[int]
    failure: Balance | None = None


def walk(
    steps: Sequence[Step],
    library: Library,
    program_blocks: float,
    press_newtons: float | None = None,
    exact_press: bool = False,
) -> Walk:
    """Make the steps, which must each join the baseplate or an earlier one, until one fails."""
    structure, weak = Structure(library), list[int]()
    for index, step in enumerate(steps):
        report_progress(index, steps)
        structure.add(step)
        # Springs come first, since they are quicker than a program, and most steps turn out to hold.
        if structure.tighten(1.0) >= 1 and not (balance := structure.balance(program_blocks)).holds:
            return Walk(steps, structure, weak, balance)
        if press_newtons and not structure.bears(press_newtons, program_blocks if exact_press else 0):
            weak.append(index)
    return Walk(steps, structure, weak)


def report_progress(index: int, steps: Sequence[Step]) -> None:
    if index % 200 == 0:
        progress.report("Checking each step", index / len(steps))
