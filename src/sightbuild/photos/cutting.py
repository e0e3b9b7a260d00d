"""Cutting a picture's subject out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sightbuild.photos import crayon, masks, paper, plain, salient
from sightbuild.photos.cutouts import Cutout, Likeness
from sightbuild.photos.masks import Mask, Pixels
from sightbuild.photos.naming import name_of
from sightbuild.photos.salient import Point
from sightbuild.pictures import opaque

_CLEAR, _DOUBTFUL = 0.55, 0.25
_LEAST_PIXELS = 256  # A smaller picture is enlarged first.
_ICON = 64  # A picture this small is too blurred for a network to cut out.
_MOST_COMPARED = 5
_MAIN = 0.6  # The least share of a drawing's marks that its main thing has.
_MINOR, _FAR = 0.35, 0.4  # An extra's area and its reach, as shares of the main thing's area and length.
_THINNEST = 1 / 90  # Of a drawing's longer side. A thinner stroke is widened, so that it stays whole.

Ground = Literal["transparent", "plain", "paper"]


def cut_out(picture: Image.Image, point: Point | None = None, wanted: Likeness | None = None) -> Cutout:
    """The subject of an RGB or RGBA picture: the thing at `point`, or the one `wanted`, or the most striking.

    Its mask is empty if nothing at all was found.
    """
    is_tiny = max(picture.size) <= _ICON
    if (scale := _LEAST_PIXELS / max(picture.size)) > 1:
        size = (round(picture.width * scale), round(picture.height * scale))
        picture = picture.resize(size, Image.Resampling.BICUBIC)
    image = np.asarray(opaque(picture))
    if (mask := plain.by_transparency(picture)) is not None:
        return _of_flat(image, mask, point, wanted, "transparent")
    if is_tiny and (mask := plain.in_icon(image)) is not None:
        return _of_flat(image, mask, point, wanted, "plain")
    if inner := _of_framed(image, point, wanted):
        return inner
    if (mask := plain.on_plain_background(image)) is not None:
        return _of_flat(image, mask, point, wanted, "plain")
    if scan := paper.scanned(image):
        return _of_flat(scan.pixels, scan.marked, point, wanted, "paper").turned(scan.tilt)
    return _of_photo(image, point, wanted)


def is_clear(cutout: Cutout) -> bool:
    """Whether it plainly is the picture's subject. A doubtful one must look like a thing with a name."""
    if not _DOUBTFUL < cutout.clarity <= _CLEAR:
        return cutout.clarity > _CLEAR
    naming = name_of([cutout])
    return bool(cutout.mask.mean() < 0.4 and naming.sureness > 0.4 and naming.chance_of("nothing") < 0.2)


def cut_out_of_box(image: Pixels, window: tuple[slice, slice], rough: Mask | None = None) -> Cutout:
    """The thing that a detector found in a window of a photo. `rough` is a guess at its mask in the photo."""
    box = np.zeros(image.shape[:2], bool)
    box[tuple(slice(span.start, span.stop) for span in window)] = True  # A window may skip pixels.
    mask = salient.in_box(image, box, box if rough is None else rough)
    return Cutout(image, mask if mask.any() else box, is_photo=True)


def _of_framed(image: Pixels, point: Point | None, wanted: Likeness | None) -> Cutout | None:
    """The subject of a photo within the picture. None if none has one, as a book's cover may not."""
    found = []
    for rows, columns in plain.framed_photos(image):
        at = point and (
            (point[0] * image.shape[1] - columns.start) / (columns.stop - columns.start),
            (point[1] * image.shape[0] - rows.start) / (rows.stop - rows.start),
        )
        if not at or 0 <= min(at) <= max(at) <= 1:
            inner = cut_out(Image.fromarray(image[rows, columns]), at, wanted)
            if inner.mask.any() and is_clear(inner):
                found.append(replace(inner, is_framed=True))
                if not wanted:
                    break
    return max(found, key=wanted) if wanted and found[1:] else next(iter(found), None)


def _of_photo(image: Pixels, point: Point | None, wanted: Likeness | None) -> Cutout:
    def rough(candidate: salient.Candidate) -> Cutout:
        return Cutout(
            image, salient.enlarged(candidate.logits, image), clarity=candidate.score, is_photo=True
        )

    if not (found := salient.candidates(image, point)):
        return Cutout(image, np.zeros(image.shape[:2], bool), clarity=0)
    best, is_picked = found[0], point is not None
    if wanted and not point and not (is_picked := wanted(rough(best)) > 0.5):
        others = salient.others(image, best)[:_MOST_COMPARED]
        if (match := _best_match([*map(rough, others)], wanted)) is not None:
            best, is_picked = others[match], True
    clarity = 1 if is_picked else best.score
    return Cutout(image, salient.outline(image, best), clarity=clarity, is_photo=True)


