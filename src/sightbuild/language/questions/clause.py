"""A question reduced to the clause that asks something, and the viewpoint from which it is asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sightbuild.language.questions.denials import affirmed, denies, is_none
from sightbuild.language.questions.mentions import Mentions
from sightbuild.language.questions.options import Question
from sightbuild.language.questions.words import CAMERA, IMAGE, NUMBER, PLACE, THING, UNIT, is_spatial

HELPERS = "is|are|was|were|am|do|does|did|has|have|had|will|would|can|could|should|must"
ASKS = r"\b(?:which|what|where|how|whose|who)\b"
OPENS = rf"{ASKS}|(?:^|, )(?:{HELPERS})\b"
_WRITING = r"words|digits|numbers|figures|letters|capitals|sentences|brackets|parentheses|tags"
_INSTRUCTS = r"(?:answer|reply|respond|choose|select|pick|give|use|say|explain|think|round)\b"

# What no measurement of the scene as it is can answer.
_BEYOND = re.compile(
    r"\b(?:false|why|colou?rs?|made|material|brand|weigh\w*|heav\w+|cost\w*|old|"
    r"time|fit|fits|squeez\w+|through|hidden|hid\w+|block\w*|north\w*|south\w*|east\w*|west\w*|twice|times|mirrored|swapped|"
    r"second|third|combined|together|ceiling|o ' ?clock)\b"
    rf"|\b(?:square|cubic) {UNIT}|(?<!the )(?<!'s )(?<!, )\bleft {THING}"
    rf"|\bhow many (?!{UNIT}|degrees)|{THING} (?:\w+ )?(?:moved?|"
    r"moves|pushed|pulled|rotated|shifted|lifted)\b"
    r"|\b(?:move|moved|push|pushed|pull|put|place|placed|rotate|"
    rf"lift) {THING}|{THING} 's {THING}|{THING} of {THING}"
)
_THEIR_SIDE = re.compile(r"\b(?:his|her|their) (?:own )?(?:left|right|front|back)\b")
STANDS = "stand|stands|standing|stood|sit|sits|sitting|sat|seated|lying|positioned|located|placed"
LOOKS = "face|faces|facing|faced|look|looks|looking|looked|gaze|gazing"


@dataclass(frozen=True)
class Viewpoint:
    """Someone at the token `at`, who looks as the token `like` does or `toward` a token, and then turns."""

    at: str | None = None
    like: str | None = None
    toward: str | None = None
    turn_degrees: float = 0  # To the right.
    walks: bool = False

    @property
    def tokens(self) -> list[str]:
        return [token for token in (self.at, self.like, self.toward) if token]


@dataclass(frozen=True)
class Clause:
    """With `denied`, the question asks whether the text is false, or which option is."""

    text: str
    options: tuple[str, ...]
    viewpoint: Viewpoint
    mentions: Mentions
    denied: bool = False

    def has(self, pattern: str) -> re.Match[str] | None:
        return re.search(rf"\b(?:{pattern})\b", self.text)

    @property
    def places(self) -> list[str]:
        """The things and images in the clause, each once, in their order."""
        return list(dict.fromkeys(re.findall(f"{THING}|{CAMERA}", self.text)))

    @property
    def polar(self) -> bool:
        """Whether it is answered by yes or no."""
        if self.options:
            return {"yes", "no"} <= set(map(polarity, self.options))
        return not re.search(rf"{ASKS}|\bor\b|_", self.text)

    @property
    def none(self) -> int | None:
        """Which option says "none of these"."""
        return next((at for at, option in enumerate(self.options) if is_none(option)), None)

    @property
    def plain(self) -> bool:
        """Whether every word is known. Where the form of the answer confirms nothing, that must hold."""
        return all(map(is_spatial, self.text.split()))

    @property
    def tokens(self) -> list[str]:
        found = re.findall(f"{THING}|{CAMERA}", " ".join([self.text, *self.options, *self.viewpoint.tokens]))
        origins = [self.mentions.things[token].origin for token in found if token in self.mentions.things]
        return [token for token in dict.fromkeys([*found, *origins]) if token != "ME"]


def polarity(option: str) -> str:
    word = option.partition(" ")[0]
    return {"true": "yes", "false": "no", "correct": "yes"}.get(word, word)


def readings(question: Question, mentions: Mentions) -> list[Clause]:
    """The ways to read the question, the likeliest first. There are none if it asks more than geometry."""
    asked = _asking_part(mentions.mark(question.stem))
    options = [mentions.mark(option, bare=True) for option in question.options.values()]
    if asked is None or _BEYOND.search(text := affirmed(asked)) or denies(text, options):
        return []
    denied = text != asked
    if any(re.search(THING, option) for option in options) or re.search(rf"{THING} or {THING}", text):
        text = re.sub(
            rf"\bwhich {THING}(?! (?:,|or) )", "which", text
        )  # "Which table" only says what is offered.
    forms = [(mentions.absorb(text), [*map(mentions.absorb, options)]), (text, options)]
    return [
        Clause(rest, tuple(its_options), viewpoint, mentions, denied)
        for form, its_options in forms[forms[0] == forms[1] :]
        for rest, viewpoint in [_take_viewpoint(form)]
        if viewpoint.at or not _THEIR_SIDE.search(form)
    ]


def _asking_part(text: str) -> str | None:
    """The text without what only introduces the images or says how to reply. None if it asks two things."""
    text = re.sub(
        r"^(?:true or false|yes or no|question|q) [:,?]|,? (?:yes or no|true or false|or not)\b", "", text
    )
    kept: list[str] = []
    asked = 0
    for sentence in re.findall(r"[^.?!:;]+(?:\.\d[^.?!:;]*)*", text):
        sentence = sentence.strip()
        asks = bool(re.search(OPENS, sentence))
        introduces = re.search(rf"\b{IMAGE}s\b|\bscan\b|\bvideo\b", sentence) and not re.search(
            r"\bME\b", sentence
        )
        if not asks and (re.match(_INSTRUCTS, sentence) if asked else introduces and "?" in text):
            kept += re.findall(rf"\b(?:in|use|using) {UNIT}|\bin (?:\w+ )?(?!{_WRITING})[a-z]+s$", sentence)
        elif sentence:
            kept.append(sentence)
            asked += asks
    twice = re.search(rf"{ASKS}.* and (?:by )?(?:how|what|which|where)\b", text)
    return None if asked > 1 or twice else " , ".join(kept)


class _Rest:
    """A text from which phrases are taken out."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, pattern: str, leave: str = "") -> Sequence[str]:
        """The groups of the first match that took part in it; nothing if there is no match."""
        found = re.search(rf"(?<!\w)(?:{pattern})(?!\w)", self.text)
        if not found:
            return ()
        self.text = " ".join(f"{self.text[: found.start()]} {leave} {self.text[found.end() :]}".split())
        return [group for group in found.groups() if group] or [found[0]]


