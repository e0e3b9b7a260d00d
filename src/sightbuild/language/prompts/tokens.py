"""Cutting a prompt into tagged words. A name or a set phrase of several words is one token."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from anyascii import anyascii

from sightbuild import blueprints
from sightbuild.language.prompts import dictionary
from sightbuild.language.prompts.lexicon import CHAT, LEXICON, SIDES, SIGNS, Tag
from sightbuild.language.prompts.naming import Named, is_creature, named, names

LETTERS = Named("lettering")
"""What a token names if it is text to be spelled."""

ADJECTIVES = (Tag.COLOR, Tag.QUALITY, Tag.DEGREE, Tag.DESCRIBING, Tag.MEASURE, Tag.NUMBER)
_LONGEST = 5  # Words in one token.
_PIECE = re.compile(
    r"(?<!\w)[\"'\u2018\u201c](?P<quoted>[^\"\u201c\u201d\u2018]{1,60}?)[\"'\u2019\u201d](?!\w)"
    r"|\d{1,6}(?:\.\d{1,3})?(?=[cm]?m\b|ft\b|in\b|inch|stud)|\d{1,6}(?:[.:/]\d{1,6})+"
    r"|\bw/o?(?= )|[^\W_]+(?:['\u2019][^\W_]+)*|(?<=\d)\"|[,;:.!?()&+/\u2013\u2014]|(?<= )-(?= )"
)
_SIGNS = {"&": "and", "+": "and", "/": "and", '"': "inches", "gray": "grey", "w/": "with", "w/o": "without"}
_PAUSES = ",()-\u2013\u2014"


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
    named: Named | None = None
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
        return self.text[0].isdigit() or (self.is_name and self.start > 0)


_EDGE = Token(".", "", 0, Tag.STOP, ".")


def tokens_of(text: str) -> list[Token]:
    words = list(_words(text, 0))
    tokens = _spelled_out(list(_joined(words, text)), text)
    mended = [_respelled(token) for token in tokens]
    if mended != tokens:
        tokens = list(_joined(mended, text))
    tokens = list(_measured(tokens, text))
    return [
        _in_context(token, tokens[k - 1] if k else _EDGE, tokens[k + 1 : k + 3])
        for k, token in enumerate(tokens)
    ]


def _words(text: str, offset: int) -> Iterator[Token]:
    for found in _PIECE.finditer(text):
        said, start = found[0], offset + found.start()
        if found["quoted"]:
            inner = list(_words(found["quoted"], start + 1))
            about_things = any(token.named for token in _joined(inner, " " * start + said))
            if about_things and not re.search(r"\b(?:word|name|say|spell|writ|letter)", text, re.I):
                yield from inner
            elif inner:
                yield Token(found["quoted"].lower(), said, start, value=found["quoted"], named=LETTERS)
            continue
        plain = said.casefold() if said[0] > "\u024f" else anyascii(said).lower().replace("'", "")
        plain = _SIGNS.get(plain, plain) or said
        if not plain[0].isalnum():
            yield Token(plain, said, start, Tag.STOP, "," if said in _PAUSES else ".")
        else:
            yield Token(plain, said, start, hyphen=text[: found.start()].endswith("-"))


def _joined(words: Sequence[Token], text: str) -> Iterator[Token]:
    """The longest runs of words that the lexicon or the catalogue has, tagged."""
    at = 0
    while at < len(words):
        if words[at].tag is Tag.STOP or words[at].named is LETTERS:
            run, token = words[at : at + 1], words[at]
        else:
            runs = (words[at : at + length] for length in range(_LONGEST, 1, -1))
            had = any(LEXICON.get(word.text) == (Tag.LINK, "with") for word in words[max(at - 3, 0) : at])
            run = next((run for run in runs if _is_one(run, had)), words[at : at + 1])
            token = _tagged(run, text)
        yield token
        at += len(run)


def _is_one(run: Sequence[Token], had: bool) -> bool:
    """Whether words are one name or set phrase. A "long neck" that is `had` is a part, and no dinosaur."""
    if any(token.tag is Tag.STOP or token.named is LETTERS for token in run):
        return False
    words = [token.text for token in run]
    if (phrase := " ".join(words)) in LEXICON:
        return True
    if not (whole := named(phrase)):
        return False
    spaced_so = any(form in names() for form in dictionary.forms(phrase))
    if not any(word in LEXICON for word in words):
        return True
    if LEXICON.get(words[0], (None,))[0] not in (Tag.COLOR, Tag.QUALITY):
        return spaced_so
    # A "black cat" keeps its colour even if that is a name of the cat, and a "green house" is no greenhouse.
    rest = named(" ".join(words[1:]))
    if rest and rest.kind == whole.kind:
        species = words[0] == "giant"
        return species or whole.kind.lower().replace(" ", "") == "".join(words)
    return (spaced_so or not rest) and (not had or whole.kind.lower() == phrase or bool(rest))


def _tagged(run: Sequence[Token], text: str) -> Token:
    phrase = " ".join(token.text for token in run)
    kind = named(phrase)
    tag, value = LEXICON.get(phrase, (Tag.NOUN, None))
    if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,3}|x)?", phrase):
        tag, value = Tag.NUMBER, float(phrase.removesuffix("x"))
    elif tag is Tag.NOUN and not kind and (phrase[0].isdigit() or dictionary.describes(phrase)):
        tag = Tag.DESCRIBING
    said, mended = text[run[0].start : run[-1].end], any(token.respelled for token in run)
    return replace(run[0], text=phrase, said=said, tag=tag, value=value, named=kind, respelled=mended)


@cache
def _vocabulary() -> frozenset[str]:
    words = {word for phrase in (*LEXICON, *names(), *CHAT) for word in phrase.split()}
    plurals = {f"{name}s" for name in names() if " " not in name}
    return frozenset(words | plurals | {name.replace(" ", "") for name in names()})


def _respelled(token: Token) -> Token:
    """A capital within a sentence marks a name, which is left as it is."""
    if token.tag is not Tag.NOUN or token.named or token.text in _vocabulary():
        return token
    right = None if token.is_chat else dictionary.respelled(token.text, _vocabulary())
    return replace(token, text=right, respelled=True) if right else token


def _merged(run: Sequence[Token], text: str, **fields: Any) -> Token:
    said = text[run[0].start : run[-1].end]
    return replace(run[0], text=" ".join(token.text for token in run), said=said, **fields)


def _as_letters(run: Sequence[Token], text: str) -> Token:
    if run[0].named is LETTERS:
        return run[0]
    if len(run) == 1 and run[0].tag is Tag.NUMBER and run[0].text.isalpha() and run[0].value > 0:
        return replace(run[0], tag=Tag.NOUN, named=LETTERS, value=str(run[0].value))
    spelled = re.sub(r"['\u2019]s$|,| and\b", "", text[run[0].start : run[-1].end])
    singles = all(len(word) == 1 for word in spelled.split())
    value = spelled.replace(" ", "") if singles else spelled
    return _merged(run, text, tag=Tag.NOUN, named=LETTERS, value=value)


def _run_to_spell(tokens: Sequence[Token], single: bool, shouting: bool) -> int:
    """How many of the tokens after "the word" or "that says" are the text."""

    def belongs(k: int, token: Token) -> bool:
        if token.tag is Tag.STOP or token.text == "and":
            return (
                k > 0
                and all(len(each.said) == 1 for each in (tokens[0], *tokens[k + 1 : k + 2]))
                and (k + 1 < len(tokens) and tokens[k + 1].said.isupper())
            )
        if (token.said.isupper() and not shouting) or token.named is LETTERS:
            return True
        if token.tag in (Tag.LINK, Tag.ASIDE, Tag.SPELL, Tag.RELATIVE, Tag.ASK, Tag.BE):
            return False
        if token.tag is Tag.DETERMINER:
            return len(token.said) == 1 and single
        return not (k and token.text in ("please", "pls", "thanks", "thank you"))

    length = next((k for k, token in enumerate(tokens) if not belongs(k, token)), len(tokens))
    return min(length, 1) if single or (length and tokens[0].named is LETTERS) else length


def _asks_to_spell(word: Token, before: Token, first: Token) -> bool:
    """Whether a word brings in text, as it does not in "a letter opener", "a spell book" or "he says he"."""
    if first.named is LETTERS or first.tag is Tag.NUMBER or (len(first.said) == 1 and word.value == "word"):
        return True
    if word.value == "word":
        return False
    speaks = word.text.startswith("say") and before.tag is not Tag.RELATIVE and before.text not in SIGNS
    if speaks and (first.tag is Tag.PRONOUN or first.text in ("i", "we")):
        return False
    return first.said[0].isupper() or before.value != "a"


def _spelled_out(tokens: list[Token], text: str) -> list[Token]:
    """The tokens with any text that is to be built as letters made into one."""
    result: list[Token] = []
    at, unmet = 0, None
    while at < len(tokens):
        token, at = tokens[at], at + 1
        if token.tag is not Tag.SPELL:
            result.append(token)
            continue
        lead = tokens[at : at + 1] and (tokens[at].tag is Tag.BE or tokens[at].text in (":", "of"))
        start = at + bool(lead)
        while start < len(tokens) and tokens[start].text in SIGNS:
            start += 1
        length = _run_to_spell(tokens[start:], token.value == "word", text.isupper())
        if length and not _asks_to_spell(token, result[-1] if result else _EDGE, tokens[start]):
            result.append(replace(token, tag=Tag.FILLER if token.text.startswith("say") else Tag.NOUN))
            continue
        if not length:
            of_text = token.text in ("name", "letters", "initials", "capitals")
            unmet = len(result) if of_text else unmet
            result.append(replace(token, tag=Tag.FILLER if of_text else Tag.NOUN))
            continue
        if lead and tokens[at].tag is Tag.BE:  # "My name is Emma" may be only a greeting.
            result.append(replace(token, tag=Tag.LIKE))
        result.append(_as_letters(tokens[start : start + length], text))
        at = start + length
    if unmet is not None and not any(token.named is LETTERS for token in result):
        result = _spelled_before(result, unmet, text)
    if any(token.named is LETTERS for token in result):
        return [replace(each, tag=Tag.FILLER, named=None) if each.text in SIGNS else each for each in result]
    return result


def _spelled_before(tokens: list[Token], letters: int, text: str) -> list[Token]:
    """The text of "LOVE in red letters", "Emma's name" and "a name sign for Emma"."""
    link = next((k for k in range(letters, 0, -1) if tokens[k].text in ("in", "out of", "as")), None)
    if link is not None and all(
        token.tag in (*ADJECTIVES, Tag.FILLER) for token in tokens[link + 1 : letters]
    ):
        first = next((k + 1 for k in range(link - 2, -1, -1) if tokens[k].tag in (Tag.ASK, Tag.STOP)), 0)
        first += tokens[first].text == "me" and first + 1 < link
        run = [token for token in tokens[first:link] if LEXICON.get(token.text, (None,))[0] is not Tag.SPELL]
        if any(token.tag is not Tag.DETERMINER for token in run):
            return [*tokens[:first], _as_letters(run, text), *tokens[link:]]
    for k, token in enumerate(tokens):
        if token.tag in (Tag.NOUN, Tag.DESCRIBING) and token.said[0].isupper() and token.text not in CHAT:
            name = _as_letters([token], text)
            return [
                *tokens[: min(k, letters)],
                name,
                *(each for each in tokens[min(k, letters) :] if each != token),
            ]
    return [replace(each, tag=Tag.NOUN) if k == letters else each for k, each in enumerate(tokens)]


def _measured(tokens: Sequence[Token], text: str) -> Iterator[Token]:
    """The tokens with each number, its unit and its side made into one."""
    at = 0
    while at < len(tokens):
        number, unit, side = [*tokens[at : at + 3], _EDGE, _EDGE][:3]
        along = SIDES.get(side.text)
        amount = (
            number.value if number.tag is Tag.NUMBER else float(number.text in ("a", "an") and bool(along))
        )
        length = 1
        if (
            number.tag is Tag.NUMBER
            and unit.tag is Tag.NUMBER
            and number.value > 0 < unit.value
            and (unit.text in ("hundred", "thousand") or (number.text.endswith("ty") and unit.value < 10))
        ):
            total = number.value + unit.value if unit.value < 10 else number.value * unit.value
            tokens = [*tokens[:at], _merged([number, unit], text, value=total), *tokens[at + 2 :]]
            continue
        inches = unit.text == "in" and along
        if amount > 0 and (inches or (unit.tag is Tag.UNIT and (along or unit.text not in ("foot", "feet")))):
            length, measure = 3 if along else 2, Measure(amount, "inch" if inches else unit.text, along)
            number = _merged(tokens[at : at + length], text, tag=Tag.MEASURE, value=measure, named=None)
        yield number
        at += length


def _in_context(token: Token, before: Token, following: Sequence[Token]) -> Token:
    """The token with the tag that it has here: an "orange" may be a fruit, and a "can" a tin."""
    after, then = [*following, _EDGE, _EDGE][:2]
    opened = before is _EDGE or before.tag in (
        Tag.DETERMINER,
        Tag.DESCRIBING,
        Tag.QUALITY,
        Tag.COLOR,
        Tag.NUMBER,
    )
    listed = (after.tag is Tag.AND or after.value == ",") and then.tag in (Tag.COLOR, Tag.QUALITY)
    last = after.tag not in (Tag.NOUN, Tag.UNIT, Tag.SPELL, *ADJECTIVES) and not listed
    last = (
        last
        and after.text not in ("ones", "thing", "toy", "lego", "pet")
        and not (after.named and after.tag is Tag.FILLER)
    )
    alone = before is _EDGE and after.tag not in (Tag.STOP, Tag.LINK, Tag.ASIDE)
    if token.tag is Tag.NUMBER and token.text[0].isdigit() and last and after.tag is not Tag.DETERMINER:
        counted = before.tag in (Tag.BE, Tag.ASIDE, Tag.NOUN, Tag.LINK)
        return token if counted else replace(token, tag=Tag.NOUN, named=LETTERS, value=token.said)
    if len(token.said) == 1 and token.said.isupper() and opened and before is not _EDGE and last:
        return replace(token, tag=Tag.NOUN, named=LETTERS, value=token.said)
    if token.named and token.tag is not Tag.NOUN and last and not alone:
        thing = before.tag is Tag.NOUN and not before.named and token.text in ("orange", "can", "well")
        if opened or thing or (token.tag is Tag.COLOR and before.tag is Tag.ASK):
            return replace(token, tag=Tag.NOUN)
    if token.tag is Tag.UNIT:
        return replace(token, tag=Tag.NOUN if token.text in ("foot", "feet", "studs", "m") else Tag.FILLER)
    if token.text == "one" and last:
        return replace(token, tag=Tag.FILLER)
    if token.text in ("to", "into") and after.tag in (Tag.COLOR, Tag.MEASURE):
        return replace(token, tag=Tag.BE)
    if token.text in ("under", "about", "around", "at", "over") and after.tag is Tag.MEASURE:
        return replace(token, tag=Tag.FILLER)
    if token.text == "as" and after.tag is Tag.QUALITY:
        return replace(token, tag=Tag.FILLER)
    if token.text == "except" and after.tag is not Tag.NOUN and after.text not in ("a", "an", "the"):
        return replace(token, tag=Tag.STOP, value=".")
    pet_name = token.tag in (Tag.NOUN, Tag.DESCRIBING) and not token.named and opened and last
    if pet_name and (stem := re.sub(r"(?:(?<=(.))\1)?(?:e?y|ie)$", "", token.text)) != token.text:
        animal = replace(token, text=stem, tag=Tag.NOUN, named=named(stem), respelled=True)
        return animal if animal.is_creature and before.tag is Tag.DETERMINER else token
    if token.text == "so" and after.tag is Tag.DETERMINER:
        return replace(token, tag=Tag.STOP, value=".")
    if token.said.lower() in ("it's", "it\u2019s") or (token.text == "its" and after.tag is Tag.ASIDE):
        return replace(token, tag=Tag.PRONOUN)
    if token.text in ("this", "that") and after.tag is Tag.NOUN and before.tag is not Tag.NOUN:
        return replace(token, tag=Tag.DETERMINER, value="the")
    if token.tag is Tag.DETERMINER and token.text == "her" and after.tag not in (Tag.NOUN, *ADJECTIVES):
        return replace(token, tag=Tag.PRONOUN)
    vague = after.tag in (Tag.RELATIVE, Tag.LINK) and "like" not in (after.value, then.value)
    if token.text in ("something", "thing") and vague and before.tag is not Tag.NOUN:
        return replace(token, tag=Tag.NOUN)
    if token.text == "building" and after.tag is Tag.DETERMINER:
        return replace(token, tag=Tag.ASK, named=None)
    return token
