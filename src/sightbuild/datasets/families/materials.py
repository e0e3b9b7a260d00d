"""The colours that each material of a design may take in a training photo."""

import numpy as np
from numpy.typing import NDArray

_BRIGHT = "c62828 1e5aa8 2e7d32 f2c014 e67e22 eeeeee 30343a 00897b 7b4fa3 e591b0 9aa3ab 7fb8e0"

MATERIALS = {
    "paint": _BRIGHT,
    "trim": _BRIGHT,
    "china": "f4f4f0 f4f4f0 e8dfc8 3d6fb4 b8402f 5d9b84 d9a441 b5653a 34383d",
    "white": "f6f6f4 ecebe4 e4ebf0",
    "dark": "1c1d20 2c2e33 3a3632",
    "metal": "b4b9bf 8b9198 656b73",
    "gold": "e0b428 c9992e f0d060 c4c8cc",
    "glass": "9cc9e6 5b86a8 2b3d50",
    "bottle": "2f6b3a 5c3413 a9d3e5 1f4f8f dfe8e6 5a1622",
    "wood": "8a5a2b 5f3a1c c49a62 a9713c 3d2818 dfc9a0",
    "bark": "6b4423 4d3420 80603c",
    "stone": "a3a19b 7d7f82 cbbd9f b9a98c 9c6b55",
    "sand": "d9bc82 c9a463 b8a888",
    "wall": "efe8d8 b2553c e8cf8a f2f2f2 a9b8c4 9a7248",
    "roof": "a5382a 4b4f57 6d4630 c46a3a 35507a",
    "leaf": "2e7d32 4c9a3a 1f5c34 79a83b",
    "army": "55622f 6c7350 b5a272 62686c",
    "fur": "8b5a2b d2a566 2b2725 eee8dc 8d8a86 c8742c 5a3a22",
    "hide": "8c8d90 6f7074 94877a",
    "scales": "4f8f3a 7a8c45 a06a35 3f8577 8d4a35",
    "skin": "f1c9a5 d9a273 a86f45 6b4329",
    "hair": "231c18 5a3a1e c9a14e 9a4a22",
    "orange": "f08a1c e8a81e e2621b",
    "yellow": "f7d21e f5c518 f0ede0",
    "red": "c62828 e0354b 9e1b2a ee6f95",
}


def shade(material: str, rng: np.random.Generator) -> NDArray[np.uint8]:
    """One of the material's colours as RGB, a little off its nominal value."""
    choices = MATERIALS[material].split()
    nominal = np.array(list(bytes.fromhex(choices[rng.integers(len(choices))])))
    return np.clip(nominal * rng.uniform(0.88, 1.08) + rng.normal(0, 5, 3), 0, 255).astype(np.uint8)
