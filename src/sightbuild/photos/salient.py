"""Finding the things in a photo. DINOv2 says where the eye is drawn, and SAM 2.1 outlines what is there."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.photos import masks, networks
from sightbuild.photos.masks import Mask, Pixels

Point = tuple[float, float]  # Across, then down, in shares of the picture.
Map = NDArray[np.float32]
_PATCHES = 400
_CENTRE, _CENTRE_SPREAD = (0.5, 0.54), 0.27
_SEEDS = 8
_SMALLEST = 0.002  # Of the picture's area.
_SMALL = 0.42  # A subject that spans less of the picture than this is outlined again, close up.


class Candidate(NamedTuple):
    """A mask's logits over the whole picture, and how like a subject it is, from 0 to 1."""

    logits: Map
    score: float


def candidates(image: Pixels, point: Point | None = None) -> list[Candidate]:
    """Different things in the photo, the likeliest subject first. All of them hold the `point`."""
    vectors, attention = networks.dino().look(image, _PATCHES)
    sam, interest = networks.sam(), _interest(vectors, attention, point)
    seeds = [point] if point else _peaks(interest, _SEEDS)
    found = [sam.at_points(image, np.array(seeds)[:, None]), sam.in_boxes(image, _boxes(interest, seeds[0]))]
    logits = np.concatenate([each.logits.reshape(-1, *each.logits.shape[2:]) for each in found])
    quality = np.concatenate([each.quality.ravel() for each in found])
    side = logits.shape[-1]
    scores = _scores(logits, quality, masks.coverage(interest, side, side))
    if point:
        column, row = (min(int(each * side), side - 1) for each in point)
        scores *= logits[:, row, column] > -1
    return _different(logits, scores)


def others(image: Pixels, subject: Candidate) -> list[Candidate]:
    """Whole things anywhere in the photo besides the subject, the most distinct first."""
    novelty = _novelty(networks.dino().look(image, _PATCHES)[0])
    taken = masks.coverage(subject.logits > 0, *novelty.shape[::-1])
    logits, quality = networks.sam().at_points(image, np.array(_peaks(novelty * (1 - taken), 24))[:, None])
    logits, side = logits.reshape(-1, *logits.shape[2:]), logits.shape[-1]
    inside = logits > 0
    area = inside.sum((1, 2)) + 1e-9
    novel = (inside * masks.coverage(novelty, side, side)).sum((1, 2)) / area
    apart = (inside & (subject.logits > 0)).sum((1, 2)) < 0.5 * area
    scores = apart * novel * _soundness(logits, quality.ravel()) * (area / side**2) ** 0.2
    return _different(logits, scores, 0.3)


def _different(logits: Map, scores: Map, most_overlap: float = 0.7) -> list[Candidate]:
    kept: list[Candidate] = []
    for k in np.argsort(-scores):
        if scores[k] > 0 and all(
            masks.overlap(logits[k] > 0, each.logits > 0) < most_overlap for each in kept
        ):
            kept.append(Candidate(logits[k], float(scores[k])))
    return kept


