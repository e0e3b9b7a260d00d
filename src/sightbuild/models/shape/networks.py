"""The shipped networks together: understanding a prompt, and imagining its shape."""

import textwrap
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from sightbuild.language.prompts.denials import split_denials
from sightbuild.language.prompts.nouns import head_of, kind_of, nouns_in
from sightbuild.models.encoders.pictures import PICTURE_FEATURES, PictureEncoder, framed
from sightbuild.models.encoders.text import TEXT_FEATURES, TextEncoder
from sightbuild.models.next_block.transformer import NextBlock, NextBlockConfig
from sightbuild.models.shape.autoencoder import AutoencoderConfig, ShapeDecoder
from sightbuild.models.shape.cleanup import ranked_shapes
from sightbuild.models.shape.grid import Cells
from sightbuild.models.shape.prior import PriorConfig, Prompts, ShapePrior
from sightbuild.models.shape.recogniser import Recogniser, RecogniserConfig
from sightbuild.models.understanding import Imagined, Understood
from sightbuild.models.weights import SHIPPED, load_network

DRAWS = 16
GUIDANCE = 2.0
NOISE = 1.1  # Starting a little wider than in training gives fewer copies of training shapes.
UNKNOWN_TEXT, UNKNOWN_PICTURE = 0.5, 0.6  # The chance of "anything else" at which a prompt is refused.


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


class Imagination:
    """Each network is loaded when it is first needed. The encoders and the shape model run on `device`."""

    def __init__(self, folder: Path | None = None, device: str = "cpu") -> None:
        self.folder, self.device = folder or SHIPPED, device

    @cached_property
    def recogniser(self) -> Recogniser:
        return load_network(Recogniser, RecogniserConfig, self.folder)

    @cached_property
    def next_block(self) -> NextBlock:
        return load_network(NextBlock, NextBlockConfig, self.folder)

    @cached_property
    def prior(self) -> ShapePrior:
        return load_network(ShapePrior, PriorConfig, self.folder).to(self.device)

    @cached_property
    def decoder(self) -> ShapeDecoder:
        return load_network(ShapeDecoder, AutoencoderConfig, self.folder).to(self.device)

    @cached_property
    def text_encoder(self) -> TextEncoder:
        return TextEncoder(self.device)

    @cached_property
    def picture_encoder(self) -> PictureEncoder:
        return PictureEncoder(self.device)

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(self.recogniser.config.kinds)

    def understand(
        self, text: str | None, pictures: Mapping[Path, Image.Image], words: Tensor | None = None
    ) -> Understood:
        """Pictures decide the kind, unless the text names one. `words` is the text, if already encoded.

        What the text denies is left out, since the encoder would take it for a wish.
        """
        text = split_denials(text or "")[0]
        if words is None:
            words = self.text_encoder([text]) if text else torch.zeros(1, TEXT_FEATURES)
        frames = [framed(picture) for picture in pictures.values()]
        views = self.picture_encoder.encode(frames) if frames else torch.zeros(1, PICTURE_FEATURES)
        if not pictures or nouns_in(text):
            kind, unknown = self._likeliest(self.recogniser.text(words))
            doubt = f'"{textwrap.shorten(text, 60) or text[:60]}" names' if unknown > UNKNOWN_TEXT else None
            if (head := head_of(text)) and (doubt or self.kinds[kind] not in map(kind_of, nouns_in(head))):
                return self.understand(head, pictures)
        if pictures and (not nouns_in(text) or doubt):
            kind, unknown = self._likeliest(self.recogniser.pictured(views, frames).mean(0, keepdim=True))
            doubt = f"{', '.join(map(str, pictures))} shows" if unknown > UNKNOWN_PICTURE else None
        prompt = Prompts(torch.tensor([kind]), words, views.mean(0, keepdim=True))
        return Understood(self.kinds[kind], prompt, doubt and f"{doubt} nothing that the model knows.")

    def imagine(self, prompt: Prompts, rng: np.random.Generator) -> list[Cells]:
        """Several shapes for one prompt, each cropped and in one part, best first."""
        return ranked_shapes(self.decode(self.draw(prompt, DRAWS, rng)))

    def imagine_all(
        self, requests: Sequence[tuple[str | None, Mapping[Path, Image.Image], int]]
    ) -> list[Imagined]:
        """For each text, pictures and seed, what `understand` and `imagine` need the networks for."""
        if not requests:
            return []
        texts = {text: wish for text, _, _ in requests if text and (wish := split_denials(text)[0])}
        vectors = self.text_encoder([*texts.values()]).split(1) if texts else ()
        words = dict(zip(texts, vectors, strict=True))
        understood = [
            self.understand(text, pictures, words.get(text or "")) for text, pictures, _ in requests
        ]
        prompts = Prompts(*map(torch.cat, zip(*(each.prompt for each in understood), strict=True)))
        rngs = [np.random.default_rng(seed) for _, _, seed in requests]
        logits = np.split(self.decode(self.draw(prompts, DRAWS, *rngs)), len(requests))
        return [
            Imagined(self.kinds, each.kind, each.doubt, values, rng.bit_generator.state)
            for each, values, rng in zip(understood, logits, rngs, strict=True)
        ]

    @torch.no_grad()
    def draw(self, prompts: Prompts, count: int, *rngs: np.random.Generator) -> Tensor:
        """The codes of that many shapes for each prompt, which has a generator of its own."""
        noise = np.vstack([rng.standard_normal((count, self.prior.config.code), np.float32) for rng in rngs])
        prompts = Prompts(*(part.to(self.device) for part in prompts))
        return self.prior.sample(prompts, NOISE * torch.from_numpy(noise).to(self.device), GUIDANCE)

    @torch.no_grad()
    def decode(self, codes: Tensor) -> np.ndarray:
        """Each cell's log-odds, for each code."""
        return self.decoder(codes).contiguous().cpu().numpy()

    @staticmethod
    def _likeliest(logits: Tensor) -> tuple[int, float]:
        chances = logits[0].softmax(0)
        return int(chances[:-1].argmax()), float(chances[-1])
