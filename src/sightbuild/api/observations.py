"""The results of `locate` and `ask`."""

from dataclasses import dataclass, field, fields
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.files import write_files
from sightbuild.language.questions.retelling import name_of
from sightbuild.messages import Message, Naming, Option, as_argument, worded
from sightbuild.reasoning.answering import InquiryResult
from sightbuild.reasoning.capture import Capture
from sightbuild.scenes import drawing
from sightbuild.scenes.objects.boxes import Thing

_SCALES = {
    "sensor": "Lengths are in metres, from the sensor.",
    "estimate": "Lengths are in metres, as a model estimates them.",
    "known": "Lengths are in metres, from the known size.",
    None: Message(
        "no-scale",
        "The scale is unknown, so 1 is the typical distance from the cameras to the scene.",
        "Give one size with {known} to get metres.",
        known=Option("known"),
    ),
}
_SOURCES = {
    "geometry": "the measurements",
    "layout": "a rough layout of the pictures, with nothing measured",
    "vlm": "the model, from the images and the measurements",
    "images": "the model, from the images alone",
}


class Record(dict[str, Any]):
    """A dictionary whose keys can also be read as attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


@dataclass(frozen=True)
class Located:
    """The keys of `sightbuild locate --json`, which docs/seeing.md explains."""

    metric: bool
    scale: str | None
    cameras: list[Record]
    objects: list[Record]
    missing: list[str]
    up: list[float]
    floor: float | None
    layout: str
    invalid_depth_pixels: int | None
    notes: list[str]
    seconds: float
    capture: Capture = field(repr=False)

    @classmethod
    def of(cls, capture: Capture, missing: list[str], seconds: float) -> "Located":
        cameras = [
            Record(
                image=view.name,
                number=index + 1,
                position=_plain(view.pose[:3, 3]),
                rotation=_plain(view.pose[:3, :3], 6),
                intrinsics=_plain(view.matrix, 2),
                pixels=list(view.image.shape[1::-1]),
                turned=90 * capture.scene.frames[index].quarter_turns,
            )
            for index, view in capture.views.items()
        ]
        return cls(
            metric=capture.scale is not None,
            scale=capture.scale,
            cameras=cameras,
            objects=[_described(thing) for thing in capture.objects],
            missing=missing,
            up=_plain(capture.ground.up),
            floor=_plain(capture.ground.floor),
            layout=capture.scene.layout,
            invalid_depth_pixels=capture.invalid_depth_pixels,
            notes=capture.notes,
            seconds=round(seconds, 3),
            capture=capture,
        )

    def summary(self) -> dict[str, Any]:
        return _summary(self)

    def plot(self) -> bytes:
        """A PNG of the masks on the frames, beside a map from above."""
        capture = self.capture
        images = {index: capture.scene.frames[index].image for index in capture.frames}
        return drawing.plot(
            images, list(capture.views.values()), capture.objects, capture.ground, self.metric
        )

    def points(self) -> bytes:
        """A PLY file of the coloured points."""
        return drawing.ply(list(self.capture.views.values()), self.capture.objects)

    def save_plot(self, path: str | PathLike[str]) -> None:
        write_files({Path(path): self.plot()})

    def save_points(self, path: str | PathLike[str]) -> None:
        write_files({Path(path): self.points()})

    def __str__(self) -> str:
        return self.table(as_argument)

    def table(self, naming: Naming) -> str:
        """The objects and cameras as text, with options called what `naming` calls them."""
        axes = self.capture.ground.axes()
        lines = [
            worded(_SCALES[self.scale], naming),
            "Positions are to the right of, ahead of and above the first camera.",
            "",
        ]
        for thing in self.capture.objects:
            place, size = _figures(axes @ thing.center), " x ".join(f"{side:.2f}" for side in thing.size)
            lines.append(f"{thing.label:<16}{place}  +-{thing.uncertainty:.2f}  size {size}")
        for camera in self.cameras:
            lines.append(f"{f'image {camera.number}':<16}{_figures(axes @ camera.position)}  {camera.image}")
        if self.missing:
            lines.append(f"Not found: {', '.join(self.missing)}.")
        return "\n".join([*lines, *(f"Note: {worded(note, naming)}" for note in self.notes)])


@dataclass(frozen=True)
class Answer:
    """The keys of `sightbuild ask --json`. `located` is what was measured, if anything was."""

    answer: str | None
    choice: str | None
    answered_by: str
    guess: bool
    reason: str | None
    reading: str | None
    about: str | None
    targets: list[str]
    targets_from: str
    missing: list[str]
    state: str
    reply: str | None
    images: list[int]
    notes: list[str]
    seconds: dict[str, float]
    located: Located | None = field(repr=False)

    @classmethod
    def of(cls, outcome: InquiryResult) -> "Answer":
        capture = outcome.capture
        located = (
            None if capture is None else Located.of(capture, capture.missing, outcome.seconds["capture"])
        )
        return cls(
            answer=outcome.answer,
            choice=outcome.choice,
            answered_by=outcome.answered_by,
            guess=outcome.guess,
            reason=outcome.reason,
            reading=outcome.reading,
            about=name_of(outcome.about) if outcome.about else None,
            targets=outcome.targets,
            targets_from=outcome.targets_from,
            missing=located.missing if located else [],
            state=outcome.state,
            reply=outcome.reply,
            images=[index + 1 for index in outcome.frames],
            notes=[*(located.notes if located else ()), *outcome.notes],
            seconds=outcome.seconds,
            located=located,
        )

    def summary(self) -> dict[str, Any]:
        return _summary(self)

    def __str__(self) -> str:
        lines = [f"Cannot tell: {self.reason}"]
        if self.answer is not None:
            said = f"{self.choice}. {self.answer}" if self.choice else self.answer
            lines = [f"A guess: {said}" if self.guess else said, f"Answered by {_SOURCES[self.answered_by]}."]
            if self.reason:
                lines.append(f"Not measured: {self.reason}")
        if self.reading:
            lines.append(f"Read as: {self.reading}")
        notes = [note for note in self.notes if not (self.reason and note.endswith(self.reason))]
        return "\n".join([*lines, *(f"Note: {note}" for note in notes)])


def _summary(result: Located | Answer) -> dict[str, Any]:
    return {key.name: getattr(result, key.name) for key in fields(result) if key.repr}


def _described(thing: Thing) -> Record:
    return Record(
        label=thing.label,
        center=_plain(thing.center),
        size=_plain(thing.size),
        axes=_plain(thing.axes),
        facing=_plain(thing.facing),
        uncertainty=_plain(thing.uncertainty),
        score=_plain(thing.score, 2),
        partial=thing.partial,
        images=sorted({sighting.view.index + 1 for sighting in thing.sightings}),
    )


def _plain(value: np.ndarray | float | None, decimals: int = 4) -> Any:
    return None if value is None else (np.asarray(value, float).round(decimals) + 0).tolist()


def _figures(values: np.ndarray) -> str:
    return "".join(f"{round(value, 2) + 0:7.2f}" for value in values.tolist())
