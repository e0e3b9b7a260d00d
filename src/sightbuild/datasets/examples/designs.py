"""Examples from the catalogue of blueprints, for the kinds that no data set supplies."""

from collections import defaultdict
from functools import partial

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.edits import in_use
from sightbuild.blueprints.index import path_of
from sightbuild.bricks import PLATES_PER_LAYER, colors
from sightbuild.datasets.examples.examples import Example, digest, split_of
from sightbuild.datasets.examples.jobs import ExampleSource, photos, sketches
from sightbuild.language.kinds import KINDS
from sightbuild.models.shape.grid import USUAL_SIZE, stretched
from sightbuild.rendering.pictures import Surface
from sightbuild.shapes.sampling import coarsen, enlarged, samples_of, spread
from sightbuild.shapes.shape import SAMPLES, Shape
from sightbuild.sources.learned import DESCRIBED

_SKETCH_ONE_IN = 3
_STRETCH = 0.2  # The logarithm of the most that a design is stretched along each axis.
_SAMPLE_ASPECT = 0.8  # A sample is a fifth of a stud high and a quarter of one wide.


def family(kind: str) -> list[tuple[str, ...]]:
    """For each blueprint that the kind's nouns name, those nouns. The kind's own name comes first."""
    nouns = defaultdict(list)
    for noun in (kind, *KINDS[kind].synonyms):
        if path := path_of(noun):
            nouns[path].append(noun)
    return [tuple(each) for each in nouns.values()]


def design_jobs(count: int) -> list[ExampleSource]:
    """`count` designs of every kind but those of StableText2Brick, from its family's blueprints in turn."""
    families = {kind: family(kind) for kind in KINDS if kind not in DESCRIBED}
    return [
        ExampleSource(
            "family",
            kind,
            f"family/{kind}/{index}",
            partial(_examples, kind, members[index % len(members)], index // len(members)),
        )
        for kind, members in families.items()
        for index in range(count)
    ]


def _examples(
    kind: str, nouns: tuple[str, ...], variant: int, name: str, rng: np.random.Generator
) -> list[Example]:
    original = blueprints.kind(nouns[0])
    design = blueprints.varied(original, variant)
    shape = _filling_the_grid(blueprints.stretch(design, *np.exp(rng.uniform(-_STRETCH, _STRETCH, 3))))
    cells, surface = stretched(coarsen(shape).cells, np.ones(3)), _surface(shape)
    # Two designs can have the same shape, and it must not land on both sides of the split.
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
            sketches=sketches(surface, variant % _SKETCH_ONE_IN == 0, rng),
            nouns=nouns,
            phrases=_phrases(original, design),
        )
    ]


def _filling_the_grid(design: Blueprint) -> Shape:
    """The design drawn about USUAL_SIZE cells long. A tall one needs more studs, since layers are taller."""
    shape = blueprints.draw(design, USUAL_SIZE)
    longest = (np.array(shape.cells.shape) / (1, 1, PLATES_PER_LAYER)).max()
    size = round(USUAL_SIZE**2 / longest)
    return blueprints.draw(design, size) if size > USUAL_SIZE else shape


def _surface(shape: Shape) -> Surface:
    """The true solid of a fine shape, in its colours."""
    assert shape.paint is not None
    palette = np.array([colors.rgb(name) for name in shape.palette], np.uint8)
    painted = enlarged(palette[spread(shape.paint)], SAMPLES)
    return Surface.from_cells(samples_of(shape), painted, _SAMPLE_ASPECT, smooth=True)


def _phrases(original: Blueprint, design: Blueprint) -> tuple[str, ...]:
    """What the design has and lacks of the features that vary between its blueprint's variants."""
    return tuple(
        f"with {feature}" if design.has(feature) else f"with no {feature}"
        for feature in in_use(original, "features")
        if original.features[feature] in ("usually", "sometimes")
    )
