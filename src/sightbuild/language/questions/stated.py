"""How the photos were taken, as the user tells it: from which sides, or with which turns and steps."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate

from sightbuild.errors import BadInput
from sightbuild.language.questions.options import MAX_CHARACTERS, Question
from sightbuild.language.questions.steps import VERB, WAY, Step, plain_steps, read_steps
from sightbuild.language.questions.words import IMAGE, UNIT, respelled, rewritten
from sightbuild.language.vocabulary import ORDINALS
from sightbuild.messages import Message, Option
from sightbuild.scenes.reconstruction.camera_positions import Stand

# Degrees clockwise round the subject. Left and right are those of someone who stands at the front.
_SIDES = {"front": 0, "left": 90, "back": 180, "rear": 180, "behind": 180, "right": 270}
_SIDE = r"(?:(?:front|back|rear) (?:left|right)|front|left|back|rear|behind|right)\b"
_LISTED_SIDE = rf"(?:from )?(?:the |its )?{_SIDE}(?: side)?"
_SIDE_LIST = rf"{_LISTED_SIDE}(?:(?: ?[,;/] ?| )(?:and )?(?:then )?{_LISTED_SIDE})+"
_NO_NOUN = rf"(?! (?!(?:sides?|of|and|then|while|in|with|respectively|angles?|{IMAGE}s?)\b)\w)"
_SHOWS = rf"\b(?:{IMAGE}\w*|show\w*|seen|took|taken|captured|sides|angles|directions|order)\b"
_DOUBTS = r"\b(?:not|never|or|revers\w+|backwards|random|shuffled|(?:any|no|some|another)(?: \w+)? order)\b"
_INDEX = rf"\d{{1,4}}\b(?!\.\d| ?(?:deg|{UNIT}))"
_NAMED = rf"\b{IMAGE} ?({_INDEX})|\b({'|'.join(ORDINALS)}|last) (?:{IMAGE}|one)\b"
_SUPPOSES = (
    r"\b(?:if|suppose|imagine|should|would|will|(?<!, )which|what|where (?:is|am|are|did)|how|"
    r"did (?:i|you|we|the))\b"
)
_PRESENT = r"(?:^|\b(?:i|you|we|now|then|and) |, )(?:turn|rotate|move|walk|step|go)\b"
_EACH = rf"\b(?:each|every|between (?:the )?(?:\w+ )?{IMAGE}s)\b"
_ORIGIN = r"\b(?:from|after|at|between|of|than|behind|(?:compared|relative) (?:to|with)) (?:the |taking )?$"
_NEXT_PHOTO = (
    rf"(?:,? (?:and then|then|and)|,) (?=(?:(?:for|before|between|from) (?:the )?(?:{_NAMED})|"
    rf"(?:the )?(?:{_NAMED}) (?:is|was)\b).*(?:{VERB}|{WAY}))"
)
_SPELLINGS = (
    # "Photos 1 and 2" names each, and "photo 2:" ends no sentence.
    (
        rf"\b{IMAGE}s? ?({_INDEX}(?:(?:,|,? and| to) {_INDEX})*):?",
        lambda found: re.sub(r"\d+", r"image \g<0>", found[1]),
    ),
    (rf"\b(?:for|to|and|in) the (?:{'|'.join(ORDINALS)})(?=$|[.,;]| i | from )", r"\g<0> image"),
    (r"\bthe (left|right) (front|back|rear)\b", r"the \2 \1"),
)


@dataclass(frozen=True)
class Stated:
    """A stand for every photo. `words` are those that told of them, and may name what was circled."""

    stands: list[Stand]
    words: str

    @property
    def circles(self) -> bool:
        """Whether all the photos are of one subject, from different places."""
        first, others = self.stands[0], self.stands[1:]
        return all(abs(each.subject - first.subject) < 0.01 for each in others)

    @property
    def surrounds_all(self) -> bool:
        """Whether a whole place was circled, so that its things are among the cameras and not beyond them."""
        return self.circles and bool(re.search(r"\b(?:scene|area|group|arrangement|layout)\b", self.words))

    def __str__(self) -> str:
        """How the words were understood, so that their author can check it."""
        return "; ".join(f"image {n} is {self._told(stand)}" for n, stand in enumerate(self.stands[1:], 2))

    def _told(self, stand: Stand) -> str:
        degrees = round((stand.degrees + 180) % 360 - 180)
        if self.circles:
            return f"{abs(degrees)} degrees round to the {'left' if degrees > 0 else 'right'}"
        right, ahead = round(stand.place.real, 2), round(stand.place.imag, 2)
        told = [
            f"{abs(right):g} m {'right' if right > 0 else 'left'}" if right else "",
            f"{abs(ahead):g} m {'ahead' if ahead > 0 else 'back'}" if ahead else "",
            f"turned {abs(degrees)} degrees {'right' if degrees > 0 else 'left'}" if degrees else "",
        ]
        return ", ".join(filter(None, told)) or "in the same place"


def stated_in(question: Question, count: int) -> tuple[Stated | None, Question]:
    """What the question tells of its `count` photos, and the question without the sentences that tell it."""
    sentences = re.split(r"(?<=[.:;!?])\s+", question.stem)
    asking = [each for each in sentences if each.endswith("?")] or sentences[-1:]
    telling = [each for each in sentences if each not in asking and not _supposes(each.lower())]
    if count < 2 or not (stated := _read(respelled(" ".join(telling)), count)):
        return None, question
    about_photos = rf"\b{IMAGE}s?\b|{VERB}|{_SIDE_LIST}|^(?:from (?:the )?)?{_SIDE}\W*$"
    kept = [each for each in sentences if each not in telling or not re.search(about_photos, each.lower())]
    return stated, replace(question, stem=" ".join(kept))


def _supposes(sentence: str) -> bool:
    """A turn in the present tense is the asker's own, unless it is said to lead to a photo."""
    leads = re.search(rf"{_EACH}|\b(?:for|to|between|take) (?:the )?(?:{_NAMED})", sentence)
    return bool(re.search(_SUPPOSES, sentence) or (re.search(_PRESENT, sentence) and not leads))


