"""Fit the classifier that tells a rendered chair, table, sofa and car apart, on SigLIP's picture vectors.

python scripts/derive_furniture.py TRAIN.jsonl

TRAIN.jsonl holds StableText2Brick structures. One of each object is rendered once, plainly, from any side.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file

from sightbuild.datasets.examples.structures import StructureExample, read_structures
from sightbuild.photos.cutouts import Cutout
from sightbuild.photos.name_vectors import lists
from sightbuild.photos.naming import FURNITURE_FILE
from sightbuild.rendering.raster import RenderCamera, rasterize
from sightbuild.rendering.surface import Surface

KINDS = list(lists()["learned"])
MOST_OF_A_KIND = 300
SIDE = 336
DECAY = 2e-5


def rendered(structure: StructureExample, rng: np.random.Generator) -> Cutout:
    surface = Surface.from_cells(structure.cells(), smooth=rng.random() < 0.2)
    camera = RenderCamera.orbit(
        rng.uniform(0, 360), rng.uniform(10, 40), rng.uniform(0.1, 0.3) * (rng.random() < 0.4)
    )
    camera = camera.framing(surface.vertices, 0.9, np.zeros(2))
    shown = rasterize(camera.project(surface.vertices, SIDE), surface.faces, SIDE)[1]
    a, b, c = surface.vertices[surface.faces].transpose(1, 0, 2)
    normals = np.cross(b - a, c - a)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
    sun = camera.axes[2] * 0.5 + camera.axes[0] * rng.choice([-1, 1]) * rng.uniform(0.2, 0.6) + (0, 0, 0.7)
    light = 0.5 + 0.5 * (normals @ sun / np.linalg.norm(sun)).clip(0)
    pixels = (light[shown, None] * rng.uniform(50, 235, 3)).astype(np.uint8)
    return Cutout(pixels, shown >= 0, lit=False)


def fitted(vectors: np.ndarray, kinds: np.ndarray, decay: float = DECAY) -> dict[str, np.ndarray]:
    """Logistic regression."""
    layer, x, y = torch.nn.Linear(vectors.shape[1], len(KINDS)), torch.tensor(vectors), torch.tensor(kinds)
    optimiser = torch.optim.LBFGS(layer.parameters(), max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        total = torch.nn.functional.cross_entropy(layer(x), y) + decay * layer.weight.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return {name: value.numpy() for name, value in layer.state_dict().items()}


def examples(path: Path) -> tuple[np.ndarray, np.ndarray]:
    rng, objects = np.random.default_rng(0), {each.object_id: each for each in read_structures(path)}.values()
    chosen = [each for kind in KINDS for each in [s for s in objects if s.kind == kind][:MOST_OF_A_KIND]]
    vectors = [rendered(each, rng).vector for each in chosen]
    return np.array(vectors), np.array([KINDS.index(each.kind) for each in chosen])


if __name__ == "__main__":
    torch.manual_seed(0)
    save_file(fitted(*examples(Path(sys.argv[1]))), FURNITURE_FILE)
