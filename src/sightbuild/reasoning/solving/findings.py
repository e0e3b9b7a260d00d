"""What the solver finds, or why it finds nothing. `reasoning.wording` puts both into words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

Kind = Literal[
    "truth", "choice", "lengths", "degrees", "count", "sides", "clock", "compass", "step", "motion",
    "facing", "things", "places", "colours", "word", "margin", "times",
]  # fmt: skip


class Unsettled(Exception):
    """The measurements cannot answer the question. `code` says why, and `data` holds the details."""

    def __init__(self, code: str, **data: Any) -> None:
        super().__init__(code)
        self.code, self.data = code, data


@dataclass(frozen=True)
class Finding:
    """An answer as a value. Two agree if they are equal, or within `tolerance`. `detail` is for wording."""

    kind: Kind
    value: Any
    tolerance: float | None = None
    detail: Any = None

    def agrees(self, other: "Finding") -> bool:
        if self.kind in ("colours", "things"):  # Of those that are named, any may come first.
            return other.value in self.detail
        if self.tolerance is None:
            return bool(self.value == other.value)
        return bool(np.linalg.norm(np.subtract(self.value, other.value, dtype=float)) <= self.tolerance)


class ClaimFit(NamedTuple):
    """Whether a claim `holds`, and how well it fits. An option needs a `score` above 0 to be chosen."""

    holds: bool
    score: float


class Solution(NamedTuple):
    """A query solved in one world. `fits` scores an offered claim, and `finds` gives the open answer."""

    fits: Callable[[Any], ClaimFit]
    finds: Callable[[], Finding]


def no_open_answer() -> Finding:
    raise Unsettled("needs-options")


def truth(holds: bool) -> Solution:
    return Solution(lambda _: ClaimFit(holds, float(holds)), lambda: Finding("truth", holds))
