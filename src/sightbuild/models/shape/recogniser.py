"""Which kind of thing a text, a photo or a drawing asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch
from PIL import Image
from scipy import ndimage
from torch import Tensor, nn

from sightbuild.models.encoders.pictures import PICTURE_FEATURES, framed
from sightbuild.models.encoders.text import TEXT_FEATURES
from sightbuild.models.layers import mlp

INK_PIXELS = 28
_WIDEST_STROKE = 21  # Of the framed picture's pixels. Anything broader is taken for the paper.
_STROKES_SAY = 0.6  # For a drawing, the share of the vote that goes to its strokes.


@dataclass(frozen=True)
class RecogniserConfig:
    kinds: tuple[str, ...]
    hidden: int = 256


class Recogniser(nn.Module):
    """Each head gives log-odds over the kinds, and a last class for anything else.

    DINOv2 makes little of a doodle, so a picture that is `drawn` is also read from its `strokes`.
    """

    def __init__(self, config: RecogniserConfig) -> None:
        super().__init__()
        self.config, classes = config, len(config.kinds) + 1
        self.text = mlp(TEXT_FEATURES, config.hidden, classes)
        self.picture = mlp(PICTURE_FEATURES, config.hidden, classes)
        self.drawn = nn.Linear(PICTURE_FEATURES, 1)
        self.strokes = nn.Sequential(
            *_stage(1, 16), *_stage(16, 32, 32), *_stage(32, 64, 64), nn.Flatten(), nn.Dropout(0.3)
        ).append(nn.Linear(64 * 4 * 4, classes))

    def pictured(self, features: Tensor, frames: Sequence[Image.Image]) -> Tensor:
        """Each framed picture's log-probabilities."""
        say = _STROKES_SAY * self.drawn(features).sigmoid()
        strokes = self.strokes(torch.stack([_ink(frame) for frame in frames]))
        return torch.lerp(self.picture(features), strokes, say).log_softmax(-1)


def _stage(*widths: int) -> list[nn.Module]:
    layers: list[nn.Module] = []
    for before, after in pairwise(widths):
        layers += [nn.Conv2d(before, after, 3, padding=1, bias=False), nn.BatchNorm2d(after), nn.SiLU()]
    return [*layers, nn.MaxPool2d(2, ceil_mode=True)]


def ink(picture: Image.Image) -> Tensor:
    """A small map of the strokes, from 0 to 1 whatever the pen, the paper and the light."""
    return _ink(framed(picture))


def _ink(frame: Image.Image) -> Tensor:
    dark = ndimage.black_tophat(np.asarray(frame.convert("L")), _WIDEST_STROKE)
    small = np.asarray(Image.fromarray(dark).resize((INK_PIXELS,) * 2, Image.Resampling.BOX), np.float32)
    full = np.percentile(small[small >= small.max() / 8], 80)
    return torch.from_numpy(small / max(float(full), 1)).clamp(max=1)[None]
