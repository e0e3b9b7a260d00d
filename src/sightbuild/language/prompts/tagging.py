"""Cutting a prompt into tagged tokens."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from anyascii import anyascii

from sightbuild.language.prompts import dictionary
from sightbuild.language.prompts.grounds import GROUNDS
from sightbuild.language.prompts.lettering import with_lettering
from sightbuild.language.prompts.lexicon import (
    CHAT,
    COMMON_PARTS,
    LEXICON,
    PART_NAMES,
    SIDES,
    SOUND_ALIKES,
    Tag,
)
from sightbuild.language.prompts.naming import NamedKind, named, names
from sightbuild.language.prompts.nouns import KIND_OF
from sightbuild.language.prompts.senses import in_context
from sightbuild.language.prompts.tokens import ADJECTIVES, EDGE, LETTERS, Measure, Token, merged

_LONGEST = 5  # Words in one token.
_PIECE = re.compile(
    r"(?<!\w)[\"'\u2018\u201c](?P<quoted>[^\"\u201c\u201d\u2018]{1,60}?)[\"'\u2019\u201d](?!\w)"
    r"|\d{1,6}(?:\.\d{1,3})?(?=[cm]?m\b|ft\b|in\b|inch|stud)|\d{1,6}(?:[.:/]\d{1,6})+"
    r"|\bw/o?(?= )|[^\W_]+(?:['\u2019][^\W_]+)*|(?<=\d)\"|[,;:.!?()&+/\u2013\u2014]|(?<= )-(?= )"
)
_SIGNS = {"&": "and", "+": "and", "/": "and", '"': "inches", "gray": "grey", "w/": "with", "w/o": "without"}
_INITIAL = re.compile(r" ?[Tt]\. ?[Rr]e?")  # The full stop of "T. rex" ends no sentence.
_EMOJI_JOINERS = "\u200d\ufe0f"
_FEELINGS = re.compile("[\u2728\u2764\u2b50\U0001f31f\U0001f493-\U0001f49f\U0001f525\U0001f600-\U0001f64f]")
_HUMMING = re.compile(r"u+h*m+|u+h+|e+r+m+|e+rr+|h+m+|a+h+|o+h+|pl+e+a*[sz]+e*|pl+[sz]+")
_PAUSES = ",()-\u2013\u2014"


def tokens_of(text: str) -> list[Token]:
    words = [each for word in _words(text, 0) for each in _parted(word)]
    tokens = with_lettering(list(_joined(words, text)), text)
    mended = list(map(_respelled, [EDGE, *tokens], tokens, [*tokens[1:], EDGE]))
    if mended != tokens:
        tokens = list(_joined(mended, text))
    return in_context(list(_measured(_likened(tokens, text), text)))


def with_emoji_named(text: str) -> str:
    """The text with each emoji as its name, but for one that repeats a word or only shows a feeling."""
    if text.isascii():
        return text
    kinds = {token.named.kind for token in _joined(list(_words(text, 0)), text) if token.named}
    result = ""
    for character in text:
        if not (found := re.fullmatch(r":(\w+):", anyascii(character))):
            result += character if character not in _EMOJI_JOINERS else ""
            continue
        name = re.sub(r"\d|_face$", "", found[1]).replace("_", " ")
        last = LEXICON.get("".join(result.lower().split()[-1:]), (Tag.NOUN,))[0]
        is_due = not result.strip() or last in (Tag.DETERMINER, Tag.LINK, Tag.AND, Tag.ASK, *ADJECTIVES)
        kind = named(name) or named(name.rpartition(" ")[2])
        repeats = kind and kind.kind in kinds
        if not repeats and (not kinds or not _FEELINGS.search(character)) and (is_due or kind or not kinds):
            result += f" {name} " if is_due else f" and a {name} "
            kinds |= {kind.kind} if kind else set()
    return " ".join(result.split())


def _words(text: str, offset: int) -> Iterator[Token]:
    for found in _PIECE.finditer(text):
        if found[0] == "." and _INITIAL.fullmatch(text[max(found.start() - 2, 0) : found.end() + 2]):
            continue
        said, start = found[0], offset + found.start()
        if found["quoted"]:
            inner = list(_words(found["quoted"], start + 1))
            about_things = any(token.named for token in _joined(inner, " " * start + said))
            is_text = said.isupper() != text.isupper() or text[found.end() :].startswith(" on ")
            if (
                about_things
                and not is_text
                and not re.search(r"\b(?:word|name|say|spell|writ|letter)", text, re.I)
            ):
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


def _parted(word: Token) -> list[Token]:
    """The two words of "bluedog", where the space after a colour or a size was left out."""
    if word.text == word.said.lower() and not named(word.text) and word.named is not LETTERS:
        for k in range(3, len(word.text) - 2):
            first, rest = word.text[:k], word.text[k:]
            describes = LEXICON.get(first, (None,))[0] in (Tag.COLOR, Tag.QUALITY)
            if describes and rest in names() and not dictionary.is_known(word.text):
                return [Token(first, word.said[:k], word.start), Token(rest, word.said[k:], word.start + k)]
    return [word]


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
    if (phrase := " ".join(words)) in LEXICON or phrase in KIND_OF or phrase in dictionary.likenesses():
        return True
    if phrase in GROUNDS:
        return True
    if _titled(run):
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


def _titled(run: Sequence[Token]) -> NamedKind | None:
    """The kind of a "White House", which with small letters would need its "the"."""
    capitals = len(run) > 1 and all(token.said.istitle() for token in run)
    return names().get(" ".join(["the", *(token.text for token in run)])) if capitals else None


def _tagged(run: Sequence[Token], text: str) -> Token:
    phrase = " ".join(token.text for token in run)
    kind = named(phrase) or _titled(run)
    tag, value = LEXICON.get(phrase, (Tag.NOUN, None))
    if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,3}|x)?", phrase):
        tag, value = Tag.NUMBER, float(phrase.removesuffix("x"))
    elif _HUMMING.fullmatch(phrase):
        tag = Tag.FILLER
    elif (
        tag is Tag.NOUN
        and not kind
        and phrase not in dictionary.likenesses()
        and (phrase[0].isdigit() or dictionary.describes(phrase))
    ):
        tag = Tag.DESCRIBING
    said, mended = text[run[0].start : run[-1].end], any(token.respelled for token in run)
    return replace(run[0], text=phrase, said=said, tag=tag, value=value, named=kind, respelled=mended)


@cache
def _vocabulary(plural: bool = True) -> frozenset[str]:
    """The words that a misspelling may stand for, with the kinds' plurals if it may be `plural`."""
    parts = {form for part in COMMON_PARTS for form in (part, f"{part}s")}.union(*PART_NAMES)
    words = {word for phrase in (*LEXICON, *names(), *KIND_OF, *CHAT, *parts) for word in phrase.split()}
    plurals = {dictionary.forms(name)[-1] for name in names() if " " not in name and plural}
    return frozenset(words | plurals | {name.replace(" ", "") for name in names()})


