"""Plan a given shape: choose its parts, order them, and give them real colours.

Plain bricks are laid by `tiling`, and plates, tiles and slopes by `fitting`.
"""

from collections.abc import Sequence

import numpy as np

from sightbuild.bricks import LEGO, Brick, Build, Builder, Library, PartSet
from sightbuild.bricks.inventory import Inventory
from sightbuild.errors import BadInput, NoPlan
from sightbuild.messages import Message, Option
from sightbuild.planning import shortage
from sightbuild.planning.fitting.fit import Fitting
from sightbuild.planning.fitting.planner import plan_fitted, plan_from_stock
from sightbuild.planning.supply import Supply
from sightbuild.planning.tiling.notes import notes_on
from sightbuild.planning.tiling.tiler import BrickTiler
from sightbuild.shapes.sampling import coarsen, refine
from sightbuild.shapes.shape import Shape

_MENDABLE = 0.1  # A plan may yet keep to an inventory that lacks this share of its first layout.


def plan_shape(
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
    particles: int = 20,
    inventory: Inventory | None = None,
    press_newtons: float | None = None,
    parts: PartSet = "bricks",
) -> Build:
    """A verified build of a coarse or fine shape, with `details["notes"]` on where it differs. Raises NoPlan.

    Its colours are the shape's paint, or the nearest that have been made or that the `inventory` holds.
    """
    supply = _supply(library, builder, parts, inventory)
    given, shape = shape, _prepared(shape, supply)
    if inventory is not None:
        shortage.check_volume(shape, supply)
    if shape.fine and inventory is None:
        build = plan_fitted(shape, supply, particles, rng, press_newtons)
    elif shape.fine:
        asked = _prepared(given, Supply(library, parts))
        build = plan_from_stock(shape, asked, supply, particles, rng, press_newtons)
    else:
        tiler = BrickTiler(supply, builder, particles, rng, press_newtons)
        build = tiler.plan(shape, tiler.search) if inventory is None else tiler.plan_from_stock(shape)
    if inventory is not None:
        shortage.check_parts(build, supply)
    build = supply.colored(build)
    if not supply.has_clear_columns(build):
        note = Message(
            "no-clear-parts", "The inventory lacks clear parts: build the clear columns in any colour."
        )
        build = build.detailed(clear_columns=False, notes=[*build.details.get("notes", ()), note])
    return build.detailed(
        notes=[*notes_on(build, shape, inventory is not None), *build.details.get("notes", ())]
    )


def count_parts(
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
    particles: int = 20,
    inventory: Inventory | None = None,
    parts: PartSet = "bricks",
) -> int:
    """How many parts the shape takes, with no order or check of forces. Its plan may take a few more.

    Raises NoPlan if the inventory is plainly too small.
    """
    supply = _supply(library, builder, parts, inventory)
    shape = _prepared(shape, supply)
    if inventory is not None:
        shortage.check_volume(shape, supply)
    if shape.fine:
        laid = Build(tuple(Fitting(shape, supply, particles, rng).search()))
    else:
        tiler = BrickTiler(supply, builder, particles, rng)
        search = tiler.search if inventory is None else tiler.rationed(tiler.search)
        laid = Build(tuple(tiler.tile(shape, search)), library)
    if inventory is not None and supply.shortfall(laid).total() > _MENDABLE * len(laid.steps):
        shortage.check_parts(laid, supply)
    return len(laid.steps)


def tile(
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
    particles: int = 20,
) -> list[Brick]:
    """Plain bricks that fill the shape, lowest first, with no check of forces. Hidden ones have no colour."""
    tiler = BrickTiler(Supply(library), builder, particles, rng)
    return tiler.tile(_prepared(shape, tiler.supply), tiler.search)


def mend(
    bricks: Sequence[Brick],
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
) -> list[Brick]:
    """Re-tile the neighbourhoods where separate pieces of a tiling meet."""
    return BrickTiler(Supply(library), builder, 1, rng).search.mend(shape, bricks)


def _supply(library: Library, builder: Builder, parts: PartSet, inventory: Inventory | None) -> Supply:
    if parts != "bricks" and (builder != "hand" or library != LEGO):
        cause = "Plates, tiles and slopes are for LEGO that is built by hand."
        raise BadInput(Message("parts-not-offered", cause, "Use {bricks}.", bricks=Option("parts", "bricks")))
    return Supply(library, parts, inventory)


def _prepared(shape: Shape, supply: Supply) -> Shape:
    """The shape on the grid that the parts need, in colours that can be had."""
    if not shape.cells.any():
        raise NoPlan(Message("empty-shape", "The shape is empty."))
    return supply.repainted(coarsen(shape) if supply.part_set == "bricks" else refine(shape))
