"""The errors that are meant for users: each message names the cause and the cure."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from numbers import Integral

from sightbuild.messages import Message, Option


class SightbuildError(Exception):
    """Base of every error that the command line prints without a traceback.

    Raise it with a `Message` if it refers to an option or if a caller may act on it, and otherwise with text.
    """

    exit_status = 1
    general_code = "failed"

    @property
    def message(self) -> Message:
        """The error as data. Plain text gets its class's general code."""
        given = self.args[0] if self.args else ""
        return given if isinstance(given, Message) else Message(self.general_code, "{text}", text=str(self))

    @property
    def code(self) -> str:
        return self.message.code


class BadInput(SightbuildError, ValueError):
    """A prompt, option or file that cannot be used."""

    exit_status = 2
    general_code = "bad-input"


class NoPlan(SightbuildError):
    """The input is valid, but no plan was found that passes the checks."""

    general_code = "no-plan"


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
        cause = "{option} must be a whole number from {low} to {high}, not {value!r}."
        option = Option(name.replace("-", "_"))
        raise BadInput(Message("out-of-range", cause, option=option, low=low, high=high, value=value))


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if value not in choices:
        raise BadInput(f"Unknown {name} {value!r}. Choose from: {', '.join(choices)}.")
