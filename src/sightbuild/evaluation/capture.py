"""The time saved by detecting only a question's targets, and by the cache."""

import os
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from unittest.mock import patch

from sightbuild.api.observer import Observer
from sightbuild.reasoning.capture import Capturer
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.scenes.things import KINDS


def capture_speed(scene: Path, questions: Sequence[str]) -> dict[str, float]:
    """Seconds with the networks loaded. The baseline finds every COCO class in every frame."""
    warm = Observer()
    every_class = sorted({kind.name for kind in KINDS.values() if kind.classes})

    def everything() -> None:
        frames = read_scene([scene])
        Capturer(frames, warm.segmenter, warm.geometry).capture(every_class, len(frames.usable))

    seconds: dict[str, float] = {}
    _with_no_cache(lambda: warm.locate(scene, "chair", frames=1))
    seconds["everything"] = _with_no_cache(everything)
    observer = Observer()
    observer.segmenter = warm.segmenter

    def ask_each() -> None:
        for name, question in zip(("first", "second"), questions, strict=True):
            began = time.perf_counter()
            answer = observer.ask(scene, question)
            seconds[name] = time.perf_counter() - began
            seconds.setdefault("capture", answer.seconds["capture"])

    _with_no_cache(ask_each)
    return seconds | {
        "capture_times_faster": seconds["everything"] / seconds["capture"],
        "second_times_faster": seconds["first"] / seconds["second"],
    }


def _with_no_cache(work: Callable[[], object]) -> float:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SIGHTBUILD_CACHE=folder):
        began = time.perf_counter()
        work()
        return time.perf_counter() - began
