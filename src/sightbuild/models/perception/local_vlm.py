"""Vision-language models that run on this machine. Importing this module imports PyTorch.

Small models do not keep to a format, so the tags are written for them, and where there are options the
answer is the likeliest of their letters.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from transformers import (
    AutoConfig,
    AutoModelForImageTextToText,
    AutoProcessor,
    AutoTokenizer,
    ProcessorMixin,
    Qwen2VLImageProcessorPil,
)
from transformers.modeling_outputs import BaseModelOutputWithPooling

from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option
from sightbuild.models.hub import model_folder
from sightbuild.models.perception.runtime import device, fast_type
from sightbuild.models.perception.token_tree import PLAIN_ATTENTION, Patch, Token, TokenTree
from sightbuild.scenes.cache import cached, digest

_FILES = ("*.json", "*.jinja", "model*.safetensors", "merges.txt", "config.json", "tokenizer_config.json")
_ANSWER_TOKENS = 32
_KEPT_PICTURES = 1024
_SHORT_OPTION = re.compile(r"\b[A-H]\.( \w+(?: \w+)?)(?= [A-H]\. |$)", re.MULTILINE)
_TAG = re.compile(r"<[/|a-zA-Z]")


def load_vlm(name: str, picture_pixels: int | None = None) -> "LocalVlm":
    """A model by its name on the Hub or its folder. Pictures are shrunk to about `picture_pixels` square."""
    folder = model_folder(name, _FILES)
    family = AutoConfig.from_pretrained(folder).model_type
    if family not in _FAMILIES:
        cause, cures = (
            "{name} is a {family} model.",
            ("Use a SmolVLM or a Qwen3-VL.", "{vlm} takes any served model."),
        )
        raise BadInput(
            Message("unknown-backbone", cause, *cures, name=name, family=family, vlm=Option("vlm"))
        )
    return _FAMILIES[family](folder, picture_pixels)


class LocalVlm:
    thought_tokens: int
    lead = ""  # What the model writes between the template's end and its first word.
    end = "<|im_end|>"

    def __init__(self, folder: Path, processor: Any) -> None:
        self.processor, self.tokenizer = processor, processor.tokenizer
        self.model = AutoModelForImageTextToText.from_pretrained(
            folder, dtype=fast_type(), use_safetensors=True
        ).to(device())
        self.tokens: Counter[str] = Counter()
        self._control = re.compile("|".join(map(re.escape, self.tokenizer.get_added_vocab())) or "^$")

    def turn(self, images: int, prompt: str) -> list[dict[str, Any]]:
        """The user's message. A prompt that spells a control token, such as <image>, stays text."""
        text = self._control.sub(lambda found: _defused(found[0]), prompt)
        return [{"role": "user", "content": [*[{"type": "image"}] * images, {"type": "text", "text": text}]}]

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def templated(self, images: int, prompt: str) -> str:
        """The user's turn as the model reads it, with a placeholder for each picture."""
        return str(self.processor.apply_chat_template(self.turn(images, prompt), add_generation_prompt=True))

    def inputs(self, images: Sequence[np.ndarray], prompt: str, begun: str) -> dict[str, torch.Tensor]:
        """One user's turn, and a reply that starts with `begun`."""
        text = self.templated(len(images), prompt)
        read = self.processor(
            text=[text + self.lead + begun if begun else text],
            images=[[Image.fromarray(image) for image in images]],
            return_tensors="pt",
        )
        return {name: value.to(device()) for name, value in read.items()}

    def complete(self, images: Sequence[np.ndarray], prompt: str, most_tokens: int) -> str:
        return self._write(images, prompt, "", most_tokens)

    def answer(self, images: Sequence[np.ndarray], prompt: str, letters: str, think: bool) -> str:
        begun = "<answer>"
        if think:
            thought = self._write(images, prompt, "<think>", self.thought_tokens)
            said = f"[{letters}]" if letters else "[^<]+"
            if re.fullmatch(rf"[^<]*</think>\s*<answer>{said}</answer>\s*", thought):
                return f"<think>{thought.rstrip()}"
            begun = f"<think>{_up_to_a_tag(thought)}</think><answer>"
        said = self._write(images, prompt, begun, 1 if letters else _ANSWER_TOKENS, letters)
        return f"{begun}{_up_to_a_tag(said)}</answer>"

    @torch.inference_mode()
    def _write(
        self, images: Sequence[np.ndarray], prompt: str, begun: str, most_tokens: int, letters: str = ""
    ) -> str:
        inputs = self.inputs(images, prompt, begun)
        allowed, start = self.tokenizer.convert_tokens_to_ids(list(letters)), inputs["input_ids"].shape[1]
        written = self.model.generate(
            **inputs,
            max_new_tokens=most_tokens,
            do_sample=False,
            prefix_allowed_tokens_fn=(lambda *_: allowed) if letters else None,
        )[0, start:]
        self.tokens.update(prompt=start, reply=len(written))
        return self.tokenizer.decode(written, skip_special_tokens=True)


