"""A query in plain words, so that the asker can see how their question was read."""

from collections.abc import Iterable
from math import inf, log10

from sightbuild.language.questions import query as q
from sightbuild.language.questions.words import metres_per
from sightbuild.language.vocabulary import ORDINALS

_COMPARATIVES = {"near": "closer", "far": "farther", "roomier": "larger in area", "less": "fewer"} | {
    side: f"further {side}" for side in ("left", "right")
}
_SUPERLATIVES = {
    "near": "nearest", "far": "farthest", "left": "leftmost", "right": "rightmost", "earlier": "first seen",
    "later": "last seen", "more": "most numerous", "less": "least numerous", "roomier": "largest in area",
}  # fmt: skip
_PREPOSITIONS = {
    "left": "left of", "right": "right of", "front": "in front of", "beside": "next to", "inside": "in",
    "near": "nearest", "far": "farthest from", "away": "away from", "under": "holding up",
}  # fmt: skip
_EXTENTS = {"longest": "longest side", "shortest": "shortest side", "top": "top's height above the floor"} | {
    "elevation": "height above the floor"
}
_MOVING = {"front": "forward", "behind": "backward", "above": "up", "below": "down", "exactly": "straight"}
_ORDER = ("exactly", "north", "south", "east", "west", "front", "behind", "left", "right", "above", "below")


def listed(words: Iterable[str], joint: str = "and") -> str:
    *first, last = words
    return f"{', '.join(first)} {joint} {last}" if first else last


def in_unit(metres: float, unit: str) -> str:
    """To the centimetre at least, however large the unit."""
    number = metres / metres_per(unit)
    decimals = 0 if number > 20 else max(2, 2 + round(log10(metres_per(unit))))
    return f"{number:.{decimals}f} {unit}"


def _superlative(measure: str) -> str:
    return _SUPERLATIVES.get(measure, measure.removesuffix("r") + "st")


def name_of(place: q.Place) -> str:
    if not isinstance(place, q.Named):
        return f"image {place.index + 1}" if isinstance(place, q.Image) else "the viewer"
    before, after = [], []
    for pick in place.picks:
        if pick.by in q.MEASURES and pick.landmark == q.ME:
            before += [*ORDINALS[place.rank : place.rank + 1 if place.rank else 0], _superlative(pick.by)]
        elif pick.by != "other":
            after.append(f"{_PREPOSITIONS.get(pick.by, pick.by)} {name_of(pick.landmark)}")
    article = {"the": "the", "any": "any", "all": "every"}[place.quantity]
    return " ".join([article, *before, place.label, *after])


def _sorted(parts: frozenset[str]) -> list[str]:
    return sorted(parts - {"own"}, key=lambda part: _ORDER.index(part) if part in _ORDER else len(_ORDER))


def way_words(way: q.Way, anchored: bool = True) -> str:
    """Without its anchors, a way is as short as "left"."""
    if way.hour is not None:
        words = f"at {way.hour:g} o'clock from"
    else:
        sides = [_PREPOSITIONS.get(part, part) for part in _sorted(way.parts - {"exactly"})]
        words = "-".join(sides) + " of" if way.parts & q.COMPASS.keys() else " and ".join(sides)
        words = f"directly {words}" if "exactly" in way.parts else words
    if not anchored:
        return words.replace(" of", "").removesuffix(" from")
    own = ", by its own sides" if "own" in way.parts else ""
    return f"{words} {listed(map(name_of, way.anchors))}{own}"


def move_words(move: q.Move) -> str:
    ways = " and ".join(_MOVING.get(part, part) for part in _sorted(move.parts)).replace(
        "straight and", "straight"
    )
    if move.amount is None:
        return ways
    if move.turning and move.amount < 0:
        return f"{-move.amount:g} degrees left"
    return f"{move.amount:g} {'degrees' if move.turning else 'm'} {ways}".strip()


def claim_words(claim: object, query: q.Query, anchored: bool = True) -> str:
    if isinstance(claim, q.Span):
        low, high = (_amount(value, query) for value in (claim.low, min(claim.high, 1e9)))
        if claim.high == inf:
            return f"{'at least' if claim.low == round(claim.low, 4) else 'over'} {low}"
        if claim.low == 0 < claim.high:
            return f"{'at most' if claim.high == round(claim.high, 4) else 'under'} {high}"
        return low if low == high else f"{low} to {high}"
    if isinstance(claim, q.Way):
        return way_words(claim, anchored)
    if isinstance(claim, q.Move):
        verb = "turned " if claim.turning else "moved "
        return verb + move_words(claim) if anchored else move_words(claim)
    if isinstance(claim, tuple):
        return listed(claim_words(each, query, anchored) for each in claim)
    if isinstance(claim, q.Query):
        return retold(claim).rstrip("?")
    if isinstance(claim, q.Me | q.Image | q.Named):
        return name_of(claim)
    return _COMPARATIVES.get(str(claim), str(claim))


