"""What a question mentions, as tokens: O0, O1... for things, C1, C2... for images, ME for the viewer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sightbuild.errors import BadInput
from sightbuild.language.questions.idioms import plain_tokens, plain_words
from sightbuild.language.questions.words import (
    CAMERA,
    IMAGE,
    PLACE,
    QUALITIES,
    THING,
    UNIT,
    is_spatial,
    respelled,
    rewritten,
)
from sightbuild.language.vocabulary import ORDINALS
from sightbuild.scenes.things import KINDS, singular

# Words that pick one of several things: by which measure, and whether its most (1) or its least (-1).
PICKS = {
    **dict.fromkeys(("nearest", "closest", "nearer", "closer", "near", "nearby", "front"), ("distance", -1)),
    **dict.fromkeys(
        ("farthest", "furthest", "farther", "further", "far", "distant", "back"), ("distance", 1)
    ),
    **dict.fromkeys(("left", "leftmost"), ("across", -1)),
    **dict.fromkeys(("right", "rightmost"), ("across", 1)),
    **dict.fromkeys(("tallest", "taller"), ("height", 1)),
    **dict.fromkeys(("shortest", "shorter"), ("height", -1)),
    **dict.fromkeys(("biggest", "bigger", "largest", "larger"), ("volume", 1)),
    **dict.fromkeys(("smallest", "smaller"), ("volume", -1)),
    **dict.fromkeys(("longest", "longer"), ("length", 1)),
}
VAGUE = ("any", 1)  # The pick of words that single one thing out, but by no measure that is known.
_RANKS = {word: rank for rank, word in enumerate(ORDINALS)} | {"2nd": 1, "3rd": 2, "4th": 3, "5th": 4}
_VAGUE_PICKS = {"other", "middle", "center", "central", "next", "last", *_RANKS}
_DETERMINERS = {
    "the",
    "a",
    "an",
    "any",
    "that",
    "this",
    "my",
    "your",
    "our",
    "those",
    "these",
    "which",
    "some",
}
_HELPED = {"do", "does", "did", "will", "would", "can", "could", "should", "might"}
_LINKS = {
    "the",
    "a",
    "an",
    "in",
    "into",
    "on",
    "at",
    "to",
    "from",
    "under",
    "over",
    "through",
    "against",
    "along",
}
_COUNTING = {"two", "three", "four", "big", "large", "small", "long", "tall", "short", "low", "high"}
_JOINING = {"and", "with", "of", "on", "a", "an", *_COUNTING}
_NO_THING = (
    rf"^(?:yes|no|true|false|none|neither|nothing)\b|\b{IMAGE} \d|"
    r"^(?:\w+ly |to |the |my |in |on |moved? |turn(?:ed)? )*"
    r"(?:(?:left|right|for|back)(?:wards?)?|front|behind|ahead|(?:counter)?clockwise)\b"
)
_ORDINAL = rf"(?:{'|'.join(ORDINALS)}|\d+(?:st|nd|rd|th)|last|final)"
_JOINER = r"(?:, and|, or|,| and| or| to| than| &| vs\.?| versus)"


@dataclass(frozen=True)
class Mention:
    """`pick` is a measure and a sign, as in PICKS; distance is then from the token `origin`.

    `rank` things come before it by that measure: 1 for "the second largest".
    """

    label: str
    pick: tuple[str, int] | None = None
    origin: str = "ME"
    indefinite: bool = False  # "a chair": any of them will do.
    rank: int = 0

    def also(self, pick: tuple[str, int], origin: str = "ME") -> "Mention":
        """With a further pick. Two that differ may disagree, so together they are vague."""
        return replace(self, pick=pick if self.pick in (None, pick) else VAGUE, origin=origin)


@dataclass
class Mentions:
    """The table of tokens that a question and its options share. `names` are the scene's images.

    With `phrases`, a description such as "the desk and its lamp" is one thing, under all its words.
    """

    names: Sequence[str]
    phrases: bool = False
    things: dict[str, Mention] = field(default_factory=dict)
    images: list[int] = field(default_factory=list)  # Counted from 0.

    def mark(self, text: str, bare: bool = False) -> str:
        """The text with tokens. In `bare` text, such as an option, a thing needs no article."""
        if self.phrases and bare and not re.search(_NO_THING, words_of := respelled(text)):
            return self.token(Mention(re.sub(r"^(?:the|an?) ", "", words_of)))
        for number, name in enumerate(self.names, 1):
            if name.lower() in text.lower():
                text = re.sub(rf"(?<![\w.]){re.escape(name)}\b", f"image {number}", text, flags=re.IGNORECASE)
        text = re.sub(
            r"\ba person (?=(?:who )?(?:is |were |was )?(?:sit|seat|stand))", "someone ", text, flags=re.I
        )
        words = re.findall(
            r"\d*\.?\d+(?![^\W\d])|'s\b|\w+|[^\w\s]", self._mark_images(plain_words(respelled(text)))
        )
        return plain_tokens(rewritten(" ".join(self._mark_things(words, bare)), _VIEWER_PHRASES))

    def token(self, mention: Mention) -> str:
        known = next((token for token, other in self.things.items() if other == mention), None)
        self.things[token := known or f"O{len(self.things)}"] = mention
        return token

    def absorb(self, text: str) -> str:
        """Fold phrases such as "by the door" and "on the left" into the thing that they follow."""
        side = (
            rf"({THING}) (?:that is |which is )?(?:(?:on|to|at) (?:the|"
            r"my|your) (?:far )?(left|right)(?: side)?"
        )
        side += r"(?! (?:side|of|or|from)\b)|(?:in|at) the (front|foreground|back|background))\b(?! of)"
        link = (
            "beside|by|near|on|with|close to|adjacent to|(?:nearest|closest)(?: "
            "to)?|(f[au]r)thest (?:away )?from"
        )
        near = rf"({THING}) (?:that is |which is )?(?:{link}) ({PLACE})\b(?! 's)"

        def by_side(found: re.Match[str]) -> str:
            word = found[2] or ("back" if found[3].startswith("back") else "front")
            return self.token(self.things[found[1]].also(PICKS[word]))

        def by_distance(found: re.Match[str]) -> str:
            pick = ("distance", 1 if found[2] else -1)
            return self.token(self.things[found[1]].also(pick, found[3]))

        return re.sub(near, by_distance, re.sub(side, by_side, text))

    def _camera(self, word: str) -> str:
        digits = re.match(r"\d{1,9}", word)
        number = (
            int(digits[0]) if digits else ORDINALS.index(word) + 1 if word in ORDINALS else len(self.names)
        )
        if not 1 <= number <= len(self.names):
            raise BadInput(
                f"The question names image {number}, but the scene has images 1 to {len(self.names)}."
            )
        if number - 1 not in self.images:
            self.images.append(number - 1)
        return f"C{number}"

    def _mark_images(self, text: str) -> str:
        number = rf"#?\d+\b(?!\.\d| ?(?:{UNIT}|degree))"

        def numbered(found: re.Match[str]) -> str:
            return re.sub(r"#?(\d+)", lambda digits: self._camera(digits[1]), found[1])

        def ordered(found: re.Match[str]) -> str:
            return re.sub(rf"(?:the )?\b({_ORDINAL})\b", lambda word: self._camera(word[1]), found[1])

        text = re.sub(
            rf"\b(?:the )?(?:camera )?{IMAGE}s? ?(?:number |no\. ?)?({number}(?:{_JOINER} {number})*)",
            numbered,
            text,
        )
        several = rf"(?:the )?\b{_ORDINAL}(?:{_JOINER} (?:the )?{_ORDINAL})*"
        text = re.sub(rf"({several}) (?:(?:camera )?{IMAGE}s?|camera positions?)\b", ordered, text)
        if self.images:  # "from the first photo to the second"
            ends = r"(?= ?(?:[,.?:;]|$|(?:and|or|to|is|was|did|from|than|taken|were)\b))"
            text = re.sub(rf"(the {_ORDINAL})(?: one\b|{ends})", ordered, text)
        return text

    def _name_the_one(self, words: list[str], at: int) -> None:
        """Turn "the round one" into "the round table", after a table was mentioned."""
        end = at + 1
        while end < len(words) and (words[end] in QUALITIES or words[end] in PICKS):
            end += 1
        if words[at] == "the" and end > at + 1 and words[end : end + 1] == ["one"] and self.things:
            last = list(self.things.values())[-1].label.split()
            words[end : end + 1] = [word for word in last[:-1] if word not in QUALITIES] + last[-1:]

    def _mark_things(self, words: list[str], bare: bool) -> list[str]:
        marked, at = [], 0
        while at < len(words):
            self._name_the_one(words, at)
            led = words[at] in _DETERMINERS
            start = at + led
            while start < len(words) and (words[start] in PICKS or words[start] in _VAGUE_PICKS):
                start += 1
            opening = led or (bare and at == 0)
            end = _noun_end(words, start, opening) if opening or start == at else start
            if self.phrases and opening and words[at] != "which":
                end = max(end, _phrase_end(words, start))
            if end == start:
                marked.append(words[at])
                at += 1
                continue
            label, indefinite = singular(" ".join(words[start:end])), words[at] in ("a", "an", "any", "some")
            mention = _picked(Mention(label, indefinite=indefinite), words[at + led : start])
            if words[at] == "which":
                marked.append("which")
            marked.append(self.token(mention))
            at = end
        return marked


def _picked(mention: Mention, words: list[str]) -> Mention:
    if len(words) == 2 and words[0] in _RANKS and re.search("(?:e|mo)st$", words[1]) and words[1] in PICKS:
        return replace(mention, pick=PICKS[words[1]], rank=_RANKS[words[0]])
    for word in words[words in (["far", "left"], ["far", "right"]) :]:
        mention = mention.also(PICKS.get(word, VAGUE))
    return mention


def _phrase_end(words: list[str], start: int) -> int:
    """Where a description ends. It goes on over joining words as long as a thing's word follows."""
    end = start
    for at in range(start, len(words)):
        if words[at].isalpha() and not is_spatial(words[at]):
            end = at + 1
        elif words[at] not in (_JOINING if end > start else _COUNTING):
            break
    return end


