"""A work cell: the baseplate, the tool, the feeder and the limits. docs/robot.md explains each field."""

from dataclasses import dataclass, field
from math import cos, radians, sin
from typing import Literal

import numpy as np

from sightbuild.bricks import Library
from sightbuild.physics.limits import PRESS_NEWTONS
from sightbuild.robot.arm import Pose
from sightbuild.robot.blocks import Block
from sightbuild.robot.kinematics import Vector

LEAST_SENSITIVITY = 3  # The default, which raises the controller's collision sensitivity and never lowers it.
ToolKind = Literal["vacuum", "gripper", "output", "passive"]


@dataclass(frozen=True)
class Plate:
    """`corner_mm` is the outer corner of stud (0, 0), on the surface. `slope` is its rise along x and y."""

    corner_mm: Vector
    yaw_degrees: float = 0.0
    studs: tuple[int, int] = (32, 32)
    slope: tuple[float, float] = (0.0, 0.0)

    def point(self, x_mm: float, y_mm: float, z_mm: float = 0) -> Pose:
        """From the plate's frame to the arm's."""
        c, s = cos(radians(self.yaw_degrees)), sin(radians(self.yaw_degrees))
        rise = self.slope[0] * x_mm + self.slope[1] * y_mm
        corner = Pose(*self.corner_mm, self.yaw_degrees)
        return corner.shifted(c * x_mm - s * y_mm, s * x_mm + c * y_mm, z_mm + rise)

    def local(self, points_mm: np.ndarray) -> np.ndarray:
        """Rows of points, from the arm's frame to the plate's."""
        c, s = cos(radians(self.yaw_degrees)), sin(radians(self.yaw_degrees))
        points = (points_mm - self.corner_mm) @ np.array([[c, -s, 0], [s, c, 0], [0, 0, 1]])
        points[:, 2] -= points[:, :2] @ self.slope
        return points

    def corners(self, library: Library) -> np.ndarray:
        wide, deep = (count * library.pitch_mm for count in self.studs)
        return np.array([self.point(x, y)[:3] for x in (0, wide) for y in (0, deep)])

    def is_under(self, station: "Station", library: Library) -> bool:
        """Whether any of the station's blocks would lie on the plate, or overhang its edge."""
        slots = station.first_mm + np.outer(np.arange(station.capacity), station.step_mm)
        half = np.array(self.studs) * library.pitch_mm / 2
        beyond = (abs(self.local(slots)[:, :2] - half) - half).max(axis=1)
        return bool(beyond.min() < station.size[0] * library.pitch_mm / 2)

    def seat(self, block: Block, library: Library) -> Pose:
        """The tip when the block is in place, with the tool's x along the block's length."""
        brick, pitch = block.brick, library.pitch_mm
        middle = (brick.x + brick.nx / 2) * pitch, (brick.y + brick.ny / 2) * pitch
        pose = self.point(*middle, (brick.z + 1) * library.height_mm)
        return pose._replace(yaw_degrees=pose.yaw_degrees + 90 * (brick.ny > brick.nx))


@dataclass(frozen=True)
class SeatOffset:
    """A pose near a seat: a shift along the block's length, its width and up, and a tilt about the first."""

    shift_mm: Vector = (0.0, 0.0, 0.0)
    tilt_degrees: float = 0.0


@dataclass(frozen=True)
class Tool:
    """A shank under a wider body. `length_mm` is from the flange to the tip, with the force sensor."""

    length_mm: float
    shank_mm: float
    shank_width_mm: float
    body_width_mm: float = 80.0
    kind: ToolKind = "vacuum"
    output: int = 0
    open_pulses: int = 200
    closed_pulses: int = 0
    dwell_s: float = 0.3
    pick: tuple[SeatOffset, ...] = ()
    release: tuple[SeatOffset, ...] = ()


@dataclass(frozen=True)
class Station:
    """`capacity` blocks of one size, each `step_mm` from the last, with their length along `yaw_degrees`."""

    size: tuple[int, int]
    first_mm: Vector
    yaw_degrees: float = 0.0
    step_mm: Vector = (0.0, 0.0, 0.0)
    capacity: int = 1
    color: str | None = None

    def slot(self, index: int) -> Pose:
        return Pose(*self.first_mm, self.yaw_degrees).shifted(*(index * mm for mm in self.step_mm))

    def __str__(self) -> str:
        return f"{self.color or ''} {self.size[0]}x{self.size[1]}".strip()


@dataclass(frozen=True)
class Press:
    newtons: float = PRESS_NEWTONS
    limit_newtons: float = 25.0
    mm_per_s: float = 5.0
    overtravel_mm: float = 0.4
    search_mm: float = 1.5


@dataclass(frozen=True)
class Workspace:
    """The box that the tip stays in."""

    x_mm: tuple[float, float] = (0.0, 700.0)
    y_mm: tuple[float, float] = (-600.0, 600.0)
    z_mm: tuple[float, float] = (0.0, 600.0)

    def holds(self, pose: Pose) -> bool:
        (x0, x1), (y0, y1), (z0, z1) = self.x_mm, self.y_mm, self.z_mm
        return x0 <= pose.x_mm <= x1 and y0 <= pose.y_mm <= y1 and z0 <= pose.z_mm <= z1


@dataclass(frozen=True)
class Setup:
    """`pitch_mm` is that of the blocks with which the plate and the feeder were measured."""

    plate: Plate
    tool: Tool
    feeder: tuple[Station, ...]
    pitch_mm: float = 8.0
    press: Press = field(default_factory=Press)
    workspace: Workspace = field(default_factory=Workspace)
    travel_mm_per_s: float = 50.0
    clearance_mm: float = 15.0
    collision_sensitivity: int = LEAST_SENSITIVITY
