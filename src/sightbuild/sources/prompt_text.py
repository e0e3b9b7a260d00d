"""Checking a prompt's text before it is read."""

import re

from anyascii import anyascii

from sightbuild import formats
from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option
from sightbuild.options import PlanOptions
from sightbuild.shapes.load import GRID_SUFFIXES, MESH_UP

MAX_CHARACTERS = 2000
_PICTURE_FILE = re.compile(r"\.(?:jpe?g|png|hei[cf]|webp|avif|bmp|gif|tiff?)$", re.IGNORECASE)
_FILES = {"image": Option("image"), "shape": Option("shape")}


def checked_text(options: PlanOptions) -> str:
    """The prompt with its spacing made plain. It is empty only if there are pictures."""
    text = " ".join((options.text or "").encode(errors="replace").decode().split())
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"The prompt has {len(text)} characters. Keep it to {MAX_CHARACTERS}.")
    if not options.images and not any(character.isalnum() for character in anyascii(text)):
        cures = 'Say what to build, such as "an armchair".', "Or give {image} or {shape}."
        raise BadInput(Message("empty-prompt", "The prompt is empty.", *cures, **_FILES))
    if _PICTURE_FILE.search(text) or text.lower().endswith(
        (*MESH_UP, *GRID_SUFFIXES, *formats.BRICK_SUFFIXES)
    ):
        cause, cure = "The prompt {text!r} is the name of a file.", "Give that file as {image} or {shape}."
        raise BadInput(Message("prompt-is-file", cause, cure, text=text[-200:], **_FILES))
    return text
