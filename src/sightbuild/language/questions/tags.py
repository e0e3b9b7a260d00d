"""The tags that the reader's network gives to a sentence and to each of its words."""

from dataclasses import dataclass

# Where a sentence stands: it ends a question or not, or it is an option, an `--object` or a waypoint.
MODES = ("asked", "told", "option", "object", "waypoint")

# "none" asks nothing. "lost" puts the viewer, and "muddled" the camera, where they cannot be followed.
KINDS = (
    "none", "lost", "muddled", "unsupported", "where", "which", "distance", "size", "compare",
    "order", "count", "exists", "colour", "facing", "motion", "angle", "circle", "approach",
    "pictured", "visible", "statements",
)  # fmt: skip
FORMS = ("open", "polar", "denied")

# A role belongs to a whole phrase. The rows are for the question, the viewer, and how the photos were taken.
ROLES = (
    "", "target", "anchor", "other", "origin", "category", "ask", "amount", "unit", "topic",
    "at", "using", "toward", "away", "cue", "turn", "walk", "compass", "compass_of", "compass_from",
    "subject", "side", "shot", "since", "step", "each", "lost",
)  # fmt: skip

# A part is what a word does within its phrase.
PARTS = (
    "", "name", "landmark", "me", "it", "any", "all", "other", "rank", "with", "own", "colour",
    "left", "right", "front", "behind", "above", "below", "north", "south", "east", "west", "clock",
    "compass",
    "exactly", "on", "under", "inside", "around", "beside", "between", "toward", "away",
    "near", "far", "taller", "shorter", "longer", "wider", "narrower", "deeper", "bigger",
    "smaller", "roomier",
    "higher", "lower", "earlier", "later", "more", "less", "odd", "even",
    "height", "length", "width", "depth", "size", "longest", "shortest", "elevation", "top",
    "centre", "gap",
    "move", "turn", "tilt", "circle", "clockwise", "counterclockwise", "still",
)  # fmt: skip


@dataclass(frozen=True)
class Sentence:
    """Words and their tags. Among the `words`, "#" is any number and "@" any image that is named."""

    mode: str
    words: tuple[str, ...]
    kind: str
    form: str
    roles: tuple[str, ...]
    parts: tuple[str, ...]
