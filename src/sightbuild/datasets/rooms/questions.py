"""Questions of Think-Capture's three types about rendered rooms, answered from the rooms' own models."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, permutations, product, zip_longest
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.datasets.rooms.faults import FAULTS
from sightbuild.datasets.rooms.random_rooms import Room, random_room
from sightbuild.errors import BadInput, check_choice
from sightbuild.folders import OutputFolder

QUESTIONS_FILE = "questions.jsonl"
_LEAD = 1.4  # The right direction is this many times as long as the other one, or nothing is asked.
_LEAST_M, _LEAST_DEGREES = 0.5, 12
_PLACES = ("left", "right", "in front", "behind")
_MOVES = ("left", "right", "forward", "backward")
_TURNS = {"": 0, ", and turn left": -90, ", and turn right": 90, ", and turn around": 180}


@dataclass(frozen=True)
class Asked:
    text: str
    options: tuple[str, ...]
    answer: str | None  # None if it is too close to call.


# Every question of one category about those things. The questions and their order do not depend on the room.
Category = Callable[[Room, Sequence[str]], Iterator[Asked]]


def write_rooms(
    folder: Path,
    count: int,
    each: int,
    seed: int,
    faulty_share: float,
    faults: Sequence[str] = ("labels",),
    views: int | None = None,
    category: str | None = None,
) -> int:
    """Write `count` rooms, and a MindCube file of up to `each` questions about each. Gives their number."""
    if category is not None:
        check_choice("category", category, _OF_ONE_VIEW if views == 1 else _OF_SEVERAL_VIEWS)
    rows: list[dict[str, Any]] = []
    with OutputFolder(folder, "set of rooms") as output:
        _check_empty(folder, seed)
        for number in range(count):
            rng, name = np.random.default_rng([seed, number]), f"room-{seed}-{number:04}"
            faulty = rng.random() < faulty_share
            room = random_room(rng, views)
            measured = FAULTS[rng.choice(faults)](room, rng) if faulty else room
            output.write({folder / name / file: data for file, data in room.files(measured).items()})
            possible = rows_about(room, measured, name, rng)
            rows += islice((row for row in possible if category in (None, row["category"])), each)
            if (number + 1) % 20 == 0:
                print(f"room {number + 1}/{count}", file=sys.stderr)
        output.write({folder / QUESTIONS_FILE: "".join(json.dumps(row) + "\n" for row in rows).encode()})
    return len(rows)


def _check_empty(folder: Path, seed: int) -> None:
    """Only the rooms of an unfinished run with this seed may be there."""
    if any(not path.name.startswith((f"room-{seed}-", ".")) for path in folder.iterdir()):
        raise BadInput(f"{folder} already holds other files. Choose an empty folder.")


def rows_about(room: Room, measured: Room, name: str, rng: np.random.Generator) -> Iterator[dict[str, Any]]:
    """All the questions, shuffled, with the categories in turn. `measured` is the room that the tools see.

    A question must have a clear answer in both rooms, or a close call in the state would betray the fault.
    """
    things, decks = sorted({*room.seen()} & {*measured.seen()}), []
    for category, questions in (_OF_SEVERAL_VIEWS if len(room.poses) > 1 else _OF_ONE_VIEW).items():
        pairs = zip(questions(room, things), questions(measured, things), strict=True)
        clear = [(category, true, told.answer) for true, told in pairs if true.answer and told.answer]
        decks.append([clear[index] for index in rng.permutation(len(clear))])
    dealt = (each for turn in zip_longest(*decks) for each in turn if each)
    for number, (category, asked, by_tools) in enumerate(dealt):
        options = dict(zip("ABCD", rng.permutation(asked.options).tolist(), strict=False))
        yield {
            "id": f"{name}-{number}",
            "category": category,
            "question": " ".join([asked.text, *(f"{letter}. {words}" for letter, words in options.items())]),
            "images": [f"{name}/images/{image}.png" for image in range(1, len(room.shots) + 1)],
            "gt_answer": next(letter for letter, words in options.items() if words == asked.answer),
            "scan": name,
            "tools": "right" if by_tools == asked.answer else "wrong",
        }


def _direction(right: float, ahead: float, names: tuple[str, ...]) -> str | None:
    """`names` are for left, right, ahead and back."""
    short, long = sorted((abs(right), abs(ahead)))
    if long < max(_LEAD * short, _LEAST_M):
        return None
    return names[int(right > 0)] if abs(right) == long else names[2 + int(ahead < 0)]


def _object_to_object(room: Room, things: Sequence[str]) -> Iterator[Asked]:
    for (one, other), camera in product(permutations(things, 2), range(len(room.poses))):
        forms = [
            f"In image {camera + 1}, where is the {one} relative to the {other}?",
            f"Seen from image {camera + 1}, on which side of the {other} is the {one}?",
            f"Where is the {one} compared with the {other}, in image {camera + 1}?",
        ]
        right, ahead, _ = room.axes[camera] @ (room.centers[one] - room.centers[other])
        for text in forms if len(room.poses) > 1 else [f"Where is the {one} relative to the {other}?"]:
            # What is in front of another thing is on the viewer's side of it.
            yield Asked(text, _PLACES, _direction(right, -ahead, _PLACES))


def _camera_view(room: Room, things: Sequence[str]) -> Iterator[Asked]:
    for one, camera, turn in product(things, range(len(room.poses)), _TURNS):
        text = f"If I stand where image {camera + 1} was taken{turn}, where is the {one} relative to me?"
        right, ahead, _ = room.from_camera(camera, room.centers[one])
        turned = complex(right, ahead) * np.exp(1j * np.radians(_TURNS[turn]))
        yield Asked(text, _PLACES, _direction(turned.real, turned.imag, _PLACES))


def _camera_to_camera(room: Room, things: Sequence[str]) -> Iterator[Asked]:
    for start, end in permutations(range(len(room.poses)), 2):
        between = f"From image {start + 1} to image {end + 1}"
        right, ahead, _ = room.from_camera(start, room.poses[end][:3, 3])
        yield Asked(
            f"{between}, which way did the camera mostly move?", _MOVES, _direction(right, ahead, _MOVES)
        )
        right, ahead, _ = room.axes[start] @ room.axes[end][1]
        degrees = np.degrees(np.arctan2(right, ahead))
        turned = _MOVES[int(degrees > 0)] if _LEAST_DEGREES < abs(degrees) < 180 - _LEAST_DEGREES else None
        yield Asked(f"{between}, which way did the camera turn?", _MOVES[:2], turned)


def _side(room: Room, things: Sequence[str]) -> Iterator[Asked]:
    for one in things:
        right = room.from_camera(0, room.centers[one])[0]
        yield Asked(f"On which side of me is the {one}?", _PLACES[:2], _direction(right, 0, _PLACES))


def _nearer(room: Room, things: Sequence[str]) -> Iterator[Asked]:
    metres = {one: np.linalg.norm(room.from_camera(0, room.centers[one])[:2]) for one in things}
    for one, other in permutations(things, 2):
        lead = metres[other] - metres[one]
        nearer = None if abs(lead) < _LEAST_M else one if lead > 0 else other
        yield Asked(f"Which is nearer to me, the {one} or the {other}?", (one, other), nearer)


_OF_SEVERAL_VIEWS: dict[str, Category] = {
    "object to object": _object_to_object,
    "camera's view": _camera_view,
    "camera to camera": _camera_to_camera,
}
# All that a lone picture shows is ahead of its camera, so the wording would settle `_camera_view`.
_OF_ONE_VIEW: dict[str, Category] = {"object to object": _object_to_object, "side": _side, "nearer": _nearer}
