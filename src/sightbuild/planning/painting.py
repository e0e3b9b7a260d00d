"""Giving one colour to bricks that were chosen without regard to colour."""

from sightbuild.bricks import LEGO, Build, colors
from sightbuild.bricks.availability import made
from sightbuild.planning.supply import closest


def painted_as_made(build: Build, color: str) -> Build:
    """The build in that colour, or with a note in the nearest one in which all its parts have been made."""
    numbers = {brick.part.number for brick in build.bricks if brick.part.number}
    available = [name for name in colors.COLORS if all(made(number, name) for number in numbers)]
    if build.library != LEGO or color in available or not available:
        return build.painted(color)
    other = closest(color, tuple(available))
    note = f"Some of these parts were never made in {color}, so the model is {other}."
    return build.painted(other).detailed(notes=[*build.details.get("notes", ()), note])
