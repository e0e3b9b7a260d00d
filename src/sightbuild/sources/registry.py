"""The first stage of planning: choosing the source that a request is for, and letting it understand it."""

from dataclasses import replace

from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option
from sightbuild.options import PlanOptions, conflict
from sightbuild.planning.subject import Subject
from sightbuild.sources import blueprint, pictures, scene, served, shape_file, words
from sightbuild.sources.source import Source, Tools

# The first whose option is given has the request. The last has any that is left.
SOURCES = (scene.SOURCE, shape_file.SOURCE, blueprint.SOURCE, served.SOURCE, pictures.SOURCE, words.SOURCE)


def understand(options: PlanOptions, tools: Tools) -> Subject:
    subject = source_for(options).understand(options, tools)
    if not (prompt := subject.details.get("prompt")):
        return subject
    from sightbuild.sources.titles import title_of

    return replace(subject, details={**subject.details, "title": title_of(prompt)})


def source_for(options: PlanOptions) -> Source:
    """Raises BadInput for an option that this source would pass over."""
    source = next((each for each in SOURCES if options.given(each.chosen_by)), SOURCES[-1])
    chosen = Option(source.chosen_by)
    options.refuse(chosen, *(each.chosen_by for each in SOURCES if each.chosen_by not in _used_by(source)))
    options.refuse(chosen, *(name for name in SOURCES[-1].takes if name not in source.takes))
    for other in SOURCES:
        if unused := [name for name in other.takes if options.given(name) and name not in _used_by(source)]:
            cause, names = "{option} is for use with {source}.", (Option(unused[0]), Option(other.chosen_by))
            raise BadInput(Message("unused-option", cause, option=names[0], source=names[1]))
    if options.chosen_proposal == "learned" and "imagine" not in source.takes:
        raise conflict(chosen, Option("proposal", "learned"))
    return source


def _used_by(source: Source) -> tuple[str, ...]:
    return source.chosen_by, *source.takes
