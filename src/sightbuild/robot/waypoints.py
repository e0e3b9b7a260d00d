"""From words such as "10 cm left of the cup" to a point in the robot's frame, in metres."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.api.observations import Located
from sightbuild.api.observer import Observer
from sightbuild.errors import BadInput
from sightbuild.language.questions.query import Named, things_in
from sightbuild.language.questions.reader import read_offset
from sightbuild.language.questions.words import IMAGE
from sightbuild.messages import Message
from sightbuild.reasoning.solving.bodies import Body
from sightbuild.reasoning.solving.findings import Unsettled
from sightbuild.reasoning.solving.world import World
from sightbuild.reasoning.wording import reason_words
from sightbuild.robot.calibration.camera import FARTHEST_M, HandEye, read_hand_eye

MAX_CHARACTERS = 300
_TILT_DEGREES = 15
_MARGIN = 0.05  # A picture must show this share of a thing's size beyond a side, for that to be its end.
_SAID = (("left", "right"), ("in front", "behind"), ("below", "above"))
_AXES = {
    "left": (0, -1),
    "right": (0, 1),
    "front": (1, -1),
    "behind": (1, 1),
    "below": (2, -1),
    "above": (2, 1),
}
# Before the reader, which drops quotation marks.
_INCHES = re.compile(r"""(?<=\d) ?(?:["\u201d\u2033]|in\b(?! (?:front|back))\.?)(?= )""", re.IGNORECASE)
_FRACTION = re.compile(r"(?<![\d.,/])(?:(\d{1,3})[ -])?(\d{1,2})/([1-9]\d?)(?![\d.,/])")
# A thousand in one country is a decimal in the next. Nobody means a thousand metres, feet or inches.
_AMBIGUOUS = re.compile(
    r"\d+,\d{3}(?!\d)|(?<![\d.])[1-9]\d{0,2}\.\d{3}(?=[\W_]*(?:[mc]m|milli|centi))", re.IGNORECASE
)
_EXAMPLES = '"10 cm left of the cup", "5 cm above and 2 cm behind the bowl" or "between the cup and the book"'


@dataclass(frozen=True)
class Instruction:
    """`offsets_m` give, by axis, a side of the thing and how far out from it, or else `from_centre`.

    With `own_sides`, as in "to the couch's left", they are the thing's sides and not the viewer's.
    """

    things: tuple[Named, ...]
    offsets_m: dict[int, tuple[int, float]]
    from_centre: bool
    own_sides: bool

    @classmethod
    def read(cls, text: str) -> "Instruction":
        if len(text) > MAX_CHARACTERS:
            raise BadInput(f"The instruction has {len(text)} characters. Keep it to {MAX_CHARACTERS}.")
        if re.search(r"(?<!\w)[-\u2212]\s*\.?\d", text):
            raise BadInput("A waypoint's distances cannot be negative. Name the opposite direction.")
        if number := _AMBIGUOUS.search(text):
            whole, part = re.split("[.,]", number[0])
            small = f"{whole}.{part}0" if part[-1] != "0" else f"{float(f'{whole}.{part}'):g}"
            raise BadInput(f"{number[0]} can be read in two ways. Write {int(whole + part)} or {small}.")
        if re.search(rf"\b{IMAGE}s? ?\d", text.lower()):
            raise BadInput("A waypoint is set from a thing, as the first camera sees it. Name no image.")
        if not (offset := read_offset(_FRACTION.sub(_decimal, _INCHES.sub(" inch", text)))):
            raise BadInput(f'Cannot read the waypoint "{text}". Write it like {_EXAMPLES}.')
        offsets: dict[int, tuple[int, float]] = {}
        for step in offset.steps:
            axis, sign = _AXES[min(step.parts)]
            if step.amount is None:
                raise BadInput(f'"{text}" does not say how far. Write it like {_EXAMPLES}.')
            if axis in offsets:
                raise BadInput(f'"{text}" goes twice along one line. Give one distance for it.')
            if step.amount > FARTHEST_M:
                raise BadInput(f'"{text}" goes more than {FARTHEST_M} m from the thing. Check the unit.')
            offsets[axis] = sign, step.amount
        if offset.on_top:
            sign, metres = offsets.get(2, (1, 0.0))
            offsets[2] = 1, sign * metres
        return cls(offset.things, offsets, offset.from_centre and not offset.on_top, offset.own_sides)

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(mention.label for mention in things_in(self.things)))


@dataclass
class Waypoint:
    """A point in the robot's frame, in metres. `waypoint` is None if the point could not be found."""

    answer: str | None
    answered_by: str
    targets: list[str]
    missing: list[str]
    state: str
    notes: list[str]
    choice: None = None
    reason: str | None = None
    waypoint: list[float] | None = None
    uncertainty: float | None = None
    located: Located | None = field(default=None, repr=False)

    def summary(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "located"}

    def __str__(self) -> str:
        notes = [f"Note: {note}" for note in self.notes if not (self.reason and note.endswith(self.reason))]
        return "\n".join(filter(None, [self.answer or f"Cannot tell: {self.reason}", self.state, *notes]))


