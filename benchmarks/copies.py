"""How true are copies? Rendered furniture, turned at random and seen from one side, with exact detections.

python benchmarks/copies.py [SHEET.png]
"""

import sys
import tempfile
from itertools import product
from pathlib import Path

import numpy as np

import sightbuild
from sightbuild.datasets.rooms import furniture
from sightbuild.datasets.rooms.ray_tracing import Furniture, RoomSolid, Shot, looking, scan_files, shoot
from sightbuild.files import write_files
from sightbuild.models.shape.grid import cells_of
from sightbuild.rendering.sheet import sheet
from sightbuild.scenes.masks import Detection
from sightbuild.scenes.scene import centred_matrix

SIZE = (320, 240)
MATRIX = centred_matrix(SIZE, 0.7)
FLOOR = Furniture([RoomSolid((0, 0, -0.05), (16, 16, 0.1), (200, 200, 195))], (0, 0), 0)
NAMES = ("couch", "chair", "table", "cabinet", "lamp", "refrigerator")


class TrueBoxes:
    def __init__(self, shots: list[Shot]) -> None:
        self.shots = shots

    def find(self, image: np.ndarray, kinds: list[object]) -> list[list[Detection]]:
        shot = next(shot for shot in self.shots if np.array_equal(shot.image, image))
        spots = np.argwhere(shot.owners == 1)[:, ::-1] / SIZE
        return [[Detection(np.concatenate([spots.min(0), spots.max(0)]), 0.95)] for _ in kinds]


def true_size(solids: list[RoomSolid]) -> np.ndarray:
    centres, halves = np.array([s.center for s in solids]), np.array([s.size for s in solids]) / 2
    return (centres + halves).max(0) - (centres - halves).min(0)


def in_order(size: np.ndarray) -> np.ndarray:
    return np.array([max(size[:2]), min(size[:2]), size[2]])


def main() -> None:
    planner, rng, errors, pictures, labels = (
        sightbuild.Planner(),
        np.random.default_rng(0),
        {1: [], 3: []},
        [],
        [],
    )
    for views, _, name in product(errors, range(2), NAMES):
        solids, degrees = getattr(furniture, name)(), rng.uniform(0, 360)
        size = true_size(solids)
        away = 1.2 + 1.1 * size.max()
        eyes = [(away * np.sin(turn), -away * np.cos(turn), 1.5) for turn in (0, 0.6, -0.6)[:views]]
        poses = [looking(eye, (0, 0, size[2] / 2)) for eye in eyes]
        shots = [shoot([Furniture(solids, (0, 0), degrees), FLOOR], pose, MATRIX, SIZE) for pose in poses]
        planner.observer = sightbuild.Observer()
        planner.observer.segmenter = TrueBoxes(shots)
        with tempfile.TemporaryDirectory() as folder:
            write_files({Path(folder) / n: data for n, data in scan_files(shots, poses, MATRIX).items()})
            plan = planner.plan(scene=folder, object=name, builder="hand", parts="bricks", sampler="topk")
        built = np.array(plan.size_cm) / 100 * float(plan.build.details["scale"].split(":")[1])
        errors[views].append(abs(in_order(built) / in_order(size) - 1))
        pictures.append(plan.preview(240))
        labels.append(f"{name}, {views} at {degrees:.0f}")
        print(labels[-1], cells_of(plan.bricks).shape, built.round(2), "is truly", size.round(2), flush=True)
    for views, found in errors.items():
        worst = np.max(found, axis=1)
        print(f"{views} views: the worst side is off by {np.median(worst):.0%} at the median.", end=" ")
        print(f"All sides are within 30% for {(worst <= 0.3).sum()} of {len(worst)}.")
    for path in sys.argv[1:]:
        sheet(pictures, labels, len(NAMES)).save(path)


if __name__ == "__main__":
    main()
