"""Reading where a question puts the viewer, and which way it says north is."""

import cmath
from dataclasses import replace
from math import degrees

from sightbuild.language.questions.phrases import (
    Tagged,
    TaggedPhrase,
    Unread,
    move_of,
    place_of,
    turn_degrees,
    way_of,
)
from sightbuild.language.questions.query import (
    COMPASS,
    ME,
    SIDES,
    Image,
    Movement,
    Named,
    North,
    Place,
    Viewer,
    Way,
)

_STANDS = ("beside", "front", "behind", "inside")


def viewer_of(told: Tagged, lost: bool) -> Viewer:
    """The viewer that the question describes. `told` holds the phrases of all its sentences."""
    at: list[Place] = []
    sides: list[str | None] = []
    for phrase in told.having("at"):
        first = next(filter(None, phrase.parts), "")
        sides.append(first if first in _STANDS else None)
        start = max((n + 1 for n, part in enumerate(phrase.parts[:4]) if part == sides[-1]), default=0)
        at += filter(None, [place_of(phrase.cut(start))])
    at = list(dict.fromkeys(at))
    if (
        len(at) == 2 and isinstance(at[0], Image) and isinstance(at[1], Named)
    ):  # "In image 2, if I sat on it".
        at = at[1:]
    between = "between" in (word.text for word in told.whole().words)
    if len(at) > 1 + between or (len(at) == 2 and any(isinstance(place, Image) for place in at)):
        raise Unread
    using, facing, away = (told.places(role) for role in ("using", "toward", "away"))
    side = next(filter(None, sides), None) if at and isinstance(at[0], Named) else None
    if using and not at:
        at, side = using[-1:], "front"
    looked_at = list(dict.fromkeys(facing or using or away))
    toward = looked_at[-1] if looked_at else None
    if isinstance(toward, Named) and not toward.label:  # "Facing it".
        toward = at[0] if at else toward
    moves = [Movement(True, frozenset({"around"}), 180)] if away and not (facing or using) else []
    moves += filter(None, map(_move, told.having("turn", "walk")))
    cues = (
        ()
        if at and side != "front" and (toward or isinstance(at[0], Image))
        else tuple(map(_cue, told.having("cue")))
    )
    viewer = Viewer(tuple(at), side, toward, cues, tuple(moves), _north(told))
    return replace(viewer, lost=lost and not viewer.placed)


def _move(phrase: TaggedPhrase) -> Movement | None:
    move = move_of(phrase, phrase.role == "turn")
    if not move.parts and move.amount is None:
        return None
    if move.turning:
        return Movement(True, frozenset({"right"}), turn_degrees(move))
    if not move.parts & SIDES:
        raise Unread
    return move


def _cue(phrase: TaggedPhrase) -> tuple[Named, Way]:
    """Read a clue to the viewer's heading, such as "the door on my left"."""
    end = max((at + 1 for at, part in enumerate(phrase.parts) if part in ("name", "landmark")), default=0)
    thing, way = place_of(phrase.cut(0, end)), way_of(phrase.cut(end), ())
    if not isinstance(thing, Named) or not way:
        raise Unread
    return thing, way


def _north(told: Tagged) -> North | None:
    if not (said := told.said("compass")) & COMPASS.keys():
        return None
    bearing = 90 - degrees(cmath.phase(sum(COMPASS[point] for point in said & COMPASS.keys())))
    ends = told.places("compass_of")
    if len(ends) > 1:
        raise Unread
    if "toward" in said or not ends:
        return North(bearing, ends[0] if ends else ME)
    return North(bearing, next(iter(told.places("compass_from")), ME), ends[0])
