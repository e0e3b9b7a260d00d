"""Subjects whose shapes the learned shape model draws."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from sightbuild import progress
from sightbuild.models.shape.cleanup import ranked_shapes
from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Draft, Subject, fitted
from sightbuild.shapes import edit
from sightbuild.shapes.sampling import with_paint
from sightbuild.shapes.shape import Shape

if TYPE_CHECKING:  # A batch's workers plan drawn shapes without PyTorch.
    from sightbuild.models.shape.networks import ShapeModel
    from sightbuild.models.shape.prior import Prompts

ATTEMPTS = 4


@dataclass(frozen=True, eq=False, kw_only=True)
class Drawn(Subject):
    """The decoder's log-odds for several shapes."""

    logits: np.ndarray
    bands: tuple[str, ...] = ()  # Colours of level bands, from the ground up.

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterator[Draft]:
        for cells in ranked_shapes(self.logits)[:ATTEMPTS]:
            shape = edit.resize(Shape(cells), options.size) if options.size else Shape(cells)
            yield Draft(fitted(banded(shape, self.bands) if len(set(self.bands)) > 1 else shape, options))


@dataclass(frozen=True, eq=False, kw_only=True)
class Encoded(Subject):
    """A prompt as the networks' vectors, from which they can draw shapes or propose blocks."""

    model: "ShapeModel"
    prompt: "Prompts"
    bands: tuple[str, ...] = ()

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterator[Draft]:
        progress.report("Imagining the shape")
        return draw_all([self], [rng])[0].drafts(options, rng)


def banded(shape: Shape, names: Sequence[str]) -> Shape:
    """The shape in level bands of equal height, whose colours are named from the ground up."""
    palette, layers = tuple(dict.fromkeys(names)), shape.cells.shape[2]
    paint = [palette.index(names[(2 * z + 1) * len(names) // (2 * layers)]) for z in range(layers)]
    return with_paint(replace(shape, palette=palette), np.full(shape.cells.shape, paint, np.int8))


def draw_all(subjects: Sequence[Encoded], rngs: Sequence[np.random.Generator]) -> list[Drawn]:
    """Shapes for several prompts, in one pass through the networks. Each prompt has its own generator."""
    logits = subjects[0].model.logits([each.prompt for each in subjects], rngs) if subjects else []
    return [
        Drawn(
            details=each.details,
            notes=each.notes,
            color=each.color,
            files=each.files,
            logits=own,
            bands=each.bands,
        )
        for each, own in zip(subjects, logits, strict=True)
    ]
