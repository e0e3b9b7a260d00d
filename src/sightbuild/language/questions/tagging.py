"""Running the reader's network, and taking the meaning that most of its readings agree on."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import fields, is_dataclass, replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from sightbuild.language.questions import tags
from sightbuild.language.questions.phrases import Tagged, Unread
from sightbuild.language.questions.query import Distance, Named
from sightbuild.language.questions.words import Word

if TYPE_CHECKING:
    from sightbuild.models.reader.tagger import Reader, WordEncoder

READINGS = 16  # The first is the network's own. The others are made with dropout, to show where it is unsure.
AGREEMENT = 0.6
# Training has far more near misses than people's questions do, and tags that make no sense decline too.
_KIND_BIASES = [-1.5 if kind == "unsupported" else 0.0 for kind in tags.KINDS]
_PLACING = ["", "target", "ask"]
_SIDE = re.compile(r"(?:on|to) (?:my|your|the) (?:left|right)(?: hand)?(?: side)?")
MOST_WORDS = 100

Meaning = TypeVar("Meaning", bound=Hashable)


@cache
def _networks() -> "tuple[WordEncoder, Reader]":
    from sightbuild.models.reader.tagger import Reader, ReaderConfig, WordEncoder
    from sightbuild.models.weights import SHIPPED, load_network

    return WordEncoder(), load_network(Reader, ReaderConfig, SHIPPED)


def readings(words: tuple[Word, ...], mode: str) -> list[Tagged]:
    """READINGS taggings of a sentence. One with no words, or too many, is unsupported."""
    if not 0 < len(words) <= MOST_WORDS:
        return [Tagged("unsupported", "open", ())] * READINGS
    return [
        _placing(Tagged.of(kind, form, words, roles, parts), mode)
        for kind, form, roles, parts in _tags(tuple(word.text for word in words), mode)
    ]


def _placing(told: Tagged, mode: str) -> Tagged:
    """Accept "is the lamp on my left", which the network confuses with "is the lamp on, to my left"."""
    if told.kind != "unsupported" or mode != "asked" or [each.role for each in told.phrases[-3:]] != _PLACING:
        return told
    opening, thing, side = told.phrases[-3:]
    plain = set(thing.playing("")) <= {"the"} and _SIDE.fullmatch(str(side))
    opens = str(opening).rpartition(", ")[2] in ("is", "are")
    return replace(told, kind="where", form="polar") if plain and opens else told


@lru_cache(1000)
def _tags(words: tuple[str, ...], mode: str) -> list[tuple[str, str, list[str], list[str]]]:
    encoder, network = _networks()
    numbers = network.sampled(encoder, words, tags.MODES.index(mode), READINGS, _KIND_BIASES)
    return [
        (tags.KINDS[kind], tags.FORMS[form], [tags.ROLES[n] for n in roles], [tags.PARTS[n] for n in parts])
        for kind, form, roles, parts in zip(*numbers, strict=True)
    ]


def agreed(meaning: Callable[[int], Meaning]) -> Meaning:
    """The majority of `meaning(n)` over the taggings' indices. Raises Unread if too few agree."""
    votes: dict[Hashable, list[Meaning]] = defaultdict(list)
    for number in range(READINGS):
        try:
            meant = meaning(number)
        except Unread:
            continue
        votes[_gist(meant)].append(meant)
    if len(most := max(votes.values(), key=len, default=[])) < AGREEMENT * READINGS:
        raise Unread
    return Counter(most).most_common(1)[0][0]


def _gist(value: object) -> Any:
    """A key for voting, under which readings agree if they name the same things in the same words."""
    if isinstance(value, Named):
        picks = tuple(pick for pick in value.picks if pick.by not in ("other", "with"))
        return value.words or value.label, _gist(picks), value.quantity == "all"
    if isinstance(value, Distance):  # It is the same from either end.
        return Distance, frozenset(_gist((value.one, value.other))), value.gap
    if is_dataclass(value):
        return type(value), *(_gist(getattr(value, key.name)) for key in fields(value) if key.compare)
    return tuple(map(_gist, value)) if isinstance(value, tuple) else value
