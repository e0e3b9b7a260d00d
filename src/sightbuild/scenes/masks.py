"""Lifting a detector's box or a segmenter's mask to the 3D points of the object."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from sightbuild.scenes.objects.clouds import clusters
from sightbuild.scenes.reconstruction.ground import Ground, find_planes, oriented
from sightbuild.scenes.scene import View, resized, size_of, unit
from sightbuild.scenes.things import Kind

Window = tuple[slice, slice]

_SAMPLES = 72  # Along a box's longer side.
_FEWEST_POINTS = 8
_LINK = 0.025  # Points belong together if they are nearer than this share of their distance.
_SEAT_HEIGHTS_M = (0.55, 1.45)


@dataclass(frozen=True, eq=False)
class Detection:
    """An object in a picture. `box` is left, top, right, bottom as shares of it, and `score` is 0 to 1."""

    box: np.ndarray
    score: float
    mask: np.ndarray | None = None


@dataclass(frozen=True, eq=False)
class ObjectSighting:
    """One object in one view. `window` is the part of the picture that `mask` covers.

    It is `inferred` if the sensor gave no depth for most of it, as on black or shiny things.
    """

    view: View
    score: float
    window: Window
    mask: np.ndarray
    points: np.ndarray
    inferred: bool = False

    @property
    def colours(self) -> np.ndarray:
        return self.view.image[self.window][self.mask]

    @cached_property
    def middle(self) -> np.ndarray:
        return np.percentile(self.points, (5, 95), axis=0).mean(axis=0)

    @cached_property
    def distance(self) -> float:
        return float(np.linalg.norm(self.middle - self.view.pose[:3, 3]))

    @property
    def cut(self) -> bool:
        """Whether the picture's edge cuts the object off."""
        sides = zip(self.window, self.view.image.shape, strict=False)
        return any(span.start < 0.012 * side or span.stop > 0.988 * side for span, side in sides)

    @property
    def cut_top(self) -> bool:
        """Whether its highest part in the picture is at the picture's upper edge."""
        return bool(self.window[0].start < 0.012 * len(self.view.image))

    @cached_property
    def box(self) -> np.ndarray:
        """The window's left, top, right and bottom, as shares of the picture."""
        rows, columns = self.window
        return np.array([columns.start, rows.start, columns.stop, rows.stop]) / (2 * size_of(self.view.image))

    def whole_mask(self) -> np.ndarray:
        whole = np.zeros(self.view.image.shape[:2], bool)
        rows, columns = (slice(span.start, span.stop) for span in self.window)
        whole[rows, columns] = resized(self.mask, size_of(whole[rows, columns]))
        return whole


