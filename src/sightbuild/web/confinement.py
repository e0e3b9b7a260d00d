"""Some scan layouts list their own files, and their readers would follow any path. An upload's may not."""

import json
from collections.abc import Iterator
from pathlib import Path

from sightbuild.errors import BadInput
from sightbuild.scenes.readers import colmap, scan_files
from sightbuild.web.unpacking import leads_out

# For OpenCV's FFmpeg, which would follow a playlist that is named like a video to other files and hosts.
VIDEOS_ONLY = {"OPENCV_FFMPEG_CAPTURE_OPTIONS": "protocol_whitelist;file|format_whitelist;mov,avi,matroska"}


def check_inside(scan: Path) -> None:
    for index, names in _listed(scan):
        if (name := next(filter(leads_out, names), None)) is not None:
            raise BadInput(f"{index.name} names {name[:200]!r}, which is outside the scan's own folder.")


def _listed(scan: Path) -> Iterator[tuple[Path, Iterator[str]]]:
    """Each index file with the names in it. Polycam and Record3D list none: their names are fixed."""
    readers = {
        scan / "transforms.json": _nerfstudio_names,
        scan / "rgb.txt": _words,
        scan / "depth.txt": _words,
    }
    for model in colmap.find_models(scan):
        readers |= {model / "images.txt": _colmap_words, model / "images.bin": _colmap_names}
    return ((index, read(index)) for index, read in readers.items() if index.is_file())


def _words(table: Path) -> Iterator[str]:
    return (word for _, fields in scan_files.read_rows(table) for word in fields)


def _nerfstudio_names(path: Path) -> Iterator[str]:
    names: list[object] = []

    def collect(entry: dict[str, object]) -> None:
        names.extend(value for key, value in entry.items() if key.endswith("file_path"))

    try:
        json.loads(scan_files.read_text(path), object_hook=collect)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path.name} is not a nerfstudio file: {error}.") from error
    return (name for name in names if isinstance(name, str))


def _colmap_words(path: Path) -> Iterator[str]:
    return (name for name, *_ in colmap.text_shots(path))


def _colmap_names(path: Path) -> Iterator[str]:
    return (name for name, *_ in colmap.binary_shots(path))
