"""Prompts as people list them: numbered or bulleted, and perhaps each after the name of whoever asked."""

import re

from sightbuild.batches.spreadsheet import NAME

_MARKER = re.compile(r"^(?:\(?\d{1,6}[.):]|[-*\N{BULLET}\N{EN DASH}])\s+")
_LABELLED = re.compile(
    r"(?P<name>[^\W\d][\w'\u2019.-]{0,30}(?: [^\W\d][\w'\u2019.-]{0,30}){0,2})(?: \([^()]{0,30}\))?"
    r"(?:[:,]| [-\N{EN DASH}\N{EM DASH}]) +(?P<text>\S.*)"
)
_ARTICLE = re.compile(r"(?:an?|the) ", re.IGNORECASE)


def listed_prompts(lines: list[str]) -> list[dict[str, str]]:
    """Each line's `text` without its marker, and its `name` if the lines are a list of who wants what.

    They are if at least two of them, and half, read like "Rose: a red car".
    """
    bare = [_MARKER.sub("", line) for line in lines]
    matches = [
        each if (each := _LABELLED.fullmatch(line)) and _is_name(each["name"]) else None for line in bare
    ]
    sure = sum(bool(_ARTICLE.match(each["text"])) for each in matches if each)
    named = sure >= max(2, len(lines) / 2)
    return [
        {NAME: each["name"], "text": each["text"]} if each and named else {"text": line}
        for line, each in zip(bare, matches, strict=True)
    ]


def _is_name(words: str) -> bool:
    return all(word[0].isupper() for word in words.split()) and not _ARTICLE.match(words)
