"""Poses, and extra limbs and the like, for the creatures that have one of the shared bodies."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.blueprint import MARKS, BlueprintPart, evaluated, rewritten
from sightbuild.blueprints.edits import lacking, switch
from sightbuild.blueprints.layout import box_around, strokes_of
from sightbuild.blueprints.legibility import legible
from sightbuild.language.prompts import coloring
from sightbuild.language.prompts.naming import is_creature, theme_of
from sightbuild.language.prompts.parts import loose_parts, strokes_called

MOST_HEADS = 3
_HEADS_APART = 8.0  # Studs.
_PLAIN_BEAST = {"body", "neck", "legs", "paws", "feet", "tail", "head", "collar"}


def _part(name: str, **fields: Any) -> BlueprintPart:
    return BlueprintPart({"name": name, **fields})


def _with_numbers(blueprint: Blueprint, **numbers: float) -> Blueprint:
    return replace(blueprint, numbers={**blueprint.numbers, **{k: (v,) for k, v in numbers.items()}})


def _solid_parts(blueprint: Blueprint) -> set[str]:
    return {each.names[0] for each in strokes_of(blueprint, snap=False) if each.adds}


def _box_of(blueprint: Blueprint, *names: str) -> NDArray:
    """The unscaled box of the first of these parts that the blueprint has."""
    strokes = strokes_of(replace(blueprint, scale=1.0, stretch=(1.0, 1.0, 1.0)), snap=False)
    for name in names:
        if boxes := [each.box for each in strokes if each.adds and name in each.names]:
            return box_around(boxes)
    raise lacking(blueprint, "part", names[0])


def _is_person(blueprint: Blueprint) -> bool:
    return {"legs", "torso", "shoulders"} <= blueprint.numbers.keys() and "hips" in blueprint.part_names


def _is_beast(blueprint: Blueprint) -> bool:
    return {"legs", "leg_width", "back"} <= blueprint.numbers.keys()


def _sits(blueprint: Blueprint) -> bool:
    """Whether a creature sits as it is drawn, or has no legs to speak of, as a bird or a frog has."""
    haunched = {"shoulders", "head_z"} <= blueprint.numbers.keys()
    return haunched or theme_of(blueprint.name) in ("birds", "bugs", "reptiles") or not is_creature(blueprint)


def _sitting(blueprint: Blueprint) -> Blueprint | None:
    if _is_person(blueprint):
        across = (1.0, blueprint.values()["width"])
        legs = _part("legs", color=("trousers",), box=(across, (-6.0, 2.0), (0.0, 2.0)), mirror="x")
        shoes = _part("shoes", color=("shoes",), box=(across, (-7.0, -5.0), (0.0, 2.8)), mirror="x")
        rest = (part for part in blueprint.parts if part.name not in ("legs", "shoes"))
        return replace(_with_numbers(blueprint, legs=2.4), parts=(legs, shoes, *rest))
    if _is_beast(blueprint) and not blueprint.odd and _solid_parts(blueprint) <= _PLAIN_BEAST:
        body = _part("body", prism=((-3.0, 0.0), (5.0, 0.0), (5.0, 3.6), (1.0, 9.2), (-3.0, 9.2)), x=3.0)
        haunches = _part("haunches", box=((2.0, 4.0), (0.0, 5.0), (-1.2, 4.0)), round=1.2, mirror="x")
        legs = _part("legs", color=("legs",), box=((1.0, 3.0), (-4.0, -2.0), (0.0, 6.0)), mirror="x")
        paws = _part("paws", color=("feet",), box=((1.0, 3.0), (-5.0, -2.0), (0.0, 1.2)), mirror="x")
        chest = _part("belly", paint=("belly",), only=("body",), box=(1.0, (-3.0, -2.0), (0.0, 8.0)))
        rest = (part for part in blueprint.parts if part.name in ("tail", "head") or not part.form)
        seated = _with_numbers(blueprint, length=10.0, back=2.4, head_y=-2.0, head_z=10.8)
        return replace(seated, parts=(body, haunches, chest, legs, paws, *rest))
    return blueprint if _sits(blueprint) else None


def astride(blueprint: Blueprint) -> Blueprint:
    """A person as a rider, whose legs hang below the seat at z = 0."""
    if not _is_person(blueprint):
        raise lacking(blueprint, "pose", "riding")
    width = blueprint.values()["width"]
    cloth = ("skirt" if blueprint.has("skirt") else "trousers",)
    legs = (
        _part("legs", color=cloth, box=(width + 2, 2.0, (0.0, 2.0))),
        _part("legs", color=cloth, box=((width, width + 2), (-2.0, 1.0), (-3.2, 0.4)), mirror="x"),
        _part("shoes", color=("shoes",), box=((width, width + 2), (-3.0, 1.0), (-4.4, -2.8)), mirror="x"),
    )
    rest = (part for part in blueprint.parts if part.name not in ("legs", "shoes", "skirt", "hem"))
    return replace(_with_numbers(blueprint, legs=2.4), parts=(*legs, *rest))


def _curled_up(blueprint: Blueprint) -> Blueprint | None:
    """A creature that is drawn sitting, such as a cat, lying with its tail along its side."""
    if not {"shoulders", "head_z"} <= blueprint.numbers.keys() or "haunches" not in blueprint.part_names:
        return None
    body = _part("body", box=(4.0, (0.0, 11.0), (-1.2, 5.2)), round=1.6)
    paws = _part("paws", color=("paws",), box=((1.0, 3.0), (-6.0, 1.0), (0.0, 1.2)), mirror="x")
    tail = _part("tail", color=("tail",), box=((3.0, 6.0), (2.0, 11.0), (0.0, 1.6)))
    rest = (part for part in blueprint.parts if part.name in ("head", "stripes", "spots", "patches"))
    lowered = replace(_with_numbers(blueprint, head_z=4.0), parts=(body, paws, tail, *rest))
    return lowered if {"paws", "tail"} <= blueprint.colors.keys() else None


def _lying(blueprint: Blueprint) -> Blueprint | None:
    if not _is_beast(blueprint):
        return _curled_up(blueprint)
    values = blueprint.values()
    width, chest = values["width"], -values["length"] / 2
    spans = ((width - 2, width), (chest - 4, chest + 2), (0.0, 1.6))
    paws = _part("legs", color=("legs",), box=spans, mirror="x")
    lowered = replace(_with_numbers(blueprint, legs=-0.4), parts=(paws, *blueprint.parts))
    return lowered if _box_of(lowered, "body")[0, 2] <= 0 else None


def _sleeping(blueprint: Blueprint) -> Blueprint | None:
    """Lying with its head down and its eyes shut."""

    def shut(part: BlueprintPart) -> BlueprintPart:
        if part.name != "eyes" or part.form not in MARKS:
            return part
        if part.form == "dot":
            return part.changed(size=(2.0, 0.4), color=("black",))
        return part.changed(
            picture=part.fields["picture"][:1],
            size=(1.0, 0.4),
            key=dict.fromkeys(part.fields["key"], "black"),
        )

    if not (lying := _lying(blueprint)):
        return None
    if (neck := lying.values().get("neck", 4)) < 4:
        lying = _with_numbers(lying, neck=min(neck, -0.4))
    return legible(replace(lying, parts=rewritten(lying.parts, shut)))


def _waving(blueprint: Blueprint) -> Blueprint | None:
    if not _is_person(blueprint) or "sleeves" not in blueprint.part_names:
        return None
    values = blueprint.values()
    width, top = values["width"], values["shoulders"]
    across = (-width - 4, -width - 2)
    arm = (
        _part("sleeves", box=((-width - 4, 1 - width), 1.0, (top - 1.6, top))),
        _part("sleeves", box=(across, 1.0, (top, top + 3.2))),
        _part("hands", color=("hands",), box=((-width - 5, -width - 2), 1.0, (top + 3.2, top + 5.6))),
    )
    parts = rewritten(
        blueprint.parts, lambda part: part.changed(mirror=None) if part.name == "arms" else part
    )
    return replace(blueprint, parts=(*parts, _part("arms", color=("sleeves",), parts=arm)))


def _standing(blueprint: Blueprint) -> Blueprint | None:
    upright = theme_of(blueprint.name) in ("birds", "prehistoric") or not is_creature(blueprint)
    return blueprint if upright or _is_person(blueprint) or _is_beast(blueprint) else None


def _swimming(blueprint: Blueprint) -> Blueprint | None:
    return blueprint if theme_of(blueprint.name) == "sea" and "stand" in blueprint.part_names else None


def _flying(blueprint: Blueprint) -> Blueprint | None:
    """What cannot fly gets wings. What can is drawn at rest, and has no such pose."""
    if strokes_called("wings", blueprint) or "rotor" in blueprint.part_names:
        return None
    return switch(blueprint, "wings", True) if "wings" in blueprint.part_names else grown(blueprint, "wings")


def holding_up(blueprint: Blueprint) -> Blueprint:
    """A person with one hand raised and out to the side, so that a balloon in it does not hide the face."""
    raised, values = posed(blueprint, "waving"), blueprint.values()
    return replace(
        raised, places={**raised.places, "hand": (-values["width"] - 4, 0.0, values["shoulders"] + 4.4, 16.0)}
    )


def _smiling(blueprint: Blueprint) -> Blueprint | None:
    smiles = (each.fields.get("picture") == ("m..m", ".mm.") for each in strokes_of(blueprint, snap=False))
    return blueprint if any(smiles) else None


POSES: dict[str, Callable[[Blueprint], Blueprint | None]] = {
    word: pose
    for listed, pose in {
        "sitting, sitting down, sits, sat, seated, sitting up": _sitting,
        "lying, lying down, laying, laying down, lies, resting": _lying,
        "sleeping, asleep, sleeps, napping": _sleeping,
        "waving, waves": _waving,
        "standing, standing up, stands": _standing,
        "swimming": _swimming,
        "flying": _flying,
        "smiling, smiley, happy": _smiling,
    }.items()
    for word in listed.split(", ")
}


def posed(blueprint: Blueprint, word: str) -> Blueprint:
    """The blueprint in one of POSES. Raises `Lacking` if its body cannot take that pose in one piece."""
    result = POSES[word](blueprint)
    if not result or (result is not blueprint and loose_parts(result) - loose_parts(blueprint)):
        raise lacking(blueprint, "pose", word)
    return result


def with_heads(blueprint: Blueprint, count: int) -> Blueprint:
    """The creature with heads side by side, on shoulders that are wide enough for them."""
    own = [part for part in blueprint.parts if part.name in ("head", "neck")]
    if not (1 < count <= MOST_HEADS and any(part.name == "head" and part.children for part in own)):
        raise lacking(blueprint, "row or ring", "head")
    step = float(np.ceil(np.ptp(_box_of(blueprint, "head")[:, 0]) / 2) * 2 + 2)
    step = max(step, _HEADS_APART)
    half, (low, high) = step * (count - 1) / 2, _box_of(blueprint, "neck", "head")
    spans = (half + 2, (float(low[1]), float(high[1])), (float(low[2]) - 0.8, float(low[2]) + 2.4))
    heads = _part("heads", at=(-half, 0.0, 0.0), row=({"count": float(count), "step": (step, 0.0, 0.0)},))
    rest = [part for part in blueprint.parts if part not in own]
    return replace(blueprint, parts=(_part("shoulders", box=spans), heads.changed(parts=tuple(own)), *rest))


def _wings(blueprint: Blueprint) -> BlueprintPart:
    low, high = _box_of(blueprint, "body", "torso", "shell", "walls", "hull", "cab")
    x, z, y = (
        float(high[0]),
        float(low[2] + 0.7 * (high[2] - low[2])),
        float(np.round((low[1] + high[1]) / 2)),
    )
    y = float(high[1]) - 1 if "torso" in blueprint.part_names else y
    outline = (
        (x - 2, z - 2),
        (x + 2, z - 1.2),
        (x + 6, z + 3.2),
        (x + 6, z + 6),
        (x + 2, z + 4),
        (x - 2, z + 0.8),
    )
    return _part("wings", prism=outline, y=(y, y + 2), mirror="x")


def _horns(blueprint: Blueprint, pair: bool = True) -> BlueprintPart:
    if "head" not in blueprint.places:
        raise lacking(blueprint, "place", "head")
    _, y, z, *size = map(float, evaluated(blueprint.places["head"], blueprint.values(), 0))
    half = max(1.0, sum(size) / 2)
    spans = ((half - 1, half) if pair else 1.0, (y - 1, y + 1), (z - 1.6, z + (3.2 if pair else 4.8)))
    return _part("horns" if pair else "horn", box=spans, taper=(1.0, 0.4)).changed(
        mirror="x" if pair else None
    )


def _cape(blueprint: Blueprint) -> BlueprintPart:
    """It hangs behind one who is upright, and lies over the back of one on four legs."""
    (_, front, low), (x, back, high) = _box_of(blueprint, "torso", "body").round(1).tolist()
    if back - front > 1.3 * (high - low):
        return _part("cape", box=(x + 1, (front + 2, back - 1), ((low + high) / 2, high + 0.8)), round=0.8)
    bottom = max(0.0, min(low, 1.2))
    return _part(
        "cape",
        box=(x + 3, (back - 1, back + 2), (bottom, high)),
        taper=((x + 1) / (x + 3), 0.6),
        lean=(0.0, -0.5),
    )


def _spikes(blueprint: Blueprint) -> BlueprintPart:
    (_, front, _), (_, back, high) = _box_of(blueprint, "body", "shell").round(1).tolist()
    row = {"count": float(max(1, (back - front - 2) // 3)), "step": (0.0, 3.0, 0.0)}
    return _part(
        "spikes", box=(1.0, (front + 2, front + 4), (high - 2.4, high + 2)), taper=(1.0, 0.5), row=(row,)
    )


def _hair(name: str, blueprint: Blueprint) -> BlueprintPart:
    (_, front, chin), (x, back, crown) = _box_of(blueprint, "face", "skull").round(1).tolist()
    if name in ("beard", "moustache") and not _is_person(blueprint):
        raise lacking(blueprint, "place for", name)
    spans = {
        "beard": ((0.0, x - 1), (front - 1, front + 2), (chin - 1.6, chin + 1.2)),
        "moustache": ((0.0, x - 1), (front - 1, front + 1), (chin + 2, chin + 2.8)),
        "pigtails": ((x - 1, x + 3), (back - 4, back - 2), (crown - 4, crown - 0.8)),
        "ponytail": ((0.0, 1.0), (back - 1, back + 3), (crown - 4.8, crown + 0.4)),
    }
    return _part(name, box=spans[name], mirror="x")


_HAIR = ("beard", "moustache", "pigtails", "ponytail")
LIMBS: dict[str, Callable[[Blueprint], BlueprintPart]] = {
    "wings": _wings,
    "horns": _horns,
    "horn": lambda blueprint: _horns(blueprint, pair=False),
    "cape": _cape,
    "spikes": _spikes,
    **{name: partial(_hair, name) for name in _HAIR},
}


def grown(blueprint: Blueprint, limb: str) -> Blueprint:
    """The blueprint with one of LIMBS, as a part and a role of that name."""
    color = "bright light orange" if coloring.main_color(blueprint) == "white" else "white"
    if limb == "cape":
        color = coloring.other_than([coloring.main_color(blueprint)], "red")
    if limb in _HAIR and "hair" in blueprint.colors:
        color = "hair"
    if limb in _HAIR[2:] and "long hair" in blueprint.features:
        blueprint = replace(blueprint, features={**blueprint.features, "long hair": "off"})
    if (single := limb[:-1]) in blueprint.features:  # A pair of horns takes the place of the optional one.
        kept = rewritten(blueprint.parts, lambda part: None if part.fields.get("if") == single else part)
        blueprint = replace(blueprint, parts=kept)
    part = LIMBS[limb](blueprint).changed(color=(limb,))
    result = replace(blueprint, colors={**blueprint.colors, limb: (color,)}, parts=(part, *blueprint.parts))
    if loose_parts(result) - loose_parts(blueprint):
        raise lacking(blueprint, "place for", limb)
    return result
