"""Colours that mean the same thing in every picture. No brick is sold to a plan in the scaffolds' colours."""

RGB = tuple[int, int, int]

SCAFFOLD: RGB = (240, 130, 190)
CLEAR: RGB = (205, 232, 245)
INK: RGB = (35, 40, 48)
