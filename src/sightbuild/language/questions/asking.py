"""Building a query from a tagged question, before its options are read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from sightbuild.language.questions import query as q
from sightbuild.language.questions.phrases import Tagged, TaggedPhrase, Unread, move_of, spans_of, way_of

Read = tuple[q.Asked, Sequence[object]]  # What is asked, and the claims that the question itself offers.

_PLAIN = {"height": "taller", "length": "longer", "width": "wider", "depth": "deeper", "size": "bigger"}
_SPANNING = (
    "far", "farther", "further", "away", "off", "distance", "distant", "near", "nearer", "close", "closer",
    "within", "from", "me", "i", "you", "camera", "move", "travel", "walk", "gap", "ahead", "reach",
)  # fmt: skip


@dataclass(frozen=True)
class Setting:
    """A sentence's context: its viewer, the number of images, and the unit of bare numbers."""

    viewer: q.Viewer
    images: int
    unit: str = "m"
    named: tuple[q.Image, ...] = ()  # The images that any of the sentences name.


def _one(places: Sequence[q.Place], default: q.Place | None = None) -> q.Place:
    if len(set(places)) > 1 or (place := next(iter(places), default)) is None:
        raise Unread
    return place


def _thing(told: Tagged, role: str = "target") -> q.Named:
    if not isinstance(place := _one(told.places(role)), q.Named):
        raise Unread
    return place


def ways_in(told: Tagged, anchors: Sequence[q.Place] = ()) -> list[q.Way]:
    """The directions offered. Each takes the anchors after it, or else the sentence's, or `anchors`."""
    marks, ways = told.having("ask", "anchor"), []
    shared = told.places("anchor") or anchors
    own = told.said("ask") & {"own"}
    for at, phrase in enumerate(marks):
        if phrase.role == "ask":
            later = marks[at + 1 :]
            end = next((n for n, each in enumerate(later) if each.role == "ask" and each.said), len(later))
            its = replace(told, phrases=tuple(later[:end])).places("anchor") or shared
            if way := way_of(phrase, list(dict.fromkeys(its))):
                ways.append(replace(way, parts=way.parts | own))
    return ways


def measures_in(phrases: Sequence[TaggedPhrase]) -> list[str]:
    """The comparative of each phrase that has one."""
    said = [[part for part in phrase.parts if part in q.MEASURES] for phrase in phrases]
    return [each[-1] for each in said if each]


def _way(told: Tagged) -> q.Way | None:
    """The sentence's single direction, even if other words split its phrase."""
    way = way_of(told.whole("ask"), list(dict.fromkeys(told.places("anchor"))))
    if (
        way
        and way.anchors != (q.ME,)
        and told.said("ask") & q.CONTACTS
        and way.parts & q.SIDES
        and _says(told, "my")
    ):
        raise Unread  # In "on a table on my left", the side is the table's place.
    if way is None and told.places("anchor") and told.kind != "which":
        raise Unread
    return way


def _where(told: Tagged, setting: Setting) -> Read:
    said, ways = told.said("ask"), ways_in(told)
    if told.form != "open" and (way := _way(told)):
        ways = [way]
    anchor = ways[0].anchors[0] if ways else _one(told.places("anchor"), q.ME)
    if told.having("amount") or (told.form == "open" and len(ways) == 1):
        raise Unread
    style = (
        "clock" if "clock" in said else "compass" if "compass" in said or setting.viewer.north else "sides"
    )
    if style == "sides" and not ways and _says(told, "side"):
        style = "side"
    elif style == "sides" and not ways and not told.having("anchor") and _says(told, "where", "whereabouts"):
        style = "place" if setting.viewer == q.AT_CAMERA else style
    return q.Direction(_one(told.places("target")), anchor, style), ways  # type: ignore[arg-type]


def _which(told: Tagged, setting: Setting) -> Read:
    way, anchors = _way(told), told.places("anchor")
    measures = {part for part in told.said("ask") if part in q.MEASURES} - {"left", "right"}
    if measures == {"near", "earlier"}:  # What is reached first is the nearest.
        measures = {"near"}
    if len(measures) > 1 or not (way or measures):
        raise Unread
    measure = min(measures, default=None)
    further = {word.text for each in told.having("ask") for word in each.words} & {"my", "your", "me", "our"}
    if way and not anchors and not measure and not further and way.parts in ({"left"}, {"right"}):
        way, measure = (way, None) if setting.viewer.moves else (None, min(way.parts))
    colours = [colour for phrase in told.having("category") for colour in phrase.colours]
    anchor = way.anchors[0] if way else _one(anchors, q.ME)
    offered = told.places("target")
    if 1 < sum(map(_image, offered)) < len(offered):  # The thing is what the images are compared by.
        raise Unread
    of_a_kind = len(offered) == 1 or ("name" in told.said("category") and not offered)
    # "Which is taller?" chooses between things that were named before, not among all.
    of_a_kind |= not offered and not way and any(word.text.endswith("er") for word in told.whole("ask").words)
    return q.Choose(way, measure, anchor, next(iter(colours), None), of_a_kind), offered if offered[
        1:
    ] else ()


