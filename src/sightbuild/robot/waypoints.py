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
from sightbuild.language.questions.clause import Clause, Viewpoint
from sightbuild.language.questions.mentions import VAGUE, Mentions
from sightbuild.language.questions.words import IMAGE, NUMBER, THING, UNIT, metres_per, respelled, rewritten
from sightbuild.language.vocabulary import DIRECTIONS, any_of
from sightbuild.messages import Message, Option
from sightbuild.reasoning.solving.world import Body, Unsettled, World
from sightbuild.robot.calibration.camera import FARTHEST_M, HandEye, read_hand_eye

MAX_CHARACTERS = 300
_TILT_DEGREES = 15
_SAID = (("left", "right"), ("in front", "behind"), ("below", "above"))
_MOVED = "tool|tip|arm|robot|gripper|end effector|tcp|block|brick"
_VERB = rf"(?:go|move|point|reach|hover|put|place|set|drop)\b(?: it| this| the (?:{_MOVED}))?"
_WAY = rf"(?:(?:to|on) the )?({any_of(DIRECTIONS)})\b(?: side)?(?: of| from| than)?"
# Before `respelled`, which drops quotation marks.
_INCHES = re.compile(r"""(?<=\d) ?(?:["\u201d\u2033]|in\b(?! (?:front|back))\.?)(?= )""", re.IGNORECASE)
_FRACTION = re.compile(r"(?<![\d.,/])(?:(\d{1,3})[ -])?(\d{1,2})/([1-9]\d?)(?![\d.,/])")
# A thousand in one country is a decimal in the next. Nobody means a thousand metres, feet or inches.
_AMBIGUOUS = re.compile(
    r"\d+,\d{3}(?!\d)|(?<![\d.])[1-9]\d{0,2}\.\d{3}(?=[\W_]*(?:[mc]m|milli|centi))", re.IGNORECASE
)
_OWN_SIDES = {"left": "left", "right": "right", "front": "in front", "back": "in back", "rear": "in back"}
_OWN_SIDE = re.compile(
    rf"(?:\b(?:to|on) |^)(the [^,\d]+?)'s (?:own )?({'|'.join(_OWN_SIDES)})(?: side)?(?=$|,| and | by )"
)
_REWORDINGS = (
    (r"\bhalf an? (?=inch|c?m|centi)", "0.5 "),
    (r"\bthe (?:point|spot) (?=(?:halfway |midway )?between)", ""),
    (rf"^({_WAY} .+) by ({NUMBER} {UNIT})$", r"\3 \1"),
)
_OPENING = re.compile(
    rf"(?:{_VERB}|where is|find|give me)? ?(?:to |at )?(?:(?:the|a) (?:way)?(?:point|spot|place|position) )?"
)
_LENGTH = re.compile(rf"(?:about |exactly )?({NUMBER}) ({UNIT}) (?:directly |straight )?")
_DIRECTION = re.compile(rf"{_WAY},? (?:and )?")
_AFTERTHOUGHT = re.compile(
    rf"(.+?)(?:,? and|,) ({NUMBER} {UNIT} (?:to the )?(?:{any_of(DIRECTIONS)}))(?: of)?(?: it)?"
)
_EXAMPLES = '"10 cm left of the cup", "5 cm above and 2 cm behind the bowl" or "between the cup and the book"'


