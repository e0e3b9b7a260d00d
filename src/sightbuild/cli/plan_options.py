"""The planning options as the command line's arguments and flags."""

import inspect
from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

from typer import Argument, BadParameter, Option

from sightbuild.options import DECLARED, DEFAULTS, Declaration

Command = TypeVar("Command", bound=Callable[..., Any])
_METAVARS = {Path: "PATH", int: "N", float: "N", str: "TEXT"}


def with_plan_options(command: Command) -> Command:
    """Show Typer a flag for each planning option, in place of the command's `**options`."""
    signature = inspect.signature(command)
    *own, _ = signature.parameters.values()
    text, *flags = (_parameter(name, declared) for name, declared in DECLARED.items())
    own = [each.replace(kind=each.KEYWORD_ONLY) for each in own]
    command.__dict__["__signature__"] = signature.replace(parameters=[text, own[0], *flags, *own[1:]])
    return command


def given_options(parsed: Mapping[str, Any]) -> dict[str, Any]:
    """What Typer parsed, as arguments for `Planner.plan`. Options at their defaults are left out."""
    given = {name: value for name, value in parsed.items() if value != DEFAULTS[name]}
    for name, value in given.items():
        if DECLARED[name].choices:
            given[name] = str(value)
        elif _takes_commas(DECLARED[name]):
            try:
                given[name] = [DECLARED[name].type(each.strip()) for each in value.split(",")]
            except ValueError:
                raise BadParameter(f"{value!r} is not a list of numbers.", param_hint=f"--{name}") from None
    return given


def _takes_commas(declared: Declaration) -> bool:
    return declared.many and declared.type is not Path


def _parameter(name: str, declared: Declaration) -> inspect.Parameter:
    kind: Any = declared.type
    default, text = DEFAULTS[name], declared.help
    metavar = None if declared.choices else _METAVARS.get(kind)
    if declared.choices:
        kind = cast(Any, StrEnum)(name, {choice: choice for choice in declared.choices})
    elif _takes_commas(declared):
        kind, text, metavar = str, f"{text[:-1]}, separated by commas.", "A,B"
    elif declared.many:
        kind = list[kind]
    names = [f"--{name.replace('_', '-')}"] if default is False else []
    how = Argument(help=text) if name == "text" else Option(*names, help=text, metavar=metavar)
    annotation: Any = Annotated[kind | None if default is None else kind, how]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
