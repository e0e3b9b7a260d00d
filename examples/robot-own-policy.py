"""Serve a policy of your own, and build a bridge with it in the simulator.

With --wait it only serves, until Ctrl-C, for `sightbuild run PLAN --policy ws://127.0.0.1:10093`.
"""

import sys
import time
from pathlib import Path

import numpy as np

from sightbuild.robot.policy.interface import Observation
from sightbuild.robot.policy.served.server import serving
from sightbuild.robot.run import run


class StraightDown:
    """Trusts the waypoint. A better policy would use `observation.wrist` and `observation.state`."""

    def act(self, observation: Observation) -> np.ndarray:
        """The next eight targets for the tip, in millimetres from the waypoint."""
        return np.tile([0, 0, -1], (8, 1))


if "--wait" in sys.argv:
    with serving(StraightDown(), port=10093) as url:
        print(f"Serving at {url}", flush=True)
        while True:
            time.sleep(60)

with serving(StraightDown()) as url:
    print(run(Path(__file__).parent / "robot-bridge.json", policy=url))
