"""The unit of work: one source object, made into examples."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from sightbuild.datasets.examples.examples import Example, Origin, stable_hash
from sightbuild.rendering.pictures import Surface, photo, sketch


@dataclass(frozen=True)
class ExampleSource:
    """One source object. `make` gets its `name` and a generator seeded by it, so order does not matter."""

    origin: Origin
    kind: str
    name: str
    make: Callable[[str, np.random.Generator], list[Example]]

    def path(self, folder: Path) -> Path:
        slug = re.sub(r"[^a-z0-9]+", "-", self.name.lower())[-60:].strip("-")
        return folder / self.origin / self.kind / f"{slug}-{stable_hash(self.name) % 16**8:08x}.zip"

    def run(self) -> list[Example]:
        return self.make(self.name, np.random.default_rng(stable_hash(self.name)))


def encode(image: Image.Image, form: str = "JPEG") -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, form, quality=90)
    return buffer.getvalue()


def photos(surface: Surface, count: int, rng: np.random.Generator) -> tuple[bytes, ...]:
    return tuple(encode(photo(surface, rng)) for _ in range(count))


def sketches(surface: Surface, count: int, rng: np.random.Generator) -> tuple[bytes, ...]:
    return tuple(encode(sketch(surface, rng)) for _ in range(count))
