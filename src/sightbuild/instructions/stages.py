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

    They follow each other in the build, unless the stage is a `section` of a flat model.
    """

    moves: Sequence[Move]
    section: Area | None = None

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
    runs: list[list[Move]] = []
    for move in moves:
        if runs and _fits(runs[-1], move):
            runs[-1].append(move)
        else:
            runs.append([move])
    for index in range(len(runs) - 1, 0, -1):
        _share(runs[index - 1], runs[index])
    return [Stage(run) for run in runs]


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


def _fits(run: Sequence[Move], move: Move) -> bool:
    """Whether one map can show a further move with those of a stage."""
    if len(run) >= _MOST_PIECES:
        return False
    both = Stage([*run, move])
    area, levels = Area.around(both.steps), [each.level for each in both.moves]
    if max(area.width, area.depth) > _WIDEST or max(levels) - min(levels) > _HIGHEST:
        return False
    step, cells = move.step, set(move.step.footprint)
    under = [other.step for other in run if not cells.isdisjoint(other.step.footprint)]
    if not under:
        return True
    return all(isinstance(other, Scaffold) for other in under) and bool(both.free_cells(step))


def _share(full: list[Move], rest: list[Move]) -> None:
    """Even out two stages at one level, so that ten parts go as five and five, not nine and one."""
    while len(full) > len(rest) + 1 and full[-1].level == rest[0].level:
        moves = [full[-1], *rest]
        if not all(_fits(moves[:count], moves[count]) for count in range(1, len(moves))):
            return
        rest.insert(0, full.pop())


def _is_flat(moves: Sequence[Move]) -> bool:
    """Whether the model is a mosaic: one or two sheets of rectangular parts, each wholly supported.

    Such a model can be built in any order, one sheet after the other.
    """
    return (
        len(moves) >= _FLAT_PARTS
        and len({move.level for move in moves}) <= 2
        and all(
            not isinstance(move.step, Scaffold)
            and move.step.part.is_box
            and move.approach == "down"
            and not move.hold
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
        squares[move.level, (whole.back - step.y - step.ny) // deep, (step.x - whole.left) // wide].append(move)
    return [Stage(group, Area.around([move.step for move in group])) for _, group in sorted(squares.items())]
