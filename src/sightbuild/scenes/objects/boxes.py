"""Measuring an object's upright box, its facing direction and its uncertainty from its points."""

import colorsys
from dataclasses import dataclass, replace
from itertools import product

import cv2
import numpy as np

from sightbuild.bricks import colors
from sightbuild.scenes.masks import ObjectSighting
from sightbuild.scenes.objects.clouds import clusters, thinned
from sightbuild.scenes.objects.fusion import Group
from sightbuild.scenes.reconstruction.ground import Ground
from sightbuild.scenes.scene import unit
from sightbuild.scenes.things import HUES, Kind

_TRIM = 0.7  # The percentage of points that may stray beyond each face of a box.


@dataclass(frozen=True, eq=False)
class Thing:
    """An object in the frame of the first camera.

    Its box stands upright: `size` is its length, width and height, along the rows of `axes`. `center` is the
    middle of what was seen. The box of a table or a seat also reaches down from there to the floor.
    """

    label: str
    kind: Kind
    center: np.ndarray
    size: np.ndarray
    axes: np.ndarray
    top: float  # The place of the box's top along `axes[2]`, which is up.
    facing: np.ndarray | None
    uncertainty: float  # The likely error of `center`.
    score: float
    points: np.ndarray
    colours: np.ndarray
    sightings: tuple[ObjectSighting, ...]

    @property
    def partial(self) -> bool:
        """Whether every picture cuts it off, so that it may be larger than its box."""
        return all(sighting.cut for sighting in self.sightings)

    @property
    def cut_top(self) -> bool:
        """Whether no picture shows its top, so that it may be taller than its box."""
        return self.kind.build != "surface" and all(sighting.cut_top for sighting in self.sightings)

    @property
    def corners(self) -> np.ndarray:
        """The box's eight corners, with lower and upper ones alternating."""
        middle = self.center + (self.top - self.size[2] / 2 - self.center @ self.axes[2]) * self.axes[2]
        return middle + (np.array(list(product((-0.5, 0.5), repeat=3))) * self.size) @ self.axes

    @property
    def prominence(self) -> float:
        """The largest share of a picture that the object fills, reduced if its detection is doubtful."""
        shares = (each.mask.size * each.window[0].step ** 2 / each.view.depth.size for each in self.sightings)
        return max(shares) * self.score**2

    def moved(self, shift: np.ndarray) -> "Thing":
        top = self.top + float(shift @ self.axes[2])
        return replace(self, center=self.center + shift, top=top, points=self.points + shift)

    def scaled(self, zoom: float) -> "Thing":
        lengths = ("center", "size", "top", "uncertainty", "points")
        return replace(self, **{name: getattr(self, name) * zoom for name in lengths})


def measure(group: Group, label: str, kind: Kind, score: float, ground: Ground, noise: float) -> Thing:
    """The object that a group of sightings shows. `noise` is a point's error, as a share of its distance."""
    points, colours = _surface(group, kind)
    axes = _upright_axes(points, ground)
    low, high = np.percentile(points @ axes.T, (_TRIM, 100 - _TRIM), axis=0)
    center, size = (low + high) / 2 @ axes, high - low
    stands = kind.build in ("seat", "surface") and (kind.widest_m or 1) > 0.6
    if stands and ground.floor is not None and high[2] > ground.floor:
        size[2] = high[2] - ground.floor
    sightings = tuple(group.sightings)
    scatter = np.median([np.linalg.norm(each.middle - center) for each in sightings]) / len(sightings) ** 0.5
    unseen = size[0] * (0.15 if all(each.cut for each in sightings) else 0.08) / len(sightings)
    inferred = np.mean([each.inferred for each in sightings])
    size[1] = max(size[1], 0.75 * size[0] * inferred)  # What has no depth was taken for a flat sheet.
    ranging = (noise + 0.04 * inferred) * min(each.distance for each in sightings)
    error = np.linalg.norm([ranging, 0.5 * scatter, unseen])
    to_camera = sightings[0].view.pose[:3, 3] - center
    facing = None if inferred > 0.3 else _facing(kind, (points - center) @ axes.T, axes, to_camera)
    return Thing(
        label,
        kind,
        center,
        size,
        axes,
        float(high[2]),
        facing,
        float(error),
        score,
        points,
        colours,
        sightings,
    )


def _surface(group: Group, kind: Kind) -> tuple[np.ndarray, np.ndarray]:
    """Evenly spread points and their colours, without the specks that lie apart from the rest."""
    points = np.vstack([each.points for each in group.sightings])
    colours = np.vstack([each.colours for each in group.sightings])
    kept = thinned(points, group.slack / 8)[0]
    if kind.build != "surface" and (agreed := _agreed(points[kept], group)).mean() > 0.5:
        kept = kept[agreed]
    labels = clusters(points[kept], group.slack)
    counts = np.bincount(labels)
    kept = kept[counts[labels] >= 0.08 * counts.max()]
    return points[kept], colours[kept]


