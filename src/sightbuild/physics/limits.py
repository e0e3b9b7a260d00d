"""The default press, and how much work a verdict may cost."""

from sightbuild.errors import BadInput

PRESS_NEWTONS = 5.0  # The push that seats a part.
EXACT_FROM = 0.5  # A stress below this may be reported as an upper bound.
PROGRAM_BLOCKS = 1500  # The largest model whose whole linear program is solved without being asked for.
_MAX_NEWTONS = 1000


def check_press(newtons: float) -> None:
    """Raises BadInput for a press that is not positive, or is beyond any builder."""
    if not 0 < newtons <= _MAX_NEWTONS:
        raise BadInput(f"The press must be above 0 and at most {_MAX_NEWTONS} newtons, not {newtons}.")
