"""The parts and colours that a plan may use: those that have been made, or else those in an inventory."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from sightbuild.bricks import (
    LEGO,
    PLATES_PER_LAYER,
    Block,
    Build,
    Family,
    Library,
    Part,
    PartSet,
    all_parts,
    colors,
    parts_in,
    studded_box,
)
from sightbuild.bricks.availability import colors_of, made
from sightbuild.bricks.inventory import Inventory, Lot, key_of, used_by
from sightbuild.messages import Message
from sightbuild.shapes.paint import exposed, nearest
from sightbuild.shapes.shape import ANY_COLOR, Shape

_SKIN_DEPTH = 1.5  # A part that shows reaches about this many cells into the model.


@dataclass(frozen=True, eq=False)
class Supply:
    """The parts of `part_set` in a library. With an `inventory`, only as many as it holds."""

    library: Library = LEGO
    part_set: PartSet = "bricks"
    inventory: Inventory | None = None

    @cached_property
    def owned(self) -> Counter[str]:
        """How many of each part the inventory holds, in any colour."""
        totals: Counter[str] = Counter()
        for (key, _), count in (self.inventory or {}).items():
            totals[key] += count
        return totals

    @cached_property
    def catalog(self) -> tuple[Part, ...]:
        """The unturned parts of the set, owned or not, and the inventory's other plain sizes."""
        if self.part_set == "bricks":
            return tuple(studded_box(size.length, size.width) for size in self.library.parts)
        usual = parts_in(self.part_set)
        if self.inventory is None:
            return usual
        families = {part.family for part in usual}
        boxes = (part for part in all_parts() if part.is_box and part.plates in (1, PLATES_PER_LAYER))
        owned = (part for part in boxes if part.family in families and self.owned[part.number or ""] > 0)
        return tuple(dict.fromkeys((*usual, *owned)))

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return tuple(
            part for part in self.catalog if self.inventory is None or self.owned[self.key(part)] > 0
        )

    def key(self, part: Part) -> str:
        return key_of(part, self.library)

    def has(self, *families: Family) -> bool:
        return any(part.family in families for part in self.parts)

    def offers(self, part: Part, color: str | None) -> bool:
        """Whether the part is owned in this colour, or with no inventory, has been made in it."""
        key = self.key(part)
        if self.inventory is None:
            return color is None or not colors_of(key) or made(key, color)
        return (self.owned[key] if color is None else self.inventory.get((key, color), 0)) > 0

    def repainted(self, shape: Shape) -> Shape:
        """The shape in the nearest colours that can be had, with a note on each change."""
        if shape.paint is None:
            return shape
        if self.inventory is None:
            easy = tuple(color.name for color in colors.EASY)
            given = [name if self._is_stocked(name) else closest(name, easy) for name in shape.palette]
            cause = "Too few parts have been made in some colours, so the model has {swaps}."
        else:
            if not self._volumes:
                return replace(shape, paint=None, palette=())
            skin = shape.paint[exposed(shape.cells)]
            volume = _SKIN_DEPTH * (1 if shape.fine else PLATES_PER_LAYER)
            given = [self._owned_color(c, volume * (skin == k).sum()) for k, c in enumerate(shape.palette)]
            cause = "The inventory lacks some colours, so the model has {swaps}."
        used = np.unique(shape.paint[shape.paint >= 0]).tolist()
        changes = [(shape.palette[k], given[k]) for k in used if shape.palette[k] != given[k]]
        swaps = ", ".join(f"{other} for {asked}" for asked, other in changes)
        notes = [Message("color-replaced", cause, swaps=swaps)] if changes else []
        palette = tuple(dict.fromkeys(given[k] for k in used))
        index = np.array([*(palette.index(c) if c in palette else 0 for c in given), ANY_COLOR], np.int8)
        return replace(shape, paint=index[shape.paint], palette=palette, notes=(*shape.notes, *notes))

    @cached_property
    def _volumes(self) -> dict[str, int]:
        """For each known colour, how many cells of a plate's height the inventory's usable parts fill."""
        sizes, volumes = {self.key(part): len(part.cells) for part in self.parts}, dict[str, int]()
        for (key, color), count in (self.inventory or {}).items():
            if count > 0 and key in sizes and color and colors.find(color):
                volumes[color] = volumes.get(color, 0) + count * sizes[key]
        return volumes

    def _owned_color(self, color: str, needed: float) -> str:
        """The colour if it is owned, or else the closest that can fill `needed` cells, if any can."""
        enough = tuple(name for name, volume in self._volumes.items() if volume >= needed or name == color)
        return closest(color, enough or tuple(self._volumes))

    def _is_stocked(self, color: str) -> bool:
        """Whether the two smallest bricks come in the colour, so that any wall can."""
        bricks = sorted(
            (part for part in self.parts if part.is_plain_brick), key=lambda part: part.nx * part.ny
        )
        return all(self.offers(part, color) for part in bricks[:2])

    def shortfall(self, build: Build) -> Counter[str]:
        """How many more of each part the build takes than the inventory holds, scaffolds included."""
        needed: Counter[str] = Counter()
        for (key, _), count in used_by(build).items():
            needed[key] += count
        return needed - self.owned

    def has_clear_columns(self, build: Build) -> bool:
        """Whether there are clear parts for the scaffolds that stay in the model."""
        staying = (block for scaffold in build.scaffolds if scaffold.stays for block in scaffold.blocks)
        wanted = Counter[Lot]((self.key(block.part), "trans clear") for block in staying)
        return self.inventory is None or not wanted - Counter(self.inventory)

    def off_color(self, blocks: Sequence[Block]) -> int:
        """How many of the blocks the inventory does not hold in the colour that they ask for."""
        wanted = Counter[Lot]((self.key(block.part), block.color) for block in blocks if block.color)
        return (wanted - Counter(self.inventory or {})).total()

    def colored(self, build: Build) -> Build:
        """The build in real colours. Its parts come with the one they ask for, or none if hidden."""
        given = iter(self._as_made(build.bricks) if self.inventory is None else self._as_owned(build.bricks))
        own = set(map(id, build.bricks))
        return replace(build, steps=tuple(next(given) if id(step) in own else step for step in build.steps))

    def _as_made(self, blocks: Sequence[Block]) -> list[Block]:
        ranked = [color for color, _ in Counter(block.color for block in blocks if block.color).most_common()]

        @cache
        def real(part: Part, asked: str | None) -> str | None:
            offered = [color for color in ([asked] if asked else ranked) if self.offers(part, color)]
            if offered:
                return offered[0]
            return closest(asked, colors_of(self.key(part))) if asked else colors_of(self.key(part))[0]

        if not ranked:
            return list(blocks)
        return [replace(b, color=real(b.part, b.color), any_color=b.color is None) for b in blocks]

    def _as_owned(self, blocks: Sequence[Block]) -> list[Block]:
        """Colours from an inventory that has enough of each part.

        Those that can have the colour they ask for come first, then those that take the nearest that is left.
        Those that ask for none use up one colour after another, the most plentiful first.
        """
        left = Counter(self.inventory or {})
        plenty: Counter[str | None] = Counter()
        for (_, color), count in left.items():
            plenty[color] += count
        ranked = sorted(plenty, key=lambda color: (color is None, -plenty[color]))
        given: dict[int, Block] = {}
        for turn in ("exact", "nearest", "any"):
            for index, block in enumerate(blocks):
                if index in given or (block.color is None and turn != "any"):
                    continue
                key = self.key(block.part)
                choices = tuple(color for color in ranked if left[key, color] > 0)
                if turn != "exact" or block.color in choices:
                    known = tuple(color for color in choices if color and colors.find(color))
                    color = closest(block.color, known) if block.color and known else choices[0]
                    left[key, color] -= 1
                    given[index] = replace(block, color=color)
        return [given[index] for index in range(len(blocks))]


@cache
def closest(color: str, choices: tuple[str, ...]) -> str:
    """The choice that looks most like the colour, and if there is one, is as clear or opaque as it."""
    if color in choices:
        return color

    def clear(name: str) -> bool:
        return bool((known := colors.find(name)) and known.transparent)

    alike = [name for name in choices if clear(name) == clear(color)] or choices
    return alike[nearest(np.array([colors.rgb(color)]), alike)[0]]
