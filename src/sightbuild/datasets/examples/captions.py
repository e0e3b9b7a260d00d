"""Captions for examples, from their names and their measurements."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from sightbuild.bricks.colors import COMMON
from sightbuild.datasets.examples.examples import Example, stable_hash
from sightbuild.datasets.examples.measures import describe

_MADE_UP = 3
_FORMS = (*["{}"] * 8, "{}.", "build {}", "make me {}", "a model of {}", "{} in bricks", "I would like {}")
# Nouns that fit every object of a kind, for sources that give only the kind's own name.
_ALWAYS = {"sofa": ("couch", "settee"), "car": ("automobile",), "chair": ("seat",)}


def captions(examples: Sequence[Example]) -> dict[str, list[str]]:
    """By example id: its source's own captions, and short ones as people type them."""
    kinds = defaultdict(list)
    for example in examples:
        if example.cells is not None:
            kinds[example.kind].append((example.id, example.cells))
    measured: dict[str, list[str]] = {}
    for kind, group in kinds.items():
        ids, shapes = zip(*group, strict=True)
        measured.update(zip(ids, describe(kind, shapes), strict=True))
    return {example.id: _captions(example, measured.get(example.id, [])) for example in examples}


def _captions(example: Example, measured: list[str]) -> list[str]:
    rng = np.random.default_rng(stable_hash(example.id))
    nouns = [*(example.nouns or (example.kind,))] * 3 + [*_ALWAYS.get(example.kind, ())]
    if example.kind == "chair" and "with armrests" in measured:
        nouns += ["armchair"] * 4
    phrases = [*example.phrases, *(words for words in measured if words.startswith("with "))]
    adjectives = [*example.adjectives, *(words for words in measured if not words.startswith("with "))]
    count = 1 if example.cells is None else _MADE_UP
    made = [
        _sentence(str(rng.choice(nouns)), adjectives, phrases, (n + 1) / count, rng) for n in range(count)
    ]
    return list(dict.fromkeys([*example.captions, *made]))


def _sentence(
    noun: str, adjectives: list[str], phrases: list[str], detail: float, rng: np.random.Generator
) -> str:
    def some(choices: list[str]) -> list[str]:
        return [
            str(words)
            for words in rng.permutation(list(dict.fromkeys(choices)))
            if rng.random() < 0.8 * detail
        ][:2]

    words = [
        *some(adjectives),
        *([COMMON[rng.integers(len(COMMON))].name] if rng.random() < 0.12 else []),
        noun,
    ]
    words.insert(0, "an" if words[0][0] in "aeio" else "a")
    tail = " ".join(some(phrases)).replace(" with ", " and ")
    return str(rng.choice(_FORMS)).format(f"{' '.join(words[rng.random() < 0.15 :])} {tail}".strip())
