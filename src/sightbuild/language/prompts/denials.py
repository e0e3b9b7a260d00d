"""Taking out of a prompt what it denies, since the text encoder would read that as a wish."""

import re

from sightbuild.bricks import colors
from sightbuild.language.prompts.nouns import KIND_OF, nouns_in

_NOT = r"(?:\b(?:is|are|do|does|should|must|ca|wo|would)n['\u2019]?t|\b(?:can)?not)\b"
# "Won't sink" and "can't wait" deny an action, which says nothing of the model.
_HELPED = r"(?:\b(?:do|does|did|should|must|ca|can|wo|will|would|could) ?n['\u2019o]?t|\bnever)\b"
_WISHING = r"(?:want|need|like|love|be|look|paint|make|build|use|an?|too|very)\b"
_ACTION = re.compile(rf"{_HELPED}(?! (?:ever |really )?(?:{_WISHING}|{colors.NAMED}))|\w+-not\b", re.I)
_BANNED = re.compile(rf"({colors.NAMED}) is(?: not|n['\u2019]t) (?:allowed|wanted|ok|okay)\b", re.I)
_CORRECTED = re.compile(r"^(.*), (?:no|sorry|i mean|actually),? (?=an? )", re.I)
_LACKING = re.compile(
    rf"(?:(?:that|which|it) )?(?:do(?:es)? |should |must )?{_NOT} (?:have|having|need) (?:any )?", re.I
)
# "Without armrests" and "with no back" describe a shape, as the captions that the model learnt from do.
_PARTS = {"seat", "shelf", "shelves", "steps", "stairs", "tower", "turret", "arch", "railing", "cabin"}
_WHOLES = "|".join(re.escape(noun) for noun in KIND_OF if noun not in _PARTS)
_DENIES = (
    rf"(?<!why ){_NOT}(?! (?:only|just|unlike|least)\b)|(?<!not )\bunlike\b|\bno(?= \w+er than)|"
    r"(?<!t )\bforget(?= (?:about )?(?:the|that) )|"
    rf"\b(?:nothing|hates?|dislikes?)(?= (?:in )?{colors.NAMED})|"
    r"\b(?:non|never|neither|instead of|(?:rather|other) than)\b|\bexcept(?= an? )|"
    r"\b(?:any|every) ?(?:thing|colou?r|shade|kind) (?:but|except(?: for)?|other than)\b|"
    rf"\b(?:no|without|except|avoid)(?= (?:any |an? |the )?(?:{colors.NAMED}|(?:{_WHOLES})(?:e?s)?\b))"
)
_LEAD = r"\b(?:that|which|who|it|i|we|but|and|is|are|do|does|should|must|would|in|with|has)(?:['\u2019]s)? "
_STOP = r" (?:but|with|without|just|rather|instead|that|which|and|so (?:an?|make|build))\b| - "
_PAINTED = rf" (?:painted|colou?red|in) {colors.NAMED}"
_WORDS = rf"(?:{_PAINTED})?(?:(?!{_STOP}|{_PAINTED})[^,;.:!?()\u2014])*"
_DENIAL = re.compile(
    rf"(?:{_LEAD}){{0,4}}(?:{_DENIES})(?P<words>{_WORDS}(?:(?:, \w+)+,? n?or {_WORDS})?)", re.I
)
_QUALITY = rf"(?:[ -](?:too|very|so|overly|quite|at all)\b)*[ -](?:{colors.NAMED}|\w+)"
_ADJECTIVES = re.compile(rf"{_QUALITY}(?: n?or{_QUALITY})*", re.I)


def split_denials(text: str) -> tuple[str, list[str]]:
    """The text without what it denies, and the denials: "a table" and ["not a chair"]."""
    text, denials = _CORRECTED.sub(r"not \1, ", _BANNED.sub(r"no \1", _LACKING.sub("without ", text))), []
    while found := _denial_in(text):
        before, end = text[: found.start()], found.start("words") + _reach(found)
        denials.append(text[found.start() : end].strip())
        after = re.sub(r"^[\s,;:)-]*(?:(?:but|just|rather|instead)\b ?)*", "", text[end:], flags=re.I)
        if (nouns := nouns_in(denials[-1])) and not nouns_in(before):  # "not a red car but a blue one"
            after = re.sub(r"\bone\b(?=\W*$| with)", nouns[0][0], after, count=1)
        text = f"{before.rstrip(' ,;:(-')} {after}".strip(" ,;.:!?-")
    return text, denials


def _denial_in(text: str) -> re.Match[str] | None:
    actions, start = {action.end() for action in _ACTION.finditer(text)}, 0
    while (found := _DENIAL.search(text, start)) and found.start("words") in actions:
        start = found.start("words")
    return found


def _reach(denial: re.Match[str]) -> int:
    """How much of the phrase after "not" is denied. In "a not very tall table", the table is wanted."""
    before, words = denial.string[: denial.start()], denial["words"]
    noun = next(iter(nouns_in(words)), None)
    if noun and re.match(r" (?:build |make )?an? ", words[noun.end() :], re.I):
        return noun.end()
    heads = noun and not nouns_in(before) and not re.search(r"\b(?:an?|the|any|want)\b", words, re.I)
    if heads or re.search(r"\ban? $", before, re.I):
        adjectives = _ADJECTIVES.match(words[: noun.start() if noun else None])
        return adjectives.end() if adjectives else len(words)
    return len(words)
