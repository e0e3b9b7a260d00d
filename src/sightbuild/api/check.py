"""Judging anyone's brick file: every step, and the finished model."""

from os import PathLike
from pathlib import Path

from sightbuild import formats
from sightbuild.api.report import Report
from sightbuild.bricks import Build, Builder, Library
from sightbuild.checking.inspection import judge
from sightbuild.errors import BadInput
from sightbuild.formats.brick_file import BrickFile
from sightbuild.formats.library_file import read_library
from sightbuild.formats.plan_file import builder_named
from sightbuild.physics.limits import PRESS_NEWTONS, check_press

__all__ = ["Report", "check"]


def check(
    source: str | PathLike[str] | Build,
    *,
    exact: bool = False,
    library: str | PathLike[str] | Library | None = None,
    press: float = PRESS_NEWTONS,
    builder: Builder | None = None,
) -> Report:
    """Judge a brick file, or a build, in its own order. The options are those of `sightbuild check`.

    Raises BadInput for a file that cannot be read. A verdict that depends on unknown parts is None.
    """
    check_press(press)
    blocks = library if library is None or isinstance(library, Library) else read_library(Path(library))
    if isinstance(source, Build):
        file = BrickFile(Build(source.steps, blocks or source.library, source.builder))
        if not source.bricks:
            raise BadInput("The build holds no bricks.")
    else:
        file = formats.read_file(source, blocks)
    builder = builder_named(builder or file.build.builder or "hand", "check")
    return Report(**vars(judge(file, builder, press, exact)))
