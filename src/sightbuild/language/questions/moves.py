"""Reading sentences that consist only of the speaker's turns and steps.

The network often mistakes them for unclear statements about the photos, which begin in the same way. It reads
each move well once the subject is removed.
"""

import re
from dataclasses import replace
from itertools import groupby

from sightbuild.language.questions.phrases import Tagged, TaggedPhrase
from sightbuild.language.questions.tagging import readings
from sightbuild.language.questions.words import UNIT, Word

_SUBJECT = re.compile(
    r"(?:(?:now|then|next|first|and) (?:, )?)*"
    r"(?P<supposed>(?:suppose|supposing|imagine|assume|pretend|(?:let us )?say|if) (?:that )?)?(?:i|we|you) "
    r"(?:(?:now|then|first) )?"
)
_TURNS = re.compile(r"turn|rotate|pivot|spin|swing|swivel|pan")
_TURNED = re.compile(r"turned|rotated|pivoted|spun|swung|swivell?ed|panned")
_WALKS = re.compile(r"walk|move|step|go")
_WALKED = re.compile(r"walked|moved|stepped|went")
_PLAIN = re.compile(rf"#|degrees|to|the|my|your|by|about|{UNIT}")
_JOINS = ("and", "then", ",")
_JOINT = TaggedPhrase("", (Word("and"),), ("",))


def told_readings(words: tuple[Word, ...], *, past: bool = False) -> list[Tagged]:
    """The taggings of a statement. Moves in the past tense are read as moves only with `past`."""
    tagged = readings(words, "told")
    opening = _SUBJECT.match(" ".join(word.text for word in words))
    if not opening or not any(each.kind == "muddled" for each in tagged):
        return tagged
    rest = words[len(opening[0].split()) :]
    viewers = opening["supposed"] or _TURNS.fullmatch(rest[0].text) or _WALKS.fullmatch(rest[0].text)
    if not (viewers or past):
        return tagged
    clauses = [tuple(run) for joins, run in groupby(rest, lambda word: word.text in _JOINS) if not joins]
    for number, told in enumerate(tagged):
        moves = [move for clause in clauses if (move := _move(readings(clause, "told")[number]))]
        if moves and len(moves) == len(clauses):
            tagged[number] = Tagged("none", "open", tuple(each for move in moves for each in (move, _JOINT)))
        elif told.kind == "muddled" and not past:  # The viewer went somewhere, and must not be left in place.
            tagged[number] = replace(told, kind="lost")
    return tagged


def _move(clause: Tagged) -> TaggedPhrase | None:
    """The clause as a turn or a step. None unless it is only a verb, a direction and an amount."""
    whole = clause.whole()
    if clause.kind != "none" or not whole.words:
        return None
    verb, rest = whole.words[0].text, whole.cut(1)
    turns = _TURNS.fullmatch(verb) or _TURNED.fullmatch(verb)
    walks = _WALKS.fullmatch(verb) or _WALKED.fullmatch(verb)
    plain = all(map(_PLAIN.fullmatch, rest.playing(""))) and not rest.said & {"name", "landmark", "it"}
    if not (turns or walks) or not plain:
        return None
    return TaggedPhrase("turn" if turns else "walk", whole.words, ("turn" if turns else "move", *rest.parts))
