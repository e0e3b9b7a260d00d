"""How sound a sequence of blocks is, whether or not it keeps the rules."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from sightbuild.bricks import Brick, Scaffold, Step
from sightbuild.bricks.balance import balanced
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.placement import Site


def stability(steps: Sequence[Step]) -> dict[str, float]:
    """The published measures of a sequence of plain bricks, and two of the paper's failure modes."""
    blocks = [cast(Brick, block) for step in steps for block in step.blocks]
    site, objections, upright = Site(), [], []
    for block in blocks:
        objections.append(site.objection(block, "robot"))
        upright.append(_upright(block, site))
        site.add(block)
    scaffolds = [step for step in steps if isinstance(step, Scaffold)]
    finished = [step for step in steps if not isinstance(step, Scaffold) or step.stays]
    return {
        "stable": float(not any(objections)),
        "blocks_stable_placed": float(np.mean(upright)),
        "blocks_stable_at_end": float(np.mean([_upright(block, site) for block in blocks])),
        "feasible": float(set(objections) <= {None, "tips"}),
        "collisions": objections.count("overlaps") / len(blocks),
        "bricks": len(steps) - len(scaffolds),
        "scaffolds": len(scaffolds),
        "scaffold_blocks": sum(scaffold.height for scaffold in scaffolds),
        "misaligned": float("overlaps" in objections or len(pieces(finished)) > 1),
        "missing_support": float(not all(upright)),
    }


def _upright(block: Brick, site: Site) -> bool:
    return block.z == 0 or balanced(block.nx, block.ny, site.support(block))
