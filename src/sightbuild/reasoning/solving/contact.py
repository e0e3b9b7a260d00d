"""Questions about whether one object is on, under or between others."""

import re

import numpy as np

from sightbuild.language.questions.clause import Clause
from sightbuild.language.questions.words import CAMERA, PLACE, THING
from sightbuild.reasoning.solving.verdicts import (
    AmongAll,
    Judge,
    Verdict,
    best_of,
    best_of_all,
    candidates,
    name_of,
    yes_or_no,
)
from sightbuild.reasoning.solving.world import Body, World


def read_contact(clause: Clause) -> Judge | None:
    if not clause.plain or re.search(r"\band\b", re.sub(rf"between {PLACE} and", "", clause.text)):
        return None
    if clause.polar and (found := clause.has(rf"({PLACE}) (?:\w+ )?between ({PLACE}) and ({PLACE})")):
        tokens = found.groups()
        return yes_or_no(clause, lambda world: _between(world, *map(world.body, tokens)))
    rests = r"(?:on|upon|atop|on top of)"
    if clause.polar and (
        found := clause.has(rf"({THING}) (?:\w+ )?({rests}|under|underneath|beneath) ({THING})$")
    ):
        upper, lower = (found[1], found[3]) if re.fullmatch(rests, found[2]) else (found[3], found[1])
        if upper == found[1]:
            return yes_or_no(
                clause,
                lambda world: any(_rests(world, each, world.body(lower)) for each in world.bodies(upper)),
            )
        return yes_or_no(clause, lambda world: _covers(world, world.body(upper), world.body(lower)))
    found = clause.has(rf"(?:what|which)(?: \w+){{1,4}} {rests} ({THING})(?= ,|$)")
    if not found or re.search(CAMERA, clause.text):
        return None
    lower, choices = found[1], candidates(clause)

    def judge(world: World) -> Verdict:
        base = world.body(lower)
        if not choices:
            return best_of_all(
                world,
                lower,
                lambda body: _rests(world, body, base) * (body.thing.prominence if body.thing else 0),
                0,
            )
        placed = [token if token and world.found(token) else None for token in choices]
        merits = [
            any(_rests(world, body, base) for body in world.bodies(token)) if token else None
            for token in placed
        ]
        return best_of(clause, merits, [name_of(world, token) if token else "" for token in placed], 0)

    return judge if choices else None if clause.options else AmongAll(judge)


def _between(world: World, middle: Body, one: Body, other: Body) -> bool:
    level = world.capture.ground.axes()[:2]
    line, offset = level @ (other.center - one.center), level @ (middle.center - one.center)
    along = offset @ line / max(line @ line, 1e-9)
    return bool(0 < along < 1 and np.linalg.norm(offset - along * line) < 0.4 * np.linalg.norm(line))


def _covers(world: World, upper: Body, lower: Body) -> bool:
    return (upper.within(lower) or lower.within(upper)) and world.rise(upper, lower) > 0


def _rests(world: World, upper: Body, lower: Body) -> bool:
    reach = 0.25 * lower.size[2] + 0.1 * upper.size[2]
    lowest = lower.top - (0.75 * lower.size[2] if lower.thing and lower.thing.kind.build == "seat" else reach)
    return upper.within(lower) and lowest < upper.bottom < lower.top + reach
