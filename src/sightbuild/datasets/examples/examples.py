"""Training examples, and the folder that keeps them.

Each source object is one ZIP archive, `ORIGIN/KIND/NAME.zip`, with its searched plans beside it in
`NAME.plans.json`. Captions compare examples with each other, so they are in one `captions.json`.
"""

import hashlib
import io
import json
import zipfile
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Brick
from sightbuild.errors import BadInput
from sightbuild.files import write_files

# A "family" is the blueprints of one kind.
Origin = Literal["structures", "mesh", "family", "doodle"]
Split = Literal["train", "test"]
ORIGINS: tuple[Origin, ...] = ("structures", "mesh", "family", "doodle")
UNKNOWN = "unknown"
CAPTIONS_FILE = "captions.json"
_TEST_ONE_IN = 20
_PICTURES = ("photos", "sketches")


@dataclass(frozen=True, eq=False)
class Example:
    """One shape with its words and pictures. Variants of one object share a `source`, and so a `split`.

    `cells` is cropped, with the front toward -y; doodles and unknown things have none. `nouns`,
    `adjectives` and `phrases` are true of it, and are what its captions are made from.
    """

    id: str
    source: str
    origin: Origin
    kind: str
    split: Split = "train"
    cells: NDArray[np.bool_] | None = None
    captions: tuple[str, ...] = ()
    bricks: tuple[Brick, ...] = ()
    photos: tuple[bytes, ...] = ()
    sketches: tuple[bytes, ...] = ()
    nouns: tuple[str, ...] = ()
    adjectives: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    credit: str = ""


_TEXT_FIELDS = [field.name for field in fields(Example) if field.name not in ("cells", "bricks", *_PICTURES)]


def stable_hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:8])


def split_of(source: str) -> Split:
    return "train" if stable_hash(f"split {source}") % _TEST_ONE_IN else "test"


def digest(cells: NDArray[np.bool_]) -> str:
    """A name for a shape that depends on its cells alone."""
    return hashlib.sha256(str(cells.shape).encode() + np.packbits(cells).tobytes()).hexdigest()[:16]


def write_archive(path: Path, examples: list[Example]) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        rows = []
        for number, example in enumerate(examples):
            row = {name: getattr(example, name) for name in _TEXT_FIELDS}
            if example.cells is not None:
                row["cells"] = {
                    "dims": example.cells.shape,
                    "bits": np.packbits(example.cells).tobytes().hex(),
                }
            for group in _PICTURES:
                row[group] = []
                for index, data in enumerate(getattr(example, group)):
                    row[group].append(f"{group}/{number}-{index}.{'png' if data[1:4] == b'PNG' else 'jpg'}")
                    archive.writestr(zipfile.ZipInfo(row[group][-1]), data)
            rows.append(row)
        archive.writestr(zipfile.ZipInfo("examples.json"), json.dumps(rows), zipfile.ZIP_DEFLATED)
    write_files({path: buffer.getvalue()})


def read_archive(path: Path, pictures: bool = True) -> list[Example]:
    """An archive's examples, with their plans if those have been searched."""
    try:
        plans = json.loads(plans_path(path).read_bytes()) if plans_path(path).exists() else {}
        with zipfile.ZipFile(path) as archive:
            rows = json.loads(archive.read("examples.json"))
            for row in rows:
                row.update(
                    {group: [archive.read(name) for name in row[group] if pictures] for group in _PICTURES}
                )
                if packed := row.get("cells"):
                    bits = np.frombuffer(bytes.fromhex(packed["bits"]), np.uint8)
                    row["cells"] = (
                        np.unpackbits(bits, count=np.prod(packed["dims"])).view(bool).reshape(packed["dims"])
                    )
                    row["bricks"] = [Brick(*brick) for brick in plans.get(digest(row["cells"]), ())]
        frozen: list[dict] = [{k: tuple(v) if isinstance(v, list) else v for k, v in r.items()} for r in rows]
        return [Example(**row) for row in frozen]
    except (OSError, ValueError, KeyError, TypeError, zipfile.BadZipFile) as error:
        raise BadInput(f"{path} is damaged ({error}). Delete it and run `sightbuild data` again.") from error


def plans_path(archive: Path) -> Path:
    return archive.with_suffix(".plans.json")


def archives(folder: Path) -> list[Path]:
    return [path for origin in ORIGINS for path in sorted((folder / origin).glob("*/*.zip"))]


def load_examples(folder: str | Path, split: Split = "train", *, pictures: bool = True) -> list[Example]:
    """The examples on one side of the split. `pictures=False` leaves out the photos and sketches."""
    folder = Path(folder)
    if not (folder / CAPTIONS_FILE).is_file():
        raise BadInput(f"{folder} holds no finished examples. Make them with `sightbuild data examples`.")
    captions = json.loads((folder / CAPTIONS_FILE).read_bytes())
    return [
        replace(example, captions=tuple(captions[example.id]))
        for path in archives(folder)
        for example in read_archive(path, pictures)
        if example.split == split and example.id in captions
    ]
