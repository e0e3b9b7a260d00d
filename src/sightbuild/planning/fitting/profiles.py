"""The cross-sections of slopes, as samples that can be laid against a shape's true surface."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Part, part_numbered
from sightbuild.planning.tiling.prices import Bools
from sightbuild.shapes.sampling import samples_of
from sightbuild.shapes.shape import FULL, SAMPLES, Shape


@dataclass(frozen=True)
class Profile:
    """Slopes that differ only in width, narrowest first, and the part that turns a corner between two rows.

    `bonus` is added to how well the slope fits. A row must be `shortest` long, unless it spans a narrow part.
    """

    numbers: str
    bonus: float = 0.0
    shortest: int = 2
    corner: str | None = None

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return tuple(map(part_numbered, self.numbers.split()))

    @property
    def unit(self) -> Part:
        """The part that is one stud wide."""
        return self.parts[0]


PROFILES = (
    Profile("3040b 3039 3038 3037", bonus=0.2, corner="3045"),
    Profile("4286 3298 3297", bonus=0.15, corner="3675"),
    Profile("60481 3678b", bonus=0.05, shortest=3),
    Profile("4460b", bonus=-0.1, shortest=4),
    Profile("3044b 3043", bonus=0.3),
    Profile("3665a 3660a", corner="3676"),
    Profile("4287c 3747a", bonus=-0.05),
    Profile("54200 85984", bonus=-0.15, shortest=3),
    Profile("11477 15068", bonus=-0.1, shortest=3),
    Profile("50950 24309"),
    Profile("61678 93606", bonus=-0.05),
)


@cache
def samples(part: Part) -> Bools:
    """The part's true form, with SAMPLES for each cell. The notch under a curved slope counts as solid."""
    from sightbuild.bricks.occupancy import occupancy

    if part.turn:
        return np.rot90(samples(part.turned(-part.turn)), part.turn)
    detail = occupancy(part, SAMPLES).copy()
    for x, y, level in part.sockets:
        detail[x, y, :level] = FULL
    return samples_of(Shape(detail > 0, detail=detail))


@cache
def fullness(part: Part) -> NDArray[np.float64]:
    """The share of each cell of its bounding box that the part fills."""
    blocks = samples(part).reshape(part.nx, SAMPLES[0], part.ny, SAMPLES[1], part.plates, SAMPLES[2])
    return blocks.mean((1, 3, 5))


@cache
def surroundings(part: Part) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """Offsets of the cells that a slope claims, those that must be air beside its face, and its footing."""
    claimed, studded, socketed = set(part.cells), {s[:2] for s in part.studs}, {s[:2] for s in part.sockets}
    air, footing = [], []
    for x, y, low, high in part.columns:
        if (x, y) not in studded:
            air += [(x, y, z) for z in range(high, part.plates + 1)]
        if (x, y) not in socketed:
            air += [(x, y, z) for z in range(-1, low)]
        else:
            footing += [(x, y, z) for z in range(-1, low)]
    return tuple(np.array(sorted(spots), np.intp).reshape(-1, 3) for spots in (claimed, air, footing))  # type: ignore[return-value]
