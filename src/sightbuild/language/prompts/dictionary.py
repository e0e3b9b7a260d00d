"""What English says of a word: its singular, its class, its spelling, and whether two words are one noun.

The word lists in data/, but for likenesses.txt, are derived from WordNet by scripts/derive_words.py.
"""

import re
from collections.abc import Collection
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from spellchecker import SpellChecker

DESCRIBING = Path(__file__).with_name("data") / "describing.txt"
COMPOUNDS = DESCRIBING.with_name("compounds.txt")
SET_NAMES = DESCRIBING.with_name("set_names.txt")
_LIKENESSES = DESCRIBING.with_name("likenesses.txt")

_IRREGULAR = {
    "mice": "mouse", "geese": "goose", "men": "man", "people": "person", "children": "child", "oxen": "ox",
    "feet": "foot", "teeth": "tooth", "ves": "f", "ives": "ife", "ies": "y", "i": "us", "es": "", "s": "",
}  # fmt: skip
_SOUNDS = (
    ("ph|[gt]h$", "f"), ("qu", "kw"), ("x", "ks"), ("c(?=[eiy])|z", "s"), ("ck|c(?!h)", "k"),
    ("g(?=[ei])", "j"), ("^kn", "n"), ("(?<=[wrg])h|igh", ""), ("le$", "el"), ("e$", ""), ("[aeiouy]+", "a"),
    (r"(.)\1+", r"\1"),
)  # fmt: skip
_LIKENESS = 0.8
_COMMON = 5000  # A count in the spelling dictionary.


@cache
def _listed(path: Path) -> frozenset[str]:
    return frozenset(path.read_text("utf-8").splitlines())


@cache
def _counts() -> SpellChecker:
    return SpellChecker()


@cache
def likenesses() -> dict[str, list[str]]:
    """The kinds that are nearest to each of some names that WordNet lacks, such as those of characters."""
    rows = (line.split(" = ") for line in sorted(_listed(_LIKENESSES)) if not line.startswith("#"))
    return {name: kinds.split(", ") for kinds, names in rows for name in names.split(", ")}


def singulars(noun: str) -> list[str]:
    """What a noun might be the plural of."""
    if noun.endswith(("ss", "glasses", "shorts")):
        return []
    endings = [end for end in _IRREGULAR if end != "es" or noun[:-2].endswith((*"sxzho",))]
    return [noun.removesuffix(end) + _IRREGULAR[end] for end in endings if noun.endswith(end)]


def forms(noun: str) -> list[str]:
    """A noun as it is, and then as it might be in the singular or the plural."""
    stem = re.sub("(?<=[^aeiou])y$", "ie", noun)
    return [noun, *singulars(noun), stem + ("es" if stem.endswith(("ch", "sh", "x", "ss", "us")) else "s")]


def describes(word: str) -> bool:
    """Whether a word is mostly an adjective, an adverb or a participle."""
    return word in _listed(DESCRIBING)


def is_known(word: str) -> bool:
    """Whether a word is English, or one of the names in `likenesses`."""
    return bool(_counts()[word]) or word in likenesses()


def is_another_thing(modifier: str, head: str) -> bool:
    """Whether the two words name something that is no sort of `head`, as "sea lion" does."""
    return any(f"{modifier} {form}" in _listed(COMPOUNDS) for form in (head, *singulars(head)))


def is_set_name(adjective: str, head: str) -> bool:
    """Whether a colour or size word and a noun are also the name of another thing, as "red dwarf" is."""
    return any(f"{adjective} {form}" in _listed(SET_NAMES) for form in (head, *singulars(head)))


@lru_cache(maxsize=8192)
def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


def respelled(word: str, known: Collection[str]) -> str | None:
    """The known word of which `word` is a misspelling. A real word is a misspelling of none."""
    if not 3 <= len(word) <= 24 or not (word.isascii() and word.isalpha()) or _counts()[word]:
        return None
    if _counts()[re.sub("(?:er|ish)$", "", word)] >= _COMMON:  # A coinage, such as "seater".
        return None
    word = re.sub(r"(.)\1\1+", r"\1\1", word)
    swapped = {word[:k] + word[k + 1] + word[k] + word[k + 2 :] for k in range(len(word) - 1)}
    alike = {
        each: _sound(each) for each in known if each[0] == word[0] or _sound(each)[:1] == _sound(word)[:1]
    }
    found = {each for each, sound in alike.items() if sound == _sound(word)} | swapped.intersection(known)
    if len(word) > 3:
        found.update(get_close_matches(word, alike, 3, _LIKENESS))
    if len(word) > 6:
        sounds = get_close_matches(_sound(word), alike.values(), 1, 0.87)
        found.update(each for each, sound in alike.items() if sound in sounds)
    found = {each for each in found if abs(len(each) - len(word)) <= 2}

    def likelihood(each: str) -> tuple[float, int, str]:
        same_sound = _sound(each) == _sound(word)
        likeness = 0.9 if each in swapped else SequenceMatcher(None, word, each).ratio()
        return likeness + 0.2 * same_sound, _counts()[each], each

    return max(found, key=likelihood, default=None)
