"""The limits on a blueprint, and the error that names a fault's line and its cure."""

from collections.abc import Iterable
from difflib import get_close_matches

from sightbuild.errors import BadInput
from sightbuild.messages import Message

MAX_BYTES = 200_000
MAX_NESTING = 32  # Of lists and tables.
MAX_INCLUDES = 16  # Uses of `like` and `use`, counting theirs.
MAX_FORMULA = 120  # Characters.
MAX_NUMBER = 10_000
MAX_POINTS = 64  # Of one limb, profile or outline.
MAX_LETTERS = 24
MAX_COPIES = 200  # Of one row or ring.
MAX_SOLIDS = 3000  # After repeats, counting each stretch of a limb and each mark.
MAX_CELLS = 1_250_000  # In the box around the model, a stud square and a plate high.
MAX_WORK = 400_000_000  # Tests of a sample against a solid.

# What other modelling languages call this one's keys.
_OTHER_NAMES = {
    "sphere": "ball", "ellipsoid": "ball", "egg": "ball", "dome": "ball", "cube": "box", "cuboid": "box",
    "block": "box", "brick": "box", "pyramid": "box", "rectangle": "box", "disc": "cylinder",
    "disk": "cylinder", "tube": "limb", "capsule": "limb", "line": "limb", "ramp": "wedge", "slope": "wedge",
    "gable": "roof", "donut": "torus", "lathe": "turned", "revolve": "turned", "extrude": "prism",
    "polygon": "prism", "position": "at", "pos": "at", "translate": "at", "offset": "at", "rotate": "turn",
    "rotation": "turn", "repeat": "row", "array": "row", "subtract": "cut", "children": "parts",
    "group": "parts", "shapes": "parts", "solids": "parts", "palette": "colors", "description": "about",
    "synonyms": "also", "extends": "like",
}  # fmt: skip


class FaultyBlueprint(BadInput):
    """`message.data` has the fault's `line`, from 1, or 0 if it is in no one line."""

    @property
    def line(self) -> int:
        return int(self.message.data["line"])


def fault(line: int, problem: str) -> FaultyBlueprint:
    cause = "Line {line} of the blueprint: {problem}" if line else "{problem}"
    return FaultyBlueprint(Message("faulty-blueprint", cause, line=line, problem=problem))


def unknown(line: int, what: str, word: str, choices: Iterable[str]) -> FaultyBlueprint:
    """A word that is not among `choices`, with the nearest that is."""
    choices = list(dict.fromkeys(choices))
    same = _OTHER_NAMES.get(word.lower())
    near = [same] if same in choices else get_close_matches(word[:60].lower(), choices, 1)
    cure = f" Did you mean {near[0]!r}?" if near else ""
    if choices and (not near or len(choices) <= 8) and len(choices) <= 70:
        cure += f" Choose from: {', '.join(choices)}."
    return fault(line, f"Unknown {what} {word[:60]!r}.{cure}")