class SmolVlm(LocalVlm):
    thought_tokens = 48
    lead, end = " ", "<end_of_utterance>"

    def __init__(self, folder: Path, picture_pixels: int | None = None) -> None:
        config = AutoConfig.from_pretrained(folder)
        side = picture_pixels or config.vision_config.image_size
        processor = AutoProcessor.from_pretrained(
            folder,
            do_image_splitting=False,
            size={"longest_edge": side},
            max_image_size={"longest_edge": side},
            image_seq_len=(side // config.vision_config.patch_size // config.scale_factor) ** 2,
            padding_side="left",
        )
        super().__init__(folder, processor)
        stamps = [file.stat().st_mtime_ns for file in sorted(folder.glob("*.safetensors"))]
        inner = self.model.model
        if device() == "cpu":
            inner.text_model.set_attn_implementation(PLAIN_ATTENTION)
        inner.get_image_features = _remembering(inner.get_image_features, digest(folder.resolve(), stamps))
        self._pictures: dict[str, list[Token]] = {}

    def prompt(self, images: Sequence[np.ndarray], prompt: str) -> list[Token]:
        """The tokens of one user's turn, up to where the reply begins."""
        return self.with_pictures(self.encode(self.templated(len(images), prompt)), images)

    def opening(self, images: Sequence[np.ndarray], words: str) -> list[Token]:
        """The first tokens of any turn that begins with those words."""
        text = self.templated(len(images), words).partition(self.end)[0]
        return self.with_pictures(self.encode(text), images)

    def with_pictures(self, words: Sequence[int], images: Sequence[np.ndarray]) -> list[Token]:
        """The `words`, with each picture's tokens in place of its placeholder."""
        pictures, place = map(self._picture, images), self.model.config.image_token_id
        return [token for word in words for token in (next(pictures) if word == place else [word])]

    def _picture(self, image: np.ndarray) -> list[Token]:
        """Its patches, between their markers."""
        if (key := digest(image)) not in self._pictures:
            if len(self._pictures) >= _KEPT_PICTURES:
                del self._pictures[next(iter(self._pictures))]
            read = self.processor(
                text=[self.processor.image_token],
                images=[[Image.fromarray(image)]],
                add_special_tokens=False,
                return_tensors="pt",
            ).to(device())
            encoded = self.model.get_image_features(read["pixel_values"], read["pixel_attention_mask"])
            features, place = encoded.pooler_output[0], self.model.config.image_token_id
            patches = (Patch(features, number) for number in range(len(features)))
            words = read["input_ids"][0].tolist()
            self._pictures[key] = [next(patches) if word == place else word for word in words]
        return self._pictures[key]

    @torch.inference_mode()
    def answer(self, images: Sequence[np.ndarray], prompt: str, letters: str, think: bool) -> str:
        """With options, the prompt is read once, and with it a draft of each likely reply."""
        if not letters:
            return super().answer(images, prompt, letters, think)
        tree = TokenTree(self.model, self.model.get_input_embeddings(), grows=True)
        asked = tree.add(self.prompt(images, prompt))
        begun, closing = "<think>" if think else "<answer>", self.encode("</think><answer>")
        reply = tree.add(self.encode(self.lead + begun), asked[-1])
        if think:
            # A trained model's thought is an option's words. Drafts save passes, and change no choice.
            for words in _SHORT_OPTION.findall(prompt)[-len(letters) :]:
                tree.add(self.encode(words) + closing, reply[-1])
            thought, nodes = self._thought(tree, reply[-1])
            begun += f"{_TAG.split(self.tokenizer.decode(thought))[0]}</think><answer>"
            reply += nodes
            reply += tree.add(closing, reply[-1])
        chances = tree.after(reply[-1])[self.tokenizer.convert_tokens_to_ids(list(letters))]
        self.tokens.update(prompt=len(asked), reply=len(reply) + 1)
        return f"{begun}{letters[int(chances.argmax())]}</answer>"

    def _thought(self, tree: TokenTree, start: int) -> tuple[list[int], list[int]]:
        """The likeliest words after that node, up to the next tag, and their nodes."""
        words: list[int] = []
        nodes = [start]
        while len(words) < self.thought_tokens:
            word = int(tree.after(nodes[-1]).argmax())
            if _TAG.search(self.tokenizer.decode([*words, word])):
                break
            words.append(word)
            nodes += tree.add([word], nodes[-1])
        return words, nodes[1:]


class QwenVl(LocalVlm):
    thought_tokens = 512

    def __init__(self, folder: Path, picture_pixels: int | None = None) -> None:
        pictures = Qwen2VLImageProcessorPil.from_pretrained(folder)
        if picture_pixels:
            pictures.size.longest_edge = picture_pixels**2  # Despite its name, this is an area.
        tokenizer = AutoTokenizer.from_pretrained(folder, padding_side="left")
        super().__init__(folder, _QwenProcessor(pictures, tokenizer, tokenizer.chat_template))


class _QwenProcessor(ProcessorMixin):
    """Does what Qwen3VLProcessor does for pictures, since that class needs torchvision for its videos."""

    image_token = "<|image_pad|>"

    def __init__(self, image_processor: Any, tokenizer: Any, chat_template: str) -> None:
        super().__init__(image_processor, tokenizer, chat_template=chat_template)

    def __call__(self, text: list[str], images: list[list[Image.Image]], **options: Any) -> dict[str, Any]:
        seen = self.image_processor([image for row in images for image in row], return_tensors="pt")
        lengths = iter((seen["image_grid_thw"].prod(1) // self.image_processor.merge_size**2).tolist())
        texts = [re.sub(re.escape(self.image_token), lambda pad: pad[0] * next(lengths), row) for row in text]
        tensors = options.get("return_tensors")
        read = self.tokenizer(
            texts,
            padding=bool(tensors) and len(texts) > 1,
            return_tensors=tensors,
            return_token_type_ids=False,
        )
        if tensors:
            pads = read["input_ids"] == self.tokenizer.convert_tokens_to_ids(self.image_token)
            read["mm_token_type_ids"] = pads.long()
        return {**read, **seen}


_FAMILIES = {"idefics3": SmolVlm, "qwen3_vl": QwenVl}


def _defused(token: str) -> str:
    return token if token in ("<think>", "</think>") else f"{token[0]} {token[1:]}"


def _up_to_a_tag(text: str) -> str:
    return _TAG.split(text)[0].strip()


def _remembering(encode: Callable[..., Any], model_key: str) -> Callable[..., Any]:
    """Encode each picture once: that is most of SmolVLM's work, and its encoder is never trained."""

    @torch.no_grad()
    def one(pixels: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        def compute() -> dict[str, np.ndarray]:
            features = encode(pixels[None, None], mask[None, None], return_dict=True).pooler_output[0]
            return {"features": features.float().cpu().numpy()}

        key = digest(model_key, pixels.bfloat16().float().cpu().numpy())
        return torch.from_numpy(cached(key, compute)["features"]).to(pixels.device)

    @wraps(encode)  # `generate` reads its signature.
    def encoded(pixel_values: torch.Tensor, pixel_attention_mask: torch.Tensor, **_: Any) -> Any:
        # A row with fewer pictures than the others is padded with zeros.
        features = [
            torch.cat([one(pixels, mask) for pixels, mask in zip(*row, strict=True) if pixels.any()])
            for row in zip(pixel_values, pixel_attention_mask, strict=True)
        ]
        return BaseModelOutputWithPooling(pooler_output=features)

    return encoded
