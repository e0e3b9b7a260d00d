"""Removing what people say around a question that has no bearing on its answer.

All text here is as `words.marked_text` returns it.
"""

import re

from sightbuild.language.questions.words import UNIT
from sightbuild.language.vocabulary import any_of
from sightbuild.scenes.things import COLOURS, KINDS, SHAPES, plural

_NOUN = any_of({*KINDS, *map(plural, KINDS)})
_THING = re.compile(rf"\b(?:the|my|our|this|that) ((?:{any_of(COLOURS | SHAPES)} )*({_NOUN}))\b")
_CLAUSES = re.compile(r"(?<=[.?!;:,]) (?:(?:so|but|and) )?|(?<=\w) (?:so|but) (?=how|what|wh|is |are )")
_ASKS = re.compile(
    r"\b(?:how|what|which|where|whether|know|wonder\w*|tell|count|measure)\b"
    r"|^(?:is|are|was|does|do|did|has|have|can|could|will|would|should)\b"
)
_PERSONAL = re.compile(r"(?:i|we|my|our) ")
_FILLER = re.compile(
    r"(?:hi|hey|hello|ok|okay|um+|er+|hm+|well|so|right then|sorry|thanks|thank you|cheers"
    r"|quick (?:one|question)|just (?:curious|checking|wondering)|without moving)\W*"
)
_ARRIVES = re.compile(
    r"(?:i|we) (?:have |am |are )?(?:only )?(?:just )?(?:(?:walked|came|come|stepped|got) (?:in|here)|arrived"
    r"|(?:entered|(?:walked|came|come|stepped) into) the room|entered)\W*"
)
# Words that may place the viewer, single a thing out, or tell how the photos were taken.
_BEARS = re.compile(
    rf"[\d@]|\b{UNIT}|\b(?:left|right|front|back|behind|ahead|north|south|east|west|mean|at|by|beside|near\w*"
    r"|next|between|from|toward\w*|a?round|past|stand\w*|stood|s[ia]t|sitting|seated|l[ia]e?y?(?:ing)?|fac\w+"
    r"|look\w*|turn\w*|rotat\w+|spun|spin\w*|walk\w*|step\w*|move[ds]?|go|went"
    r"|c[ao]m(?:e|ing)|enter\w*|us(?:e|ing)|watch\w*|am (?:on|in|\w+ing (?:the|my|a|on|in))"
    r"|took|taken?|shots?|photo\w*|pictures|images?|camera)\b"
)
# Any action, such as opening the window, may place the viewer. A wish, a loss or a mood does not.
_NO_ACTION = re.compile(
    r"\w+ (?:(?:really|just|have|would) )?(?:need|want|like|lost|misplaced|can not find|forgot)\b"
    r"|\w+ (?:am|are) (?:so |just |very )?(?!\w+ing)\w+\W*$"
)
_FROM_VIEWER = re.compile(
    r"\b(?:left|right|front|behind|ahead|clock|where|way|side|direction|far\w*|further|near\w*|close\w*"
    r"|away|distance|i|me|my|you|your|see|view)\b"
)
_IT = re.compile(r"\b(?:it|its|they|them)\b")


def without_asides(text: str) -> str:
    """The text without greetings, and without the speaker's reasons for asking.

    If these name a thing, it takes the place of the question's "it". If that is unclear, all is kept.
    """
    clauses = [clause for clause in _CLAUSES.split(text) if clause]
    asides = [clause for clause in clauses if _is_aside(clause)]
    kept = " ".join(clause for clause in clauses if clause not in asides)
    if not asides or not kept:
        return text
    if _FROM_VIEWER.search(kept) and any(map(_may_place_viewer, asides)):
        return text
    things = {found[2]: found[1] for aside in asides for found in _THING.finditer(aside)}
    for noun, name in things.items():  # After "the round table", "the table" is that one.
        kept = re.sub(rf"\bthe {noun}\b", f"the {name}", kept)
    if _IT.search(kept) and not _THING.search(kept):
        if len(things) != 1:
            return text
        (name,) = things.values()
        return _IT.sub(lambda it: f"the {name}'s" if it[0] == "its" else f"the {name}", kept, count=1)
    return text if things and _IT.search(kept) else kept


def _may_place_viewer(aside: str) -> bool:
    return bool(_PERSONAL.match(aside)) and not (_NO_ACTION.match(aside) or _ARRIVES.fullmatch(aside))


def _is_aside(clause: str) -> bool:
    if _FILLER.fullmatch(clause) or _ARRIVES.fullmatch(clause):
        return True
    bare = _THING.sub("thing", clause)
    return bool(_PERSONAL.match(clause)) and not (_ASKS.search(bare) or _BEARS.search(bare) or "?" in clause)
