"""Which way a thing faces."""

import re

from sightbuild.language.questions.clause import ASKS, HELPERS, Clause
from sightbuild.language.questions.words import PLACE, THING
from sightbuild.reasoning.solving.aims import in_words, read_aim
from sightbuild.reasoning.solving.directions import Offset
from sightbuild.reasoning.solving.verdicts import Judge, Verdict, best_of, name_of, readable, yes_or_no
from sightbuild.reasoning.solving.world import World
from sightbuild.scenes.scene import unit

_FACES = r"faces?|facing|faced|points?|pointing|pointed|oriented|turned|looking|looks"


def read_facing(clause: Clause) -> Judge | None:
    subject = clause.has(rf"({THING}) (?:is |\w+ly )?(?:{_FACES})|orientation of ({THING})")
    if not subject:
        return None
    token = subject[1] or subject[2]

    def meaning(text: str) -> Offset | None:
        """The direction in the world that some words name."""
        if aimed := clause.has(rf"towards? (?:or away from )?({PLACE})"):
            text = re.sub(r"\b(towards?|away)(?: from)?(?: it)?$", rf"\1 {aimed[1]}", text)
        if place := re.search(rf"\b(away(?: from)?|toward|towards|at|{_FACES}|^) ?({PLACE})\b(?! 's)", text):
            sign, other = -1 if "away" in place[1] else 1, place[2]
            return lambda world: sign * (world.body(other).center - world.body(token).center)
        if aim := read_aim(re.sub(r"\baway\b", "ahead", text)):
            return lambda world: aim.vector(False) @ world.viewer_axes
        return None

    def fit(world: World, toward: Offset) -> float:
        direction = toward(world)
        return float(world.heading(world.body(token)) @ unit(direction - (direction @ world.up) * world.up))

    rest = re.sub(
        r"\b(towards?) or away from (\w+)",
        r"\1 \2 or away from \2",
        clause.text[subject.end(subject.lastindex or 0) :],
    )
    if (clause.polar or not clause.options) and re.search(
        rf", (?:{ASKS}|(?:{HELPERS})\b)|\band\b|\b\d", rest
    ):
        return None  # Which way it faces is not, or not all, that is asked.
    if clause.polar:
        said = meaning(rest)
        return yes_or_no(clause, lambda world: fit(world, said) > 0.6) if said and clause.plain else None
    offered = " or " in rest
    texts = clause.options or (
        re.split(r" or | , ", rest) if offered else ("left", "right", "toward ME", "away")
    )
    meanings = [meaning(text) for text in texts]
    if not (readable(clause, meanings) if clause.options else sum(map(bool, meanings)) > 1 and clause.plain):
        return None
    if not clause.options and not offered and not clause.has("way|direction|where|orientation|oriented"):
        return None

    def judge(world: World) -> Verdict:
        words = [
            re.sub(PLACE, lambda found: "the camera" if found[0] == "ME" else name_of(world, found[0]), text)
            for text in texts
        ]
        words = [re.sub(rf"^.*\b(?:{_FACES}) ", "", text) for text in words]
        if clause.options or offered:
            return best_of(clause, [toward and fit(world, toward) for toward in meanings], words, 0.2)
        local = world.viewer_axes @ world.heading(world.body(token))
        said = in_words(local, True, True).replace("forward", "away").replace("backward", "toward the camera")
        return Verdict(said, local, 0.65)

    return judge
