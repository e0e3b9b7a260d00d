"""A finished plan, which can save and draw itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sightbuild.bricks import Build, Scaffold, Step
from sightbuild.bricks.blocks import Block
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.parts import PLATES_PER_LAYER
from sightbuild.exports import encode, folder_files, png, write_folder
from sightbuild.files import check_not_input, write_files
from sightbuild.messages import Naming, as_argument, worded

if TYPE_CHECKING:
    from PIL import Image


_SUMMARY = (
    "kind",
    "style",
    "builder",
    "bricks",
    "scaffolds",
    "scaffold_blocks",
    "stays",
    "holds",
    "pieces",
    "stress",
    "size_cm",
)
_OF_A_COPY = ("object", "scale", "real_size_m")


@dataclass(frozen=True, repr=False)
class Plan:
    """A build whose every step has been checked, and the seconds that planning took."""

    build: Build
    seconds: float
    files: Mapping[str, bytes] = field(default_factory=dict, compare=False)  # Such as the cut-out of a photo.
    inputs: Sequence[Path] = field(default=(), compare=False)  # What was read, and is never replaced.

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.build.steps

    @property
    def bricks(self) -> list[Block]:
        return self.build.bricks

    @property
    def scaffolds(self) -> list[Scaffold]:
        return self.build.scaffolds

    @cached_property
    def pieces(self) -> int:
        """How many separate pieces the finished model is in, once off its baseplate."""
        return len(pieces(self.build.finished))

    @property
    def stress(self) -> float:
        """The largest pull on a stud, where 1 is the limit. It may be an upper bound."""
        return float(self.build.details["stress"])

    def stresses(self) -> list[float | None]:
        """An upper bound on the pull under each step of the finished model. None for a removable scaffold."""
        from sightbuild.physics.limits import EXACT_FROM, PROGRAM_BLOCKS
        from sightbuild.physics.standing import stress_map

        blocks, library = self.build.finished, self.build.library
        pulls = stress_map(blocks, library, None)
        if max(pulls) >= EXACT_FROM and len(blocks) <= PROGRAM_BLOCKS:
            pulls = stress_map(blocks, library, self.stress)
        remaining = (min(pull, self.stress) for pull in pulls)
        return [
            max(islice(remaining, len(step.blocks))) if not isinstance(step, Scaffold) or step.stays else None
            for step in self.steps
        ]

    @property
    def notes(self) -> list[str]:
        """Whatever was guessed, changed or dropped, in plain words."""
        return list(self.build.details.get("notes", ()))

    @property
    def size_cm(self) -> tuple[float, ...]:
        """Width, depth and height."""
        library, bricks = self.build.library, self.bricks
        low = zip(*((b.x, b.y, b.level) for b in bricks), strict=True)
        high = zip(*((b.x + b.nx, b.y + b.ny, b.top) for b in bricks), strict=True)
        units = (library.pitch_mm, library.pitch_mm, library.height_mm / PLATES_PER_LAYER)
        return tuple(round((max(b) - min(a)) * mm / 10, 1) for a, b, mm in zip(low, high, units, strict=True))

    @property
    def kind(self) -> str | None:
        """What the model is of, where that is known."""
        return self.build.details.get("kind")

    @property
    def style(self) -> str | None:
        """How the picture was built: "kind", "figure" or "mosaic". None if there was no picture."""
        return self.build.details.get("style")

    @property
    def builder(self) -> str | None:
        return self.build.builder

    @property
    def scaffold_blocks(self) -> int:
        return sum(len(scaffold.blocks) for scaffold in self.scaffolds)

    @property
    def stays(self) -> int:
        """How many scaffolds stay in the finished model."""
        return sum(scaffold.stays for scaffold in self.scaffolds)

    @property
    def holds(self) -> int:
        """The number of steps at which the builder must support the model."""
        return sum(brick.hold for brick in self.bricks)

    @property
    def object(self) -> str | None:
        """The name of the object that was copied from a scene."""
        return self.build.details.get("object")

    @property
    def scale(self) -> str | None:
        """A copy's scale, such as "1:12", if the scene was measured in metres."""
        return self.build.details.get("scale")

    @property
    def real_size_m(self) -> list[float] | None:
        """The width, depth and height of the thing that was copied."""
        return self.build.details.get("real_size_m")

    def summary(self, naming: Naming = as_argument) -> dict[str, Any]:
        """What `sightbuild plan --json` prints. `naming` is how the notes name options."""
        facts = {key: getattr(self, key) for key in (*_SUMMARY, *(_OF_A_COPY if self.object else ()))}
        return facts | {
            "bricks": len(self.bricks),
            "scaffolds": len(self.scaffolds),
            "seconds": round(self.seconds, 3),
            "notes": [worded(note, naming) for note in self.notes],
        }

    def preview(self, size: int = 900) -> "Image.Image":
        from sightbuild.rendering.preview import preview

        return preview(self.build, size)

    def save(self, path: str | PathLike[str]) -> None:
        """Write one file, in the format that its extension names."""
        check_not_input([Path(path)], filter(Path.is_file, self.inputs))
        write_files({Path(path): encode(self.build, Path(path))})

    def save_folder(self, folder: str | PathLike[str]) -> None:
        """Write the files of `sightbuild plan`: all of them, or none."""
        write_folder(Path(folder), self.folder_files(Path(folder)), self.inputs)

    def folder_files(self, folder: Path) -> dict[Path, bytes]:
        return folder_files(self.build, folder) | {folder / name: data for name, data in self.files.items()}

    def __repr__(self) -> str:
        return f"<Plan of {len(self.bricks)} parts and {len(self.scaffolds)} scaffolds>"

    def _repr_png_(self) -> bytes:
        return png(self.preview(480))
