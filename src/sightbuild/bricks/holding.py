"""Where a builder's other hand should hold the model while a part is pressed on."""

from collections.abc import Sequence
from dataclasses import dataclass

from sightbuild.bricks.blocks import Block, Scaffold, Step
from sightbuild.bricks.placement import Site


@dataclass(frozen=True)
class Hold:
    """A point on the model's surface, in studs and levels, that a finger supports.

    The finger pushes up from below, or, for a part that is itself pressed upward, down `from_above`.
    """

    x: float
    y: float
    level: int
    from_above: bool


def holds(steps: Sequence[Step]) -> dict[int, Hold]:
    """For each step marked `hold`, by its index from 0, the free face most nearly opposite the press."""
    site, found = Site(), {}
    for index, step in enumerate(steps):
        if step.level < 0:
            continue
        if not isinstance(step, Scaffold) and step.hold:
            found[index] = _opposite(step, site)
        site.add(step)
    return found


def _opposite(part: Block, site: Site) -> Hold:
    columns = [(x, y, low, high, site.columns.get((x, y), 0)) for x, y, low, high in part.columns]
    hung = any(filled >> high & 1 for _, _, _, high, filled in columns)
    faces = []
    for x, y, low, high, filled in columns:
        if hung:
            above = filled >> high
            level = high + (~above & above + 1).bit_length() - 1
        else:
            level = (~filled & (1 << low) - 1).bit_length()
        # A column that is solid to the baseplate has no free face, and the part's own is the next worst.
        rank = 2 if level == 0 else 1 if level in (low, high) else 0
        off = abs(x + 0.5 - part.x - part.nx / 2) + abs(y + 0.5 - part.y - part.ny / 2)
        faces.append((rank, off, x, y, level))
    _, _, x, y, level = min(faces)
    return Hold(x + 0.5, y + 0.5, level, hung)
