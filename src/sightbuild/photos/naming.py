"""Naming a cut-out with SigLIP, among the catalogue's kinds and many other things."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from sightbuild.photos.cutouts import Cutout, Likeness
from sightbuild.photos.name_vectors import FILE, lists, shipped, vector_of

FURNITURE_FILE = FILE.with_name("furniture.safetensors")
_SHARPNESS = 100  # SigLIP's own is 117, which is a little too sure of itself.
_SYNONYMOUS = 0.92  # Names whose vectors are this alike are no rivals.


@dataclass(frozen=True)
class Name:
    """`kind` is what would be built for it, and is empty if there is nothing."""

    words: str
    kind: str


@dataclass(frozen=True)
class Naming:
    """The chance of each name. They add up to 1."""

    chances: Mapping[Name, float]

    @property
    def likeliest(self) -> str:
        return self._totals(lambda name: name.kind or name.words).most_common(1)[0][0]

    @property
    def sureness(self) -> float:
        """The likeliest's chance."""
        return max(self._totals(lambda name: name.kind or name.words).values())

    def kinds(self, among: Collection[str] | None = None) -> Counter[str]:
        """The chance of each kind. With `among`, it counts only under those names."""
        totals = self._totals(lambda name: name.kind if among is None or name.words in among else "")
        del totals[""]
        return totals

    def chance_of(self, group: str) -> float:
        """Of any name in that list of names.yaml."""
        return sum(chance for name, chance in self.chances.items() if name.words in lists()[group])

    def pooled(self, opinion: Mapping[str, float], class_of: Callable[[Name], str], say: float) -> "Naming":
        """A geometric mean with another classifier's `opinion` of broader classes, which has `say`."""
        own = self._totals(class_of)
        weights = {each: ((opinion[each] + 1e-6) / own[each]) ** say for each in own}
        total = sum(own[each] * weights[each] for each in own)
        return Naming({name: p * weights[class_of(name)] / total for name, p in self.chances.items()})

    def shared_out(self, odds: Mapping[str, float], class_of: Callable[[Name], str]) -> "Naming":
        """With the chance that some classes have together divided among them by these odds."""
        own = self._totals(class_of)
        each_odd = sum(own[each] for each in odds) / (sum(odds.values()) + 1e-30)
        weights = {each: odd * each_odd / own[each] for each, odd in odds.items() if own[each]}
        return Naming({name: p * weights.get(class_of(name), 1) for name, p in self.chances.items()})

    def _totals(self, key: Callable[[Name], str]) -> Counter[str]:
        totals: dict[str, float] = {}
        for name, chance in self.chances.items():
            totals[key(name)] = totals.get(key(name), 0) + chance
        return Counter(totals)


def name_of(cutouts: Sequence[Cutout]) -> Naming:
    """For several views of one thing."""
    names, vectors = _table()
    return Naming(dict(zip(names, _softmax(vectors @ _vector(cutouts)).tolist(), strict=True)))


def furniture_of(cutouts: Sequence[Cutout]) -> dict[str, float]:
    """For plain renders: the chance of each of the learned kinds, if it is one of them."""
    layer = load_file(FURNITURE_FILE)
    logits = layer["weight"] @ _vector(cutouts) + layer["bias"]
    return dict(zip(lists()["learned"], _softmax(logits / _SHARPNESS).tolist(), strict=True))


def likeness_to(words: str) -> Likeness:
    """The chance that a cut-out shows what the words name, and nothing of another name."""
    wanted = partial(_vector_of, words)

    def likeness(cutout: Cutout) -> float:
        vectors, seen = _table()[1], cutout.vector
        rivals = vectors[vectors @ wanted() < _SYNONYMOUS] @ seen
        # It is enough to be about as good as the best rival, since "dog" and "puppy" are both right.
        return float(_softmax(np.array([wanted() @ seen + 0.02, rivals.max()]))[0])

    return likeness


def misleading_names() -> set[str]:
    return {*lists()["misleading"], *(name for names in lists()["learned"].values() for name in names)}


@cache
def _table() -> tuple[list[Name], NDArray[np.float32]]:
    keys = sorted(shipped())
    return [Name(*key.split("=")) for key in keys], np.array([shipped()[key] for key in keys], np.float32)


def _vector(cutouts: Sequence[Cutout]) -> NDArray[np.float32]:
    """In a photo, what is round a thing helps to name it, and shows any thin parts that its mask lost."""
    vectors = [each.vector for each in cutouts]
    return np.mean([*vectors, cutouts[0].vector_in_context] if cutouts[0].is_photo else vectors, 0)


@lru_cache(maxsize=64)
def _vector_of(words: str) -> NDArray[np.float32]:
    names, vectors = _table()
    known = [k for k, name in enumerate(names) if name.words == words]
    return vectors[known[0]] if known else vector_of(words)


def _softmax(similarities: NDArray) -> NDArray[np.float64]:
    odds = np.exp(_SHARPNESS * (similarities - similarities.max()).astype(float))
    return odds / odds.sum()
