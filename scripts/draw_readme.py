"""Draw the README's picture: the first plan by hand of each of these prompts."""

from pathlib import Path

import sightbuild
from sightbuild.rendering.sheet import sheet

PROMPTS = (
    "a house with a blue roof",
    "a dragon with no wings",
    "a cake with 5 candles",
    "a cat on a sofa",
    "a giraffe wearing a top hat",
    "a big red fire engine",
    "a pirate holding a sword",
    "a bird in a tree",
    "a red castle",
    "the name Emma",
)

if __name__ == "__main__":
    planner = sightbuild.Planner()
    pictures = [planner.plan(prompt, builder="hand").preview(320) for prompt in PROMPTS]
    sheet(pictures, PROMPTS, 5).save(Path(__file__).parents[1] / "docs/images/examples.png", optimize=True)
