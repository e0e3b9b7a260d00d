"""Telling a question from its lettered options."""

import re
from dataclasses import dataclass

from sightbuild.errors import BadInput

MAX_CHARACTERS = 4000
_MARK = re.compile(
    r"(?<![^\s?,;:])(?:[(\[]([A-Ha-h])[)\]][.:]?|([A-H])(?:[.:)]|\s[-\u2013]\s)|([a-h])(?:\)|\.(?=\s)))\s*"
)
_HEADING = re.compile(r"\b(?:options?|choices?|answers?)(?: are)?\s*:?\s*$", re.IGNORECASE)
_INSTRUCTION = re.compile(
    r"(?:\n|(?<=\.) )\s*(?:please|answer|reply|respond|choose|select|pick)\b.*", re.I | re.S
)


@dataclass(frozen=True)
class Question:
    """`text` is the whole question as it was asked. `options` maps each letter to its words."""

    text: str
    stem: str
    options: dict[str, str]


def split_options(text: str) -> Question:
    text = text.strip()
    if not any(character.isalpha() for character in text):
        raise BadInput('The question is empty. Ask something like "Is the lamp left of the couch?".')
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"The question has {len(text)} characters. The limit is {MAX_CHARACTERS}.")
    run: list[re.Match[str]] = []
    for mark in _MARK.finditer(text):
        place = ord(mark[mark.lastindex or 0].upper()) - ord("A")
        if place == len(run):
            run.append(mark)
        elif place == 0:
            run = [mark]
    if len(run) < 2:
        return Question(text, text, {})
    ends = [mark.start() for mark in run[1:]] + [len(text)]
    words = [_INSTRUCTION.sub("", text[mark.end() : end]) for mark, end in zip(run, ends, strict=True)]
    words = [re.sub(r",? or$", "", each.strip()).strip(" ,;.?\n") for each in words]
    stem = _HEADING.sub("", text[: run[0].start()]).strip()
    return Question(text, stem, dict(zip("ABCDEFGH", words, strict=False)))
