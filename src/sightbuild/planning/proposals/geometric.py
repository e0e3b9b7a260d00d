"""Plan a given shape: tile it, by SMC over layers and then local repair, and order the bricks."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from sightbuild.bricks import LEGO, Brick, Build, Builder, Library
from sightbuild.bricks.connections import loose_pieces, pieces
from sightbuild.errors import NoPlan
from sightbuild.planning.sequencing.sequence import sequence
from sightbuild.planning.tiling import inventory_limits, trimming
from sightbuild.planning.tiling.notes import notes_on
from sightbuild.planning.tiling.prices import Prices
from sightbuild.planning.tiling.search import Search
from sightbuild.shapes.shape import Shape

Inventory = inventory_limits.Inventory
PRICES = {
    "robot": Prices(scaffold=7.0, scaffold_block=0.2, scaffold_on_model=19.0),
    "hand": Prices(hanging=1.5, seam=0.25),
}
ATTEMPTS = 3
SECOND_LOOK_BRICKS = 1000  # a larger model that is sound is not tiled again to spare a scaffold


def plan_shape(
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
    particles: int = 20,
    inventory: Inventory | None = None,
    press_newtons: float | None = None,
) -> Build:
    """A verified build of the shape, with `details["notes"]` on where it differs. Raises NoPlan.

    `inventory` counts the blocks that may be used, by width, length and colour.
    """
    job = _Job(library, builder, particles, rng, press_newtons)
    if inventory is None:
        build = job.plan(shape)
        commonest = Counter(brick.color for brick in build.bricks if brick.color).most_common(1)
        bricks = [b if b.color or not commonest else replace(b, color=commonest[0][0]) for b in build.bricks]
    else:
        build = job.plan_from_stock(shape, inventory)
        bricks = inventory_limits.hand_out(build.bricks, inventory)
    colored = iter(bricks)
    build = replace(build, steps=tuple(next(colored) if isinstance(s, Brick) else s for s in build.steps))
    return replace(build, details={**build.details, "notes": notes_on(build, shape, inventory is not None)})


def tile(
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
    particles: int = 20,
) -> list[Brick]:
    """Bricks that fill the shape, lowest first, with no check of forces. Hidden ones have no colour."""
    job = _Job(library, builder, particles, rng)
    return job.tile(shape, job.search)


def mend(
    bricks: Sequence[Brick],
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
) -> list[Brick]:
    """Re-tile the neighbourhoods where separate pieces of a tiling meet."""
    return _Job(library, builder, 1, rng).search.mend(shape, bricks)


@dataclass(frozen=True)
class _Job:
    library: Library
    builder: Builder
    particles: int
    rng: np.random.Generator
    press_newtons: float | None = None

    @property
    def search(self) -> Search:
        prices = PRICES[self.builder]
        if self.builder == "robot" and not self.library.part(1, 1):
            prices = replace(prices, scaffold=inf)
        return Search(self.library.footprints, prices, self.particles, self.rng)

    def tile(self, shape: Shape, search: Search) -> list[Brick]:
        if not shape.cells.any():
            raise NoPlan("The shape is empty.")
        if self.library.part(1, 1):
            return search.tile(shape)
        shape = trimming.widened(shape, self.library)
        return trimming.unpropped(search.tile(shape), shape, self.library, self.builder)

    def plan(self, shape: Shape, search: Search | None = None) -> Build:
        """Tile and order. If that fails, or forces call for scaffolds, again with more overlap."""
        search = search or self.search
        builds: list[Build] = []
        for attempt in range(1, ATTEMPTS + 1):
            try:
                bricks = self.tile(shape, search)
                builds.append(sequence(bricks, self.library, self.builder, self.press_newtons))
            except NoPlan:
                if attempt == ATTEMPTS and not builds:
                    raise
            if builds and (attempt > 1 or not self._worth_another(builds[0])):
                break
            search = replace(search, prices=replace(search.prices, seam=search.prices.seam + 0.3))
        return builds[0] if len(builds) == 1 else min(builds, key=_faults)

    def _worth_another(self, build: Build) -> bool:
        if self.particles == 1 or self.press_newtons or len(build.bricks) > SECOND_LOOK_BRICKS:
            return False
        for_forces = [s for s in build.scaffolds if self.builder == "hand" or (s.stays and not s.z)]
        return bool(for_forces) and len(for_forces) > len(loose_pieces(build.bricks))

    def plan_from_stock(self, shape: Shape, inventory: Inventory) -> Build:
        """A build with enough blocks of each size in stock, whose bricks have the colours that they want."""
        owned = +inventory_limits.by_size(inventory)
        studs, cells = inventory_limits.studs(owned), shape.cells.sum()
        if studs < cells and (self.library.part(1, 1) or not studs):
            raise NoPlan(
                f"The shape has {cells} cells, and the inventory's bricks fill only {studs}: it is short "
                f"of {cells - studs}. Try a smaller --size, or --hollow."
            )
        # The plan made with no inventory comes first, so that a plan's own parts list is always enough.
        builds = [self.plan(shape)]
        if not inventory_limits.shortfall(builds[0], inventory) and not inventory_limits.off_color(
            builds[0].bricks, inventory
        ):
            return builds[0]
        shape, search = inventory_limits.repainted(shape, inventory), self.search
        footprints = [
            size for size in search.footprints if inventory_limits.size_of(*size) in {*owned, (1, 1)}
        ]
        for _ in range(ATTEMPTS):
            blocks = sum(scaffold.height for scaffold in builds[-1].scaffolds)
            if inventory_limits.shortfall(builds[-1], inventory)[1, 1]:
                dearer = 4 * search.prices.scaffold_block
                search = replace(search, prices=replace(search.prices, scaffold_block=dearer))
            search = replace(
                search, footprints=footprints, inventory=inventory_limits.set_aside(inventory, blocks)
            )
            with suppress(NoPlan):
                builds.append(self.plan(shape, search))
            if not inventory_limits.shortfall(builds[-1], inventory):
                break
        nearest = min(
            reversed(builds),
            key=lambda build: inventory_limits.studs(inventory_limits.shortfall(build, inventory)),
        )
        if inventory_limits.shortfall(nearest, inventory):
            raise NoPlan(_what_is_short(nearest, inventory))
        return nearest


def _faults(build: Build) -> tuple[int, int]:
    return len(pieces(build.finished)), sum(4 if scaffold.stays else 1 for scaffold in build.scaffolds)


def _what_is_short(build: Build, inventory: Inventory) -> str:
    short = inventory_limits.shortfall(build, inventory)
    listed = ", ".join(f"{number} of {width}x{length}" for (width, length), number in sorted(short.items()))
    message = f"The inventory is short: the nearest plan found needs more bricks ({listed})."
    if short[1, 1] and (blocks := sum(scaffold.height for scaffold in build.scaffolds)):
        message += f" Its scaffolds take {blocks} 1x1 blocks."
        if build.builder == "robot":
            message += " --builder hand needs few or none."
    return f"{message} Add those bricks, or try a smaller --size or --hollow."
