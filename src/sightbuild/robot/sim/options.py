"""What can be varied in a simulated build."""

import re
from dataclasses import dataclass
from pathlib import Path

from sightbuild.errors import BadInput, check_choice, check_count

VIDEOS = (".webm", ".mp4", ".gif", ".webp")
_NUMBER = r"\s*([-+]?(?:\d{1,4}\.?\d*|\.\d+))\s*"


@dataclass(frozen=True)
class Nudge:
    """Someone slides the baseplate, and turns it about its middle, while that block is being carried."""

    block: int
    x_mm: float
    y_mm: float
    degrees: float = 0.0

    @classmethod
    def read(cls, text: str) -> "Nudge":
        if not (found := re.fullmatch(rf"\s*(\d{{1,6}})\s*:{_NUMBER},{_NUMBER}(?:,{_NUMBER})?", text)):
            raise BadInput(
                f"Cannot read the baseplate's move {text[:50]!r}. Give a block's number, then millimetres "
                "along x and y, and degrees, as in 10:25,-15,5."
            )
        return cls(int(found[1]), float(found[2]), float(found[3]), float(found[4] or 0))


@dataclass(frozen=True)
class Simulation:
    """The plate and the camera are `error_mm` from where the arm believes, in a direction drawn by `seed`.

    With `waypoint_error_mm`, each block's waypoint is that far out in a direction of its own, so that nothing
    learned from one block helps with the next. A policy must answer within `policy_timeout_s`.
    """

    error_mm: float = 0.0
    seed: int = 0
    insertion: str = "compliant"
    camera: bool = True
    nudges: tuple[Nudge, ...] = ()
    realtime: bool = False
    waypoint_error_mm: float = 0.0
    policy_timeout_s: float = 5.0

    def __post_init__(self) -> None:
        check_choice("insertion", self.insertion, ("compliant", "stiff"))
        check_count("seed", self.seed, 0, 2**63 - 1)
        for name, mm in (("calibration", self.error_mm), ("waypoint", self.waypoint_error_mm)):
            if not 0 <= mm <= 10:
                raise BadInput(f"The {name} error must be from 0 to 10 mm, not {mm}.")
        if not 0 < self.policy_timeout_s <= 600:
            raise BadInput(
                f"The policy's time-out must be above 0 and at most 600 s, not {self.policy_timeout_s}."
            )


def check_video(path: Path) -> None:
    if path.suffix.lower() not in VIDEOS:
        raise BadInput(f"A video's name must end in {', '.join(VIDEOS)}, unlike {path}.")
