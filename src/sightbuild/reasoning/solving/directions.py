"""Where one thing is from another, and what lies in a direction."""

import re
from collections.abc import Callable

import numpy as np

from sightbuild.language.questions.clause import Clause
from sightbuild.language.questions.leftovers import has_number
from sightbuild.language.questions.words import PLACE, THING
from sightbuild.reasoning.solving.aims import Aim, alternatives, in_words, read_aim
from sightbuild.reasoning.solving.verdicts import (
    AmongAll,
    Judge,
    Verdict,
    best_of,
    best_of_all,
    candidates,
    name_of,
    readable,
    yes_or_no,
)
from sightbuild.reasoning.solving.world import Body, Unsettled, World
from sightbuild.scenes.scene import unit
from sightbuild.scenes.things import describe

Offset = Callable[[World], np.ndarray]

_ANCHOR = re.compile(
    r"\b(?:(?:left|right|front|back|rear|side|ahead|top|direction|way|forward|_+) (?:of|from|to)|"
    r"(?:relative|relation|respect|regard|reference|compared|comparison) (?:to|with)|"
    rf"behind|above|below|beneath|under|underneath|over|beyond|versus|vs|from|than) ({PLACE})\b|({PLACE}) 's"
)
_ASKS_WHERE = (
    r"where|side|direction|way|position|positioned|location|located|placed|situated|relative|relation\w*"
)


def anchor_of(text: str) -> str | None:
    """The token from which directions are taken. Another thing's claim to that comes before the viewer's."""
    found = [match[1] or match[2] for match in _ANCHOR.finditer(text)]
    return min(found, key=lambda token: token == "ME", default=None)


def bearing(clause: Clause, offset: Offset, own: bool, moving: bool = False) -> Judge | None:
    """Answers about the direction of an offset, in whichever form the clause asks for."""
    if any(map(has_number, (clause.text, *clause.options))):
        return None
    if clause.polar:
        aim = read_aim(clause.text)
        least = 0.8 if clause.has("directly|straight|exactly") else 0.5 if clause.has(f"over {THING}") else 0
        if not aim or not clause.plain:
            return None
        return yes_or_no(clause, lambda world: _goes(aim, offset(world), own, least))
    aims = [read_aim(option) for option in clause.options] or [*alternatives(clause.text)]
    if clause.options and not readable(clause, aims):
        return None
    if not aims and (read_aim(clause.text) or not clause.plain):
        return None

    def judge(world: World) -> Verdict:
        vector = offset(world)
        if not aims:
            return Verdict(in_words(vector, own, moving), unit(np.nan_to_num(vector)), 0.65)
        texts = [in_words(aim.vector(own), own, moving) if aim else "" for aim in aims]
        fits = [aim.fit(vector, own) if aim else None for aim in aims]
        return best_of(clause, fits, texts, 0 if clause.none is None else 0.4)

    return judge


def _goes(aim: Aim, offset: np.ndarray, own: bool, least: float) -> bool:
    if np.isnan(parts := aim.holds(offset, own)).any():
        raise Unsettled("one picture does not tell what is nearer")
    return bool((parts > 0).all() and aim.fit(offset, own) > least)


def read_direction(clause: Clause) -> Judge | None:
    anchor = anchor_of(clause.text) or "ME"
    targets = [token for token in clause.places if token != anchor] or (["ME"] if clause.has("ME") else [])
    if len(targets) != 1 or targets[0] == anchor:
        return None
    if not (clause.options or clause.has(_ASKS_WHERE) or read_aim(clause.text) or alternatives(clause.text)):
        return None
    if not clause.options and not clause.polar and clause.has("what|which") and not clause.has(_ASKS_WHERE):
        return None
    target, own = targets[0], anchor == "ME" or anchor[0] == "C"
    aim = read_aim(clause.text)
    if clause.polar and aim and target[0] == "O" and clause.mentions.things[target].indefinite:
        return (
            yes_or_no(clause, lambda world: _any_there(world, target, anchor, aim, own))
            if clause.plain
            else None
        )
    # Unless a viewer is named, what is in front of a couch is what the couch faces.
    its_front = bool(
        not clause.viewpoint.tokens
        and not own
        and clause.has("front|behind")
        and not clause.has("left|right")
    )

    def offset(world: World) -> np.ndarray:
        if not (world.found(target) and world.found(anchor)):
            return _in_picture(world, target, anchor)
        origin, body = world.body(anchor), world.body(target)
        if anchor[0] == "C":
            return world.offset(body, origin, world.axes(world.heading(origin)))
        if its_front and origin.heading is not None:
            return world.offset(body, origin, world.axes(-origin.heading))
        return world.offset(body, origin)

    return bearing(clause, offset, own)


