"""Named settings for training the reasoner."""

from dataclasses import dataclass, replace

from sightbuild.models.perception.presets import QWEN, SMOLVLM


@dataclass(frozen=True)
class Recipe:
    """The paper gives the steps and the samples. The other values are ours."""

    backbone: str
    steps: int = 1600
    samples: int = 8  # Replies to each prompt.
    prompts: int = 2  # For each step and process.
    learning_rate: float = 1e-5
    cools: bool = False  # The rate falls to nothing over the second half of the steps.
    kl_weight: float = 0.04
    clip: float = 0.2
    rank: int = 64
    reply_tokens: int = 512
    option_temperature: float | None = None  # For the first token of SmolVLM's thought: see `Exploring`.
    picture_pixels: int | None = None
    spares_memory: bool = True  # One prompt at a time, and activations computed twice.
    warm_steps: int = 200
    warm_batch: int = 4
    warm_learning_rate: float = 1e-4
    brief: bool = False  # Brief prompts, and a warm start of glances. Its batch is then of scenes.


_PAPER = Recipe(QWEN)
RECIPES = {
    "laptop": Recipe(
        SMOLVLM,
        steps=100,
        learning_rate=2e-5,
        rank=16,
        reply_tokens=20,
        picture_pixels=256,
        spares_memory=False,
        warm_steps=140,
        warm_learning_rate=7e-4,
    ),
    "rooms": Recipe(
        SMOLVLM,
        steps=46,
        samples=16,
        prompts=8,
        learning_rate=1.5e-4,
        kl_weight=0.1,
        option_temperature=6,
        cools=True,
        rank=16,
        reply_tokens=16,
        picture_pixels=256,
        spares_memory=False,
        warm_steps=800,
        warm_batch=2,
        warm_learning_rate=7e-4,
        brief=True,
    ),
    "2b": replace(_PAPER, backbone="Qwen/Qwen3-VL-2B-Instruct"),
    "4b": _PAPER,
    "8b": replace(_PAPER, backbone="Qwen/Qwen3-VL-8B-Instruct"),
}
