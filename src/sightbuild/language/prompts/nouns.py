"""Finding the nouns of known kinds in a prompt."""

import re

from sightbuild.language.kinds import KINDS

KIND_OF = {noun: kind.name for kind in KINDS.values() for noun in (kind.name, *kind.synonyms)}
_NOUN = re.compile(
    r"\b(" + "|".join(map(re.escape, sorted(KIND_OF, key=len, reverse=True))) + r")(?:e?s)?\b",
    re.IGNORECASE | re.ASCII,
)


def nouns_in(text: str) -> list[re.Match[str]]:
    return list(_NOUN.finditer(text))


def kind_of(noun: re.Match[str]) -> str:
    return KIND_OF[noun[1].lower()]


def head_of(text: str) -> str | None:
    """The "a red car" of "a red car for my dog": a known thing, before words that say only whose it is."""
    head, *rest = re.split(r",? (?:for|named|called) ", text, maxsplit=1, flags=re.IGNORECASE)
    return head if rest and any(noun.end() == len(head) for noun in nouns_in(head)) else None
