"""Shapes from a mesh, voxel or brick file."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sightbuild import formats, progress
from sightbuild.messages import Option
from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Draft, GivenBricks, Subject
from sightbuild.shapes.load import load_shape, own_size
from sightbuild.sources.source import Source, Tools


@dataclass(frozen=True, eq=False, kw_only=True)
class ShapeFile(Subject):
    path: Path

    def drafts(self, options: PlanOptions, rng: np.random.Generator) -> Iterator[Draft]:
        progress.report(f"Reading {self.path.name}")
        shape = load_shape(
            self.path,
            size=options.size,
            up=options.up,
            palette=options.allowed_colors,
            hollow=options.hollow,
            base=options.base,
            library=options.blocks,
            fine=options.fine,
        )
        yield Draft(shape)


def understand(options: PlanOptions, tools: Tools) -> Subject:
    path = Path(options.shape or "")
    if not options.keep_bricks:
        # A budget that allows a small grid as it is must not be refused.
        smallest = min(Subject.smallest_size, (options.max_parts and own_size(path)) or Subject.smallest_size)
        return ShapeFile(path=path, details={"shape": path.name}, color=options.color, smallest_size=smallest)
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
