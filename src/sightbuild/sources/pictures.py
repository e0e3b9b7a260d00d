"""Shapes from pictures, with or without words."""

from sightbuild.errors import BadInput
from sightbuild.messages import Option
from sightbuild.options import PlanOptions, conflict
from sightbuild.planning.subject import Subject
from sightbuild.sources.prompt_text import checked_text
from sightbuild.sources.source import Source, Tools

MAX_PICTURES = 16
PICTURE_PIXELS = 640


def understand(options: PlanOptions, tools: Tools) -> Subject:
    from sightbuild.language.prompts.reading import read
    from sightbuild.pictures import is_blank, opaque, read_with_transparency

    prompt, style = read(checked_text(options)), Option("style", options.style)
    if len(options.images) > MAX_PICTURES:
        raise BadInput(f"Give at most {MAX_PICTURES} pictures, not {len(options.images)}.")
    if options.style in ("figure", "mosaic") and options.chosen_proposal == "learned":
        raise conflict(style, Option("proposal", "learned") if options.imagine else Option("imagine", False))
    if options.style == "mosaic":
        options.refuse(style, "point", "color", "hollow")
    pictures = [read_with_transparency(path, PICTURE_PIXELS) for path in options.images]
    for path, picture in zip(options.images, pictures, strict=True):
        if is_blank(opaque(picture)):
            raise BadInput(f"{path} is blank. Give a photo or a sketch of one object.")
    from sightbuild.sources.picture_styles import as_mosaic, of_subject

    if options.style == "mosaic":
        return as_mosaic(pictures, prompt, options)
    return of_subject(pictures, prompt, options, tools)


SOURCE = Source("image", ("text", "style", "point", "palette", "imagine"), understand, uses_networks=True)
