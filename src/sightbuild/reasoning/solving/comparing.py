"""Questions that compare the distances or sizes of two or more objects."""

import re
from collections.abc import Callable

from sightbuild.language.questions.clause import Clause
from sightbuild.language.questions.words import CAMERA, PLACE, THING
from sightbuild.reasoning.solving.aims import read_aim
from sightbuild.reasoning.solving.verdicts import (
    AmongAll,
    Judge,
    Verdict,
    best_of,
    best_of_all,
    candidates,
    name_of,
    readable,
    yes_or_no,
)
from sightbuild.reasoning.solving.world import World

_MORE = r"(?:more|most|greater|greatest|larger|largest|bigger|biggest|longer|longest)"
_LESS = r"(?:less|least|smaller|smallest|shorter|shortest)"
_FURTHER = r"(?:f[au]rther|f[au]rthest|more|most) (?:over )?(?:to |toward |towards |on )?(?:the |ME 's )?"
_BY_MUCH = r"much|far|way|slightly|barely|considerably|significantly|substantially"
_EXTENTS = {"long": "length", "wid": "width", "tall": "height", "high": "height", "deep": "depth"}
# Earlier entries take their words away from later ones.
_COMPARATIVES = (
    (rf"{_FURTHER}left|leftmost", "across", -1),
    (rf"{_FURTHER}right|rightmost", "across", 1),
    (rf"(?:higher|highest)(?: up)?|{_FURTHER}(?:up|(?:above|off|from) the (?:floor|ground))", "level", 1),
    (
        rf"(?:lower|lowest)(?: down)?|{_FURTHER}down|(?:closer|closest|"
        r"nearer|nearest) (?:to )?the (?:floor|ground)",
        "level",
        -1,
    ),
    (
        rf"(?:f[au]rther|f[au]rthest)(?: back)?|{_MORE} (?:distan\w+|"
        r"walk)|(?:move|moved|moving|go|went|back|backed) away",
        "distance",
        1,
    ),
    (
        rf"closer|closest|nearer|nearest|{_LESS} (?:distan\w+|walk)|"
        r"approach\w*|reach(?= first)|(?<=move )towards?",
        "distance",
        -1,
    ),
    (rf"taller|tallest|{_MORE} (?:in )?height", "height", 1),
    (rf"{_MORE} (?:in )?length|longer|longest", "length", 1),
    (rf"{_LESS} (?:in )?length", "length", -1),
    (rf"{_LESS} (?:in )?height|less tall|shorter|shortest", "height", -1),
    (rf"wider|widest|broader|broadest|{_MORE} (?:in )?width", "width", 1),
    (r"narrower|narrowest", "width", -1),
    (
        r"bigger|biggest|larger|largest|bulkier|(?:up )?(?:the )?(?:more|"
        r"most) (?:floor )?(?:space|room|volume)",
        "volume",
        1,
    ),
    (r"smaller|smallest|(?:up )?(?:the )?(?:less|least) (?:floor )?(?:space|room|volume)", "volume", -1),
)


def comparatives(text: str) -> tuple[list[tuple[str, int, str]], str]:
    """Each comparison's measure, sign and words, and the text with MORE in their place."""
    found = []
    for words, measure, sign in _COMPARATIVES:
        if match := re.search(rf"\b(?:{words})\b", text):
            found.append((measure, sign, match[0]))
            text = re.sub(rf"\b(?:{words})\b", "MORE", text)
    if {measure for measure, *_ in found} == {"length", "height"}:  # "longer or shorter"
        found = [("length", sign, words) for _, sign, words in found]
    return found, text


def read_comparison(clause: Clause) -> Judge | None:
    said, text = comparatives(clause.text)
    if clause.has(r"how(?! does| did| is| has)") or re.search(r"(?<!\w)\d", text) or read_aim(text):
        return None
    if re.search(rf"\b(?:{_BY_MUCH}) MORE|\bafter {THING}", text):
        return None
    if not clause.polar and len(said) == 1 and (choices := candidates(clause)):
        return _ranking(clause, said[0], text, choices)
    offered = [(found[0] if len(found) == 1 else None) for found, _ in map(comparatives, clause.options)]
    contrasts = offered if clause.options and not clause.polar else [*said]
    measures = {each[0] for each in contrasts if each}
    measures = {"length"} if measures == {"length", "height"} else measures
    if len(measures) != 1 or (clause.options and not clause.polar and not readable(clause, offered)):
        return None
    measure = measures.pop()
    if not clause.polar and len(contrasts) == 1:
        return _open_ranking(clause, said[0])
    excess = _excess(clause, measure, text)
    if not excess or (clause.polar and (len(said) > 1 or not clause.plain)):
        return None
    if clause.polar:
        return yes_or_no(clause, lambda world: said[0][1] * excess(world) > 0)
    words = [each[2] if each else "" for each in contrasts]
    return lambda world: best_of(clause, [each and each[1] * excess(world) for each in contrasts], words)


def _excess(clause: Clause, measure: str, text: str) -> Callable[[World], float] | None:
    """By how much the first of the two things compared has more of the measure than the second."""
    pairs = _compared(clause, measure, text)
    if not pairs:
        return None

    def excess(world: World) -> float:
        name = _measure_for(world, measure, [token for token, _ in pairs])
        one, other = (world.measure(name, world.body(token), world.body(origin)) for token, origin in pairs)
        return one - other

    return excess


