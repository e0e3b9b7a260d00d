"""A build by the simulated arm, as angles and times that the page can draw.

Nothing that a request holds reaches `run` but the plan, so no request can name another arm.
"""

import tempfile
from itertools import islice
from math import radians
from pathlib import Path

import numpy as np

from sightbuild.bricks import Build
from sightbuild.errors import SightbuildError
from sightbuild.robot.arm import Pose
from sightbuild.robot.kinematics import BASE, LINKS, Capsule, link_frames
from sightbuild.robot.outcome import Outcome
from sightbuild.robot.preflight import prepare
from sightbuild.robot.routes import Assembly
from sightbuild.robot.run import Simulation, run
from sightbuild.robot.sim.default_cell import layouts
from sightbuild.robot.trace import HEADER
from sightbuild.web.drawable import drawable
from sightbuild.web.model_schemas import Model
from sightbuild.web.schemas import Limb, Progress, Replay, Spot

_FRAME_SECONDS, _MOST_FRAMES = 0.08, 60_000
_ROW_STRIDE = 2


def simulated(build: Build, folder: Path, report: Progress) -> tuple[Outcome, Replay]:
    """The camera is off: nobody moves the baseplate here, and it would need OpenGL."""
    job, _ = prepare(build, layouts, real=False)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        outcome = run(
            build,
            robot="sim",
            setup=job.setup,
            simulation=Simulation(camera=False),
            trace=(trace := Path(scratch, "trace.csv")),
            progress=lambda now: report(f"Simulating block {now.done} of {now.total}", now.done / now.total),
        )
        if outcome.stopped and not outcome.placed:
            raise SightbuildError(outcome.stopped)
        with trace.open() as lines:
            table = np.loadtxt(islice(lines, 1, None, _ROW_STRIDE), delimiter=",")
    columns = dict(zip(HEADER.split(","), table.T, strict=True))
    joints = np.column_stack([columns[f"j{number}_rad"] for number in range(1, 7)])
    return outcome, _replay(build, job, outcome.placed, columns["time_s"], joints, columns["block"])


def _replay(
    build: Build, job: Assembly, placed: int, seconds: np.ndarray, joints: np.ndarray, blocks: np.ndarray
) -> Replay:
    period = max(_FRAME_SECONDS, seconds[-1] / _MOST_FRAMES)
    moments = np.arange(0, seconds[-1] + period, period)
    angles = np.column_stack([np.interp(moments, seconds, joint) for joint in joints.T])
    carries = []
    for index in range(placed):
        rows = slice(*np.searchsorted(blocks, (index + 1, index + 2)))
        tips = link_frames(joints[rows])[-1][0] - (0, 0, job.setup.tool.length_mm)
        ends = job.supplies[index].pose, job.setup.plate.seat(job.blocks[index], job.library)
        grip, release = (seconds[rows][np.linalg.norm(tips - end[:3], axis=1).argmin()] for end in ends)
        carries.append((round(grip / period, 2), round(release / period, 2)))
    return Replay(
        model=_blocks(build, job),
        plate=job.setup.plate.studs,
        base=_spot(job, Pose(0, 0, 0)),
        stations=[(_spot(job, station.slot(0)), station.size) for station in job.setup.feeder],
        limbs=_limbs(job),
        frame_seconds=period,
        angles=angles.round(4).tolist(),
        carries=carries,
    )


def _blocks(build: Build, job: Assembly) -> Model:
    """The assembly's own places and order, a block to a stage. Each looks like the step that it is from."""
    model = drawable(build, [None] * len(build.steps))
    steps = []
    for stage, block in enumerate(job.blocks):
        piece, brick = model.steps[block.step - 1], block.brick
        place = {"at": (brick.x, brick.y, brick.z), "size": (brick.nx, brick.ny, 1), "stage": stage}
        steps.append(piece.model_copy(update=place | {"blocks": [(piece.blocks[0][0], brick.level)]}))
    return Model(rise=model.rise, meshes=model.meshes, steps=steps, stages=[step.label for step in steps])


def _spot(job: Assembly, pose: Pose) -> Spot:
    plate = job.setup.plate
    at = plate.local(np.array([pose[:3]], float))[0] / job.library.pitch_mm
    return Spot(at=at.tolist(), yaw=radians(pose.yaw_degrees - plate.yaw_degrees))


def _limbs(job: Assembly) -> list[Limb]:
    tool, pitch = job.setup.tool, job.library.pitch_mm
    shank = -(tool.length_mm - tool.shank_mm)
    parts = (
        Capsule((0, 0, 0), (0, 0, shank), tool.body_width_mm / 2.4),
        Capsule((0, 0, shank), (0, 0, -tool.length_mm), tool.shank_width_mm / 2),
    )
    links = [LINKS[0]._replace(offset=(0, 0, 0), hull=(BASE,)), *LINKS[:-1], LINKS[-1]._replace(hull=parts)]
    return [
        Limb(
            offset=np.divide(link.offset, pitch).tolist(),
            axis=link.axis,
            rods=[(np.array([*start, *end, radius]) / pitch).tolist() for start, end, radius in link.hull],
        )
        for link in links
    ]
