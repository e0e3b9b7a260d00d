"""A word of a prompt, or a name or set phrase of several words, with what it means there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sightbuild import blueprints
from sightbuild.language.prompts import dictionary
from sightbuild.language.prompts.lexicon import CHAT, Tag
from sightbuild.language.prompts.naming import NamedKind, is_creature

LETTERS = NamedKind("lettering")
"""What a token names if it is text to be spelled."""

ADJECTIVES = (Tag.COLOR, Tag.QUALITY, Tag.DEGREE, Tag.DESCRIBING, Tag.MEASURE, Tag.NUMBER)


class Measure(NamedTuple):
    """So many of a unit from `lexicon.UNITS`, along a side from `lexicon.SIDES` or along the longest."""

    amount: float
    unit: str
    side: str | None


@dataclass(frozen=True)
class Token:
    """`text` is as it is compared, and `said` as it was typed, from `start` in the prompt."""

    text: str
    said: str
    start: int
    tag: Tag = Tag.NOUN
    value: Any = None
    named: NamedKind | None = None
    respelled: bool = False
    hyphen: bool = False  # It is joined to the word before.

    @property
    def end(self) -> int:
        return self.start + len(self.said)

    @property
    def is_creature(self) -> bool:
        kind = self.named.kind if self.named and self.named is not LETTERS else None
        return kind is not None and is_creature(blueprints.kind(kind))

    @property
    def is_name(self) -> bool:
        return self.said[0].isupper() and not self.said.isupper() and not self.named

    @property
    def is_chat(self) -> bool:
        """Whether it tells who asks or why, as "son's", "birthday", "5th" and "Emma" do."""
        words = self.text.split()
        if all(CHAT.intersection([word, *dictionary.singulars(word)]) for word in words):
            return True
        return (self.text[0].isdigit() and self.tag is not Tag.MEASURE) or (self.is_name and self.start > 0)


EDGE = Token(".", "", 0, Tag.STOP, ".")
"""What stands before a prompt's first token and after its last."""


def merged(run: Sequence[Token], text: str, **fields: Any) -> Token:
    said = text[run[0].start : run[-1].end]
    return replace(run[0], text=" ".join(token.text for token in run), said=said, **fields)
