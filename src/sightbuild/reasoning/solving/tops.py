"""Telling from depth alone whether anything stands on an object's top."""

import numpy as np

from sightbuild.reasoning.capture import Capture
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.scene import View

_CLEARANCE_M, _HEADROOM_M = 0.04, 0.25  # What is flatter than the first is lost in the depth's noise.
_INNER = 0.7  # The share of its outline that is examined, since chairs and walls crowd the rim.
_BARE, _LADEN = 0.005, 0.04  # Shares of the top that are covered.
_PLAIN, _UNLIKE = 0.02, 70  # A bare top has no larger share that differs so much from its usual colour.


def is_laden(capture: Capture, thing: Thing) -> bool | None:
    """Whether something stands on top. None if the top was seen poorly, or something flat may lie there."""
    if not capture.scene.has_depth or not capture.scale or thing.kind.build not in ("", "surface"):
        return None
    grid = np.mgrid[-1:1:31j, -1:1:31j].reshape(2, -1).T
    grid = grid[np.linalg.norm(grid, ord=3, axis=1) < 1] * _INNER * thing.size[:2] / 2
    top = thing.center + (thing.top - thing.center @ thing.axes[2]) * thing.axes[2] + grid @ thing.axes[:2]
    looks = [look for view in capture.views.values() if (look := _look(view, thing, top))]
    if len(looks) < 2:
        return None
    covered, marked = np.median(looks, axis=0)
    return True if covered > _LADEN else False if covered < _BARE and marked < _PLAIN else None


def _look(view: View, thing: Thing, top: np.ndarray) -> tuple[float, float] | None:
    """The fractions of the top's points that are hidden by something on it, and that differ in colour."""
    if view.pose[:3, 3] @ thing.axes[2] < thing.top + _HEADROOM_M or view.shows(top).mean() < 0.9:
        return None
    columns, rows = view.project(top[view.shows(top)])[0].astype(int).T
    seen = view.points[rows, columns]
    over = (abs((seen - thing.center) @ thing.axes[:2].T) < 0.45 * thing.size[:2]).all(axis=1)
    rise = seen @ thing.axes[2] - thing.top
    on, level = over & (rise > _CLEARANCE_M), over & (abs(rise) <= _CLEARANCE_M)
    if (on | level).mean() < 0.95 or level.mean() < 0.3:
        return None
    colours = view.image[rows, columns][level].astype(float)
    marked = np.linalg.norm(colours - np.median(colours, axis=0), axis=1) > _UNLIKE
    return float(on.mean()), float(marked.mean())
