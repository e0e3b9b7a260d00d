"""Vision-language models that run on this machine. Importing this module imports PyTorch.

Small models do not keep to a format, so the tags are written for them, and where there are options the
answer is the likeliest of their letters.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import numpy as np
import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor, AutoTokenizer, Qwen2VLImageProcessorPil
from transformers.modeling_outputs import BaseModelOutputWithPooling

from sightbuild.models.hub import model_folder
from sightbuild.models.perception.runtime import device, fast_type
from sightbuild.scenes.cache import digest

_FILES = ("*.json", "*.jinja", "model*.safetensors", "merges.txt")
_ANSWER_TOKENS = 32
_PICTURES_KEPT = 64


class LocalVlm(ABC):
    thought_tokens: int

    def __init__(self, name: str) -> None:
        self.folder = model_folder(name, _FILES)
        self.tokenizer = AutoTokenizer.from_pretrained(self.folder)
        self.model = AutoModelForImageTextToText.from_pretrained(
            self.folder, dtype=fast_type(), use_safetensors=True
        ).to(device())
        self._control = re.compile("|".join(map(re.escape, self.tokenizer.get_added_vocab())) or "^$")

    @abstractmethod
    def inputs(self, images: list[Image.Image], prompt: str, begun: str) -> dict[str, torch.Tensor]:
        """One user's turn, and a reply that starts with `begun`."""

    def complete(self, images: Sequence[np.ndarray], prompt: str, most_tokens: int) -> str:
        return self._write(images, prompt, "", most_tokens)

    def answer(self, images: Sequence[np.ndarray], prompt: str, letters: str, think: bool) -> str:
        begun = "<answer>"
        if think:
            thought = self._write(images, prompt, "<think>", self.thought_tokens)
            begun = f"<think>{_up_to_a_tag(thought)}</think><answer>"
        said = self._write(images, prompt, begun, 1 if letters else _ANSWER_TOKENS, letters)
        return f"{begun}{_up_to_a_tag(said)}</answer>"

    @torch.inference_mode()
    def _write(
        self, images: Sequence[np.ndarray], prompt: str, begun: str, most_tokens: int, letters: str = ""
    ) -> str:
        # A question that spells a control token, such as <image>, stays text.
        prompt = self._control.sub(lambda found: _defused(found[0]), prompt)
        inputs = self.inputs([Image.fromarray(image) for image in images], prompt, begun)
        allowed = self.tokenizer.convert_tokens_to_ids(list(letters))
        written = self.model.generate(
            **{name: value.to(device()) for name, value in inputs.items()},
            max_new_tokens=most_tokens,
            do_sample=False,
            prefix_allowed_tokens_fn=(lambda *_: allowed) if letters else None,
        )
        return self.tokenizer.decode(written[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True)


class SmolVlm(LocalVlm):
    thought_tokens = 48

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.processor = AutoProcessor.from_pretrained(self.folder, do_image_splitting=False)
        self.model.model.get_image_features = _remembering(self.model.model.get_image_features)

    def inputs(self, images: list[Image.Image], prompt: str, begun: str) -> dict[str, torch.Tensor]:
        text = self.processor.apply_chat_template(_turn(len(images), prompt), add_generation_prompt=True)
        return dict(self.processor(text=f"{text} {begun}".rstrip(), images=[images], return_tensors="pt"))


class QwenVl(LocalVlm):
    """Does what Qwen3VLProcessor does for pictures, since that class needs torchvision for its videos."""

    thought_tokens = 512

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.pictures = Qwen2VLImageProcessorPil.from_pretrained(self.folder)

    def inputs(self, images: list[Image.Image], prompt: str, begun: str) -> dict[str, torch.Tensor]:
        seen = self.pictures(images, return_tensors="pt")
        lengths = iter((seen["image_grid_thw"].prod(1) // self.pictures.merge_size**2).tolist())
        text = self.tokenizer.apply_chat_template(
            _turn(len(images), prompt), add_generation_prompt=True, tokenize=False
        )
        text = re.sub(r"<\|image_pad\|>", lambda found: found[0] * next(lengths), text)
        read = self.tokenizer(text + begun, return_tensors="pt", return_token_type_ids=False)
        kinds = read["input_ids"] == self.model.config.image_token_id
        return {**read, **seen, "mm_token_type_ids": kinds.long()}


def _turn(images: int, prompt: str) -> list[dict[str, Any]]:
    return [{"role": "user", "content": [*[{"type": "image"}] * images, {"type": "text", "text": prompt}]}]


def _defused(token: str) -> str:
    return token if token in ("<think>", "</think>") else f"{token[0]} {token[1:]}"


def _up_to_a_tag(text: str) -> str:
    return re.split(r"<[/|a-zA-Z]", text)[0].strip()


def _remembering(encode: Callable[..., Any]) -> Callable[..., Any]:
    """Encode each picture once: that is most of SmolVLM's work, and questions show the same ones again."""
    kept: dict[str, Any] = {}

    @wraps(encode)  # `generate` reads its signature.
    def encoded(pixel_values: torch.Tensor, pixel_attention_mask: torch.Tensor, **options: Any) -> Any:
        features: list[torch.Tensor] = []
        for pixels, mask in zip(pixel_values.split(1, 1), pixel_attention_mask.split(1, 1), strict=True):
            key = digest(pixels.float().cpu().numpy())
            kept[key] = kept.pop(key) if key in kept else encode(pixels, mask, **options).pooler_output
            features += kept[key]
            if len(kept) > _PICTURES_KEPT:
                del kept[next(iter(kept))]
        return BaseModelOutputWithPooling(pooler_output=features)

    return encoded
