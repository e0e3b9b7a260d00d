"""A camera's position and heading on the floor plan, and the moves that change them."""

from dataclasses import dataclass

import numpy as np

SUBJECT_M = 1.5  # Someone who circles a thing is taken to keep this far from it.


@dataclass(frozen=True)
class Stand:
    """A position and heading. `place` is right + i * ahead, in metres, and `degrees` turns to the right."""

    place: complex = 0
    degrees: float = 0

    def at(self, offset: complex) -> complex:
        """The point at that offset, as right + i * ahead, in this position's own axes."""
        return complex(self.place + offset * np.exp(-1j * np.radians(self.degrees)))

    @property
    def subject(self) -> complex:
        return self.at(1j * SUBJECT_M)

    def turned(self, degrees: float) -> "Stand":
        return Stand(self.place, self.degrees + degrees)

    def moved(self, offset: complex) -> "Stand":
        return Stand(self.at(offset), self.degrees)

    def circled(self, degrees: float) -> "Stand":
        """After going clockwise round the subject, which is to their left, and still facing it."""
        return Stand(self.subject, self.degrees + degrees).moved(-1j * SUBJECT_M)
