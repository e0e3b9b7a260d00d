"""Steps as bodies and joints in arrays, which can be thinned out and reordered without being joined anew."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Library, Step
from sightbuild.bricks.connections import BASEPLATE, Contacts, Pairs
from sightbuild.physics.contacts import Joint, Weights, centre_of, join
from sightbuild.physics.routing import JOINT

Origin = tuple[int, int]
Wrench = tuple[float, float, float]
_GONE = -2


@dataclass(frozen=True)
class Frame:
    """`rows` has a `routing.JOINT` for each joint, sorted by its later body, and `loads` each step's weight.

    Places and moments are measured from `origin`, which is near the model so that they stay small.
    """

    steps: Sequence[Step]
    rows: NDArray
    loads: NDArray
    origin: Origin

    @staticmethod
    def of(steps: Iterable[Step], library: Library) -> "Frame":
        contacts, weights = Contacts(), Weights(library)
        joints = [joint for step in steps for joint in join(contacts, step)]
        origin = (contacts.steps[0].x, contacts.steps[0].y) if contacts.steps else (0, 0)
        loads = [wrench_of(weights.weigh(step), *centre_of(step), origin) for step in contacts.steps]
        rows = np.array([row_of(joint, origin) for joint in joints], JOINT)
        return Frame(contacts.steps, rows, np.reshape(loads, (-1, 3)), origin)

    def part(self, order: Sequence[int]) -> "Frame":
        """Only the steps numbered in `order`, in that order."""
        rank = np.full(len(self.steps) + 1, _GONE)
        rank[order], rank[BASEPLATE] = np.arange(len(order)), BASEPLATE
        ends = np.stack([rank[self.rows["body"]], rank[self.rows["other"]]])
        present = np.flatnonzero(ends.min(0) != _GONE)
        present = present[np.argsort(ends.max(0)[present], kind="stable")]
        rows, ends = self.rows[present], ends[:, present]
        rows["body"], rows["other"] = ends.max(0), ends.min(0)
        rows["sign"] *= np.sign(ends[0] - ends[1])
        return Frame([self.steps[index] for index in order], rows, self.loads[order], self.origin)

    def on_table(self, wrenches: NDArray) -> "Frame":
        """The frame held up by a table, with `wrenches` about the steps' corners, and not by the baseplate.

        They must cancel each piece's weight. Its first step keeps its joint, which then carries nothing.
        """
        rows, corners = self.rows, np.array([(step.x, step.y) for step in self.steps]) - self.origin
        between = rows["other"] != BASEPLATE
        loads = self.loads - wrenches
        loads[:, 1:] -= wrenches[:, :1] * corners
        return Frame(
            self.steps, rows[between | ~np.isin(rows["body"], rows["body"][between])], loads, self.origin
        )

    def pairs(self) -> Pairs:
        """The pair (lower, upper) of each joint between two steps."""
        upper, lower = ends_of(self.rows[self.rows["other"] != BASEPLATE])
        return list(zip(lower.tolist(), upper.tolist(), strict=True))

    def joints(self, numbers: NDArray) -> list[Joint]:
        """The joints with these numbers."""
        rows, (x0, y0) = self.rows[numbers], self.origin
        sizes = ((2 * rows[reach] + 1).astype(int) for reach in "ab")
        fields = (*ends_of(rows), rows["x"] + x0, rows["y"] + y0, rows["z"], *sizes, rows["narrow"] > 0)
        return [Joint(*joint) for joint in zip(*(field.tolist() for field in fields), strict=True)]


def ends_of(rows: NDArray) -> tuple[NDArray, NDArray]:
    """Each joint's upper body, and its lower one."""
    onto = rows["sign"] > 0
    return np.where(onto, rows["body"], rows["other"]), np.where(onto, rows["other"], rows["body"])


def row_of(joint: Joint, origin: Origin) -> tuple:
    upper, lower, x, y, z, nx, ny, narrow = joint
    body, other, sign = (upper, lower, 1) if upper > lower else (lower, upper, -1)
    a, b = (nx - 1) / 2, (ny - 1) / 2
    return body, other, -1, -1, sign, x - origin[0], y - origin[1], z, a, b, joint.points, narrow, 0


def wrench_of(force: float, x: float, y: float, origin: Origin) -> Wrench:
    """A downward force at (x, y), with its moments about the origin."""
    return force, force * (x - origin[0]), force * (y - origin[1])
