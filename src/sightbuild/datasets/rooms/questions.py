"""Questions of Think-Capture's three types about rendered rooms, answered from the rooms' own models."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.datasets.rooms.random_rooms import Room, random_room
from sightbuild.errors import BadInput
from sightbuild.folders import OutputFolder

QUESTIONS_FILE = "questions.jsonl"
_LEAD = 1.4  # The right direction is this many times as long as the other one, or nothing is asked.
_LEAST_M, _LEAST_DEGREES = 0.5, 12
_TRIES = 60
_PLACES = ("left", "right", "in front", "behind")
_MOVES = ("left", "right", "forward", "backward")


@dataclass(frozen=True)
class Asked:
    text: str
    options: tuple[str, ...]
    answer: str | None  # None if it is too close to call.
    things: tuple[str, ...] = ()


def write_rooms(folder: Path, count: int, each: int, seed: int, faulty_share: float) -> int:
    """Write `count` rooms, and a MindCube file of up to `each` questions about each. Gives their number."""
    rows: list[dict[str, Any]] = []
    with OutputFolder(folder, "set of rooms") as output:
        _check_empty(folder, seed)
        for number in range(count):
            rng, name = np.random.default_rng([seed, number]), f"room-{seed}-{number:04}"
            room = random_room(rng, rng.random() < faulty_share)
            output.write({folder / name / file: data for file, data in room.files().items()})
            rows += rows_about(room, name, each, rng)
            if (number + 1) % 20 == 0:
                print(f"room {number + 1}/{count}", file=sys.stderr)
        output.write({folder / QUESTIONS_FILE: "".join(json.dumps(row) + "\n" for row in rows).encode()})
    return len(rows)


def _check_empty(folder: Path, seed: int) -> None:
    """Only the rooms of an unfinished run with this seed may be there."""
    if any(not path.name.startswith((f"room-{seed}-", ".")) for path in folder.iterdir()):
        raise BadInput(f"{folder} already holds other files. Choose an empty folder.")


def rows_about(room: Room, name: str, count: int, rng: np.random.Generator) -> Iterator[dict[str, Any]]:
    asked: set[str] = set()
    for number in range(count):
        category = list(_TYPES)[number % len(_TYPES)]
        drafts = (_TYPES[category](room, rng) for _ in range(_TRIES))
        if not (one := next((each for each in drafts if each.answer and each.text not in asked), None)):
            continue
        asked.add(one.text)
        options = dict(zip("ABCD", rng.permutation(one.options).tolist(), strict=False))
        yield {
            "id": f"{name}-{number}",
            "category": category,
            "question": " ".join([one.text, *(f"{letter}. {words}" for letter, words in options.items())]),
            "images": [f"{name}/images/{image}.png" for image in range(1, len(room.shots) + 1)],
            "gt_answer": next(letter for letter, words in options.items() if words == one.answer),
            "scan": name,
            "tools": "wrong" if any(map(room.mislabelled, one.things)) else "right",
        }


def _direction(offset: np.ndarray, names: tuple[str, ...]) -> str | None:
    """`names` are for left, right, ahead and back."""
    right, ahead, _ = offset
    short, long = sorted((abs(right), abs(ahead)))
    if long < max(_LEAD * short, _LEAST_M):
        return None
    return names[int(right > 0)] if abs(right) == long else names[2 + int(ahead < 0)]


def _object_to_object(room: Room, rng: np.random.Generator) -> Asked:
    if len(seen := room.seen()) < 2:
        return Asked("", (), None)
    (one, other), camera = rng.choice(seen, 2, replace=False).tolist(), int(rng.integers(len(room.poses)))
    forms = (
        f"In image {camera + 1}, where is the {one} relative to the {other}?",
        f"Seen from image {camera + 1}, on which side of the {other} is the {one}?",
        f"Where is the {one} compared with the {other}, in image {camera + 1}?",
    )
    # What is in front of another thing is on the viewer's side of it.
    offset = room.axes(camera) @ (room.center(one) - room.center(other)) * (1, -1, 1)
    return Asked(str(rng.choice(forms)), _PLACES, _direction(offset, _PLACES), (one, other))


def _camera_view(room: Room, rng: np.random.Generator) -> Asked:
    if not (seen := room.seen()):
        return Asked("", (), None)
    one, camera = str(rng.choice(seen)), int(rng.integers(len(room.poses)))
    turns = {"": 0, ", and turn left": -90, ", and turn right": 90, ", and turn around": 180}
    turn = str(rng.choice(list(turns)))
    text = f"If I stand where image {camera + 1} was taken{turn}, where is the {one} relative to me?"
    right, ahead, up = room.axes(camera) @ (room.center(one) - room.eye(camera))
    turned = complex(right, ahead) * np.exp(1j * np.radians(turns[turn]))
    return Asked(text, _PLACES, _direction(np.array([turned.real, turned.imag, up]), _PLACES), (one,))


def _camera_to_camera(room: Room, rng: np.random.Generator) -> Asked:
    start, end = rng.choice(len(room.poses), 2, replace=False).tolist()
    between = f"From image {start + 1} to image {end + 1}"
    if rng.random() < 0.6:
        moved = _direction(room.axes(start) @ (room.eye(end) - room.eye(start)), _MOVES)
        return Asked(f"{between}, which way did the camera mostly move?", _MOVES, moved)
    right, ahead, _ = room.axes(start) @ room.axes(end)[1]
    degrees = np.degrees(np.arctan2(right, ahead))
    turned = _MOVES[int(degrees > 0)] if _LEAST_DEGREES < abs(degrees) < 180 - _LEAST_DEGREES else None
    return Asked(f"{between}, which way did the camera turn?", _MOVES[:2], turned)


_TYPES = {
    "object to object": _object_to_object,
    "camera's view": _camera_view,
    "camera to camera": _camera_to_camera,
}
