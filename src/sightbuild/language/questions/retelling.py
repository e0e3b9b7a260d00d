"""A query in plain words, so that the asker can see how their question was read."""

from collections.abc import Iterable, Sequence
from math import inf, log10

from sightbuild.language.questions import query as q
from sightbuild.language.questions.words import metres_per
from sightbuild.language.vocabulary import ORDINALS
from sightbuild.scenes.things import plural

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
_EXTENTS = {"longest": "longest side", "shortest": "shortest side"}
_ADJECTIVES = {"height": "tall", "length": "long", "width": "wide", "depth": "deep", "volume": "big"}
_BEARINGS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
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


def compass_point(degrees: float) -> str:
    """The nearest of the eight points to a bearing, which is in degrees east of north."""
    return _BEARINGS[round(degrees / 45) % 8]


def name_of(place: q.Place, many: bool = False) -> str:
    """A place in words, such as "the chair nearest the door". With `many`, "chairs nearest the door"."""
    if not isinstance(place, q.Named):
        return f"image {place.index + 1}" if isinstance(place, q.Image) else "the viewer"
    before, after = [], []
    for pick in place.picks:
        if pick.by in q.MEASURES and pick.landmark == q.ME:
            before += [*ORDINALS[place.rank : place.rank + 1 if place.rank else 0], _superlative(pick.by)]
        elif pick.by != "other":
            after.append(f"{_PREPOSITIONS.get(pick.by, pick.by)} {name_of(pick.landmark)}")
    if many:
        return " ".join([*before, plural(place.label), *after])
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


def move_words(move: q.Movement) -> str:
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
    if isinstance(claim, q.Movement):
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
    if isinstance(query.asked, q.Distance | q.Size | q.Margin) and not getattr(query.asked, "ratio", False):
        return f"{round(value / metres_per(query.unit), 3):g} {query.unit}"
    return f"{round(value, 3):g}{' degrees' if isinstance(query.asked, q.Angle) else ''}"


def _extents(target: q.Place, extents: Sequence[str]) -> str:
    if extents[0] in ("elevation", "top"):
        return (
            f"the height of {'the top of ' if extents[0] == 'top' else ''}{name_of(target)} above the floor"
        )
    return f"the {listed(_EXTENTS.get(each, each) for each in extents)} of {name_of(target)}"


def _comparison(asked: q.Compare, claims: Sequence[object]) -> str:
    """A comparison as people ask it. With no claims, it offers both answers, as in "taller or shorter"."""
    first, second = asked.first, asked.second
    words = [str(claim) for claim in claims] or [
        word for word, (measure, _) in q.MEASURES.items() if measure == first.measure
    ]
    offered = listed((_COMPARATIVES.get(word, word) for word in words), "or")
    one, other = name_of(first.of), name_of(second.of)
    if first.measure == "count":
        return f"are there {offered} {name_of(first.of, many=True)} than {name_of(second.of, many=True)}"
    if first.measure == "distance":
        links = ["to" if word == "near" else "from" for word in words]
        offered = listed(
            (f"{_COMPARATIVES.get(w, w)} {link}" for w, link in zip(words, links, strict=True)), "or"
        )
        offered += f" {name_of(first.origin)}"
        if second.origin == first.origin:
            return f"is {one} {offered} than {other} is"
        subject = "it" if second.of == first.of else other
        return f"is {one} {offered} than {subject} is {links[-1]} {name_of(second.origin)}"
    if second.measure != first.measure:
        return f"is {one} {offered} than it is {_ADJECTIVES.get(second.measure, second.measure)}"
    return f"is {one} {'seen ' if first.measure == 'appearance' else ''}{offered} than {other}"


def _margin(query: q.Query, asked: q.Margin, claims: Sequence[object]) -> str:
    """A comparison with its amount, as in "is the couch over 0.2 m taller than the table"."""
    opening, word, rest = _comparison(q.Compare(asked.first, asked.second), [asked.word]).partition(
        f" {_COMPARATIVES.get(asked.word, asked.word)} "
    )
    if not claims:
        return f"how {'many times' if asked.ratio else 'much'}{word}{opening} {rest}"
    offered = listed((claim_words(claim, query) for claim in claims), "or")
    if asked.ratio and asked.first.measure in _ADJECTIVES and asked.first.of != asked.second.of:
        adjective = _ADJECTIVES[asked.first.measure]
        return f"{opening} {offered} times as {adjective} as {name_of(asked.second.of)}"
    return f"{opening} {offered}{' times' if asked.ratio else ''}{word}{rest}"


