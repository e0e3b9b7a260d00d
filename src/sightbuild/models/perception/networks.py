"""The two detection networks of the light preset. Importing this module imports PyTorch."""

import json
import re

import numpy as np
import torch
from safetensors.torch import load_file
from transformers import (
    AutoTokenizer,
    DetrConfig,
    DetrForObjectDetection,
    OwlViTForObjectDetection,
    ResNetConfig,
)

from sightbuild.models.hub import model_folder
from sightbuild.models.perception.runtime import IMAGENET, device, fast_type, pixels_of
from sightbuild.scenes.cache import Arrays

_DETR_FILES = ("config.json", "model.safetensors")
_OWL_FILES = (
    "*.json",
    "model.safetensors",
    "merges.txt",
    "config.json",
    "vocab.json",
    "tokenizer_config.json",
)
_DETR_SHORT_SIDE = 576  # Within the range that it was trained on, at half the cost of its usual 800.
_DETR_LONG_SIDE = 1333

# The checkpoint names its backbone as timm does. Under transformers' own names it needs no torchvision.
_DETR_RENAMES = (
    (r"conv_encoder\.model\.conv1", "model.embedder.embedder.convolution"),
    (r"conv_encoder\.model\.bn1", "model.embedder.embedder.normalization"),
    (r"conv_encoder\.model\.layer(\d)", lambda found: f"model.encoder.stages.{int(found[1]) - 1}.layers"),
    (r"\.conv(\d)\.", lambda found: f".layer.{int(found[1]) - 1}.convolution."),
    (r"\.bn(\d)\.", lambda found: f".layer.{int(found[1]) - 1}.normalization."),
    (r"downsample\.0", "shortcut.convolution"),
    (r"downsample\.1", "shortcut.normalization"),
)


def _quickly() -> torch.autocast:
    return torch.autocast(device(), torch.bfloat16, enabled=fast_type() == torch.bfloat16)


def _corners(boxes: torch.Tensor) -> np.ndarray:
    middle, size = boxes.float().split(2, dim=1)
    return torch.cat([middle - size / 2, middle + size / 2], dim=1).clamp(0, 1).cpu().numpy()


class Detr:
    """Boxes for the 80 COCO classes."""

    def __init__(self, name: str) -> None:
        folder = model_folder(name, _DETR_FILES)
        settings = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        config = DetrConfig(
            backbone_config=ResNetConfig(out_features=["stage4"]), id2label=settings["id2label"]
        )
        weights = {}
        for key, tensor in load_file(folder / "model.safetensors").items():
            for pattern, replacement in _DETR_RENAMES:
                key = re.sub(pattern, replacement, key)
            if not key.endswith("num_batches_tracked"):
                weights[key] = tensor
        self.model = DetrForObjectDetection.from_pretrained(None, config=config, state_dict=weights).to(
            device()
        )
        self.names = np.array([config.id2label.get(index, "N/A") for index in range(config.num_labels)])

    @torch.inference_mode()
    def __call__(self, image: np.ndarray) -> Arrays:
        """`boxes` (100, 4) as shares of the image, and `scores` (100, classes) under `names`."""
        height, width = image.shape[:2]
        zoom = min(_DETR_SHORT_SIDE / min(height, width), _DETR_LONG_SIDE / max(height, width))
        size = (max(32, round(width * zoom)), max(32, round(height * zoom)))
        with _quickly():
            output = self.model(pixels_of(image, size, *IMAGENET))
        scores = output.logits[0].float().softmax(-1)[:, :-1].cpu().numpy()
        return {"boxes": _corners(output.pred_boxes[0]), "scores": scores, "names": self.names}


class Owl:
    """Boxes for any name. Pictures and names are embedded apart, so that each is embedded once."""

    def __init__(self, name: str) -> None:
        folder = model_folder(name, _OWL_FILES)
        self.model = OwlViTForObjectDetection.from_pretrained(folder, use_safetensors=True).to(device())
        self.tokenizer = AutoTokenizer.from_pretrained(folder)

    @torch.inference_mode()
    def picture(self, image: np.ndarray) -> Arrays:
        """For each of `boxes`, a name's logit is (`embeddings` @ the name's + `shift`) * `scale`."""
        side = self.model.config.vision_config.image_size
        pixels = pixels_of(image, (side, side), [0.48145, 0.45783, 0.40821], [0.26863, 0.26130, 0.27578])
        with _quickly():
            grid = self.model.image_embedder(pixel_values=pixels)[0].float()
        features, head = grid.flatten(1, 2), self.model.class_head
        return {
            "boxes": _corners(self.model.box_predictor(features, grid)[0]),
            "embeddings": torch.nn.functional.normalize(head.dense0(features[0]), dim=1).half().cpu().numpy(),
            "shift": head.logit_shift(features[0]).cpu().numpy(),
            "scale": (head.elu(head.logit_scale(features[0])) + 1).cpu().numpy(),
        }

    @torch.inference_mode()
    def names(self, names: list[str]) -> Arrays:
        texts = [form.format(name) for name in names for form in ("a photo of a {}.", "{}")]
        tokens = self.tokenizer(texts, padding=True, truncation=True, max_length=16, return_tensors="pt")
        pooled = self.model.owlvit.text_model(**tokens.to(device())).pooler_output
        embeddings = torch.nn.functional.normalize(self.model.owlvit.text_projection(pooled), dim=1)
        mean = embeddings.reshape(len(names), 2, -1).mean(dim=1)
        return {"embeddings": torch.nn.functional.normalize(mean, dim=1).cpu().numpy()}