def _agreed(points: np.ndarray, group: Group) -> np.ndarray:
    """Which points the views agree on. A view votes against one that it sees outside the object's mask."""
    votes = np.zeros(len(points))
    for view in {each.view for each in group.sightings}:
        own = [each for each in group.sightings if each.view is view]
        mask = np.any([each.whole_mask() for each in own], axis=0)
        margin = 1 + 2 * round(0.5 * group.slack * view.matrix[0, 0] / own[0].distance)
        mask = cv2.dilate(mask.astype(np.uint8), np.ones((margin, margin))) > 0
        shown = view.shows(points)
        pixels, depths = view.project(points[shown])
        columns, rows = pixels.astype(int).T
        against = view.depth[rows, columns] > depths - group.slack
        votes[shown] += np.where(mask[rows, columns], 1, -0.75 * against)
    return votes >= 0


def _upright_axes(points: np.ndarray, ground: Ground) -> np.ndarray:
    """The turn about the vertical that gives the tightest box, with its longer side first."""
    right, ahead, up = ground.axes()
    angles = np.radians(np.arange(0, 180, 2))
    directions = np.outer(np.cos(angles), right) + np.outer(np.sin(angles), ahead)
    low, high = np.percentile(points[:: 1 + len(points) // 1500] @ directions.T, (1, 99), axis=0)
    along, across = high - low, np.roll(high - low, len(angles) // 2)
    length = directions[np.where(along >= across, along + across, np.inf).argmin()]
    return np.array([length, np.cross(up, length), up])


def _facing(kind: Kind, local: np.ndarray, axes: np.ndarray, to_camera: np.ndarray) -> np.ndarray | None:
    """`local` are the points along the box's axes, from its middle."""
    if kind.build not in ("seat", "vehicle", "screen") or len(local) < 30:
        return None
    low, high = np.percentile(local, (2, 98), axis=0)
    length, width, height = high - low
    if (
        kind.build == "screen"
    ):  # A detector knows a screen by its picture, so the side that was seen is its front.
        return axes[1] * np.sign(axes[1] @ to_camera) if width < 0.45 * length else None
    upper, lower = local[:, 2] > high[2] - 0.22 * height, local[:, 2] < high[2] - 0.35 * height
    if not lower.any():
        return None
    # A seat's back, and most cars' cabins, rise behind the middle of what is below them.
    lean = np.percentile(local[lower, :2], (5, 95), axis=0).mean(axis=0) - np.median(local[upper, :2], axis=0)
    if kind.build == "vehicle":
        return axes[0] * np.sign(lean[0]) if length > 1.6 * width and abs(lean[0]) > 0.05 * length else None
    if length > 1.6 * width and (kind.widest_m or 0) > 2:
        side = 0 if kind.name == "bed" else 1
        return axes[side] * np.sign(lean[side]) if abs(lean[side]) > 0.1 * width else None
    return unit(lean @ axes[:2]) if np.linalg.norm(lean) > 0.2 * length and width > 0.55 * length else None


def of_colour(colours: np.ndarray, name: str) -> np.ndarray:
    """Which of the pixels might be called by that colour's name, under ordinary lighting."""
    hue, saturation, value = cv2.cvtColor(colours[None].astype(np.float32) / 255, cv2.COLOR_RGB2HSV)[0].T
    warm = (hue < 65) | (hue > 335)
    if name in HUES:
        start, end = HUES[name]
        fits = ((hue - start) % 360 <= (end - start) % 360) & (saturation > 0.25) & (value > 0.12)
    elif name in ("black", "dark"):
        fits = value < (0.28 if name == "black" else 0.42)
    elif name == "white":
        fits = (saturation < 0.25) & (value > 0.55)
    elif name in ("grey", "gray"):
        fits = (saturation < 0.3) & (value > 0.15) & (value < 0.85)
    elif name == "brown":
        fits = warm & (saturation > 0.25) & (value > 0.08) & (value < 0.9)
    elif name in ("beige", "tan", "cream"):
        fits = warm & (saturation < 0.6) & (value > 0.35)
    else:  # A rarer word, such as "teal", means the hue of the brick that it names.
        own_hue, own_saturation, _ = colorsys.rgb_to_hsv(*colors.rgb(name))
        near = abs((hue - 360 * own_hue + 180) % 360 - 180) < 35
        fits = near & (saturation > 0.1) & (value > 0.08) if own_saturation > 0.12 else saturation < 0.3
    return fits
