"""What a prompt's words promise of the finished shape, and the check of each promise against it.

A word counts as followed only together with its promise, so one that a later edit, a second thing or a small
size has undone gets a note.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.drawing import Drawing
from sightbuild.language.prompts import coloring, notes
from sightbuild.language.prompts.parts import strokes_called
from sightbuild.language.prompts.sight import Path, Sight, path_of
from sightbuild.messages import Message

_LEAST_AREA = 0.75  # Square studs, which is an eye.
_LEAST_SHARE = 0.3  # Of a part or a thing, for it to be of a colour.
# Parts that cannot be counted once they touch.
_APART = frozenset("eye ear window door candle button mast chimney horn wheel funnel flag".split())  # noqa: SIM905


@dataclass(frozen=True, kw_only=True)
class Promise:
    """`within` is the path of a thing's group in the whole model, and `guests` those of what it carries."""

    said: str
    within: Path = ()
    guests: frozenset[Path] = frozenset()

    def settled(self, blueprint: Blueprint) -> "Promise":
        """The promise with its names looked up in the thing's own blueprint, once that is fully edited."""
        return self

    def holds(self, sight: Sight) -> bool:
        raise NotImplementedError

    def _own(self, sight: Sight, paths: frozenset[tuple[Path, str]] | None = None) -> list[int]:
        """The thing's strokes, or those of them that have one of these paths and colours."""
        depth = len(self.within)
        return [
            k
            for k, stroke in enumerate(sight.strokes)
            if (path := path_of(stroke))[:depth] == self.within
            and not any(path[: len(guest)] == guest for guest in self.guests)
            and (paths is None or (path[depth:], stroke.color) in paths)
        ]


@dataclass(frozen=True, kw_only=True)
class Carried(Promise):
    """That a thing which is on another is neither hidden nor tiny. `least` is its `area_in_front`."""

    least: float

    def holds(self, sight: Sight) -> bool:
        return sight.area_in_front(self._own(sight)) >= self.least


@dataclass(frozen=True, kw_only=True)
class Shown(Promise):
    """That a part, a role or a feature shows: in a `color`, or so many times, if those are given.

    It is in at least `apart` separate pieces.
    """

    name: str
    color: str | None = None
    count: int | None = None
    apart: int = 0
    paths: frozenset[tuple[Path, str]] = frozenset()

    def settled(self, blueprint: Blueprint) -> Promise:
        strokes = strokes_called(self.name, blueprint)
        return replace(self, paths=frozenset((path_of(each), each.color) for each in strokes))

    def _is_one(self, name: str) -> bool:
        """Whether a part is one of those counted, as a foremast is one of the masts."""
        return name.removesuffix("s").endswith(self.name.removesuffix("s"))

    def holds(self, sight: Sight) -> bool:
        own = self._own(sight, self.paths)
        named = [k for k in own if self.name in sight.strokes[k].names]
        alike = [k for k in own if any(self._is_one(name) for name in sight.strokes[k].names)]
        if self.count is not None and self.count not in sight.counts(
            alike or own, self.name.removesuffix("s") not in _APART
        ):
            return False
        if self.apart and sight.pieces(named) < self.apart:
            return False
        if self.color is None:
            return sight.area(own) >= _LEAST_AREA
        solids = sight.colors(named)
        enough = coloring.area_of_hue(solids, self.color) >= _LEAST_SHARE * sum(solids.values())
        return enough and sight.inked(own, self.color) >= _LEAST_AREA


@dataclass(frozen=True, kw_only=True)
class Colored(Promise):
    """That a thing is of a colour, which is one of `among` that it was given.

    Its `natural` colours, which are those of its roof, its wheels and the like, are not held against it.
    """

    color: str
    among: int = 1
    natural: frozenset[str] = frozenset()

    def settled(self, blueprint: Blueprint) -> Promise:
        return replace(self, natural=frozenset(coloring.natural_colors(blueprint)))

    def holds(self, sight: Sight) -> bool:
        areas = sight.colors(self._own(sight))
        own = coloring.area_of_hue(areas, self.color)
        rest = coloring.rivals(areas, self.color, self.natural)
        whole = max(own + sum(rest.values()), sum(areas.values()) / 3)
        return self.color in areas and own >= _LEAST_SHARE / self.among**2 * whole


@dataclass(frozen=True, kw_only=True)
class Uncolored(Promise):
    """That no more than a few marks of a thing have a colour."""

    color: str

    def holds(self, sight: Sight) -> bool:
        areas = sight.colors(self._own(sight))
        return areas.get(self.color, 0) <= sum(areas.values()) / 20


def broken(promises: Iterable[Promise], drawing: Drawing) -> list[Message]:
    """A note that names the words whose promises the drawing does not keep, or none if it keeps them all."""
    if not (promises := list(promises)):
        return []
    sight = Sight(drawing)
    return notes.not_shown(each.said for each in promises if not each.holds(sight))
