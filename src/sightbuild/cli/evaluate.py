"""`sightbuild eval`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from sightbuild.cli import spatial
from sightbuild.cli.running import ProgressLine
from sightbuild.errors import BadInput, needs_extra
from sightbuild.files import check_not_input, check_writable, write_files
from sightbuild.folders import OutputFolder

evaluate = typer.Typer(help="Measure the models.", no_args_is_help=True)
Weights = Annotated[Path | None, Option(help="A folder that `sightbuild train` wrote.")]
AsJson = Annotated[bool, Option("--json", help="Print the result as JSON.")]
_PICTURE_FORMS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}


def register(app: typer.Typer) -> None:
    evaluate.command()(spatial.spatial)
    app.add_typer(evaluate, name="eval")


@evaluate.command()
def plans(
    structures: Annotated[Path, Argument(help="Held-out StableText2Brick structures.")],
    train: Annotated[Path, Option(help="The training structures, to measure novelty against.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder to write to.")] = Path("out/eval"),
    brickgpt: Annotated[Path | None, Option(help="BrickGPT's outputs, as JSON lines, to compare.")] = None,
    limit: Annotated[int | None, Option(min=1, help="Use only this many objects.")] = None,
    sweeps: Annotated[int, Option(min=0, help="Sweep population and temperature on this many objects.")] = 0,
    weights: Weights = None,
    as_json: AsJson = False,
) -> None:
    """Measure every way of planning by the paper's metrics."""
    check_writable(output)
    inputs = [path for path in (structures, train, brickgpt) if path]
    check_not_input([output / name for name in ("results.md", "results.json", "sweeps.png")], inputs)
    with needs_extra("train"):
        from sightbuild.evaluation import plans as table
        from sightbuild.evaluation.likeness import Likeness
        from sightbuild.evaluation.methods import cases, one_each
        from sightbuild.evaluation.sweeps import plot, sweep
    from sightbuild.datasets.examples.structures import read_structures
    from sightbuild.models.shape.networks import ShapeModel

    held_out, seen = read_structures(structures), read_structures(train)
    if shared := {s.object_id for s in held_out} & {s.object_id for s in seen}:
        raise BadInput(f"{len(shared)} objects of {structures} are also in {train}. Give held-out ones.")
    outputs = table.read_outputs(brickgpt) if brickgpt else []
    models, likeness = ShapeModel(weights), Likeness(one_each(seen))
    rows = table.our_rows(models, cases(held_out, limit), likeness)
    rows |= table.brickgpt_rows(outputs, [*seen, *held_out], likeness) if outputs else {}
    results: dict[str, Any] = {"rows": rows}
    files = {output / "results.md": f"{table.markdown(rows)}\n".encode()}
    if sweeps:
        results["sweeps"] = sweep(models, cases(held_out, sweeps))
        files[output / "sweeps.png"] = plot(results["sweeps"])
    with OutputFolder(output, "evaluation", inputs=inputs, markers=["results.json"]) as folder:
        folder.write(files | {output / "results.json": json.dumps(results, indent=1).encode()})
    print(json.dumps(results) if as_json else table.markdown(rows))


@evaluate.command()
def speed(
    rows: Annotated[
        list[str] | None,
        Argument(help="Rows such as words, mesh, check, picture, download, ask or start.  [default: all]"),
    ] = None,
    through: Annotated[
        list[str] | None,
        Option(metavar="python|command|page", help="Time features only through this interface."),
    ] = None,
    seed: Annotated[int, Option(min=0, help="Another seed draws other inputs.")] = 0,
    tokens: Annotated[int, Option(min=1, help="How many of the decoder's tokens to time.")] = 100,
    weights: Weights = None,
    as_json: AsJson = False,
) -> None:
    """Time every feature on a small and a large input. The row `decoder` needs 6 GB."""
    from sightbuild.api.planner import Planner
    from sightbuild.evaluation.speed.tables import describe, measure

    with ProgressLine():
        results = measure(Planner(weights), rows or (), through or (), seed, tokens)
    print(json.dumps(results) if as_json else describe(results))
    if any("error" in row for row in results["features"].values()):
        raise typer.Exit(1)


