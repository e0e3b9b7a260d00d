from sightbuild.bricks import Brick, Build
from sightbuild.evaluation.robot_policy import Blindfolded
from sightbuild.robot.policy.learned import LearnedPolicy
from sightbuild.robot.run import Simulation, run

MISCALIBRATED = Simulation(error_mm=4, seed=1, camera=False)
# The second block has a neighbour on one side, and the third spans both.
STEP = Build((Brick(0, 0, 0, 2, 4, "white"), Brick(2, 0, 0, 1, 4, "black"), Brick(1, 0, 1, 2, 2, "blue")))


def test_it_builds_where_the_script_cannot_and_repeats_itself(tmp_path):
    traces = [tmp_path / "one.csv", tmp_path / "two.csv"]
    for trace in traces:
        outcome = run(STEP, policy="learned", simulation=MISCALIBRATED, trace=trace)
        assert (outcome.placed, outcome.collisions, outcome.stopped) == (3, 0, None)
        assert outcome.max_error_mm < 0.1 and outcome.peak_newtons < 10
    assert traces[0].read_bytes() == traces[1].read_bytes()
    assert run(STEP, simulation=MISCALIBRATED).placed == 0


def test_it_needs_its_camera():
    assert run(STEP, policy=Blindfolded(LearnedPolicy()), simulation=MISCALIBRATED).placed == 0
