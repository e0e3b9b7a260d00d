"""Locating objects in a scene, and answering questions about it."""

import time
from collections.abc import Sequence
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import Literal

from sightbuild.api.observations import Answer, Located
from sightbuild.errors import BadInput, check_choice, check_count
from sightbuild.files import stamps
from sightbuild.language.questions.labels import read_labels
from sightbuild.language.questions.options import split_options
from sightbuild.language.questions.query import Named
from sightbuild.language.questions.reader import read_object
from sightbuild.messages import Message, Option
from sightbuild.models.perception import presets
from sightbuild.models.perception.adapter import Adapter
from sightbuild.models.perception.far_views import FarViews
from sightbuild.models.perception.interfaces import Segmenter, Vlm
from sightbuild.options import File
from sightbuild.reasoning.answering import Inquiry, Method
from sightbuild.reasoning.capture import Capturer
from sightbuild.reasoning.known_size import Known, capture_to_scale
from sightbuild.reasoning.rough_map import Far
from sightbuild.reasoning.solving.choosing import EVERYDAY
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.scenes.survey import Geometry

MAX_FRAMES = 32
LIGHT_FRAMES = 12  # The light detector needs more views than the paper's four to be sure of a thing.


class Observer:
    """Measures scenes and answers questions. It loads models on first use, and remembers the last scene.

    With `vlm`, the address of an OpenAI-compatible server, pictures and questions are sent there. `backbone`
    is another SmolVLM or Qwen3-VL to run locally, and `adapter` a folder from `train reasoner`.
    """

    def __init__(
        self,
        preset: presets.Preset = "light",
        *,
        vlm: str | None = None,
        vlm_model: str | None = None,
        timeout: float = 120,
        backbone: str | None = None,
        adapter: File | None = None,
    ) -> None:
        check_choice("preset", preset, ("light", "full"))
        _check_model_options(vlm, vlm_model, timeout, local=bool(backbone or adapter))
        self.preset, self._backbone = preset, backbone
        self.sources = preset, vlm, vlm_model, backbone
        self._trusts_model = preset == "full" or vlm is not None
        self.adapter = None if adapter is None else Adapter.read(Path(adapter))
        self._last: tuple[object, Capturer] | None = None
        self._about: Named | None = None
        if vlm is not None:
            from sightbuild.models.perception.served_vlm import ServedVlm

            self.vlm = ServedVlm(vlm, vlm_model, timeout)

    @cached_property
    def vlm(self) -> Vlm:
        return presets.vlm(self.preset, self._backbone, self.adapter)

    @cached_property
    def segmenter(self) -> Segmenter:
        return presets.segmenter(self.preset)

    @cached_property
    def geometry(self) -> Geometry:
        return presets.geometry(self.preset)

    @cached_property
    def far(self) -> Far:
        return FarViews()

    def locate(
        self,
        scene: File | Sequence[File],
        labels: str | Sequence[str] | None = None,
        *,
        frames: int | None = None,
        known: str | None = None,
    ) -> Located:
        """Find the cameras, and the objects with those labels. With no labels, look for everyday objects."""
        began = time.perf_counter()
        names = EVERYDAY if labels is None else read_labels(labels)
        frames = self._frames(frames, False)
        size = _checked_options(frames, known)
        capture = capture_to_scale(self._capturer(scene), frames, size, names)
        return Located.of(capture, capture.missing if labels else [], time.perf_counter() - began)

    def ask(
        self,
        scene: File | Sequence[File],
        question: str,
        *,
        frames: int | None = None,
        known: str | None = None,
        reasoner: Literal["auto", "vlm"] | None = None,
        guess: bool = False,
        about: str | None = None,
        direct: bool = False,
        tools: bool = True,
        motion: str | None = None,
    ) -> Answer:
        """Answer a question about the scene, by default from measurements with the light preset.

        If they do not settle it, `answer` is None and `reason` says why, unless `guess` lets the small model
        answer. `reasoner="vlm"` always asks the model, and without `tools` it sees only the images. "It"
        means the thing that `about` names, or else the last one asked about in this scene. `motion` says how
        photos that are far apart were taken.
        """
        reasoner = reasoner or ("auto" if self.preset == "light" else "vlm")
        check_choice("reasoner", reasoner, ("auto", "vlm"))
        frames = self._frames(frames, reasoner == "vlm" or not tools)
        asked, size = split_options(question), _checked_options(frames, known)
        capturer = self._capturer(scene)
        method = Method(
            frames,
            tools,
            by_model=reasoner == "vlm",
            fallback="model" if self._trusts_model else "guess" if guess else "none",
            thinks=not direct,
            motion=motion,
        )
        capturing = partial(capture_to_scale, capturer, frames, size)
        meant = (
            self._about
            if about is None
            else read_object(about, [each.name for each in capturer.scene.frames])
        )
        outcome = Inquiry(asked, capturer.scene, capturing, method, self, meant).answer()
        self._about = outcome.about
        return Answer.of(outcome)

    def _frames(self, given: int | None, for_model: bool) -> int:
        if given is not None:
            return given
        return LIGHT_FRAMES if self.preset == "light" and not for_model else Method.frames

    def _capturer(self, scene: File | Sequence[File]) -> Capturer:
        paths = [Path(scene)] if isinstance(scene, str | PathLike) else [Path(path) for path in scene]
        stamp = _stamp(paths)
        if self._last is None or self._last[0] != stamp:
            self._last = stamp, Capturer(read_scene(paths), self.segmenter, self.geometry)
            self._about = None
        return self._last[1]


def _stamp(paths: list[Path]) -> object:
    """A value that changes whenever a file of the scene does."""
    try:
        return [stamps(path) for path in paths]
    except OSError:
        return object()  # Reading the scene says what is wrong.


def _check_model_options(vlm: str | None, vlm_model: str | None, timeout: float, local: bool) -> None:
    options = {name: Option(name) for name in ("vlm", "vlm_model", "timeout", "adapter", "backbone")}
    if not 0 < timeout <= 86_400:
        cause = "{timeout} must be above 0 and at most 86400 seconds, not {value}."
        raise BadInput(Message("out-of-range", cause, value=timeout, **options))
    if vlm_model and vlm is None:
        cause, cure = "{vlm_model} names a model on a server.", "Give its address with {vlm}."
        raise BadInput(Message("option-needed", cause, cure, **options))
    if vlm is not None and local:
        cause = "{adapter} and {backbone} are for a model that runs here, and cannot go with {vlm}."
        raise BadInput(Message("options-conflict", cause, **options))


def _checked_options(frames: int, known: str | None) -> Known | None:
    check_count("frames", frames, 1, MAX_FRAMES)
    return None if known is None else Known.read(known)
