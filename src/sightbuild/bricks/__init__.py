"""Plain values for bricks and builds, and the rules for placing them."""

from sightbuild.bricks.blocks import Brick, Build, Builder, Cell, Scaffold, Step
from sightbuild.bricks.library import DUPLO, LEGO, LIBRARIES, Library, Part

__all__ = [
    "DUPLO",
    "LEGO",
    "LIBRARIES",
    "Brick",
    "Build",
    "Builder",
    "Cell",
    "Library",
    "Part",
    "Scaffold",
    "Step",
]
