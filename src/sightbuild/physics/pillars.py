"""Studs that can take any downward force, since parts beneath carry it to the baseplate by pushes alone."""

from functools import lru_cache

import numpy as np

from sightbuild.bricks import Part, Spot, Step
from sightbuild.physics.contacts import pressed_at


class Pillars:
    """Follows steps as they are added. A push at a stud's centre pulls on nothing, in any facing."""

    def __init__(self) -> None:
        self.count = 0
        self._studs: set[Spot] = set()

    def add(self, step: Step) -> bool:
        """Whether a downward press on the step goes to the baseplate by pushes alone."""
        self.count += 1
        x, y, level, part, studs = step.x, step.y, step.level, step.part, self._studs
        firm = tuple(
            (i, j) for i, j, k in part.sockets if not level + k or (x + i, y + j, level + k) in studs
        )
        if not firm:
            return False
        borne, tops = _over(part, firm)
        studs.update([(x + i, y + j, level + k) for i, j, k in tops])
        return borne


@lru_cache(maxsize=1 << 14)
def _over(part: Part, firm: tuple[tuple[int, int], ...]) -> tuple[bool, list[Spot]]:
    """Whether the press is within the hull of the `firm` cells' centres, and the studs that are."""
    points = np.array([np.subtract(pressed_at(part, upward=False), 0.5), *(stud[:2] for stud in part.studs)])
    arms = np.array(firm) - points[:, None]
    angles = np.sort(np.arctan2(arms[..., 1], arms[..., 0]))
    widest = np.diff(angles, append=angles[:, :1] + 2 * np.pi).max(1)
    within = (widest < np.pi + 1e-9) | ~arms.any(2).all(1)
    return bool(within[0]), [stud for stud, inside in zip(part.studs, within[1:], strict=True) if inside]
