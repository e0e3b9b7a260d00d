"""A subject's own colours, without its light and shade, as a few brick colours."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.photos import masks
from sightbuild.photos.cutouts import Cutout
from sightbuild.photos.marks import Mark, face_marks, flat_spots
from sightbuild.photos.masks import Mask, Pixels
from sightbuild.shapes.paint import oklab
from sightbuild.shapes.palette import WIDE, choose

Labels = NDArray[np.intp]
_PIXELS = 128  # On the subject's longer side.
_CLUSTERS = 12
_GREY = 0.035  # Chroma over lightness, below which a colour is a tint of the light.


@dataclass(frozen=True, eq=False)
class Colouring:
    """The subject, cropped and small: its `mask`, and for every pixel an index into `palette`."""

    mask: Mask
    labels: Labels
    palette: tuple[str, ...]
    marks: tuple[Mark, ...] = ()
    creases: Mask | None = None  # Dark lines within one colour, as between an arm and a body.
    has_lines: bool = False  # Its thin lines are drawn on purpose, and are no shadows.

    @property
    def shares(self) -> NDArray[np.float64]:
        return np.bincount(self.labels[self.mask], minlength=len(self.palette)) / self.mask.sum()

    def transformed(self, change: Callable[[NDArray], NDArray], marks: tuple[Mark, ...]) -> "Colouring":
        """With each of its pictures cropped or flipped alike, and these marks."""
        creases = None if self.creases is None else change(self.creases)
        return replace(self, mask=change(self.mask), labels=change(self.labels), creases=creases, marks=marks)

    @property
    def main(self) -> str:
        return self.palette[int(self.shares.argmax())]


def colouring(cutout: Cutout, palette: Sequence[str] = WIDE, flat_shaded: bool = False) -> Colouring:
    """With `flat_shaded`, faces of one hue are one colour, however sharp the edges between them."""
    box = masks.bounds(cutout.mask)
    height, width = cutout.mask[box].shape
    size = [max(2, round(side * _PIXELS / max(height, width))) for side in (width, height)]
    covered = masks.coverage(cutout.mask[box], *size)
    mask = covered >= min(0.4, covered.max())
    if cutout.ink is not None:
        return _joined(
            _of_drawing(cutout, masks.coverage(cutout.ink[box], *size) > 0.2, mask, palette), False
        )
    how = cv2.INTER_AREA if cutout.lit else cv2.INTER_NEAREST_EXACT
    rgb = np.asarray(cv2.resize(cutout.pixels[box], size, interpolation=how), np.uint8)
    # The edge is mixed with the background, and in a cartoon it is a line. Thin parts keep their middles.
    depth = masks.depth(mask)
    inner = mask & (
        (depth > (2.5 if cutout.lit else 3.2)) | (depth >= cv2.dilate(depth, np.ones((5, 5), np.uint8)))
    )
    rgb = masks.spread(rgb, inner)
    lab = _lab(cv2.bilateralFilter(rgb, 7, 25, 2) if cutout.lit else rgb)
    labels = _clusters(lab, inner, cutout.lit)
    if is_lit := cutout.lit or flat_shaded:
        labels = _materials(labels, lab, inner, flat_shaded)
    tones = np.array([_tone(lab[inner & (labels == k)], is_lit) for k in range(labels.max() + 1)])
    tones = _daylit(tones, np.bincount(labels[inner]), cutout.pixels) if cutout.lit else tones
    chosen = choose(_srgb(tones), palette, np.bincount(labels[inner])).astype(np.intp)
    if not cutout.lit:
        marks = flat_spots(chosen[labels], mask)
        labels = _with_bold_lines(chosen[labels], tones[labels, 0], mask)
        return _joined(Colouring(mask, labels, tuple(palette), marks, has_lines=True), lit=False)
    marks = face_marks(_lab(rgb), mask, int(choose(np.zeros((1, 3)), palette)[0]))
    labels = _without_glints(_smoothed(chosen[labels], 1.5), lab[..., 0], mask, marks)
    return _joined(
        Colouring(mask, labels, tuple(palette), marks, _creases(lab[..., 0], labels, mask)), lit=True
    )


def with_main(found: Colouring, old: str, new: str) -> Colouring:
    """The colouring with one colour changed for another."""
    palette = tuple(dict.fromkeys([*found.palette, new]))
    labels = np.where(found.labels == palette.index(old), palette.index(new), found.labels)
    return replace(found, labels=labels, palette=palette)


def _of_drawing(cutout: Cutout, ink: Mask, mask: Mask, palette: Sequence[str]) -> Colouring:
    """Strokes have their pens' colours, and what they enclose is white."""
    assert cutout.ink is not None
    # An outline must be about a stud wide to show.
    if mask.sum() > 2.5 * ink.sum():
        ink = ink | (mask & (masks.depth(mask) <= 4) & masks.grown(ink, 4))
    box = masks.bounds(cutout.mask)
    depth = masks.depth(cutout.ink[box])
    middles = cutout.ink[box] & (depth >= cv2.dilate(depth, np.ones((3, 3), np.uint8)))
    pens = cv2.resize(
        masks.spread(cutout.pixels[box], middles), mask.shape[::-1], interpolation=cv2.INTER_NEAREST
    )
    lab = _lab(np.asarray(pens, np.uint8))
    is_coloured = np.hypot(lab[..., 1], lab[..., 2]) > 0.06
    shown = np.where(ink[..., None], pens * is_coloured[..., None], 255.0).reshape(-1, 3)
    labels = choose(shown, palette).reshape(mask.shape).astype(np.intp)
    return Colouring(mask | ink, labels, tuple(palette), has_lines=True)


