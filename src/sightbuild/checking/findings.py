"""What `check` finds, in words for people who have bricks in their hands."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from sightbuild.bricks import Block, Scaffold, Step
from sightbuild.bricks.connections import neighbours
from sightbuild.bricks.placement import Cause, Fault, describe, first_overlap
from sightbuild.bricks.words import counted
from sightbuild.messages import Message, Option
from sightbuild.physics.program import Balance

_LISTED = 12
_CAUSES: dict[Cause, str] = {
    "sunk": "is below the baseplate. Move it up.",
    "not plain": "is not a plain brick on a whole layer, and a robot places only those.",
    "covered": "has something above it already, and a robot places only from above.",
    "tips": "would tip when a robot lets go, since its middle is not over what it rests on.",
    "floats": "has nothing to attach to yet.",
    "boxed in": "cannot be slid in, since what is above it and what is below it are both in place already.",
    "out of reach": "cannot be reached, since earlier parts close the way to it.",
}


class Problem(dict[str, Any]):
    """A step, counted from 1, and what is wrong with it. Both read as keys or as attributes."""

    def __init__(self, step: int, message: str) -> None:
        super().__init__(step=step, message=message)
        self.step, self.message = step, message


def named_steps(numbers: Iterable[int]) -> str:
    """Such as "steps 2, 5-9 and 12", cut short if it is long."""
    ordered = sorted(numbers)
    runs = [[number for _, number in run] for _, run in groupby(enumerate(ordered), lambda p: p[1] - p[0])]
    words = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:_LISTED]]
    if rest := sum(map(len, runs[_LISTED:])):
        words.append(f"{rest:,} more")
    listed = f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]
    return f"steps {listed}" if len(ordered) > 1 else f"step {listed}"


class Findings:
    """Words the problems and weak joints of one build, naming its steps by number."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps

    def misplaced(self, fault: Fault) -> Problem:
        if fault.cause == "overlaps" and (pair := first_overlap(self.steps[: fault.index + 1])):
            return self.overlap(*pair)
        return Problem(fault.index + 1, f"The {describe(self.steps[fault.index])} {_CAUSES[fault.cause]}")

    def overlap(self, earlier: int, later: int) -> Problem:
        cause = f"is in the same place as {self._step(earlier + 1)}. Move or remove one."
        return Problem(later + 1, f"The {describe(self.steps[later])} {cause}")

    def nested(self, earlier: int, later: int) -> Message:
        return Message(
            "nested-parts",
            "The forces cannot be judged, since {later} is tucked into the space of {earlier}.",
            earlier=self._step(earlier + 1),
            later=self._step(later + 1),
        )

    def stuck(self, index: int) -> Problem:
        return Problem(
            index + 1,
            f"The {describe(self.steps[index])} is marked as removable, but it does not stand on the "
            'baseplate, so it is gripped at both ends and cannot be pulled off. Mark it "stays".',
        )

    def breaks(self, number: int, when: str, balance: Balance) -> Problem:
        """`when` opens the sentence."""
        if balance.holds is None:
            unsolved = Message(
                "forces-unsolved",
                "{when}, the forces could not be worked out, so it is not known whether the model holds.",
                "If the model is large, {exact} tries for longer.",
                when=when,
                exact=Option("exact", True),
            )
            return Problem(number, unsolved)
        amount = f"at least {percent(balance.low)}" if balance.low < balance.high else percent(balance.low)
        return Problem(
            number,
            f"{when}, the model breaks: its weight pulls on a stud with {amount} of what a stud can hold."
            + (f" It gives way where {self.joint(balance)}." if balance.weakest else ""),
        )

    def loose(self, pieces: list[list[int]]) -> list[Problem]:
        """A problem for each piece, given by its steps' indices, that does not reach the baseplate."""
        joined, problems = neighbours(self.steps) if pieces else [], []
        for piece in sorted(pieces):
            what = f"The {describe(self.steps[piece[0]])}"
            if len(piece) > 1:
                what = f"A piece of {len(piece):,} blocks ({named_steps(i + 1 for i in piece)})"
            props = {j + 1 for i in piece for j in joined[i] if is_removable(self.steps[j])}
            if props:
                cause = f'falls once the scaffolds of {named_steps(props)} are removed. Mark one "stays".'
            else:
                cause = (
                    "is loose: no studs join it to the baseplate or to the rest. Touching sides do not hold."
                )
            problems.append(Problem(piece[0] + 1, f"{what} {cause}"))
        return problems

    def joint(self, balance: Balance) -> str:
        """The weakest joint, after "where"."""
        (upper, lower), *others = self.weak_joints(balance)
        more = f", and at {counted(len(others), 'other joint')}" if others else ""
        return f"{self._step(upper)} sits on {self._step(lower) if lower else 'the baseplate'}{more}"

    def weak_joints(self, balance: Balance) -> list[tuple[int, int]]:
        """The joints that give way first, as the numbers of the upper and lower step. The baseplate is 0."""
        if not balance.weakest:
            return []
        numbers: dict[Block | None, int] = {
            block: number for number, step in enumerate(self.steps, 1) for block in step.blocks
        }
        return [(numbers[upper], numbers.get(lower, 0)) for upper, lower in balance.weakest]

    def _step(self, number: int) -> str:
        return f"the {describe(self.steps[number - 1])} of step {number}"


def is_removable(step: Step) -> bool:
    return isinstance(step, Scaffold) and not step.stays


def percent(stress: float) -> str:
    """With a decimal where a whole number would hide which side of the limit it is on, or read as nothing."""
    return f"{max(stress, 0.001):.1%}" if stress < 0.01 or abs(stress - 1) < 0.01 else f"{stress:,.0%}"
