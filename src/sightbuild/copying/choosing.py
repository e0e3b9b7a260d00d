"""Which of a scene's objects is meant, by a name, a description or a number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Protocol

import numpy as np

from sightbuild.copying.ambiguity import Ambiguous, several_matches
from sightbuild.errors import BadInput
from sightbuild.language.questions.clause import Clause, Viewpoint
from sightbuild.language.questions.mentions import VAGUE, Mention, Mentions
from sightbuild.language.questions.words import THING
from sightbuild.language.vocabulary import DIRECTIONS, any_of
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.solving.world import Body, Unsettled, World
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.things import describe

MAX_CHARACTERS = 200
SUBJECT = 3  # In plain photos, what is this many times as prominent as the rest is what they were taken of.
_OFF_SIDE = 0.5  # The cosine of how far round from a side a thing may be, and still be on it.
_NUMBERED = re.compile(r"(.*[^\W\d].*?) ?(?:#|no\.? ?|number |\b)(\d{1,4})\.?", re.IGNORECASE)
_BESIDE = re.compile(
    rf"({THING}) (?:that is |which is )?(?:(?:to|on|at) the |in )?"
    rf"({any_of(DIRECTIONS)})(?: side)?(?: of| from| than)? ({THING})"
)
_EXAMPLES = 'Give a name or a description, such as "couch", "chair 2" or "the chair nearest the door".'


class Survey(Protocol):
    """The objects that were found in a scene: what `Observer.locate` returns."""

    @property
    def capture(self) -> Capture: ...

    @property
    def objects(self) -> Sequence[Any]: ...


class Locator(Protocol):
    def locate(self, scene: Any, labels: Sequence[str], *, frames: int, known: str | None) -> Survey: ...


@dataclass(frozen=True)
class Wanted:
    """A description, read. `number` counts from 1 among the objects that its label fits.

    `side` is a word such as "left", and the token of the landmark that it is on that side of.
    """

    text: str
    clause: Clause
    number: int | None
    side: tuple[str, str] | None = None

    @classmethod
    def read(cls, text: str, image_names: list[str]) -> "Wanted":
        text = " ".join(text.encode(errors="replace").decode().split())
        unread = BadInput(f'Cannot tell which object "{text[:MAX_CHARACTERS]}" means. {_EXAMPLES}')
        if len(text) > MAX_CHARACTERS:
            raise unread
        numbered = None if re.search(r"\b(image|photo|frame)", text) else _NUMBERED.fullmatch(text)
        name, mentions = (numbered[1] if numbered else text).strip(" .\"'"), Mentions(image_names)
        marked = mentions.absorb(mentions.mark(name, bare=True))
        side = None
        if (beside := _BESIDE.fullmatch(marked)) and not mentions.things[beside[1]].pick:
            marked, side = beside[1], (beside[2], beside[3])
        if marked not in mentions.things:
            # A name that the reader of questions takes for something else, such as "speaker stand".
            if len(mentions.things) > 1 or not re.fullmatch(r"[^\W\d_]+([ -][^\W\d_]+){0,2}", name):
                raise unread
            marked = mentions.token(Mention(name.lower()))
        clause = Clause(marked, side[1:] if side else (), Viewpoint(), mentions)
        return cls(text, clause, int(numbered[2]) if numbered else None, side)

    @property
    def mention(self) -> Mention:
        return self.clause.mentions.things[self.clause.text]

    @property
    def labels(self) -> list[str]:
        """Its own label first, and then that of any landmark."""
        things = self.clause.mentions.things
        return list(dict.fromkeys(things[token].label for token in self.clause.tokens if token in things))

    @property
    def alone_notes(self) -> list[str]:
        """For when only one object has its label."""
        note = f'Only one {self.mention.label} was found, so it was taken for "{self.text}".'
        return [note] if self.mention.pick or self.side else []

    def choose(self, located: Survey) -> tuple[Thing, list[str]]:
        """The object, and notes if there were others. There must be at least one with its label."""
        capture, mention = located.capture, self.mention
        things = capture.things[mention.label]
        if self.number is not None:
            if not 1 <= self.number <= len(things):
                raise self.several(located, f'There is no "{self.text}".')
            return things[self.number - 1], []
        if len(things) == 1 and not mention.rank:
            return things[0], self.alone_notes
        landmark = None
        if self.side or mention.pick not in (None, VAGUE):
            world = World(capture, self.clause)
            try:
                landmark = world.body(self.side[1] if self.side else mention.origin).thing
                body = (
                    _beside(world, mention.label, *self.side) if self.side else world.body(self.clause.text)
                )
            except Unsettled as reason:
                raise self.several(located, f'Cannot pick "{self.text}": {reason}.') from None
            chosen = body.thing
        elif not mention.pick and (mention.indefinite or _stands_out(capture, things)):
            chosen = things[0]
        else:
            raise self.several(located, f'"{self.text}" fits {len(things)} objects.')
        assert chosen is not None
        # Without its landmark, other frames may be looked at, and the number would mean another object.
        name = f'"{mention.label} {things.index(chosen) + 1}"' if len(self.labels) == 1 else "the one"
        notes = [f"Of {len(things)} matches this is {name}: {_whereabouts(capture, chosen)}."]
        if landmark:
            notes.append(f"This was taken for the {landmark.label}: {_whereabouts(capture, landmark)}.")
        return chosen, notes

    def several(self, located: Survey, cause: str) -> Ambiguous:
        label, capture = self.mention.label, located.capture
        things = capture.things[label]
        places = [_whereabouts(capture, thing) for thing in things]
        message = several_matches(cause, label, places, f'or a description such as "the nearest {label}"')
        records = [record for record, thing in _pairs(located) if thing in things]
        return Ambiguous(message, located, records)


def listed(located: Survey, which: object) -> Thing:
    """The object that is an entry of `located.objects`, or has that index there."""
    for index, (record, thing) in enumerate(_pairs(located)):
        if which == record or (isinstance(which, Integral) and which == index):
            return thing
    raise BadInput(
        f"`object` must be one of the {len(located.objects)} that were found, or its index from 0."
    )


def label_in(capture: Capture, label: str) -> str | None:
    """The label under which the capture looked for the same thing, if it did."""
    return next((each for each in capture.things if describe(each) == describe(label)), None)


def _pairs(located: Survey) -> list[tuple[Any, Thing]]:
    return list(zip(located.objects, located.capture.objects, strict=True))


def _beside(world: World, label: str, side: str, token: str) -> Body:
    """The nearest match on that side of the landmark, as the first camera sees it, but for its own front."""
    landmark, (axis, sign) = world.body(token), DIRECTIONS[side]
    own = axis == 1 and landmark.heading is not None
    way = -sign * world.heading(landmark) if own else sign * world.viewer_axes[axis]
    gaps = {body: body.center - landmark.center for body in world.matches(label) if body is not landmark}
    there = [body for body, gap in gaps.items() if gap @ way > _OFF_SIDE * np.linalg.norm(gap)]
    if not there:
        raise Unsettled(f"no {label} is on that side of the {landmark.name}")
    return min(there, key=lambda body: float(np.linalg.norm(gaps[body])))


def _stands_out(capture: Capture, things: list[Thing]) -> bool:
    return not capture.scene.has_depth and things[0].prominence > SUBJECT * things[1].prominence


def _whereabouts(capture: Capture, thing: Thing) -> str:
    right, ahead, _ = capture.ground.axes() @ thing.center
    images = sorted({sighting.view.index + 1 for sighting in thing.sightings})
    unit = " m" if capture.scale else ""
    return (
        f"{' x '.join(f'{side:.2f}' for side in thing.size)}{unit}, "
        f"{abs(ahead):.1f}{unit} {'ahead of' if ahead >= 0 else 'behind'} the first camera and "
        f"{abs(right):.1f}{unit} to its {'right' if right >= 0 else 'left'}, "
        f"in {'images' if len(images) > 1 else 'image'} {', '.join(map(str, images))}"
    )
