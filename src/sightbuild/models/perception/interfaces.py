"""The protocols that a segmenter and a vision-language model must implement."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol, runtime_checkable

import numpy as np

from sightbuild.scenes.masks import Detection
from sightbuild.scenes.things import Kind


class Segmenter(Protocol):
    def find(self, image: np.ndarray, kinds: Sequence[Kind]) -> list[list[Detection]]:
        """For each kind, its detections in an RGB image."""


@runtime_checkable
class Examiner(Protocol):
    """A segmenter that also offers doubtful detections, and the means to check them across views."""

    def candidates(self, image: np.ndarray, kind: Kind) -> list[Detection]:
        """The detections that are worth checking, with their masks."""

    def recognised(self, images: Sequence[np.ndarray], kind: Kind) -> list[list[Detection]]:
        """For each picture, the boxes that the checking model recognises as that kind."""

    def evidence(self, image: np.ndarray, kind: Kind, box: np.ndarray) -> float:
        """The log odds that the box holds that kind of object and not another."""

    def hint(self, image: np.ndarray, kind: Kind) -> Detection | None:
        """The likeliest small box, however low its score."""

    def closer(self, image: np.ndarray, kind: Kind, box: np.ndarray) -> list[Detection]:
        """The candidates in an enlarged part of the picture, round the box."""


class Vlm(Protocol):
    tokens: Counter[str]  # How many there have been so far, under "prompt" and "reply".

    def complete(self, images: Sequence[np.ndarray], prompt: str, most_tokens: int) -> str:
        """The model's free-form reply to a prompt."""

    def answer(self, images: Sequence[np.ndarray], prompt: str, letters: str, think: bool) -> str:
        """A reply that should end in <answer> tags, around one of the `letters` if there are any."""
