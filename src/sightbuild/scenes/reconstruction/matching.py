"""Matching features across photos, and joining the matches into tracks."""

from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from sightbuild.scenes.scene import size_of

DIAGONAL = 800  # Spots are measured from the picture's centre, as if its diagonal were this many pixels.
MIN_MATCHES = 16
_FEATURES = 3000
_RATIO = 0.85
_NEIGHBOURS = 5  # In a long sequence, each photo is compared with this many that follow it.


@dataclass(frozen=True)
class Features:
    spots: np.ndarray
    descriptors: np.ndarray


def find_features(image: np.ndarray) -> Features:
    size = np.array(size_of(image))
    zoom = max(1, DIAGONAL / np.hypot(*size))
    grey = cv2.resize(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), None, fx=zoom, fy=zoom)
    keypoints, descriptors = cv2.SIFT_create(_FEATURES, contrastThreshold=0.01).detectAndCompute(grey, None)
    if not keypoints:
        return Features(np.empty((0, 2)), np.empty((0, 128), np.float32))
    size = np.array(size_of(grey))
    spots = (np.array([point.pt for point in keypoints]) - (size - 1) / 2) * DIAGONAL / np.hypot(*size)
    return Features(spots, np.sqrt(descriptors / np.maximum(descriptors.sum(axis=1, keepdims=True), 1)))


def match(one: Features, other: Features) -> np.ndarray:
    """Pairs of indices that are each other's clear best match, and that one camera motion explains."""
    none = np.empty((0, 2), int)
    if min(len(one.spots), len(other.spots)) < MIN_MATCHES:
        return none
    likeness, rows = one.descriptors @ other.descriptors.T, np.arange(len(one.spots))
    best = likeness.argmax(axis=1)
    top = likeness[rows, best]
    mutual = top >= likeness.max(axis=0)[best]
    likeness[rows, best] = -1
    pairs = np.column_stack([rows, best])[mutual & (1 - top < _RATIO**2 * (1 - likeness.max(axis=1)))]
    # SIFT reports a spot once for each of its orientations, and it should vote once.
    pairs = pairs[np.unique(one.spots[pairs[:, 0]].round(), axis=0, return_index=True)[1]]
    if len(pairs) < MIN_MATCHES:
        return none
    spots = one.spots[pairs[:, 0]], other.spots[pairs[:, 1]]
    model, inliers = cv2.findFundamentalMat(*spots, cv2.USAC_MAGSAC, 1.5, 0.999, 5000)
    if model is None:  # Photos from one place fit no single fundamental matrix.
        model, inliers = cv2.findHomography(*spots, cv2.USAC_MAGSAC, 2.0)
    # Among chance matches, some ten always fit one model.
    return (
        pairs[inliers.ravel() > 0]
        if model is not None and inliers.sum() >= MIN_MATCHES + len(pairs) / 12
        else none
    )


def find_tracks(features: list[Features]) -> np.ndarray:
    """The pixel position of each feature track in each photo, or NaN, as (tracks, photos, 2)."""
    starts = np.cumsum([0] + [len(each.spots) for each in features])
    links = [
        match(features[one], features[other]) + starts[[one, other]]
        for one, other in combinations(range(len(features)), 2)
        if other - one <= _NEIGHBOURS or len(features) <= 2 * _NEIGHBOURS
    ]
    edges = np.vstack([np.empty((0, 2), int), *links])
    if not len(edges):
        return np.empty((0, len(features), 2))
    count, track = connected_components(
        coo_array((np.ones(len(edges)), edges.T), (starts[-1],) * 2), directed=False
    )
    photo = np.repeat(np.arange(len(features)), np.diff(starts))
    sightings = np.zeros((count, len(features)), int)
    np.add.at(sightings, (track, photo), 1)
    tracks = np.full((count, len(features), 2), np.nan)
    tracks[track, photo] = np.vstack([each.spots for each in features])
    tracks[sightings > 1] = np.nan
    return tracks[(sightings == 1).sum(axis=1) > 1]
