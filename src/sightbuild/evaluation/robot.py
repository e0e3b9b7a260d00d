"""How well the simulated arm builds: accuracy, speed, insertion, the control period, and being killed."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.api.plan import Plan
from sightbuild.api.planner import Planner
from sightbuild.bricks import Brick, Build
from sightbuild.datasets.examples.structures import read_structures
from sightbuild.planning.proposals.geometric import plan_shape
from sightbuild.robot.blocks import single_blocks
from sightbuild.robot.builder import Builder
from sightbuild.robot.journal import Journal
from sightbuild.robot.outcome import Outcome
from sightbuild.robot.preflight import prepare
from sightbuild.robot.run import Simulation, run
from sightbuild.robot.sim.default_cell import layouts
from sightbuild.robot.sim.session import Session
from sightbuild.shapes.shape import Shape

PROMPTS = ("a boat", "a car", "a bookshelf")
ERROR_MM = 1.0
_TOWER = Build(tuple(Brick(0, 0, z, 2, 2) for z in range(3)))


def measure_robot(
    structures: Path, count: int = 20, tell: Callable[[str], None] = lambda _: None
) -> dict[str, Any]:
    """Every figure of docs/robot.md, on `count` objects spread through `structures` and on the prompts."""
    objects = list({each.object_id: each for each in read_structures(structures)}.values())
    chosen = [objects[at] for at in np.unique(np.linspace(0, len(objects) - 1, count).round().astype(int))]
    builds = [plan_shape(Shape(each.cells()), np.random.default_rng(0)) for each in chosen]
    planner = Planner()
    builds += [planner.plan(prompt, seed=0).build for prompt in PROMPTS]
    parts: dict[str, Callable[[], Any]] = {
        "accuracy": lambda: accuracy(builds),
        "insertion": lambda: insertion(builds),
        "period_ms": lambda: {"idle": periods(_TOWER, busy=False), "busy": periods(_TOWER, busy=True)},
        "killing": lambda: killing(builds[0], kills=20),
    }
    results = {}
    for name, measure in parts.items():
        results[name] = measure()
        tell(f"{name}: {json.dumps(results[name])}")
    return results


def accuracy(builds: Sequence[Build]) -> dict[str, Any]:
    """With the defaults. Times cover the checks and the camera's process too."""
    outcomes, by_cpu = [], []
    for build in builds:
        began_s = sum(os.times()[:4])
        outcomes.append(outcome := run(build))
        by_cpu.append((outcome.arm_seconds or 0) / (sum(os.times()[:4]) - began_s))
    by_wall = [(outcome.arm_seconds or 0) / outcome.seconds for outcome in outcomes]
    return tally(outcomes) | {
        "arm_seconds_a_block": round(
            sum(o.arm_seconds or 0 for o in outcomes) / sum(o.total for o in outcomes), 1
        ),
        "times_faster_by_cpu": {"least": round(min(by_cpu)), "median": round(float(np.median(by_cpu)))},
        "times_faster_by_wall": {"least": round(min(by_wall)), "median": round(float(np.median(by_wall)))},
    }


def insertion(builds: Sequence[Build]) -> dict[str, Any]:
    """Each build has its own direction of error. The camera is off, so the error is exactly as stated."""

    def trial(way: str, error_mm: float, search: bool = True) -> dict[str, Any]:
        outcomes = []
        for seed, build in enumerate(builds):
            setup = None if search else prepare(build, layouts, real=False)[0].setup
            setup = setup and replace(setup, press=replace(setup.press, search_mm=0))
            outcomes.append(run(build, setup=setup, simulation=Simulation(error_mm, seed, way, camera=False)))
        return tally(outcomes)

    return {
        "compliant": trial("compliant", ERROR_MM),
        "compliant, no search": trial("compliant", ERROR_MM, search=False),
        "stiff": trial("stiff", ERROR_MM),
        "stiff, no error": trial("stiff", 0),
    }


def periods(build: Build, busy: bool) -> dict[str, float]:
    """The time between control steps on the wall clock, with no camera or with one that never rests."""
    job, outcome = prepare(build, layouts, real=False)[0], Outcome("sim", 0, 0, 0)
    done, looks = threading.Event(), list[object]()
    with ExitStack() as stack:
        session = Session(stack, job, Simulation(camera=busy, realtime=True), None, filmed=False)

        def pester() -> None:
            while session.lookout and not done.is_set():
                looks.append(session.lookout.look().result())

        (thread := threading.Thread(target=pester)).start()
        stack.callback(thread.join)
        stack.callback(done.set)
        session.arm.start()
        list(Builder(job, session.arm, Journal(job, "sim"), lookout=session.lookout).blocks())
        session.describe(outcome)
    return (outcome.period_ms or {}) | {"steps": len(session.arm.periods_s), "looks": len(looks)}


def killing(build: Build, kills: int) -> dict[str, Any]:
    """Kill the command at random moments soon after its journal grows, and at last let it finish."""
    random, killed = np.random.default_rng(0), 0
    with tempfile.TemporaryDirectory() as folder:
        plan, journal = Path(folder) / "plan.json", Path(folder) / "journal"
        Plan(build, 0).save(plan)
        journal.touch()
        command: list[str | Path] = [
            sys.executable,
            "-m",
            "sightbuild",
            "run",
            plan,
            "--journal",
            journal,
            "--no-camera",
            "--json",
        ]
        for _ in range(kills):
            before = journal.stat().st_size
            with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
                while process.poll() is None and journal.stat().st_size == before:
                    time.sleep(0.005)
                time.sleep(random.uniform(0, 0.1))
                killed += process.poll() is None
                process.kill()
        result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        events = [json.loads(line) for line in journal.read_text().splitlines()[1:]]
    placed = [tuple(event["at"]) for event in events if event["event"] == "placed"]
    wanted = [(block.brick.x, block.brick.y, block.brick.z) for block in single_blocks(build)]
    return {
        "kills": killed,
        "in_mid_air": sum(event["event"] == "returned" for event in events),
        "blocks": result["total"],
        "each_exactly_once": sorted(placed) == sorted(wanted),
    }


def tally(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    return {
        "plans": len(outcomes),
        "built": sum(outcome.placed == outcome.total for outcome in outcomes),
        "blocks": sum(outcome.total for outcome in outcomes),
        "placed": sum(outcome.placed for outcome in outcomes),
        "collisions": sum(outcome.collisions for outcome in outcomes),
        "retries": sum(outcome.retries for outcome in outcomes),
        "max_error_mm": max(outcome.max_error_mm or 0 for outcome in outcomes),
        "peak_newtons": max(outcome.peak_newtons or 0 for outcome in outcomes),
    }
