"""Keeping a build's presses as the episodes of a LeRobot data set."""

from pathlib import Path

import numpy as np

from sightbuild.datasets import demonstrations as keys
from sightbuild.datasets.lerobot.writer import Writer
from sightbuild.errors import BadInput
from sightbuild.robot.arm import Stop
from sightbuild.robot.policy.interface import Episode


class LeRobotRecorder:
    """A `Recorder` that starts a data set in `folder`, or adds to the one that earlier runs recorded there.

    Raises BadInput for a folder that holds anything else, or that another run is recording into.
    """

    def __init__(self, folder: Path) -> None:
        self._writer = Writer(folder, keys.SCHEMA)

    def add(self, episode: Episode) -> None:
        frames = episode.frames
        columns = {
            keys.WRIST: np.stack([frame.observation.wrist for frame in frames]),
            keys.OVERHEAD: np.stack([frame.overhead for frame in frames]),
            keys.STATE: np.stack([frame.observation.state for frame in frames]),
            keys.JOINTS: np.array([frame.joints for frame in frames]),
            keys.TOOL: np.array([frame.tool for frame in frames]),
            keys.WAYPOINT: np.array([frame.waypoint for frame in frames]),
            keys.ACTION: np.stack([frame.action for frame in frames]),
            keys.STEP: np.full(len(frames), episode.step),
            keys.SEATED: np.full(len(frames), episode.seated),
        }
        try:
            self._writer.add(frames[0].observation.instruction, columns)
        except BadInput as error:
            raise Stop(f"The demonstration was not recorded. {error}") from error

    def close(self) -> None:
        self._writer.close()
