"""A model that grows step by step, with a certificate: forces that balance it in every facing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Brick, Library, Step
from sightbuild.bricks.connections import BASEPLATE, Studs, pieces
from sightbuild.physics import routing
from sightbuild.physics.contacts import Scale, join
from sightbuild.physics.elastic import DIRECT_BODIES, spread
from sightbuild.physics.limits import EXACT_FROM
from sightbuild.physics.patches import around, relieve
from sightbuild.physics.program import Balance, exact_balance, pressed

Wrench = tuple[float, float, float]
_ROUGH = 0.1  # Even a large model is worth one more solve, before a bound above this is reported.
_PROGRAMS = 20  # How many programs of the largest size one structure may solve, or more of smaller ones.
_FREE_BODIES = 600  # How many bodies around the overloaded joints of a large model are judged exactly.


class Structure:
    """Steps, each joined to the baseplate or to an earlier one, and `bound`, which their stress never tops.

    A scaffold is one body: pull is convex along a column, so its two end joints are its worst, and a
    part-built column loads the model somewhere between none and all of it. The pushes between blocks
    side by side, which can only help, are left to the linear program.
    """

    def __init__(
        self, library: Library, steps: Iterable[Step] = (), tables: Sequence[Wrench] | None = None
    ) -> None:
        """The bound covers the given steps as a whole, and not the way to them.

        `tables` has for each the wrench, about its corner, with which a table holds it up in place of the
        baseplate. The caller sees to it that each piece's weight and table wrenches cancel.
        """
        self.library = library
        self.steps: list[Step] = []
        self.bound = 0.0
        self.studs, self._scale = Studs(), Scale(library)
        self._origin = (0, 0)
        self._used = self._programmed = 0
        # After the program has settled a step, the forces hold later loads only, on top of this stress.
        self._settled = 0.0
        self._sag: NDArray | None = None
        room = 512
        self._joints = np.zeros(room, routing.JOINT)
        self._forces, self._paths = np.zeros((room, 3)), np.zeros((room, 2, 3, 3))
        self._first, self._give = np.zeros(room, np.int64), np.zeros((room, 3, 3))
        self._loads, self._inbox = np.zeros((room, 3)), np.zeros((room, 4))
        self._latest, self._pulling = np.zeros(room, np.int64), np.zeros(room)
        for index, step in enumerate(steps):
            self._attach(step, None if tables is None else tables[index])
        if self.steps:
            joints = self._joints[: self._used]
            routing.route_all(joints, self._first, self._paths, self._loads[: len(self.steps)], self._forces)
            self._pulling[: self._used] = routing.pulls(joints, self._forces)
            self.bound = float(self._pulls().max(initial=0))

    @property
    def blocks(self) -> list[Brick]:
        return [block for step in self.steps for block in step.blocks]

    def add(self, step: Step) -> None:
        load = self._attach(step, None)
        self.bound = max(self.bound, self._route(load, self._forces, self._pulling, keep=True))
        self._sag = None

    def _attach(self, step: Step, table: Wrench | None) -> Wrench:
        """Join a step to the others, and give its load."""
        body, joints = len(self.steps), join(self.studs, step)
        if table is not None:
            joints = [joint for joint in joints if joint.lower != BASEPLATE] or joints
        if not joints:
            raise ValueError(f"{step} is joined to nothing")
        if not body:
            self._origin = (step.x, step.y)
        while self._used + len(joints) + 1 >= len(self._joints):
            self._grow()
        x0, y0 = self._origin
        for upper, lower, x, y, z, nx, ny, narrow in joints:
            other, sign = (lower, 1) if upper == body else (upper, -1)
            outline = ((nx - 1) / 2, (ny - 1) / 2, nx * ny * (4 if narrow else 3), narrow)
            self._joints[self._used] = (body, other, -1, -1, sign, x - x0, y - y0, z, *outline)
            self._used += 1
        self._first[body + 1] = self._used
        self.steps.append(step)
        routing.attach(self._joints, self._first, self._latest, self._give, self._paths, body)
        f, mx, my = self._at_centre(self._scale.weigh(step))
        if table is not None:
            up, ux, uy = table
            f, mx, my = f - up, mx - ux - up * (step.x - x0), my - uy - up * (step.y - y0)
        self._loads[body] = f, mx, my
        return f, mx, my

    def tighten(self, target: float) -> float:
        """Look for better forces, if the bound is not yet below `target`. Returns the bound."""
        if self.bound >= target:
            self._relieve(self._forces, self._pulls(), target)
            self.bound = self._settled + float(self._pulls().max(initial=0))
        if self.bound >= target:
            self._spread()
        return self.bound

    def balance(self, program_blocks: float, precise: bool = False, ceiling: float = inf) -> Balance:
        """The verdict now, from the program if the bound leaves it open and the blocks are few enough.

        With `precise`, a stress of EXACT_FROM or more is also worth the program, which stops at `ceiling`.
        """
        enough = EXACT_FROM if precise else 1.0
        if precise and (self.bound >= _ROUGH or len(self.steps) <= DIRECT_BODIES):
            self._spread()
        if self.tighten(enough) < enough or len(blocks := self.blocks) > program_blocks:
            return Balance(0.0, self.bound)
        self._programmed += len(blocks)
        if not precise and self._programmed > _PROGRAMS * program_blocks:
            return Balance(0.0, self.bound)
        found = exact_balance(blocks, self.library, enough=ceiling if precise else 1.0)
        if found.holds:
            self.bound = self._settled = found.high
            self._forces.fill(0)
            self._pulling.fill(0)
        return found if found.high < inf else replace(found, high=self.bound)

    def overload(self) -> Balance:
        """A lower bound for a model of any size: the program, with all glued but its most strained parts."""
        worst = self._joints[np.argsort(-self._pulls())[: _FREE_BODIES // 4]]
        strained = worst[: max(1, np.count_nonzero(self._pulls() + self._settled >= 0.6 * self.bound))]
        seeds = np.concatenate([strained["body"], strained["other"]])
        free = set(around(self._joints, self._latest, seeds, _FREE_BODIES).tolist())
        glued = [step for body, step in enumerate(self.steps) if body not in free]
        blocks = [block for body in sorted(free - {BASEPLATE}) for block in self.steps[body].blocks]
        bodies, count = list(range(len(blocks))), len(blocks)
        for piece in pieces(glued):
            lump = [block for index in piece for block in glued[index].blocks]
            grounded = any(block.z == 0 for block in lump)
            blocks += lump
            bodies += [BASEPLATE if grounded else count] * len(lump)
            count += not grounded
        found = exact_balance(blocks, self.library, bodies=bodies)
        return replace(found, high=max(self.bound, found.low))

    def bears(self, newtons: float, program_blocks: float = 0) -> bool:
        """Is the model shown to bear the push that seats the last step, at that step's centre?"""
        body = len(self.steps) - 1
        newtons *= self._joints[self._first[body]]["sign"]
        wrench = self._at_centre(newtons / self.library.grip_newtons)
        if max(self.bound, self._route(wrench, self._forces, self._pulling, keep=False)) < 1:
            return True
        forces, pulling = self._forces[: self._used].copy(), self._pulls().copy()
        self._route(wrench, forces, pulling, keep=True)
        if self._first[body] == self._used - 1 and pulling[-1] >= 1:
            return False  # The step's only joint gives way, whatever the rest does.
        if self._relieve(forces, pulling, 1.0):
            return True
        if body >= program_blocks or len(blocks := self.blocks) > program_blocks:
            return False
        blocks[-1] = pressed(blocks[-1], self.library, newtons)
        return bool(exact_balance(blocks, self.library, enough=1.0).holds)

    def bound_of(self, part: list[int]) -> float:
        """A bound for some of the steps alone, given in an order in which each joins an earlier one."""
        gone = -2
        rank = np.full(len(self.steps) + 1, gone)
        rank[part], rank[BASEPLATE] = np.arange(len(part)), BASEPLATE
        joints = self._joints[: self._used]
        ends = np.stack([rank[joints["body"]], rank[joints["other"]]])
        present = ends.min(0) != gone
        joints, ends = joints[present], ends[:, present]
        joints["body"], joints["other"] = ends.max(0), ends.min(0)
        joints["sign"] *= np.sign(ends[0] - ends[1])
        return spread(joints, self._loads[part], 1.0)[0]

    def sag(self) -> NDArray:
        """How each step sinks when its overloaded joints yield, as (at its corner, per x, per y)."""
        sag = self._spread()
        corners = np.array([(step.x, step.y) for step in self.steps]) - self._origin
        return np.column_stack([sag[:, 0] + (sag[:, 1:] * corners).sum(1), sag[:, 1:]])

    def stresses(self) -> list[float]:
        """For each step, the certificate's largest pull on its underside."""
        self._spread()
        joints, worst = self._joints[: self._used], np.zeros(len(self.steps))
        np.maximum.at(worst, np.where(joints["sign"] > 0, joints["body"], joints["other"]), self._pulls())
        return (worst + self._settled).tolist()

    def footing(self) -> NDArray:
        """For each step, the certificate's downward force on the baseplate."""
        feet = np.flatnonzero(self._joints[: self._used]["other"] == BASEPLATE)
        return np.bincount(self._joints["body"][feet], self._forces[feet, 0], len(self.steps))

    def _relieve(self, forces: NDArray, pulling: NDArray, target: float) -> bool:
        room = target - self._settled
        return room > 0 and relieve(self._joints[: self._used], self._latest, forces, pulling, room)

    def _spread(self) -> NDArray:
        """Solve the whole model as springs, once a step at most, and keep the forces if they are better."""
        if self._sag is None:
            joints = self._joints[: self._used]
            peak, forces, self._sag = spread(joints, self._loads[: len(self.steps)], EXACT_FROM)
            if peak < self.bound:
                self.bound, self._settled, self._forces[: self._used] = peak, 0.0, forces
                self._pulling[: self._used] = routing.pulls(joints, forces)
        return self._sag

    def _pulls(self) -> NDArray:
        return self._pulling[: self._used]

    def _at_centre(self, force: float) -> Wrench:
        x, y, _, nx, ny, _ = self.studs.boxes[-1]
        return force, force * (x - self._origin[0] + nx / 2), force * (y - self._origin[1] + ny / 2)

    def _route(self, wrench: Wrench, forces: NDArray, pulling: NDArray, keep: bool) -> float:
        state = (self._joints, self._first, self._paths, self._inbox, forces, pulling)
        return self._settled + routing.route(*state, len(self.steps) - 1, wrench, keep)

    def _grow(self) -> None:
        for name in (
            "_joints",
            "_forces",
            "_paths",
            "_first",
            "_give",
            "_loads",
            "_inbox",
            "_latest",
            "_pulling",
        ):
            array = getattr(self, name)
            setattr(self, name, np.concatenate([array, np.zeros_like(array)]))
