"""The everyday names that a candidate is checked against, and their vectors, which ship with the package.

Embedding them takes longer than a question does. `python -m sightbuild.models.perception.rivals` writes the
file again, which a change to the names needs.
"""

import re
from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from sightbuild.scenes.things import KINDS, Kind

OWL = "google/owlvit-base-patch32"
DETECTOR_NAMES = sorted(KINDS)
_FILE = Path(__file__).parents[1] / "shipped" / "EverydayNames.safetensors"

# What a detector takes for an object when it is none, and more things that rooms hold.
_MORE = """wall, floor, wooden floor, ceiling, corridor, pillar, office cubicle, room divider, glass wall,
pipe, cable, shadow, banner, paper, notebook, folder, pen, plastic bag, paper towel roll, toilet paper,
tissue box, jar, can, tray, pot, pan, coffee machine, faucet, shower, candle, flower, fruit, hat, clothes,
headphones, camera, computer case, telephone, projector, thermostat, fire extinguisher, door handle, tape,
blinds, locker, cart, kitchen cabinet, computer monitor, office chair, floor lamp, desk lamp, ceiling light,
filing cabinet, recycling bin, cardboard box, side table, ottoman, railing, vent, figurine"""
NAMES = sorted({kind.name for kind in KINDS.values()} | set(re.split(r",\s", _MORE)))

# Names that describe much the same object, or an object and what nearly always shares its box.
_ALIKE = """
couch, armchair
chair, armchair, stool
table, desk, coffee table, counter, side table, nightstand
backpack, bag, handbag, plastic bag
cabinet, wardrobe, nightstand, locker
book, magazine, notebook, folder, paper
basket, crate, tray, fruit
box, crate, tissue box
plant, tree, flower, vase, pot
partition, office cubicle, room divider, glass wall
trash can, bucket
lamp, ceiling light
rug, floor
curtain, blinds
phone, telephone
fruit, apple, orange, banana
towel, blanket, clothes, jacket
plate, bowl, tray
paper towel roll, toilet paper
sink, faucet, counter
cabinet, counter
desk, table, office cubicle, chair
door, door handle
toy, teddy bear, figurine, airplane, car
"""
_PRINTED = {"poster", "painting", "banner", "sign", "magazine"}  # These show other things.
_BLANK = {"wall", "door", "window", "whiteboard", "mirror", "tv", "partition", "office cubicle", "curtain"}


def meaning(kind: Kind) -> np.ndarray:
    """Which of `NAMES` name that kind or a sort of it, as "desk lamp" does a lamp."""
    return np.array([kind.name in _senses(name) for name in NAMES])


def sharing_a_sense(kind: Kind) -> np.ndarray:
    """Which of `NAMES` do not count as rivals: the kind's own, such as "basket" for a fruit basket."""
    return np.array([bool(_senses(kind.name) & _senses(name)) for name in NAMES])


def alike(kind: Kind) -> np.ndarray:
    """Which of `NAMES` could fairly be said of a picture of that kind of object."""
    own = _senses(kind.name)
    if own & _PRINTED:
        return np.array([name not in _BLANK for name in NAMES])
    own |= {
        name for line in _ALIKE.strip().splitlines() if own & set(names := line.split(", ")) for name in names
    }
    return np.array([bool(own & _senses(name)) for name in NAMES])


def _senses(name: str) -> set[str]:
    """A name's kind, or if it has none, also that of its last word: a fruit basket is a basket."""
    last = name.rpartition(" ")[2]
    return {KINDS[name].name} if name in KINDS else {name, KINDS[last].name if last in KINDS else last}


def wordings(name: str) -> list[str]:
    return [f"a photo of a {name}.", name]


@cache
def vectors() -> dict[str, np.ndarray]:
    """OWL-ViT's for `DETECTOR_NAMES` under "owl", and SigLIP's for `NAMES` under "siglip"."""
    return {network: rows.astype(np.float32) for network, rows in load_file(_FILE).items()}


def _write() -> None:
    from sightbuild.models.perception.embedders import Siglip
    from sightbuild.models.perception.networks import Owl

    siglip = Siglip()
    found = {
        "owl": Owl(OWL).names(DETECTOR_NAMES)["embeddings"],
        "siglip": np.array([siglip.texts(wordings(name)) for name in NAMES]),
    }
    save_file({network: rows.astype(np.float16) for network, rows in found.items()}, _FILE)


if __name__ == "__main__":
    _write()
