"""A subject's own outline and colours, rounded into a solid that stands. It faces -y."""

from dataclasses import replace
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse
from scipy.sparse.linalg import spsolve

from sightbuild.photos import masks
from sightbuild.photos.colouring import Colouring, Labels
from sightbuild.photos.marks import Mark, levelled, pairs
from sightbuild.photos.masks import Mask
from sightbuild.shapes import edit
from sightbuild.shapes.palette import choose
from sightbuild.shapes.sampling import PLATE_HEIGHT, PLATES, coarsen, from_samples, with_paint
from sightbuild.shapes.shape import FULL, SAMPLES, Shape

Form = Literal["rounded", "flat", "turned"]
"""Like a cushion; thinner, like a biscuit; or round about the vertical, like a bottle."""

_PER_STUD = (SAMPLES[0], SAMPLES[2] / PLATE_HEIGHT)  # Samples across, and up.
_AREA, _LONGEST = 480, 36  # By default: the square studs in the outline, and the most studs on a side.
_INFLATION = 2.0  # With this the cross-section of a long strip is a circle.
_CREASE_PULL = 0.8
_THICKEST, _THICKEST_IF_FLAT = 0.3, 0.14  # Half the depth, over the square root of the outline's area.
_THINNEST = 1.0  # Half the depth in studs, so that parts can overlap.
_MOST_SUNK = 0.08  # Of the height may be cut off the bottom, for a flat foot.
_POST_GREY = (90.0, 90.0, 90.0)
_STEADY = 0.12  # The least distance from the centre of mass to the foot's edge, over that centre's height.


def usual_size(front: Colouring, form: Form, side: Colouring | None = None) -> int:
    """Studs on the longest side: more for a slender subject, which needs fewer parts for its length."""
    area = _AREA * (0.65 if form == "turned" or side else 1)
    masks_seen = [view.mask for view in (front, side) if view]
    sizes = [max(mask.shape) * np.sqrt(area / mask.sum()) for mask in masks_seen]
    return round(min(*sizes, _LONGEST))


def figure(
    front: Colouring,
    size: int,
    *,
    side: Colouring | None = None,
    stretch: tuple[float, ...] = (1, 1, 1),
    form: Form = "rounded",
    fine: bool = True,
) -> Shape:
    """The painted shape, `size` studs on its longest side. Both views must have one palette.

    A `side` view gives it its depth. Without one, its `form` does.
    """
    front = _on_flat_foot(front)
    width = front.mask.shape[1] / front.mask.shape[0] * stretch[0] / stretch[2]
    length = 0.0
    if side is not None:
        side = _facing_left(_on_flat_foot(side))
        length = side.mask.shape[1] / side.mask.shape[0] * stretch[1] / stretch[2]
    height = size / max(width, length, 1)
    plates = (
        max(round(height / PLATE_HEIGHT), 2)
        if fine
        else PLATES * max(round(height / PLATE_HEIGHT / PLATES), 1)
    )
    face = _View(front, max(round(width * height), 1), plates, 1 if fine else PLATES)
    if side is None:
        solid = _of_one_view(face, form, stretch[1] / stretch[0] ** (form == "turned"), size)
        return _painted(solid, face, None, fine)
    flank = _View(side, max(round(length * height), 1), plates, face.layer)
    solid = _by_runs(face)[:, None] ** 2 + _by_runs(flank)[None] ** 2 >= 1
    return _painted(solid & face.inside[:, None] & flank.inside[None], face, flank, fine)