def _span(asked: q.Motion | q.Angle | q.Circling) -> str:
    return f"from {name_of(asked.start)} to {name_of(asked.end)}"


def _camera_action(move: q.Movement) -> str:
    if "still" in move.parts:
        return "keep its direction" if move.turning else "stay in place"
    return f"{'turn' if move.turning else 'move'} {move_words(move)}".strip()


def _asked(asked: q.Asked) -> str:
    where = f" {way_words(way)}" if (way := getattr(asked, "way", None)) else ""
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
            return f"what is {_extents(target, extents)}"
        case q.Ordering(measure, things):
            names = listed(map(name_of, things)) if things else "they"
            return f"in what order are {names}, starting with the {_superlative(measure)}"
        case q.Count(target):
            return f"how many {name_of(target, many=True)} are there{where}"
        case q.Exists(target):
            return f"is there {name_of(target) if target else 'anything'}{where}"
        case q.Colour(target):
            return f"what colour is {name_of(target)}"
        case q.Facing(target):
            return f"which way does {name_of(target)} face"
        case q.Motion(_, _, of):
            return f"which way did the camera {listed(sorted(of))} {_span(asked)}"
        case q.Angle(_, _, tilt):
            return f"by what angle did the camera {'tilt' if tilt else 'turn'} {_span(asked)}"
        case q.Circling(_, _, subject):
            return f"which way did the camera go round {name_of(subject)} {_span(asked)}"
        case q.Approach(target):
            return f"does that step lead closer to {name_of(target)}, or farther away"
        case q.Pictured(target, which):
            how = {"earlier": " first", "later": " last", "bigger": " best"}.get(which or "", "")
            return f"which images show {name_of(target)}{how}"
        case q.Visible(target):
            return f"is {name_of(target)} in view"
    return "which statement holds"


def _viewer(viewer: q.Viewer) -> list[str]:
    told = []
    if north := viewer.north:
        start, point = name_of(north.start), compass_point(north.degrees)
        told.append(
            f"if {name_of(north.end)} is {point} of {start}" if north.end else f"if {start} faces {point}"
        )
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


def _question(query: q.Query) -> str:
    """What the query asks, with the answers that it offers."""
    asked, claims = query.asked, [claim for claim in query.claims if claim not in (None, True)]
    if isinstance(asked, q.Compare):
        return _comparison(asked, claims)
    if isinstance(asked, q.Margin):
        return _margin(query, asked, claims)
    if not claims:
        return _asked(asked)
    offered = listed((claim_words(claim, query) for claim in claims), "or")
    match asked:
        case q.Direction(target) | q.Colour(target):
            return f"is {name_of(target)} {offered}"
        case q.Size(target, extents):
            return f"is {_extents(target, extents)} {offered}"
        case q.Distance(one, other, gap):
            between = "the gap between" if gap else "the distance between the centres of"
            return f"is {between} {name_of(one)} and {name_of(other)} {offered}"
        case q.Count(target, way):
            where = f" {way_words(way)}" if way else ""
            return f"is the number of {name_of(target, many=True)}{where} {offered}"
        case q.Facing(target):
            return f"does {name_of(target)} face {offered}"
        case q.Approach(target):
            ways = ("closer to" if claim == "near" else "farther from" for claim in claims)
            return f"does that step lead {listed(ways, 'or')} {name_of(target)}"
        case q.Motion():
            moves = (listed(map(_camera_action, claim)) for claim in claims if isinstance(claim, tuple))
            return f"{_span(asked)}, did the camera {listed(moves, 'or')}"
        case q.Angle(_, _, tilt):
            return f"{_span(asked)}, did the camera {'tilt' if tilt else 'turn'} by {offered}"
        case q.Circling(_, _, subject):
            return f"{_span(asked)}, did the camera go {offered} round {name_of(subject)}"
    return f"{_asked(asked)}: {offered}"


def retold(query: q.Query) -> str:
    """The query as one English question."""
    text = ", ".join([*_viewer(query.viewer), _question(query)])
    return f"{text[0].upper()}{text[1:]}?{' The question asks what is false.' if query.denied else ''}"
