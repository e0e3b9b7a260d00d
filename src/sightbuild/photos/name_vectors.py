"""The names that a subject may get, with SigLIP's vectors for them.

The vectors ship with sightbuild, since making them takes minutes. Running this module brings them up to date.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray
from safetensors.numpy import load_file, save

from sightbuild.files import write_files
from sightbuild.photos import networks

FILE = Path(__file__).with_name("names.safetensors")
_MAKE = re.compile(r"^(?:toy|plastic|glass) ")  # A toy boat is built as a boat.


@cache
def lists() -> dict[str, Any]:
    """What names.yaml holds."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return dict(yaml.load(FILE.with_suffix(".yaml").read_bytes(), loader))


@cache
def shipped() -> dict[str, NDArray[np.float16]]:
    """Each name's vector, under the key `name=kind`. The kind is empty if the catalogue lacks it."""
    return load_file(FILE) if FILE.exists() else {}


def keys() -> list[str]:
    """The keys that `shipped` should have."""
    from sightbuild.blueprints.index import entries, plain

    known = {plain(name): entry.name for entry in entries() for name in entry.also}
    known |= {plain(entry.name): entry.name for entry in entries()}
    listed = [name for group in ("others", "misleading", "turned") for name in lists()[group]]
    kinds = {name: known.get(plain(name)) or known.get(_MAKE.sub("", name), "") for name in listed}
    kinds |= {entry.name: entry.name for entry in entries()} | dict.fromkeys(lists()["nothing"], "")
    kinds |= {name: kind for kind, names in lists()["learned"].items() for name in names}
    return sorted(f"{name}={kind}" for name, kind in kinds.items())


def vector_of(name: str) -> NDArray[np.float32]:
    article = "an" if name[:1] in "aeiou" else "a"
    return networks.siglip().texts([f"a {medium} of {article} {name}." for medium in ("photo", "drawing")])


def update() -> None:
    known = {key.partition("=")[0]: vector for key, vector in shipped().items()}
    names = {key: key.partition("=")[0] for key in keys()}
    vectors = {key: known[name] if name in known else vector_of(name) for key, name in names.items()}
    write_files({FILE: save({key: vector.astype(np.float16) for key, vector in vectors.items()})})


if __name__ == "__main__":
    update()
