"""Plans by hand for a fine shape: fit its parts, order them, and try again if scaffolds are needed."""

import numpy as np

from sightbuild.bricks import Build
from sightbuild.planning.fitting.fit import Fitting
from sightbuild.planning.sequencing.sequence import sequence
from sightbuild.planning.supply import Supply
from sightbuild.shapes.shape import Shape


def plan_fitted(
    shape: Shape, supply: Supply, particles: int, rng: np.random.Generator, press_newtons: float | None
) -> Build:
    """A verified build, whose parts have the colour that they ask for, or none if they are hidden."""
    blocks = Fitting(shape, supply, particles, rng).search()
    return sequence(blocks, supply.library, "hand", press_newtons)
