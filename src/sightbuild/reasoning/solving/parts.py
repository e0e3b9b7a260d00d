"""Restating a query about a part of a thing as one about the whole, which is what is measured."""

from dataclasses import replace

from sightbuild.language.questions import query as q
from sightbuild.scenes.things import describe

_SEATS = ("seat", "seat cushion")
_BACKS = ("backrest", "back rest", "seat back", "back")
_ABOUT_TURN = q.Movement(True, frozenset({"around"}), 180)


def of_wholes(query: q.Query) -> q.Query:
    """The query with a seat's parts replaced by the seat, if it names only one seat."""
    things = list(dict.fromkeys(q.things_in(query)))
    parts = [thing for thing in things if thing.label in _SEATS + _BACKS]
    wholes = [thing for thing in things if thing not in parts and _is_sat_on(thing)]
    for part in parts if len(wholes) == 1 else ():
        if all(pick.landmark == wholes[0] and pick.by not in q.MEASURES for pick in part.picks):
            query = _of_whole(query, part, wholes[0])
    return query


def _is_sat_on(thing: q.Named) -> bool:
    kind = describe(thing.label)[0]
    return kind.build == "seat" and kind.name != "laptop"  # That is only shaped like one.


def _of_whole(query: q.Query, part: q.Named, whole: q.Named) -> q.Query:
    asked, viewer = query.asked, query.viewer
    if asked == q.Colour(part):
        return replace(query, asked=q.Colour(replace(whole, quantity=part.quantity)))
    if part.label in _SEATS:
        way = getattr(asked, "way", None)
        return q.swapped(query, part, whole) if way == q.Way(frozenset({"on"}), (part,)) else query
    if viewer.toward == part and viewer.at == (whole,) and viewer.side is None:
        return replace(query, viewer=replace(viewer, toward=None, moves=(_ABOUT_TURN, *viewer.moves)))
    if asked in (q.Size(part, ("top",)), q.Size(part, ("elevation",))):
        return replace(query, asked=q.Size(whole, ("top",)))
    return query
