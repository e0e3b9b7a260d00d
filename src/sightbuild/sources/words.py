"""Shapes from words alone: a blueprint from the catalogue, or what the learned shape model draws."""

from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Subject
from sightbuild.sources.blueprint import designed
from sightbuild.sources.prompt_text import checked_text
from sightbuild.sources.source import Source, Tools


def understand(options: PlanOptions, tools: Tools) -> Subject:
    from sightbuild.language.prompts.following import design
    from sightbuild.language.prompts.promises import Colored
    from sightbuild.language.prompts.reading import read
    from sightbuild.sources import learned

    text = checked_text(options)
    prompt = read(text)
    chosen = options.chosen_proposal == "learned" or tools.weights
    if chosen or learned.suits(prompt, tools, options.force):
        return learned.imagined(text, options, tools)
    blueprint, notes, promises = design(text, options.seed, options.force, options.blocks.pitch_mm)
    if options.size or options.max_parts:  # These set the size, whoever the model is for.
        notes = [note for note in notes if note.code != "made-easier"]
    return designed(
        blueprint,
        options,
        details={"prompt": text},
        notes=notes,
        may_grow=not prompt.measures,
        promises=[each for each in promises if not (options.color and isinstance(each, Colored))],
    )


SOURCE = Source("text", ("imagine",), understand, uses_networks=True)
