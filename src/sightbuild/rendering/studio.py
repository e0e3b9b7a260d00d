"""Light and draw instanced triangle meshes as a studio photograph, with lines along the parts' edges.

The view is orthographic. A z-buffer gives each sample its triangle. The sun's shadows come from a
filtered shadow map, and creases are darkened where the blurred depth lies in front of the true depth.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numba import njit
from PIL import Image

from sightbuild.bricks.mesh import Triangles
from sightbuild.rendering.raster import EMPTY, RenderCamera, blend, rasterize

BACKDROP = (217, 225, 235)

_SAMPLES = 2  # along each side of a pixel
_FILL = 0.86  # the share of the picture's side that the model spans
_SUN_TURN, _SUN_RISE = -48.0, 50.0  # degrees; the turn is from the camera's
_SHADOW_SIDE, _GROUND_SIDE = 400, 160
_SURFACES = 256  # more than any mesh has


class Instances(NamedTuple):
    """Copies of one mesh: where each one's origin is, and the number of the object that it belongs to."""

    mesh: Triangles
    origins: np.ndarray
    owners: np.ndarray


class _Soup(NamedTuple):
    """Separate triangles: their corners and normals by triangle, corner and axis, and what each lies on."""

    corners: np.ndarray
    normals: np.ndarray
    owners: np.ndarray
    surfaces: np.ndarray

    def only(self, chosen: np.ndarray) -> "_Soup":
        return _Soup(*(array[chosen] for array in self))

    def draw(self, camera: RenderCamera, side: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        faces = np.arange(3 * len(self.corners), dtype=np.int32).reshape(-1, 3)
        return rasterize(camera.project(self.corners.reshape(-1, 3), side), faces, side)


def photograph(
    bodies: Sequence[Instances],
    details: Sequence[Instances],
    colors: np.ndarray,
    size: int,
    turn: float,
    rise: float,
    lines: bool = True,
) -> Image.Image:
    """A square picture of objects that stand on z = 0. Lengths are in studs.

    `colors` has a row for each object: red, green and blue from 0 to 255, and opacity from 0 to 1.
    `details`, such as studs, cast no shadows. `turn` and `rise` place the camera, as in `RenderCamera.orbit`.
    """
    if not bodies:
        return Image.new("RGB", (size, size), BACKDROP)
    side, camera = size * _SAMPLES, RenderCamera.orbit(turn, rise, 0)
    sun = RenderCamera.orbit(turn + _SUN_TURN, _SUN_RISE, 0)
    extremes = np.concatenate([_box_corners(group) for group in bodies])
    low, high = extremes.min(axis=0), extremes.max(axis=0)
    center, radius = (low + high) / 2, float(np.linalg.norm(high - low)) / 2 + 1
    extremes = ((extremes - center) / radius).astype(np.float32)
    camera = camera.framing(extremes, min(_FILL, 0.28 * radius), np.zeros(2))
    sun = sun.framing(extremes, 0.94, np.zeros(2))
    stud_samples = camera.scale * side / radius

    opaque = colors[:, 3] >= 1
    lit = _facing(bodies, sun, center, radius)
    lit = lit.only(opaque[lit.owners])
    image = _ground(lit, camera, sun, float(min(low[2], 0) - center[2]) / radius, side)
    shadows = lit.draw(sun, _SHADOW_SIDE)[0], _sample_to_map(camera, sun, side)
    seen = _facing([*bodies, *details], camera, center, radius)
    light = np.array([sun.axes[2], _unit(sun.axes[2] + camera.axes[2]), camera.axes[2]], np.float32)
    ink = min(stud_samples / 22, 1.0) if lines else 0.0
    behind = np.full((side, side), EMPTY)
    for layer in (opaque[seen.owners], ~opaque[seen.owners]):
        if layer.any():
            soup = seen.only(layer)
            depth, shown, weights = soup.draw(camera, side)
            hollows = _hollows(depth, stud_samples, radius)
            samples = (depth, behind, shown, weights, hollows)
            _shade(image, samples, soup[1:], colors.astype(np.float32), light, shadows, ink)
            behind = depth
    return Image.fromarray(cv2.resize(image, (size, size), interpolation=cv2.INTER_AREA))


def _unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.linalg.norm(vector)


def _box_corners(group: Instances) -> np.ndarray:
    points = group.mesh.corners.reshape(-1, 3)
    box = np.where(np.indices((2, 2, 2)).reshape(3, 8).T, points.max(axis=0), points.min(axis=0))
    return (group.origins[:, None] + box).reshape(-1, 3)


def _facing(groups: Sequence[Instances], camera: RenderCamera, center: np.ndarray, radius: float) -> _Soup:
    """Every copy's triangles that face the camera, scaled into the unit ball."""
    soups, first_surface = [], 0
    for (corners, normals, surfaces), origins, owners in groups:
        front = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) @ camera.axes[2] > 0
        shifts = ((origins - center) / radius).astype(np.float32)
        soups.append(
            _Soup(
                (shifts[:, None, None] + corners[front] / np.float32(radius)).reshape(-1, 3, 3),
                np.tile(normals[front], (len(origins), 1, 1)),
                np.repeat(owners, front.sum()).astype(np.int32),
                np.tile(surfaces[front] + first_surface, len(origins)).astype(np.int32),
            )
        )
        first_surface += _SURFACES
    return _Soup(*(np.concatenate(arrays) for arrays in zip(*soups, strict=True)))


