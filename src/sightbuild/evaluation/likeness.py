"""A structure's similarity to its prompt, to its reference structure and to the training set."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from tokenizers import Tokenizer
from torch import Tensor

from sightbuild.datasets.examples.structures import StructureExample
from sightbuild.models.encoders.pictures import PictureEncoder
from sightbuild.models.hub import model_folder
from sightbuild.models.shape.grid import Cells, centred
from sightbuild.rendering.preview import preview_cells

TEXT_JUDGE = "google/siglip-base-patch16-224"
_PIXELS, _TOKENS, _PADDING = 224, 64, 1  # As that model was trained: padded in full, with no mask.
_BATCH = 16
_SHORT = 0.6  # A structure under this share of its true height has ended early.


class Likeness:
    """Renders show cells alone, in one colour, so that neither bricks nor paint sway a score."""

    def __init__(self, training: Sequence[StructureExample]) -> None:
        self._kinds = [structure.kind for structure in training]
        self._shapes = [structure.cells() for structure in training]
        self._encoder = PictureEncoder()

    def __call__(
        self, shapes: Sequence[Cells], truths: Sequence[StructureExample], texts: Sequence[str]
    ) -> dict[str, float]:
        """Means over the shapes."""
        wanted = [truth.cells() for truth in truths]
        seen = self._embed(shapes)
        own, true = _cubes(shapes), _cubes(wanted)
        both = own @ self._training_cubes.T
        nearest = (both / (own.sum(1)[:, None] + self._training_cubes.sum(1) - both)).argmax(1)
        measures = {
            "a_sim": self._text_match(shapes, texts),
            "a_gt": (seen * self._embed(wanted)).sum(1),
            "iou": np.minimum(own, true).sum(1) / np.maximum(own, true).sum(1),
            "c_min": _chamfer(own, _distances(shapes), self._training_cubes, self._training_distances).min(1),
            "c_sem": 1 - (seen @ self._training_seen.T).amax(1),
            "ends_early": [a.shape[2] < _SHORT * b.shape[2] for a, b in zip(shapes, wanted, strict=True)],
            "confused": [self._kinds[n] != truth.kind for n, truth in zip(nearest, truths, strict=True)],
        }
        return {name: float(np.asarray(values).mean()) for name, values in measures.items()}

    @cached_property
    def _training_cubes(self) -> NDArray[np.float32]:
        return _cubes(self._shapes)

    @cached_property
    def _training_distances(self) -> NDArray[np.float32]:
        return _distances(self._shapes)

    @cached_property
    def _training_seen(self) -> Tensor:
        return self._embed(self._shapes)

    def _embed(self, shapes: Sequence[Cells]) -> Tensor:
        """DINOv2's class token, at unit length."""
        batches = (_renders(shapes[n : n + _BATCH]) for n in range(0, len(shapes), _BATCH))
        return F.normalize(torch.cat([self._encoder(batch).chunk(2, 1)[0] for batch in batches]))

    @cached_property
    def _text_judge(self) -> tuple[torch.nn.Module, Tokenizer]:
        from transformers import SiglipModel

        folder = model_folder(TEXT_JUDGE, ("config.json", "model.safetensors", "tokenizer.json"))
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.enable_truncation(_TOKENS)
        tokenizer.enable_padding(length=_TOKENS, pad_id=_PADDING)
        return SiglipModel.from_pretrained(folder), tokenizer

    @torch.no_grad()
    def _text_match(self, shapes: Sequence[Cells], texts: Sequence[str]) -> Tensor:
        model, tokenizer = self._text_judge
        matches = []
        for n in range(0, len(shapes), _BATCH):
            pixels = (
                torch.from_numpy(np.array(_renders(shapes[n : n + _BATCH]))).permute(0, 3, 1, 2) / 127.5 - 1
            )
            ids = torch.tensor(
                [encoding.ids for encoding in tokenizer.encode_batch(list(texts[n : n + _BATCH]))]
            )
            output = model(input_ids=ids, pixel_values=pixels)
            matches.append(F.cosine_similarity(output.image_embeds, output.text_embeds))
        return torch.cat(matches)


def _renders(shapes: Sequence[Cells]) -> list[Image.Image]:
    return [preview_cells(cells, _PIXELS).convert("RGB") for cells in shapes]


def _cubes(shapes: Sequence[Cells]) -> NDArray[np.float32]:
    return np.array([centred(cells).ravel() for cells in shapes], np.float32)


def _distances(shapes: Sequence[Cells]) -> NDArray[np.float32]:
    return np.array([ndimage.distance_transform_edt(~centred(cells)).ravel() for cells in shapes], np.float32)


def _chamfer(a: NDArray, to_a: NDArray, b: NDArray, to_b: NDArray) -> NDArray[np.float32]:
    """For every pair, the mean distance in cells from each shape to the other, summed both ways."""
    return a @ to_b.T / a.sum(1)[:, None] + to_a @ b.T / b.sum(1)
