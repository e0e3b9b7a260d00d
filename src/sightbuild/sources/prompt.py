"""Shapes from words and pictures."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from sightbuild import formats, progress
from sightbuild.errors import BadInput
from sightbuild.language.kinds import KINDS
from sightbuild.messages import Message, Option
from sightbuild.options import PlanOptions
from sightbuild.planning.imagined import Encoded
from sightbuild.planning.subject import Subject
from sightbuild.shapes.load import GRID_SUFFIXES, MESH_UP
from sightbuild.sources.source import Source, Tools

if TYPE_CHECKING:
    from PIL import Image

MAX_CHARACTERS = 2000
MAX_PICTURES = 16
PICTURE_PIXELS = 640
_PICTURE_FILE = re.compile(r"\.(?:jpe?g|png|hei[cf]|webp|avif|bmp|gif|tiff?)$", re.IGNORECASE)
_FILES = {"image": Option("image"), "shape": Option("shape")}


def understand(options: PlanOptions, tools: Tools) -> Subject:
    text, pictures = checked_text(options), read_pictures(options)
    progress.report("Loading the models")
    from sightbuild.language.prompts.color import color_for
    from sightbuild.language.prompts.recognition import recognise
    from sightbuild.language.prompts.unfollowed import unmet, wanted

    if text and not pictures and not wanted(text):
        raise BadInput('The prompt says only what not to build. Say what to build, such as "an armchair".')
    kind, prompt, doubt = recognise(tools.models, text, pictures)
    if doubt and not options.force:
        cures = "{force} tries anyway."
        raise BadInput(Message("unknown-kind", "{doubt}", cures, doubt=doubt, force=Option("force")))
    named = options.color or color_for(text, kind)
    color = named or (KINDS[kind].color if options.inventory is None else None)
    notes = [f"{doubt} This is its nearest kind: {kind}."] if doubt else []
    given = {"prompt": text, "images": [path.name for path in pictures], "kind": kind}
    return Encoded(
        model=tools.models,
        prompt=prompt,
        details={key: value for key, value in given.items() if value},
        notes=[*notes, *unmet(text, kind, color)],
        color=color,
        named_color=named,
    )


def checked_text(options: PlanOptions) -> str:
    """The prompt with its spacing made plain. It is empty only if there are pictures."""
    text = " ".join((options.text or "").encode(errors="replace").decode().split())
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"The prompt has {len(text)} characters. Keep it to {MAX_CHARACTERS}.")
    if not options.images and not any(character.isalnum() for character in text):
        cures = 'Say what to build, such as "an armchair".', "Or give {image} or {shape}."
        raise BadInput(Message("empty-prompt", "The prompt is empty.", *cures, **_FILES))
    if _PICTURE_FILE.search(text) or text.lower().endswith(
        (*MESH_UP, *GRID_SUFFIXES, *formats.BRICK_SUFFIXES)
    ):
        cause, cure = "The prompt {text!r} is the name of a file.", "Give that file as {image} or {shape}."
        raise BadInput(Message("prompt-is-file", cause, cure, text=text[-200:], **_FILES))
    return text


def read_pictures(options: PlanOptions) -> "dict[Path, Image.Image]":
    if len(options.images) > MAX_PICTURES:
        raise BadInput(f"Give at most {MAX_PICTURES} pictures, not {len(options.images)}.")
    return {path: _picture(path) for path in options.images}


def _picture(path: Path) -> "Image.Image":
    from sightbuild.pictures import is_blank, read_picture

    if is_blank(picture := read_picture(path, PICTURE_PIXELS)):
        raise BadInput(f"{path} is blank. Give a photo or a sketch of one object.")
    return picture


SOURCE = Source("text", ("image", "imagine"), understand)
