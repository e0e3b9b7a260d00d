"""Names of places, parts and colours."""

import re
from collections.abc import Iterable
from functools import lru_cache

from sightbuild.bricks import PLATES_PER_LAYER, Part, Scaffold, Step, colors
from sightbuild.instructions.stages import Area, Stage

BY, DASH = "\N{MULTIPLICATION SIGN}", "\N{EN DASH}"
ANY_COLOR = "any colour"


def column_name(x: int) -> str:
    """A, B, ... Z, AA, AB and so on."""
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


def cell_name(x: int, y: int) -> str:
    return f"{column_name(x)}{y + 1}"


def place_name(area: Area) -> str:
    """The front left cell, and the back right one if that is another."""
    first, last = cell_name(area.left, area.front), cell_name(area.right - 1, area.back - 1)
    return first if first == last else f"{first}{DASH}{last}"


def layer_number(level: int) -> int:
    """The layer, one brick high and counted from 1, that a level is in."""
    return level // PLATES_PER_LAYER + 1


def stage_heading(stage: Stage) -> str:
    if stage.sheet:
        return f"Sheet {stage.sheet}"
    first, last = layer_number(stage.floor), layer_number(max(move.level for move in stage.moves))
    return f"Layer {first}" if first == last else f"Layers {first}{DASH}{last}"


@lru_cache(maxsize=1024)
def part_name(part: Part) -> str:
    """LDraw's name without the words that tell moulds apart, such as "Slope 45° 2x2 inverted"."""
    name = re.sub(r" (with|without|w) (?!Curved Top|2 x 2).*| without .*| x 0\.667", "", part.name)
    name = re.sub(r"^Slope Brick (\d\d)", "Slope \\1\N{DEGREE SIGN}", name)
    return name.replace("Slope Brick Curved", "Curved slope").replace(" x ", BY).capitalize()


def color_name(step: Step) -> str:
    if isinstance(step, Scaffold):
        return "clear" if step.stays else "scaffold"
    if step.any_color:
        return ANY_COLOR
    known = colors.find(step.color or colors.DEFAULT_COLOR)
    return known.name if known else one_line(step.color or "", 24)


def number_ranges(numbers: Iterable[int]) -> str:
    """Rising numbers as text, with three or more in a row as a range: "1-4, 6, 7"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}{DASH}{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def one_line(text: str, longest: int) -> str:
    """A user's text with no line breaks or control characters, and no more than `longest` characters."""
    text = " ".join("".join(c for c in text[: 10 * longest] if c.isprintable() or c.isspace()).split())
    return text if len(text) <= longest else text[: longest - 1] + "\N{HORIZONTAL ELLIPSIS}"
