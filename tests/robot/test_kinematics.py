import mujoco
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from sightbuild.bricks import Brick, Build
from sightbuild.robot.arm import Pose
from sightbuild.robot.kinematics import LINKS, NEAREST_MM, joints_for, link_frames, within_limits
from sightbuild.robot.preflight import prepare
from sightbuild.robot.routes import across
from sightbuild.robot.sim.default_cell import layouts
from sightbuild.robot.sim.rig import Rig
from sightbuild.robot.sim.world import SimWorld
from sightbuild.robot.workcell import Plate

poses = st.builds(Pose, st.floats(0, 700), st.floats(-600, 600), st.floats(0, 500), st.floats(-170, 170))


@pytest.mark.parametrize(
    ("joints", "flange_mm"),
    [
        ([0, 0, 0, 0, 0, 0], [207, 0, 112]),
        ([0.5, 0.3, -1.2, 0, 0.9, 0.3], [463.057, 252.969, 273.789]),
        ([-1, -0.9, -0.4, 1, 1.3, 2], [184.777, -173.871, 404.208]),
    ],
)
def test_the_flange_is_where_pybullet_puts_that_of_ufactorys_model(joints, flange_mm):
    assert link_frames(np.array([joints], float))[-1][0][0] == pytest.approx(flange_mm, abs=0.01)


@given(poses, st.floats(50, 300))
def test_forward_kinematics_undoes_inverse(pose, tool_mm):
    assume(joints := joints_for(pose, tool_mm))
    origins, turns = link_frames(np.array([joints]))[-1]
    assert origins[0] - turns[0, :, 2] * tool_mm == pytest.approx(pose[:3], abs=1e-6)
    assert turns[0, :2, 0] @ (1, 1j) == pytest.approx(np.exp(1j * np.radians(pose.yaw_degrees)))


def test_reach_and_limits():
    assert joints_for(Pose(690, 0, 70), 100) and joints_for(Pose(730, 0, 70), 100) is None
    assert within_limits((0, 0, -1, 0, 1, 0)) and not within_limits((0, 0, 0.2, 0, 0, 0))


def test_mujoco_has_the_same_arm():
    job = prepare(Build((Brick(0, 0, 0, 2, 2),)), layouts, real=False)[0]
    world = SimWorld(job, Rig.over(job.setup.plate, job.library), np.zeros(3))
    limits = np.radians([link.degrees for link in LINKS])
    assert world.model.nq == world.model.nu == 6 and np.allclose(world.model.jnt_range, limits)
    for joints in np.random.default_rng(0).uniform(*limits.T, (20, 6)):
        world.data.qpos[:] = joints
        mujoco.mj_kinematics(world.model, world.data)
        origins, turns = link_frames(joints[None])[-1]
        tip = origins[0] - turns[0, :, 2] * job.setup.tool.length_mm
        assert 1000 * world.data.site("tip").xpos == pytest.approx(tip, abs=1e-4)


@given(poses, poses)
def test_a_way_across_keeps_off_the_base(start, end):
    assume(min(np.hypot(*start[:2]), np.hypot(*end[:2])) > NEAREST_MM + 5)
    way = np.array([start, *across(start, end)])
    points = np.linspace(way[:-1], way[1:], 50)
    assert tuple(way[-1]) == end and np.hypot(points[..., 0], points[..., 1]).min() > NEAREST_MM - 1e-6


@given(st.floats(-180, 180), st.floats(-0.005, 0.005), st.tuples(*[st.floats(-300, 300)] * 3))
def test_a_plates_frames_undo_each_other(yaw, slope, point):
    plate = Plate((300, -50, 4), yaw, (32, 32), (slope, -slope / 2))
    assert plate.local(np.array([plate.point(*point)[:3]]))[0] == pytest.approx(point, abs=1e-9)
