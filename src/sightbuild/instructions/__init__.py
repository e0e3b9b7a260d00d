"""Building instructions, as one web page or a PDF. docs/instructions.md describes them."""

from collections.abc import Iterable
from dataclasses import replace

from sightbuild.bricks import Build
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.placement import first_fault
from sightbuild.errors import BadInput
from sightbuild.instructions import front, mosaics, panels, views, web
from sightbuild.instructions.booklet import Booklet
from sightbuild.instructions.scene import SlicedBuild
from sightbuild.instructions.stages import Area, stages_of

__all__ = ["MAX_PIECES", "compose", "html", "pdf", "pdf_of_all"]

MAX_PIECES = 30_000  # parts and scaffolds; a larger booklet has only its cover and parts list


def html(build: Build) -> bytes:
    """One page that needs no network and no scripts."""
    return web.write(compose(build))


def pdf(build: Build) -> bytes:
    """The same booklet on A4 pages."""
    return pdf_of_all([build], front.title(build))


def pdf_of_all(builds: Iterable[Build], title: str = "Building instructions") -> bytes:
    """The booklets of several builds in one PDF, each with its own cover, parts list and bookmark."""
    from sightbuild.instructions import paper

    return paper.write(map(compose, builds), title)


def compose(build: Build) -> Booklet:
    """A build's booklet, ready to lay out. Its cells are named from the model's front left corner."""
    if not build.bricks:
        raise BadInput("The plan holds no bricks, so there is nothing to write instructions for.")
    area = Area.around(build.steps)
    build = replace(build, steps=tuple(step.moved(-area.left, -area.front) for step in build.steps))
    scene, apart = SlicedBuild(build), len(pieces(build.finished))
    stages = stages_of(build.steps) if len(build.steps) <= MAX_PIECES else []
    flat = any(stage.sheet for stage in stages)
    outline = Booklet(
        title=front.title(build),
        facts=front.facts(build),
        alerts=front.alerts(build, 1 if flat else apart),  # A flat model stays on its baseplate.
        cover=mosaics.picture(scene) if flat else views.finished_view(scene),
        notes=front.notes(build),
        parts=front.parts(build, scene),
    )
    if not stages:
        alert = (
            f"No steps are drawn for over {MAX_PIECES:,} pieces. Follow the plan's .ldr file in an editor."
        )
        return replace(outline, alerts=[*outline.alerts, alert])
    fault = first_fault(build.steps, "hand")
    return replace(
        outline,
        alerts=[*outline.alerts, *front.order_alerts(stages, fault)],
        key=front.key(build, scene, stages),
        panels=mosaics.sections(scene, stages)
        if flat
        else panels.numbered(build, scene, stages, apart, fault, outline.cover),
    )
