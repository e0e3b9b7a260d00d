"""One question, from its words to its answer: think, capture, abstract and reason."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from sightbuild.models.perception.interfaces import Vlm
from sightbuild.reasoning import prompts
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.language.clause import readings
from sightbuild.reasoning.language.mentions import Mentions
from sightbuild.reasoning.language.options import Question
from sightbuild.reasoning.solving.solver import Reading, settle, understand
from sightbuild.reasoning.solving.world import NoScale, Unsettled
from sightbuild.reasoning.state import symbolic_state
from sightbuild.scenes.scene import Scene, spaced

Capturing = Callable[[Sequence[str], Sequence[int]], Capture]  # From labels and named frames.


@dataclass
class Outcome:
    answer: str | None = None
    choice: str | None = None
    answered_by: str = "none"  # Or "geometry", "vlm" (from the images and the state) or "images".
    targets: list[str] = field(default_factory=list)
    targets_from: str = "question"  # Or "vlm".
    state: str = ""
    reply: str | None = None
    frames: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    seconds: dict[str, float] = field(default_factory=dict)
    capture: Capture | None = None


class Inquiry:
    """The steps of answering one question. Each fills in more of `outcome`."""

    def __init__(self, question: Question, scene: Scene, capturing: Capturing) -> None:
        self.question, self.scene, self._capturing = question, scene, capturing
        self.outcome = Outcome()
        self._mentions = Mentions([frame.name for frame in scene.frames])
        self._reading: Reading | None = understand(question, self._mentions)
        clauses = [self._reading.clause] if self._reading else readings(question, self._mentions)
        viewer = self._mentions.things.get(clauses[0].viewpoint.at or "") if clauses else None
        self._viewer = viewer.label if viewer else None
        named = [mention.label for mention in self._mentions.things.values()]
        self._nouns = (
            self._reading.labels if self._reading else list(dict.fromkeys(named))[: prompts.MOST_TARGETS]
        )

    @contextmanager
    def _timed(self, stage: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.outcome.seconds[stage] = round(
            self.outcome.seconds.get(stage, 0) + time.perf_counter() - start, 3
        )

    def by_geometry(self) -> bool:
        """Whether the question is done with: answered, or shown to have no answer without a scale."""
        if not self._reading:
            self.outcome.notes.append("The question was not understood as one that measurements answer.")
            return False
        capture = self.capture(self._nouns)
        try:
            with self._timed("reason"):
                verdict = settle(self._reading, capture)
        except Unsettled as reason:
            self.outcome.notes.append(f"The measurements do not settle the question: {reason}.")
            return isinstance(reason, NoScale) and not self.question.options
        self.outcome.answer, self.outcome.answered_by = verdict.text, "geometry"
        named = {mention.label for mention in self._mentions.things.values()}
        if absent := [label for label in capture.missing if label in named]:
            self.outcome.notes.append(f"Not placed in 3D, and so not measured: {', '.join(absent)}.")
        if verdict.option is not None:
            self.outcome.choice, self.outcome.answer = list(self.question.options.items())[verdict.option]
        return True

    def choose_frames(self, count: int) -> None:
        """Without measuring: the first, those that the question names, and others evenly spread."""
        kept = [0, *self._mentions.images]
        spread = spaced(range(len(self.scene.frames)), count)[::-1]
        self.outcome.frames = sorted(list(dict.fromkeys(kept + spread))[: max(count, len(set(kept)))])

    def think(self, vlm: Vlm) -> list[str]:
        """The targets that the model lists, or else the question's own nouns."""
        with self._timed("think"):
            reply = vlm.complete(self._images(), prompts.targets_prompt(self.question), prompts.TARGET_TOKENS)
        listed = prompts.read_targets(reply, self._nouns)
        self.outcome.targets_from = "question" if listed is None else "vlm"
        return self._nouns if listed is None else listed

    def capture(self, labels: list[str]) -> Capture:
        outcome = self.outcome
        with self._timed("capture"):
            outcome.capture = capture = self._capturing(labels, self._mentions.images)
        outcome.targets, outcome.frames = labels, capture.frames
        outcome.state = symbolic_state(capture, self.question.stem, self._mentions.images, self._viewer)
        return capture

    def reason(self, vlm: Vlm, think: bool) -> None:
        outcome = self.outcome
        prompt = prompts.reason_prompt(self.question, outcome.frames, outcome.state, think)
        with self._timed("reason"):
            outcome.reply = vlm.answer(self._images(), prompt, "".join(self.question.options), think)
        if read := prompts.read_answer(outcome.reply, self.question):
            (outcome.answer, outcome.choice), outcome.answered_by = read, "vlm" if outcome.state else "images"
        else:
            outcome.notes.append("The model's reply held no usable answer.")

    def _images(self) -> list[np.ndarray]:
        return [self.scene.frames[index].image for index in self.outcome.frames]