class Lifter:
    """Lifts the detections of one view. Where the depth is not `dense`, colour separates the object."""

    def __init__(self, view: View, ground: Ground, dense: bool, metric: bool) -> None:
        self.view, self.ground, self.dense, self.metric = view, ground, dense, metric
        self.eye = view.pose[:3, 3]

    @cached_property
    def planes(self) -> np.ndarray:
        return find_planes(self.view)

    @cached_property
    def level(self) -> np.ndarray:
        return resized(oriented(self.view)[1] @ self.ground.up > 0.85, size_of(self.view.image))

    def lift(self, detection: Detection, kind: Kind) -> ObjectSighting | None:
        """The detection's 3D points, or None if the object cannot be placed."""
        window = window_of(detection.box, size_of(self.view.image))
        region = np.isfinite(self.view.depth[window])
        mask = None if detection.mask is None else resized(detection.mask, size_of(self.view.image))
        if not self.dense:
            return self._from_stereo(window, region, mask, kind, detection.score)
        if kind.build == "surface" and (top := self._table_top(window, mask, detection.score)):
            return top
        if kind.build == "surface" and mask is not None:  # The mask may be of what stands before it.
            body = region & mask[window] & self._above_floor(window)
            top = self._table_top(window, None, detection.score)
            return top or self._level_sheet(window, body, mask[window], detection.score)
        holes = ~region
        if mask is None:
            region &= self._by_shape(window, kind)
        else:
            holes &= mask[window]
            region &= _core(mask)[window] & (kind.build == "floor" or self._above_floor(window))
        points = self.view.points[window]
        region[region] = self._main_body(points[region], region, window, kind, mask is not None)
        hollow = holes.mean() > max(0.12, 1.5 * region.mean())
        if hollow and kind.build == "flat" and mask is not None:
            return self._in_wall(window, mask, detection.score)
        if hollow and kind.build not in ("flat", "floor", "surface"):
            return self._from_holes(window, holes, points[region], kind, detection.score)
        enough = region.sum() >= _FEWEST_POINTS
        return ObjectSighting(self.view, detection.score, window, region, points[region]) if enough else None

    def _from_stereo(
        self, window: Window, known: np.ndarray, mask: np.ndarray | None, kind: Kind, score: float
    ) -> ObjectSighting | None:
        """Lift from stereo depth, filling its gaps with a fitted plane. With no mask, colour gives one."""
        if known.sum() < _FEWEST_POINTS:
            return None
        outline = coloured_apart(self.view.image, window) if mask is None else mask[window]
        points, body = self.view.points[window], known & outline
        if self.ground.floor is not None and kind.build != "floor":
            body &= self._above_floor(window)
        if kind.build == "surface" and mask is not None:
            return self._level_sheet(window, body, outline, score)
        body[body] = self._main_body(points[body], body, window, kind, masked=False)
        if body.sum() < _FEWEST_POINTS:
            return None
        bare = kind.build in ("surface", "floor") or outline.all() or body.sum() > 0.7 * outline.sum()
        mask = body if bare else body | (outline & ~known)
        sheet = self._upright_sheet(self._rays(window), np.median(points[body], axis=0))
        points = np.where(body[..., None], points, sheet)[mask]
        return ObjectSighting(self.view, score, window, mask, points, bool(body.sum() < 0.5 * mask.sum()))

    def _level_sheet(
        self, window: Window, body: np.ndarray, outline: np.ndarray, score: float
    ) -> ObjectSighting | None:
        """Lift a table top that is too plain or far to show as level, by projecting its mask onto a plane."""
        if body.sum() < _FEWEST_POINTS:
            return None
        heights, rays = self.view.points[window] @ self.ground.up, self._rays(window)
        slack = 0.015 * float(np.median(self.view.depth[window][body]))
        height = _commonest(heights[body], slack)
        if self.ground.floor is not None and height < self.ground.floor + 6 * slack:
            return None
        if self.dense and (abs(heights[body] - height) < slack).mean() < 0.4:
            return None
        depths = (height - self.eye @ self.ground.up) / np.minimum(rays @ self.ground.up, -1e-3)
        # An opening takes off the legs, which are thin, and what is known to be at another height goes too.
        top = cv2.morphologyEx(outline.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3))) > 0
        top &= ~(abs(heights - height) > 3 * slack) & (depths > 0)
        top &= depths < 1.2 * np.max(self.view.depth[window][body & (abs(heights - height) <= slack)])
        points = self.eye + rays[top] * depths[top, None]
        return (
            ObjectSighting(self.view, score, window, top, points) if len(points) >= _FEWEST_POINTS else None
        )

    def _above_floor(self, window: Window) -> np.ndarray:
        floor = -np.inf if self.ground.floor is None else self.ground.floor
        return self.view.points[window] @ self.ground.up > floor + 0.015 * self.view.depth[window]

    def _by_shape(self, window: Window, kind: Kind) -> np.ndarray:
        """Segment by depth: drop the floor, and the walls and table tops that go on outside the box."""
        patches = self.planes[window]
        free = np.isfinite(self.view.depth[window]) if kind.build == "floor" else self._above_floor(window)
        inside = np.bincount(patches[free], minlength=self.planes.max() + 1)
        inside[0] = 0
        if kind.build in ("flat", "floor") and inside.max() > 0.3 * free.sum():
            return patches == inside.argmax()
        areas = np.bincount(self.planes.ravel()) / window[0].step ** 2
        backdrop = np.bincount(patches.ravel(), minlength=len(areas)) < 0.6 * areas
        backdrop[0] = False
        standing_out = free & ~backdrop[patches]
        # What is thin, such as a book, is all but part of the surface that it lies on.
        thin = standing_out.sum() < 0.05 * free.size and free.mean() > 0.8
        return free if thin else standing_out

    def _table_top(self, box: Window, mask: np.ndarray | None, score: float) -> ObjectSighting | None:
        """The level surface in the box, followed as far as it goes: detectors often box only a part."""
        heights = self.view.points[box] @ self.ground.up
        level = heights[self._above_floor(box) & self.level[box] & (mask is None or mask[box])]
        if len(level) < max(_FEWEST_POINTS, 0.05 * heights.size):
            return None
        slack = 0.01 * float(np.nanmedian(self.view.depth[box]))
        height = _commonest(level, slack)
        step = 1 + max(self.view.depth.shape) // 200
        points = self.view.points[::step, ::step]
        near = abs(points @ self.ground.up - height) < 1.5 * slack
        top = near & self.level[::step, ::step]
        boxed = np.zeros_like(top)
        boxed[
            box[0].start // step : box[0].stop // step + 1, box[1].start // step : box[1].stop // step + 1
        ] = True
        if (top & boxed).sum() < _FEWEST_POINTS:
            return None
        labels = clusters(points[top], 2.2 * slack)
        top[top] = labels == np.bincount(labels[boxed[top]]).argmax()
        top = near & (cv2.dilate(top.astype(np.uint8), np.ones((5, 5))) > 0)  # Its rim has no clear normals.
        left, upper, width, tall = cv2.boundingRect(top.astype(np.uint8))
        window = (
            slice(upper * step, (upper + tall) * step, step),
            slice(left * step, (left + width) * step, step),
        )
        return ObjectSighting(
            self.view, score, window, top[upper : upper + tall, left : left + width], points[top]
        )

    def _main_body(
        self, points: np.ndarray, region: np.ndarray, window: Window, kind: Kind, masked: bool
    ) -> np.ndarray:
        """The cluster that best fills the box, with those above or below it, or if `masked`, beside it."""
        if len(points) < _FEWEST_POINTS:
            return np.zeros(len(points), bool)
        ranges = np.linalg.norm(points - self.eye, axis=1)
        labels = clusters(points, _LINK * float(np.median(ranges)))
        spots = (np.argwhere(region) + 0.5) / region.shape
        weights = np.bincount(labels, np.exp(-4 * ((spots - 0.5) ** 2).sum(axis=1)))
        bodies = [labels == label for label in np.argsort(-weights)[:4]]
        if kind.build == "seat":  # A sliver across its box is the rim of the table that it stands at.
            bodies = [body for body in bodies if np.ptp(np.percentile(spots[body, 0], (5, 95))) > 0.12]
        bodies = [body for body in bodies if self._may_stand(np.median(points[body], axis=0), window, kind)]
        if not bodies:
            return np.zeros(len(points), bool)
        body = max(bodies, key=lambda body: weights[labels[body][0]] * np.ptp(spots[body], axis=0).sum())
        flat = points @ self.ground.axes()[:2].T
        reach = np.linalg.norm(flat - np.median(flat[body], axis=0), axis=1)
        usual = np.percentile(reach[body], 85)
        near = np.bincount(labels, reach) / np.bincount(labels) < 1.3 * usual
        if masked:  # Sizeable parts count too, if they are no further off than the box is wide.
            width = (window[1].stop - window[1].start) * np.median(ranges[body]) / self.view.matrix[0, 0]
            sizeable = np.bincount(labels) > 0.08 * len(labels)
            return body | (near[labels] & (reach < 2.2 * usual)) | (sizeable[labels] & (reach < width))
        return (body | near[labels]) & (reach < 2.2 * usual + 0.01 * ranges)

    def _rays(self, window: Window) -> np.ndarray:
        rows, columns = np.meshgrid(*map(np.arange, self.view.depth.shape), indexing="ij", copy=False)
        pixels = np.dstack([columns[window], rows[window], np.ones_like(rows[window])])
        return pixels @ (self.view.pose[:3, :3] @ np.linalg.inv(self.view.matrix)).T

    def _upright_sheet(self, rays: np.ndarray, place: np.ndarray) -> np.ndarray:
        """Where the rays meet the upright plane through `place` that faces the camera."""
        away = place - self.eye
        normal = unit(away - (away @ self.ground.up) * self.ground.up)
        return self.eye + rays * (away @ normal) / np.maximum(rays @ normal, 1e-3)[..., None]

    def _may_stand(self, place: np.ndarray, window: Window, kind: Kind) -> bool:
        """Whether a chair at that place would have the height that its box gives it."""
        if not (
            kind.name == "chair" and self.metric and self.ground.floor is not None and window[0].start > 4
        ):
            return True
        upper_edge = self._rays((slice(window[0].start, window[0].start + 1), window[1]))[0]
        top = self._upright_sheet(upper_edge, place).mean(axis=0) @ self.ground.up - self.ground.floor
        return bool(_SEAT_HEIGHTS_M[0] < top < _SEAT_HEIGHTS_M[1])

    def _footing(self, window: Window, kind: Kind) -> np.ndarray | None:
        """The middle of the object's footprint, if the floor is seen just below its box."""
        below = slice(window[0].stop, window[0].stop + 6), window[1]
        on_floor = np.isfinite(self.view.depth[below]) & ~self._above_floor(below)
        if self.ground.floor is None or not on_floor.size or on_floor.mean() < 0.6:
            return None
        edge = self.view.points[below][on_floor]
        width = np.linalg.norm(np.ptp(edge, axis=0))
        place = np.median(edge, axis=0)
        place = place + 0.4 * width * unit(
            place - self.eye - ((place - self.eye) @ self.ground.up) * self.ground.up
        )
        return place if self._may_stand(place, window, kind) else None

    def _in_wall(self, window: Window, mask: np.ndarray, score: float) -> ObjectSighting | None:
        """A flat thing that gives no depth, such as a black door, lies in the upright plane of its rim."""
        rim = cv2.dilate(mask.astype(np.uint8), np.ones((9, 9))) > 0
        around = self.view.points[rim & np.isfinite(self.view.depth)]
        if len(around) < 4 * _FEWEST_POINTS:
            return None
        level, place = self.ground.axes()[:2], np.median(around, axis=0)
        flat = (around - place) @ level.T
        flat = flat[np.argsort(np.linalg.norm(flat, axis=1))[: int(0.8 * len(flat))]]
        normal = np.linalg.eigh(np.cov(flat.T))[1][:, 0] @ level
        rays = self._rays(window)
        depths = (place - self.eye) @ normal / (rays @ normal + 1e-9)
        near, far = np.percentile(self.view.project(around)[1], (5, 95))
        region = mask[window] & (depths > 0.8 * near) & (depths < 1.2 * far)
        points = self.eye + rays[region] * depths[region, None]
        return (
            ObjectSighting(self.view, score, window, region, points)
            if len(points) >= _FEWEST_POINTS
            else None
        )

    def _from_holes(
        self, window: Window, holes: np.ndarray, body: np.ndarray, kind: Kind, score: float
    ) -> ObjectSighting | None:
        """Put pixels without depth on an upright plane, at the object's footprint or its known depth."""
        place = self._footing(window, kind)
        measured = np.median(body, axis=0) if len(body) >= _FEWEST_POINTS else None
        if place is None or (
            measured is not None and (measured - place) @ (place - self.eye) < 0 and kind.build != "seat"
        ):
            place = measured  # What stands on a table or a shelf is nearer than the floor seen below it.
        if place is None:
            return None
        sheet = self._upright_sheet(self._rays(window), place)
        if self.ground.floor is not None:
            holes = holes & (sheet @ self.ground.up > self.ground.floor)
        return (
            ObjectSighting(self.view, score, window, holes, sheet[holes], True)
            if holes.sum() >= _FEWEST_POINTS
            else None
        )


