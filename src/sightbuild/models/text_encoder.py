"""Sentences as vectors, through the frozen all-MiniLM-L6-v2.

Its six BERT layers are run straight from the weights: importing transformers takes longer than a plan.
"""

import json
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from sightbuild.models.hub import model_folder

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
TEXT_FEATURES = 384
MAX_TOKENS = 256


class TextEncoder:
    def __init__(self) -> None:
        folder = model_folder(MODEL, ("config.json", "model.safetensors", "tokenizer.json"))
        self._config = json.loads((folder / "config.json").read_bytes())
        self._weights = load_file(folder / "model.safetensors")
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self.tokenizer.enable_padding()

    @torch.no_grad()
    def __call__(self, texts: Sequence[str]) -> Tensor:
        """The mean of each text's token states, scaled so that its entries have a mean square of 1."""
        encodings = self.tokenizer.encode_batch(list(texts))
        ids = torch.tensor([encoding.ids for encoding in encodings])
        real = torch.tensor([encoding.attention_mask for encoding in encodings], dtype=torch.bool)
        x = (
            self._weights["embeddings.word_embeddings.weight"][ids]
            + self._weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
            + self._weights["embeddings.token_type_embeddings.weight"][0]
        )
        x = self._norm("embeddings", x)
        for layer in range(self._config["num_hidden_layers"]):
            x = self._layer(f"encoder.layer.{layer}", x, real)
        return F.normalize((x.float() * real[..., None]).sum(1)) * TEXT_FEATURES**0.5

    def _layer(self, name: str, x: Tensor, real: Tensor) -> Tensor:
        heads = (self._config["num_attention_heads"], -1)
        query, key, value = (
            self._linear(f"{name}.attention.self.{part}", x).unflatten(-1, heads).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        seen = (
            F.scaled_dot_product_attention(query, key, value, real[:, None, None]).transpose(1, 2).flatten(2)
        )
        x = self._norm(f"{name}.attention.output", x + self._linear(f"{name}.attention.output.dense", seen))
        wide = F.gelu(self._linear(f"{name}.intermediate.dense", x))
        return self._norm(f"{name}.output", x + self._linear(f"{name}.output.dense", wide))

    def _linear(self, name: str, x: Tensor) -> Tensor:
        return F.linear(x, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def _norm(self, name: str, x: Tensor) -> Tensor:
        weight, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return F.layer_norm(x, weight.shape, weight, bias, self._config["layer_norm_eps"])
