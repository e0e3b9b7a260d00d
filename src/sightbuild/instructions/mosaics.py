"""The steps of a flat model: square sections seen from above, with a number for each colour."""

from collections import Counter
from collections.abc import Iterator

from sightbuild.bricks import Step, studded_box
from sightbuild.bricks.words import counted
from sightbuild.instructions import maps, sprites
from sightbuild.instructions.booklet import ListLine, Panel
from sightbuild.instructions.figure import Illustration, Item, Lettering, PaintedPath, Stamp, oval
from sightbuild.instructions.outlines import CELL
from sightbuild.instructions.scene import SlicedBuild
from sightbuild.instructions.sprites import Paint, cached
from sightbuild.instructions.stages import Area, Stage
from sightbuild.instructions.words import color_name, stage_heading


def picture(scene: SlicedBuild) -> Illustration:
    """The finished model from above."""
    area = scene.area
    order = sorted(range(len(scene.blocks)), key=lambda i: (scene.blocks[i].level, scene.paints[i]))
    items = [
        Stamp(sprites.from_above(block.part, paint, "plain"), *maps.spot(block.x, block.y, area))
        for block, paint in ((scene.blocks[i], scene.paints[i]) for i in order)
    ]
    return Illustration((-2, -2, area.width * CELL + 4, area.depth * CELL + 4), items)


def sections(scene: SlicedBuild, stages: list[Stage]) -> Iterator[Panel]:
    """A panel for each section, and the finished picture. The commonest colour is number 1 throughout."""
    counts = Counter(color_name(step) for stage in stages for step in stage.steps)
    numbers = {color: number for number, (color, _) in enumerate(counts.most_common(), 1)}
    done: list[int] = []
    for stage in stages:
        window = Area.around(stage.steps)
        near = set(scene.blocks_in(window, 0, stage.floor + 1, len(scene.blocks)))
        earlier, _ = maps.built_so_far(scene, [index for index in done if index in near], window, stage.floor)
        items = [
            *maps.baseplate(scene.plate, window),
            *earlier,
            *_numbered_parts(scene, stage, window, numbers),
        ]
        done += [move.position for move in stage.moves]
        entries = _entries(scene, stage.steps, numbers)
        yield Panel(stage_heading(stage), None, maps.framed(scene, window, [], items), entries)
    yield Panel("Finished", None, picture(scene))


def _numbered_parts(scene: SlicedBuild, stage: Stage, window: Area, numbers: dict[str, int]) -> list[Item]:
    parts: list[Item] = []
    labels: list[Item] = []
    for step in sorted(stage.steps, key=lambda step: (color_name(step), step.nx, step.ny)):
        paint = scene.paint_of(step)
        parts.append(Stamp(sprites.from_above(step.part, paint, "new"), *maps.spot(step.x, step.y, window)))
        middle = maps.spot(step.x + step.nx / 2, step.y + step.ny / 2, window)
        labels.append(Stamp(_label(numbers[color_name(step)], paint), *middle))
    return parts + labels


def _entries(scene: SlicedBuild, steps: list[Step], numbers: dict[str, int]) -> list[ListLine]:
    """A line for each colour, with how many of its parts are plates, tiles or bricks."""
    entries = []
    for color, number in numbers.items():
        if own := [step for step in steps if color_name(step) == color]:
            families = Counter(step.part.family for step in own)
            details = tuple(counted(count, family) for family, count in families.items())
            entries.append(ListLine(_swatch(number, scene.paint_of(own[0])), color, details))
    return entries


@cached
def _label(number: int, paint: Paint) -> Illustration:
    digits = Lettering(0, 0, str(number), 6 if number < 10 else 5.2, sprites.ink_on(paint.color))
    return Illustration((-5, -5, 10, 10), [PaintedPath(oval(0, 0, 3.5, 3.5), paint.color), digits])


@cached
def _swatch(number: int, paint: Paint) -> Illustration:
    plate = sprites.from_above(studded_box(1, 1, 1), paint, "new")
    return Illustration((-2, -12, 14, 14), [Stamp(plate, 0, 0), Stamp(_label(number, paint), 5, -5)])
