"""The two detection networks of the light preset. Importing this module imports PyTorch.

Both run straight from their weights, since importing transformers takes longer than looking at several
pictures does. Tests compare them with that package's.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers
from torch import Tensor

from sightbuild.models.encoders.layers import HAS_BFLOAT16, Frozen, attention, quick_products
from sightbuild.models.encoders.pictures import standardised
from sightbuild.models.hub import model_folder
from sightbuild.scenes.cache import Arrays

_DETR_SHORT_SIDE = 576  # Within the range that it was trained on, at half the cost of its usual 800.
_DETR_LONG_SIDE = 1333
_RESNET_BLOCKS = (3, 4, 6, 3)
_OWL_SIDE, _OWL_PATCH, _OWL_TOKENS = 768, 32, 16
_CLIP_MEAN, _CLIP_DEVIATION = (0.48145, 0.45783, 0.40821), (0.26863, 0.26130, 0.27578)
_CLIP_WORDS = r"'s|'t|'re|'ve|'m|'ll|'d|[\p{L}]+|[\p{N}]|[^\s\p{L}\p{N}]+"


class _Detector(Frozen):
    def __init__(self, name: str, *files: str) -> None:
        self.folder = model_folder(name, ("config.json", "model.safetensors", *files))
        super().__init__(self.folder, "cuda" if torch.cuda.is_available() else "cpu")
        self.config["layer_norm_eps"] = 1e-5

    def _attended(
        self, name: str, inputs: Sequence[Tensor], heads: int, mask: Tensor | None = None
    ) -> Tensor:
        query, key, value = (
            self.linear(f"{name}.{part}_proj", x) for part, x in zip("qkv", inputs, strict=True)
        )
        return self.linear(f"{name}.out_proj", attention(query, key, value, heads, mask))


class Detr(_Detector):
    """Boxes for the 80 COCO classes (Carion et al., 2020)."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        labels = self.config["id2label"]
        self.names = np.array([labels.get(str(index), "N/A") for index in range(len(labels))])
        self._folded: dict[str, tuple[Tensor, Tensor]] = {}

    @torch.inference_mode()
    def __call__(self, image: np.ndarray) -> Arrays:
        """`boxes` (100, 4) as shares of the image, and `scores` (100, classes) under `names`."""
        height, width = image.shape[:2]
        zoom = min(_DETR_SHORT_SIDE / min(height, width), _DETR_LONG_SIDE / max(height, width))
        pixels = standardised(_resized(image, max(32, round(width * zoom)), max(32, round(height * zoom))))
        with quick_products():
            grid = F.conv2d(self._backbone(pixels.to(self.device)), *self.pair("model.input_projection"))
            x = self._transformer(grid.flatten(2).mT.float(), _sines(*grid.shape[2:]).to(self.device))[0]
        scores = self.linear("class_labels_classifier", x).softmax(-1)[:, :-1].cpu().numpy()
        for layer in range(2):
            x = self.linear(f"bbox_predictor.layers.{layer}", x).relu()
        boxes = _corners(self.linear("bbox_predictor.layers.2", x))
        return {"boxes": boxes, "scores": scores, "names": self.names}

    def _backbone(self, x: Tensor) -> Tensor:
        x = F.max_pool2d(self._convolved("conv1", "bn1", x, 2).relu_(), 3, 2, 1)
        for stage, blocks in enumerate(_RESNET_BLOCKS):
            for block in range(blocks):
                name, stride = f"layer{stage + 1}.{block}", 2 if stage and not block else 1
                y = self._convolved(f"{name}.conv1", f"{name}.bn1", x).relu_()
                y = self._convolved(f"{name}.conv2", f"{name}.bn2", y, stride).relu_()
                if not block:
                    x = self._convolved(f"{name}.downsample.0", f"{name}.downsample.1", x, stride)
                x = self._convolved(f"{name}.conv3", f"{name}.bn3", y).add_(x).relu_()
        return x

    def _convolved(self, convolution: str, norm: str, x: Tensor, stride: int = 1) -> Tensor:
        """A convolution, with the batch norm that follows it folded into its weights."""
        if convolution not in self._folded:
            top = "model.backbone.conv_encoder.model"
            gain, bias = self.pair(f"{top}.{norm}")
            gain = gain * (self.weights[f"{top}.{norm}.running_var"] + 1e-5).rsqrt()
            kernel = self.weights[f"{top}.{convolution}.weight"] * gain.view(-1, 1, 1, 1)
            precision = torch.bfloat16 if HAS_BFLOAT16 and self.device == "cpu" else torch.float32
            self._folded[convolution] = (
                kernel.to(precision, memory_format=torch.channels_last),
                bias - gain * self.weights[f"{top}.{norm}.running_mean"],
            )
        kernel, bias = self._folded[convolution]
        return F.conv2d(x, kernel, bias, stride, kernel.shape[-1] // 2)

    def _transformer(self, seen: Tensor, places: Tensor) -> Tensor:
        for name in (f"model.encoder.layers.{layer}" for layer in range(self.config["encoder_layers"])):
            seen = self._fed(name, self._mixed(f"{name}.self_attn", seen, places, seen, places))
        slots = self.weights["model.query_position_embeddings.weight"][None]
        x = torch.zeros_like(slots)
        for name in (f"model.decoder.layers.{layer}" for layer in range(self.config["decoder_layers"])):
            x = self._mixed(f"{name}.self_attn", x, slots, x, slots)
            x = self._fed(name, self._mixed(f"{name}.encoder_attn", x, slots, seen, places))
        return self.norm("model.decoder.layernorm", x)

    def _mixed(self, name: str, x: Tensor, places: Tensor, other: Tensor, other_places: Tensor) -> Tensor:
        heads = self.config["encoder_attention_heads"]
        seen = self._attended(name, (x + places, other + other_places, other), heads)
        return self.norm(f"{name}_layer_norm", x + seen)

    def _fed(self, name: str, x: Tensor) -> Tensor:
        wide = self.linear(f"{name}.fc1", x).relu_()
        return self.norm(f"{name}.final_layer_norm", x + self.linear(f"{name}.fc2", wide))


class Owl(_Detector):
    """Boxes for any name (Minderer et al., 2022). Pictures and names are embedded apart, and each once."""

    def __init__(self, name: str) -> None:
        super().__init__(name, "vocab.json", "merges.txt")

    @cached_property
    def tokenizer(self) -> Tokenizer:
        files = (str(self.folder / name) for name in ("vocab.json", "merges.txt"))
        tokenizer = Tokenizer(models.BPE.from_file(*files, end_of_word_suffix="</w>"))
        tokenizer.normalizer = normalizers.Sequence([normalizers.NFC(), normalizers.Lowercase()])
        words = pre_tokenizers.Split(Regex(_CLIP_WORDS), "removed", invert=True)
        tokenizer.pre_tokenizer = pre_tokenizers.Sequence([words, pre_tokenizers.ByteLevel(False)])
        tokenizer.enable_truncation(_OWL_TOKENS - 2)
        return tokenizer

    @torch.inference_mode()
    def picture(self, image: np.ndarray) -> Arrays:
        """For each of `boxes`, a name's logit is (`embeddings` @ the name's + `shift`) * `scale`."""
        top, across = "owlvit.vision_model", _OWL_SIDE // _OWL_PATCH
        pixels = _resized(image, _OWL_SIDE, _OWL_SIDE) / 255
        pixels = ((pixels - torch.tensor(_CLIP_MEAN)) / torch.tensor(_CLIP_DEVIATION)).to(self.device)
        patches = pixels.view(across, _OWL_PATCH, across, _OWL_PATCH, 3).permute(0, 2, 4, 1, 3)
        with quick_products():
            kernel = self.weights[f"{top}.embeddings.patch_embedding.weight"].flatten(1)
            x = F.linear(patches.reshape(across**2, -1), kernel).float()
            x = torch.cat([self.weights[f"{top}.embeddings.class_embedding"][None], x])[None]
            x = x + self.weights[f"{top}.embeddings.position_embedding.weight"]
            x = self._encoded("vision", self.norm(f"{top}.pre_layernorm", x))
        x = self.norm(f"{top}.post_layernorm", x[0])
        x = self.norm("layer_norm", x[1:] * x[0])
        steps = torch.arange(1, across + 1, device=self.device) / across
        usual = F.pad(torch.cartesian_prod(steps, steps).flip(1), (0, 2), value=1 / across)
        wide = F.gelu(self.linear("box_head.dense1", F.gelu(self.linear("box_head.dense0", x))))
        boxes = self.linear("box_head.dense2", wide) + ((usual + 1e-4) / (1 - usual + 1e-4)).log()
        return {
            "boxes": _corners(boxes),
            "embeddings": F.normalize(self.linear("class_head.dense0", x), dim=1).half().cpu().numpy(),
            "shift": self.linear("class_head.logit_shift", x).cpu().numpy(),
            "scale": (F.elu(self.linear("class_head.logit_scale", x)) + 1).cpu().numpy(),
        }

    @torch.inference_mode()
    def names(self, names: Sequence[str]) -> Arrays:
        top = "owlvit.text_model"
        start, end = map(self.tokenizer.token_to_id, ("<|startoftext|>", "<|endoftext|>"))
        texts = [form.format(name) for name in names for form in ("a photo of a {}.", "{}")]
        rows = [torch.tensor([start, *each.ids, end]) for each in self.tokenizer.encode_batch(texts)]
        ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True).to(self.device)
        x = self.weights[f"{top}.embeddings.token_embedding.weight"][ids]
        x = x + self.weights[f"{top}.embeddings.position_embedding.weight"][: ids.shape[1]]
        earlier = torch.ones((ids.shape[1],) * 2, dtype=torch.bool, device=self.device).tril()
        x = self._encoded("text", x, earlier)[range(len(rows)), [len(row) - 1 for row in rows]]
        x = F.linear(self.norm(f"{top}.final_layer_norm", x), self.weights["owlvit.text_projection.weight"])
        mean = F.normalize(x, dim=1).view(len(names), 2, -1).mean(dim=1)
        return {"embeddings": F.normalize(mean, dim=1).cpu().numpy()}

    def _encoded(self, tower: str, x: Tensor, mask: Tensor | None = None) -> Tensor:
        for name in (f"owlvit.{tower}_model.encoder.layers.{layer}" for layer in range(12)):
            normed = self.norm(f"{name}.layer_norm1", x)
            x = x + self._attended(f"{name}.self_attn", [normed] * 3, x.shape[-1] // 64, mask)
            wide = self.linear(f"{name}.mlp.fc1", self.norm(f"{name}.layer_norm2", x))
            x = x + self.linear(f"{name}.mlp.fc2", (1.702 * wide).sigmoid_().mul_(wide))
        return x


def _resized(image: np.ndarray, width: int, height: int) -> Tensor:
    resized = Image.fromarray(image).resize((width, height), Image.Resampling.BICUBIC)
    return torch.from_numpy(np.array(resized))[None]


def _sines(rows: int, columns: int) -> Tensor:
    """DETR's 256 features of each cell's place in the grid."""
    places = torch.cartesian_prod(*(torch.arange(1, count + 1) / count for count in (rows, columns)))
    angles = 2 * torch.pi * places[..., None] / 10000 ** (torch.arange(64) / 64)
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)


def _corners(logits: Tensor) -> np.ndarray:
    middle, size = logits.sigmoid().split(2, dim=1)
    return torch.cat([middle - size / 2, middle + size / 2], dim=1).clamp(0, 1).cpu().numpy()