def _ground(lit: _Soup, camera: RenderCamera, sun: RenderCamera, floor: float, side: int) -> np.ndarray:
    """The backdrop, with a soft shadow away from the sun and a darker one right under the model."""
    heights, shade = lit.corners[..., 2:] - floor, np.zeros((_GROUND_SIDE, _GROUND_SIDE), np.float32)
    away = sun.axes[2] / sun.axes[2, 2] * np.array([0.45, 0.45, 1], np.float32)
    for slant, blur, darkness in ((away, 4.0, 0.17), (np.array([0, 0, 1], np.float32), 1.8, 0.2)):
        _, shown, _ = lit._replace(corners=lit.corners - heights * slant).draw(camera, _GROUND_SIDE)
        shade += darkness * cv2.GaussianBlur((shown >= 0).astype(np.float32), (0, 0), blur)
    fade = np.minimum(np.minimum(np.arange(_GROUND_SIDE), np.arange(_GROUND_SIDE)[::-1]) / 12, 1)
    ground = (1 - shade * np.outer(fade, fade))[..., None] * BACKDROP
    return cv2.resize(ground.round().astype(np.uint8), (side, side))


def _sample_to_map(camera: RenderCamera, sun: RenderCamera, side: int) -> np.ndarray:
    """The affine map from a sample's (column, row, depth, 1) to its column, row and depth for the sun."""
    corners = np.vstack([np.eye(3), np.zeros(3)]).astype(np.float32)
    samples = np.vstack([camera.project(corners, side), np.ones(4)])
    return (sun.project(corners, _SHADOW_SIDE) @ np.linalg.inv(samples)).astype(np.float32)


def _hollows(depth: np.ndarray, stud_samples: float, radius: float) -> np.ndarray:
    """For every other sample each way, how far it lies behind its surroundings, from 0 to 1."""
    studs = depth[::_SAMPLES, ::_SAMPLES] * np.float32(radius)
    inside, total = (studs > EMPTY * radius / 2).astype(np.float32), np.zeros_like(studs)
    studs *= inside
    for reach in (0.7, 0.22 * radius + 1):
        window = (int(reach * stud_samples / _SAMPLES) | 1,) * 2
        around = cv2.blur(studs, window) / (cv2.blur(inside, window) + 1e-4)
        total += np.clip((around - studs) * inside / reach, 0, 0.5)
    return total


@njit(cache=True, fastmath=True, inline="always")
def _sunlit(shadows: np.ndarray, x: float, y: float, depth: float) -> float:
    """The share of the sun that reaches a point of the shadow map, from the nine depths around it."""
    i, j = min(max(int(y), 1), _SHADOW_SIDE - 2), min(max(int(x), 1), _SHADOW_SIDE - 2)
    down, right, share = y - i, x - j, 0.0
    for row, high in ((i - 1, 1 - down), (i, 1.0), (i + 1, down)):
        for column, wide in ((j - 1, 1 - right), (j, 1.0), (j + 1, right)):
            share += high * wide * (shadows[row, column] < depth)
    return share / 4


@njit(cache=True, fastmath=True)
def _shade(
    image: np.ndarray,
    samples: tuple,
    soup: tuple,
    colors: np.ndarray,
    light: np.ndarray,
    shadows: tuple,
    ink: float,
) -> None:
    """Blend into `image` the samples that lie in front of `behind`. `ink` is the strength of the lines."""
    depth, behind, shown, weights, hollows = samples
    normals, owners, surfaces = soup
    shadow_map, to_map = shadows
    last = len(shown) - 1
    for row in range(last + 1):
        for column in range(last + 1):
            face, z = shown[row, column], depth[row, column]
            if face < 0 or z <= behind[row, column]:
                continue
            nx, ny, nz = blend(normals, face, weights[row, column, 0], weights[row, column, 1])
            to_sun = max(nx * light[0, 0] + ny * light[0, 1] + nz * light[0, 2], 0.0)
            sunlit = 0.0
            if to_sun > 0:
                bias = 8 / _SHADOW_SIDE / max(to_sun, 0.1)  # Without it, a face would shade itself.
                sunlit = _sunlit(
                    shadow_map,
                    to_map[0, 0] * column + to_map[0, 1] * row + to_map[0, 2] * z + to_map[0, 3],
                    to_map[1, 0] * column + to_map[1, 1] * row + to_map[1, 2] * z + to_map[1, 3],
                    to_map[2, 0] * column + to_map[2, 1] * row + to_map[2, 2] * z + to_map[2, 3] + bias,
                )
            to_eye = max(nx * light[2, 0] + ny * light[2, 1] + nz * light[2, 2], 0.0)
            level = 0.63 + 0.1 * nz + 0.22 * to_eye + 0.26 * to_sun * sunlit
            level *= 1 - 0.42 * hollows[row // _SAMPLES, column // _SAMPLES]
            shine = max(nx * light[1, 0] + ny * light[1, 1] + nz * light[1, 2], 0.0)
            gloss = 0.025 + 0.14 * sunlit * shine**24

            owner, line, crease = owners[face], 0.0, 0.0
            for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                i, j = min(max(row + down, 0), last), min(max(column + right, 0), last)
                other = shown[i, j]
                if other == face:
                    continue
                if other < 0 or owners[other] != owner:
                    line = 0.5
                elif surfaces[other] != surfaces[face]:
                    if surfaces[other] // _SURFACES == surfaces[face] // _SURFACES:
                        crease = 0.17
                    else:
                        line = max(line, 0.36)
            level *= 1 - ink * line
            if line == 0:
                gloss += ink * crease
            alpha = min(colors[owner, 3] + ink * (0.5 * line + crease), 1.0)
            for c in range(3):
                value = min((colors[owner, c] + gloss * (255 - colors[owner, c])) * level, 255.0)
                image[row, column, c] = value * alpha + image[row, column, c] * (1 - alpha) + 0.5
