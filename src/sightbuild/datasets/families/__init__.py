"""Procedural families: endless designs of each kind that no data set supplies."""

from collections.abc import Callable
from functools import partial

import numpy as np

from sightbuild.datasets.families import animals, buildings, figures, furniture, plants, vehicles, vessels
from sightbuild.datasets.families.kit import Design

__all__ = ["FAMILIES", "Design"]


def _design(draw: Callable[[Design], None], rng: np.random.Generator) -> Design:
    design = Design(draw.__name__, rng)
    draw(design)
    return design


FAMILIES: dict[str, Callable[[np.random.Generator], Design]] = {
    draw.__name__: partial(_design, draw)
    for topic in (vehicles, buildings, plants, furniture, vessels, animals, figures)
    for draw in topic.DRAWINGS
}
