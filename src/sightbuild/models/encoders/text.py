"""Sentences as vectors, through the frozen all-MiniLM-L6-v2.

The forward pass is written here to spare the seconds that importing transformers takes.
"""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from tokenizers import Tokenizer
from torch import Tensor

from sightbuild.models.encoders.layers import Frozen
from sightbuild.models.hub import model_folder

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
TEXT_FEATURES = 384
MAX_TOKENS = 256


class TextEncoder(Frozen):
    def __init__(self, device: str = "cpu") -> None:
        folder = model_folder(MODEL, ("config.json", "model.safetensors", "tokenizer.json"))
        super().__init__(folder, device)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self.tokenizer.enable_padding()

    @torch.no_grad()
    def __call__(self, texts: Sequence[str]) -> Tensor:
        """The mean of each text's token states, scaled so that its entries have a mean square of 1."""
        encodings = self.tokenizer.encode_batch(list(texts))
        ids = torch.tensor([encoding.ids for encoding in encodings], device=self.device)
        real = torch.tensor([encoding.attention_mask for encoding in encodings], device=self.device).bool()
        x = self.states(ids, real, self.config["num_hidden_layers"])
        return (F.normalize((x.float() * real[..., None]).sum(1)) * TEXT_FEATURES**0.5).cpu()

    def embedded(self, ids: Tensor) -> Tensor:
        """Each token's state before the first layer."""
        x = (
            self.weights["embeddings.word_embeddings.weight"][ids]
            + self.weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
            + self.weights["embeddings.token_type_embeddings.weight"][0]
        )
        return self.norm("embeddings.LayerNorm", x)

    def states(self, ids: Tensor, real: Tensor, layers: int) -> Tensor:
        """Each token's state after so many layers. `real` marks the tokens that are not padding."""
        x = self.embedded(ids)
        for layer in range(layers):
            x = self._layer(f"encoder.layer.{layer}", x, real)
        return x

    def _layer(self, name: str, x: Tensor, real: Tensor) -> Tensor:
        seen = self.attend(f"{name}.attention.self", x, real[:, None, None])
        x = self.norm(
            f"{name}.attention.output.LayerNorm", x + self.linear(f"{name}.attention.output.dense", seen)
        )
        wide = F.gelu(self.linear(f"{name}.intermediate.dense", x))
        return self.norm(f"{name}.output.LayerNorm", x + self.linear(f"{name}.output.dense", wide))
