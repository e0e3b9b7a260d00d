"""A model that grows step by step, with a certificate: forces that balance it in every facing."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from math import inf

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Block, Library, Step
from sightbuild.bricks.connections import BASEPLATE, Contacts
from sightbuild.physics import routing
from sightbuild.physics.bracketing import Strain
from sightbuild.physics.contacts import Joint, Weights, centre_of, join, pressed_at
from sightbuild.physics.elastic import DIRECT_BODIES, spread, table_pushes
from sightbuild.physics.frames import Frame, Wrench, ends_of, row_of, wrench_of
from sightbuild.physics.limits import EXACT_FROM, PROGRAM_BLOCKS
from sightbuild.physics.patches import Relief
from sightbuild.physics.pillars import Pillars
from sightbuild.physics.program import Balance, Bodies, exact_balance, worst_facing

_STRANDS, _LIGHT_STRANDS, _LIGHT = 32, 8, 0.1  # A part's own weight need not be spread as widely as a press.
_TINY = 1e-12
_ROUGH = 0.1  # Even a large model is worth one more solve, before a bound above this is reported.
_FRESH = 1.1  # Another solve of the whole model is likely to help once that has grown by this factor.
_PROGRAMS = 20  # How many programs of the largest size one structure may solve, or more of smaller ones.
_FOCUS_BODIES = (40, 160, 600)  # How many bodies around the strained joints are judged exactly, in turn.
_ARRAYS = (
    "_table",
    "_forces",
    "_paths",
    "_first",
    "_give",
    "_loads",
    "_inbox",
    "_latest",
    "_pulling",
    "_set_aside",
)


class Structure:
    """Steps, each joined to the baseplate or to an earlier one, and `bound`, which their stress never tops.

    A scaffold is one body: pull is convex along a column, so its two end joints are its worst, and a
    part-built column loads the model somewhere between none and all of it. The pushes between blocks
    side by side, which can only help, are left to the linear program.
    """

    def __init__(self, library: Library, steps: Iterable[Step] | Frame = ()) -> None:
        """The bound covers the given steps as a whole, and not the way to them."""
        frame = steps if isinstance(steps, Frame) else Frame.of(steps, library)
        self.library, self.steps, self._origin = library, list(frame.steps), frame.origin
        self.bound = 0.0
        self.allowance = _PROGRAMS * PROGRAM_BLOCKS  # How many more bodies its programs may judge in all.
        self._weights, self._relief, self._pillars = Weights(library), Relief(), Pillars()
        self._joints, self._spread_at = len(frame.rows), 0
        self._sag: NDArray | None = None
        room, bodies = self._joints + 512, len(self.steps)
        self._table = np.zeros(room, routing.JOINT)
        self._forces, self._paths = np.zeros((room, 3)), np.zeros((room, 2, 3, 3))
        self._first, self._give = np.zeros(room, np.int64), np.zeros((room, 3, 3))
        self._loads, self._inbox = np.zeros((room, 3)), np.zeros((room, 4))
        self._set_aside = np.zeros((room, 3))  # What a settled joint bore before it was settled.
        self._latest, self._pulling = np.zeros(room, np.int64), np.zeros(room)
        if bodies:
            if not (counts := np.bincount(frame.rows["body"], minlength=bodies)).all():
                raise ValueError(f"{self.steps[counts.argmin()]} is joined to nothing")
            self._rows()[:], self._loads[:bodies], self._first[1 : bodies + 1] = (
                frame.rows,
                frame.loads,
                counts.cumsum(),
            )
            routing.attach(self._table, self._first, self._latest, self._give, self._paths, 0, bodies)
            routing.route_all(self._rows(), self._first, self._paths, self._loads[:bodies], self._forces)
            self._adopt(self._forces[: self._joints])

    @cached_property
    def contacts(self) -> Contacts:
        contacts = Contacts()
        for step in self.steps:
            contacts.add(step)
        return contacts

    @property
    def frame(self) -> Frame:
        """A copy of its steps, joints and weights as they are now."""
        return Frame(
            self.steps.copy(), self._unsettled(), self._loads[: len(self.steps)].copy(), self._origin
        )

    @property
    def blocks(self) -> list[Block]:
        return [block for step in self.steps for block in step.blocks]

    def add(self, step: Step) -> None:
        load = self._attach(step)
        self.bound = max(self.bound, self._route(load, self._forces, self._pulling))
        self._sag = None

    def try_add(self, step: Step) -> bool:
        """Add the step only if the certificate shows that the model then holds."""
        bound = self.bound
        self.add(step)
        if self.bound < 1:
            return True
        forces, settled = self._forces[: self._joints].copy(), self._rows()["settled"].copy()
        if self._relieve(1.0) < 1 or (not self._fresh and self.tighten(1.0) < 1):
            return True
        self._forces[: self._joints], self._rows()["settled"] = forces, settled
        self._pulls()[:] = routing.pulls(self._rows(), forces)
        lifted = wrench_of(-self._weights.weigh(step), *centre_of(step), self._origin)
        self._route(lifted, self._forces, self._pulling)
        self._detach()
        self.bound, self._sag = bound, None
        return False

    def _attach(self, step: Step) -> Wrench:
        """Join a step to the others, and give its load."""
        body, joints = len(self.steps), join(self.contacts, step)
        if not joints:
            raise ValueError(f"{step} is joined to nothing")
        if not body:
            self._origin = (step.x, step.y)
        while self._joints + len(joints) + 1 >= len(self._table):
            for name in _ARRAYS:
                array = getattr(self, name)
                setattr(self, name, np.concatenate([array, np.zeros_like(array)]))
        for row, joint in enumerate(joints, self._joints):
            self._table[row] = row_of(joint, self._origin)
        self.steps.append(step)
        self._first[body + 1] = self._joints = self._joints + len(joints)
        routing.attach(self._table, self._first, self._latest, self._give, self._paths, body, body + 1)
        self._loads[body] = load = wrench_of(self._weights.weigh(step), *centre_of(step), self._origin)
        return load

    def _detach(self) -> None:
        """Undo `_attach`."""
        self.contacts.pop()
        self.steps.pop()
        self._relief.forget()
        first = int(self._first[len(self.steps)])
        for row in self._rows()[first:][::-1]:
            if row["other"] != BASEPLATE:
                self._latest[row["other"]] = row["next_of_other"]
        self._forces[first : self._joints] = 0
        self._joints = first

    def tighten(self, target: float) -> float:
        """Look for better forces, if the bound is not yet below `target`. Returns the bound."""
        if self._relieve(target) >= target:
            self._spread()
        return self.bound

    def _relieve(self, target: float) -> float:
        if self.bound >= target:
            self._relief.lower(self._rows(), self._latest, self._forces, self._pulls(), target, needed=True)
            self.bound = float(self._pulls().max(initial=0))
        return self.bound

    def balance(self, program_blocks: float, precise: bool = False, ceiling: float = 1.0) -> Balance:
        """The verdict now: from the certificate, or else from programs over more and more of the model.

        The whole model is solved only if it has at most `program_blocks` blocks. The work ends once the
        stress is known to be below 1 or to reach `ceiling`. With `precise`, the aim is instead the exact
        stress, if that is EXACT_FROM or more.
        """
        enough, ceiling = (EXACT_FROM, inf) if precise else (1.0, ceiling)
        large, known = len(self.steps) > DIRECT_BODIES, Balance(0.0, inf)
        if precise and (self.bound >= _ROUGH or not large):
            self._spread()
        if large and program_blocks and not precise and self._relieve(enough) >= enough and self._fresh:
            # The forces were shared over the whole model a moment ago, so the trouble is likely to be local.
            known = self._bracket(self._strain(), _FOCUS_BODIES[0], Balance(0.0, self.bound), ceiling)
            if known.low >= ceiling or known.holds:
                return known
        if self.tighten(enough) < enough or not program_blocks:
            return Balance(0.0, self.bound)
        known, strain = replace(known, high=self.bound), self._strain()
        for size in _FOCUS_BODIES:
            if size > min(len(self.steps) / 2, program_blocks) or not self._may_solve(2 * size, precise):
                break
            known = self._bracket(strain, size, known, ceiling)
            if known.low >= min(ceiling, known.high) or known.high < enough:
                return known
        if len(blocks := self.blocks) > program_blocks or not self._may_solve(len(blocks), precise):
            return known
        found = exact_balance(blocks, self.library, enough=ceiling, ample=EXACT_FROM)
        if found.holds:
            self._settle(np.arange(self._joints), found.high, strain.forces)
        return found if found.high < inf else replace(max(found, known, key=lambda b: b.low), high=self.bound)

    @property
    def _fresh(self) -> bool:
        """Whether the model has hardly grown since it was last solved as a whole."""
        return len(self.steps) <= _FRESH * self._spread_at

    def _may_solve(self, bodies: int, precise: bool) -> bool:
        """Count a program against the limit that keeps a walk's cost in proportion."""
        if precise or bodies <= self.allowance:
            self.allowance -= bodies
            return True
        return False

    def _bracket(self, strain: Strain, size: int, known: Balance, ceiling: float) -> Balance:
        """Narrow what is `known` by judging `size` bodies exactly. Forces that do better are kept."""
        members = strain.focus(size)
        lower = max(worst_facing(strain.glued(members), ceiling), known, key=lambda balance: balance.low)
        if lower.low < ceiling:
            inner, patch = strain.patch(members)
            outside = float(np.delete(strain.pulling, inner).max(initial=0))
            if outside < known.high and (inside := worst_facing(patch, known.high).high) < known.high:
                known = Balance(0.0, max(inside, outside))
                if known.holds:
                    self._settle(inner, inside, strain.forces)
        equal = known.high <= lower.low * (1 + 1e-6)
        return replace(lower, high=lower.low if equal else known.high)

    def _settle(self, joints: NDArray, stress: float, forces: NDArray) -> None:
        """Record that a program has balanced these joints with `stress`, and that the rest have `forces`."""
        forces, settled = forces.copy(), self._rows()["settled"]
        self._set_aside[joints], forces[joints], settled[:] = forces[joints], 0, 0
        settled[joints] = max(stress, _TINY)
        self._adopt(forces)

    def bears(self, newtons: float, program_blocks: float = 0) -> bool:
        """Is the model shown to bear the push that seats the last step?"""
        body, count, step = len(self.steps) - 1, self._joints, self.steps[-1]
        for earlier in self.steps[self._pillars.count : body]:
            self._pillars.add(earlier)
        if self._pillars.count == body and self._pillars.add(step) and self.bound < 1:
            return True
        first = self._first[body]
        upward = bool(self._table["sign"][first] < 0)
        force, (x, y) = (
            (-1 if upward else 1) * newtons / self.library.grip_newtons,
            pressed_at(step.part, upward),
        )
        wrench = wrench_of(force, step.x + x, step.y + y, self._origin)
        if first == count - 1 and routing.pull_with(self._table, self._forces, first, wrench) >= 1:
            return False  # The step's only joint gives way, whatever the rest does.
        forces, pulling = self._forces[:count].copy(), self._pulls().copy()
        if max(self.bound, self._route(wrench, forces, pulling)) < 1:
            return True
        if self._relief.lower(self._rows(), self._latest, forces, pulling, 1.0, needed=False):
            return True
        if body >= program_blocks or len(blocks := self.blocks) > program_blocks:
            return False
        bodies = Bodies.each(blocks, self.library)
        bodies.loads[-1] += np.multiply(force, (1, step.x + x, step.y + y))
        return bool(worst_facing(bodies, enough=1.0).holds)

    def bound_of(self, part: list[int]) -> float:
        """A bound for some of the steps alone, given in an order in which each joins an earlier one."""
        frame = self.frame.part(part)
        return spread(frame.rows, frame.loads, 1.0)[0]

    def strained(self, limit: float) -> list[tuple[float, Joint]]:
        """The joints that the certificate pulls on with `limit` or more, and their pulls, hardest first."""
        pulls = self._pulls()
        hardest = np.argsort(-pulls)[: np.count_nonzero(pulls >= limit)]
        return list(zip(pulls[hardest].tolist(), self.frame.joints(hardest), strict=True))

    def sag(self) -> NDArray:
        """How each step sinks when its overloaded joints yield, as (at its corner, per x, per y)."""
        sag = self._spread()
        corners = np.array([(step.x, step.y) for step in self.steps]) - self._origin
        return np.column_stack([sag[:, 0] + (sag[:, 1:] * corners).sum(1), sag[:, 1:]])

    def stresses(self) -> list[float]:
        """For each step, the certificate's largest pull on its underside."""
        self._spread()
        worst = np.zeros(len(self.steps))
        np.maximum.at(worst, ends_of(self._rows())[0], self._pulls())
        return worst.tolist()

    def footing(self) -> NDArray:
        """For each step, the certificate's downward force on the baseplate."""
        feet = np.flatnonzero(self._rows()["other"] == BASEPLATE)
        return np.bincount(self._table["body"][feet], self._forces[feet, 0], len(self.steps))

    def on_points(self, feet: NDArray, places: NDArray) -> NDArray:
        """About how hard the steps `feet` would push on a slippery table, at `places` on the baseplate."""
        points = np.zeros(len(feet), routing.JOINT)
        points["body"], points["other"], points["sign"], points["points"] = feet, BASEPLATE, 1, 1
        points["x"], points["y"] = (places - self._origin).T
        rows = self._unsettled()
        joints = np.concatenate([points, rows[rows["other"] != BASEPLATE]])
        return table_pushes(joints, self._loads[: len(self.steps)])

    def _spread(self) -> NDArray:
        """Solve the whole model as springs, once a step at most, and keep the forces if they are better."""
        if self._sag is None:
            peak, forces, self._sag = spread(self._unsettled(), self._loads[: len(self.steps)], EXACT_FROM)
            self._spread_at = len(self.steps)
            if peak < self.bound:
                self._rows()["settled"] = 0
                self._adopt(forces)
        return self._sag

    def _strain(self) -> Strain:
        frame, settled = self.frame, self._rows()["settled"] > 0
        forces = self._forces[: self._joints] + self._set_aside[: self._joints] * settled[:, None]
        return Strain(frame, self._latest, forces, routing.pulls(frame.rows, forces))

    def _adopt(self, forces: NDArray) -> None:
        self._relief.forget()
        self._forces[: len(forces)] = forces
        self._pulls()[:] = routing.pulls(self._rows(), forces)
        self.bound = float(self._pulls().max(initial=0))

    def _rows(self) -> NDArray:
        return self._table[: self._joints]

    def _unsettled(self) -> NDArray:
        rows = self._rows().copy()
        rows["settled"] = 0
        return rows

    def _pulls(self) -> NDArray:
        return self._pulling[: self._joints]

    def _route(self, wrench: Wrench, forces: NDArray, pulling: NDArray) -> float:
        state = (self._table, self._first, self._paths, self._inbox, forces, pulling)
        strands = _STRANDS if abs(wrench[0]) > _LIGHT else _LIGHT_STRANDS
        return routing.route(*state, len(self.steps) - 1, wrench, strands)
