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
from sightbuild.language.questions.labels import split_labels
from sightbuild.language.questions.options import split_options
from sightbuild.models.perception import presets
from sightbuild.models.perception.adapter import Adapter
from sightbuild.models.perception.far_views import FarViews
from sightbuild.models.perception.interfaces import Segmenter, Vlm
from sightbuild.reasoning.answering import Inquiry, Method
from sightbuild.reasoning.capture import Capture, Capturer
from sightbuild.reasoning.known_size import Known
from sightbuild.reasoning.rough_map import Far
from sightbuild.reasoning.solving.solver import EVERYDAY
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.scenes.survey import Geometry

File = str | PathLike[str]
MAX_FRAMES = 32
MAX_LABELS = 32
MAX_LABEL_CHARACTERS = 100


class Observer:
    """Loads its models on first use, and keeps what it has worked out about the last scene.

    With `vlm`, the address of an OpenAI-compatible server, pictures and questions are sent there.
    `backbone` is another SmolVLM or Qwen3-VL to run here, and `adapter` a folder from `train reasoner`.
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
        if not 0 < timeout <= 86_400:
            raise BadInput(f"--timeout must be above 0 and at most 86400 seconds, not {timeout}.")
        if vlm_model and vlm is None:
            raise BadInput("--vlm-model names a model on a server. Give its address with --vlm.")
        if vlm is not None and (backbone or adapter):
            raise BadInput(
                "--adapter and --backbone are for a model that runs here, and cannot go with --vlm."
            )
        self.preset, self._backbone = preset, backbone
        self.sources = preset, vlm, vlm_model, backbone
        self.adapter = None if adapter is None else Adapter.read(Path(adapter))
        self._last: tuple[object, Capturer] | None = None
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
        frames: int = 4,
        known: str | None = None,
    ) -> Located:
        """The cameras, and the objects with those labels. With None, everyday objects are looked for."""
        began = time.perf_counter()
        names = (
            EVERYDAY if labels is None else _checked_labels([labels] if isinstance(labels, str) else labels)
        )
        size = _checked_options(frames, known)
        capture = _capture(self._capturer(scene), frames, size, names, ())
        return Located.of(capture, capture.missing if labels else [], time.perf_counter() - began)

    def ask(
        self,
        scene: File | Sequence[File],
        question: str,
        *,
        frames: int = 4,
        known: str | None = None,
        reasoner: Literal["auto", "vlm"] | None = None,
        direct: bool = False,
        tools: bool = True,
        motion: str | None = None,
    ) -> Answer:
        """`reasoner="auto"`, the light preset's default, answers from measurements where they settle it.

        Without `tools`, the model sees the images alone. `motion` tells how photos far apart were taken.
        """
        reasoner = reasoner or ("auto" if self.preset == "light" else "vlm")
        check_choice("reasoner", reasoner, ("auto", "vlm"))
        asked, size = split_options(question), _checked_options(frames, known)
        capturer = self._capturer(scene)
        method = Method(frames, tools, by_model=reasoner == "vlm", thinks=not direct, motion=motion)
        capturing = partial(_capture, capturer, frames, size)
        return Answer.of(Inquiry(asked, capturer.scene, capturing, method, self).answer())

    def _capturer(self, scene: File | Sequence[File]) -> Capturer:
        paths = [Path(scene)] if isinstance(scene, str | PathLike) else [Path(path) for path in scene]
        stamp = _stamp(paths)
        if self._last is None or self._last[0] != stamp:
            self._last = stamp, Capturer(read_scene(paths), self.segmenter, self.geometry)
        return self._last[1]


def _stamp(paths: list[Path]) -> object:
    """Changes whenever a file of the scene does."""
    try:
        return [stamps(path) for path in paths]
    except OSError:
        return object()  # Reading the scene says what is wrong.


def _checked_options(frames: int, known: str | None) -> Known | None:
    check_count("frames", frames, 1, MAX_FRAMES)
    return None if known is None else Known.read(known)


def _checked_labels(labels: Sequence[str]) -> list[str]:
    texts = [" ".join(label.encode(errors="replace").decode().split()) for label in labels]
    names = list(dict.fromkeys(name for text in texts if text != "and" for name in split_labels(text)))
    if len(names) > MAX_LABELS:
        raise BadInput(f"Give at most {MAX_LABELS} labels, not {len(names)}.")
    for name in names:
        if len(name) > MAX_LABEL_CHARACTERS or not any(map(str.isalpha, name)):
            raise BadInput(f'"{name[:MAX_LABEL_CHARACTERS]}" is no label. Use a short name, such as "chair".')
    return names


def _capture(
    capturer: Capturer, frames: int, size: Known | None, labels: Sequence[str], named: Sequence[int]
) -> Capture:
    if size is None:
        return capturer.capture(labels, frames, named)
    return size.applied(capturer.capture(list(dict.fromkeys([*labels, size.label])), frames, named))
