"""`sightbuild eval spatial`, `data rooms`, `data mine` and `train reasoner`."""

import json
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from sightbuild.cli.see import (
    AdapterFolder,
    AsJson,
    Backbone,
    Direct,
    Models,
    Preset,
    Served,
    ServedModel,
    Timeout,
)
from sightbuild.errors import BadInput, check_choice, needs_extra
from sightbuild.files import check_writable

if TYPE_CHECKING:
    from sightbuild.api.observer import Observer

_NAMED_SKIPS = 20


class State(StrEnum):
    symbolic = "symbolic"
    raw = "raw"
    boxes = "boxes"


class Fault(StrEnum):
    labels = "labels"
    mirror = "mirror"
    moved = "moved"


class Targets(StrEnum):
    model = "model"
    question = "question"


File = Annotated[Path, Argument(help="MindCube, ViewSpatial-Bench or MMSI-Bench, as published.")]
Limit = Annotated[int | None, Option(min=1, help="Ask only a fixed sample of this many questions.")]
Paper = Annotated[bool, Option("--paper", help="The model itself answers, with the published thresholds.")]
TargetsFrom = Annotated[Targets, Option(help="Who says what to measure, when the model is to answer.")]
Seed = Annotated[int, Option(min=0, max=2**32 - 1)]


