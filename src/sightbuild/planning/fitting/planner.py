"""Plans by hand for a fine shape: fit its parts, mend weak joints, and order the parts."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from sightbuild import progress
from sightbuild.bricks import LEGO, Block, Build, Library, Spot
from sightbuild.bricks.connections import BASEPLATE, pieces
from sightbuild.bricks.words import counted
from sightbuild.messages import Message
from sightbuild.physics.standing import structure_of
from sightbuild.planning.fitting.fit import Fitting
from sightbuild.planning.fitting.thickening import WAYS, thickened, thin_legs
from sightbuild.planning.sequencing.obstacles import Obstacle, strained_parts
from sightbuild.planning.sequencing.sequence import sequence, sequence_unpropped
from sightbuild.planning.supply import Supply
from sightbuild.shapes.shape import Shape

MASS_MARGIN = 1.2  # Most masses are estimates, so a plan must hold even if its parts weigh this much more.
STURDY = 0.8 * MASS_MARGIN  # Joints that bear more than four fifths of their grip are tied anew.
TIES = 4  # Rounds of tying weak joints.
ORDERINGS = 3  # How many fittings may be put in order.
THIN, THIN_IF_LARGE = 2, 4  # The cross-section of a thin leg, in studs.
FEW_PARTS = 500  # A model of no more is quickly planned twice.
MANY_PARTS = 1200  # On a model of so many parts, a stud more all round hardly shows.


class _Heavier(Library):
    """A library whose parts are weighed with the margin."""

    def mass_of(self, block: Block) -> float:
        return MASS_MARGIN * super().mass_of(block)


_HEAVY_LEGO = _Heavier(**vars(LEGO))


class _Trial(NamedTuple):
    """The parts for one form of a shape, with a bound on their stress: infinite if some are loose."""

    shape: Shape
    fitting: Fitting
    untied: list[Spot]
    parts: list[Block]
    stress: float
    weak: list[Spot]

    def faults(self) -> tuple[bool, int]:
        """A key for the best. One that needs a scaffold anyway gains nothing by being thicker."""
        return self.stress >= 1, len(pieces(self.parts))


def plan_from_stock(
    shape: Shape,
    asked: Shape,
    supply: Supply,
    particles: int,
    rng: np.random.Generator,
    press_newtons: float | None,
) -> Build:
    """Like `plan_fitted`. The plan made with no inventory is tried too, so its own parts list is enough.

    `shape` is in the inventory's colours, and `asked` in those that it would have with no inventory.
    """
    unlimited, first_rng = replace(supply, inventory=None), deepcopy(rng)
    free = cache(lambda: plan_fitted(asked, unlimited, particles, first_rng, press_newtons))
    # A first fitting tells sooner how that plan would fare, unless it has to be thickened.
    unordered = Build(tuple(Fitting(asked, unlimited, particles, deepcopy(rng)).search()))
    short, count = supply.shortfall(unordered).total(), len(unordered.steps)
    if short + supply.off_color(unordered.bricks) <= count / 10 and not any(_lack(free(), supply)):
        return free()
    build = plan_fitted(shape, supply, particles, rng, press_newtons)
    if supply.shortfall(build) and supply.has("plate"):  # Whole courses need no plates, and keep the slopes.
        plates = {supply.key(part) for part in supply.parts if part.plates == 1}
        rest = {lot: count for lot, count in (supply.inventory or {}).items() if lot[0] not in plates}
        coursed = plan_fitted(shape, replace(supply, inventory=rest), particles, rng, press_newtons)
        build = build if supply.shortfall(coursed) else coursed
    # An inventory with far more parts than the model takes is not that list.
    if not any(lack := _lack(build, supply)) or (
        not lack[0] and supply.owned.total() > 2 * len(build.bricks)
    ):
        return build
    if len(build.bricks) > FEW_PARTS and short > count / 3:
        return build
    return min(build, free(), key=lambda each: _lack(each, supply))


def _lack(build: Build, supply: Supply) -> tuple[int, int, int]:
    return supply.shortfall(build).total(), len(pieces(build.bricks)) - 1, supply.off_color(build.bricks)


def plan_fitted(
    shape: Shape, supply: Supply, particles: int, rng: np.random.Generator, press_newtons: float | None
) -> Build:
    """A verified build, whose parts have the colour that they ask for, or none if they are hidden.

    Its `details["notes"]` say if the shape was thickened.
    """
    best = trial = _fit(shape, supply, particles, rng)
    large = len(best.parts) >= MANY_PARTS
    orderings = 0 if press_newtons else ORDERINGS
    # A large or untied model begins with "all round", and so gets one round fewer.
    for way in (*(WAYS[1:] if large or trial.untied else WAYS), None):
        weak = trial.weak
        if trial.stress < 1 and not (trial.untied and way):
            if not orderings:
                break
            found, orderings = _ordered(trial), orderings - 1
            if isinstance(found, Build):
                return _finished(found, trial.shape, shape)
            if not orderings or not found.spots:
                break
            top = max(z for *_, z in found.spots)
            weak = [*found.spots, *thin_legs(trial.shape, top, THIN_IF_LARGE if large else THIN)]
        if not way or not (trial.untied or weak):
            break
        stout = thickened(trial.shape, trial.untied or weak, "all round" if trial.untied or large else way)
        trial = _fit(stout, supply, particles, rng)
        best = min(best, trial, key=_Trial.faults)
    return _finished(sequence(best.parts, _HEAVY_LEGO, "hand", press_newtons), best.shape, shape)


def _finished(build: Build, built: Shape, asked: Shape) -> Build:
    """The build with its true masses and stress, and a note if its shape was thickened."""
    build = replace(build, library=LEGO).detailed(stress=build.details["stress"] / MASS_MARGIN)
    if not (added := int(built.cells.sum() - asked.cells.sum())):
        return build
    cause = "Some thin parts were made a little thicker, so that they are strong enough."
    return build.detailed(notes=[Message("thickened", cause, cells=counted(added, "cell"))])


def _fit(shape: Shape, supply: Supply, particles: int, rng: np.random.Generator) -> _Trial:
    fitting = Fitting(shape, supply, particles, rng)
    parts, untied = fitting.search(), fitting.untied()
    return _Trial(shape, fitting, untied, *_sturdiest(fitting, parts))


def _ordered(trial: _Trial) -> Build | Obstacle:
    """A build with no scaffolds, if need be after laying the parts that are in its way anew."""
    found = sequence_unpropped(trial.parts, _HEAVY_LEGO)
    if isinstance(found, Build):
        return found
    if found.spots and len(trial.parts) >= MANY_PARTS:  # No other parts would make a thin leg bear so many.
        top = max(z for *_, z in found.spots)
        if not set(found.spots).isdisjoint(thin_legs(trial.shape, top, THIN_IF_LARGE)):
            return found
    parts, stress, _ = _sturdiest(trial.fitting, trial.fitting.reshuffle(found.parts))
    return sequence_unpropped(parts, _HEAVY_LEGO) if stress < 1 else found


def _sturdiest(fitting: Fitting, parts: list[Block]) -> tuple[list[Block], float, list[Spot]]:
    """The parts with weak joints tied anew where that helps, their stress, and the joints still weak."""
    best, least = parts, np.inf
    weak: list[Spot] = []
    for done in range(TIES + 1):
        if (structure := structure_of(parts, _HEAVY_LEGO)) is None:
            break
        if (stress := structure.tighten(STURDY)) < STURDY:
            return parts, stress, []
        if stress < least:
            best, least, steps, weak = parts, stress, structure.steps, []
            for _, joint in structure.strained(STURDY / 2):
                sockets = steps[joint.upper].sockets
                weak += sockets if joint.lower == BASEPLATE else {*sockets} & {*steps[joint.lower].studs}
        if done == TIES:
            break
        progress.report("Strengthening weak joints")
        parts = fitting.strengthen(strained_parts(structure))
    return best, least, weak
