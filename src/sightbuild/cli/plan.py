"""`sightbuild plan` and `sightbuild kinds`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from sightbuild import progress
from sightbuild.bricks.words import counted
from sightbuild.cli.running import ProgressLine, command
from sightbuild.cli.see import Frames, KnownSize, Models, Preset
from sightbuild.errors import BadInput
from sightbuild.files import check_not_input, check_writable, write_files
from sightbuild.language.kinds import KINDS

if TYPE_CHECKING:
    from sightbuild.api.plan import Plan


class Builder(StrEnum):
    robot = "robot"
    hand = "hand"


class Sampler(StrEnum):
    smc = "smc"
    topk = "topk"


class Proposal(StrEnum):
    learned = "learned"
    geometric = "geometric"


def register(app: typer.Typer) -> None:
    app.command()(plan)
    app.command()(kinds)


@command()
def plan(
    text: Annotated[str | None, Argument(help='What to build, such as "a red armchair".')] = None,
    output: Annotated[Path, Option("--output", "-o", help="The folder to write to.")] = Path("out"),
    image: Annotated[list[Path] | None, Option(help="A photo or sketch. Repeat it for more views.")] = None,
    shape: Annotated[Path | None, Option(help="A mesh, voxel or brick file to build.")] = None,
    scene: Annotated[
        list[Path] | None, Option(help="A scan, a video or a folder of photos. Repeat it for single photos.")
    ] = None,
    thing: Annotated[
        str | None, Option("--object", help='What to copy from it, such as "the chair nearest the door".')
    ] = None,
    scale: Annotated[str | None, Option(help="A copy's scale, such as 1:12.")] = None,
    frames: Frames = 4,
    known: KnownSize = None,
    preset: Models = Preset.light,
    size: Annotated[int | None, Option(help="Studs on the longest side, up to 128.")] = None,
    color: Annotated[str | None, Option(help="One colour for all bricks.")] = None,
    builder: Annotated[Builder, Option(help="A hand needs far fewer scaffolds.")] = Builder.robot,
    seed: Annotated[int, Option(help="Another seed gives another plan.")] = 0,
    variants: Annotated[int | None, Option(help="Write this many plans, and a sheet of them all.")] = None,
    force: Annotated[bool, Option("--force", help="Try a prompt that the model does not know.")] = False,
    hollow: Annotated[bool, Option("--hollow", help="Save bricks inside a large model.")] = False,
    base: Annotated[bool, Option("--base", help="Add a stand.")] = False,
    press: Annotated[float | None, Option(help="Prop steps that would not bear this many newtons.")] = None,
    library: Annotated[str | None, Option(help="lego, duplo, or a file that defines the blocks.")] = None,
    inventory: Annotated[Path | None, Option(help="Use only the bricks in this Rebrickable CSV.")] = None,
    up: Annotated[str | None, Option(help="The axis that is up in the shape file.")] = None,
    palette: Annotated[str | None, Option(help="The colours that a shape may use, with commas.")] = None,
    keep_bricks: Annotated[
        bool, Option("--keep-bricks", help="Only order a brick file's own bricks.")
    ] = False,
    sampler: Annotated[Sampler, Option(help="topk is faster, and needs more scaffolds.")] = Sampler.smc,
    proposal: Annotated[Proposal | None, Option(help="What chooses bricks.  [default: geometric]")] = None,
    particles: Annotated[int, Option(help="How many partial builds SMC keeps.")] = 20,
    candidate_temperature: Annotated[float | None, Option(help="Of the learned proposal's places.")] = None,
    class_temperature: Annotated[float | None, Option(help="Of the learned proposal's block types.")] = None,
    imagine: Annotated[bool, Option(help="--no-imagine builds straight from the prompt.")] = True,
    batch: Annotated[
        Path | None, Option(metavar="FILE", help="Plan each line of this file. Run it again to resume.")
    ] = None,
    jobs: Annotated[int | None, Option(help="A batch's processes.  [default: one for each core]")] = None,
    weights: Annotated[Path | None, Option(help="A folder that `sightbuild train` wrote.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Plan a brick model from words, pictures, a shape file or an object in a scene."""
    check_writable(output)
    options: dict[str, Any] = {
        "image": image,
        "shape": shape,
        "scene": scene,
        "object": thing,
        "scale": scale,
        "frames": frames,
        "known": known,
        "size": size,
        "color": color,
        "builder": builder.value,
        "seed": seed,
        "force": force,
        "hollow": hollow,
        "base": base,
        "press": press,
        "library": library,
        "inventory": inventory,
        "up": up,
        "palette": None if palette is None else [name.strip() for name in palette.split(",")],
        "keep_bricks": keep_bricks,
        "sampler": sampler.value,
        "proposal": proposal and proposal.value,
        "particles": particles,
        "candidate_temperature": candidate_temperature,
        "class_temperature": class_temperature,
        "imagine": imagine,
    }
    options = {name: value for name, value in options.items() if value is not None}
    if batch is not None:
        if text is not None or image or shape or scene or variants or preset != Preset.light:
            raise BadInput("--batch takes its prompts from the file, and has no --variants or --preset.")
        return _plan_batch(batch, output, options | {"jobs": jobs, "weights": weights}, as_json)
    if jobs is not None:
        raise BadInput("--jobs is for a --batch.")
    from sightbuild.api.planner import Planner, summary_of

    planner = Planner(weights)
    if scene:
        from sightbuild.api.observer import Observer

        planner.observer = Observer(preset.value)
    with ProgressLine():
        plans = (
            [planner.plan(text, **options)]
            if variants is None
            else planner.variants(variants, text, **options)
        )
        progress.report("Drawing the picture and the instructions")
        files = plans[0].folder_files(output) if variants is None else _variant_files(plans, output)
        check_not_input(files, filter(None, [shape, *(image or ())]))
        write_files(files)
    _tell_leftovers(output, files)
    if variants is None:
        print(json.dumps(summary_of(plans[0])) if as_json else _describe(plans[0], output))
    else:
        _tell_variants(plans, variants, output, as_json)
    return None


