"""`sightbuild train`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option
from typer.core import TyperCommand
from typer.main import get_command

from sightbuild.cli import spatial
from sightbuild.errors import BadInput, needs_extra
from sightbuild.files import check_writable


class _Train(TyperCommand):
    """Takes a folder of examples, or the word "reasoner", "reader" or "policy" and its arguments."""

    def make_context(self, info_name: str | None, args: list[str], parent: Any = None, **extra: Any) -> Any:
        commands: dict[str, Callable[..., None]] = {
            "reasoner": spatial.reasoner,
            "reader": reader,
            "policy": policy,
        }
        if not args or args[0] not in commands:
            return super().make_context(info_name, args, parent, **extra)
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command()(commands[args[0]])
        return get_command(app).make_context(f"train {args[0]}", args[1:], parent, **extra)


def register(app: typer.Typer) -> None:
    app.command(cls=_Train)(train)


def train(
    examples: Annotated[Path, Argument(help="A folder that `sightbuild data` wrote.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder for weights and checkpoints.")],
    recipe: Annotated[str, Option(help="laptop (the shipped size), paper or tiny.")] = "laptop",
    stage: Annotated[
        list[str] | None, Option(help="autoencoder, prior, recogniser or next-block.  [default: all]")
    ] = None,
    steps: Annotated[
        int | None, Option(min=1, help="Steps for each stage, in place of the recipe's.")
    ] = None,
    seed: Annotated[int, Option(min=0)] = 0,
) -> None:
    """Train the shape and next-block models, or with `train reader` or `train reasoner`, those of `ask`.

    `train policy` trains the robot's motor policy. Run it again to go on after an interruption.
    """
    check_writable(output)
    with needs_extra("train"):
        from sightbuild.training import loop, recipes

    for given, choices in (([recipe], recipes.RECIPES), (stage or (), recipes.STAGES)):
        if unknown := [name for name in given if name not in choices]:
            raise BadInput(f"Unknown name {unknown[0]!r}. Choose from: {', '.join(choices)}.")
    recipes.train(examples, output, recipes.RECIPES[recipe], stage or recipes.STAGES, steps, seed)
    loop.accelerator().print(f"Wrote {output}. Plan with it: sightbuild plan TEXT --weights {output}")


def reader(
    output: Annotated[Path, Option("--output", "-o", help="The folder for the weights and a checkpoint.")],
    wordings: Annotated[int, Option(min=100, max=1_000_000, help="How many to generate.")] = 100_000,
    steps: Annotated[int, Option(min=1)] = 8000,
    hold_out: Annotated[
        bool, Option("--hold-out", help="Leave whole families of wording out, and score them.")
    ] = False,
    start: Annotated[
        Path | None, Option(metavar="DIR", help="Begin from the weights in this folder.")
    ] = None,
    seed: Annotated[int, Option(min=0)] = 0,
) -> None:
    """Train the network that reads questions, and print its scores as JSON.

    Run it again to go on after an interruption.
    """
    check_writable(output)
    with needs_extra("train"):
        from sightbuild.training.reader import train_reader

    print(json.dumps(train_reader(output, wordings, steps, seed, hold_out, start)))


def policy(
    demonstrations: Annotated[Path, Argument(help="A folder that `sightbuild run --record` wrote.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder for the weights and a checkpoint.")],
    steps: Annotated[int, Option(min=1)] = 2000,
    seed: Annotated[int, Option(min=0)] = 0,
) -> None:
    """Train the robot's motor policy, and print its scores as JSON. Use it with `run --weights`.

    Run it again to go on after an interruption.
    """
    check_writable(output)
    with needs_extra("train"):
        from sightbuild.training.policy import train_policy

    print(json.dumps(train_policy(demonstrations, output, steps, seed)))
