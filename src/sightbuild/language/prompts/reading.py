"""Reading a prompt, once: which phrase is the thing to build, and which are chat. This loads no model."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from sightbuild.blueprints.index import plain
from sightbuild.language.prompts import dictionary
from sightbuild.language.prompts.lexicon import (
    EASY,
    KIN,
    LEXICON,
    OF_ANY_MODEL,
    QUALITIES,
    TELLING_AFTER,
    TELLING_BEFORE,
    UNITS,
    VAGUE,
    YOUNG,
    Tag,
)
from sightbuild.language.prompts.naming import named, theme_of
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.phrases import parse
from sightbuild.language.prompts.prompt import Prompt
from sightbuild.language.prompts.rephrasing import rephrased
from sightbuild.language.prompts.stories import after_a_story
from sightbuild.language.prompts.tagging import tokens_of, with_emoji_named
from sightbuild.language.prompts.tokens import ADJECTIVES, EDGE, LETTERS, Token

_MERE_LINKS = ("", "with", "of", "or", "like")  # These say nothing without the words after them.
_HOLDERS = (
    "shop",
    "factory",
    "museum",
    "treasure chest",
    "basket",
    "bowl",
    "bed",
    "hospital",
)  # A "toy shop" is a shop for toys, and no toy.


def _is_chat(phrase: Phrase, following: Phrase | None) -> bool:
    """Whether a phrase names who asks, as in "make my son a dragon" and "Emma wants a dragon"."""
    if not phrase.nouns or phrase.named is LETTERS or phrase.colors:
        return False
    if not all(word.is_chat or word.tag in ADJECTIVES for word in phrase.words):
        return False
    following = following or Phrase()
    receives = following.determiner == "a" and not following.link_said and not following.listed
    if phrase.speaker or (receives and phrase.determiner != "a" and not phrase.link):
        return True
    if phrase.link or phrase.determiner == "a" or all(word.is_name for word in phrase.nouns):
        return False
    accompanied = following.link not in ("", "of") or (following.listed and following.named is not None)
    return not (phrase.named and (phrase.determiner != "my" or phrase.listed or accompanied))


def _main_among(phrases: Sequence[Phrase]) -> Phrase | None:
    """The first thing that is named, unless a later one is what is asked for."""
    things = [phrase for phrase in phrases if phrase.nouns and not phrase.denied]
    if not things:
        return None
    first = things[0]
    offered = (each for each in things if each.named and each.determiner == "a" and not each.link)
    if first.head and first.head.text in VAGUE and (later := next(offered, None)):
        return later  # As in "something for a toddler, maybe a duck".
    owned = first.link_said.lower().startswith(("have", "has"))  # As in "I have a cat, and want a dog".
    if first.mood is Tag.ASK and not first.speaker:
        return first
    if (
        first.link not in ("", "like", "of", "in") and not owned
    ):  # As in "we are reading a book, so make a cat".
        return next(
            (each for each in things[1:] if each.mood is Tag.ASK and each.named and not each.link), first
        )
    asks = first.speaker or first.determiner == "my" or all(word.is_chat for word in first.words)
    if first.named and first.words[0].start <= 4 and not asks:
        return first
    fresh = [each for each in things[1:] if not each.link and (each.named or each.determiner == "a")]
    asked = (each for each in fresh if each.mood is Tag.ASK and each.determiner != "the")
    described = any(each.link for each in phrases[phrases.index(first) + 1 :][:1])
    in_passing = first.speaker or not (first.named or first.determiner or described)
    liked = first.mood is Tag.LIKE
    apart = (
        each
        for each in fresh
        if each.named
        and (
            each.mood is not Tag.LIKE or each.determiner == "the" if liked else in_passing and not each.listed
        )
    )
    return next(asked, None) or next(apart, first)


def _content(words: Sequence[Token]) -> str | None:
    """An aside as it was said, if it has a word that might bear on the model."""
    telling = (
        word for word in words if word.tag in (Tag.NOUN, Tag.DESCRIBING, Tag.COLOR, Tag.QUALITY, Tag.MEASURE)
    )
    chat = words[0].text not in ("named", "called", "from", "at") and all(
        word.is_chat or word.text in ("little", "big") for word in telling
    )
    return None if chat else " ".join(word.said for word in words)


@lru_cache(maxsize=256)
def read(text: str, editing: bool = False) -> Prompt:
    """What a prompt asks for. One that is `editing` a model has no main phrase.

    Emoji are read by their names, unless they only decorate it.
    """
    text = with_emoji_named(text)
    tokens = rephrased(tokens_of(text), text, editing)
    if editing and len(tokens) == 1 and tokens[0].text in LEXICON:  # "Orange" is then the colour.
        tokens = [replace(tokens[0], tag=LEXICON[tokens[0].text][0])]
    phrases, asides = parse(tokens)
    wanted = [
        each for each, after in zip(phrases, [*phrases[1:], None], strict=False) if not _is_chat(each, after)
    ]
    first = next((each.start for each in wanted if each.named), len(text))
    wanted = [each for each in phrases if each in wanted or (each.start > first and _is_listed_too(each))]
    if not any(each.nouns for each in wanted):
        wanted = [each for each in phrases if each in wanted or (each.named and not each.speaker)] or phrases
    if not editing and len(wanted) == 1 and not wanted[0].nouns and wanted[0].modifiers:  # As in "a native".
        wanted = phrases = [wanted[0].with_noun(wanted[0].modifiers[-1])]
    main = None if editing else _main_among(wanted)
    if not editing and (start := after_a_story(main, tokens)):
        request = read(" " * start + text[start:])
        return replace(request, text=text, passed_over=(text[:start].strip(" ,.:"), *request.passed_over))
    passed = (
        []
        if main is None
        else [each for each in wanted[: wanted.index(main)] if each.nouns and not each.denied]
    )
    if main and main.mood is not Tag.LIKE:
        passed += [
            each for each in wanted if each.mood is Tag.LIKE and each not in passed and not each.denied
        ]
    others = [each for each in wanted if each is not main and each not in passed]
    if main is None and not editing and (swapped := _in_place_of(others, tokens)):
        main, others = swapped, [each for each in others if each.words != swapped.words[:-1]]
    others = [_as_kin(_with_the_same_noun(each, main, text), main) for each in others]
    unused = [
        *(each.said for each in passed if each.said.lower() not in VAGUE),
        *filter(None, map(_content, asides)),
    ]
    respelled = tuple(
        each for each in tokens if each.respelled and not any(each in words for words in asides)
    )
    chat = [*asides, *(each.words for each in phrases if each not in wanted)]
    telling = _telling(tokens, {word.start for words in chat for word in words}, phrases)
    swaps = tuple(token for token in tokens if token.tag is Tag.SWAP)
    easy = next((word.said for word in tokens if word.text in EASY and not _is_denied(word, tokens)), "")
    return Prompt(text, main, tuple(others), tuple(unused), respelled, tuple(telling), swaps, easy)


def _is_denied(word: Token, tokens: Sequence[Token]) -> bool:
    return any(each.tag is Tag.DENY or each.text == "too" for each in tokens[: tokens.index(word)][-2:])


def _is_listed_too(phrase: Phrase) -> bool:
    """Whether a word that might be chat is one more thing, as in "a dog and its friend"."""
    return (
        phrase.listed and phrase.determiner != "my" and not phrase.speaker and not phrase.tagged(Tag.NUMBER)
    )


def _telling(tokens: Sequence[Token], chat: Collection[int], phrases: Sequence[Phrase]) -> Iterator[Token]:
    """The tokens that ask for something. `chat` has the starts of those that were said in passing."""
    links = {each.link_word.start for each in phrases if each.link_word and each.link not in _MERE_LINKS}
    for before, token, after in zip([EDGE, *tokens], tokens, [*tokens[1:], EDGE], strict=False):
        has_content = token.tag in (Tag.NOUN, *ADJECTIVES) and token.tag is not Tag.DEGREE
        acts = token.tag is Tag.LINK and token.text.endswith("ing") and token.value not in _MERE_LINKS
        has_content = has_content or acts  # As in "a dog eating", where it links nothing.
        small = before.start not in chat and _small_word_tells(before, token, after)
        if (
            token.start not in chat
            and token.text not in VAGUE
            and (has_content or small or token.start in links)
        ):
            yield token


def _small_word_tells(before: Token, token: Token, after: Token) -> bool:
    """Whether a word that is mostly padding says something here, as in "a US flag" or "a drum set"."""
    if token.text in TELLING_AFTER and before.tag in (Tag.NOUN, Tag.DESCRIBING):
        return after.tag not in (Tag.PRONOUN, Tag.FILLER)
    if token.text in TELLING_BEFORE:
        return after.tag is Tag.NOUN or after.text == "of"
    if token.text in ("toy", "pet"):
        return after.named is not None and after.named.kind in _HOLDERS
    opens = before is EDGE or before.tag is Tag.DETERMINER
    is_idle = (
        token.text in OF_ANY_MODEL or token.text in UNITS or (before is EDGE and not token.said.isupper())
    )
    pads = token.tag is Tag.DEGREE or (token.tag is Tag.FILLER and opens and not is_idle)
    return pads and after.tag is Tag.NOUN and after.named is not LETTERS


def _with_the_same_noun(phrase: Phrase, main: Phrase | None, text: str) -> Phrase:
    """The second car of "a red car and a blue one"."""
    joined = phrase.link in ("on", "beside", "near", "under", "behind", "ahead", "facing") or text[
        phrase.start :
    ].lower().startswith(("and", "&"))
    if main and phrase.start <= main.start:  # As in "a red and a blue car".
        joined = main.listed and main.determiner == "a" and bool(phrase.colors or phrase.qualities)
    if main and main.head and joined and phrase.determiner == "a" and not phrase.head and not phrase.denied:
        one = (
            replace(main.head, text=plain(main.named.kind), named=main.named._replace(plural=False))
            if main.plural and main.named
            else main.head
        )
        return replace(phrase, words=[*phrase.words, one], listed=True)
    return phrase


def _as_kin(phrase: Phrase, main: Phrase | None) -> Phrase:
    """The second elephant of "an elephant and its mum"."""
    if not (main and main.head and main.named and phrase.head and phrase.determiner in ("the", "")):
        return phrase
    kin = KIN.intersection(dictionary.forms(phrase.head.text))
    of_its_own = (
        phrase.named and phrase.named.kind != main.named.kind and theme_of(phrase.named.kind) != "people"
    )
    # As in "a dog and kittens". A hen's chicks are not small hens, though a penguin's are small penguins.
    if of_its_own and (phrase.determiner != "the" or main.named.kind == "chicken"):
        return phrase
    if not kin or not main.head.is_creature or theme_of(main.named.kind) == "people":
        return phrase
    small = replace(phrase.head, tag=Tag.QUALITY, value=QUALITIES["tiny"], named=None)
    several = phrase.head.text not in kin
    noun = replace(phrase.head, text=main.head.text, named=main.named._replace(plural=several))
    words = [
        *(word for word in phrase.words if word is not phrase.head),
        *([small] if kin & YOUNG else []),
        noun,
    ]
    return replace(phrase, determiner="a", words=words)


def _in_place_of(phrases: Sequence[Phrase], tokens: Sequence[Token]) -> Phrase | None:
    """The blue car of "not a red car but a blue one"."""
    denied = next(
        (each.head for each in phrases if each.denied and each.head and named(each.head.text)), None
    )
    described = next((each for each in phrases if not each.denied and each.determiner == "a"), None)
    if denied and described and any(token.text == "one" for token in tokens):
        return replace(described, words=[*described.words, denied])
    return None
