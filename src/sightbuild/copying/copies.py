"""The shapes to try for a copy of an object, each with what was measured and what was guessed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice

import numpy as np
import torch
from PIL import Image

from sightbuild import progress
from sightbuild.copying import modelling, scale
from sightbuild.copying.colouring import brick_colors, layer_colors, main_color
from sightbuild.copying.evidence import Box, Evidence
from sightbuild.copying.fitting import fits, unsteadiness
from sightbuild.errors import NoPlan
from sightbuild.language.kinds import KINDS
from sightbuild.language.prompts.recognition import recognise
from sightbuild.models.shape.grid import Cells
from sightbuild.models.shape.networks import ShapeModel
from sightbuild.models.shape.prior import Prompts
from sightbuild.options import PlanOptions
from sightbuild.photos.cutouts import Cutout
from sightbuild.photos.cutting import cut_out_of_box
from sightbuild.planning.imagined import ATTEMPTS, banded
from sightbuild.planning.subject import Draft, Subject, fitted
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.scene import View
from sightbuild.shapes import edit
from sightbuild.shapes.shape import Shape

MOST_CUTOUTS = 3
DRAWS = 32
USUAL_DEPTH = 0.7  # Of an unknown thing whose depth is hidden, as a share of its width or height.
LOOSEST_FIT, LOOSEST_STEREO_FIT = 0.6, 0.33  # With a larger error, the points are taken for noise.
_SIDES = ("width", "depth", "height")

Modeller = Callable[[modelling.Dims], Cells]
Completion = tuple[Modeller, Box, list[str]]  # What makes the cells at any size, their box, and the notes.


def cutouts_of(thing: Thing) -> list[tuple[View, Cutout]]:
    """The object cut out of the views that show it best."""
    sightings = sorted(thing.sightings, key=lambda each: (each.cut, -each.score))[:MOST_CUTOUTS]
    return [
        (each.view, cut_out_of_box(each.view.image, each.window, each.whole_mask())) for each in sightings
    ]


def prompt_for(models: ShapeModel, name: str, cutouts: Sequence[Cutout]) -> Prompts:
    prompt = recognise(models, f"a {name}", {}).prompt
    pictures = [Image.fromarray(each.isolated()) for each in cutouts]
    return (
        prompt._replace(picture=models.picture_encoder(pictures).mean(0, keepdim=True))
        if pictures
        else prompt
    )


def _codes(models: ShapeModel, name: str, pictured: Prompts, rng: np.random.Generator) -> torch.Tensor:
    """A cut-out may be cluttered or cut off, so the kind's names add shapes of other styles."""
    names = [name, *KINDS[models.kinds[int(pictured.kind)]].synonyms]
    named = [models.draw(prompt_for(models, each, []), 2 * DRAWS // len(names), rng) for each in names]
    return torch.cat([models.draw(pictured, DRAWS, rng), *named])


@dataclass(frozen=True, eq=False, kw_only=True)
class Copy(Subject):
    """An object that has a place in a scene. `metric` says that the evidence is in metres.

    `model` completes it, and is None if it does not know the object's kind.
    """

    evidence: Evidence
    cutouts: Sequence[tuple[View, Cutout]]
    model: ShapeModel | None
    palette: Sequence[str]
    metric: bool
    _found: list[Completion] = field(default_factory=list)  # Fitted once, however many sizes are tried.

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterator[Draft]:
        label = self.evidence.thing.label
        progress.report(f"Completing the {label}")
        if not self._found:
            self._found.extend(
                islice(self._completed(self.model, label, rng), ATTEMPTS) if self.model else [self._carved()]
            )
        return (self._draft(*each, options) for each in self._found)

    def _completed(self, models: ShapeModel, name: str, rng: np.random.Generator) -> Iterator[Completion]:
        """Shapes of the kind that `name` names, fitted to the evidence, best first."""
        sightings = self.evidence.thing.sightings
        pictured = prompt_for(models, name, [cutout for _, cutout in self.cutouts])
        # A sheet that stands in for missing depth gives the object's size, but not its shape.
        flat = np.mean([sighting.inferred for sighting in sightings]) > 0.5
        found = [] if flat else fits(models, _codes(models, name, pictured, rng), self.evidence)
        if found and found[0].error < (LOOSEST_FIT if self.evidence.dense else LOOSEST_STEREO_FIT):
            for fit in found:
                yield partial(modelling.corrected, self.evidence, fit), fit.box, self._guesses(fit.box)
        else:
            note = (
                f"The {name} gave too little depth, so its size is rough and its shape is from its pictures."
            )
            prompts = (pictured, prompt_for(models, name, []))
            shapes = [cells for prompt in prompts for cells in models.imagine(prompt, rng)[:3]]
            for cells in sorted(
                shapes, key=lambda cells: abs(np.log(self._widening(cells))) + 3 * unsteadiness(cells)
            ):
                yield partial(modelling.stretched, cells), self._rough_box(cells), [note]

    def _carved(self) -> Completion:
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
        return partial(modelling.carved, self.evidence, box), box, self._guesses(box)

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
        return (
            [f"The {label} is never wholly in view, so it may be larger."]
            if self.evidence.thing.partial
            else []
        )

    @cached_property
    def _surface(self) -> tuple[np.ndarray, np.ndarray]:
        """The place of each pixel of the cut-outs, and its index in the palette."""
        points = np.vstack([view.points[cutout.mask] for view, cutout in self.cutouts])
        return points, np.concatenate([brick_colors(cutout, self.palette) for _, cutout in self.cutouts])

    def _layer_colors(self, box: Box, layers: int) -> list[str]:
        (points, seen), label = self._surface, self.evidence.thing.label
        places = box.places(points, (1, 1, 1))
        if not (inside := (abs(places - 0.5) < 0.6).all(axis=1)).any():
            return [main_color(seen, self.palette, label)] * layers
        heights = (places[inside, 2] * layers).astype(int).clip(0, layers - 1)
        return layer_colors(seen[inside], heights, layers, self.palette, label)

    def _draft(self, model: Modeller, box: Box, notes: list[str], options: PlanOptions) -> Draft:
        thing, library = self.evidence.thing, options.blocks
        ratio = scale.read_scale(options.scale) or scale.chosen_scale(
            box.size, library, options.size, self.metric
        )
        cells = model(scale.cells_at(ratio, box.size, library))
        if not cells.any():
            raise NoPlan(f"Too little of the {thing.label} was seen. Scan it from closer by.")
        shape = banded(Shape(cells, notes=tuple(notes)), self._layer_colors(box, cells.shape[2]))
        shape = fitted(edit.crop(shape), options)
        if not self.metric:
            return Draft(shape, {"scale": None, "real_size_m": None})
        words, size = scale.in_words(ratio), box.size.round(3).tolist()
        note = (
            f"The scale is {words}: the real {thing.label} is about {' x '.join(f'{x:.2f}' for x in size)} m."
        )
        return Draft(shape, {"scale": words, "real_size_m": size}, [note])
