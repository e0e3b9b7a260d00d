"""Small operations on masks: boolean pictures, indexed by row and column."""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]


def bounds(mask: Mask, margin: int = 0) -> tuple[slice, slice]:
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    rows = slice(max(top - margin, 0), min(top + height + margin, mask.shape[0]))
    return rows, slice(max(left - margin, 0), min(left + width + margin, mask.shape[1]))


def extent(mask: Mask) -> int:
    """The longer side of the box round it, in pixels."""
    return max(cv2.boundingRect(mask.astype(np.uint8))[2:])


def regions(mask: Mask) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
    """Each pixel's connected region, counted from 1, and every region's area. The area of region 0 is 0."""
    labels = ndimage.label(mask, np.ones((3, 3)))[0]
    areas = np.bincount(labels.ravel())
    areas[0] = 0
    return labels, areas


def larger_parts(mask: Mask, share: float) -> Mask:
    """The regions that have at least this share of the largest one's area."""
    labels, areas = regions(mask)
    return (areas >= max(share * areas.max(), 1))[labels]


def filled(mask: Mask) -> Mask:
    around = ndimage.label(np.pad(~mask, 1, constant_values=True))[0]
    return (around != around[0, 0])[1:-1, 1:-1]


def depth(mask: Mask) -> NDArray[np.float32]:
    """Each pixel's distance from the nearest one outside the mask, or beyond the picture's edge."""
    return distance(~np.pad(mask, 1))[1:-1, 1:-1]


def distance(mask: Mask) -> NDArray[np.float32]:
    """Each pixel's distance from the nearest one inside the mask."""
    return np.asarray(cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 5), np.float32)


def grown(mask: Mask, radius: float) -> Mask:
    return distance(mask) <= radius


def closed(mask: Mask, radius: float) -> Mask:
    """The mask with its gaps filled, up to twice the radius across."""
    room = int(radius) + 2
    return (depth(grown(np.pad(mask, room), radius)) > radius)[room:-room, room:-room] | mask


def joined(mask: Mask) -> Mask:
    """The mask itself if it is one region, and otherwise closed until it is."""
    radius, result = extent(mask) / 30, mask
    while len(regions(result)[1]) > 2:
        result = filled(closed(mask, radius := 1.5 * radius)) if radius < extent(mask) / 6 else hull(mask)
    return result


def hull(mask: Mask) -> Mask:
    corners = cv2.convexHull(np.argwhere(mask)[:, ::-1].astype(np.int32))
    return cv2.fillConvexPoly(np.zeros(mask.shape, np.uint8), corners, 1) > 0


def opened(mask: Mask, radius: float) -> Mask:
    """The mask without whatever is thinner than twice the radius."""
    return grown(depth(mask) > radius, radius + 1) & mask


def spread(values: NDArray, known: Mask) -> NDArray:
    """Each pixel has the value of the nearest known one."""
    return values[tuple(ndimage.distance_transform_edt(~known, return_distances=False, return_indices=True))]


def coverage(mask: NDArray, width: int, height: int) -> NDArray[np.float32]:
    """How much of each pixel of another size the mask covers."""
    shrinks = width <= mask.shape[1] and height <= mask.shape[0]
    how = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(mask.astype(np.float32), (width, height), interpolation=how), np.float32)


def overlap(first: Mask, second: Mask) -> float:
    """Intersection over union."""
    return float((first & second).sum() / max((first | second).sum(), 1))


def rim(values: NDArray) -> NDArray:
    """The values along a picture's four edges."""
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])
