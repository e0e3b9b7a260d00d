"""The cell as MJCF. The arguments here are in millimetres, and MuJoCo's are in metres."""

from collections.abc import Iterable
from math import atan, degrees
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from sightbuild.bricks import Library, colors
from sightbuild.rendering.palette import scaffold_color
from sightbuild.robot.blocks import Block, stud_mm
from sightbuild.robot.kinematics import BASE, LINKS, Capsule
from sightbuild.robot.routes import Assembly
from sightbuild.robot.sim.rig import FIELD_DEGREES, Rig
from sightbuild.robot.workcell import Tool

STEP_S, SUBSTEPS = 0.004, 2
PERIOD_S = SUBSTEPS * STEP_S  # Of the controller.
LAG_S = 0.025  # Every servo trails its command by this much, so that together they keep to the path.
GAP_MM = 0.2  # Between neighbours: each block is this much smaller than its cells.
PLAY_MM = 0.03  # Between a stud and each wall of its socket.
MARKER_CELL_PIXELS = 16
HIDDEN = 3  # A group of geoms that is not drawn.
# Two geoms can touch if the contype of one shares a bit with the conaffinity of the other.
MOVING, SOCKET, HAND = 1, 2, 4
# The wrist camera, in pitches: its distance beside the tip, its least height above it, and the width of its
# view at the given depth below the tip.
_WRIST_ASIDE, _WRIST_HEIGHT, _WRIST_FIELD, _WRIST_DEPTH = 2, 6, 5, 2
_SERVO_NM_PER_RAD = (3000, 3000, 2000, 1000, 1000, 100)
_ROTOR_KG_M2 = (0.3, 0.3, 0.2, 0.1, 0.1, 0.02)
_WHITE, _DARK, _STEEL = "0.95 0.95 0.95 1", "0.2 0.22 0.25 1", "0.6 0.62 0.66 1"


def half_sizes_m(nx: int, ny: int, library: Library) -> np.ndarray:
    return (
        np.array([nx * library.pitch_mm - GAP_MM, ny * library.pitch_mm - GAP_MM, library.height_mm]) / 2000
    )


def looks(blocks: tuple[Block, ...]) -> np.ndarray:
    """RGBA for each block. Shades differ a little, since the seams are too fine to see."""
    scaffold = scaffold_color(colors.rgb(block.color) for block in blocks if not block.scaffold)
    rgb = np.array([scaffold if block.scaffold else colors.rgb(block.color) for block in blocks]) / 255
    shades = np.random.default_rng(0).uniform(0.85, 1.1, (len(blocks), 1))
    return np.column_stack([np.minimum(rgb * shades + 0.04, 1), np.ones(len(blocks))])


def mjcf(job: Assembly, rig: Rig, error_mm: np.ndarray) -> str:
    """The cell's MJCF. Every block is at its place from the start, hidden and intangible until placed."""
    root = Element("mujoco")
    _add(root, "option", timestep=STEP_S, integrator="implicitfast", cone="elliptic")
    _add(root, "statistic", extent=1.0)
    contact = {"friction": "0.15", "solref": "0.02 1", "solimp": "0.98 0.99 0.0001"}
    _add(_add(root, "default"), "geom", contype=0, conaffinity=MOVING, **contact)
    visual = _add(root, "visual")
    _add(visual, "headlight", ambient=(0.45,) * 3, diffuse=(0.3,) * 3, specular=(0,) * 3)
    _add(visual, "quality", offsamples=0, numslices=20, numstacks=6, numquads=1, shadowsize=0)
    _add(visual, "map", znear=0.05, shadowclip=0.9)
    world = _add(root, "worldbody")
    _add(world, "light", type="directional", dir=(-0.3, 0.5, -1), diffuse=(0.45,) * 3, pos=(0.6, -0.5, 1.0))
    table = min(job.setup.plate.corner_mm[2] - 6, 0.0)
    _add(
        world,
        "geom",
        name="table",
        type="plane",
        size=(20, 20, 1),
        pos=_m(0, 0, table),
        rgba="0.56 0.63 0.7 1",
    )
    turn, eye = rig.T_robot_camera[:3, :3], rig.T_robot_camera[:3, 3] + error_mm
    _add(world, "camera", name="eye", pos=eye / 1000, xyaxes=(*turn[:, 0], *-turn[:, 1]), fovy=FIELD_DEGREES)
    flange = _arm(root, world)
    _tool(root, flange, job.setup.tool, job.library, job.blocks)
    _plate(root, world, job, rig)
    for number, station in enumerate(job.setup.feeder):
        body = _add(world, "body", name=f"station {number}", mocap="true")
        half = half_sizes_m(station.size[1], station.size[0], job.library)
        _add(body, "geom", name=f"fed {number}", type="box", size=half, pos=(0, 0, -half[2]))
        tray = (half[0] + 0.004, half[1] + 0.004, 0.003)
        _add(body, "geom", type="box", size=tray, pos=(0, 0, -2 * half[2] - 0.003), rgba=_DARK, conaffinity=0)
    return tostring(root, encoding="unicode")


