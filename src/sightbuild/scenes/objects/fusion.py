"""Grouping the sightings in different views into objects."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from sightbuild.scenes.masks import ObjectSighting
from sightbuild.scenes.reconstruction.ground import Ground

NEAR = 0.035  # Surfaces count as one within this share of their distance: poses drift by about as much.
_SAME = 0.3
_FIRM = 0.5  # A fainter detection beside another is no sign that there are two objects.
_MOST_POINTS = 300


class Group:
    """Sightings of one object, the surest first."""

    def __init__(self, sightings: Sequence[ObjectSighting], ground: Ground) -> None:
        self.sightings, self.ground = sorted(sightings, key=lambda each: -each.score), ground
        self.points = np.vstack([each.points[:: 1 + len(each.points) // _MOST_POINTS] for each in sightings])
        self.views = {each.view.index for each in sightings}
        self.slack = NEAR * min(each.distance for each in sightings)
        self.flat = self.points @ ground.axes()[:2].T
        self.middle = np.percentile(self.flat, (3, 97), axis=0).mean(axis=0)
        self.heights = np.percentile(self.points @ ground.up, (3, 97))
        self.width = _width(self.flat)

    @cached_property
    def tree(self) -> KDTree:
        return KDTree(self.points)

    def share_on(self, other: "Group") -> float:
        """The fraction of its surface that is also the other's."""
        slack = max(self.slack, other.slack)
        return float(np.isfinite(other.tree.query(self.points, distance_upper_bound=slack)[0]).mean())

    def overlap(self, other: "Group") -> float:
        """The fraction of one sighting's surface that the other shares, whichever way round is larger."""
        return max(self.share_on(other), other.share_on(self))


def fuse(sightings: Sequence[ObjectSighting], ground: Ground, widest: float | None) -> list[Group]:
    """Group sightings into objects no wider than `widest`. Boxes in one view merge only if they coincide."""
    singles = [Group([each], ground) for each in sorted(sightings, key=lambda each: -each.score)]
    groups: list[Group] = []
    for single in singles:
        repeats = any(single.views == other.views and _repeats(single, other) for other in groups)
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


def fuse_within(sightings: Sequence[ObjectSighting], ground: Ground, reach: float) -> list[Group]:
    """Think-Capture's rule: sightings are of one object if their middles are within `reach`."""
    groups: list[list[ObjectSighting]] = []
    for sighting in sorted(sightings, key=lambda each: -each.score):
        near = (group for group in groups if np.linalg.norm(group[0].middle - sighting.middle) < reach)
        if (group := next(near, None)) is None:
            groups.append(group := [])
        group.append(sighting)
    return [Group(group, ground) for group in groups]


def _repeats(one: Group, surer: Group) -> bool:
    """Whether two sightings in one view are of the same object, or one of a part of it."""
    return _within(one.sightings[0], surer.sightings[0]) > 0.5 and one.overlap(surer) > 0.75


def _within(one: ObjectSighting, other: ObjectSighting) -> float:
    """The share of the smaller box that is in the other."""
    sides = np.minimum(one.box[2:], other.box[2:]) - np.maximum(one.box[:2], other.box[:2])
    return float(sides.clip(0).prod() / min(np.prod(each.box[2:] - each.box[:2]) for each in (one, other)))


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
    together = [(a, b) for a in one.sightings for b in other.sightings if a.view is b.view]
    rivals = [(a, b) for a, b in together if min(a.score, b.score) >= _FIRM]
    if sum(_within(a, b) < 0.3 for a, b in rivals) > max(1, len(rivals) / 2):
        return 0  # Several views show the two side by side.
    nested = sum(_within(a, b) > 0.7 for a, b in together) > max(1, len(together) / 2)
    if nested and apart < (1.2 if guessed else 0.75) * width:
        return max(overlap, 1.1 * _SAME)  # Several views show one inside the other's box.
    if rivals:  # One of them may be a mere part of the other.
        return max(overlap - 0.35, centred - 0.35 if apart < 0.4 * width else 0)
    # The cut-off ends of a long object share little of either.
    ends = any(each.cut for each in one.sightings) and any(each.cut for each in other.sightings)
    return 0.7 * (overlap * (3 if ends and (widest or 2) >= 2 else 1) + centred)


def _width(flat: np.ndarray) -> float:
    angles = np.linspace(0, np.pi, 6, endpoint=False)
    low, high = np.percentile(flat @ [np.cos(angles), np.sin(angles)], (3, 97), axis=0)
    return float((high - low).max())