def _take_viewpoint(text: str) -> tuple[str, Viewpoint]:
    rest = _Rest(text)
    viewpoint = _take_stance(rest)
    if viewpoint.at or re.search(r"\b(?:if|after|suppose|imagine|once)\b", rest.text):
        viewpoint = _take_moves(rest, viewpoint)
    cameras = set(re.findall(CAMERA, rest.text))
    if len(cameras) == 1 and not viewpoint.at and re.search(THING + r"|\b(?:what|which)\b", rest.text):
        seen = (
            r"(?:in|at|for|within|according to|using|looking at|"
            rf"(?:seen|viewed|looking|judging) from) ({CAMERA})"
        )
        if found := rest.take(seen) or rest.take(rf"(?:^|(?<=, ))from ({CAMERA})|from ({CAMERA})(?= ,|$)"):
            viewpoint = replace(viewpoint, at=found[0])
    elif not viewpoint.at and (found := rest.take(rf"(?:(?:seen|viewed) from|^in|^from) ({CAMERA})(?= ,|$)")):
        viewpoint = replace(viewpoint, at=found[0])
    if not viewpoint.at and (found := rest.take(rf"({THING}) 's (?:own )?(?=left|right|front|back|rear)\w+")):
        rest.text = re.sub(rf"{found[0]} 's (?:own )?", "ME 's ", text)
        viewpoint = Viewpoint(found[0])
    rest.text = re.sub(r"\b(?:and|while)(?= ,|$)", "", rest.text)
    if viewpoint.at:
        rest.text = re.sub(rf"\b{viewpoint.at}\b", "ME", rest.text)
        rest.text = re.sub(r"\bits (?=left|right|front|back)", "ME 's ", rest.text)
    if len(set(re.findall(CAMERA, rest.text))) > 1:
        rest.text = re.sub(rf"(?<=to |om )ME (?:in|at) (?={CAMERA})", "", rest.text)
    return rest.text.strip(" ,"), viewpoint