def _amount(value: float, query: q.Query) -> str:
    if isinstance(query.asked, q.Distance | q.Size):
        return f"{round(value / metres_per(query.unit), 3):g} {query.unit}"
    return f"{round(value, 3):g}{' degrees' if isinstance(query.asked, q.Angle) else ''}"


def _quantity(quantity: q.Quantity) -> str:
    origin = f" from {name_of(quantity.origin)}" if quantity.measure == "distance" else ""
    name = {"across": "place from left to right", "appearance": "first sighting"}.get(quantity.measure)
    return f"the {name or quantity.measure} of {name_of(quantity.of)}{origin}"


def _asked(asked: q.Asked) -> str:
    where = f" {way_words(way)}" if (way := getattr(asked, "way", None)) else ""
    span = f"from {name_of(asked.start)} to {name_of(asked.end)}" if hasattr(asked, "start") else ""  # type: ignore[union-attr]
    match asked:
        case q.Direction(target, anchor):
            return f"where is {name_of(target)} from {name_of(anchor)}"
        case q.Choose(_, measure, anchor, colour):
            most = f" {_superlative(measure)}" if measure else ""
            origin = f" from {name_of(anchor)}" if measure in ("near", "far") and not where else ""
            return f"which{f' {colour} thing' if colour else ''} is{most}{where}{origin}".replace(
                "nearest from", "nearest to"
            )
        case q.Distance(one, other, gap):
            ends = "nearest points" if gap else "centres"
            return f"how far is {name_of(one)} from {name_of(other)}, between their {ends}"
        case q.Size(target, extents):
            return f"what is the {listed(_EXTENTS.get(each, each) for each in extents)} of {name_of(target)}"
        case q.Compare(first, second):
            return f"how does {_quantity(first)} compare with {_quantity(second)}"
        case q.Order(measure, things):
            of = f" of {listed(map(name_of, things))}" if things else ""
            return f"what is the order{of}, from the {_superlative(measure)}"
        case q.Count(target):
            return f"what is the count of {name_of(target).replace('any', 'every', 1)}{where}"
        case q.Exists(target):
            return f"is there {name_of(target) if target else 'anything'}{where}"
        case q.Colour(target):
            return f"what colour is {name_of(target)}"
        case q.Facing(target):
            return f"which way does {name_of(target)} face"
        case q.Motion(_, _, of):
            return f"which way did the camera {listed(sorted(of))} {span}"
        case q.Angle(_, _, tilt):
            return f"by what angle did the camera {'tilt' if tilt else 'turn'} {span}"
        case q.Circling(_, _, subject):
            return f"which way did the camera go round {name_of(subject)} {span}"
        case q.Approach(target):
            return f"does that step lead to or from {name_of(target)}"
        case q.Pictured(target, which):
            how = {"earlier": " first", "later": " last", "bigger": " best"}.get(which or "", "")
            return f"which images show {name_of(target)}{how}"
        case q.Visible(target):
            return f"is {name_of(target)} in view"
    return "which statement holds"


def _viewer(viewer: q.Viewer) -> list[str]:
    told = []
    if north := viewer.north:
        way = (
            f"from {name_of(north.start)} to {name_of(north.end)}"
            if north.end
            else f"that {name_of(north.start)} faces"
        )
        told.append(f"with the way {way} at {north.degrees % 360:.0f} degrees by the compass")
    if viewer.at:
        side = "between" if len(viewer.at) > 1 else _PREPOSITIONS.get(viewer.side or "", viewer.side) or "at"
        told.append(f"{side} {listed(map(name_of, viewer.at))}")
    if viewer.side == "inside":
        told[-1] = f"coming in by {name_of(viewer.at[0])}"
    if viewer.toward:
        told.append(f"facing {name_of(viewer.toward)}")
    told += [f"with {name_of(thing)} {way_words(way)}" for thing, way in viewer.cues]
    return told + [
        f"after {'turning' if move.turning else 'moving'} {move_words(move)}" for move in viewer.moves
    ]


def retold(query: q.Query) -> str:
    asked, text = query.asked, _asked(query.asked)
    if claims := [claim_words(claim, query) for claim in query.claims if claim not in (None, True)]:
        offered = listed(claims, "or")
        if isinstance(asked, q.Direction | q.Colour):
            text = f"is {name_of(asked.target)} {offered}"
        elif query.form == "polar" and isinstance(asked, q.Size | q.Count):
            text = f"{text.removeprefix('what ')} {offered}"
        else:
            text += f": {offered}"
    text = ", ".join([*_viewer(query.viewer), text])
    return f"{text[0].upper()}{text[1:]}?{' What is asked for is what is false.' if query.denied else ''}"
