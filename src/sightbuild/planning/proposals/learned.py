"""The learned proposal: a build from the blocks that the next-block model suggests. This imports PyTorch."""

from dataclasses import replace

import numpy as np
import torch
from scipy import ndimage

from sightbuild import progress
from sightbuild.bricks import Brick, Build
from sightbuild.errors import NoPlan
from sightbuild.messages import Message, Option
from sightbuild.models.next_block.transformer import NextBlock
from sightbuild.models.shape.grid import SIDE, Cells, centred
from sightbuild.models.shape.prior import Prompts
from sightbuild.options import PlanOptions
from sightbuild.planning import smc
from sightbuild.planning.proposals.geometric import mend
from sightbuild.planning.proposals.learned_population import Builders, Proposed, Sampling
from sightbuild.planning.sequencing.sequence import sequence
from sightbuild.shapes.shape import Shape


def plan_blocks(
    network: NextBlock, prompt: Prompts, shape: Shape | None, options: PlanOptions, rng: np.random.Generator
) -> Build:
    """A verified build of the shape, or with no shape, of whatever the model makes of the prompt."""
    if shape and max(shape.cells.shape) > SIDE:
        cause, other = (
            "The learned proposal builds within {side} cells a side.",
            Option("proposal", "geometric"),
        )
        raise NoPlan(Message("too-large-to-learn", cause, "Use {other}.", side=SIDE, other=other))
    proposed = propose(network, prompt, shape.cells if shape else None, Sampling.of(options), rng)
    bricks, cells = _main_part(proposed.bricks)
    bricks = mend(bricks, Shape(cells), rng, builder=options.builder)
    build = sequence(bricks, options.blocks, options.builder, options.press)
    return build.detailed(notes=list(shape.notes if shape else ()))


def propose(
    network: NextBlock, prompt: Prompts, cells: Cells | None, sampling: Sampling, rng: np.random.Generator
) -> Proposed:
    """The best sequence that the next-block model finds."""
    progress.report("Proposing bricks")
    with torch.inference_mode():
        found = smc.search(
            Builders(network, prompt, cells if cells is None else centred(cells), sampling), rng
        )
    if not found:
        raise NoPlan("The next-block model found no sequence that keeps the rules. Try another seed.")
    return found[0][1]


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
