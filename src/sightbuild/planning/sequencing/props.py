"""Where to put scaffolds that forces call for, as opposed to those that placement calls for."""

from collections.abc import Container, Iterator, Sequence

import numpy as np

from sightbuild.bricks import PLATES_PER_LAYER, Block, Scaffold, Spot, Step
from sightbuild.bricks.connections import loose_pieces
from sightbuild.bricks.placement import Site
from sightbuild.physics.contacts import centre_of
from sightbuild.physics.structure import Structure

# A prop that is not in the plan already must be this much more useful, and more again to stand on the model.
_NEW, _ON_MODEL = 0.6, 0.3
_APART = 5  # Studs between props that are chosen together.


def gaps_under(part: Block, site: Site) -> Iterator[Scaffold]:
    """The scaffold for each of the part's sockets that has a gap under it in `site`."""
    return filter(None, (site.scaffold_under(*socket) for socket in part.sockets))


def for_loose_pieces(model: Sequence[Step], site: Site, planned: Container[Scaffold]) -> list[Scaffold]:
    """A scaffold for each piece that does not reach the baseplate, as near under its middle as may be.

    A piece gets none if there is no stud under it for a scaffold to stand on.
    """
    props = []
    for piece in loose_pieces(model):
        parts = [step for i in piece if not isinstance(step := model[i], Scaffold)]
        middle = np.mean([cell for part in parts for cell in part.footprint], axis=0)
        # A foot below the piece's lowest level is on the baseplate, or on a piece that starts lower.
        lowest = min(part.level for part in parts)
        gaps = [gap for part in parts for gap in gaps_under(part, site) if gap.level < lowest]
        costs = [np.hypot(*(middle - (g.x, g.y))) + 0.3 * _layers(g) + 100 * (g not in planned) for g in gaps]
        if gaps:
            props.append(gaps[int(np.argmin(costs))])
    return props


def _layers(scaffold: Scaffold) -> float:
    return (scaffold.top - scaffold.level) / PLATES_PER_LAYER


def for_sag(structure: Structure, site: Site, planned: Container[Scaffold], count: int) -> list[Scaffold]:
    """Up to `count` scaffolds, some way apart, under the cells of the structure that sink most."""
    sag = structure.sag().tolist()

    def sinking(body: int, x: int, y: int) -> float:
        (corner, per_x, per_y), step = sag[body], structure.steps[body]
        return corner + per_x * (x + 0.5 - step.x) + per_y * (y + 0.5 - step.y)

    worth = {}
    for body, step in enumerate(structure.steps):
        if isinstance(step, Scaffold):
            continue
        for gap in gaps_under(step, site):
            x, y, foot = gap.x, gap.y, structure.contacts.stud_at(gap.x, gap.y, gap.level)
            if structure.contacts.stud_at(x, y, gap.top) is None and (foot is not None or not gap.level):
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
    return 1 if gap in planned else _NEW * (_ON_MODEL if gap.level else 1)


def for_reach(step: Step, site: Site) -> list[Scaffold]:
    """Scaffolds that let a step go on from above, in its own layer's turn, when no hand can hang it."""
    if isinstance(step, Scaffold):
        return column_gaps(step.x, step.y, step.level, site)
    return sorted(gaps_under(step, site), key=lambda gap: (gap.stays, _layers(gap)))[:1]


def for_press(part: Block, site: Site, planned: Container[Scaffold]) -> Scaffold | None:
    """The next scaffold on the way straight down from a pressed part. None if that way is solid."""
    middle = np.subtract(centre_of(part), 0.5)
    columns = {socket: column_gaps(*socket, site) for socket in part.sockets}
    missing = {socket: [gap for gap in gaps if gap not in planned] for socket, gaps in columns.items()}
    solid = [socket for socket, gaps in missing.items() if not gaps]

    def cost(socket: Spot) -> tuple[float, int]:
        return float(np.hypot(*(np.mean([*solid, socket], axis=0)[:2] - middle))), len(missing[socket])

    unsupported = [socket for socket, gaps in missing.items() if gaps]
    return missing[min(unsupported, key=cost)][0] if unsupported else None


def column_gaps(x: int, y: int, level: int, site: Site) -> list[Scaffold]:
    """The scaffolds that can fill the gaps in a column at and below a socket, highest first."""
    return list(
        filter(None, (site.scaffold_under(x, y, k) for k in (level, *site.sockets_below(x, y, level))))
    )
