"""Looking for an order in which given bricks and scaffolds can be built, with nothing added."""

from collections.abc import Iterable, Iterator, Sequence

from sightbuild.bricks import Brick, Builder, Library, Scaffold, Step
from sightbuild.bricks.growth import grow
from sightbuild.bricks.placement import first_fault
from sightbuild.physics.elastic import DIRECT_BODIES
from sightbuild.physics.stepping import Walk, walk
from sightbuild.physics.structure import Structure
from sightbuild.planning.sequencing.disassembly import unbuild


def find_order(
    steps: Sequence[Step],
    library: Library,
    builder: Builder,
    program_blocks: float,
    press_newtons: float | None = None,
    exact_press: bool = False,
) -> Walk | None:
    """The walk through an order in which every step holds, if one is found. The steps must not overlap."""
    for order in orders(steps, library, builder):
        tried = walk(order, library, program_blocks, press_newtons, exact_press)
        if tried.failure is None:
            return tried
        for step in order[len(tried.structure.steps) :]:
            tried.structure.add(step)
        if not tried.structure.balance(program_blocks).holds:
            break  # Every order ends in this state.
    return None


def orders(steps: Sequence[Step], library: Library, builder: Builder) -> Iterator[list[Step]]:
    """Orders in which the builder can place every step, from the quickest to find to the most careful."""
    if builder == "robot":
        grown = sorted(steps, key=lambda step: step.z)
    else:
        grown = [steps[index] for index in grow(steps)]
    if len(grown) < len(steps):
        return
    if order := _tidied(grown, builder):
        yield order
    if builder == "hand":
        for found in unbuild(grown, builder):
            if order := _tidied(found, builder):
                yield order
    # Where no order could be placed with forces aside, none can be with them.
    if order and len(grown) <= DIRECT_BODIES:
        for found in unbuild(grown, builder, Structure(library, grown)):
            if order := _tidied(found, builder):
                yield order


def _tidied(order: list[Step], builder: Builder) -> list[Step] | None:
    """The order, if it can be followed, and if possible with each scaffold just before its brick."""
    tidy = interleave(order, [step for step in order if isinstance(step, Scaffold)])
    choices = [tidy, order] if tidy != order and len(tidy) == len(order) else [order]
    return next((steps for steps in choices if not first_fault(steps, builder)), None)


def interleave(order: Iterable[Step], scaffolds: Iterable[Scaffold]) -> list[Step]:
    """The bricks of `order`, each just after the scaffolds that hold it."""
    under = {(s.x, s.y, s.z + s.height): s for s in scaffolds}
    steps: list[Step] = []
    for brick in (step for step in order if isinstance(step, Brick)):
        if under:
            steps += [under[x, y, brick.z] for x, y in brick.footprint if (x, y, brick.z) in under]
        steps.append(brick)
    return steps
