"""Cutting a picture's subject out."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from sightbuild.photos import masks, plain, salient
from sightbuild.photos.cutouts import Cutout, Likeness
from sightbuild.photos.masks import Mask, Pixels
from sightbuild.photos.naming import name_of
from sightbuild.photos.salient import Point
from sightbuild.pictures import opaque

_CLEAR, _DOUBTFUL = 0.55, 0.25
_LEAST_PIXELS = 256  # A smaller picture is enlarged first.
_ICON = 64  # A picture this small is too blurred for a network to cut out.
_MOST_COMPARED = 5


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
        return _of_flat(image, mask, point, wanted, holes_are_known=True)
    if is_tiny and (mask := plain.in_icon(image)) is not None:
        return _of_flat(image, mask, point, wanted, holes_are_known=False)
    if (mask := plain.on_plain_background(image)) is not None or (mask := plain.on_paper(image)) is not None:
        return _of_flat(image, mask, point, wanted, holes_are_known=False)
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
    image: Pixels, marked: Mask, point: Point | None, wanted: Likeness | None, holes_are_known: bool
) -> Cutout:
    """`marked` is all that is not background. Marks that lie close together are one thing."""
    span = masks.extent(marked)
    groups, _ = masks.regions(masks.filled(masks.grown(marked, 0.03 * span)))
    areas = np.bincount(groups[marked])
    things = [marked & (groups == k) for k in np.argsort(-areas)[:12] if areas[k] > 0.04 * areas.max()]
    if point:
        at = tuple(
            min(int(each * side), side - 1) for each, side in zip(point[::-1], marked.shape, strict=True)
        )
        things = [min(things, key=lambda thing: masks.distance(thing)[at])]
    elif wanted and len(things) > 1:
        alone = [_flat_cutout(image, thing, holes_are_known) for thing in things[:_MOST_COMPARED]]
        if (match := _best_match(alone, wanted)) is not None:
            return alone[match]
    near = masks.grown(mask := np.logical_or.reduce(things), 0 if point else 0.12 * masks.extent(mask))
    close = np.isin(groups, [k for k in np.unique(groups[near & marked]) if areas[k] > 0.004 * areas.max()])
    return _flat_cutout(image, marked & close, holes_are_known)


def _flat_cutout(image: Pixels, marked: Mask, holes_are_known: bool) -> Cutout:
    if plain.is_drawing(marked):
        return Cutout(image, plain.inside_strokes(marked), lit=False, ink=marked)
    mask = marked if holes_are_known else plain.with_pale_parts(marked)
    return Cutout(image, mask, lit=plain.is_shaded(image, mask))


def _best_match(cutouts: Sequence[Cutout], wanted: Likeness) -> int | None:
    likeness = [*map(wanted, cutouts)]
    return int(np.argmax(likeness)) if likeness and max(likeness) > 0.3 else None
