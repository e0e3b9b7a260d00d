"""Judging a file that the grid does not wholly describe: only what no further part could change."""

from collections.abc import Iterator, Sequence

from sightbuild.bricks import Builder, Spot, Step
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.placement import Fault, faults, first_overlap
from sightbuild.bricks.words import counted
from sightbuild.checking.findings import Findings, Problem
from sightbuild.checking.judgement import Judgement
from sightbuild.formats.brick_file import BrickFile, listed
from sightbuild.messages import Message

# Adding parts cannot cure these. It can cure "floats" and "tips".
_INCURABLE = ("not plain", "covered", "boxed in", "out of reach")


def shared_cells(steps: Sequence[Step]) -> tuple[tuple[int, int] | None, tuple[int, int] | None]:
    """The first pair of steps whose true forms overlap, and the first before it that only share a cell.

    A slope under an arch shares cells with it and is sound, but the force model has one part in a cell.
    """
    pair = first_overlap(steps)
    if pair is None or any(steps[index].part.is_box for index in pair):
        return pair, None
    from sightbuild.bricks.occupancy import occupancy

    nested = None
    owners: dict[Spot, list[tuple[int, int]]] = {}
    for index, step in enumerate(steps):
        masks = occupancy(step.part)
        for inside, cell in zip(step.part.cells, step.cells, strict=True):
            mask = int(masks[inside])
            for other, taken in owners.setdefault(cell, []):
                if mask & taken or step.part.is_box or steps[other].part.is_box:
                    return (other, index), nested
                nested = nested or (other, index)
            owners[cell].append((index, mask))
    return None, nested


def judge_known_parts(file: BrickFile, builder: Builder, press: float) -> Judgement:
    """A fault among the known parts is a fault of the whole. Every other verdict is left open."""
    build = file.build
    words = Findings(build.steps)
    overlap, nested = shared_cells(build.steps)
    found: dict[Builder, Problem | None] = {}
    for who in ("hand", "robot"):
        if overlap:
            found[who] = words.overlap(*overlap)
        else:
            fault = None if nested else next(_incurable(build.steps, who), None)
            found[who] = words.misplaced(fault) if fault else None
    verdicts = {who: False if problem else None for who, problem in found.items()}
    notes = [*file.notes, *_unknown_notes(file)]
    if not found[builder] and (problem := found["robot"]):
        notes.append(f"A robot would stop at step {problem.step}. {problem.message}")
    if nested:
        notes.append(words.nested(*nested))
    return Judgement(
        buildable=verdicts[builder],
        by_robot=verdicts["robot"],
        by_hand=verdicts["hand"],
        stands=False if overlap else None,
        free_standing=False if overlap else None,
        builder=builder,
        bricks=len(build.bricks),
        scaffolds=len(build.scaffolds),
        problems=[problem] if (problem := found[builder]) else [],
        unknown_parts=[
            {"part": p.name, "name": p.title, "cause": p.cause, "count": p.count, "lines": list(p.lines)}
            for p in file.unknown
        ],
        press_newtons=press,
        notes=notes,
        build=build,
    )


def _incurable(steps: Sequence[Step], builder: Builder) -> Iterator[Fault]:
    """The lowest known parts may hang in the air, so the baseplate is not taken to box them in."""
    for fault in faults([step.moved(0, 0, 3) for step in steps], builder):
        if fault.cause in _INCURABLE:
            yield fault


def _unknown_notes(file: BrickFile) -> Iterator[str]:
    if not file.unknown:
        return
    yield Message(
        "unknown-parts",
        "These cannot be judged, and may hold up or weigh down the rest:\n  {parts}",
        parts="\n  ".join(listed(file.unknown)),
    )
    known = counted(len(file.build.bricks), "known part")
    apart = counted(len(pieces(file.build.finished)), "piece")
    yield f"Studs join the {known} into {apart}. Step numbers count the known parts only."
