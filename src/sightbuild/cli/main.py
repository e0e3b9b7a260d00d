"""The `sightbuild` command."""

import importlib
import pkgutil
import sys

import typer

from sightbuild import cli
from sightbuild.errors import SightbuildError

app = typer.Typer(
    help="Turn words, pictures and meshes into brick models that are safe to build at every step.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def _root() -> None:
    pass


for _module in pkgutil.iter_modules(cli.__path__):
    if _module.name != "main":
        getattr(importlib.import_module(f"{cli.__name__}.{_module.name}"), "register", lambda _: None)(app)


def main() -> None:
    try:
        app(prog_name="sightbuild")
    except SightbuildError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
