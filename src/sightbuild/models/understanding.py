"""What planning asks of the networks, stated without PyTorch so that a batch's workers need not load it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from sightbuild.models.shape.cleanup import ranked_shapes
from sightbuild.models.shape.grid import Cells

if TYPE_CHECKING:
    from PIL import Image

    from sightbuild.models.shape.prior import Prompts


@dataclass(frozen=True)
class Understood:
    """The nearest known kind and the encoded prompt. `doubt` says why it may be of no known kind at all."""

    kind: str
    prompt: "Prompts"
    doubt: str | None


@dataclass(frozen=True, eq=False)
class Imagined:
    """What `Imagination` made of one prompt and seed. It stands in for the networks, for that plan alone."""

    kinds: tuple[str, ...]
    kind: str
    doubt: str | None
    logits: np.ndarray
    random_state: Mapping[str, Any]  # Once the noise was drawn.
    prompt = None

    def understand(self, text: str | None, pictures: Mapping[Path, "Image.Image"]) -> "Imagined":
        return self

    def imagine(self, prompt: None, rng: np.random.Generator) -> list[Cells]:
        rng.bit_generator.state = self.random_state
        return ranked_shapes(self.logits)
