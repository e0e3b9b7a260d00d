"""The gate through which every plan passes: an order and scaffolds that keep the promises."""

from collections.abc import Sequence

from sightbuild.bricks import LEGO, Brick, Build, Builder, Library
from sightbuild.bricks.placement import with_scaffolds


def sequence(
    bricks: Sequence[Brick],
    library: Library = LEGO,
    builder: Builder = "robot",
    press_newtons: float | None = None,
) -> Build:
    """Order the bricks and add scaffolds, so that every step can be placed."""
    return Build(with_scaffolds(bricks), library, builder)