@dataclass(frozen=True)
class Instruction:
    """`offsets_m` give, by axis, a side of the thing and how far out from it, or else `from_centre`.

    With `own_sides`, as in "to the couch's left", they are the thing's sides and not the viewer's.
    """

    tokens: tuple[str, ...]
    mentions: Mentions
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
        rest = respelled(_FRACTION.sub(_decimal, _INCHES.sub(" inch", text))).rstrip(".?! ")
        rest, own = _OWN_SIDE.subn(
            lambda side: f"{_OWN_SIDES[side[2]]} of {side[1]}", _OPENING.sub("", rest, count=1)
        )
        rest, offsets = rewritten(rest, _REWORDINGS), dict[int, tuple[int, float]]()
        while later := _AFTERTHOUGHT.fullmatch(rest):  # "... the cup, and 5 cm above it"
            rest = f"{later[2]} {later[1]}"
        while (length := _LENGTH.match(rest)) and (way := _DIRECTION.match(rest, length.end())):
            axis, sign = DIRECTIONS[way[1]]
            if axis in offsets:
                raise BadInput(f'"{text}" goes twice along one line. Give one distance for it.')
            offsets[axis], rest = (sign, float(length[1]) * metres_per(length[2])), rest[way.end() :]
        if any(metres > FARTHEST_M for _, metres in offsets.values()):
            raise BadInput(f'"{text}" goes more than {FARTHEST_M} m from the thing. Check the unit.')
        if not offsets and _DIRECTION.match(rest):
            raise BadInput(f'"{text}" does not say how far. Write it like {_EXAMPLES}.')
        rest, on_top = re.subn(r"^(?:on top of|onto|on|the top of) ", "", rest)
        rest, centred = re.subn(r"^(?:the )?(?:center|middle) of |'s (?:center|middle)$", "", rest)
        if on_top:
            sign, metres = offsets.get(2, (1, 0.0))
            offsets[2] = 1, sign * metres
        pair = re.fullmatch(r"(?:halfway |midway )?between (.+) and (.+)", rest)
        if re.search(rf"\b{IMAGE}s? ?\d", rest):
            raise BadInput("A waypoint is set from a thing, as the first camera sees it. Name no image.")
        mentions = Mentions(())
        tokens = tuple(
            mentions.absorb(mentions.mark(part, bare=True)) for part in (pair.groups() if pair else [rest])
        )
        if not all(re.fullmatch(THING, token) for token in tokens):
            raise BadInput(f'Cannot read the waypoint "{text}". Write it like {_EXAMPLES}.')
        return cls(tokens, mentions, offsets, bool(pair or (centred and not on_top)), bool(own))

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(mention.label for mention in self.mentions.things.values()))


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
        return "\n".join(
            [self.answer or "No waypoint.", self.state, *(f"Note: {n}" for n in self.notes)]
        ).strip()


def find_waypoint(
    observer: Observer,
    scene: str | PathLike[str] | Sequence[str | PathLike[str]],
    text: str,
    calibration: str | PathLike[str] | HandEye,
    *,
    frames: int = 4,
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
    if located.missing:
        result.notes.append(f"Not found: {', '.join(located.missing)}.")
    elif not located.metric:
        cure = 'Give one size with {known}, such as "cup height=9cm".'
        result.notes.append(Message("no-scale", "The scale is unknown.", cure, known=Option("known")))
    else:
        try:
            _place(result, instruction, located, eye)
        except Unsettled as reason:
            result.notes.append(f"Cannot tell what is meant: {reason}.")
    return result


def _place(result: Waypoint, instruction: Instruction, located: Located, eye: HandEye) -> None:
    world = World(located.capture, Clause("", (), Viewpoint(), instruction.mentions))
    for mention in instruction.mentions.things.values():
        unclear = mention.pick == VAGUE or not (mention.pick or mention.indefinite)
        if unclear and (count := len(world.matches(mention.label))) > 1:
            raise Unsettled(f'{count} things match. Say which, as in "the nearest {mention.label}"')
    bodies, axes = [world.body(token) for token in instruction.tokens], world.viewer_axes
    if len(set(bodies)) < len(bodies):
        raise Unsettled(f"both ends are the same {bodies[0].name}")
    view = "as the first camera sees it"
    if instruction.own_sides and (heading := bodies[0].heading) is not None:
        right, ahead, up = world.axes(heading)
        axes, view = np.array([right, -ahead, up]), f"as the {bodies[0].name} itself faces"
    elif instruction.own_sides:
        view += f", since no front of the {bodies[0].name} can be told"
    point = np.mean([body.center for body in bodies], axis=0)
    for axis, (sign, metres) in instruction.offsets_m.items():
        way = sign * axes[axis]
        point = point + way * (metres + (0 if instruction.from_centre else _side(bodies[0], way)))
    result.waypoint, result.answered_by = (eye.to_robot(point).round(4) + 0).tolist(), "geometry"
    result.uncertainty = round(max(body.thing.uncertainty for body in bodies if body.thing), 4)
    result.answer = (
        f"{_shown(eye.to_robot(point))} in the robot's frame, give or take {result.uncertainty:.3f}"
    )
    result.state = " ".join(f"The {b.name}'s centre is at {_shown(eye.to_robot(b.center))}." for b in bodies)
    if instruction.offsets_m:
        ways = " and ".join(_said(axis, *offset) for axis, offset in instruction.offsets_m.items())
        result.state += f" The point is {ways}, {view}."
        if not instruction.from_centre:
            result.state += " Distances count from its sides."
    result.notes += [f"The {b.name} may go on out of view." for b in bodies if b.thing and b.thing.partial]
    if (tilt := eye.tilt_degrees(world.up)) > _TILT_DEGREES:
        result.notes.append(
            f"The calibration's z is {tilt:.0f} degrees from the scene's up. Is it this camera's?"
        )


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
