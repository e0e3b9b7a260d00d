"""The options of planning, each declared once.

`Planner.plan`, the command line, batch files and the page all take their options from `PlanOptions`.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from sightbuild.bricks import LEGO, MAX_SIZE, Library, colors
from sightbuild.errors import BadInput, check_choice, check_count
from sightbuild.messages import Message, Option

if TYPE_CHECKING:
    from sightbuild.bricks.inventory import Inventory

File = str | PathLike[str]
MAX_PARTICLES, MAX_SEED, MAX_VARIANTS = 1000, 2**63 - 1, 24
MAX_PARTS = 1_000_000
AXES = ("x", "y", "z", "-x", "-y", "-z")


@dataclass(frozen=True)
class Declaration:
    """How an option is written outside Python."""

    type: type
    help: str
    choices: tuple[str, ...] = ()
    many: bool = False  # It takes a list.
    within: tuple[int, int] | None = None  # The range of a whole number.
    on_page: bool = False
    in_batch: bool = True  # A line of a batch file may set it. No file may choose a server to send things to.
    recorded: bool = False  # The plan file keeps it under `settings`.


def _option(default: Any, type: type, help: str, **more: Any) -> Any:
    return field(default=default, metadata={"declaration": Declaration(type, help, **more)})


@dataclass(frozen=True, kw_only=True)
class PlanOptions:
    """One request for a plan, checked on creation. docs/planning.md explains each option."""

    text: str | None = field(
        default=None,
        kw_only=False,
        metadata={"declaration": Declaration(str, 'What to build, such as "a red armchair".', on_page=True)},
    )
    image: File | Sequence[File] | None = _option(
        None, Path, "A photo or drawing to build. Repeat it for more views.", many=True
    )
    style: Literal["auto", "kind", "figure", "mosaic"] = _option(
        "auto",
        str,
        "What to make of a picture: a catalogue model (kind), its own outline (figure) or a flat mosaic.",
        choices=("auto", "kind", "figure", "mosaic"),
        on_page=True,
    )
    point: Sequence[float] | None = _option(
        None,
        float,
        "A point on the picture's subject, as X and Y from 0 to 1.",
        many=True,
        on_page=True,
    )
    shape: File | None = _option(None, Path, "A mesh, voxel or brick file to build.")
    blueprint: File | None = _option(None, Path, "A blueprint to build, such as a plan's blueprint.yaml.")
    vlm: str | None = _option(
        None, str, "Have a language model design it, at this OpenAI-compatible URL.", in_batch=False
    )
    vlm_model: str | None = _option(None, str, "The model on that server, if it has several.", in_batch=False)
    timeout: float = _option(
        300.0, float, "Seconds to wait for each of the server's replies.", in_batch=False
    )
    scene: Any = _option(None, Path, "A scan, a video or photos to copy an object from.", many=True)
    object: Any = _option(None, str, 'What to copy from the scene, such as "the chair nearest the door".')
    scale: float | str | None = _option(None, str, "A copy's scale, such as 1:12.")
    frames: int = _option(4, int, "How many of the scene's pictures to measure in.")
    known: str | None = _option(None, str, 'One real size that sets the scale, such as "door height=2.03m".')
    size: int | None = _option(
        None, int, "The model's longest side, in studs.", within=(1, MAX_SIZE), on_page=True, recorded=True
    )
    max_parts: int | None = _option(
        None,
        int,
        "Build the largest model that needs at most this many parts.",
        within=(1, MAX_PARTS),
        on_page=True,
        recorded=True,
    )
    parts: Literal["bricks", "plates", "all"] | None = _option(
        None,
        str,
        "Which parts to use. By hand the default is all, which adds tiles and slopes.",
        choices=("bricks", "plates", "all"),
        on_page=True,
    )
    color: str | None = _option(None, str, "The model's main colour.", on_page=True)
    builder: Literal["robot", "hand"] = _option(
        "robot", str, "Who will build it. Choose hand for a person.", choices=("robot", "hand"), on_page=True
    )
    seed: int = _option(0, int, "Another seed gives another plan.", within=(0, MAX_SEED), on_page=True)
    force: bool = _option(
        False, bool, "If the thing is unknown, build the most similar known one.", on_page=True
    )
    hollow: bool = _option(False, bool, "Hollow the model out, to save parts.", on_page=True, recorded=True)
    base: bool = _option(False, bool, "Add a stand.", on_page=True, recorded=True)
    press: float | None = _option(
        None, float, "Add scaffolds under steps that would not bear this many newtons.", recorded=True
    )
    library: "File | Library | None" = _option(
        None, Path, "The block set: lego, duplo, or a file that defines one."
    )
    inventory: "File | Inventory | None" = _option(
        None, Path, "Use only the parts in this Rebrickable or BrickLink list."
    )
    up: str | None = _option(None, str, f"The shape file's upward axis: {', '.join(AXES)}.", on_page=True)
    palette: Sequence[str] | None = _option(None, str, "The colours that may be used.", many=True)
    keep_bricks: bool = _option(
        False, bool, "Keep a brick file's parts, and only reorder them and add scaffolds.", on_page=True
    )
    sampler: Literal["smc", "topk"] = _option(
        "smc",
        str,
        "The search method. topk is faster, but needs more scaffolds.",
        choices=("smc", "topk"),
        recorded=True,
    )
    proposal: Literal["learned", "geometric"] | Callable[..., Any] | None = _option(
        None,
        str,
        "What suggests bricks to the search. The default is geometric.",
        choices=("learned", "geometric"),
    )
    particles: int = _option(
        20, int, "How many partial builds the search keeps.", within=(1, MAX_PARTICLES), recorded=True
    )
    candidate_temperature: float = _option(
        1.0, float, "How randomly the learned proposal picks positions.", recorded=True
    )
    class_temperature: float = _option(
        1.0, float, "How randomly the learned proposal picks block types.", recorded=True
    )
    imagine: bool = _option(
        True, bool, "Make a shape first, or else build straight from the prompt.", recorded=True
    )

    def __post_init__(self) -> None:
        for name, declared in DECLARED.items():
            _check(name, declared, getattr(self, name))
        if self.color is not None:
            self.__dict__["color"] = colors.by_name(self.color).name
        if not self.imagine:
            self.refuse(Option("imagine", False), "size", "max_parts", "hollow", "base")
            if self.proposal not in (None, "learned"):
                raise conflict(Option("imagine", False), Option("proposal", "geometric"))
        if self.parts not in (None, "bricks") and (obstacle := self._needs_plain_bricks()):
            cause, bricks = "{obstacle} takes only plain bricks.", Option("parts", "bricks")
            cures = ["Use {bricks}.", "For plates and slopes, use {hand}."][
                : 2 if self.builder == "robot" else 1
            ]
            hand = Option("builder", "hand")
            raise BadInput(
                Message("plain-bricks-only", cause, *cures, obstacle=obstacle, bricks=bricks, hand=hand)
            )
        if self.chosen_proposal == "learned":
            self.refuse(Option("proposal", "learned"), "max_parts")
        if self.chosen_proposal != "geometric" and self.inventory is not None:
            raise BadInput("An inventory works only with the geometric proposal.")
        if self.chosen_proposal == "learned" and self.blocks.footprints != LEGO.footprints:
            cause, geometric = "The learned proposal knows only the default bricks.", "geometric"
            raise BadInput(Message("learned-bricks", cause, "Use {o}.", o=Option("proposal", geometric)))

    def given(self, name: str) -> bool:
        """Whether the option is set: it is neither empty nor at its default."""
        value = getattr(self, name)
        return value is not DEFAULTS[name] and value not in (DEFAULTS[name], [], (), "")

    def refuse(self, cause: Option, *names: str) -> None:
        """Raise BadInput if any of the named options is given, since `cause` leaves it nothing to do."""
        if name := next(filter(self.given, names), None):
            raise conflict(cause, Option(name, False if DEFAULTS[name] is True else None))

    @property
    def chosen_proposal(self) -> Literal["learned", "geometric"] | Callable[..., Any]:
        return self.proposal or ("geometric" if self.imagine else "learned")

    @property
    def part_set(self) -> Literal["bricks", "plates", "all"]:
        return self.parts or ("bricks" if self._needs_plain_bricks() else "all")

    @property
    def fine(self) -> bool:
        """Whether shapes are wanted on a grid one plate high."""
        return self.part_set != "bricks"

    def _needs_plain_bricks(self) -> str | None:
        """What rules out plates and slopes, if anything does."""
        if self.builder == "robot":
            return "A robot"
        if self.chosen_proposal != "geometric":
            return "That proposal"
        return None if self.blocks == LEGO else "That library"

    @property
    def population(self) -> int:
        """The number of particles. Top-K is the same search with one."""
        return 1 if self.sampler == "topk" else self.particles

    @property
    def images(self) -> list[Path]:
        return paths(self.image)

    @property
    def allowed_colors(self) -> Sequence[str] | None:
        return [self.color] if self.color else self.palette

    @cached_property
    def blocks(self) -> Library:
        """The block set that `library` names."""
        from sightbuild.formats.library_file import read_library

        return (
            self.library
            if isinstance(self.library, Library)
            else read_library(str(self.library or LEGO.name))
        )

    @cached_property
    def stock(self) -> Any:
        """What the `inventory` file holds, or None."""
        from sightbuild.formats.inventories import read_inventory

        if isinstance(self.inventory, str | PathLike):
            return read_inventory(Path(self.inventory), self.blocks)
        return self.inventory

    @property
    def input_files(self) -> list[Path]:
        """Every file or folder that planning reads, and so must not replace."""
        given = (getattr(self, name) for name, declared in DECLARED.items() if declared.type is Path)
        return [
            path for value in given if isinstance(value, str | PathLike | Sequence) for path in paths(value)
        ]

    def record(self) -> dict[str, Any]:
        """The plan file's `settings`."""
        values = {name: getattr(self, name) for name, declared in DECLARED.items() if declared.recorded}
        proposal = "own" if callable(self.proposal) else self.chosen_proposal
        return {"proposal": proposal, "parts": self.part_set} | {
            name: value for name, value in values.items() if value is not None
        }


