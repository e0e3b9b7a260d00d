"""`sightbuild data`."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from sightbuild.cli import spatial
from sightbuild.errors import BadInput
from sightbuild.files import check_not_input, check_writable, write_files

data = typer.Typer(help="Make training data, or an example scene.", no_args_is_help=True)


def register(app: typer.Typer) -> None:
    data.command()(spatial.rooms)
    data.command()(spatial.mine)
    app.add_typer(data, name="data")


@data.command()
def examples(
    output: Annotated[Path, Option("--output", "-o", help="The folder of examples to make or add to.")],
    sources: Annotated[
        list[Path] | None,
        Argument(help="Files or folders: StableText2Brick, named meshes or voxel models, .sh3f, doodles."),
    ] = None,
    designs: Annotated[int, Option(min=0, help="Designs of each kind, drawn from the blueprints.")] = 120,
    particles: Annotated[
        int, Option(min=0, max=1000, help="Of the search for each plan; 0 for no plans.")
    ] = 40,
    workers: Annotated[int | None, Option(min=1, help="Processes.  [default: one a core]")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Make shapes, plans, captions, renders and sketches to train on. Run it again to go on."""
    check_writable(output)
    from sightbuild.datasets.examples.pipeline import make_examples

    made = make_examples(sources or [], output, designs, particles, workers or os.cpu_count() or 1)
    for cause in made["skipped"]:
        typer.echo(f"Skipped: {cause}", err=True)
    if made["left_out"]:
        typer.echo(
            f"Left out for their names or licences: {len(made['left_out'])}. --json lists them.", err=True
        )
    print(
        json.dumps(made)
        if as_json
        else f"{output} holds {made['examples']} examples, {made['shapes']} with a shape."
    )


@data.command()
def replay(
    source: Annotated[Path, Argument(help="StableText2Brick, as .jsonl or .parquet.")],
    output: Annotated[Path, Option("--output", "-o", help="The .jsonl file to write.")],
) -> None:
    """Add the fewest scaffolds to each structure, and list the blocks that could come at each step."""
    check_writable(output.parent)
    check_not_input([output], [source])
    from sightbuild.datasets.examples import structures

    rows = [structures.replay(structure) for structure in structures.read_structures(source)]
    write_files({output: "".join(json.dumps(row) + "\n" for row in rows).encode()})
    scaffolds = sum(step["op"] == "scaffold" for row in rows for step in row["steps"])
    print(f"Wrote {output}: {len(rows)} structures, which need {scaffolds} scaffolds.")


@data.command()
def room(
    output: Annotated[Path, Option("--output", "-o", help="The folder to write to.")] = Path("out/room"),
) -> None:
    """Render a small furnished room as an RGB-D scan, to try `locate` and `ask` on."""
    check_writable(output)
    from sightbuild.datasets.rooms.example import files
    from sightbuild.scenes.readers.scan_files import PICTURES, VIDEOS

    contents = {output / name: content for name, content in files().items()}
    photos = any(path.suffix.lower() in PICTURES | VIDEOS for path in output.glob("*"))
    same = [path.read_bytes() == content for path, content in contents.items() if path.is_file()]
    if not all(same) or (photos and not same):
        raise BadInput(f"{output} already holds another scan, or photos. Choose an empty folder.")
    write_files(contents)
    print(f"Wrote {output}: a couch, a chair, a table and a plant, seen four times.")
