"""Putting constructions such as "take ... off" into the plain ones that the parser reads."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from sightbuild.language.prompts import dictionary
from sightbuild.language.prompts.lexicon import CORRECTING, RAINBOW, Tag
from sightbuild.language.prompts.naming import named, theme_of
from sightbuild.language.prompts.taxonomy import relatedness
from sightbuild.language.prompts.tokens import ADJECTIVES, EDGE, LETTERS, Token, merged

_EXCHANGING = ("swap", "replace", "change", "switch", "exchange", "turn")
_HESITATING = ("no", "wait", "actually", *CORRECTING)
_INSTEAD = ("for", "with", "to", "into")
_PLACES_ALONE = frozenset(
    [
        "inside",
        "outside",
        "under",
        "underneath",
        "beneath",
        "below",
        "above",
        "behind",
        "in front",
        "nearby",
        "on",
    ]
)
_PARTICIPLES = {
    "sit": "sitting", "lie": "lying", "sleep": "sleeping", "wave": "waving", "fly": "flying",
    "swim": "swimming", "smile": "smiling", "stand": "standing",
}  # fmt: skip
_A_SORT_OF = 0.95  # Only a noun's own sorts share so many of its ancestors.
_OWNERS = ("my", "our", "his", "her", "their")
_WHATEVER = frozenset(
    ["bit", "bits", "part", "parts", "bricks", "pieces", "ones", "stuff", "the", "all", "of"]
)


def rephrased(tokens: Sequence[Token], text: str, editing: bool) -> list[Token]:
    """The tokens in the plain constructions. Some mean another thing when `editing` a model."""
    steps: list[Callable[[list[Token]], list[Token]]] = [
        _taken_off,
        _placed_alone,
        _doing,
        _lessened,
        _corrected,
        _topped,
        _pet_named,
        _identified,
    ]
    result = _with_swaps(list(tokens), text) if editing else list(tokens)
    for step in steps + ([_exchanged, _complained] if editing else [_unnumbered, _signed, _with_the_speaker]):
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


def _corrected(tokens: list[Token]) -> list[Token]:
    """Read "a blue, no, green tractor" as "a green tractor"."""
    for k, token in enumerate(tokens):
        pause = list(
            takewhile(lambda each: each.tag is Tag.STOP or each.text in _HESITATING, tokens[k + 1 :])
        )
        retracts = any(each.tag is not Tag.STOP for each in pause) and (
            len(pause) > 1 or pause[0].text != "no"
        )
        if token.tag is Tag.COLOR and retracts and _at(tokens, k + 1 + len(pause)).tag is Tag.COLOR:
            return [*tokens[:k], *_corrected(tokens[k + 1 + len(pause) :])]
    return tokens


def _topped(tokens: list[Token]) -> list[Token]:
    """Read "a dinosaur cake" as "a cake with a dinosaur". A fish cake is another thing."""
    for k, (figure, cake) in enumerate(pairwise(tokens)):
        is_a_cake = cake.text in ("cake", "birthday cake", "cupcake")
        if is_a_cake and figure.is_creature and not dictionary.is_another_thing(figure.text, cake.text):
            small = [
                Token("with", "", cake.end, Tag.LINK, "with"),
                Token("a", "", cake.end, Tag.DETERMINER, "a"),
            ]
            return [*tokens[:k], cake, *small, figure, *tokens[k + 2 :]]
    return tokens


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


def _unnumbered(tokens: list[Token]) -> list[Token]:
    """Leave out the "2." of "2. a rocket", which was pasted from a list."""
    is_marker = _at(tokens, 0).text.isdigit() and _at(tokens, 1).said in (".", ")", ":")
    return tokens[2:] if is_marker and any(each.tag is Tag.NOUN for each in tokens[2:]) else tokens


def _signed(tokens: list[Token]) -> list[Token]:
    """Set aside the name in "Finn, a dog" and "Poppy (age 6): a cat". It may be a plant's or a bird's."""
    name = _at(tokens, 0)
    rest = list(dropwhile(lambda each: each.tag in (Tag.STOP, Tag.NUMBER) or each.is_chat, tokens[1:]))
    end = _past_a_phrase(rest, 0) if _at(rest, 0).value == "a" and _at(tokens, 1).tag is Tag.STOP else None
    listed = _at(tokens, 1).said == "," and name.named is not None  # As in "Rose, a tulip and a daisy".
    may_be = (
        name.tag is Tag.NOUN
        and name.said.istitle()
        and (not name.named or theme_of(name.named.kind) in ("plants", "birds"))
    )
    if may_be and not listed and end and rest[end - 1].named:
        return [replace(name, tag=Tag.ASIDE, text="named", value="short", named=None), EDGE, *rest]
    return tokens


def _opening(tokens: Sequence[Token], noun: int) -> int:
    """Where the word before a noun's adjectives is, or -1."""
    return next((k for k in reversed(range(noun)) if tokens[k].tag not in ADJECTIVES), -1)


def _theme(token: Token) -> str | None:
    return theme_of(token.named.kind) if token.named and token.named is not LETTERS else None


def _pet_named(tokens: list[Token]) -> list[Token]:
    """Take the "Tiger" of "my cat Tiger" for a name. That of "my baby Tiger" is an animal."""
    for k, (pet, name) in enumerate(pairwise(tokens)):
        if not (name.said.istitle() and _theme(name) and pet.said.islower()):
            continue
        owner = _at(tokens, _opening(tokens, k))
        is_owned = owner.text in _OWNERS or owner.said.endswith(("'s", "\u2019s"))
        if is_owned and pet.is_creature and _theme(pet) not in ("people", "prehistoric"):
            tokens[k + 1] = replace(name, named=None)
    return tokens


def _identified(tokens: list[Token]) -> list[Token]:
    """Read "my dog Rex, he is a poodle" as "my poodle". Whatever else a thing is said to be is set aside."""
    for k, subject in enumerate(tokens):
        article = k + 1 + (_at(tokens, k + 1).tag is Tag.BE)
        says_is = article > k + 1 or subject.text in ("hes", "shes", "its", "thats")
        end = _past_a_phrase(tokens, article) if says_is and _at(tokens, article).value == "a" else None
        refers = subject.tag in (Tag.PRONOUN, Tag.RELATIVE) or subject.text == "its"
        if not (refers and end and _theme(sort := tokens[end - 1])):
            continue
        first = next((j for j in reversed(range(k)) if _theme(tokens[j]) and not tokens[j].is_chat), None)
        # A denial takes the first thing back, as in "a cat, no, it's a dog".
        if first is None or any(each.tag is Tag.DENY for each in tokens[first:k]):
            continue
        adjoins = all(each.tag is Tag.STOP or each.is_name for each in tokens[first + 1 : k])
        if adjoins and relatedness(tokens[first].text, sort.text) > _A_SORT_OF:
            return [*tokens[:first], *tokens[article + 1 :]]
        return [*tokens[:k], replace(subject, tag=Tag.ASIDE, value="short"), *tokens[k + 1 :]]
    return tokens


def _with_the_speaker(tokens: list[Token]) -> list[Token]:
    """Make a person of the "me" in "me and my dog" and "me on a horse", where no verb asks for a thing."""
    after = _at(tokens, 1)
    asks = any(each.tag in (Tag.ASK, Tag.LIKE) or each.named is LETTERS for each in tokens)
    if _at(tokens, 0).text == "me" and after.tag in (Tag.AND, Tag.LINK) and not asks:
        return [replace(tokens[0], text="person", tag=Tag.NOUN, named=named("person")), *tokens[1:]]
    return tokens
