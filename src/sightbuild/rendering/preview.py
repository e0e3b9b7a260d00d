"""Shaded pictures of a build, of its stress, and of a bare shape."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from sightbuild.bricks import LEGO, PLATES_PER_LAYER, Block, Build, Column, Library, Part, studded_box
from sightbuild.bricks.colors import COLORS, rgb
from sightbuild.bricks.mesh import body_triangles, plate_height, stud_triangles
from sightbuild.rendering.palette import CLEAR, INK, is_clear, scaffold_color
from sightbuild.rendering.sheet import sheet
from sightbuild.rendering.studio import Instances, photograph

TURN, RISE = 36.0, 27.0  # degrees: from the front right corner, and a little above

_CLEAR_OPACITY, _TINTED_OPACITY, _SEEN_THROUGH_OPACITY = 0.3, 0.6, 0.16
_STYLE_VIEWS = {"mosaic": (0.0, 70.0), "figure": (-20.0, 15.0)}
_CLAY = (222, 160, 90)
_ROUND_STUDS = 4000  # With more in sight, each is a few pixels wide, and has fewer sides.
_HEAT = {
    0.0: (120, 165, 215),
    0.25: (125, 200, 160),
    0.5: (250, 220, 70),
    0.75: (245, 140, 35),
    1.0: (215, 25, 30),
}
_BLACK = (28, 30, 34)  # the catalogue's black turns teal when it is brightened
_LOOSE = (170, 40, 200)


def preview(
    build: Build,
    size: int = 900,
    *,
    scaffolds: bool = False,
    turn: float | None = None,
    rise: float | None = None,
) -> Image.Image:
    """The finished model. `scaffolds` also shows those that are removed.

    The camera is `turn` degrees round from the front (90 is the right side, +x), and `rise` degrees up.
    By default it looks from the front right corner, or at the face of a model made from a picture.
    """
    usual = _STYLE_VIEWS.get(str(build.details.get("style")), (TURN, RISE))
    turn, rise = usual[0] if turn is None else turn, usual[1] if rise is None else rise
    blocks = list(build.bricks)
    colors = [(*rgb(block.color), _opacity(block.color)) for block in blocks]
    removable = scaffold_color(color[:3] for color in colors)
    for scaffold in build.scaffolds:
        if scaffold.stays or scaffolds:
            blocks += scaffold.blocks
            colors += [(*CLEAR, _CLEAR_OPACITY) if scaffold.stays else (*removable, 1)] * len(scaffold.blocks)
    return photograph(*_instances(blocks, build.library), _lifted(np.array(colors)), size, turn, rise)


def preview_cells(cells: np.ndarray, size: int = 256) -> Image.Image:
    """A quick look at a boolean grid indexed x, y, z."""
    filled = np.pad(np.asarray(cells, bool), 1)
    buried = filled[2:, 1:-1, 1:-1] & filled[1:-1, :-2, 1:-1] & filled[1:-1, 1:-1, 2:]
    at, height = np.argwhere(filled[1:-1, 1:-1, 1:-1] & ~buried), plate_height(LEGO)
    origins = at * (1, 1, PLATES_PER_LAYER * height)
    cubes = [Instances(body_triangles(studded_box(1, 1), height), origins, np.zeros(len(at), int))]
    return photograph(cubes if len(at) else [], [], np.array([(*_CLAY, 1)]), size, TURN, RISE, lines=False)


def heatmap(blocks: Sequence[Block], stress: Sequence[float], library: Library = LEGO) -> Image.Image:
    """Each block's stress (1 is the limit; inf or nan is loose) from the front, the back and seen through."""
    load = np.asarray(stress, float)
    loose = ~np.isfinite(load)
    colors = np.where(loose[:, None], _LOOSE, _heat(np.where(loose, 0, load)))
    peak = load[~loose].max(initial=0)
    weak = loose | (load >= min(0.7 * peak, 1.0))
    solid, seen_through = np.ones(len(load)), np.where(weak, 1, _SEEN_THROUGH_OPACITY)
    scene = _instances(blocks, library)
    panels = sheet(
        [
            photograph(*scene, _lifted(np.column_stack([colors, opacity])), 600, turn, RISE)
            for turn, opacity in ((TURN, solid), (TURN + 180, solid), (TURN, seen_through))
        ],
        ["From the front", "From the back", "The most stressed bricks, seen through the rest"],
        columns=3,
    )
    page = Image.new("RGB", (panels.width, panels.height + 90), "white")
    page.paste(panels)
    _legend(ImageDraw.Draw(page), panels.width // 2 - 500, panels.height + 16, peak)
    return page


def _heat(load: np.ndarray) -> np.ndarray:
    return np.column_stack(
        [np.interp(load, list(_HEAT), channel) for channel in np.array([*_HEAT.values()]).T]
    )


def _legend(draw: ImageDraw.ImageDraw, x: int, y: int, peak: float) -> None:
    font = ImageFont.load_default(20)
    for offset, color in enumerate(_heat(np.linspace(0, 1, 500)).astype(int).tolist()):
        draw.line([x + offset, y, x + offset, y + 24], tuple(color))
    for offset, label in ((0, "0"), (250, "0.5"), (500, "1 (the limit)")):
        draw.text((x + offset, y + 32), label, INK, font, "ma")
    draw.text((x - 16, y + 12), "Stress", INK, font, "rm")
    draw.rectangle([x + 580, y, x + 604, y + 24], _LOOSE)
    draw.text((x + 614, y + 12), "Loose or unbalanced", INK, font, "lm")
    draw.text((x + 850, y + 12), f"Highest stress: {peak:.2g}", INK, font, "lm")


def _opacity(color: str | None) -> float:
    if not is_clear(color):
        return 1
    return _CLEAR_OPACITY if min(rgb(color)) > 230 else _TINTED_OPACITY


def _instances(blocks: Sequence[Block], library: Library) -> tuple[list[Instances], list[Instances]]:
    """The blocks' bodies, and the studs that no socket covers. A block inside earlier ones is left out."""
    bodies: dict[Part, list[tuple[int, int, int, int]]] = defaultdict(list)
    filled: set[Column] = set()
    sockets = {socket for block in blocks for socket in block.sockets}
    studs = []
    for index, block in enumerate(blocks):
        if not filled.issuperset(columns := block.columns):
            filled.update(columns)
            bodies[block.part].append((block.x, block.y, block.level, index))
            studs += [(x + 0.5, y + 0.5, z, index) for x, y, z in block.studs if (x, y, z) not in sockets]
    height = plate_height(library)
    groups = [(body_triangles(part, height), np.array(rows)) for part, rows in bodies.items()]
    if studs:
        groups.append((stud_triangles(16 if len(studs) <= _ROUND_STUDS else 8), np.array(studs)))
    placed = [Instances(mesh, rows[:, :3] * (1, 1, height), rows[:, 3].astype(int)) for mesh, rows in groups]
    return placed[: len(bodies)], placed[len(bodies) :]


def _lifted(looks: np.ndarray) -> np.ndarray:
    """Rows of RGB and opacity, with dark colours brightened at the same hue so that shading can show."""
    colors, opacity = np.hsplit(looks.reshape(-1, 4), [3])
    colors = np.where((colors == COLORS["black"].rgb).all(axis=1, keepdims=True), _BLACK, colors)
    value = np.maximum(colors.max(axis=1, keepdims=True), 1) / 255
    return np.hstack([np.minimum(colors * value**-0.27 + 26 * (1 - value) ** 3, 255), opacity])
