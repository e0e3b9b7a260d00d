"""The turns and moves that lead from one photo to the next. What might mean anything else is not read."""

import re
from collections.abc import Callable
from functools import partial

from sightbuild.language.questions.words import IMAGE, NUMBER, UNIT, metres_per, rewritten
from sightbuild.scenes.reconstruction.camera_positions import Stand

Step = Callable[[Stand], Stand]

_TURNS = r"turn\w*|rotat\w+|pan(?:s|ned|ning)?\b|pivot\w*|swung|swivel\w*|spun\b"
_MOVES = r"mov\w+|step\w*|walk\w*|went|go(?:es|ing)?\b|circl\w+|orbit\w*"
VERB = rf"\b(?:{_TURNS}|{_MOVES})"
WAY = r"\b(counterclockwise|clockwise|left|right|forward|ahead|back|behind)(?:wards?|s)?\b"
_AMOUNT = rf"(?<![\w.])({NUMBER})(?: ({UNIT})| ?deg(?:ree)?s?\b)?"
_OFFSETS = {"right": 1, "left": -1, "forward": 1j, "ahead": 1j, "back": -1j, "behind": -1j}
_TURN_SIGNS = {"left": -1, "counterclockwise": -1, "right": 1, "clockwise": 1}
_CIRCLE_SIGNS = _TURN_SIGNS | {"left": 1, "right": -1}  # Going round to the left is going clockwise.
_FRACTIONS = {"quarter": 90, "half": 180, "eighth": 45, "third": 120}
_ANGLES = {"thirty": 30, "forty five": 45, "sixty": 60, "ninety": 90}

# All that may stand beside the verbs, the amounts and the ways without changing what they mean.
_HARMLESS = """
a about additional after again also an and another approximately are around as at be been before between by
camera captured compared consecutive each every exactly facing finally first for from further get had has have
horizontally i in is it its just later me more my myself next of on once only original otherwise phone place
position relative roughly round same shot shows side spot standing stood straight subsequently take taken
taking than that the then there this time to took toward towards viewer was we were while with , ( )
"""
_KNOWN = rf"{VERB}|{WAY}|{_AMOUNT}|\b{IMAGE}s?\b"
# Steps that are told out of order, a thing that moved, and only some of the photos.
_MISLEADING = (
    rf"\bbefore (?:i |we )?(?:{VERB}).*{VERB}|{VERB}.*\b(?:after|before) (?:i |we )?{VERB}|"
    rf"\b(?<!round )it {VERB}|\b(?!circl|orbit){VERB} it\b|"
    rf"\b(?:first|next) {IMAGE}s\b|\b(?:of|from) the next\b"
)
_SPELLINGS = (
    (r"\bwithout (?:moving|walking)\b|\b(?:did|do) not (?:move|walk)\b|\bstayed\b", ""),
    (rf"\b(?:\d+|two|three|four|five|six)(?= {IMAGE}s\b)", ""),
    (rf"(?<!and )(?<!hundred )\b(?:{'|'.join(_ANGLES)})(?= deg)", lambda found: str(_ANGLES[found[0]])),
    (r"\b(?:made|did|make) ([\w ]{1,30}?) turn\b", r"turned \1 turn"),
    (
        rf"(?:\ban? |\bone )?\b({'|'.join(_FRACTIONS)}) ?(?:of )?(?:a |the )?(?:turn|circle|way)\b",
        lambda found: f"{_FRACTIONS[found[1]]} degrees",
    ),
    (r"\ba right angle\b", "90 degrees"),
    (r"(\bturned [\w ]{1,30}?) turn\b", r"\1"),
    (r"\b(?:previous|preceding)(?: one)?\b|\bone before\b", ""),
    (r"\b(circl\w+|orbit\w*) (?=the )", r"\1 around "),
    (
        rf"\ba?round the (?!corner|spot)(?:[a-z]+ ){{0,2}}?[a-z]+"
        rf"(?= ?(?:$|,|\d|{WAY}|(?:to|by|and|in|for)\b))",
        "around it",
    ),
)


def plain_steps(words: str) -> str:
    """Respelled words, with every angle as a number and whatever was circled as "it"."""
    return " ".join(rewritten(words, _SPELLINGS).split())


def read_steps(words: str) -> list[Step] | None:
    """None unless the plain words tell of turns or moves, and of nothing else."""
    if not set(re.findall(r"\w+|\S", re.sub(_KNOWN, " ", words))) <= set(_HARMLESS.split()):
        return None
    if re.search(_MISLEADING, words):
        return None
    lead, *phrases = re.split(rf"(?={VERB})", words)
    # A way may come before its verb, as in "a 90 degree left turn".
    phrases = [lead + "".join(phrases[:1]), *phrases[1:]]
    steps = []
    for phrase in phrases:
        several = len(re.findall(_AMOUNT, phrase)) > 1
        for part in re.split(r",? (?:and then|and|then) |, ", phrase) if several else [phrase]:
            if re.search(rf"{WAY}|\d|round\b|{VERB}", part):
                if not (step := _one_step(part, phrase)):
                    return None
                steps.append(step)
    return steps or None


def _one_step(part: str, phrase: str) -> Step | None:
    """The `part` has one amount, and shares the verb of its `phrase`."""
    amounts, ways = re.findall(_AMOUNT, part), set(re.findall(WAY, part))
    circles = bool(re.search(r"round it\b|\b(?:circl|orbit)", phrase))
    walks = bool(re.search(rf"\b(?:{_MOVES})", phrase))
    if not amounts and not walks and not circles and re.search(rf"{VERB}.*round\b", part):
        amounts = [("180", "")]
    if len(amounts) != 1:
        return None
    size, unit = float(amounts[0][0]), amounts[0][1]
    if unit:
        offsets = {_OFFSETS.get(way) for way in ways}
        if circles or len(offsets) != 1 or not (offset := offsets.pop()):
            return None
        return partial(Stand.moved, offset=offset * size * metres_per(unit))
    circles = circles or (walks and bool(re.search(r"round\b(?! \d)", phrase)))
    signs = {(_CIRCLE_SIGNS if circles else _TURN_SIGNS).get(way) for way in ways} or {size == 180}
    if (walks and not circles) or len(signs) != 1 or not (sign := signs.pop()) or size >= 360:
        return None
    return partial(Stand.circled if circles else Stand.turned, degrees=size * sign)
