"""The checks before any move: they turn a plan into an `Assembly` that the arm can do, or refuse it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from sightbuild.api.check import check
from sightbuild.bricks import Build, Library, Scaffold
from sightbuild.bricks.inventory import sizes_lacking
from sightbuild.checking.findings import named_steps
from sightbuild.errors import BadInput
from sightbuild.formats.fields import lowest_corner, without_negatives
from sightbuild.messages import Message, Option
from sightbuild.physics.limits import PROGRAM_BLOCKS
from sightbuild.physics.stepping import walk
from sightbuild.robot.blocks import Block, single_blocks
from sightbuild.robot.clearance import Unreachable, check_job
from sightbuild.robot.routes import Assembly
from sightbuild.robot.workcell import Setup

MAX_BLOCKS = 5000
PITCHES_MM, HEIGHTS_MM = (4, 100), (3, 200)

Setups = Callable[[tuple[Block, ...], Library], Iterable[Setup]]


def prepare(
    build: Build, setups: Setups, real: bool, wrist_camera: bool = False
) -> tuple[Assembly, list[str]]:
    """The assembly in the first of the `setups` that suits it, and notes on changes and doubts."""
    if not build.plain:
        cause = "A robot handles only plain bricks, and this plan has other parts."
        raise BadInput(
            Message("not-plain-bricks", cause, "Plan it again for a robot, which uses bricks alone.")
        )
    _check_sizes(build)
    _check_rules(build)
    notes = []
    if min(corner := lowest_corner(build.steps)[:2]) < 0:
        build = replace(build, steps=without_negatives(build.steps))
        notes.append(f"The plan reaches to {corner}, so it was slid onto the baseplate.")
    blocks = single_blocks(build)
    job = _first_clear(blocks, build.library, setups, wrist_camera)
    if job.blocks != blocks:
        notes.append(
            "The arm cannot reach down between the blocks in the plan's order, so it goes by layers."
        )
    if sizes := sizes_lacking(build):
        notes.append(f"The plan needs blocks that its library does not have: {sizes}.")
    return job, [*notes, *_press_notes(job, real)]


def _check_sizes(build: Build) -> None:
    count = sum(step.height if isinstance(step, Scaffold) else 1 for step in build.steps)
    if count > MAX_BLOCKS:
        raise BadInput(
            f"The plan has {count:,} blocks, and an arm is given at most {MAX_BLOCKS:,}. Split it."
        )
    library = build.library
    for name, mm, (low, high) in (
        ("pitch", library.pitch_mm, PITCHES_MM),
        ("height", library.height_mm, HEIGHTS_MM),
    ):
        if not low <= mm <= high:
            raise BadInput(f"The arm handles blocks with a {name} of {low} to {high} mm, not {mm:g}.")


def _check_rules(build: Build) -> None:
    report = check(build, builder="robot")
    if report.problems:
        first = report.problems[0]
        cause = "A robot cannot build this plan. Step {step}: {problem}"
        cure = "Plan it again for a robot, which gives it another order and scaffolds."
        raise BadInput(Message("not-for-robot", cause, cure, step=first.step, problem=first.message))


def _orders(blocks: tuple[Block, ...], library: Library) -> Iterator[tuple[Block, ...]]:
    """The plan's own order, and then layer by layer, which needs only a short tool, if that holds too."""
    yield blocks
    layered = tuple(sorted(blocks, key=lambda block: block.brick.z))
    if layered != blocks and not walk([block.brick for block in layered], library, PROGRAM_BLOCKS).failure:
        yield layered


def _first_clear(blocks: tuple[Block, ...], library: Library, setups: Setups, wrist_camera: bool) -> Assembly:
    refusals = []
    for order in _orders(blocks, library):
        for setup in setups(order, library):
            if setup.pitch_mm != library.pitch_mm:
                cause = (
                    "The set-up was measured with blocks of {cell:g} mm pitch, not the plan's {plan:g} mm."
                )
                cures = "Calibrate with these blocks.", "Or name the others with {library}."
                data = {"cell": setup.pitch_mm, "plan": library.pitch_mm, "library": Option("library")}
                raise BadInput(Message("other-pitch", cause, *cures, **data))
            job = Assembly(order, library, setup, wrist_camera=wrist_camera)
            try:
                check_job(job, setup.plate)
            except Unreachable as refusal:
                refusals.append(refusal)
            else:
                return job
    raise refusals[0]


def _press_notes(job: Assembly, real: bool) -> list[str]:
    """Refuse a plan that the press might break. Simulated blocks never come apart, so there it is a note."""
    newtons = job.setup.press.newtons
    weak = walk([block.brick for block in job.blocks], job.library, PROGRAM_BLOCKS, newtons, real).weak
    if not weak:
        return []
    steps = named_steps({job.blocks[index].step for index in weak})
    cause = "The model was not shown to bear a press of {newtons:g} N at {steps}."
    cure = "Plan it again for that press, which adds scaffolds."
    if real:
        raise BadInput(Message("weak-under-press", cause, cure, newtons=newtons, steps=steps))
    cause += " That matters only on a real arm."
    return [Message("weak-under-press", cause, cure, newtons=newtons, steps=steps)]
