"""Shapes that copy an object in a scan or in photos."""

from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Subject
from sightbuild.sources.source import Source, Tools


def understand(options: PlanOptions, tools: Tools) -> Subject:
    from sightbuild.copying.finding import subject_in_scene

    return subject_in_scene(options, tools.observer, tools.models)


SOURCE = Source("scene", ("object", "scale", "known", "palette"), understand)
