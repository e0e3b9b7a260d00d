"""Simple solids, and how they are laid on a grid."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Span = tuple[float, float]
Point = tuple[float, float]
Joint = tuple[float, float, float, float]
Axis = NDArray[np.float64]
Inside = Callable[[Axis, Axis, Axis], Any]

# A shade squarer than an ellipse, which on a coarse grid would end in a pimple at each pole.
ROUNDNESS = 2.25


@dataclass(frozen=True)
class Solid:
    """The points within `spans` (x, y, z) for which `inside` holds."""

    spans: tuple[Span, ...]
    inside: Inside

    def snapped(self, scale: Sequence[float]) -> list[tuple[int, int]]:
        """Its spans in whole cells once scaled. What was two cells thick stays so, and nothing vanishes."""
        snapped = []
        for (low, high), factor in zip(self.spans, scale, strict=True):
            start, stop = round(low * factor), round(high * factor)
            while stop - start < (2 if high - low >= 2 or low == -high else 1):
                if low == -high:
                    start, stop = -1, 1
                elif start != 0 and start - low * factor > high * factor - stop:
                    start -= 1
                else:
                    stop += 1
            snapped.append((start, stop))
        return snapped

    def sample(self, counts: Sequence[int]) -> Any:
        """`inside` at the centres of so many voxels along each span, in a form that broadcasts."""
        x, y, z = (
            low + (np.arange(count) + 0.5) * ((high - low) / count)
            for (low, high), count in zip(self.spans, counts, strict=True)
        )
        return self.inside(x[:, None, None], y[:, None], z)


def rounded(spans: tuple[Span, ...], axes: str) -> Solid:
    """A box rounded in `axes`: none leaves a box, two make a cylinder and three an ellipsoid."""

    def inside(*point: Axis) -> Any:
        return (
            sum(
                np.abs((2 * at - low - high) / (high - low)) ** ROUNDNESS
                for name, at, (low, high) in zip("xyz", point, spans, strict=True)
                if name in axes
            )
            <= 1
        )

    return Solid(spans, inside)


def prism(axis: int, span: Span, outline: Sequence[Point]) -> Solid:
    """A polygon in the other two axes, drawn out along `axis`."""
    spans = [(min(values), max(values)) for values in zip(*outline, strict=True)]
    spans.insert(axis, span)

    def inside(*point: Axis) -> Any:
        u, v = (at for index, at in enumerate(point) if index != axis)
        odd: Any = False
        for (u0, v0), (u1, v1) in pairwise([*outline, outline[0]]):
            if v0 != v1:
                crossing = u0 + (v - v0) * ((u1 - u0) / (v1 - v0))
                odd = odd ^ (((v0 > v) != (v1 > v)) & (u < crossing + 1e-6))
        return odd

    return Solid(tuple(spans), inside)


def turned(profile: Sequence[Point], at: Point, square: bool) -> Solid:
    """A profile of (radius, z), rising, turned about the upright through `at`."""
    radii, heights = zip(*profile, strict=True)
    reach = max(radii)

    def inside(x: Axis, y: Axis, z: Axis) -> Any:
        dx, dy = np.abs(x - at[0]), np.abs(y - at[1])
        distance = np.maximum(dx, dy) if square else (dx**ROUNDNESS + dy**ROUNDNESS) ** (1 / ROUNDNESS)
        return distance <= np.interp(z, heights, radii)

    return Solid((*((centre - reach, centre + reach) for centre in at), (heights[0], heights[-1])), inside)


def capsules(joints: Sequence[Joint]) -> Solid:
    """A tube with round ends through joints of (x, y, z, radius)."""

    def inside(x: Axis, y: Axis, z: Axis) -> Any:
        hit: Any = False
        for a, b in pairwise(joints):
            dx, dy, dz, dr = (end - start for start, end in zip(a, b, strict=True))
            u, v, w = x - a[0], y - a[1], z - a[2]
            t = ((u * dx + v * dy + w * dz) / math.dist(a[:3], b[:3]) ** 2).clip(0, 1)
            squared = (u - t * dx) ** 2 + (v - t * dy) ** 2 + (w - t * dz) ** 2
            hit = hit | (squared <= (a[3] + t * dr + 0.1) ** 2)
        return hit

    spans = ((min(j[i] - j[3] for j in joints), max(j[i] + j[3] for j in joints)) for i in range(3))
    return Solid(tuple(spans), inside)
