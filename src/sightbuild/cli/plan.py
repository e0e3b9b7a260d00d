"""`sightbuild plan` and `sightbuild kinds`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from sightbuild import progress
from sightbuild.bricks.words import counted
from sightbuild.cli.plan_options import given_options, with_plan_options
from sightbuild.cli.running import ProgressLine, command
from sightbuild.cli.see import Models, Preset
from sightbuild.cli.wording import flag
from sightbuild.errors import BadInput
from sightbuild.files import check_writable

if TYPE_CHECKING:
    from sightbuild.api.plan import Plan

_NOTED_LINES = 40  # A batch prints the notes of this many of its lines.


def register(app: typer.Typer) -> None:
    app.command()(plan)
    app.command()(kinds)
    app.command()(guide)


@command()
@with_plan_options
def plan(
    output: Annotated[Path, Option("--output", "-o", help="The folder to write to.")] = Path("out"),
    variants: Annotated[int | None, Option(help="Write this many plans, and a sheet of them all.")] = None,
    preset: Models = Preset.light,
    batch: Annotated[
        Path | None,
        Option(metavar="FILE", help="Plan each line of a text or CSV file. Run it again to resume."),
    ] = None,
    jobs: Annotated[
        int | None, Option(help="How many processes plan a batch.  [default: one for each core]")
    ] = None,
    combined: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="One parts list (.csv, .xml) or booklet (.pdf) for a whole batch."),
    ] = None,
    weights: Annotated[Path | None, Option(help="A folder that `sightbuild train` wrote.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
    **parsed: Any,
) -> None:
    """Plan a brick model. Start from words, pictures, a shape file or an object in a scene."""
    check_writable(output)
    options = given_options(parsed)
    if batch is not None:
        if (
            options.keys() & {"text", "image", "shape", "scene", "blueprint"}
            or variants
            or preset != Preset.light
        ):
            raise BadInput("--batch takes its prompts from the file, and has no --variants or --preset.")
        return _plan_batch(
            batch, output, options | {"jobs": jobs, "combined": combined, "weights": weights}, as_json
        )
    if jobs is not None or combined:
        raise BadInput("--jobs and --combined are for a --batch.")
    from sightbuild.api.planner import Planner
    from sightbuild.exports import write_folder

    planner = Planner(weights)
    if "scene" in options:
        from sightbuild.api.observer import Observer

        planner.observer = Observer(preset.value)
    with ProgressLine():
        plans = [planner.plan(**options)] if variants is None else planner.variants(variants, **options)
        progress.report("Drawing the picture and the instructions")
        files = plans[0].folder_files(output) if variants is None else _variant_files(plans, output)
        write_folder(output, files, plans[0].inputs)
    if variants is None:
        print(json.dumps(plans[0].summary(flag)) if as_json else _describe(plans[0], output))
    else:
        _tell_variants(plans, variants, output, as_json)
    return None


def kinds(as_json: Annotated[bool, Option("--json", help="Print the list as JSON.")] = False) -> None:
    """List the things that it can build. Each is shown with its other names."""
    from sightbuild.blueprints import entries

    names = {entry.name: entry.also for entry in sorted(entries(), key=lambda entry: entry.name.casefold())}
    print(
        json.dumps(names)
        if as_json
        else "\n".join(f"{name}: {', '.join(also)}" if also else name for name, also in names.items())
    )


def guide() -> None:
    """Print how to write a blueprint. Paste it into any chat, and plan the reply with --blueprint."""
    from sightbuild import blueprints

    print(blueprints.guide(), end="")


def _folders(plans: list["Plan"], output: Path) -> dict[Path, "Plan"]:
    return {output / f"variant-{number}": plan for number, plan in enumerate(plans, 1)}


def _variant_files(plans: list["Plan"], output: Path) -> dict[Path, bytes]:
    from sightbuild.exports import png
    from sightbuild.rendering.sheet import sheet

    labels = [f"{number}: {len(plan.bricks)} parts" for number, plan in enumerate(plans, 1)]
    files = {output / "variants.png": png(sheet([plan.preview(400) for plan in plans], labels))}
    for folder, plan in _folders(plans, output).items():
        files |= plan.folder_files(folder)
    return files


def _tell_variants(plans: list["Plan"], asked: int, output: Path, as_json: bool) -> None:
    folders = _folders(plans, output)
    if len(plans) < asked:
        typer.echo(f"Only {len(plans)} of the {asked} variants came out different.", err=True)
    if as_json:
        summaries = [plan.summary(flag) | {"folder": str(folder)} for folder, plan in folders.items()]
        print(json.dumps(summaries[0] | {"variants": summaries}))
    else:
        print(*(_describe(plan, folder) for folder, plan in folders.items()), sep="\n\n")
        print(f"\nCompare them in {output / 'variants.png'}")


def _plan_batch(file: Path, output: Path, options: dict[str, Any], as_json: bool) -> None:
    from sightbuild.api.batch import plan_batch
    from sightbuild.batches.running import RESULTS

    with ProgressLine():
        rows = plan_batch(file, output, naming=flag, **options)
    failed = [row for row in rows if "error" in row]
    for row in failed:
        typer.echo(f"{file}, line {_line(row)}: {row['error']}", err=True)
    if "inventory" in options and _starved(rows):
        budget = "a smaller --max-parts" if "max_parts" in options else "--max-parts"
        typer.echo(f"All lines share the inventory. To leave some for later lines, give {budget}.", err=True)
    counts = {"planned": len(rows) - len(failed), "resumed": sum(row.get("resumed", 0) for row in rows)}
    if as_json:
        print(json.dumps(counts | {"failed": len(failed), "results": rows}))
    else:
        noted = [row for row in rows if row.get("notes")]
        for row in noted[:_NOTED_LINES]:
            print(*(f"Line {_line(row)}: {note}" for note in row["notes"]), sep="\n")
        if noted[_NOTED_LINES:]:
            print(f"The notes of {counted(len(noted) - _NOTED_LINES, 'more line')} are in {RESULTS}.")
        earlier = f", {counts['resumed']} of them in an earlier run" if counts["resumed"] else ""
        print(f"Planned {counts['planned']} of {len(rows)}{earlier}. {output / RESULTS} lists their folders.")
    if failed:
        raise typer.Exit(1)


def _line(row: dict[str, Any]) -> str:
    return f"{row['line']} ({row['name']})" if "name" in row else str(row["line"])


def _starved(rows: list[dict[str, Any]]) -> bool:
    """Whether a line was short of parts after another had taken some. Resumed lines take theirs first."""
    from sightbuild.planning.shortage import CODE

    takers = [0 if row["resumed"] else row["line"] for row in rows if "folder" in row]
    return bool(takers) and any(row.get("code") == CODE and row["line"] > min(takers) for row in rows)


def _describe(result: "Plan", folder: Path) -> str:
    facts = result.summary(flag)
    size = " x ".join(map(str, result.size_cm))
    count = counted(facts["bricks"], "brick" if result.build.plain else "part")
    name = facts["kind"] or "model"
    lines = [f"{name[0].upper()}{name[1:]}: {count}, {size} cm."]
    if facts["scaffolds"]:
        lines.append(
            f"Supporting scaffolds: {facts['scaffolds']}, made of {facts['scaffold_blocks']} 1x1 blocks. "
            f"Scaffolds that stay in the model: {facts['stays']}."
        )
    if facts["scaffolds"] and facts["builder"] == "robot":
        lines[-1] += " This plan is for a robot. If a person will build it, use --builder hand."
    if facts["holds"]:
        lines.append(
            f"Hold the model while you press on {facts['holds']} of its parts. The booklet shows where."
        )
    lines.append(
        f"Every step holds. The finished model's stress is at most {facts['stress']:.2g} (1 is the limit)."
    )
    if facts["builder"] == "robot" and not result.build.details["settings"].get("press"):
        lines.append(
            "That allows for the bricks' weight, and not for a press. For a real arm, plan with --press 5."
        )
    lines += [f"Note: {note}" for note in facts["notes"]]
    return "\n".join([*lines, f"Wrote {folder}: see preview.png, and build from instructions.html."])
