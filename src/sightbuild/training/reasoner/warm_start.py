"""A supervised start, for a model too small to find the format by itself."""

from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

from sightbuild.models.perception.local_vlm import LocalVlm
from sightbuild.training.reasoner.cases import Case
from sightbuild.training.reasoner.lora import trained_part

_WITHOUT_TOOLS = _DIRECT = 0.08  # The shares of examples with no state, and with no thought.


class WarmStartTask(nn.Module):
    """The loss on replies whose thought is the right option's words. Checkpoints omit the backbone."""

    def __init__(self, vlm: LocalVlm, cases: Sequence[Case], tools: bool) -> None:
        super().__init__()
        self.vlm, self.cases, self.tools = vlm, cases, tools
        self.weights = trained_part(vlm.model)

    def forward(self, batch: int, rng: np.random.Generator) -> dict[str, torch.Tensor]:
        losses = [self._loss(self.cases[index], rng) for index in rng.integers(len(self.cases), size=batch)]
        return {"reply": torch.stack(losses).mean()}

    def _loss(self, case: Case, rng: np.random.Generator) -> torch.Tensor:
        vlm, item = self.vlm, case.item
        tools, think = self.tools and rng.random() > _WITHOUT_TOOLS, rng.random() > _DIRECT
        reply = f"<think>{item.question.options[item.answer]}</think>" if think else ""
        reply += f"<answer>{item.answer}</answer>{vlm.end}"
        inputs = vlm.inputs(case.images(), case.prompt(tools, think), reply)
        length = len(vlm.tokenizer.encode(vlm.lead + reply, add_special_tokens=False))
        logits = vlm.model(**inputs, logits_to_keep=length + 1, use_cache=False).logits[0, :-1]
        return F.cross_entropy(logits.float(), inputs["input_ids"][0, -length:], reduction="sum")
