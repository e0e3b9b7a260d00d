"""Answering one question about a scene: choose targets, measure them, and solve it or ask the model."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, Protocol

import numpy as np

from sightbuild import progress
from sightbuild.language.questions.clause import Viewpoint, readings
from sightbuild.language.questions.mentions import VAGUE, Mentions
from sightbuild.language.questions.options import Question
from sightbuild.language.questions.stated import read_motion, stated_in
from sightbuild.messages import Message, Option
from sightbuild.models.perception.interfaces import Vlm
from sightbuild.reasoning import model_prompts
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.rough_map import MOST_PHOTOS, Far, Layout, lay_out
from sightbuild.reasoning.solving.rough import likeliest, rough_state
from sightbuild.reasoning.solving.solver import Reading, settle, understand, understand_roughly
from sightbuild.reasoning.solving.verdicts import Verdict
from sightbuild.reasoning.solving.world import NoScale, Unsettled
from sightbuild.reasoning.state import raw_state, symbolic_state
from sightbuild.scenes.drawing import boxed
from sightbuild.scenes.scene import Scene, spaced

Capturing = Callable[[Sequence[str], Sequence[int]], Capture]  # From labels and named frames.
_STAGES = {
    "think": "Choosing what to measure",
    "capture": "Measuring",
    "layout": "Laying out the photos",
    "reason": "Reasoning",
}
_CIRCLING = Message(
    "motion-assumed",
    "No statement of how the photos were taken was understood, so the cameras are taken to "
    "circle one subject.",
    "{motion} can correct that.",
    motion=Option("motion"),
)
_UNREAD = Message(
    "not-understood",
    "the question was not understood as one that measurements answer.",
    "Ask about one place, distance, size or move, and name the things.",
    "{guess} lets a small model guess.",
    guess=Option("guess"),
)


class Models(Protocol):
    """The models that answering can call on. Each is loaded on first use."""

    @property
    def vlm(self) -> Vlm: ...

    @property
    def far(self) -> Far: ...


@dataclass(frozen=True)
class Method:
    """The settings for answering questions."""

    frames: int = 4
    tools: bool = True
    by_model: bool = False  # Even where measurements settle the question.
    fallback: Literal["model", "guess", "none"] = "model"  # What answers where they do not.
    lists_targets: bool = True  # The model says what to measure. Otherwise the question's nouns do.
    thinks: bool = True
    state: Literal["symbolic", "raw", "boxes"] = "symbolic"
    motion: str | None = None  # How the camera moved. If None, the question may say.
    heeds_motion: bool = True


@dataclass
class Outcome:
    answer: str | None = None
    choice: str | None = None
    answered_by: str = "none"  # Or "geometry", "layout", "vlm" (from the images and the state) or "images".
    guess: bool = False
    reason: Message | None = None  # Why neither measurements nor a layout settle the question.
    reading: str | None = None
    about: str | None = None
    targets: list[str] = field(default_factory=list)
    targets_from: str = "question"  # Or "vlm".
    state: str = ""
    reply: str | None = None
    layout: str | None = None  # Where a rough layout's cameras came from: "stated" or "matched".
    frames: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    seconds: dict[str, float] = field(default_factory=dict)
    capture: Capture | None = None


def _unsettled_note(reason: Unsettled) -> Message:
    cause = "{reason}."
    if isinstance(reason, NoScale):
        cure = 'Give one size with {known}, such as "door height=2.03m".'
        return Message("no-scale", cause, cure, reason=str(reason), known=Option("known"))
    return Message("unsettled", cause, reason=str(reason))


class Inquiry:
    """The steps of answering one question. Each fills in more of `outcome`."""

    def __init__(
        self, question: Question, scene: Scene, capturing: Capturing, method: Method, models: Models
    ) -> None:
        self.question, self.scene, self._capturing = question, scene, capturing
        self._method, self._models = method, models
        self.outcome = Outcome()
        self._mentions = Mentions([frame.name for frame in scene.frames])
        stated, question = stated_in(question, len(scene.frames))
        stated = read_motion(method.motion, len(scene.frames)) if method.motion is not None else stated
        self._stated = stated if method.heeds_motion else None
        loose = not scene.posed and 1 < len(scene.frames) <= MOST_PHOTOS
        self._rough = understand_roughly(question, Mentions(self._mentions.names, True)) if loose else None
        self._stem = question.stem
        self._reading: Reading | None = understand(question, self._mentions)
        clauses = [self._reading.clause] if self._reading else readings(question, self._mentions)
        self._viewpoint = clauses[0].viewpoint if clauses else Viewpoint()
        named = [mention.label for mention in self._mentions.things.values()]
        self._nouns = (
            self._reading.labels
            if self._reading
            else list(dict.fromkeys(named))[: model_prompts.MOST_TARGETS]
        )

    def answer(self) -> Outcome:
        method, outcome = self._method, self.outcome
        if method.by_model or not method.tools:
            self._reason(*self.for_the_model())
        elif not self._by_tools() and method.fallback != "none":
            self._reason(*self.for_the_model())
            outcome.guess = method.fallback == "guess" and outcome.answer is not None
        if self._method.motion is not None and not self.outcome.layout:
            cause = "{motion} was not used, since the answer came from no rough layout."
            self.outcome.notes.append(Message("motion-unused", cause, motion=Option("motion")))
        if reason := outcome.reason:
            outcome.notes.append(Message(reason.code, "The question is not settled: {reason}", reason=reason))
        return outcome

    def for_the_model(self) -> tuple[list[np.ndarray], str]:
        """The pictures and the prompt of the Reason step. The steps before it are taken if they are due."""
        outcome, method = self.outcome, self._method
        if outcome.capture is None:
            self._choose_frames()
            if method.tools:
                self._capture(self._think() if method.lists_targets else self._nouns)
                if method.state == "symbolic" and self._unplaced():
                    self._lay_out()
        images = self._images()
        if method.state == "boxes" and outcome.capture:
            found = outcome.capture.boxes
            images = [
                boxed(image, {label: found[label][index] for label in found})
                for image, index in zip(images, outcome.frames, strict=True)
            ]
        return images, model_prompts.reason_prompt(
            self.question, outcome.frames, outcome.state, method.thinks
        )

    @contextmanager
    def _timed(self, stage: str) -> Iterator[None]:
        progress.report(_STAGES[stage])
        start = time.perf_counter()
        yield
        self.outcome.seconds[stage] = round(
            self.outcome.seconds.get(stage, 0) + time.perf_counter() - start, 3
        )

    def _by_tools(self) -> bool:
        if not self._rough:
            return self._by_geometry()
        self._capture([])
        if len(self._captured().views) < 2 or (self._stated and self._unplaced()):
            return self._by_layout() or self._by_geometry()
        return self._by_geometry() or (self._unplaced() and self._by_layout())

    def _captured(self) -> Capture:
        assert self.outcome.capture is not None
        return self.outcome.capture

    def _unplaced(self) -> bool:
        """Whether a rough layout could add to what was measured."""
        capture = self._captured()
        return set(capture.views) != set(capture.frames) or bool(self._stated and capture.missing)

    def _lay_out(self) -> Layout | None:
        if not self._rough:
            return None
        clause = self._rough.clause
        if self._stated and self._stated.surrounds_all:
            self._capture(self._rough.labels)
        try:
            with self._timed("layout"):
                layout = lay_out(self._captured(), clause, self._stated, self._models.far)
                self.outcome.state = rough_state(self._captured(), clause, layout)
        except Unsettled as reason:
            cause, cure = (
                "A rough layout does not help: {reason}.",
                "{motion} says how the photos were taken.",
            )
            cures = [] if self._stated else [cure]
            self.outcome.notes.append(
                Message("no-layout", cause, *cures, reason=str(reason), motion=Option("motion"))
            )
            return None
        self.outcome.layout = "stated" if self._stated else "matched"
        self.outcome.notes.append(
            f"The cameras stand as stated, counting from image 1: {self._stated}."
            if self._stated
            else _CIRCLING
        )
        return layout

    def _by_layout(self) -> bool:
        if not self._rough or not (layout := self._lay_out()):
            return False
        try:
            with self._timed("reason"):
                verdict, share = likeliest(self._rough.judge, self._captured(), self._rough.clause, layout)
        except Unsettled as reason:
            self.outcome.notes.append(f"The rough layout does not settle the question: {reason}.")
            return False
        self.outcome.notes.append(f"{share:.0%} of the likely layouts give this answer.")
        self.outcome.targets = self._rough.labels
        self._accept(verdict, "layout")
        return True

    def _accept(self, verdict: Verdict, source: str) -> None:
        self.outcome.answer, self.outcome.answered_by, self.outcome.reason = verdict.text, source, None
        if verdict.option is not None:
            self.outcome.choice, self.outcome.answer = list(self.question.options.items())[verdict.option]

    def _by_geometry(self) -> bool:
        """Whether the question is done with: answered, or shown to have no answer without a scale."""
        if not self._reading:
            self.outcome.reason = _UNREAD
            return False
        capture = self._capture(self._nouns)
        try:
            with self._timed("reason"):
                verdict = settle(self._reading, capture)
        except Unsettled as reason:
            self.outcome.reason = _unsettled_note(reason)
            return isinstance(reason, NoScale) and not self.question.options
        self._accept(verdict, "geometry")
        named = {mention.label for mention in self._mentions.things.values()}
        if absent := [label for label in capture.missing if label in named]:
            self.outcome.notes.append(f"Not placed in 3D, and so not measured: {', '.join(absent)}.")
        for label in dict.fromkeys(
            each.label for each in self._mentions.things.values() if each.pick == VAGUE
        ):
            if len(capture.things.get(label, ())) == 1:
                self.outcome.notes.append(f"Only one {label} was found, and it may not be the one meant.")
        return True

    def _choose_frames(self) -> None:
        """Without measuring: the first, those that the question names, and others evenly spread."""
        kept, count = [0, *self._mentions.images], self._method.frames
        spread = spaced(range(len(self.scene.frames)), count)[::-1]
        self.outcome.frames = sorted(list(dict.fromkeys(kept + spread))[: max(count, len(set(kept)))])

    def _think(self) -> list[str]:
        """The targets that the model lists, or else the question's own nouns."""
        vlm = self._models.vlm
        with self._timed("think"):
            reply = vlm.complete(
                self._images(), model_prompts.targets_prompt(self.question), model_prompts.TARGET_TOKENS
            )
        listed = model_prompts.read_targets(reply, self._nouns)
        self.outcome.targets_from = "question" if listed is None else "vlm"
        return self._nouns if listed is None else listed

    def _capture(self, labels: list[str]) -> Capture:
        outcome = self.outcome
        with self._timed("capture"):
            outcome.capture = capture = self._capturing(labels, self._mentions.images)
        outcome.targets, outcome.frames = labels, capture.frames
        if self._method.state == "raw":
            outcome.state = raw_state(capture)
        elif self._method.state == "symbolic":
            viewer = self._mentions.things.get(self._viewpoint.at or "")
            stance = viewer.label if viewer else None, self._viewpoint.turn_degrees
            outcome.state = symbolic_state(capture, self._stem, self._mentions.images, *stance)
        return capture

    def _reason(self, images: list[np.ndarray], prompt: str) -> None:
        outcome, vlm = self.outcome, self._models.vlm
        with self._timed("reason"):
            outcome.reply = vlm.answer(images, prompt, "".join(self.question.options), self._method.thinks)
        read = model_prompts.read_answer(outcome.reply, self.question)
        if read and (read[1] or not model_prompts.repeats_state(read[0], outcome.state)):
            (outcome.answer, outcome.choice), outcome.answered_by = read, "vlm" if outcome.state else "images"
        else:
            outcome.notes.append("The model's reply held no usable answer.")
            outcome.reason = outcome.reason or Message("no-reply", "the model gave no answer.")

    def _images(self) -> list[np.ndarray]:
        return [self.scene.frames[index].image for index in self.outcome.frames]
