"""Telling apart the names in a list such as "chair, couch and plant"."""

import re
from collections.abc import Sequence

from sightbuild.errors import BadInput
from sightbuild.language.vocabulary import DIRECTIONS
from sightbuild.scenes.things import COLOURS, KINDS, SHAPES, singular

MAX_LABELS = 32
MAX_LABEL_CHARACTERS = 100


def read_labels(labels: str | Sequence[str]) -> list[str]:
    """The distinct names in one label or several. Raises `BadInput` for too many, or an invalid one."""
    given = [labels] if isinstance(labels, str) else labels
    texts = [" ".join(label.encode(errors="replace").decode().split()) for label in given]
    names = list(dict.fromkeys(name for text in texts if text != "and" for name in split_labels(text)))
    if len(names) > MAX_LABELS:
        raise BadInput(f"Give at most {MAX_LABELS} labels, not {len(names)}.")
    for name in names:
        if len(name) > MAX_LABEL_CHARACTERS or not any(map(str.isalpha, name)):
            raise BadInput(
                f'Cannot look for "{name[:MAX_LABEL_CHARACTERS]}". Use a short name, such as "chair".'
            )
    return names


def split_labels(text: str) -> list[str]:
    """The names in a list. A description such as "big, black and white chair" stays whole."""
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
    if last in COLOURS | SHAPES | DIRECTIONS | {"wide", "narrow", "low", "high", "deep"}:
        return False
    return bool(re.search("[,;]", joint) or singular(after) in KINDS or re.match("(?:the|an?) ", after))
