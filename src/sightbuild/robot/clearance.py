"""Reach and collisions, for every move of a job, before any is made."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import ceil, dist, hypot, radians, sin

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.robot.arm import Pose
from sightbuild.robot.blocks import stud_mm
from sightbuild.robot.kinematics import NEAREST_MM, Joints, joints_for, spheres, within_limits
from sightbuild.robot.routes import Assembly, Route, across
from sightbuild.robot.workcell import Plate, Setup

ARM_MARGIN_MM = 20.0  # For what the links' hulls leave out, such as cables.
BODY_MARGIN_MM = 3.0
_HIGH_MM = 300.0  # Will do for crossing unchecked space, where the top of the workspace is out of reach.
_SAMPLE_MM = 25.0


class Unreachable(BadInput):
    """The arm cannot get there, or not without hitting something."""


def check_job(job: Assembly, plate: Plate) -> None:
    _check_footprint(job, plate)
    _check_feeder(job, plate)
    last: list[Pose] = []
    for index, layers in job.skylines():
        block, route = job.blocks[index], job.route(index, layers, plate)
        over_pick, over_seat = (pose.at_height(route.travel_mm) for pose in (route.pick, route.seat))
        deeper = -job.setup.press.overtravel_mm
        ways = (
            [over_seat, route.seat.shifted(z_mm=deeper)],
            [over_pick, route.pick.shifted(z_mm=deeper)],
            [over_pick, *across(over_pick, over_seat)],
            last and [*last, *across(last[0], over_pick)],
        )
        try:
            joints = [angles for way in ways for angles in joints_along(way, job.setup)]
            _check_strokes(job.setup, route)
            _check_tool(job, plate, layers, route)
            _check_links(job, plate, layers, joints)
        except Unreachable as error:
            raise Unreachable(f"The arm cannot make {block}: {error}") from None
        last = [over_seat]


def way_in(job: Assembly, plate: Plate, layers: np.ndarray, here: Pose, to: Pose) -> list[Pose]:
    """The poses from where the arm was left to above `to`: straight up, and then level.

    Nothing is known of what stands outside the workspace, so a way that leaves it keeps to its top.
    """
    workspace, least = job.setup.workspace, max(here.z_mm, to.z_mm)
    heights = [least]
    if not all(workspace.holds(pose.at_height(to.z_mm)) for pose in (here, *across(here, to))):
        top = workspace.z_mm[1]
        heights = [*np.arange(top, max(least, _HIGH_MM), -_SAMPLE_MM), max(least, min(top, _HIGH_MM))]
    for height in map(float, heights):
        way = [here.at_height(height), *across(here.at_height(height), to.at_height(height))]
        with suppress(Unreachable):
            joints_along([here, way[0]], job.setup, fenced=False)
            _check_links(job, plate, layers, joints_along([*way, to], job.setup, fenced=False))
            return way
    raise Unreachable(f"from {_shown(here)} it cannot rise and cross to the feeder at {heights[-1]:.0f} mm.")


def joints_along(way: Sequence[Pose], setup: Setup, fenced: bool = True) -> list[Joints]:
    """The angles at close intervals along straight moves, all of which must be within reach."""
    found = []
    for start, end in pairwise(way):
        count = min(ceil(dist(start[:3], end[:3]) / _SAMPLE_MM) + 1, 100)
        for pose in map(Pose._make, np.linspace(end, start, count).tolist()):
            joints = joints_for(pose, setup.tool.length_mm)
            if joints is None or not within_limits(joints) or hypot(*pose[:2]) < NEAREST_MM:
                cure = "Use a smaller model, or one nearer to the baseplate's corner at (0, 0)."
                raise Unreachable(f"{_shown(pose)} is out of reach. {cure}")
            if fenced:
                _check_fence(pose, setup)
            found.append(joints)
    return found


def _check_fence(pose: Pose, setup: Setup) -> None:
    if not setup.workspace.holds(pose):
        raise Unreachable(f'{_shown(pose)} is outside the "workspace" of the set-up.')


def _check_footprint(job: Assembly, plate: Plate) -> None:
    wide, deep = plate.studs
    for block in job.blocks:
        if block.brick.x + block.brick.nx > wide or block.brick.y + block.brick.ny > deep:
            raise Unreachable(
                f"The arm cannot make {block}: it is out of reach, off the baseplate of {wide}x{deep} studs. "
                "Use a smaller model, or one nearer to the baseplate's corner at (0, 0)."
            )


def _check_feeder(job: Assembly, plate: Plate) -> None:
    for number, station in enumerate(job.setup.feeder, 1):
        if plate.is_under(station, job.library):
            raise Unreachable(
                f"Station {number} of the feeder ({station}) is on the baseplate. It must stand beside it."
            )


def _check_strokes(setup: Setup, route: Route) -> None:
    """Check that the search for the studs and the tool's own motions stay in the workspace."""
    for pose, strokes in ((route.pick, setup.tool.pick), (route.seat, setup.tool.release)):
        aside = setup.press.search_mm + max((hypot(*each.shift_mm[:2]) for each in strokes), default=0)
        for sign in (-1, 1):
            rise = max((sign * each.shift_mm[2] for each in strokes), default=0)
            _check_fence(pose.shifted(sign * aside, sign * aside, sign * max(rise, 0)), setup)


