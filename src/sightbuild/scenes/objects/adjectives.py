"""Keeping the objects that fit a label's adjectives: the green chairs, the round table."""

from collections.abc import Callable, Sequence
from itertools import compress

import cv2
import numpy as np

from sightbuild.scenes.objects.boxes import Thing, of_colour
from sightbuild.scenes.things import COLOURS, HUES

_LEAST_COLOUR = 0.1


def _roundness(thing: Thing) -> float:
    """1 for a disc, 0.85 for a square, and less for whatever is longer than it is wide."""
    outline = cv2.convexHull((thing.points @ thing.axes[:2].T).astype(np.float32))
    return (cv2.contourArea(outline) / max(np.pi * cv2.minEnclosingCircle(outline)[1] ** 2, 1e-9)) ** 0.36


def _colours(thing: Thing) -> np.ndarray:
    """The object's pixels. For a flat thing that is its whole box, since depth may cover only its frame."""
    if thing.kind.build != "flat":
        return thing.colours
    return np.vstack([each.view.image[each.window].reshape(-1, 3) for each in thing.sightings])


def _bulk(thing: Thing) -> float:
    return float(np.linalg.norm(thing.size))


_MERITS: dict[str, Callable[[Thing], float]] = {
    **dict.fromkeys(("round", "circular"), _roundness),
    **dict.fromkeys(("big", "large"), _bulk),
    **dict.fromkeys(("small", "little"), lambda thing: 1 / max(_bulk(thing), 1e-9)),
    "rectangular": lambda thing: 1 / max(_roundness(thing), 0.1),
    "long": lambda thing: thing.size[0],
    "tall": lambda thing: thing.size[2],
    "short": lambda thing: 1 / max(thing.size[2], 1e-9),
}


def coloured(pixels_of_each: Sequence[np.ndarray], name: str) -> list[bool]:
    """Which objects have the colour: enough of it to see, and not far less than another has."""
    shares = [float(of_colour(pixels, name).mean()) for pixels in pixels_of_each]
    of_best = 0.2 if name in HUES else 0.5  # Most things have some grey, black or white on them.
    least = max(_LEAST_COLOUR, of_best * max(shares, default=0))
    return [share >= least for share in shares]


def having(things: list[Thing], qualities: Sequence[str]) -> list[Thing]:
    """The things that fit the adjectives. Shapes such as "round" are judged against the others."""
    for quality in qualities:
        if quality in COLOURS:
            fits = coloured([_colours(thing) for thing in things], quality)
        else:
            merits = [_MERITS[quality](thing) for thing in things]
            fits = [merit >= 0.88 * max(merits) for merit in merits]
        things = list(compress(things, fits))
    return things
