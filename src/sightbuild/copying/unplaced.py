"""Which object is meant, in photos that show it but give it no place."""

from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from sightbuild.copying.ambiguity import several_matches
from sightbuild.copying.choosing import SUBJECT, Wanted
from sightbuild.copying.colouring import like_most
from sightbuild.errors import BadInput
from sightbuild.language.questions.query import Pick
from sightbuild.reasoning.capture import Capture
from sightbuild.scenes.masks import Detection, Window, coloured_apart, window_of
from sightbuild.scenes.objects.adjectives import coloured
from sightbuild.scenes.scene import size_of
from sightbuild.scenes.things import colours_in

_LEAST_OWN = 0.3  # With less than this share unlike its box's rim, the object itself fills the rim.
_SURE = 0.5  # A detection in a photo that has no place is believed from this score up.


@dataclass(frozen=True, eq=False)
class Glimpse:
    """An object in the photo with that `number`."""

    number: int
    image: np.ndarray
    found: Detection

    @property
    def window(self) -> Window:
        return window_of(self.found.box, size_of(self.image))

    @cached_property
    def pixels(self) -> np.ndarray:
        """Its own, as far as can be told: the ground, which shows between legs, is left out."""
        box = self.image[self.window]
        pixels = box[coloured_apart(self.image, self.window)]
        own = ~like_most(pixels, np.vstack([box[0], box[-1], box[:, 0], box[:, -1]]))
        return pixels[own] if own.mean() > _LEAST_OWN else pixels

    @property
    def prominence(self) -> float:
        return float(self.found.score**2 * np.prod(self.found.box[2:] - self.found.box[:2]))

    @property
    def across(self) -> float:
        return float(self.found.box[::2].mean())


def glimpses(capture: Capture, wanted: Wanted) -> tuple[list[Glimpse], list[str]]:
    """The object in each photo where it is sure to be the one meant, and notes if there were others."""
    mention = wanted.mention
    photos = [] if capture.scene.has_depth else _photos(capture, mention.label)
    if not photos:
        return [], []
    if not mention.picks and wanted.number is None:
        # What the photos were taken of stands out in some, though not in each.
        plain = [
            seen for seen in photos if len(seen) == 1 or seen[0].prominence > SUBJECT * seen[1].prominence
        ]
        if mention.quantity == "any" or 2 * len(plain) >= len(photos):
            note = f"Where a photo shows more than one {mention.label}, the most prominent was taken."
            notes = [note] if any(len(seen) > 1 for seen in photos) else []
            return [seen[0] for seen in plain or photos[:1]], notes
    seen = next((seen for seen in photos if len(seen) > 1), photos[0])
    if len(seen) == 1 and wanted.number in (None, 1) and not mention.rank:
        return [each[0] for each in photos], wanted.alone_notes
    chosen = _chosen(wanted, seen)
    return [chosen], [f"Of {len(seen)} matches, this is the one {_whereabouts(chosen)}."]


def _photos(capture: Capture, label: str) -> list[list[Glimpse]]:
    """For each photo with a match, its matches, the most prominent first."""
    frames = capture.scene.frames
    seen = [
        Glimpse(index + 1, frames[index].image, found)
        for index, detections in sorted(capture.boxes[label].items())
        for found in detections
        if found.score >= _SURE
    ]
    for colour in colours_in(label):
        seen = list(compress(seen, coloured([each.pixels for each in seen], colour)))
    seen.sort(key=lambda each: -each.prominence)
    return [[each for each in seen if each.number == n] for n in sorted({each.number for each in seen})]


def _chosen(wanted: Wanted, seen: list[Glimpse]) -> Glimpse:
    """One photo tells left from right, but neither size nor distance."""
    mention, order = wanted.mention, seen
    place = mention.rank if wanted.number is None else wanted.number - 1
    if wanted.number is None and mention.picks in ((Pick("left"),), (Pick("right"),)):
        order = sorted(seen, key=lambda each: each.across, reverse=mention.picks[0].by == "right")
    elif wanted.number is None:
        raise _several(wanted, seen, f'Without depth, "{wanted.text}" may be any of {len(seen)} objects.')
    if not 0 <= place < len(order):
        raise _several(wanted, seen, f'There is no "{wanted.text}".')
    return order[place]


def _several(wanted: Wanted, seen: list[Glimpse], cause: str) -> BadInput:
    label = wanted.mention.label
    otherwise = f'a colour, or a side, as in "the left {label}"'
    return BadInput(several_matches(cause, label, [_whereabouts(each) for each in seen], otherwise))


def _whereabouts(glimpse: Glimpse) -> str:
    return f"{glimpse.across:.0%} of the way across image {glimpse.number}"
