"""Shapes from a blueprint: the user's own file, or one that another source chose or wrote."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from sightbuild.messages import Message
from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Draft, Subject, fitted
from sightbuild.sources.prompt_text import checked_text
from sightbuild.sources.source import Source, Tools

if TYPE_CHECKING:
    from sightbuild.blueprints import Blueprint
    from sightbuild.blueprints.drawing import Drawing
    from sightbuild.language.prompts.promises import Promise

_SMALLEST_SHARE = 0.6  # Of its usual size, below which a budget of parts does not take a blueprint.
_MOST_GROWTH, _LARGEST_TO_GROW = 3, 48  # Studs.


@dataclass(frozen=True, eq=False, kw_only=True)
class Designed(Subject):
    """A blueprint whose ranges are settled. It is drawn anew at each size.

    One that is `unproven`, or is drawn at another size than its own, gets notes on parts that fail to show.
    One that `may_grow` is tried a stud larger, a few times, if it is not in one piece or breaks one of
    the prompt's `promises`.
    """

    blueprint: "Blueprint"
    unproven: bool
    may_grow: bool = False
    promises: Sequence["Promise"] = ()

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterator[Draft]:
        """Those that break a promise come last."""
        from sightbuild import blueprints
        from sightbuild.blueprints.diagnosis import findings
        from sightbuild.blueprints.drawing import drawing_of

        lesser = []
        for blueprint in self._sizes(options):
            drawing = drawing_of(blueprint, options.fine)
            notes = list(findings(drawing, self.unproven)) if self.unproven or options.size else []
            lost = self._broken(drawing)
            draft = Draft(
                fitted(drawing.shape, options), {"blueprint": blueprints.dump(blueprint)}, notes + lost
            )
            if lost:
                lesser.append(draft)
            else:
                yield draft
        yield from lesser

    def _broken(self, drawing: "Drawing") -> list[Message]:
        if not self.promises:
            return []
        from sightbuild.language.prompts.promises import broken

        return broken(self.promises, drawing)

    def _sizes(self, options: PlanOptions) -> Iterator["Blueprint"]:
        from sightbuild import blueprints

        resolved = blueprints.resolved(self.blueprint, size=options.size, seed=options.seed)
        yield resolved
        if self.may_grow and not options.size and options.inventory is None:
            usual = blueprints.size_of(resolved)
            for size in range(usual + 1, min(usual + _MOST_GROWTH, _LARGEST_TO_GROW) + 1):
                yield blueprints.sized(resolved, size)


def designed(
    blueprint: "Blueprint",
    options: PlanOptions,
    *,
    details: Mapping[str, Any] | None = None,
    notes: Sequence[str] = (),
    files: Mapping[str, bytes] | None = None,
    unproven: bool = False,
    may_grow: bool = False,
    promises: Sequence["Promise"] = (),
) -> Designed:
    """The blueprint as a subject, with `options.color` as its main colour."""
    from sightbuild import blueprints

    if options.color:
        blueprint = blueprints.legible(blueprints.recolor(blueprint, options.color))
    return Designed(
        blueprint=blueprint,
        details={"kind": blueprint.name, **(details or {})},
        notes=notes,
        unproven=unproven,
        may_grow=may_grow,
        promises=promises,
        files=files or {},
        smallest_size=max(1, round(_SMALLEST_SHARE * blueprints.size_of(blueprint))),
    )


def understand(options: PlanOptions, tools: Tools) -> Subject:
    """The file's blueprint, changed as any words ask."""
    from sightbuild import blueprints

    blueprint = blueprints.varied(blueprints.load(Path(options.blueprint or "")), options.seed)
    notes: Sequence[str] = ()
    if options.given("text"):
        from sightbuild.language.prompts.following import follow
        from sightbuild.language.prompts.notes import unchanged
        from sightbuild.language.prompts.part_editing import differ

        before, text = blueprint, checked_text(options)
        blueprint, notes = follow(text, before, options.blocks.pitch_mm)
        if not notes and not differ(before, blueprint):
            notes = [unchanged(text)]
    return designed(blueprint, options, notes=notes, unproven=True)


SOURCE = Source("blueprint", ("text",), understand)
