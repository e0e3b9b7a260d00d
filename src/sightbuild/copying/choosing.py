"""Which of a scene's objects is meant, by a name, a description or a number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any, Protocol

from sightbuild.copying.ambiguity import Ambiguous, several_matches
from sightbuild.errors import BadInput
from sightbuild.language.questions.query import ME, Named, swapped, things_in
from sightbuild.language.questions.reader import read_object
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.solving.findings import Unsettled
from sightbuild.reasoning.solving.world import World
from sightbuild.reasoning.wording import reason_words, whereabouts
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.things import describe

MAX_CHARACTERS = 200
SUBJECT = 3  # In plain photos, what is this many times as prominent as the rest is what they were taken of.
_NUMBERED = re.compile(r"(.*[^\W\d].*?) ?(?:#|no\.? ?|number |\b)(\d{1,4})\.?", re.IGNORECASE)
_EXAMPLES = 'Give a name or a description, such as "couch", "chair 2" or "the chair nearest the door".'


class SceneObjects(Protocol):
    """The objects that were found in a scene: what `Observer.locate` returns."""

    @property
    def capture(self) -> Capture: ...

    @property
    def objects(self) -> Sequence[Any]: ...


class Locator(Protocol):
    def locate(
        self, scene: Any, labels: Sequence[str], *, frames: int, known: str | None
    ) -> SceneObjects: ...


@dataclass(frozen=True)
class Wanted:
    """A description, read. `number` counts from 1 among the objects that its label fits."""

    text: str
    mention: Named
    number: int | None

    @classmethod
    def read(cls, text: str, image_names: list[str]) -> "Wanted":
        text = " ".join(text.encode(errors="replace").decode().split())
        unread = BadInput(f'Cannot tell which object "{text[:MAX_CHARACTERS]}" means. {_EXAMPLES}')
        if len(text) > MAX_CHARACTERS:
            raise unread
        numbered = None if re.search(r"\b(image|photo|frame)", text) else _NUMBERED.fullmatch(text)
        name = (numbered[1] if numbered else text).strip(" .\"'")
        if not (mention := read_object(name, image_names)):
            # A name that the reader takes for something else is looked for as it is.
            if not re.fullmatch(r"[^\W\d_]+([ -](?!(?:and|or|the) )[^\W\d_]+){0,2}", name):
                raise unread
            mention = Named(re.sub("^(?:the|an?) ", "", name.lower()))
        return cls(text, mention, int(numbered[2]) if numbered else None)

    @property
    def labels(self) -> list[str]:
        """Its own label first, and then that of any landmark."""
        return list(dict.fromkeys(thing.label for thing in things_in(self.mention)))

    @property
    def alone_notes(self) -> list[str]:
        """For when only one object has its label."""
        note = f'Only one {self.mention.label} was found, so it was taken for "{self.text}".'
        return [note] if self.mention.picks else []

    def as_in(self, capture: Capture) -> "Wanted":
        """With its labels changed to those under which the scene was searched."""
        mention = self.mention
        for thing in reversed(list(things_in(mention))):
            if (label := label_in(capture, thing.label)) is None:
                raise BadInput(
                    f'"{thing.label}" was not looked for, only: {", ".join(capture.things) or "nothing"}.'
                )
            mention = (
                swapped(mention, thing, replace(thing, label=label))
                if thing is not self.mention
                else replace(mention, label=label)
            )
        return replace(self, mention=mention)

    def choose(self, located: SceneObjects) -> tuple[Thing, list[str]]:
        """The object, and notes if there were others. There must be at least one with its label."""
        capture, mention = located.capture, self.mention
        things = capture.things[mention.label]
        if self.number is not None:
            if not 1 <= self.number <= len(things):
                raise self.several(located, f'There is no "{self.text}".')
            return things[self.number - 1], []
        if len(things) == 1 and not mention.rank:
            return things[0], self.alone_notes
        world = World(capture)
        try:
            bodies = world.candidates(mention)
        except Unsettled as reason:
            cause = reason_words(reason)
            raise self.several(
                located, f'Cannot pick "{self.text}": {cause.cause.format_map(cause.data)}'
            ) from None
        if len(bodies) > 1 and (
            mention.picks or not (mention.quantity == "any" or _stands_out(capture, things))
        ):
            if missing := [label for label in self.labels if not capture.things.get(label)]:
                raise self.several(located, f'Cannot pick "{self.text}": the {missing[0]} was not found.')
            raise self.several(located, f'"{self.text}" fits {len(bodies)} objects.')
        chosen = bodies[0].thing
        assert chosen is not None
        # Without its landmark, other frames may be looked at, and the number would mean another object.
        name = f'"{mention.label} {things.index(chosen) + 1}"' if len(self.labels) == 1 else "the one"
        notes = [f"Of {len(things)} matches this is {name}: {whereabouts(capture, chosen)}."]
        for landmark in (body.thing for place, body in world.meant.items() if body.thing and place != ME):
            notes.append(f"This was taken for the {landmark.label}: {whereabouts(capture, landmark)}.")
        return chosen, notes

    def several(self, located: SceneObjects, cause: str) -> Ambiguous:
        label, capture = self.mention.label, located.capture
        things = capture.things[label]
        places = [whereabouts(capture, thing) for thing in things]
        message = several_matches(cause, label, places, f'or a description such as "the nearest {label}"')
        records = [record for record, thing in _pairs(located) if thing in things]
        return Ambiguous(message, located, records)


def listed(located: SceneObjects, which: object) -> Thing:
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


def _pairs(located: SceneObjects) -> list[tuple[Any, Thing]]:
    return list(zip(located.objects, located.capture.objects, strict=True))


def _stands_out(capture: Capture, things: list[Thing]) -> bool:
    return not capture.scene.has_depth and things[0].prominence > SUBJECT * things[1].prominence
