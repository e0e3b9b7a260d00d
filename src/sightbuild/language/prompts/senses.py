"""Choosing among a word's senses by its neighbours: an "orange" may be a fruit, and a "can" a tin."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sightbuild.language.prompts import dictionary
from sightbuild.language.prompts.lexicon import QUALITIES, VAGUE, YOUNG, Tag
from sightbuild.language.prompts.naming import named
from sightbuild.language.prompts.tokens import ADJECTIVES, EDGE, LETTERS, Token

_PET_ENDING = re.compile(r"(?:(?<=(.))\1)?(?:e?y|ie)$")
_NO_MODIFIERS = (Tag.ASK, Tag.LIKE, Tag.LINK, Tag.ASIDE, Tag.BE)


class _Context(NamedTuple):
    """The token before a word and the two after it. `opener` is the one before its adjectives."""

    opener: Token
    before: Token
    after: Token
    then: Token

    @property
    def is_last(self) -> bool:
        """Whether the word ends its phrase, as a head does."""
        after = self.after
        listed = (after.tag is Tag.AND or after.value == ",") and self.then.tag in (Tag.COLOR, Tag.QUALITY)
        stands_in = after.tag is Tag.FILLER and (
            after.named or after.text in ("ones", "thing", "toy", "lego", "pet")
        )
        return not (listed or stands_in or after.tag in (Tag.NOUN, Tag.UNIT, Tag.SPELL, *ADJECTIVES))


def in_context(tokens: Sequence[Token]) -> list[Token]:
    padded, opener, result = [EDGE, *tokens, EDGE, EDGE], EDGE, []
    for k, token in enumerate(tokens):
        context = _Context(opener, padded[k], *padded[k + 2 : k + 4])
        result.append(_as_a_head(token, context) or _as_grammar(token, context))
        opener = opener if token.tag in ADJECTIVES else token
    return result


def _as_a_head(token: Token, context: _Context) -> Token | None:
    """The token as the noun that it is when it ends a phrase, if it has such a sense."""
    opener, before, after, _ = context
    if not context.is_last or token.named is LETTERS:
        return None
    if token.text in YOUNG and before.tag is Tag.NOUN and before.is_creature:
        return replace(token, tag=Tag.QUALITY, value=QUALITIES["small"], named=None)
    if token.tag is Tag.NUMBER and token.text[0].isdigit() and after.tag is not Tag.DETERMINER:
        counts = before.tag in (Tag.BE, Tag.ASIDE, Tag.NOUN, Tag.LINK) or after.value == "of"
        counts = counts or before.text in ("hes", "shes", "theyre", "only", "just")
        return None if counts else replace(token, tag=Tag.NOUN, named=LETTERS, value=token.said)
    introduced = opener.tag is Tag.DETERMINER
    if (
        len(token.said) == 1
        and token.said.isupper()
        and (introduced or (before is EDGE and token.said not in "AIU"))
    ):
        return replace(token, tag=Tag.NOUN, named=LETTERS, value=token.said)
    if token.named and token.tag is Tag.COLOR:
        alone = opener is EDGE or (opener is before and before.tag is Tag.ASK)
        return (
            replace(token, tag=Tag.NOUN)
            if alone or opener.value == "a" or (introduced and opener is before)
            else None
        )
    if token.named and token.tag is not Tag.NOUN:
        alone = opener is EDGE and (after is EDGE or after.tag in (Tag.LINK, Tag.ASIDE))
        alone = alone or (token.text == "baby" and before.tag in (Tag.AND, Tag.LINK))
        compound = before.tag is Tag.NOUN and not before.named and token.text in ("can", "well")
        return replace(token, tag=Tag.NOUN) if introduced or alone or compound else None
    if token.tag in (Tag.NOUN, Tag.DESCRIBING) and not token.named and before.tag is Tag.DETERMINER:
        stem = _PET_ENDING.sub("", token.text)
        pet = replace(token, text=stem, tag=Tag.NOUN, named=named(stem), respelled=True)
        return pet if pet.is_creature else None
    return replace(token, tag=Tag.FILLER) if token.text == "one" else None


def _as_grammar(token: Token, context: _Context) -> Token:
    """The token with the tag that a small word has here."""
    _, before, after, then = context
    word, describes = token.text, after.tag in (Tag.NOUN, *ADJECTIVES)
    vague = after.tag in (Tag.RELATIVE, Tag.LINK, Tag.ASIDE) and "like" not in (after.value, then.value)
    if token.tag is Tag.COLOR and after.text in ("tree", "trees") and dictionary.is_set_name(word, "tree"):
        return replace(token, tag=Tag.NOUN)  # A peach tree is named for its fruit.
    if before.value == "a" and after.tag is Tag.NOUN and token.tag in _NO_MODIFIERS:  # A "draw bridge".
        return replace(token, tag=Tag.DESCRIBING if " " in word else Tag.NOUN, value=None)
    if describes and re.search("['\u2019]s$", token.said) and token.tag is Tag.NOUN and token.is_chat:
        return replace(token, tag=Tag.DETERMINER, value="my", named=None)  # As in "Dad's old tractor".
    if (
        token.tag is Tag.NOUN
        and word.endswith("ing")
        and len(word) > 5
        and not token.named
        and before.is_creature
    ):
        return replace(token, tag=Tag.DESCRIBING)  # As in "a monkey hanging from a tree".
    if token.tag is Tag.UNIT:
        return replace(token, tag=Tag.NOUN if word in ("foot", "feet", "studs", "m") else Tag.FILLER)
    if word in ("walking", "kicking") and after.tag is Tag.DETERMINER and then.tag is not Tag.DESCRIBING:
        return replace(token, tag=Tag.LINK, value="beside")  # One walks a dog, or kicks a ball, beside it.
    if word in ("to", "into") and (
        after.tag in (Tag.COLOR, Tag.MEASURE) or (after.tag is Tag.NUMBER and then is EDGE)
    ):
        return replace(token, tag=Tag.BE)
    if word in ("under", "about", "around", "at", "over") and after.tag is Tag.MEASURE:
        return replace(token, tag=Tag.FILLER)
    if word == "as" and after.tag is Tag.QUALITY:
        return replace(token, tag=Tag.FILLER)
    if word == "except" and after.tag is not Tag.NOUN and after.text not in ("a", "an", "the"):
        return replace(token, tag=Tag.STOP, value=".")
    if word == "so" and after.tag is Tag.DETERMINER:
        return replace(token, tag=Tag.STOP, value=".")
    if word in ("its", "her") and (not describes or not token.said.isalpha()):
        return replace(token, tag=Tag.PRONOUN)
    relates = before.tag is Tag.NOUN or before.text in VAGUE
    if word in ("this", "that") and after.tag is Tag.NOUN and not relates:
        return replace(token, tag=Tag.DETERMINER, value="the")
    if word in VAGUE and vague and before.tag is not Tag.NOUN:
        return replace(token, tag=Tag.NOUN)
    if word == "building" and after.tag is Tag.DETERMINER:
        return replace(token, tag=Tag.ASK, named=None)
    return token
