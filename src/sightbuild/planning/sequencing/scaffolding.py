"""Adding scaffolds to a model that cannot be built without them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from sightbuild import progress
from sightbuild.bricks import Block, Brick, Builder, Library, Scaffold, Step
from sightbuild.bricks.connections import loose_pieces
from sightbuild.bricks.growth import grow
from sightbuild.bricks.placement import Site, describe, faults, first_fault, with_scaffolds
from sightbuild.errors import NoPlan
from sightbuild.messages import Message, Option
from sightbuild.physics.limits import PRESS_NEWTONS, PROGRAM_BLOCKS
from sightbuild.physics.standing import structure_of
from sightbuild.physics.stepping import Walk, report_progress
from sightbuild.physics.structure import Structure
from sightbuild.planning.sequencing import props
from sightbuild.planning.sequencing.ordering import QUICK, best_walk, interleave

_NO_ROOM = "The model was not shown to hold together, and it has no room for another scaffold."
_PASSES = 60
# By hand, once some scaffold is needed anyway, a step whose stress is proven to be this high gets one too.
_NEAR_LIMIT = 0.85
_ALLOWANCE = PROGRAM_BLOCKS  # So does one that is still in doubt when programs have judged this many bodies.
_THINNED_BLOCKS = 600  # In a larger model, it is too slow to try each scaffold that stays for being spare.


@dataclass
class Scaffolding:
    """Adds scaffolds until a whole pass over the finished model and its steps calls for no more.

    A scaffold fills the whole gap under a socket, so it is known by its place. In `planned`, `stays` is
    set on those that stand on the model; `kept` holds these and the others that the model needs. By hand,
    `order` is the best order known, which is kept for as long as the scaffolds fit into it.
    """

    parts: list[Block]
    library: Library
    builder: Builder
    press_newtons: float | None
    order: Sequence[Step]

    def __post_init__(self) -> None:
        self.site = Site(self.parts)
        self.planned: dict[Scaffold, None] = {}
        self.kept: list[Scaffold] = []
        self.layered = self.builder == "robot"

    def run(self) -> tuple[Walk, Structure]:
        """The walk through every step, and the finished model. Raises NoPlan."""
        if self.layered:
            self._plan_for_layers()
        finished = self._finish()
        if self.planned:
            self.order = ()  # With scaffolds to stand on, fewer parts need be hung.
        for _ in range(_PASSES):
            count = len(self.planned)
            steps = self._order()
            if len(self.planned) == count and (walked := self._walk(steps)):
                return walked, finished
            kept = set(self.kept)
            if any(scaffold.stays and scaffold not in kept for scaffold in self.planned):
                finished = self._finish()
        raise NoPlan("No scaffolds were found that keep every step within the studs' grip.")

    def _plan(self, scaffolds: Iterable[Scaffold]) -> None:
        self.planned.update(dict.fromkeys(scaffolds))
        if self.planned and not self.library.part(1, 1):
            cause = "This model needs scaffolds, made of 1x1 blocks, and the {name} library has none."
            cures = ["Use a library that has a 1x1."]
            if self.builder == "robot":
                cures.append("With {hand}, it may need no scaffolds.")
            hand = Option("builder", "hand")
            raise NoPlan(Message("no_scaffold_blocks", cause, *cures, name=self.library.name, hand=hand))

    def _plan_for_layers(self) -> None:
        """Turn to building level by level, with the scaffolds by which every part goes on from above."""
        self.layered = True
        bricks = [part for part in self.parts if isinstance(part, Brick)]
        if len(bricks) == len(self.parts):
            self._plan(step for step in with_scaffolds(bricks) if isinstance(step, Scaffold))
            return
        studs = {stud for step in (*self.parts, *self.planned) for stud in step.studs}
        for part in self.parts:
            if part.level and studs.isdisjoint(part.sockets):
                self._plan(props.for_reach(part, self.site))

    def _finish(self) -> Structure:
        """Settle which scaffolds stay, and give the finished model."""
        progress.report("Checking the finished model")
        fixed = [scaffold for scaffold in self.planned if scaffold.stays]
        chosen = [scaffold for scaffold in self.kept if not scaffold.stays]
        model: list[Step] = [*self.parts, *fixed]
        while (structure := structure_of([*model, *chosen], self.library)) is None:
            if not (more := props.for_loose_pieces([*model, *chosen], self.site, self.planned)):
                loose = describe(model[loose_pieces([*model, *chosen])[0][0]])
                raise NoPlan(f"No studs join the {loose} to the rest, and no scaffold can stand under it.")
            chosen += more
        if self.planned:
            self._limit_work(structure)
        added = [] if structure.balance(PROGRAM_BLOCKS).holds else self._prop(structure, self.planned)
        if added is None:
            raise NoPlan(_NO_ROOM)
        chosen += added
        if added and len(chosen) > 1 and len(structure.steps) <= _THINNED_BLOCKS:
            for spare in chosen[:-1]:
                rest = [scaffold for scaffold in chosen if scaffold != spare]
                trial = structure_of([*model, *rest], self.library)
                if trial is not None and trial.tighten(1.0) < 1:
                    chosen, structure = rest, trial
        self.kept = fixed + chosen
        self._plan(chosen)
        return structure

    def _prop(self, structure: Structure, preferred: Collection[Scaffold]) -> list[Scaffold] | None:
        """Add scaffolds to a structure that does not hold, until it does. None if they find no room."""
        added: list[Scaffold] = []
        self._limit_work(structure)
        while more := props.for_sag(structure, self.site, preferred, 1 + len(added) // 2):
            for scaffold in more:
                structure.add(scaffold)
            added += more
            if structure.balance(PROGRAM_BLOCKS).holds:
                return added
        return added if structure.balance(PROGRAM_BLOCKS).holds else None

    def _limit_work(self, structure: Structure) -> None:
        if self.builder == "hand":
            structure.allowance = min(structure.allowance, _ALLOWANCE)

    def _order(self) -> list[Step]:
        """The parts in building order, each just after its scaffolds. May plan more scaffolds."""
        if self.layered:
            steps = interleave(sorted(self.parts, key=lambda part: part.level), self.planned)
            if self.builder == "hand" and (fault := first_fault(steps, "hand")):
                raise NoPlan(
                    f"No order was found in which a hand can put on the {describe(steps[fault.index])}."
                )
            return steps
        everything: list[Step] = [*self.parts, *self.planned]
        steps = interleave(self.order, self.planned)
        if len(steps) < len(everything) or first_fault(steps, "hand"):
            best = best_walk(everything, self.library, "hand", 0, effort=QUICK)
            if best is None:
                self._plan_for_reach(interleave((everything[i] for i in grow(everything)), self.planned))
                return self._order()
            steps = list(best.order)
        self.order = steps
        return steps

    def _plan_for_reach(self, steps: list[Step]) -> None:
        """Prop the steps that a hand cannot reach, or else all that would be hung."""
        count = len(self.planned)
        for fault in faults(steps, "hand"):
            self._plan(props.for_reach(steps[fault.index], self.site))
        if len(self.planned) == count:
            self._plan_for_layers()

    def _walk(self, steps: list[Step]) -> Walk | None:
        """Go through the steps, and plan scaffolds wherever one fails. None if another pass is needed."""
        structure, weak, count = Structure(self.library), [], len(self.planned)
        if self.planned:
            self._limit_work(structure)
        for index, step in enumerate(steps):
            report_progress(index, steps)
            structure.add(step)
            ceiling = _NEAR_LIMIT if self.planned and self.builder == "hand" else 1.0
            holds = structure.bound < 1 or structure.balance(PROGRAM_BLOCKS, ceiling=ceiling).holds
            complete = len(self.planned) == count  # Otherwise some earlier step lacks a scaffold.
            if self.press_newtons:
                if not self._plan_for_press(structure, step, self.press_newtons, complete) and complete:
                    if self.builder == "robot":
                        press = f"a press of {self.press_newtons:g} N"
                        raise NoPlan(f"No scaffold was found that lets the {describe(step)} bear {press}.")
                    weak.append(index)
            elif self.builder == "hand" and complete and not structure.bears(PRESS_NEWTONS):
                weak.append(index)
            if not holds:
                if (added := self._prop(structure, ())) is None:
                    self._plan_under_hung(structure)
                    return None
                self._plan(added)
        return Walk(steps, structure, weak) if len(self.planned) == count else None

    def _plan_under_hung(self, structure: Structure) -> None:
        """Make room for scaffolds where the parts that would stand on them are not yet in place."""
        if self.layered:
            raise NoPlan(_NO_ROOM)
        count, self.order = len(self.planned), ()
        for step in reversed(structure.steps):
            if not isinstance(step, Scaffold) and (prop := props.for_press(step, self.site, self.planned)):
                self._plan([prop])
                break
        if len(self.planned) == count:
            self._plan_for_layers()

    def _plan_for_press(self, structure: Structure, step: Step, newtons: float, complete: bool) -> bool:
        """Plan a scaffold under the last step, unless it bears the press. False if none has room."""
        if structure.bears(newtons):
            return True
        if (prop := props.for_press(step.blocks[0], self.site, self.planned)) is None:
            return complete and self.builder == "robot" and structure.bears(newtons, PROGRAM_BLOCKS)
        self._plan([prop])
        if not prop.level or structure.contacts.stud_at(prop.x, prop.y, prop.level) is not None:
            structure.add(prop)
        return True