class _View:
    """A colouring on the model's grid, indexed across and then up. `layer` is a cell's height in plates."""

    def __init__(self, colouring: Colouring, studs: int, plates: int, layer: int) -> None:
        self.colouring, self.layer, self.cells = colouring, layer, (studs, plates // layer)
        samples = studs * SAMPLES[0], plates * SAMPLES[2]
        mask = colouring.mask
        if masks.overlap(mask, mask[:, ::-1]) > 0.94:
            self.inside = _upright(masks.coverage((mask + mask[:, ::-1] * 1.0) / 2, *samples)) >= 0.45
            self.inside |= self.inside[::-1]
        else:
            self.inside = _upright(masks.coverage(mask, *samples)) >= 0.45
        if not self.inside.any():
            self.inside[:] = True
        creases = np.zeros(mask.shape) if colouring.creases is None else colouring.creases
        self.inflated = _inflated(self.inside, _upright(masks.coverage(creases, *samples)))

    def paint(self, labels: Labels, marks: tuple[Mark, ...]) -> Labels:
        """A colour for each cell. Rare colours count for more, and every mark gets a cell."""
        mask, used = self.colouring.mask, np.unique(labels)
        shares = np.array([masks.coverage((labels == k) & mask, *self.cells) for k in used])
        shares *= (shares.sum((1, 2), keepdims=True) + 1e-6) ** (-0.35 if self.colouring.has_lines else -0.15)
        # Parts are wider than they are high, and a colour that lasts three plates is one brick.
        shares = ndimage.gaussian_filter(shares, (0, 0.7 / self.layer, 0.25))
        paint = masks.spread(used[shares.argmax(0)], shares.sum(0) > 0.02)
        down, across = np.array(paint.shape) / mask.shape
        for mark in levelled(marks):
            high, wide = (
                max(round(mark.height * down), 2 // self.layer, 1),
                max(round(mark.width * across), 1),
            )
            top, left = (
                max(round(mark.row * down - high / 2), 0),
                max(round(mark.column * across - wide / 2), 0),
            )
            paint[top : top + high, left : left + wide] = mark.color
        return _upright(paint)


def _upright(picture: NDArray) -> NDArray:
    return picture[::-1].T


def _on_flat_foot(view: Colouring) -> Colouring:
    """The view without its lowest rows, if that widens what it stands on."""
    widths = view.mask.sum(1)[::-1][: 1 + int(_MOST_SUNK * len(view.mask))]
    rows = len(view.mask) - int((widths >= 0.62 * widths.max()).argmax())
    marks = tuple(mark for mark in view.marks if mark.row < rows)
    return view.transformed(lambda picture: picture[:rows], marks)


def _facing_left(view: Colouring) -> Colouring:
    """A side view with its front on the left, where its marks show which end has the face."""
    width = view.mask.shape[1]
    if not view.marks or view.marks[0].column < 0.55 * width:
        return view
    marks = tuple(mark._replace(column=width - mark.column) for mark in view.marks)
    return view.transformed(np.fliplr, marks)


def _inflated(inside: Mask, creases: NDArray) -> NDArray[np.float64]:
    """The square root of u, in studs, where u is 0 at the outline and its Laplacian is constant within.

    Creases pull it down, as stitches do a cushion. The ground is no part of the outline, so that
    feet are as deep as legs.
    """
    step = max(1, round(np.sqrt(inside.sum() / 5000)))
    coarse = masks.coverage(inside, *(-(-side // step) for side in inside.shape[::-1])) > 0.3
    across, up = (
        sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], (side, side), "lil") * (per_stud / step) ** 2
        for side, per_stud in zip(coarse.shape, _PER_STUD, strict=True)
    )
    up[0, 0] *= 0.53
    within, u = coarse.ravel(), np.zeros(coarse.size)
    if within.any():
        pull = sparse.diags(_CREASE_PULL * masks.coverage(creases, *coarse.shape[::-1]).ravel())
        laplacian = (sparse.kronsum(up, across) + pull).tocsr()[within][:, within]
        u[within] = spsolve(laplacian, np.full(within.sum(), _INFLATION))
    return np.sqrt(masks.coverage(u.reshape(coarse.shape), *inside.shape[::-1]).clip(1e-6)) * inside


def _of_one_view(face: _View, form: Form, stretch: float, size: int) -> Mask:
    if form == "turned":
        # Each level run is a circle's diameter.
        left, right = (np.zeros(face.inside.shape) for _ in range(2))
        for k in range(len(left)):
            left[k], right[-1 - k] = (left[k - 1] + 1) * face.inside[k], (right[-k] + 1) * face.inside[-1 - k]
        half = np.sqrt((left - 0.5).clip(0) * (right - 0.5).clip(0)) / SAMPLES[0]
    else:
        # The depth levels off, so that a face has a broad front to be painted on.
        area = face.inside.sum() / np.prod(_PER_STUD)
        limit = (_THICKEST_IF_FLAT if form == "flat" else _THICKEST) * np.sqrt(area)
        half = face.inflated / (1 + (face.inflated / limit) ** 4) ** 0.25
    studs = int(np.clip(round(stretch * half.max()), _THINNEST, max(size // 2, 1)))
    half = np.maximum(half * studs / half.max(), _THINNEST) * face.inside
    depths = np.abs(np.arange(2 * studs * SAMPLES[1]) + 0.5 - studs * SAMPLES[1]) / SAMPLES[1]
    return depths[None, :, None] < half[:, None]


def _by_runs(view: _View) -> NDArray[np.float64]:
    """The inflated height as a share of the greatest in its level run, such as a leg's."""
    runs, count = ndimage.label(view.inside, [[0, 1, 0]] * 3)
    greatest = np.append(1, ndimage.maximum(view.inflated, runs, np.arange(count) + 1))
    return (view.inflated / greatest[runs]) ** 0.75


def _painted(solid: Mask, face: _View, flank: _View | None, fine: bool) -> Shape:
    seen = face.colouring
    shape = from_samples(solid)
    shape = shape if fine else coarsen(shape)
    front = face.paint(seen.labels, seen.marks)
    back = face.paint(_from_behind(seen), seen.marks if flank is None and _is_profile(seen) else ())
    # The shape was cropped, perhaps by a sliver of a cell at an edge.
    x, y, z = (
        ((np.arange(new) + 0.5) * old / new).astype(int)
        for new, old in zip(
            shape.cells.shape, (face.cells[0], solid.shape[1] // SAMPLES[1], face.cells[1]), strict=True
        )
    )
    cells = shape.cells
    before, behind = cells.cumsum(1), np.flip(np.flip(cells, 1).cumsum(1), 1)
    is_front = (before <= 1) | (before <= 0.6 * behind)
    paint = np.where(is_front, front[np.ix_(x, z)][:, None], back[np.ix_(x, z)][:, None])
    if flank is not None:
        sides = flank.paint(flank.colouring.labels, flank.colouring.marks)[np.ix_(y, z)]
        from_side = np.minimum(cells.cumsum(0), np.flip(np.flip(cells, 0).cumsum(0), 0)) <= 1
        paint = np.where((before > 1) & (from_side | (behind > 1)), sides[None], paint)
    return with_paint(replace(shape, palette=seen.palette), paint.astype(np.int8))


def _from_behind(view: Colouring) -> Labels:
    """The broad colours that reach the outline, carried round. A face or a belly is only on the front."""
    if _is_profile(view):
        return view.labels
    depth, used = masks.depth(view.mask), np.unique(view.labels)
    edge = view.mask & (depth < 0.3 * depth.max())
    blur = max(view.mask.shape) / 25
    votes = [
        cv2.GaussianBlur(((view.labels == k) & edge).astype(np.float32), (0, 0), 3 * blur, sigmaY=blur)
        * view.shares[k] ** 0.3
        for k in used
    ]
    return masks.spread(used[np.argmax(votes, 0)], np.max(votes, 0) > 0)


def _is_profile(view: Colouring) -> bool:
    """Whether it is seen from the side, so that its other side is the same."""
    is_lopsided = masks.overlap(view.mask, view.mask[:, ::-1]) < 0.8
    return is_lopsided and view.mask.shape[1] > 0.9 * view.mask.shape[0] and not pairs(view.marks)


def standing(shape: Shape) -> Shape:
    """The shape, on a stand if it would tip without one. A post bears a body that is beside its foot."""
    centre = np.argwhere(shape.cells).mean(0) + 0.5
    foot = np.argwhere(shape.cells[..., 0])
    margin = min(*(centre[:2] - foot.min(0)), *(foot.max(0) + 1 - centre[:2]))
    height = centre[2] * PLATE_HEIGHT * (1 if shape.fine else PLATES)
    if margin >= _STEADY * height:
        return shape
    return edit.with_base(_with_post(shape, *np.rint(centre[:2]).astype(int)) if margin < 0 else shape)


def _with_post(shape: Shape, x: int, y: int) -> Shape:
    assert shape.paint is not None
    post, under = np.zeros_like(shape.cells), np.s_[max(x - 1, 0) : x + 1, max(y - 1, 0) : y + 1]
    post[under] = (shape.cells.cumsum(2) == 0)[under] & shape.cells[under].any(2, keepdims=True)
    color = choose(np.array([_POST_GREY]), shape.palette)[0]
    detail = None if shape.detail is None else np.where(post, np.uint32(FULL), shape.detail)
    return with_paint(
        replace(shape, cells=shape.cells | post, detail=detail), np.where(post, color, shape.paint)
    )
