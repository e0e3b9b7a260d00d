"""Bounds on a large model's stress from linear programs over its most strained bodies alone.

Gluing all the other bodies together can only help the model, so that gives a lower bound. Leaving the other
joints with forces that are known to balance can only hinder it, so that gives an upper bound. Where one neck
or ledge is the weak place, the two are equal.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Scaffold
from sightbuild.physics.contacts import Side, sides_of
from sightbuild.physics.frames import Frame
from sightbuild.physics.patches import Patch
from sightbuild.physics.program import Bodies

_STRAINED = 0.6  # The share of the peak pull from which a joint counts as strained.


@dataclass
class Strain:
    """A frame, with `forces` that balance its loads, and each joint's pull.

    `latest` starts each body's chain of joints in the frame's rows.
    """

    frame: Frame
    latest: NDArray
    forces: NDArray
    pulling: NDArray

    def focus(self, size: int) -> NDArray:
        """The `size` bodies nearest to the joints that pull hardest. Some may only touch those sideways."""
        from scipy.spatial import KDTree

        strained = np.count_nonzero(self.pulling >= _STRAINED * self.pulling.max())
        worst = self.frame.rows[np.argsort(-self.pulling)[: max(1, min(strained, size // 4))]]
        places = [np.column_stack([rows["x"], rows["y"], rows["z"]]) for rows in (worst, self.frame.rows)]
        distance = KDTree(places[0]).query(places[1])[0]
        nearest = self.frame.rows[np.argsort(distance, kind="stable")]
        ends = np.column_stack([nearest["body"], nearest["other"]]).ravel()
        return ends[np.sort(np.unique(ends, return_index=True)[1])[:size]]

    def glued(self, free: NDArray) -> Bodies:
        """The whole model, with all joints glued but those of the `free` bodies."""
        from scipy.sparse import coo_array
        from scipy.sparse.csgraph import connected_components

        count = len(self.frame.steps) + 1
        ends = np.stack([self.frame.rows["body"], self.frame.rows["other"]]) % count
        loose = np.isin(ends, free[free >= 0]).any(0)
        graph = coo_array((np.ones(np.count_nonzero(~loose)), tuple(ends[:, ~loose])), (count, count))
        lumps, lump = connected_components(graph, directed=False)
        body = (lump - lump[-1]) % lumps - 1
        loads = np.zeros((lumps, 3))
        np.add.at(loads, body[:-1], self.frame.loads)
        of_step = body.tolist()
        sides = [side for side in self._sides if of_step[side.pushed] != of_step[side.pushing]]
        return self._bodies(body, np.flatnonzero(loose), sides, loads[:-1])

    def patch(self, members: NDArray) -> tuple[NDArray, Bodies]:
        """The numbers of the joints among the members, and the members under what those joints now bear."""
        patch = Patch(self.frame.rows, self.latest, members)
        body = np.full(len(self.frame.steps) + 1, -1)
        body[members] = np.arange(len(members)) - 1
        # A scaffold is one body only as long as nothing pushes on its side.
        rigid = {k for k in members.tolist() if k >= 0 and not isinstance(self.frame.steps[k], Scaffold)}
        sides = [side for side in self._sides if side.pushed in rigid and side.pushing in rigid]
        return patch.inner, self._bodies(body, patch.inner, sides, patch.loads(self.forces))

    @cached_property
    def _sides(self) -> list[Side]:
        return sides_of(self.frame.steps)

    def _bodies(self, body: NDArray, joints: NDArray, sides: list[Side], loads: NDArray) -> Bodies:
        loads[:, 1:] += loads[:, :1] * self.frame.origin
        return Bodies(self.frame.steps, body, self.frame.joints(joints), sides, loads)
