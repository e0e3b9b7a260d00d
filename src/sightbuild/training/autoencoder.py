"""Training the autoencoder to encode shapes as latent codes and decode them."""

from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor, nn

from sightbuild.models.shape.autoencoder import AutoencoderConfig, ShapeDecoder, ShapeEncoder
from sightbuild.models.shape.grid import Cells, mirror_aligned, stretched

CODE_COST = 0.5
FILLED_WEIGHT = 1.6  # A lost leg spoils a shape more than a thick one.
STRETCHED_SHARE = 0.4
CELLS_PER_UNIT_LOSS = 1000


class AutoencoderTask(nn.Module):
    def __init__(
        self, config: AutoencoderConfig, shapes: Sequence[Cells], shares: NDArray[np.float64]
    ) -> None:
        super().__init__()
        self.encoder, self.decoder = ShapeEncoder(config), ShapeDecoder(config)
        self.shapes, self.shares = shapes, shares

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, Tensor]:
        picks = rng.choice(len(self.shapes), batch, p=self.shares)
        cubes = _cubes([_varied(self.shapes[pick], rng) for pick in picks]).to(self.decoder.cells.bias)
        mean, log_variance = self.encoder(cubes)
        logits = self.decoder(mean + torch.randn_like(mean) * (log_variance / 2).exp()).float()
        wrong = F.binary_cross_entropy_with_logits(
            logits, cubes, 1 + (FILLED_WEIGHT - 1) * cubes, reduction="sum"
        )
        divergence = (mean**2 + log_variance.exp() - 1 - log_variance).sum() / 2
        scale = batch * CELLS_PER_UNIT_LOSS
        return {"cells": wrong / scale, "code": CODE_COST * divergence / scale}


@torch.no_grad()
def codes_of(shapes: Sequence[Cells], encoder: ShapeEncoder) -> Tensor:
    runs = (shapes[start : start + 128] for start in range(0, len(shapes), 128))
    return torch.cat([encoder(_cubes(run))[0] for run in runs])


def _cubes(shapes: Sequence[Cells]) -> Tensor:
    return torch.from_numpy(np.stack([mirror_aligned(cells) for cells in shapes])).float()


def _varied(cells: Cells, rng: np.random.Generator) -> Cells:
    if rng.random() < STRETCHED_SHARE:
        cells = stretched(cells, np.exp(rng.uniform(-0.3, 0.3, 3)))
    return cells[::-1] if rng.random() < 0.5 else cells
