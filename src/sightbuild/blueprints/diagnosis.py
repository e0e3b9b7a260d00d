"""What an author should know about a blueprint that is valid, but may not be what they meant."""

from collections.abc import Iterable, Iterator

import numpy as np

from sightbuild.blueprints.blueprint import MARKS, Blueprint
from sightbuild.blueprints.canvas import Canvas
from sightbuild.blueprints.drawing import Drawing, drawing_of, resolved
from sightbuild.blueprints.layout import Stroke
from sightbuild.messages import Message, Option
from sightbuild.shapes.shape import Shape

_LEAST_SAMPLES = 3


def _listed(strokes: Iterable[Stroke]) -> list[str]:
    """Each one's name, or else its line. One that an edit made has no line, and goes by its group's name."""

    def called(stroke: Stroke) -> str:
        part = stroke.part
        if part.name or not part.line:
            return next(filter(None, reversed(stroke.names)), "a part with no name")
        return f"the {part.form or 'paint'} on line {part.line}"

    return list(dict.fromkeys(map(called, strokes)))


def _vanished(drawing: Drawing) -> list[str]:
    from scipy import ndimage

    canvas, shape = drawing.canvas, drawing.shape
    skin = canvas.solid & ~ndimage.binary_erosion(canvas.solid)
    assert shape.paint is not None
    kept = {shape.palette[index] for index in np.unique(shape.paint) if index >= 0}
    inked, owned = (np.bincount(by[skin], minlength=len(canvas.strokes)) for by in (canvas.ink, canvas.owner))

    def shows(index: int, stroke: Stroke) -> bool:
        if stroke.part.form in MARKS:
            return index in drawing.marks
        if stroke.adds and owned[index] > inked[index]:
            return True
        return bool(stroke.fields.get("cut") or (inked[index] >= _LEAST_SAMPLES and stroke.color in kept))

    showing = {id(stroke.part) for index, stroke in enumerate(canvas.strokes) if shows(index, stroke)}
    return _listed(stroke for stroke in canvas.strokes if id(stroke.part) not in showing)


def _loose(canvas: Canvas) -> list[str]:
    from scipy import ndimage

    labels, count = ndimage.label(canvas.solid, np.ones((3, 3, 3)))
    if count == 1:
        return []
    sizes = np.bincount(labels[canvas.solid])
    apart = (sizes >= 8) & (np.arange(len(sizes)) != sizes.argmax())
    return _listed(canvas.strokes[index] for index in np.unique(canvas.owner[apart[labels]]))


def _tips_toward(shape: Shape) -> str | None:
    from scipy.spatial import ConvexHull

    feet = np.argwhere(shape.cells[..., 0])
    corners = np.vstack([feet + corner for corner in np.ndindex(2, 2)])
    edges = ConvexHull(corners).equations
    beyond = edges @ (*(np.argwhere(shape.cells).mean(0)[:2] + 0.5), 1)
    if beyond.max() < -0.1:
        return None
    x, y, _ = edges[beyond.argmax()]
    return ("+x" if x > 0 else "-x") if abs(x) > abs(y) else "+y (the back)" if y > 0 else "-y (the front)"


def findings(drawing: Drawing, for_author: bool = True) -> Iterator[Message]:
    """One who is not the blueprint's author is told to change only the size."""
    if names := _vanished(drawing):
        cause = "These parts do not show at this size: {parts}."
        cure = "Make them larger, bring them to the surface, or give them a colour that differs from it."
        cure, option = (
            (cure, {}) if for_author else ("A larger {size} may show them.", {"size": Option("size")})
        )
        yield Message("vanished-parts", cause, cure, parts=", ".join(names), **option)
    if names := _loose(drawing.canvas):
        cause = "These parts do not touch the rest: {parts}."
        yield Message("loose-parts", cause, "Let them overlap it by a stud.", parts=", ".join(names))
    if side := _tips_toward(drawing.shape):
        cure = "Put a foot or a base under that side, down to z = 0."
        yield Message("tips-over", "The model will tip over toward {side}.", cure, side=side)


def diagnose(blueprint: Blueprint, size: int | None = None, seed: int = 0) -> list[Message]:
    """Parts that do not show or that touch nothing, and whether the model tips over. Empty if all is well."""
    return list(findings(drawing_of(resolved(blueprint, size, seed))))