def _of_flat(
    image: Pixels, marked: Mask, point: Point | None, wanted: Likeness | None, ground: Ground
) -> Cutout:
    """`marked` is all that is not background. Marks that lie close together are one thing."""
    groups, areas = _groups(marked, 0.03 if point else 0.012)
    # A drawing may have a signature or a sun beside its main thing. One in broken strokes has no main thing.
    is_drawn = ground == "paper" or (ground == "plain" and plain.is_drawing(marked))
    if not (has_main := is_drawn and areas.max() > _MAIN * areas.sum()):
        groups, areas = _groups(marked, 0.03)
    things = [marked & (groups == k) for k in np.argsort(-areas)[:12] if areas[k] > 0.04 * areas.max()]
    if point:
        at = tuple(
            min(int(each * side), side - 1) for each, side in zip(point[::-1], marked.shape, strict=True)
        )
        things = [min(things, key=lambda thing: masks.distance(thing)[at])]
    elif wanted and len(things) > 1:
        alone = [_flat_cutout(image, thing, ground) for thing in things[:_MOST_COMPARED]]
        if (match := _best_match(alone, wanted)) is not None:
            return alone[match]
    if has_main and not point:
        things = _without_extras(things)
    near = masks.grown(mask := np.logical_or.reduce(things), 0 if point else 0.12 * masks.extent(mask))
    # Writing may end beside a drawing, but most of it is farther off.
    is_near = np.bincount(groups[near & marked], minlength=len(areas)) > (0.6 * areas if has_main else 0)
    close = np.isin(groups, np.flatnonzero(is_near & (areas > 0.004 * areas.max())))
    has_more = is_drawn and not point and (marked & ~close).sum() > 0.03 * marked.sum()
    return replace(_flat_cutout(image, marked & close, ground), has_more=bool(has_more))


def _without_extras(things: list[Mask]) -> list[Mask]:
    """The first thing, and those others that are about as large, or that stay close to it."""
    main = masks.hull(things[0])
    away = masks.distance(main) / masks.extent(main)
    return [
        each for each in things if masks.hull(each).sum() >= _MINOR * main.sum() or away[each].max() < _FAR
    ]


def _groups(marked: Mask, reach: float) -> tuple[NDArray, NDArray]:
    """Each pixel's group of marks, and every group's marked area. `reach` is a share of the marks' extent."""
    groups, _ = masks.regions(masks.filled(masks.grown(marked, reach * masks.extent(marked))))
    return groups, np.bincount(groups[marked])


def _flat_cutout(image: Pixels, marked: Mask, ground: Ground) -> Cutout:
    if ground != "transparent" and (coloured := _coloured_in(image, marked, ground == "paper")):
        return coloured
    if ground == "paper" or plain.is_drawing(marked):
        ink = _widened(marked) if ground == "paper" else marked
        return Cutout(image, plain.inside_strokes(ink), lit=False, ink=ink)
    mask = marked if ground == "transparent" else plain.with_pale_parts(marked)
    return Cutout(image, mask, lit=plain.is_shaded(image, mask))


def _coloured_in(image: Pixels, marked: Mask, is_drawn: bool) -> Cutout | None:
    """The cut-out of a drawing on white that crayon fills much of, if it is one. Clip art has no streaks."""
    areas = crayon.coloured_areas(image, marked)
    if not is_drawn and (marked[areas].sum() >= 0.9 * areas.sum() or np.median(image[~marked]) < 235):
        return None
    whole = plain.inside_strokes(marked | areas)
    if areas.sum() < 0.2 * whole.sum() or not (is_drawn or paper.looks_drawn(image)):
        return None
    marked = _widened(marked)
    return Cutout(crayon.filled_in(image, marked, areas), whole | marked, lit=False)


def _widened(marked: Mask) -> Mask:
    radius = _THINNEST * masks.extent(marked) / 2
    return marked | masks.grown(marked & ~masks.opened(marked, radius), radius - 0.5)


def _best_match(cutouts: Sequence[Cutout], wanted: Likeness) -> int | None:
    likeness = [*map(wanted, cutouts)]
    return int(np.argmax(likeness)) if likeness and max(likeness) > 0.3 else None
