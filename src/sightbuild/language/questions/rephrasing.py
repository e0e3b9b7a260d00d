"""Constructions that the reader's network was not trained on, put as the plain questions that it reads well.

A rule takes text as `words.marked_text` returns it, and leaves the names of things for the network to parse.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from sightbuild.language.questions import query as q
from sightbuild.language.questions.equivalents import BE, END, LENGTH, THE_A, WORDS, WOULD, A, B, plainer
from sightbuild.language.questions.phrases import Unread
from sightbuild.language.questions.words import NUMBER, UNIT, metres_per
from sightbuild.language.vocabulary import any_of
from sightbuild.scenes.things import describe, singular

_SAME = q.Span(0.85, 1.18)  # The ratio of two sizes that people would call the same.
_MUCH = 1.25  # The least ratio at which one is much larger.
_REACH_M, _TOUCHING_M = 1.0, 0.05
_COMPARATIVES = {
    "tall": "taller", "high": "higher", "long": "longer", "wide": "wider", "deep": "deeper", "big": "bigger",
    "large": "bigger", "far": "farther", "close": "closer", "near": "closer", "short": "shorter",
    "small": "smaller", "height": "taller", "length": "longer", "width": "wider", "depth": "deeper",
    "size": "bigger", "distance": "farther",
}  # fmt: skip
_FACTORS = {"twice": 2, "double": 2, "half": 0.5}
_OVER, _UNDER = ("more than", "over", "at least"), ("less than", "under", "at most")

_PLAIN = any_of(_COMPARATIVES)
_MORE = any_of({*_COMPARATIVES.values(), "larger", "further", "nearer", "lower", "narrower"})
_ABOUT = r"(?:about|roughly|approximately|around|nearly|almost|exactly|more or less|pretty much|basically)"
_BOUND = rf"(?P<bound>{any_of(_OVER + _UNDER)}|{_ABOUT})"
_VERIFY = (
    r"(?:is (?:that|this|it|he|she)|am i|are (?:they|we)) (?:right|correct|true|so)|true or false|yes or no"
    r"|right|correct|true|(?:do you )?agreed?"
)
_REPORTS = (
    r"(?:.{0,40}?\b(?:says?|said|thinks?|reckons?|claims?|bet|believes?|guess|insists?|told me) (?:that )?)?"
)


@dataclass(frozen=True)
class Rephrased:
    """A plain question. `restore` turns its query into the one that was meant, or raises Unread."""

    text: str
    restore: Callable[[q.Query], q.Query] = lambda query: query


def rephrased(text: str, trimmed: str) -> Rephrased | None:
    """The question put plainly, or None if no rule applies. `trimmed` is the text without its asides."""
    plain = _confirmed(text) or Rephrased(trimmed)
    words = plainer(plain.text)
    if found := _margin(words) or _fit(words) or _emptiness(words) or _within_reach(words):
        return Rephrased(found.text, lambda query: plain.restore(found.restore(query)))
    return None if words == trimmed else replace(plain, text=words)


def _put(found: re.Match[str], words: str) -> str:
    """The whole text, with `words` in the place of the match."""
    return found.string[: found.start()] + words + found.string[found.end() :]


def _negated(query: q.Query) -> q.Query:
    if query.form != "polar":
        raise Unread
    return replace(query, denied=not query.denied)


def _confirmed(text: str) -> Rephrased | None:
    """A statement and a request to confirm it, as in "Ann says there is no bed. Is she right?"."""
    text = re.sub(
        r"^(?:i (?:count|counted|can see|see) (?=\d|one )|(?=(?:only|just) (?:\d|one )))", "there are ", text
    )
    claim = rf"{_REPORTS}(?P<subject>{WORDS}) (?P<verb>is|are) (?P<no>not |no )?(?P<rest>{WORDS})"
    echo = r"(?:is|are) (?:it|there|they)"
    found = re.fullmatch(
        rf"{claim}(?:[.,!] (?:{_VERIFY}|(?P<echo>{echo}))|(?P<bare> right| correct))\W*", text
    )
    if not found or re.match(r"(?:how|what|which|where|if|when|is|are)\b", found["subject"]):
        return None
    if found["bare"] and (not found["no"] or re.search(r"\b(?:the|my|your|its|or)$", found["rest"])):
        return None  # "Right" may be the side.
    question = f"{found['verb']} {found['subject']} {'any ' if found['no'] == 'no ' else ''}{found['rest']}?"
    # "It isn't red, is it?" gets "no" if it is not, but "It isn't red, right?" gets "yes".
    return Rephrased(question, _negated) if found["no"] and not found["echo"] else Rephrased(question)


def _margin(text: str) -> Rephrased | None:
    """A comparison by some amount: "as tall as", "the same height", "twice as long", "how much taller"."""
    times = rf"(?P<factor>{any_of(_FACTORS)}|{NUMBER}(?= times))(?: times)?"
    same = r"(?:the same|equal in|equally|of equal|similar in|a similar)"
    alike = rf"(?:both )?(?:{_ABOUT} )?{same} (?P<word>{_PLAIN})"
    ratios = (
        rf"{BE} {A} (?:(?P<no>not) )?(?:{_BOUND} )?(?:{times} )?"
        rf"as (?P<word>{_PLAIN})(?: away| up)? as (?!\d){B}",
        rf"{BE} {A} (?P<much>much|far|way|a lot|significantly) (?P<word>{_MORE})(?: away)? than (?!\d){B}",
        rf"{BE} {A} (?:{_BOUND} )?{times} (?:the )?(?P<word>{_MORE}|{_PLAIN}) (?:than|of) {B}",
        rf"{BE} {A} {alike}(?: away)? (?:as|to) {B}",
        rf"\b(?:are|do) {A} and {B} (?:have )?{alike}(?: away)?(?: from (?:me|the camera))?",
        rf"\b(?:are|do) (?:the 2|both(?: the)?) (?P<pair>{WORDS}) (?:have )?{alike}",
        rf"\bhow many times (?P<open>)(?P<word>{_MORE}) is {A} than {B}",
    )
    lengths = (
        rf"\b(?:by )?how (?:much|many (?P<unit>{UNIT})) (?P<word>{_MORE})(?: away| up)? "
        rf"is {A} (?:than|compared to) {B}",
        rf"\b(?:what is )?the difference in (?P<word>{_PLAIN}) between {A} and {B}",
        rf"\b(?:what is )?(?:the )?(?P<word>{_PLAIN}) difference between {A} and {B}",
        rf"{BE} {A} (?:{_BOUND} )?(?P<number>{NUMBER}) (?P<unit>{UNIT}) (?P<word>{_MORE}) than {B}",
    )
    for pattern in ratios + lengths:
        if found := re.search(rf"{pattern}(?:,? in (?P<into>{UNIT}))?{END}", text):
            said = found.groupdict()
            if pair := said.get("pair"):
                said |= {"a": f"the leftmost {singular(pair)}", "b": f"the rightmost {singular(pair)}"}
            plain = f"is {said['a']} {_COMPARATIVES.get(said['word'], said['word'])} than {said['b']}"
            ratio, unit = pattern in ratios, said.get("unit") or said["into"]
            span = _ratio_span(said, alike in pattern) if ratio else _length_span(said)
            restore = partial(_as_margin, ratio=ratio, span=span, unit=unit, denied=bool(said.get("no")))
            return Rephrased(_put(found, plain), restore)
    return None


def _bounded(bound: str | None, value: float) -> q.Span:
    return (
        q.Span(value, inf)
        if bound in _OVER
        else q.Span(0, value)
        if bound in _UNDER
        else q.Span(value, value)
    )


def _ratio_span(said: dict[str, str], alike: bool) -> q.Span | None:
    if "open" in said:
        return None
    if "much" in said:
        return q.Span(_MUCH, inf)
    if factor := said.get("factor"):
        return _bounded(said["bound"], _FACTORS.get(factor) or float(factor))
    if alike or said["bound"] not in (None, "at least"):
        return _SAME
    return q.Span(0.95, inf)  # "As tall as" is at least as tall.


def _length_span(said: dict[str, str]) -> q.Span | None:
    number = said.get("number")
    return _bounded(said["bound"], float(number) * metres_per(said["unit"])) if number else None


def _as_margin(query: q.Query, ratio: bool, span: q.Span | None, unit: str | None, denied: bool) -> q.Query:
    asked = query.asked
    if not isinstance(asked, q.Compare) or query.form != "polar":
        raise Unread
    # "Twice as big" and "how much bigger" may mean a length, an area or a volume.
    vague = asked.first.measure == "volume" and not (ratio and span and 0.8 < span.low <= _MUCH)
    if vague or asked.first.measure in ("count", "appearance"):
        raise Unread
    return replace(
        query,
        asked=q.Margin(asked.first, asked.second, str(query.claims[0]), ratio),
        form="polar" if span else "open",
        claims=(span,) if span else (),
        denied=denied,
        unit=unit or query.unit,
    )


def _fit(text: str) -> Rephrased | None:
    """A thing's size against a length given anywhere in the text, or against another thing's."""
    lengths = re.findall(LENGTH, text)
    fits = rf"{WOULD} (?P<i>i (?:get|fit|slide) )?{THE_A}(?(i)| (?:still )?(?:fit|go|slide|pass|squeeze))"
    if not lengths:
        if found := re.search(rf"{WOULD} {THE_A} fit (?P<where>under|on) (?P<b>the {WORDS}){END}", text):
            return Rephrased(
                f"is {found['a']} {'taller' if found['where'] == 'under' else 'longer'} than {found['b']}?",
                _reversed,
            )
        return None
    if len(lengths) > 1:
        return None
    length = lengths[0]
    moved = rf"{WOULD} (?:it|(?:an?|my|our) {length} {WORDS}) fit (?P<where>under|on) (?P<b>the {WORDS}){END}"
    if (found := re.search(moved, text)) and length not in found["b"]:  # The length is of what must fit.
        if found["where"] == "under" and not re.search(rf"{length} (?:tall|high)\b", text):
            return None
        return Rephrased(
            f"is {found['b']} more than {length} {'tall' if found['where'] == 'under' else 'long'}?"
        )
    if re.search(rf"{WOULD} \w+ {length} {WORDS} fit\b", text):
        return None
    stated = re.search(rf"{length} (tall|high|wide|long|deep)\b", text)
    if found := re.search(rf"{fits} (?P<where>under|underneath|beneath|below|through)\b", text):
        if found["where"] == "through" and not (stated and stated[1] in ("tall", "high")):
            return Rephrased(f"is {found['a']} less than {length} wide?", _narrow_way)
        return Rephrased(f"is {found['a']} less than {length} tall?")
    if found := re.search(rf"{WOULD} {THE_A} fit(?: (?:along|against|in|into|on|there|it)\b|{END})", text):
        return Rephrased(f"is {found['a']} less than {length} {stated[1] if stated else 'long'}?")
    if found := re.search(rf"{BE} {A} (?:going to be )?too (?P<word>tall|high|long|wide|deep)\b", text):
        return Rephrased(f"is {found['a']} more than {length} {found['word']}?")
    if found := re.search(rf"{BE} {A} (?P<word>tall|high|long|wide|deep) enough\b", text):
        return Rephrased(f"is {found['a']} at least {length} {found['word']}?")
    lies = r"(?:lie|lay|stretch|sleep)(?: down| out| flat)? on"
    if found := re.search(rf"\b(?:can|could) (?:i|an?|my|someone|he|she)\b[^?,]*? {lies} {THE_A}{END}", text):
        return Rephrased(f"is {found['a']} at least {length} long?")
    other = r"(?:that|me|i am|him|her|he is|she is)"
    if found := re.search(rf"{BE} {A} (?P<word>taller|shorter|longer|wider|higher) than {other}{END}", text):
        return Rephrased(f"is {found['a']} {found['word']} than {length}?")
    return None


def _reversed(query: q.Query) -> q.Query:
    """A comparison the other way round: what fits under the desk is what the desk is taller than."""
    if not isinstance(asked := query.asked, q.Compare):
        raise Unread
    return replace(query, asked=q.Compare(asked.second, asked.first))


def _narrow_way(query: q.Query) -> q.Query:
    """A thing is carried through a door with its narrow side across."""
    if not isinstance(query.asked, q.Size):
        raise Unread
    return replace(query, asked=replace(query.asked, extents=("shortest",)))


def _emptiness(text: str) -> Rephrased | None:
    """Questions to which "yes" means that something is absent."""
    bare = r"(?:empty|clear|bare|free|unoccupied)(?: of (?:clutter|stuff|things))?"
    if found := re.search(
        rf"\bis (?:the|this) \w+ (?:empty of|free of|without) (?:an? |any )?{A}{END}", text
    ):
        return Rephrased(_put(found, f"is there any {found['a']}"), _negated)
    if found := re.search(
        rf"\bis (?P<top>the top of )?{THE_A} {bare}{END}",
        text,
    ):
        return Rephrased(
            _put(found, f"is there anything on {found['a']}"), _negated if found["top"] else _bare
        )
    return None


def _bare(query: q.Query) -> q.Query:
    """An empty table or seat has nothing on it, but an empty bin has nothing in it."""
    thing = next(q.things_in(query.asked), q.Named(""))
    if describe(thing.label)[0].build not in ("seat", "surface"):
        raise Unread
    return _negated(query)


def _within_reach(text: str) -> Rephrased | None:
    """Reaching and touching, which depend on the gap between two things."""
    here = r"from here|from where i (?:am standing|am|stand)"
    if found := re.search(
        rf"\b(?:can|could) i (?:reach|touch|grab) {A} (?:{here}|from (?P<b>the {WORDS})){END}", text
    ):
        ends, metres = (found["a"], found["b"] or "me"), _REACH_M
    elif found := re.search(
        rf"\b(?:is|does) {A} touch(?:ing)? {B}{END}|\bare ({WORDS}) and ({WORDS}) touching{END}", text
    ):
        ends, metres = (found["a"] or found[3], found["b"] or found[4]), _TOUCHING_M
        if re.search(r"\b(?:floor|ground)$", ends[1]):
            return Rephrased(_put(found, f"is {ends[0]} on the floor"))
    else:
        return None
    return Rephrased(_put(found, f"is the gap between {ends[0]} and {ends[1]} less than {metres} m"))
