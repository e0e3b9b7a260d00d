"""A camera's calibration: its pose in the robot's frame, in metres."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.formats import fields

FARTHEST_M = 20
_FORM = 'four rows of four numbers, as text or under the JSON key "T_robot_camera"'


@dataclass(frozen=True, eq=False)
class HandEye:
    """A 4x4 matrix that takes points from the camera's frame, with OpenCV's axes, to the robot's."""

    T_robot_camera: np.ndarray

    def to_robot(self, point: np.ndarray) -> np.ndarray:
        return self.T_robot_camera[:3, :3] @ point + self.T_robot_camera[:3, 3]

    def tilt_degrees(self, up_in_camera: np.ndarray) -> float:
        return float(np.degrees(np.arccos(np.clip(self.T_robot_camera[2, :3] @ up_in_camera, -1, 1))))


def read_hand_eye(path: Path) -> HandEye:
    text = fields.decode(read_bytes(path, 1), str(path))
    if text.lstrip().startswith("{"):
        rows = fields.load_object(text, str(path)).get("T_robot_camera")
    else:
        rows = list(_text_rows(text, path))
    if not isinstance(rows, list) or len(rows) != 4:
        found = f"{len(rows)} rows" if isinstance(rows, list) else "no such list"
        raise BadInput(f"{path} must hold the camera's pose: {_FORM}. It has {found}.")
    matrix = np.array([_row(row, f"{path}, row {number}") for number, row in enumerate(rows, 1)])
    if not np.allclose(matrix[3], (0, 0, 0, 1)):
        raise BadInput(f"{path}: the last row must be 0 0 0 1. The translation goes in the last column.")
    turn = matrix[:3, :3]
    if not np.allclose(turn @ turn.T, np.eye(3), atol=0.01) or np.linalg.det(turn) < 0:
        raise BadInput(
            f"{path}: the first three columns are no rotation. They must be right-handed unit axes."
        )
    if (far := np.linalg.norm(matrix[:3, 3])) > FARTHEST_M:
        raise BadInput(f"{path} puts the camera {far:.0f} m from the robot. Give its place in metres.")
    return HandEye(matrix)


def _text_rows(text: str, path: Path) -> Iterator[list[float]]:
    for number, line in fields.numbered_lines(text, str(path)):
        if cells := re.findall(r'[^\s,;"\[\]]+', line.partition("#")[0].replace("\u2212", "-")):
            yield _row(cells, f"{path}, line {number}")


def _row(cells: object, where: str) -> list[float]:
    with suppress(TypeError, ValueError, OverflowError):
        if (row := np.array(cells, float)).shape == (4,) and (abs(row) < 1e6).all():
            return row.tolist()
    raise BadInput(f"{where} must be four numbers, with points for decimals, not {fields.shown(cells)}.")
