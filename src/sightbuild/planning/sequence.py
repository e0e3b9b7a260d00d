"""The gate through which every plan passes: an order and scaffolds that keep the promises."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf

from sightbuild.bricks import LEGO, Brick, Build, Builder, Library, Scaffold, Step
from sightbuild.bricks.growth import grow
from sightbuild.bricks.placement import Site, describe, first_fault, first_overlap, with_scaffolds
from sightbuild.errors import BadInput, NoPlan
from sightbuild.physics.frame import PRESS_NEWTONS, Frame
from sightbuild.physics.program import Balance
from sightbuild.physics.standing import frame_of
from sightbuild.planning import props
from sightbuild.planning.unbuilding import unbuild

# Above this many blocks the program is too slow to plan with: what the certificate cannot settle is propped.
PROGRAM_BLOCKS = 600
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
    if press_newtons is not None and not 0 < press_newtons < inf:
        raise BadInput(f"The press must be a force above 0 newtons, not {press_newtons}.")
    if not bricks:
        raise NoPlan("There are no bricks to build.")
    if (lowest := min(brick.z for brick in bricks)) < 0:
        raise NoPlan(f"A brick is in layer {lowest}, below the baseplate.")
    if overlap := first_overlap(bricks):
        first, second = (describe(bricks[index]) for index in overlap)
        raise NoPlan(f"The {first} and the {second} overlap.")
    plain = [replace(brick, hold=False) if brick.hold else brick for brick in bricks]
    steps, stress = _Search(plain, library, builder, press_newtons).run()
    return Build(tuple(steps), library, builder, {"stress": stress})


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
        self.backward = False

    def run(self) -> tuple[list[Step], float]:
        if self.layered:
            self._plan_for_layers()
        stress = None
        for _ in range(_PASSES):
            if stress is None or any(
                s.stays and s not in kept for kept in [set(self.kept)] for s in self.planned
            ):
                stress = self._finish()
            count = len(self.planned)
            steps = self._order()
            if len(self.planned) == count:
                steps = self._walk(steps)
            if len(self.planned) == count:
                kept = set(self.kept)
                return [
                    replace(s, stays=True) if isinstance(s, Scaffold) and s in kept else s for s in steps
                ], stress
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
        fixed = [scaffold for scaffold in self.planned if scaffold.stays]
        chosen = [scaffold for scaffold in self.kept if not scaffold.stays]
        frame = frame_of([*self.bricks, *fixed, *chosen], self.library)
        if frame is None:
            chosen += props.for_loose_pieces([*self.bricks, *fixed, *chosen], self.site, self.planned)
            frame = frame_of([*self.bricks, *fixed, *chosen], self.library)
        assert frame is not None
        added, balance = self._prop(frame, self.planned, precise=True)
        chosen += added
        if added and len(chosen) > 1 and len(frame.steps) <= PROGRAM_BLOCKS:
            for spare in chosen[:-1]:
                rest = [scaffold for scaffold in chosen if scaffold != spare]
                trial = frame_of([*self.bricks, *fixed, *rest], self.library)
                if trial is not None and trial.tighten() < 1:
                    chosen, balance = rest, trial.balance(PROGRAM_BLOCKS, precise=True)
        self.kept = fixed + chosen
        self._plan(chosen)
        return balance.stress

    def _prop(
        self, frame: Frame, preferred: Collection[Scaffold], precise: bool = False
    ) -> tuple[list[Scaffold], Balance]:
        """Add scaffolds to the frame until it holds."""
        added: list[Scaffold] = []
        while (balance := frame.balance(PROGRAM_BLOCKS, precise)).status != "stable":
            more = props.for_sag(frame, self.site, preferred, 1 + len(added) // 2)
            if not more:
                verdict = "does not hold together" if balance.exact else "could not be shown to hold together"
                raise NoPlan(f"The model {verdict}, and it has no room for another scaffold.")
            for scaffold in more:
                frame.add(scaffold)
            added += more
        return added, balance

    def _order(self) -> list[Step]:
        """The bricks in building order, each just after its scaffolds. May plan more scaffolds."""
        if self.layered:
            return _interleave(sorted(self.bricks, key=lambda brick: brick.z), self.planned)
        everything: list[Step] = [*self.bricks, *self.planned]
        grown = [everything[index] for index in grow(everything)]
        steps = _interleave(grown, self.planned)
        self.backward = self.backward or bool(first_fault(steps, "hand")) or not self._light(steps)
        if self.backward and (found := unbuild(grown, self.library)):
            # A scaffold may be out of reach by the time of its brick, but not at the time found for it.
            return found if first_fault(steps := _interleave(found, self.planned), "hand") else steps
        if first_fault(steps, "hand"):
            self.layered = True
            self._plan_for_layers()
            return self._order()
        return steps

    def _light(self, steps: list[Step]) -> bool:
        """Does the certificate alone settle every step?"""
        frame = Frame(self.library)
        for step in steps:
            frame.add(step)
            if frame.bound >= 1 and frame.tighten() >= 1:
                return False
        return True

    def _walk(self, steps: list[Step]) -> list[Step]:
        """Go through the steps, marking those to hold and planning a scaffold wherever one fails."""
        frame, marked = Frame(self.library), []
        for step in steps:
            frame.add(step)
            marked.append(step if isinstance(step, Scaffold) and not step.z else self._press(frame, step))
            if frame.bound >= 1:
                self._plan(self._prop(frame, ())[0])
        return marked

    def _press(self, frame: Frame, step: Step) -> Step:
        """The frame's last step, marked if it must be held; or else with a scaffold planned under it."""
        if self.press_newtons is None:
            weak = self.builder == "hand" and isinstance(step, Brick) and not frame.bears(PRESS_NEWTONS)
            return replace(step, hold=True) if weak else step
        if frame.bears(self.press_newtons):
            return step
        prop = props.for_press(step.blocks[0], self.site, self.planned)
        if prop is None:
            press = f"a press of {self.press_newtons:g} N"
            raise NoPlan(f"No scaffold was found that lets the {describe(step)} bear {press}.")
        self._plan([prop])
        if not prop.z or (prop.x, prop.y, prop.z) in frame.studs.tops:
            frame.add(prop)
        return step


def _interleave(order: Iterable[Step], scaffolds: Iterable[Scaffold]) -> list[Step]:
    """The bricks of `order`, each just after the scaffolds that hold it."""
    under = {(s.x, s.y, s.z + s.height): s for s in scaffolds}
    steps: list[Step] = []
    for brick in (step for step in order if isinstance(step, Brick)):
        steps += [under[x, y, brick.z] for x, y in brick.footprint if (x, y, brick.z) in under]
        steps.append(brick)
    return steps
