"""Demonstrations for a motor policy: the columns of their LeRobot data set, and reading it for training."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sightbuild.datasets.lerobot.layout import ACTION, CAMERA_PREFIX, STATE, Schema, scalar, vector, video
from sightbuild.datasets.lerobot.reader import read_episodes
from sightbuild.errors import BadInput
from sightbuild.models.policy import spaces

WRIST, OVERHEAD = f"{CAMERA_PREFIX}wrist", f"{CAMERA_PREFIX}overhead"
JOINTS, TOOL, WAYPOINT = "observation.joints", "observation.tool", "observation.waypoint"
STEP, SEATED = "step", "seated"
_POSE = ("x_mm", "y_mm", "z_mm", "yaw_degrees")

SCHEMA = Schema(
    robot="xarm6_simulated",
    fps=spaces.FPS,
    features={
        WRIST: video(spaces.WRIST_PIXELS, spaces.WRIST_PIXELS, spaces.FPS),
        OVERHEAD: video(spaces.OVERHEAD_PIXELS, spaces.OVERHEAD_PIXELS, spaces.FPS),
        STATE: vector(spaces.STATE),
        JOINTS: vector([f"j{number}_rad" for number in range(1, 7)]),
        TOOL: vector(_POSE),
        WAYPOINT: vector(_POSE),
        ACTION: vector(spaces.ACTION),
        STEP: scalar("int64"),
        SEATED: scalar("bool"),
    },
)


class Demonstrations(NamedTuple):
    """Every frame of a data set, in order."""

    wrist: np.ndarray  # (n, WRIST_PIXELS, WRIST_PIXELS, 3) RGB bytes
    state: np.ndarray  # (n, len(spaces.STATE)) float32
    action: np.ndarray  # (n, len(spaces.ACTION)) float32
    seated: np.ndarray  # (n,) bool: whether the frame's press ended on the studs
    episode: np.ndarray  # (n,) int64, from 0


def read_demonstrations(folder: Path) -> Demonstrations:
    """What training needs of a recording. Raises BadInput if it is empty, damaged or of another kind."""
    keys = WRIST, STATE, ACTION, SEATED
    schema = replace(SCHEMA, features={key: SCHEMA.features[key] for key in keys})
    episodes = [columns for _, columns in read_episodes(folder, schema)]
    if not episodes:
        raise BadInput(f"The data set in {folder} has no episodes. Record a build into it first.")
    numbers = np.repeat(np.arange(len(episodes)), [len(columns[ACTION]) for columns in episodes])
    wrist, state, action, seated = (np.concatenate([columns[key] for columns in episodes]) for key in keys)
    return Demonstrations(wrist, state, action, seated, numbers)
