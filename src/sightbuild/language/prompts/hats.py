"""Fitting a hat to the head as it is drawn, so that the hat is on top, large enough and in plain sight."""

from dataclasses import replace

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import MARKS, BlueprintPart, evaluated, walk
from sightbuild.blueprints.canvas import SAMPLE, sampled
from sightbuild.bricks import colors
from sightbuild.language.prompts.coloring import main_color
from sightbuild.language.prompts.editing import EditedThing

_LEAST_SCALE = 0.58  # Of a hat's usual size. A smaller crown has no points.
_MOST_OVERHANG, _MOST_GROWTH = 1.35, 1.3
_MOST_LIFT = 4.0  # Studs. What rises further, such as a tail, is no part of the head.
_LEAST_CONTRAST = 70  # The distance between two colours, whose channels go up to 255.
_COVERED = ("comb", "crest", "tuft", "plume", "antenna", "spout", "bow", "tiara")
_POKING = frozenset(["ears", "horns", "horn", "antlers", "antennae", "feelers", "ossicones"])
_LEAST_FULL_CROWN = 0.9  # The scale below which the catalogue's crown has no gaps between its points.
_CORNER, _MIDDLE = (3.4, 5.0), 0.8
_SMALL_CROWN = (
    BlueprintPart({"name": "gold", "box": (5.0, 5.0, (0.0, 3.6))}),
    BlueprintPart({"name": "points", "box": (_CORNER, _CORNER, (3.6, 6.4)), "mirror": "xy"}),
    BlueprintPart({"name": "points", "box": (_MIDDLE, _CORNER, (3.6, 7.6)), "mirror": "y"}),
    BlueprintPart({"name": "points", "box": (_CORNER, _MIDDLE, (3.6, 7.6)), "mirror": "x"}),
    BlueprintPart(
        {"name": "jewels", "paint": ("jewels",), "box": (_MIDDLE, _CORNER, (1.4, 2.8)), "mirror": "y"}
    ),
    BlueprintPart(
        {"name": "jewels", "paint": ("jewels",), "box": (_CORNER, _MIDDLE, (1.4, 2.8)), "mirror": "x"}
    ),
)


def fit_hat(host: EditedThing, hat: EditedThing, fits: float) -> float:
    """Move and widen the host's `head` place for a hat that `fits` so wide a head. Gives the hat's scale.

    A small host grows, a crest is taken away, and a hat that has the head's colour takes another of its own.
    """
    for name in (each for each in _COVERED if each in host.blueprint.part_names and not host.promised(each)):
        host.tried(blueprints.switch, name, False)
    blueprint = host.blueprint
    x, y, z, *given = evaluated(blueprint.places["head"], blueprint.values(), 0)
    factors = np.multiply(blueprint.stretch, blueprint.scale)
    head, wanted = (sum(given) or fits * _LEAST_SCALE) * factors[0], _LEAST_SCALE * fits
    growth = float(np.clip(wanted / (_MOST_OVERHANG * head), 1, _MOST_GROWTH))
    width = float(np.clip(wanted / growth, head, _MOST_OVERHANG * head))
    top, color = _crown_of_head(blueprint, factors * (x, y, z), width)
    place = (x, y, round(float(top / factors[2]), 2), round(float(width / factors[0]), 2))
    host.blueprint = replace(
        blueprint, scale=round(blueprint.scale * growth, 4), places={**blueprint.places, "head": place}
    )
    if any(part.name == "inner ears" and part.form in MARKS for part in walk(blueprint.parts)):
        host.tried(blueprints.switch, "inner ears", False)  # They would be drawn on the hat.
    if not hat.colored and not _differ(main_color(hat.blueprint), color):
        usual = blueprints.kind(hat.kind)
        choices = (*map(usual.color_of, usual.colors[usual.main]), "red", "blue")
        hat.tried(blueprints.recolor, next(each for each in choices if _differ(each, color)))
    scale = width * growth / fits
    if hat.kind == "crown" and scale < _LEAST_FULL_CROWN:
        hat.blueprint = replace(hat.blueprint, parts=_SMALL_CROWN)
    return scale


def _differ(color: str, other: str) -> bool:
    return bool(np.linalg.norm(np.subtract(colors.rgb(color), colors.rgb(other))) >= _LEAST_CONTRAST)


def _crown_of_head(blueprint: Blueprint, place: np.ndarray, width: float) -> tuple[float, str]:
    """The height and the colour of the head under a hat. Ears and horns may come through it, but not eyes."""
    canvas = sampled(blueprint)
    bears = np.array([*(_POKING.isdisjoint(each.names) for each in canvas.strokes), False])[canvas.owner]
    columns = np.argwhere(bears.any(2))
    levels = bears.shape[2] - 1 - bears[tuple(columns.T)][:, ::-1].argmax(1)
    heights = (levels + 1) * SAMPLE[2] + canvas.corner[2]
    away = np.linalg.norm((columns + 0.5) * SAMPLE[:2] + canvas.corner[:2] - place[:2], axis=1)
    under = (away <= width / 2) & (abs(heights - place[2]) <= _MOST_LIFT)
    if not under.any():
        return float(place[2]), main_color(blueprint)
    inks = canvas.ink[(*columns[under].T, levels[under])]
    top = max(place[2], np.quantile(heights[under], 0.75, method="lower"))
    return float(top), canvas.strokes[int(np.bincount(inks).argmax())].color
