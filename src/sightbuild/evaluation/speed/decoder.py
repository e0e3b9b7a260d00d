"""Warm plans beside a 1B decoder that would write the same number of parts."""

import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from sightbuild import progress
from sightbuild.api.planner import Planner
from sightbuild.evaluation.timing import timed

TOKENS_PER_BRICK = 10
LLAMA_1B = {
    "vocab_size": 128_256,
    "hidden_size": 2048,
    "intermediate_size": 8192,
    "num_hidden_layers": 16,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "tie_word_embeddings": True,
}
# Descriptions of form, which go to the learned shape model.
_PROMPTS = (
    "a chair with a curved backrest and slender legs",
    "a table with a round top on a central pedestal",
    "a sofa with a rectangular base and cushioned armrests",
    "a boxy car with a flat roof and a sloping front",
    "a chair with a slatted back and four straight legs",
    "a table with a rectangular top and crossed supports",
)
_KINDS = ("a dog", "a fire truck", "a red castle", "a cat on a sofa", "a dragon", "a cupcake")
_WAYS: dict[str, dict[str, Any]] = {
    "text": {},
    "text, Top-K": {"sampler": "topk"},
    "text, learned": {"proposal": "learned"},
    "text, no shape": {"imagine": False},
}


def beside_decoder(planner: Planner, tokens: int) -> dict[str, dict[str, float]]:
    """For each way of planning, a mean plan's time, and that of the decoder, which is timed on `tokens`."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pictures = [folder / f"{number}.png" for number in range(len(_PROMPTS))]
        for text, path in zip(_PROMPTS, pictures, strict=True):
            planner.plan(text, force=True).save(path)
        rows = {name: _warm(planner, [{"text": t, **way} for t in _PROMPTS]) for name, way in _WAYS.items()}
        rows["words, by hand"] = _warm(planner, [{"text": text, "builder": "hand"} for text in _KINDS])
        rows["picture"] = _warm(planner, [{"image": path} for path in pictures])
    progress.report("Timing the 1B decoder")
    per_token = seconds_per_token(LLAMA_1B, tokens)
    for row in rows.values():
        row["baseline_seconds"] = row["bricks"] * TOKENS_PER_BRICK * per_token
        row["times_faster"] = row["baseline_seconds"] / row["seconds"]
    return rows


def _warm(planner: Planner, requests: list[dict[str, Any]]) -> dict[str, float]:
    runs = [
        timed(partial(planner.plan, **request, force=True, seed=1)) for request in (requests[0], *requests)
    ]
    seconds, bricks = np.mean([(seconds, len(plan.bricks)) for seconds, plan in runs[1:]], axis=0)
    return {"seconds": float(seconds), "bricks": float(bricks)}


@torch.inference_mode()
def seconds_per_token(sizes: dict[str, Any], tokens: int) -> float:
    """Of a randomly initialised Llama with a key-value cache. Later tokens would cost a little more."""
    from transformers import LlamaConfig, LlamaForCausalLM

    model = LlamaForCausalLM(LlamaConfig(**sizes)).eval()
    start = torch.zeros(1, 1, dtype=torch.long)
    generate = partial(model.generate, start, attention_mask=start + 1, do_sample=False, pad_token_id=0)
    generate(max_new_tokens=1)
    return timed(partial(generate, min_new_tokens=tokens, max_new_tokens=tokens))[0] / tokens
