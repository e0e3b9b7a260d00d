"""Plans of plain bricks for a coarse shape: tile it, order the bricks, and try again if that goes badly."""

from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from sightbuild.bricks import Brick, Build, Builder, studded_box
from sightbuild.bricks.connections import loose_pieces, pieces
from sightbuild.errors import NoPlan
from sightbuild.planning.sequencing.sequence import sequence
from sightbuild.planning.supply import Supply
from sightbuild.planning.tiling import trimming
from sightbuild.planning.tiling.prices import Prices
from sightbuild.planning.tiling.search import Search
from sightbuild.shapes.shape import Shape

PRICES = {
    "robot": Prices(scaffold=7.0, scaffold_block=0.2, scaffold_on_model=19.0),
    "hand": Prices(hanging=1.5, seam=0.25),
}
ATTEMPTS = 3
SECOND_LOOK_BRICKS = 1000  # a larger model that is sound is not tiled again to spare a scaffold
SMALL_CELLS = 2000


@dataclass(frozen=True)
class BrickTiler:
    """Its bricks have the colour that they ask for, or none if they are hidden."""

    supply: Supply
    builder: Builder
    particles: int
    rng: np.random.Generator
    press_newtons: float | None = None

    @property
    def search(self) -> Search:
        """A search that takes no account of the inventory."""
        library, prices = self.supply.library, PRICES[self.builder]
        if self.builder == "robot" and not library.part(1, 1):
            prices = replace(prices, scaffold=inf)
        return Search(library.footprints, prices, self.particles, self.rng, Supply(library))

    def rationed(self, search: Search, scaffold_blocks: int = 0) -> Search:
        """The search kept to the inventory, less some 1x1 blocks. Their lot may go below 0."""
        supply, inventory = self.supply, self.supply.inventory or {}
        sizes = [s for s in search.footprints if s == (1, 1) or supply.offers(studded_box(*s), None)]
        spare = supply.key(studded_box(1, 1)), None
        left = {**inventory, spare: inventory.get(spare, 0) - scaffold_blocks}
        return replace(search, footprints=sizes, supply=replace(supply, inventory=left))

    def tile(self, shape: Shape, search: Search) -> list[Brick]:
        library = self.supply.library
        if library.part(1, 1):
            return search.tile(shape)
        shape = trimming.widened(shape, library)
        return trimming.unpropped(search.tile(shape), shape, library, self.builder)

    def plan(self, shape: Shape, search: Search) -> Build:
        """Tile and order. If that fails, or forces call for scaffolds, again with more overlap."""
        builds: list[Build] = []
        for attempt in range(1, ATTEMPTS + 1):
            try:
                bricks = self.tile(shape, search)
                builds.append(sequence(bricks, self.supply.library, self.builder, self.press_newtons))
            except NoPlan:
                if attempt == ATTEMPTS and not builds:
                    raise
            if builds and (attempt > 1 or not self._worth_another(builds[0])):
                break
            search = replace(search, prices=replace(search.prices, seam=search.prices.seam + 0.3))
        return builds[0] if len(builds) == 1 else min(builds, key=faults)

    def _worth_another(self, build: Build) -> bool:
        if self.particles == 1 or self.press_newtons or len(build.bricks) > SECOND_LOOK_BRICKS:
            return False
        for_forces = [s for s in build.scaffolds if self.builder == "hand" or (s.stays and not s.z)]
        return bool(for_forces) and len(for_forces) > len(loose_pieces(build.bricks))

    def plan_from_stock(self, shape: Shape) -> Build:
        """The build that is least short of bricks, for a shape in the inventory's colours."""
        supply, search, builds = self.supply, self.search, []
        # The plan made with no inventory comes first, so that a plan's own parts list is always enough.
        # A large model is spared that if the inventory has more bricks than its list could.
        if supply.owned.total() <= shape.cells.sum() / 2 or shape.cells.sum() < SMALL_CELLS:
            builds.append(self.plan(shape, search))
            if not supply.shortfall(builds[0]) and not supply.off_color(builds[0].bricks):
                return builds[0]
        for _ in range(ATTEMPTS):
            blocks = sum(scaffold.height for scaffold in builds[-1].scaffolds) if builds else 0
            if builds and supply.shortfall(builds[-1])[supply.key(studded_box(1, 1))]:
                dearer = 4 * search.prices.scaffold_block
                search = replace(search, prices=replace(search.prices, scaffold_block=dearer))
            with suppress(*([NoPlan] if builds else [])):
                builds.append(self.plan(shape, self.rationed(search, blocks)))
            if not supply.shortfall(builds[-1]):
                break
        return min(reversed(builds), key=lambda build: supply.shortfall(build).total())


def faults(build: Build) -> tuple[int, int]:
    """A key by which builds with fewer pieces, and then fewer scaffolds, come first."""
    return len(pieces(build.finished)), sum(4 if scaffold.stays else 1 for scaffold in build.scaffolds)