def _noun_end(words: list[str], start: int, opening: bool) -> int:
    """Where the name that begins at `start` ends. Without an article before it, only a known name counts."""
    at = end = start
    known = False
    while at < min(len(words), start + 6):
        word = words[at]
        length = next((n for n in (3, 2, 1) if singular(" ".join(words[at : at + n])) in KINDS), 0)
        if length and not (known and word.endswith("s")):
            at = end = min(at + length, len(words))
            known = True
        elif word in QUALITIES and not known:
            at += 1
        elif not opening or is_spatial(word) or not word.isalpha():
            break
        elif end > start and re.search(r"(?:ed|ing|[^s]s)$", word) and (known or not word.endswith("s")):
            break  # A verb.
        elif (
            known
            and _HELPED.intersection(words[max(start - 2, 0) : start])
            and _LINKS & {*words[at + 1 : at + 2]}
        ):
            break  # The verb that "does" or "would" calls for.
        else:
            at = end = at + 1
    return end


_VIEWER_PHRASES = (
    (rf"\b(?:the )?(?:same )?(?:spot|place|position|point|location) (?=where {CAMERA} (?:was|is))", ""),
    (rf"where ({CAMERA}) (?:was|is) (?:taken|shot|captured)(?: from)?(?= )(?! [?.] ?$)", r"\1"),
    (r"\b(?:the )?(?:person|man|woman) (?:who took|taking|holding)", "camera of"),
    (
        r"\b(?:the |a )?(?:camera|photographer|viewer|observer|"
        r"cameraman)\b|\b(?:i|me|you|we|us|myself|yourself)\b",
        "ME",
    ),
    (r"\b(?:my|your|our)\b", "ME 's"),
    (
        r"\b(?:the )?(?:position|location|spot|place|viewpoint|"
        rf"pose) (?:of|where|from which|at which) (?={CAMERA}|ME)",
        "",
    ),
    (rf"({CAMERA}|ME) (?:'s )?(?:ME|position|location|viewpoint|view|spot)\b", r"\1"),
    (rf"\bME (?:of|for|that took|which took|who took|that shot|that captured) ({CAMERA})", r"\1"),
    (rf"\b(?:where )?({CAMERA}) (?:was|is|were) (?:taken|shot|captured)\b", r"\1"),
    (r"\bwhere ME (?:am|are|is|stand|stands|was|were)(?: standing)?\b(?! [?.] ?$)", "ME"),
)
