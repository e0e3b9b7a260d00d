"""Naming a prompt's kind and encoding it for the learned shape model. This imports PyTorch."""

import textwrap
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import torch
from PIL import Image
from torch import Tensor

from sightbuild.language.prompts.nouns import nouns_in
from sightbuild.models.encoders.pictures import PICTURE_FEATURES, framed
from sightbuild.models.encoders.text import TEXT_FEATURES
from sightbuild.models.shape.networks import ShapeModel
from sightbuild.models.shape.prior import Prompts

UNKNOWN_TEXT, UNKNOWN_PICTURE = 0.5, 0.6  # The chance of "anything else" at which a prompt is refused.


class Recognised(NamedTuple):
    """The nearest known kind and the encoded prompt. `doubt` says why it may be of no known kind at all."""

    kind: str
    prompt: Prompts
    doubt: str | None


def recognise(model: ShapeModel, text: str | None, pictures: Mapping[Path, Image.Image]) -> Recognised:
    """Pictures decide the kind, unless the text names one. The encoder takes a denial for a wish."""
    text = text or ""
    words = model.text_encoder([text]) if text else torch.zeros(1, TEXT_FEATURES)
    frames = [framed(picture) for picture in pictures.values()]
    views = model.picture_encoder.encode(frames) if frames else torch.zeros(1, PICTURE_FEATURES)
    if not pictures or nouns_in(text):
        kind, unknown = _likeliest(model.recogniser.text(words))
        doubt = f'"{textwrap.shorten(text, 60) or text[:60]}" names' if unknown > UNKNOWN_TEXT else None
    if pictures and (not nouns_in(text) or doubt):
        kind, unknown = _likeliest(model.recogniser.pictured(views, frames).mean(0, keepdim=True))
        doubt = f"{', '.join(map(str, pictures))} shows" if unknown > UNKNOWN_PICTURE else None
    prompt = Prompts(torch.tensor([kind]), words, views.mean(0, keepdim=True))
    return Recognised(model.kinds[kind], prompt, doubt and f"{doubt} nothing that the model knows.")


def _likeliest(logits: Tensor) -> tuple[int, float]:
    chances = logits[0].softmax(0)
    return int(chances[:-1].argmax()), float(chances[-1])
