"""Subjects for the learned shape model, from words, pictures or both."""

from pathlib import Path
from typing import TYPE_CHECKING

from sightbuild import progress
from sightbuild.errors import BadInput
from sightbuild.language.kinds import KINDS
from sightbuild.messages import Message, Option
from sightbuild.options import PlanOptions
from sightbuild.planning.imagined import Encoded
from sightbuild.planning.subject import Subject
from sightbuild.sources.source import Tools

if TYPE_CHECKING:
    from PIL import Image


def imagined(text: str, pictures: "dict[Path, Image.Image]", options: PlanOptions, tools: Tools) -> Subject:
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
    color = (
        options.color or color_for(text, kind) or (KINDS[kind].color if options.inventory is None else None)
    )
    notes = [f"{doubt} This is its nearest kind: {kind}."] if doubt else []
    given = {"prompt": text, "images": [path.name for path in pictures], "kind": kind}
    return Encoded(
        model=tools.models,
        prompt=prompt,
        details={key: value for key, value in given.items() if value},
        notes=[*notes, *unmet(text, kind, color)],
        color=color,
    )