def _respelled(before: Token, token: Token, after: Token) -> Token:
    """A capital within a sentence, or before another, marks a name, which is left as it is."""
    one = before.text in ("a", "an")
    if one and token.text in SOUND_ALIKES and after.tag in (Tag.STOP, Tag.LINK):
        return replace(token, text=SOUND_ALIKES[token.text], respelled=True)
    if token.tag is not Tag.NOUN or token.named or token.text in _vocabulary():
        return token
    is_name = (
        token.is_chat
        or token.text in dictionary.likenesses()
        or (token.is_name and (after.said.istitle() or not token.said.isalpha()))
    )
    right = None if is_name else dictionary.respelled(token.text, _vocabulary(not one))
    return replace(token, text=right, respelled=True) if right else token


def _likened(tokens: Sequence[Token], text: str) -> list[Token]:
    """The tokens with "box-like" and "heart shaped" each made one adjective, which names no thing.

    So is "rainbow coloured", which is a colour.
    """
    result: list[Token] = []
    for token in tokens:
        if token.text in ("coloured", "colored") and result and result[-1].tag is Tag.COLOR:
            result[-1] = replace(result[-1], named=None)
            continue
        likens = token.text in ("shaped", "themed", "style", "styled") or (
            token.text == "like" and token.hyphen
        )
        if (
            likens
            and result
            and (token.hyphen or result[-1].tag is Tag.NOUN)
            and result[-1].tag is not Tag.STOP
        ):
            token = merged([result.pop(), token], text, tag=Tag.DESCRIBING, named=None)
        result.append(token)
    return result


def _measured(tokens: Sequence[Token], text: str) -> Iterator[Token]:
    """The tokens with each number, its unit and its side made into one."""
    at = 0
    while at < len(tokens):
        number, unit, side = [*tokens[at : at + 3], EDGE, EDGE][:3]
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
            tokens = [*tokens[:at], merged([number, unit], text, value=total), *tokens[at + 2 :]]
            continue
        inches = unit.text == "in" and along
        if amount > 0 and (inches or (unit.tag is Tag.UNIT and (along or unit.text not in ("foot", "feet")))):
            length, measure = 3 if along else 2, Measure(amount, "inch" if inches else unit.text, along)
            number = merged(tokens[at : at + length], text, tag=Tag.MEASURE, value=measure, named=None)
        yield number
        at += length
