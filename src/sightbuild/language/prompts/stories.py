"""Finding the request in a prompt that begins by telling a story."""

from collections.abc import Sequence
from itertools import pairwise

from sightbuild.language.prompts import dictionary, taxonomy
from sightbuild.language.prompts.lexicon import CHAT, VAGUE, Tag
from sightbuild.language.prompts.noun_phrase import Phrase
from sightbuild.language.prompts.tokens import ADJECTIVES, EDGE, Token

_BEFORE_A_NOUN = (*ADJECTIVES, Tag.FILLER)


def _is_told_of(main: Phrase, tokens: Sequence[Token]) -> bool:
    """Whether a phrase is someone of whom a verb tells, as in "Dad works on a farm"."""
    who = main.nouns[0]
    after = next((each for each in tokens if each.start > who.start), EDGE)
    is_a_verb = (
        after.tag in (Tag.NOUN, Tag.DESCRIBING) and after.text.endswith(("s", "ed")) and not after.named
    )
    return main.determiner != "a" and who.is_chat and (is_a_verb or after.text.endswith(" been"))


def _is_no_thing(main: Phrase) -> bool:
    """Whether a phrase's noun is a word such as "birthday" or "dream", and no thing or character."""
    assert main.head
    word = main.head.text
    is_a_name = main.head.is_name or not dictionary.is_known(word) or word in dictionary.likenesses()
    return not main.named and (word in (*VAGUE, *CHAT) or not (is_a_name or taxonomy.is_a_thing(word)))


def after_a_story(main: Phrase | None, tokens: Sequence[Token]) -> int | None:
    """Where the request begins in "we went to the zoo and I saw a zebra", or None if it tells no story.

    `main` is the phrase that would otherwise be built. What it has, or is listed with, is no request.
    """
    told_of = main is not None and _is_told_of(main, tokens)
    defined = main is not None and not main.named and main.determiner == "my"  # "Our mascot is a tiger."
    if main and not (
        told_of or _is_no_thing(main) or (defined and any(each.tag is Tag.BE for each in tokens))
    ):
        return None
    if not main and any(each.tag is Tag.DENY for each in tokens):
        return None
    for k, (before, token) in enumerate(pairwise(tokens), 1):
        noun = next(
            (each for each in tokens[k + (token.value == "a") :] if each.tag not in _BEFORE_A_NOUN), EDGE
        )
        is_had = before.tag in (Tag.AND, Tag.DENY) or (
            before.tag is Tag.LINK
            and before.value not in ("like", "of")
            and before.text not in ("drives", "rides")
        )
        first = before if before.tag is Tag.LIKE else token if token.value == "a" and not is_had else None
        if first and noun.named and not noun.is_chat and first.start > (main.start if main else 0):
            return first.start
    things = (each.start for each in tokens if each.named and each.tag is Tag.NOUN and not each.is_chat)
    return next(things, None) if told_of and main and not main.named else None
