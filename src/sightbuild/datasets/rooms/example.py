"""A furnished room, ray traced with exact depth and poses, so that there is always a scene to try."""

import numpy as np

from sightbuild.datasets.rooms import furniture
from sightbuild.datasets.rooms.ray_tracing import Furniture, RoomSolid, Shot, looking, scan_files, shoot
from sightbuild.scenes.scene import centred_matrix

SIZE = (480, 360)
MATRIX = centred_matrix(SIZE, 0.66)
_EYES = ((-0.9, -1.7, 1.45), (-0.4, -1.85, 1.45), (0.15, -1.9, 1.5), (0.7, -1.75, 1.45))
_AIMS = ((-0.5, 1.4, 0.6), (-0.25, 1.4, 0.6), (0.1, 1.4, 0.6), (0.4, 1.4, 0.6))
FURNITURE = {
    "couch": Furniture(furniture.couch(), (-0.3, 1.9), 0),
    "chair": Furniture(furniture.chair(), (0.55, 0.35), 60),
    "table": Furniture(furniture.table(), (1.45, 0.75), 0),
    "plant": Furniture(furniture.plant(), (-1.85, 1.7), 0),
}
_SHELL = [
    RoomSolid((0, 0, -0.05), (7, 7, 0.1), (190, 165, 130), grain=0.3),
    RoomSolid((0, 2.5, 1.4), (7, 0.1, 2.8), (225, 220, 205)),
    *(RoomSolid((x, 0, 1.4), (0.1, 7, 2.8), (215, 215, 205)) for x in (-2.7, 2.7)),
    RoomSolid((0, 2.44, 0.05), (7, 0.04, 0.1), (245, 245, 240)),
    RoomSolid((-0.3, 2.44, 1.6), (1, 0.04, 0.66), (60, 45, 35)),
    RoomSolid((-0.3, 2.43, 1.6), (0.9, 0.04, 0.56), (120, 150, 130), grain=1.2),
]


def poses() -> list[np.ndarray]:
    return [*map(looking, _EYES, _AIMS)]


def _shot(pose: np.ndarray) -> Shot:
    return shoot([*FURNITURE.values(), Furniture(_SHELL, (0, 0), 0)], pose, MATRIX, SIZE)


def render(pose: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The picture, and its depth in metres."""
    return _shot(pose)[:2]


def files() -> dict[str, bytes]:
    return scan_files([*map(_shot, poses())], poses(), MATRIX)
