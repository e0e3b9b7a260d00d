"""Shapes from a blueprint: the user's own file, or one that another source chose or wrote."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Draft, Subject, fitted
from sightbuild.sources.prompt_text import checked_text
from sightbuild.sources.source import Source, Tools

if TYPE_CHECKING:
    from sightbuild.blueprints import Blueprint

_SMALLEST_SHARE = 0.6  # Of its usual size, below which a budget of parts does not take a blueprint.


@dataclass(frozen=True, eq=False, kw_only=True)
class Designed(Subject):
    """A blueprint whose ranges are settled. It is drawn anew at each size.

    One that is `unproven`, or is drawn at another size than its own, gets notes on parts that fail to show.
    """

    blueprint: "Blueprint"
    unproven: bool

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterator[Draft]:
        from sightbuild import blueprints
        from sightbuild.blueprints.diagnosis import findings
        from sightbuild.blueprints.drawing import drawing_of

        resolved = blueprints.resolved(self.blueprint, size=options.size, seed=options.seed)
        drawing = drawing_of(resolved, options.fine)
        notes = list(findings(drawing)) if self.unproven or options.size else []
        yield Draft(fitted(drawing.shape, options), {"blueprint": blueprints.dump(resolved)}, notes)


def designed(
    blueprint: "Blueprint",
    options: PlanOptions,
    *,
    details: Mapping[str, Any] | None = None,
    notes: Sequence[str] = (),
    files: Mapping[str, bytes] | None = None,
    unproven: bool = False,
) -> Designed:
    """The blueprint as a subject, with `options.color` as its main colour."""
    from sightbuild import blueprints

    if options.color:
        blueprint = blueprints.recolor(blueprint, options.color)
    return Designed(
        blueprint=blueprint,
        details={"kind": blueprint.name, **(details or {})},
        notes=notes,
        unproven=unproven,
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

        blueprint, notes = follow(checked_text(options), blueprint, options.blocks.pitch_mm)
    return designed(blueprint, options, notes=notes, unproven=True)


SOURCE = Source("blueprint", ("text",), understand)
