"""Splitting a question from its lettered or numbered options."""

import re
from dataclasses import dataclass
from itertools import pairwise

from sightbuild.errors import BadInput

MAX_CHARACTERS = 4000
_LETTERS = "ABCDEFGH"
_MARK = re.compile(
    r"(?<![^\s?,;:])(?:[(\[]([A-Ha-h])[)\]][.:]?|([A-H])(?:[.:)]|\s[-\u2013]\s)|([a-h])(?:\)|\.(?=\s)))\s*"
)
_NUMBER_MARK = re.compile(r"(?<![^\s?,;:])(?:[(\[]([1-9])[)\]]|([1-9])(?:\)|[.:](?=\s(?![1-9][.:]\s))))\s*")
_HEADING = re.compile(r"\b(?:options?|choices?|answers?)(?: are)?\s*:?\s*$", re.IGNORECASE)
_INSTRUCTION = re.compile(
    r"(?:\n|(?<=\.) )\s*(?:please|answer|reply|respond|choose|select|pick(?! up))\b.*", re.I | re.S
)


@dataclass(frozen=True)
class Question:
    """`text` is the whole question as it was asked. `options` maps each letter or digit to its words."""

    text: str
    stem: str
    options: dict[str, str]


def split_options(text: str) -> Question:
    text = text.strip()
    if not any(character.isalpha() for character in text):
        raise BadInput('The question is empty. Ask something like "Is the lamp left of the couch?".')
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"The question has {len(text)} characters. The limit is {MAX_CHARACTERS}.")
    marks = list(_MARK.finditer(text))
    run: list[re.Match[str]] = []
    # The options' own words may hold letters that are marked in another style, as in "A: (a), B: (b)".
    alike = (_run([each for each in marks if _style(each) == style]) for style in set(map(_style, marks)))
    for later in sorted(filter(None, alike), key=lambda its: its[0].start()):
        if not run or _replaces(later, run):
            run = later
    if len(mixed := _run(marks)) > len(run) and (not run or mixed[0] in run or mixed[-1] in run):
        run = mixed
    if len(shuffled := _shuffled(marks)) > len(run):
        run = shuffled
    if not (run := run or _numbered(text)):
        return Question(text, text, {})
    stem = _HEADING.sub("", text[: run[0].start()]).strip()
    return Question(
        text, stem, {_letter(mark).upper(): words for mark, words in zip(run, _words(run), strict=True)}
    )


def _letter(mark: re.Match[str]) -> str:
    return mark[mark.lastindex or 0]


def _style(mark: re.Match[str]) -> str:
    return re.sub("[a-h]", "a", re.sub("[A-H]", "A", mark[0].strip()))


def _replaces(later: list[re.Match[str]], run: list[re.Match[str]]) -> bool:
    """Whether the `later` marks are the real options, and the earlier `run` was part of the question."""
    between = run[0].string[run[-1].end() : later[0].start()]
    return bool(between) and ("?" in between or _letter(run[0]).islower() or bool(_HEADING.search(between)))


def _run(marks: list[re.Match[str]]) -> list[re.Match[str]]:
    """The last sequence of two or more marks that goes A, B, C and so on, with words after each."""
    for start in (at for at in reversed(range(len(marks))) if _letter(marks[at]) in "Aa"):
        run = [marks[start]]
        for mark in marks[start + 1 :]:
            if _LETTERS.index(_letter(mark).upper()) == len(run):
                run.append(mark)
            elif len(run) > 1 and mark.start() == run[-1].end() and mark[0].strip() == run[-1][0].strip():
                run[-1] = mark  # The first was the end of an option, as in "A. plan B. B. plan A."
        if len(run) > 1 and all(_words(run)):
            return run
    return []


def _shuffled(marks: list[re.Match[str]]) -> list[re.Match[str]]:
    """The marks after the question, if they are the first letters in any order."""
    run = [
        mark
        for mark in marks
        if _style(mark) == _style(marks[-1]) and "?" not in mark.string[mark.end() : -1]
    ]
    letters = "".join(sorted(_letter(mark).upper() for mark in run))
    return run if len(run) > 1 and _LETTERS.startswith(letters) and all(_words(run)) else []


def _numbered(text: str) -> list[re.Match[str]]:
    """The marks 1, 2, 3 and on, if they follow a whole question. Other numbers count steps or images."""
    run: list[re.Match[str]] = []
    for mark in _NUMBER_MARK.finditer(text, text.rfind("?") + 1):
        if int(_letter(mark)) == len(run) + 1:
            run.append(mark)
    opens = run and (run[0][0].startswith("1)") or re.search(r"[?:.\n]\s*$", text[: run[0].start()]))
    return run if opens and len(run) > 1 and all(_words(run)) else []


def _words(run: list[re.Match[str]]) -> list[str]:
    text = run[0].string
    words = [text[mark.end() : after.start()] for mark, after in pairwise(run)]
    words.append(_INSTRUCTION.sub("", text[run[-1].end() :]))
    return [re.sub(r",? or$", "", each.strip()).rstrip(" ,;.?\n").lstrip(" ,;?\n") for each in words]