def _distance(told: Tagged, setting: Setting) -> Read:
    ends = [*told.places("target"), *told.places("anchor")]
    unplaced = len(ends) == 1 and "it" in told.whole("").playing("") and _says(told, "from")
    if unplaced and ends != [q.Named("")] and not _says(told, "to"):  # "How far is it from the chair?"
        ends = [q.Named(""), *ends]
    if len(told.places("target")) > 1 and not _image(ends[-1]) and _says(told, "and", "or"):
        raise Unread
    if (
        len(ends) == 1
        and _says(told, "apart", "between", "each")
        and not _says(told, "me", "camera", "i", "you")
    ):
        if not isinstance(ends[0], q.Named) or not ends[0].words.endswith("s"):  # Such as "the two tables".
            raise Unread
        ends = [q.Named(ends[0].label, (q.Pick(side),)) for side in ("left", "right")]
    if not ends and not told.having("at"):
        ends = [q.Image(0), q.Image(setting.images - 1)] if _says(told, "move", "travel", "walk") else []
    if not 1 <= len(ends) <= 2 or told.said("ask") & q.SIDES:
        raise Unread
    paired = _says(
        told, "apart", "between", "each", "separate", "separates", "separating", "separation", "of"
    )
    if (
        len(ends) == 2
        and _says(told, "and")
        and _says(told, "away", "me", "camera")
        and not paired
        and not told.having("toward", "at")
    ):
        raise Unread  # "How far away are the chair and the couch?" asks two things.
    if len(ends) == 1 and told.having("amount") and not _says(told, *_SPANNING):
        raise Unread  # "Is it under a metre?" is likelier about its size.
    one, other = [*ends, q.ME][:2]
    return q.Distance(one, other, "gap" in told.said("ask")), spans_of(told.having("amount"), setting.unit)


def _image(place: q.Place) -> bool:
    return isinstance(place, q.Image)


def _says(told: Tagged, *words: str) -> bool:
    return any(word.text in words for phrase in told.phrases for word in phrase.words)


def _size(told: Tagged, setting: Setting) -> Read:
    extents = [part for phrase in told.having("ask") for part in phrase.parts if part in q.EXTENTS]
    if not extents:
        compared = [q.MEASURES[part][0] for part in measures_in(told.having("amount"))]
        extents = [{"level": "height"}.get(name, name) for name in compared if name != "count"]
    for ruling in ("top", "elevation", "longest", "shortest"):  # "The length of its longest side" is one.
        extents = [ruling] if ruling in extents else extents
    extents = [name for name in extents if name != "size"] or extents  # "Its size, just the height".
    extents, spans = list(dict.fromkeys(extents)), spans_of(told.having("amount"), setting.unit)
    if not extents or not set(extents) <= set(q.EXTENTS) or told.places("anchor"):
        raise Unread
    if told.said("ask") & {"front", "behind"}:  # "The chair's back" is a part of it.
        raise Unread
    if spans and (len(extents) > 1 or extents == ["size"] or (len(spans) > 1 and _says(told, "by", "x"))):
        raise Unread
    if extents == ["elevation"] and _says(told, "far"):
        return q.Distance(_one(told.places("target")), q.Named("floor")), spans
    return q.Size(_one(told.places("target")), tuple(extents)), spans


def _compare(told: Tagged, setting: Setting) -> Read:
    claims, target = measures_in(told.having("ask")), _one(told.places("target"))
    extents = [part for part in told.said("ask") if part in _PLAIN]
    names = {q.MEASURES[claim][0] for claim in claims or [_PLAIN[name] for name in extents]}
    names = {"length"} if names == {"length", "height"} else names  # "Longer or shorter".
    if len(names) != 1 or told.having("amount") or re.search(r"\bas .* as\b", str(told.whole())):
        raise Unread
    first = q.Quantity(names.pop(), target, _one(told.places("anchor"), q.ME))
    others, origins = told.places("other"), told.places("origin")
    if not others and first.measure != "distance" and first.origin != q.ME:  # "Before the bottle".
        first, others = replace(first, origin=q.ME), [first.origin]
    if claims and extents and not others:  # "Longer than it is tall".
        return q.Compare(first, replace(first, measure=_only(extents))), claims
    second = q.Quantity(first.measure, _one(others, target), _one(origins, first.origin))
    if first == second or (first.measure != "distance" and (first.origin, second.origin) != (q.ME, q.ME)):
        raise Unread
    return q.Compare(first, second), claims


def _only(words: Sequence[str]) -> str:
    if len(set(words)) != 1:
        raise Unread
    return words[0]


def _order(told: Tagged, setting: Setting) -> Read:
    measure = _only(measures_in(told.having("ask")))
    return q.Ordering(measure, tuple(told.places("target")), _one(told.places("anchor"), q.ME)), ()


def _count(told: Tagged, setting: Setting) -> Read:
    parities = [part for phrase in told.having("ask") for part in phrase.parts if part in ("odd", "even")]
    return q.Count(replace(_thing(told), quantity="any"), _way(told)), parities or spans_of(
        told.having("amount"), None
    )


