"""The last stage of planning: from a subject's shapes to a verified build."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from sightbuild.bricks import Build
from sightbuild.bricks.connections import pieces
from sightbuild.errors import NoPlan
from sightbuild.options import PlanOptions
from sightbuild.planning.imagined import ATTEMPTS, Encoded
from sightbuild.planning.proposals import custom, geometric
from sightbuild.planning.sequencing.sequence import sequence
from sightbuild.planning.subject import Draft, GivenBricks, Subject
from sightbuild.planning.tiling.notes import notes_on, on_separate_pieces
from sightbuild.shapes.shape import Shape


def build(subject: Subject, options: PlanOptions, rng: np.random.Generator) -> Build:
    """The best build of the subject's shapes, with the subject's details and every note. Raises NoPlan."""
    if isinstance(subject, GivenBricks):
        built = sequence(subject.bricks, subject.library, options.builder, options.press)
    elif options.imagine:
        built = _best_of(
            partial(_from_draft, each, subject, options, rng) for each in subject.drafts(options, rng)
        )
    else:
        built = _best_of(partial(_by_next_block, None, subject, options, rng) for _ in range(ATTEMPTS))
    if subject.color and options.inventory is None:
        built = built.painted(subject.color)
    apart = on_separate_pieces(built, can_add_base=options.imagine and not options.keep_bricks)
    notes = list(dict.fromkeys([*subject.notes, *built.details.get("notes", ()), *apart]))
    settled = {"seed": int(options.seed), "settings": options.record(), "notes": notes}
    return replace(built, details={**subject.details, **built.details, **settled})


def plan_shape(shape: Shape, options: PlanOptions, rng: np.random.Generator) -> Build:
    """One shape's build, by the geometric proposal or the user's own."""
    if callable(options.proposal):
        bricks = custom.tile(
            options.proposal, shape, rng, options.blocks, options.builder, options.population
        )
        built = sequence(bricks, options.blocks, options.builder, options.press)
        return built.detailed(notes=notes_on(built, shape, False))
    return geometric.plan_shape(
        shape,
        rng,
        library=options.blocks,
        builder=options.builder,
        particles=options.population,
        inventory=options.stock,
        press_newtons=options.press,
    )


def _from_draft(draft: Draft, subject: Subject, options: PlanOptions, rng: np.random.Generator) -> Build:
    if options.chosen_proposal == "learned":
        built = _by_next_block(draft.shape, subject, options, rng)
    else:
        built = plan_shape(draft.shape, options, rng)
    return built.detailed(**draft.details, notes=[*draft.notes, *built.details.get("notes", ())])


def _by_next_block(
    shape: Shape | None, subject: Subject, options: PlanOptions, rng: np.random.Generator
) -> Build:
    from sightbuild.planning.proposals.learned import plan_blocks

    assert isinstance(subject, Encoded), "Only a source that encodes its prompt takes the learned proposal."
    return plan_blocks(subject.model.next_block, subject.prompt, shape, options, rng)


def _best_of(attempts: Iterable[Callable[[], Build]]) -> Build:
    """The first attempt that is in one piece, or else the one in the fewest."""
    builds, failure = [], NoPlan("The shape model drew nothing for this prompt. Try another seed.")
    for attempt in attempts:
        try:
            builds.append(attempt())
        except NoPlan as error:
            failure = error
        if builds and len(pieces(builds[-1].finished)) == 1:
            break
    if not builds:
        raise failure
    return min(builds, key=lambda each: len(pieces(each.finished)))
