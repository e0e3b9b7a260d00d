"""Each kind of solid, as a box and a test of which points in that box are inside."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sightbuild.blueprints import font

Test = Callable[[NDArray, NDArray, NDArray], Any]
Fields = Mapping[str, Any]
_HAIR = 1e-6  # A point on the surface is inside, whichever way it was rounded.


@dataclass(frozen=True, eq=False)
class Solid:
    """`box` is the least and the greatest corner. `contains` takes x, y and z as arrays that broadcast.

    On each axis where `grain` is not 0, the box is moved onto the grid and spans a multiple of that many
    cells. A `round` solid keeps its width when it is moved, and any other keeps its faces' places.
    """

    box: NDArray
    contains: Test
    grain: tuple[int, ...] = (1, 1, 1)
    round: bool = False
    cost: int = 1


def _span(given: Any) -> list[float]:
    low, high = sorted(given) if isinstance(given, tuple) else (-abs(given), abs(given))
    return [low, max(high, low + 1e-3)]


def _box_of(spans: tuple) -> NDArray:
    return np.array([_span(span) for span in spans]).T


def _order(axis: str) -> list[int]:
    """The two axes across `axis`, and then that one."""
    along = "xyz".index(axis[-1])
    return [*(k for k in range(3) if k != along), along]


def _in_unit_box(box: NDArray, axis: str, test: Test) -> Test:
    """A test on coordinates from -1 to 1, of which the last runs along `axis`."""
    middle, half = box.mean(0), (box[1] - box[0]) / 2

    def contains(*point: NDArray) -> Any:
        u, v, w = ((point[k] - middle[k]) / half[k] for k in _order(axis))
        return test(u, v, -w if axis[0] == "-" else w)

    return contains


def _radius(u: NDArray, v: NDArray, sides: float) -> NDArray:
    """The distance from the axis, or for a regular polygon that of its nearest side."""
    if sides < 3:
        return np.hypot(u, v)
    sector = 2 * np.pi / round(sides)
    return np.hypot(u, v) * np.cos((np.arctan2(abs(u), -v) + sector / 2) % sector - sector / 2)


def _tapered(box: NDArray, axis: str, taper: Any, lean: Any, section: Callable, rounded: bool) -> Solid:
    """A `section` in the box's base that is scaled by `taper`, and moved by `lean`, on its way to the top."""
    across, half = _order(axis)[:2], (box[1] - box[0]) / 2
    taper, shift = np.broadcast_to(np.abs(taper), 2), np.divide(lean, half[across])

    def test(u: NDArray, v: NDArray, w: NDArray) -> Any:
        rise = np.clip((w + 1) / 2, 0, 1)
        u, v = (
            c if (t, s) == (1, 0) else (c - s * rise) / (1 + (t - 1) * rise + _HAIR)
            for c, t, s in zip((u, v), taper, shift, strict=True)
        )
        return section(u, v, w) & (abs(w) <= 1 + _HAIR)

    whole = box.copy()
    whole[0, across] += np.minimum(shift - taper + 1, 0) * half[across]
    whole[1, across] += np.maximum(shift + taper - 1, 0) * half[across]
    return Solid(whole, _in_unit_box(box, axis, test), round=rounded)


def _square(u: NDArray, v: NDArray, w: NDArray) -> Any:
    return (abs(u) <= 1 + _HAIR) & (abs(v) <= 1 + _HAIR)


def _box(fields: Fields) -> Solid:
    box = _box_of(fields["box"])
    share = np.clip(fields.get("round", 0) * 2 / (box[1] - box[0]), 0, 1)

    def rounded(*point: NDArray) -> Any:
        return sum((np.maximum(abs(c) - 1 + r, 0) / r) ** 2 for c, r in zip(point, share, strict=True)) <= 1

    section = rounded if share.all() else _square
    return _tapered(box, "z", fields.get("taper", 1), fields.get("lean", (0, 0)), section, False)


def _wedge(fields: Fields) -> Solid:
    box, high = _box_of(fields["wedge"]), fields.get("high", "back")
    along = np.array([high in ("left", "right"), high in ("front", "back")])
    lean = along * (box[1] - box[0])[:2] / (2 if high in ("right", "back") else -2)
    return _tapered(box, "z", 1 - along, lean, _square, False)


def _roof(fields: Fields) -> Solid:
    taper = (1, 0) if fields.get("ridge", "y") == "x" else (0, 1)
    return _tapered(_box_of(fields["roof"]), "z", taper, (0, 0), _square, False)


def _cylinder(fields: Fields) -> Solid:
    def section(u: NDArray, v: NDArray, w: NDArray) -> Any:
        radius = _radius(u, v, sides) / (np.cos(np.pi / round(sides)) if sides >= 3 and sides % 4 else 1)
        return (radius <= 1 + _HAIR) & (radius >= fields.get("hole", 0))

    sides, pointed = fields.get("sides", 0), "cone" in fields
    box, taper = _box_of(fields["cone" if pointed else "cylinder"]), fields.get("taper", 0 if pointed else 1)
    return _tapered(box, fields.get("axis", "z"), taper, fields.get("lean", (0, 0)), section, True)


def _ball(fields: Fields) -> Solid:
    given = fields["ball"]
    box = _box_of(given if len(given) == 3 else tuple((c - given[3], c + given[3]) for c in given[:3]))
    return Solid(box, _in_unit_box(box, "z", lambda u, v, w: u * u + v * v + w * w <= 1 + _HAIR), round=True)


