"""Errors and notes as data, so that each interface can word them in its own terms.

A message has a code, a cause, and cures (what the user can do about it). It refers to an option by its Python
name, as an `Option`. The command line shows that as a flag, the page as a control, and Python as an argument.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Option:
    """An option of a command, by its Python name, and perhaps one value of it."""

    name: str
    value: Any = None


Naming = Callable[[Option], str | None]
"""An interface's name for an option, or None if it does not offer that option."""


def as_argument(option: Option) -> str:
    return f"`{option.name}`" if option.value is None else f"`{option.name}={option.value!r}`"


class Message(str):
    """A note, or an error's text. As a string, it is worded for Python.

    `cause` and `cures` are sentences whose `{fields}` are filled from `data`. Users' text belongs in `data`,
    where braces have no meaning. An interface leaves out any cure that needs an option which it lacks.

        Message("pieces", "It is in {count} pieces.", "{base} joins them.", count=3, base=Option("base"))
    """

    code: str
    cause: str
    cures: tuple[str, ...]
    data: Mapping[str, Any]

    def __new__(cls, code: str, cause: str, /, *cures: str, **data: Any) -> "Message":
        message = super().__new__(cls, _worded(cause, cures, data, as_argument))
        message.code, message.cause, message.cures, message.data = code, cause, cures, data
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, Any]]:
        return (self.code, self.cause, *self.cures), dict(self.data)


def worded(text: str, naming: Naming) -> str:
    """A message in an interface's own terms. Plain text is returned as it is."""
    return _worded(text.cause, text.cures, text.data, naming) if isinstance(text, Message) else text


def without_options(text: str) -> str:
    """A message for a reader who has no options to change, as in a booklet or a stored plan."""
    return worded(text, lambda option: None)


def _worded(cause: str, cures: tuple[str, ...], data: Mapping[str, Any], naming: Naming) -> str:
    fields, lacking = dict(data), []
    for key, value in data.items():
        if isinstance(value, Option):
            if (name := naming(value)) is None:
                lacking.append(f"{{{key}}}")
            fields[key] = name or value.name.replace("_", " ")
        elif isinstance(value, Message):
            fields[key] = worded(value, naming)
    offered = [cure for cure in cures if not any(field in cure for field in lacking)]
    return " ".join(sentence.format_map(fields) for sentence in (cause, *offered))
