"""Warm plans beside what BrickGPT's decoder would take for as many bricks."""

import resource
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from sightbuild.api.planner import Planner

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
_PROMPTS = (
    "an armchair with a high back",
    "a round table on one leg",
    "a long sofa with armrests",
    "a boxy car",
    "a dining chair with four legs",
    "a low coffee table",
)
_WAYS: dict[str, dict[str, Any]] = {
    "text": {},
    "text, Top-K": {"sampler": "topk"},
    "text, learned": {"proposal": "learned"},
    "text, no shape": {"imagine": False},
}


def speed(planner: Planner, tokens: int) -> dict[str, Any]:
    """Each way's mean seconds and its ratio to the baseline, and the planner's peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        pictures = [Path(folder) / f"{number}.png" for number in range(len(_PROMPTS))]
        for text, path in zip(_PROMPTS, pictures, strict=True):
            planner.plan(text, force=True).save(path)
        rows = {name: _timed(planner, [{"text": t, **way} for t in _PROMPTS]) for name, way in _WAYS.items()}
        rows["picture"] = _timed(planner, [{"image": path} for path in pictures])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    per_token = seconds_per_token(LLAMA_1B, tokens)
    for row in rows.values():
        row["baseline_seconds"] = row["bricks"] * TOKENS_PER_BRICK * per_token
        row["times_faster"] = row["baseline_seconds"] / row["seconds"]
    return {"rows": rows, "peak_gb": peak / 1e9, "threads": torch.get_num_threads()}


def _timed(planner: Planner, requests: list[dict[str, Any]]) -> dict[str, float]:
    plans = [planner.plan(**request, force=True, seed=1) for request in (requests[0], *requests)][1:]
    seconds, bricks = np.mean([(plan.seconds, len(plan.bricks)) for plan in plans], axis=0)
    return {"seconds": float(seconds), "bricks": float(bricks)}


@torch.inference_mode()
def seconds_per_token(sizes: dict[str, Any], tokens: int) -> float:
    """Of a randomly initialised Llama with a key-value cache. Later tokens would cost a little more."""
    from transformers import LlamaConfig, LlamaForCausalLM

    model = LlamaForCausalLM(LlamaConfig(**sizes)).eval()
    start = torch.zeros(1, 1, dtype=torch.long)
    generate = partial(model.generate, start, attention_mask=start + 1, do_sample=False, pad_token_id=0)
    generate(max_new_tokens=1)
    began = time.perf_counter()
    generate(min_new_tokens=tokens, max_new_tokens=tokens)
    return (time.perf_counter() - began) / tokens
