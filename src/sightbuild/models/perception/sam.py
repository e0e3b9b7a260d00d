"""The full preset's segmenter. Importing this module imports PyTorch.

It resizes pictures and scores masks as Sam3Processor does, since that class needs torchvision.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from transformers import AutoTokenizer, Sam3Model

from sightbuild.models.hub import model_folder
from sightbuild.models.perception.runtime import device
from sightbuild.scenes.cache import Arrays, cached, digest
from sightbuild.scenes.masks import Detection
from sightbuild.scenes.things import Kind

_LEAST_SCORE = 0.5
_TOKENS = 32


class Sam:
    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        folder = model_folder(self.name, ("*.json", "model*.safetensors", "merges.txt", "config.json"))
        model = Sam3Model.from_pretrained(folder, use_safetensors=True).to(device())
        return model, AutoTokenizer.from_pretrained(folder)

    def find(self, image: np.ndarray, kinds: Sequence[Kind]) -> list[list[Detection]]:
        seen = cache(lambda: self._look(image))

        def detections(name: str) -> list[Detection]:
            found = cached(digest(self.name, image, name), lambda: self._segment(seen(), name, image))
            return [*map(Detection, found["boxes"], found["scores"].tolist(), found["masks"])]

        return [detections(kind.name) for kind in kinds]

    @torch.inference_mode()
    def _look(self, image: np.ndarray) -> Any:
        model, _ = self._loaded
        pixels = torch.tensor(image, device=device()).permute(2, 0, 1)[None] / 127.5 - 1
        side = model.config.vision_config.backbone_config.image_size
        return model.get_vision_features(F.interpolate(pixels, (side, side), mode="bilinear", antialias=True))

    @torch.inference_mode()
    def _segment(self, seen: Any, name: str, image: np.ndarray) -> Arrays:
        model, tokenizer = self._loaded
        text = tokenizer(name, padding="max_length", truncation=True, max_length=_TOKENS, return_tensors="pt")
        text = text.to(device())
        output = model(vision_embeds=seen, input_ids=text["input_ids"], attention_mask=text["attention_mask"])
        scores = (output.pred_logits.sigmoid() * output.presence_logits.sigmoid())[0]
        kept = scores > _LEAST_SCORE
        masks = F.interpolate(output.pred_masks[0, kept, None].sigmoid(), image.shape[:2], mode="bilinear")
        return {
            "boxes": output.pred_boxes[0, kept].clamp(0, 1).cpu().numpy(),
            "scores": scores[kept].cpu().numpy(),
            "masks": (masks[:, 0] > 0.5).cpu().numpy(),
        }
