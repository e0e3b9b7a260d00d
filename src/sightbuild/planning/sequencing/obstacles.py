"""Where parts keep a model from being built by hand with no scaffolds, so that they can be chosen anew."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from sightbuild.bricks import PLATES_PER_LAYER, Block, Library, Scaffold, Spot, Step
from sightbuild.bricks.connections import BASEPLATE, Stacking, loose_pieces
from sightbuild.bricks.placement import faults
from sightbuild.physics.contacts import Joint
from sightbuild.physics.standing import structure_of
from sightbuild.physics.structure import Structure
from sightbuild.planning.sequencing.climbing import Climb

_NEAR_PEAK = 0.7  # Joints that bear this share of the peak pull are reported with the worst.


@dataclass(frozen=True)
class Obstacle:
    """Why a model needs scaffolds, and the parts to blame, worst first.

    They are "loose", at joints that are "weak" in the finished model or in a "weak step" on the way to it,
    or "blocked": out of reach, or wanted between two others in every order that was tried. `spots` are the
    studs of weak joints.
    """

    cause: Literal["loose", "weak", "weak step", "blocked"]
    parts: list[Block]
    spots: list[Spot] = field(default_factory=list)


def finished_obstacle(parts: Sequence[Block], library: Library, limit: float = 1.0) -> Obstacle | None:
    """What is loose in the finished model, or not shown to keep its stress below `limit`."""
    structure = structure_of(parts, library)
    if structure is None:
        return Obstacle("loose", [parts[index] for piece in loose_pieces(parts) for index in piece])
    if structure.tighten(limit) < limit:
        return None
    return Obstacle("weak", strained_parts(structure), strained_spots(structure))


def strained_parts(structure: Structure) -> list[Block]:
    """The parts on both sides of the joints that pull hardest."""
    ends = (end for joint in _strained(structure) for end in (joint.upper, joint.lower) if end != BASEPLATE)
    return _parts(structure.steps[end] for end in ends)


def strained_spots(structure: Structure) -> list[Spot]:
    """The studs of the joints that pull hardest."""
    return [
        (
            round(joint.x - joint.nx / 2) + i,
            round(joint.y - joint.ny / 2) + j,
            round(joint.z * PLATES_PER_LAYER),
        )
        for joint in _strained(structure)
        for i in range(joint.nx)
        for j in range(joint.ny)
    ]


def _strained(structure: Structure) -> list[Joint]:
    return [joint for _, joint in structure.strained(min(1.0, _NEAR_PEAK * structure.bound))]


def blocked_parts(parts: Sequence[Block]) -> list[Block]:
    """The parts at which a climb comes to a stop, or else those that a hand cannot reach in it."""
    stacking = Stacking(parts)
    climb = Climb(stacking, 0, range(len(parts)))
    if len(placed := set(climb.order)) == len(parts):
        order = [parts[index] for index in climb.order]
        return [order[fault.index] for fault in faults(order, "hand")]
    left = sorted(set(range(len(parts))) - placed, key=lambda index: parts[index].level)
    # A part waits for those under it, so the lowest ones that are left are the cause.
    roots = [
        k
        for k in left
        if k not in climb.hung and all(j in placed or j in climb.hung for j in stacking.below[k])
    ]
    near = (k for root in roots or left for k in (root, *stacking.below[root], *stacking.above[root]))
    return _parts(parts[k] for k in near)


def _parts(steps: Iterable[Step]) -> list[Block]:
    return [step for step in dict.fromkeys(steps) if not isinstance(step, Scaffold)]
