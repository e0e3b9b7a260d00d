"""The pick-and-place loop for any arm: fetch a block, check the baseplate, insert it, and journal it."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, replace
from math import dist, hypot
from typing import Protocol

import numpy as np

from sightbuild.robot.arm import FELT_NEWTONS, Arm, Pose, Stop, Touch
from sightbuild.robot.blocks import stud_mm
from sightbuild.robot.clearance import Unreachable, check_job, way_in
from sightbuild.robot.insertion import Goal, Presser, ScriptedPress
from sightbuild.robot.journal import Journal
from sightbuild.robot.routes import APPROACH_MM, Assembly, Route, across
from sightbuild.robot.workcell import Plate

MOVED_MM = 1.0  # A smaller difference between two sightings is noise, which the insertion takes up.
PATIENCE_LOOKS = 200
_DRIFT_MM = 4.0  # Small corrections must not add up to the wrong stud.
_LOOK_S = 120
_STILL_MM = 0.2
_SETTLED_LOOKS = 3
_STEPS_BETWEEN_LOOKS = 12

Ask = Callable[[str], bool]


class Lookout(Protocol):
    def look(self) -> Future[Plate | None]:
        """Start finding the baseplate as it is now, and return at once. None means that it is hidden."""


@dataclass
class Builder:
    """Places an assembly's blocks. `ask` puts a yes-or-no question to the operator, if there is one.

    `presser` puts each block on its studs, and is the script by default. `scatter` gives the waypoint of the
    block with that index an error, in place of the correction that earlier blocks would give.
    """

    job: Assembly
    arm: Arm
    journal: Journal
    ask: Ask | None = None
    lookout: Lookout | None = None
    presser: Presser | None = None
    scatter: Callable[[int], np.ndarray] | None = None
    retries: int = 0
    plate_moves: int = 0

    def __post_init__(self) -> None:
        self._plate = self.job.setup.plate
        self._presser = self.presser or ScriptedPress(self.arm, self.job.setup.press.search_mm)
        self._sighted = False
        self._trim_mm: np.ndarray | None = None  # How far from where they were expected the studs were felt.
        self._stud_mm = stud_mm(self.job.library)

    def blocks(self) -> Iterator[int]:
        """Place the remaining blocks, yielding each one's index once the tool is clear of it."""
        for index, layers in self.job.skylines():
            route = self.job.route(index, layers, self._plate)
            paused = self._refill(index)
            if paused or index == self.job.done:
                self._set_out(route, layers)
            self._fetch(index, route)
            route = self._place(index, layers)
            self.arm.move(self.arm.pose().at_height(route.travel_mm))
            yield index

    def _refill(self, index: int) -> bool:
        """Returns whether it waited for the operator."""
        if not (self.job.supplies[index].refill and self.ask):
            return False
        request = f"Fill the feeder, each station from its first place:\n{self.job.loading(index)}"
        if not self.ask(f"{request}\nIs it filled, and is everyone clear of the arm?"):
            raise Stop("The feeder was not refilled.")
        return True

    def _set_out(self, route: Route, layers: np.ndarray) -> None:
        """Move to above the feeder from wherever the operator left the arm, even down among the blocks."""
        try:
            way = way_in(
                self.job, self._plate, layers, self.arm.pose(), route.pick.at_height(route.travel_mm)
            )
        except Unreachable as error:
            raise Stop(f"The arm cannot set out: {error} Guide it to just above the baseplate.") from error
        for pose in way:
            if dist(pose, self.arm.pose()) > _STILL_MM:
                self.arm.move(pose)

    def _travel(self, to: Pose) -> None:
        for pose in across(self.arm.pose(), to):
            self.arm.move(pose)

    def _fetch(self, index: int, route: Route) -> None:
        self._travel(route.pick.at_height(route.travel_mm))
        near = route.pick.shifted(z_mm=APPROACH_MM)
        self.arm.move(near)
        self.journal.write("begun")
        if not _felt(self.arm.press(route.pick, near.z_mm)):
            self.journal.write("returned")
            raise Stop(
                "The press met nothing in the feeder. Its station may be empty. If it is not, check the "
                "force sensor, and calibrate again."
            )
        self.arm.grip(self.job.blocks[index])
        self.arm.move(self.arm.pose().at_height(route.travel_mm))

    def _place(self, index: int, layers: np.ndarray) -> Route:
        while True:
            route = self.job.route(index, layers, self._plate)
            trim = np.zeros(3) if self._trim_mm is None else self._trim_mm
            if self.scatter:
                trim, self._trim_mm = self.scatter(index), None
            self._travel(route.seat.shifted(*trim).at_height(route.travel_mm))
            if self._plate_has_moved():
                continue
            if touch := self._insert(index, route.entry.shifted(*trim), route.seat.shifted(*trim)):
                break
            self.arm.move(self.arm.pose().at_height(route.travel_mm))
            if not self._plate_has_moved():
                raise Stop("The block did not go onto its studs. Look for an obstacle, or calibrate again.")
        if not _felt(touch):
            raise Stop(
                "The press met nothing on the model. The block may have been dropped, or never picked up."
            )
        felt = np.subtract(touch.pose[:3], route.seat[:3])
        aside_mm, off_level_mm = np.subtract((hypot(*felt[:2]), abs(felt[2])), self._presser.reach_mm)
        if aside_mm > _DRIFT_MM or off_level_mm > max(self._stud_mm, _DRIFT_MM / 2):
            raise Stop("The block went in too far from its place. Press the others home, or calibrate again.")
        self._trim_mm = felt if self._trim_mm is None else (felt + trim) / 2
        if (error_mm := self.arm.release()) is None:
            self.journal.write("placed")
        else:
            self.journal.write("placed", error_mm=round(error_mm, 4))
        return route

    def _insert(self, index: int, entry: Pose, seat: Pose) -> Touch | None:
        """Press again and again, until the block is on its studs or the presser's attempts are used up."""
        block, presser = self.job.blocks[index], self._presser
        for attempt in range(presser.attempts):
            sure = self._trim_mm is not None and not attempt
            goal = Goal(block, seat, entry.z_mm, self._stud_mm, presser.reach_mm, sure, attempt)
            if goal.is_met(touch := presser.press(goal)):
                self._trim_mm = None if attempt else self._trim_mm
                return touch
            self.retries += 1
        return None

    def _plate_has_moved(self) -> bool:
        """Hold still until the baseplate is seen to be at rest. If it is in a new place, adopt that."""
        if self.lookout is None:
            return False
        same: list[Plate] = []
        for look in range(PATIENCE_LOOKS):
            seen = self._await(self.lookout, _STEPS_BETWEEN_LOOKS if look else 0)
            if seen and not look and self._apart_mm(seen, self._plate) < MOVED_MM:
                # The first sighting replaces the set-up's place, so that later ones compare like with like.
                first, self._sighted = not self._sighted, True
                self._plate = seen if first else self._plate
                return False
            still = seen and same and self._apart_mm(seen, same[0]) < MOVED_MM / 2
            same = [*(same if still else ()), seen] if seen else []
            if len(same) == _SETTLED_LOOKS:
                return self._adopt(same[-1])
        raise Stop("The baseplate was not seen at rest. Put it back in the camera's view.")

    def _await(self, lookout: Lookout, pause_steps: int) -> Plate | None:
        for _ in range(pause_steps):
            self.arm.wait()
        sighting, deadline_s = lookout.look(), time.monotonic() + _LOOK_S
        while not sighting.done():
            if time.monotonic() > deadline_s:
                raise Stop(f"The camera timed out, after {_LOOK_S} s.")
            self.arm.wait()
        return sighting.result()

    def _adopt(self, plate: Plate) -> bool:
        self.plate_moves += self._apart_mm(plate, self._plate) >= MOVED_MM
        try:
            check_job(replace(self.job, done=self.journal.placed), plate)
        except Unreachable as error:
            raise Stop(f"The baseplate has been moved too far. {error}") from error
        self._plate, self._sighted, self._trim_mm = plate, True, None
        return True

    def _apart_mm(self, one: Plate, other: Plate) -> float:
        library = self.job.library
        return float(np.linalg.norm(one.corners(library) - other.corners(library), axis=1).max())


def _felt(touch: Touch) -> bool:
    return touch.newtons >= FELT_NEWTONS
