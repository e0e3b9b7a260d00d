"""Giving a thing the size or the measurement that a prompt asked for."""

import math

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.canvas import sampled
from sightbuild.bricks import MAX_SIZE
from sightbuild.language.prompts.editing import SMALLEST, EditedThing
from sightbuild.language.prompts.lexicon import (
    UNITS,
)
from sightbuild.language.prompts.tokens import Measure, Token
from sightbuild.messages import Message, Option


def sized(thing: EditedThing, blueprint: Blueprint) -> Blueprint:
    """The blueprint, which is the thing with all that it carries, at the size that was asked for."""
    if thing.scale == 1 and not thing.measure:
        return blueprint
    sides = np.ptp(sampled(blueprint).box, axis=0)
    least = min(1.0, SMALLEST / sides.max())
    factor = (thing.measure and _to_measure(thing, thing.measure, sides)) or min(
        max(thing.scale, least, 0.5), 3.0
    )
    return blueprints.sized(blueprint, float(np.clip(sides.max() * factor, 1, MAX_SIZE)))


def _to_measure(thing: EditedThing, word: Token, sides: np.ndarray) -> float | None:
    """The factor that gives the model a measurement, if it can have it."""
    measure: Measure = word.value
    in_studs = measure.unit.startswith("stud")
    studs = measure.amount * (1 if in_studs else UNITS[measure.unit] / thing.stud_mm)
    if not studs and measure.side and measure.unit.startswith(("brick", "block")):
        studs = measure.amount * (1.2 if measure.side == "height" else 1)
    side = {"height": sides[2], "length": sides[:2].max(), "width": sides[0]}.get(
        measure.side or "", sides.max()
    )
    if not studs:
        cause, cure = 'Not followed: "{said}".', "{budget} sets the most parts."
        note = Message("parts-unused", cause, cure, said=word.said, budget=Option("max_parts"))
    elif not 4 <= math.ceil(studs / side * sides.max()) <= MAX_SIZE:
        cause = 'Not followed: "{said}". A model\'s longest side is from 4 to {most} studs.'
        note = Message("measurement-unused", cause, said=word.said, most=MAX_SIZE)
    else:
        thing.log.credit([word])
        return float(studs / side)
    thing.log.notes.append(note)
    return None
