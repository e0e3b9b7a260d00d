"""A question's options, as claims of the type that its query takes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sightbuild.language.questions import query as q
from sightbuild.language.questions.asking import Setting, measures_in, query_of, senses_in, ways_in
from sightbuild.language.questions.phrases import Tagged, Unread, move_of, spans_of
from sightbuild.language.questions.tagging import agreed, readings
from sightbuild.language.questions.words import UNIT, Word
from sightbuild.language.vocabulary import DENYING, EXCEPTING, any_of
from sightbuild.scenes.things import singular

_POLARITIES = {"yes": True, "true": True, "correct": True, "no": False, "false": False, "incorrect": False}
_NONE = re.compile(r"(?:none|neither|nothing)(?: one| of .*| .* nor .*)?|not listed|other|some\w+ else")
_DECLINES = re.compile(
    r".*\b(?:same|equal\w*|unknown|unclear|impossible|unable|"
    r"not (?:be )?(?:tell|determined?|enough|sure))\b.*|both"
)
_DENIES = re.compile(rf"\b(?:{any_of(DENYING + EXCEPTING)}|but|all of)\b")


def polarity(option: str) -> bool | None:
    """True for an option that says yes, and False for one that says no."""
    found = re.match(r"(\w+)(?:$|\W*[,.:;(-]| it\b| i\b)", option.lower())
    return _POLARITIES.get(found[1]) if found else None


def with_options(query: q.Query, options: Sequence[tuple[Word, ...]], setting: Setting) -> q.Query:
    texts = [" ".join(map(str, words)) for words in options]
    if {True, False} <= set(map(polarity, texts)):
        if query.form != "polar":
            raise Unread
        return query
    if query.denied and not isinstance(query.asked, q.Statements):
        raise Unread
    units = [word.text for words in options for word in words if re.fullmatch(UNIT, word.text)]
    setting = replace(setting, unit=next(iter(units), setting.unit))
    claims: list[object] = []
    none = None
    for at, (words, text) in enumerate(zip(options, texts, strict=True)):
        if isinstance(query.asked, q.Count) and text == "none":
            claims.append(q.Span(0, 0))
        elif _NONE.fullmatch(text):
            claims, none = [*claims, None], at
        elif _DECLINES.fullmatch(text) and not isinstance(query.asked, q.Motion):
            claims.append(None)
        elif _DENIES.search(text) and not isinstance(query.asked, q.Motion):
            raise Unread
        elif isinstance(query.asked, q.Choose):
            claims.append(_place(words, text))
        else:
            claims.append(agreed(partial(_claim, query, readings(words, "option"), setting)))
    if isinstance(query.asked, q.Angle) and any(isinstance(claim, tuple) for claim in claims):
        query = replace(query, asked=q.Motion(query.asked.start, query.asked.end, frozenset({"turn"})))
        claims = [
            (q.Movement(True, frozenset(), each.low),) if isinstance(each, q.Span) else each
            for each in claims
        ]
    if sum(claim is not None for claim in claims) < 2 - (none is not None):
        raise Unread
    return replace(query, form="choice", claims=tuple(claims), none=none)


def _place(words: tuple[Word, ...], text: str) -> q.Place:
    """The place that an option names. If the network cannot parse it, the whole phrase is the label."""
    whole = re.sub(r"^(?:the|an?) ", "", text)
    try:
        place = described(words)
    except Unread:
        if not any(map(str.isalpha, whole)) or len(words) > 16:
            raise
        return q.Named(singular(whole), words=whole)
    return replace(place, words=whole) if isinstance(place, q.Named) else place


def described(words: tuple[Word, ...]) -> q.Place:
    """The one thing, or image, that the words describe."""
    tagged = readings(words, "object")

    def meaning(number: int) -> q.Place:
        places = tagged[number].places("target")
        if tagged[number].kind != "none" or len(places) != 1:
            raise Unread
        return places[0]

    return agreed(meaning)


def _claim(query: q.Query, tagged: list[Tagged], setting: Setting, number: int) -> object:
    told, asked = tagged[number], query.asked
    claims: Sequence[object]
    if isinstance(asked, q.Statements):
        if (statement := query_of(told, setting)).form != "polar":
            raise Unread
        return statement
    if isinstance(asked, q.Colour):
        claims = [told.whole().colours]
    elif told.kind == "unsupported" and len(told.whole().words) > 1:
        raise Unread
    elif isinstance(asked, q.Direction | q.Facing):
        claims = _ways(told, asked)
    elif isinstance(asked, q.Distance | q.Size | q.Margin):
        claims = spans_of([told.whole()], None if getattr(asked, "ratio", False) else setting.unit)
    elif isinstance(asked, q.Count):
        claims = [*told.said("ask") & {"odd", "even"}] or spans_of([told.whole()], None)
    elif isinstance(asked, q.Angle) and not told.whole().said & {
        *q.SIDES,
        "still",
        "clockwise",
        "counterclockwise",
    }:
        claims = spans_of([told.whole()], None)
    elif isinstance(asked, q.Motion | q.Angle):
        turning = isinstance(asked, q.Angle) or asked.of == {"turn"}
        moves = (move_of(phrase, turning) for phrase in told.having("ask"))
        claims = [tuple(move for move in moves if move.parts)]
    elif isinstance(asked, q.Compare | q.Approach):
        claims = measures_in(told.having("ask"))
        if isinstance(asked, q.Compare) and told.places("target") == [asked.second.of] != [asked.first.of]:
            raise Unread
    elif isinstance(asked, q.Circling):
        claims = senses_in(told)
    elif isinstance(asked, q.Ordering | q.Pictured):
        claims = [tuple(told.places("target"))]
    else:
        raise Unread
    if len(claims) != 1 or not claims[0]:
        raise Unread
    return claims[0]


def _ways(told: Tagged, asked: q.Direction | q.Facing) -> list[q.Way]:
    """In an option, "nearer" and "farther" are in front and behind, and "it" is the question's anchor."""
    if told.places("target") not in ([], [asked.target]):
        raise Unread
    anchor = asked.anchor if isinstance(asked, q.Direction) else q.ME
    depths = {"near": "front", "far": "behind", "higher": "above", "lower": "below"}
    phrases = (
        replace(each, parts=tuple(depths.get(part, part) for part in each.parts)) for each in told.phrases
    )
    ways = ways_in(replace(told, phrases=tuple(phrases)), [anchor])
    ways = [replace(way, anchors=(anchor,)) if way.anchors == (q.Named(""),) else way for way in ways]
    if len(ways) == 2 and ways[0].anchors == ways[1].anchors:  # "Behind and left".
        return [replace(ways[0], parts=ways[0].parts | ways[1].parts)]
    return ways
