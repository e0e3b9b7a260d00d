"""The common colours in which bricks are sold."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Color:
    """A colour with its catalogue codes. For these colours Rebrickable's id is the LDraw code."""

    name: str
    rgb: tuple[int, int, int]
    ldraw: int
    bricklink: int


COLORS = {
    color.name: color
    for color in (
        Color("black", (0x1B, 0x2A, 0x34), 0, 11),
        Color("blue", (0x1E, 0x5A, 0xA8), 1, 7),
        Color("green", (0x00, 0x85, 0x2B), 2, 6),
        Color("red", (0xB4, 0x00, 0x00), 4, 5),
        Color("yellow", (0xFA, 0xC8, 0x0A), 14, 3),
        Color("white", (0xF4, 0xF4, 0xF4), 15, 1),
        Color("tan", (0xD7, 0xBA, 0x8C), 19, 2),
        Color("orange", (0xD6, 0x79, 0x23), 25, 4),
        Color("lime", (0xA5, 0xCA, 0x18), 27, 34),
        Color("reddish brown", (0x5F, 0x31, 0x09), 70, 88),
        Color("light bluish grey", (0x96, 0x96, 0x96), 71, 86),
        Color("dark bluish grey", (0x64, 0x64, 0x64), 72, 85),
        Color("dark blue", (0x19, 0x32, 0x5A), 272, 63),
        Color("dark red", (0x72, 0x00, 0x12), 320, 59),
    )
}
DEFAULT_COLOR = "red"


def rgb(color: str | None) -> tuple[int, int, int]:
    """How a brick's `color` looks."""
    return COLORS[color or DEFAULT_COLOR].rgb
