"""Refusals for an inventory that cannot make a model, with what would do."""

from sightbuild.bricks import PLATES_PER_LAYER, Build, studded_box
from sightbuild.errors import NoPlan
from sightbuild.messages import Message, Option
from sightbuild.planning.supply import Supply
from sightbuild.shapes.paint import exposed
from sightbuild.shapes.shape import Shape

CODE = "inventory-short"
_SMALLER = "A {size} of about {studs} may fit."
_LEAST_FILLED = 0.6  # Plates and slopes leave some of a thin shape's edge cells empty.


def check_volume(shape: Shape, supply: Supply) -> None:
    """Refuse if all the inventory's parts together are too small. A fine shape's core may be empty."""
    plates = 1 if shape.fine else PLATES_PER_LAYER
    has = sum(supply.owned[supply.key(part)] * len(part.cells) for part in supply.parts) // plates
    needs = int((exposed(shape.cells) if shape.fine else shape.cells).sum())
    if has < needs * (_LEAST_FILLED if shape.fine else 1) and (supply.library.part(1, 1) or not has):
        cause = (
            "The shape has {needs} cells to fill, and the inventory fills only {has}: it is short of {short}."
        )
        studs = _size_for(max(shape.cells.shape[:2]), shape.cells.shape[2] * plates, has / shape.cells.sum())
        cures = [_SMALLER] if studs > 1 else []
        data = {"needs": needs, "has": has, "short": needs - has, "size": Option("size"), "studs": studs}
        if not shape.fine and Supply(supply.library, "plates", supply.inventory).has("plate"):
            cures.append("Its plates are used only with {hand} and {plates}.")
            data |= {"hand": Option("builder", "hand"), "plates": Option("parts", "all")}
        raise NoPlan(Message(CODE, cause, "Add parts.", *cures, **data))


def check_parts(build: Build, supply: Supply) -> None:
    """Refuse a build that takes more of some part than the inventory holds."""
    if not (short := supply.shortfall(build)):
        return
    parts = {supply.key(part): part for part in (studded_box(1, 1, 1), *supply.catalog)}
    listed = ", ".join(f"{count} of {parts[key].name}" for key, count in sorted(short.items()))
    cause, cures = "The inventory is short: the nearest plan found needs more parts ({listed}).", []
    blocks = sum(len(scaffold.blocks) for scaffold in build.scaffolds)
    if blocks and short[supply.key(studded_box(1, 1))]:
        cause += " Its scaffolds take {blocks} 1x1 blocks."
        cures = ["With {hand}, it needs few or no scaffolds."] if build.builder == "robot" else []
    cures += ["Add those parts.", "A smaller {size} may fit.", "{hollow} saves parts in a thick model."]
    options = {"hand": Option("builder", "hand"), "size": Option("size"), "hollow": Option("hollow")}
    raise NoPlan(Message(CODE, cause, *cures, listed=listed, short=dict(short), blocks=blocks, **options))


def _size_for(studs: int, plates: int, share: float) -> int:
    """The size at which a model would have somewhat less than this share of its volume."""
    return int(max(studs, plates / PLATES_PER_LAYER) * (0.7 * share) ** (1 / 3))
