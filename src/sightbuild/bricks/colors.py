"""The colours in which parts are sold, and the everyday words for them.

A part's `color` is normally the name of a colour in data/colors.csv, which has all of LDraw's. Any other text
is kept as it came: `#12AB34`, `rebrickable:1013` or a name from someone's plan file. It is drawn, but has no
catalogue code.
"""

import csv
import re
from dataclasses import dataclass
from functools import lru_cache

from sightbuild.bricks.catalog import DATA
from sightbuild.errors import BadInput

Rgb = tuple[int, int, int]


@dataclass(frozen=True)
class Color:
    """A colour with its codes in each catalogue. A code is None where that catalogue lacks the colour."""

    name: str
    rgb: Rgb
    ldraw: int
    bricklink: int | None
    rebrickable: int | None
    transparent: bool


def _from_row(row: dict[str, str]) -> Color:
    red, green, blue = bytes.fromhex(row["rgb"])
    bricklink, rebrickable = (int(row[site]) if row[site] else None for site in ("bricklink", "rebrickable"))
    transparent = row["transparent"] == "1"
    return Color(row["name"], (red, green, blue), int(row["ldraw"]), bricklink, rebrickable, transparent)


_TABLE = [_from_row(row) for row in csv.DictReader((DATA / "colors.csv").read_text("utf-8").splitlines())]
_BY_NAME = {color.name: color for color in _TABLE}
BY_LDRAW = {color.ldraw: color for color in _TABLE}
# Where a site has one id for several of LDraw's colours, it reads as the first, which is the plainest.
BY_BRICKLINK = {color.bricklink: color for color in _TABLE[::-1] if color.bricklink is not None}
BY_REBRICKABLE = {color.rebrickable: color for color in _TABLE[::-1] if color.rebrickable is not None}


def _named(names: str) -> tuple[Color, ...]:
    return tuple(_BY_NAME[name] for name in names.split(", "))


# Plain bricks of every size are easy to buy in these.
COMMON = _named(
    "black, blue, green, red, yellow, white, tan, orange, lime, reddish brown, light bluish grey, "
    "dark bluish grey, dark blue, dark red"
)
# The 1x1 and 1x2 bricks and plates have been made in these, so they are the default palette.
EASY = COMMON + _named(
    "medium nougat, light nougat, dark tan, dark orange, dark brown, dark green, bright green, "
    "sand green, olive green, medium blue, bright light blue, medium azure, dark azure, dark turquoise, "
    "bright pink, dark pink, magenta, dark purple, medium lavender, bright light orange, "
    "bright light yellow"
)
_RARER = _named(
    "lavender, light aqua, sand blue, medium lime, trans clear, old brown, old light grey, old dark grey"
)
# The colours that are offered to users and read in prompts.
COLORS = {color.name: color for color in EASY + _RARER}
DEFAULT_COLOR = "red"

_EVERYDAY = {
    "light bluish grey": ("grey", "light grey", "silver"),
    "dark bluish grey": ("dark grey", "charcoal"),
    "reddish brown": ("brown",),
    "medium nougat": ("light brown",),
    "tan": ("beige", "cream"),
    "dark blue": ("navy", "navy blue"),
    "bright light blue": ("light blue", "pale blue", "sky blue", "baby blue"),
    "medium azure": ("azure", "cyan"),
    "dark turquoise": ("turquoise", "teal"),
    "dark red": ("maroon", "burgundy"),
    "lime": ("lime green", "light green"),
    "bright pink": ("pink", "light pink"),
    "dark pink": ("hot pink",),
    "dark purple": ("purple", "violet"),
    "lavender": ("lilac", "light purple"),
    "bright light yellow": ("light yellow", "pale yellow"),
    "bright light orange": ("light orange", "gold", "golden"),
    "trans clear": ("transparent",),
}
_SPELLINGS = COLORS | {word: COLORS[name] for name, words in _EVERYDAY.items() for word in words}
# "old" describes the object in a prompt ("an old brown chair"), not a discontinued shade.
WORDS = frozenset(word for word in _SPELLINGS if not word.startswith("old "))

_EVERY_SPELLING = (
    _BY_NAME
    | {f"ldraw:{code}": color for code, color in BY_LDRAW.items()}
    | {f"rebrickable:{code}": color for code, color in BY_REBRICKABLE.items()}
    | _SPELLINGS
)
_UNKNOWN_LOOK = (0x8C, 0x8C, 0x8C)


def _plain(text: str) -> str:
    return re.sub(r"[\s_-]+", " ", text.casefold()).strip().replace("gray", "grey")


@lru_cache(maxsize=1024)
def find(name: str | None) -> Color | None:
    """The catalogue colour that `name` means, in any everyday spelling."""
    return _EVERY_SPELLING.get(_plain(name or ""))


def by_name(name: str) -> Color:
    """Like `find`, for a name that the user typed."""
    if color := find(name):
        return color
    raise BadInput(f"Unknown colour {name!r}. Choose from: {', '.join(COLORS)}.")


@lru_cache(maxsize=1024)
def rgb(color: str | None) -> Rgb:
    """How a brick's `color` looks. Web colours are understood, and anything else is a neutral grey."""
    from PIL import ImageColor

    name = color or DEFAULT_COLOR
    if known := find(name):
        return known.rgb
    try:
        red, green, blue, *_ = ImageColor.getrgb(name.replace(" ", ""))
    except ValueError:
        return _UNKNOWN_LOOK
    return min(red, 255), min(green, 255), min(blue, 255)
