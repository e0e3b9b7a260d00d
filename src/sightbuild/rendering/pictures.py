"""Random photo-like renders and sketches of a surface, to train models that read pictures."""

import math

import cv2
import numpy as np
from numba import njit
from numpy.random import Generator
from PIL import Image

from sightbuild.rendering.backdrops import backdrop, material, noise
from sightbuild.rendering.raster import RenderCamera, blend, geometry, rasterize
from sightbuild.rendering.surface import Surface

__all__ = ["Surface", "photo", "sketch"]

_GRAIN = 32  # the side of the tile of noise that makes wood, cloth and stains


def photo(surface: Surface, rng: Generator, size: int = 160) -> Image.Image:
    """The surface from a random viewpoint, with random paint, light, background and camera faults."""
    turn = rng.uniform(-90, 90) if rng.random() < 0.6 else rng.uniform(-180, 180)
    camera = RenderCamera.orbit(turn, rng.triangular(0, 20, 45), rng.uniform(0.1, 0.4) * (rng.random() < 0.7))
    camera = camera.framing(surface.vertices, rng.uniform(0.7, 0.95), rng.uniform(-0.7, 0.7, 2))
    sun = camera.axes[2] * 0.6 + rng.normal((0, 0, 0.8), (0.45, 0.45, 0.15))
    sun /= np.linalg.norm(sun)
    image, scene = backdrop(rng, size)
    lit = np.ones((size, size), np.float32)
    if scene or rng.random() < 0.4:
        lit -= rng.uniform(0.15, 0.55) * _ground_shadow(surface, camera, sun, rng, size)
    layer = cv2.resize(_object(surface, camera, sun, rng, size * 5 // 4), (size, size))
    behind = cv2.multiply(image, cv2.merge([lit * (1 - layer[..., 3])] * 3), dtype=cv2.CV_32F)
    image = cv2.convertScaleAbs(behind + cv2.cvtColor(layer, cv2.COLOR_RGBA2RGB))
    return Image.fromarray(_spoil(image, rng) if scene or rng.random() < 0.25 else image)


def sketch(surface: Surface, rng: Generator, size: int = 160) -> Image.Image:
    """Dark, wobbly lines on white along the outline and creases, often from straight ahead or the side."""
    camera = _sketch_camera(surface, rng).framing(surface.vertices, rng.uniform(0.7, 0.9), np.zeros(2))
    depth, shown, _, _, normals = _look(surface, camera, size, flat=False)
    inside, lines = (shown >= 0).astype(np.uint8), np.zeros((size, size), np.uint8)
    if rng.random() < 0.9:
        relief = np.maximum(depth, -1) * rng.uniform(450, 900)
        if surface.colors is not None and rng.random() < 0.75:  # windows and wheels may differ only in colour
            relief += (surface.colors[:, 0] @ np.array([250, 400, 150], np.float32))[shown]
        folds = (0, 90, 150, 150)[rng.integers(4)] * camera.axes
        slopes = [(normals.reshape(-1, 3) @ axis).reshape(size, size) for axis in folds[:2]]
        _inner_lines(lines, cv2.merge([relief, *slopes]), inside, rng)
    _outline(lines, inside, rng)
    return Image.fromarray(_ink(lines, rng)).convert("RGB")


def _look(surface: Surface, camera: RenderCamera, side: int, flat: bool) -> tuple[np.ndarray, ...]:
    """Each pixel's depth, face, corner weights, point and normal."""
    depth, shown, weights = rasterize(camera.project(surface.vertices, side), surface.faces, side)
    mesh, eye = (surface.vertices, surface.faces, surface.normals), camera.axes[2] / (camera.closeness + 1e-3)
    return depth, shown, weights, *geometry(mesh, shown, weights, eye.astype(np.float32), flat)


def _object(surface: Surface, camera: RenderCamera, sun: np.ndarray, rng: Generator, side: int) -> np.ndarray:
    """The lit object alone: RGB from 0 to 255, and coverage from 0 to 1."""
    flat = not surface.rounded and rng.random() < 0.35
    depth, shown, weights, places, normals = _look(surface, camera, side, flat)
    depth = np.maximum(depth, -1)
    hollows = (cv2.blur(depth, (side // 10 | 1,) * 2) - depth) * np.float32(rng.uniform(0, 5))
    own = surface.colors if surface.colors is not None and rng.random() < 0.8 else surface.normals[:0]
    grain = rng.standard_normal((_GRAIN, _GRAIN)) * rng.uniform(0.02, 0.16) * (rng.random() < 0.55)
    ambient, gloss = rng.uniform(0.3, 0.7), rng.uniform(0, 0.6) * (rng.random() < 0.4)
    half = (sun + camera.axes[2]) / np.linalg.norm(sun + camera.axes[2])
    light = (sun * rng.uniform(0.85, 1.2) * (1.02 - ambient), half, ambient, gloss)
    paint = (own, _tint(rng, len(own) > 0), _two_tone(surface, rng), grain, np.exp(rng.uniform(0.7, 4.2, 3)))
    return _shade((shown, weights, places, normals, hollows), paint, light)


def _tint(rng: Generator, own: bool) -> np.ndarray:
    """A 3x4 affine map from the surface's own colours, or from a two-tone mask, to the colours shown."""
    first, second = material(rng), material(rng)
    if own and rng.random() < 0.65:
        keep = rng.uniform(0.55, 1)
        mix = (keep * np.eye(3) + (1 - keep) / 3)[rng.permutation(3) if rng.random() < 0.25 else [0, 1, 2]]
        return np.column_stack([mix * rng.uniform(0.75, 1.1), np.full(3, 0.02)])
    return np.column_stack([np.outer(second - first, rng.dirichlet(np.ones(3))), first])


def _two_tone(surface: Surface, rng: Generator) -> tuple[float, float]:
    """The second colour goes above this height, or on faces that look up more than this."""
    pick, top = rng.random(), float(surface.vertices[:, 2].max())
    return (rng.uniform(-0.7, 0.7) * top if pick < 0.25 else 9.0), (0.8 if pick > 0.87 else 9.0)


@njit(cache=True, fastmath=True)
def _shade(pixels: tuple, paint: tuple, light: tuple) -> np.ndarray:
    shown, weights, places, normals, hollows = pixels
    own, tint, (split, upward), grain, stretch = paint
    sun, half, ambient, gloss = light
    layer = np.zeros((*shown.shape, 4), np.float32)
    for i in range(shown.shape[0]):
        for j in range(shown.shape[1]):
            if shown[i, j] < 0:
                continue
            x, y, z = places[i, j, 0], places[i, j, 1], places[i, j, 2]
            nx, ny, nz = normals[i, j, 0], normals[i, j, 1], normals[i, j, 2]
            r = g = b = 1.0 if z > split or nz > upward else 0.0
            if len(own):
                r, g, b = blend(own, shown[i, j], weights[i, j, 0], weights[i, j, 1])
            u = (x + 2) * stretch[0] if abs(nx) < 0.7 else (y + 2) * stretch[1]
            v = (z + 2) * stretch[2] if abs(nz) < 0.7 else (y + 2) * stretch[1]
            level = ambient * (0.85 + 0.2 * nz) + max(nx * sun[0] + ny * sun[1] + nz * sun[2], 0)
            level *= (1 - min(max(hollows[i, j], 0), 0.5)) * (1 + _sample(grain, u, v)) * (1 + 0.15 * z)
            shine = (gloss + 0.03) * max(nx * half[0] + ny * half[1] + nz * half[2], 0) ** 16
            for c in range(3):
                color = tint[c, 0] * r + tint[c, 1] * g + tint[c, 2] * b + tint[c, 3]
                layer[i, j, c] = 255 * min(max(color * level + shine, 0), 1)
            layer[i, j, 3] = 1
    return layer


@njit(cache=True, fastmath=True, inline="always")
def _sample(tile: np.ndarray, u: float, v: float) -> float:
    i, j, m = int(u), int(v), _GRAIN - 1
    near = tile[i & m, j & m] * (i + 1 - u) + tile[(i + 1) & m, j & m] * (u - i)
    far = tile[i & m, (j + 1) & m] * (i + 1 - u) + tile[(i + 1) & m, (j + 1) & m] * (u - i)
    return near + (far - near) * (v - j)


def _ground_shadow(
    surface: Surface, camera: RenderCamera, sun: np.ndarray, rng: Generator, size: int
) -> np.ndarray:
    heights = surface.vertices[:, 2:] - surface.vertices[:, 2].min()
    slope = np.append(np.clip(sun[:2] / max(sun[2], 0.3), -1, 1) * rng.random(), 1).astype(np.float32)
    side = max(size // 3, 1)
    _, shown, _ = rasterize(camera.project(surface.vertices - heights * slope, side), surface.faces, side)
    return cv2.resize(
        cv2.GaussianBlur((shown >= 0).astype(np.float32), (0, 0), rng.uniform(0.4, 3)), (size, size)
    )


def _spoil(image: np.ndarray, rng: Generator) -> np.ndarray:
    """A real camera's softness, colour cast, noise and compression."""
    image = cv2.GaussianBlur(image, (3, 3), rng.uniform(0.2, 0.9))
    image = cv2.transform(image, np.diag(rng.uniform(0.8, 1.15) + rng.normal(0, 0.03, 3)))
    speckle = np.frombuffer(rng.bytes(image.size), np.uint8).reshape(image.shape)
    amount = rng.uniform(0, 0.06)
    image = cv2.addWeighted(image, 1, speckle, amount, -128 * amount)
    _, packed = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 95))])
    return cv2.imdecode(packed, cv2.IMREAD_COLOR)


def _sketch_camera(surface: Surface, rng: Generator) -> RenderCamera:
    """People draw a thing's broad side square on, or from a corner to show its depth."""
    if rng.random() < 0.5:
        return RenderCamera.orbit(
            rng.choice([-1, 1]) * rng.uniform(15, 70), rng.uniform(8, 32), rng.uniform(0, 0.25)
        )
    wide, deep = (float(np.ptp(surface.vertices[:, axis])) ** 3 + 1e-9 for axis in (0, 1))
    turn = 0 if rng.random() < wide / (wide + deep) else rng.choice([-90, 90])
    return RenderCamera.orbit(turn, 0 if rng.random() < 0.7 else rng.uniform(5, 20), 0)


def _inner_lines(lines: np.ndarray, relief: np.ndarray, inside: np.ndarray, rng: Generator) -> None:
    """Mark the sharp changes in a three-channel relief, leaving out the short strokes."""
    relief = cv2.GaussianBlur(relief.astype(np.int16), (5, 5), rng.uniform(0.7, 1.3))
    dx, dy = cv2.Sobel(relief, cv2.CV_16S, 1, 0), cv2.Sobel(relief, cv2.CV_16S, 0, 1)
    edges = cv2.Canny(dx, dy, 110, 190, L2gradient=True) * cv2.erode(inside, np.ones((5, 5), np.uint8))
    shortest, slack = rng.uniform(0.06, 0.25) * len(lines), rng.uniform(0.005, 0.015) * len(lines)
    strokes = [
        c for c in cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0] if len(c) > 2 * shortest
    ]
    cv2.polylines(lines, [cv2.approxPolyDP(stroke, slack, True) for stroke in strokes], True, 1)


def _outline(lines: np.ndarray, inside: np.ndarray, rng: Generator) -> None:
    """Draw a simplified silhouette. In some sketches thin parts, such as legs, become single strokes."""
    size = len(lines)
    if rng.random() < 0.35:
        inside = cv2.dilate(inside, np.ones((3, 3), np.uint8))
        body = cv2.morphologyEx(
            inside, cv2.MORPH_OPEN, np.ones((int(rng.uniform(0.04, 0.1) * size) | 1,) * 2)
        )
        girth = cv2.GaussianBlur(cv2.distanceTransform(inside, cv2.DIST_L2, 3), (5, 5), 1)
        spine = cv2.Laplacian(girth, cv2.CV_32F) < -0.36
        lines[:] = np.where(body, lines, spine & (inside > 0))
        inside = body
    slack = rng.uniform(0.004, 0.02) * size
    contours = cv2.findContours(inside, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
    cv2.polylines(lines, [cv2.approxPolyDP(c, slack, True) for c in contours if len(c) > size / 8], True, 1)


def _ink(lines: np.ndarray, rng: Generator) -> np.ndarray:
    """Go over one-pixel lines with an unsteady pen of uneven width."""
    size = len(lines)
    sway, tremor = rng.uniform(0.003, 0.02) * size, rng.uniform(0, 0.005) * size
    across = np.arange(size, dtype=np.float32)
    x, y = (
        at + sway * noise(rng, size, 4, 4) + tremor * noise(rng, size, 14, 14)
        for at in (across, across[:, None])
    )
    away = cv2.distanceTransform(1 - lines, cv2.DIST_L2, 3)
    away = cv2.remap(away, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    radius = size * math.exp(rng.uniform(math.log(0.004), math.log(0.02)))
    pressure = noise(rng, size, 8, 8)
    ink = np.clip(radius * (1 + 0.15 * pressure) + 0.7 - away, 0, 1)
    if rng.random() < 0.3:  # the pen lifts here and there
        ink *= np.clip(2 * pressure + 3.2, 0, 1)
    page = cv2.convertScaleAbs(ink, alpha=-rng.triangular(150, 255, 255), beta=255)
    return cv2.GaussianBlur(page, (0, 0), rng.uniform(0.3, 0.4 + 0.5 * radius))
