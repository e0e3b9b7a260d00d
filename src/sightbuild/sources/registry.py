"""The first stage of planning: choosing the source that a request is for, and letting it understand it."""

from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option
from sightbuild.options import PlanOptions, conflict
from sightbuild.planning.subject import Subject
from sightbuild.sources import prompt, scene, shape_file
from sightbuild.sources.source import Source, Tools

# The first whose option is given has the request. The last has any that is left.
SOURCES = (scene.SOURCE, shape_file.SOURCE, prompt.SOURCE)


def understand(options: PlanOptions, tools: Tools) -> Subject:
    return source_for(options).understand(options, tools)


def source_for(options: PlanOptions) -> Source:
    """Raises BadInput for an option that this source would pass over."""
    source = next((each for each in SOURCES if options.given(each.chosen_by)), SOURCES[-1])
    chosen = Option(source.chosen_by)
    options.refuse(chosen, *(each.chosen_by for each in SOURCES if each.chosen_by not in _used_by(source)))
    for other in SOURCES:
        for name in filter(options.given, other.takes):
            if name in _used_by(source):
                continue
            if other is SOURCES[-1]:
                options.refuse(chosen, name)
            cause = "{option} is for use with {source}."
            raise BadInput(
                Message("unused-option", cause, option=Option(name), source=Option(other.chosen_by))
            )
    if options.chosen_proposal == "learned" and "imagine" not in source.takes:
        raise conflict(chosen, Option("proposal", "learned"))
    return source


def _used_by(source: Source) -> tuple[str, ...]:
    return source.chosen_by, *source.takes
