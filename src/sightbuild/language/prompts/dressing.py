"""Clothes for a creature that has none of its own. They are painted on, so they fit any body."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import MARKS, BlueprintPart, rewritten
from sightbuild.blueprints.edits import lacking
from sightbuild.blueprints.layout import Stroke, box_around, strokes_of
from sightbuild.language.prompts import coloring
from sightbuild.language.prompts.sight import Sight

_NECK, _FEET = ("neck",), ("legs", "feet", "paws", "hooves", "toes")
# What each garment covers.
GARMENTS = {
    word: covered
    for listed, covered in {
        "scarf, collar, bandana, necklace": _NECK,
        "boots, wellies, wellingtons, shoes, trainers, sneakers, socks, slippers": _FEET,
        "jumper, sweater, shirt, tshirt, t shirt, jacket, coat, raincoat, hoodie, vest, waistcoat, jersey": (
            "body", "torso", "arms", "haunches",
        ),
        "trousers, pants, jeans, leggings": ("legs", "hips", "haunches"),
        "gloves, mittens": ("hands", "paws"),
    }.items()
    for word in listed.split(", ")
}  # fmt: skip
_LEAST_SHOWN = 12  # Square studs.
_BAND, _ANKLE = 1.6, 2.0  # Studs.


def _called(strokes: Sequence[Stroke], names: Collection[str]) -> list[Stroke]:
    return [each for each in strokes if any(name in names for name in each.names)]


def _neck(head: NDArray, body: NDArray) -> NDArray:
    """A band under a head that is held high, or behind one that is held out in front."""
    band = box_around([head, body])
    if head[0, 2] > body[1, 2] - 2:
        band[:, 2] = head[0, 2] - _BAND, head[0, 2]
        band[1, 1] = head[1, 1] + 2
    else:
        start = max(head[1, 1], body[0, 1])
        band[:, 1] = start, start + 2
        band[0, 2] = body[0, 2]
    return band


def has_eyes_in_front(blueprint: Blueprint) -> bool:
    eyes = _called(strokes_of(blueprint, snap=False), ("eyes",))
    return not any(each.fields.get("from") in ("left", "right") for each in eyes)


def goggled(blueprint: Blueprint, name: str) -> Blueprint:
    """A creature whose eyes are on the sides of its head, with glasses painted over them."""
    rows = ("ffff.", "fllff", "ffff.")
    lenses = "black" if name.startswith("sun") else "bright light blue"

    def covered(part: BlueprintPart) -> BlueprintPart:
        if part.name != "eyes" or part.form not in MARKS:
            return part
        at = part.fields.get("dot") or part.fields.get("at")
        return part.changed(
            name=name, dot=None, color=None, size=None, at=at, picture=rows, key={"f": name, "l": lenses}
        )

    frames = "white" if coloring.main_color(blueprint) == "black" else "black"
    return replace(
        blueprint, colors={**blueprint.colors, name: (frames,)}, parts=rewritten(blueprint.parts, covered)
    )


def dressed(blueprint: Blueprint, garment: str) -> Blueprint:
    """The blueprint wearing one of GARMENTS, as a part and a role of that name."""
    unscaled = replace(blueprint, scale=1.0, stretch=(1.0, 1.0, 1.0))
    solids = [each for each in strokes_of(unscaled, snap=False) if each.adds]
    covered = GARMENTS[garment]
    head = _called(solids, ("skull", "face")) or _called(solids, ("head",))
    under = _called(solids, ("neck", "body", "torso", "mane") if covered is _NECK else covered)
    if not under or (covered is _NECK and not head):
        raise lacking(blueprint, "place for", garment)
    box = box_around(each.box for each in under)
    if covered is _NECK:
        trunk = _called(solids, ("body", "torso")) or under
        box = _neck(box_around(each.box for each in head), box_around(each.box for each in trunk))
    elif covered is _FEET:
        box[1, 2] = box[0, 2] + _ANKLE
    box[:, 0] += (-1, 1)
    only = tuple(dict.fromkeys([*filter(None, each.names)][-1] for each in under))
    spans = tuple(map(tuple, np.round(box.T, 1).tolist()))
    paint = BlueprintPart({"name": garment}).changed(paint=(garment,), only=only, box=spans)
    color = coloring.other_than([coloring.main_color(blueprint)], "red")
    worn = replace(blueprint, colors={**blueprint.colors, garment: (color,)}, parts=(*blueprint.parts, paint))
    sight = Sight.of(worn)
    if sight.inked([len(sight.strokes) - 1], color) < _LEAST_SHOWN:
        raise lacking(blueprint, "place for", garment)
    return worn
