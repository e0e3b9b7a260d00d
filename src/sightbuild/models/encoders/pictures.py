"""Photos and sketches as vectors, through the frozen DINOv2-small.

The forward pass is written here to spare the seconds that importing transformers takes.
"""

from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image, ImageOps
from torch import Tensor

from sightbuild.models.encoders.layers import Frozen
from sightbuild.models.hub import model_folder

MODEL = "facebook/dinov2-small"
PICTURE_FEATURES = 768
PIXELS = 112  # Eight patches a side: enough for a shape that is 20 cells long.
MEAN, DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
PLAIN = 14  # Levels of 255 within which a pixel counts as the background.
MARGIN = 1.08


class Dinov2(Frozen):
    def __init__(self, device: str = "cpu", name: str = MODEL) -> None:
        super().__init__(model_folder(name, ("config.json", "model.safetensors")), device)

    def _embedded(self, pixels: Tensor) -> Tensor:
        """The class token and the patches, each with its place, for RGB pictures of any one size."""
        patch, places = self.config["patch_size"], self.weights["embeddings.position_embeddings"]
        kernel = self.pair("embeddings.patch_embeddings.projection")
        x = F.conv2d(standardised(pixels).to(self.device), *kernel, patch)
        trained = places[:, 1:].unflatten(1, (self.config["image_size"] // patch, -1)).permute(0, 3, 1, 2)
        x = (x + F.interpolate(trained, x.shape[2:], mode="bicubic")).flatten(2).transpose(1, 2)
        first = self.weights["embeddings.cls_token"] + places[:, :1]
        return torch.cat([first.expand(len(x), -1, -1), x], 1)

    def _layer(self, name: str, x: Tensor) -> Tensor:
        seen = self.attend(f"{name}.attention.attention", self.norm(f"{name}.norm1", x))
        x = (
            x
            + self.linear(f"{name}.attention.output.dense", seen)
            * self.weights[f"{name}.layer_scale1.lambda1"]
        )
        wide = F.gelu(self.linear(f"{name}.mlp.fc1", self.norm(f"{name}.norm2", x)))
        return x + self.linear(f"{name}.mlp.fc2", wide) * self.weights[f"{name}.layer_scale2.lambda1"]


class PictureEncoder(Dinov2):
    def __call__(self, pictures: Sequence[Image.Image]) -> Tensor:
        return self.encode([framed(picture) for picture in pictures])

    @torch.no_grad()
    def encode(self, frames: Sequence[Image.Image]) -> Tensor:
        """Each framed picture's class token beside the mean of its patches, both with a mean square of 1."""
        x = self._embedded(torch.from_numpy(np.stack([np.asarray(frame) for frame in frames])))
        for layer in range(self.config["num_hidden_layers"]):
            x = self._layer(f"encoder.layer.{layer}", x)
        tokens = self.norm("layernorm", x).cpu()
        halves = torch.stack([tokens[:, 0], tokens[:, 1:].mean(1)], 1)
        return F.normalize(halves, dim=-1).flatten(1) * halves.shape[-1] ** 0.5


def standardised(pixels: Tensor) -> Tensor:
    """RGB pictures of bytes, scaled by ImageNet's statistics and with their channels first."""
    return ((pixels / 255 - torch.tensor(MEAN)) / torch.tensor(DEVIATION)).permute(0, 3, 1, 2)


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
