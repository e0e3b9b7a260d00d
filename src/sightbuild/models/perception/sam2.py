"""Masks from points and boxes, by SAM 2.1 (Ravi et al., 2024). Importing this module imports PyTorch.

The forward pass is written here, since importing transformers takes longer than segmenting a picture does.
A test compares it with that package's.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import ArrayLike, NDArray
from PIL import Image
from torch import Tensor

from sightbuild.models.encoders.layers import Frozen, attention, quick_products
from sightbuild.models.encoders.pictures import standardised
from sightbuild.models.hub import model_folder

MODEL = "facebook/sam2.1-hiera-tiny"
PIXELS = 448  # It was trained at 1,024, which costs eight times as much. This side fills whole windows.
_INSIDE, _CORNERS = 1, (2, 3)  # Labels of the prompt's points.
_PROMPTS_AT_ONCE = 8


class Masks(NamedTuple):
    """For each prompt, four masks: the one for an unambiguous prompt, then three of different extents.

    `logits` are positive inside, and span the picture in a square a quarter as wide as the network's input.
    `quality` is the network's own estimate of each mask's overlap with the truth.
    """

    logits: NDArray[np.float32]
    quality: NDArray[np.float32]


class Sam2(Frozen):
    """Places are (x, y) in shares of the picture's width and height. The last few pictures stay encoded."""

    def __init__(self, device: str = "cpu", pixels: int = PIXELS) -> None:
        super().__init__(model_folder(MODEL, ("config.json", "model.safetensors")), device)
        self.pixels = pixels
        self._encoded = lru_cache(maxsize=8)(self._encode)

    def at_points(self, image: NDArray[np.uint8], prompts: ArrayLike) -> Masks:
        """The masks of an RGB image for prompts of shape (count, points, 2). All points are inside."""
        points = np.asarray(prompts, np.float32)
        return self._segment(image, points, [_INSIDE] * points.shape[1])

    def in_boxes(self, image: NDArray[np.uint8], boxes: ArrayLike, points: ArrayLike = ()) -> Masks:
        """The masks for rows of left, top, right and bottom, each perhaps with points that are inside."""
        corners = np.asarray(boxes, np.float32).reshape(-1, 2, 2)
        inside = np.asarray(points, np.float32).reshape(len(corners), -1, 2)
        labels = [*_CORNERS, *[_INSIDE] * inside.shape[1]]
        return self._segment(image, np.concatenate([corners, inside], 1), labels)

    @torch.inference_mode()
    def _segment(self, image: NDArray[np.uint8], points: NDArray[np.float32], labels: Sequence[int]) -> Masks:
        square = Image.fromarray(image).resize((self.pixels,) * 2, Image.Resampling.BILINEAR)
        with quick_products():
            levels = [each.float() for each in self._encoded(square.tobytes())]
        marks = self._placed(torch.from_numpy(points).to(self.device))
        marks = marks + self.weights["prompt_encoder.point_embed.weight"][list(labels)]
        parts = [self._decode(levels, some) for some in marks.split(_PROMPTS_AT_ONCE)]
        return Masks(*(torch.cat(each).cpu().numpy() for each in zip(*parts, strict=True)))

    def _encode(self, square: bytes) -> list[Tensor]:
        """Feature maps at a quarter, an eighth and a sixteenth of the input's side, with channels first."""
        config, name = self.config["vision_config"]["backbone_config"], "vision_encoder.backbone"
        rgb = torch.frombuffer(bytearray(square), dtype=torch.uint8).view(1, self.pixels, self.pixels, 3)
        x = standardised(rgb).to(self.device)
        x = F.conv2d(x, *self.pair(f"{name}.patch_embed.projection"), stride=4, padding=3)
        local = self.weights[f"{name}.pos_embed_window"]
        x = x + F.interpolate(self.weights[f"{name}.pos_embed"], x.shape[2:], mode="bicubic")
        x = (x + local.tile((x.shape[2] // local.shape[2],) * 2))[0].permute(1, 2, 0)
        stages, counts = [], config["blocks_per_stage"]
        for stage, end in enumerate(accumulate(counts)):
            for block in range(first := end - counts[stage], end):
                pools = stage > 0 and block == first
                window = config["window_size_per_stage"][stage - pools]
                window = len(x) if block in config["global_attention_blocks"] else window
                heads = config["num_attention_heads_per_stage"][stage]
                x = self._hiera_block(f"{name}.blocks.{block}", x, window, heads, pools)
            lateral = self.pair(f"vision_encoder.neck.convs.{len(counts) - 1 - stage}")
            stages.append(F.conv2d(x.permute(2, 0, 1)[None], *lateral))
        fine = [F.conv2d(stages[k], *self.pair(f"mask_decoder.conv_s{k}")) for k in (0, 1)]
        bias = self.weights["no_memory_embedding"] + self.weights["prompt_encoder.no_mask_embed.weight"]
        return [*fine, stages[2] + F.interpolate(stages[3], scale_factor=2) + bias.view(-1, 1, 1)]

    def _hiera_block(self, name: str, x: Tensor, window: int, heads: int, pools: bool) -> Tensor:
        """Attention within windows of a square map (row, column, channel). Pooling halves its side."""
        normed = self._norm(f"{name}.layer_norm1", x, 1e-6)
        across, spare = -(-len(x) // window), -len(x) % window
        if pools:
            x = _pooled(self.linear(f"{name}.proj", normed))
        windows = F.pad(normed, (0, 0, 0, spare, 0, spare)).view(across, window, across, window, -1)
        query, key, value = self.linear(f"{name}.attn.qkv", windows.transpose(1, 2).flatten(0, 1)).chunk(
            3, -1
        )
        query = _pooled(query) if pools else query
        seen = attention(query.flatten(1, 2), key.flatten(1, 2), value.flatten(1, 2), heads)
        seen = seen.reshape(across, across, *query.shape[1:]).transpose(1, 2).flatten(2, 3).flatten(0, 1)
        x = x + self.linear(f"{name}.attn.proj", seen[: len(x), : len(x)])
        wide = F.gelu(self.linear(f"{name}.mlp.proj_in", self._norm(f"{name}.layer_norm2", x, 1e-6)))
        return x + self.linear(f"{name}.mlp.proj_out", wide)

    def _decode(self, levels: list[Tensor], marks: Tensor) -> tuple[Tensor, Tensor]:
        name, side = "mask_decoder", levels[2].shape[-1]
        outputs = [
            self.weights[f"{name}.{each}.weight"] for each in ("obj_score_token", "iou_token", "mask_tokens")
        ]
        padding = self.weights["prompt_encoder.not_a_point_embed.weight"].expand(len(marks), -1, -1)
        prompt = torch.cat([torch.cat(outputs).expand(len(marks), -1, -1), marks, padding], 1)
        centres = (torch.arange(side, device=self.device) + 0.5) / side
        places = self._placed(torch.cartesian_prod(centres, centres).flip(1))
        tokens, image = self._two_way(prompt, levels[2].flatten(2).mT, places)
        image = image.mT.unflatten(2, (side, side))
        image = F.conv_transpose2d(image, *self.pair(f"{name}.upscale_conv1"), stride=2) + levels[1]
        image = F.gelu(self._norm(f"{name}.upscale_layer_norm", image.movedim(1, -1), 1e-6)).movedim(-1, 1)
        image = F.gelu(F.conv_transpose2d(image, *self.pair(f"{name}.upscale_conv2"), stride=2) + levels[0])
        kernels = [self._head(f"{name}.output_hypernetworks_mlps.{k}", tokens[:, 2 + k]) for k in range(4)]
        logits = torch.einsum("pmc,pcyx->pmyx", torch.stack(kernels, 1), image)
        return logits, self._head(f"{name}.iou_prediction_head", tokens[:, 1]).sigmoid()

    def _two_way(self, prompt: Tensor, image: Tensor, places: Tensor) -> tuple[Tensor, Tensor]:
        """The prompt's tokens and the image's, after each has attended to the other."""
        tokens, top = prompt, "mask_decoder.transformer"
        for layer in range(self.config["mask_decoder_config"]["num_hidden_layers"]):
            name, marked = f"{top}.layers.{layer}", tokens + prompt if layer else tokens
            seen = self._cross(f"{name}.self_attn", marked, marked, tokens)
            tokens = self._norm(f"{name}.layer_norm1", tokens + seen if layer else seen)
            seen = self._cross(f"{name}.cross_attn_token_to_image", tokens + prompt, image + places, image)
            tokens = self._norm(f"{name}.layer_norm2", tokens + seen)
            wide = self.linear(f"{name}.mlp.proj_in", tokens).relu()
            tokens = self._norm(f"{name}.layer_norm3", tokens + self.linear(f"{name}.mlp.proj_out", wide))
            seen = self._cross(f"{name}.cross_attn_image_to_token", image + places, tokens + prompt, tokens)
            image = self._norm(f"{name}.layer_norm4", image + seen)
        seen = self._cross(f"{top}.final_attn_token_to_image", tokens + prompt, image + places, image)
        return self._norm(f"{top}.layer_norm_final_attn", tokens + seen), image

    def _cross(self, name: str, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        count = max(len(query), len(key))  # Until it has met the prompts, one image serves them all.
        query, key, value = (
            self.linear(f"{name}.{part}_proj", x).expand(count, -1, -1)
            for part, x in zip("qkv", (query, key, value), strict=True)
        )
        heads = self.config["mask_decoder_config"]["num_attention_heads"]
        return self.linear(f"{name}.o_proj", attention(query, key, value, heads))

    def _head(self, name: str, x: Tensor) -> Tensor:
        x = self.linear(f"{name}.layers.0", self.linear(f"{name}.proj_in", x).relu()).relu()
        return self.linear(f"{name}.proj_out", x)

    def _placed(self, places: Tensor) -> Tensor:
        angles = 2 * torch.pi * (2 * places - 1) @ self.weights["shared_image_embedding.positional_embedding"]
        return torch.cat([angles.sin(), angles.cos()], -1)

    def _norm(self, name: str, x: Tensor, epsilon: float = 1e-5) -> Tensor:
        return F.layer_norm(x, x.shape[-1:], *self.pair(name), epsilon)


def _pooled(x: Tensor) -> Tensor:
    return F.max_pool2d(x.movedim(-1, -3), 2).movedim(-3, -1)
