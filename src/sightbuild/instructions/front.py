"""The pages before the steps: the cover's words, the notes, the parts list and the key."""

from collections import Counter
from collections.abc import Iterator
from pathlib import PurePath

from sightbuild.bricks import PLATES_PER_LAYER, Build, Part, Scaffold, part_numbered, studded_box
from sightbuild.bricks.placement import Fault
from sightbuild.bricks.words import counted
from sightbuild.formats import catalog, parts_lists
from sightbuild.instructions import maps, outlines, sprites
from sightbuild.instructions.booklet import ListLine
from sightbuild.instructions.figure import Illustration
from sightbuild.instructions.scene import SlicedBuild
from sightbuild.instructions.sprites import ANY, PLATE, Paint
from sightbuild.instructions.stages import Area, Stage
from sightbuild.instructions.words import BY, cell_name, color_name, layer_number, one_line, part_name
from sightbuild.messages import without_options

_MOST_NOTES, _LONGEST_PROMPT = 50, 60
_PAINT_ORDER = ("brick", "any", "clear", "scaffold")

KeyRow = tuple[Illustration, str, str]


def title(build: Build) -> str:
    """The plan's title or the copied object, or else the name of the shape's file, or else the kind.

    A plan that stores no title goes by its prompt, unless that is long.
    """
    own, prompt, copied, shape, kind = (
        text if isinstance(text := build.details.get(key), str) else ""
        for key in ("title", "prompt", "object", "shape", "kind")
    )
    if "title" not in build.details and not (kind and len(prompt) > _LONGEST_PROMPT):
        own = prompt
    text = one_line(own or copied or PurePath(shape).stem.replace("_", " ") or kind, 200) or "Brick model"
    return text[0].upper() + text[1:]


def notes(build: Build) -> list[str]:
    given = build.details.get("notes")
    listed = given if isinstance(given, list | tuple) else [given]
    texts = [without_options(note) for note in listed if isinstance(note, str) and note.strip()]
    return [one_line(text, 600) for text in texts[:_MOST_NOTES]]


def facts(build: Build) -> str:
    blocks, library = build.finished, build.library
    area, top = Area.around(blocks), max(block.top for block in blocks)
    height_mm = top * library.height_mm / PLATES_PER_LAYER
    sizes_mm = (area.width * library.pitch_mm, area.depth * library.pitch_mm, height_mm)
    words = [counted(len(build.bricks), "brick" if build.plain else "part")]
    if build.scaffolds:
        words.append(counted(sum(len(scaffold.blocks) for scaffold in build.scaffolds), "scaffold block"))
    sizes = f" {BY} ".join(f"{mm / 10:.1f}" for mm in sizes_mm)
    words += [counted(layer_number(top - 1), "layer"), f"{sizes} cm"]
    return " \N{MIDDLE DOT} ".join(word.replace(" ", "\N{NO-BREAK SPACE}") for word in words)


def alerts(build: Build, apart: int) -> list[str]:
    found = [f"The finished model is in {apart:,} pieces that no stud joins."] if apart > 1 else []
    if build.details.get("stress") is None:
        found.append(
            "The file does not say that these steps hold. Check it with sightbuild before you build."
        )
    return found


def order_alerts(stages: list[Stage], fault: Fault | None) -> list[str]:
    if fault is None:
        return []
    number = next(
        n for n, stage in enumerate(stages, 1) if any(m.position == fault.index for m in stage.moves)
    )
    return [f"Step {number} cannot be built in this order. Plan the file again, keeping its bricks."]


def parts(build: Build, scene: SlicedBuild) -> list[ListLine]:
    """Every part, by colour, then by family and size. Those of any colour and scaffolds come last."""
    counts: Counter[tuple[Paint, str, Part, str | None]] = Counter()
    for step, count in Counter(step.moved(-step.x, -step.y, -step.level) for step in build.steps).items():
        for block in step.blocks:
            unturned = block.part.turned(-block.part.turn)
            counts[scene.paint_of(step), color_name(step), unturned, build.library.number_of(block)] += count
    rows = sorted(counts, key=lambda r: (_PAINT_ORDER.index(r[0].kind), r[1], r[2].family, r[2].ny, r[2].nx))
    entries = []
    for paint, color, part, number in rows:
        details = (part_name(part), color, *([f"part {one_line(number, 16)}"] if number else []))
        count = counts[paint, color, part, number]
        entries.append(ListLine(sprites.listed(part, scene.rise, paint), f"{count:,}{BY}", details))
    return [*entries, _baseplate(build, scene)]