def _arm(root: Element, world: Element) -> Element:
    """The controller holds up the links' own weight, as the real one does, out of the motors' torque."""
    _capsule(world, BASE, "base", rgba=_WHITE, conaffinity=HAND)
    actuators, body = _add(root, "actuator"), world
    for number, (link, gain, rotor) in enumerate(zip(LINKS, _SERVO_NM_PER_RAD, _ROTOR_KG_M2, strict=True), 1):
        body = _add(body, "body", pos=_m(*link.offset), gravcomp=1)
        torque, joint = (-link.newton_metres, link.newton_metres), f"joint {number}"
        limits = {"range": link.degrees, "actuatorfrcrange": torque, "actuatorgravcomp": "true"}
        _add(body, "joint", name=joint, axis=link.axis, armature=rotor, **limits)
        _add(actuators, "position", joint=joint, kp=gain, kv=gain * LAG_S)
        for part, capsule in enumerate(link.hull):
            touches = {"contype": MOVING * (number > 1), "conaffinity": HAND * (number < 3)}
            mass = link.kilograms / len(link.hull)
            _capsule(body, capsule, f"link {number} {part}", mass=mass, rgba=_WHITE, **touches)
    _add(body, "inertial", pos=(0, 0, 0.01), mass=LINKS[-1].kilograms, diaginertia=(5e-5, 5e-5, 8e-5))
    return body


def _tool(root: Element, flange: Element, tool: Tool, library: Library, blocks: tuple[Block, ...]) -> None:
    body = _add(flange, "body", name="tool", gravcomp=1, pos=_m(0, 0, -tool.length_mm))
    _add(body, "site", name="tip", group=HIDDEN)
    sensors = _add(root, "sensor")
    _add(sensors, "force", site="tip")
    _add(sensors, "torque", site="tip")
    hand = {"contype": MOVING | HAND, "conaffinity": 0}
    ends = _m(0, 0, tool.shank_mm, 0, 0, tool.length_mm)
    radius = tool.body_width_mm / 2000
    _add(
        body,
        "geom",
        name="tool body",
        type="cylinder",
        fromto=ends,
        size=radius,
        mass=0.3,
        rgba=_DARK,
        **hand,
    )
    shank = _m(*[tool.shank_width_mm / 2**1.5] * 2, max(tool.shank_mm, 1) / 2)
    _add(body, "geom", name="shank", type="box", size=shank, pos=(0, 0, shank[2]), rgba=_STEEL, **hand)
    _wrist_camera(body, tool, library.pitch_mm)
    # Bounding boxes are fixed when the model is compiled, so this one starts as large as it will ever be.
    longest = max(block.size[1] for block in blocks)
    half = half_sizes_m(longest, longest, library)
    held = _add(body, "body", name="held", pos=(0, 0, -half[2]), euler=(0, 0, 1))
    _add(held, "geom", name="held", type="box", size=half, mass=0, **hand)
    # A stud is a ball, so that its rounded top leads it into a square socket. Walls end at the next socket.
    hole, high = stud_mm(library) / 2 + PLAY_MM, stud_mm(library) / 2
    reach = library.pitch_mm - 2 * hole
    for number in range(2):
        socket = _add(held, "body", name=f"socket {number}", pos=_m(1, 1, 1))
        for wall, (x, y) in enumerate(((1, 0), (-1, 0), (0, 1), (0, -1))):
            size = _m(*((reach / 2, reach + hole) if x else (reach + hole, reach / 2)), high)
            shape = {"type": "box", "size": size, "pos": _m(x, y, 0) * (hole + reach / 2) + _m(0, 0, high)}
            only_studs = {"contype": SOCKET, "conaffinity": 0, "mass": 0, "group": HIDDEN}
            _add(socket, "geom", name=f"socket {number} {wall}", **shape, **only_studs)


