"""How much smaller than the real thing a copy is."""

import re

import numpy as np

from sightbuild.bricks import Library
from sightbuild.errors import BadInput
from sightbuild.messages import Message, Option
from sightbuild.shapes.edit import MAX_SIZE

USUAL_STUDS, MOST_STUDS = 20, 32
THINNEST_CELLS = 7  # A long, low object is made larger until its shortest side has this many.
# The scales that model makers use. Those below 1 enlarge.
_ROUND = np.array(
    [0.1, 0.2, 0.25, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 32, 48, 64, 87, 100, 150, 200]
)


def read_scale(scale: float | str | None) -> float | None:
    """12, "12", "1:12" and "1/12" all mean that the real thing is 12 times as long as the model."""
    if scale is None:
        return None
    found = re.fullmatch(r"(?:(\d*\.?\d+) ?[:/] ?)?(\d*\.?\d+)", str(scale).strip()[:40], re.ASCII)
    if not found or not float(found[1] or 1) or not float(found[2]):
        raise BadInput(f"Cannot read the scale {scale!r}. Write it as 1:12, or as 2:1 to enlarge.")
    return float(found[2]) / float(found[1] or 1)


def cell_metres(library: Library) -> np.ndarray:
    return np.array([library.pitch_mm, library.pitch_mm, library.height_mm]) / 1000


def chosen_scale(size: np.ndarray, library: Library, studs: int | None, metric: bool) -> float:
    """The real length of what is 1 long in the model. Unless `studs` fixes it, it is a round number."""
    one_stud = float(size.max()) / cell_metres(library)[0]
    if studs:
        return one_stud / studs
    thinnest = float((size / cell_metres(library)).min()) / THINNEST_CELLS
    wished = max(min(one_stud / USUAL_STUDS, thinnest), one_stud / MOST_STUDS)
    allowed = _ROUND[one_stud / _ROUND < MOST_STUDS + 0.5]
    near = allowed[abs(np.log(allowed / wished)) < 0.4]
    return float(near[abs(np.log(near / wished)).argmin()]) if metric and len(near) else wished


def cells_at(scale: float, size: np.ndarray, library: Library) -> tuple[int, ...]:
    cells = size / scale / cell_metres(library)
    if not 0.5 <= cells.max() < MAX_SIZE + 0.5:
        cause = f"At {in_words(scale)} the model would be {cells.max():.3g} cells long, not 1 to {MAX_SIZE}."
        raise BadInput(Message("scale-out-of-range", cause, "Choose another {scale}.", scale=Option("scale")))
    return tuple(max(1, round(count)) for count in cells.tolist())


def in_words(scale: float) -> str:
    figure = f"{float(f'{max(scale, 1 / scale):.3g}'):g}"
    return f"1:{figure}" if scale >= 1 else f"{figure}:1"
