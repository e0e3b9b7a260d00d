"""Colours that mean the same thing in every picture."""

from collections.abc import Iterable
from colorsys import rgb_to_hsv

from sightbuild.bricks.colors import Rgb, find

SCAFFOLD: Rgb = (240, 130, 190)
CLEAR: Rgb = (205, 232, 245)
INK: Rgb = (35, 40, 48)

_SCAFFOLDS = (SCAFFOLD, (160, 215, 50), (255, 160, 60), (170, 125, 240))
_DISTINCT_TURN = 0.14  # of the colour wheel


def is_clear(color: str | None) -> bool:
    """Whether a part of this colour can be seen through."""
    known = find(color)
    return known is not None and known.transparent


def scaffold_color(bricks: Iterable[Rgb]) -> Rgb:
    """Pink, or another hue if bricks of these colours could be taken for pink ones."""
    hues = [hue for hue, saturation, _ in (rgb_to_hsv(*color) for color in set(bricks)) if saturation > 0.25]

    def distance(color: Rgb) -> float:
        own = rgb_to_hsv(*color)[0]
        return min([_DISTINCT_TURN, *(abs((own - hue + 0.5) % 1 - 0.5) for hue in hues)])

    return max(_SCAFFOLDS, key=distance)
