"""How a plan is searched for, checked once so that nothing later has to."""

import math
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from sightbuild.bricks import LEGO, Build, Builder, Library
from sightbuild.errors import BadInput, check_choice, check_count
from sightbuild.planning.proposals import custom, geometric
from sightbuild.planning.sequencing.sequence import sequence
from sightbuild.planning.tiling.notes import notes_on
from sightbuild.shapes import edit
from sightbuild.shapes.shape import Shape

MAX_PARTICLES = 1000


@dataclass(frozen=True)
class Sampling:
    """How the learned proposal draws its blocks."""

    particles: int = 20
    candidate_temperature: float = 1.0
    class_temperature: float = 1.0
    checks: bool = True  # False is the published setting, which can give a block that tips.


@dataclass(frozen=True)
class Settings:
    builder: Builder = "robot"
    sampler: Literal["smc", "topk"] = "smc"
    proposal: Literal["learned", "geometric"] | custom.Proposal = "geometric"
    particles: int = 20
    candidate_temperature: float = 1.0
    class_temperature: float = 1.0
    imagine: bool = True
    size: int | None = None
    hollow: bool = False
    base: bool = False
    press: float | None = None
    library: Library = LEGO
    inventory: geometric.Inventory | None = None

    def __post_init__(self) -> None:
        check_choice("builder", self.builder, ("robot", "hand"))
        check_choice("sampler", self.sampler, ("smc", "topk"))
        if not callable(self.proposal):
            check_choice("proposal", self.proposal, ("learned", "geometric"))
        elif self.inventory is not None:
            raise BadInput("Only the geometric proposal keeps to an inventory.")
        check_count("particles", self.particles, 1, MAX_PARTICLES)
        if self.size is not None:
            check_count("size", self.size, 1, edit.MAX_SIZE)
        for name in ("candidate_temperature", "class_temperature", "press"):
            value = getattr(self, name)
            if value is not None and not (isinstance(value, int | float) and 0.001 <= value < math.inf):
                raise BadInput(f"--{name.replace('_', '-')} must be a number from 0.001 up, not {value!r}.")
        if not self.imagine and (self.proposal != "learned" or self.size or self.hollow or self.base):
            raise BadInput(
                "--no-imagine leaves no shape for --proposal geometric, --size, --hollow or --base."
            )
        if self.proposal == "learned" and (
            self.library.footprints != LEGO.footprints or self.inventory is not None
        ):
            raise BadInput(
                "The learned proposal knows only the default bricks, in any number. Use --proposal geometric."
            )

    @property
    def population(self) -> int:
        """Top-K is the same search with a single sequence."""
        return 1 if self.sampler == "topk" else self.particles

    @property
    def sampling(self) -> Sampling:
        return Sampling(self.population, self.candidate_temperature, self.class_temperature)

    def edited(self, shape: Shape) -> Shape:
        shape = edit.resize(shape, self.size) if self.size else shape
        shape = edit.hollow(shape) if self.hollow else shape
        return edit.with_base(shape) if self.base else shape

    def plan_shape(self, shape: Shape, rng: np.random.Generator) -> Build:
        if callable(self.proposal):
            bricks = custom.tile(self.proposal, shape, rng, self.library, self.builder, self.population)
            build = sequence(bricks, self.library, self.builder, self.press)
            return build.detailed(notes=notes_on(build, shape, False))
        return geometric.plan_shape(
            shape,
            rng,
            library=self.library,
            builder=self.builder,
            particles=self.population,
            inventory=self.inventory,
            press_newtons=self.press,
        )

    def record(self) -> dict[str, Any]:
        """For the plan file, which has keys of its own for the builder and the library."""
        return {
            k: "own" if callable(v) else v
            for k, v in vars(self).items()
            if v is not None and k not in ("builder", "library", "inventory")
        }
