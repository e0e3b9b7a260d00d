"""Cutting a build's steps into stages: the booklet's numbered steps, of a few parts each."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sightbuild.bricks import PLATES_PER_LAYER, Cell, Scaffold, Spot, Step
from sightbuild.bricks.holding import Hold, holds

SECTION_STUDS = 16  # the side of one section of a flat model

_MOST_PIECES = 9  # so that one digit numbers them
_WIDEST, _HIGHEST = 24, 2 * PLATES_PER_LAYER  # how far apart a stage's parts may be, in studs and plates
_SMALL_PIECES, _SMALL_STUDS = 3, 6  # the most in a stage that takes half a page's width
_FLAT_PARTS = 64  # Fewer parts are as easy to follow in ordinary steps.

Approach = Literal["down", "slid in", "from below"]


class Area(NamedTuple):
    """The cells with left <= x < right and front <= y < back."""

    left: int
    front: int
    right: int
    back: int

    @classmethod
    def around(cls, steps: Sequence[Step]) -> "Area":
        right, back = max(s.x + s.nx for s in steps), max(s.y + s.ny for s in steps)
        return cls(min(s.x for s in steps), min(s.y for s in steps), right, back)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def depth(self) -> int:
        return self.back - self.front


class Move(NamedTuple):
    """The step at `position` in the build, how it goes on, and the cells in which it grips earlier steps.

    It is `cramped` if it goes on from below with at most one layer free under it.
    """

    position: int
    step: Step
    approach: Approach = "down"
    joints: tuple[Cell, ...] = ()
    cramped: bool = False
    hold: Hold | None = None

    @property
    def level(self) -> int:
        """The level at which the builder works: a part's underside, or the top of a scaffold."""
        return self.step.top if isinstance(self.step, Scaffold) else self.step.level


@dataclass(frozen=True)
class Stage:
    """Moves that one map from above can show, since none of its parts covers another.

    They follow each other in the build, unless the stage is a section of a flat model's `sheet`.
    Sheets count from 1 upward.
    """

    moves: Sequence[Move]
    sheet: int | None = None

    @property
    def steps(self) -> list[Step]:
        return [move.step for move in self.moves]

    @property
    def start(self) -> int:
        return self.moves[0].position

    @property
    def end(self) -> int:
        return self.moves[-1].position + 1

    @property
    def floor(self) -> int:
        return min(move.level for move in self.moves)

    @property
    def small(self) -> bool:
        """Whether its parts are few and close enough for small pictures."""
        area = Area.around(self.steps)
        return len(self.moves) <= _SMALL_PIECES and max(area.width, area.depth) <= _SMALL_STUDS

    @property
    def hold(self) -> Hold | None:
        """Where to hold the model: of the places that its moves need, the most central."""
        places = [move.hold for move in self.moves if move.hold]
        return min(places, key=lambda a: sum(math.hypot(a.x - b.x, a.y - b.y) for b in places), default=None)

    def free_cells(self, step: Step) -> list[Cell]:
        """A part's cells with none of this stage's scaffolds under them. Its number goes on one."""
        propped = {(other.x, other.y) for other in self.steps if isinstance(other, Scaffold)}
        return [cell for cell in step.footprint if cell not in propped]


def stages_of(steps: Sequence[Step]) -> list[Stage]:
    """The booklet's building steps. Each of the build's steps is in exactly one."""
    held = holds(steps)
    moves = [move._replace(hold=held.get(move.position)) for move in _moves(steps)]
    if _is_flat(moves):
        return _sections(moves)
    # The cheapest cut of the first n moves, and where its last stage starts.
    best = [(0.0, 0), *[(math.inf, 0)] * len(moves)]
    cells = [set(step.footprint) for step in steps]
    for start in range(len(moves)):
        for end, cost in enumerate(_costs(moves, cells, start), start + 1):
            best[end] = min(best[end], (best[start][0] + cost, start))
    stages, end = [], len(moves)
    while end:
        stages.append(Stage(moves[best[end][1] : end]))
        end = best[end][1]
    return stages[::-1]


