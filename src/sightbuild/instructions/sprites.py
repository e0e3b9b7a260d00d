"""The small drawings that a booklet repeats: parts from the corner and from above, numbers and arrows."""

from functools import lru_cache
from typing import Literal, NamedTuple

from sightbuild.bricks import Part
from sightbuild.bricks.colors import Rgb
from sightbuild.instructions import outlines
from sightbuild.instructions.figure import (
    Illustration,
    Item,
    Lettering,
    PaintedPath,
    Path,
    Stamp,
    oval,
    polygon,
)
from sightbuild.instructions.outlines import CELL, Outline, Slice, project
from sightbuild.rendering.palette import INK

WHITE, BLACK, GREY = (255, 255, 255), (0, 0, 0), (125, 132, 142)
PLATE, HOLD, BELOW = (226, 238, 224), (250, 200, 10), (0, 95, 200)

Tone = Literal["plain", "new", "old"]
cached = lru_cache(maxsize=8192)

_LINE_WIDTHS = {"plain": 0.4, "new": 0.7, "old": 0.35}
_UNDERNEATH = (222, 225, 230), (160, 166, 175)


class Paint(NamedTuple):
    color: Rgb
    kind: Literal["brick", "any", "scaffold", "clear"] = "brick"


ANY = Paint((190, 184, 206), "any")  # for hidden parts, which may be of any colour


@cached
def mix(color: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(color, other, strict=True))
    return red, green, blue


def _inks(color: Rgb, tone: Tone) -> tuple[Rgb, Rgb]:
    """Fill and line. Dark parts are lifted a little, so that their lines show."""
    fill = mix(color, WHITE, 0.6 if tone == "old" else 0.2 if max(color) < 110 else 0.04)
    return fill, BLACK if tone == "new" else mix(fill, BLACK, 0.35 if tone == "old" else 0.7)


def ink_on(color: Rgb) -> Rgb:
    """Black or white, whichever shows better on a colour."""
    red, green, blue = color
    return BLACK if 3 * red + 6 * green + blue > 1150 else WHITE


def _diamond(x: float, y: float, radius: float) -> Path:
    return polygon((x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius))


@cached
def _stud(fill: Rgb, edge: Rgb) -> Illustration:
    wall = PaintedPath(oval(0, -1.8, 3, 1.5, drop=1.8), mix(fill, INK, 0.25), edge, 0.25)
    return Illustration(
        (-4, -4, 8, 6), [wall, PaintedPath(oval(0, -1.8, 3, 1.5), mix(fill, WHITE, 0.22), edge, 0.25)]
    )


def _painted(outline: Outline, fill: Rgb, edge: Rgb, tone: Tone, brightest: float) -> list[Item]:
    """An outline's facets and lines. A facet with the light `brightest` less 0.15 has the colour itself."""
    items: list[Item] = []
    for facets, edges in outline.coats:
        for path, light, smooth in facets:
            light += brightest - 0.15
            shade = mix(fill, WHITE, light) if light > 0 else mix(fill, INK, -light / (1 + (tone == "old")))
            items.append(PaintedPath(path, shade, shade if smooth else None, 0.2))
        if edges:
            items.append(PaintedPath(edges, None, edge, _LINE_WIDTHS[tone]))
    return items


def _corner_box(box: Slice, rise: float) -> tuple[float, float, float, float]:
    left, top = project(box.x, box.y)[0] - 1, project(box.x, box.y_end, box.high * rise)[1] - 2
    right, bottom = project(box.x_end, box.y_end)[0] + 1, project(box.x_end, box.y, box.low * rise)[1] + 1
    return left, top, right - left, bottom - top


@cached
def slice_from_corner(part: Part, box: Slice, rise: float, paint: Paint, tone: Tone) -> Illustration:
    """A slice of a part, with the part's lowest corner at the origin."""
    outline, (fill, edge) = outlines.from_corner(part, box, rise), _inks(paint.color, tone)
    items = _painted(outline, fill, edge, tone, 0.15)
    if paint.kind == "scaffold" and box.high == part.plates > 1:
        items.append(PaintedPath(_diamond(*project(0.5, 0, rise * part.plates / 2), 1.9), WHITE, edge, 0.25))
    return Illustration(
        _corner_box(box, rise), items + [Stamp(_stud(fill, edge), *at) for at in outline.studs]
    )


def _in_order(part: Part) -> list[Slice]:
    own = outlines.slices(part, outlines.own_cuts(part))
    return [own[index] for index in outlines.painting_order(own)]


@cached
def wireframe(part: Part, rise: float, color: Rgb, dashed: bool) -> Illustration:
    """Only a part's edges, from the corner. Dashed ones lie on white, to show over any colour."""
    coats = (coat for box in _in_order(part) for coat in outlines.from_corner(part, box, rise).coats)
    edges = [command for _, path in coats for command in path]
    dashes = [PaintedPath(edges, None, WHITE, 0.8), PaintedPath(edges, None, color, 0.8, dashed=True)]
    box = _corner_box(Slice(0, 0, 0, part.nx, part.ny, part.plates), rise)
    return Illustration(box, dashes if dashed else [PaintedPath(edges, None, color, 0.3)])


@cached
def listed(part: Part, rise: float, paint: Paint) -> Illustration:
    """A part on its own, for a list, in the turn that shows its form best."""
    part = max(part.turns, key=_clarity)
    left, top, width, height = _corner_box(Slice(0, 0, 0, part.nx, part.ny, part.plates), rise)
    wide, high = max(width, 36), max(height, 28)
    items = [
        item for box in _in_order(part) for item in slice_from_corner(part, box, rise, paint, "plain").items
    ]
    return Illustration((left - (wide - width) / 2, top - (high - height) / 2, wide, high), items)