def _lab(rgb: Pixels) -> NDArray[np.float64]:
    return oklab(rgb.reshape(-1, 3)).reshape(rgb.shape)


def _tint(lab: NDArray) -> NDArray[np.float64]:
    """Hue and saturation, which stay as they are when the light dims. Near black they fade out."""
    return lab[..., 1:] / np.maximum(lab[..., :1], 0.45)


def _clusters(lab: NDArray, inner: Mask, lit: bool) -> Labels:
    """k-means, started from colours far apart so that small ones are found."""
    points = np.dstack([lab[..., 0] * (0.4 if lit else 1), _tint(lab)]).reshape(-1, 3)
    own = points[inner.ravel()][:: 1 + inner.sum() // 3000]
    centres = np.median(own, 0, keepdims=True)
    while len(centres) < _CLUSTERS:
        far = np.linalg.norm(own[:, None] - centres, axis=2).min(1)
        if far[pick := np.argsort(far)[-1 - len(own) // 200]] < 0.03:
            break
        centres = np.vstack([centres, own[pick]])
    for _ in range(8):
        nearest = ((centres**2).sum(1) - 2 * own @ centres.T).argmin(1)
        centres = np.array([own[nearest == k].mean(0) for k in np.unique(nearest)])
    return _renumbered(((centres**2).sum(1) - 2 * points @ centres.T).argmin(1).reshape(inner.shape), inner)


def _renumbered(labels: Labels, inner: Mask) -> Labels:
    return masks.spread(np.searchsorted(np.unique(labels[inner]), labels), inner)


def _materials(labels: Labels, lab: NDArray, inner: Mask, flat_shaded: bool) -> Labels:
    """Join the clusters that are one surface in different light: alike in tint, and with soft borders."""
    slope = np.hypot(*np.gradient(lab[..., 0]))
    while labels.max():
        count = labels.max() + 1
        means = np.array([lab[inner & (labels == k)].mean(0) for k in range(count)])
        shares = np.bincount(labels[inner]) / inner.sum()
        first = np.concatenate([labels[1:][inner[1:]], labels[:, 1:][inner[:, 1:]]])
        second = np.concatenate([labels[:-1][inner[1:]], labels[:, :-1][inner[:, 1:]]])
        steps = np.concatenate([slope[1:][inner[1:]], slope[:, 1:][inner[:, 1:]]])
        pair = np.minimum(first, second) * count + np.maximum(first, second)
        # Clusters that hardly touch count as sharply divided.
        sharpness = (np.bincount(pair, steps, count**2) + 2) / (np.bincount(pair, minlength=count**2) + 15)
        unlike = {
            (j, k): _unlikeness(means[[j, k]], shares[[j, k]], 0 if flat_shaded else sharpness[j * count + k])
            for j, k in combinations(range(count), 2)
        }
        j, k = min(unlike, key=unlike.__getitem__)
        if unlike[j, k] > 1:
            break
        labels = np.where(labels == k, j, labels - (labels > k))
    return labels


def _unlikeness(lab: NDArray, shares: NDArray, sharpness: float) -> float:
    """Over 1 for two materials. `sharpness` is the change of lightness in a pixel at their border."""
    order = np.argsort(lab[:, 0])
    (dark, light), (dark_tint, light_tint) = lab[order, 0], _tint(lab[order])
    low, high = sorted(np.linalg.norm([dark_tint, light_tint], axis=1))
    apart = float(np.linalg.norm(dark_tint - light_tint))
    hue, saturation = np.sqrt(max(apart**2 - (high - low) ** 2, 0)), high - low
    is_paler = np.linalg.norm(light_tint) < np.linalg.norm(dark_tint)
    if sharpness < 0.1 and shares[order[1]] < 0.12 and is_paler and low > _GREY:
        saturation /= 5  # A highlight is a paler patch of the same hue.
    lightness = np.log((light + 0.1) / (dark + 0.1)) / np.interp(sharpness, [0.02, 0.12], [0.9, 0.42])
    lightness *= np.interp(low, [_GREY, 0.12], [1, 0.55])
    # The tint of a deep shadow comes from whatever lights it.
    slack = np.interp(dark, [0.25, 0.5], [1.5, 1])
    tints = np.array([hue / (0.018 + 0.28 * low), saturation / (0.025 + 0.48 * low)]) / slack
    if dark < 0.4 and light < 0.62 and sharpness < 0.06:
        tints, lightness = tints / 2.5, lightness / 1.5  # A shadow has a soft edge.
    elif dark < 0.3 and sharpness < 0.12 and high < 0.16 and shares[order[0]] > shares[order[1]]:
        tints, lightness = tints / 3, lightness / 3  # The gloss on something dark.
    return float(np.linalg.norm([*tints, lightness]) * np.interp(shares.min(), [0.01, 0.1], [0.75, 1]))


def _tone(lab: NDArray, lit: bool) -> NDArray[np.float64]:
    """A material's colour where the light falls on it but does not glare. Black stays black."""
    ranks = (0.55, 0.85) if lit and np.median(lab[:, 0]) > 0.38 else (0.3, 0.7)
    low, high = (int(rank * len(lab)) for rank in ranks)
    return lab[np.argsort(lab[:, 0])[low : high + 1]].mean(0)


def _daylit(tones: NDArray, areas: NDArray, picture: Pixels) -> NDArray[np.float64]:
    """The tones as they would be in good white light, and as vivid as bricks are."""
    around = _lab(picture[::4, ::4]).reshape(-1, 3)
    tones = _without_cast(tones, around) * np.clip(0.97 / (np.percentile(around[:, 0], 97) + 0.01), 1.06, 1.3)
    saturation = np.linalg.norm(_tint(tones), axis=1)
    is_grey = saturation < _GREY * np.interp(tones[:, 0], [0.3, 0.5], [2, 1])
    tones[:, 1:] *= np.where(is_grey, 0.2, np.interp(saturation, [0.05, 0.14], [1.6, 1.1]))[:, None]
    lightest = tones[is_grey & (areas > 0.03 * areas.sum()), 0].max(initial=0)
    if lightest > 0.76:  # The palest grey is white in the shade.
        tones[is_grey & (tones[:, 0] > 0.55), 0] *= 0.95 / lightest
    return tones


def _without_cast(tones: NDArray, around: NDArray) -> NDArray[np.float64]:
    """The tones less the tint that the picture's pale parts share. That makes none more colourful."""
    pale = _tint(around)[(around[:, 0] > 0.6) & (np.linalg.norm(_tint(around), axis=1) < 0.05)]
    if len(pale) < 0.1 * len(around):
        return tones
    cast = np.median(pale, 0)
    shares = (_tint(tones) @ cast / (cast @ cast + 1e-9)).clip(0, 1)
    return tones - np.outer(shares * tones[:, 0], [0, *cast])


def _srgb(lab: NDArray) -> NDArray[np.float64]:
    """The nearest sRGB values to rows of Oklab, from a coarse table and then a fine one."""
    found = np.full((len(lab), 3), 128.0)
    for step in (32, 8, 2):
        offsets = step * (np.indices((9, 9, 9)).reshape(3, -1).T - 4)
        tried = (found[:, None] + offsets).clip(0, 255)
        errors = np.linalg.norm(_lab(tried) - lab[:, None], axis=2)
        found = tried[np.arange(len(lab)), errors.argmin(1)]
    return found


def _with_bold_lines(labels: Labels, lightness: NDArray, mask: Mask) -> Labels:
    """Clip art's thin dark lines, widened so that studs can show them. Other slivers are blends, and go."""
    broad = np.logical_or.reduce([masks.opened(labels == k, 1.5) for k in np.unique(labels)])
    regions, areas = masks.regions(~broad & (lightness < 0.4) & (masks.depth(mask) > 5))
    lines = (areas > 20)[regions]
    tidy = masks.spread(labels, broad) if broad.any() else labels
    return np.where(masks.grown(lines, 1), masks.spread(labels, lines), tidy) if lines.any() else tidy


def _without_glints(labels: Labels, lightness: NDArray, mask: Mask, marks: tuple[Mark, ...]) -> Labels:
    """A glint is a small, very bright spot within one colour. An eye's white has a mark in it."""
    labels, depth = labels.copy(), masks.depth(mask)
    for color in np.unique(labels[mask & (lightness > 0.88)]):
        regions, areas = masks.regions(labels == color)
        for region in range(1, len(areas)) if areas.sum() < 0.03 * mask.sum() else ():
            near = masks.grown(spot := regions == region, 3)
            around = np.bincount(labels[near & ~spot], minlength=1)
            is_eye = any(near[int(mark.row), int(mark.column)] for mark in marks)
            if not is_eye and depth[spot].min() > 3 and around.max() > 0.9 * around.sum():
                labels[spot] = around.argmax()
    return labels


def _creases(lightness: NDArray, labels: Labels, mask: Mask) -> Mask:
    smooth = ndimage.gaussian_filter(lightness, 1)
    around = ndimage.grey_closing(smooth, 15)
    is_plain = ndimage.maximum_filter(labels, 3) == ndimage.minimum_filter(labels, 3)
    is_main = (np.bincount(labels[mask], minlength=labels.max() + 1) > 0.25 * mask.sum())[labels]
    regions, areas = masks.regions((smooth < 0.84 * around) & is_plain & is_main & mask)
    return (areas > 40)[regions]


def _smoothed(labels: Labels, radius: float) -> Labels:
    used = np.unique(labels)
    return used[
        np.argmax([cv2.GaussianBlur((labels == k).astype(np.float32), (0, 0), radius) for k in used], 0)
    ]


def _joined(found: Colouring, lit: bool) -> Colouring:
    """In one piece. A photo's parts grow together, and those of a logo or a drawing get a backing."""
    if (mask := masks.joined(found.mask)) is found.mask:
        return found
    shade = 40 if found.main == "white" and found.shares.max() > 0.9 else 255
    backing = choose(np.full((1, 3), float(shade)), found.palette)[0]
    return replace(
        found, mask=mask, labels=found.labels if lit else np.where(found.mask, found.labels, backing)
    )