def find_waypoint(
    observer: Observer,
    scene: str | PathLike[str] | Sequence[str | PathLike[str]],
    text: str,
    calibration: str | PathLike[str] | HandEye,
    *,
    frames: int | None = None,
    known: str | None = None,
) -> Waypoint:
    """The calibration gives the first camera's pose. Directions are as it sees them, or the thing's own."""
    instruction = Instruction.read(text)
    eye = calibration if isinstance(calibration, HandEye) else read_hand_eye(Path(calibration))
    located = observer.locate(scene, instruction.labels, frames=frames, known=known)
    # The calibration is of the picture as stored, and places are measured in it once it is turned upright.
    eye = HandEye(eye.T_robot_camera @ located.capture.T_stored_first)
    result = Waypoint(
        None, "none", instruction.labels, located.missing, "", [*located.notes], located=located
    )
    try:
        _place(result, instruction, located, eye)
    except Unsettled as reason:
        result.reason = reason_words(reason)
        result.notes.append(Message(reason.code, "There is no waypoint: {reason}", reason=result.reason))
    return result


def _one(world: World, thing: Named) -> Body:
    """A robot is never sent to the likelier of two."""
    if len(bodies := world.candidates(thing)) > 1 and thing.quantity != "any":
        raise Unsettled("ambiguous", thing=thing, count=len(bodies))
    return bodies[0]


def _place(result: Waypoint, instruction: Instruction, located: Located, eye: HandEye) -> None:
    world = World(located.capture)
    for thing in things_in(instruction.things):
        world.meant[thing] = _one(world, thing)
    world.metres(1)
    bodies, axes = [world.body(thing) for thing in instruction.things], world.viewer_axes
    names = [thing.label for thing in instruction.things]
    if len(set(bodies)) < len(bodies):
        raise Unsettled("same-thing")
    view = "as the first camera sees it"
    if instruction.own_sides and (heading := bodies[0].heading) is not None:
        right, ahead, up = world.axes(heading)
        axes, view = np.array([right, -ahead, up]), f"as the {names[0]} itself faces"
    elif instruction.own_sides:
        view += f", since no front of the {names[0]} can be told"
    point = np.mean([body.center for body in bodies], axis=0)
    for axis, (sign, metres) in instruction.offsets_m.items():
        way = sign * axes[axis]
        if not instruction.from_centre and _unseen(bodies[0], way):
            raise Unsettled("cut-off", thing=instruction.things[0])
        point = point + way * (metres + (0 if instruction.from_centre else _side(bodies[0], way)))
    result.waypoint, result.answered_by = (eye.to_robot(point).round(4) + 0).tolist(), "geometry"
    result.uncertainty = round(max(body.thing.uncertainty for body in bodies if body.thing), 4)
    result.answer = (
        f"{_shown(eye.to_robot(point))} in the robot's frame, give or take {result.uncertainty:.3f}"
    )
    result.state = " ".join(
        f"The {name}'s centre is at {_shown(eye.to_robot(body.center))}."
        for name, body in zip(names, bodies, strict=True)
    )
    if instruction.offsets_m:
        ways = " and ".join(_said(axis, *offset) for axis, offset in instruction.offsets_m.items())
        result.state += f" The point is {ways}, {view}."
        if not instruction.from_centre:
            result.state += " Distances count from its sides."
    result.notes += [
        f"The {b.thing.label} may go on out of view." for b in bodies if b.thing and b.thing.partial
    ]
    if (tilt := eye.tilt_degrees(world.up)) > _TILT_DEGREES:
        result.notes.append(
            f"The calibration's z is {tilt:.0f} degrees from the scene's up. Is it this camera's?"
        )


def _unseen(body: Body, way: np.ndarray) -> bool:
    """Whether its side that way may lie beyond every picture of it."""
    assert body.thing
    beyond = body.center + way * (_side(body, way) + _MARGIN * body.size.max())
    return body.thing.partial and not any(each.view.shows(beyond) for each in body.thing.sightings)


def _side(body: Body, way: np.ndarray) -> float:
    """How far the thing reaches that way from its centre, stray points aside."""
    assert body.thing
    if abs(way @ body.thing.axes[2]) > 0.5:
        return float(((body.thing.corners - body.center) @ way).max())
    return float(np.percentile((body.thing.points - body.center) @ way, 99.5))


def _said(axis: int, sign: int, metres: float) -> str:
    return f"{100 * abs(metres):g} cm {'below its top' if metres < 0 else _SAID[axis][sign > 0]}"


def _decimal(fraction: re.Match[str]) -> str:
    return f"{int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3]):.4f}"


def _shown(point: np.ndarray) -> str:
    return "({:.3f}, {:.3f}, {:.3f}) m".format(*point.round(3) + 0)
