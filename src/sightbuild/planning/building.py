"""The last stage of planning: from a subject's shapes to a verified build."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from sightbuild import progress
from sightbuild.bricks import MAX_SIZE, Build
from sightbuild.bricks.catalog import find_part
from sightbuild.bricks.connections import pieces
from sightbuild.errors import NoPlan
from sightbuild.options import PlanOptions
from sightbuild.planning.budget import largest_within
from sightbuild.planning.imagined import ATTEMPTS, Encoded
from sightbuild.planning.painting import painted_as_made
from sightbuild.planning.proposals import custom, geometric
from sightbuild.planning.sequencing.sequence import sequence
from sightbuild.planning.subject import Draft, GivenBricks, Subject
from sightbuild.planning.tiling.notes import notes_on, on_separate_pieces
from sightbuild.shapes import edit
from sightbuild.shapes.shape import Shape


def build(subject: Subject, options: PlanOptions, rng: np.random.Generator) -> Build:
    """The best build of the subject's shapes, with the subject's details and every note. Raises NoPlan.

    Unless the parts were chosen, an inventory with too few plates gives a model of plain bricks.
    """
    if options.inventory is None or options.parts or not options.fine:
        return _build(subject, options, rng)
    plain = partial(_build, subject, replace(options, parts="bricks", inventory=options.stock), deepcopy(rng))
    if not any(part.family == "plate" for key, _ in options.stock if (part := find_part(key))):
        return plain()
    try:
        return _build(subject, options, rng)
    except NoPlan as error:
        if error.code != "inventory-short":
            raise
        with suppress(NoPlan):
            built = plain()
            note = "The inventory has too few plates and slopes for this model, so it uses only plain bricks."
            return built.detailed(notes=[*built.details["notes"], note])
        raise


def _build(subject: Subject, options: PlanOptions, rng: np.random.Generator) -> Build:
    if isinstance(subject, GivenBricks):
        built = _painted(sequence(subject.bricks, subject.library, options.builder, options.press), subject)
    elif not options.imagine:
        built = _best_of(partial(_by_next_block, None, subject, options, rng) for _ in range(ATTEMPTS))
    elif options.max_parts:
        built = _within_budget(subject, options, options.max_parts, rng)
    else:
        built = _from_drafts(subject, options, rng)
    apart = on_separate_pieces(built, can_add_base=options.imagine and not options.keep_bricks)
    notes = list(dict.fromkeys([*subject.notes, *built.details.get("notes", ()), *apart]))
    settled = {"seed": int(options.seed), "settings": options.record(), "notes": notes}
    return replace(built, details={**subject.details, **built.details, **settled})


def _from_drafts(subject: Subject, options: PlanOptions, rng: np.random.Generator) -> Build:
    return _best_of(
        partial(_from_draft, each, subject, options, rng) for each in subject.drafts(options, rng)
    )


def _from_draft(draft: Draft, subject: Subject, options: PlanOptions, rng: np.random.Generator) -> Build:
    if options.chosen_proposal == "learned":
        built = _by_next_block(draft.shape, subject, options, rng)
    elif callable(options.proposal):
        library, builder = options.blocks, options.builder
        bricks = custom.tile(options.proposal, draft.shape, rng, library, builder, options.population)
        built = sequence(bricks, library, builder, options.press)
        built = _painted(built.detailed(notes=notes_on(built, draft.shape, False)), subject)
    else:
        shape = _colored(draft.shape, subject)
        built = geometric.plan_shape(shape, rng, press_newtons=options.press, **_tiling(options))
    return built.detailed(**draft.details, notes=[*draft.notes, *built.details.get("notes", ())])


def _within_budget(subject: Subject, options: PlanOptions, most: int, rng: np.random.Generator) -> Build:
    """Each size starts from the same state of the generator, so that all are sizes of one design."""

    def estimate(size: int) -> int:
        progress.report(f"Counting the parts at {size} studs")
        own = deepcopy(rng)
        draft = next(iter(subject.drafts(replace(options, size=size), own)), None)
        return geometric.count_parts(_colored(draft.shape, subject), own, **_tiling(options)) if draft else 0

    largest = options.size or MAX_SIZE
    sizes = range(min(subject.smallest_size, largest), largest + 1)
    return largest_within(
        most, sizes, estimate, lambda size: _from_drafts(subject, replace(options, size=size), deepcopy(rng))
    )


def _tiling(options: PlanOptions) -> dict[str, Any]:
    return {
        "library": options.blocks,
        "builder": options.builder,
        "particles": options.population,
        "inventory": options.stock,
        "parts": options.part_set,
    }


def _colored(shape: Shape, subject: Subject) -> Shape:
    return edit.painted(shape, (subject.color,)) if subject.color and shape.paint is None else shape


def _painted(built: Build, subject: Subject) -> Build:
    return painted_as_made(built, subject.color) if subject.color else built


def _by_next_block(
    shape: Shape | None, subject: Subject, options: PlanOptions, rng: np.random.Generator
) -> Build:
    from sightbuild.planning.proposals.learned import plan_blocks

    assert isinstance(subject, Encoded), "Only a source that encodes its prompt takes the learned proposal."
    return _painted(plan_blocks(subject.model.next_block, subject.prompt, shape, options, rng), subject)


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
