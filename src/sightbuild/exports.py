"""A build as a file of any kind: a brick format, a picture or a booklet."""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from sightbuild import formats
from sightbuild.bricks import Build
from sightbuild.folders import OutputFolder

if TYPE_CHECKING:
    from PIL import Image

FOLDER_FILES = ("plan.json", "plan.ldr", "preview.png", "instructions.html")


def folder_files(build: Build, folder: Path) -> dict[Path, bytes]:
    """The files that a plan's folder holds. BrickGPT's text can hold only plain bricks."""
    names = [*FOLDER_FILES, "plan.txt"] if build.plain else FOLDER_FILES
    return {folder / name: encode(build, Path(name)) for name in names}


def plan_folder(folder: Path, inputs: Iterable[Path] = ()) -> OutputFolder:
    """A folder for one run's plan or variants, in which `inputs` are safe."""
    return OutputFolder(folder, "plan", inputs=inputs, markers=("plan.json", "variant-*/plan.json"))


def png(image: "Image.Image") -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def encode(build: Build, target: Path | str) -> bytes:
    """Like `formats.encode`, with the picture and the instructions too."""
    name = (target.suffix if isinstance(target, Path) else target).lower().lstrip(".")
    if name == "png":
        from sightbuild.rendering.preview import preview

        return png(preview(build))
    if name in ("html", "pdf"):
        from sightbuild import instructions

        return instructions.html(build) if name == "html" else instructions.pdf(build)
    return formats.encode(build, target)