def _baseplate(build: Build, scene: SlicedBuild) -> ListLine:
    picture = sprites.listed(studded_box(6, 6, 1), 1, Paint(PLATE))
    if (plate := parts_lists.baseplate(build)) is None:
        return ListLine(
            picture, f"1{BY}", ("Baseplate", f"{scene.plate.width}{BY}{scene.plate.depth} or larger")
        )
    width, length = {number: size for size, number in catalog.baseplates(build.library).items()}[plate.number]
    return ListLine(
        picture, f"{plate.quantity:,}{BY}", (f"Baseplate {width}{BY}{length}", f"part {plate.number}")
    )


def key(build: Build, scene: SlicedBuild, stages: list[Stage]) -> list[ListLine]:
    """What the marks mean. The rarer ones are listed only if this booklet uses them."""
    plate, paint = scene.plate, scene.paint_of(build.bricks[0])
    text = (
        "Each step is drawn from above. Letters run left to right, and numbers front to back. Keep "
        f"{plate.width}{BY}{plate.depth} studs of baseplate free, and call the front left one "
        f"{cell_name(plate.left, plate.front)}."
    )
    rows = [(_square(Paint(PLATE), "old"), "The map", text)]
    if stages[0].sheet:
        rows.append((_square(paint, "plain"), "Colours", "The number on a part says which colour it is."))
    else:
        rows += [*_usual_key(paint), *_rare_key(build, scene, stages)]
    if maps.may_show_part(scene.area):
        text = "Where a map shows only part of the model, the dark box under it says which part."
        rows.append((maps.close_up(), "Close-ups", text))
    return [ListLine(figure, heading, (text,)) for figure, heading, text in rows]


def _square(paint: Paint | None, tone: sprites.Tone) -> Illustration:
    return sprites.from_above(studded_box(2, 2), paint, tone)


def _usual_key(paint: Paint) -> Iterator[KeyRow]:
    yield (
        _square(paint, "new"),
        "New parts",
        "Add them in the order of their numbers, on top of what is there.",
    )
    yield _square(paint, "old"), "Pale parts", "Already there. On the map, they are beside the new ones."
    text = "On the map, the parts underneath. A plain shadow stands for the rest of the model."
    yield _square(None, "old"), "Grey parts", text
    yield maps.jutting(paint), "Dots", "Where a part juts out, dots mark the studs that join it to the model."


def _rare_key(build: Build, scene: SlicedBuild, stages: list[Stage]) -> Iterator[KeyRow]:
    undersides = {lean[3] for part in {b.part for b in build.bricks} for lean in outlines.leanings(part)}
    for underneath, number, heading, text in (
        (False, "3039", "White arrows", "A slope runs down the way that its arrow points."),
        (
            True,
            "3660a",
            "Black arrows",
            "The slope is underneath. The arrow points to the end that juts out.",
        ),
    ):
        if underneath in undersides:
            yield sprites.from_above(part_numbered(number), Paint(PLATE), "new"), heading, text
    if any(block.any_color for block in build.bricks):
        yield (
            _square(ANY, "new"),
            "Any colour",
            "The finished model hides this part. Use any colour you have.",
        )
    if any(move.approach == "from below" for stage in stages for move in stage.moves):
        text = "A part with a blue arrow goes underneath: press it up into the parts with dashed outlines."
        yield sprites.overhead(studded_box(2, 2)), "From below", text
    if any(block.hold for block in build.bricks):
        text = "Pressing could break the model. Hold it at the yellow mark, or nearer the part, and pinch."
        yield sprites.hold_ring(), "Hold", text
    yield from _scaffold_key(build.scaffolds, scene)


def _scaffold_key(scaffolds: list[Scaffold], scene: SlicedBuild) -> Iterator[KeyRow]:
    badges = {scaffold.stays: sprites.badge("1", scene.paint_of(scaffold)) for scaffold in scaffolds}
    column = f"1{BY}1 blocks, stacked as high as the list says, before the part that it holds up."
    if False in badges:
        yield (
            badges[False],
            "Scaffold",
            f"A column of {column} It comes off at the end, so any colour will do.",
        )
    if True in badges:
        yield badges[True], "Clear column", f"A column of clear {column} It stays in the model."
