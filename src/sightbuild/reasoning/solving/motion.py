"""How the camera moved and turned between two images."""

import re
from dataclasses import replace

import numpy as np

from sightbuild.language.questions.clause import Clause
from sightbuild.language.questions.words import CAMERA, NUMBER, THING
from sightbuild.reasoning.solving.aims import in_words, read_aim
from sightbuild.reasoning.solving.amounts import amount
from sightbuild.reasoning.solving.directions import anchor_of, bearing
from sightbuild.reasoning.solving.verdicts import DECLINES, Judge, Verdict, best_of, readable, yes_or_no
from sightbuild.reasoning.solving.world import World

_TURNS = (
    r"turn\w*|rotat\w+|pan|pans|panned|panning|yaw\w*|pivot\w*|swing|swung|swivel\w*|tilt\w*|pitch\w*|"
    r"heading|orientation|angle|degrees|(?:look|point|fac|aim)(?:s|es|ed|ing)"
)
_MOVES = (
    r"mov\w+|motion|travel\w*|go|goes|gone|went|walk\w*|step\w*|shift\w*|"
    r"translat\w+|displacement|rise|rose|circl\w+|orbit\w*"
)
_NO_TURN_DEGREES = 8


def with_ends(clause: Clause) -> Clause:
    """Name the two images in a question about the camera's motion that leaves them understood."""
    cameras = set(re.findall(CAMERA, clause.text))
    moves = clause.has(
        rf"ME (?:'s )?(?:\w+ )?(?:{_MOVES}|turn\w*|rotat\w+|pan\w*|"
        r"tilt\w*)|(?:motion|movement|rotation) of ME"
    )
    supposed = clause.has("should|must|need|would|will|to face|to see|to reach")
    if not moves or len(cameras) > 1 or (supposed and not cameras) or clause.viewpoint.toward:
        return clause
    start = clause.viewpoint.at or (cameras.pop() if clause.has(f"(?:from|after|since) {CAMERA}") else None)
    if start and start[0] != "C":
        return clause
    end = cameras.pop() if cameras else clause.mentions.mark("last image")
    text = re.sub(rf"(?:\b(?:from|to|in|at|by|after|since) )?{CAMERA}", "", clause.text)
    return replace(clause, text=f"from {start or 'C1'} to {end} , {text}")


def _ends(clause: Clause) -> tuple[str, str] | None:
    cameras = list(dict.fromkeys(re.findall(CAMERA, clause.text)))
    if len(cameras) == 1 and (clause.viewpoint.at or "O")[0] == "C":
        cameras.insert(0, str(clause.viewpoint.at))
    if len(cameras) != 2:
        return None
    anchor = anchor_of(re.sub(rf"\bME (?:in|at) (?={CAMERA})", "", clause.text))
    return (cameras[1], cameras[0]) if anchor == cameras[1] else (cameras[0], cameras[1])


def _shift(world: World, start: str, end: str) -> np.ndarray:
    return world.axes(world.heading(world.body(start))) @ (world.body(end).center - world.body(start).center)


def _turn(world: World, start: str, end: str) -> np.ndarray:
    """Degrees to the right, nothing, and degrees up."""
    right, ahead, _ = world.axes(world.heading(world.body(start))) @ world.heading(world.body(end))
    return np.array(
        [np.degrees(np.arctan2(right, ahead)), 0, world.body(end).pitch - world.body(start).pitch]
    )


def _sided(text: str) -> str:
    """Clockwise is as seen from above."""
    return re.sub(r"\bclockwise\b", "right", text.replace("counterclockwise", "left")).replace(
        "from above", ""
    )


