"""A photographed drawing as a scanner would give it: on white, without the table, shadows or ruled lines."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from sightbuild.photos import masks, networks, plain
from sightbuild.photos.masks import Mask, Pixels

_LEAST_SHEET = 0.3  # Of the picture.
_SAME_TINT = 0.035  # In shares of red, green and blue.
_FAINT = 0.07  # Darkness runs from 0 for bare paper to 1.
_LEAST_RULES, _MOST_TRIED, _MOST_TILT = 5, 3000, np.radians(15)
_LEANING = 0.015  # Bare drawings match either list of captions about as well, and real things only their own.
_DRAWN = (
    "a child's drawing on paper.",
    "a photo of a crayon drawing on a sheet of paper.",
    "a sketch on paper.",
    "an ink doodle on a sheet of paper on a table.",
)
_REAL = (
    "a photo of an object.",
    "a product photo on a white background.",
    "a photo of a room.",
    "a toy on a sheet of paper.",
    "a 3D render.",
)


class Scan(NamedTuple):
    """`marked` is what was drawn, and `tilt` how far the sheet is turned clockwise, in degrees."""

    pixels: Pixels
    marked: Mask
    tilt: float


def scanned(image: Pixels) -> Scan | None:
    """None unless the picture is of a drawing on a sheet of paper that fills much of it."""
    if (found := _sheet(image)) is None:
        return None
    sheet, light = found
    pixels = np.where(sheet[..., None], (255 * (image / light)).clip(0, 255), 255).astype(np.uint8)
    darkness = darkness_of(pixels)
    marked = _marked(darkness, sheet)
    if not marked.any() or (darkness[sheet] < _FAINT).mean() < 0.4:
        return None
    if marked[sheet & (masks.depth(sheet) < 3)].mean() > 0.2:
        return None
    is_evenly_lit = sheet.mean() > 0.95 and np.percentile(light, 3) > 0.55 * np.percentile(light, 97)
    is_stark = np.percentile(darkness, 99.8) > 0.25 and (darkness < 0.1).mean() > 0.8
    is_whole = masks.rim(marked).mean() < 0.02
    if not (is_evenly_lit and is_stark and is_whole and plain.is_drawing(marked)) and not looks_drawn(image):
        return None
    pixels = _unruled(pixels, sheet)
    marked = _marked(darkness_of(pixels), sheet)
    return Scan(pixels, marked, _tilt(sheet)) if marked.any() else None


def _tilt(sheet: Mask) -> float:
    """It is 0 unless the sheet shows as a rectangle that is nearly level."""
    _, sides, degrees = cv2.minAreaRect(np.argwhere(sheet)[:, ::-1].astype(np.int32))
    degrees = (degrees + 45) % 90 - 45
    return degrees if sheet.sum() > 0.96 * np.prod(sides) and abs(np.radians(degrees)) < _MOST_TILT else 0.0


def _marked(darkness: NDArray, sheet: Mask) -> Mask:
    """The strongest marks, and the fainter ones that they run on into."""
    if (strongest := np.percentile(darkness[sheet], 99.8)) < 2 * _FAINT:
        return np.zeros_like(sheet)
    regions, _ = masks.regions(darkness > max(0.25 * strongest, 1.3 * _FAINT))
    return np.isin(regions, regions[darkness > max(0.5 * strongest, 1.3 * _FAINT)])


def darkness_of(pixels: Pixels) -> NDArray[np.float32]:
    """How much of some colour of light each pixel takes away. Yellow is as dark as black."""
    return 1 - pixels.min(2).astype(np.float32) / 255


def _sheet(image: Pixels) -> tuple[Mask, NDArray[np.float32]] | None:
    """Where the paper is, and the colour that it would have at each pixel with nothing on it."""
    height, width = image.shape[:2]
    side = max(height, width) // 16 | 1
    bare = cv2.morphologyEx(cv2.blur(image, (3, 3)), cv2.MORPH_CLOSE, np.ones((side, side), np.uint8))
    bare = np.maximum(bare[::2, ::2], 1).astype(np.float32)
    brightness, tint = bare.min(2), bare / bare.sum(2, keepdims=True)
    brightest = np.percentile(brightness, 90)
    usual = np.median(tint[brightness >= 0.8 * brightest], 0)
    blank = (abs(tint - usual).max(2) < _SAME_TINT) & (brightness > 0.45 * brightest)
    if brightest < 80 or np.ptp(usual) > 0.15 or blank.mean() < _LEAST_SHEET / 2:
        return None
    sheet = masks.hull(masks.larger_parts(blank, 0.2))
    if sheet.mean() < _LEAST_SHEET or blank[sheet].mean() < 0.45:
        return None
    light = cv2.resize(cv2.blur(masks.spread(bare, blank), (3, 3)), (width, height))
    around = masks.coverage(~sheet, width, height) > 0
    return ~masks.grown(around, side / 3) if around.any() else ~around, np.asarray(light, np.float32)


def _unruled(pixels: Pixels, sheet: Mask) -> Pixels:
    """Lined or squared paper made plain. Its lines are thin and straight, many, and cross the whole sheet."""
    darkness = darkness_of(pixels)
    thin = cv2.morphologyEx(darkness, cv2.MORPH_TOPHAT, np.ones((7, 7), np.uint8)) > _FAINT / 2
    votes, near = round(0.25 * np.sqrt(sheet.sum())), masks.grown(thin, 1.5) | (darkness > 2 * _FAINT)
    darkest = cv2.dilate(darkness, np.ones((3, 3), np.uint8))
    ruled, count = np.zeros(sheet.shape), 0
    for middle in (0, np.pi / 2, np.pi):
        low, high = max(middle - _MOST_TILT, 0), min(middle + _MOST_TILT, np.pi)
        found = cv2.HoughLines(thin.astype(np.uint8), 1, np.pi / 1440, votes, min_theta=low, max_theta=high)
        for distance, angle in () if found is None else found.reshape(-1, 2)[:_MOST_TRIED]:
            rows, columns = _chord(sheet, distance, angle)
            if len(rows) < 2 * votes or (ruled[rows, columns] > 0).mean() > 0.5:
                continue
            if near[rows, columns].mean() > 0.92:
                band = np.zeros(sheet.shape, np.uint8)
                cv2.line(band, (columns[0], rows[0]), (columns[-1], rows[-1]), 1, 6)
                own = np.median(darkest[rows, columns])
                ruled, count = np.maximum(ruled, band * (1.3 * own + _FAINT)), count + 1
    if count < _LEAST_RULES:
        return pixels
    erased = (darkness < ruled) & masks.grown(thin, 1)
    return masks.spread(pixels, ~erased)


def _chord(sheet: Mask, distance: float, angle: float) -> tuple[NDArray, NDArray]:
    """The rows and columns of the sheet's pixels along a line in Hough's normal form."""
    along = np.arange(-sum(sheet.shape), sum(sheet.shape))
    columns = np.rint(distance * np.cos(angle) - along * np.sin(angle)).astype(int)
    rows = np.rint(distance * np.sin(angle) + along * np.cos(angle)).astype(int)
    inside = (rows >= 0) & (rows < sheet.shape[0]) & (columns >= 0) & (columns < sheet.shape[1])
    rows, columns = rows[inside], columns[inside]
    return rows[sheet[rows, columns]], columns[sheet[rows, columns]]


def looks_drawn(image: Pixels) -> bool:
    """Whether SigLIP takes it for a drawing, and not for a real thing on a pale ground."""
    likeness = _captions() @ networks.siglip().picture(image)
    return bool(likeness[: len(_DRAWN)].max() + _LEANING > likeness[len(_DRAWN) :].max())


@cache
def _captions() -> NDArray[np.float32]:
    return np.array([networks.siglip().texts([caption]) for caption in (*_DRAWN, *_REAL)])
