"""Correcting the typing errors and the shorthand in a question."""

import re
from functools import lru_cache

from sightbuild.language.prompts.dictionary import respelled
from sightbuild.language.vocabulary import NUMBERS, ORDINALS
from sightbuild.scenes.things import COLOURS, KINDS, SHAPES, plural, singular

_ASKING = """the this that there these those they them what which where when how many much does have are and
any anything something with from than then between about roughly approximately exactly far farther farthest
further furthest near nearer nearest close closer closest distance apart away gap height high higher highest
taller tallest length longer longest width wide wider widest depth deep deeper size bigger biggest larger
largest smaller smallest shorter shortest lower lowest dimension diameter left right front behind above below
under underneath beside next top side direction facing standing sitting looking turn north south east west
forward backward colour color number count more less fewer same image picture photo frame camera floor ground
wall room visible see tell would could should you meter metre centimeter centimetre millimeter millimetre inch
inches feet foot degree centre center order first last enough"""
_KNOWN = frozenset(
    {
        *_ASKING.split(),
        *NUMBERS,
        *ORDINALS,
        *COLOURS,
        *SHAPES,
        *(word for name in KINDS for word in name.split()),
    }
)
_SPELLINGS = _KNOWN | {
    plural(name) for name in (*KINDS, "meter", "centimeter", "image", "photo") if " " not in name
}
_SHORTHAND = {
    "u": "you", "ur": "your", "r": "are", "pls": "", "plz": "", "thx": "", "lol": "", "approx": "about",
    "abt": "about", "dist": "distance", "ht": "height", "btwn": "between", "b/w": "between", "w/": "with",
    "dims": "dimensions", "hows": "how is", "thats": "that is", "tinier": "smaller",
    "tiniest": "smallest", "loftier": "taller", "broader": "wider", "beyond": "behind",
}  # fmt: skip
_WORD = re.compile(r"(?<![\w'./])(?:b/w\b|w/(?!\w)|[a-z]+\b)")


def corrected(text: str) -> str:
    """Lower-case text with misspellings of the words of questions, and of everyday things, put right."""
    return _WORD.sub(lambda found: _corrected(found[0]), text)


@lru_cache(4096)
def _corrected(word: str) -> str:
    if word in _SHORTHAND or word in _KNOWN or singular(word) in KINDS:
        return _SHORTHAND.get(word, word)
    meant = respelled(word, _SPELLINGS)
    if not meant or (len(word) < 4 and sorted(word) != sorted(meant)):
        return word
    # A word that differs more in length, as "roomba" does from "room", is likelier a name.
    return meant if abs(len(meant) - len(word)) <= 1 else word
