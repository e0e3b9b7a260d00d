"""A supervised start, for a model too small to find the format by itself."""

from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

from sightbuild.datasets.benchmarks.items import Item
from sightbuild.models.perception.local_vlm import LocalVlm
from sightbuild.training.reasoner.cases import Case
from sightbuild.training.reasoner.lora import trained_part

_WITHOUT_TOOLS = DIRECT_SHARE = 0.08  # The shares of examples with no state, and with no thought.


def right_reply(item: Item, think: bool) -> str:
    """The thought is the right option's words. After a space, they are the tokens that the prompt has."""
    thought = f"<think> {item.question.options[item.answer]}</think>" if think else ""
    return f"{thought}<answer>{item.answer}</answer>"


class WarmStartTask(nn.Module):
    """The loss on the right replies, one by one. Checkpoints omit the backbone."""

    def __init__(self, vlm: LocalVlm, cases: Sequence[Case], tools: bool, brief: bool) -> None:
        super().__init__()
        self.vlm, self.cases, self.tools, self.brief = vlm, cases, tools, brief
        self.weights = trained_part(vlm.model)

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, torch.Tensor]:
        losses = [self._loss(self.cases[index], rng) for index in rng.integers(len(self.cases), size=batch)]
        return {"reply": torch.stack(losses).mean()}

    def _loss(self, case: Case, rng: np.random.Generator) -> torch.Tensor:
        vlm = self.vlm
        tools, think = self.tools and rng.random() > _WITHOUT_TOOLS, rng.random() > DIRECT_SHARE
        reply = right_reply(case.item, think) + vlm.end
        inputs = vlm.inputs(case.images(), case.prompt(tools, think, self.brief), reply)
        length = len(vlm.encode(vlm.lead + reply))
        logits = vlm.model(**inputs, logits_to_keep=length + 1, use_cache=False).logits[0, :-1]
        return F.cross_entropy(logits.float(), inputs["input_ids"][0, -length:], reduction="sum")
