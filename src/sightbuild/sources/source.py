"""What every source of shapes offers, and what it may use."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Subject

if TYPE_CHECKING:
    from sightbuild.copying.choosing import Locator
    from sightbuild.models.shape.networks import ShapeModel


class Tools(Protocol):
    """The costly things that a planner keeps between plans. Each is loaded when it is first used."""

    weights: Path | None  # The folder of the user's own shape model.

    @property
    def models(self) -> "ShapeModel": ...

    @property
    def observer(self) -> "Locator": ...


@dataclass(frozen=True)
class Source:
    """The option `chosen_by` selects it. It `takes` options that other sources may refuse.

    If it `uses_networks`, a batch understands its requests in one process, so its subjects must be picklable.
    """

    chosen_by: str
    takes: tuple[str, ...]
    understand: Callable[[PlanOptions, Tools], Subject]
    uses_networks: bool = False
