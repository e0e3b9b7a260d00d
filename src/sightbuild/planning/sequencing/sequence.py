"""The gate through which every plan passes: an order and scaffolds that keep the promises."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from sightbuild import progress
from sightbuild.bricks import LEGO, Brick, Build, Builder, Library, Scaffold, Step
from sightbuild.bricks.growth import grow
from sightbuild.bricks.placement import Site, describe, faults, first_overlap, with_scaffolds
from sightbuild.errors import NoPlan
from sightbuild.physics.limits import PRESS_NEWTONS, PROGRAM_BLOCKS, check_press
from sightbuild.physics.program import Balance
from sightbuild.physics.standing import structure_of
from sightbuild.physics.stepping import tell, walk
from sightbuild.physics.structure import Structure
from sightbuild.planning.sequencing import props
from sightbuild.planning.sequencing.ordering import find_order, interleave, orders

_PASSES = 60


def sequence(
    bricks: Sequence[Brick],
    library: Library = LEGO,
    builder: Builder = "robot",
    press_newtons: float | None = None,
) -> Build:
    """Order the bricks and add scaffolds, so that every step and the finished model hold.

    By hand, a brick is marked `hold` unless the model is shown to bear the press that seats it. With
    `press_newtons`, such steps are propped instead. `details` gives the finished model's `stress`,
    which may be an upper bound if it is below 0.5 or the model has more than PROGRAM_BLOCKS blocks.
    """
    if press_newtons is not None:
        check_press(press_newtons)
    if not bricks:
        raise NoPlan("There are no bricks to build.")
    if (lowest := min(brick.z for brick in bricks)) < 0:
        raise NoPlan(f"A brick is in layer {lowest}, below the baseplate.")
    if overlap := first_overlap(bricks):
        first, second = (describe(bricks[index]) for index in overlap)
        raise NoPlan(f"The {first} and the {second} overlap.")
    plain = [replace(brick, hold=False) if brick.hold else brick for brick in bricks]
    found = None if press_newtons else _unpropped(plain, library, builder)
    steps, stress = found or _Search(plain, library, builder, press_newtons).run()
    return Build(tuple(steps), library, builder, {"stress": stress})


def _unpropped(bricks: list[Brick], library: Library, builder: Builder) -> tuple[list[Step], float] | None:
    found = find_order(bricks, library, builder, PROGRAM_BLOCKS, PRESS_NEWTONS if builder == "hand" else None)
    if found is None:
        return None
    steps = list(found.structure.steps)
    for index in found.weak:
        steps[index] = _held(steps[index])
    return steps, found.structure.balance(PROGRAM_BLOCKS, precise=True).high


def _held(step: Step) -> Step:
    return replace(step, hold=True) if isinstance(step, Brick) else step


@dataclass
class _Search:
    """Adds scaffolds until a whole pass over the finished model and its steps calls for no more.

    A scaffold fills the whole gap under a cell, so it is known by its place. In `planned`, `stays` is
    set on those that stand on the model; `kept` holds these and the others that the model needs.
    """

    bricks: list[Brick]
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
            cure = "Build it by hand, or use" if self.builder == "robot" else "Use"
            raise NoPlan(
                f"This model needs scaffolds, which are made of 1x1 blocks, and the {self.library.name} "
                f"library has none. {cure} a library that has a 1x1."
            )

    def _plan_for_layers(self) -> None:
        self._plan(step for step in with_scaffolds(self.bricks) if isinstance(step, Scaffold))

    def _finish(self) -> float:
        """Settle which scaffolds stay, and give the finished model's stress."""
        progress.report("Checking the finished model")
        fixed = [scaffold for scaffold in self.planned if scaffold.stays]
        chosen = [scaffold for scaffold in self.kept if not scaffold.stays]
        structure = structure_of([*self.bricks, *fixed, *chosen], self.library)
        if structure is None:
            chosen += props.for_loose_pieces([*self.bricks, *fixed, *chosen], self.site, self.planned)
            structure = structure_of([*self.bricks, *fixed, *chosen], self.library)
        assert structure is not None
        added, balance = self._prop(structure, self.planned, precise=True)
        chosen += added
        if added and len(chosen) > 1 and len(structure.steps) <= PROGRAM_BLOCKS:
            for spare in chosen[:-1]:
                rest = [scaffold for scaffold in chosen if scaffold != spare]
                trial = structure_of([*self.bricks, *fixed, *rest], self.library)
                if trial is not None and trial.tighten(1.0) < 1:
                    chosen, balance = rest, trial.balance(PROGRAM_BLOCKS, precise=True)
        self.kept = fixed + chosen
        self._plan(chosen)
        return balance.high

    def _prop(
        self, structure: Structure, preferred: Collection[Scaffold], precise: bool = False
    ) -> tuple[list[Scaffold], Balance]:
        """Add scaffolds to the structure until it holds."""
        added: list[Scaffold] = []
        while not (balance := structure.balance(PROGRAM_BLOCKS, precise, ceiling=1.0)).holds:
            more = props.for_sag(structure, self.site, preferred, 1 + len(added) // 2)
            if not more:
                verdict = (
                    "does not hold together" if balance.low >= 1 else "could not be shown to hold together"
                )
                raise NoPlan(f"The model {verdict}, and it has no room for another scaffold.")
            for scaffold in more:
                structure.add(scaffold)
            added += more
        return added, balance

    def _order(self) -> list[Step]:
        """The bricks in building order, each just after its scaffolds. May plan more scaffolds."""
        if self.layered:
            return interleave(sorted(self.bricks, key=lambda brick: brick.z), self.planned)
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
                self._plan(self._prop(structure, ())[0])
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
        if not prop.z or structure.studs.under(prop.x, prop.y, prop.z) is not None:
            structure.add(prop)
        return step
