"""Ray tracing rooms made of boxes and ellipsoids, with exact depth. Metres, with z up."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial.transform import Rotation

from sightbuild.scenes.readers.scan_files import rigid_pose
from sightbuild.scenes.scene import lift, unit

_LAMP = np.array([-0.3, -0.6, 2.5])
Triple = tuple[float, float, float]


@dataclass(frozen=True)
class RoomSolid:
    """A box, or the ellipsoid inside it."""

    center: Triple
    size: Triple
    rgb: Triple
    round: bool = False
    grain: float = 0.1


class Furniture(NamedTuple):
    """Some solids, their place on the floor, and their anticlockwise turn."""

    solids: list[RoomSolid]
    place: tuple[float, float]
    degrees: float


class Shot(NamedTuple):
    image: np.ndarray
    depth: np.ndarray
    owners: np.ndarray  # The piece that each pixel shows, counted from 1.


def looking(eye: Sequence[float], aim: Sequence[float]) -> np.ndarray:
    """The pose of a level camera."""
    ahead = unit(np.subtract(aim, eye))
    right = unit(np.cross(ahead, (0, 0, 1)))
    return rigid_pose(np.stack([right, np.cross(ahead, right), ahead], axis=1), np.array(eye))


def shoot(pieces: Sequence[Furniture], pose: np.ndarray, matrix: np.ndarray, size: tuple[int, int]) -> Shot:
    eye, shape = pose[:3, 3].astype(np.float32), size[::-1]
    rays = lift(np.ones(shape, np.float32), matrix, pose).reshape(-1, 3) - eye
    depth, normals, paints = _trace(pieces, eye, rays)
    points = eye + rays * np.where(np.isfinite(depth), depth, 0)[:, None]
    outward = (points - _LAMP).astype(np.float32)
    lit = _trace(pieces, _LAMP, outward)[0] > 0.995
    lit = ndimage.gaussian_filter(lit.reshape(shape).astype(float), 1.2).ravel()
    light = 0.6 + 0.1 * normals[:, 2] + 0.45 * lit * (-unit(outward) * normals).sum(axis=1).clip(0)
    noise = np.random.default_rng(0).random((32, 32, 32)) - 0.5
    grain = sum(ndimage.map_coordinates(noise, points.T * k, order=1, mode="grid-wrap") for k in (7, 19))
    colours = paints[:, :3] * (light * (1 + paints[:, 3] * grain))[:, None]
    image = ndimage.gaussian_filter(colours.reshape(*shape, 3), (0.5, 0.5, 0)).clip(0, 255).astype(np.uint8)
    return Shot(image, depth.reshape(shape), paints[:, 4].reshape(shape).astype(np.uint8))


def _trace(
    pieces: Sequence[Furniture], eye: np.ndarray, rays: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """How many of its own lengths each ray goes; and the normal, colour, grain and owner of what it hits."""
    nearest, normals, paints = np.full(len(rays), np.inf), np.zeros(rays.shape), np.zeros((len(rays), 5))
    headings = unit(rays)
    for owner, solid, turn, center in _placed(pieces):
        half, away = np.array(solid.size) / 2, center - eye
        beside = away @ away - half @ half
        near = np.flatnonzero(headings @ away.astype(np.float32) > (beside**0.5 if beside > 0 else -np.inf))
        start, step = -away @ turn / half, rays[near] @ turn / half
        far, normal = _hit_ball(start, step) if solid.round else _hit_cube(start, step)
        seen = (far > 0) & (far < nearest[near])
        hits = near[seen]
        nearest[hits], normals[hits] = far[seen], unit(normal[seen] / half @ turn.T)
        paints[hits] = *solid.rgb, solid.grain, owner
    return nearest, normals, paints


def _placed(pieces: Sequence[Furniture]) -> Iterator[tuple[int, RoomSolid, np.ndarray, np.ndarray]]:
    for owner, (solids, place, degrees) in enumerate(pieces, 1):
        turn = Rotation.from_euler("z", degrees, degrees=True).as_matrix()
        yield from ((owner, solid, turn, turn @ solid.center + (*place, 0)) for solid in solids)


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


def scan_files(shots: Sequence[Shot], poses: Sequence[np.ndarray], matrix: np.ndarray) -> dict[str, bytes]:
    """The shots as a scan in the HoloLens layout."""
    made = {"K.txt": _table_of(matrix), "poses.txt": _table_of(np.reshape(poses, (-1, 16)))}
    for number, (image, depth, _) in enumerate(shots, 1):
        millimetres = np.where(np.isfinite(depth), depth * 1000, 0).round().astype(np.uint16)
        made |= {f"images/{number}.png": png(image), f"depth/{number}.png": png(millimetres)}
    return made


def _table_of(rows: np.ndarray) -> bytes:
    return "".join(" ".join(f"{value:.6f}" for value in row) + "\n" for row in rows).encode()


def png(pixels: np.ndarray) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return file.getvalue()
