"""Furniture to ray trace. Each piece stands on the floor at the origin, and faces -y."""

import numpy as np

from sightbuild.datasets.rooms.ray_tracing import RoomSolid, Triple


def _legs(width: float, depth: float, height: float, rgb: Triple) -> list[RoomSolid]:
    corners = [(x * width / 2, y * depth / 2, height / 2) for x in (-1, 1) for y in (-1, 1)]
    return [RoomSolid(at, (0.05, 0.05, height), rgb) for at in corners]


def couch() -> list[RoomSolid]:
    blue, light = (60, 90, 150), (75, 110, 175)
    return [
        *_legs(1.8, 0.7, 0.1, (50, 35, 25)),
        RoomSolid((0, 0, 0.21), (1.9, 0.85, 0.22), blue),
        RoomSolid((0, 0.34, 0.55), (1.9, 0.17, 0.6), blue),
        *(RoomSolid((x, 0, 0.38), (0.2, 0.86, 0.5), blue) for x in (-0.9, 0.9)),
        *(RoomSolid((x, -0.08, 0.39), (0.77, 0.7, 0.13), light) for x in (-0.4, 0.4)),
        *(RoomSolid((x, 0.22, 0.66), (0.8, 0.26, 0.48), light, round=True) for x in (-0.4, 0.4)),
    ]


def chair() -> list[RoomSolid]:
    red = (165, 50, 40)
    return [
        *_legs(0.4, 0.4, 0.44, red),
        RoomSolid((0, 0, 0.46), (0.47, 0.47, 0.05), red),
        *(RoomSolid((x, 0.2, 0.7), (0.045, 0.04, 0.48), red) for x in (-0.2, -0.07, 0.07, 0.2)),
        RoomSolid((0, 0.2, 0.92), (0.46, 0.05, 0.1), red),
    ]


def table() -> list[RoomSolid]:
    oak = (150, 105, 60)
    return [*_legs(0.9, 0.6, 0.7, oak), RoomSolid((0, 0, 0.72), (1.05, 0.75, 0.05), oak, grain=0.25)]


def plant() -> list[RoomSolid]:
    rng, solids = np.random.default_rng(1), [RoomSolid((0, 0, 0.16), (0.3, 0.3, 0.32), (185, 100, 65))]
    solids.append(RoomSolid((0, 0, 0.6), (0.03, 0.03, 0.6), (80, 60, 35)))
    for x, y, z in rng.uniform(-1, 1, (70, 3)) * (0.22, 0.22, 0.33) + (0, 0, 0.82):
        width, depth, height = rng.permutation([0.18, 0.1, 0.03])
        solids.append(
            RoomSolid((x, y, z), (width, depth, height), (45, rng.uniform(95, 160), 50), round=True)
        )
    return solids


def lamp() -> list[RoomSolid]:
    steel = (70, 70, 75)
    return [
        RoomSolid((0, 0, 0.02), (0.32, 0.32, 0.04), steel),
        RoomSolid((0, 0, 0.7), (0.05, 0.05, 1.4), steel),
        RoomSolid((0, 0, 1.5), (0.45, 0.45, 0.4), (245, 225, 150), round=True),
    ]


def cabinet() -> list[RoomSolid]:
    heights = (0.18, 0.47, 0.76)
    return [
        RoomSolid((0, 0, 0.475), (0.8, 0.45, 0.95), (120, 80, 50), grain=0.3),
        *(RoomSolid((0, -0.23, z), (0.72, 0.02, 0.25), (160, 115, 75), grain=0.3) for z in heights),
        *(RoomSolid((0, -0.25, z), (0.16, 0.03, 0.03), (30, 30, 30)) for z in heights),
    ]


def refrigerator() -> list[RoomSolid]:
    return [
        RoomSolid((0, 0, 0.8), (0.62, 0.6, 1.6), (225, 230, 235), grain=0.02),
        RoomSolid((0, -0.3, 1.1), (0.62, 0.01, 0.02), (60, 60, 60)),
        *(RoomSolid((0.24, -0.32, z), (0.03, 0.04, 0.3), (110, 110, 115)) for z in (0.85, 1.32)),
    ]


def ball() -> list[RoomSolid]:
    return [RoomSolid((0, 0, 0.28), (0.56, 0.56, 0.56), (230, 130, 30), round=True)]
