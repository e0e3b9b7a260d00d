"""A size that the user knows, which gives a scene its scale."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sightbuild.errors import BadInput
from sightbuild.language.questions.words import NUMBER, UNIT, metres_per, respelled
from sightbuild.messages import Message, Option
from sightbuild.reasoning.capture import Capture, Capturer
from sightbuild.reasoning.solving.bodies import extent

_CONTRADICTS = 1.15  # A box that a sensor measured is seldom off by more than this factor.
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
        """The capture rescaled to this size. If the object was not found, only a note is added."""
        things = capture.things[self.label]
        size = extent(self.dimension, things[0], things[0].size) if things else 0
        if size <= 0:
            return replace(
                capture, notes=[*capture.notes, f"The {self.label} was not measured, so it gives no scale."]
            )
        notes = list(capture.notes)
        if len(things) > 1:
            notes.append(
                f"There are {len(things)} matches for the {self.label}; the most prominent gave the scale."
            )
        if things[0].partial:
            notes.append(f"The {self.label} is never wholly in view, so lengths may be too large.")
        if capture.scale == "sensor" and not 1 / _CONTRADICTS < self.metres / size < _CONTRADICTS:
            notes.append(self._contradiction(size))
        return replace(capture.scaled(self.metres / size, "known"), notes=notes)

    def _contradiction(self, measured_m: float) -> Message:
        return Message(
            "known-contradicts-sensor",
            "The known size contradicts the sensor, which measures the {label}'s {dimension} as "
            "{measured_m:.2f} m, not {known_m:.2f} m. Every length here is {zoom:.2f} times the sensor's.",
            "Leave out {known} to use the sensor's scale.",
            label=self.label,
            dimension=self.dimension,
            measured_m=measured_m,
            known_m=self.metres,
            zoom=self.metres / measured_m,
            known=Option("known"),
        )


def capture_to_scale(
    capturer: Capturer,
    frames: int,
    known: Known | None,
    labels: Sequence[str],
    named: Sequence[int] = (),
    every_frame: bool = False,
) -> Capture:
    """Capture the labels, and with a `known` size also its object, which then sets the scale."""
    if known is None:
        return capturer.capture(labels, frames, named, every_frame)
    labels = list(dict.fromkeys([*labels, known.label]))
    return known.applied(capturer.capture(labels, frames, named, every_frame))
