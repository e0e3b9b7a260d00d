"""What a prompt asks for besides a shape, and in plain words what of that its plan does not give."""

import re
from collections.abc import Iterator

from sightbuild.bricks import colors
from sightbuild.language.prompts.denials import split_denials
from sightbuild.language.prompts.nouns import kind_of, nouns_in
from sightbuild.language.vocabulary import NUMBERS, any_of
from sightbuild.messages import Message, Option

_COUNT = any_of(word for word in NUMBERS if word != "one")
_UNIT = (
    r"[cdkm]?m|(?:centi|deci|kilo|milli)?met(?:re|er)s?|inch(?:es)?|foot|feet|ft|yards?|"
    r"studs?|bricks|blocks|cells|layers|pieces"
)
_MEASURE = re.compile(
    rf"(?:\d|\b(?:{_COUNT}))[ -]?(?:{_UNIT})\b(?<!two feet)(?<!four feet)|"
    rf"\b(?:an?|one|two|four)[ -](?:{_UNIT})[ -](?:tall|high|long|wide|deep|across)\b|"
    r"\d ?(?:[\"'\u201d\u2033\u2032](?!\w)|in\.? (?:tall|high|long|wide|deep)\b)|\b1 ?[:/] ?\d+\b|"
    r"\d ?(?:x|\u00d7|by) ?\d+\b(?<!4x4)|\b(?:life|half|full|minifig\w*)[ -](?:sized?|scale)\b",
    re.IGNORECASE,
)
_SEVERAL = re.compile(
    rf"\b(?:[2-9]|\d\d+|{_COUNT}|several|many|(?:pair|couple|set|row|fleet) of) (?:\w+ ){{0,2}}$",
    re.IGNORECASE,
)
_BESIDE = re.compile(
    r"\b(?:and|on|under|near|beside|behind|next to|in front of) (?:an?|the) (?:\w+ )?$", re.IGNORECASE
)


def wanted(text: str) -> bool:
    """Whether anything is left of the text without what it denies."""
    return any(map(str.isalnum, split_denials(text)[0]))


def unmet(text: str, kind: str, color: str | None) -> Iterator[str]:
    """`color` is the one that the model was given."""
    measured = _MEASURE.search(text)
    text, denials = split_denials(text)
    for denial in denials:
        if not colors.named_in(denial):
            yield f'The model cannot be told what to avoid, so "{denial}" was left out.'
    nouns = nouns_in(text)
    beside = any(_BESIDE.search(text[: noun.start()]) for noun in nouns[1:])
    if (nouns and _is_counted(nouns[0])) or (beside and len({*map(kind_of, nouns)}) > 1):
        yield f"One thing is built at a time, and this is the {kind}."
    if color and any(name != color for name in colors.all_named_in(text)):
        yield f"A model from a prompt has one colour, and this one's is {color}."
    if measured:
        cause, cure = (
            "Measurements in a prompt are not followed.",
            "{size} sets the studs on the longest side.",
        )
        yield Message("measurement-unused", cause, cure, size=Option("size"))


def _is_counted(noun: re.Match[str]) -> bool:
    return noun[0] != noun[1] and bool(_SEVERAL.search(noun.string[: noun.start()]))
