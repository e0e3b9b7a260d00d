"""Parsing a question into a function of the measurements, and evaluating that under their errors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from sightbuild.language.questions.clause import Clause, readings
from sightbuild.language.questions.denials import is_none
from sightbuild.language.questions.leftovers import has_leftovers, has_length
from sightbuild.language.questions.mentions import Mentions
from sightbuild.language.questions.options import Question
from sightbuild.language.questions.words import CAMERA, THING
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.solving.amounts import read_length
from sightbuild.reasoning.solving.comparing import (
    comparatives,
    read_approach,
    read_comparison,
    read_proportion,
)
from sightbuild.reasoning.solving.contact import read_contact
from sightbuild.reasoning.solving.directions import read_direction, read_seeking
from sightbuild.reasoning.solving.facing import read_facing
from sightbuild.reasoning.solving.motion import read_motion, with_ends
from sightbuild.reasoning.solving.ordering import read_order
from sightbuild.reasoning.solving.verdicts import AmongAll, Judge, Verdict, best_of
from sightbuild.reasoning.solving.world import Unsettled, World

WORLDS = 60
AGREEMENT = 0.85  # The share of the worlds, each disturbed by the measurements' errors, that must agree.
# What "What is nearest to the couch?" looks for.
EVERYDAY = (
    "chair", "couch", "table", "bed", "plant", "tv", "laptop", "backpack", "bin", "lamp", "door", "basket",
    "bottle", "cup", "book", "refrigerator", "person",
)  # fmt: skip
_TURNING = r"turn\w*|rotat\w+|degrees|angle|pan|panned|tilt\w*"


@dataclass(frozen=True)
class Reading:
    clause: Clause
    judge: Judge

    @property
    def labels(self) -> list[str]:
        things = self.clause.mentions.things
        named = [things[token].label for token in self.clause.tokens if token in things]
        everyday = EVERYDAY if isinstance(self.judge, AmongAll) else ()
        return list(dict.fromkeys([*named, *everyday]))


def understand(question: Question, mentions: Mentions) -> Reading | None:
    """None unless the question is one that geometry answers, and every part of it has been accounted for."""
    for clause in _whole_readings(question, mentions):
        judge = _read(clause) if clause.polar or not clause.denied else None
        if judge := judge or _read_statements(clause):
            return Reading(clause, judge)
    return None


def understand_roughly(question: Question, mentions: Mentions) -> Reading | None:
    """None unless the question is about level directions, which is all that a rough layout tells."""
    for clause in _whole_readings(question, mentions):
        if (clause.denied and not clause.polar) or has_length(clause):
            continue
        if comparatives(clause.text)[0] and not clause.has("nearest|closest") and not clause.viewpoint.walks:
            continue
        if clause.has(r"how (?:\w+)|distance|degrees|angle|above|below|under\w*|up|down|top|tilt\w*"):
            continue
        readers = [read_seeking, read_motion if _between_cameras(clause) else read_direction]
        judges = (read(clause) for read in ([read_approach] if clause.viewpoint.walks else readers))
        if (judge := next(filter(None, judges), None)) and not isinstance(judge, AmongAll):
            return Reading(clause, judge)
    return None


def _whole_readings(question: Question, mentions: Mentions) -> Iterator[Clause]:
    return (with_ends(clause) for clause in readings(question, mentions) if not has_leftovers(clause))


def _between_cameras(clause: Clause) -> bool:
    named = f"{clause.text} {clause.viewpoint.at}"
    return len(set(re.findall(CAMERA, clause.text))) > 1 or not re.search(THING, named)


def _read(clause: Clause) -> Judge | None:
    if clause.viewpoint.walks:
        return read_approach(clause)
    if has_length(clause):  # No other reader takes one in.
        return None if clause.has(_TURNING) else read_length(clause)
    compares = comparatives(clause.text)[0] and not clause.has("nearest|closest")
    between_cameras = _between_cameras(clause)
    readers = [read_order, read_proportion, read_comparison]
    if not clause.has(_TURNING):
        readers.append(read_length)
    if not compares and not clause.has(r"how (?:far|close|near|tall|high|wide|long|big)|distance"):
        readers += [
            read_contact,
            read_seeking,
            read_facing,
            read_motion if between_cameras else read_direction,
        ]
    elif between_cameras and clause.has(r"turn\w*|rotat\w+"):
        readers.append(read_motion)
    return next(filter(None, (read(clause) for read in readers)), None)


def _read_statements(clause: Clause) -> Judge | None:
    """Options that are whole statements, of which exactly one should be true, or false if denied."""
    if not clause.options or not clause.plain or not clause.has("true|correct|statements?|describes?|holds"):
        return None
    statements = [replace(clause, text=option, options=()) for option in clause.options]
    claims = [
        _read(each) if each.polar and not is_none(each.text) and not has_leftovers(each) else None
        for each in statements
    ]
    if any(claim is None and at != clause.none for at, claim in enumerate(claims)):
        return None

    def judge(world: World) -> Verdict:
        fits = [float(claim(world).value) if claim else None for claim in claims]
        if fits.count(1) > 1:
            raise Unsettled("more than one of the statements fits")
        return best_of(clause, fits, clause.options, 0)

    return judge


def settle(reading: Reading, capture: Capture) -> Verdict:
    """The answer that the measurements give. Raises Unsettled if their errors could change it."""
    verdict = reading.judge(World(capture, reading.clause))
    random, agreeing = np.random.default_rng(0), 0
    for _ in range(WORLDS):
        try:
            agreeing += verdict.agrees(reading.judge(World(capture, reading.clause, random)))
        except Unsettled:
            continue
    if agreeing < AGREEMENT * WORLDS:
        vague = [label for label in reading.labels if len(capture.things[label]) > 1]
        hint = f', or on which {vague[0]} is meant: say "the nearest {vague[0]}" or the like' if vague else ""
        raise Unsettled(f"the answer depends on their errors{hint}")
    return verdict
