"""Parts of a question that change its answer, but that no reader of the solver takes in."""

import re

from sightbuild.language.questions.clause import HELPERS, LOOKS, OPENS, STANDS, Clause
from sightbuild.language.questions.words import CAMERA, IMAGE, NUMBER, THING, UNIT

_OPENING = re.compile(rf"{OPENS}|\b(?:{HELPERS}) (?:{THING}|there)\b")
_CONDITION = re.compile(
    r"\b(?:if|after|once|when|while|suppos\w+|assuming|seen|viewed|(?:for|to) some(?:one|body))\b[^,]*"
)
_SOMEONE = r"(?:ME|someone|somebody|anyone)"
_SHIFTS = re.compile(
    r"\b(?:\d+|left\w*|right\w*|(?<!as the )front|behind|back\w*|rear|forwards?|ahead|above|below|under\w*|"
    r"side\w*|opposite|across|a?round|halfway|upside|"
    r"mov\w+|step\w*|paces?|go|goes|going|went|walk(?:s|ed)?|walking(?= \w)|run\w*|turn\w*|rotat\w+|"
    rf"(?:{LOOKS}) (?:at |towards? )?(?:ME|away|the other)|"
    rf"{_SOMEONE} (?:\w+ )?(?:{STANDS}) (?!t?here|still|as\b)\w+|ME (?:am|are|was|were) (?:at|on|by|near))\b"
)
_NO_SHIFT = re.compile(r"\b(?:left to right|right to left|front to back|back to front)\b")
_ELSEWHERE = re.compile(
    r"\bfrom (?:behind|above|below|under\w*|across|outside|over there|"
    r"the (?:\w+ )?(?:side|end|back|rear|way|direction))\b"
)
_OF_THE_WHOLE = (
    r"left|right|front|back|rear|side|top|position|location|place|spot|view\w*|direction|orientation|"
    r"center|distance|height|width|length|depth|diameter|size|dimensions|elevation|volume"
)
_PART = re.compile(
    rf"{THING} 's (?!(?:(?:own|overall|total|longest|\w+ate) )?(?:{_OF_THE_WHOLE})\b)|"
    rf"\b(?:half(?: of)?|(?:edge|end|bottom|diagonal|surface|piece)s? of) {THING}"
)
_UNNAMED = re.compile(
    rf"\b(?:objects?|things?|items?|furniture|one|whatever|(?<=\w )what) (?:(?:that |which )?is )?"
    rf"(?:beside|by|near\w*|close\w*|on|under\w*|above|below|behind|in front|left|right|to the|between)"
    rf"(?: \w+){{0,3}} {THING}"
)
_SOUGHT = re.compile(r"\b(?:what|which)(?: of these)?(?: is the(?: \w+est)?)? $")


def has_leftovers(clause: Clause) -> bool:
    """Whether it would be answered for another viewer, thing or rank than the one that is meant."""
    another = _means_another_thing(clause) or bool(clause.has(r"next \w+st"))
    return another or _moves_viewer(clause.text) or _loses_a_name(clause)


def has_length(clause: Clause) -> bool:
    return any(re.search(rf"\b{UNIT}", text) for text in (clause.text, *clause.options))


def has_number(text: str) -> bool:
    return bool(re.search(rf"(?<!\w){NUMBER}", text))


def _moves_viewer(text: str) -> bool:
    """Whether a place or a move of the viewer's is still in the text, and so not in the viewpoint."""
    if len(set(re.findall(CAMERA, text))) > 1 or "clockwise" in text:
        return False  # The move is what is asked about.
    opening = _OPENING.search(text)
    start = opening.start() if opening else text.rfind(",") + 1
    premises = [text[:start], *_CONDITION.findall(text[start:])] if opening or start else []
    premises += re.findall(rf"(?<=, )(?:{_SOMEONE}|{LOOKS}|{STANDS})\b[^,]*$", text) if opening else []
    return bool(_ELSEWHERE.search(text)) or any(_SHIFTS.search(_NO_SHIFT.sub("", each)) for each in premises)


def _loses_a_name(clause: Clause) -> bool:
    """Whether a place is given by words that were not read as a thing, or as one other than the viewer."""
    viewpoint = clause.viewpoint
    unread = [rf"(?:relative|compared|in relation|with respect) to the {IMAGE}(?! ?\d)"]
    unread += [rf"(?:{STANDS}) at [a-z]+ {THING} (?:{LOOKS})"]
    if viewpoint.at and viewpoint.at[0] == "O":
        unread += ["where is ME", rf"(?:{LOOKS}) (?:at |towards? )?(?:the )?(?:{IMAGE}|[a-z]+ {THING}(?= ,))"]
    return bool(clause.has("|".join(unread)))


def _means_another_thing(clause: Clause) -> bool:
    """Whether a thing is named only to lead to a part of it, or to its neighbour."""
    unnamed = _UNNAMED.search(clause.text)
    if unnamed and not _SOUGHT.search(clause.text[: unnamed.start()]):
        return True
    return any(_PART.search(text) for text in (clause.text, *clause.options))
