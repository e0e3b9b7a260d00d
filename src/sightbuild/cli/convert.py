"""`sightbuild convert`: change a brick file's format."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sightbuild.bricks import LEGO, Build, Scaffold
from sightbuild.bricks.words import counted
from sightbuild.cli.running import command
from sightbuild.files import check_not_input, write_files

if TYPE_CHECKING:
    from sightbuild.formats.brick_file import BrickFile

_DRAWINGS = ("png", "html", "pdf")
_LISTS = ("bricklink", "rebrickable")
_OUT_HELP = "A .json, .ldr, .mpd, .txt, .xml, .csv, .glb, .png, .html or .pdf file."
_TO_HELP = (
    "plan, ldr, mpd, brickgpt, stablelego, apex-mr, bricklink, rebrickable, glb, png, html or pdf. "
    "By default, OUT's extension decides."
)


def register(app: typer.Typer) -> None:
    app.command()(convert)


@command()
def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help="A .json, .ldr, .mpd, .io or .txt file.")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help=_OUT_HELP)],
    to: Annotated[str | None, typer.Option(metavar="FORMAT", help=_TO_HELP)] = None,
    library: Annotated[
        str | None, typer.Option(metavar="F", help="lego, duplo or a JSON file, in place of IN's library.")
    ] = None,
    finished: Annotated[
        bool,
        typer.Option("--finished", help="Leave out the removable scaffolds, to analyse the model."),
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Change a brick file's format. It also makes parts lists, 3D models, pictures and instructions."""
    from sightbuild import formats
    from sightbuild.formats.library_file import read_library
    from sightbuild.formats.plan_file import without_verdict

    name = formats.format_of(to or target, also=_DRAWINGS)
    file = formats.read_file(source, read_library(library) if library else None)
    if name not in (*_DRAWINGS, "glb", *_LISTS):  # A brick file would pass for the whole model.
        formats.refuse_unknown_parts(file, source)
    build, left_out = file.build, []
    check_not_input([target], [source, *map(Path, filter(None, [library]))])
    if finished and any(not scaffold.stays for scaffold in build.scaffolds):
        steps = tuple(step for step in build.steps if not isinstance(step, Scaffold) or step.stays)
        build = without_verdict(replace(build, steps=steps))
        if name not in ("png", "glb"):
            left_out = ["the removable scaffolds are left out, so do not build from this file."]
    data, notes = _converted(replace(file, build=build), name)
    write_files({target: data})
    notes += [*left_out, *_notes(build, name)]
    for note in notes:
        typer.echo(f"Note: {note}", err=True)
    counts = {"bricks": len(build.bricks), "scaffolds": len(build.scaffolds)}
    if as_json:
        typer.echo(json.dumps({"output": str(target), "format": name, **counts, "notes": notes}))
    else:
        noun = "Bricks" if all(block.part.is_plain_brick for block in build.bricks) else "Parts"
        typer.echo(f"Wrote {target} ({name}). {noun}: {counts['bricks']}. Scaffolds: {counts['scaffolds']}.")


def _converted(file: "BrickFile", name: str) -> tuple[bytes, list[str]]:
    """The new file's contents, and notes on the parts that it lacks."""
    from sightbuild.exports import encode
    from sightbuild.formats import parts_lists
    from sightbuild.formats.brick_file import listed

    build, notes = file.build, list(file.notes)
    if name in _LISTS:
        also = [item for part in file.unknown for item in parts_lists.unplaced_items(part)]
        missing = tuple(part for part in file.unknown if not part.number)
        notes += [f"not on the list: {line}." for line in listed(missing)]
        if unchecked := sorted({item.number for item in also}):
            notes.append(f"these LDraw numbers may differ on the site: {', '.join(unchecked[:40])}.")
        if any(item.color and parts_lists.color_id(item.color, name) is None for item in also):
            notes.append("some of those have no known colour code, and are listed as any colour.")
        write = parts_lists.encode_bricklink if name == "bricklink" else parts_lists.encode_rebrickable
        return write(build, also=also), notes
    if file.unknown:
        notes += [f"not drawn: {line}." for line in listed(file.unknown)]
        lacking = counted(sum(part.count for part in file.unknown), "part")
        warning = f"This is not the whole model: {lacking} of the file could not be drawn."
        build = build.detailed(notes=[warning, *(f"{line}." for line in listed(file.unknown))])
    return encode(build, name), notes


def _unsupported_presses(build: Build) -> Iterator[str]:
    """A note on the steps of a one-armed task that are not shown to bear their press."""
    from sightbuild.bricks.placement import first_fault
    from sightbuild.checking.findings import named_steps
    from sightbuild.physics.limits import PRESS_NEWTONS
    from sightbuild.physics.stepping import walk

    if not first_fault(build.steps, "robot") and (
        weak := walk(build.steps, build.library, 0, PRESS_NEWTONS).weak
    ):
        steps = named_steps([index + 1 for index in weak])
        yield (
            f"the task has no supporting arm, and a press of {PRESS_NEWTONS:g} N may break the model at "
            f"{steps} of the plan. Plan with --press {PRESS_NEWTONS:g} to prop them."
        )


def _notes(build: Build, name: str) -> Iterator[str]:
    """What the format cannot say about this build, where that changes what one would build or buy."""
    removable = any(not scaffold.stays for scaffold in build.scaffolds)
    if name in ("brickgpt", "stablelego", "apex-mr") and removable:
        yield (
            "scaffolds are written as 1x1 bricks, so that every step is supported. "
            "To analyse the model without them, use --finished."
        )
    if name == "apex-mr" and "apex_mr" not in build.details:
        yield from _unsupported_presses(build)
    if name in ("brickgpt", "stablelego") and any(brick.hold for brick in build.bricks):
        yield "this format cannot mark the steps at which the model must be held."
    if name == "brickgpt" and (build.library != LEGO or any(brick.grams for brick in build.bricks)):
        yield "this format stores no masses or library, so its bricks will be read as plain LEGO."
    if name in ("html", "pdf") and "stress" not in build.details:
        yield "the steps follow the file's order, which nothing has judged. Run sightbuild check first."
    if name in ("glb", "png") and removable:
        yield f"the {name.upper()} shows the finished model, without the removable scaffolds."
    if name in _LISTS:
        from sightbuild.formats.parts_lists import color_id

        used = {brick.color for brick in build.bricks if brick.color and not brick.any_color}
        if unknown := sorted(color for color in used if color_id(color, name) is None):
            yield f"these colours have no known code and are listed as any colour: {', '.join(unknown[:20])}."
