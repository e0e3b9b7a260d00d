"""Regrouping an order so that each leg, tower or branch is finished before the next is begun."""

from dataclasses import dataclass, field

from sightbuild.bricks.connections import Stacking

# Anything lower is built along with what is beside it, since a region costs a drop. So is anything thinner,
# since a picture of one level should show several new parts.
_LEAST_LEVELS = 9
_LEAST_PARTS_PER_LEVEL = 2


def by_region(order: list[int], stacking: Stacking) -> list[int]:
    """The same steps, region by region. Parts that lie on one another keep their order."""
    branches = _grouped(order[::-1], stacking, backwards=True)[::-1]
    return _grouped(branches, stacking, backwards=False)


@dataclass
class _Region:
    """Turns in an order whose parts touch. `done` holds the smaller regions that it grew from."""

    low: int
    high: int
    turns: list[int]
    done: list[int] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.done) + len(self.turns)

    @property
    def large(self) -> bool:
        return _LEAST_LEVELS <= self.high - self.low <= len(self) / _LEAST_PARTS_PER_LEVEL


def _grouped(order: list[int], stacking: Stacking, backwards: bool) -> list[int]:
    """The order with large regions that grow apart, and later meet, put one after the other."""
    parent: dict[int, int] = {}
    regions: dict[int, _Region] = {}

    def root(index: int) -> int:
        while parent[index] != index:
            parent[index] = parent[parent[index]]
            index = parent[index]
        return index

    for turn, index in enumerate(order):
        touched = {root(k) for k in (*stacking.below[index], *stacking.above[index]) if k in parent}
        step = stacking.steps[index]
        meeting = [regions.pop(other) for other in touched]
        regions[index] = _merged([*meeting, _Region(step.level, step.top, [turn])], backwards)
        parent.update(dict.fromkeys((*touched, index), index))
    whole = _merged(list(regions.values()), backwards)
    return [order[turn] for turn in (*whole.done, *sorted(whole.turns))]


def _merged(regions: list[_Region], backwards: bool) -> _Region:
    """One region of several. Large ones are closed if there are two or more; the rest stay interleaved."""
    large = [region for region in regions if region.large]
    if len(large) > 1:
        large.sort(key=lambda region: (max if backwards else min)(region.done or region.turns))
        main = _Region(0, 0, [], [k for region in large for k in (*region.done, *sorted(region.turns))])
        others = [region for region in regions if not region.large]
    else:
        main = large[0] if large else max(regions, key=len)
        others = [region for region in regions if region is not main]
    for region in others:
        main.turns += region.done + region.turns
    main.low, main.high = min(region.low for region in regions), max(region.high for region in regions)
    return main
