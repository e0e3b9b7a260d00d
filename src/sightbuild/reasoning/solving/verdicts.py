"""The solver's answer type, and helpers for yes-or-no and multiple-choice answers."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from sightbuild.language.questions.clause import Clause, polarity
from sightbuild.language.questions.words import CAMERA, THING
from sightbuild.reasoning.solving.world import Body, Unsettled, World

# An option that declines to answer. It does not stop the others from being read.
DECLINES = re.compile(
    r"\b(?:neither|none|nothing|not|no|same|equal\w*|unknown|unclear|impossible|unable|both|stay\w*|stationary)\b"
)
_SIDE_OF = rf"\b(?:left|right|front|behind|above|below)(?: of)? {THING}"  # It makes an option a statement.
_GOVERNS = re.compile(r"\b(?:after|before|than|with|by|near|beside|past|on|under|above|below) $")


@dataclass(frozen=True)
class Verdict:
    """An answer's text and value. Two agree if their values are within `tolerance`. `option` is from 0."""

    text: str
    value: np.ndarray | float
    tolerance: float = 0
    option: int | None = None

    def agrees(self, other: "Verdict") -> bool:
        return bool(np.linalg.norm(np.subtract(self.value, other.value, dtype=float)) <= self.tolerance)


Judge = Callable[[World], Verdict]


def yes_or_no(clause: Clause, test: Callable[[World], bool]) -> Judge:
    words = [polarity(option) for option in clause.options]

    def judge(world: World) -> Verdict:
        word = "yes" if test(world) != clause.denied else "no"
        return Verdict(word, word == "yes", option=words.index(word) if words else None)

    return judge


def best_of(
    clause: Clause, scores: Sequence[float | None], texts: Sequence[str], least: float = -np.inf
) -> Verdict:
    """The alternative with the highest score. They are the clause's options, if it has any.

    Given a `least` that it must exceed, a score of 0 or less says that an alternative is false.
    """
    if np.isnan(known := [-np.inf if score is None else score for score in scores]).any():
        raise Unsettled("one picture does not tell what is nearer")
    if known[best := int(np.argmax(known))] > least:
        return Verdict(texts[best], best, option=best if clause.options else None)
    all_false = known[best] <= 0 and sum(score is None for score in scores) == 1
    if clause.none is None or not all_false:
        raise Unsettled("no option fits the measurements")
    return Verdict(clause.options[clause.none], clause.none, option=clause.none)


def readable(clause: Clause, meanings: Sequence[object]) -> bool:
    """Whether every option has a meaning or declines to answer, and at least two have one."""
    pairs = zip(meanings, clause.options, strict=True)
    each = all(meaning is not None or DECLINES.search(option) for meaning, option in pairs)
    return each and sum(meaning is not None for meaning in meanings) >= 2


def candidates(clause: Clause) -> list[str | None]:
    """The things or images to choose among: the options, or a list in the question. May be empty."""
    place = f"(?:{THING}|{CAMERA})"
    if clause.options:
        alone = [
            re.fullmatch(rf"(?:(?:to|in|from|at|ME) )*({place})(?: is (?!.*{_SIDE_OF})[\w ]+)?", each)
            for each in clause.options
        ]
        offered = [found and found[1] for found in alone]
        return offered if readable(clause, offered) else []
    item = rf"(?:(?:to|in|from|at|is it|ME) )*{place}"
    listed = re.search(rf"{place}(?: , {item})*(?: ,)? or {item}", clause.text) or re.search(
        rf"\b(?:of|among|amongst|between|these ,) {place}(?: , {place})*(?: ,)? and {place}", clause.text
    )
    if not listed:
        return []
    tokens = re.findall(place, listed[0])
    # In "after the table, the couch or the plant", the table is not on offer.
    return tokens[1:] if len(tokens) > 2 and _GOVERNS.search(clause.text[: listed.start()]) else tokens


def name_of(world: World, token: str) -> str:
    return f"the {world.body(token).name}" if token[0] == "O" else world.body(token).name


@dataclass(frozen=True)
class AmongAll:
    """Marks a judge that has no candidates, so that the everyday things are all looked for."""

    judge: Judge

    def __call__(self, world: World) -> Verdict:
        return self.judge(world)


def best_of_all(world: World, besides: str, merit: Callable[[Body], float], least: float) -> Verdict:
    origin = world.body(besides)
    labels = [label for label, things in world.capture.things.items() if things]
    bodies = [body for label in labels for body in world.matches(label) if not _same(body, origin)]
    best = max(bodies, key=merit, default=None)
    if best is None or merit(best) <= least:
        raise Unsettled("no everyday object was found there")
    return Verdict(f"the {best.name}", labels.index(best.name))


def _same(one: Body, other: Body) -> bool:
    """Whether they are one object under two names."""
    alike = 0.7 < np.linalg.norm(one.size) / (np.linalg.norm(other.size) + 1e-9) < 1.4
    return bool(alike and np.linalg.norm(one.center - other.center) < 0.3 * one.size.max())