def _clarity(part: Part) -> tuple[int, int]:
    """A slope reads best in profile, facing right, and a long part lying along x."""
    return sum(2 * dx - dy for dx, dy, _, _ in outlines.leanings(part)), part.nx


@cached
def _ring(edge: Rgb) -> Illustration:
    return Illustration((-4, -4, 8, 8), [PaintedPath(oval(0, 0, 2.9, 2.9), None, edge, 0.35)])


def _top_box(part: Part) -> tuple[int, int, int, int]:
    return -1, -part.ny * CELL - 1, part.nx * CELL + 2, part.ny * CELL + 2


@cached
def from_above(part: Part, paint: Paint | None, tone: Tone) -> Illustration:
    """A part for a map, with its front left corner at the origin. With no paint it is plain grey."""
    outline = outlines.from_above(part, 0.6 if tone == "new" else 0.2)
    fill, edge = _inks(paint.color, tone) if paint else _UNDERNEATH
    ring = _ring(mix(fill, WHITE, 0.5) if sum(fill) < 400 else mix(fill, edge, 0.6))
    items = _painted(outline, fill, edge, tone, 0) + [Stamp(ring, *at) for at in outline.studs]
    if tone != "new":
        return Illustration(_top_box(part), items)
    gaps = [
        PaintedPath(facet.path, WHITE) for facet in outlines.from_above(part, 0).coats[0][0]
    ]  # between dark parts
    return Illustration(
        _top_box(part), [*gaps, *items, *(_arrowhead(*lean) for lean in outlines.leanings(part))]
    )


def _arrowhead(dx: int, dy: int, at: tuple[float, float], underneath: bool) -> PaintedPath:
    """Points to a slope's thin edge. It is black where the slope is underneath."""
    x, y = at[0] * CELL - 0.7 * dx, -at[1] * CELL + 0.7 * dy
    back_x, back_y = x - 2.6 * dx, y + 2.6 * dy
    path = polygon((x, y), (back_x + 3 * dy, back_y + 3 * dx), (back_x - 3 * dy, back_y - 3 * dx))
    return PaintedPath(path, BLACK, WHITE, 0.3) if underneath else PaintedPath(path, WHITE, INK, 0.3)


@cached
def overhead(part: Part) -> Illustration:
    """For a map: the dashed outline of a part that lies above the new ones.

    It keeps off the grid's lines, where it would look like the gap between two new parts.
    """
    edges = outlines.from_above(part, 1.6).coats[0][1]
    return Illustration(
        _top_box(part),
        [PaintedPath(edges, None, WHITE, 0.9), PaintedPath(edges, None, BELOW, 0.9, dashed=True)],
    )


@cached
def dot(paint: Paint) -> Illustration:
    """A stud that makes a joint."""
    return Illustration((-2, -2, 4, 4), [PaintedPath(oval(0, 0, 1.5, 1.5), ink_on(paint.color))])


@cached
def badge(text: str, paint: Paint | None = None, size: float = 1) -> Illustration:
    """A part's number: in a circle.

    With its `paint`, a scaffold's is in a diamond and a clear column's in a hexagon, so that they differ
    without colour too. Each stays inside its own cell, and so hides no edge between two parts.
    """
    if paint:
        hexagon = polygon((-4.2, 0), (-2.3, -3.7), (2.3, -3.7), (4.2, 0), (2.3, 3.7), (-2.3, 3.7))
        outline = hexagon if paint.kind == "clear" else _diamond(0, 0, 4.5)
        fill = mix(paint.color, WHITE, 0.4)
    else:
        outline, fill = oval(0, 0, 3.5, 3.5), WHITE
    scaled: Path = [(verb, tuple(size * value for value in at)) for verb, at in outline]
    number = Lettering(0, 0, text, size * (5.6 if paint else 6), BLACK)
    return Illustration((-5, -5, 10, 10), [PaintedPath(scaled, fill, INK, 0.5), number])


@cached
def hold_ring() -> Illustration:
    """For a map: round the cell to hold."""
    ring = oval(0, 0, 5.6, 5.6)
    return Illustration(
        (-8, -8, 16, 16), [PaintedPath(ring, None, INK, 2.4), PaintedPath(ring, None, HOLD, 1.6)]
    )


@cached
def hold_sign(from_above: bool) -> Illustration:
    """For the corner view: a sign whose finger points up, or down `from_above`, to the origin."""
    way = -1 if from_above else 1
    half = [(2, 2.5), (2, 12), (12, 12), (12, 22)]
    outline = polygon((0, 0), *[(x, way * y) for x, y in half], *[(-x, way * y) for x, y in reversed(half)])
    return Illustration(
        (-13, -23, 26, 46), [PaintedPath(outline, HOLD, INK, 0.6), Lettering(0, way * 17, "HOLD", 7, BLACK)]
    )


@cached
def arrow(length: int, color: Rgb) -> Illustration:
    """An upright arrow with its tip at the origin. A positive length points up."""
    head = length * 0.42
    half = [(abs(head) * 0.7, head), (abs(head) * 0.25, head), (abs(head) * 0.25, length)]
    body = polygon((0, 0), *half, *[(-x, y) for x, y in reversed(half)])
    reach = abs(length) + 1
    return Illustration((-reach, -reach, 2 * reach, 2 * reach), [PaintedPath(body, color, WHITE, 0.6)])
