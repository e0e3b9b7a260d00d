"""Shapes from a mesh, voxel or brick file."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from sightbuild import formats, progress
from sightbuild.messages import Option
from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Draft, GivenBricks, Subject
from sightbuild.shapes.load import ShapeReader
from sightbuild.shapes.shape import Shape
from sightbuild.sources.source import Source, Tools


@dataclass(frozen=True, eq=False, kw_only=True)
class ShapeFile(Subject):
    """The shapes are kept by their options, since a budget of parts counts a size and then builds it."""

    reader: ShapeReader
    _made: dict[tuple, Shape] = field(default_factory=dict, init=False)

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterator[Draft]:
        progress.report(f"Reading {self.reader.path.name}")
        form = options.size, options.hollow, options.base, options.blocks, options.fine
        if form not in self._made:
            self._made[form] = self.reader.shape(*form)
        yield Draft(self._made[form])


def understand(options: PlanOptions, tools: Tools) -> Subject:
    path = Path(options.shape or "")
    if not options.keep_bricks:
        reader = ShapeReader(path, options.up, options.allowed_colors)
        # A budget that allows a small grid as it is must not be refused.
        smallest = min(
            Subject.smallest_size, (options.max_parts and reader.own_size) or Subject.smallest_size
        )
        return ShapeFile(
            reader=reader, details={"shape": path.name}, color=options.color, smallest_size=smallest
        )
    options.refuse(
        Option("keep_bricks"), "up", "palette", "size", "hollow", "base", "inventory", "parts", "max_parts"
    )
    file = formats.read_file(path, None if options.library is None else options.blocks)
    formats.refuse_unknown_parts(file, path)
    return GivenBricks(
        bricks=file.build.bricks,
        library=file.build.library,
        details={"shape": path.name},
        notes=file.notes,
        color=options.color,
    )


SOURCE = Source("shape", ("up", "palette", "keep_bricks"), understand)