def kinds(as_json: Annotated[bool, Option("--json", help="Print the list as JSON.")] = False) -> None:
    """List the kinds of thing that a prompt or a picture can ask for, with their other names."""
    names = {name: KINDS[name].synonyms for name in sorted(KINDS)}
    print(
        json.dumps(names)
        if as_json
        else "\n".join(f"{name}: {', '.join(also)}" for name, also in names.items())
    )


def _folders(plans: list["Plan"], output: Path) -> dict[Path, "Plan"]:
    return {output / f"variant-{number}": plan for number, plan in enumerate(plans, 1)}


def _variant_files(plans: list["Plan"], output: Path) -> dict[Path, bytes]:
    from sightbuild.api.plan import png
    from sightbuild.rendering.sheet import sheet

    labels = [f"{number}: {len(plan.bricks)} bricks" for number, plan in enumerate(plans, 1)]
    files = {output / "variants.png": png(sheet([plan.preview(400) for plan in plans], labels))}
    for folder, plan in _folders(plans, output).items():
        files |= plan.folder_files(folder)
    return files


def _tell_leftovers(output: Path, written: dict[Path, bytes]) -> None:
    """They may be wanted, so they stay."""
    plans = [output / "plan.json", *sorted(output.glob("variant-*/plan.json"))]
    if earlier := [str(path) for path in plans if path not in written and path.exists()]:
        typer.echo(f"These are from an earlier run: {', '.join(earlier)}", err=True)


def _tell_variants(plans: list["Plan"], asked: int, output: Path, as_json: bool) -> None:
    from sightbuild.api.planner import summary_of

    folders = _folders(plans, output)
    if len(plans) < asked:
        typer.echo(f"Only {len(plans)} of the {asked} variants came out different.", err=True)
    if as_json:
        summaries = [summary_of(plan) | {"folder": str(folder)} for folder, plan in folders.items()]
        print(json.dumps(summaries[0] | {"variants": summaries}))
    else:
        print(*(_describe(plan, folder) for folder, plan in folders.items()), sep="\n\n")
        print(f"\nCompare them in {output / 'variants.png'}")


def _plan_batch(file: Path, output: Path, options: dict[str, Any], as_json: bool) -> None:
    from sightbuild.api.batch import RESULTS, plan_batch

    with ProgressLine():
        rows = plan_batch(file, output, **options)
    failed = [row for row in rows if "error" in row]
    for row in failed:
        typer.echo(f"{file}, line {row['line']}: {row['error']}", err=True)
    counts = {"planned": len(rows) - len(failed), "resumed": sum(row.get("resumed", 0) for row in rows)}
    if as_json:
        print(json.dumps(counts | {"failed": len(failed), "results": rows}))
    else:
        earlier = f", {counts['resumed']} of them in an earlier run" * bool(counts["resumed"])
        print(f"Planned {counts['planned']} of {len(rows)}{earlier}. {output / RESULTS} lists their folders.")
    if failed:
        raise typer.Exit(1)


def _describe(result: "Plan", folder: Path) -> str:
    facts = result.summary()
    size = " x ".join(map(str, result.size_cm))
    lines = [f"{(facts['kind'] or 'model').capitalize()}: {counted(facts['bricks'], 'brick')}, {size} cm."]
    if facts["scaffolds"]:
        lines.append(
            "Scaffolds: {scaffolds}, made of {scaffold_blocks} 1x1 blocks. Staying in: {stays}.".format(
                **facts
            )
        )
    if facts["scaffolds"] and facts["builder"] == "robot":
        lines[-1] += " --builder hand needs few or none."
    if facts["holds"]:
        lines.append(f"Steps at which to hold the model while pressing: {facts['holds']}.")
    lines.append(
        f"Every step holds. The finished model's stress is at most {facts['stress']:.2g} (1 is the limit)."
    )
    lines += [f"Note: {note}" for note in result.notes]
    return "\n".join([*lines, f"Wrote {folder}: see preview.png, and build from instructions.html."])
