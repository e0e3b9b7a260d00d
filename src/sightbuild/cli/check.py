"""`sightbuild check`: judge a brick file."""

import json
import shlex
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from sightbuild.cli.running import ProgressLine, command
from sightbuild.cli.wording import with_flags
from sightbuild.errors import BadInput
from sightbuild.files import check_writable
from sightbuild.messages import Message, without_options

# The notes that a whole command follows, by their codes.
_REPAIRS = {"other-order": "For a plan, run:", "needs-scaffolds": "To find them, run:"}


def register(app: typer.Typer) -> None:
    app.command()(check)


@command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .json, .ldr, .mpd, .io or .txt file.")],
    builder: Annotated[
        str | None,
        typer.Option(metavar="WHO", help="hand or robot. By default the file's builder, or else hand."),
    ] = None,
    press: Annotated[
        float, typer.Option(metavar="N", help="Mark the steps that may not bear a press of N newtons.")
    ] = 5.0,
    library: Annotated[
        str | None, typer.Option(metavar="F", help="lego, duplo or a JSON file, in place of FILE's library.")
    ] = None,
    heatmap: Annotated[
        Path | None, typer.Option(metavar="F.png", help="Draw how hard each brick's studs are pulled.")
    ] = None,
    exact: Annotated[
        bool, typer.Option("--exact", help="Work out the stress and the presses exactly. Slower.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Check that a brick file can be built and will hold. Exits with 1 on any problem."""
    from sightbuild.api import check as api
    from sightbuild.formats.plan_file import builder_named

    if heatmap:
        if heatmap.suffix.lower() != ".png":
            raise BadInput(f"The heat map is a PNG, so its name must end in .png, unlike {heatmap}.")
        check_writable(heatmap.parent)
    who = None if builder is None else builder_named(builder.lower(), "--builder")
    with ProgressLine():
        report = api.check(file, exact=exact, library=library, press=press, builder=who)
        if heatmap:
            report.save_heatmap(heatmap)
    source = [str(file), "--library", library] if library else [str(file)]
    repair = ["sightbuild", "plan", "--shape", *source, "--keep-bricks", "--builder", report.builder]
    report = report.worded(partial(_worded, repair=shlex.join([*repair, "-o", "fixed"])))
    typer.echo(json.dumps(report.summary(), allow_nan=False) if as_json else str(report))
    if report.problems:
        raise typer.Exit(1)
    if report.buildable is None:
        raise typer.Exit(2)


def _worded(text: str, repair: str) -> str:
    if isinstance(text, Message) and text.code in _REPAIRS:
        return f"{without_options(text)} {_REPAIRS[text.code]} {repair}"
    return with_flags(text)
