"""A build as a file of any kind: a brick format, a picture or a booklet."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

from sightbuild import formats
from sightbuild.bricks import Build

if TYPE_CHECKING:
    from PIL import Image

FOLDER_FILES = ("plan.json", "plan.ldr", "plan.txt", "preview.png", "instructions.html")


def folder_files(build: Build, folder: Path) -> dict[Path, bytes]:
    """The files that a plan's folder holds."""
    return {folder / name: encode(build, Path(name)) for name in FOLDER_FILES}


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