def read_motion(text: str, count: int) -> Stated:
    """Parse the `motion` option: sentences as in a question, or a step for each photo after the first."""
    words = respelled(text) if len(text) <= MAX_CHARACTERS else ""
    if count < 2 or not (stated := _listed(words, count) or _read(words, count)):
        cause = '{motion} "{text}" does not clearly place each of the {count} pictures.'
        cure = (
            'Name a side for each, as in "front, left, back", or a step for each after the first, as in '
            '"turn right 90; move forward 2 m".'
        )
        raise BadInput(
            Message("bad-motion", cause, cure, motion=Option("motion"), text=text[:200], count=count)
        )
    return stated


def _listed(words: str, count: int) -> Stated | None:
    """A step for each photo after the first, in their order."""
    plain = plain_steps(words).strip(" .;")
    for between in (";", ",", r"\bthen\b", r"$."):
        legs = [read_steps(leg) or [] for leg in re.split(between, plain)]
        if len(legs) == count - 1 and all(legs) and not re.search(rf"{_NAMED}|{_EACH}", plain):
            return Stated(list(accumulate(legs, _after, initial=Stand())), words)
    return None


def _after(stand: Stand, steps: Sequence[Step]) -> Stand:
    return reduce(lambda at, step: step(at), steps, stand)


def _read(words: str, count: int) -> Stated | None:
    named = rewritten(words, _SPELLINGS)
    stands = _sides(named, count) or _steps(named, count)
    return Stated(stands, words) if stands else None


def _side_degrees(side: str) -> float:
    first, last = _SIDES[side.split()[0]], _SIDES[side.split()[-1]]
    return 315 if (first, last) == (0, 270) else (first + last) / 2


