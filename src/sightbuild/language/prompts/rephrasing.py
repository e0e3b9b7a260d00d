"""Putting constructions such as "take ... off" into the plain ones that the parser reads."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from sightbuild.language.prompts.lexicon import RAINBOW, Tag
from sightbuild.language.prompts.naming import named
from sightbuild.language.prompts.tokens import ADJECTIVES, EDGE, LETTERS, Token, merged

_EXCHANGING = ("swap", "replace", "change", "switch", "exchange", "turn")
_INSTEAD = ("for", "with", "to", "into")
_PLACES_ALONE = frozenset(
    ["inside", "outside", "under", "underneath", "beneath", "below", "above", "behind", "in front", "nearby"]
)
_PARTICIPLES = {
    "sit": "sitting", "lie": "lying", "sleep": "sleeping", "wave": "waving", "fly": "flying",
    "swim": "swimming", "smile": "smiling", "stand": "standing",
}  # fmt: skip
_WHATEVER = frozenset(
    ["bit", "bits", "part", "parts", "bricks", "pieces", "ones", "stuff", "the", "all", "of"]
)


def rephrased(tokens: Sequence[Token], text: str, editing: bool) -> list[Token]:
    """The tokens in the plain constructions. Some mean another thing when `editing` a model."""
    steps: list[Callable[[list[Token]], list[Token]]] = [_taken_off, _placed_alone, _doing, _lessened]
    result = _with_swaps(list(tokens), text) if editing else list(tokens)
    for step in steps + ([_exchanged, _complained] if editing else [_with_the_speaker]):
        result = step(result)
    return result


def _at(tokens: Sequence[Token], k: int) -> Token:
    return tokens[k] if 0 <= k < len(tokens) else EDGE


def _past_a_phrase(tokens: Sequence[Token], start: int) -> int | None:
    """Where the noun phrase that begins at `start` ends, or None if none begins there."""
    end = start
    while _at(tokens, end).tag in (Tag.DETERMINER, Tag.NOUN, *ADJECTIVES) or _at(tokens, end).text == "all":
        end += 1
    return end if any(each.tag in (Tag.NOUN, Tag.DESCRIBING) for each in tokens[start:end]) else None


def _taken_off(tokens: list[Token]) -> list[Token]:
    """Read "take the hat off" as "take off the hat"."""
    for k, token in enumerate(tokens):
        end = _past_a_phrase(tokens, k + 1) if token.text in ("take", "leave", "pull", "cut") else None
        if end and _at(tokens, end).text in ("off", "away", "out"):
            denial = replace(token, tag=Tag.DENY, named=None)
            return [*tokens[:k], denial, *tokens[k + 1 : end], *_taken_off(tokens[end + 1 :])]
    return tokens


def _exchanged(tokens: list[Token]) -> list[Token]:
    """Read "swap the hat for a crown" as "without the hat, with a crown"."""
    for k, token in enumerate(tokens):
        end = _past_a_phrase(tokens, k + 1) if token.text in _EXCHANGING else None
        last = _past_a_phrase(tokens, end + 1) if end and _at(tokens, end).text in _INSTEAD else None
        if end and last and tokens[last - 1].tag is Tag.NOUN:
            without = replace(token, text="without", tag=Tag.DENY, named=None)
            stop, having = (
                replace(EDGE, start=tokens[end].start),
                replace(tokens[end], tag=Tag.LINK, value="with"),
            )
            return [*tokens[:k], without, *tokens[k + 1 : end], stop, having, *_exchanged(tokens[end + 1 :])]
    return tokens


def _with_swaps(tokens: list[Token], text: str) -> list[Token]:
    """Make one SWAP of "change red to green", "the red bits green" or "green instead of red"."""
    shades = [k for k, each in enumerate(tokens) if each.tag is Tag.COLOR and each.value != RAINBOW]
    for first, second in pairwise(shades):
        between = [each.text for each in tokens[first + 1 : second]]
        start = first
        while _at(tokens, start - 1).text in _WHATEVER:
            start -= 1
        opener = _at(tokens, start - 1)
        of_a_part = opener.tag in (Tag.NOUN, Tag.DESCRIBING) and opener.text not in _EXCHANGING
        if of_a_part or _at(tokens, second + 1).tag is Tag.NOUN:
            continue
        if between in (["instead of"], ["rather than"]):
            old, new = tokens[second], tokens[first]
        elif (
            between
            and {*between} <= {*_WHATEVER, *_INSTEAD}
            and (between != ["with"] or opener.text in _EXCHANGING)
        ):
            old, new = tokens[first], tokens[second]
        else:
            continue
        if _at(tokens, start - 2).tag is Tag.NOUN and opener.text == "from":  # "The roof from red to blue".
            return [*tokens[: start - 1], *tokens[second:]]
        start -= opener.text in (*_EXCHANGING, "from")
        swap = merged(
            tokens[start : second + 1], text, tag=Tag.SWAP, value=(old.value, new.value), named=None
        )
        return [*tokens[:start], swap, *_with_swaps(tokens[second + 1 :], text)]
    return tokens


def _placed_alone(tokens: list[Token]) -> list[Token]:
    """Read "with a cat inside" as "with a cat inside it"."""
    result = []
    for k, token in enumerate(tokens):
        result.append(token)
        ends = _at(tokens, k + 1).tag in (Tag.STOP, Tag.AND, Tag.ASIDE) or _at(tokens, k + 1).text == "please"
        if token.text in _PLACES_ALONE and ends:
            result.append(Token("it", "", token.end, Tag.PRONOUN))
    return result


def _doing(tokens: list[Token]) -> list[Token]:
    """Read the verb of "make it sit" or "a pig that can fly" as its participle, which names a pose."""
    result: list[Token] = []
    for k, token in enumerate(tokens):
        before = _at(tokens, k - 1)
        can = before.text == "can" and _at(tokens, k - 2).tag in (Tag.RELATIVE, Tag.PRONOUN)
        if token.text in _PARTICIPLES and (can or before.tag is Tag.PRONOUN):
            token = replace(token, text=_PARTICIPLES[token.text], tag=Tag.DESCRIBING, named=None)
            result = result[:-1] if can else result
        if token.text != "down" or not result or result[-1].text not in ("sitting", "lying"):
            result.append(token)
    return result


def _lessened(tokens: list[Token]) -> list[Token]:
    """The word "less" turns a quality round, denies another adjective, and before a noun is "fewer"."""
    senses = {Tag.QUALITY: (Tag.DEGREE, -1.0), Tag.COLOR: (Tag.DENY, None), Tag.DESCRIBING: (Tag.DENY, None)}

    def lessening(token: Token, after: Token) -> Token:
        tag, value = senses.get(after.tag, (token.tag, token.value))
        return replace(token, tag=tag, value=value) if token.text == "less" else token

    return [lessening(token, _at(tokens, k + 1)) for k, token in enumerate(tokens)]


def _complained(tokens: list[Token]) -> list[Token]:
    """Of a model that is there, "too big" and "not so big" both ask for a smaller one."""
    result: list[Token] = []
    for k, token in enumerate(tokens):
        after, denied = _at(tokens, k + 1), bool(result) and result[-1].text == "not"
        if after.tag is Tag.QUALITY and (token.text in (("so", "as", "that") if denied else ("too",))):
            result = result[:-1] if denied else result
            token = replace(token, tag=Tag.DEGREE, value=-1.0)
        elif token.text == "too" and after.tag is Tag.COLOR:
            token = replace(token, tag=Tag.DENY, value=None)
        elif token.text == "enough" and len(result) > 1 and (result[-2].text, result[-1].tag) in (
            ("not", Tag.QUALITY), ("isnt", Tag.QUALITY), ("arent", Tag.QUALITY),
        ):  # fmt: skip
            result[-2] = replace(result[-2], tag=Tag.BE)
        result.append(token)
    return result


def _with_the_speaker(tokens: list[Token]) -> list[Token]:
    """Make a person of the "me" in "me and my dog" and "me on a horse", where no verb asks for a thing."""
    after = _at(tokens, 1)
    asks = any(each.tag in (Tag.ASK, Tag.LIKE) or each.named is LETTERS for each in tokens)
    if _at(tokens, 0).text == "me" and after.tag in (Tag.AND, Tag.LINK) and not asks:
        return [replace(tokens[0], text="person", tag=Tag.NOUN, named=named("person")), *tokens[1:]]
    return tokens