def _any_there(world: World, target: str, anchor: str, aim: Aim, own: bool) -> bool:
    origin = world.body(anchor)
    others = [body for body in world.bodies(target) if body is not origin]
    return any(_goes(aim, world.offset(body, origin), own, 0.4) for body in others)


def _in_picture(world: World, target: str, anchor: str) -> np.ndarray:
    """Left and right, from the boxes in one picture, where there is no depth to place things by."""
    viewpoint, index = world.clause.viewpoint, int(world.camera[1:]) - 1
    as_shot = set(viewpoint.tokens) <= {world.camera} and not viewpoint.turn_degrees
    spans = []
    for token in (target, anchor):
        mention = world.clause.mentions.things.get(token)
        found = world.capture.boxes[mention.label].get(index, []) if mention else []
        sure = [each.box[::2] for each in found if each.score > 0.6]
        if token == "ME":
            sure = [np.array([0.5, 0.5])]
        qualified = mention and (mention.pick or describe(mention.label)[1])
        if len(sure) != 1 or world.capture.scene.has_depth or not as_shot or qualified:
            raise Unsettled(f"the {world.capture.missing[0]} could not be placed")
        spans.append(sure[0])
    across = spans[0].mean() - spans[1].mean()
    if abs(across) < 0.3 * max(np.ptp(span) for span in spans):
        raise Unsettled("they are in line in the picture")
    return np.array([across, np.nan, np.nan])


def read_seeking(clause: Clause) -> Judge | None:
    """ "What is left of the couch?", or "Which is behind me, the lamp or the door?" """
    aim, choices = read_aim(clause.text), candidates(clause)
    others = [token for token in clause.places if token not in choices]
    anchor = anchor_of(clause.text)
    if (
        not aim
        or len(others) > 1
        or (others and others[0] != anchor)
        or clause.polar
        or has_number(clause.text)
    ):
        return None
    open_ended = (
        not choices
        and not clause.options
        and clause.plain
        and clause.has("(?:what|which) (?:is|object|item|thing)")
    )
    if not choices and not (open_ended and anchor and not clause.has(_ASKS_WHERE + "|distance|size")):
        return None
    own, nearest = not others, bool(clause.has("nearest|closest|immediately|beside"))

    def merit(world: World, body: Body, origin: Body) -> float:
        offset = world.offset(body, origin)
        fit = aim.fit(offset * (1, 1, abs(aim.parts[2]) > 0), own)
        return 1 + 1 / (1 + np.linalg.norm(offset)) if (nearest or not choices) and fit > 0.7 else fit

    def judge(world: World) -> Verdict:
        if not choices:
            return best_of_all(
                world, anchor or "ME", lambda body: merit(world, body, world.body(anchor or "ME")), 1
            )
        if anchor is None:  # "Which is on the left?" compares them with each other.
            bodies = [world.body(token) if token else None for token in choices]
            leads = [
                sum(world.offset(body, other) @ aim.vector(False) for other in bodies if other)
                if body
                else None
                for body in bodies
            ]
            return best_of(clause, leads, [name_of(world, token) if token else "" for token in choices], 0)
        origin, found = (
            world.body(anchor),
            [token if token and world.found(token) else None for token in choices],
        )
        merits = [
            max(merit(world, body, origin) for body in world.bodies(token)) if token else None
            for token in found
        ]
        return best_of(
            clause,
            merits,
            [name_of(world, token) if token else "" for token in found],
            0.2 if all(found) else 0.7,
        )

    return judge if choices else AmongAll(judge)