def outline(image: Pixels, candidate: Candidate) -> Mask:
    """The candidate's mask at the picture's size, completed by asking again with its box."""
    mask = _tidy(enlarged(candidate.logits, image))
    span = masks.extent(mask)
    near = masks.bounds(mask, span // 3 if span < _SMALL * max(mask.shape) else max(mask.shape))
    crop, rough = np.ascontiguousarray(image[near]), mask[near]
    rows, columns = masks.bounds(rough, span // 40)
    size = np.array(rough.shape[::-1])
    box = np.array([[columns.start, rows.start], [columns.stop, rows.stop]]) / size
    logits, quality = networks.sam().in_boxes(
        crop, box, _peaks(masks.coverage(masks.depth(rough), 24, 24), 3)
    )
    again = [enlarged(each, crop) for each in logits[0]]
    agreement = np.array([masks.overlap(each, rough) for each in again])
    whole = np.array([(each & rough).sum() / rough.sum() for each in again])
    if agreement[best := int((quality[0] * whole * agreement**0.3).argmax())] > 0.6:
        mask[near] = again[best]
    return _tidy(mask)


def in_box(image: Pixels, box: Mask, rough: Mask) -> Mask:
    """The mask that fills a box, is sound, and is most like a rough one."""
    near = masks.bounds(box, masks.extent(box) // 4)
    crop, (rows, columns) = np.ascontiguousarray(image[near]), masks.bounds(box[near])
    corners = np.array([[columns.start, rows.start], [columns.stop, rows.stop]]) / crop.shape[1::-1]
    logits, quality = networks.sam().in_boxes(crop, corners)
    found = [enlarged(each, crop) & box[near] for each in logits[0]]
    mask = np.zeros_like(box)
    mask[near] = found[np.argmax(quality[0] * [masks.overlap(each, rough[near]) for each in found])]
    return _tidy(mask)


def _interest(vectors: Map, attention: Map, point: Point | None) -> Map:
    """For each patch, from 0 to 1: it is attended to, unlike the picture's edges, and near the middle."""
    novelty = _novelty(vectors)
    down, across = (np.indices(attention.shape) + 0.5) / np.reshape(attention.shape, (2, 1, 1))
    x, y = point or _CENTRE
    near = np.exp(-((across - x) ** 2 + (down - y) ** 2) / (2 * (_CENTRE_SPREAD / (2 if point else 1)) ** 2))
    interest = (np.minimum(attention, np.percentile(attention, 98)) ** 0.6 * novelty**2 * near).ravel()
    # Patches that look alike share their interest, so that a face lends some to its body.
    flat = vectors.reshape(len(interest), -1)
    alike = np.exp((np.minimum(flat @ flat.T, 0.8) - 1) / 0.1)
    interest = (interest + alike @ interest / alike.sum(1)).reshape(attention.shape)
    return (interest / max(interest.max(), 1e-12)).astype(np.float32)


def _novelty(vectors: Map) -> Map:
    return 1 - np.sort(vectors @ masks.rim(vectors).T, -1)[..., -4:].mean(-1)


def _peaks(values: Map, count: int) -> list[Point]:
    """The highest places that are not side by side."""
    left, found = ndimage.gaussian_filter(values, 0.6), []
    rows, columns = np.indices(values.shape)
    for _ in range(count):
        row, column = np.unravel_index(left.argmax(), left.shape)
        found.append((float(column + 0.5) / left.shape[1], float(row + 0.5) / left.shape[0]))
        left *= 1 - 0.9 * np.exp(-((rows - row) ** 2 + (columns - column) ** 2) / 8)
    return found


def _boxes(interest: Map, seed: Point) -> list[list[float]]:
    """The boxes round the interesting area at the seed, at several levels of interest."""
    height, width = interest.shape
    at, boxes = (min(int(seed[1] * height), height - 1), min(int(seed[0] * width), width - 1)), []
    for level in (0.1, 0.2, 0.35, 0.55):
        labels = ndimage.label(interest >= level * interest[at])[0]
        rows, columns = masks.bounds(labels == labels[at])
        boxes.append([columns.start / width, rows.start / height, columns.stop / width, rows.stop / height])
    return boxes


def _scores(logits: Map, quality: Map, interest: Map) -> Map:
    """A subject holds much of the interest and little else."""
    inside, strong = logits > 0, interest**2
    recall = (inside * strong).sum((1, 2)) / strong.sum()
    precision = (inside * np.minimum(interest / 0.3, 1)).sum((1, 2)) / (inside.sum((1, 2)) + 1e-9)
    return (recall * precision) ** 0.6 * _soundness(logits, quality)


def _soundness(logits: Map, quality: Map) -> Map:
    """A whole thing has a firm edge, lies within the frame, and is more than a speck."""
    inside = logits > 0
    firmness = (logits > 1).sum((1, 2)) / np.maximum((logits > -1).sum((1, 2)), 1)
    framed = 1 - masks.rim(inside.transpose(1, 2, 0)[1:-1, 1:-1]).mean(0)
    return (inside.mean((1, 2)) > _SMALLEST) * quality * firmness * framed**2


def enlarged(logits: Map, image: Pixels) -> Mask:
    return masks.coverage(logits, image.shape[1], image.shape[0]) > 0


def _tidy(mask: Mask) -> Mask:
    """The mask without crumbs and pinholes."""
    mask = masks.larger_parts(mask, 0.03)
    holes, areas = masks.regions(masks.filled(mask) & ~mask)
    return mask | ((holes > 0) & (areas < 0.01 * mask.sum())[holes])