def _check_tool(job: Assembly, plate: Plate, layers: np.ndarray, route: Route) -> None:
    """Check the tool against the model with the block seated, which is its closest approach."""
    tool, library = job.setup.tool, job.library
    shift = max((hypot(*stroke.shift_mm[:2]) for stroke in tool.release), default=0)
    lean = max((abs(sin(radians(stroke.tilt_degrees))) for stroke in tool.release), default=0)
    tips = plate.local(np.array([route.seat[:3], route.pick[:3]]))
    gaps, tops = _columns(job, layers, tips)
    rises = tops - tips[:, 2:]  # Of each column, above the tip.
    gaps = gaps - shift - lean * np.maximum(rises, 0)
    studs = stud_mm(library)
    if ((rises > studs + library.height_mm / 4) & (gaps < tool.shank_width_mm / 2)).any():
        motion = " with its release motion" if shift or lean else ""
        raise Unreachable(f"the tool's shank{motion} would hit a taller neighbour. Use a narrower tool.")
    near = gaps < tool.body_width_mm / 2 + BODY_MARGIN_MM
    if (needed := rises[near].max(initial=0) + BODY_MARGIN_MM) > tool.shank_mm:
        raise Unreachable(f"the tool's body would hit the model. It needs a shank of {ceil(needed)} mm.")


def _check_links(job: Assembly, plate: Plate, layers: np.ndarray, joints: list[Joints]) -> None:
    centres, radii = spheres(np.array(joints))
    centres, radii = plate.local(centres), radii + ARM_MARGIN_MM
    if (centres[:, 2] < radii).any():
        raise Unreachable("the arm would hit the table. Use a longer tool, or raise the feeder.")
    far = np.array(plate.studs) * job.library.pitch_mm
    top = layers.max() * job.library.height_mm + stud_mm(job.library)
    outside = np.maximum(np.maximum(-centres, centres - (*far, top)), 0)
    close = np.linalg.norm(outside, axis=1) < radii
    if close.any():
        gaps, tops = _columns(job, layers, centres[close])
        if (np.hypot(gaps, np.maximum(centres[close, 2:] - tops, 0)) < radii[close, None]).any():
            raise Unreachable("the arm would hit the model. Use a lower model, or a longer tool.")


def _columns(job: Assembly, layers: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The level distance from each point to each standing column, and the heights of the columns' studs."""
    cells, pitch = np.argwhere(layers), job.library.pitch_mm
    apart = np.maximum(abs(points[:, None, :2] - (cells + 0.5) * pitch) - pitch / 2, 0)
    tops = layers[*cells.T] * job.library.height_mm + stud_mm(job.library)
    return np.hypot(apart[..., 0], apart[..., 1]), tops


def _shown(pose: Pose) -> str:
    return f"the point ({pose.x_mm:.0f}, {pose.y_mm:.0f}, {pose.z_mm:.0f}) mm"
