"""Colours that a prompt asks for beyond one for the whole and one for each part."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, pairwise

import numpy as np

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint, font
from sightbuild.blueprints.blueprint import MARKS, BlueprintPart, walk
from sightbuild.blueprints.edits import lacking
from sightbuild.blueprints.layout import box_around, strokes_of
from sightbuild.blueprints.shades import hue_of
from sightbuild.bricks import colors
from sightbuild.language.prompts.parts import MARKER
from sightbuild.language.prompts.sight import Sight

PATTERNS = {"stripes": {"axis": "y", "every": 3.0, "width": 1.0}, "spots": {"every": 4.0, "size": 2.0}}
_KEPT = frozenset(
    "eyes windows glass wheels tyres skin stand base ground grass lawn water".split()  # noqa: SIM905
)
# A thing is still of its colour when these are not: a blue house may have a red roof.
_NATURAL = _KEPT | frozenset(
    """roof roofs hair beard leaves trunk plate board sea wave rock clouds yard deck sails stripes spots crust
    pages steel blades track hat""".split()  # noqa: SIM905
)


def colors_shown(blueprint: Blueprint) -> set[str]:
    strokes = [stroke for stroke in strokes_of(blueprint, snap=False) if not stroke.fields.get("cut")]
    keyed = (blueprint.color_of(role) for stroke in strokes for role in stroke.fields.get("key", {}).values())
    return {*(stroke.color for stroke in strokes if "key" not in stroke.fields), *keyed}


def natural_colors(blueprint: Blueprint) -> set[str]:
    return {
        blueprint.color_of(role) for role in blueprint.colors if role in _NATURAL and role != blueprint.main
    }


def area_of_hue(areas: Mapping[str, float], color: str) -> float:
    return sum(areas.get(each, 0) for each in hue_of(color))


def rivals(areas: Mapping[str, float], color: str, natural: Collection[str]) -> dict[str, float]:
    """The areas that tell against a thing's being of a colour."""
    return {each: area for each, area in areas.items() if each not in (*hue_of(color), *natural)}


def throughout(blueprint: Blueprint, color: str) -> Blueprint:
    """The blueprint with this main colour, and a shade of it on whatever would otherwise outweigh it."""
    base, *things = blueprint.parts
    if base.name == "ground" and any(part.name == blueprint.main for part in things if part.children):
        for part in [each for each in things if each.fields.get("separate")]:  # The things of a scene.
            blueprint = blueprints.recolor(blueprint, color, part.name)
        return blueprint
    recolored = blueprints.recolor(blueprint, color)
    sight = Sight.of(recolored)
    areas = sight.colors(range(len(sight.strokes)))
    shades = hue_of(color)
    shade = shades[max(shades.index(color) - 1, 0)]
    margin = 1.5 if color == main_color(blueprint) else 1  # In its usual colour, it is already thought right.
    larger = [
        each
        for each, area in areas.items()
        if each not in shades and area > margin * area_of_hue(areas, color)
    ]
    marks = {role for part in walk(blueprint.parts) if part.form in MARKS for role in part.colors}
    changed = {
        role: (shade,)
        for role in blueprint.colors
        if recolored.color_of(role) in larger and role not in _NATURAL and role not in marks
    }
    kept = {role: (recolored.color_of(role),) for role in _NATURAL if changed and role in blueprint.colors}
    return replace(recolored, colors={**recolored.colors, **kept, **changed})


def main_color(blueprint: Blueprint) -> str:
    return (
        blueprint.color_of(blueprint.main) if blueprint.main else strokes_of(blueprint, snap=False)[0].color
    )


def _hue(color: str) -> str:
    word = color.split()[-1]
    return {"nougat": "brown", "azure": "blue", "lime": "green", "lavender": "purple"}.get(word, word)


def other_than(denied: Collection[str], usual: str) -> str:
    """The usual colour, or a common one if that is a shade of one that is denied."""
    hues = set(map(_hue, denied))
    choices = (usual, *(color.name for color in colors.COMMON[1:]))
    return next((name for name in choices if _hue(name) not in hues), "black")


def without(blueprint: Blueprint, denied: Collection[str]) -> Blueprint:
    """The blueprint with no shade of these colours, but in its eyes, its ground and the like."""
    usual = main_color(blueprint)
    blueprint = blueprints.recolor(blueprint, other_than(denied, usual))
    spare = [*denied, main_color(blueprint)]
    changed = {
        role: (other_than(spare, color),)
        for role in blueprint.colors
        if role not in _KEPT and other_than(denied, color := blueprint.color_of(role)) != color
    }
    return replace(blueprint, colors={**blueprint.colors, **changed})


def shaded(blueprint: Blueprint, lightness: float, role: str | None = None) -> Blueprint:
    """The blueprint with a role, by default the main one, a shade lighter, or darker for less than 1."""
    color = blueprint.color_of(role) if role in blueprint.colors and role else main_color(blueprint)
    shades = hue_of(color)
    if not 0 <= (at := shades.index(color) + (1 if lightness > 1 else -1)) < len(shades):
        raise lacking(blueprint, "other shade", color)
    return blueprints.recolor(blueprint, shades[at], role)


def swapped(blueprint: Blueprint, old: str, new: str) -> Blueprint:
    """The blueprint with `new` for every shade of `old`, or of `old` alone if `new` is one too."""
    shades = [
        each
        for each in colors_shown(blueprint)
        if each == old or (is_like(each, old) and not is_like(old, new))
    ]
    if not shades:
        raise lacking(blueprint, "colour", old)
    for shade in shades:
        blueprint = blueprints.swap_color(blueprint, shade, new)
    return blueprint


