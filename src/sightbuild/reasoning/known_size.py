"""A size that the user knows, which gives a scene its scale."""

import re
from dataclasses import dataclass, replace

from sightbuild.errors import BadInput
from sightbuild.language.questions.words import NUMBER, UNIT, metres_per, respelled
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.solving.world import extent

_FORM = re.compile(rf"(.+?)(?:'s)? (height|width|length|depth) ?(?:=|:|is) ?({NUMBER}) ?({UNIT})\.?")


@dataclass(frozen=True)
class Known:
    label: str
    dimension: str
    metres: float

    @classmethod
    def read(cls, text: str) -> "Known":
        found = _FORM.fullmatch(respelled(text[:200]))
        if not found or not float(found[3]):
            raise BadInput(
                f'Cannot read the known size "{text[:200]}". Write an object, then height, width, length '
                'or depth, and a length with its unit, as in "door height=2.03m".'
            )
        return cls(found[1].removeprefix("the "), found[2], float(found[3]) * metres_per(found[4]))

    def applied(self, capture: Capture) -> Capture:
        """The capture in metres. Without the object, it stays as it is, and says so."""
        things = capture.things[self.label]
        size = extent(self.dimension, things[0], things[0].size) if things else 0
        if size <= 0:
            return replace(
                capture, notes=[*capture.notes, f"The {self.label} was not measured, so it gives no scale."]
            )
        notes = [
            f"There are {len(things)} matches for the {self.label}; the most prominent gave the scale."
        ] * (len(things) > 1)
        notes += [f"The {self.label} is never wholly in view, so lengths may be too large."] * things[
            0
        ].partial
        return replace(capture.scaled(self.metres / size, "known"), notes=capture.notes + notes)