def _take_stance(rest: _Rest) -> Viewpoint:
    where = (
        r"(?:at|on|in|by|near|beside|where|in front of) (?:the (?:same "
        r")?(?:position|spot|place|location) (?:of|as) )?"
    )
    person = r"(?:ME|someone|somebody|anyone)(?: who)?(?: am| are| was| were| is)?"
    stands = rf"(?:{person} |(?:^|(?<=, )|(?<=when )|(?<=while )|(?<=imagine )))(?:{STANDS})(?: down)?"
    rest.text = re.sub(r"\b(?:their|his|her)\b", "ME 's", rest.text)
    same = rf"(?:and )?(?:{LOOKS}) (?:in )?the same (?:direction|way)"
    if found := rest.take(
        rf"{stands} (?:at|in) the same (?:spot|place|position) {same} as (?:shown )?(?:in )?({CAMERA})"
    ):
        return Viewpoint(found[0])
    at = (
        rest.take(
            rf"(?:{stands}|ME (?:am|are|was|were)) (?:{where}({THING})|"
            rf"(?:{where})?({CAMERA}))(?: is| 's \w+)?"
        )
        or rest.take(
            rf"(?:from|in|taking) (?:the viewpoint (?:\w+ )?(?:of|in) ({PLACE})|"
            rf"({THING}) 's (?:own )?(?:viewpoint|view|position))"
        )
        or rest.take(rf"(?:as )?(?:seen|viewed) from ({THING})|ME (?:am|are|was|were) ({THING})")
        or rest.take(
            rf"^from ({THING})(?= (?:, )?(?:{LOOKS}))|(?:{LOOKS}) (?:out )?from ({THING})(?= to)", "facing"
        )
    )
    viewpoint = Viewpoint(at[0] if at and at[0] != "ME" else None)
    if (
        like := rest.take(rf"{same}(?: as (?:in )?({PLACE})| as it(?: does)?)?|(?:{LOOKS}) (?:forward|ahead)")
        if at
        else ()
    ):
        return replace(viewpoint, like=like[0] if re.fullmatch(f"{THING}|{CAMERA}", like[0]) else None)
    subject = r"(?:^|(?<=, )|(?:if|when|while|as|suppose|imagine) ME (?:am |are |were |was |stand )?)"
    if at:
        subject = r"(?<!\d )(?<!\d is )(?<!to )"
    if away := rest.take(
        rf"{subject}(?:{LOOKS}) away from ({THING})|with ME 's back (?:to|toward|towards) ({THING})"
    ):
        return replace(viewpoint, toward=away[0], turn_degrees=180)
    toward = rest.take(
        rf"{subject}(?:turn to )?(?:{LOOKS}) (?:\w+ly |straight )?(?:at |to |towards? )?({THING})"
    )
    return replace(viewpoint, toward=toward[0]) if toward else viewpoint


def _take_moves(rest: _Rest, viewpoint: Viewpoint) -> Viewpoint:
    then = r"(?:if|after|then|and|now|once|suppose|imagine|^|,)(?: ME)?(?: then| now)?"
    angle = rf"(?:(?:by )?{NUMBER} degrees?)"
    side = r"(?:to (?:the|ME 's) )?(?:left|right|clockwise|counterclockwise|around|round)"
    turning = (
        rf"{then} ?(?:turn|turns|turned|turning|rotate|"
        rf"rotated) ((?:{angle} )?{side}(?: {angle})?|180 degrees)(?! or)"
    )
    degrees = viewpoint.turn_degrees
    while found := rest.take(turning, ","):
        amount = re.search(NUMBER, found[0])
        size = float(amount[0]) if amount else 180 if "round" in found[0] else 90
        degrees += -size if re.search("left|counter", found[0]) else size
    walking = (
        rf"{then} ?(?:walk|move|go|step|walked|moved|walking|"
        r"moving) (?:straight ahead|straight|forwards?|ahead)(?! \d)"
    )
    return replace(viewpoint, turn_degrees=degrees, walks=bool(rest.take(walking, ",")))
