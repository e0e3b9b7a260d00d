"""The numbered steps, and those that free the model from its scaffolds."""

from collections.abc import Iterator

from sightbuild.bricks import Build, Scaffold, studded_box
from sightbuild.bricks.placement import Fault
from sightbuild.bricks.words import counted
from sightbuild.instructions import maps, sprites, views
from sightbuild.instructions.booklet import ListLine, Panel
from sightbuild.instructions.figure import Illustration
from sightbuild.instructions.scene import SlicedBuild
from sightbuild.instructions.stages import Move, Stage
from sightbuild.instructions.words import (
    BY,
    cell_name,
    color_name,
    layer_number,
    number_ranges,
    part_name,
    stage_heading,
)

_FULL_STAGES = 800  # Past this, an order that gives only a few parts a step gets small maps and no views.
_FINGER_MM = 15
_CRAMPED = "If no finger fits under a part, slide it in, and lever it up with a ruler as you hold the top."
_LARGEST_MAP = 48  # studs across a map of the whole model that can still be read


def numbered(
    build: Build,
    scene: SlicedBuild,
    stages: list[Stage],
    apart: int,
    fault: Fault | None,
    cover: Illustration,
) -> Iterator[Panel]:
    """A panel for each stage, and then the last ones. `apart` counts the finished model's pieces."""
    corner = views.StageViews(scene)
    brief = len(stages) > max(_FULL_STAGES, len(build.steps) // 4)
    for stage in stages:
        cramped = build.library.height_mm < _FINGER_MM and any(move.cramped for move in stage.moves)
        yield Panel(
            stage_heading(stage),
            None if brief else corner.next(stage),
            maps.stage_map(scene, stage, brief or stage.small),
            _entries(scene, stage),
            note=_CRAMPED if cramped else "",
            alerts=list(_alerts(stage, fault)),
            small=stage.small,
        )
    yield from _last(build, scene, apart, views.on_plate(scene, cover))


def _alerts(stage: Stage, fault: Fault | None) -> Iterator[str]:
    numbers = list(enumerate(stage.moves, 1))
    if fault and stage.start <= fault.index < stage.end:
        yield f"{fault.index - stage.start + 1} cannot go on now"
    elif below := [number for number, move in numbers if move.approach == "from below"]:
        yield f"Press {number_ranges(below)} up from below"
    if hold := stage.hold:
        place = f"{'on top of' if hold.from_above else 'under'} {cell_name(int(hold.x), int(hold.y))}"
        held = [number for number, move in numbers if move.hold]
        which = "" if len(held) == len(numbers) else f" as you press {number_ranges(held)}"
        yield f"Hold {place}{which}"


def _entries(scene: SlicedBuild, stage: Stage) -> list[ListLine]:
    """One entry for all of a stage's parts that are alike, with their numbers."""
    groups: dict[tuple[Illustration, tuple[str, ...]], list[Illustration]] = {}
    for number, move in enumerate(stage.moves, 1):
        step = move.step
        part = studded_box(1, 1) if isinstance(step, Scaffold) else step.part.turned(-step.part.turn)
        picture = sprites.listed(part, scene.rise, scene.paint_of(step))
        groups.setdefault((picture, _details(move)), []).append(maps.badge_of(scene, step, number))
    return [
        ListLine(picture, f"{len(marks)}{BY}", details, marks) for (picture, details), marks in groups.items()
    ]


def _details(move: Move) -> tuple[str, ...]:
    step = move.step
    if isinstance(step, Scaffold):
        counts = [counted(n, noun) for n, noun in ((step.height, "brick"), (step.plates, "plate")) if n]
        foot = f"on layer {layer_number(step.level - 1)}" if step.level else "on the baseplate"
        return "Clear column" if step.stays else "Scaffold", f"{' + '.join(counts)} high", foot
    what = part_name(step.part), color_name(step)
    if move.approach == "down":
        return what
    return *what, f"{'slide' if move.approach == 'slid in' else 'up'} into layer {layer_number(step.level)}"


def _last(build: Build, scene: SlicedBuild, apart: int, finished: Illustration) -> Iterator[Panel]:
    removable = [scaffold for scaffold in build.scaffolds if not scaffold.stays]
    if not removable:
        yield Panel("Finished", finished)
        return
    each = f" It is in {apart:,} pieces: note where each one stands." if apart > 1 else ""
    note = f"Ease the model off the baseplate, holding it low down.{each}"
    yield Panel("Lift the model", views.lifted_view(scene), note=note)
    small = max(scene.area.width, scene.area.depth) <= _LARGEST_MAP
    clear = " Leave the clear columns in." if len(removable) < len(build.scaffolds) else ""
    yield Panel(
        "Remove the scaffolds",
        views.removal_view(scene),
        maps.scaffold_map(scene, removable) if small else None,
        note=f"Pull {counted(len(removable), 'scaffold')} off downward, holding the part above each. "
        f"Take off any that are still on the baseplate.{clear}",
    )
    note = "Put the model back on the baseplate. Press only above the parts that touch it."
    yield Panel("Finished", finished, note=note)
