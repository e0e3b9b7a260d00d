"""The errors that are meant for users: each message names the cause and the cure."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from numbers import Integral


class SightbuildError(Exception):
    """Base of every error that the command line prints without a traceback."""

    exit_status = 1


class BadInput(SightbuildError, ValueError):
    """A prompt, option or file that cannot be used."""

    exit_status = 2


class NoPlan(SightbuildError):
    """The input is fine, but no plan that was found keeps the promises."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import of an optional package into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'In a clone of sightbuild, run: pip install ".[{extra}]"'
        raise BadInput(f"This needs the package {error.name}. {advice}") from error


def check_count(name: str, value: object, low: int, high: int) -> None:
    if not isinstance(value, Integral) or not low <= int(value) <= high:
        raise BadInput(f"--{name} must be a whole number from {low} to {high}, not {value!r}.")


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if value not in choices:
        raise BadInput(f"Unknown {name} {value!r}. Choose from: {', '.join(choices)}.")
