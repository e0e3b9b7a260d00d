"""Names that are moving to `limits` and `structure`."""

from sightbuild.physics.limits import EXACT_FROM, PRESS_NEWTONS, check_press
from sightbuild.physics.structure import Structure as Frame

__all__ = ["EXACT_FROM", "PRESS_NEWTONS", "Frame", "check_press"]
