"""The ways in which a benchmark is run, and the controls that spoil the tools on purpose."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from sightbuild.datasets.benchmarks.items import Benchmark, Item
from sightbuild.datasets.rooms.random_rooms import LABELS_FILE
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.formats.fields import load_object
from sightbuild.models.perception.interfaces import Segmenter
from sightbuild.reasoning.answering import Method
from sightbuild.reasoning.capture import Capture
from sightbuild.scenes.masks import Detection
from sightbuild.scenes.readers.depth_maps import read_plane
from sightbuild.scenes.scene import Scene, size_of
from sightbuild.scenes.things import Kind, describe

PAPER_MERGE_M = 0.5


@dataclass(frozen=True)
class BenchmarkSetup:
    method: Method = field(default_factory=Method)
    merge_m: float | None = None
    noise_m: float = 0
    dropout: float = 0
    swap: bool = False
    seed: int = 0
    swap_shown: bool = False  # The model is shown another scene, but the tools measure the right one.


def swapped(benchmark: Benchmark, items: Sequence[Item], setup: BenchmarkSetup) -> list[Item]:
    """Each question with as many pictures of another scene, if the set-up swaps them."""
    if not setup.swap and not setup.swap_shown:
        return list(items)
    by_count: dict[int, list[Item]] = {}
    for item in benchmark.items:
        by_count.setdefault(len(item.pictures), []).append(item)
    changed = []
    for item in items:
        count = len(item.pictures)
        donors = [other for other in by_count[count] if other.scene != item.scene] or [
            other for other in benchmark.items if other.scene != item.scene
        ]
        if not donors:
            raise BadInput(
                f"Swapping the images needs another scene, but all of {benchmark.path} is about one."
            )
        donor = donors[np.random.default_rng([setup.seed, item.scene]).integers(len(donors))]
        scan = donor.scan if len(donor.pictures) == count else None
        measured = item if setup.swap_shown else None
        changed.append(replace(item, pictures=(donor.pictures * count)[:count], scan=scan, measured=measured))
    return changed


def noisy(capture: Capture, spread_m: float, rng: np.random.Generator) -> Capture:
    """Each object moved by Gaussian noise along each axis. With no scale, 1 is the usual distance seen."""
    things = {
        label: [thing.moved(rng.normal(0, spread_m, 3)) for thing in things]
        for label, things in capture.things.items()
    }
    return replace(capture, things=things)


class Dropping:
    """A segmenter that loses a share of another's masks."""

    def __init__(self, segmenter: Segmenter, share: float, rng: np.random.Generator) -> None:
        self._segmenter, self._share, self._rng = segmenter, share, rng

    def find(self, image: np.ndarray, kinds: Sequence[Kind]) -> list[list[Detection]]:
        found = self._segmenter.find(image, kinds)
        return [[each for each in masks if self._rng.random() >= self._share] for masks in found]


class RenderedMasks:
    """The segmenter of a rendered room: its own masks, under the labels that were written with it."""

    def __init__(self, folder: Path, scene: Scene) -> None:
        labels = load_object(read_bytes(folder / LABELS_FILE, 1), str(folder / LABELS_FILE)).get("labels")
        if not isinstance(labels, list):
            raise BadInput(f"{folder / LABELS_FILE} holds no list of labels.")
        self._kinds = [describe(str(label))[0] for label in labels]
        self._owners = [
            (frame.image, read_plane(folder / "masks" / Path(frame.name).name, size_of(frame.image)))
            for frame in scene.frames
        ]

    def find(self, image: np.ndarray, kinds: Sequence[Kind]) -> list[list[Detection]]:
        owners = next(owners for known, owners in self._owners if known is image)
        masks = [(kind, owners == owner) for owner, kind in enumerate(self._kinds, 1)]
        return [[_outlined(mask) for its, mask in masks if its == kind and mask.any()] for kind in kinds]


def _outlined(mask: np.ndarray) -> Detection:
    spots = np.argwhere(mask)[:, ::-1]
    return Detection(
        np.concatenate([spots.min(axis=0), spots.max(axis=0) + 1]) / (size_of(mask) * 2), 1, mask
    )
