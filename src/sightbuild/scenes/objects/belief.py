"""The probability that a group of sightings really is an object of the detected kind."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.special import expit, logit

from sightbuild.scenes.objects.fusion import NEAR, Group
from sightbuild.scenes.scene import View, size_of

_DETECTOR_WEIGHT = 0.55  # A detector repeats its mistakes from view to view, so it is less sure than it says.
_MOST_FROM_ONE_LOOK = 1.5  # Log odds.
_OPINIONS = (-6, 4)  # No one look counts for more, either way.
_ALONE = 0.4  # What is taken off for a thing that only one view detects.
_PROJECTED = 1  # What is allowed for a box that no detector drew, which fits less well.
_SURE, _LOOKS = 2.5, 3


def belief(group: Group, views: Sequence[View]) -> float:
    """The detector's confidence, raised by each view that detects the object and lowered by each miss."""
    misses = len(_missed_in(group, views))
    scores = sorted({each.view: each.score for each in group.sightings[::-1]}.values(), reverse=True)
    sure = 1 - np.prod(
        [1 - score * weight for score, weight in zip(scores, [1, *[0.5] * len(scores)], strict=False)]
    )
    return float(sure * len(scores) / (len(scores) + 0.35 * misses))


def checked_belief(
    group: Group, views: Sequence[View], evidence: Callable[[View, np.ndarray], float]
) -> float:
    """The belief updated by a second model, whose `evidence` gives the log odds for a box."""
    missed = _missed_in(group, views)
    odds = prior = _DETECTOR_WEIGHT * logit(np.clip(belief(group, views), 0.05, 0.95)) - _ALONE * (
        len(group.views) == 1
    )
    opinions: list[float] = []
    for view, box in _looks(group, missed)[:_LOOKS]:
        opinions.append(np.clip(evidence(view, box) + _PROJECTED * (view in missed), *_OPINIONS))
        mean = float(np.mean(opinions))  # One look can refute a name, but it takes two to confirm it.
        most = _MOST_FROM_ONE_LOOK * min(len(opinions), len(group.views))
        odds = prior + min(mean, max(mean, 0) * len(opinions) / 2, most)
        unopposed = len(opinions) > 1 or len(missed) < len(group.views)
        if (odds > _SURE and unopposed) or odds < -_SURE - 2 / len(opinions):
            break
    # Views that miss it may be blocked in ways that the depth does not show, so they leave a doubt.
    convincing = opinions[0] > 0 and group.sightings[0].score > 0.5
    return float(expit(max(odds, -1) if convincing else odds))


def _looks(group: Group, missed: Sequence[View]) -> list[tuple[View, np.ndarray]]:
    """Boxes round the object, the clearest first. If most views missed it, the second is in one of those."""
    firm = [each for each in group.sightings if each.score >= 0.55 * group.sightings[0].score]
    clearest: dict[View, np.ndarray] = {}
    for each in sorted(firm, key=lambda each: -each.score * np.prod(each.box[2:] - each.box[:2]) ** 0.25):
        clearest.setdefault(each.view, each.box)
    looks = list(clearest.items())
    middle = group.points.mean(axis=0)
    for view in sorted(missed, key=lambda view: np.linalg.norm(view.pose[:3, 3] - middle))[: _LOOKS - 1]:
        pixels = view.project(group.points[view.shows(group.points)])[0]
        box = (np.percentile(pixels, (1, 99), axis=0) / size_of(view.image)).ravel()
        second = len(looks) == len(clearest) and len(missed) >= len(group.views)
        looks.insert(1 if second else len(looks), (view, box))
    return looks


def _missed_in(group: Group, views: Sequence[View]) -> list[View]:
    nearest = min(each.distance for each in group.sightings)
    return [view for view in views if view.index not in group.views and _in_plain_sight(group, view, nearest)]


def _in_plain_sight(group: Group, view: View, nearest: float) -> bool:
    pixels, depths = view.project(group.points)
    inside = view.shows(group.points)
    columns, rows = pixels[inside].astype(int).T
    seen = view.depth[rows, columns]
    hidden = seen < depths[inside] * (1 - 2 * NEAR)
    known = np.isfinite(seen).sum()
    clear = (~hidden).sum() > 0.75 * len(depths) and known > max(3 * hidden.sum(), 0.1 * len(depths))
    return bool(clear and np.median(depths) < 1.7 * nearest)
