"""Where steps touch: the joints that studs make, and the contact points within a stud."""

from typing import NamedTuple

from sightbuild.bricks import Brick, Library, Step
from sightbuild.bricks.connections import BASEPLATE, Studs

GRAMS_PER_NEWTON = 1000 / 9.8

Points = tuple[tuple[float, float], ...]
# Offsets from a stud's centre, in pitches. The upper block's width picks the pattern.
NARROW: Points = ((0.25, 0), (-0.25, 0), (0, 0.25), (0, -0.25))
WIDE: Points = ((-0.25, 0), (0.125, -0.125), (0.125, 0.125))
# WIDE is its own mirror image in y, so its four turns cover all eight facings of a model.
FACINGS: tuple[Points, ...] = (
    WIDE,
    tuple((-x, y) for x, y in WIDE),
    tuple((y, x) for x, y in WIDE),
    tuple((y, -x) for x, y in WIDE),
)


class Joint(NamedTuple):
    """The `nx` by `ny` studs that two bodies share, centred on (x, y) at the foot of layer `z`."""

    upper: int
    lower: int
    x: float
    y: float
    z: int
    nx: int
    ny: int
    narrow: bool


class Scale(dict[tuple[int, int], float]):
    """Weighs steps, in units of the pull that one contact point bears."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.grip_grams = library.grip_newtons * GRAMS_PER_NEWTON

    def __missing__(self, size: tuple[int, int]) -> float:
        self[size] = self.library.grams(*size) / self.grip_grams
        return self[size]

    def weigh(self, step: Step) -> float:
        if not isinstance(step, Brick):
            return self[1, 1] * step.height
        return self[step.nx, step.ny] if step.grams is None else step.grams / self.grip_grams


def join(studs: Studs, step: Step) -> list[Joint]:
    """Add a step to `studs`, and give its joints with the baseplate and the steps before it."""
    joints = []
    for lower, upper in studs.add(step):
        x, y, z, nx, ny, _ = studs.boxes[upper]
        u, v, _, nu, nv, _ = studs.boxes[upper if lower == BASEPLATE else lower]
        x0, x1, y0, y1 = max(x, u), min(x + nx, u + nu), max(y, v), min(y + ny, v + nv)
        joints.append(
            Joint(upper, lower, (x0 + x1) / 2, (y0 + y1) / 2, z, x1 - x0, y1 - y0, min(nx, ny) == 1)
        )
    return joints
