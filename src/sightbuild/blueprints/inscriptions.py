"""Writing a word or a number on a thing, in the colour of its bricks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sightbuild.blueprints import font
from sightbuild.blueprints.blueprint import Blueprint, BlueprintPart
from sightbuild.blueprints.canvas import SAMPLE, Canvas, sampled
from sightbuild.blueprints.edits import lacking, switch
from sightbuild.blueprints.layout import CELL
from sightbuild.bricks import colors
from sightbuild.shapes.shape import SAMPLES

_FRONT, _RIGHT = ("front", 1, 1), ("right", 0, -1)  # A side, the axis of sight, and its direction.
_GROWTHS = (1.0, 1.25, 1.5, 1.75)
_PIXEL_HEIGHTS = (1.2, 0.8)
_MOST_RELIEF = 0.5  # Studs between the nearest and the farthest of the surface under the text.
_LEAST_PLAIN = 0.97  # The share of that surface which has one colour.
_LARGEST = 40  # Studs. Nothing is enlarged past this to make room.


class _Panel(NamedTuple):
    side: str
    middle: NDArray
    color: str


def _panels(canvas: Canvas, width: float, height: float) -> Iterator[_Panel]:
    """On the front and on the right, the most central flat, plain rectangle of this size, if there is one.

    A long thing, such as a bus, is written on only along its side.
    """
    palette = sorted({stroke.color for stroke in canvas.strokes})
    inks = np.array([palette.index(stroke.color) for stroke in canvas.strokes])
    wide, long, _ = np.ptp(canvas.box, axis=0)
    for side, axis, way in [_RIGHT] if long > 1.4 * wide else [_FRONT, _RIGHT]:
        across = 1 - axis
        lines = np.s_[::way, :: SAMPLES[across], :: SAMPLES[2]]
        solid, ink = (np.moveaxis(each, axis, 0)[lines] for each in (canvas.solid, canvas.ink))
        shape = (int(np.ceil(width)), int(np.ceil(height / CELL[2])))
        if shape[0] > solid.shape[1] or shape[1] > solid.shape[2]:
            continue
        first = solid.argmax(0)
        seen = inks[np.take_along_axis(ink, first[None], 0)[0]]
        depths = sliding_window_view(np.where(solid.any(0), first * SAMPLE[axis], np.nan), shape)
        shares = np.array([sliding_window_view(seen == k, shape).mean((2, 3)) for k in range(len(palette))])
        good = np.argwhere((np.ptp(depths, axis=(2, 3)) <= _MOST_RELIEF) & (shares.max(0) >= _LEAST_PLAIN))
        if len(good):
            i, k = good[np.linalg.norm(good - good.mean(0), axis=1).argmin()]
            middle = canvas.corner.astype(float)
            middle[[across, 2]] += (np.array([i, k]) + np.array(shape) / 2) * CELL[[across, 2]]
            depth = depths[i, k].mean()
            middle[axis] += depth if way > 0 else len(solid) * SAMPLE[axis] - depth
            yield _Panel(side, middle, palette[shares[:, i, k].argmax()])


def inscribed(blueprint: Blueprint, text: str, color: str | None = None) -> Blueprint:
    """The blueprint with text on its front or its side, enlarged if that makes room.

    The text is `color`, or black or white if there is none or it would not show. Its role is `writing`.
    It takes the place of any `letters` or `number` that the thing has.
    """
    pixels = font.bitmap(text)
    rows = tuple("".join("w" if filled else "." for filled in row) for row in pixels.T[::-1])
    for name in sorted({"letters", "number"}.intersection(blueprint.part_names)):
        blueprint = switch(blueprint, name, False)
    canvas = sampled(blueprint)
    for growth, high in product(_GROWTHS, _PIXEL_HEIGHTS):
        if growth > 1 and growth * canvas.longest > _LARGEST:
            break
        for panel in _panels(canvas, (len(pixels) + 1) / growth, (len(rows) * high + 0.4) / growth):
            if color in (None, panel.color):
                color = "black" if min(colors.rgb(panel.color)[:2]) > 130 else "white"
            factors = np.multiply(blueprint.stretch, blueprint.scale)
            size = np.array([1, high]) / (factors.prod() ** (1 / 3) * growth)
            keys = {
                "name": "writing", "picture": rows, "key": {"w": "writing"}, "from": panel.side,
                "at": tuple((panel.middle / factors).round(3).tolist()),
                "size": tuple(size.round(3).tolist()),
            }  # fmt: skip
            return replace(
                blueprint,
                scale=round(blueprint.scale * growth, 4),
                colors={**blueprint.colors, "writing": (str(color),)},
                parts=(*blueprint.parts, BlueprintPart(keys)),
            )
    raise lacking(blueprint, "room for the text", text)
