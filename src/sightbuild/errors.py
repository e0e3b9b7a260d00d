"""The errors that are meant for users: each message names the cause and the cure."""

from collections.abc import Iterator
from contextlib import contextmanager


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