def _exists(told: Tagged, setting: Setting) -> Read:
    target, way = replace(_thing(told), quantity="any") if told.having("target") else None, _way(told)
    if not (
        target or (way and _says(told, "anything", "something", "object", "objects", "furniture"))
    ) or told.having("amount"):
        raise Unread
    return q.Exists(target, way), [True]


def _colour(told: Tagged, setting: Setting) -> Read:
    claims = [phrase.colours for phrase in told.having("ask")]
    if not all(claims) or told.places("anchor"):
        raise Unread
    thing = _thing(told)
    several = thing.words.endswith("s") and not thing.label.endswith("s") and not thing.picks
    return q.Colour(replace(thing, quantity="all") if several else thing), claims


def _facing(told: Tagged, setting: Setting) -> Read:
    ways = ways_in(told)
    if not ways and told.form != "open":  # "Does it face the door?"
        ways = [q.Way(frozenset({"toward"}), (_one(told.places("anchor"), q.ME),))]
    return q.Facing(_thing(told)), ways


def _ends(told: Tagged, setting: Setting) -> tuple[q.Image, q.Image]:
    """The images between which the camera moved. They default to the first and the last."""
    starts, ends = [*told.places("anchor"), *setting.viewer.at][:1], told.places("target")
    if not starts and not ends and 0 < len(setting.named) < setting.images:
        starts, ends = [setting.named[0]], [*setting.named[1:]]
    if not starts and len(ends) == 2:
        starts, ends = ends[:1], ends[1:]
    start, end = _one(starts, q.Image(0)), _one(ends, q.Image(setting.images - 1))
    if not isinstance(start, q.Image) or not isinstance(end, q.Image) or start == end:
        raise Unread
    return start, end


def _motion(told: Tagged, setting: Setting) -> Read:
    verbs = {{"tilt": "turn"}.get(part, part) for part in told.said("ask") & {"move", "turn", "tilt"}}
    moves = [move_of(phrase, verbs == {"turn"}) for phrase in told.having("ask")]
    claims = [(move,) for move in moves if move.parts]
    if told.having("amount") or (told.form == "open" and len(claims) == 1):
        raise Unread
    if not verbs and not claims and not told.having("target", "anchor"):
        raise Unread
    return q.Motion(*_ends(told, setting), frozenset(verbs or {"move"})), claims


def _angle(told: Tagged, setting: Setting) -> Read:
    return q.Angle(*_ends(told, setting), "tilt" in told.said("ask")), spans_of(told.having("amount"), None)


def senses_in(told: Tagged) -> list[str]:
    return [part for phrase in told.having("ask") for part in phrase.parts if "clockwise" in part]


def _circle(told: Tagged, setting: Setting) -> Read:
    return q.Circling(*_ends(told, setting), _thing(told, "subject")), senses_in(told)


def _approach(told: Tagged, setting: Setting) -> Read:
    claims = list(dict.fromkeys(measures_in(told.having("ask"))))
    if not set(claims) <= {"near", "far"}:
        raise Unread
    if any(not move.turning for move in setting.viewer.moves):
        return q.Approach(_one(told.places("target"))), claims
    thing, (start, end) = _thing(told, "subject"), _ends(told, setting)
    return q.Compare(q.Quantity("distance", thing, end), q.Quantity("distance", thing, start)), claims


def _pictured(told: Tagged, setting: Setting) -> Read:
    offered = told.places("anchor")
    if not all(isinstance(place, q.Image) for place in offered):
        raise Unread
    return q.Pictured(_thing(told), min(measures_in(told.having("ask")), default=None)), [
        (each,) for each in offered
    ]


def _visible(told: Tagged, setting: Setting) -> Read:
    if {word.text for word in told.whole("", "ask").words} & {"left", "behind", "above", "below", "side"}:
        raise Unread  # It asks where the thing is seen.
    return q.Visible(_thing(told)), [True]


_READERS: dict[str, Callable[[Tagged, Setting], Read]] = {
    "where": _where,
    "which": _which,
    "distance": _distance,
    "size": _size,
    "compare": _compare,
    "order": _order,
    "count": _count,
    "exists": _exists,
    "colour": _colour,
    "facing": _facing,
    "motion": _motion,
    "angle": _angle,
    "circle": _circle,
    "approach": _approach,
    "pictured": _pictured,
    "visible": _visible,
    "statements": lambda *_: (q.Statements(), ()),
}


def query_of(told: Tagged, setting: Setting) -> q.Query:
    if told.kind not in _READERS or (told.having("other", "origin") and told.kind != "compare"):
        raise Unread
    asked, claims = _READERS[told.kind](told, setting)
    polar = len(claims) == 1 and (told.form != "open" or claims == [True])
    if not polar and (len(claims) == 1 or (told.form == "polar" and not claims)):
        raise Unread
    form = "polar" if polar else "choice" if claims else "open"
    return q.Query(asked, form, tuple(claims), setting.viewer, told.form == "denied", None, setting.unit)  # type: ignore[arg-type]
