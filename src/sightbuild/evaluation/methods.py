"""The ways of planning that are compared, and the prompts that they are given."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

from sightbuild.bricks import Brick, Step
from sightbuild.bricks.placement import with_scaffolds
from sightbuild.datasets.examples.structures import StructureExample
from sightbuild.errors import NoPlan
from sightbuild.language.prompts.recognition import recognise
from sightbuild.models.shape.networks import ShapeModel
from sightbuild.options import PlanOptions
from sightbuild.planning.building import build
from sightbuild.planning.imagined import Encoded
from sightbuild.planning.proposals.learned import propose
from sightbuild.planning.proposals.learned_population import Proposed, Sampling
from sightbuild.rendering.pictures import Surface, photo, sketch

PromptStyle = Literal["text", "image", "sketch", "mixed"]


@dataclass(frozen=True)
class PlanCase:
    """A held-out structure, and a prompt of each style for it."""

    truth: StructureExample
    text: str
    image: Image.Image
    sketch: Image.Image


def cases(structures: Sequence[StructureExample], limit: int | None) -> list[PlanCase]:
    """One for each object, evenly spread if limited. Captions run from short to long, and take turns."""
    firsts = one_each(structures)
    chosen = np.unique(np.linspace(0, len(firsts) - 1, limit or len(firsts)).round().astype(int))
    made = []
    for number, truth in enumerate(firsts[n] for n in chosen):
        rng, surface = np.random.default_rng(number), Surface.from_cells(truth.cells(), smooth=True)
        text = truth.captions[number % len(truth.captions)] if truth.captions else truth.kind
        made.append(PlanCase(truth, text, photo(surface, rng), sketch(surface, rng)))
    return made


def one_each(structures: Sequence[StructureExample]) -> list[StructureExample]:
    """The first structure of each object."""
    return list({structure.object_id: structure for structure in reversed(structures)}.values())[::-1]


@dataclass(frozen=True)
class PlanMethod:
    """Without `checks`, the next-block model's sequence is taken as it comes, as in the paper."""

    prompt: PromptStyle
    settings: PlanOptions
    checks: bool = True

    @property
    def name(self) -> str:
        settings = self.settings
        parts = [self.prompt, "SMC" if settings.sampler == "smc" else "Top-K", str(settings.chosen_proposal)]
        if not settings.imagine:
            parts.append("no shape")
        if not self.checks:
            parts.append("no checks")
        return ", ".join(parts)

    def run(self, models: ShapeModel, case: PlanCase, seed: int) -> tuple[Sequence[Step], float]:
        """The steps, none if there is no plan, and the seconds that they took."""
        began, rng = time.perf_counter(), np.random.default_rng(seed)
        pictures = {
            "text": [],
            "image": [case.image],
            "sketch": [case.sketch],
            "mixed": [case.image, case.sketch],
        }
        text = case.text if self.prompt in ("text", "mixed") else None
        prompt = recognise(
            models, text, {Path(str(n)): p for n, p in enumerate(pictures[self.prompt])}
        ).prompt
        steps: Sequence[Step]
        try:
            if self.checks:
                steps = build(Encoded(model=models, prompt=prompt), self.settings, rng).steps
            else:
                sampling = replace(Sampling.of(self.settings), checks=False)
                steps = as_proposed(propose(models.next_block, prompt, None, sampling, rng))
        except NoPlan:
            steps = ()
        return steps, time.perf_counter() - began


def as_proposed(proposed: Proposed) -> list[Step]:
    """The bricks, with scaffolds only where the model asked for them."""
    steps: list[Step] = []
    waiting: list[Step] = []
    for step in with_scaffolds(proposed.bricks):
        waiting.append(step)
        if isinstance(step, Brick):
            steps += waiting if step in proposed.propped else [step]
            waiting = []
    return steps


_LEARNED = PlanOptions(proposal="learned")
_DIRECT = replace(_LEARNED, imagine=False)
PUBLISHED = PlanMethod("text", _DIRECT, checks=False)
_FROM_TEXT = (
    PlanMethod("text", PlanOptions()),
    PlanMethod("text", _LEARNED),
    PlanMethod("text", _DIRECT),
    PUBLISHED,
)
_PICTURED: tuple[PromptStyle, ...] = ("image", "sketch", "mixed")
METHODS = (
    *(replace(m, settings=replace(m.settings, sampler=s)) for m in _FROM_TEXT for s in ("smc", "topk")),
    *(replace(m, prompt=prompt) for prompt in _PICTURED for m in (_FROM_TEXT[0], PUBLISHED)),
)
