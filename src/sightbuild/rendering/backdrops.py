"""Random colours, noise and backgrounds for training pictures."""

import colorsys
from functools import lru_cache

import cv2
import numpy as np
from numpy.random import Generator


def material(rng: Generator) -> np.ndarray:
    """A colour (0 to 1) as made things have them: wood, neutral, muted or bright."""
    hue, saturation, value = (
        ((0.03, 0.12), (0.25, 0.75), (0.25, 0.9)),
        ((0.0, 1.0), (0.0, 0.1), (0.1, 1.0)),
        ((0.0, 1.0), (0.15, 0.5), (0.25, 0.85)),
        ((0.0, 1.0), (0.55, 0.95), (0.5, 0.95)),
    )[rng.integers(4)]
    return np.array(colorsys.hsv_to_rgb(rng.uniform(*hue), rng.uniform(*saturation), rng.uniform(*value)))


def noise(rng: Generator, size: int, rows: int, columns: int) -> np.ndarray:
    """A smooth random field of about unit spread, with that many bumps down and across."""
    return _stretch(rows, size) @ rng.standard_normal((rows, columns), np.float32) @ _stretch(columns, size).T


@lru_cache(maxsize=256)
def _stretch(count: int, size: int) -> np.ndarray:
    """The matrix that interpolates `count` values to `size`."""
    return cv2.resize(np.eye(count, dtype=np.float32), (count, size), interpolation=cv2.INTER_CUBIC)


def backdrop(rng: Generator, size: int) -> tuple[np.ndarray, bool]:
    """A background as 8-bit RGB, and whether it is a scene, in which things always cast shadows."""
    pick = rng.random()
    if pick < 0.48:
        light = np.ones(3) if pick < 0.2 else rng.uniform(0.8, 0.98) + rng.normal(0, 0.015, 3)
        return _plain(light, size), False
    if pick < 0.56:
        return _plain(material(rng) * rng.choice([0.0, 0.3, 1.0]), size), False
    if pick < 0.64:
        corners = _bytes(material(rng) * 0.6 + rng.uniform(0, 0.5, (2, rng.integers(1, 3), 1)))
        return cv2.resize(corners, (size, size)), False
    image = _room(rng, size)
    if pick > 0.76:
        _clutter(rng, image)
    shading = (
        1 + 0.1 * noise(rng, size, 3, 3) + rng.uniform(0, 0.06) * noise(rng, size, *rng.integers(8, 70, 2))
    )
    image = cv2.multiply(image, cv2.merge([shading] * 3), dtype=cv2.CV_8U)
    return cv2.GaussianBlur(image, (5, 5), rng.uniform(0.5, 1.6)), True


def _bytes(color: np.ndarray) -> np.ndarray:
    return (np.clip(color, 0, 1) * 255).astype(np.uint8)


def _plain(color: np.ndarray, size: int) -> np.ndarray:
    return np.tile(_bytes(color), size)[None].repeat(size, axis=0).reshape(size, size, 3)


def _room(rng: Generator, size: int) -> np.ndarray:
    """A wall or sky above a floor, which may have boards or tiles."""
    image, floor = _plain(0.45 * material(rng) + rng.uniform(0.15, 0.55), size), material(rng) * 0.7 + 0.12
    image_floor = _plain(floor, size)
    joint, vanish = _bytes(floor * rng.uniform(0.6, 0.9)).tolist(), int(rng.uniform(-1, 2) * size)
    if rng.random() < 0.6:
        for x in range(-2 * size, 3 * size, max(int(rng.uniform(0.15, 0.5) * size), 1)):
            cv2.line(image_floor, (x, size), (vanish, -size // 2), joint)
    if rng.random() < 0.3:
        for y in (size * np.linspace(0.3, 1, rng.integers(5, 12)) ** 2).astype(int).tolist():
            cv2.line(image_floor, (0, y), (size, y - vanish // 8), joint)
    skirting = np.interp(np.arange(size), (0, rng.uniform(0, size), size), rng.normal(0, 0.08, 3))
    below = np.arange(size)[:, None] > (skirting + rng.uniform(0.15, 0.7)) * size
    return cv2.copyTo(image_floor, below.view(np.uint8), image)


def _clutter(rng: Generator, image: np.ndarray) -> None:
    """Scatter boxes, blobs and poles, mostly in the upper part."""
    size, slant = len(image), rng.normal(0, 8)
    for x, y, kind, wide, high in rng.random((rng.integers(5, 22), 5)):
        color = _bytes(0.75 * material(rng) + 0.12).tolist()
        wide = 0.02 if kind > 0.8 else 0.04 + 0.4 * wide**2
        box = ((x * size, y**1.5 * size * 0.85), (wide * size, (0.04 + 0.45 * high**2) * size), slant)
        if kind < 0.2:
            cv2.ellipse(image, box, color, -1)
        else:
            corners = cv2.boxPoints(box).astype(np.int32)
            cv2.fillConvexPoly(image, corners, color)
            cv2.fillConvexPoly(
                image, (3 * corners + corners[[1, 1, 2, 2]] * 9) // 12, [0.7 * c for c in color]
            )
