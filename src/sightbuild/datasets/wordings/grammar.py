"""Drawing tagged wordings from the model-written grammar in the text files beside this one.

A rule is a name and a colon, and then one indented line for each of its forms. A block is a rule whose
heading is `modes kind form wrappers weight:`. Each of its lines is a family of wordings, which the wrappers,
from the outermost in, put in the place of their `$Q`.

    3* ...          This line is three times as likely
    $name           A form of that rule
    (a|b) [a|b]     One of these; one of these or nothing
    {role ...}      Words with that role
    <part ...>      Words that play that part; `=left` is short for `<left left>`
    # @ \\( \\)       A number, a named image, and round brackets
"""

import re
import zlib
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from random import Random

from sightbuild.language.questions.tags import Sentence

_TOKEN = re.compile(r"\\[()]|[{<]\w+|[()\[\]|}>]|[^\s()\[\]|{}<>]+")
_CLOSES = {"(": ")", "[": "]", "{": "}", "<": ">"}
_HELD_OUT_OF = 8  # One family in so many is kept for testing, in blocks that have several.
_FILLERS = ("actually", "really", "just", "maybe", "currently", "exactly", "like", "also", "now", "um")

Word = tuple[str, str, str]  # Its text, its role and its part.


@dataclass(frozen=True)
class _Group:
    """One of the `forms`, each a list of words and groups. `opening` is its bracket, with any tag."""

    opening: str
    forms: list[list["_Group | str"]]
    totals: list[float] | None = None  # The forms' cumulative weights, unless they are equally likely.


@dataclass(frozen=True)
class Family:
    modes: list[str]
    kind: str
    form: str
    wrappers: list[str]
    words: _Group
    weight: float
    held_out: bool


def _parsed(tokens: list[str], opening: str = "(") -> _Group:
    """The group that the reversed `tokens` begin with, which are used up."""
    forms: list[list[_Group | str]] = [[]]
    while tokens and (token := tokens.pop()) != _CLOSES[opening[0]]:
        if token == "|":
            forms.append([])
        else:
            forms[-1].append(_parsed(tokens, token) if token[0] in _CLOSES else token.removeprefix("\\"))
    return _Group(opening, forms)


def _line(text: str) -> tuple[float, _Group]:
    weight, words = re.fullmatch(r"(?:([\d.]+)\* )?(.*)", text.strip()).groups()  # type: ignore[union-attr]
    return float(weight or 1), _parsed(_TOKEN.findall(words)[::-1])


class Grammar:
    def __init__(self) -> None:
        self.rules: dict[str, _Group] = {}
        self.families: list[Family] = []
        text = "\n".join(path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.txt")))
        self.fingerprint = zlib.crc32(text.encode())
        for heading, body in re.findall(r"(?m)^(\w.*):\n((?:  .*\n)+)", text):
            lines = body.splitlines()
            weights, groups = zip(*map(_line, lines), strict=True)
            if " " not in heading:
                self.rules[heading] = _Group("(", [[each] for each in groups], [*accumulate(weights)])
                continue
            modes, kind, form, wrappers, weight = heading.split()
            for line, own, group in zip(lines, weights, groups, strict=True):
                held = len(lines) > 3 and zlib.crc32(line.encode()) % _HELD_OUT_OF == 0
                share = float(weight) * own / sum(weights)
                self.families.append(
                    Family(modes.split(","), kind, form, wrappers.split(">"), group, share, held)
                )

    def draw(self, families: list[Family], count: int, random: Random) -> list[Sentence]:
        """Wordings of those families, with people's slips. A block's first mode is its usual one."""
        drawn = []
        for family in random.choices(families, [family.weight for family in families], k=count):
            mode = family.modes[-1] if random.random() < 0.08 else family.modes[0]
            wrappers = family.wrappers[mode == "option" and len(family.wrappers) > 1 :]
            words: list[Word] = []
            outer, *inner = [*(self.rules[name] for name in wrappers), family.words]
            self._expand(outer, inner, "", "", words, random)
            texts, roles, parts = zip(*_slipped(words, random), strict=True)
            drawn.append(Sentence(mode, texts, family.kind, family.form, roles, parts))
        return drawn

    def _expand(
        self, group: _Group, inner: list[_Group], role: str, part: str, words: list[Word], random: Random
    ) -> None:
        bracket, tag = group.opening[0], group.opening[1:]
        if bracket == "[" and random.random() < 0.5:
            return
        role, part = tag if bracket == "{" else role, tag if bracket == "<" else part
        for item in random.choices(group.forms, cum_weights=group.totals)[0]:
            if isinstance(item, _Group):
                self._expand(item, inner, role, part, words, random)
            elif item == "$Q":
                self._expand(inner[0], inner[1:], role, part, words, random)
            elif item[0] == "$":
                self._expand(self.rules[item[1:]], inner, role, part, words, random)
            elif item[0] == "=" and len(item) > 1:
                words.append((item[1:], role, item[1:]))
            else:
                words.append((item, role, part if role else ""))


def _slipped(words: list[Word], random: Random) -> list[Word]:
    """With now and then a small word left out, a filler put in, or two letters swapped."""
    slipped: list[Word] = []
    terse = random.random() < 0.06
    for at, (text, role, part) in enumerate(words):
        before = words[at - 1][1] if at else ""
        parts_two = not role and before and before == words[min(at + 1, len(words) - 1)][1]
        chance = random.random()
        if (
            text in ("the", "a", ",")
            and not parts_two
            and chance < (0.7 if terse else 0.02)
            and len(words) > 2
        ):
            continue
        if chance > 0.992 and not (role and role == before):
            slipped.append((random.choice(_FILLERS), "", ""))
        elif 0.5 < chance < 0.506 and len(text) > 4:
            cut = random.randrange(1, len(text) - 2)
            text = text[:cut] + text[cut + 1] + text[cut] + text[cut + 2 :]
        slipped.append((text, role, part))
    return slipped or words
