"""Photos and sketches as vectors, through the frozen DINOv2-small."""

from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image, ImageOps
from torch import Tensor

from sightbuild.models.hub import model_folder

MODEL = "facebook/dinov2-small"
PICTURE_FEATURES = 768
PIXELS = 112  # Eight patches a side: enough for a shape that is 20 cells long.
MEAN, DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
PLAIN = 14  # Levels of 255 within which a pixel counts as the background.
MARGIN = 1.08


class PictureEncoder:
    def __init__(self) -> None:
        from transformers import Dinov2Model
        from transformers.utils.logging import disable_progress_bar

        disable_progress_bar()
        self._model = Dinov2Model.from_pretrained(model_folder(MODEL, ("config.json", "model.safetensors")))

    @torch.no_grad()
    def __call__(self, pictures: Sequence[Image.Image]) -> Tensor:
        """Each picture's class token beside the mean of its patches, both with a mean square of 1."""
        pixels = torch.from_numpy(np.stack([np.asarray(framed(picture)) for picture in pictures]))
        pixels = ((pixels / 255 - torch.tensor(MEAN)) / torch.tensor(DEVIATION)).permute(0, 3, 1, 2)
        tokens = self._model(pixel_values=pixels).last_hidden_state.float()
        halves = torch.stack([tokens[:, 0], tokens[:, 1:].mean(1)], 1)
        return F.normalize(halves, dim=-1).flatten(1) * halves.shape[-1] ** 0.5


def is_blank(picture: Image.Image) -> bool:
    """Is there no edge in it? One colour, a smooth gradient and a lens cap's noise all have none."""
    small = np.asarray(picture.resize((64, 64), Image.Resampling.BOX), np.int16)
    return max(np.abs(np.diff(small, axis=axis)).max() for axis in (0, 1)) < PLAIN / 2


def framed(picture: Image.Image) -> Image.Image:
    """The picture as the encoder sees it: a plain background is trimmed away, and the rest made square."""
    pixels = np.asarray(picture, np.int16)
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    background = np.median(rim, 0).astype(np.int16)
    if background.max() < 3 * PLAIN and np.ptp(pixels, axis=2).max() < PLAIN:  # Chalk on a blackboard.
        return framed(ImageOps.invert(picture))
    side = max(picture.size)
    if (np.abs(rim - background).max(1) < PLAIN).mean() > 0.9:
        marked = Image.fromarray(np.abs(pixels - background).max(2) >= PLAIN)
        picture = picture.crop(marked.getbbox())
        side = round(max(picture.size) * MARGIN)
    square = Image.new("RGB", (side, side), tuple(background.tolist()))
    square.paste(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
    return square.resize((PIXELS, PIXELS), Image.Resampling.BICUBIC)
