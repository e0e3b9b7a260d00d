"""What a booklet says and shows, apart from how a web page or a PDF lays it out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sightbuild.bricks import Brick, Build, Scaffold, Step, colors
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.placement import first_fault
from sightbuild.errors import BadInput
from sightbuild.formats import catalog, parts_lists
from sightbuild.instructions import maps, sprites, views
from sightbuild.instructions.figure import Figure
from sightbuild.instructions.model import Model
from sightbuild.instructions.stages import MAX_PIECES, Area, Stage, split

BY = "\N{MULTIPLICATION SIGN}"
_WHOLE_STUDS = 24  # a model up to this wide and deep is shown whole at every stage
_WINDOWS = (20, 14, 10)  # close-ups shrink until their cells, over all stages, are few enough
_MAP_CELLS = 420_000
_LONGEST_TEXT = 200


class Entry(NamedTuple):
    """A line of a list: its pictures, a bold heading and smaller lines."""

    figures: tuple[Figure, ...]
    heading: str
    details: tuple[str, ...]


@dataclass(frozen=True)
class Panel:
    """One numbered step. `alerts` are the notes that must not be missed."""

    heading: str
    view: Figure
    map: Figure | None = None
    entries: list[Entry] = field(default_factory=list)
    note: str = ""
    alerts: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Booklet:
    title: str
    facts: str
    alerts: list[str]
    cover: Figure
    parts: list[Entry]
    key: list[Entry]
    panels: Iterator[Panel]


def compose(build: Build) -> Booklet:
    if not build.bricks:
        raise BadInput("The plan holds no bricks, so there is nothing to write instructions for.")
    area = Area.around(build.steps)
    build = replace(
        build, steps=tuple(replace(s, x=s.x - area.left, y=s.y - area.front) for s in build.steps)
    )
    model = Model(build)
    stages, window = _stages(build, model.area)
    prompt = build.details.get("prompt")
    title = _short(prompt) if isinstance(prompt, str) else ""
    apart = len(pieces(build.finished))
    return Booklet(
        title[:1].upper() + title[1:] or "Brick model",
        _facts(build),
        _alerts(build, stages, apart),
        views.finished_view(model, plate=False),
        _parts(build, model),
        _key(build, model, stages),
        _panels(build, model, stages, window, apart),
    )


def _stages(build: Build, area: Area) -> tuple[list[Stage], tuple[int, int]]:
    """The stages, and the width and depth of their maps."""
    most_bricks = 5 if len(build.bricks) <= 400 else MAX_PIECES
    for side in _WINDOWS:
        whole = _WHOLE_STUDS if side == _WINDOWS[0] else side
        width, depth = (length if length <= whole else side for length in (area.width, area.depth))
        stages = split(build.steps, most_bricks, (width, depth))
        if len(stages) * side**2 <= _MAP_CELLS:
            break
    return stages, (width, depth)


def _window(whole: Area, stage: Stage, size: tuple[int, int]) -> Area:
    """The part of the grid around a stage's pieces."""
    new = Area.around(stage.steps)
    width, depth = max(size[0], new.width), max(size[1], new.depth)
    left = min(max((new.left + new.right - width) // 2, 0), whole.right - width)
    front = min(max((new.front + new.back - depth) // 2, 0), whole.back - depth)
    return Area(left, front, left + width, front + depth)


def _short(text: str) -> str:
    text = " ".join("".join(c for c in text[: 10 * _LONGEST_TEXT] if c.isprintable() or c.isspace()).split())
    return text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 3] + "..."


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _facts(build: Build) -> str:
    blocks, library = build.finished, build.library
    area, layers = Area.around(blocks), max(block.z for block in blocks) + 1
    sizes_mm = (area.width * library.pitch_mm, area.depth * library.pitch_mm, layers * library.height_mm)
    facts = [_counted(len(build.bricks), "brick")]
    if build.scaffolds:
        facts.append(_counted(sum(scaffold.height for scaffold in build.scaffolds), "scaffold block"))
    facts += [_counted(layers, "layer"), f" {BY} ".join(f"{mm / 10:.1f}" for mm in sizes_mm) + " cm"]
    return " \N{MIDDLE DOT} ".join(facts)


def _alerts(build: Build, stages: list[Stage], apart: int) -> list[str]:
    alerts = [f"The finished model is in {apart:,} pieces that no stud joins."] if apart > 1 else []
    if fault := first_fault(build.steps, "hand"):
        number = next(number for number, stage in enumerate(stages, 1) if fault.index < stage.end)
        alerts.append(
            f"Step {number} cannot be built in this order. "
            "Find an order that works with: sightbuild plan --shape FILE --keep-bricks"
        )
    return alerts


def _color_name(step: Step) -> str:
    if isinstance(step, Scaffold):
        return "clear, stays in" if step.stays else "scaffold"
    known = colors.find(step.color or colors.DEFAULT_COLOR)
    return known.name if known else _short(step.color or "")[:24]


def _parts(build: Build, model: Model) -> list[Entry]:
    counts: Counter[tuple[str, str, int, int, sprites.Paint]] = Counter()
    for step in build.steps:
        paint, blocks = sprites.paint_of(step), step.blocks
        width, length = sorted((blocks[0].nx, blocks[0].ny))
        counts[paint.kind, _color_name(step), width, length, paint] += len(blocks)
    entries = []
    for (_, color, width, length, paint), count in sorted(counts.items()):
        part = build.library.part(width, length)
        number = (part and part.number) or catalog.number_of(build.library, (width, length))
        details = (f"{width}{BY}{length} {color}", *([f"part {_short(number)[:24]}"] if number else []))
        entries.append(Entry((sprites.part(length, width, model.rise, paint),), f"{count:,}{BY}", details))
    if plate := parts_lists.baseplate(build):
        width, length = {n: size for size, n in catalog.baseplates(build.library).items()}[plate.number]
        details = (f"{width}{BY}{length} baseplate", f"part {plate.number}")
        entries.append(
            Entry((sprites.part(6, 6, 1, sprites.Paint(sprites.PLATE)),), f"{plate.quantity:,}{BY}", details)
        )
    return entries


def _key(build: Build, model: Model, stages: list[Stage]) -> list[Entry]:
    """What the marks mean. Only those that this booklet uses are listed."""
    paint, plate = sprites.paint_of(build.bricks[0]), model.plate
    corner = maps.place_name(Area(plate.left, plate.front, plate.left + 1, plate.front + 1))
    rows = [
        (
            sprites.tile(2, 2, sprites.Paint(sprites.PLATE), "old"),
            "The grid",
            "Letters run left to right, and numbers front to back. The first layer takes "
            f"{plate.width}{BY}{plate.depth} studs of baseplate, with {corner} at the front left.",
        ),
        (sprites.tile(2, 2, paint, "new"), "New bricks", "Add them in the order of their numbers."),
        (
            sprites.tile(2, 2, paint, "old"),
            "Pale bricks",
            "Already there. On the map, they are in the same layer.",
        ),
        (sprites.tile(2, 2, None, "old"), "Grey bricks", "On the map, the layer underneath."),
    ]
    if any(stage.from_below for stage in stages):
        text = "The new bricks go underneath: press them up into the bricks with dashed outlines."
        rows.append((sprites.tile(2, 2, None, "ghost"), "From below", text))
    if any(brick.hold for brick in build.bricks):
        text = "The model cannot bear this press alone. Pinch the new brick and the bricks that it joins together."
        rows.append((sprites.badge("1", None, True), "Hold here", text))
    scaffolds = {
        scaffold.stays: sprites.badge("1", sprites.paint_of(scaffold)) for scaffold in build.scaffolds
    }
    if False in scaffolds:
        text = f"A column of 1{BY}1 blocks that comes off at the end. Use any colour that stands out."
        rows.append((scaffolds[False], "Scaffold", text))
    if True in scaffolds:
        rows.append(
            (scaffolds[True], "Clear column", f"A column of clear 1{BY}1 blocks that stays in the model.")
        )
    return [Entry((figure,), heading, (text,)) for figure, heading, text in rows]


def _panels(
    build: Build, model: Model, stages: list[Stage], size: tuple[int, int], apart: int
) -> Iterator[Panel]:
    for stage in stages:
        window = _window(model.area, stage, size)
        alerts = ["From below: press upward"] if stage.from_below else []
        if held := [str(n) for n, step in enumerate(stage.steps, 1) if isinstance(step, Brick) and step.hold]:
            alerts.append(f"Hold here as you press: {', '.join(held)}")
        yield Panel(
            f"Layer {stage.layer + 1}",
            views.stage_view(model, stage, window),
            maps.stage_map(model, stage, window),
            [_entry(step, number, model.rise) for number, step in enumerate(stage.steps, 1)],
            alerts=alerts,
        )
    yield from _last_panels(build, model, apart)


def _entry(step: Step, number: int, rise: int) -> Entry:
    place, paint = maps.place_name(Area.around([step])), sprites.paint_of(step)
    if isinstance(step, Brick):
        picture = sprites.part(step.nx, step.ny, rise, paint)
        what = f"{min(step.nx, step.ny)}{BY}{max(step.nx, step.ny)} {_color_name(step)}"
        return Entry((maps.badge_of(step, number), picture), place, (what,))
    foot = f"on layer {step.z}" if step.z else "on the baseplate"
    details = (f"{'clear' if step.stays else 'scaffold'}, {step.height} high", foot)
    return Entry((maps.badge_of(step, number), sprites.part(1, 1, rise, paint, step.height)), place, details)


def _last_panels(build: Build, model: Model, apart: int) -> Iterator[Panel]:
    removable = [scaffold for scaffold in build.scaffolds if not scaffold.stays]
    if removable:
        each = f" It is in {apart:,} pieces: note where each one stands." if apart > 1 else ""
        note = f"Ease the model off the baseplate, holding it low down.{each}"
        yield Panel("Lift the model", views.lifted_view(model), note=note)
        small = max(model.area.width, model.area.depth) <= 2 * _WHOLE_STUDS
        clear = " Leave the clear columns in." if len(removable) < len(build.scaffolds) else ""
        yield Panel(
            "Remove the scaffolds",
            views.removal_view(model),
            maps.scaffold_map(model, removable) if small else None,
            note=f"Pull {_counted(len(removable), 'scaffold')} off downward, holding the brick above each.{clear}",
        )
    note = (
        "Press the model back onto the baseplate, right above the bricks that touch it." if removable else ""
    )
    yield Panel("Finished", views.finished_view(model, plate=True), note=note)