def _commonest(heights: np.ndarray, slack: float) -> float:
    """The modal height: the one that most others are within `slack` of."""
    ordered = np.sort(heights)
    counts = np.searchsorted(ordered, ordered + 2 * slack) - np.arange(len(ordered))
    return float(np.median(ordered[counts.argmax() :][: counts.max()]))


def _core(mask: np.ndarray) -> np.ndarray:
    """The mask without its rim, where the depth may be the background's. A thin one is kept whole."""
    core = cv2.erode(mask.astype(np.uint8), np.ones((3, 3))) > 0
    return core if core.sum() > 0.6 * mask.sum() else mask


def window_of(box: np.ndarray, size: tuple[int, int]) -> Window:
    left, top = np.minimum(box[:2] * size, np.subtract(size, 1)).astype(int).tolist()
    right, bottom = np.maximum(np.ceil(box[2:] * size), (left + 1, top + 1)).astype(int).tolist()
    step = 1 + max(right - left, bottom - top) // _SAMPLES
    return slice(top, bottom, step), slice(left, right, step)


def coloured_apart(image: np.ndarray, window: Window) -> np.ndarray:
    """The pixels of the window whose colours set them apart from its surroundings, by GrabCut."""
    step, (height, width) = window[0].step, image[window].shape[:2]
    top, left = (min(10, span.start // step) for span in window)
    around = image[window[0].start - top * step :: step, window[1].start - left * step :: step]
    around = np.ascontiguousarray(around[: top + height + 10, : left + width + 10])
    if min(height, width) < 6 or around[..., 0].size < height * width + 20:
        return np.ones((height, width), bool)
    labels = np.zeros(around.shape[:2], np.uint8)
    cv2.setRNGSeed(0)
    cv2.grabCut(around, labels, (left, top, width, height), None, None, 2, cv2.GC_INIT_WITH_RECT)
    found = labels[top : top + height, left : left + width] == cv2.GC_PR_FGD
    return found if found.mean() > 0.1 else np.ones_like(found)
