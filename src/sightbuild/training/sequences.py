"""Plans as the next-block model's tokens, with the set of tokens that could come instead of each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numba import njit

from sightbuild.bricks import Brick, Scaffold
from sightbuild.bricks.placement import with_scaffolds
from sightbuild.datasets.examples.next_steps import next_sets
from sightbuild.models.next_block import tokens
from sightbuild.models.next_block.tokens import END, NOWHERE, RISE, SCAFFOLD, Floats, Ints
from sightbuild.models.shape.grid import SIDE, Cells, centred, corner

SET_SIZE = 3
CLASS_OF = {(nx, ny): token for token, (nx, ny) in enumerate(tokens.SIZES.tolist())}


@dataclass(frozen=True)
class TokenSequence:
    """`options` is [token, member, (place, class)]: the plan's own token, then the next that were valid
    too, padded with -1. `wanted` is the plan's shape."""

    options: Ints
    wanted: Cells


def tokenize(bricks: Sequence[Brick], cells: Cells, mirrored: bool) -> TokenSequence:
    left, front = corner(cells.shape)
    moved = [
        replace(b, x=left + (len(cells) - b.x - b.nx if mirrored else b.x), y=front + b.y) for b in bricks
    ]
    steps = with_scaffolds(sorted(moved, key=lambda b: (b.z, b.x, b.y)))
    held: list[Brick] = []  # The brick that each step is, or holds.
    for step in reversed(steps):
        held.append(step if isinstance(step, Brick) else held[-1])
    held.reverse()

    def token(index: int) -> tuple[int, int]:
        brick = held[index]
        return brick.x * SIDE + brick.y, SCAFFOLD if isinstance(steps[index], Scaffold) else CLASS_OF[
            brick.nx, brick.ny
        ]

    opens = [index == 0 or held[index] is not held[index - 1] for index in range(len(steps))]
    rows = []
    for index, valid in enumerate(next_sets(steps)):
        if opens[index]:
            rows += [[(NOWHERE, RISE)]] * (held[index].z - (held[index - 1].z if index else 0))
            rows.append([token(n) for n in valid[: 3 * SET_SIZE] if opens[n] and held[n].z == held[index].z])
        elif steps[index] is held[index]:
            rows.append([token(index)])
    rows.append([(NOWHERE, END)])
    options = np.array([(row + [(-1, -1)] * SET_SIZE)[:SET_SIZE] for row in rows])
    return TokenSequence(options, tokens.wanted_layers(centred(cells[::-1] if mirrored else cells)))


@njit(cache=True)
def observe_along(
    options: Ints, wanted: Cells, guided: bool, blocks: Ints, planes: Floats, situations: Ints
) -> None:
    """Fill in the model's input before each token."""
    site = np.zeros((4, NOWHERE), np.int16)
    site[tokens.COUNTERS, tokens.LAST_PLACE] = -1
    place, token = NOWHERE, RISE
    for t in range(len(options)):
        blocks[t, 0], blocks[t, 1], blocks[t, 2] = place, site[tokens.COUNTERS, tokens.LAYER], token
        tokens.observe(site, wanted, guided, planes[t], situations[t])
        place, token = options[t, 0]
        tokens.apply(site, place, token)


@njit(cache=True)
def inspect_along(
    options: Ints, wanted: Cells, guided: bool, places: Ints, patches: Floats, traits: Floats
) -> None:
    """Fill in what the model sees around its candidate `places` before each token."""
    site = np.zeros((4, NOWHERE), np.int16)
    for t in range(len(options)):
        for k in range(places.shape[1]):
            tokens.inspect(site, wanted, guided, places[t, k], patches[t, k], traits[t, k])
        tokens.apply(site, options[t, 0, 0], options[t, 0, 1])
