"""Measuring a real cell. The operator guides a held block to a few places, where the pose is read."""

import re
from collections.abc import Callable
from dataclasses import replace
from math import degrees, dist
from pathlib import Path
from typing import TypeVar, get_args

import numpy as np

from sightbuild.bricks import Brick, Library, colors
from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option
from sightbuild.robot import setup_file
from sightbuild.robot.arm import Pose, Stop
from sightbuild.robot.blocks import SCAFFOLD, color_name
from sightbuild.robot.workcell import Plate, SeatOffset, Setup, Station, Tool, ToolKind, Workspace
from sightbuild.robot.xarm.connection import Connection

MISFIT_MM = 0.5
_MARGIN_MM = 60.0  # Of the workspace, round the plate and the feeder.
_SIZE = r"(\d{1,3}) ?[x\u00d7] ?(\d{1,3})"
_THAT_WAS_ALL = ("", "done", "no", "n", "none", "nothing")

Reply = Callable[[str], str]
T = TypeVar("T")


def setup_to_keep(output: Path, given: Path | None) -> Setup | None:
    """The set-up whose tool and limits are kept. Refuses an `output` whose own would be lost."""
    kept = setup_file.read_setup(given, replaceable=True) if given else None
    try:
        if not output.exists():
            return kept
    except OSError as error:
        raise BadInput(f"Cannot write {output}: {error.strerror}. Choose another name.") from error
    if not output.is_file():
        raise BadInput(f"{output} is not a plain file. Name the file to write, such as cell.json.")
    try:
        old = setup_file.read_setup(output, replaceable=True)
    except BadInput as error:
        cause, cure = "{reason} It was left as it is.", "Mend it, or give another {output}."
        raise BadInput(
            Message("not-a-setup", cause, cure, reason=error.message, output=Option("output"))
        ) from error
    if kept and old != replace(kept, plate=old.plate, feeder=old.feeder, pitch_mm=old.pitch_mm):
        cause = "{old} has another tool or other limits than {given}."
        cure, names = (
            "Leave out {setup}, or give another {output}.",
            {"setup": Option("setup"), "output": Option("output")},
        )
        raise BadInput(Message("setups-differ", cause, cure, old=output, given=given, **names))
    return old


def calibrate(address: str, library: Library, before: Setup | None, reply: Reply) -> bytes:
    """The new set-up file. `reply` shows a prompt and returns what is typed. `before` gives the rest."""
    link = Connection(address)
    try:
        tool = before.tool if before else _ask_tool(reply)
        link.set_tool_length(tool.length_mm)

        def taught(request: str) -> Pose:
            while True:
                reply(f"{request} Then press Enter.")
                link.check_faults()
                link.call("get_position")  # A lost connection ends it, and a leaning tool does not.
                try:
                    return link.pose()
                except Stop as leaning:
                    request = str(leaning)

        plate = _teach_plate(library, reply, taught)
        feeder = _teach_feeder(plate, library, reply, taught)
    finally:
        link.close()
    setup = before or Setup(plate, tool, feeder, workspace=_workspace(plate, feeder, library))
    data = setup_file.encode(replace(setup, plate=plate, feeder=feeder, pitch_mm=library.pitch_mm))
    setup_file.decode(data, "The measured set-up")
    return data


