"""A contact sheet of blueprints, with a line of findings for each.

    python benchmarks/catalogue.py dog "top hat" mine.yaml vehicles --sheet sheet.png

Name kinds, files or themes, or nothing for the whole catalogue. It draws each shape in plates, without
slopes. `--plan` plans each by hand instead, and counts its parts.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from sightbuild import blueprints
from sightbuild.blueprints import index
from sightbuild.blueprints.diagnosis import findings
from sightbuild.blueprints.drawing import drawing_of
from sightbuild.blueprints.layout import CELL
from sightbuild.bricks import colors
from sightbuild.errors import SightbuildError
from sightbuild.rendering.sheet import sheet
from sightbuild.shapes.shape import Shape

VIEWS = ((35, 22), (-80, 10), (150, 25))  # The turn from the front, and the tilt, in degrees.
LIGHT = {(0, -1): 0.8, (0, 1): 0.76, (1, -1): 0.95, (1, 1): 0.88, (2, 1): 1.1}
SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


def picture(shape: Shape, view: tuple[int, int], side: int) -> Image.Image:
    """The shape's cells, painted from the farthest face to the nearest."""
    turn, tilt = np.radians(view)
    right = np.array([np.cos(turn), np.sin(turn), 0])
    eye = np.array([np.sin(turn) * np.cos(tilt), -np.cos(turn) * np.cos(tilt), np.sin(tilt)])
    paints = np.array([*map(colors.rgb, shape.palette), (128, 128, 128)]) * 0.88 + 24
    padded, quads, fills, depths = np.pad(shape.cells, 1), [], [], []
    for (axis, sign), light in LIGHT.items():
        if eye[axis] * sign > 0:
            cells = np.argwhere(shape.cells & ~np.roll(padded, -sign, axis)[1:-1, 1:-1, 1:-1])
            quads.append((cells[:, None] + np.insert(SQUARE, axis, sign > 0, 1)) * CELL)
            fills.append(paints[shape.paint[tuple(cells.T)]] * light)
            depths.append(cells * CELL @ eye)
    flat = np.vstack(quads) @ np.array([right, -np.cross(eye, right)]).T
    low, high = flat.min((0, 1)), flat.max((0, 1))
    flat = (flat - (low + high) / 2) * 1.84 * side / (high - low).max() + side
    image, fill = Image.new("RGB", (2 * side, 2 * side), (222, 229, 237)), np.vstack(fills).clip(0, 255)
    pen = ImageDraw.Draw(image)
    for k in np.concatenate(depths).argsort():
        pen.polygon(flat[k].ravel().tolist(), tuple(fill[k].astype(int)), tuple((fill[k] * 0.88).astype(int)))
    return image.reduce(2)


def paths(names: list[str]) -> Iterator[Path]:
    for name in names or [path.stem for path in index.files().values() if path.parent.name != index.BODIES]:
        if name.endswith((".yaml", ".yml")):
            yield Path(name).resolve()
        elif (theme := index.FOLDER / name).is_dir():
            yield from sorted(theme.glob("*.yaml"))
        else:
            yield index.files().get(index.plain(name)) or index.path_of(name) or Path(name)


def planned(path: Path, size: int | None, seed: int, side: int, views: int) -> tuple[list[Image.Image], str]:
    from sightbuild import Planner
    from sightbuild.rendering.preview import preview

    plan = Planner().plan(blueprint=path, builder="hand", size=size, seed=seed)
    facts = f"{len(plan.bricks)} parts, {plan.pieces} pieces, {len(plan.scaffolds)} scaffolds"
    return [preview(plan.build, side, turn=turn, rise=rise) for turn, rise in VIEWS[:views]], facts


def looked_at(path: Path, seed: int, args: argparse.Namespace) -> tuple[list[Image.Image], str]:
    start = time.process_time()
    blueprint = blueprints.load(path)
    drawing = drawing_of(blueprints.resolved(blueprint, args.size, seed))
    shape, seconds = drawing.shape, time.process_time() - start
    spans = " x ".join(f"{side:.0f}" for side in shape.cells.shape * CELL)
    facts = f"{spans}, {len(np.unique(shape.paint[shape.paint >= 0]))} colours"
    if args.plan:
        views, facts = planned(path, args.size, seed, args.side, args.views)
    else:
        views = [picture(shape, view, args.side) for view in VIEWS[: args.views]]
    notes = [note.cause.format_map(note.data) for note in findings(drawing)]
    if path.is_relative_to(index.FOLDER) and index.plain(path.stem) != index.plain(blueprint.name):
        notes.append("The file's name is not the kind's.")
    print(f"{path.stem} (seed {seed}): {facts}; drawn in {seconds * 1000:.0f} ms.", *notes, flush=True)
    return views, f"{blueprint.name}: {facts}{' (!)' if notes else ''}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*")
    parser.add_argument("--sheet", type=Path, default=Path("sheet.png"))
    parser.add_argument("--plan", action="store_true")
    parser.add_argument("--size", type=int)
    parser.add_argument("--variants", type=int, default=1, help="show the first N seeds of each")
    parser.add_argument("--views", type=int, choices=(1, 2, 3), default=2)
    parser.add_argument("--side", type=int, default=240, help="of one view, in pixels")
    args = parser.parse_args()
    tiles, labels = [], []
    for path in paths(args.names):
        for seed in range(args.variants):
            try:
                views, label = looked_at(path, seed, args)
            except SightbuildError as error:
                print(f"{path.stem} (seed {seed}): REFUSED. {error}", flush=True)
                break
            tiles.append(Image.fromarray(np.hstack([np.asarray(view.convert("RGB")) for view in views])))
            labels.append(label)
    if tiles:
        sheet(tiles, labels, min(len(tiles), max(1, 8 // args.views))).save(args.sheet)


if __name__ == "__main__":
    main()
