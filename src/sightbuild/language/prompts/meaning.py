"""The known word that is nearest in meaning to an unknown one. Only these functions load the text encoder."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from sightbuild import progress
from sightbuild.blueprints.index import plain
from sightbuild.errors import BadInput
from sightbuild.language.prompts import dictionary, taxonomy
from sightbuild.language.prompts.naming import names

if TYPE_CHECKING:
    from sightbuild.models.encoders.text import TextEncoder

_BATCH = 128
_ENCODER_WEIGHT, _SYNONYM_WEIGHT = 0.6, 0.88  # WordNet's weight for a kind's own name is 1.


@cache
def _encoder() -> "TextEncoder | None":
    """None if the model cannot be had. The catalogue's own words work without it."""
    progress.report("Looking up unknown words")
    from sightbuild.models.encoders.text import TextEncoder

    try:
        return TextEncoder()
    except BadInput:
        return None


@lru_cache(maxsize=256)
def _vectors(texts: tuple[str, ...]) -> NDArray:
    """A unit vector for each text. Texts of like length are encoded together."""
    encoder, order = _encoder(), np.argsort([len(text) for text in texts])
    assert encoder
    batches = np.array_split(order, -(-len(texts) // _BATCH))
    vectors = np.vstack([encoder([texts[k] for k in batch]).numpy() for batch in batches])[np.argsort(order)]
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def ranked(words: str, choices: Sequence[str]) -> list[tuple[str, float]]:
    """The choices with their cosine similarities to the words, nearest first.

    Without the encoder they are ranked by their spelling, and their similarities are 0.
    """
    if not choices:
        return []
    if not _encoder():
        return [(choice, 0.0) for choice in get_close_matches(words[:60], choices, len(choices), 0)]
    similarities = _vectors(tuple(choices)) @ _vectors((words,))[0]
    return [(choices[k], float(similarities[k])) for k in np.argsort(-similarities)]


def synonym(words: str, choices: Sequence[str], least: float) -> str | None:
    """The choice that is nearest to the words, if its similarity is at least `least`."""
    return next((choice for choice, similarity in ranked(words, choices)[:1] if similarity >= least), None)


def nearest_kinds(text: str, count: int = 3) -> list[str]:
    """The catalogue's kinds that are nearest in meaning to any text, nearest first.

    The encoder knows few rare nouns, so where WordNet has the noun, being related to it counts for more.
    Names that neither knows are looked up in `dictionary.likenesses`.
    """
    noun = plain(text)
    words = f" {noun} "
    listed = [name for name in dictionary.likenesses() if f" {name} " in words or f" {name}s " in words]
    alike = dictionary.likenesses()[max(listed, key=len)] if listed else []
    if len(alike) >= count:
        return alike[:count]

    def related(name: str) -> float:
        """A synonym counts for less, since its usual sense may be another, as that of "bluebottle" is."""
        return taxonomy.relatedness(noun, name) * (
            1 if name == plain(names()[name].kind) else _SYNONYM_WEIGHT
        )

    scores = {
        name: _ENCODER_WEIGHT * similarity + related(name) for name, similarity in ranked(text, list(names()))
    }
    nearest = sorted(scores, key=lambda name: -scores[name])
    return list(dict.fromkeys([*alike, *(names()[name].kind for name in nearest)]))[:count]
