"""Shapes from pictures, with or without words."""

from pathlib import Path
from typing import TYPE_CHECKING

from sightbuild.errors import BadInput
from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Subject
from sightbuild.sources.learned import imagined
from sightbuild.sources.prompt_text import checked_text
from sightbuild.sources.source import Source, Tools

if TYPE_CHECKING:
    from PIL import Image

MAX_PICTURES = 16
PICTURE_PIXELS = 640


def understand(options: PlanOptions, tools: Tools) -> Subject:
    return imagined(checked_text(options), read_pictures(options), options, tools)


def read_pictures(options: PlanOptions) -> "dict[Path, Image.Image]":
    if len(options.images) > MAX_PICTURES:
        raise BadInput(f"Give at most {MAX_PICTURES} pictures, not {len(options.images)}.")
    return {path: _picture(path) for path in options.images}


def _picture(path: Path) -> "Image.Image":
    from sightbuild.pictures import is_blank, read_picture

    if is_blank(picture := read_picture(path, PICTURE_PIXELS)):
        raise BadInput(f"{path} is blank. Give a photo or a sketch of one object.")
    return picture


SOURCE = Source("image", ("text", "style", "point", "palette", "imagine"), understand, uses_networks=True)
