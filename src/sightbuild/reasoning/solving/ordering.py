"""Options that list several things in an order: nearest first, from left to right, by height."""

import re
from itertools import pairwise

from sightbuild.language.questions.clause import Clause
from sightbuild.language.questions.words import CAMERA, THING
from sightbuild.reasoning.solving.comparing import comparatives
from sightbuild.reasoning.solving.verdicts import Judge, Verdict, best_of
from sightbuild.reasoning.solving.world import World

_ENDS = {
    "left": "leftmost", "right": "rightmost", "near": "nearest", "close": "nearest", "far": "farthest",
    "front": "nearest", "back": "farthest", "top": "highest", "high": "highest", "bottom": "lowest",
    "low": "lowest", "small": "smallest", "large": "largest", "big": "largest",
}  # fmt: skip


def read_order(clause: Clause) -> Judge | None:
    place = f"(?:{THING}|{CAMERA})"
    listing = rf"{place}(?: (?:(?:,|>|-|\u2192|then|and) )+{place})+"
    if not clause.options or not all(re.fullmatch(listing, option) for option in clause.options):
        return None
    found = clause.has(r"(\w+) to (?:the )?(?:\w+est|\w+most|" + "|".join(_ENDS) + r")|(\w+) first")
    word = (found[1] or found[2]) if found else ""
    said, _ = comparatives(_ENDS.get(word, word))
    lists = [re.findall(place, option) for option in clause.options]
    others = [token for token in clause.places if token not in lists[0]]
    if len(said) != 1 or len(others) > (said[0][0] == "distance"):
        return None
    (measure, sign, _), anchor = said[0], (others or ["ME"])[0]

    def judge(world: World) -> Verdict:
        def merit(token: str) -> float:
            return sign * world.measure(measure, world.body(token), world.body(anchor))

        margins = [min(merit(a) - merit(b) for a, b in pairwise(tokens)) for tokens in lists]
        return best_of(clause, margins, clause.options, 0)

    return judge
