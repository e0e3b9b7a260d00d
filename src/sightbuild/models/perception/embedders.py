"""DINOv2's patches, and SigLIP's vectors for pictures and words. Importing this module imports PyTorch.

Both run straight from their weights, and tests compare them with transformers.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from PIL import Image
from tokenizers import Tokenizer
from torch import Tensor

from sightbuild.models.encoders.layers import Frozen, attention, quick_products
from sightbuild.models.encoders.pictures import MODEL, Dinov2
from sightbuild.models.hub import model_folder

SIGLIP = "google/siglip-base-patch16-224"
_PATCHES = 900
_TOKENS, _PADDING = 64, 1  # SigLIP was trained on texts padded to this length with this token.
_SIDE, _PATCH, _HEADS = 224, 16, 12


class Dino(Dinov2):
    """DINOv2-small on a whole picture of any proportions."""

    def __init__(self, name: str = MODEL) -> None:
        super().__init__(_device(), name)

    def __call__(self, image: np.ndarray) -> NDArray[np.float16]:
        """The patches alone, small enough to store."""
        return self.look(image)[0].astype(np.float16)

    @torch.inference_mode()
    def look(
        self, image: np.ndarray, patches: int = _PATCHES
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Unit vectors (row, column, feature) of about so many patches, and the attention paid to each."""
        shape, side = np.array(image.shape[:2]), self.config["patch_size"]
        rows, columns = (shape * (patches / shape.prod()) ** 0.5).round().clip(2, 100).astype(int).tolist()
        x = self._embedded(_pixels(image, columns * side, rows * side))
        *first, last = (f"encoder.layer.{layer}" for layer in range(self.config["num_hidden_layers"]))
        with quick_products():
            for name in first:
                x = self._layer(name, x)
        query, key = (
            self.linear(f"{last}.attention.attention.{part}", self.norm(f"{last}.norm1", x[0])).unflatten(
                1, (self.config["num_attention_heads"], -1)
            )
            for part in ("query", "key")
        )
        heeded = ((query[0] * key[1:]).sum(2) / key.shape[2] ** 0.5).softmax(0).mean(1)
        vectors = F.normalize(self.norm("layernorm", self._layer(last, x))[0, 1:], dim=1)
        return vectors.view(rows, columns, -1).cpu().numpy(), heeded.view(rows, columns).cpu().numpy()


class Siglip(Frozen):
    """Vectors are of unit length. The weights of a tower that is not used are never read."""

    def __init__(self, name: str = SIGLIP) -> None:
        self.folder = model_folder(name, ("config.json", "model.safetensors", "tokenizer.json"))
        super().__init__(self.folder, _device())
        self.config["layer_norm_eps"] = 1e-6

    @cached_property
    def tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        tokenizer.enable_truncation(_TOKENS)
        tokenizer.enable_padding(length=_TOKENS, pad_id=_PADDING)
        return tokenizer

    @torch.inference_mode()
    def picture(self, image: np.ndarray) -> NDArray[np.float32]:
        pixels = (_pixels(image, _SIDE, _SIDE) / 127.5 - 1).permute(0, 3, 1, 2).to(self.device)
        x = F.conv2d(pixels, *self.pair("vision_model.embeddings.patch_embedding"), _PATCH).flatten(2).mT
        x, head = (
            self.norm("vision_model.post_layernorm", self._tower("vision_model", x)),
            "vision_model.head",
        )
        weights, biases = (
            self.weights[f"{head}.attention.in_proj_{each}"].chunk(3) for each in ("weight", "bias")
        )
        query, key, value = map(F.linear, (self.weights[f"{head}.probe"], x, x), weights, biases)
        x = self.linear(f"{head}.attention.out_proj", attention(query, key, value, _HEADS))
        return _mean((x + self._mlp(head, self.norm(f"{head}.layernorm", x)))[:, 0])

    @torch.inference_mode()
    def texts(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One vector for several wordings."""
        ids = torch.tensor(
            [each.ids for each in self.tokenizer.encode_batch(list(texts))], device=self.device
        )
        x = self._tower("text_model", self.weights["text_model.embeddings.token_embedding.weight"][ids])
        return _mean(self.linear("text_model.head", self.norm("text_model.final_layer_norm", x[:, -1])))

    def _tower(self, tower: str, x: Tensor) -> Tensor:
        x = x + self.weights[f"{tower}.embeddings.position_embedding.weight"]
        with quick_products():
            for name in (f"{tower}.encoder.layers.{layer}" for layer in range(12)):
                normed = self.norm(f"{name}.layer_norm1", x)
                query, key, value = (self.linear(f"{name}.self_attn.{part}_proj", normed) for part in "qkv")
                x = x + self.linear(f"{name}.self_attn.out_proj", attention(query, key, value, _HEADS))
                x = x + self._mlp(name, self.norm(f"{name}.layer_norm2", x))
        return x

    def _mlp(self, name: str, x: Tensor) -> Tensor:
        return self.linear(f"{name}.mlp.fc2", F.gelu(self.linear(f"{name}.mlp.fc1", x), approximate="tanh"))


def _device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def _pixels(image: np.ndarray, width: int, height: int) -> Tensor:
    resized = Image.fromarray(image).resize((width, height), Image.Resampling.BICUBIC)
    return torch.from_numpy(np.array(resized))[None]


def _mean(vectors: Tensor) -> NDArray[np.float32]:
    return F.normalize(F.normalize(vectors, dim=1).mean(dim=0), dim=0).cpu().numpy()
