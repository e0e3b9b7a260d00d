"""Shapes from words alone."""

from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Subject
from sightbuild.sources.learned import imagined
from sightbuild.sources.prompt_text import checked_text
from sightbuild.sources.source import Source, Tools


def understand(options: PlanOptions, tools: Tools) -> Subject:
    return imagined(checked_text(options), {}, options, tools)


SOURCE = Source("text", ("imagine",), understand, uses_networks=True)
