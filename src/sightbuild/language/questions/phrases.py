"""Grouping tagged words into phrases, and reading them as things, directions, amounts and moves."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import inf

from sightbuild.language.questions.query import (
    COMPASS,
    CONTACTS,
    ME,
    MEASURES,
    SIDES,
    Image,
    Movement,
    Named,
    Pick,
    Place,
    Span,
    Way,
)
from sightbuild.language.questions.words import UNIT, Word, metres_per
from sightbuild.language.vocabulary import ORDINALS
from sightbuild.scenes.things import COLOURS, KINDS, SHAPES, singular

_RANKS = {word: rank for rank, word in enumerate(ORDINALS)} | {"2nd": 1, "3rd": 2, "4th": 3, "5th": 4}
_SHADES = ("light", "pale", "bright")
_QUALITIES = (COLOURS | SHAPES) - KINDS.keys()
_ARTICLES = ("the", "a", "an")
_SOMEONE = ("anyone", "anybody", "someone", "somebody")
_OPPOSITES = (
    {"left", "right"},
    {"front", "behind"},
    {"above", "below"},
    {"north", "south"},
    {"east", "west"},
)
_PICKS = {*MEASURES, *SIDES, *CONTACTS, "with", "other"} - {"more", "less", "earlier", "later", "between"}
_MOVE_WAYS = SIDES | {"around", "still", "exactly", "clockwise", "counterclockwise"}


class Unread(Exception):
    """The tags cannot be read as one consistent meaning."""


@dataclass(frozen=True)
class TaggedPhrase:
    role: str
    words: tuple[Word, ...]
    parts: tuple[str, ...]

    @property
    def said(self) -> frozenset[str]:
        """The part tags of the phrase's words."""
        return frozenset(filter(None, self.parts))

    @property
    def numbers(self) -> list[float]:
        return [word.value for word in self.words if word.text == "#"]

    @property
    def unit(self) -> str | None:
        return next((word.text for word in self.words[::-1] if re.fullmatch(UNIT, word.text)), None)

    @property
    def colours(self) -> tuple[str, ...]:
        found = [word.text for word in self.words if word.text in COLOURS]
        return tuple(word for word in found if word != "dark" or len(found) == 1)

    def playing(self, part: str) -> list[str]:
        return [word.text for word, its in zip(self.words, self.parts, strict=True) if its == part]

    def cut(self, start: int, end: int | None = None) -> "TaggedPhrase":
        return TaggedPhrase(self.role, self.words[start:end], self.parts[start:end])

    def __str__(self) -> str:
        return " ".join(map(str, self.words)).replace(" 's", "'s").replace(" ,", ",")


@dataclass(frozen=True)
class Tagged:
    """A sentence as the network read it. Words that have no role are in phrases with the role ""."""

    kind: str
    form: str
    phrases: tuple[TaggedPhrase, ...]

    @classmethod
    def of(
        cls, kind: str, form: str, words: Sequence[Word], roles: Sequence[str], parts: Sequence[str]
    ) -> "Tagged":
        texts, roles, parts = [word.text for word in words], list(roles), list(parts)
        lists = {"target"} if kind in ("which", "order", "none") else set()
        for at in range(1, 0 if "between" in texts else len(words) - 1):
            # "The sofa and small table" is one group, where no list of things is called for.
            joins = texts[at] == "and" and texts[at + 1] not in (*_ARTICLES, "@") and parts[at - 1] == "name"
            if (
                joins
                and roles[at - 1] == roles[at + 1]
                and roles[at + 1] in {"target", "anchor", "at", "subject"} - lists
            ):
                roles[at], parts[at] = roles[at - 1], "name"
        runs = groupby(zip(roles, words, parts, strict=True), lambda each: each[0])
        phrases = (TaggedPhrase(role, *list(zip(*run, strict=True))[1:]) for role, run in runs)
        return cls(kind, form, tuple(phrases))

    def having(self, *roles: str) -> list[TaggedPhrase]:
        return [phrase for phrase in self.phrases if phrase.role in roles]

    def whole(self, *roles: str) -> TaggedPhrase:
        """The phrases of those roles, or all of them, as one."""
        phrases = self.having(*roles) if roles else self.phrases
        return TaggedPhrase(
            "", sum((each.words for each in phrases), ()), sum((each.parts for each in phrases), ())
        )

    def said(self, role: str) -> frozenset[str]:
        return frozenset().union(*(phrase.said for phrase in self.having(role)))

    def places(self, role: str) -> list[Place]:
        """What the phrases of that role name. A pronoun is a thing with no label."""
        named = (each for phrase in self.having(role) for each in _apart(phrase))
        return [place for place in map(place_of, named) if place]


def _apart(phrase: TaggedPhrase) -> Iterator[TaggedPhrase]:
    """Split a list that has no commas into its things."""
    start = 0
    for at, word in enumerate(phrase.words):
        ended = at and (phrase.parts[at - 1] == "name" or phrase.words[at - 1].text == "@")
        if ended and (word.text in _ARTICLES or word.text == "@") and "landmark" not in phrase.parts[at:]:
            yield phrase.cut(start, at)
            start = at
    yield phrase.cut(start)


def _label(words: list[str]) -> str:
    shaded = [
        word in _SHADES and after in COLOURS for word, after in zip(words, [*words[1:], ""], strict=True)
    ]
    kept = [word for word, shade in zip(words, shaded, strict=True) if not shade and word[0].isalpha()]
    if not kept:
        raise Unread
    return "person" if kept[0] in _SOMEONE else singular(" ".join(kept))


