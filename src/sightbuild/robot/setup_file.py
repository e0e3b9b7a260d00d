"""The set-up file: a `Setup` as JSON. A misspelt limit must not pass unseen, so unknown keys are refused."""

import json
from collections.abc import Callable
from dataclasses import MISSING, asdict
from dataclasses import fields as fields_of
from pathlib import Path
from typing import Any, get_args

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.formats import fields
from sightbuild.formats.plan_file import check_version
from sightbuild.robot.blocks import color_name
from sightbuild.robot.workcell import Plate, Press, SeatOffset, Setup, Station, Tool, ToolKind, Workspace

FORMAT = "sightbuild-setup"
VERSION = 1
MAX_STATIONS = 200
MAX_SLOPE = 0.005  # The tool stays upright, so a block cannot follow a steeper plate.

Reader = Callable[[Any, str], Any]


def _number(low: float, high: float) -> Reader:
    def read(value: object, where: str) -> float:
        if isinstance(value, int | float) and type(value) is not bool and low <= value <= high:
            return float(value)
        raise BadInput(f"{where} must be a number from {low:g} to {high:g}, not {fields.shown(value)}.")

    return read


def _whole(low: int, high: int) -> Reader:
    return lambda value, where: fields.whole(value, low, high, where)


def _list(item: Reader, fewest: int, most: int | None = None) -> Reader:
    def read(value: object, where: str) -> tuple[Any, ...]:
        if not isinstance(value, list) or not fewest <= len(value) <= (most or fewest):
            count = f"{fewest} to {most}" if most else fewest
            raise BadInput(f"{where} must be a list of {count} entries, not {fields.shown(value)}.")
        return tuple(item(entry, f"{where}, entry {number}") for number, entry in enumerate(value, 1))

    return read


def _record(kind: type, /, **readers: Reader) -> Reader:
    required = [f.name for f in fields_of(kind) if f.default is MISSING and f.default_factory is MISSING]

    def read(value: object, where: str) -> object:
        entry = fields.an_object(value, where)
        if unknown := [key for key in entry if key not in readers]:
            raise BadInput(f"{where}: unknown key {fields.shown(unknown[0])}. Use: {', '.join(readers)}.")
        if missing := [key for key in required if key not in entry]:
            raise BadInput(f'{where} needs "{missing[0]}".')
        return kind(**{key: readers[key](each, f'{where}: "{key}"') for key, each in entry.items()})

    return read


def _span(value: object, where: str) -> tuple[float, float]:
    low, high = _list(_number(-1000, 1000), 2)(value, where)
    if low >= high:
        raise BadInput(f"{where} must give the lower bound first, not {fields.shown(value)}.")
    return low, high


def _kind(value: object, where: str) -> object:
    if value not in get_args(ToolKind):
        raise BadInput(f"{where} must be one of {', '.join(get_args(ToolKind))}, not {fields.shown(value)}.")
    return value


def _color(value: object, where: str) -> str | None:
    if value is not None and not (isinstance(value, str) and value.isprintable()):
        raise BadInput(f'{where} must be a name such as "red", not {fields.shown(value)}.')
    return color_name(value or "") or None


_POINT, _YAW = _list(_number(-1000, 1000), 3), _number(-180, 180)
_STROKES = _list(
    _record(SeatOffset, shift_mm=_list(_number(-20, 20), 3), tilt_degrees=_number(-30, 30)), 0, 10
)
_SETUP = _record(
    Setup,
    plate=_record(
        Plate,
        corner_mm=_POINT,
        yaw_degrees=_YAW,
        studs=_list(_whole(1, 256), 2),
        slope=_list(_number(-MAX_SLOPE, MAX_SLOPE), 2),
    ),
    tool=_record(
        Tool,
        length_mm=_number(10, 600),
        shank_mm=_number(0, 600),
        shank_width_mm=_number(0.5, 200),
        body_width_mm=_number(75, 300),
        kind=_kind,
        output=_whole(0, 15),
        open_pulses=_whole(0, 850),
        closed_pulses=_whole(0, 850),
        dwell_s=_number(0, 10),
        pick=_STROKES,
        release=_STROKES,
    ),
    feeder=_list(
        _record(
            Station,
            size=lambda value, where: tuple(sorted(fields.size(value, where))),
            first_mm=_POINT,
            yaw_degrees=_YAW,
            step_mm=_POINT,
            capacity=_whole(1, 5000),
            color=_color,
        ),
        1,
        MAX_STATIONS,
    ),
    pitch_mm=_number(4, 100),
    press=_record(
        Press,
        newtons=_number(1, 100),
        limit_newtons=_number(2, 150),
        mm_per_s=_number(0.5, 10),
        overtravel_mm=_number(0.1, 5),
        search_mm=_number(0, 3),
    ),
    workspace=_record(Workspace, x_mm=_span, y_mm=_span, z_mm=_span),
    travel_mm_per_s=_number(1, 500),
    clearance_mm=_number(3, 200),
    collision_sensitivity=_whole(1, 5),
)


def read_setup(path: Path, replaceable: bool = False) -> Setup:
    return decode(read_bytes(path, 1, replaceable=replaceable), str(path))


def decode(data: bytes, source: str) -> Setup:
    content = fields.load_object(data, source)
    if content.pop("format", None) != FORMAT:
        raise BadInput(f'{source} is no set-up file: its "format" must be "{FORMAT}".')
    check_version(content.pop("version", None), source)
    setup: Setup = _SETUP(content, source)
    if setup.press.limit_newtons < 1.5 * setup.press.newtons:
        raise BadInput(f'{source}: the press\'s "limit_newtons" must be at least 1.5 times its "newtons".')
    if setup.tool.shank_mm >= setup.tool.length_mm:
        raise BadInput(f'{source}: the tool\'s "shank_mm" must be less than its "length_mm".')
    if setup.tool.kind == "passive" and not setup.tool.release:
        raise BadInput(f'{source}: a passive tool needs a "release" motion, or it would never let go.')
    return setup


def encode(setup: Setup) -> bytes:
    """One key a line, then one station a line."""
    content: dict[str, Any] = {"format": FORMAT, "version": VERSION, **asdict(setup)}
    stations = ",\n".join(f"  {json.dumps(station)}" for station in content.pop("feeder"))
    keys = "".join(f" {json.dumps(key)}: {json.dumps(value)},\n" for key, value in content.items())
    return f'{{\n{keys} "feeder": [\n{stations}\n ]\n}}\n'.encode()