def _measure_for(world: World, measure: str, tokens: list[str]) -> str:
    return world.level_measure([*map(world.body, tokens)]) if measure == "level" else measure


def _compared(clause: Clause, measure: str, text: str) -> list[tuple[str, str]] | None:
    """The two things compared, each with the place that its distance is taken from."""
    things, cameras = (list(dict.fromkeys(re.findall(kind, text))) for kind in (THING, CAMERA))
    halves = re.split(r"\b(?:than|compared (?:to|with))\b", text)
    if len(cameras) == 2 and len(things) == (measure == "distance"):
        # "Closer in image 2 than in image 1", or "from image 1 to image 2, did it get closer?"
        later_first = (len(halves) == 2 and re.search(CAMERA, halves[0])) or re.search(
            rf"{CAMERA}.* from {CAMERA}", text
        )
        return [(camera, (things or ["ME"])[0]) for camera in (cameras if later_first else cameras[::-1])]
    if len(halves) != 2:
        return None
    before, after = (re.findall(PLACE, half) for half in halves)
    origin = re.search(rf"\b(?:MORE (?:away )?(?:to |from )?|^(?:from|to) )({PLACE})", halves[0])
    subjects = [token for token in before if not origin or token != origin[1]]
    subjects = [token for token in subjects if token != "ME"] or subjects
    if len(subjects) != 1 or not 1 <= len(after) <= 2:
        return None
    first = subjects[0], origin[1] if origin else "ME"
    if len(after) == 2:
        spanned = re.search(rf"{after[0]} (?:\w+ )?(?:to|from) {after[1]}", halves[1])
        return (
            [first, (after[0], after[1])] if spanned and not re.search(r"\b(?:and|or)\b", halves[1]) else None
        )
    if re.search(rf"\b(?:to|from) {PLACE}", halves[1]):
        return [first, (first[0], after[0])]
    return [first, (after[0], first[1])]


def _ranking(
    clause: Clause, said: tuple[str, int, str], text: str, choices: list[str | None]
) -> Judge | None:
    measure, sign, _ = said
    # In "closer to the couch, the lamp or the door", the list seems to begin too early.
    origin = re.search(rf"\b(?:MORE (?:away )?(?:to |from )?|from )({PLACE}) (?:,|$)", text + " ")
    if (
        origin
        and not clause.options
        and origin[1] == choices[0]
        and len(choices) > 2
        and clause.has("which|what")
    ):
        choices = choices[1:]
    others = [token for token in clause.places if token not in choices]
    if len(others) > (measure == "distance") or "than" in text.split():
        return None
    anchor = (others or ["ME"])[0]

    def merit(world: World, token: str) -> float:
        origin = world.body(anchor)
        if measure == "distance" and sign < 0:  # Of several chairs, the nearest speaks for them all.
            bodies = [body for body in world.bodies(token) if body is not origin]
            return max((-world.measure(measure, body, origin) for body in bodies), default=-1e9)
        name = _measure_for(world, measure, [each for each in choices if each and world.found(each)])
        return sign * world.measure(name, world.body(token), origin)

    def judge(world: World) -> Verdict:
        found = [token if token and world.found(token) else None for token in choices]
        for token in filter(None, choices):
            world.bodies(token)
        names = [name_of(world, token) if token else "" for token in found]
        return best_of(clause, [merit(world, token) if token else None for token in found], names)

    return judge


def _open_ranking(clause: Clause, said: tuple[str, int, str]) -> Judge | None:
    measure, sign, _ = said
    asks = clause.has(r"(?:what|which) (?:is|object|item|thing|piece|furniture|stands|lies|sits)")
    if not asks or not clause.plain or measure != "distance" or len(clause.places) > 1:
        return None
    anchor = (clause.places or ["ME"])[0]

    def judge(world: World) -> Verdict:
        return best_of_all(
            world, anchor, lambda body: sign * world.measure(measure, body, world.body(anchor)), -1e9
        )

    return AmongAll(judge)


def read_proportion(clause: Clause) -> Judge | None:
    """ "Is the couch longer than it is tall?" """
    found = clause.has(rf"({THING}) (long|wid|tall|high|deep)er than it is (long|wid|tall|high|deep)e?")
    if not found or not clause.polar or len(clause.places) != 1 or clause.has("and"):
        return None
    token, names = found[1], [_EXTENTS[word] for word in found.groups()[1:]]

    def exceeds(world: World) -> bool:
        one, other = (world.measure(name, body := world.body(token), body) for name in names)
        return one > other

    return yes_or_no(clause, exceeds)


def read_approach(clause: Clause) -> Judge | None:
    """ "If I walk forward, do I get closer to the couch?" """
    said, text = comparatives(clause.text)
    if (
        not clause.polar
        or len(said) != 1
        or said[0][0] != "distance"
        or len(clause.places) != 1
        or "than" in text
    ):
        return None

    def nears(world: World) -> bool:
        ahead = world.viewer_axes[1] @ (world.body(clause.places[0]).center - world.body("ME").center)
        return bool(ahead * said[0][1] < 0)

    return yes_or_no(clause, nears) if clause.plain else None
