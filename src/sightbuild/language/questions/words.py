"""Text as sentences of words, in one spelling, with its numbers and the images that it names worked out."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from sightbuild.bricks import LEGO
from sightbuild.errors import BadInput
from sightbuild.language.questions.spelling import corrected
from sightbuild.language.vocabulary import NUMBERS, ORDINALS, any_of

METRES_PER = {
    "mm": 0.001, "millimeter": 0.001, "cm": 0.01, "centimeter": 0.01, "m": 1.0, "meter": 1.0,
    "inch": 0.0254, "inches": 0.0254, "ft": 0.3048, "foot": 0.3048, "feet": 0.3048, "yard": 0.9144,
    "yd": 0.9144, "dm": 0.1, "decimeter": 0.1, "km": 1000.0, "kilometer": 1000.0, "mile": 1609.344,
    "stud": LEGO.pitch_mm / 1000,
}  # fmt: skip
NUMBER = r"(?:\d{1,9}(?:\.\d+)?|\.\d+)"
UNIT = rf"{any_of(METRES_PER)}s?\b"
IMAGE = r"(?:image|img|photo|photograph|picture|pic|frame|view|viewpoint|shot|snapshot|camera|figure)"

_COUNTS = {word: value for word, value in NUMBERS.items() if value < 100 and word != "dozen"} | {"zero": 0}
_TENS = any_of(word for word, value in _COUNTS.items() if value >= 20)
_TURN_SHARES = {"quarter": 90, "half": 180, "eighth": 45}
_ORDINAL = rf"(?:{'|'.join(ORDINALS)}|\d+(?:st|nd|rd|th)|last|final)"
_JOINER = r"(?:, and|, or|,| and| or| to| through| than| &| vs\.?| versus| ?/)"
_OPENS = r"\b(?:which|what|where|how)\b|^(?:is|are|was|were|am|do|does|did|will|would|can|could|should)\b"
_WORD = re.compile(r"@\d+|\d*\.?\d+(?![^\W\d])|o'clock|'s\b|\w+|[^\w\s]")

_SPELLINGS = (
    (r"[\u2018\u2019`\u00b4]", "'"),
    (r"\b(\d)' ?(\d\d?)\b(?:\"|\u201d|'')?", r"\1 ft \2 inches"),
    (r"^([^\"\u201c]*\d)(?:\"|\u201d|'')", r"\1 inches"),
    (r"(?<=\d) ?in\b\.?(?= (?:tall|high|wide|long|deep|away)\b)|^(\d+) ?in$", r"\1 inches"),
    (r"[\"\u201c\u201d*@]|\bplease\b,?", ""),
    (r"\u00b0|(?<=\d) ?degs?\b|(?<=\d)[ -]degree\b", " degrees"),
    (r"-+>|>(?! ?\d)", " \u2192 "),
    (r"(?:^|(?<= ))([<>]) ?(?=\d)", lambda found: "under " if found[1] == "<" else "over "),
    (r"~", "about "),
    (r"(?:^|(?<=[.?!] ))\(([^()]*[.?!])\)", r"\1"),
    (r"(?<=\d)\s*[-\u2013]\s*(?=\d)", " to "),
    (r"\s[-\u2013\u2014]+\s|\u2014", ", "),
    (r"(?<=\w)[-\u2013](?=\w)", " "),
    (r"(?<=\d),(?=\d{3}\s*(?:mm|millim))", ""),
    (r"(?<=\d),(?=\d+\s*(?:c?m|met|centi))", "."),
    (r"\b(what|where|which|who|it|that|there|how|here|which one)'s\b|\b(what|where|there)s\b", r"\1\2 is"),
    (r"\bi'?m\b", "i am"),
    (r"\blet's\b", "let us"),
    (r"'(re|d|ll|ve)\b", lambda found: {"re": " are", "d": " would", "ll": " will", "ve": " have"}[found[1]]),
    (r"\bcan'?t\b|\bcannot\b", "can not"),
    (r"\b(is|are|was|were|do|does|did|has|have|would|could|should)n'?t\b", r"\1 not"),
    (r"\b(table|desk)top\b(?! computer)", r"\1"),
    (r"(met|cent)re", r"\1er"),
    (r"\b(?:counter|anti) ?clockwise", "counterclockwise"),
    (r"\b(left|right) most\b", r"\1most"),
    (r"\b(left|right)wards?\b", r"\1"),
    (r"\b(north|south)(east|west)\b", r"\1 \2"),
    (r"\bo ?'? ?clock\b", "o'clock"),
    (r"\bpoint of view\b|\bvantage(?: point)?\b|\bstandpoint\b|\bperspective\b|\bpov\b", "viewpoint"),
    (
        r"\b(?:can|could|would) you(?= (?:tell|say|estimate|work|give|count|list|describe|measure|check)\b)",
        "",
    ),
    (r"\ba right angle\b(?! turn)|\bright angle(?= turn)", "90 degrees"),
    (
        rf"\b(?:an? |one )?({any_of(_TURN_SHARES)}) (?:of )?(?:a )?(?=turn\b|circle\b)",
        lambda found: f"a {_TURN_SHARES[found[1]]} degrees ",
    ),
    (rf"\bhalf an? (?={UNIT})", "0.5 "),
    (rf"\ba couple of (?={UNIT})", "2 "),
    (r"\ban? (?=meter|foot|yard|inch|centimeter)", "1 "),
    (rf"\bone(?= {UNIT}| and a half| o'clock|$(?<=^one))|(?:(?<=than )|(?<=least )|(?<=only ))one\b", "1"),
    (rf"(?<!\bi )(?<!\bwe )\b({IMAGE}s?) one\b", r"\1 1"),
    (
        rf"\b({_TENS}) ({any_of(_COUNTS)})\b|\b(?!one\b)({any_of(_COUNTS)})\b",
        lambda found: str(sum(_COUNTS[word] for word in found.groups() if word)),
    ),
    (rf"\b(\d+) and a half\b|\b(\d+)( {UNIT}) and a half\b", r"\1\2.5\3"),
    (rf"(?<=\d)(?={UNIT})", " "),
    (
        r"\b(\d) (?:ft|foot|feet) (?:and )?(1[01]|\d)\b(?![.,]\d)(?: inch(?:es)?\b| in\b(?![ ]\w))?",
        lambda found: f"{12 * int(found[1]) + int(found[2])} inches",
    ),
)
_FILM = r"(?:video|scan|clip|recording|footage|sequence|walkthrough)"
# Other names for the first and the last image.
_ENDS = (
    (rf"\b(?:opening|initial|starting) (?={IMAGE}\b)", "first "),
    (rf"\b(?:closing|ending) (?={IMAGE}\b)", "last "),
    (rf"\bat the (?:very )?(?:start|beginning) of the {_FILM}\b", "in the first image"),
    (rf"\bat the (?:very )?end of the {_FILM}\b", "in the last image"),
)


@dataclass(frozen=True)
class Word:
    """`text` is "#" for a number and "@" for an image. `value` is then the number, or the image's index."""

    text: str
    value: float = 0

    def __str__(self) -> str:
        return {"#": f"{self.value:g}", "@": f"image {self.value + 1:g}"}.get(self.text, self.text)


