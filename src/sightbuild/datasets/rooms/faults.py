"""Ways in which the tools go wrong. Each gives the room that they take a true one to be.

A mirrored or a rearranged room is as ordinary as any other, so only the pictures can reveal those two faults.
Exchanged labels can also show in the measurements, as when a "ball" is as high as a lamp.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from sightbuild.datasets.rooms.random_rooms import Room, placed
from sightbuild.datasets.rooms.ray_tracing import Furniture, Shot

_MIRROR = np.diag([-1.0, 1, 1, 1])


def exchanged_labels(room: Room, rng: np.random.Generator) -> Room:
    """Two masks have each other's labels."""
    names = list(room.pieces)
    one, other = rng.choice(len(names), 2, replace=False)
    names[one], names[other] = names[other], names[one]
    return replace(room, pieces=dict(zip(names, room.pieces.values(), strict=True)))


def mirrored(room: Room, rng: np.random.Generator) -> Room:
    """The depth, masks and poses are flipped from left to right."""
    return replace(
        room,
        pieces={
            name: Furniture(solids, (-x, y), -degrees)
            for name, (solids, (x, y), degrees) in room.pieces.items()
        },
        poses=[_MIRROR @ pose @ _MIRROR for pose in room.poses],
        shots=[Shot(*map(np.fliplr, shot)) for shot in room.shots],
    )


def moved(room: Room, rng: np.random.Generator) -> Room:
    """The measurements are stale: up to three pieces stood elsewhere when they were made."""
    names = rng.permutation(list(room.pieces))[:3].tolist()
    while True:
        pieces = {name: piece for name, piece in room.pieces.items() if name not in names}
        for name in names:
            if piece := placed(room.pieces[name].solids, list(pieces.values()), room.staging, rng):
                pieces[name] = piece
        if len(pieces) == len(room.pieces):
            return Room.traced(pieces, room.shell, room.poses, room.staging)
        names.pop()  # There was no space for them all.


FAULTS: dict[str, Callable[[Room, np.random.Generator], Room]] = {
    "labels": exchanged_labels,
    "mirror": mirrored,
    "moved": moved,
}
