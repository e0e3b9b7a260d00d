"""What the reasoner is trained on: a question, with the state and the frames that the tools gave for it."""

import sys
from dataclasses import dataclass

import numpy as np

from sightbuild.datasets.benchmarks.answering import Asker, BadRow, scene_of
from sightbuild.datasets.benchmarks.items import Benchmark, Item
from sightbuild.datasets.benchmarks.readers import read_rows
from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option
from sightbuild.reasoning.model_prompts import reason_prompt


@dataclass(frozen=True)
class Case:
    item: Item
    state: str
    frames: list[int]
    negative: bool = False

    def images(self) -> list[np.ndarray]:
        scene = scene_of(self.item)
        return [scene.frames[index].image for index in self.frames]

    def prompt(self, tools: bool = True, think: bool = True, brief: bool = False) -> str:
        return reason_prompt(self.item.question, self.frames, self.state if tools else "", think, brief)


def mined_cases(benchmark: Benchmark) -> list[Case]:
    rows, cases = read_rows(benchmark.path), []
    for item in benchmark.items:
        row = rows[item.row - 1]
        state, frames = row.get("state"), row.get("frames")
        shown = isinstance(frames, list) and all(index in range(len(item.pictures)) for index in frames)
        if (
            row.get("case") not in ("positive", "negative")
            or not isinstance(state, str)
            or not shown
            or not frames
        ):
            cause, cures = (
                "{path}: {id} is not a mined case.",
                ("Run `sightbuild data mine` on this file first.", "Or add {warm} to train on its answers."),
            )
            raise BadInput(
                Message(
                    "not-mined", cause, *cures, path=benchmark.path, id=item.id, warm=Option("warm_start")
                )
            )
        cases.append(Case(item, state, [*map(int, frames)], row["case"] == "negative"))
    return cases


def measured(item: Item, asker: Asker) -> tuple[Case, list[np.ndarray]]:
    """The question with what the asker's tools give for it, and the pictures that go with it."""
    inquiry = asker.inquiry(item)
    images = inquiry.for_the_model()[0]
    return Case(item, inquiry.outcome.state, inquiry.outcome.frames), images


def measured_cases(benchmark: Benchmark, asker: Asker) -> list[Case]:
    cases = []
    for number, item in enumerate(benchmark.chosen(None), 1):
        try:
            cases.append(measured(item, asker)[0])
        except BadRow as error:
            print(f"Skipped {item.id}: {error}.", file=sys.stderr)
        if number % 200 == 0:
            print(f"measuring {number}/{len(benchmark.items)}", file=sys.stderr)
    if not cases:
        raise BadInput(f"No question of {benchmark.path} could be asked.")
    return cases


def in_turn(count: int, start: int, stop: int, seed: int) -> list[int]:
    """The cases at those places in an endless order, which shuffles all `count` anew for each epoch."""
    rounds = range(start // count, stop // count + 1)
    order = np.concatenate([np.random.default_rng([seed, turn]).permutation(count) for turn in rounds])
    return order[start % count :][: stop - start].tolist()
