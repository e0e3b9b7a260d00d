"""Plans by hand for a fine shape: fit its parts, mend weak joints, and order the parts."""

from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sightbuild import progress
from sightbuild.bricks import LEGO, Block, Build
from sightbuild.bricks.connections import BASEPLATE, pieces
from sightbuild.bricks.words import counted
from sightbuild.messages import Message
from sightbuild.physics.standing import structure_of
from sightbuild.planning.fitting.fit import Fitting
from sightbuild.planning.fitting.thickening import thickened
from sightbuild.planning.sequencing.obstacles import strained_parts
from sightbuild.planning.sequencing.sequence import sequence, sequence_unpropped
from sightbuild.planning.supply import Supply
from sightbuild.shapes.shape import Shape

STURDY = 0.7  # Joints that bear more than this share of their grip are tied anew.
TIES, THICKENINGS, ORDERINGS = 4, 2, 3  # The most rounds of each.


class _Trial(NamedTuple):
    """Parts, a bound on their stress (infinite if some are loose), and the spots of their weak joints."""

    parts: list[Block]
    stress: float
    weak: list[tuple[int, int, int]]


def plan_from_stock(
    shape: Shape, supply: Supply, particles: int, rng: np.random.Generator, press_newtons: float | None
) -> Build:
    """Like `plan_fitted`. The plan made with no inventory is tried too, so its own parts list is enough."""
    unlimited, first_rng = replace(supply, inventory=None), deepcopy(rng)
    build = plan_fitted(shape, supply, particles, rng, press_newtons)
    if not any(_lack(build, supply)):
        return build
    unordered = Build(tuple(Fitting(shape, unlimited, particles, deepcopy(first_rng)).search()))
    if supply.shortfall(unordered).total() > len(unordered.steps) / 3:
        return build
    free = plan_fitted(shape, unlimited, particles, first_rng, press_newtons)
    return min(build, free, key=lambda each: _lack(each, supply))


def _lack(build: Build, supply: Supply) -> tuple[int, int, int]:
    return supply.shortfall(build).total(), len(pieces(build.bricks)) - 1, supply.off_color(build.bricks)


def plan_fitted(
    shape: Shape, supply: Supply, particles: int, rng: np.random.Generator, press_newtons: float | None
) -> Build:
    """A verified build, whose parts have the colour that they ask for, or none if they are hidden.

    Its `details["notes"]` say if the shape was thickened.
    """
    fitting, stout = Fitting(shape, supply, particles, rng), shape
    first = trial = _sturdiest(fitting, fitting.search())
    for done in range(THICKENINGS):
        if not 1 <= trial.stress < np.inf:
            break
        stout = thickened(stout, trial.weak, all_round=done > 0)
        fitting = Fitting(stout, supply, particles, rng)
        trial = _sturdiest(fitting, fitting.search())
    if trial.stress >= 1:  # It needs a scaffold anyway, so it keeps its own form.
        return sequence(first.parts, LEGO, "hand", press_newtons)
    if press_newtons:
        build = sequence(trial.parts, LEGO, "hand", press_newtons)
    else:
        build = _ordered(fitting, trial.parts)
    if added := int(stout.cells.sum() - shape.cells.sum()):
        cause = "Added: {cells}, to thicken parts that would be too weak."
        return build.detailed(notes=[Message("thickened", cause, cells=counted(added, "cell"))])
    return build


def _ordered(fitting: Fitting, parts: list[Block]) -> Build:
    """A build of parts that hold when finished, changed as needed so that no step wants a scaffold."""
    for _ in range(ORDERINGS):
        found = sequence_unpropped(parts)
        if isinstance(found, Build):
            return found
        if (trial := _sturdiest(fitting, fitting.reshuffle(found.parts))).stress >= 1:
            break
        parts = trial.parts
    return sequence(parts, LEGO, "hand")


def _sturdiest(fitting: Fitting, parts: list[Block]) -> _Trial:
    """The parts with their weakest joints tied anew, where that helps."""
    best = _Trial(parts, np.inf, [])
    for done in range(TIES + 1):
        if (structure := structure_of(parts, LEGO)) is None:
            break
        if (stress := structure.tighten(STURDY)) < STURDY:
            return _Trial(parts, stress, [])
        if stress < best.stress:
            steps, weak = structure.steps, []
            for _, joint in structure.strained(STURDY):
                sockets = steps[joint.upper].sockets
                weak += sockets if joint.lower == BASEPLATE else {*sockets} & {*steps[joint.lower].studs}
            best = _Trial(parts, stress, weak)
        if done < TIES:
            progress.report("Strengthening weak joints")
            parts = fitting.strengthen(strained_parts(structure))
    return best
