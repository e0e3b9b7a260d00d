"""The layers of a pretrained transformer, run straight from its weights.

They are written here because importing the transformers package would take longer than all the rest of a
plan. Tests compare their results with that package's.
"""

import json
from pathlib import Path

import torch.nn.functional as F
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from sightbuild.errors import BadInput


class Frozen:
    def __init__(self, folder: Path, device: str) -> None:
        self.device = device
        try:
            self.config = json.loads((folder / "config.json").read_bytes())
            self.weights = load_file(folder / "model.safetensors", device)
        except (OSError, ValueError, SafetensorError) as error:
            raise BadInput(
                f"The model in {folder} is damaged ({error}). Delete it, and fetch it again."
            ) from error

    def linear(self, name: str, x: Tensor) -> Tensor:
        return F.linear(x, *self.pair(name))

    def norm(self, name: str, x: Tensor) -> Tensor:
        return F.layer_norm(x, x.shape[-1:], *self.pair(name), self.config["layer_norm_eps"])

    def attend(self, name: str, x: Tensor, mask: Tensor | None = None) -> Tensor:
        heads = (self.config["num_attention_heads"], -1)
        query, key, value = (
            self.linear(f"{name}.{part}", x).unflatten(-1, heads).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        return F.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)

    def pair(self, name: str) -> tuple[Tensor, Tensor]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
