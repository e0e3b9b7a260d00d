"""How closely two nouns are related in WordNet's tree of concrete things.

Each line of the file is one sense: the line of its parent, and then its nouns, each with the rank of this
sense among its own. scripts/derive_words.py writes it.
"""

from collections import defaultdict
from functools import cache

from sightbuild.language.prompts import dictionary

TREE = dictionary.DESCRIBING.with_name("things.txt")
_RARER_SENSE = 0.85  # How much less each later sense of a noun counts.


@cache
def _tree() -> tuple[list[int], dict[str, list[tuple[int, int]]]]:
    """Each sense's parent, which is -1 for the root, and each noun's senses with their ranks."""
    parents, senses = [], defaultdict(list)
    for sense, line in enumerate(TREE.read_text("utf-8").splitlines()):
        parent, *nouns = line.split(",")
        parents.append(int(parent))
        for noun in nouns:
            senses[noun[:-1]].append((sense, int(noun[-1])))
    return parents, dict(senses)


@cache
def _lineage(sense: int) -> frozenset[int]:
    return frozenset() if sense < 0 else _lineage(_tree()[0][sense]) | {sense}


def _senses(noun: str) -> list[tuple[int, int]]:
    known = _tree()[1]
    return next((known[form] for form in (noun, *dictionary.singulars(noun)) if form in known), [])


def is_a_thing(noun: str) -> bool:
    """Whether a noun's usual sense is something that can be touched."""
    return any(rank == 0 for _, rank in _senses(noun))


def relatedness(noun: str, other: str) -> float:
    """The share of a noun's ancestors that it has in common with another, from 0 to 1."""
    return max(
        (
            len(_lineage(own) & _lineage(theirs)) / len(_lineage(own)) * _RARER_SENSE ** (rank + their_rank)
            for own, rank in _senses(noun)
            for theirs, their_rank in _senses(other)
        ),
        default=0.0,
    )
