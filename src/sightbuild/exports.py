"""A build as a file of any kind: a brick format, a picture or a booklet."""

import io
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sightbuild import formats
from sightbuild.bricks import Build
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.folders import LIST, OutputFolder
from sightbuild.formats import fields, plan_file

if TYPE_CHECKING:
    from PIL import Image

FOLDER_FILES = ("plan.json", "plan.ldr", "preview.png", "instructions.html")
BLUEPRINT = "blueprint.yaml"
_PLANS = ("plan.json", "variant-*/plan.json")


def folder_files(build: Build, folder: Path) -> dict[Path, bytes]:
    """The files that a plan's folder holds. BrickGPT's text can hold only plain bricks."""
    further = {"plan.txt": build.plain, BLUEPRINT: "blueprint" in build.details}
    names = [*FOLDER_FILES, *(name for name, has in further.items() if has)]
    return {folder / name: encode(build, Path(name)) for name in names}


def write_folder(folder: Path, files: Mapping[Path, bytes], inputs: Iterable[Path] = ()) -> None:
    """Replace the folder's earlier plan or variants with `files`, and leave `inputs` as they are.

    A blueprint that was edited in the folder and planned again stays as its author wrote it.
    """
    inputs, own = [path for path in inputs if path.is_file()], folder / BLUEPRINT
    keep = [BLUEPRINT] if own.is_file() and any(map(own.samefile, inputs)) else []
    with OutputFolder(folder, "plan", inputs=inputs, keep=keep, markers=_PLANS) as output:
        if not (folder / LIST).exists():
            # A plan with plates has no plan.txt to replace that of an earlier plan.
            for plan in (path for pattern in _PLANS for path in folder.glob(pattern)):
                with suppress(BadInput):
                    stored = fields.load_object(read_bytes(plan, fields.MAX_MB, replaceable=True), str(plan))
                    text = plan.with_suffix(".txt")
                    output.claim(text, formats.encode(plan_file.from_json(stored, str(plan)), text))
        output.write({path: data for path, data in files.items() if not (keep and path == own)})


def png(image: "Image.Image") -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def encode(build: Build, target: Path | str) -> bytes:
    """Like `formats.encode`, with the picture and the instructions too."""
    name = (target.suffix if isinstance(target, Path) else target).lower().lstrip(".")
    if name in ("yaml", "yml"):
        if not isinstance(blueprint := build.details.get("blueprint"), str):
            raise BadInput("This plan did not come from a blueprint, so it has none to write.")
        return blueprint.encode(errors="replace")
    if name == "png":
        from sightbuild.rendering.preview import preview

        return png(preview(build))
    if name in ("html", "pdf"):
        from sightbuild import instructions

        return instructions.html(build) if name == "html" else instructions.pdf(build)
    return formats.encode(build, target)
