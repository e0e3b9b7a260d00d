"""The error for a description that fits several objects."""

from typing import TYPE_CHECKING

from sightbuild.errors import BadInput
from sightbuild.messages import Message

if TYPE_CHECKING:
    from sightbuild.api.observations import Located, Record


class SeveralMatches(BadInput):
    """More than one object fits. `matches` are among `located.objects`, and any of them can be planned."""

    def __init__(self, message: Message, located: "Located", matches: "list[Record]") -> None:
        super().__init__(message)
        self.located, self.matches = located, matches
