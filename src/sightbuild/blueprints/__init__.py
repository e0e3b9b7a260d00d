"""Blueprints: things described as named, coloured solids, and the catalogue of them. See guide.md."""

from pathlib import Path

from sightbuild.blueprints.blueprint import Blueprint, varied
from sightbuild.blueprints.diagnosis import diagnose
from sightbuild.blueprints.drawing import draw, resolved, size_of, sized
from sightbuild.blueprints.edits import (
    Lacking,
    countable,
    recolor,
    scale_part,
    set_count,
    stretch,
    swap_color,
    switch,
)
from sightbuild.blueprints.faults import FaultyBlueprint
from sightbuild.blueprints.index import Entry, entries
from sightbuild.blueprints.inscriptions import inscribed
from sightbuild.blueprints.joining import attach, letters, side_by_side
from sightbuild.blueprints.legibility import legible
from sightbuild.blueprints.reading import kind, load, loads
from sightbuild.blueprints.writing import dump

__all__ = [
    "Blueprint", "Entry", "FaultyBlueprint", "Lacking", "attach", "countable", "diagnose", "draw", "dump",
    "entries", "guide", "inscribed", "kind", "legible", "letters", "load", "loads", "recolor", "resolved",
    "scale_part", "set_count", "side_by_side", "size_of", "sized", "stretch", "swap_color", "switch",
    "varied",
]  # fmt: skip


def guide() -> str:
    """All that a person or a language model needs to write a blueprint."""
    return Path(__file__).with_name("guide.md").read_text("utf-8")