def fit_plate(bricks: list[Brick], tips: list[Pose], studs: tuple[int, int], library: Library) -> Plate:
    """The plate on which these blocks of layer 0 would be at these tips."""
    known = library.pitch_mm * np.array([complex(b.x + b.nx / 2, b.y + b.ny / 2) for b in bricks])
    seen = np.array([complex(tip.x_mm, tip.y_mm) for tip in tips])
    yaw = np.angle(np.vdot(known - known.mean(), seen - seen.mean()))
    origins = seen - known * np.exp(1j * yaw)
    if (misfit := abs(origins - origins.mean()).max()) > MISFIT_MM:
        raise BadInput(
            f"The places miss a {studs[0]}x{studs[1]} grid of {library.pitch_mm:g} mm by {misfit:.1f} mm. "
            "Check the plate's size, the library of blocks and the order of the corners, and start again."
        )
    rows = np.column_stack([np.ones(len(known)), known.real, known.imag])
    level, *slope = np.linalg.lstsq(rows, [tip.z_mm - library.height_mm for tip in tips])[0].tolist()
    if (steepest := max(map(abs, slope))) > setup_file.MAX_SLOPE:
        raise BadInput(
            f"The baseplate slopes by {degrees(steepest):.2f} degrees. Shim it level with the arm's base, to "
            f"within {degrees(setup_file.MAX_SLOPE):.2f}, and start again."
        )
    corner = _rounded(origins.mean().real, origins.mean().imag, level)
    return Plate(corner, round(degrees(yaw), 3), studs, (round(slope[0], 6), round(slope[1], 6)))


def _teach_plate(library: Library, reply: Reply, taught: Callable[[str], Pose]) -> Plate:
    part = min(library.parts, key=lambda part: (part.width != part.length, abs(part.width - 2), part.length))
    wide, deep = _asked(reply, "The baseplate's studs along its x and y, such as 32x32:", _plate_studs)
    nx, ny = part.length, part.width
    bricks = [Brick(x, y, 0, nx, ny) for x, y in ((0, 0), (wide - nx, 0), (0, deep - ny))]
    places = (
        "in the corner that is to be (0, 0). Seen from above, y is a quarter turn anticlockwise from x",
        f"in the corner at the other end of the x edge ({wide} studs)",
        f"in the corner at the other end of the y edge ({deep} studs)",
    )
    block = f"With a {ny}x{nx} block centred on the tool{', its length along x' * (nx != ny)}"
    tips = [taught(f"{block}, jog the arm until the block is seated {place}.") for place in places]
    return fit_plate(bricks, tips, (wide, deep), library)


def _teach_feeder(
    plate: Plate, library: Library, reply: Reply, taught: Callable[[str], Pose]
) -> tuple[Station, ...]:
    stations: list[Station] = []
    while kind := _ask_blocks(reply, len(stations) + 1):
        color, size = kind
        count, objection = _asked(reply, "How many does it hold?", _whole(1, 5000)), ""
        while True:
            first = taught(
                f"{objection}Centre the tip on the first one, with the tool's x along the block's length."
            )
            step, yaw = _rounded(0, 0, 0), first.yaw_degrees
            if count > 1:
                last = taught("Centre the tip on the last one. For a chute, leave it where it is.")
                step = _rounded(*np.subtract(last[:3], first[:3]) / (count - 1))
                yaw = _squared(yaw, complex(last.x_mm - first.x_mm, last.y_mm - first.y_mm))
            station = Station(size, _rounded(*first[:3]), round(yaw, 3), step, count, color)
            if not (objection := _objection(station, stations, plate, library)):
                break
        stations.append(station)
    return tuple(stations)


def _objection(station: Station, earlier: list[Station], plate: Plate, library: Library) -> str:
    """Why a station cannot be where it was taught, or "" if it can."""
    if plate.is_under(station, library):
        return "That is on the baseplate, and the feeder must stand beside it. "
    for number, other in enumerate(earlier, 1):
        if any(
            dist(station.first_mm, other.slot(at)[:3]) < library.pitch_mm / 2 for at in range(other.capacity)
        ):
            return f"That is where station {number} is. "
    return ""


def _ask_blocks(reply: Reply, number: int) -> tuple[str | None, tuple[int, int]] | None:
    """The station's colour and size, or None when there are no more."""
    prompt = f'Station {number} holds which blocks? Such as "2x4", "red 2x4" or "{SCAFFOLD} 1x1"'
    prompt, objection = prompt + (", or nothing if that was all:" if number > 1 else ":"), ""
    while (text := reply(objection + prompt).lower()) not in _THAT_WAS_ALL or number == 1:
        if (kind := _kind_of_block(text)) is None:
            objection = "That cannot be used. "
        elif kind[0] not in (None, SCAFFOLD, *colors.COLORS):
            objection = f"That colour is unknown. Choose from: {', '.join(colors.COLORS)}.\n"
        else:
            return kind
    return None


