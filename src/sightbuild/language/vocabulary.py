"""The words that prompts, questions, descriptions of objects and waypoints share.

Colour words are in `bricks.colors`, beside the colours that they name.
"""

from collections.abc import Iterable

DIRECTIONS = frozenset(
    {"left", "right", "front", "behind", "back", "above", "over", "up", "below", "under", "beneath", "down"}
)

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {
    **{word: value for value, word in enumerate(_SMALL.split(), 1)},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
ORDINALS = _ORDINALS.split()

# Words that deny what follows them, and words that set it aside in favour of something else.
DENYING = ("not", "never", "neither", "nor", "without")
EXCEPTING = ("except", "instead of", "rather than", "other than")


def any_of(words: Iterable[str]) -> str:
    """A pattern that matches the longest of the words that it can."""
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"
