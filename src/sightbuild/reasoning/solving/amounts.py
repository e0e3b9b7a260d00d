"""Questions whose answer is a distance or a size."""

import re
from collections.abc import Callable

import numpy as np

from sightbuild.language.questions.clause import Clause
from sightbuild.language.questions.leftovers import has_number
from sightbuild.language.questions.words import NUMBER, PLACE, THING, UNIT, is_spatial, metres_per
from sightbuild.reasoning.solving.aims import read_aim
from sightbuild.reasoning.solving.verdicts import Judge, Verdict, best_of, readable, yes_or_no
from sightbuild.reasoning.solving.world import Unsettled, World

Amount = Callable[[World], float]

_LESS = r"less|fewer|under|below|within|at most|up to|closer|nearer|shorter|lower|smaller|narrower|<"
_MORE = (
    r"more|over|above|beyond|at least|exceeds?|greater|f[au]rther|taller|higher|longer|wider|larger|bigger|>"
)
_SIZES = {
    "height": r"tall|taller|height|high|higher|lower",
    "width": r"wide|wider|width|broad|across|narrower",
    "length": r"long|longer|length|longest (?:side|dimension)|diameter",
    "depth": r"deep|depth",
}
_ANY_SIZE = "|".join(_SIZES.values())
_ADJECTIVES = {"height": "high", "width": "wide", "length": "long", "depth": "deep"}
_DISTANCE = (
    r"far|f[au]rther|distance|distant|close|closer|near|nearer|apart|away|separat\w+|gap|within|displacement"
)
_NOUNS = r"distance|separation|gap|height|width|length|depth|diameter|size|dimensions|elevation|displacement"
_OFF_FLOOR = r"(?:above|off|from|over) the (?:floor|ground)"


def read_span(text: str, unit: float | None) -> tuple[float, float] | None:
    """The least and the most that some words allow, in `unit`s unless they name their own."""
    found = re.findall(rf"(?<![\w.])({NUMBER})(?: ({UNIT}))?", text)
    named = [metres_per(name) for _, name in found if name]
    if not all(map(is_spatial, re.findall(r"\b\d+ ([a-z]+s)\b", text))):
        return None  # A unit that is not known.
    if not 1 <= len(found) <= 2 or not (scale := named[-1] if named else unit):
        return None
    values = [float(number) * (metres_per(name) if name else scale) for number, name in found]
    if len(values) == 2:
        return (min(values), max(values)) if re.search(r"\b(?:to|and)\b", text) else None
    less, more = (re.search(rf"(?<!\w)(?:{words})(?!\w)", text) for words in (_LESS, _MORE))
    return None if less and more else (0 if less else values[0], np.inf if more else values[0])


def _allowed(low: float, high: float) -> tuple[float, float]:
    """A single number stands for those around it."""
    return (low, high) if low < high else (0.8 * low, 1.25 * high)


def _miss(span: tuple[float, float], value: float) -> float:
    return float(abs(np.clip(value, *span) - value))


def amount(
    clause: Clause, value: Amount, unit: float | None, words: Callable[[float], Verdict]
) -> Judge | None:
    """Answers about a number, in whichever form the clause asks for."""
    either = re.sub(rf"\b({_MORE}|{_LESS})( than)? or ({_MORE}|{_LESS})\b", r"\1\2", clause.text)
    if clause.polar or (either != clause.text and not clause.options):
        span = read_span(either, unit)
        if not span or not clause.plain:
            return None
        low, high = _allowed(*span)
        if clause.polar:
            return yes_or_no(clause, lambda world: low <= value(world) <= high)
        sides = re.findall(rf"\b(?:{_MORE}|{_LESS})\b", clause.text)
        return lambda world: best_of(clause, [low <= value(world) <= high, 0.5], sides)
    texts = clause.options or (re.split(r" or | , ", clause.text) if clause.has("or") else ())
    texts = [text for text in texts if clause.options or has_number(text)]
    if has_number(clause.text) and not (texts and clause.has("or")):
        return None  # A number that is neither a bound nor on offer, such as a scale.
    stated = [metres_per(name) for name in re.findall(rf"\b{UNIT}", " ".join([clause.text, *texts]))]
    spans = [read_span(text, stated[0] if stated else unit) for text in texts]
    if not texts:
        return lambda world: words(value(world))
    if not (readable(clause, spans) if clause.options else all(spans) and len(spans) > 1):
        return None
    if not clause.options and any(span and span[0] < span[1] for span in spans):
        return None  # "Over 2 m or under 1 m" may be neither.

    def judge(world: World) -> Verdict:
        measured = value(world)
        texts = [words(span[0]).text if span else "" for span in spans]
        misses = [span and _miss(_allowed(*span), measured) for span in spans]
        if clause.none is not None and 0 not in misses:  # Only an option that is well off is false.
            return best_of(clause, [miss and 0.15 * measured - miss for miss in misses], texts, np.inf)
        return best_of(clause, [span and -_miss(span, measured) for span in spans], texts)

    return judge


