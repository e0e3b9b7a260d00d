"""What a booklet says and shows, apart from how a web page or a PDF lays it out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sightbuild.instructions.figure import Illustration


def is_landmark(number: int) -> bool:
    """Whether a step gets a link or a bookmark."""
    return number == 1 or number % 10 == 0


class ListLine(NamedTuple):
    """A line of a list: a picture, a bold heading with any `marks` after it, and smaller lines."""

    picture: Illustration
    heading: str
    details: tuple[str, ...]
    marks: Sequence[Illustration] = ()


@dataclass(frozen=True)
class Panel:
    """One numbered step. `alerts` are the notes that must not be missed. Two `small` ones share a row."""

    heading: str
    view: Illustration | None
    map: Illustration | None = None
    entries: Sequence[ListLine] = ()
    note: str = ""
    alerts: Sequence[str] = ()
    small: bool = False


@dataclass(frozen=True)
class Booklet:
    """`panels` are drawn as they are read, so they can be read only once."""

    title: str
    facts: str
    alerts: Sequence[str]
    cover: Illustration
    notes: Sequence[str]
    parts: Sequence[ListLine]
    key: Sequence[ListLine] = ()
    panels: Iterable[Panel] = ()
