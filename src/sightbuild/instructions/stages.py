"""Cutting a build's steps into the booklet's stages of a few pieces each, in the same order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sightbuild.bricks import Brick, Cell, Scaffold, Step

MAX_PIECES = 9  # so that one digit numbers them


class Area(NamedTuple):
    """The cells with left <= x < right and front <= y < back."""

    left: int
    front: int
    right: int
    back: int

    @classmethod
    def around(cls, steps: Sequence[Step]) -> "Area":
        ends = [(s.x + s.nx, s.y + s.ny) if isinstance(s, Brick) else (s.x + 1, s.y + 1) for s in steps]
        right, back = map(max, zip(*ends, strict=True))
        return cls(min(s.x for s in steps), min(s.y for s in steps), right, back)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def depth(self) -> int:
        return self.back - self.front


@dataclass
class Stage:
    """Consecutive steps, from index `start`. Their bricks lie in `layer`, and their scaffolds reach up to it."""

    start: int
    layer: int
    from_below: bool
    steps: list[Step]

    @property
    def end(self) -> int:
        return self.start + len(self.steps)

    def free_cells(self, brick: Brick) -> list[Cell]:
        """The brick's cells with none of this stage's scaffolds under them. Its number goes on one."""
        propped = {(step.x, step.y) for step in self.steps if isinstance(step, Scaffold)}
        return [cell for cell in brick.footprint if cell not in propped]


def split(steps: Sequence[Step], most_bricks: int, span: tuple[int, int]) -> list[Stage]:
    """Stages that one map can show: one layer, one direction, and at most `span` studs wide and deep."""
    stages: list[Stage] = []
    for group in _groups(steps):
        last = stages[-1] if stages else None
        if last and _fits(last, group, most_bricks, span):
            last.steps += group.steps
        else:
            stages.append(group)
    return stages


def _fits(stage: Stage, more: Stage, most_bricks: int, span: tuple[int, int]) -> bool:
    if (stage.layer, stage.from_below) != (more.layer, more.from_below):
        return False
    steps = stage.steps + more.steps
    bricks, area = [step for step in steps if isinstance(step, Brick)], Area.around(steps)
    small = len(steps) <= MAX_PIECES and len(bricks) <= most_bricks
    near = area.width <= span[0] and area.depth <= span[1]
    return small and near and all(stage.free_cells(step) for step in more.steps if isinstance(step, Brick))


def _groups(steps: Sequence[Step]) -> Iterator[Stage]:
    """Each brick with the scaffolds just before it, where one map can show both."""
    filled: set[tuple[int, int, int]] = set()
    group = None
    for index, step in enumerate(steps):
        if isinstance(step, Scaffold):
            single = Stage(index, step.z + step.height, False, [step])
        else:
            under, over = (any((x, y, step.z + up) in filled for x, y in step.footprint) for up in (-1, 1))
            single = Stage(index, step.z, over and not under and step.z > 0, [step])
        filled.update((x, y, block.z) for block in step.blocks for x, y in block.footprint)
        if group and isinstance(group.steps[-1], Scaffold) and _fits(group, single, 1, (12, 12)):
            group.steps.append(step)
            continue
        if group:
            yield group
        group = single
    if group:
        yield group
