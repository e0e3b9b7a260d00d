"""Random furnished rooms, ray traced with exact depth, poses and masks."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from sightbuild.datasets.rooms import furniture
from sightbuild.datasets.rooms.ray_tracing import Furniture, RoomSolid, Shot, looking, png, scan_files, shoot
from sightbuild.scenes.reconstruction.ground import Ground
from sightbuild.scenes.scene import centred_matrix

SIZE = (256, 192)
LABELS_FILE = Path("masks/labels.json")
_KINDS = {
    build.__name__: build()
    for build in (
        furniture.couch, furniture.chair, furniture.table, furniture.plant,
        furniture.lamp, furniture.cabinet, furniture.refrigerator, furniture.ball,
    )
}  # fmt: skip
_HALF_WIDTH_M = 4.5
_FEWEST_PIXELS = 150
_LEVEL = Ground(np.array([0.0, 0, 1]), 0, "the model")


@dataclass(frozen=True)
class Staging:
    """Where furniture and cameras may stand. Distances are in metres from the middle of the floor."""

    furniture_m: float
    eye_m: tuple[float, float]
    eye_height_m: tuple[float, float]
    aim_m: float
    aim_height_m: float
    focal: float  # In widths of the picture.

    @property
    def matrix(self) -> np.ndarray:
        return centred_matrix(SIZE, self.focal)


_WALKED_ROUND = Staging(2.5, (2.7, 4.2), (1.3, 1.7), 1.5, 0.7, 0.5)
_SEEN_WHOLE = Staging(2.1, (3.7, 4.3), (1.9, 2.5), 0.3, 0.4, 0.95)  # For a lone picture.


@dataclass(frozen=True)
class Room:
    """In metres, with z up. The shots' `owners` count the `pieces` in their order."""

    pieces: dict[str, Furniture]
    shell: Furniture
    poses: list[np.ndarray]
    staging: Staging
    shots: list[Shot]

    @classmethod
    def traced(
        cls, pieces: dict[str, Furniture], shell: Furniture, poses: list[np.ndarray], staging: Staging
    ) -> "Room":
        shots = [shoot([*pieces.values(), shell], pose, staging.matrix, SIZE) for pose in poses]
        return cls(pieces, shell, poses, staging, shots)

    @cached_property
    def axes(self) -> list[np.ndarray]:
        """For each camera, the rows right, ahead and up."""
        return [*map(_LEVEL.axes, self.poses)]

    @cached_property
    def centers(self) -> dict[str, np.ndarray]:
        return {
            name: Rotation.from_euler("z", degrees, degrees=True).apply(np.mean(_bounds(solids), axis=0))
            + np.array([*place, 0])
            for name, (solids, place, degrees) in self.pieces.items()
        }

    def from_camera(self, camera: int, point: np.ndarray) -> np.ndarray:
        """How far the point is to the right of that camera, ahead of it and above it."""
        return self.axes[camera] @ (point - self.poses[camera][:3, 3])

    def seen(self) -> list[str]:
        """The pieces that some picture shows enough of."""
        return [
            name
            for owner, name in enumerate(self.pieces, 1)
            if any((shot.owners == owner).sum() >= _FEWEST_PIXELS for shot in self.shots)
        ]

    def files(self, measured: "Room") -> dict[str, bytes]:
        """A scan with this room's pictures, and the depth, poses, masks and labels of `measured`."""
        shots = [its._replace(image=own.image) for own, its in zip(self.shots, measured.shots, strict=True)]
        masks = {f"masks/{number}.png": png(shot.owners) for number, shot in enumerate(shots, 1)}
        labels = {LABELS_FILE.as_posix(): json.dumps({"labels": list(measured.pieces)}).encode()}
        return scan_files(shots, measured.poses, self.staging.matrix) | masks | labels


def random_room(rng: np.random.Generator, views: int | None = None) -> Room:
    """Up to five pieces of furniture, seen from so many places, or with None from two to four."""
    staging = _SEEN_WHOLE if views == 1 else _WALKED_ROUND
    pieces: dict[str, Furniture] = {}
    for name in rng.choice(list(_KINDS), 5, replace=False).tolist():
        tint = rng.uniform(0.7, 1.25, 3)
        solids = [replace(solid, rgb=tuple(tint * solid.rgb)) for solid in _KINDS[name]]
        if piece := placed(solids, list(pieces.values()), staging, rng):
            pieces[name] = piece
    start, arc = rng.uniform(0, 2 * np.pi), rng.uniform(1, 4)
    poses = []
    for angle in start + rng.uniform(0, arc, views or rng.integers(2, 5)):
        x, y = rng.uniform(*staging.eye_m) * np.array([np.cos(angle), np.sin(angle)])
        eye = [x, y, rng.uniform(*staging.eye_height_m)]
        poses.append(looking(eye, [*rng.uniform(-staging.aim_m, staging.aim_m, 2), staging.aim_height_m]))
    return Room.traced(pieces, _shell(rng), poses, staging)


def placed(
    solids: list[RoomSolid], others: list[Furniture], staging: Staging, rng: np.random.Generator
) -> Furniture | None:
    """The solids at a random place that is clear of the others. None if none was found."""
    radius, radii = _radius(solids), [_radius(other.solids) for other in others]
    for place in rng.uniform(-2.2, 2.2, (200, 2)):
        gaps = (np.linalg.norm(place - other.place) - its for other, its in zip(others, radii, strict=True))
        if np.linalg.norm(place) + radius < staging.furniture_m and all(gap > radius + 0.1 for gap in gaps):
            return Furniture(solids, tuple(place), rng.uniform(0, 360))
    return None


def _bounds(solids: list[RoomSolid]) -> tuple[np.ndarray, np.ndarray]:
    centers, halves = np.array([s.center for s in solids]), np.array([s.size for s in solids]) / 2
    return (centers - halves).min(axis=0), (centers + halves).max(axis=0)


def _radius(solids: list[RoomSolid]) -> float:
    return float(np.linalg.norm(_bounds(solids)[1][:2]))


def _shell(rng: np.random.Generator) -> Furniture:
    """The walls differ in colour, so that the pictures alone tell how the camera turned."""
    side = 2 * _HALF_WIDTH_M
    solids = [RoomSolid((0, 0, -0.05), (side, side, 0.1), tuple(rng.uniform(120, 200, 3)), grain=0.3)]
    solids.append(RoomSolid((0, 0, 4), (side, side, 0.1), (240, 240, 235)))
    for sign in (-_HALF_WIDTH_M, _HALF_WIDTH_M):
        solids.append(RoomSolid((sign, 0, 2), (0.1, side, 4), tuple(rng.uniform(150, 240, 3))))
        solids.append(RoomSolid((0, sign, 2), (side, 0.1, 4), tuple(rng.uniform(150, 240, 3))))
    return Furniture(solids, (0, 0), 0)
