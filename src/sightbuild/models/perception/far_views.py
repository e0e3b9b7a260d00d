"""Cached DINOv2 and SigLIP features of photos that are too far apart to register."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from sightbuild.scenes.cache import cached, digest

if TYPE_CHECKING:
    from sightbuild.models.perception.embedders import Dino, Siglip

DINO = "facebook/dinov2-small"
SIGLIP = "google/siglip-base-patch16-224"
_SHARPNESS = 80  # SigLIP's own is 117, which is too sure of itself here.


class FarViews:
    @cached_property
    def _dino(self) -> "Dino":
        from sightbuild.models.perception.embedders import Dino

        return Dino(DINO)

    @cached_property
    def _siglip(self) -> "Siglip":
        from sightbuild.models.perception.embedders import Siglip

        return Siglip(SIGLIP)

    def patches(self, image: np.ndarray) -> np.ndarray:
        """(rows, columns, features), which stay alike when a surface is seen from another side."""
        return cached(digest(DINO, image), lambda: {"patches": self._dino(image)})["patches"]

    def shown(self, images: Sequence[np.ndarray], phrases: Sequence[str]) -> np.ndarray:
        """(phrases, images): logits for each picture being the one that looks toward each thing."""
        return _SHARPNESS * np.array([*map(self._phrase, phrases)]) @ np.array([*map(self._beyond, images)]).T

    def _phrase(self, phrase: str) -> np.ndarray:
        texts = [f"a photo of {phrase}", f"a room with {phrase} in the background"]
        return cached(digest(SIGLIP, texts), lambda: {"vector": self._siglip.texts(texts)})["vector"]

    def _beyond(self, image: np.ndarray) -> np.ndarray:
        """The upper middle of a picture: what lies ahead, without the sides and the near ground."""
        height, width = image.shape[:2]
        wide = width > height
        part = image[
            : 1 + int(height * (0.7 if wide else 0.55)), wide * width // 5 : width - wide * width // 5
        ]
        return cached(digest(SIGLIP, part), lambda: {"vector": self._siglip.picture(part)})["vector"]
