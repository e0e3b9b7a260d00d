"""The values that pass between the three stages: understanding a request, making a shape, and building it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from sightbuild.options import PlanOptions
from sightbuild.shapes import edit
from sightbuild.shapes.sampling import coarsen, refine
from sightbuild.shapes.shape import Shape


@dataclass(frozen=True, eq=False)
class Draft:
    """One shape to try, with the plan file's keys and the notes that hold if it is the one built."""

    shape: Shape
    details: Mapping[str, Any] = field(default_factory=dict)
    notes: Sequence[str] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Subject:
    """What a request was understood to ask for. Each source of shapes has a subclass.

    `details` are keys for the plan file. `color` is for a shape that has none. Below `smallest_size`
    studs, the model would no longer show what it is.
    """

    details: Mapping[str, Any] = field(default_factory=dict)
    notes: Sequence[str] = ()
    color: str | None = None
    smallest_size: int = 8
    files: Mapping[str, bytes] = field(default_factory=dict)  # Written beside the plan, by name.

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterable[Draft]:
        """The shapes to try, best first, at the size and with the edits that `options` ask for."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False, kw_only=True)
class GivenBricks(Subject):
    """Bricks that are already chosen, and need only an order and scaffolds."""

    bricks: Sequence[Any]
    library: Any


def fitted(shape: Shape, options: PlanOptions) -> Shape:
    """The shape on the grid that the allowed parts need, and hollow or on a stand if that is asked for."""
    shape = refine(shape, smooth=True) if options.fine else coarsen(shape)
    shape = edit.hollow(shape) if options.hollow else shape
    return edit.with_base(shape) if options.base else shape
