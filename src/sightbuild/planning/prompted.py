"""From an understood prompt to a verified build, through the imagined shape or straight from the prompt."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from scipy import ndimage

from sightbuild import progress
from sightbuild.bricks import Brick, Build
from sightbuild.bricks.connections import pieces
from sightbuild.errors import NoPlan
from sightbuild.models.shape.grid import SIDE, Cells, centred
from sightbuild.planning import smc
from sightbuild.planning.proposals.geometric import mend
from sightbuild.planning.sequencing.sequence import sequence
from sightbuild.planning.settings import Sampling, Settings
from sightbuild.shapes.edit import painted
from sightbuild.shapes.shape import Shape

if TYPE_CHECKING:  # A batch's workers plan imagined shapes without PyTorch.
    from sightbuild.models.next_block.transformer import NextBlock
    from sightbuild.models.shape.networks import Imagination
    from sightbuild.models.shape.prior import Prompts
    from sightbuild.planning.proposals.learned import Proposed

ATTEMPTS = 4


def plan_prompt(
    models: "Imagination",
    prompt: "Prompts",
    settings: Settings,
    rng: np.random.Generator,
    color: str | None = None,
) -> Build:
    """`color` is the one to prefer in an inventory. Without an inventory, the bricks have none."""
    if not settings.imagine:
        return best_of(
            partial(_learned, models.next_block, prompt, None, settings, rng) for _ in range(ATTEMPTS)
        )
    progress.report("Imagining the shape")
    shapes = (settings.edited(Shape(cells)) for cells in models.imagine(prompt, rng)[:ATTEMPTS])
    if color and settings.inventory is not None:
        shapes = (painted(shape, (color,)) for shape in shapes)
    if settings.proposal == "learned":
        return best_of(partial(_learned, models.next_block, prompt, shape, settings, rng) for shape in shapes)
    return best_of(partial(settings.plan_shape, shape, rng) for shape in shapes)


def propose(
    network: "NextBlock", prompt: "Prompts", cells: Cells | None, sampling: Sampling, rng: np.random.Generator
) -> "Proposed":
    """The best sequence that the next-block model finds."""
    import torch

    from sightbuild.planning.proposals.learned import Builders

    progress.report("Proposing bricks")
    with torch.inference_mode():
        found = smc.search(
            Builders(network, prompt, cells if cells is None else centred(cells), sampling), rng
        )
    if not found:
        raise NoPlan("The next-block model found no sequence that keeps the rules. Try another seed.")
    return found[0][1]


def _learned(
    network: "NextBlock", prompt: "Prompts", shape: Shape | None, settings: Settings, rng: np.random.Generator
) -> Build:
    if shape and max(shape.cells.shape) > SIDE:
        raise NoPlan(f"The learned proposal builds within {SIDE} cells a side. Use --proposal geometric.")
    proposed = propose(network, prompt, shape.cells if shape else None, settings.sampling, rng)
    bricks, cells = _main_part(proposed.bricks)
    bricks = mend(bricks, Shape(cells), rng, builder=settings.builder)
    build = sequence(bricks, settings.library, settings.builder, settings.press)
    return build.detailed(notes=list(shape.notes if shape else ()))


def _main_part(bricks: list[Brick]) -> tuple[list[Brick], Cells]:
    """The largest group of bricks that touch, moved to the origin, and its cells."""
    cube = np.zeros((SIDE,) * 3, bool)
    for b in bricks:
        cube[b.x : b.x + b.nx, b.y : b.y + b.ny, b.z] = True
    labels, _ = ndimage.label(cube)
    main = labels == np.bincount(labels[cube]).argmax()
    box = ndimage.find_objects(main.view(np.uint8))[0]
    x, y, z = (int(side.start) for side in box)
    return [replace(b, x=b.x - x, y=b.y - y, z=b.z - z) for b in bricks if main[b.x, b.y, b.z]], main[box]


def best_of(attempts: Iterable[Callable[[], Build]]) -> Build:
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
    return min(builds, key=lambda build: len(pieces(build.finished)))
