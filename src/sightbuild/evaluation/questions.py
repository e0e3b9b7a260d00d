"""How often `ask` is right, on a file of questions about scenes."""

import json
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
from sightbuild.models.hub import model_folder
from sightbuild.models.perception.presets import SMOLVLM
from sightbuild.reasoning.state import raw_state


@dataclass(frozen=True)
class LabelledQuestion:
    """`answer` is an option's letter, or "yes" or "no". `scene` is a folder's name."""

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
        if item.answer not in (choices := _choices(item)):
            raise BadInput(f"{path}, row {number}: the answer must be one of {', '.join(choices)}.")
        items.append(item)
    if not items:
        raise BadInput(f"{path} holds no questions.")
    return items


def _choices(item: LabelledQuestion) -> list[str]:
    return list(split_options(item.question).options) or ["yes", "no"]


def ask_all(
    observer: Observer, items: Sequence[LabelledQuestion], scenes: Path, **options: Any
) -> list[dict[str, Any]]:
    """A record of each question. They are asked scene by scene, so that each is captured once."""
    folder = model_folder(SMOLVLM, ("tokenizer.json", "model.safetensors"))
    tokenizer, records = Tokenizer.from_file(str(folder / "tokenizer.json")), []
    for number, item in enumerate(sorted(items, key=lambda item: item.scene), 1):
        print(f"question {number}/{len(items)}", file=sys.stderr)
        answer = observer.ask(scenes / item.scene, item.question, **options)
        said = answer.choice or (answer.answer or "").lower().replace(",", " ").partition(" ")[0].strip(".!")
        record = {**answer.summary(), **vars(item), "said": said, "right": said == item.answer}
        if answer.located and answer.state:
            texts = {"state_tokens": answer.state, "raw_tokens": raw_state(answer.located.capture)}
            record |= {name: len(tokenizer.encode(text)) for name, text in texts.items()}
        records.append(record | {"chance": 1 / len(_choices(item))})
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
    right, chance = np.mean([(record["right"], record["chance"]) for record in records], axis=0).round(3)
    return {"questions": len(records), "accuracy": float(right), "chance": float(chance)}
