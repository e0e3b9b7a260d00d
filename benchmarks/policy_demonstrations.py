"""Record the demonstrations that the shipped motor policy was trained on.

    python benchmarks/policy_demonstrations.py train.jsonl out/demonstrations

It does what `sightbuild run PLAN --policy expert --waypoint-error 4 --record DIR` does, for a short stretch
of each of many plans, which shows the wrist camera more scenes than a few whole builds would.
"""

import argparse
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from sightbuild.datasets.examples.structures import StructureExample, read_structures
from sightbuild.evaluation.robot_policy import painted
from sightbuild.planning.proposals.geometric import plan_shape
from sightbuild.robot.journal import Journal
from sightbuild.robot.policy.recording import LeRobotRecorder
from sightbuild.robot.preflight import prepare
from sightbuild.robot.sim.default_cell import layouts
from sightbuild.robot.sim.options import Simulation
from sightbuild.robot.sim.session import Session
from sightbuild.shapes.shape import Shape

BLOCKS_A_PLAN = 16
MOST_BRICKS = 160  # Larger structures take longer to plan, and look the same from close by.
FROM_THE_START = 0.2  # The share of stretches that begin on the empty baseplate.
WAYPOINT_ERROR_MM = 4.0


def demonstrate(structure: StructureExample, seed: int, recorder: LeRobotRecorder) -> None:
    random = np.random.default_rng(seed)
    build = painted(plan_shape(Shape(structure.cells()), random, particles=1), random)
    job = prepare(build, layouts, real=False, wrist_camera=True)[0]
    if random.random() > FROM_THE_START:
        job = replace(job, done=int(random.integers(max(len(job.blocks) - BLOCKS_A_PLAN, 1))))
    journal = Journal(job, "sim")
    journal.placed = job.done
    options = Simulation(seed=seed, camera=False, waypoint_error_mm=WAYPOINT_ERROR_MM)
    with ExitStack() as stack:
        builder = Session(stack, job, options, None, False).builder(journal, None, "expert", recorder)
        list(islice(builder.blocks(), BLOCKS_A_PLAN))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("structures", type=Path, help="StableText2Brick structures of the training split.")
    parser.add_argument("output", type=Path)
    parser.add_argument("--plans", type=int, default=30)
    given = parser.parse_args()
    small = [each for each in read_structures(given.structures) if len(each.bricks) <= MOST_BRICKS]
    recorder = LeRobotRecorder(given.output)
    for seed, index in enumerate(np.random.default_rng(0).permutation(len(small))[: given.plans]):
        demonstrate(small[index], seed, recorder)
        print(f"Plan {seed + 1} of {given.plans}", flush=True)
    recorder.close()


if __name__ == "__main__":
    main()
