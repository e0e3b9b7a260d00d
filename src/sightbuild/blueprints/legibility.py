"""Keeping a face's marks visible, whatever colours the face is given."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
from scipy import ndimage

from sightbuild.blueprints.blueprint import MARKS, Blueprint, BlueprintPart, rewritten, walk
from sightbuild.blueprints.drawing import drawing_of
from sightbuild.blueprints.layout import strokes_of
from sightbuild.bricks import colors
from sightbuild.shapes import grid

_FACE = ("eyes", "eye", "pupils", "nose", "mouth")
_INKS = ("black", "yellow", "white", "medium azure")  # The first that stands out is taken.
_FAINT = 75.0  # Two colours that are nearer than this in sRGB look alike at the size of an eye.
_MOST_ALIKE = 0.45  # The share of the surface around a mark that may look like it.


def _is_of_the_face(part: BlueprintPart) -> bool:
    return part.form in MARKS and part.name in _FACE


def _share_alike(color: str, surround: list[str]) -> float:
    gaps = np.linalg.norm(
        np.array([colors.rgb(each) for each in surround], float) - colors.rgb(color), axis=1
    )
    return float((gaps < _FAINT).mean())


def faint_marks(blueprint: Blueprint) -> dict[int, tuple[BlueprintPart, str]]:
    """By their ids, a face's marks that are lost in the colours around them, each with one that shows.

    The white of an eye may be lost, so long as its pupil is not.
    """
    marks = {id(each.part): each.part for each in strokes_of(blueprint) if _is_of_the_face(each.part)}
    if not marks:
        return {}
    drawing = drawing_of(blueprint)
    shape, strokes = drawing.shape, drawing.canvas.strokes
    assert shape.paint is not None
    skin = shape.cells & ndimage.binary_dilation(grid.outside(shape.cells), border_value=1)
    has_pupils = any(part.name == "pupils" for part in marks.values())
    faint = {}
    for key, part in marks.items():
        own = np.isin(drawing.marked_by, [k for k, each in enumerate(strokes) if each.part is part]) & skin
        around = ndimage.binary_dilation(own) & ~own & skin
        if not around.any() or (has_pupils and part.name == "eyes"):
            continue
        surround = [shape.palette[k] for k in shape.paint[around]]
        if all(_share_alike(shape.palette[k], surround) > _MOST_ALIKE for k in np.unique(shape.paint[own])):
            faint[key] = part, min(_INKS, key=lambda ink: _share_alike(ink, surround))
    return faint


def legible(blueprint: Blueprint, kept: Collection[str] = ()) -> Blueprint:
    """The blueprint with a colour that shows for each of its `faint_marks`, but for those named in `kept`."""
    if not any(map(_is_of_the_face, walk(blueprint.parts))):
        return blueprint
    faint = faint_marks(blueprint)

    def inked(part: BlueprintPart) -> BlueprintPart:
        if id(part) not in faint or part.name in kept:
            return part
        ink = faint[id(part)][1]
        if "key" not in part.fields:
            return part.changed(color=(ink,))
        return part.changed(key={**part.fields["key"], next(iter(part.fields["key"])): ink})

    return replace(blueprint, parts=rewritten(blueprint.parts, inked)) if faint else blueprint