def spatial(
    file: File,
    limit: Limit = None,
    output: Annotated[
        Path | None, Option("--output", "-o", help="The .jsonl file of replies.  [default: in out/spatial]")
    ] = None,
    paper: Paper = False,
    tools: Annotated[bool, Option(help="--no-tools shows the model the images alone.")] = True,
    state: Annotated[
        State, Option(help="raw is all that was measured. boxes are drawn instead.")
    ] = State.symbolic,
    noise: Annotated[float, Option(min=0, max=100, help="Metres of noise on each object's coordinates.")] = 0,
    dropout: Annotated[float, Option(min=0, max=1, help="The share of masks to drop.")] = 0,
    direct: Direct = False,
    swap: Annotated[bool, Option("--swap", help="Show each question the images of another scene.")] = False,
    swap_shown: Annotated[
        bool, Option("--swap-shown", help="Show the model another scene, but measure the right one.")
    ] = False,
    stated_motion: Annotated[bool, Option(help="Use what a question says of how the camera moved.")] = True,
    targets: TargetsFrom = Targets.model,
    preset: Models = Preset.light,
    adapter: AdapterFolder = None,
    skip_seen: Annotated[
        bool, Option("--skip-seen", help="Leave out the scenes that the adapter was trained on.")
    ] = False,
    backbone: Backbone = None,
    vlm: Served = None,
    vlm_model: ServedModel = None,
    timeout: Timeout = 120,
    seed: Seed = 0,
    against: Annotated[
        Path | None, Option(metavar="FILE", help="Another run's replies. Gives the gain over them.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure `ask` on a benchmark. Run it again to go on after an interruption."""
    if not tools and (state != State.symbolic or noise or dropout):
        raise BadInput("--no-tools measures nothing, so it cannot go with --state, --noise or --dropout.")
    if swap_shown and (swap or state == State.boxes):
        raise BadInput("--swap-shown cannot go with --swap or --state boxes.")
    from sightbuild.datasets.benchmarks.answer_files import run_key
    from sightbuild.datasets.benchmarks.answering import Asker
    from sightbuild.datasets.benchmarks.controls import PAPER_MERGE_M, BenchmarkSetup
    from sightbuild.datasets.benchmarks.readers import read_benchmark
    from sightbuild.evaluation.spatial_benchmarks import evaluate, table
    from sightbuild.reasoning.answering import Method

    method = Method(
        tools=tools,
        by_model=paper or state != State.symbolic or preset == Preset.full,
        lists_targets=targets == Targets.model,
        thinks=not direct,
        state=state.value,
        heeds_motion=stated_motion,
    )
    setup = BenchmarkSetup(method, PAPER_MERGE_M if paper else None, noise, dropout, swap, seed, swap_shown)
    asker, benchmark = (
        Asker(_observer(preset, adapter, backbone, vlm, vlm_model, timeout), setup),
        read_benchmark(file),
    )
    output = output or Path("out/spatial") / f"{file.stem}-{run_key(asker)[:8]}.jsonl"
    check_writable(output.parent)
    result = evaluate(asker, benchmark, limit, output, skip_seen, against)
    _name_skipped(result["skipped_rows"])
    print(json.dumps(result) if as_json else table(result))


def rooms(
    output: Annotated[Path, Option("--output", "-o", help="The folder to write to.")],
    count: Annotated[int, Option(min=1, max=100_000, help="How many rooms.")] = 100,
    questions: Annotated[int, Option(min=1, max=100, help="About each room, at most.")] = 12,
    category: Annotated[str | None, Option(help='Only these questions, such as "object to object".')] = None,
    views: Annotated[
        int | None, Option(min=1, max=4, help="Pictures of each room.  [default: two to four]")
    ] = None,
    faulty: Annotated[
        float, Option(min=0, max=1, help="The share of rooms that are measured wrongly.")
    ] = 0.2,
    fault: Annotated[
        list[Fault] | None, Option(help="What may be wrong. Repeat it for several.  [default: labels]")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Render rooms with their geometry, and questions about them. Each seed gives other rooms."""
    check_writable(output)
    from sightbuild.datasets.rooms.questions import QUESTIONS_FILE, write_rooms

    faults = [each.value for each in fault or [Fault.labels]]
    written = write_rooms(output, count, questions, seed, faulty, faults, views, category)
    print(f"Wrote {output / QUESTIONS_FILE}: {written} questions about {count} rooms.")


def mine(
    file: File,
    output: Annotated[Path, Option("--output", "-o", help="The .jsonl file of cases to write.")],
    limit: Limit = None,
    paper: Paper = False,
    direct: Direct = False,
    targets: TargetsFrom = Targets.model,
    preset: Models = Preset.light,
    adapter: AdapterFolder = None,
    backbone: Backbone = None,
    vlm: Served = None,
    vlm_model: ServedModel = None,
    timeout: Timeout = 120,
    as_json: AsJson = False,
) -> None:
    """Answer with and without tools, and keep the questions that only one gets right. It resumes."""
    check_writable(output.parent)
    if output.suffix != ".jsonl" or output.resolve() == file.resolve():
        raise BadInput(f"{output} must end in .jsonl, and not be the file being read. Choose another name.")
    from sightbuild.datasets.benchmarks import mining
    from sightbuild.datasets.benchmarks.answering import Asker
    from sightbuild.datasets.benchmarks.controls import PAPER_MERGE_M, BenchmarkSetup
    from sightbuild.datasets.benchmarks.readers import read_benchmark
    from sightbuild.reasoning.answering import Method

    by_model = paper or preset == Preset.full
    method = Method(by_model=by_model, lists_targets=targets == Targets.model, thinks=not direct)
    observer = _observer(preset, adapter, backbone, vlm, vlm_model, timeout)
    asker = Asker(observer, BenchmarkSetup(method, PAPER_MERGE_M if paper else None))
    result = mining.mine(asker, read_benchmark(file), limit, output)
    _name_skipped(result["skipped_rows"])
    said = "Wrote {}: {positive} positive and {negative} negative cases, from {questions} questions."
    print(json.dumps(result) if as_json else said.format(output, **result))


def reasoner(
    file: Annotated[Path, Argument(help="What `sightbuild data mine` wrote.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder for the adapter and its checkpoint.")],
    recipe: Annotated[str, Option(help="rooms or laptop (SmolVLM), or the paper's 2b, 4b or 8b.")] = "laptop",
    warm_start: Annotated[
        bool, Option("--warm-start", help="Train on the answers of any benchmark file, with no GRPO.")
    ] = False,
    adapter: Annotated[Path | None, Option(metavar="DIR", help="Start from this one.")] = None,
    backbone: Backbone = None,
    steps: Annotated[int | None, Option(min=1, max=10**6, help="In place of the recipe's.")] = None,
    flat: Annotated[bool, Option("--flat-reward", help="Reward negative cases like positive ones.")] = False,
    tools: Annotated[bool, Option(help="--no-tools trains on the images alone.")] = True,
    seed: Seed = 0,
) -> None:
    """Train the model that `ask` reasons with, by GRPO. Run it again to go on after an interruption."""
    check_writable(output)
    from sightbuild.models.perception.adapter import Adapter
    from sightbuild.training.reasoner.recipes import RECIPES

    check_choice("recipe", recipe, RECIPES)
    start, chosen = None if adapter is None else Adapter.read(adapter), RECIPES[recipe]
    name = backbone or (start.backbone if start else chosen.backbone)
    name = str(Path(name).resolve()) if Path(name).is_dir() else name
    chosen = replace(
        chosen, backbone=name, steps=steps or chosen.steps, warm_steps=steps or chosen.warm_steps
    )
    if start:  # An adapter keeps the kind of prompt that it knows.
        chosen = replace(chosen, brief=start.brief)
    with needs_extra("train"):
        from sightbuild.training import loop
        from sightbuild.training.reasoner import grpo, runs

    runner = loop.accelerator()
    runs.train(file, output, chosen, grpo.Variant(tools, flat, seed), start, warm_start)
    runner.print(f"Wrote {output}. Ask with it: sightbuild ask SCENE -q QUESTION --adapter {output}")


def _observer(
    preset: Preset,
    adapter: Path | None,
    backbone: str | None,
    vlm: str | None,
    vlm_model: str | None,
    timeout: float,
) -> "Observer":
    from sightbuild.api.observer import Observer

    return Observer(
        preset.value, vlm=vlm, vlm_model=vlm_model, timeout=timeout, backbone=backbone, adapter=adapter
    )


def _name_skipped(causes: list[str]) -> None:
    for cause in causes[:_NAMED_SKIPS]:
        typer.echo(f"Skipped {cause}.", err=True)
    if len(causes) > _NAMED_SKIPS:
        typer.echo(f"Skipped {len(causes) - _NAMED_SKIPS} more rows. --json lists them all.", err=True)
