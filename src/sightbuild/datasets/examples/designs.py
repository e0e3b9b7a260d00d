"""Examples from the procedural families."""

from functools import partial

import numpy as np

from sightbuild.datasets.examples.examples import Example, digest, split_of
from sightbuild.datasets.examples.jobs import ExampleSource, photos, sketches
from sightbuild.datasets.families import FAMILIES
from sightbuild.rendering.pictures import Surface

_SKETCH_ONE_IN = 3


def _examples(kind: str, sketched: bool, name: str, rng: np.random.Generator) -> list[Example]:
    design = FAMILIES[kind](rng)
    cells = design.cells()
    surface = Surface.from_cells(*design.fine(), aspect=1.0, smooth=True)
    # A family can draw the same shape twice, and it must not land on both sides of the split.
    source = f"family/{digest(cells)}"
    return [
        Example(
            name,
            source,
            "family",
            kind,
            split_of(source),
            cells,
            photos=photos(surface, 1, rng),
            sketches=sketches(surface, sketched, rng),
            nouns=design.names,
            adjectives=design.adjectives,
            phrases=design.words,
        )
    ]


def design_jobs(count: int) -> list[ExampleSource]:
    """`count` designs of every kind that has a family."""
    return [
        ExampleSource(
            "family", kind, f"family/{kind}/{index}", partial(_examples, kind, index % _SKETCH_ONE_IN == 0)
        )
        for kind in FAMILIES
        for index in range(count)
    ]