@evaluate.command()
def gallery(
    themes: Annotated[list[str] | None, Argument(help="Themes of the catalogue.  [default: all]")] = None,
    output: Annotated[Path, Option("--output", "-o", help="The PNG or JPEG to write.")] = Path(
        "out/gallery.png"
    ),
    by_theme: Annotated[
        bool, Option("--by-theme", help="Also write each theme, larger, as NAME-THEME beside it.")
    ] = False,
    seed: Annotated[int, Option(min=0)] = 0,
    weights: Annotated[
        Path | None, Option(help="Show the kinds of these weights, not the catalogue.")
    ] = None,
) -> None:
    """Draw one plan of every kind, from its name alone, to be built by hand."""
    if not (form := _PICTURE_FORMS.get(output.suffix.lower())):
        raise BadInput(f"The gallery's name must end in .png or .jpg, unlike {output}.")
    if weights and (themes or by_theme):
        raise BadInput("The kinds of --weights have no themes. Leave out one or the other.")
    check_writable(output.parent)
    from sightbuild.api.planner import Planner
    from sightbuild.evaluation.gallery import catalogue, encoded, page, tiles

    planner = Planner(weights)
    kinds = {"learned": list(planner.models.kinds)} if weights else catalogue(themes or ())
    with ProgressLine():
        made = tiles(planner, kinds, seed)
    pages = {output: [tile for group in made.values() for tile in group]}
    if by_theme:
        pages |= {output.with_stem(f"{output.stem}-{theme}"): group for theme, group in made.items()}
    write_files({path: encoded(page(shown), form) for path, shown in pages.items()})
    if failed := [tile.name for tile in pages[output] if not tile.planned]:
        typer.echo(f"No plan for: {', '.join(failed)}.", err=True)
    print("\n".join(f"Wrote {path}" for path in pages))


@evaluate.command()
def questions(
    file: Annotated[Path, Argument(help="JSON lines, each with a scene, a question and its answer.")],
    scenes: Annotated[Path, Option(help="The folder that holds the scenes.")],
    output: Annotated[Path | None, Option("--output", "-o", help="A .jsonl file for every reply.")] = None,
    tools: Annotated[bool, Option(help="--no-tools shows the model the images alone.")] = True,
    direct: Annotated[bool, Option("--direct", help="Have the model answer without reasoning.")] = False,
) -> None:
    """Measure how often `ask` is right with the light preset, and print the result as JSON.

    An answer is an option's letter, words, a count or a length with its unit. A length may be 25% out.
    """
    if output:
        check_writable(output.parent)
    from sightbuild.api.observer import Observer
    from sightbuild.evaluation.questions import ask_all, read_items, summarise

    items = read_items(file)
    check_not_input([output] if output else [], [file, *{scenes / item.scene for item in items}])
    records = ask_all(Observer(), items, scenes, tools=tools, direct=direct)
    if output:
        write_files({output: "".join(json.dumps(record) + "\n" for record in records).encode()})
    print(json.dumps(summarise(records), indent=1))


@evaluate.command()
def capture(
    scene: Annotated[Path, Argument(help="A posed scan.")],
    first: Annotated[str, Argument(help="A question about it.")],
    second: Annotated[str, Argument(help="Another.")],
) -> None:
    """Time two questions beside finding everything in every frame, and print the result as JSON."""
    from sightbuild.evaluation.capture import capture_speed

    print(
        json.dumps({name: round(value, 2) for name, value in capture_speed(scene, (first, second)).items()})
    )


@evaluate.command()
def robot(
    structures: Annotated[Path, Argument(help="Held-out StableText2Brick structures.")],
    count: Annotated[int, Option(min=1, help="How many of them to build.")] = 20,
    policy: Annotated[
        str | None,
        Option(metavar="learned|URL", help="Measure this policy against the script, at 4 mm of error."),
    ] = None,
    weights: Annotated[Path | None, Option(metavar="DIR", help="What `train policy` wrote.")] = None,
    seed: Annotated[int, Option(min=0, help="With --policy: draws the plans and the errors.")] = 0,
) -> None:
    """Measure the simulated arm or a motor policy, and print the result as JSON."""
    with needs_extra("robot"):
        from sightbuild.evaluation.robot import measure_robot
        from sightbuild.evaluation.robot_policy import measure_policy

    def tell(line: str) -> None:
        typer.echo(line, err=True)

    if policy or weights:
        result = measure_policy(structures, count, policy or "learned", weights, seed, tell)
    else:
        result = measure_robot(structures, count, tell)
    print(json.dumps(result, indent=1))
