"""Words for proportion, each paired with the stretch that it asks for."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np

from sightbuild.language.prompts.nouns import nouns_in
from sightbuild.models.shape.grid import USUAL_SIZE, Cells, stretched


@dataclass(frozen=True)
class Edit:
    along: Literal["height", "width", "length", "longest"]
    factor: float
    adjectives: tuple[str, ...]
    comparatives: tuple[str, ...]

    def apply(self, cells: Cells) -> Cells:
        extent = np.array(cells.shape)
        axis = {"height": 2, "width": 0, "length": extent[:2].argmax(), "longest": extent.argmax()}[
            self.along
        ]
        factors = np.where(np.arange(3) == axis, self.factor, 1.0)
        return stretched(cells, factors * max(1, min(USUAL_SIZE, extent.max()) / (extent * factors).max()))

    def reworded(self, caption: str, rng: np.random.Generator) -> str:
        """A caption of the stretched shape: the old one with a word added, or only its noun and that word."""
        adjective = str(rng.choice(self.adjectives))
        if not (nouns := nouns_in(caption)):
            return f"{adjective} {caption}"
        if rng.random() < 0.25 and not _PROPORTION.search(caption):
            return f"{caption[: nouns[0].start()]}{adjective} {caption[nouns[0].start() :]}"
        return f"a {adjective} {nouns[0][1].lower()}"

    @property
    def requests(self) -> list[str]:
        """Ways to ask for this change to what a picture shows."""
        return [form.format(word) for form in _REQUESTS for word in self.comparatives]


EDITS = (
    Edit("height", 1.4, ("tall", "very tall", "high"), ("taller", "higher", "tall")),
    Edit("height", 0.68, ("low", "very low", "squat"), ("lower", "flatter", "low", "less tall")),
    Edit("width", 1.4, ("wide", "very wide", "broad"), ("wider", "broader", "fatter", "wide")),
    Edit("width", 0.68, ("narrow", "very narrow", "slim"), ("narrower", "thinner", "slimmer", "narrow")),
    Edit("length", 1.4, ("long", "very long", "elongated"), ("longer", "more stretched out", "long")),
    Edit("longest", 0.68, ("short", "very short", "stubby"), ("shorter", "stubbier", "short")),
)
UNCHANGED = ("like this", "this one", "build this", "copy the picture", "the same but in red", "make it blue")
_REQUESTS = (
    "{}",
    "like this, but {}",
    "make it {}",
    "the same, only a bit {}",
    "this one but much {}",
    "a {} version of the picture",
    "like the photo but {}, in green",
)
_PROPORTION = re.compile(r"\b(" + "|".join(word for edit in EDITS for word in edit.adjectives) + r")\b", re.I)
