"""Capital letters and digits, five squares high, whose strokes studs can join."""

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray

_GLYPHS = {
    "A": "### #.# ### #.# #.#", "B": "###. #.#. #### #..# ####", "C": "### #.. #.. #.. ###",
    "D": "###. #.## #..# #.## ###.", "E": "### #.. ##. #.. ###", "F": "### #.. ##. #.. #..",
    "G": "#### #... #.## #..# ####", "H": "#.# #.# ### #.# #.#", "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# ###", "K": "#..# #.## ###. #.## #..#", "L": "#.. #.. #.. #.. ###",
    "M": "##.## ##### #.#.# #...# #...#", "N": "#..# ##.# #### #.## #..#", "O": "#### #..# #..# #..# ####",
    "P": "### #.# ### #.. #..", "Q": "####. #..#. #..#. #.##. #####", "R": "#### #..# #### #.#. #.##",
    "S": "### #.. ### ..# ###", "T": "### .#. .#. .#. .#.", "U": "#.# #.# #.# #.# ###",
    "V": "#...# #...# ##.## .###. ..#..", "W": "#...# #...# #.#.# ##### ##.##",
    "X": "#...# ##.## .###. ##.## #...#", "Y": "#.# #.# ### .#. .#.", "Z": "#### ..## .##. ##.. ####",
    "0": "### #.# #.# #.# ###", "1": "##. .#. .#. .#. ###", "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###", "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#",
    "8": ".###. ##.## .###. ##.## .###.", "9": "### #.# ### ..# ###", " ": ". . . . .",
}  # fmt: skip


def printable(text: str, most: int) -> str:
    """The text in capitals without accents. A ValueError says what the font lacks."""
    letters = " ".join(anyascii(text).upper().split())
    if lacking := sorted(set(letters) - set(_GLYPHS)):
        raise ValueError(f"Text can have letters, digits and spaces, but not {lacking[0]!r}.")
    if not 1 <= len(letters) <= most:
        raise ValueError(f"Text can have from 1 to {most} letters, not {len(letters)}.")
    return letters


def bitmap(letters: str) -> NDArray[np.bool_]:
    """The filled squares, indexed from the left and then from the bottom."""
    rows = [".".join(row) for row in zip(*(_GLYPHS[letter].split() for letter in letters), strict=True)]
    return np.array([list(row) for row in reversed(rows)]).T == "#"
