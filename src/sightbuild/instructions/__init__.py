"""Building instructions, as one web page or a PDF. docs/instructions.md describes them."""

from dataclasses import replace

from sightbuild.bricks import Build
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.placement import first_fault
from sightbuild.errors import BadInput
from sightbuild.instructions import front, panels, views, web
from sightbuild.instructions.booklet import Booklet
from sightbuild.instructions.model import Model
from sightbuild.instructions.stages import Area, cut

__all__ = ["MAX_PIECES", "compose", "html", "pdf"]

MAX_PIECES = 30_000  # bricks and scaffolds; a larger booklet has only its cover and parts list


def html(build: Build) -> bytes:
    """One page that needs no network and no scripts."""
    return web.write(compose(build))


def pdf(build: Build) -> bytes:
    """The same booklet on A4 pages."""
    from sightbuild.instructions import paper

    return paper.write(compose(build))


def compose(build: Build) -> Booklet:
    if not build.bricks:
        raise BadInput("The plan holds no bricks, so there is nothing to write instructions for.")
    area = Area.around(build.steps)
    moved = tuple(replace(step, x=step.x - area.left, y=step.y - area.front) for step in build.steps)
    build = replace(build, steps=moved)
    model, apart = Model(build), len(pieces(build.finished))
    outline = Booklet(
        title=front.title(build),
        facts=front.facts(build),
        alerts=front.alerts(build, apart),
        cover=views.finished_view(model, plate=False),
        notes=front.notes(build),
        parts=front.parts(build, model),
    )
    if len(build.steps) > MAX_PIECES:
        alert = (
            f"No steps are drawn for over {MAX_PIECES:,} pieces. Follow the plan's .ldr file in an editor."
        )
        return replace(outline, alerts=[*outline.alerts, alert])
    (stages, window), fault = cut(build.steps), first_fault(build.steps, "hand")
    return replace(
        outline,
        alerts=[*outline.alerts, *front.order_alerts(stages, fault)],
        key=front.key(build, model, stages, window),
        panels=panels.numbered(build, model, stages, window, apart, fault),
    )
