"""Plain values for parts and builds, and the rules for placing them."""

from sightbuild.bricks.blocks import Block, Brick, Build, Builder, Placed, Scaffold, Step, is_plain, place
from sightbuild.bricks.catalog import PartSet, all_parts, find_part, part_numbered, parts_in, studded_box
from sightbuild.bricks.library import DUPLO, LEGO, LIBRARIES, MAX_SIZE, BlockSize, Library
from sightbuild.bricks.parts import PLATES_PER_LAYER, Cell, Column, Family, Part, Spot

__all__ = [
    "DUPLO",
    "LEGO",
    "LIBRARIES",
    "MAX_SIZE",
    "PLATES_PER_LAYER",
    "Block",
    "BlockSize",
    "Brick",
    "Build",
    "Builder",
    "Cell",
    "Column",
    "Family",
    "Library",
    "Part",
    "PartSet",
    "Placed",
    "Scaffold",
    "Spot",
    "Step",
    "all_parts",
    "find_part",
    "is_plain",
    "part_numbered",
    "parts_in",
    "place",
    "studded_box",
]
