"""Judging a build: the placement and forces of every step, and the finished model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from sightbuild import progress
from sightbuild.bricks import Build, Builder
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.inventory import sizes_lacking
from sightbuild.bricks.placement import Fault, describe, first_fault, first_overlap
from sightbuild.checking.findings import Findings, Problem, is_removable
from sightbuild.checking.incomplete import judge_known_parts, shared_cells
from sightbuild.checking.judgement import Bound, Judgement
from sightbuild.formats.brick_file import BrickFile
from sightbuild.messages import Message, Option
from sightbuild.physics.frames import Frame
from sightbuild.physics.limits import EXACT_FROM, PROGRAM_BLOCKS
from sightbuild.physics.program import FALLS, Balance, exact_balance
from sightbuild.physics.standing import on_table, structure_of
from sightbuild.physics.stepping import Walk, walk
from sightbuild.physics.structure import Structure
from sightbuild.planning.sequencing.ordering import find_order

_BY: dict[Builder, str] = {"hand": "by hand", "robot": "by a robot"}
_REPAIR = "For a plan, give the file as {shape} with {keep_bricks}."


def judge(file: BrickFile, builder: Builder, press: float, exact: bool) -> Judgement:
    """`press` is in newtons. With `exact`, the linear program is solved however large the model is."""
    overlap, nested = shared_cells(file.build.steps)
    if nested or (overlap and file.unknown):
        return judge_known_parts(file, builder, press)
    inspection = Inspection(file.build, builder, press, exact)
    if file.unknown:
        known = judge_known_parts(file, builder, press)
        return replace(known, notes=[*known.notes, *inspection.notes_on_known_parts()])
    found = inspection.judgement()
    if file.propped and found.stands and not found.buildable:
        return _without_props(found, judge_known_parts(file, builder, press))
    return replace(found, notes=[*file.notes, *found.notes])


def _without_props(found: Judgement, certain: Judgement) -> Judgement:
    """A model that stands, with steps that fail when its temporary props are left out."""
    doubts = [
        f"Without them, step {p.step} fails. {p.message}" for p in found.problems if not certain.problems
    ]
    return replace(
        found,
        buildable=certain.buildable,
        by_hand=found.by_hand or certain.by_hand,
        by_robot=certain.by_robot,
        problems=certain.problems,
        notes=[*certain.notes, *doubts],
    )


@dataclass
class Inspection:
    """The facts about one build, each worked out once, when first needed."""

    build: Build
    builder: Builder
    press: float
    exact: bool

    def __post_init__(self) -> None:
        self.steps, self.library = self.build.steps, self.build.library
        self.words = Findings(self.steps)
        self.limit = inf if self.exact else PROGRAM_BLOCKS
        self.kept = [index for index, step in enumerate(self.steps) if not is_removable(step)]
        self.stuck = [i for i, step in enumerate(self.steps) if is_removable(step) and step.level > 0]
        # Whatever a robot can place, a hand can.
        by_robot = first_fault(self.steps, "robot")
        self.faults = {"robot": by_robot, "hand": by_robot and first_fault(self.steps, "hand")}

    def judgement(self) -> Judgement:
        followed = self.reordered or self.walked
        numbers = {step: number for number, step in enumerate(self.steps, 1)} if self.reordered else None
        order = [numbers[step] for step in followed.structure.steps] if numbers else None
        stress, stress_is = _figure(self.finished)
        joints = self.words.weak_joints(self.finished)
        return Judgement(
            buildable=self.verdict(self.builder),
            by_robot=self.verdict("robot"),
            by_hand=self.verdict("hand"),
            stands=self.finished.holds,
            free_standing=self.free_standing,
            stress=stress,
            stress_is=stress_is,
            builder=self.builder,
            bricks=len(self.build.bricks),
            scaffolds=len(self.build.scaffolds),
            pieces=len(self.pieces),
            problems=self.problems(),
            weak_joints=[{"upper": upper, "lower": lower} for upper, lower in joints],
            order=order,
            press_newtons=self.press,
            holds=sorted(order[i] if order else i + 1 for i in followed.weak),
            notes=list(self.notes()),
            build=self.build,
        )

    @cached_property
    def frame(self) -> Frame:
        """The steps that are kept, with their joints."""
        made = self.walked.structure
        whole = made.frame if len(made.steps) == len(self.steps) else Frame.of(self.steps, self.library)
        return whole.part(self.kept)

    @cached_property
    def pieces(self) -> list[list[int]]:
        return [[self.kept[i] for i in piece] for piece in pieces(self.frame.steps, self.frame.pairs())]

    @cached_property
    def loose(self) -> list[list[int]]:
        return [piece for piece in self.pieces if all(self.steps[i].level > 0 for i in piece)]

    @cached_property
    def impossible(self) -> Fault | None:
        """A step that is below the baseplate or inside another, so that the file shows no real model."""
        if not self.faults["hand"]:
            return None
        found = [Fault(i, "sunk") for i, step in enumerate(self.steps) if step.level < 0][:1]
        found += [Fault(pair[1], "overlaps")] if (pair := first_overlap(self.steps)) else []
        return min(found, key=lambda fault: fault.index, default=None)

    @cached_property
    def walked(self) -> Walk:
        """The file's steps, for as long as a hand can place them and they hold."""
        fault = self.faults["hand"]
        steps, press = (self.steps[: fault.index], None) if fault else (self.steps, self.press)
        return walk(steps, self.library, self.limit, press, self.exact)

    @property
    def failure(self) -> Balance | None:
        return self.walked.failure

    @cached_property
    def reordered(self) -> Walk | None:
        if self.impossible or not (self.faults[self.builder] or self.walked.failure):
            return None
        return find_order(self.steps, self.library, self.builder, self.limit, self.press, self.exact)

    @cached_property
    def structure(self) -> Structure | None:
        """The finished model, unless some of it is loose or impossible."""
        if self.impossible or self.loose:
            return None
        whole = (self.reordered or self.walked).structure
        progress.report("Checking the finished model")
        if len(whole.steps) == len(self.steps) == len(self.kept):
            return whole
        return structure_of(self.frame, self.library)

    @cached_property
    def finished(self) -> Balance:
        if self.structure is None:
            return FALLS
        if self.exact and (found := exact_balance(self.structure.blocks, self.library)).holds is not None:
            return found
        return self.structure.balance(PROGRAM_BLOCKS, precise=True)

    @property
    def free_standing(self) -> bool | None:
        if self.structure is None:
            return False
        found = on_table(self.structure, self.limit).holds
        return False if found is None and self.finished.holds is False else found

    def verdict(self, builder: Builder) -> bool | None:
        if self.faults[builder] or self.stuck:
            return False
        return self.failure.holds if self.failure else True

    def first_problem(self, builder: Builder) -> Problem | None:
        fault, made = self.faults[builder], len(self.walked.structure.steps)
        if self.failure and not (fault and fault.index < made):
            return self.words.breaks(made, f"Once the {describe(self.steps[made - 1])} is on", self.failure)
        return self.words.misplaced(fault) if fault else None

    def problems(self) -> list[Problem]:
        """The first failing step, and what is wrong whatever the order."""
        found = [self.words.stuck(index) for index in self.stuck]
        found += [self.words.misplaced(self.impossible)] if self.impossible else self.words.loose(self.loose)
        if (first := self.first_problem(self.builder)) and all(first.step != p.step for p in found):
            found.append(first)
        told = (
            self.failure
            and self.structure is self.walked.structure
            and first
            and first.step == len(self.steps)
        )
        if self.structure and not self.finished.holds and not told:
            when = "Finished" if len(self.kept) == len(self.steps) else "Once its scaffolds are removed"
            found.append(self.words.breaks(len(self.steps), when, self.finished))
        return sorted(found, key=lambda problem: problem.step)

    def notes(self) -> Iterator[str]:
        other: Builder = "robot" if self.builder == "hand" else "hand"
        fault = self.faults[self.builder]
        repair = {"shape": Option("shape"), "keep_bricks": Option("keep_bricks", True)}
        if self.reordered:
            cause = f"It can be built {_BY[self.builder]} in another order."
            yield Message("other-order", cause, _REPAIR, **repair)
        elif not (self.impossible or (fault and fault.cause == "not plain")) and (
            False in (self.verdict(self.builder), self.finished.holds)
        ):
            yield Message("needs-scaffolds", "Scaffolds in the right places may help.", _REPAIR, **repair)
        if self.verdict(self.builder) and (problem := self.first_problem(other)):
            cause = "A robot would stop at step {step}. {problem}"
            yield Message("not-by-robot", cause, step=problem.step, problem=problem.message)
        if self.finished.holds and self.finished.low >= EXACT_FROM and self.finished.weakest:
            yield f"Handle it with care. It is weakest where {self.words.joint(self.finished)}."
        if self.builder == "robot" and self.build.plain and (sizes := sizes_lacking(self.build)):
            yield f"It needs blocks that its library does not have: {sizes}."
        if len(self.pieces) - len(self.loose) > 1 and not self.impossible:
            yield "Only the baseplate joins the pieces, so they come apart when lifted off it."

    def notes_on_known_parts(self) -> Iterator[str]:
        """How the build would fare if the file held nothing else."""
        if self.structure and self.finished.holds:
            yield "On their own, with the lowest on a baseplate, the known parts would hold."
        elif self.structure and self.finished.weakest:
            yield f"On their own, the known parts would give way where {self.words.joint(self.finished)}."


def _figure(balance: Balance) -> tuple[float | None, Bound | None]:
    """The stress to report: the bound that the verdict rests on."""
    if balance.holds is None or balance.low == inf:
        return None, None
    if balance.high - balance.low <= 1e-6 * balance.low:
        return float(balance.high), "exact"
    return (float(balance.high), "at most") if balance.holds else (float(balance.low), "at least")
