"""The shape model's second half: a flow from noise to the code of the shape that a prompt asks for."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from sightbuild.models.encoders.pictures import PICTURE_FEATURES
from sightbuild.models.encoders.text import TEXT_FEATURES
from sightbuild.models.layers import fourier, mlp

TIME_BANDS = 8


class Prompts(NamedTuple):
    """A batch of encoded prompts. A text or picture that was not given is all zeros."""

    kind: Tensor
    text: Tensor
    picture: Tensor


class PromptEmbedding(nn.Module):
    """One token each for a prompt's kind, text and picture."""

    def __init__(self, kinds: int, width: int) -> None:
        super().__init__()
        self.kind = nn.Embedding(kinds, width)
        self.text, self.picture = mlp(TEXT_FEATURES, width, width), mlp(PICTURE_FEATURES, width, width)
        nn.init.normal_(self.kind.weight, std=0.5)

    def forward(self, prompts: Prompts) -> Tensor:
        return torch.stack(
            [self.kind(prompts.kind), self.text(prompts.text), self.picture(prompts.picture)], 1
        )


@dataclass(frozen=True)
class PriorConfig:
    kinds: int
    code: int
    prompt: int = 256
    width: int = 384
    hidden: int = 640
    depth: int = 5


class ShapePrior(nn.Module):
    """A rectified flow: noise at time 0 moves in a straight line to a code at time 1."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, config: PriorConfig) -> None:
        super().__init__()
        self.config = config
        self.prompt = PromptEmbedding(config.kinds, config.prompt)
        self.context = mlp(3 * config.prompt + 2 * TIME_BANDS, config.width, config.prompt)
        self.entry = nn.Linear(config.code + config.prompt, config.width)
        self.norm = nn.LayerNorm(config.width, elementwise_affine=False)
        self.blocks = nn.ModuleList(
            mlp(config.width + config.prompt, config.hidden, config.width) for _ in range(config.depth)
        )
        self.exit = nn.Linear(config.width, config.code)
        self.register_buffer("mean", torch.zeros(config.code))
        self.register_buffer("deviation", torch.ones(()))

    def forward(self, x: Tensor, time: Tensor, prompt: Tensor) -> Tensor:
        """The velocity of standardised codes `x`, given the tokens that `self.prompt` made."""
        context = self.context(torch.cat([prompt.flatten(1), fourier(time[:, None], TIME_BANDS, 4, 0.1)], 1))
        h = self.entry(torch.cat([x, context], 1))
        for block in self.blocks:
            h = h + block(torch.cat([self.norm(h), context], 1))
        return self.exit(h)

    def sample(self, prompt: Prompts, noise: Tensor, guidance: float, steps: int = 12) -> Tensor:
        """Codes, as many for each prompt in turn. Guidance pushes them from what its kind alone gives."""
        bare = Prompts(prompt.kind, torch.zeros_like(prompt.text), torch.zeros_like(prompt.picture))
        tokens = torch.cat([self.prompt(prompt), self.prompt(bare)])
        tokens = tokens.repeat_interleave(len(noise) // len(prompt.kind), 0)
        x = noise
        for step in range(steps):
            told, untold = self(x.repeat(2, 1), x.new_full((len(tokens),), step / steps), tokens).chunk(2)
            x = x + (untold + guidance * (told - untold)) / steps
        return x * self.deviation + self.mean
