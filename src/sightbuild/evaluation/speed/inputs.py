"""Inputs that are drawn from a seed, so that timing needs no outside data and meets cases nobody tuned to."""

import io
from pathlib import Path

import numpy as np
import yaml
from numpy.random import Generator
from PIL import Image, ImageDraw

from sightbuild import blueprints, formats
from sightbuild.bricks import Brick, Build, colors, parts_in, place
from sightbuild.bricks.availability import made
from sightbuild.datasets.rooms import example
from sightbuild.datasets.rooms.ray_tracing import Shot, looking, png, scan_files

_COATS = ("red", "blue", "yellow", "tan", "white")
_ANIMAL = ("tan", "white", "black")  # Its coat, its head and its legs.


def prompt(rng: Generator) -> str:
    """A kind of the catalogue, in a colour."""
    return f"a {rng.choice(_COATS)} {rng.choice(sorted(entry.name for entry in blueprints.entries()))}"


def village(rng: Generator, houses: int) -> bytes:
    """A blueprint of houses, each with a tree, in rows of five on one lawn."""
    parts: list[dict] = []
    for number in range(houses):
        eaves, trunk, crown = (0.4 * rng.integers((10, 8, 12), (16, 14, 16))).round(1).tolist()
        plot = {
            "lawn": {"color": "green", "box": [[-5, 11], 6, [0, 0.8]]},
            "walls": {"color": str(rng.choice(_COATS)), "box": [3, 4, [0.8, eaves]]},
            "roof": {"color": "dark red", "roof": [4, 5, [eaves, eaves + 4.8]]},
            "door": {"paint": "black", "box": [1, [-4, -3], [0.8, 3.2]]},
            "trunk": {"color": "reddish brown", "box": [[6, 8], 1, [0.8, trunk + 1]]},
            "crown": {"color": "lime", "ball": [[4, 10], 3, [trunk, trunk + crown]]},
        }
        at = [16 * (number % 5), 12 * (number // 5), 0]
        parts += [{"name": f"{name} {number}", **solid, "at": list(at)} for name, solid in plot.items()]
    return yaml.safe_dump({"name": "village", "parts": parts}).encode()


def animal(rng: Generator, triangles: int) -> bytes:
    """An OBJ file of about so many triangles: a heavy body and a head on four thin legs, with y up."""
    legs, length, girth, neck = rng.uniform((2.6, 3.6, 1.6, 1.2), (3.6, 4.6, 2.1, 2.0))
    back, (coat, head, leg) = legs + girth / 2, _ANIMAL
    # Each is a middle, three radii, how square its top and bottom are, and a colour.
    solids = [
        ((0, back, 0), (girth, girth, length), 1.0, coat),
        ((0, back + neck, length - 1), (0.9, neck + 0.5, 1), 0.7, coat),
        ((0, back + 2 * neck, length - 0.2), (1.1, 1.1, 1.7), 1.0, head),
        *(
            ((x * girth / 2, back / 2, z * length * 0.55), (0.5, back / 2, 0.6), 0.2, leg)
            for x in (-1, 1)
            for z in (-1, 1)
        ),
    ]
    side = round((triangles / len(solids) / 2) ** 0.5)
    up, around = np.meshgrid(np.linspace(-0.5, 0.5, side + 1) * np.pi, np.arange(side) / side * 2 * np.pi)
    index = np.arange(up.size).reshape(up.shape)
    beside = np.roll(index, -1, 0)
    quads = np.stack([index[:, :-1], index[:, 1:], beside[:, 1:], beside[:, :-1]], -1).reshape(-1, 4)
    file = io.BytesIO()
    for number, (middle, radii, power, color) in enumerate(solids):
        ring, height = abs(np.cos(up)) ** power, np.sign(up) * abs(np.sin(up)) ** power
        points = np.stack([ring * np.cos(around), height, ring * np.sin(around)], -1).reshape(-1, 3)
        shade = np.broadcast_to(np.divide(colors.rgb(color), 255), points.shape)
        np.savetxt(file, np.hstack([middle + radii * points, shade]), "v" + " %.4f" * 6)
        np.savetxt(file, quads + 1 + number * up.size, "f" + " %d" * 4)
    return file.getvalue()


def inventory(each: int) -> bytes:
    """A Rebrickable list with so many of every usual part, in each of the animal's colours."""
    lots = [(part, color) for part in parts_in("all") for color in _ANIMAL if made(part.number, color)]
    return formats.encode(Build(tuple(place(p, 0, 0, 0, color) for p, color in lots) * each), "rebrickable")


def clip_art(rng: Generator, pixels: int) -> bytes:
    """A PNG, so many pixels wide, of a round creature with ears and feet on a plain ground."""
    picture, coat = Image.new("RGB", (pixels, pixels), (235, 240, 245)), colors.rgb(rng.choice(_COATS[:3]))
    body, head, ear = rng.uniform((0.2, 0.14, 0.05), (0.27, 0.18, 0.08))
    discs = [(0, 0.62, body, coat), (0, 0.3, head, coat), (0, 0.66, body / 2, (250, 230, 190))]
    for way in (-1, 1):
        discs += [
            (way * head * 0.8, 0.3 - head * 0.8, ear, coat),
            (way * body * 0.6, 0.58 + body, 0.08, coat),
        ]
        discs += [(way * head * 0.4, 0.28, 0.025, (20, 20, 20))]
    for x, y, radius, color in discs:
        ImageDraw.Draw(picture).circle(((0.5 + x) * pixels, y * pixels), radius * pixels, color)
    return png(np.asarray(picture))


def wall(rng: Generator, courses: int) -> bytes:
    """A plan file of a bonded wall that a robot can build, with five bricks to a course."""
    bricks = [
        Brick(4 * n + z % 2, 0, z, 4, 2, str(rng.choice(_COATS))) for z in range(courses) for n in range(5)
    ]
    return formats.encode(Build(tuple(bricks), builder="robot"), Path("plan.json"))


def scan(rng: Generator, frames: int) -> dict[str, bytes]:
    """The files of a walk past the example room's furniture, in so many frames."""
    sway = rng.uniform(-0.1, 0.1, 3)
    eyes = np.linspace((-0.6, -1.75, 1.45), (0.6, -1.85, 1.5), frames) + sway
    poses = [looking(eye, (0.7 * eye[0], 1.4, 0.6)) for eye in eyes]
    shots = [Shot(*example.render(pose), np.zeros(0, np.uint8)) for pose in poses]
    return scan_files(shots, poses, example.MATRIX)
