"""How often `ask` is right, is wrong or cannot tell, on a file of questions about scenes."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from sightbuild.api.observer import Observer
from sightbuild.datasets.examples.structures import numbered_rows
from sightbuild.errors import BadInput
from sightbuild.language.questions.options import split_options
from sightbuild.language.questions.words import NUMBER, UNIT, metres_per, respelled
from sightbuild.language.vocabulary import any_of
from sightbuild.models.hub import model_folder
from sightbuild.models.perception.presets import SMOLVLM
from sightbuild.reasoning.state import raw_state
from sightbuild.scenes.things import KINDS, singular

_TOLERANCE = 0.25
_SAME = {"back": "behind", "backward": "behind", "ahead": "front", "forward": "front", "gray": "grey"}
_IDLE = {"the", "a", "an", "to", "my", "in", "of", "me", "and"}


@dataclass(frozen=True)
class LabelledQuestion:
    """`answer` is an option's letter, or with no options, the answer itself. `scene` is a folder's name."""

    scene: str
    question: str
    answer: str
    category: str
    part: str


def read_items(path: Path) -> list[LabelledQuestion]:
    items = []
    for number, line in numbered_rows(path):
        try:
            row = {"category": "other", "part": "other"} | json.loads(line)
            item = LabelledQuestion(*(row[key].strip() for key in LabelledQuestion.__dataclass_fields__))
        except (json.JSONDecodeError, KeyError, TypeError, AttributeError) as error:
            raise BadInput(
                f"{path}, row {number}, needs a scene, a question and an answer as JSON."
            ) from error
        options = list(split_options(item.question).options)
        if not item.answer:
            raise BadInput(f"{path}, row {number}, has an empty answer.")
        if options and item.answer not in options:
            raise BadInput(f"{path}, row {number}: the answer must be one of {', '.join(options)}.")
        items.append(item)
    if not items:
        raise BadInput(f"{path} holds no questions.")
    return items


def is_right(said: str, expected: str) -> bool:
    """`expected` may give several answers, parted by "|".

    Lengths and angles may be off by a quarter. Otherwise each of its words must be said, or a synonym of it.
    """
    return any(_matches(respelled(said), respelled(each)) for each in expected.split("|"))


def _matches(said: str, expected: str) -> bool:
    if wanted := _amounts(expected):
        given = _amounts(said)
        return len(given) == len(wanted) and np.allclose(sorted(given), sorted(wanted), rtol=_TOLERANCE)
    return _terms(expected) <= _terms(said)


def _amounts(text: str) -> list[float]:
    found = re.findall(rf"({NUMBER}) (?:({UNIT})|degrees)", text)
    return [float(number) * (metres_per(unit) if unit else 1) for number, unit in found]


def _terms(text: str) -> set[str]:
    for name in re.findall(rf"\b{any_of(KINDS)}\b", text):
        text = text.replace(name, KINDS[name].name, 1)
    return {_SAME.get(word, singular(word)) for word in re.findall(r"\w+", text)} - _IDLE


def _chance(item: LabelledQuestion) -> float:
    count = len(split_options(item.question).options) or 2 * (item.answer in ("yes", "no"))
    return 1 / count if count else 0


def ask_all(
    observer: Observer, items: Sequence[LabelledQuestion], scenes: Path, **options: Any
) -> list[dict[str, Any]]:
    """A record of each question. They are asked scene by scene, so that each is captured once."""
    folder = model_folder(SMOLVLM, ("tokenizer.json", "model.safetensors"))
    tokenizer, records = Tokenizer.from_file(str(folder / "tokenizer.json")), []
    for number, item in enumerate(sorted(items, key=lambda item: item.scene), 1):
        print(f"question {number}/{len(items)}", file=sys.stderr)
        answer = observer.ask(scenes / item.scene, item.question, **options)
        said = answer.choice or answer.answer or ""
        right = said == item.answer if answer.choice else bool(said) and is_right(said, item.answer)
        record = {**answer.summary(), **vars(item), "said": said, "right": right}
        if answer.located and answer.state:
            texts = {"state_tokens": answer.state, "raw_tokens": raw_state(answer.located.capture)}
            record |= {name: len(tokenizer.encode(text)) for name, text in texts.items()}
        records.append(record | {"chance": _chance(item)})
    return records


def summarise(records: Sequence[dict[str, Any]]) -> dict[str, Any]:
    summary = _accuracy(records)
    for key in ("part", "category", "answered_by"):
        groups = defaultdict(list)
        for record in records:
            groups[record[key]].append(record)
        summary[f"by_{key}"] = {name: _accuracy(group) for name, group in sorted(groups.items())}
    for key in ("state_tokens", "raw_tokens"):
        counts = [record[key] for record in records if key in record]
        summary[key] = round(float(np.mean(counts)), 1) if counts else None
    return summary


def _accuracy(records: Sequence[dict[str, Any]]) -> dict[str, Any]:
    marks = [
        (record["right"], bool(record["said"]) and not record["right"], not record["said"], record["chance"])
        for record in records
    ]
    shares = np.mean(marks, axis=0).round(3).tolist()
    return {
        "questions": len(records),
        **dict(zip(("accuracy", "wrong", "cannot_tell", "chance"), shares, strict=True)),
    }