def is_like(color: str, other: str) -> bool:
    return _hue(color) == _hue(other)


def _contrast(color: str) -> str:
    return "black" if min(colors.rgb(color)[:2]) > 180 else "white"


def standing_out(blueprint: Blueprint, role: str) -> Blueprint:
    """The blueprint with a role in black or white, if it is now a shade of the main colour."""
    main = main_color(blueprint)
    if role == blueprint.main or role not in blueprint.colors or not is_like(blueprint.color_of(role), main):
        return blueprint
    return blueprints.recolor(blueprint, _contrast(main), role)


def _area(role: str, blueprint: Blueprint) -> float:
    """Roughly how much of the model a role colours."""
    strokes = strokes_of(replace(blueprint, colors={**blueprint.colors, role: (MARKER,)}), snap=False)
    sides = (
        np.ptp(each.box, axis=0) if each.solid else np.ones(3) for each in strokes if each.color == MARKER
    )
    return float(sum(side @ np.roll(side, 1) for side in sides))


def trimmed(blueprint: Blueprint, trims: Sequence[str]) -> Blueprint:
    """The blueprint with its largest lesser roles in these colours, or in bands if it has too few."""
    roles = [role for role in blueprint.colors if role != blueprint.main and role not in _KEPT]
    areas = {role: _area(role, blueprint) for role in roles}
    least = _area(blueprint.main, blueprint) / 20 if blueprint.main else 0
    roles = sorted((role for role in roles if areas[role] > least), key=lambda role: -areas[role])
    patterns = [
        role for role in reversed([*blueprint.colors]) if role in (*PATTERNS, "patches") and areas.get(role)
    ]
    roles = list(dict.fromkeys([*patterns, *roles]))
    for role, color in zip(roles, trims, strict=False):
        blueprint = blueprints.recolor(blueprint, color, role)
    return banded(blueprint, [main_color(blueprint), *rest]) if (rest := trims[len(roles) :]) else blueprint


def _solids(blueprint: Blueprint, name: str | None = None) -> tuple[tuple[str, ...], np.ndarray]:
    """The names of the solids of a part or role, by default the main one, and their unscaled box."""
    name = name or blueprint.main
    marked = {**blueprint.colors, name: (MARKER,)}
    unscaled = replace(blueprint, scale=1.0, stretch=(1.0, 1.0, 1.0), colors=marked)
    solids = [each for each in strokes_of(unscaled, snap=False) if each.adds]
    if not (own := [each for each in solids if each.color == MARKER or name in each.names]) and name:
        raise lacking(blueprint, "solid", name)
    names = tuple(dict.fromkeys(last for each in own for last in [*filter(None, each.names)][-1:]))
    return names, box_around(each.box for each in own or solids)


def _painted(blueprint: Blueprint, paint: Sequence[BlueprintPart]) -> Blueprint:
    """The blueprint with paint that goes on before its windows and other patches, where it can."""
    parts = blueprint.parts
    solid = [
        k
        for k, part in enumerate(parts)
        if "paint" not in part.fields and part.name in paint[0].fields.get("only", ())
    ]
    grouped = any(part.children for part in parts[max(solid, default=0) :])
    at = len(parts) if grouped or not solid else max(solid) + 1
    return replace(blueprint, parts=(*parts[:at], *paint, *parts[at:]))


def banded(blueprint: Blueprint, bands: Sequence[str], name: str | None = None) -> Blueprint:
    """The blueprint with a part, or what has its main colour, in level bands from the bottom up.

    Standing letters take the colours in turn instead.
    """
    names, box = _solids(blueprint, name)
    x, y, z = box.T + np.array([[-1, 1], [-1, 1], [0, 0]])
    text = next((part.fields.get("text", "") for part in blueprint.parts if part.name in names), "")
    if len(text) > 1:
        widths = np.array([len(font.bitmap(letter)) + 1 for letter in text])
        edges = box[0, 0] + np.cumsum([0, *widths]) * np.ptp(box[:, 0]) / (widths.sum() - 1)
        boxes = [(span, y, z) for span, letter in zip(pairwise(edges), text, strict=True) if letter != " "]
        bands = bands[::-1]
    else:
        levels = (np.linspace(z[0], z[1], len(bands) + 1) / 0.4).round() * 0.4
        boxes = [(x, y, span) for span in pairwise(levels)]
    paint = [
        BlueprintPart({"name": "bands"}).changed(paint=(color,), only=names or None, box=_floats(spans))
        for color, spans in zip(cycle(bands), boxes)
        if spans[2][0] < spans[2][1]
    ]
    return _painted(blueprint, paint) if paint else blueprint


def _floats(spans: Sequence[Sequence[float]]) -> tuple[tuple[float, ...], ...]:
    return tuple(tuple(round(float(end), 1) for end in span) for span in spans)


def patterned(blueprint: Blueprint, pattern: str) -> Blueprint:
    """The blueprint with one of PATTERNS, in a colour that shows, on what has its main colour."""
    names, box = _solids(blueprint)
    upright = pattern == "stripes" and np.ptp(box, axis=0).argmax() != 1
    settings = {"axis": "z", "every": 2.4, "width": 1.2} if upright else PATTERNS[pattern]
    color = _contrast(main_color(blueprint))
    paint = BlueprintPart({"name": pattern}).changed(
        paint=(pattern,), only=names or None, **{pattern: settings}
    )
    return _painted(replace(blueprint, colors={**blueprint.colors, pattern: (color,)}), [paint])
