"""Where each block is picked up, and the way by which it goes to its place."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import atan2, copysign, cos, hypot, radians, sin
from typing import NamedTuple

import numpy as np

from sightbuild.bricks import Library
from sightbuild.errors import BadInput
from sightbuild.robot.arm import Pose
from sightbuild.robot.blocks import Block, color_name, stud_mm
from sightbuild.robot.kinematics import NEAREST_MM
from sightbuild.robot.workcell import Plate, Setup, Station

APPROACH_MM = 2.0  # A press begins this far above the first thing that it could meet.


class Pickup(NamedTuple):
    """Where a block waits. With `refill`, the feeder must be filled before it is fetched."""

    station: Station
    pose: Pose
    refill: bool


class Route(NamedTuple):
    """`entry` is above whatever stands beside the seat. At `travel_mm` a held block clears everything."""

    pick: Pose
    entry: Pose
    seat: Pose
    travel_mm: float


@dataclass(frozen=True)
class Assembly:
    """The blocks to place, in order, and the cell to place them in. The first `done` are in place.

    With `wrist_camera`, the tool is turned so that its camera, which is on its y side, is over the baseplate.
    """

    blocks: tuple[Block, ...]
    library: Library
    setup: Setup
    done: int = 0
    wrist_camera: bool = False

    @property
    def remaining(self) -> range:
        return range(self.done, len(self.blocks))

    @cached_property
    def supplies(self) -> dict[int, Pickup]:
        """Where each remaining block waits. The feeder is full at the start, and after each refill."""
        taken, supplies = Counter[Station](), {}
        for index in self.remaining:
            stations = _stations_for(self.blocks[index], self.setup.feeder)
            stocked = [station for station in stations if taken[station] < station.capacity]
            if not stocked:
                taken.clear()
            station = (stocked or stations)[0]
            supplies[index] = Pickup(station, station.slot(taken[station]), refill=not stocked)
            taken[station] += 1
        return supplies

    @cached_property
    def _feeder_top_mm(self) -> float:
        return max(each.slot(at).z_mm for each in self.setup.feeder for at in (0, each.capacity - 1))

    def skylines(self) -> Iterator[tuple[int, np.ndarray]]:
        """Each remaining block's index, with the layers then standing on each stud. The array is reused."""
        layers = np.zeros(self.setup.plate.studs, int)
        for index, block in enumerate(self.blocks):
            if index >= self.done:
                yield index, layers
            brick = block.brick
            layers[brick.x : brick.x + brick.nx, brick.y : brick.y + brick.ny] = brick.z + 1

    def route(self, index: int, layers: np.ndarray, plate: Plate) -> Route:
        block, pick = self.blocks[index], self.supplies[index].pose
        brick, height, stud = block.brick, self.library.height_mm, stud_mm(self.library)
        seat = plate.seat(block, self.library)
        same = 90 if brick.nx == brick.ny else 180  # A turn by this much leaves the block as it was.
        turn = (seat.yaw_degrees - pick.yaw_degrees + same / 2) % same - same / 2
        if self.wrist_camera and not _faces_middle(seat, pick.yaw_degrees + turn, plate, self.library):
            turn -= copysign(180, turn)
        seat = seat._replace(yaw_degrees=pick.yaw_degrees + turn)
        beside = layers[max(brick.x - 1, 0) :, max(brick.y - 1, 0) :][: brick.nx + 2, : brick.ny + 2]
        entry = seat.shifted(z_mm=(int(beside.max()) - brick.z) * height + stud + APPROACH_MM)
        top = float(plate.corners(self.library)[:, 2].max() + layers.max() * height)
        travel = max(top, self._feeder_top_mm) + height + stud + self.setup.clearance_mm
        return Route(pick, entry, seat, travel)

    def loading(self, start: int) -> str:
        """What the feeder must hold, from the block at `start` until the next refill."""
        loads: dict[Station, list[str]] = {}
        for index in range(start, len(self.blocks)):
            if index > start and self.supplies[index].refill:
                break
            loads.setdefault(self.supplies[index].station, []).append(self.blocks[index].color)
        return "\n".join(
            f"  station {number} ({station}): {_listed(loads[station])}"
            for number, station in enumerate(self.setup.feeder, 1)
            if station in loads
        )


def across(start: Pose, end: Pose) -> list[Pose]:
    """The poses after `start` on a way to `end` that does not cut close to the arm's base."""
    (x0, y0, *_), (x1, y1, *_) = start, end
    along = -(x0 * (x1 - x0) + y0 * (y1 - y0)) / max((x1 - x0) ** 2 + (y1 - y0) ** 2, 1e-9)
    first, last = atan2(y0, x0), atan2(y1, x1)
    nearest = hypot(x0 + along * (x1 - x0), y0 + along * (y1 - y0))
    if not 0 < along < 1 or nearest > NEAREST_MM or abs(last - first) < 0.2:
        return [end]
    out, middle = max(hypot(x0, y0) + hypot(x1, y1), 2.4 * NEAREST_MM) / 2, (first + last) / 2
    yaw = start.yaw_degrees + ((end.yaw_degrees - start.yaw_degrees + 180) % 360 - 180) / 2
    via = Pose(out * cos(middle), out * sin(middle), max(start.z_mm, end.z_mm), yaw)
    return [*across(start, via), *across(via, end)]


def _faces_middle(tip: Pose, yaw_degrees: float, plate: Plate, library: Library) -> bool:
    """Whether the y axis of a tool with that yaw points more towards the baseplate's middle than away."""
    middle, yaw = plate.point(*(count * library.pitch_mm / 2 for count in plate.studs)), radians(yaw_degrees)
    return (middle.y_mm - tip.y_mm) * cos(yaw) >= (middle.x_mm - tip.x_mm) * sin(yaw)


def _stations_for(block: Block, feeder: Sequence[Station]) -> list[Station]:
    sized = [station for station in feeder if station.size == block.size]
    matching = [each for each in sized if each.color and color_name(each.color) == color_name(block.color)]
    found = matching or [each for each in sized if each.color is None]
    if not found:
        raise BadInput(
            f"The feeder has no station for {block}. It has: {', '.join(map(str, feeder))}. "
            "Add one with `sightbuild calibrate`."
        )
    return found


def _listed(colors: list[str]) -> str:
    if len(set(colors)) == 1:
        return f"{len(colors)} {colors[0]}"
    return f"in this order, {', '.join(colors)}"
