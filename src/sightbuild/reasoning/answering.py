"""Answering one question about a scene: choose targets, measure them, and solve it or ask the model."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, Protocol

import numpy as np

from sightbuild import progress
from sightbuild.language.questions import query as q
from sightbuild.language.questions.claims import polarity
from sightbuild.language.questions.options import Question
from sightbuild.language.questions.reader import Reading, named_images, read_motion, read_question
from sightbuild.language.questions.retelling import retold
from sightbuild.messages import Message, Option
from sightbuild.models.perception.adapter import Adapter
from sightbuild.models.perception.interfaces import Vlm
from sightbuild.reasoning import model_prompts
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.rough_map import MOST_PHOTOS, Far, RoughLayout, lay_out, may_be_among
from sightbuild.reasoning.solving import rough
from sightbuild.reasoning.solving.findings import Finding, Unsettled
from sightbuild.reasoning.solving.solver import labels_of, needs_every_frame, settle
from sightbuild.reasoning.state import raw_state, rough_state, symbolic_state
from sightbuild.reasoning.wording import answer_words, doubts, reason_words
from sightbuild.scenes.drawing import boxed
from sightbuild.scenes.scene import Scene, spaced

# From labels, the frames that are named, and whether every frame must be searched.
Capturing = Callable[[Sequence[str], Sequence[int], bool], Capture]
_STAGES = {
    "think": "Choosing what to measure",
    "capture": "Measuring",
    "layout": "Laying out the photos",
    "reason": "Reasoning",
}
_CIRCLING = Message(
    "motion-assumed",
    "The question does not clearly say how the photos were taken, so they are assumed to circle one subject.",
    "Use {motion} to correct that.",
    motion=Option("motion"),
)


class Models(Protocol):
    """The models that answering can call on. Each is loaded on first use."""

    @property
    def adapter(self) -> Adapter | None: ...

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
class InquiryResult:
    answer: str | None = None
    choice: str | None = None
    answered_by: str = "none"  # Or "geometry", "layout", "vlm" (from the images and the state) or "images".
    guess: bool = False
    reason: Message | None = None  # Why neither measurements nor a layout settle the question.
    reading: str | None = None
    about: q.Named | None = None  # What "it" would mean in the next question.
    targets: list[str] = field(default_factory=list)
    targets_from: str = "question"  # Or "vlm".
    state: str = ""
    reply: str | None = None
    layout: str | None = None  # Where a rough layout's cameras came from: "stated" or "matched".
    frames: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    seconds: dict[str, float] = field(default_factory=dict)
    capture: Capture | None = None


class Inquiry:
    """Answers one question in steps, each of which fills in more of `outcome`.

    `about` is the thing that "it" refers to, unless the question itself introduces one.
    """

    def __init__(
        self,
        question: Question,
        scene: Scene,
        capturing: Capturing,
        method: Method,
        models: Models,
        about: q.Named | None = None,
    ) -> None:
        self.question, self.scene, self._capturing = question, scene, capturing
        self._method, self._models = method, models
        names = [frame.name for frame in scene.frames]
        self._named = named_images(question, names)
        self._reading = read_question(question, names, about) if method.tools else Reading(None, None, [])
        self._query = query = self._reading.query
        stated = self._reading.stated if method.motion is None else read_motion(method.motion, len(names))
        self._stated = stated if method.heeds_motion else None
        loose = not scene.posed and 1 < len(names) <= MOST_PHOTOS
        self._rough = query if loose and query and rough.is_level(query) else None
        nouns = list(dict.fromkeys(thing.label for thing in self._reading.things))
        self._nouns = labels_of(query) if query else nouns[: model_prompts.MOST_TARGETS]
        self.outcome = InquiryResult(about=next(q.things_in(query.asked), None) if query else None)

    def answer(self) -> InquiryResult:
        method, outcome = self._method, self.outcome
        if method.by_model or not method.tools:
            self._reason(*self.for_the_model())
        elif not self._by_tools() and method.fallback != "none":
            self._reason(*self.for_the_model())
            outcome.guess = method.fallback == "guess" and outcome.answer is not None
        if self._method.motion is not None and not self.outcome.layout:
            cause = "{motion} was not used, since no rough layout of the photos was needed or possible."
            self.outcome.notes.append(Message("motion-unused", cause, motion=Option("motion")))
        if reason := outcome.reason:
            outcome.notes.append(Message(reason.code, "The question is not settled: {reason}", reason=reason))
        return outcome

    def for_the_model(self) -> tuple[list[np.ndarray], str]:
        """The pictures and the prompt for the language model, after measuring if that is not yet done."""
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
        brief = bool(self._models.adapter and self._models.adapter.brief)
        return images, model_prompts.reason_prompt(
            self.question, outcome.frames, outcome.state, method.thinks, brief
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
        """Try measurements and a rough layout. True if there is no need to ask the language model."""
        if not self._query:
            self._doubt(Unsettled("no-antecedent" if self._reading.dangling else "not-understood"))
            return False
        self.outcome.reading = retold(self._query)
        if not self._rough:
            return self._by_geometry(self._query)
        self._capture([])
        if len(self._captured().views) < 2 or (self._stated and self._unplaced()):
            return self._by_layout(self._rough) or self._by_geometry(self._query)
        return self._by_geometry(self._query) or (self._unplaced() and self._by_layout(self._rough))

    def _doubt(self, reason: Unsettled) -> None:
        guessable = self._method.fallback == "none" and reason.code != "no-scale"
        if reason.code != "not-registered" or not self.outcome.reason:
            self.outcome.reason = reason_words(reason, guessable)

    def _captured(self) -> Capture:
        assert self.outcome.capture is not None
        return self.outcome.capture

    def _unplaced(self) -> bool:
        """Whether a rough layout could add to what was measured."""
        capture = self._captured()
        return set(capture.views) != set(capture.frames) or bool(self._stated and capture.missing)

    def _lay_out(self) -> RoughLayout | None:
        if not (query := self._rough):
            return None
        if may_be_among(query, self._stated):
            self._capture(self._nouns)
        try:
            with self._timed("layout"):
                layout = lay_out(self._captured(), query, self._stated, self._models.far)
                self.outcome.state = rough_state(self._captured(), query.viewer, layout)
        except Unsettled as reason:
            cause = reason_words(reason)
            self.outcome.notes.append(
                Message("no-layout", "A rough layout does not help: {cause}", cause=cause)
            )
            return None
        self.outcome.layout = "stated" if self._stated else "matched"
        self.outcome.notes.append(
            f"The cameras stand as stated, counting from image 1: {self._stated}."
            if self._stated
            else _CIRCLING
        )
        return layout

    def _by_layout(self, query: q.Query) -> bool:
        if not (layout := self._lay_out()):
            return False
        try:
            with self._timed("reason"):
                finding, share = rough.likeliest(query, self._captured(), layout)
        except Unsettled as reason:
            self._doubt(reason)
            return False
        self.outcome.targets = self._nouns
        sure = layout.clear and share >= rough.AGREEMENT
        if sure or self._method.fallback != "none":
            self.outcome.notes.append(f"{share:.0%} of the likely layouts give this answer.")
            self._accept(query, finding, "layout")
        if not sure and self._method.fallback != "model":
            self._doubt(Unsettled("layouts-differ" if layout.clear else "unclear-turn", share=share))
            self.outcome.guess = self.outcome.answer is not None
        return True

    def _accept(self, query: q.Query, finding: Finding, source: str) -> None:
        outcome, options = self.outcome, list(self.question.options.items())
        outcome.answer, outcome.answered_by, outcome.reason = answer_words(finding, query), source, None
        if options and finding.kind == "truth":
            outcome.choice, outcome.answer = next(
                each for each in options if polarity(each[1]) == finding.value
            )
        elif options:
            outcome.choice, outcome.answer = options[finding.value]
        if isinstance(query.asked, q.Choose):
            chosen = query.claims[finding.value] if query.claims else q.Named(finding.detail[0])
            outcome.about = chosen if isinstance(chosen, q.Named) else None

    def _by_geometry(self, query: q.Query) -> bool:
        capture = self._capture(self._nouns, needs_every_frame(query))
        try:
            with self._timed("reason"):
                finding, world = settle(query, capture)
        except Unsettled as reason:
            self._doubt(reason)
            return reason.code == "no-scale" and not self.question.options
        self._accept(query, finding, "geometry")
        self.outcome.notes += doubts(query, world)
        return True

    def _choose_frames(self) -> None:
        """Choose frames without measuring: the first, those that the question names, and an even spread."""
        kept, count = [0, *self._named], self._method.frames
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

    def _capture(self, labels: list[str], every_frame: bool = False) -> Capture:
        outcome = self.outcome
        with self._timed("capture"):
            outcome.capture = capture = self._capturing(labels, self._named, every_frame)
        outcome.targets, outcome.frames = labels, capture.frames
        if self._method.state == "raw":
            outcome.state = raw_state(capture)
        elif self._method.state == "symbolic":
            viewer = self._query.viewer if self._query else q.Viewer()
            seat = next((place.label for place in viewer.at if isinstance(place, q.Named)), None)
            degrees = sum(move.amount or 0 for move in viewer.moves if move.turning)
            outcome.state = symbolic_state(capture, self.question.stem, self._named, seat, degrees)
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
