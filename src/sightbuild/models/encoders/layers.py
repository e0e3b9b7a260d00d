"""The layers of a pretrained transformer, run straight from its weights.

They are written here because importing the transformers package would take longer than all the rest of a
plan. Tests compare their results with that package's.
"""

import json
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from sightbuild.errors import BadInput

HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()  # Emulated, it is slower than float32.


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
        query, key, value = (self.linear(f"{name}.{part}", x) for part in ("query", "key", "value"))
        return attention(query, key, value, self.config["num_attention_heads"], mask)

    def pair(self, name: str) -> tuple[Tensor, Tensor]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]


def attention(query: Tensor, key: Tensor, value: Tensor, heads: int, mask: Tensor | None = None) -> Tensor:
    """Multi-head attention between projected tokens (batch, token, feature)."""
    query, key, value = (x.unflatten(-1, (heads, -1)).transpose(1, 2) for x in (query, key, value))
    return F.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)


def quick_products() -> torch.autocast:
    """A context in which a processor that has bfloat16 multiplies matrices in it, over twice as fast."""
    return torch.autocast("cpu", enabled=HAS_BFLOAT16)
