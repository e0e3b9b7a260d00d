"""How the photos were taken, as the user tells it: from which sides, or with which turns and steps."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from sightbuild.language.questions.phrases import Tagged, TaggedPhrase, Unread, move_of, turn_degrees
from sightbuild.language.questions.query import Image, Movement, Named
from sightbuild.scenes.reconstruction.camera_positions import Stand

# Degrees clockwise round the subject. Left and right are those of someone who stands at the front.
_SIDES = {"front": 0, "left": 90, "behind": 180, "right": 270}
_OFFSETS = {"right": 1, "left": -1, "front": 1j, "behind": -1j}
_WAYS = {*_OFFSETS, "clockwise", "counterclockwise", "around"}

Leg = tuple[int, list[TaggedPhrase]]  # The photo that some steps start from, and the steps.


@dataclass(frozen=True)
class Stated:
    """The camera position that the user stated for every photo, and any `subject` of the photos."""

    stands: tuple[Stand, ...]
    subject: Named | None = field(default=None, compare=False)

    @property
    def circles(self) -> bool:
        """Whether all the photos are of one subject, from different places."""
        first, others = self.stands[0], self.stands[1:]
        return all(abs(each.subject - first.subject) < 0.01 for each in others)

    def __str__(self) -> str:
        """How the words were understood, so that their author can check it."""
        return "; ".join(f"image {n} is {self._told(stand)}" for n, stand in enumerate(self.stands[1:], 2))

    def _told(self, stand: Stand) -> str:
        degrees = round((stand.degrees + 180) % 360 - 180)
        if self.circles:
            return f"{abs(degrees)} degrees round to the {'left' if degrees > 0 else 'right'}"
        right, ahead = round(stand.place.real, 2), round(stand.place.imag, 2)
        told = [
            f"{abs(right):g} m {'right' if right > 0 else 'left'}" if right else "",
            f"{abs(ahead):g} m {'ahead' if ahead > 0 else 'back'}" if ahead else "",
            f"turned {abs(degrees)} degrees {'right' if degrees > 0 else 'left'}" if degrees else "",
        ]
        return ", ".join(filter(None, told)) or "in the same place"


def stated_in(sentences: Sequence[Tagged], count: int) -> Stated:
    """Read how the photos were taken. Raises Unread unless each of the `count` has exactly one position."""
    whole = Tagged("none", "open", tuple(phrase for each in sentences for phrase in each.phrases))
    if count < 2 or any(each.kind == "muddled" for each in sentences):
        raise Unread
    stands = _by_sides(whole, count) if whole.having("side") else _by_steps(sentences, count)
    subject = next((place for place in whole.places("subject") if isinstance(place, Named)), None)
    return Stated(tuple(stands), subject)


def _indices(told: Tagged, role: str) -> list[int]:
    return [place.index for place in told.places(role) if isinstance(place, Image)]


def _by_sides(told: Tagged, count: int) -> list[Stand]:
    sides = [[_SIDES[part] for part in phrase.parts if part in _SIDES] for phrase in told.having("side")]
    sides = [each for each in sides if each]
    if len(sides) == 1:  # A list with no commas.
        sides = [[each] for each in sides[0]]
    shots = list(dict.fromkeys(_indices(told, "shot"))) or [*range(count)]
    named = [int(word.value) for word in told.whole("", "shot").words if word.text == "@"]
    if len(shots) < count and named in ([*range(count)], [0, count - 1]):  # All in order, or as a range.
        shots = [*range(count)]
    if len(sides) != count or sorted(shots) != [*range(count)] or all(each == sides[0] for each in sides):
        raise Unread
    degrees = [315 if set(each) == {0, 270} else sum(each) / len(each) for each in sides]
    return [Stand().circled(degrees[shots.index(n)] - degrees[shots.index(0)]) for n in range(count)]


def _by_steps(sentences: Sequence[Tagged], count: int) -> list[Stand]:
    legs: dict[int, list[Leg]] = defaultdict(list)  # By the photo that they lead to.
    usual: list[TaggedPhrase] = []
    telling = [each for each in sentences if each.having("step")]
    for sentence in telling:
        shots, starts = _indices(sentence, "shot"), _indices(sentence, "since")
        groups = _groups(sentence)
        if sentence.having("each") and not shots:
            if usual or len(groups) > 1:
                raise Unread
            usual = groups[0]
            continue
        if not shots and len(telling) == 1 and len(groups[0]) == count - 1:
            groups = [[step] for step in groups[0]]
        first = max(starts[:1] or legs, default=0) + 1
        shots = shots or [*range(first, first + len(groups))]
        groups = groups * len(shots) if len(groups) == 1 else groups
        if len(starts) == 1 < len(shots) and starts[0] == shots[0] - 1:
            starts = []
        if len(groups) != len(shots) or len(starts) not in (0, len(shots)):
            raise Unread
        for end, start, steps in zip(shots, starts or [shot - 1 for shot in shots], groups, strict=True):
            legs[end].append((start, steps))
    if not set(legs) <= set(range(1, count)):
        raise Unread
    stands, last = [Stand()], None
    for end in range(1, count):
        reached = []
        for start, steps in legs[end] or [(end - 1, usual)]:
            if not steps or not 0 <= start < end:
                raise Unread
            stand = stands[start]
            for step in steps:
                step = last if last and "it" in step.said else step  # "And the same again".
                stand, last = _after(stand, step, last), step if step.said & _WAYS else last
            reached.append(stand)
        if any(abs(reached[0].at(way) - other.at(way)) > 0.01 for other in reached for way in (0, 1j)):
            raise Unread
        stands.append(reached[0])
    return stands


def _groups(sentence: Tagged) -> list[list[TaggedPhrase]]:
    """The steps, split into groups wherever a photo is named between them."""
    runs = groupby(sentence.having("step", "shot", "since"), lambda phrase: phrase.role == "step")
    return [list(run) for steps, run in runs if steps]


def _after(stand: Stand, step: TaggedPhrase, last: TaggedPhrase | None) -> Stand:
    """The position after a step. "Another 90 degrees" continues in the direction of the `last` one."""
    if re.match(r"\w+ (?:the|my|an?) (?!camera|phone|same|opposite|other|further|left|right|\d)", str(step)):
        raise Unread  # It was some thing that was turned or moved.
    move = move_of(step, "move" not in step.said)
    if not move.turning:
        if move.amount is None or len(ways := move.parts & _OFFSETS.keys()) != 1:
            raise Unread
        return stand.moved(_OFFSETS[min(ways)] * move.amount)
    again = {"another", "further", "additional", "again", "more"} & {word.text for word in step.words}
    parts = move.parts or (move_of(last, True).parts if again and last else frozenset())
    if (move.amount is None and "around" not in parts) or (move.amount or 0) >= 360 or "radians" in str(step):
        raise Unread
    degrees = turn_degrees(Movement(True, parts, move.amount))
    if "circle" not in step.said:
        return stand.turned(degrees)
    # Going round to the left is going clockwise.
    return stand.circled(degrees if step.said & {"clockwise", "counterclockwise"} else -degrees)
