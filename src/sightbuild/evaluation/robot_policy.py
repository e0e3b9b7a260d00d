"""How well a motor policy builds unseen plans in a badly calibrated cell, and whether it needs to see."""

import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.bricks import Brick, Build, Scaffold, colors
from sightbuild.datasets.examples.structures import read_structures
from sightbuild.evaluation.robot import tally
from sightbuild.planning.proposals.geometric import plan_shape
from sightbuild.robot.blocks import single_blocks
from sightbuild.robot.policy.choosing import check_policy, open_policy
from sightbuild.robot.policy.interface import Observation, Policy
from sightbuild.robot.run import Simulation, run
from sightbuild.shapes.shape import Shape

ERROR_MM = 4.0


class Blindfolded:
    """The same policy, shown a plain grey picture."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def act(self, observation: Observation) -> np.ndarray:
        return self._policy.act(replace(observation, wrist=np.full_like(observation.wrist, 128)))


def measure_policy(
    structures: Path,
    count: int = 20,
    policy: str | Policy = "learned",
    weights: Path | None = None,
    seed: int = 0,
    tell: Callable[[str], None] = lambda _: None,
) -> dict[str, Any]:
    """The figures of docs/policies.md. `seed` draws the objects, their colours and each error's direction.

    The camera that watches the baseplate is off, so the error is exactly as stated.
    """
    check_policy(policy, weights, None, False, None)
    random = np.random.default_rng(seed)
    builds, seeds = small_plans(structures, count, random), random.integers(2**32, size=count).tolist()
    miscalibrated, scattered = Simulation(ERROR_MM), Simulation(waypoint_error_mm=ERROR_MM)
    results: dict[str, Any] = {"plans": _sizes(builds)}
    with ExitStack() as stack:
        steering = open_policy(stack, policy, weights)
        trials: dict[str, tuple[str | Policy, Simulation]] = {
            "script": ("script", miscalibrated),
            "policy": (steering, miscalibrated),
        }
        if not isinstance(steering, str):
            trials["policy, grey picture"] = Blindfolded(steering), miscalibrated
        trials["policy, a new error for each block"] = steering, scattered
        for name, (presser, options) in trials.items():
            outcomes = [
                run(build, policy=presser, simulation=replace(options, seed=each, camera=False))
                for build, each in zip(builds, seeds, strict=False)
            ]
            results[name] = tally(outcomes) | {"stops": [each.stopped for each in outcomes if each.stopped]}
            tell(f"{name}: {json.dumps(results[name])}")
    return results


def small_plans(structures: Path, count: int, random: np.random.Generator) -> list[Build]:
    """Plans for `count` of the objects, at half their size, which leaves a few dozen blocks in each."""
    objects = list({each.object_id: each for each in read_structures(structures)}.values())
    builds = []
    for index in random.permutation(len(objects))[:count]:
        cells = np.argwhere(objects[index].cells()) // 2
        halved = np.zeros(cells.max(axis=0) + 1, bool)
        halved[*cells.T] = True
        builds.append(painted(plan_shape(Shape(halved), random), random))
    return builds


def painted(build: Build, random: np.random.Generator) -> Build:
    """The build with each brick in one of up to four colours."""
    names = random.choice([color.name for color in colors.COMMON], random.integers(1, 5))
    steps = [replace(s, color=str(random.choice(names))) if isinstance(s, Brick) else s for s in build.steps]
    return replace(build, steps=tuple(steps))


def _sizes(builds: Sequence[Build]) -> dict[str, int]:
    blocks = [len(single_blocks(build)) for build in builds]
    scaffolded = sum(any(isinstance(step, Scaffold) for step in build.steps) for build in builds)
    return {"fewest_blocks": min(blocks), "most_blocks": max(blocks), "with_scaffolds": scaffolded}
