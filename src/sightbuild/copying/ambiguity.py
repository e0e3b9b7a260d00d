"""Telling the user that a description fits several objects."""

from collections.abc import Sequence
from typing import Any

from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option


class Ambiguous(BadInput):
    """A description fits the `matches` among the objects in `located`."""

    def __init__(self, message: Message, located: Any, matches: list[Any]) -> None:
        super().__init__(message)
        self.located, self.matches = located, matches


def several_matches(cause: str, label: str, places: Sequence[str], otherwise: str) -> Message:
    """The message that numbers the matches. `otherwise` is another way to say which is meant."""
    listed = "".join(f'\n  "{label} {number}": {place}' for number, place in enumerate(places, 1))
    cure = "Give {object} one of these, {otherwise}:{listed}"
    data = {"cause": cause, "otherwise": otherwise, "listed": listed, "object": Option("object")}
    return Message("several-matches", "{cause}", cure, **data)