def place_of(phrase: TaggedPhrase) -> Place | None:
    """The thing, image or viewer that the phrase names, or None."""
    said, images = phrase.said, [Image(int(word.value)) for word in phrase.words if word.text == "@"]
    if not said & {"name", "it"}:
        return images[0] if images else ME if "me" in said else None
    if phrase.words[0].text == "no":
        raise Unread
    any_one = "any" in said or phrase.words[0].text in ("a", "an")
    picks: list[Pick] = []
    early = None  # In "the rug that the lamp stands on", the landmark comes before its pick.
    for part, run in groupby(zip(phrase.parts, phrase.words, strict=True), lambda each: each[0]):
        words = [word.text for _, word in run]
        if part == "landmark" or "@" in words:
            if not picks or picks[-1].by == "other":
                early = words if part == "landmark" else None
                continue
            landmark = Named(_label(words), words=" ".join(words)) if part == "landmark" else images[0]
            picks[-1] = replace(picks[-1], landmark=landmark)
        elif part in _PICKS:
            picks.append(Pick(part))
            if early and part in ("above", "below", "beside") and phrase.parts[-1] == part:
                picks[-1] = replace(picks[-1], landmark=Named(_label(early), words=" ".join(early)))
    picks = [Pick("other") if pick == Pick("with") else pick for pick in picks]  # With nothing to look for.
    names = phrase.playing("name")
    elided = "it" in said and not {"its", "their"} & set(phrase.playing("it"))
    label = _label(names) if names else ""
    if label and set(label.split()) <= _QUALITIES:  # The network missed the noun, or "one" stands for it.
        last = phrase.words[-1].text
        elided, label = last in ("one", "ones"), _label([*names, last]) if singular(last) in KINDS else label
    return Named(
        f"{label} " if label and elided else label,  # "The red one" ends where its noun would be.
        tuple(dict.fromkeys(picks)),
        _RANKS.get(next(iter(phrase.playing("rank")), ""), 0),
        "any" if any_one else "all" if "all" in said else "the",
        re.sub(r"^(?:the|an?|any|that|this|my) ", "", str(phrase)),
    )


def way_of(phrase: TaggedPhrase, anchors: Sequence[Place]) -> Way | None:
    """The direction or contact that the phrase names, or None."""
    parts = phrase.said & {*SIDES, *COMPASS, *CONTACTS, "toward", "away"}
    hour = phrase.numbers[0] if "clock" in phrase.said and phrase.numbers else None
    if not parts and hour is None:
        return None
    if any(pair <= parts for pair in _OPPOSITES) or (phrase.numbers and hour is None):
        raise Unread
    if parts & SIDES:  # In "on the left", "on" is no contact.
        parts -= CONTACTS
    anchors = tuple(anchors) or (ME,)
    if len(anchors) == 1 and "between" in parts:
        anchors += (ME,)
    if anchors == (ME,) and parts & {"on", "inside"}:  # "Is the lamp on?"
        raise Unread
    if len(anchors) != 1 + ("between" in parts) or len(parts & CONTACTS) > 1:
        raise Unread
    return Way(parts | (phrase.said & {"exactly", "own"}), anchors, hour)


def spans_of(phrases: Sequence[TaggedPhrase], unit: str | None) -> list[Span]:
    """The range that each phrase allows, in metres. A bare number is in `unit`, or with None is a count."""
    spans = []
    for phrase in phrases:
        numbers = phrase.numbers or phrases[-1].numbers  # "More or less than 2 m" gives it once.
        own = phrase.unit or phrases[-1].unit or phrases[0].unit
        signs = set([MEASURES[part][1] for part in phrase.parts if part in MEASURES][:1])
        if not numbers and signs == {1} and not unit:
            numbers = [1]  # "Several".
        if not 1 <= len(numbers) <= 2 or (own and not unit):
            raise Unread
        values = [number * metres_per(own or unit) if unit else number for number in numbers]
        if re.search(rf"\d(?: {UNIT})? or \d", str(phrase)):
            spans += [Span(value, value) for value in values]
            continue
        if len(values) == 2 or not signs:
            spans.append(Span(min(values), max(values)))
            continue
        texts = {word.text for word in phrase.words}
        strict = 0 if texts & {"least", "most", "no", "or", "up", "within"} else 1e-6
        spans.append(Span(values[0] + strict, inf) if signs == {1} else Span(0, values[0] - strict))
    return spans


def move_of(phrase: TaggedPhrase, turning: bool) -> Movement:
    """The phrase as a turn or a step. Its own verb or unit overrules `turning`."""
    said = phrase.said
    if said & {"turn", "tilt", "around", "clockwise", "counterclockwise"} or "degrees" in phrase.playing(""):
        turning = True
    elif "move" in said or phrase.unit:
        turning = False
    sides = {"clockwise": "right", "counterclockwise": "left"}
    parts = frozenset(sides.get(part, part) for part in said & _MOVE_WAYS)
    if any(pair <= parts for pair in _OPPOSITES) or len(phrase.numbers) > 1:
        raise Unread
    amount = None
    if phrase.numbers and (turning or phrase.unit):
        amount = phrase.numbers[0] * (1 if turning else metres_per(phrase.unit or "m"))
    return Movement(turning, parts, amount)


def turn_degrees(move: Movement) -> float:
    """The turn in degrees to the right. A turn with no angle is a quarter turn."""
    if move.parts & {"around", "behind"} or move.amount == 180:
        return 180
    if not move.parts & {"left", "right"}:
        raise Unread
    return (90 if move.amount is None else move.amount) * (1 if "right" in move.parts else -1)
