"""Telling what an upload holds: a scan, a model, pictures or a parts list, however deep it lies."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sightbuild.errors import BadInput
from sightbuild.formats import BRICK_SUFFIXES
from sightbuild.formats.fields import refuse_workbook
from sightbuild.scenes.readers import scan_files, unsupported
from sightbuild.scenes.readers.any_scene import SCENE_FILES, reader_for
from sightbuild.shapes.load import GRID_SUFFIXES, MESH_UP
from sightbuild.web.schemas import Kind

# A read-me or a settings file may end like a brick file, so these count only where there is nothing else,
# unless they begin like a plan file or like BrickGPT's text.
_VAGUE = (".json", ".txt")
_PARTS_LISTS = (".csv", ".tsv", ".xml")
_BRICKS = re.compile(rb'"sightbuild-plan"|^\W*\d+x\d+ \(\d')
_SHAPES: dict[str, Kind] = {
    **dict.fromkeys(MESH_UP, "mesh"),
    **dict.fromkeys(GRID_SUFFIXES, "voxels"),
    **dict.fromkeys(BRICK_SUFFIXES, "bricks"),
}


@dataclass(frozen=True)
class Contents:
    kind: Kind
    paths: Sequence[Path]

    @property
    def name(self) -> str:
        if self.paths[0].is_dir():
            return "a scan"
        return self.paths[0].name if len(self.paths) == 1 else f"{len(self.paths):,} pictures"

    @property
    def pictures(self) -> list[str]:
        return [path.name for path in self.paths if self.kind == "pictures"]

    def files(self) -> list[tuple[str, Path]]:
        """All that planning may read, by their names. A mesh may use any file in its own folder."""
        folder = self.paths[0].parent
        used = filter(Path.is_file, folder.rglob("*")) if self.kind == "mesh" else self.paths
        return [(path.relative_to(folder).as_posix(), path) for path in used]


def contents(root: Path, loose: Sequence[Path] = ()) -> Contents:
    """The `loose` files keep their order, since it numbers the pictures."""
    order = {path: number for number, path in enumerate(loose)}
    found = sorted(
        root.rglob("*"), key=lambda path: (len(path.parts), order.get(path, 0), scan_files.natural(path.name))
    )
    if scans := [folder for folder in (root, *found) if folder.is_dir() and _is_scan(folder)]:
        scan = _only([folder for folder in scans if not folder.is_relative_to(scans[0])], scans[0], "scans")
        return Contents("scan", [scan])
    files = [path for path in found if path.is_file()]
    shapes = [path for path in files if path.suffix.lower() in _SHAPES]
    if any(map(_is_clear, shapes)):
        return _shape(shapes)
    if unread := [folder for folder in (root, *found) if folder.is_dir() and unsupported.layout_in(folder)]:
        return Contents("scan", unread[:1])  # Reading it names its layout.
    if recordings := [path for path in files if path.suffix.lower() in SCENE_FILES - scan_files.VIDEOS]:
        return Contents("scan", [_only(recordings[1:], recordings[0], "scans")])
    if pictures := [path for path in files if path.suffix.lower() in scan_files.PICTURES | {".gif"}]:
        return Contents("pictures", _album(pictures))
    if videos := [path for path in files if path.suffix.lower() in scan_files.VIDEOS]:
        return Contents("scan", [_only(videos[1:], videos[0], "videos")])
    if lists := [path for path in files if path.suffix.lower() in _PARTS_LISTS]:
        return Contents("inventory", [_only(lists[1:], lists[0], "parts lists")])
    if shapes:
        return _shape(shapes)
    if inner := [path for path in files if path.suffix.lower() == ".zip"]:
        raise BadInput(f"{inner[0].name} is a zip inside a zip or a folder. Send it by itself.")
    if files and files[0].suffix.lower() in (".mtl", ".bin"):
        raise BadInput(f"{files[0].name} belongs to a model. Choose it together with that model's file.")
    if files:
        refuse_workbook(files[0].name)
    cause = f"{files[0].name} is not a kind of file that can be used" if files else "The upload has no files"
    raise BadInput(f"{cause}. Use pictures, a video, a scan, a zip, or a model: {', '.join(_SHAPES)}.")


def _is_clear(path: Path) -> bool:
    if path.suffix.lower() not in _VAGUE:
        return True
    with path.open("rb") as file:
        return bool(_BRICKS.search(file.read(200)))


def _is_scan(folder: Path) -> bool:
    return bool(reader_for(folder)) or (folder / "depth").is_dir()


def _only(others: Sequence[Path], first: Path, what: str) -> Path:
    if others:
        names = ", ".join(path.name for path in [first, *others[:4]])
        raise BadInput(f"The upload holds several {what}, such as {names}. Send one at a time.")
    return first


def _shape(files: list[Path]) -> Contents:
    """One model may come in several formats, under one name."""
    clear = list(filter(_is_clear, files)) or files
    stem = _only([path for path in clear if path.stem != clear[0].stem], clear[0], "models").stem
    path = min((p for p in files if p.stem == stem), key=lambda p: list(_SHAPES).index(p.suffix.lower()))
    return Contents(_SHAPES[path.suffix.lower()], [path])


def _album(pictures: list[Path]) -> list[Path]:
    """The pictures of the topmost folder that has any."""
    top = pictures[0].parent
    _only(sorted({p.parent for p in pictures if not p.is_relative_to(top)}), top, "folders of pictures")
    return [path for path in pictures if path.parent == top]
