"""Where to put scaffolds that forces call for, as opposed to those that placement calls for."""

from collections.abc import Container, Iterator, Sequence

import numpy as np

from sightbuild.bricks import Brick, Scaffold, Step
from sightbuild.bricks.connections import loose_pieces
from sightbuild.bricks.placement import Site
from sightbuild.physics.structure import Structure

# A prop that is not in the plan already must be this much more useful, and more again to stand on the model.
_NEW, _ON_MODEL = 0.6, 0.3
_APART = 5  # Studs between props that are chosen together.


def gaps_under(brick: Brick, site: Site) -> Iterator[Scaffold]:
    """The scaffold for each cell of the brick that has nothing right under it in `site`."""
    columns = (site.scaffold_under(x, y, brick.z) for x, y in brick.footprint)
    return (column for column in columns if column.height)


def for_loose_pieces(model: Sequence[Step], site: Site, planned: Container[Scaffold]) -> list[Scaffold]:
    """One scaffold for each piece that does not reach the baseplate, as near under its middle as may be."""
    props = []
    for piece in loose_pieces(model):
        bricks = [step for i in piece if isinstance(step := model[i], Brick)]
        middle = np.mean([cell for brick in bricks for cell in brick.footprint], axis=0)
        # A foot below the piece's lowest layer is on the baseplate, or on a piece that starts lower.
        lowest = min(brick.z for brick in bricks)
        gaps = [gap for brick in bricks for gap in gaps_under(brick, site) if gap.z < lowest]
        costs = [np.hypot(*(middle - (g.x, g.y))) + 0.3 * g.height + 100 * (g not in planned) for g in gaps]
        props.append(gaps[int(np.argmin(costs))])
    return props


def for_sag(structure: Structure, site: Site, planned: Container[Scaffold], count: int) -> list[Scaffold]:
    """Up to `count` scaffolds, some way apart, under the cells of the structure that sink most."""
    sag, studs = structure.sag().tolist(), structure.studs

    def sinking(body: int, x: int, y: int) -> float:
        (corner, per_x, per_y), step = sag[body], structure.steps[body]
        return corner + per_x * (x + 0.5 - step.x) + per_y * (y + 0.5 - step.y)

    worth = {}
    for body, step in enumerate(structure.steps):
        if not isinstance(step, Brick) or not step.z:
            continue
        for x, y in step.footprint:
            if studs.under(x, y, step.z) is not None or not (gap := site.scaffold_under(x, y, step.z)).height:
                continue
            foot = studs.under(x, y, gap.z)
            if foot is not None or not gap.z:
                closing = sinking(body, x, y) - (0 if foot is None else sinking(foot, x, y))
                # A column grips at both ends, so it also helps a little where the gap opens.
                worth[gap] = max(closing, -0.1 * closing) * _keenness(gap, planned)
    chosen: list[Scaffold] = []
    for gap in sorted(worth, key=worth.__getitem__, reverse=True):
        if len(chosen) == count or (chosen and worth[gap] < 0.2 * worth[chosen[0]]):
            break
        if all(abs(gap.x - other.x) + abs(gap.y - other.y) > _APART for other in chosen):
            chosen.append(gap)
    return chosen


def _keenness(gap: Scaffold, planned: Container[Scaffold]) -> float:
    return 1 if gap in planned else _NEW * (_ON_MODEL if gap.z else 1)


def for_reach(step: Step, site: Site) -> list[Scaffold]:
    """Scaffolds that let a step go on from above, in its own layer's turn, when no hand can hang it."""
    if isinstance(step, Scaffold):
        return column_gaps(step.x, step.y, step.z, site)
    return sorted(gaps_under(step, site), key=lambda gap: (gap.stays, gap.height))[:1]


def for_press(brick: Brick, site: Site, planned: Container[Scaffold]) -> Scaffold | None:
    """The next scaffold on the way straight down from a pressed brick. None if that way is solid."""
    middle = np.array([brick.x + (brick.nx - 1) / 2, brick.y + (brick.ny - 1) / 2])
    columns = {cell: column_gaps(*cell, brick.z, site) for cell in brick.footprint}
    missing = {cell: [gap for gap in gaps if gap not in planned] for cell, gaps in columns.items()}
    solid = [cell for cell, gaps in missing.items() if not gaps]

    def cost(cell: tuple[int, int]) -> tuple[float, int]:
        return float(np.hypot(*(np.mean([*solid, cell], axis=0) - middle))), len(missing[cell])

    open_cells = [cell for cell, gaps in missing.items() if gaps]
    return missing[min(open_cells, key=cost)][0] if open_cells else None


def column_gaps(x: int, y: int, z: int, site: Site) -> list[Scaffold]:
    """The scaffolds that would make a column solid below layer `z`, highest first."""
    gaps = []
    while z > 0:
        gap = site.scaffold_under(x, y, z)
        gaps += [gap] if gap.height else []
        z = gap.z - 1
    return gaps
