"""The shipped networks together, and drawing shapes from them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from sightbuild.models.encoders.pictures import PictureEncoder
from sightbuild.models.encoders.text import TextEncoder
from sightbuild.models.next_block.transformer import NextBlock, NextBlockConfig
from sightbuild.models.shape.autoencoder import AutoencoderConfig, ShapeDecoder
from sightbuild.models.shape.cleanup import ranked_shapes
from sightbuild.models.shape.grid import Cells
from sightbuild.models.shape.prior import PriorConfig, Prompts, ShapePrior
from sightbuild.models.shape.recogniser import Recogniser, RecogniserConfig
from sightbuild.models.weights import SHIPPED, load_network

DRAWS = 16
GUIDANCE = 2.0
NOISE = 1.1  # Starting a little wider than in training gives fewer copies of training shapes.


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


class ShapeModel:
    """Each network is loaded when it is first needed. The encoders and the shape model run on `device`."""

    def __init__(self, folder: Path | None = None, device: str = "cpu") -> None:
        self.folder, self.device = folder or SHIPPED, device

    @cached_property
    def recogniser(self) -> Recogniser:
        return load_network(Recogniser, RecogniserConfig, self.folder)

    @cached_property
    def next_block(self) -> NextBlock:
        return load_network(NextBlock, NextBlockConfig, self.folder)

    @cached_property
    def prior(self) -> ShapePrior:
        return load_network(ShapePrior, PriorConfig, self.folder).to(self.device)

    @cached_property
    def decoder(self) -> ShapeDecoder:
        return load_network(ShapeDecoder, AutoencoderConfig, self.folder).to(self.device)

    @cached_property
    def text_encoder(self) -> TextEncoder:
        return TextEncoder(self.device)

    @cached_property
    def picture_encoder(self) -> PictureEncoder:
        return PictureEncoder(self.device)

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(self.recogniser.config.kinds)

    def imagine(self, prompt: Prompts, rng: np.random.Generator) -> list[Cells]:
        """Several shapes for one prompt, each cropped and in one part, best first."""
        return ranked_shapes(self.logits([prompt], [rng])[0])

    def logits(self, prompts: Sequence[Prompts], rngs: Sequence[np.random.Generator]) -> list[np.ndarray]:
        """For each prompt and its generator, the log-odds of each cell in DRAWS shapes."""
        together = Prompts(*map(torch.cat, zip(*prompts, strict=True)))
        return np.split(self.decode(self.draw(together, DRAWS, *rngs)), len(prompts))

    @torch.no_grad()
    def draw(self, prompts: Prompts, count: int, *rngs: np.random.Generator) -> Tensor:
        """The codes of that many shapes for each prompt, which has a generator of its own."""
        noise = np.vstack([rng.standard_normal((count, self.prior.config.code), np.float32) for rng in rngs])
        prompts = Prompts(*(part.to(self.device) for part in prompts))
        return self.prior.sample(prompts, NOISE * torch.from_numpy(noise).to(self.device), GUIDANCE)

    @torch.no_grad()
    def decode(self, codes: Tensor) -> np.ndarray:
        """Each cell's log-odds, for each code."""
        return self.decoder(codes).contiguous().cpu().numpy()