def _torus(fields: Fields) -> Solid:
    box, axis = _box_of(fields["torus"]), fields.get("axis", "z")
    wide, deep, thick = (box[1] - box[0])[_order(axis)]
    tube = min(thick / min(wide, deep), 0.5)

    def test(u: NDArray, v: NDArray, w: NDArray) -> Any:
        return ((np.hypot(u, v) - 1 + tube) / tube) ** 2 + w * w <= 1 + _HAIR

    return Solid(box, _in_unit_box(box, axis, test), round=True)


def _curve(fields: Fields, form: str) -> NDArray:
    """The form's points, or with `smooth` a Catmull-Rom curve through them."""
    points, closed = np.array(fields[form], float), form == "prism"
    if not fields.get("smooth"):
        return points
    padded = np.pad(points, ((1, 1 + closed), (0, 0)), "wrap" if closed else "edge")
    a, b, c, d = (padded[k : len(padded) - 3 + k, None] for k in range(4))
    t = np.array([[0], [1 / 3], [2 / 3]])
    curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.vstack([*curve, points[0 if closed else -1]])


def _in_polygon(corners: NDArray, u: NDArray, v: NDArray) -> Any:
    """The even-odd rule, with points on an edge inside so that a mirror image agrees."""
    left = right = np.zeros(np.broadcast_shapes(u.shape, v.shape), bool)
    for (u0, v0), (u1, v1) in pairwise([*corners, corners[0]]):
        if v0 != v1:
            level, edge = (v0 <= v) != (v1 <= v), u0 + (v - v0) * (u1 - u0) / (v1 - v0)
            left, right = left ^ (level & (u - _HAIR < edge)), right ^ (level & (u + _HAIR < edge))
    return left | right


def _extent(points: NDArray) -> list[tuple[float, float]]:
    return list(zip(points.min(0), points.max(0), strict=True))


def _prism(fields: Fields) -> Solid:
    axis = next(axis for axis in "xyz" if axis in fields)
    corners, order, (low, high) = _curve(fields, "prism"), _order(axis), _span(fields[axis])

    def contains(*point: NDArray) -> Any:
        u, v, w = (point[k] for k in order)
        return _in_polygon(corners, u, v) & (w >= low - _HAIR) & (w <= high + _HAIR)

    box = _box_of((*_extent(corners), (low, high)))[:, np.argsort(order)]
    return Solid(box, contains, cost=1 + len(corners) // 4)


def _turned(fields: Fields) -> Solid:
    profile, axis, sides = _curve(fields, "turned"), fields.get("axis", "z"), fields.get("sides", 0)
    profile[:, 1] *= -1 if axis[0] == "-" else 1
    corners, order = np.vstack([(-1, profile[0, 1]), profile, (-1, profile[-1, 1])]), _order(axis)
    reach = profile[:, 0].max() / (np.cos(np.pi / round(sides)) if sides >= 3 and sides % 4 else 1)

    def contains(*point: NDArray) -> Any:
        u, v, w = (point[k] for k in order)
        return _in_polygon(corners, _radius(u, v, sides), w)

    box = _box_of((reach, reach, _extent(profile)[1]))[:, np.argsort(order)]
    return Solid(box, contains, round=True, cost=1 + len(corners) // 2)


def _text(fields: Fields) -> Solid:
    squares, height = font.bitmap(fields["text"]), fields.get("height", 6)
    box = _box_of((len(squares) * height / 12, (0, fields.get("depth", 2)), (0, height)))

    def test(u: NDArray, v: NDArray, w: NDArray) -> Any:
        column, row = (np.clip((c + 1) / 2 * n, 0, n - 1).astype(int) for c, n in ((u, len(squares)), (w, 5)))
        return squares[column, row] & _square(u, v, w) & (abs(w) <= 1)

    return Solid(box, _in_unit_box(box, "z", test), (len(squares), 1, 5), round=True)


def _stretch(start: NDArray, end: NDArray) -> Solid:
    """A ball that moves from `start` to `end`, which are x, y, z and radius."""
    step = end - start

    def contains(*point: NDArray) -> Any:
        offsets = [c - start[k] for k, c in enumerate(point)]
        along = np.clip(sum(c * step[k] for k, c in enumerate(offsets)) / (step[:3] @ step[:3] + _HAIR), 0, 1)
        apart = sum((c - along * step[k]) ** 2 for k, c in enumerate(offsets))
        return apart <= (start[3] + along * step[3]) ** 2 + _HAIR

    ends = np.array([start, end])
    box = np.array([(ends[:, :3] - ends[:, 3:]).min(0), (ends[:, :3] + ends[:, 3:]).max(0)])
    return Solid(box, contains, (0, 0, 0), cost=3)


_MAKERS = {
    "box": _box, "ball": _ball, "cylinder": _cylinder, "cone": _cylinder, "wedge": _wedge, "roof": _roof,
    "torus": _torus, "turned": _turned, "prism": _prism, "text": _text,
}  # fmt: skip


def solids_of(form: str, fields: Fields, least_radius: float) -> list[Solid]:
    """The solids of a part whose formulas have been evaluated. A limb has one for each stretch."""
    if form != "limb":
        return [_MAKERS[form](fields)]
    points = _curve(fields, "limb")
    points[:, 3] = np.maximum(points[:, 3], least_radius)
    return [_stretch(start, end) for start, end in pairwise(points)]