def _squared(yaw_degrees: float, row_mm: complex) -> float:
    """The yaw, snapped to the direction of a long row, which is more exact than a tool turned by eye."""
    off = (degrees(np.angle(row_mm)) - yaw_degrees + 45) % 90 - 45
    return (yaw_degrees + off + 180) % 360 - 180 if abs(row_mm) > 50 and abs(off) < 5 else yaw_degrees


def _ask_tool(reply: Reply) -> Tool:
    length = _asked(reply, "Millimetres from the flange to the tip, with the sensor:", _number(10, 600))
    shank = _asked(reply, "The length of the narrow shank, in millimetres:", _number(0, length - 1))
    width = _asked(reply, "The shank's width, in millimetres:", _number(0.5, 200))
    body = _asked(reply, "The greatest width above the shank, from 75 to 300 millimetres:", _number(75, 300))
    kinds: dict[str, ToolKind] = {kind: kind for kind in get_args(ToolKind)}
    tool = Tool(
        length, shank, width, body, _asked(reply, f"The tool's kind ({', '.join(kinds)}):", kinds.get)
    )
    if tool.kind == "output":
        return replace(tool, output=_asked(reply, "Which digital output, from 0 to 15?", _whole(0, 15)))
    if tool.kind == "gripper":
        opened = _asked(reply, "Its position when open, in pulses up to 850:", _whole(1, 850))
        closed = _asked(reply, "Its position when closed on a block, in pulses:", _whole(0, opened - 1))
        return replace(tool, open_pulses=opened, closed_pulses=closed)
    if tool.kind == "passive":
        tilt = _asked(reply, "The degrees by which it tilts to let go, up to 30:", _number(1, 30))
        return replace(tool, release=(SeatOffset(tilt_degrees=tilt), SeatOffset((0.0, 0.0, 3.0), tilt)))
    return tool


def _workspace(plate: Plate, feeder: tuple[Station, ...], library: Library) -> Workspace:
    slots = [station.slot(index)[:3] for station in feeder for index in (0, station.capacity - 1)]
    points = np.vstack([plate.corners(library), slots]).round()
    (x0, y0, z0), (x1, y1, z1) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    around = (x0 - _MARGIN_MM, x1 + _MARGIN_MM), (y0 - _MARGIN_MM, y1 + _MARGIN_MM)
    return Workspace(*around, (z0, z1 + min(24 * library.height_mm + _MARGIN_MM, 600)))


def _asked(reply: Reply, prompt: str, read: Callable[[str], T | None]) -> T:
    text = reply(prompt)
    while (value := read(text.lower())) is None:
        text = reply(f"That cannot be used. {prompt}")
    return value


def _number(low: float, high: float) -> Callable[[str], float | None]:
    def read(text: str) -> float | None:
        found = re.fullmatch(r"(\d{1,5}(?:\.\d{1,9})?) ?(?:mm)?", text)
        return float(found[1]) if found and low <= float(found[1]) <= high else None

    return read


def _whole(low: int, high: int) -> Callable[[str], int | None]:
    return lambda text: int(text) if re.fullmatch(r"\d{1,5}", text) and low <= int(text) <= high else None


def _plate_studs(text: str) -> tuple[int, int] | None:
    found = re.fullmatch(_SIZE, text)
    fits = found and all(6 <= int(count) <= 256 for count in found.groups())
    return (int(found[1]), int(found[2])) if found and fits else None


def _kind_of_block(text: str) -> tuple[str | None, tuple[int, int]] | None:
    if not (found := re.fullmatch(rf"(?:([a-z ]+) )?{_SIZE}", text)):
        return None
    width, length = sorted((int(found[2]), int(found[3])))
    color = found[1] and color_name(found[1])
    return (color, (width, length)) if width >= 1 and length <= 32 else None


def _rounded(x: float, y: float, z: float) -> tuple[float, float, float]:
    return round(float(x), 3), round(float(y), 3), round(float(z), 3)
