"""Which way the camera turned between two photos that are too far apart for exact matches.

Patch features match loosely, too loosely for epipolar geometry. But a camera that turns right sees the ground
turn anticlockwise, however it moved: the right of the picture rises, and the left sinks.
"""

import numpy as np
from scipy.special import expit

_ELSEWHERE = 0.12  # A rival match counts if it is this share of the diagonal away.
_FORESHORTENING = 0.15  # The ground's turn also slides the top against the bottom, but walls blur that.
_LEAST_SUPPORT = 3.5  # The margins of three pairs in four that show different places add up to less.
_DISTINCT = 0.1  # Plain walls, floors and symmetric furniture give many matches, but of smaller margins.
_CLEAR_ODDS, _CLEAR_SUPPORT = 2, 8


def chance_of_right(before: np.ndarray, after: np.ndarray) -> float | None:
    """From two grids of unit features. None if the pictures have too little in common."""
    starts, ends, margins = _matches(before, after)
    if margins.sum() < _LEAST_SUPPORT:
        return None
    odds = _log_odds(starts, ends, margins)
    return float(expit(odds)) if odds else None


def is_clear(before: np.ndarray, after: np.ndarray) -> bool:
    """Whether enough distinct matches agree for `chance_of_right` to be more than a guess."""
    starts, ends, margins = _matches(before, after)
    if margins.sum() < _LEAST_SUPPORT:
        return False
    odds = abs(_log_odds(starts, ends, margins))
    return bool(odds > _CLEAR_ODDS and odds * margins[margins > _DISTINCT].sum() > _CLEAR_SUPPORT)


def _log_odds(starts: np.ndarray, ends: np.ndarray, margins: np.ndarray) -> float:
    weights = margins / margins.sum()
    places, shifts = (each - weights @ each for each in ((starts + ends) / 2, ends - starts))
    votes = weights * (_FORESHORTENING * places[:, 1] * shifts[:, 0] - places[:, 0] * shifts[:, 1])
    spread = np.linalg.norm(votes)
    return float(1.2 * votes.sum() / spread) if spread else 0.0


def _matches(before: np.ndarray, after: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The places of patches that are each other's best match, and how far each pair beats its rivals."""
    here, there = _places(before), _places(after)
    likeness = before.reshape(len(here), -1).astype(np.float32) @ after.reshape(len(there), -1).T
    best = likeness.argmax(axis=1)
    mutual = np.flatnonzero(likeness.argmax(axis=0)[best] == np.arange(len(here)))
    starts, ends = here[mutual], there[best[mutual]]
    rivals = [
        np.where(np.linalg.norm(spots[:, None] - grid, axis=2) > _ELSEWHERE, scores, -1).max(axis=1)
        for spots, grid, scores in ((ends, there, likeness[mutual]), (starts, here, likeness.T[best[mutual]]))
    ]
    return starts, ends, likeness[mutual, best[mutual]] - np.maximum(*rivals)


def _places(grid: np.ndarray) -> np.ndarray:
    """Right of and below the picture's centre, as shares of its diagonal."""
    shape = np.array(grid.shape[:2])
    return ((np.indices(grid.shape[:2]).reshape(2, -1).T + 0.5 - shape / 2) / np.hypot(*shape))[:, ::-1]
