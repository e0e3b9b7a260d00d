"""The errors that are meant for users: each message names the cause and the cure."""


class SightbuildError(Exception):
    """Base of every error that the command line prints without a traceback."""

    exit_status = 1


class BadInput(SightbuildError, ValueError):
    """A prompt, option or file that cannot be used."""

    exit_status = 2


class NoPlan(SightbuildError):
    """The input is fine, but no plan that was found keeps the promises."""
