"""Cells that the simulator sets up for a plan, when it is given none."""

from collections.abc import Iterator
from math import cos, degrees, sin

import numpy as np

from sightbuild.bricks import Library
from sightbuild.robot.blocks import Block, stud_mm
from sightbuild.robot.workcell import Plate, Press, Setup, Station, Tool, Workspace

DECK_MM = 6.0  # The baseplate and the feeder are this high above the table.
_BODY_MM = 60.0  # The force sensor and the tool's body.
_FEEDER_RADIUS_MM = 400.0
_FEEDER_GAP_MM = 110.0  # From the plate: room for the tool's body, and for the plate to be moved.
_FEWEST_STUDS, _WIDEST_MM = 16, 900


def layouts(blocks: tuple[Block, ...], library: Library) -> Iterator[Setup]:
    """The likeliest to suit comes first: the plate ahead of the arm, with its longer side across."""
    pitch = library.pitch_mm
    ends = np.array([(b.brick.x + b.brick.nx, b.brick.y + b.brick.ny) for b in blocks]).max(axis=0)
    nx, ny = np.clip(ends, min(_FEWEST_STUDS, 200 // pitch), _WIDEST_MM // pitch).astype(int).tolist()
    tool, press = _tool(blocks, library), Press(overtravel_mm=0.7 * min(stud_mm(library), 2))
    anywhere = Workspace((-750, 750), (-750, 750), (0, 1000))
    for near in (290.0, 240.0, 380.0, 200.0):
        if nx > ny:
            plate = Plate((near + ny * pitch, -nx * pitch / 2, DECK_MM), 90.0, (nx, ny))
        else:
            plate = Plate((near, -ny * pitch / 2, DECK_MM), 0.0, (nx, ny))
        feeder = _feeder(blocks, library, plate)
        yield Setup(plate, tool, feeder, pitch, press, anywhere, travel_mm_per_s=500.0)


def _tool(blocks: tuple[Block, ...], library: Library) -> Tool:
    """Narrower than one stud, and long enough for the farthest reach down beside what already stands."""
    layers = np.array([block.brick.z for block in blocks])
    depth = float((np.maximum.accumulate(layers) - layers).max()) * library.height_mm
    shank = max(depth + stud_mm(library) + 10, 50.0)
    return Tool(shank + _BODY_MM, shank, 0.7 * library.pitch_mm)


def _feeder(blocks: tuple[Block, ...], library: Library, plate: Plate) -> tuple[Station, ...]:
    """A chute for each size, on an arc round the arm. Each hands out its blocks in the plan's order."""
    pitch, sizes = library.pitch_mm, sorted({block.size for block in blocks})
    far, reach = np.array(plate.studs) * pitch, max(length for _, length in sizes) * pitch / 2
    angle, stations = 0.0, []

    def first(at: float) -> tuple[float, float, float]:
        return _FEEDER_RADIUS_MM * cos(at), _FEEDER_RADIUS_MM * sin(at), DECK_MM + library.height_mm

    for angle in np.radians(np.arange(0, -180, -1)).tolist():
        spot = plate.local(np.array([first(angle)]))[0, :2]
        if np.linalg.norm(spot - spot.clip(0, far)) > _FEEDER_GAP_MM + reach / 2:
            break
    for size in sizes:
        half = (size[0] * pitch + 14) / 2 / max(_FEEDER_RADIUS_MM - reach, 100)
        stations.append(Station(size, first(angle - half), degrees(angle - half), capacity=len(blocks)))
        angle -= 2 * half
    return tuple(stations)
