"""The kinds that ship, each in catalogue/THEME/KIND.yaml. Listing them reads only their heads."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sightbuild.blueprints.schema import read_top
from sightbuild.blueprints.syntax import parse

FOLDER = Path(__file__).with_name("catalogue")
BODIES = "bodies"  # The theme of those that are only there to be shared.
_HEAD = re.compile(r"^(?:name|also|near|about):.*\n(?:[ -].*\n)*", re.MULTILINE)


@dataclass(frozen=True)
class Entry:
    """`also` has all its other names. Those that are in `near` too are of things that it only resembles."""

    name: str
    also: tuple[str, ...]
    about: str
    theme: str
    path: Path
    near: tuple[str, ...] = ()


def plain(name: str) -> str:
    """A name as it is compared: in lower case, with single spaces between its words."""
    return " ".join(re.findall(r"[^\W_]+", name.casefold().replace("'", "")))


@cache
def files() -> dict[str, Path]:
    """Every kind's and body's file, by its plain name."""
    return {plain(path.stem): path for path in sorted(FOLDER.glob("*/*.yaml"))}


def _entry(path: Path) -> Entry:
    head = read_top(parse("".join(_HEAD.findall(path.read_text("utf-8") + "\n"))))
    also, near = head.get("also", ()), head.get("near", ())
    return Entry(head["name"], (*also, *near), head.get("about", ""), path.parent.name, path, near)


@cache
def entries() -> tuple[Entry, ...]:
    """Every kind that can be asked for, by theme and name."""
    return tuple(_entry(path) for path in files().values() if path.parent.name != BODIES)


def path_of(name: str) -> Path | None:
    """The file of the kind or body with this name or synonym."""
    if (name := plain(name)) in files():
        return files()[name]
    return next((entry.path for entry in entries() if name in map(plain, (entry.name, *entry.also))), None)
