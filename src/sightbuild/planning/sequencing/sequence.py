"""The gate through which every plan passes: an order and scaffolds that keep the promises."""

from collections.abc import Sequence
from dataclasses import replace

from sightbuild.bricks import LEGO, Block, Brick, Build, Builder, Library, Scaffold
from sightbuild.bricks.placement import describe, first_overlap
from sightbuild.errors import NoPlan
from sightbuild.messages import Message, Option
from sightbuild.physics.limits import PRESS_NEWTONS, PROGRAM_BLOCKS, check_press
from sightbuild.physics.stepping import Walk
from sightbuild.physics.structure import Structure
from sightbuild.planning.sequencing.obstacles import (
    Obstacle,
    blocked_parts,
    finished_obstacle,
    strained_parts,
    strained_spots,
)
from sightbuild.planning.sequencing.ordering import QUICK, best_walk
from sightbuild.planning.sequencing.scaffolding import Scaffolding

# The stress of a larger model is reported as an upper bound, unless its weakest place alone decides it.
_EXACT_STRESS_BLOCKS: dict[Builder, int] = {"robot": 600, "hand": 150}


def sequence(
    parts: Sequence[Block],
    library: Library = LEGO,
    builder: Builder = "robot",
    press_newtons: float | None = None,
) -> Build:
    """Order the parts and add scaffolds, so that every step and the finished model hold. Raises NoPlan.

    By hand, a part is marked `hold` unless the model is shown to bear the press that seats it. With
    `press_newtons`, such steps are propped instead, wherever a scaffold has a stud to stand on. `details`
    gives the finished model's `stress`, which may be an upper bound if it is below 0.5 or the model is large.
    """
    if press_newtons is not None:
        check_press(press_newtons)
    parts = _checked(parts, builder)
    best = None
    if not press_newtons:
        # By hand, what the certificate leaves open is settled along with the scaffolds.
        limit, press = (0, PRESS_NEWTONS) if builder == "hand" else (PROGRAM_BLOCKS, None)
        best = best_walk(parts, library, builder, limit, press)
    if best and best.failure is None:
        return _build(best, best.structure, builder)
    return _build(
        *Scaffolding(parts, library, builder, press_newtons, best.order if best else ()).run(), builder
    )


def sequence_unpropped(parts: Sequence[Block], library: Library = LEGO) -> Build | Obstacle:
    """The plan by hand that `sequence` would make with no scaffolds, or else what stands in its way.

    It is quick either way, since it counts as weak whatever only the linear program could settle.
    """
    parts = _checked(parts, "hand")
    if obstacle := finished_obstacle(parts, library):
        return obstacle
    best = best_walk(parts, library, "hand", 0, PRESS_NEWTONS, effort=QUICK)
    if best is None:
        return Obstacle("blocked", blocked_parts(parts))
    if best.failure:
        return Obstacle("weak step", strained_parts(best.structure), strained_spots(best.structure))
    return _build(best, best.structure, "hand")


def _checked(parts: Sequence[Block], builder: Builder) -> list[Block]:
    """The parts without `hold` marks. Raises NoPlan if no order or scaffold could make them buildable."""
    if not parts:
        raise NoPlan("There are no bricks to build.")
    if (lowest := min(parts, key=lambda part: part.level)).level < 0:
        raise NoPlan(f"The {describe(lowest)} is below the baseplate.")
    if overlap := first_overlap(parts):
        first, second = (describe(parts[index]) for index in overlap)
        raise NoPlan(f"The {first} and the {second} overlap.")
    if builder == "robot" and (odd := next((part for part in parts if not isinstance(part, Brick)), None)):
        cause = "A robot places only plain bricks on whole layers, and the model has a {part}."
        raise NoPlan(
            Message("not_plain", cause, "Use {hand}.", part=describe(odd), hand=Option("builder", "hand"))
        )
    return [replace(part, hold=False) if part.hold else part for part in parts]


def _build(walked: Walk, finished: Structure, builder: Builder) -> Build:
    """The plan for a walk. Its scaffolds stay if they are in the `finished` model."""
    steps, kept = list(walked.order), {step for step in finished.steps if isinstance(step, Scaffold)}
    for index in walked.weak:
        if not isinstance(part := steps[index], Scaffold):
            steps[index] = replace(part, hold=True)
    steps = [
        replace(step, stays=True) if isinstance(step, Scaffold) and step in kept else step for step in steps
    ]
    stress = finished.balance(_EXACT_STRESS_BLOCKS[builder], precise=True).high
    return Build(tuple(steps), finished.library, builder, {"stress": stress})