def _moves(steps: Sequence[Step]) -> Iterator[Move]:
    studs: set[Spot] = set()
    sockets: set[Spot] = set()
    tops: dict[Cell, list[int]] = defaultdict(list)
    for position, step in enumerate(steps):
        own_studs, own_sockets, columns = step.studs, step.sockets, step.columns
        under = tuple(spot[:2] for spot in own_sockets if spot in studs or spot[2] == 0)
        over = tuple(spot[:2] for spot in own_studs if spot in sockets)
        if over and not under:
            floor = max([0, *(top for x, y, low, _ in columns for top in tops[x, y] if top <= low)])
            yield Move(position, step, "from below", over, step.level - floor <= PLATES_PER_LAYER)
        else:
            covered = any(max(tops[x, y], default=high) > high for x, y, _, high in columns)
            yield Move(position, step, "slid in" if covered else "down", under)
        studs.update(own_studs)
        sockets.update(own_sockets)
        for x, y, _, high in columns:
            tops[x, y].append(high)


def _costs(moves: Sequence[Move], cells: Sequence[set[Cell]], start: int) -> Iterator[float]:
    """The cost of a stage of one, two or more moves from `start`, for as long as one map can show them.

    Fewer stages come first. Then come stages of one level and direction, of even sizes, and that keep a
    scaffold with the part that it holds up.
    """
    taken: set[Cell] = set()
    propped: set[Cell] = set()
    levels, ways = set(), set()
    left, front, right, back = Area.around([moves[start].step])
    for count, move in enumerate(moves[start : start + _MOST_PIECES], 1):
        step, own = move.step, cells[move.position]
        left, front = min(left, step.x), min(front, step.y)
        right, back = max(right, step.x + step.nx), max(back, step.y + step.ny)
        levels.add(move.level)
        ways.add(move.approach == "from below")
        far = max(right - left, back - front) > _WIDEST or max(levels) - min(levels) > _HIGHEST
        if count > 1 and (far or not taken.isdisjoint(own) or own <= propped):
            return
        scaffold = isinstance(step, Scaffold)
        (propped if scaffold else taken).update(own)
        yield 1 + 0.15 * (len(levels) + len(ways)) + 0.002 * count**2 + (0.4 if scaffold else 0)


def _is_flat(moves: Sequence[Move]) -> bool:
    """Whether the model is a mosaic: up to three sheets of rectangular parts, each wholly supported.

    Such a model can be built in any order, one sheet after the other.
    """
    levels, whole = {move.level for move in moves}, Area.around([move.step for move in moves])
    top = max(levels)
    face = sum(move.step.nx * move.step.ny for move in moves if move.level == top)
    return (
        len(moves) >= _FLAT_PARTS
        and len(levels) <= (3 if face == whole.width * whole.depth else 2)
        and all(
            not isinstance(move.step, Scaffold)
            and move.step.part.is_box
            and move.approach == "down"
            and len(move.joints) == move.step.nx * move.step.ny
            for move in moves
        )
    )


def _sections(moves: Sequence[Move]) -> list[Stage]:
    """Each sheet in squares, in reading order. A part belongs to the square of its back left cell."""
    whole = Area.around([move.step for move in moves])
    wide, deep = (math.ceil(side / math.ceil(side / SECTION_STUDS)) for side in (whole.width, whole.depth))
    squares: dict[tuple[int, int, int], list[Move]] = defaultdict(list)
    for move in moves:
        step = move.step
        squares[move.level, (whole.back - step.y - step.ny) // deep, (step.x - whole.left) // wide].append(
            move
        )
    levels = sorted({move.level for move in moves})
    return [Stage(group, levels.index(level) + 1) for (level, _, _), group in sorted(squares.items())]
