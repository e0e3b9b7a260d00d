import random

import pytest

from sightbuild.bricks import LEGO, Brick, Build, Scaffold, all_parts, place
from sightbuild.bricks.placement import with_scaffolds


@pytest.fixture
def bridge():
    """A checked plan with every mark: both kinds of scaffold, a brick to hold and one from below."""
    steps = (
        Brick(10, 5, 0, 2, 4, "blue"),
        Brick(10, 5, 1, 2, 2, "blue"),
        Scaffold(15, 5, 0, 2),
        Scaffold(10, 8, 1, 1, stays=True),
        Brick(10, 5, 2, 6, 2, "white", hold=True),
        Brick(10, 7, 2, 1, 2, "white"),
        Brick(13, 6, 1, 1, 2, "black"),
    )
    return Build(steps, builder="hand", details={"prompt": "a small bridge", "stress": 0.1})


@pytest.fixture(scope="session")
def heap():
    """`heap(seed)` is a random build. Its bricks never overlap, and a shuffled one is in no sound order."""

    def make(seed, side=10, shuffled=False):
        rng, filled, bricks = random.Random(seed), set(), []
        for _ in range(60):
            at = (rng.randrange(side) - 3, rng.randrange(side) - 3, rng.randrange(4))
            brick = Brick(*at, *rng.choice(LEGO.footprints), rng.choice(["red", "blue", None]))
            cells = {(*cell, brick.z) for cell in brick.footprint}
            if filled.isdisjoint(cells):
                filled |= cells
                bricks.append(brick)
        steps = list(with_scaffolds(bricks))
        if shuffled:
            rng.shuffle(steps)
        return Build(tuple(steps))

    return make


@pytest.fixture(scope="session")
def jumble():
    """`jumble(seed)` is parts of every family in any turn, packed at random with no overlap."""

    def make(seed):
        rng, filled, blocks = random.Random(seed), set(), []
        small = [part for part in all_parts() if part.nx * part.ny <= 8]
        for index in range(300):
            at = (rng.randrange(9), rng.randrange(9), rng.randrange(12))
            block = place(rng.choice(small).turned(rng.randrange(4)), *at, f"#{index:06x}")
            if filled.isdisjoint(block.cells):
                filled.update(block.cells)
                blocks.append(block)
        return Build(tuple(sorted(blocks, key=lambda block: block.level)))

    return make
