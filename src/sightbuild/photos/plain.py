"""Finding a subject without a network: by transparency, on a plain background, or as strokes on paper."""

import cv2
import numpy as np
from PIL import Image

from sightbuild.photos import masks
from sightbuild.photos.masks import Mask, Pixels

Window = tuple[slice, slice]  # Rows and columns.

_SAME, _DISTINCT = 9, 26  # Levels of 255 between a pixel and the background.
_BLEED = 4  # Pixels of a photo's edge that are mixed with its border.
_WIDEST_STROKE = 0.13  # Of a drawing's longer side.
_GAP = 0.05  # Likewise. A pen may leave this much of an outline open.


def by_transparency(picture: Image.Image) -> Mask | None:
    """None if there is no transparency, or it only rounds a whole picture's corners."""
    if picture.mode != "RGBA":
        return None
    alpha = np.asarray(picture.getchannel("A"))
    mask = alpha > alpha.max() // 2
    return mask if 0 < mask.mean() < 0.93 else None


def on_plain_background(image: Pixels) -> Mask | None:
    """Whatever differs from the edges' one colour. None if a shadow or a pale part leaves that in doubt."""
    background = np.median(masks.rim(image), 0)
    difference = np.abs(image - background).max(2)
    if (masks.rim(difference) < _SAME).mean() < 0.8:
        # A drawing that is cropped tightly runs along the edges, but most of it is still blank.
        return _strokes(image, np.median(image[::4, ::4], (0, 1)))
    if (strokes := _strokes(image, background)) is not None or not (mask := difference >= _DISTINCT).any():
        return strokes
    doubtful = (difference >= _SAME) & ~masks.filled(masks.grown(mask, 3))
    return mask if doubtful.sum() < 0.03 * masks.filled(mask).sum() else None


def _strokes(image: Pixels, background: np.ndarray) -> Mask | None:
    """The lines of a drawing in grey or black on a blank background. None if the picture is anything else."""
    difference = np.abs(image - background).max(2)
    if (difference < _SAME).mean() < 0.3 or not (mask := difference >= _DISTINCT).any():
        return None
    if np.ptp((image - background)[mask], axis=1).mean() >= _SAME:
        return None
    # An enlarged drawing is blurred, and its strokes' true edges are halfway up.
    strokes = difference > 0.45 * np.percentile(difference[mask], 90)
    blur = masks.grown(strokes, 3 + 0.035 * masks.extent(strokes))
    return strokes if (mask & ~blur).sum() < 0.05 * mask.sum() and is_drawing(strokes) else None


def in_icon(image: Pixels) -> Mask | None:
    """Whatever differs plainly from the commonest colour of a blurred picture, even at its edges."""
    packed, counts = np.unique(image[::4, ::4].reshape(-1, 3) // 8, axis=0, return_counts=True)
    difference = np.abs(image - (8 * packed[counts.argmax()] + 4.0)).max(2)
    mask = difference > max(0.4 * np.percentile(difference, 99), _DISTINCT)
    return (
        mask if counts.max() > 0.15 * counts.sum() and mask.any() and masks.rim(mask).mean() < 0.7 else None
    )


def framed_photos(image: Pixels) -> list[Window]:
    """The photos within a plain border, as in a screenshot, a collage or a scanned print, largest first."""
    corners = image[:: len(image) - 1 or 1, :: image.shape[1] - 1 or 1].reshape(-1, 3)
    border = np.median(corners, 0)
    differs = np.abs(image - border).max(2) >= _SAME / 2
    if differs.mean() > 0.97 or (np.abs(corners - border).max(1) < _SAME).sum() < 3:
        return []
    # A caption that touches the photo is too thin to last.
    solid = masks.opened(masks.filled(masks.closed(differs, 1.5)), max(image.shape) / 80)
    labels, areas = masks.regions(solid)
    found = []
    for label in (k for k in np.argsort(-areas) if 0.12 < areas[k] / solid.size < 0.97):
        box = masks.bounds(photo := labels == label)
        rows, columns = (slice(span.start + _BLEED, span.stop - _BLEED) for span in box)
        inside = image[rows, columns]
        if photo[box].mean() > 0.97 and inside.size and is_shaded(inside, photo[rows, columns], 0.93):
            found.append((rows, columns))
    return found


def is_drawing(marked: Mask) -> bool:
    """Whether it is mostly lines of one width, as a pen's are and a thin-legged table's are not."""
    span, depth = masks.extent(marked), masks.depth(marked)
    broad = masks.opened(marked, max(_WIDEST_STROKE * span / 2, 2))
    if not marked.any() or broad.sum() > 0.35 * marked.sum() or marked.sum() > 0.6 * span**2:
        return False
    widths = depth[marked & (depth >= cv2.dilate(depth, np.ones((3, 3), np.uint8)))]
    return bool(np.percentile(widths, 80) < 1.6 * np.median(widths) + 1)


def inside_strokes(ink: Mask) -> Mask:
    """A line drawing with what its strokes enclose, though they may not quite meet."""
    room = int(radius := _GAP * masks.extent(ink)) + 2
    padded = np.pad(ink, room)
    narrow, wide = (masks.depth(masks.filled(masks.grown(padded, r))) > r for r in (radius / 4, radius))
    return (wide if wide.sum() > 1.4 * narrow.sum() else narrow)[room:-room, room:-room] | ink


def with_pale_parts(mask: Mask) -> Mask:
    """The mask with the enclosed areas that only share the background's colour, such as an eye's white.

    A hole, as in a ring, is large, empty and round, and has more than a line round it.
    """
    whole, span = masks.filled(mask), masks.extent(mask)
    labels, areas = masks.regions(whole & ~mask)
    broad, result = masks.opened(mask, span / 50), whole.copy()
    for label in np.flatnonzero(areas > 0.04 * whole.sum()):
        hole = labels == label
        if (
            masks.filled(hole).sum() < 1.005 * areas[label]
            and masks.hull(hole).sum() < 1.15 * areas[label]
            and broad[masks.grown(hole, 3) & mask].mean() > 0.7
        ):
            result &= ~hole
    return result


def is_shaded(image: Pixels, mask: Mask, flat_share: float = 0.7) -> bool:
    """Whether its colours vary gradually, as in a photo, and not in flat areas, as in clip art.

    Clip art has at least the `flat_share` of its pixels in a dozen colours.
    """
    inner = image[masks.depth(mask) > 2]
    counts = np.bincount(np.ravel_multi_index(tuple(inner.T // 8), (32,) * 3), minlength=1)
    return bool(np.sort(counts)[-12:].sum() < flat_share * len(inner))
