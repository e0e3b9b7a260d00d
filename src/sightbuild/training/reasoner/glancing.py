"""A warm start that teaches SmolVLM to answer from the pictures, at a few tokens for each question.

A brief prompt puts the question straight after the pictures. The model learns to have the answer's words
ready at the question mark, before it has read an option or a measurement. We call that its glance. A scene's
questions share their pictures and their first words in one tree, so that dozens cost what one prompt does.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch
from torch import nn

from sightbuild.datasets.benchmarks.answering import Asker
from sightbuild.datasets.benchmarks.items import Benchmark, Item
from sightbuild.models.perception.local_vlm import SmolVlm
from sightbuild.models.perception.token_tree import Token, TokenTree
from sightbuild.reasoning.model_prompts import brief_opening
from sightbuild.training.reasoner.cases import measured, measured_cases
from sightbuild.training.reasoner.lora import trained_part
from sightbuild.training.reasoner.warm_start import DIRECT_SHARE, right_reply

_MOST_GLANCES = 40
_WHOLE_REPLIES = 2  # For each scene, from the pictures alone.
_WITH_STATE = 0.6  # The share of scenes that also have a whole reply with a state.
_WEIGHTS = {"glance": 1, "reply": 0.3, "reply with state": 0.15}  # The fewer, the noisier their mean.


class GlancingTask(nn.Module):
    """The loss on glances and on whole replies. A batch is so many scenes. Checkpoints omit the backbone."""

    def __init__(self, vlm: SmolVlm, benchmark: Benchmark, asker: Asker) -> None:
        super().__init__()
        self.vlm, self.asker = vlm, asker
        method = replace(asker.setup.method, tools=False)
        self.blind = Asker(asker.observer, replace(asker.setup, method=method))
        scenes = defaultdict(list)
        for item in benchmark.items:
            scenes[item.pictures].append(item)
        firsts = replace(benchmark, items=[items[0] for items in scenes.values()])
        self.scenes = [scenes[case.item.pictures] for case in measured_cases(firsts, self.blind)]
        self.weights = trained_part(vlm.model)

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, torch.Tensor]:
        vlm = self.vlm
        tree, kinds, nodes, targets = TokenTree(vlm.model, vlm.model.get_input_embeddings()), [], [], []
        counts: dict[str, int] = defaultdict(int)
        for scene in rng.integers(len(self.scenes), size=batch):
            for kind, prompt, reply in self._lessons(self.scenes[scene], rng):
                nodes += tree.add([*prompt, *reply[:-1]])[-len(reply) :]
                targets += reply
                kinds += [kind] * len(reply)
                counts[kind] += 1
        chances, rows = tree.log_probabilities(nodes)
        losses = -chances[rows, targets]
        return {
            kind: losses[[each == kind for each in kinds]].sum() * _WEIGHTS[kind] / count
            for kind, count in counts.items()
        }

    def _lessons(
        self, items: list[Item], rng: np.random.Generator
    ) -> Iterator[tuple[str, list[Token], list[int]]]:
        """The kind of each, what the model reads, and what it should write next."""
        vlm = self.vlm
        items = [items[index] for index in rng.permutation(len(items))[:_MOST_GLANCES]]
        for item in items:
            case, images = measured(item, self.blind)
            opening = vlm.opening(images, brief_opening(item.question, case.frames))
            yield "glance", opening, vlm.encode(f" {item.question.options[item.answer]}")
        askers = [self.blind] * _WHOLE_REPLIES + ([self.asker] if rng.random() < _WITH_STATE else [])
        for asker in askers:
            item, think = self._of_any_category(items, rng), rng.random() > DIRECT_SHARE
            case, images = measured(item, asker)
            prompt = vlm.prompt(images, case.prompt(think=think, brief=True))
            reply = vlm.encode(vlm.lead + right_reply(item, think) + vlm.end)
            yield "reply with state" if case.state else "reply", prompt, reply

    @staticmethod
    def _of_any_category(items: list[Item], rng: np.random.Generator) -> Item:
        """A random one. Each category is as likely, however few questions it has."""
        category = rng.choice(sorted({item.groups["category"] for item in items}))
        fitting = [item for item in items if item.groups["category"] == category]
        return fitting[rng.integers(len(fitting))]
