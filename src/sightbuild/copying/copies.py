"""The shapes to try for a copy of an object, each with what was measured and what was guessed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image

from sightbuild.copying import modelling, scale
from sightbuild.copying.colouring import layer_colors
from sightbuild.copying.evidence import Box, Evidence
from sightbuild.copying.fitting import fits, unsteadiness
from sightbuild.errors import NoPlan
from sightbuild.language.kinds import KINDS
from sightbuild.models.shape.grid import Cells
from sightbuild.models.shape.networks import Imagination
from sightbuild.models.shape.prior import Prompts
from sightbuild.pictures import is_blank
from sightbuild.planning.settings import Settings
from sightbuild.scenes.masks import Window
from sightbuild.shapes import edit
from sightbuild.shapes.paint import exposed
from sightbuild.shapes.shape import ANY_COLOR, Shape

MOST_CROPS = 4
DRAWS = 32
USUAL_DEPTH = 0.7  # Of an unknown thing whose depth is hidden, as a share of its width or height.
LOOSEST_FIT, LOOSEST_STEREO_FIT = 0.6, 0.33  # With a larger error, the points are taken for noise.
_SIDES = ("width", "depth", "height")


@dataclass(frozen=True, eq=False)
class Copy:
    """`facts` go into the plan file: `scale` ("1:12") and `real_size_m`, both None without metres."""

    shape: Shape
    facts: dict[str, Any]


def crop(image: np.ndarray, window: Window) -> Image.Image:
    """The window with a little of its surroundings."""
    rows, columns = window
    margin = max(rows.stop - rows.start, columns.stop - columns.start) // 16
    return Image.fromarray(image[tuple(slice(max(0, s.start - margin), s.stop + margin) for s in window)])


def prompt_for(models: Imagination, name: str, crops: Sequence[Image.Image]) -> Prompts:
    pictures = {Path(str(n)): each for n, each in enumerate(crops[:MOST_CROPS]) if not is_blank(each)}
    return models.understand(f"a {name}", pictures).prompt


def _codes(models: Imagination, name: str, pictured: Prompts, rng: np.random.Generator) -> torch.Tensor:
    """A crop may be cluttered or cut off, so the kind's names add shapes of other styles."""
    names = [name, *KINDS[models.kinds[int(pictured.kind)]].synonyms]
    named = [models.draw(prompt_for(models, each, []), 2 * DRAWS // len(names), rng) for each in names]
    return torch.cat([models.draw(pictured, DRAWS, rng), *named])


@dataclass(frozen=True)
class Copier:
    """`ratio` is the scale that the user asked for, and `metric` says that the evidence is in metres."""

    evidence: Evidence
    settings: Settings
    palette: Sequence[str]
    ratio: float | None
    metric: bool

    def completed(self, models: Imagination, name: str, rng: np.random.Generator) -> Iterator[Copy]:
        """Shapes of the kind that `name` names, fitted to the evidence, best first."""
        sightings = sorted(self.evidence.thing.sightings, key=lambda each: (each.cut, -each.score))
        pictured = prompt_for(models, name, [crop(each.view.image, each.window) for each in sightings])
        # A sheet that stands in for missing depth gives the object's size, but not its shape.
        flat = np.mean([sighting.inferred for sighting in sightings]) > 0.5
        found = [] if flat else fits(models, _codes(models, name, pictured, rng), self.evidence)
        if found and found[0].error < (LOOSEST_FIT if self.evidence.dense else LOOSEST_STEREO_FIT):
            for fit in found:
                yield self._copy(
                    partial(modelling.corrected, self.evidence, fit), fit.box, self._guesses(fit.box)
                )
        else:
            note = (
                f"The {name} gave too little depth, so its size is rough and its shape is from its pictures."
            )
            prompts = (pictured, prompt_for(models, name, []))
            shapes = [cells for prompt in prompts for cells in models.imagine(prompt, rng)[:3]]
            for cells in sorted(
                shapes, key=lambda cells: abs(np.log(self._widening(cells))) + 3 * unsteadiness(cells)
            ):
                yield self._copy(partial(modelling.stretched, cells), self._rough_box(cells), [note])

    def carved(self) -> Copy:
        """The scan alone, for a kind that the shape model does not know."""
        boxes = [self.evidence.seen_box(turn * np.pi / 2) for turn in range(4)]
        eye = self.evidence.thing.sightings[0].view.pose[:3, 3]
        box = max(boxes, key=lambda box: box.axes[1] @ (self.evidence.thing.center - eye))
        if self.evidence.thing.kind.build not in ("flat", "screen", "floor"):
            # Seen from straight in front, anything is a sheet.
            behind = np.clip(
                USUAL_DEPTH * box.size[::2].min() - box.size[1], 0, self.evidence.room(box)[1, 1]
            )
            box = replace(box, high=box.high + np.array([0, behind, 0]))
        return self._copy(partial(modelling.carved, self.evidence, box), box, self._guesses(box))

    def _widening(self, cells: Cells) -> float:
        """How much longer for its height the object is than the shape."""
        length, _, height = self.evidence.seen_box(0).size
        return float(length / height * cells.shape[2] / max(cells.shape[:2]))

    def _rough_box(self, cells: Cells) -> Box:
        """As high as the object, with the shape's own proportions moved part of the way to its length."""
        seen = self.evidence.seen_box(0)
        size = np.array(cells.shape) * seen.size[2] / cells.shape[2]
        size[:2] *= np.clip(self._widening(cells), 0.8, 1.25)
        return Box(seen.axes, seen.low, seen.low + size)

    def _guesses(self, box: Box) -> list[str]:
        label, seen = self.evidence.thing.label, np.ptp(self.evidence.thing.points @ box.axes.T, axis=0)
        seen[2] = self.evidence.thing.size[2]
        sides = [side for side, share in zip(_SIDES, seen / box.size, strict=True) if share < 0.85]
        if sides:
            return [f"Part of the {label} was not seen, so its {' and '.join(sides)} had to be guessed."]
        return [f"The {label} is never wholly in view, so it may be larger."] * self.evidence.thing.partial

    def _copy(self, model: Callable[[modelling.Dims], Cells], box: Box, notes: list[str]) -> Copy:
        thing, library = self.evidence.thing, self.settings.library
        ratio = self.ratio or scale.chosen_scale(box.size, library, self.settings.size, self.metric)
        cells = model(scale.cells_at(ratio, box.size, library))
        if not cells.any():
            raise NoPlan(f"Too little of the {thing.label} was seen. Scan it from closer by.")
        layers = cells.shape[2]
        heights = box.places(thing.points, cells.shape)[:, 2].astype(int).clip(0, layers - 1)
        names = layer_colors(thing.colours, heights, layers, self.palette, thing.label)
        palette = tuple(dict.fromkeys(names))
        paint = np.where(exposed(cells), [palette.index(name) for name in names], ANY_COLOR).astype(np.int8)
        shape = edit.crop(Shape(cells, paint, palette, tuple(notes)))
        facts = {"scale": scale.in_words(ratio), "real_size_m": box.size.round(3).tolist()}
        return Copy(
            replace(self.settings, size=None).edited(shape), facts if self.metric else dict.fromkeys(facts)
        )
