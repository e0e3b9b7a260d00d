"""Directions in words, and as vectors: right, ahead and up."""

import re
from dataclasses import dataclass

import numpy as np

from sightbuild.language.vocabulary import DIRECTIONS, UP, any_of
from sightbuild.scenes.scene import unit

# "Up" and "over" have other meanings in a question, so they count only in the contexts below.
_ABOVE = any_of(word for word, way in DIRECTIONS.items() if way == (UP, 1) and word not in ("up", "over"))
_BELOW = any_of(word for word, way in DIRECTIONS.items() if way == (UP, -1))
# The fourth number is for "in front of" and "behind", whose meaning depends on whose front it is.
_WORDS = {
    r"right(?:wards?)?": (1, 0, 0, 0),
    r"left(?:wards?)?": (-1, 0, 0, 0),
    r"forwards?|ahead|beyond": (0, 1, 0, 0),
    r"backwards?|back (?=away|up)\w+": (0, -1, 0, 0),
    rf"{_ABOVE}|(?<!end )(?<!ended )(?<!back )up(?:wards?)?|over(?= [OCM])|upper|top|rise|rose|raised": (
        0,
        0,
        1,
        0,
    ),
    rf"{_BELOW}|downwards?|bottom|lowered": (0, 0, -1, 0),
    r"front": (0, 0, 0, 1),
    r"behind|rear|back": (0, 0, 0, -1),
}
_OWN = (("left", "right"), ("behind", "in front"), ("below", "above"))
_MOVING = (("left", "right"), ("backward", "forward"), ("down", "up"))


@dataclass(frozen=True, eq=False)
class Aim:
    parts: np.ndarray

    def vector(self, own: bool) -> np.ndarray:
        """The viewer's `own` front is ahead. Another thing's front is the side toward the viewer."""
        return unit(self.parts[:3] + np.array([0, self.parts[3] * (1 if own else -1), 0]))

    def fit(self, offset: np.ndarray, own: bool) -> float:
        """The cosine between this direction and the offset. NaN if that takes a part which is unknown."""
        vector = self.vector(own)
        return np.nan if np.isnan(offset[vector != 0]).any() else float(vector @ unit(np.nan_to_num(offset)))

    def holds(self, offset: np.ndarray, own: bool) -> np.ndarray:
        """For each of its parts, how far the offset goes that way, as a share of its length."""
        vector = self.vector(own)
        return (np.sign(vector) * offset)[vector != 0] / max(np.linalg.norm(np.nan_to_num(offset)), 1e-9)


def read_aim(text: str) -> Aim | None:
    """None if the text names no direction, or two opposite ones."""
    said = np.array([part for words, part in _WORDS.items() if re.search(rf"\b(?:{words})\b", text)], float)
    if not len(said) or (said.max(axis=0) * said.min(axis=0) < 0).any():
        return None
    return Aim(said.sum(axis=0))


def alternatives(text: str) -> list[Aim]:
    """The directions offered in "left, right or ahead"."""
    parts = re.split(r"\bor\b|,|/", text) if re.search(r"\bor\b|/", text) else []
    aims = [aim for part in parts if (aim := read_aim(part))]
    return aims if len(aims) > 1 else []


def in_words(offset: np.ndarray, own: bool, moving: bool = False) -> str:
    """The main direction, and each other one that is at least half as large."""
    sizes = abs(np.nan_to_num(offset))
    signs = (offset * (1, 1 if own else -1, 1) > 0).astype(int)
    names = _MOVING if moving else _OWN
    return " and ".join(
        names[axis][signs[axis]] for axis in np.argsort(-sizes) if sizes[axis] >= 0.5 * sizes.max()
    )
