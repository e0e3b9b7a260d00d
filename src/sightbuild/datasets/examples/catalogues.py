"""Sweet Home 3D's furniture libraries: ZIP archives of OBJ models with a catalogue."""

import posixpath
import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.shapes.load import upright
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.mesh_files import parse_mesh

SUFFIX = ".sh3f"
_CATALOGUE = "PluginFurnitureCatalog.properties"
_FREE = re.compile(r"public domain|cc.?0|creative commons (zero|attribution)|cc.by", re.IGNORECASE)
_BOUND = re.compile(r"share.?alike|non.?commercial|no.?deriv|free art|\b(sa|nc|nd|gpl)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Piece:
    """One entry of a catalogue. `size` is its width, height and depth, which its model is stretched to."""

    archive: Path
    model: str
    name: str
    creator: str
    licence: str
    size: tuple[float, ...]
    rotation: tuple[float, ...]

    @property
    def allowed(self) -> bool:
        """Whether its licence asks for no more than credit. One that states no licence does not pass."""
        return bool(_FREE.search(self.licence)) and not _BOUND.search(self.licence)

    def mesh(self) -> Mesh:
        """The model as the catalogue shows it, with z up and its front toward -y."""
        with zipfile.ZipFile(self.archive) as archive:
            names = set(archive.namelist())

            def fetch(name: str) -> bytes | None:
                member = posixpath.join(posixpath.dirname(self.model), name)
                return archive.read(member) if member in names else None

            if self.model not in names:
                raise BadInput(f"{self.archive} lacks {self.model}.")
            mesh = parse_mesh(self.model, archive.read(self.model), fetch)
        mesh = mesh.transformed(np.reshape(self.rotation, (3, 3)))
        return mesh.transformed(upright("y") * self.size / np.maximum(mesh.extents, 1e-9))


def read_catalogue(path: Path) -> list[Piece]:
    try:
        with zipfile.ZipFile(path) as archive:
            # Java's properties files are Latin-1, with backslash escapes.
            text = archive.read(_CATALOGUE).decode("unicode_escape")
        entries: dict[str, dict[str, str]] = defaultdict(dict)
        for key, number, value in re.findall(r"^(\w+)(#\d+)?=(.*)", text, re.MULTILINE):
            entries[number][key] = value.strip()
        licence = entries.pop("", {}).get("license", "")
        return [
            Piece(
                path,
                entry["model"].lstrip("/"),
                entry["name"],
                entry.get("creator", ""),
                entry.get("license", licence),
                tuple(float(entry[side]) for side in ("width", "height", "depth")),
                tuple(map(float, entry.get("modelRotation", "1 0 0 0 1 0 0 0 1").split())),
            )
            for entry in entries.values()
        ]
    except (OSError, KeyError, ValueError, zipfile.BadZipFile) as error:
        raise BadInput(f"{path} is not a readable Sweet Home 3D library ({error}).") from error
