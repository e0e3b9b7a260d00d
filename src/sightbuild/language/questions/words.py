"""The words that name no object, and the spelling in which the rest of the reader sees them."""

import re
from collections.abc import Callable, Iterable

from sightbuild.bricks import LEGO
from sightbuild.language.vocabulary import NUMBERS, any_of
from sightbuild.scenes.things import COLOURS, SHAPES

METRES_PER = {
    "mm": 0.001, "millimeter": 0.001, "cm": 0.01, "centimeter": 0.01, "m": 1.0, "meter": 1.0,
    "inch": 0.0254, "inches": 0.0254, "ft": 0.3048, "foot": 0.3048, "feet": 0.3048, "yard": 0.9144,
    "yd": 0.9144, "dm": 0.1, "decimeter": 0.1, "km": 1000.0, "kilometer": 1000.0, "mile": 1609.344,
    "stud": LEGO.pitch_mm / 1000,
}  # fmt: skip
NUMBER = r"(?:\d{1,9}(?:\.\d+)?|\.\d+)"
UNIT = rf"(?:{'|'.join(sorted(METRES_PER, key=len, reverse=True))})s?\b"
IMAGE = r"(?:image|img|photo|photograph|picture|pic|frame|view|viewpoint|shot|snapshot|camera|figure)"
THING, CAMERA, PLACE = r"O\d+", r"C\d+", r"(?:O\d+|C\d+|ME)"
_NUMBERS = any_of(word for word, value in NUMBERS.items() if value < 100 and word != "dozen")

# Words that a question about places, sizes and motion may hold without meaning something else by them.
_SPATIAL = """
a about above according across actually after against ahead all along already also altogether am among amongst
an and angle another answer anticlockwise any anything apart appear appears approach approached approximate
are around arrange arranged arrangement as assume assuming at away back backward backwards based be because
become been before behind being below beneath beside best better between beyond big bigger biggest both bottom
broad broader broadest but by came camera can captured center centers change changed changes choose clockwise
close closer closest come comes compare compared comparing comparison consider considering correct could
counterclockwise cover covered covers current deep degree degrees depth describe described describes determine
diagonal diagonally diameter did difference dimension dimensions direction directions displacement distance
distant do does down downward downwards during each earlier edge edges either elevation end ended ends
estimate exceed exceeds extend extends extent face faced faces facing false far farther farthest final find
floor following for forward forwards found four frame from front furniture further furthest gap gaze gazing
get gets getting give given go goes going gone got great greater greatest ground had half hand has have head
headed heading height here high higher highest horizontal how i if image images imagine in indicate inside
instead into is it item items its itself judging just large larger largest last later lateral leaning least
left leftmost leftward leftwards length less level lie lies line list listed locate located location long
longer longest look looked looking looks low lower lowered lowest lying main many me measure measured measures
measuring might mine more most motion mounted move moved movement moves moving much must my myself narrow
narrower narrowest near nearby nearer nearest need needs next no not now object objects observer occupies
occupy of off on one ones onto option options or order ordered ordering orientation oriented other our out
over overall own pan panned panning past perspective photo photographer photos picture pictures piece pitch
pivot pivoted place placed please point pointed pointing points position positioned positions put raised rank
ranked ranking rather reach rear regard relation relationship relative respect rest resting rests right
rightmost rightward rightwards rise room rose rotate rotated rotating rotation rough same say scan scene
seated see seem seems seen select separate separated separates separating separation sequence set shift
shifted short shorter shortest shot should show showing shown shows side sides sideways sit sits sitting
situated size small smaller smallest so somebody someone something somewhere sort sorted space span spans
spatial spot stand standing standpoint stands start starting statement statements stay step stepped still
stood straight such suppose surface swing swung take taken takes taking tall taller tallest tell than that the
their them then there these they thing things this those three through tilt tilted to took top total toward
towards translate translated translation travel traveled travelled true turn turned turning turns two under
underneath up upon upward upwards us use using vantage versus vertical very view viewed viewer viewing
viewpoint views visible volume vs walk walked walking want was way we went were what when where whether which
while who whose wide wider widest width will with within would yaw yes you your yourself
's backed backing guess none nothing opinion reckon
aside besides except excepting excluding fail fails neither never nor nowhere unless unlikely without
"""
SPATIAL_WORDS = frozenset(_SPATIAL.split()) | {*METRES_PER, *(f"{unit}s" for unit in METRES_PER)}
QUALITIES = COLOURS | SHAPES

