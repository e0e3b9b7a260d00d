"""A furnished room, ray traced with exact depth and poses, so that there is always a scene to try.

It is modelled in metres, with z up. Furniture faces -y before it is turned.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial.transform import Rotation

from sightbuild.scenes.parts import rigid_pose
from sightbuild.scenes.scene import centred_matrix, lift, unit

SIZE = (480, 360)
MATRIX = centred_matrix(SIZE, 0.66)
_EYES = ((-0.9, -1.7, 1.45), (-0.4, -1.85, 1.45), (0.15, -1.9, 1.5), (0.7, -1.75, 1.45))
_AIMS = ((-0.5, 1.4, 0.6), (-0.25, 1.4, 0.6), (0.1, 1.4, 0.6), (0.4, 1.4, 0.6))
_LAMP = np.array([-0.3, -0.6, 2.5])
Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Solid:
    """A box, or the ellipsoid inside it."""

    center: Triple
    size: Triple
    rgb: Triple
    round: bool = False
    grain: float = 0.1


def _legs(width: float, depth: float, height: float, rgb: Triple) -> list[Solid]:
    corners = [(x * width / 2, y * depth / 2, height / 2) for x in (-1, 1) for y in (-1, 1)]
    return [Solid(at, (0.05, 0.05, height), rgb) for at in corners]


def _couch() -> list[Solid]:
    blue, light = (60, 90, 150), (75, 110, 175)
    return [
        *_legs(1.8, 0.7, 0.1, (50, 35, 25)),
        Solid((0, 0, 0.21), (1.9, 0.85, 0.22), blue),
        Solid((0, 0.34, 0.55), (1.9, 0.17, 0.6), blue),
        *(Solid((x, 0, 0.38), (0.2, 0.86, 0.5), blue) for x in (-0.9, 0.9)),
        *(Solid((x, -0.08, 0.39), (0.77, 0.7, 0.13), light) for x in (-0.4, 0.4)),
        *(Solid((x, 0.22, 0.66), (0.8, 0.26, 0.48), light, round=True) for x in (-0.4, 0.4)),
    ]


def _chair() -> list[Solid]:
    red = (165, 50, 40)
    return [
        *_legs(0.4, 0.4, 0.44, red),
        Solid((0, 0, 0.46), (0.47, 0.47, 0.05), red),
        *(Solid((x, 0.2, 0.7), (0.045, 0.04, 0.48), red) for x in (-0.2, -0.07, 0.07, 0.2)),
        Solid((0, 0.2, 0.92), (0.46, 0.05, 0.1), red),
    ]


def _table() -> list[Solid]:
    oak = (150, 105, 60)
    return [*_legs(0.9, 0.6, 0.7, oak), Solid((0, 0, 0.72), (1.05, 0.75, 0.05), oak, grain=0.25)]


def _plant() -> list[Solid]:
    rng, solids = np.random.default_rng(1), [Solid((0, 0, 0.16), (0.3, 0.3, 0.32), (185, 100, 65))]
    solids.append(Solid((0, 0, 0.6), (0.03, 0.03, 0.6), (80, 60, 35)))
    for x, y, z in rng.uniform(-1, 1, (70, 3)) * (0.22, 0.22, 0.33) + (0, 0, 0.82):
        width, depth, height = rng.permutation([0.18, 0.1, 0.03])
        solids.append(Solid((x, y, z), (width, depth, height), (45, rng.uniform(95, 160), 50), round=True))
    return solids


# Each piece's solids, its place on the floor, and its anticlockwise turn in degrees.
FURNITURE = {
    "couch": (_couch(), (-0.3, 1.9), 0),
    "chair": (_chair(), (0.55, 0.35), 60),
    "table": (_table(), (1.45, 0.75), 0),
    "plant": (_plant(), (-1.85, 1.7), 0),
}
_SHELL = [
    Solid((0, 0, -0.05), (7, 7, 0.1), (190, 165, 130), grain=0.3),
    Solid((0, 2.5, 1.4), (7, 0.1, 2.8), (225, 220, 205)),
    *(Solid((x, 0, 1.4), (0.1, 7, 2.8), (215, 215, 205)) for x in (-2.7, 2.7)),
    Solid((0, 2.44, 0.05), (7, 0.04, 0.1), (245, 245, 240)),
    Solid((-0.3, 2.44, 1.6), (1, 0.04, 0.66), (60, 45, 35)),
    Solid((-0.3, 2.43, 1.6), (0.9, 0.04, 0.56), (120, 150, 130), grain=1.2),
]


def poses() -> list[np.ndarray]:
    ahead = unit(np.subtract(_AIMS, _EYES))
    right = unit(np.cross(ahead, (0, 0, 1)))
    return [*map(rigid_pose, np.stack([right, np.cross(ahead, right), ahead], axis=2), np.array(_EYES))]


def render(pose: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The picture, and its depth in metres."""
    eye = pose[:3, 3].astype(np.float32)
    rays = lift(np.ones(SIZE[::-1], np.float32), MATRIX, pose).reshape(-1, 3) - eye
    depth, normals, paints = _trace(eye, rays)
    points = eye + rays * np.where(np.isfinite(depth), depth, 0)[:, None]
    outward = (points - _LAMP).astype(np.float32)
    lit = _trace(_LAMP, outward)[0] > 0.995
    lit = ndimage.gaussian_filter(lit.reshape(SIZE[::-1]).astype(float), 1.2).ravel()
    light = 0.6 + 0.1 * normals[:, 2] + 0.45 * lit * (-unit(outward) * normals).sum(axis=1).clip(0)
    noise = np.random.default_rng(0).random((32, 32, 32)) - 0.5
    grain = sum(ndimage.map_coordinates(noise, points.T * k, order=1, mode="grid-wrap") for k in (7, 19))
    colours = paints[:, :3] * (light * (1 + paints[:, 3] * grain))[:, None]
    image = ndimage.gaussian_filter(colours.reshape(*SIZE[::-1], 3), (0.5, 0.5, 0))
    return image.clip(0, 255).astype(np.uint8), depth.reshape(SIZE[::-1])


