"""Finding the nouns of the learned shape model's kinds in a caption."""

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
