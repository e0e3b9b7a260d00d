"""Plans by hand for a fine shape: fit its parts, order them, and try again if scaffolds are needed."""

import numpy as np

from sightbuild import progress
from sightbuild.bricks import LEGO, Block, Build
from sightbuild.physics.standing import structure_of
from sightbuild.planning.fitting.fit import Fitting
from sightbuild.planning.sequencing.obstacles import strained_parts
from sightbuild.planning.sequencing.sequence import sequence, sequence_unpropped
from sightbuild.planning.supply import Supply
from sightbuild.shapes.shape import Shape

STURDY = 0.7  # Joints that bear more than this share of their grip are tied anew.
TIES, THICKENINGS = 4, 2  # Rounds of each, for the finished model.
ORDERINGS = 3


def plan_fitted(
    shape: Shape, supply: Supply, particles: int, rng: np.random.Generator, press_newtons: float | None
) -> Build:
    """A verified build, whose parts have the colour that they ask for, or none if they are hidden."""
    fitting = Fitting(shape, supply, particles, rng)
    parts, stress = _sturdiest(fitting, fitting.search())
    for _ in range(ORDERINGS if stress < 1 and not press_newtons else 0):
        found = sequence_unpropped(parts)
        if isinstance(found, Build):
            return found
        if found.cause == "blocked":
            changed = fitting.reshuffle(found.parts)
        else:
            changed = fitting.strengthen(found.parts, thicken=False)
        changed, stress = _sturdiest(fitting, changed)
        if stress >= 1:
            break
        parts = changed
    return sequence(parts, LEGO, "hand", press_newtons)


def _sturdiest(fitting: Fitting, parts: list[Block]) -> tuple[list[Block], float]:
    """The parts with their weakest joints mended, and a bound on their stress: infinite if some are loose.

    If they cannot be made to hold, they are left as they were, since a scaffold will be needed anyway.
    """
    first, best, least = parts, parts, np.inf
    for done in range(TIES + THICKENINGS + 1):
        if (structure := structure_of(parts, LEGO)) is None:
            break
        if (stress := structure.tighten(STURDY)) < least:
            best, least = parts, stress
        if least < (STURDY if done < TIES else 1) or done == TIES + THICKENINGS:
            break
        progress.report("Strengthening weak joints")
        parts = fitting.strengthen(strained_parts(structure), thicken=done >= TIES)
    return best if least < 1 else first, least
