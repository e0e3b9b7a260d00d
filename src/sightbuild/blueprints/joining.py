"""Several things as one blueprint: worn, held, seated, stacked or side by side. And standing letters."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sightbuild.blueprints import font
from sightbuild.blueprints.blueprint import Blueprint, BlueprintPart, evaluated
from sightbuild.blueprints.canvas import SAMPLE, Canvas, sampled
from sightbuild.blueprints.edits import lacking, match
from sightbuild.blueprints.faults import MAX_LETTERS
from sightbuild.blueprints.layout import CELL, grid_shift
from sightbuild.blueprints.nesting import nested
from sightbuild.errors import BadInput

_RESTING = ("top", "back", "seat")  # Places where a thing is set down, and keeps a size that shows it.
_HELD = ("hand", "mouth")
_MOST_GROWTH_TO_HOLD = 1.35
_LEAST_SCALE, _MOST_GROWTH = 0.7, 2.0
_BULK = 1.8  # A hand's room over the thickest thing that it holds. A thicker one would hide the face.
_BASE = 0.8
_SHARED, _LEAST_IN_A_ROW = 0.8, 0.55  # The share of a host's length that a row takes, and its things' scale.
_SHELTERED, _WELL_SHELTERED = 0.4, 0.8  # The shares of a thing that must and should be under another.
_NEAR = 2.0  # Studs. A wider hollow, such as a bucket's, has room in it.
_GRIP = 64  # Samples that two things must share, which is two plates of one stud.


def _tuple(values: NDArray) -> tuple[float, ...]:
    return tuple((np.round(values, 3) + 0.0).tolist())


def _place(blueprint: Blueprint, name: str) -> tuple[NDArray, float | None]:
    """A place in studs from the origin, and the size of what fits there."""
    x, y, z, *size = evaluated(blueprint.places[name], blueprint.values(), 0)
    factors = np.multiply(blueprint.stretch, blueprint.scale)
    return factors * (x, y, z), abs(size[0]) * factors[0] if size and size[0] else None


def _top(canvas: Canvas) -> NDArray:
    """The highest point above the middle of what was drawn, or above the nearest point that has one.

    Where that is only the ground, as it is between a fence's posts, it is the nearest high point.
    """
    columns = np.argwhere(canvas.solid.any(2))
    middle = canvas.box.mean(0)
    away = np.linalg.norm((columns + 0.5) * SAMPLE[:2] + canvas.corner[:2] - middle[:2], axis=1)
    heights = canvas.solid.shape[2] - canvas.solid[tuple(columns.T)][:, ::-1].argmax(1)
    high = heights > 0.7 * heights.max()
    if heights[away.argmin()] < 0.25 * heights.max() and away[high].min() <= _NEAR:
        away[~high] = np.inf
    i, j = columns[away.argmin()]
    top = (np.array([i, j, np.flatnonzero(canvas.solid[i, j])[-1] + 0.5]) + 0.5) * SAMPLE + canvas.corner
    return np.where(abs(top - middle) < (0.5, 0.5, 0), middle, top)


def _with_group(host: Blueprint, thing: Blueprint, scale: float, at: NDArray) -> Blueprint:
    """The host with the thing added, at a scale and a place that are given in studs."""
    factors = np.multiply(host.stretch, host.scale)
    inner = _tuple(scale / factors)
    keys = {"scale": inner[0] if len(set(inner)) == 1 else inner, "at": _tuple(at / factors)}
    host, group = nested(host, thing, thing.name.lower(), **keys)
    return replace(host, parts=(*host.parts, group))


def _sinking(host: Canvas, thing: Canvas, at: NDArray) -> float:
    """How far the thing, with its origin `at`, must be lowered to be well joined to the host."""
    points = np.argwhere(thing.solid) + np.round((thing.corner + at - host.corner) / SAMPLE).astype(int)
    points = points[((points[:, :2] >= 0) & (points[:, :2] < host.solid.shape[:2])).all(1)]
    shared = []
    for plates in range(int((at[2] + thing.box[0, 2]) / CELL[2]) + 1):
        z = points[:, 2] - 2 * plates
        within = (z >= 0) & (z < host.solid.shape[2])
        shared.append(host.solid[points[within, 0], points[within, 1], z[within]].sum())
        if shared[-1] >= _GRIP:
            break
    return float(np.argmax(shared) * CELL[2]) if shared else 0.0


def _off_its_stand(thing: Blueprint) -> Blueprint:
    return replace(thing, features={**thing.features, "stand": "off"}) if "stand" in thing.features else thing


def attach(host: Blueprint, thing: Blueprint, place: str = "top") -> Blueprint:
    """The host with the usual model of `thing` joined on at a place, sized for it and off its stand.

    Every blueprint has a `top`. The host grows if what it carries would be too small to recognise.
    Choose the host's variant first, with `varied`: the thing does not move with its numbers.
    """
    name = match(place, [*host.places, "top"])
    if not name:
        raise lacking(host, "place", place)
    thing = _off_its_stand(thing)
    under, over = sampled(host), sampled(thing)
    point, size = _place(host, name) if name in host.places else (_top(under), None)
    extents = over.box[1] - over.box[0]
    narrow, wide = sorted((under.box[1] - under.box[0])[:2].tolist())
    size = size or 0.7 * min((narrow * wide) ** 0.5, 2 * narrow)  # A thing may overhang a wall or a fence.
    grip, fitted = _place(thing, "grip") if "grip" in thing.places else (None, None)
    if name in _HELD:
        scale = size / max(extents.max(), _BULK * extents.min())
    else:
        scale = (
            size / (fitted or extents[:2].max()) if name not in _RESTING else min(1, size / extents[:2].max())
        )
    if name in _RESTING + _HELD and scale < _LEAST_SCALE:
        growth = min(_MOST_GROWTH if name in _RESTING else _MOST_GROWTH_TO_HOLD, _LEAST_SCALE / scale)
        host = replace(host, scale=round(host.scale * growth, 4))
        under, point, scale = sampled(host), point * growth, scale * growth
    if grip is None or name in _RESTING:
        grip = np.array([*over.box.mean(0)[:2], over.box[0, 2]])
    hangs = name == "head" and grip[2] > over.box.mean(0)[2]  # As glasses do, at a set height.
    at = point - grip * scale
    at[2] = max(at[2], -over.box[0, 2] * scale)
    at = np.where(abs(at) < 0.25, 0, np.round(at / CELL) * CELL)
    small = replace(thing, scale=thing.scale * scale, odd=host.odd)
    if not hangs:
        at[2] -= _sinking(under, sampled(small), at)
    return _with_group(host, thing, scale, at)


def attach_row(host: Blueprint, things: Sequence[Blueprint], place: str = "top") -> Blueprint:
    """The host with several things next to each other on its top or its seat. It grows to make room.

    Raises `Lacking` if they would be too small to recognise, or if one would have nothing to stand on.
    """
    things = [_off_its_stand(thing) for thing in things]
    boxes, sides = [sampled(thing).box for thing in things], np.ptp(sampled(host).box, axis=0)
    axis = int(place == "top" and sides[1] > 1.5 * sides[0])
    widths = np.array([box[1, axis] - box[0, axis] + 1 for box in boxes])
    scale = min(1.0, _SHARED * sides[axis] / widths.sum())
    growth = float(np.clip(_LEAST_SCALE / scale, 1, _MOST_GROWTH))
    host, scale = replace(host, scale=round(host.scale * growth, 4)), float(scale * growth)
    if scale < _LEAST_IN_A_ROW:
        raise lacking(host, "room at the place", place)
    under = sampled(host)
    point = _place(host, place)[0] if place in host.places else _top(under)
    point[axis] = under.box.mean(0)[axis]
    for thing, box, offset in zip(things, boxes, widths.cumsum() - (widths + widths.sum()) / 2, strict=True):
        at = point + (np.eye(3)[axis] * offset - (*box.mean(0)[:2], box[0, 2])) * scale
        at = np.round(at / CELL) * CELL
        sinking = _sinking(under, sampled(replace(thing, scale=thing.scale * scale, odd=host.odd)), at)
        if sinking > max(0.3 * point[2], _NEAR):
            raise lacking(host, "room at the place", place)
        host = _with_group(host, thing, scale, at - (0, 0, sinking))
    return host


def _columns(canvas: Canvas) -> NDArray[np.bool_]:
    """What was drawn, with one line of samples for each stud."""
    (wide, deep, high), (across, along) = canvas.solid.shape, (CELL / SAMPLE).round().astype(int)[:2]
    return np.asarray(canvas.solid.reshape(wide // across, across, deep // along, along, high).any((1, 3)))


def _most_sheltered(over: Canvas, under: Canvas, floor: float) -> tuple[float, NDArray]:
    """The largest share of one thing that can be under another, and the offset near the front that gives it.

    What is lower than `floor` is the ground, and is in nothing's way.
    """
    roof, own, first = _columns(over), _columns(under), round(floor / SAMPLE[2]) + 1
    heights = np.where(own.any(2), own.shape[2] - own[..., ::-1].argmax(2), 0)
    room = np.where(roof[..., first:].any(2), roof[..., first:].argmax(2) + first, np.inf)
    padded = np.pad(room, [(n, n) for n in heights.shape], constant_values=np.inf)
    rooms = sliding_window_view(padded, heights.shape)
    # The way in from the front must be clear too, or the thing would be shut inside.
    fits = np.logical_and.accumulate((rooms > heights).all((2, 3)), axis=1)
    covered = (np.isfinite(rooms) & (heights > 0)).sum((2, 3)) / (heights > 0).sum() * fits
    offsets = np.argwhere(covered >= 0.9 * covered.max()) - heights.shape + over.corner[:2] - under.corner[:2]
    return float(covered.max()), np.append(offsets[(offsets[:, 1] + 0.1 * abs(offsets[:, 0])).argmin()], 0)


def shelter(host: Blueprint, thing: Blueprint) -> Blueprint:
    """The host with the thing on the ground under it. It grows, and the thing shrinks, to make room.

    Raises `Lacking` if no part of the host overhangs so much room.
    """
    thing, partly = _off_its_stand(thing), []
    for growth, scale in ((1.0, 1.0), (1.0, 0.8), (1.3, 0.7), (1.6, 0.7), (2.0, 0.7), (2.0, 0.6), (2.4, 0.6)):
        grown = replace(host, scale=round(host.scale * growth, 4))
        small = replace(thing, scale=thing.scale * scale, odd=host.odd)
        share, at = _most_sheltered(sampled(grown), sampled(small), _BASE * growth)
        if share >= _WELL_SHELTERED:
            return _with_group(grown, thing, scale, at)
        if share >= _SHELTERED:
            partly.append(_with_group(grown, thing, scale, at))
    if not partly:
        raise lacking(host, "place", "under")
    return partly[0]


def side_by_side(
    things: Sequence[Blueprint], ground: str = "green", in_front: Collection[int] = ()
) -> Blueprint:
    """The things' usual models in a row from left to right, on one base.

    Those whose indices are `in_front` stand before the thing that precedes them, not to its right.
    """
    name = " and ".join(thing.name for thing in things)
    scene = Blueprint(name[:300], (), colors={"ground": (ground,)})
    boxes = [sampled(thing).box for thing in things]
    rooms = np.ceil([np.ptp(box, axis=0)[:2] for box in boxes]) + 1
    files = np.split(np.arange(len(things)), [k for k in range(1, len(things)) if k not in in_front])
    half = np.ceil(sum(rooms[file, 0].max() for file in files) / 2)
    depth, left = np.ceil((max(rooms[file, 1].sum() for file in files) - 1) / 2), -half
    for file in files:
        width, back = rooms[file, 0].max(), rooms[file, 1].sum() / 2
        for k in file:
            x = left + (width - rooms[k, 0]) / 2 - boxes[k][0, 0] + 0.5
            at = np.round([x, back - rooms[k, 1] / 2 - boxes[k].mean(0)[1], 0]) + grid_shift(things[k].odd)
            scene = _with_group(scene, things[k], 1, at + np.array([0, 0, _BASE - boxes[k][0, 2]]))
            back -= rooms[k, 1]
        left += width
    base = BlueprintPart(
        {"name": "ground", "color": ("ground",), "box": (float(half), float(depth), (0.0, _BASE))}
    )
    return replace(scene, main=scene.parts[0].name, parts=(base, *scene.parts))


def letters(text: str) -> Blueprint:
    """A name or a number as standing capitals on a base. Its roles are `letters` (main) and `base`."""
    try:
        text = font.printable(text, MAX_LETTERS)
    except ValueError as error:
        raise BadInput(str(error)) from error
    square = 3 if len(text) == 1 else 2 if len(text) <= 3 else 1
    width = len(font.bitmap(text)) * square
    word = {"text": text, "height": 6.0 * square, "depth": 2.0, "at": (0.0, -1.0, _BASE)}
    base = BlueprintPart(
        {"name": "base", "color": ("base",), "box": (width / 2 + 1, 2.0 + square // 2, (0.0, _BASE))}
    )
    colors = {"letters": ("red", "blue", "yellow", "green"), "base": ("white",)}
    parts = (base, BlueprintPart({"name": "letters", "color": ("letters",), **word}))
    return Blueprint(text, parts, colors=colors, main="letters", odd="x" if width % 2 else "")
