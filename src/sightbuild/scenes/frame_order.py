"""Ordering a scene's frames greedily, so that the first few cover most of it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from sightbuild.scenes.survey import Survey

_CELLS_PER_DISTANCE = 12
_SEEN_AGAIN = 0.35  # What a place is worth each further time that it is seen.


def by_coverage(survey: Survey, first: Sequence[int]) -> list[int]:
    """Every placed frame in order: those in `first`, then always the one that adds most coverage."""
    glimpses = {index: survey.glimpse(index) for index in survey.poses}
    ranges = [
        np.linalg.norm(points - survey.poses[index][:3, 3], axis=1) for index, points in glimpses.items()
    ]
    usual = float(np.median(np.concatenate(ranges))) if any(map(len, ranges)) else 1.0
    worths = {index: _worths(survey, points, usual) for index, points in glimpses.items()}
    order: list[int] = []
    seen: Counter[tuple[int, ...]] = Counter()
    waiting = [index for index in first if index in worths]

    def gain(index: int) -> tuple[float, int]:
        added = sum(worth * _SEEN_AGAIN ** seen[cell] for cell, worth in worths[index].items())
        return added, min((abs(index - other) for other in order), default=0)

    while worths:
        order.append(waiting.pop(0) if waiting else max(worths, key=gain))
        seen.update(worths.pop(order[-1]).keys())
    return order


def _worths(survey: Survey, points: np.ndarray, usual: float) -> dict[tuple[int, ...], float]:
    """The weight of each cell above the floor that a frame shows. Far cells weigh less."""
    ground, size = survey.ground, usual / _CELLS_PER_DISTANCE
    if ground.floor is not None:
        points = points[points @ ground.up > ground.floor + size / 2]
    cells, counts = np.unique(np.floor(points / size).astype(int), axis=0, return_counts=True)
    return dict(zip(map(tuple, cells.tolist()), np.minimum(counts / 4, 1).tolist(), strict=True))
