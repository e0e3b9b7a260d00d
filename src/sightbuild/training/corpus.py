"""Examples with their encoded prompts, and how often each is drawn."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from sightbuild.datasets.examples.examples import Example
from sightbuild.language.kinds import KINDS
from sightbuild.models.encoders.pictures import PICTURE_FEATURES
from sightbuild.models.encoders.text import TEXT_FEATURES
from sightbuild.models.shape.prior import Prompts
from sightbuild.training.features import picture_features, text_features
from sightbuild.training.proportions import EDITS, UNCHANGED

Item = TypeVar("Item")
MESH_WEIGHT = 0.4  # Meshes lose more on so coarse a grid than designs that were made for it.
STRUCTURE_WEIGHT = 2.5  # Real objects vary far more than the variants of a few blueprints.
TEXT_NOISE, PICTURE_NOISE = 0.3, 0.3
_PLAIN_FORMS = ("{}", "a {}", "build me a {}", "a red {}", "a model of a {}")


def pick(items: Sequence[Item], rng: np.random.Generator) -> Item:
    return items[int(rng.random() * len(items))]


def plain_captions(example: Example) -> list[str]:
    return [form.format(noun) for noun in (example.kind, *example.nouns) for form in _PLAIN_FORMS]


class Corpus:
    """`shapes` are the examples that have cells. `texts` and `pictures` are empty until `encode`."""

    def __init__(self, examples: Sequence[Example], cache: Path) -> None:
        self.examples, self.cache = examples, cache
        self.shapes = [example for example in examples if example.cells is not None]
        present = {example.kind for example in self.shapes}
        self.kinds = tuple(kind for kind in KINDS if kind in present)
        self.texts: dict[str, Tensor] = {}
        self.pictures: dict[str, Tensor] = {}  # By example id: its photos and sketches, one a row.

    @cached_property
    def cells(self) -> list[NDArray[np.bool_]]:
        return [example.cells for example in self.shapes if example.cells is not None]

    @cached_property
    def shares(self) -> NDArray[np.float64]:
        """How often to draw each shape. The stretched variants of one source share its weight."""
        variants = Counter(example.source for example in self.shapes)
        weight = {"mesh": MESH_WEIGHT, "structures": STRUCTURE_WEIGHT}
        shares = np.array(
            [weight.get(example.origin, 1) / variants[example.source] for example in self.shapes]
        )
        return shares / shares.sum()

    @cached_property
    def edited_captions(self) -> list[list[str]]:
        """For each shape, a caption for each of EDITS."""
        captions = []
        for example in self.shapes:
            rng = np.random.default_rng(zlib.crc32(example.id.encode()))
            captions.append([edit.reworded(pick(example.captions, rng), rng) for edit in EDITS])
        return captions

    def encode(self) -> None:
        if self.texts:
            return
        groups: Iterable[Iterable[str]] = (
            *(example.captions for example in self.examples),
            *self.edited_captions,
            *map(plain_captions, self.shapes),
            *(edit.requests for edit in EDITS),
            UNCHANGED,
        )
        texts = sorted({text for group in groups for text in group})
        self.texts = dict(zip(texts, text_features(texts, self.cache), strict=True))
        files = [(*example.photos, *example.sketches) for example in self.examples]
        features = picture_features([data for group in files for data in group], self.cache)
        rows = features.split([len(group) for group in files])
        self.pictures = {example.id: group for example, group in zip(self.examples, rows, strict=True)}

    def some_pictures(self, example: Example, rng: np.random.Generator) -> Tensor | None:
        """One picture of the example, or now and then the mean of several, as users give them."""
        rows = self.pictures[example.id]
        if len(rows) > 1 and rng.random() < 0.25:
            return rows[rng.permutation(len(rows))[: rng.integers(2, 5)]].mean(0)
        return rows[int(rng.random() * len(rows))] if len(rows) else None

    def prompts(self, rows: Sequence[tuple[str, str | None, Tensor | None]], device: torch.device) -> Prompts:
        """A batch from (kind, text, picture) rows, with noise so that none is learnt by heart."""
        kinds = torch.tensor([self.kinds.index(kind) for kind, _, _ in rows])
        texts = noisy([self.texts[text] if text else None for _, text, _ in rows], TEXT_FEATURES, TEXT_NOISE)
        pictures = noisy([picture for _, _, picture in rows], PICTURE_FEATURES, PICTURE_NOISE)
        return Prompts(kinds.to(device), texts.to(device), pictures.to(device))


def noisy(rows: Sequence[Tensor | None], width: int, noise: float) -> Tensor:
    batch = torch.zeros(len(rows), width)
    if given := {n: row for n, row in enumerate(rows) if row is not None}:
        batch[list(given)] = torch.stack(list(given.values())) + noise * torch.randn(len(given), width)
    return batch