def respelled(text: str) -> str:
    """In lower case, with contractions, numbers and a few words each spelt in one way."""
    return " ".join(rewritten(" ".join(text.lower().split()), _SPELLINGS).split())


def rewritten(text: str, rules: Iterable[tuple[str, str | Callable[[re.Match[str]], str]]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def metres_per(unit: str) -> float:
    return METRES_PER.get(unit) or METRES_PER[unit.removesuffix("s")]


def words_of(text: str, images: Sequence[str]) -> tuple[Word, ...]:
    """The words of one phrase. `images` are the names of the scene's."""
    return _words(marked_text(text, images))


def sentences_of(text: str, images: Sequence[str]) -> list[tuple[tuple[Word, ...], bool]]:
    """Each sentence's words, and whether it ends in a question mark."""
    return split_sentences(marked_text(text, images))


def split_sentences(marked: str) -> list[tuple[tuple[Word, ...], bool]]:
    """The same as `sentences_of`, for what `marked_text` returned."""
    pieces: list[str] = []
    for piece in re.split(r"(?<=[.?!;:])\s+", marked):
        before = pieces[-1] if pieces else ""
        lists = before.endswith(":") and (
            len(before.split()) < 5 or re.search(_OPENS, before) or not re.search(_OPENS, piece)
        )
        offers = before.endswith("?") and " or " in piece and piece.endswith("?") and len(piece.split()) < 9
        if lists or (offers and not re.search(_OPENS, piece)):
            pieces[-1] = f"{before.replace('?', ',')} {piece}"
        else:
            pieces.append(piece)
    return [(words, "?" in piece[-2:]) for piece in pieces if (words := _words(piece))]


def _words(marked: str) -> tuple[Word, ...]:
    words = []
    for text in _WORD.findall(re.sub(r"_+", " _ ", marked).strip(" .?!;:,").replace("#", "")):
        if text[0] == "@":
            words.append(Word("@", int(text[1:])))
        else:
            words.append(Word("#", float(text)) if re.fullmatch(NUMBER, text) else Word(text))
    return tuple(words)


def marked_text(text: str, names: Sequence[str]) -> str:
    """The respelled text, with "@" and its index in the place of each image that is named."""
    text = text.encode(errors="replace").decode()
    for number, name in enumerate(names, 1):
        if name.lower() in text.lower():
            text = re.sub(rf"(?<![\w.]){re.escape(name)}\b", f"image {number}", text, flags=re.IGNORECASE)

    def image(word: str) -> str:
        digits = re.match(r"\d{1,9}", word)
        number = int(digits[0]) if digits else ORDINALS.index(word) + 1 if word in ORDINALS else len(names)
        if not 1 <= number <= len(names):
            raise BadInput(f"The question names image {number}, but the scene has images 1 to {len(names)}.")
        return f"@{number - 1}"

    def numbered(found: re.Match[str]) -> str:
        return re.sub(r"#?(\d+)", lambda digits: image(digits[1]), found[1])

    def ordered(found: re.Match[str]) -> str:
        return re.sub(rf"(?:the )?\b({_ORDINAL})\b", lambda word: image(word[1]), found[1])

    index = rf"#?\d+\b(?!\.\d| ?(?:{UNIT}|degree))"
    index = rf"(?!\d\d+ (?:more|further)\b){index}"  # A second turn may leave its degrees unsaid.
    lead = rf"\b(?<!turn the )(?:the )?(?:camera )?{IMAGE}s? ?(?:number |no\. ?)?"
    text = rewritten(respelled(corrected(respelled(text))), _ENDS)
    text = re.sub(rf"{lead}({index}(?:{_JOINER} {index}|/{index})*)", numbered, text)
    several = rf"(?:the )?\b{_ORDINAL}(?:{_JOINER} (?:the )?{_ORDINAL})*"
    shows = r"(?! (?:that|which|showing|containing|with the|in which)\b)"
    text = re.sub(rf"({several}) (?:(?:camera )?{IMAGE}s?|camera positions?)\b{shows}", ordered, text)
    if re.search(rf"@|\b{IMAGE}s\b", text):  # "from the first photo to the second"
        ends = r"(?= ?(?:[,.?:;]|$|(?:and|or|to|is|was|did|from|than|taken|were|i|after|by|shows)\b))"
        text = re.sub(rf"(the {_ORDINAL})(?: one\b|{ends})", ordered, text)
        text = _bare_numbers_marked(text, len(names))
    return text


def _bare_numbers_marked(text: str, count: int) -> str:
    """Once pictures are spoken of, people call them by number alone: "from 1 to 2", "1 front, 2 left"."""

    def marked(found: re.Match[str]) -> str:
        return f"{found[1]}@{int(found[2]) - 1}" if int(found[2]) <= count else found[0]

    sided = r"((?:^|[:,;.(] ?|and ))([1-9])(?= (?:= |is )?(?:front|left|right|back|rear)\b)"
    if sorted(int(number) for _, number in re.findall(sided, text)) == [*range(1, count + 1)]:
        text = re.sub(sided, marked, text)
    if re.search(rf"\b(?:number|count|many|in {UNIT})", text):  # The numbers may then be amounts.
        return text
    before = r"((?:^|[.;] |\(|\b(?:from|to|between|and|in|for|opposite|so) ))"
    amount = rf"(?!(?:{_JOINER} {NUMBER})+ (?!(?:and|to|i|the)\b)[a-z])"
    after = r"(?=[,;:?)]|\.(?!\d)|$| (?:to|and|is|was|faces|looks|i|the)\b)"
    return re.sub(rf"{before}([1-9]){amount}{after}", marked, text)
