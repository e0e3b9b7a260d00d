"""Accuracy on a spatial benchmark, with its interval, its parts and its costs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import norm, t

from sightbuild.datasets.benchmarks.answer_files import Record, answer_all, read_scores
from sightbuild.datasets.benchmarks.answering import Asker
from sightbuild.datasets.benchmarks.items import Benchmark, Item
from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option

Answered = Sequence[tuple[Item, Record]]
CONFIDENCE = 0.95


def evaluate(
    asker: Asker,
    benchmark: Benchmark,
    limit: int | None,
    replies: Path,
    skips_seen: bool = False,
    against: Path | None = None,
) -> dict[str, Any]:
    """`against` is another run's file of replies, to compare with question by question."""
    before = {} if against is None else read_scores(against)
    items, seen = _unseen(asker, benchmark, benchmark.chosen(limit), skips_seen)
    if against and not any(item.id in before for item in items):
        raise BadInput(f"{against} holds no reply to these questions.")
    answered, unasked = answer_all(asker, benchmark, items, replies)
    skipped = unasked + seen
    if not answered:
        raise BadInput(f"No question of {benchmark.path} could be asked. The first is {skipped[0]}.")
    # MindCube's own total leaves its translation setting out.
    apart = "translation" if benchmark.format == "mindcube" else None
    counted = [pair for pair in answered if pair[0].groups["category"] != apart]
    groups: dict[str, dict[str, list[tuple[Item, Record]]]] = defaultdict(lambda: defaultdict(list))
    for item, record in answered:
        for key, name in [*item.groups.items(), ("answered_by", record["answered_by"])]:
            groups[key][name].append((item, record))
        if record["layout"]:
            groups["camera_motion"][record["layout"]].append((item, record))
        if benchmark.format == "mmsi" and item.groups["category"].lower().startswith(("positional", "pos-")):
            groups["category"]["positional"].append((item, record))

    def figures(part: Answered) -> dict[str, Any]:
        return accuracy(part) | gain(part, before)

    return {
        "benchmark": benchmark.format,
        **figures(counted or answered),
        **{f"by_{key}": {name: figures(by[name]) for name in sorted(by)} for key, by in groups.items()},
        "tokens": _means(answered, "tokens"),
        "seconds": _means(answered, "seconds"),
        "skipped": len(benchmark.skipped) + len(skipped),
        "skipped_rows": [*benchmark.skipped, *skipped],
        "replies": str(replies),
    }


def accuracy(answered: Answered) -> dict[str, Any]:
    """Wilson's interval, widened as far as the questions about one scene rise and fall together."""
    right = np.array([record["right"] for _, record in answered], float)
    share, count = right.mean(), float(len(right))
    misses = np.bincount([item.scene for item, _ in answered], right - share)
    if (clustered := (misses**2).sum()) > count * share * (1 - share):
        count *= count * share * (1 - share) / clustered
    z = norm.ppf(0.5 + CONFIDENCE / 2)
    half = z * np.sqrt(share * (1 - share) / count + (z / count / 2) ** 2)
    interval = (share + z * z / count / 2 + np.array([-half, half])) / (1 + z * z / count)
    return {
        "questions": len(right),
        "accuracy": round(float(share), 4),
        "interval": (interval.clip(0, 1).round(4) + 0).tolist(),
        "chance": round(float(np.mean([1 / len(item.question.options) for item, _ in answered])), 4),
    }


def gain(answered: Answered, before: dict[str, bool]) -> dict[str, Any]:
    """The gain in accuracy on the questions that `before` also has, with a t interval that counts scenes."""
    pairs = [
        (item.scene, record["right"] - before[item.id]) for item, record in answered if item.id in before
    ]
    if not pairs:
        return {}
    scenes, changes = np.array(pairs).T
    mean, count = changes.mean(), len(set(scenes))
    half = np.inf
    if count > 1:
        spread = np.sqrt((np.bincount(scenes, changes - mean) ** 2).sum() * count / (count - 1))
        half = t.ppf(0.5 + CONFIDENCE / 2, count - 1) * spread / len(changes)
    interval = np.clip([mean - half, mean + half], -1, 1).round(4) + 0
    return {"paired": len(pairs), "gain": round(float(mean), 4), "gain_interval": interval.tolist()}


def table(result: dict[str, Any]) -> str:
    rows = [(result["benchmark"], result)]
    for key in (key for key in result if key.startswith("by_")):
        rows += [(f"  {key[3:].replace('_', ' ')}: {name}", row) for name, row in result[key].items()]
    width = max(len(name) for name, _ in rows)
    lines = [f"{'':{width}}  questions  accuracy  {CONFIDENCE:.0%} interval  chance"]
    if "gain" in result:
        lines[0] += "  gain in points"
    for name, row in rows:
        interval = "{:.0%} to {:.0%}".format(*row["interval"])
        figures = "{questions:9}  {accuracy:8.1%}  {0:>12}  {chance:6.0%}".format(interval, **row)
        if "gain" in row:
            points = np.multiply([row["gain"], *row["gain_interval"]], 100)
            figures += "  {:+5.1f} ({:+.1f} to {:+.1f})".format(*points)
        lines.append(f"{name:{width}}  {figures}")
    for key in filter(result.get, ("tokens", "seconds")):
        lines.append(f"Mean {key}: {', '.join(f'{name} {value:g}' for name, value in result[key].items())}.")
    if result["skipped"]:
        lines.append(f"Rows skipped, and not scored: {result['skipped']}.")
    return "\n".join([*lines, f"Every reply is in {result['replies']}."])


def _means(answered: Answered, key: str) -> dict[str, float]:
    totals: Counter[str] = Counter()
    for _, record in answered:
        totals.update(record[key])
    return {name: round(total / len(answered), 3) for name, total in totals.items()}


def _unseen(
    asker: Asker, benchmark: Benchmark, items: list[Item], skips: bool
) -> tuple[list[Item], list[str]]:
    """The items about scenes that the adapter was not trained on, and a cause for each of the others."""
    if (adapter := asker.observer.adapter) is None:
        return items, []
    scenes = {item.scene: item for item in items}
    seen = {scene for scene, item in scenes.items() if benchmark.fingerprints([item]) & adapter.seen}
    if seen and not skips:
        cause = "{adapter} was trained on {seen} of these {total} scenes, such as that of {id}."
        cures = "Evaluate it on other scenes.", "Or add {skip} to leave these out."
        data = {
            "adapter": adapter.folder,
            "seen": len(seen),
            "total": len(scenes),
            "id": scenes[min(seen)].id,
        }
        raise BadInput(Message("trained-on-scene", cause, *cures, **data, skip=Option("skip_seen")))
    causes = [f"{item.id}: the adapter was trained on its scene" for item in items if item.scene in seen]
    return [item for item in items if item.scene not in seen], causes
