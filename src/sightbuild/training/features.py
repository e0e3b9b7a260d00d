"""The frozen encoders' features of training texts and pictures, computed once and kept on disk."""

import hashlib
import io
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import torch
from PIL import Image
from safetensors.torch import load_file, save
from torch import Tensor

from sightbuild.files import write_files
from sightbuild.models.encoders.pictures import PIXELS, PictureEncoder
from sightbuild.models.encoders.text import TextEncoder
from sightbuild.training.loop import fast_bfloat16

Item = TypeVar("Item", str, bytes)
SHARD, BATCH = 2048, 32

text_encoder = cache(TextEncoder)
_picture_encoder = cache(PictureEncoder)


def text_features(texts: Sequence[str], folder: Path) -> Tensor:
    return _cached(texts, lambda batch: text_encoder()(batch), folder / "texts")


def picture_features(files: Sequence[bytes], folder: Path) -> Tensor:
    return _cached(
        files, lambda batch: _picture_encoder()([_opened(data) for data in batch]), folder / "pictures"
    )


def _opened(data: bytes) -> Image.Image:
    """A tiny doodle is enlarged in one of the ways that people's programs do it: smooth, blocky or crisp."""
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    way = _key(data) % 4
    if max(picture.size) > PIXELS // 2 or way == 0:
        return picture
    filters = (Image.Resampling.NEAREST, Image.Resampling.BILINEAR, Image.Resampling.BICUBIC)
    picture = picture.resize((2 * PIXELS, 2 * PIXELS), filters[way - 1])
    return picture.point(lambda level: 255 * (level > 128)) if way == 3 else picture


def _key(item: str | bytes) -> int:
    digest = hashlib.blake2b(item.encode() if isinstance(item, str) else item, digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def _cached(items: Sequence[Item], encode: Callable[[Sequence[Item]], Tensor], folder: Path) -> Tensor:
    known: dict[int, Tensor] = {}
    for shard in map(load_file, folder.glob("*.safetensors")):
        known.update(zip(shard["keys"].tolist(), shard["features"], strict=True))
    keys = [_key(item) for item in items]
    missing = sorted({item for item, key in zip(items, keys, strict=True) if key not in known}, key=len)
    for start in range(0, len(missing), SHARD):
        print(f"encoding {folder.name} {start}/{len(missing)}", file=sys.stderr)
        run = missing[start : start + SHARD]
        with torch.autocast("cpu", enabled=fast_bfloat16()):
            features = torch.cat([encode(run[n : n + BATCH]) for n in range(0, len(run), BATCH)]).half()
        new = [_key(item) for item in run]
        write_files(
            {folder / f"{abs(new[0]):x}.safetensors": save({"keys": torch.tensor(new), "features": features})}
        )
        known.update(zip(new, features, strict=True))
    return torch.stack([known[key] for key in keys]).float() if keys else torch.zeros(0)
