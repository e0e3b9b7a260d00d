"""Disagreement mining: the questions that the tools repair, and those that they break."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from sightbuild.datasets.benchmarks.answer_files import answer_all
from sightbuild.datasets.benchmarks.answering import Asker
from sightbuild.datasets.benchmarks.items import Benchmark, Item, Picture
from sightbuild.datasets.benchmarks.readers import LIMIT_MB
from sightbuild.errors import BadInput
from sightbuild.files import check_not_input, read_bytes, write_files
from sightbuild.folders import OutputFolder


def mine(asker: Asker, benchmark: Benchmark, limit: int | None, output: Path) -> dict[str, Any]:
    """Write the cases as a MindCube file whose rows also have `case`, `state` and `frames`."""
    items, replies = benchmark.chosen(limit), output.with_suffix(".replies.jsonl")
    check_not_input([output, replies], [benchmark.path])
    _check_replaceable(output)
    blind = Asker(asker.observer, replace(asker.setup, method=replace(asker.setup.method, tools=False)))
    with_tools, skipped = answer_all(asker, benchmark, items, replies)
    without = answer_all(blind, benchmark, [item for item, _ in with_tools], replies)[0]
    alone = {item.id: record["right"] for item, record in without}
    files: dict[Path, bytes] = {}
    rows = [
        _row(item, record, output, files)
        for item, record in with_tools
        if alone.get(item.id, record["right"]) != record["right"]
    ]
    if (folder := output.with_suffix(".pictures")).is_dir() or files:
        with OutputFolder(folder, "set of mined pictures") as pictures:
            pictures.write(files)
    write_files({output: "".join(json.dumps(row) + "\n" for row in rows).encode()})
    counts = {case: sum(row["case"] == case for row in rows) for case in ("positive", "negative")}
    skipped = [*benchmark.skipped, *skipped]
    return {"questions": len(alone), **counts, "skipped": len(skipped), "skipped_rows": skipped}


def _check_replaceable(output: Path) -> None:
    data = read_bytes(output, LIMIT_MB, replaceable=True) if output.exists() else b""
    first = data.partition(b"\n")[0]
    if first and not re.search(rb'"case": "(?:posi|nega)tive"', first):
        raise BadInput(f"{output} holds something other than mined cases. Choose another name.")


def _row(item: Item, record: dict[str, Any], output: Path, files: dict[Path, bytes]) -> dict[str, Any]:
    """Pictures that the benchmark's own file holds are added to `files`."""

    def relative(path: Path) -> str:
        return Path(os.path.relpath(path.resolve(), output.resolve().parent)).as_posix()

    def stored(picture: Picture) -> Path:
        if isinstance(picture.source, Path):
            return picture.source
        path = output.with_suffix(".pictures") / picture.fingerprint
        files[path] = picture.source
        return path

    return {
        "id": item.id,
        "question": item.question.text,
        "images": [relative(stored(picture)) for picture in item.pictures],
        "gt_answer": item.answer,
        **item.groups,
        **({"scan": relative(item.scan)} if item.scan else {}),
        "case": "positive" if record["right"] else "negative",
        "state": record["state"],
        "frames": record["frames"],
    }