def _wrist_camera(body: Element, tool: Tool, pitch_mm: float) -> None:
    """It looks straight down from the top of the shank, so the studs below it show no parallax."""
    high_mm = max(tool.shank_mm, _WRIST_HEIGHT * pitch_mm)
    field = 2 * degrees(atan(_WRIST_FIELD / 2 / (high_mm / pitch_mm + _WRIST_DEPTH)))
    _add(body, "camera", name="wrist", pos=_m(0, _WRIST_ASIDE * pitch_mm, high_mm), fovy=field)


def _plate(root: Element, world: Element, job: Assembly, rig: Rig) -> None:
    library, assets = job.library, _add(root, "asset")
    plate = _add(world, "body", name="plate", mocap="true")
    middle = np.array(job.setup.plate.studs) * library.pitch_mm / 2
    shape = {"type": "box", "size": _m(*middle, 3), "pos": _m(*middle, -3)}
    _add(plate, "geom", name="plate", rgba="0.2 0.52 0.33 1", **shape)
    paper = rig.side_mm * 4 / 6
    spots = np.vstack([(0, 0), 2 * middle, rig.centres_mm - paper, rig.centres_mm + paper])
    low, high = spots.min(axis=0), spots.max(axis=0)
    shape = {"type": "box", "size": _m(*(high - low) / 2 + 5, 2.5), "pos": _m(*(high + low) / 2, -3.5)}
    _add(plate, "geom", rgba="0.72 0.62 0.47 1", conaffinity=0, **shape)
    for number, centre in enumerate(rig.centres_mm):
        name, pixels = f"marker {number}", 8 * MARKER_CELL_PIXELS
        _add(assets, "texture", name=name, type="2d", builtin="flat", width=pixels, height=pixels)
        _add(assets, "material", name=name, texture=name, specular=0)
        shape = {"type": "box", "size": _m(paper, paper, 0.5), "pos": _m(*centre, -0.5)}
        _add(plate, "geom", material=name, conaffinity=0, **shape)
    cell = _m(library.pitch_mm, library.pitch_mm, library.height_mm)
    for index, (block, rgba) in enumerate(zip(job.blocks, looks(job.blocks), strict=True)):
        b = block.brick
        centre, half = cell * (b.x + b.nx / 2, b.y + b.ny / 2, b.z + 0.5), half_sizes_m(b.nx, b.ny, library)
        _add(plate, "geom", name=f"block {index}", type="box", size=half, pos=centre, rgba=rgba, group=HIDDEN)
    for number in range(2):
        stud = _add(plate, "body", name=f"stud {number}", pos=_m(1, 1, 1))
        _add(
            stud,
            "geom",
            name=f"stud {number}",
            size=stud_mm(library) / 2000,
            conaffinity=SOCKET,
            group=HIDDEN,
        )


def _capsule(body: Element, capsule: Capsule, name: str, **more: object) -> None:
    ends = _m(*capsule.start, *capsule.end)
    _add(body, "geom", name=name, type="capsule", fromto=ends, size=capsule.radius / 1000, **more)


def _m(*millimetres: float) -> np.ndarray:
    return np.array(millimetres) / 1000


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    def text(value: object) -> str:
        many = isinstance(value, Iterable) and not isinstance(value, str)
        return " ".join(f"{number:.9g}" for number in np.ravel(np.array(value))) if many else str(value)

    return SubElement(parent, tag, {key: text(value) for key, value in attributes.items()})