def read_motion(clause: Clause) -> Judge | None:
    if not (ends := _ends(clause)):
        return None
    if things := re.findall(THING, clause.text):
        return _orbit(clause, things[0], *ends) if len(things) == 1 else None
    clause = replace(clause, text=_sided(clause.text), options=tuple(map(_sided, clause.options)))
    turning = bool(clause.has(_TURNS))
    if not (turning or clause.has(_MOVES) or clause.plain):
        return None  # A verb that is not known may tell of a move or of a turn.
    if clause.options and not clause.polar and any(map(read_aim, clause.options)):
        return _described(clause, turning and not clause.has(_MOVES), *ends)
    if turning and (
        clause.has(r"how (?:much|many|far|large|big)|angle|degrees") or (clause.options and not clause.polar)
    ):
        return _angle(clause, *ends)
    if turning and clause.has(_MOVES) and not clause.has("way|direction|how|describe"):
        return None
    if not (turning and clause.has(_MOVES)):
        return bearing(clause, lambda world: (_turn if turning else _shift)(world, *ends), True, moving=True)

    def both(world: World) -> Verdict:
        shift, turn = _shift(world, *ends), _turn(world, *ends)
        text = f"moved {in_words(shift, True, True)}, and turned {_turn_words(turn[0])}"
        return Verdict(text, np.append(shift / np.linalg.norm(shift), turn[0] / 30), 0.65)

    return both if not clause.polar and clause.plain and not read_aim(clause.text) else None


def _turn_words(degrees: float) -> str:
    return f"{abs(degrees):.0f} degrees {'right' if degrees > 0 else 'left'}"


def _angle(clause: Clause, start: str, end: str) -> Judge | None:
    if read_aim(clause.text) and clause.polar:
        return None
    axis = 2 if clause.has(r"tilt\w*|pitch\w*") else 0

    def words(degrees: float) -> Verdict:
        return Verdict(f"{degrees:.0f} degrees", degrees, 6)

    return amount(clause, lambda world: abs(_turn(world, start, end)[axis]), 1, words)


def _described(clause: Clause, turning: bool, start: str, end: str) -> Judge | None:
    """Options that may tell of a move, a turn or both: "forward, turning 30 degrees left"."""
    meanings = [_phrases(option, turning) for option in clause.options]
    if not readable(clause, [each or None for each in meanings]):
        return None
    still = any(DECLINES.search(option) for option in clause.options)

    def fit(turned: bool, text: str, shift: np.ndarray, turn: np.ndarray) -> float:
        aim, angle = read_aim(text), re.search(rf"(?<!\w){NUMBER}", text)
        assert aim is not None
        if not turned:
            return aim.fit(shift, True)
        degrees = aim.vector(True) @ turn
        if angle:
            return 1 - abs((degrees - float(angle[0]) + 180) % 360 - 180) / 90
        return aim.fit(turn, True) if degrees > _NO_TURN_DEGREES * still else -1

    def judge(world: World) -> Verdict:
        shift, turn = _shift(world, start, end), _turn(world, start, end)
        fits = [[fit(*phrase, shift, turn) for phrase in phrases] for phrases in meanings]
        # Each true phrase adds to an option, and a false one sinks it.
        scores = [(sum(each) if min(each) > 0 else min(each)) if each else None for each in fits]
        return best_of(clause, scores, clause.options, 0)

    return judge


def _phrases(option: str, turning: bool) -> list[tuple[bool, str]]:
    """The option's phrases that name a direction, each with whether it is about turning."""
    starts = [found.start() for found in re.finditer(rf"\b(?:{_TURNS}|{_MOVES})\b(?<!degrees)", option)]
    parts = [option[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]
    phrases = [
        (bool(re.search(rf"\b(?:{_TURNS})\b", part)) or (turning and not re.match(_MOVES, part)), part)
        for part in parts
    ]
    return [phrase for phrase in phrases if read_aim(phrase[1])]


def _orbit(clause: Clause, thing: str, start: str, end: str) -> Judge | None:
    """Which way round the thing the camera went, by the shorter arc and seen from above."""
    sense = r"\b(?:counter)?clockwise\b"
    texts = clause.options if clause.options and not clause.polar else re.findall(sense, clause.text)
    signs = [
        found and (1 if found[0] == "clockwise" else -1)
        for found in (re.search(sense, text) for text in texts)
    ]
    if not any(signs) or not clause.has(f"(?:a?round|circl\\w+|orbit\\w*) {thing}"):
        return None

    def clockwise(world: World) -> float:
        before, after = (world.body(camera).center - world.body(thing).center for camera in (start, end))
        return float(np.cross(after, before) @ world.up)

    if clause.polar:
        return yes_or_no(clause, lambda world: clockwise(world) * (signs[0] or 0) > 0)
    return lambda world: best_of(clause, [sign and sign * clockwise(world) for sign in signs], texts, 0)
