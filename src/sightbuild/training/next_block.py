"""Training the next-block model on searched plans, with the shape shown or hidden."""

from functools import cache

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option
from sightbuild.models.next_block import tokens
from sightbuild.models.next_block.transformer import NEVER, NextBlock, NextBlockConfig
from sightbuild.models.shape.prior import Prompts
from sightbuild.training.corpus import Corpus, pick
from sightbuild.training.sequences import SET_SIZE, TokenSequence, inspect_along, observe_along, tokenize

GUIDED_SHARE = 0.35
PICTURE_SHARE = 0.25
LONGEST = 288
SET_WEIGHTS = (0.85, 0.1, 0.05)  # The sooner a valid block comes in the plan, the more it counts.
LENGTH_GROUPS = 6


class NextBlockTask(nn.Module):
    def __init__(self, config: NextBlockConfig, corpus: Corpus) -> None:
        super().__init__()
        self.network, self.corpus = NextBlock(config), corpus
        self.lengths = np.array([len(example.bricks) for example in corpus.shapes])
        if not self.lengths.any():
            cause, cure = "The examples hold no plans.", "Make them again with {particles} above 0."
            raise BadInput(Message("no-plans", cause, cure, particles=Option("particles")))
        shares = corpus.shares * (self.lengths > 0)
        self.shares = shares / shares.sum()
        self.tokenized = cache(
            lambda n, mirrored: tokenize(corpus.shapes[n].bricks, corpus.cells[n], mirrored)
        )

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, Tensor]:
        drawn = rng.choice(len(self.shares), LENGTH_GROUPS * batch, p=self.shares)
        alike = pick(np.split(drawn[self.lengths[drawn].argsort()], LENGTH_GROUPS), rng)
        sequences = [self.tokenized(n, rng.random() < 0.5) for n in alike.tolist()]
        guided = rng.random(batch) < GUIDED_SHARE
        device = self.network.norm.weight.device
        network, replay = self.network, _Replay(sequences, guided, device)
        blocks, planes, situations = replay.inputs()
        memory = network.remember(
            self._prompts(alike.tolist(), rng, device), torch.from_numpy(guided).to(device)
        )
        state = network(memory, blocks, planes)[replay.real]
        positions = network.positions(state, situations[replay.real])

        set_places, set_classes = replay.options.unbind(-1)
        weights = torch.tensor(SET_WEIGHTS, device=device) * (set_places >= 0)
        position_loss = -(positions.gather(1, set_places.clamp(min=0)) * weights).sum(1) / weights.sum(1)

        # The later heads judge the first head's own candidates, with the plan's next block among them.
        truth = set_places[:, :1]
        rivals = positions.detach().scatter(1, truth, 2 * NEVER).topk(network.config.candidates - 1).indices
        places = torch.cat([truth, rivals], 1)
        classes, correction = network.candidates(state, places, *replay.around(places))
        member = (places[:, :, None] == set_places[:, None]) * weights[:, None]
        taught = classes.gather(2, set_classes.clamp(min=0)[:, None].expand(-1, places.shape[1], -1))
        first = F.log_softmax(positions.detach().gather(1, places) + correction, 1)[:, 0]
        return {
            "position": position_loss.mean(),
            "class": -((taught * member).sum((1, 2)) / member.sum((1, 2))).mean(),
            "likelihood": -0.5 * first.mean(),
        }

    def _prompts(self, shapes: list[int], rng: np.random.Generator, device: torch.device) -> Prompts:
        rows = []
        for example in (self.corpus.shapes[n] for n in shapes):
            picture = self.corpus.some_pictures(example, rng) if rng.random() < PICTURE_SHARE else None
            text = pick(example.captions, rng) if picture is None or rng.random() < 0.2 else None
            rows.append((example.kind, text, picture))
        return self.corpus.prompts(rows, device)


class _Replay:
    """A batch of plans played back. Past the transformer, their tokens are in one run with no padding."""

    def __init__(self, sequences: list[TokenSequence], guided: np.ndarray, device: torch.device) -> None:
        self.runs = [
            (t.options[:LONGEST], t.wanted & shown, bool(shown))
            for t, shown in zip(sequences, guided, strict=True)
        ]
        self.lengths, self.device = [len(run[0]) for run in self.runs], device
        longest = -(-max(self.lengths) // 16) * 16  # Few distinct sizes, so that compiled kernels are reused.
        self.real = self._tensor(np.arange(longest) < np.array(self.lengths)[:, None])
        self.options = self._tensor(np.concatenate([run[0] for run in self.runs]).reshape(-1, SET_SIZE, 2))

    def inputs(self) -> tuple[Tensor, Tensor, Tensor]:
        blocks = np.zeros((*self.real.shape, 3), np.int64)
        planes = np.zeros((*self.real.shape, tokens.PLANES), np.float32)
        situations = np.zeros((*self.real.shape, tokens.NOWHERE + 1), np.int64)
        for n, run in enumerate(self.runs):
            observe_along(*run, blocks[n], planes[n], situations[n])
        return self._tensor(blocks), self._tensor(planes), self._tensor(situations)

    def around(self, places: Tensor) -> tuple[Tensor, Tensor]:
        patches = np.zeros((*places.shape, tokens.PATCH), np.float32)
        traits = np.zeros((*places.shape, tokens.SCAFFOLD, tokens.TRAITS), np.float32)
        cuts = np.cumsum(self.lengths)[:-1]
        parts = (np.split(array, cuts) for array in (places.cpu().numpy(), patches, traits))
        for run, *arrays in zip(self.runs, *parts, strict=True):
            inspect_along(*run, *arrays)
        return self._tensor(patches), self._tensor(traits)

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.device)