def read_length(clause: Clause) -> Judge | None:
    numeric = any(map(has_number, (clause.text, *clause.options)))
    asks = clause.has(
        rf"how (?!does|did|is|would|do|has)|(?:what|estimate|give|find|measure)\b.*\b(?:{_NOUNS})"
    )
    value = _length(clause) if (numeric or asks) and _asks_one_length(clause) else None
    if not value or not (name := _unit(clause)):
        return None

    def words(metres: float) -> Verdict:
        return Verdict(_in_unit(metres, name), metres, 0.15 + 0.15 * metres)

    sizes = _sizes(clause)
    if len(sizes) > 1:
        whole = len(clause.places) == 1 and not numeric and not clause.has(f"{_DISTANCE}|{_OFF_FLOOR}|or|by")
        whole = whole and bool(clause.has(rf"(?:{_ANY_SIZE}) (?:, |and )+(?:the )?(?:{_ANY_SIZE})"))
        return (lambda world: _extents(world, clause.places[0], sizes, name)) if whole else None
    if len(clause.places) == 1 and clause.has("big|large|size|dimensions") and not numeric and not sizes:
        return lambda world: _dimensions(world, clause.places[0], name)
    return amount(clause, lambda world: world.metres(value(world)), metres_per(name), words)


def _asks_one_length(clause: Clause) -> bool:
    """False if a word is unknown, or if it compares two lengths, asks for two, or asks for a part's."""
    pair = clause.has(rf"{PLACE} (?:and|or) (?:to |from )?{PLACE}")
    third = len(clause.places) > 1 and clause.has(r"(?:from|to|of|and) ME|ME (?:and|to)")
    sized = _sizes(clause) and clause.has("and") and clause.has("far|away|distance|within|from ME")
    return clause.plain and not (
        third
        or (pair and not clause.has(r"apart|between|each other|one another|separat\w+"))
        or (sized and not pair)
        or clause.has(rf"than (?:to |from )?{PLACE}|ME 's (?:left|right|front|back|rear)|{THING} 's side")
        or clause.has(rf"(?:(?<!longest )side|front|back|rear) of {THING}")
    )


def _unit(clause: Clause) -> str | None:
    """The unit that the answer should have. None if one is asked for that is not known."""
    if named := re.search(
        rf"(?:\b(?:in|into|to|many|nearest|use|using|units of)|[(,]) ({UNIT})", clause.text
    ):
        return named[1]
    return "m" if all(map(is_spatial, re.findall(r"\bin (?:[a-z]+ )?([a-z]+s)\b", clause.text))) else None


def _in_unit(metres: float, unit: str) -> str:
    """To the centimetre at least, however large the unit."""
    number = metres / metres_per(unit)
    decimals = 0 if number > 20 else max(2, 2 + round(np.log10(metres_per(unit))))
    return f"{number:.{decimals}f} {unit}"


def _sizes(clause: Clause) -> list[str]:
    """The extents that are named, in the order of their names."""
    starts = {name: found.start() for name, words in _SIZES.items() if (found := clause.has(words))}
    return sorted(starts, key=starts.__getitem__)


def _length(clause: Clause) -> Amount | None:
    places, size = clause.places, next(iter(_sizes(clause)), None)
    if not places and not clause.has("ME"):
        return None
    viewer = not places or places[0][0] == "C"
    if len(places) <= 1 and (
        clause.has(_OFF_FLOOR) or clause.has("elevation") or (size == "height" and viewer)
    ):
        return lambda world: _elevation(world, (places or ["ME"])[0])
    if read_aim(re.sub(rf"\b(?:{_LESS}|{_MORE})\b", "", clause.text)) or clause.has("much \\w+er|difference"):
        return None
    if len(places) == 1 and not viewer and size and not clause.has("distance|far|away|from ME"):
        return lambda world: world.measure(size, body := world.body(places[0]), body)
    if len(places) == 1 and not viewer and clause.has("big|large|size|dimensions"):
        return lambda world: float(world.body(places[0]).size.max())
    counted = clause.has(rf"many {UNIT}|\d {UNIT}|much (?:space|room)") and not size
    if len(places) == 1 and not clause.has(_DISTANCE) and clause.has("shorter|smaller|bigger|larger"):
        return None  # A size, but it is not said which.
    if not (clause.has(_DISTANCE) or counted) or not 1 <= len(places) <= 2:
        return None
    if len(places) == 1 and clause.has("apart|between") and not clause.has("ME"):
        return None
    one, other = [*places, "ME"][:2]
    name = "gap" if clause.has(r"gap|space|clearance|edges?|(?:closest|nearest) points?") else "distance"
    return lambda world: world.measure(name, world.body(one), world.body(other))


def _elevation(world: World, token: str) -> float:
    if (floor := world.capture.ground.floor) is None:
        raise Unsettled("the floor was not seen")
    body, clause = world.body(token), world.clause
    if clause.has("top"):
        return body.top - floor
    if body.thing and body.bottom - floor < 0.5 * body.size[2] and not clause.has("center"):
        if not clause.has(_SIZES["height"]):
            raise Unsettled(f"the {body.name} seems to stand on the floor")
        return body.top - floor
    return world.measure("level", body, body) - floor


def _extents(world: World, token: str, names: list[str], unit: str) -> Verdict:
    body = world.body(token)
    sizes = np.array([world.metres(world.measure(name, body, body)) for name in names])
    parts = [f"{_in_unit(size, unit)} {_ADJECTIVES[name]}" for size, name in zip(sizes, names, strict=True)]
    return Verdict(f"{', '.join(parts[:-1])} and {parts[-1]}", sizes, 0.15 + 0.15 * sizes.max())


def _dimensions(world: World, token: str, unit: str) -> Verdict:
    size = np.array([*map(world.metres, world.body(token).size)])
    length, width, height = (_in_unit(metres, unit) for metres in size)
    return Verdict(f"{length} long, {width} wide and {height} high", size, 0.15 + 0.15 * size[0])
