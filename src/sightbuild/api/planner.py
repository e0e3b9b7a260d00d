"""Planning from words, pictures, a shape file or an object in a scene."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from sightbuild import formats, progress
from sightbuild.api.plan import Plan
from sightbuild.bricks import LEGO, Build, Builder, Library, colors
from sightbuild.errors import BadInput, check_count
from sightbuild.formats.library_file import read_library
from sightbuild.formats.parts_lists import read_inventory
from sightbuild.language.kinds import KINDS
from sightbuild.planning.proposals.custom import Proposal
from sightbuild.planning.sequencing.sequence import sequence
from sightbuild.planning.settings import Settings
from sightbuild.planning.tiling.notes import on_separate_pieces
from sightbuild.shapes.load import GRID_SUFFIXES, MESH_UP, load_shape

if TYPE_CHECKING:
    from PIL import Image

    from sightbuild.api.copying import Source
    from sightbuild.api.observations import Record
    from sightbuild.api.observer import Observer
    from sightbuild.models.shape.networks import Imagination

File = str | PathLike[str]
MAX_CHARACTERS = 2000
MAX_PICTURES = 16
MAX_VARIANTS = 24
PICTURE_PIXELS = 640
_PICTURE_FILE = re.compile(r"\.(?:jpe?g|png|hei[cf]|webp|avif|bmp|gif|tiff?)$", re.IGNORECASE)


class Planner:
    """Loads its models on first use, then keeps them.

    `weights` is a folder that `sightbuild train` wrote. `observer` measures scenes, and may be shared.
    `on_progress` is called with what is being done, and the share of that which is done or None.
    """

    def __init__(
        self,
        weights: File | None = None,
        observer: "Observer | None" = None,
        on_progress: progress.Listener | None = None,
    ) -> None:
        self._on_progress = on_progress
        self._weights = None if weights is None else Path(weights)
        if observer is not None:
            self.observer = observer

    @cached_property
    def observer(self) -> "Observer":
        from sightbuild.api.observer import Observer

        return Observer()

    @cached_property
    def models(self) -> "Imagination":
        from sightbuild.models.shape.networks import Imagination

        return Imagination(self._weights)

    def plan(
        self,
        text: str | None = None,
        *,
        image: File | Sequence[File] | None = None,
        shape: File | None = None,
        scene: "Source | None" = None,
        object: "str | int | Record | None" = None,
        size: int | None = None,
        scale: float | str | None = None,
        seed: int = 0,
        force: bool = False,
        builder: Builder = "robot",
        color: str | None = None,
        sampler: Literal["smc", "topk"] = "smc",
        proposal: Literal["learned", "geometric"] | Proposal | None = None,
        particles: int = 20,
        candidate_temperature: float = Settings.candidate_temperature,
        class_temperature: float = Settings.class_temperature,
        imagine: bool = True,
        hollow: bool = False,
        base: bool = False,
        press: float | None = None,
        library: File | Library | None = None,
        inventory: File | None = None,
        up: str | None = None,
        palette: Sequence[str] | None = None,
        keep_bricks: bool = False,
        frames: int = 4,
        known: str | None = None,
    ) -> Plan:
        """A plan from `text`, from `image` (one path or several), from both, or from a `shape` file.

        Or a copy of an `object` in a `scene`. The scene may also be what `Observer.locate` or `ask` returned,
        and the object is then a description, an entry of its `objects`, or an index into them.

        The other arguments are the options of `sightbuild plan`. Raises BadInput for a prompt, option or
        file that cannot be used, and NoPlan when no plan keeps the promises.
        """
        began = time.perf_counter()
        check_count("seed", seed, 0, 2**63 - 1)
        color = colors.by_name(color).name if color is not None else None
        blocks = library if isinstance(library, Library) else read_library(str(library or LEGO.name))
        settings = Settings(
            builder=builder,
            sampler=sampler,
            proposal=proposal or ("geometric" if imagine else "learned"),
            particles=particles,
            candidate_temperature=candidate_temperature,
            class_temperature=class_temperature,
            imagine=imagine,
            size=size,
            hollow=hollow,
            base=base,
            press=press,
            library=blocks,
            inventory=None if inventory is None else read_inventory(Path(inventory), blocks),
        )
        rng = np.random.default_rng(seed)
        alone = text is None and not image and settings.proposal != "learned"
        with progress.listening(self._on_progress):
            if scene is not None:
                if not alone or shape or up or keep_bricks:
                    raise BadInput(
                        "A --scene is planned alone, by the geometric proposal. Name what to copy with "
                        "--object, and repeat --scene for each of several photos."
                    )
                from sightbuild.api.copying import Copying, read_scale

                paints, ratio = [color] if color else palette, read_scale(scale)
                copying = Copying(self.models, self.observer, settings, paints, ratio, frames, known)
                build = copying.plan(scene, object, rng)
            elif object is not None or scale is not None or known is not None:
                raise BadInput("--object, --scale and --known are for a --scene.")
            elif shape is None:
                if up or palette or keep_bricks:
                    raise BadInput("--up, --palette and --keep-bricks are for a --shape file.")
                build = self._from_prompt(*read_prompt(text, image), force, color, settings, rng)
            elif not alone:
                raise BadInput(
                    "A --shape file is planned alone, by the geometric proposal: give no text or picture."
                )
            elif keep_bricks:
                if up or palette:
                    raise BadInput("--keep-bricks keeps the file's bricks, so leave out --up and --palette.")
                build = _painted(
                    _reordered(Path(shape), settings, None if library is None else blocks), color
                )
            else:
                build = _from_shape(Path(shape), up, [color] if color else palette, settings, rng)
                build = build if inventory else _painted(build, color)
        given = {"shape": Path(shape).name} if shape else {}
        apart = on_separate_pieces(build, can_add_base=imagine and not keep_bricks)
        notes = list(dict.fromkeys([*build.details.get("notes", ()), *apart]))
        build = build.detailed(**given, seed=int(seed), settings=settings.record(), notes=notes)
        return Plan(build, time.perf_counter() - began)

    def variants(self, count: int, text: str | None = None, *, seed: int = 0, **options: Any) -> list[Plan]:
        """Up to `count` different plans, from seeds that count up from `seed`. Options are as for `plan`."""
        check_count("variants", count, 1, MAX_VARIANTS)
        plans: dict[frozenset[Any], Plan] = {}
        for attempt in range(3 * count):
            plan = self.plan(text, seed=seed + attempt, **options)
            cells = frozenset((*cell, brick.z) for brick in plan.bricks for cell in brick.footprint)
            plans.setdefault(frozenset(plan.bricks) if options.get("shape") else cells, plan)
            if len(plans) == count:
                break
        return list(plans.values())

    def _from_prompt(
        self,
        text: str | None,
        pictures: "dict[Path, Image.Image]",
        force: bool,
        color: str | None,
        settings: Settings,
        rng: np.random.Generator,
    ) -> Build:
        progress.report("Loading the models")
        from sightbuild.language.prompts.color import color_for
        from sightbuild.language.prompts.unfollowed import unmet, wanted
        from sightbuild.planning.prompted import plan_prompt

        if text and not pictures and not wanted(text):
            raise BadInput(
                'The prompt says only what not to build. Say what to build, such as "an armchair".'
            )
        understood = self.models.understand(text, pictures)
        if understood.doubt and not force:
            raise BadInput(
                f"{understood.doubt} It knows: {', '.join(self.models.kinds)}. --force tries anyway."
            )
        color = color or color_for(text or "", understood.kind)
        build = plan_prompt(self.models, understood.prompt, settings, rng, color)
        if settings.inventory is None:
            color = color or KINDS[understood.kind].color
            build = build.painted(color)
        notes = (
            [f"{understood.doubt} This is its nearest kind: {understood.kind}."] if understood.doubt else []
        )
        given = {"prompt": text, "images": [path.name for path in pictures], "kind": understood.kind}
        notes += [*unmet(text or "", understood.kind, color), *build.details.get("notes", ())]
        return replace(
            build, details={**{k: v for k, v in given.items() if v}, **build.details, "notes": notes}
        )


def summary_of(plan: Plan) -> dict[str, Any]:
    """The plan's summary, with a copy's scale."""
    details = plan.build.details
    return plan.summary() | {
        key: details[key] for key in ("object", "scale", "real_size_m") if key in details
    }


def read_prompt(
    text: str | None, image: File | Sequence[File] | None
) -> "tuple[str | None, dict[Path, Image.Image]]":
    paths = [Path(image)] if isinstance(image, str | PathLike) else [Path(path) for path in image or ()]
    text = " ".join((text or "").encode(errors="replace").decode().split())
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"The prompt has {len(text)} characters. Keep it to {MAX_CHARACTERS}.")
    if not paths and not any(character.isalnum() for character in text):
        raise BadInput(
            'The prompt is empty. Say what to build, such as "an armchair", or give --image or --shape.'
        )
    if _PICTURE_FILE.search(text) or text.lower().endswith(
        (*MESH_UP, *GRID_SUFFIXES, *formats.BRICK_SUFFIXES)
    ):
        raise BadInput(
            f"The prompt {text[-200:]!r} is the name of a file. Give that file as --image or --shape."
        )
    if len(paths) > MAX_PICTURES:
        raise BadInput(f"Give at most {MAX_PICTURES} pictures, not {len(paths)}.")
    return text or None, {path: _picture(path) for path in paths}


def _picture(path: Path) -> "Image.Image":
    from sightbuild.pictures import is_blank, read_picture

    if is_blank(picture := read_picture(path, PICTURE_PIXELS)):
        raise BadInput(f"{path} is blank. Give a photo or a sketch of one object.")
    return picture


def _from_shape(
    path: Path, up: str | None, palette: Sequence[str] | None, settings: Settings, rng: np.random.Generator
) -> Build:
    progress.report(f"Reading {path.name}")
    edits: dict[str, Any] = {name: getattr(settings, name) for name in ("size", "hollow", "base", "library")}
    return settings.plan_shape(load_shape(path, palette=palette, up=up, **edits), rng)


def _reordered(path: Path, settings: Settings, library: Library | None) -> Build:
    if settings.size or settings.hollow or settings.base or settings.inventory is not None:
        raise BadInput(
            "--keep-bricks keeps the file's bricks, so leave out --size, --hollow, --base and --inventory."
        )
    build = formats.read_build(path, library)
    return sequence(build.bricks, build.library, settings.builder, settings.press)


def _painted(build: Build, color: str | None) -> Build:
    return build if color is None else build.painted(color)
