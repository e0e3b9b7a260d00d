"""The pretrained networks that look at pictures. Each is loaded when it is first used, and then kept."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sightbuild.models.perception.embedders import Dino, Siglip
    from sightbuild.models.perception.sam2 import Sam2


@cache
def sam() -> "Sam2":
    from sightbuild.models.perception.sam2 import Sam2

    return Sam2()


@cache
def dino() -> "Dino":
    from sightbuild.models.perception.embedders import Dino

    return Dino()


@cache
def siglip() -> "Siglip":
    from sightbuild.models.perception.embedders import Siglip

    return Siglip()
