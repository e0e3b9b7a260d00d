"""The `sightbuild` command."""

import sys
from typing import Annotated, NoReturn

import typer

from sightbuild.cli import check, convert, data, evaluate, plan, run, see, serve, train
from sightbuild.cli.wording import with_flags
from sightbuild.errors import BadInput, SightbuildError
from sightbuild.files import protecting_inputs

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for _module in (plan, check, convert, see, run, serve, data, train, evaluate):
    _module.register(app)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"sightbuild {version('sightbuild')}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Plan brick models that are safe to build at every step, and measure rooms from photos."""
    if context.invoked_subcommand != "serve":  # The page reads and writes only in a store of its own.
        context.with_resource(protecting_inputs())


def _fail(error: SightbuildError) -> NoReturn:
    print(f"Error: {with_flags(error.message)}", file=sys.stderr)
    sys.exit(error.exit_status)


def main() -> None:
    try:
        app(prog_name="sightbuild")
    except SightbuildError as error:
        _fail(error)
    except OSError as error:  # Such as a full disk, when Numba saves what it has compiled.
        where = f" ({error.filename})" if error.filename else ""
        _fail(BadInput(f"{error.strerror or error}{where}. Put that right, and run it again."))
    except MemoryError:
        _fail(BadInput("There is not enough memory for this. Try a smaller input, or free some."))
