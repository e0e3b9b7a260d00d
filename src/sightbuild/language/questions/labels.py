"""Telling apart the names in a list such as "chair, couch and plant"."""

import re

from sightbuild.language.questions.words import QUALITIES, SPATIAL_WORDS
from sightbuild.scenes.things import KINDS, singular


def split_labels(text: str) -> list[str]:
    """A description such as "big, black and white chair" stays whole."""
    first, *rest = re.split(r"(\s*[,;]\s*(?:(?:and|or)\s+)?|\s+(?:and|or|&)\s+)", text, flags=re.IGNORECASE)
    labels = [first]
    for joint, after in zip(rest[::2], rest[1::2], strict=True):
        if _apart(labels[-1].lower(), joint, after.lower()):
            labels.append(after)
        else:
            labels[-1] += joint + after
    return [label for label in labels if label] or [text]


def _apart(before: str, joint: str, after: str) -> bool:
    last = before.rpartition(" ")[2]
    if singular(last) in KINDS or singular(before) in KINDS:
        return True
    if last in QUALITIES | SPATIAL_WORDS:
        return False
    return bool(re.search("[,;]", joint) or singular(after) in KINDS or re.match("(?:the|an?) ", after))
