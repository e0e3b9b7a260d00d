"""Grouping the sightings in different views into objects, and scoring each object."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from sightbuild.scenes.masks import Sighting
from sightbuild.scenes.reconstruction.ground import Ground
from sightbuild.scenes.scene import View

_NEAR = 0.035  # Surfaces count as one within this share of their distance: poses drift by about as much.
_SAME = 0.3
_MOST_POINTS = 300


class Group:
    """Sightings of one object, the surest first."""

    def __init__(self, sightings: Sequence[Sighting], ground: Ground) -> None:
        self.sightings, self.ground = sorted(sightings, key=lambda each: -each.score), ground
        self.points = np.vstack([each.points[:: 1 + len(each.points) // _MOST_POINTS] for each in sightings])
        self.views = {each.view.index for each in sightings}
        self.slack = _NEAR * min(each.distance for each in sightings)
        self.flat = self.points @ ground.axes()[:2].T
        self.middle = np.percentile(self.flat, (3, 97), axis=0).mean(axis=0)
        self.heights = np.percentile(self.points @ ground.up, (3, 97))
        self.width = _width(self.flat)

    @cached_property
    def tree(self) -> KDTree:
        return KDTree(self.points)

    def overlap(self, other: "Group") -> float:
        """The larger of the shares of each one's surface that the other has too."""
        slack = max(self.slack, other.slack)
        pairs = ((self, other), (other, self))
        return max(
            np.isfinite(a.tree.query(b.points, distance_upper_bound=slack)[0]).mean() for a, b in pairs
        )


def fuse(sightings: Sequence[Sighting], ground: Ground, widest: float | None) -> list[Group]:
    """Group sightings into objects no wider than `widest`. Boxes in one view merge only if they coincide."""
    singles = [Group([each], ground) for each in sorted(sightings, key=lambda each: -each.score)]
    groups: list[Group] = []
    for single in singles:
        repeats = any(single.views == other.views and single.overlap(other) > 0.75 for other in groups)
        if not repeats and (widest is None or single.width < 1.5 * widest):
            groups.append(single)
    links = {
        (one, other): _link(one, other, widest) for at, one in enumerate(groups) for other in groups[:at]
    }
    while links and links[best := max(links, key=links.__getitem__)] > _SAME:
        joined = Group(best[0].sightings + best[1].sightings, ground)
        groups = [group for group in groups if group not in best]
        links = {pair: link for pair, link in links.items() if not set(pair) & set(best)}
        links |= {(joined, other): _link(joined, other, widest) for other in groups}
        groups.append(joined)
    return [group for group in groups if widest is None or group.width < 1.3 * widest]


def fuse_within(sightings: Sequence[Sighting], ground: Ground, reach: float) -> list[Group]:
    """Think-Capture's rule: sightings are of one object if their middles are within `reach`."""
    groups: list[list[Sighting]] = []
    for sighting in sorted(sightings, key=lambda each: -each.score):
        near = (group for group in groups if np.linalg.norm(group[0].middle - sighting.middle) < reach)
        if (group := next(near, None)) is None:
            groups.append(group := [])
        group.append(sighting)
    return [Group(group, ground) for group in groups]


def _link(one: Group, other: Group, widest: float | None) -> float:
    width, slack = max(one.width, other.width), max(one.slack, other.slack)
    apart = np.linalg.norm(one.middle - other.middle)
    above = max(one.heights[0] - other.heights[1], other.heights[0] - one.heights[1])
    guessed = any(each.inferred for each in one.sightings + other.sightings)
    if apart > 1.5 * width + 2 * slack or above > slack * (3 if guessed else 1):
        return 0
    if widest and _width(np.vstack([one.flat, other.flat])) > max(1.15 * widest, 1.1 * width):
        return 0
    if widest and guessed:  # What has no depth is placed less exactly than its outline suggests.
        width = max(width, min(0.6 * widest, 0.5))
    overlap = one.overlap(other)
    # The front and the back of an object share a place but no surface.
    centred = max(0, 1 - apart / (0.9 * width + slack))
    if one.views & other.views:  # One of them may be a mere part of the other.
        return max(overlap - 0.35, centred - 0.35 if apart < 0.4 * width else 0)
    # The cut-off ends of a long object share little of either.
    ends = any(each.cut for each in one.sightings) and any(each.cut for each in other.sightings)
    return 0.7 * (overlap * (3 if ends and (widest or 2) >= 2 else 1) + centred)


def _width(flat: np.ndarray) -> float:
    angles = np.linspace(0, np.pi, 6, endpoint=False)
    low, high = np.percentile(flat @ [np.cos(angles), np.sin(angles)], (3, 97), axis=0)
    return float((high - low).max())


def belief(group: Group, views: Sequence[View]) -> float:
    """The detector's confidence, raised by each view that agrees and lowered by each that should have."""
    nearest = min(each.distance for each in group.sightings)
    misses = sum(_in_plain_sight(group, view, nearest) for view in views if view.index not in group.views)
    scores = [each.score for each in group.sightings]
    sure = 1 - np.prod(
        [1 - score * weight for score, weight in zip(scores, [1, *[0.5] * len(scores)], strict=False)]
    )
    return float(sure * len(scores) / (len(scores) + 0.35 * misses))


def _in_plain_sight(group: Group, view: View, nearest: float) -> bool:
    pixels, depths = view.project(group.points)
    inside = view.shows(group.points)
    columns, rows = pixels[inside].astype(int).T
    hidden = view.depth[rows, columns] < depths[inside] * (1 - 2 * _NEAR)
    return bool((~hidden).sum() > 0.75 * len(depths) and np.median(depths) < 1.7 * nearest)