DECLARED: dict[str, Declaration] = {each.name: each.metadata["declaration"] for each in fields(PlanOptions)}
DEFAULTS: dict[str, Any] = {each.name: each.default for each in fields(PlanOptions)}


def paths(files: File | Sequence[File] | None) -> list[Path]:
    """One path or several, as a list."""
    return [Path(files)] if isinstance(files, str | PathLike) else [Path(file) for file in files or ()]


def conflict(first: Option, second: Option) -> BadInput:
    cause = "{first} cannot go with {second}."
    return BadInput(Message("conflicting-options", cause, "Leave one out.", first=first, second=second))


def _check(name: str, declared: Declaration, value: Any) -> None:
    if value is None and DEFAULTS[name] is None:
        return
    if declared.choices and not (name == "proposal" and callable(value)):
        check_choice(name, value, declared.choices)
    if declared.within:
        check_count(name, value, *declared.within)
    if name == "point":
        if not (len(value) == 2 and all(isinstance(each, int | float) and 0 <= each <= 1 for each in value)):
            cause = "{option} must be two numbers from 0 to 1, across and down, not {value!r}."
            raise BadInput(Message("out-of-range", cause, option=Option(name), value=value))
    elif declared.type is float and not (isinstance(value, int | float) and 0.001 <= value < math.inf):
        cause = "{option} must be a number of at least 0.001, not {value!r}."
        raise BadInput(Message("out-of-range", cause, option=Option(name), value=value))