def _sides(words: str, count: int) -> list[Stand]:
    """A list of sides, or a side after each photo's name."""
    found: list[list[str]] = []
    by_number: dict[int, str] = {}
    for sentence in re.split(r"[.!]", words):
        lead = rf"^(?:first )?|\bfrom |(?:{IMAGE}s|sides|angles|directions|order)\W+"
        lists = re.finditer(rf"(?:{lead})((?>{_SIDE_LIST})){_NO_NOUN}", sentence)
        listed = [
            re.findall(_SIDE, each[1]) for each in lists if not each.start() or re.search(_SHOWS, sentence)
        ]
        link = rf"(?:(?: \w+){{0,3}}? from (?:the |its )?| (?:= )?(?={_SIDE}(?:[,;]|$)))"
        named = list(re.finditer(rf"(?:{_NAMED}){link}((?>{_SIDE})){_NO_NOUN}", sentence))
        if (listed or named) and re.search(_DOUBTS, sentence):
            return []
        order = [_number(each, count) for each in re.finditer(_NAMED, sentence)]
        order = order if sorted(order) == [*range(count)] else [*range(count)]
        found += [[sides[order.index(n)] for n in range(count)] for sides in listed if len(sides) == count]
        by_number |= {_number(each, count): each[3] for each in named}
    found.append([by_number[index] for index in range(count) if index in by_number])
    chosen = next((each for each in found if len(each) == count and len(set(each)) > 1), [])
    return [Stand().circled(_side_degrees(side) - _side_degrees(chosen[0])) for side in chosen]


def _number(named: re.Match[str], count: int) -> int:
    return int(named[1]) - 1 if named[1] else count - 1 if named[2] == "last" else ORDINALS.index(named[2])


def _steps(words: str, count: int) -> list[Stand] | None:
    """None if any sentence about the camera's motion cannot be followed, or if two disagree."""
    legs: dict[int, list[tuple[int, list[Step]]]] = defaultdict(list)  # By the photo that they lead to.
    usual: list[Step] = []
    for sentence in _sentences(words):
        rest = plain_steps(re.sub(_NAMED, "", sentence))
        each, named = re.search(_EACH, rest), re.search(_NAMED, sentence)
        acts, measures = re.search(VERB, sentence), re.search(WAY, rest) and re.search(r"\d", rest)
        excepts = re.search(rf"\bexcept\b|\bfor (?:the )?(?:{_NAMED})", sentence)
        if not (acts or excepts or (measures and (each or named))):
            continue
        if not (steps := read_steps(rest)):
            if legs or usual or excepts or re.search(rf"{WAY}|\d", rest):
                return None
            continue  # It only introduces what follows.
        if each and not named and not usual:
            usual = steps
            continue
        starts, ends = _ends(sentence, count)
        # With no verb and no start, "photo 3 is 90 degrees right" may count from any photo.
        if each or len(starts) > 1 or not (acts or starts or ends == [1]) or (usual and not named):
            return None
        for end in ends or [max(starts or legs, default=0) + 1]:
            legs[end].append((starts[0] if starts else end - 1, steps))
    if not set(legs) <= set(range(1, count)):
        return None
    stands = [Stand()]
    for end in range(1, count):
        its = legs[end] or [(end - 1, usual)]
        if not all(steps and 0 <= start < end for start, steps in its):
            return None
        first, *others = (_after(stands[start], steps) for start, steps in its)
        if any(abs(first.at(way) - other.at(way)) > 0.01 for other in others for way in (0, 1j)):
            return None
        stands.append(first)
    return stands


def _sentences(words: str) -> list[str]:
    """What follows ", so" only says it again."""
    parted = re.sub(_NEXT_PHOTO, "; ", words)
    return [re.split(r", (?:so|which|thus)\b", each)[0] for each in re.split(r"[;:!]|\.(?!\d)", parted)]


def _ends(sentence: str, count: int) -> tuple[list[int], list[int]]:
    """The photos that the motion is said to start from, and those that it leads to."""
    starts: list[int] = []
    ends: list[int] = []
    for named in re.finditer(_NAMED, sentence):
        before, after = sentence[: named.start()], sentence[named.end() :]
        taken = re.search(r"\btook (?:the )?$", before) or after.startswith(" was taken")
        then = re.match(rf"(?: was taken)?,? (?:and |then )*(?:i |we )?(?!\w+ing){VERB}", after)
        (starts if re.search(_ORIGIN, before) or (taken and then) else ends).append(_number(named, count))
    return starts, ends
