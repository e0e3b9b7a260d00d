"""Vector drawings that both SVG and PDF can show. x runs right and y down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from sightbuild.bricks.colors import Rgb

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height
Path = list[tuple[str, tuple[float, ...]]]  # SVG's absolute M, L, C and Z commands

_ARC = 0.5523  # a cubic's handles are this long on a quarter of the unit circle


class PaintedPath(NamedTuple):
    path: Path
    fill: Rgb | None = None
    stroke: Rgb | None = None
    width: float = 0.4
    dashed: bool = False


class Lettering(NamedTuple):
    """Bold text centred on (x, y)."""

    x: float
    y: float
    text: str
    size: float
    color: Rgb

    @property
    def baseline(self) -> float:
        return self.y + 0.36 * self.size


class Stamp(NamedTuple):
    """Another figure, with its origin at (x, y). It is stored once, however often it is stamped."""

    figure: "Illustration"
    x: float
    y: float


Item = PaintedPath | Lettering | Stamp


@dataclass(frozen=True, eq=False)
class Illustration:
    """Items painted in order, and cut off at the box."""

    box: Box
    items: Sequence[Item]


def line(*points: Point) -> Path:
    return [("L" if index else "M", point) for index, point in enumerate(points)]


def lines(segments: Iterable[tuple[Point, Point]]) -> Path:
    return [command for segment in segments for command in line(*segment)]


def polygon(*points: Point) -> Path:
    return [*line(*points), ("Z", ())]


def rectangle(x: float, y: float, width: float, height: float) -> Path:
    return polygon((x, y), (x + width, y), (x + width, y + height), (x, y + height))


def oval(x: float, y: float, rx: float, ry: float, drop: float = 0) -> Path:
    """An ellipse. With a `drop`, its lower half is that much lower: the outline of a cylinder."""
    a, b, low = _ARC * rx, _ARC * ry, y + drop
    return [
        ("M", (x - rx, y)),
        ("C", (x - rx, y - b, x - a, y - ry, x, y - ry)),
        ("C", (x + a, y - ry, x + rx, y - b, x + rx, y)),
        ("L", (x + rx, low)),
        ("C", (x + rx, low + b, x + a, low + ry, x, low + ry)),
        ("C", (x - a, low + ry, x - rx, low + b, x - rx, low)),
        ("Z", ()),
    ]


def numbers(values: Iterable[float]) -> str:
    """Short decimals, with no exponent, which PDF lacks."""
    return " ".join(map(_number, values))


@lru_cache(maxsize=1 << 15)
def point(x: float, y: float) -> str:
    return numbers((x, y))


@lru_cache(maxsize=1 << 14)
def _number(value: float) -> str:
    return f"{round(value, 2) + 0:.2f}".rstrip("0").rstrip(".")