_SPELLINGS = (
    (r"[\u2018\u2019`\u00b4]", "'"),
    (r"[\"\u201c\u201d*]", ""),
    (r"\u00b0", " degrees"),
    (r"(?<=\d)\s*[-\u2013]\s*(?=\d)", " to "),
    (r"\s[-\u2013\u2014]+\s|\u2014", ": "),
    (r"(?<=\w)[-\u2013](?=\w)", " "),
    (r"(?<=\d),(?=\d{3}\s*(?:mm|millim))", ""),
    (r"(?<=\d),(?=\d+\s*(?:c?m|met|centi))", "."),
    (r"\b(what|where|which|who|it|that|there|how)'s\b|\b(what|where)s\b", r"\1\2 is"),
    (r"\bi'm\b", "i am"),
    (r"'re\b", " are"),
    (r"'d\b", " would"),
    (r"n't\b|(?<=can)not\b", " not"),
    (r"\b(is|are|was|were|do|does|did|ca|wo|would|could)nt\b", r"\1 not"),
    (r"(met|cent)re", r"\1er"),
    (r"\b(?:counter|anti) ?clockwise", "counterclockwise"),
    (r"\b(left|right) most\b", r"\1most"),
    (r"\b(left|right) ?hand\b(?= side|\W*$| or\b)", r"\1"),
    (r"\bright (?=next|by|beside|behind|in front|above|below|under|ahead|now)", ""),
    (r"\bnext to\b", "beside"),
    (r"\b(?:nearer|closer)(?: to)? the (left|right) (?:end|side|edge)\b", r"\1"),
    (r"\b(left|right) end\b", r"\1"),
    (
        r"\b(?:take|taking|use|using|with) ([^,.?]{1,40}?) as (?:the |a |your |my )?(?:reference|origin)\b",
        r"seen from \1",
    ),
    (r"\bpoint of view\b|\bvantage point\b|\bstandpoint\b|\bperspective\b|\bpov\b", "viewpoint"),
    (
        r"\b(?:can|could|would) you (?:please )?(?:tell(?: me)?|say|"
        r"estimate|work out)\b|\bdo you (?:know|think)\b",
        "",
    ),
    (r"\bplease\b|\btell me\b|\bi wonder\b|\bi (?:want|would like|need) to know\b", ""),
    (r"\bhalf a (?=meter|foot|yard)", "0.5 "),
    (r"\b(than|over|under|about|within|least|most|around|roughly|^) ?an? (?=meter|foot|yard|inch)", r"\1 1 "),
    (rf"\b({_NUMBERS})(?= {UNIT})", lambda found: str(NUMBERS[found[1]])),
    (rf"({IMAGE}s?) ({_NUMBERS})\b", lambda found: f"{found[1]} {NUMBERS[found[2]]}"),
    (rf"(?<=\d)(?={UNIT})", " "),
)


def respelled(text: str) -> str:
    """In lower case, so that the capitals put in later for things and images stand out."""
    return " ".join(rewritten(" ".join(text.lower().split()), _SPELLINGS).split())


def rewritten(text: str, rules: Iterable[tuple[str, str | Callable[[re.Match[str]], str]]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def is_spatial(word: str) -> bool:
    return word in SPATIAL_WORDS or (word.endswith("ly") and len(word) > 5) or not word.islower()


def metres_per(unit: str) -> float:
    return METRES_PER.get(unit) or METRES_PER[unit.removesuffix("s")]