def _trace(eye: np.ndarray, rays: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """How many of its own lengths each ray goes, and the normal, colour and grain of what it hits."""
    nearest, normals, paints = np.full(len(rays), np.inf), np.zeros(rays.shape), np.zeros((len(rays), 4))
    headings = unit(rays)
    for solid, turn, center in _placed():
        half, away = np.array(solid.size) / 2, center - eye
        beside = away @ away - half @ half
        near = np.flatnonzero(headings @ away.astype(np.float32) > (beside**0.5 if beside > 0 else -np.inf))
        start, step = -away @ turn / half, rays[near] @ turn / half
        far, normal = _hit_ball(start, step) if solid.round else _hit_cube(start, step)
        seen = (far > 0) & (far < nearest[near])
        hits = near[seen]
        nearest[hits], normals[hits] = far[seen], unit(normal[seen] / half @ turn.T)
        paints[hits] = *solid.rgb, solid.grain
    return nearest, normals, paints


def _placed() -> Iterator[tuple[Solid, np.ndarray, np.ndarray]]:
    for solids, place, degrees in (*FURNITURE.values(), (_SHELL, (0, 0), 0)):
        turn = Rotation.from_euler("z", degrees, degrees=True).as_matrix()
        yield from ((solid, turn, turn @ solid.center + (*place, 0)) for solid in solids)


def _hit_cube(start: np.ndarray, step: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    step = np.where(step == 0, 1e-12, step)
    enter, leave = (-np.sign(step) - start) / step, (np.sign(step) - start) / step
    far = enter.max(axis=1)
    return np.where(far < leave.min(axis=1), far, -1), -np.sign(step) * (enter == far[:, None])


def _hit_ball(start: np.ndarray, step: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    a, b = (step * step).sum(axis=1), step @ start
    square = b * b - a * (start @ start - 1)
    far = np.where(square > 0, (-b - np.sqrt(square.clip(0))) / a, -1)
    return far, start + far[:, None] * step


def files() -> dict[str, bytes]:
    """The room as a scan in the HoloLens layout."""
    made = {"K.txt": _table_of(MATRIX), "poses.txt": _table_of(np.reshape(poses(), (-1, 16)))}
    for number, (image, depth) in enumerate(map(render, poses()), 1):
        millimetres = np.where(np.isfinite(depth), depth * 1000, 0).round().astype(np.uint16)
        made |= {f"images/{number}.png": _png(image), f"depth/{number}.png": _png(millimetres)}
    return made


def _table_of(rows: np.ndarray) -> bytes:
    return "".join(" ".join(f"{value:.6f}" for value in row) + "\n" for row in rows).encode()


def _png(pixels: np.ndarray) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return file.getvalue()
