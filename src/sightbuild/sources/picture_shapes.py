"""The subjects that are made straight from a picture: figures and mosaics."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from sightbuild.options import MAX_SIZE, PlanOptions
from sightbuild.photos import figure, mosaic
from sightbuild.photos.colouring import Colouring
from sightbuild.planning.subject import Draft, Subject, fitted


@dataclass(frozen=True, eq=False, kw_only=True)
class Figure(Subject):
    """`scale` multiplies its usual size, and `stretch` its width, depth and height."""

    front: Colouring
    side: Colouring | None
    form: figure.Form
    stretch: tuple[float, ...]
    scale: float

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterator[Draft]:
        """The later ones are a stud larger or smaller, which may join what the first leaves apart."""
        usual = _scaled(figure.usual_size(self.front, self.form, self.side), self.scale)
        for size in [options.size] if options.size else [usual, usual - 1, min(usual + 1, MAX_SIZE)]:
            shape = figure.figure(
                self.front, size, side=self.side, stretch=self.stretch, form=self.form, fine=options.fine
            )
            yield Draft(fitted(shape if options.base else figure.standing(shape), options))


@dataclass(frozen=True, eq=False, kw_only=True)
class Mosaic(Subject):
    picture: Image.Image
    palette: tuple[str, ...]
    scale: float

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterator[Draft]:
        size = options.size or _scaled(mosaic.usual_size(self.picture), self.scale)
        yield Draft(fitted(mosaic.mosaic(self.picture, size, self.palette, options.fine), options))


def _scaled(size: int, scale: float) -> int:
    return min(max(round(size * scale), 6), MAX_SIZE)
