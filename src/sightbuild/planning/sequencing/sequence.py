"""The gate through which every plan passes: an order and scaffolds that keep the promises."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from sightbuild import progress
from sightbuild.bricks import LEGO, Block, Brick, Build, Builder, Library, Scaffold, Step
from sightbuild.bricks.connections import loose_pieces
from sightbuild.bricks.growth import grow
from sightbuild.bricks.placement import Site, describe, faults, first_fault, first_overlap, with_scaffolds
from sightbuild.errors import NoPlan
from sightbuild.messages import Message, Option
from sightbuild.physics.limits import PRESS_NEWTONS, PROGRAM_BLOCKS, check_press
from sightbuild.physics.standing import structure_of
from sightbuild.physics.stepping import Walk, tell, walk
from sightbuild.physics.structure import Structure
from sightbuild.planning.sequencing import props
from sightbuild.planning.sequencing.obstacles import (
    Obstacle,
    blocked_parts,
    finished_obstacle,
    strained_parts,
)
from sightbuild.planning.sequencing.ordering import best_walk, find_order, interleave, orders

_BY_HAND = Option("builder", "hand")
_PASSES = 60
_EXACT_BLOCKS = 600


def sequence(
    parts: Sequence[Block],
    library: Library = LEGO,
    builder: Builder = "robot",
    press_newtons: float | None = None,
) -> Build:
    """Order the parts and add scaffolds, so that every step and the finished model hold. Raises NoPlan.

    By hand, a part is marked `hold` unless the model is shown to bear the press that seats it. With
    `press_newtons`, such steps are propped instead. `details` gives the finished model's `stress`,
    which may be an upper bound if it is below 0.5 or the model is large.
    """
    if press_newtons is not None:
        check_press(press_newtons)
    parts = _checked(parts, builder)
    press = PRESS_NEWTONS if builder == "hand" else None
    if not press_newtons and (found := find_order(parts, library, builder, PROGRAM_BLOCKS, press)):
        return _build(found, builder)
    steps, stress = _Search(parts, library, builder, press_newtons).run()
    return Build(tuple(steps), library, builder, {"stress": stress})


def sequence_unpropped(parts: Sequence[Block], library: Library = LEGO) -> Build | Obstacle:
    """The plan by hand that `sequence` would make with no scaffolds, or else what stands in its way.

    It is quick either way, since it counts as weak whatever only the linear program could settle.
    """
    parts = _checked(parts, "hand")
    if obstacle := finished_obstacle(parts, library):
        return obstacle
    best = best_walk(parts, library, "hand", 0, PRESS_NEWTONS)
    if best is None:
        return Obstacle("blocked", blocked_parts(parts))
    return Obstacle("weak step", strained_parts(best.structure)) if best.failure else _build(best, "hand")


def _checked(parts: Sequence[Block], builder: Builder) -> list[Block]:
    """The parts without `hold` marks. Raises NoPlan if no order or scaffold could make them buildable."""
    if not parts:
        raise NoPlan("There are no bricks to build.")
    if (lowest := min(parts, key=lambda part: part.level)).level < 0:
        raise NoPlan(f"The {describe(lowest)} is below the baseplate.")
    if overlap := first_overlap(parts):
        first, second = (describe(parts[index]) for index in overlap)
        raise NoPlan(f"The {first} and the {second} overlap.")
    if builder == "robot" and (odd := next((part for part in parts if not isinstance(part, Brick)), None)):
        cause = "A robot places only plain bricks on whole layers, and the model has a {part}."
        raise NoPlan(Message("not_plain", cause, "Use {hand}.", part=describe(odd), hand=_BY_HAND))
    return [replace(part, hold=False) if part.hold else part for part in parts]


def _build(walked: Walk, builder: Builder) -> Build:
    structure = walked.structure
    steps = list(structure.steps)
    for index in walked.weak:
        steps[index] = _held(steps[index])
    return Build(tuple(steps), structure.library, builder, {"stress": _stress(structure)})


def _stress(structure: Structure) -> float:
    return structure.balance(_EXACT_BLOCKS, precise=True).high


def _held(step: Step) -> Step:
    return step if isinstance(step, Scaffold) else replace(step, hold=True)


@dataclass
class _Search:
    """Adds scaffolds until a whole pass over the finished model and its steps calls for no more.

    A scaffold fills the whole gap under a cell, so it is known by its place. In `planned`, `stays` is
    set on those that stand on the model; `kept` holds these and the others that the model needs.
    """

    bricks: list[Block]
    library: Library
    builder: Builder
    press_newtons: float | None

    def __post_init__(self) -> None:
        self.site = Site(self.bricks)
        self.planned: dict[Scaffold, None] = {}
        self.kept: list[Scaffold] = []
        self.layered = self.builder == "robot"

    def run(self) -> tuple[list[Step], float]:
        if self.layered:
            self._plan_for_layers()
        stress = self._finish()
        for _ in range(_PASSES):
            count = len(self.planned)
            steps = self._order()
            if len(self.planned) == count:
                if self.builder == "hand" and (fault := first_fault(steps, "hand")):
                    stuck = describe(steps[fault.index])
                    raise NoPlan(f"No order was found in which a hand can put on the {stuck}.")
                steps = self._walk(steps)
            kept = set(self.kept)
            if len(self.planned) == count:
                staying: dict[Step, Step] = {scaffold: replace(scaffold, stays=True) for scaffold in kept}
                return [staying.get(step, step) for step in steps], stress
            if any(scaffold.stays and scaffold not in kept for scaffold in self.planned):
                stress = self._finish()
        raise NoPlan("No scaffolds were found that keep every step within the studs' grip.")

    def _plan(self, scaffolds: Iterable[Scaffold]) -> None:
        self.planned.update(dict.fromkeys(scaffolds))
        if self.planned and not self.library.part(1, 1):
            cause = (
                "This model needs scaffolds, which are made of 1x1 blocks, and the {name} library has none."
            )
            cures = ["Use a library that has a 1x1."]
            if self.builder == "robot":
                cures.append("With {hand}, it may need no scaffolds.")
            raise NoPlan(Message("no_scaffold_blocks", cause, *cures, name=self.library.name, hand=_BY_HAND))

    def _plan_for_layers(self) -> None:
        """Plan the scaffolds with which every part goes on from above, level by level."""
        bricks = [part for part in self.bricks if isinstance(part, Brick)]
        if len(bricks) == len(self.bricks):
            self._plan(step for step in with_scaffolds(bricks) if isinstance(step, Scaffold))
            return
        studs = {stud for step in (*self.bricks, *self.planned) for stud in step.studs}
        for part in self.bricks:
            if part.level and studs.isdisjoint(part.sockets):
                self._plan(props.for_reach(part, self.site))

    def _finish(self) -> float:
        """Settle which scaffolds stay, and give the finished model's stress."""
        progress.report("Checking the finished model")
        fixed = [scaffold for scaffold in self.planned if scaffold.stays]
        chosen = [scaffold for scaffold in self.kept if not scaffold.stays]
        structure = structure_of([*self.bricks, *fixed, *chosen], self.library)
        if structure is None:
            chosen += props.for_loose_pieces([*self.bricks, *fixed, *chosen], self.site, self.planned)
            structure = structure_of([*self.bricks, *fixed, *chosen], self.library)
        if structure is None:
            model = [*self.bricks, *fixed, *chosen]
            loose = describe(model[loose_pieces(model)[0][0]])
            raise NoPlan(f"No studs join the {loose} to the rest, and no scaffold can stand under it.")
        added = self._prop(structure, self.planned)
        chosen += added
        if added and len(chosen) > 1 and len(structure.steps) <= PROGRAM_BLOCKS:
            for spare in chosen[:-1]:
                rest = [scaffold for scaffold in chosen if scaffold != spare]
                trial = structure_of([*self.bricks, *fixed, *rest], self.library)
                if trial is not None and trial.tighten(1.0) < 1:
                    chosen, structure = rest, trial
        self.kept = fixed + chosen
        self._plan(chosen)
        return _stress(structure)

    def _prop(self, structure: Structure, preferred: Collection[Scaffold]) -> list[Scaffold]:
        """Add scaffolds to the structure until it holds."""
        added: list[Scaffold] = []
        while not (balance := structure.balance(PROGRAM_BLOCKS)).holds:
            more = props.for_sag(structure, self.site, preferred, 1 + len(added) // 2)
            if not more:
                verdict = (
                    "does not hold together" if balance.low >= 1 else "could not be shown to hold together"
                )
                raise NoPlan(f"The model {verdict}, and it has no room for another scaffold.")
            for scaffold in more:
                structure.add(scaffold)
            added += more
        return added

    def _order(self) -> list[Step]:
        """The bricks in building order, each just after its scaffolds. May plan more scaffolds."""
        if self.layered:
            return interleave(sorted(self.bricks, key=lambda part: part.level), self.planned)
        everything: list[Step] = [*self.bricks, *self.planned]
        furthest, best = 0, []
        for steps in orders(everything, self.library, "hand"):
            tried = walk(steps, self.library, 0)
            if tried.failure is None:
                return steps
            if len(tried.structure.steps) > furthest:
                furthest, best = len(tried.structure.steps), steps
        if not best:
            self._plan_for_reach(interleave((everything[i] for i in grow(everything)), self.planned))
        return best or self._order()

    def _plan_for_reach(self, steps: list[Step]) -> None:
        """Prop the steps that a hand cannot reach, or else all that a robot would."""
        count = len(self.planned)
        for fault in faults(steps, "hand"):
            self._plan(props.for_reach(steps[fault.index], self.site))
        if len(self.planned) == count:
            self.layered = True
            self._plan_for_layers()

    def _walk(self, steps: list[Step]) -> list[Step]:
        """Go through the steps, marking those to hold and planning a scaffold wherever one fails."""
        structure, marked = Structure(self.library), []
        for index, step in enumerate(steps):
            tell(index, steps)
            structure.add(step)
            holds = structure.bound < 1 or structure.balance(PROGRAM_BLOCKS).holds
            marked.append(self._press(structure, step))
            if not holds:
                self._plan(self._prop(structure, ()))
        return marked

    def _press(self, structure: Structure, step: Step) -> Step:
        """The structure's last step, marked if it must be held; or else with a scaffold planned under it."""
        if self.press_newtons is None:
            return _held(step) if self.builder == "hand" and not structure.bears(PRESS_NEWTONS) else step
        if structure.bears(self.press_newtons):
            return step
        prop = props.for_press(step.blocks[0], self.site, self.planned)
        if prop is None:
            press = f"a press of {self.press_newtons:g} N"
            raise NoPlan(f"No scaffold was found that lets the {describe(step)} bear {press}.")
        self._plan([prop])
        if not prop.level or structure.contacts.stud_at(prop.x, prop.y, prop.level) is not None:
            structure.add(prop)
        return step
