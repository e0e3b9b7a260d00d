"""Finding the largest model that a budget of parts allows."""

from collections.abc import Callable

from sightbuild.bricks import Build
from sightbuild.errors import NoPlan
from sightbuild.messages import Message, Option
from sightbuild.planning import shortage

_FIRST_SIZE = 16
_SHORT_STEP = 0.92  # The next size to try, as a share of one for which the inventory is short.
_GROWTH = 2.3  # Parts grow about as this power of the size: between the skin's 2 and the volume's 3.


def largest_within(
    most: int, sizes: range, estimate: Callable[[int], int], build: Callable[[int], Build]
) -> Build:
    """The build at the largest of `sizes` that needs at most `most` parts, scaffolds included.

    `estimate` gives a size's parts quickly, and without its scaffolds. A size for which an inventory is short
    is too large.
    """
    size = _largest_estimated(most, sizes, estimate)
    while True:
        try:
            built = build(size)
        except NoPlan as error:
            if error.code != shortage.CODE or size == sizes[0]:
                raise
            size = max(sizes[0], min(size - 1, round(size * _SHORT_STEP)))
            continue
        if (needed := sum(len(step.blocks) for step in built.steps)) <= most:
            return built
        if size == sizes[0]:
            cause = "Even at {size} studs, this model needs {needed} parts."
            cures = ["{enough} would do."]
            if size > 1:
                cures.append("A smaller {smaller} needs fewer, but loses details.")
            options = {"enough": Option("max_parts", needed), "smaller": Option("size")}
            raise NoPlan(Message("budget-too-small", cause, *cures, size=size, needed=needed, **options))
        size = max(sizes[0], min(size - 1, round(_scaled(size, needed, most))))


def _largest_estimated(most: int, sizes: range, estimate: Callable[[int], int]) -> int:
    """Interpolation search, which never tries a size far above the answer. The least size if none fits."""
    low, high, size = sizes[0], sizes[-1], _FIRST_SIZE
    while low < high:
        size = min(max(size, low + 1), high)
        try:
            needed = estimate(size)
        except NoPlan as error:
            if error.code != shortage.CODE:
                raise
            high, size = size - 1, (low + size) // 2
            continue
        low, high = (size, high) if needed <= most else (low, size - 1)
        size = min(round(_scaled(size, needed, most)), 2 * size)
    return low


def _scaled(size: int, needed: int, most: int) -> float:
    return size * (most / max(needed, 1)) ** (1 / _GROWTH)
