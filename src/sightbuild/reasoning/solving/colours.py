"""A thing's colour, by the basic names that most of its pixels have."""

from collections import Counter

import cv2
import numpy as np

from sightbuild.language.questions.query import Colour
from sightbuild.reasoning.solving.bodies import Body
from sightbuild.reasoning.solving.findings import ClaimFit, Finding, Solution, Unsettled
from sightbuild.reasoning.solving.world import World
from sightbuild.scenes.objects.boxes import Thing, of_colour

# Where each name's hues end, in degrees.
_HUES = {"red": 15, "orange": 38, "yellow": 64, "green": 175, "blue": 258, "purple": 320, "pink": 340}
_SAME = {
    "gray": "grey",
    "silver": "grey",
    "tan": "beige",
    "cream": "beige",
    "violet": "purple",
    "navy": "blue",
}
_NEUTRAL = ("black", "white", "grey")
_VIVID = 1.7  # A hue is what people name, though shade, legs and frames may cover more.
_MAIN, _ALSO = 0.4, 0.25  # The least shares of the first colour that is named, and of any other.
_SAMPLE = 300


def _own_pixels(thing: Thing) -> np.ndarray:
    """The object's pixels. A flat one uses its whole best picture, since depth may cover only its frame."""
    if thing.kind.build not in ("flat", "screen"):
        return thing.colours
    best = max(thing.sightings, key=lambda each: each.mask.size * each.window[0].step ** 2)
    return best.view.image[best.window].reshape(-1, 3)


def _pixels(world: World, bodies: list[Body]) -> np.ndarray:
    """A sample of the pixels' colours, with the lighting perturbed in each Monte Carlo sample."""
    each = [_own_pixels(body.thing) for body in bodies if body.thing]
    pixels = np.vstack([own[:: 1 + len(own) * len(each) // _SAMPLE] for own in each])
    return (pixels * np.exp(world.noise(0.1) + world.noise(0.015, 3))).clip(0, 255)


def colour_share(world: World, body: Body, name: str) -> float:
    """The fraction of the object that could be called by that colour's name."""
    return float(of_colour(_pixels(world, [body]), name).mean())


def _shares(pixels: np.ndarray) -> dict[str, float]:
    hue, saturation, value = cv2.cvtColor(pixels[None].astype(np.float32) / 255, cv2.COLOR_RGB2HSV)[0].T
    warm, dull = (hue > 12) & (hue < 50), (saturation < 0.2) | (saturation * value < 0.06)
    shaded_orange = (saturation > 0.9) & (value > 0.4)  # Shade darkens a colour, but leaves it as pure.
    rules = {  # The first that fits a pixel names it. Otherwise its hue does.
        "black": (dull & (value < 0.26)) | (warm & (value < 0.18)),
        "white": dull & (value > 0.62),
        "grey": dull,
        "beige": warm & (saturation < 0.43) & (value > 0.4),
        "brown": warm & (hue < 40) & ((value < 0.62) | (saturation < 0.7)) & ~shaded_orange,
        "green": (hue > 55) & (hue < 70) & (saturation < 0.7),
        "purple": (hue > 300) & (hue < 340) & (value < 0.5),
    }
    by_hue = np.array([*_HUES, "red"])[np.searchsorted([*_HUES.values()], hue)]
    counts = Counter(np.select([*rules.values()], [*rules], by_hue).tolist())
    weights = {name: count * (1 if name in _NEUTRAL else _VIVID) for name, count in counts.items()}
    return {name: weight / sum(weights.values()) for name, weight in weights.items()}


def colour(asked: Colour, world: World) -> Solution:
    target = asked.target
    pixels = _pixels(world, world.bodies(target) if target.quantity == "all" else [world.body(target)])
    shares = _shares(pixels)

    def fits(names: tuple[str, ...]) -> ClaimFit:
        """A name counts in part for pixels that it might describe, and more for those that it does."""
        exact = sum(shares.get(name, 0) for name in {_SAME.get(name, name) for name in names})
        loose = [float(of_colour(pixels, name).mean()) for name in names]
        score = (exact + 0.5 * max(loose)) * (1 if min(loose) > 0.08 else 0.5)
        # In between, the worlds differ, so that neither a yes nor a no is settled.
        return ClaimFit(bool(score > 0.42 + world.noise(0.1)), score - 0.2)

    def finds() -> Finding:
        names = sorted((name for name in shares if shares[name] > _ALSO), key=lambda name: -shares[name])
        if not names or (shares[names[0]] < _MAIN and len(names) < 2):
            raise Unsettled("many-colours", thing=target)
        return Finding("colours", names[0], detail=names[:2])

    return Solution(fits, finds)
