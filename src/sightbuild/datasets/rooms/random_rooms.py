"""Random furnished rooms, ray traced from several places, with exact depth, poses and masks."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from sightbuild.datasets.rooms import furniture
from sightbuild.datasets.rooms.ray_tracing import Piece, Shot, Solid, looking, png, scan_files, shoot
from sightbuild.scenes.reconstruction.ground import Ground
from sightbuild.scenes.scene import centred_matrix

SIZE = (256, 192)
MATRIX = centred_matrix(SIZE, 0.5)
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
class Room:
    """In metres, with z up. `labels` are the names that a segmenter gives the `pieces`, rightly or not."""

    pieces: dict[str, Piece]
    labels: list[str]
    poses: list[np.ndarray]
    shots: list[Shot]

    def axes(self, camera: int) -> np.ndarray:
        """Rows right, ahead and up."""
        return _LEVEL.axes(self.poses[camera])

    def eye(self, camera: int) -> np.ndarray:
        return self.poses[camera][:3, 3]

    def center(self, name: str) -> np.ndarray:
        solids, place, degrees = self.pieces[name]
        middle = np.mean(_bounds(solids), axis=0)
        return Rotation.from_euler("z", degrees, degrees=True).apply(middle) + np.array([*place, 0])

    def seen(self) -> list[str]:
        """The pieces that some picture shows enough of."""
        return [
            name
            for owner, name in enumerate(self.pieces, 1)
            if any((shot.owners == owner).sum() >= _FEWEST_PIXELS for shot in self.shots)
        ]

    def mislabelled(self, name: str) -> bool:
        return self.labels[list(self.pieces).index(name)] != name

    def files(self) -> dict[str, bytes]:
        masks = {f"masks/{number}.png": png(shot.owners) for number, shot in enumerate(self.shots, 1)}
        labels = {LABELS_FILE.as_posix(): json.dumps({"labels": self.labels}).encode()}
        return scan_files(self.shots, self.poses, MATRIX) | masks | labels


def random_room(rng: np.random.Generator, faulty: bool) -> Room:
    """In a `faulty` room, two pieces have each other's labels."""
    pieces = _furnished(rng)
    start, arc = rng.uniform(0, 2 * np.pi), rng.uniform(1, 4)
    poses = []
    for angle in start + rng.uniform(0, arc, rng.integers(2, 5)):
        eye = rng.uniform(2.7, 4.2) * np.array([np.cos(angle), np.sin(angle)])
        poses.append(looking([*eye, rng.uniform(1.3, 1.7)], [*rng.uniform(-1.5, 1.5, 2), 0.7]))
    labels = list(pieces)
    if faulty:
        one, other = rng.choice(len(labels), 2, replace=False)
        labels[one], labels[other] = labels[other], labels[one]
    everything = [*pieces.values(), _shell(rng)]
    return Room(pieces, labels, poses, [shoot(everything, pose, MATRIX, SIZE) for pose in poses])


def _bounds(solids: list[Solid]) -> tuple[np.ndarray, np.ndarray]:
    centers, halves = np.array([s.center for s in solids]), np.array([s.size for s in solids]) / 2
    return (centers - halves).min(axis=0), (centers + halves).max(axis=0)


def _furnished(rng: np.random.Generator) -> dict[str, Piece]:
    pieces: dict[str, Piece] = {}
    radii = {name: np.linalg.norm(_bounds(solids)[1][:2]) for name, solids in _KINDS.items()}
    for name in rng.choice(list(_KINDS), 5, replace=False).tolist():
        tint = rng.uniform(0.7, 1.25, 3)
        solids = [replace(solid, rgb=tuple(tint * solid.rgb)) for solid in _KINDS[name]]
        for place in rng.uniform(-2.2, 2.2, (200, 2)):
            gaps = [np.linalg.norm(place - piece.place) - radii[other] for other, piece in pieces.items()]
            if np.linalg.norm(place) + radii[name] < 2.5 and min(gaps, default=np.inf) > radii[name] + 0.1:
                pieces[name] = Piece(solids, tuple(place), rng.uniform(0, 360))
                break
    return pieces


def _shell(rng: np.random.Generator) -> Piece:
    """The walls differ in colour, so that the pictures alone tell how the camera turned."""
    side = 2 * _HALF_WIDTH_M
    solids = [Solid((0, 0, -0.05), (side, side, 0.1), tuple(rng.uniform(120, 200, 3)), grain=0.3)]
    solids.append(Solid((0, 0, 4), (side, side, 0.1), (240, 240, 235)))
    for sign in (-_HALF_WIDTH_M, _HALF_WIDTH_M):
        solids.append(Solid((sign, 0, 2), (0.1, side, 4), tuple(rng.uniform(150, 240, 3))))
        solids.append(Solid((0, sign, 2), (side, 0.1, 4), tuple(rng.uniform(150, 240, 3))))
    return Piece(solids, (0, 0), 0)
