"""Training the prior to generate a shape's latent code from a text or a picture."""

from collections import defaultdict

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sightbuild.datasets.examples.examples import Example
from sightbuild.models.shape.autoencoder import ShapeEncoder
from sightbuild.models.shape.grid import Cells, stretched
from sightbuild.models.shape.prior import PriorConfig, ShapePrior
from sightbuild.training.autoencoder import codes_of
from sightbuild.training.corpus import Corpus, pick, plain_captions
from sightbuild.training.proportions import EDITS, UNCHANGED

PROMPTS = {
    "caption": 0.3,
    "plain caption": 0.1,
    "edited caption": 0.1,
    "picture": 0.26,
    "picture and caption": 0.04,
    "picture and request": 0.1,
    "doodle": 0.02,
    "kind": 0.08,
}
CODE_NOISE = 0.08
STRETCHES, STRETCH, STRETCHED_SHARE = 12, 0.2, 0.85


class PriorTask(nn.Module):
    def __init__(self, config: PriorConfig, corpus: Corpus, encoder: ShapeEncoder) -> None:
        super().__init__()
        self.prior, self.corpus = ShapePrior(config), corpus
        changes = [*(edit.apply for edit in EDITS), lambda cells: cells, lambda cells: cells[::-1]]
        codes = torch.stack(
            [codes_of([change(cells) for cells in corpus.cells], encoder) for change in changes], 1
        )
        self.prior.mean.copy_(codes.mean((0, 1)))
        self.prior.deviation.copy_((codes - self.prior.mean).std())
        self.codes = (codes - self.prior.mean) / self.prior.deviation  # shape, change, code
        # Real objects are too few: unless they are mostly shown stretched, the prior learns them by heart.
        rng = np.random.default_rng(0)
        self.real = np.array([example.origin == "structures" for example in corpus.shapes])
        real = [corpus.cells[n] for n in np.flatnonzero(self.real)]
        self.codes = F.pad(self.codes, (0, 0, 0, STRETCHES))
        for column in range(len(changes), self.codes.shape[1]) if real else ():
            codes = codes_of([_reproportioned(cells, rng) for cells in real], encoder)
            self.codes[self.real, column] = (codes - self.prior.mean) / self.prior.deviation
        self.requests = [*(edit.requests for edit in EDITS), UNCHANGED]
        self.doodles: dict[str, list[Example]] = defaultdict(list)
        for example in corpus.examples:
            if example.origin == "doodle":
                self.doodles[example.kind].append(example)

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, Tensor]:
        shapes = rng.choice(len(self.codes), batch, p=self.corpus.shares)
        styles = rng.choice(list(PROMPTS), batch, p=list(PROMPTS.values()))
        drawn = [self._draw(shape, style, rng) for shape, style in zip(shapes, styles.tolist(), strict=True)]
        device = self.prior.mean.device
        codes = self.codes[shapes, [change for change, _ in drawn]].to(device)
        codes = codes + CODE_NOISE * torch.randn_like(codes)
        noise, time = torch.randn_like(codes), torch.sigmoid(torch.randn(batch, device=device) * 1.2 - 0.4)
        prompt = self.prior.prompt(self.corpus.prompts([row for _, row in drawn], device))
        velocity = self.prior(torch.lerp(noise, codes, time[:, None]), time, prompt)
        return {"flow": F.mse_loss(velocity.float(), codes - noise)}

    def _draw(
        self, shape: int, style: str, rng: np.random.Generator
    ) -> tuple[int, tuple[str, str | None, Tensor | None]]:
        """Which of the shape's codes to learn, and a (kind, text, picture) that asks for it."""
        example = self.corpus.shapes[shape]
        change, text, picture = len(EDITS) + (rng.random() < 0.5), None, None
        if style == "edited caption":
            change = pick(range(len(EDITS)), rng)
            text = self.corpus.edited_captions[shape][change]
        elif style == "plain caption" and example.origin != "mesh":
            # Meshes have the plainest captions, so a bare noun would otherwise come to ask for one.
            text = pick(plain_captions(example), rng)
        elif style.endswith("caption") and style != "plain caption":
            text = pick(example.captions, rng)
        elif style.endswith("request"):
            change = pick(range(len(self.requests)), rng)
            text = pick(self.requests[change], rng)
        if style.startswith("picture"):
            picture = self.corpus.some_pictures(example, rng)
        elif style == "doodle" and self.doodles[example.kind]:
            picture = self.corpus.some_pictures(pick(self.doodles[example.kind], rng), rng)
        if change >= len(EDITS) and self.real[shape] and rng.random() < STRETCHED_SHARE:
            change = -1 - pick(range(STRETCHES), rng)
        return change, (example.kind, text, picture)


def _reproportioned(cells: Cells, rng: np.random.Generator) -> Cells:
    factors = np.exp(rng.uniform(-STRETCH, STRETCH, 3))
    return stretched(cells, factors * max(cells.shape) / (factors * cells.shape).max())
