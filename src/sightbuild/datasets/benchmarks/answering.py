"""Putting a benchmark's questions to the pipeline of `ask`."""

import os
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from sightbuild.api.observer import Observer
from sightbuild.datasets.benchmarks.controls import BenchmarkSetup, Dropping, RenderedMasks, noisy
from sightbuild.datasets.benchmarks.items import Item
from sightbuild.datasets.benchmarks.scoring import scored_letter
from sightbuild.errors import BadInput
from sightbuild.models.perception.interfaces import Segmenter
from sightbuild.models.perception.served_vlm import NoReply
from sightbuild.reasoning.answering import Inquiry
from sightbuild.reasoning.capture import Capture, Capturer
from sightbuild.reasoning.known_size import capture_to_scale
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.scenes.scene import Scene

_RECORDED = ("answered_by", "layout", "reading", "targets", "frames", "state", "reply", "notes")


class BadRow(BadInput):
    """One question cannot be asked. The others can."""


class Asker:
    """Answers benchmark items, reusing its measurements while they share their pictures."""

    def __init__(self, observer: Observer, setup: BenchmarkSetup) -> None:
        self.observer, self.setup = observer, setup
        self._last: tuple[object, Capturer, Segmenter] | None = None

    def inquiry(self, item: Item) -> Inquiry:
        setup = self.setup
        rng = np.random.default_rng([setup.seed, zlib.crc32(item.id.encode())])
        try:
            capturer, segmenter = self._tools(item.measured or item)
            if setup.dropout:
                dropping = Dropping(segmenter, setup.dropout, rng)
                capturer = Capturer(capturer.scene, dropping, self.observer.geometry, setup.merge_m)
            capturing = partial(self._capture, capturer, rng)
            shown = scene_of(item) if item.measured else capturer.scene
            return Inquiry(item.question, shown, capturing, setup.method, self.observer)
        except BadInput as error:
            raise BadRow(str(error).rstrip(".")) from error

    def record(self, item: Item, form: str) -> dict[str, Any]:
        """The question answered, and scored by the rule of the benchmark `form`."""
        before = self._tokens()
        inquiry = self.inquiry(item)
        try:
            outcome = inquiry.answer()
        except NoReply as error:  # It counts as wrong, and the other questions can still be asked.
            outcome = inquiry.outcome
            outcome.notes.append(error.message)
        said = scored_letter(form, outcome.choice, outcome.reply)
        return {
            "id": item.id,
            "said": said,
            "right": said == item.answer,
            **{key: getattr(outcome, key) for key in _RECORDED},
            "tokens": dict(self._tokens() - before),
            "seconds": outcome.seconds,
        }

    def _tokens(self) -> Counter[str]:
        """The tokens used so far. This does not load the model."""
        return Counter(self.observer.vlm.tokens if "vlm" in vars(self.observer) else ())

    def _tools(self, item: Item) -> tuple[Capturer, Segmenter]:
        if self._last is None or self._last[0] != item.pictures:
            scene = scene_of(item)
            segmenter = RenderedMasks(item.scan, scene) if item.scan else self.observer.segmenter
            capturer = Capturer(scene, segmenter, self.observer.geometry, self.setup.merge_m)
            self._last = item.pictures, capturer, segmenter
        return self._last[1:]

    def _capture(
        self,
        capturer: Capturer,
        rng: np.random.Generator,
        labels: Sequence[str],
        named: Sequence[int],
        every_frame: bool,
    ) -> Capture:
        capture = capture_to_scale(capturer, self.setup.method.frames, None, labels, named, every_frame)
        return noisy(capture, self.setup.noise_m, rng) if self.setup.noise_m else capture


def scene_of(item: Item) -> Scene:
    """The item's scene, with every picture decoded now so that a damaged one skips only this row."""
    with TemporaryDirectory() as folder:
        paths = []
        for number, picture in enumerate(item.pictures, 1):
            paths.append(
                Path(folder, f"image {number}") if isinstance(picture.source, bytes) else picture.source
            )
            if isinstance(picture.source, bytes):
                paths[-1].write_bytes(picture.source)
        try:
            scene = read_scene([item.scan] if item.scan else paths)
            for frame in scene.frames:
                _ = frame.image
        except BadInput as error:
            raise BadInput(str(error).replace(f"{folder}{os.sep}", "its ")) from error
    return scene
