"""What a prompt asks for, once it is read: its thing, colour, proportions and the rest."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from sightbuild.language.prompts import dictionary, notes
from sightbuild.language.prompts.lexicon import (
    COVERING,
    FORMS,
    RAINBOW,
    Tag,
)
from sightbuild.language.prompts.naming import loose_names, theme_of
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.tokens import LETTERS, Token
from sightbuild.language.vocabulary import NUMBERS
from sightbuild.messages import Message

_YEARS = rf"(\d\d?|{'|'.join(NUMBERS)})"
_AGE = re.compile(
    rf"\b{_YEARS}(?:[ -]?(?:years?|yrs?)[ -]?olds?|[ -]?y/?o|(?:st|nd|rd|th) birthday)\b"
    rf"|\b(?:aged?|turning|turns|(?:s?he|who|\w*son|\w*daughter|child|kid|boy|girl|nephew|niece)"
    r"(?: is|['\u2019]?s)|i am|i['\u2019]?m)"
    rf"(?: only| just| nearly)? {_YEARS}(?=\s*(?:$|[,.!?)]|(?:and|so|but|today|tomorrow|next)\b))",
    re.IGNORECASE,
)
_AXES = {"width": (0,), "length": (1,), "height": (2,), "girth": (0, 1)}


@dataclass(frozen=True, eq=False)
class Prompt:
    """`main` is the phrase for the thing to build, if there is one, and `others` are the rest in order.

    `passed_over` are words that bear on no thing, and `respellings` the words that were misspelled.
    `telling` has every word that asks for something, each of which must be followed or named in a note.
    `swaps` each ask for one colour in place of another, and `easy` is a word that asks for few parts.
    """

    text: str
    main: Phrase | None
    others: tuple[Phrase, ...]
    passed_over: tuple[str, ...]
    respellings: tuple[Token, ...]
    telling: tuple[Token, ...]
    swaps: tuple[Token, ...]
    easy: str

    @property
    def age(self) -> tuple[int, str] | None:
        """The age of whom the model is for, and the words that give it."""
        if not (found := _AGE.search(self.text)):
            return None
        years = (found[1] or found[2]).lower()
        return int(NUMBERS.get(years, years)), found[0]

    @property
    def subject(self) -> str:
        """The words for the thing, whether or not the catalogue has it."""
        return self.main.noun if self.main else ""

    @property
    def kind(self) -> str | None:
        """The catalogue's kind that the words name."""
        return kind_of(self.main) if self.main and self.main.named is not LETTERS else None

    @property
    def of_the_whole(self) -> list[Phrase]:
        """The phrases whose adjectives are about the whole thing."""
        wanted = (phrase for phrase in self.others if not phrase.denied and _is_of_the_whole(phrase))
        return [*filter(None, [self.main]), *wanted]

    @property
    def color(self) -> str | None:
        asked = (color for phrase in self.of_the_whole for color in phrase.colors if color != RAINBOW)
        return next(asked, None)

    @property
    def denied_colors(self) -> list[str]:
        return [
            color for each in self.others if each.denied and _is_of_the_whole(each) for color in each.colors
        ]

    @property
    def stretch(self) -> tuple[float, ...]:
        """The factors for x, y and z that words such as "taller" ask for."""
        asked = [quality for phrase in self.of_the_whole for quality in phrase.qualities]
        return tuple(
            _bounded(each.factor for each in asked if axis in _AXES.get(each.dimension, ()))
            for axis in range(3)
        )

    @property
    def scale(self) -> float:
        """The factor that words such as "small" ask for."""
        asked = (quality for phrase in self.of_the_whole for quality in phrase.qualities)
        return _bounded(quality.factor for quality in asked if quality.dimension == "size")

    @property
    def measures(self) -> bool:
        """Whether it gives a measurement, such as "30 cm tall"."""
        return any(phrase.tagged(Tag.MEASURE) for phrase in (*self.of_the_whole, *self.others))

    @property
    def wish(self) -> str:
        """The text with its spelling mended, and without what a text encoder would take for a wish.

        That is what it denies, but for a missing part: the learned model's captions describe those.
        """
        spans = [(each.start, each.end, each.text) for each in self.respellings]
        spans += [(each.start, each.words[-1].end, "") for each in self.others if is_avoided(each)]
        text, end = "", 0
        for start, stop, instead in sorted(spans, key=lambda span: (span[0], -span[1])):
            if start >= end:
                text += self.text[end:start] + instead
            end = max(end, stop)
        return " ".join((text + self.text[end:]).split()) if spans else self.text

    def beyond_proportions(self) -> list[Message]:
        """A note that names whatever is asked but the thing, its colour, its proportions and its size."""
        whole, color = self.of_the_whole, self.color
        unused = [each.linked for each in self.others if each not in whole and each.words and not each.denied]
        unused += [
            self.text[each.start : each.words[-1].end] for each in self.others if each.denied and each.words
        ]
        unused += [
            word.said
            for phrase in whole
            for word in phrase.words
            if word.tag is Tag.MEASURE
            or (word.tag is Tag.NUMBER and word.value != 1)
            or (word.tag is Tag.COLOR and word.value != color)
            or (word.tag is Tag.DESCRIBING and phrase is not self.main)
        ]
        return notes.not_followed([*unused, *self.passed_over, self.easy])


def _bounded(factors: Iterable[float]) -> float:
    return min(max(math.prod(factors), 0.4), 2.5)


def _is_of_the_whole(phrase: Phrase) -> bool:
    return phrase.head is None or bool(COVERING.intersection(dictionary.forms(phrase.head.text)))


def is_avoided(phrase: Phrase) -> bool:
    """Whether a phrase rules out a thing or a quality, as opposed to a part."""
    return (
        phrase.denied
        and bool(phrase.words)
        and (phrase.link != "with" or not phrase.head or bool(phrase.named))
    )


def kind_of(phrase: Phrase) -> str | None:
    """The kind of the phrase's head, unless the word before it makes it another thing.

    A sea lion is no lion, as the dictionary knows, and a thing that is named for an animal is seldom the
    usual one: a dog house, a fish tank, a cat tree. A round table and a fishing boat are what they say.
    A man with a title, such as Iron Man, is a character. A noun that a kind only resembles is too far
    from it after another noun: a water cycle is no bicycle.
    """
    if not (head := phrase.head) or not head.named:
        return None
    before = [word for word in phrase.words[: phrase.words.index(head)][-1:] if word in phrase.modifiers]
    for word in before if head.named is not LETTERS else ():
        says_how = word.text in FORMS or (word.text.endswith("ing") and not head.is_creature)
        if dictionary.is_another_thing(word.text, head.text) and not says_how:
            return None
        of_an_animal = word.is_creature and word.named and theme_of(word.named.kind) != "people"
        if of_an_animal and not head.is_creature:
            return None
        if word.tag is Tag.NOUN and head.text in loose_names():
            return None
        if head.named.kind == "person" and word.tag is Tag.NOUN and f"{word.said} {head.said}".istitle():
            return None
    return head.named.kind
