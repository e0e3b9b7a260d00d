"""The view from the front right corner."""

from collections.abc import Iterable

import numpy as np

from sightbuild.bricks import PLATES_PER_LAYER, Scaffold
from sightbuild.bricks.holding import Hold
from sightbuild.instructions import sprites
from sightbuild.instructions.figure import Illustration, Item, Lettering, PaintedPath, Stamp, lines, polygon
from sightbuild.instructions.maps import badge_of, badge_spot
from sightbuild.instructions.outlines import project
from sightbuild.instructions.scene import DepthCanvas, Frame, SlicedBuild
from sightbuild.instructions.sprites import BELOW, GREY, PLATE, Tone, cached
from sightbuild.instructions.stages import Area, Move, Stage
from sightbuild.rendering.palette import INK

_SMALLEST = (150, 90)
_CLOSE_UP = (250, 145)
_CLOSE_UP_OF_LARGE, _CLOSE_UP_OF_SMALL = (190, 115), (160, 120)  # of a large model, and of a small stage
_ROOMIER = 1.3  # A model that takes this much more room than a close-up is still shown whole.
_LARGE_MODEL = 1500  # blocks
_HIDDEN_SHARE = 0.2  # A new part that shows less than this is hidden.
_RULED_STUDS = 128  # a larger baseplate is drawn plain
_LIFT, _BADGE_SIZE = 30, 0.75


class StageViews:
    """Draws the stages of one scene, which must be asked for in order."""

    def __init__(self, scene: SlicedBuild) -> None:
        self._scene = scene
        self._whole = _with_plate(scene, scene.frame_of(np.arange(len(scene.slices))))
        self._canvas = DepthCanvas(scene)
        self._top = project(scene.plate.left, scene.plate.back)[1]

    def next(self, stage: Stage) -> Illustration:
        """The model so far, pale, with the new parts in full colour. What is over them is cut away."""
        scene, canvas = self._scene, self._canvas
        new = scene.slices_of(stage.start, stage.end)
        canvas.add(new)
        frame = self._frame(_with_sign(scene, scene.frame_of(new), stage.hold), stage.small)
        outlined: list[int] = []
        if hidden := self._hidden(stage.moves):
            cut, outlined = self._cut_away(stage, hidden)
            with canvas.without(np.flatnonzero(cut[scene.owner]), frame):
                hidden, shown = self._hidden(hidden), canvas.visible(frame)
        else:
            shown = canvas.visible(frame)
        fresh = dict(zip(new.tolist(), scene.stamps(new.tolist(), "new"), strict=True))
        items: list[Item] = [_plate(scene.plate), *map(fresh.get, shown, scene.stamps(shown, "old"))]
        for block in (scene.blocks[i] for i in outlined):
            items.append(Stamp(sprites.wireframe(block.part, scene.rise, GREY, False), *scene.origin(block)))
        for block in (block for move in hidden for block in move.step.blocks):
            items.append(Stamp(sprites.wireframe(block.part, scene.rise, INK, True), *scene.origin(block)))
        return Illustration(frame, [*items, *_marks(scene, stage)])

    def _frame(self, new: Frame, small: bool) -> Frame:
        """The whole model's width, which keeps the scale steady, and the height so far; or a close-up."""
        self._top = min(self._top, new[1])
        left, top, width, height = self._whole
        so_far = _padded((left, self._top, width, max(top + height, new[1] + new[3]) - self._top))
        large = len(self._scene.blocks) > _LARGE_MODEL
        least = _CLOSE_UP_OF_SMALL if small else _CLOSE_UP_OF_LARGE if large else _CLOSE_UP
        if so_far[2] <= _ROOMIER * least[0] and so_far[3] <= _ROOMIER * least[1] and not large:
            return so_far
        wide, high = (min(max(least[k], new[2 + k] + 16), so_far[2 + k]) for k in (0, 1))
        x, y = (
            min(max(new[k] + (new[2 + k] - side) // 2, so_far[k]), so_far[k] + so_far[2 + k] - side)
            for k, side in enumerate((wide, high))
        )
        return x, y, wide, high

    def _hidden(self, moves: Iterable[Move]) -> list[Move]:
        own = ((move, self._scene.slices_of(move.position, move.position + 1)) for move in moves)
        return [
            move
            for move, indices in own
            if not isinstance(move.step, Scaffold)
            and self._canvas.shown_share(indices.tolist()) < _HIDDEN_SHARE
        ]

    def _cut_away(self, stage: Stage, hidden: list[Move]) -> tuple[np.ndarray, list[int]]:
        """Which earlier blocks lie higher than these parts and hide them, and the lowest of those."""
        scene = self._scene
        earlier, cut, lowest = scene.slices_of(0, stage.start), np.zeros(len(scene.blocks), bool), set()
        for move in hidden:
            step, frame = move.step, scene.frame_of(scene.slices_of(move.position, move.position + 1))
            near = scene.owner[scene.meeting(earlier, frame)]
            _, y, level, x_end, _, _ = scene.boxes[near].T
            over = (x_end > step.x) & (y < step.y + step.ny) & (level >= step.top)
            cut[near[over]] = True
            lowest.update(near[over & (level < step.top + PLATES_PER_LAYER)].tolist())
        return cut, sorted(lowest)


def finished_view(scene: SlicedBuild) -> Illustration:
    kept = np.flatnonzero(~_removable(scene))
    return Illustration(_padded(scene.frame_of(kept)), _stamps(scene, kept, "plain"))


def on_plate(scene: SlicedBuild, finished: Illustration) -> Illustration:
    """The `finished_view` with the baseplate under it."""
    frame = _with_plate(scene, scene.frame_of(np.flatnonzero(~_removable(scene))))
    return Illustration(_padded(frame), [_plate(scene.plate), *finished.items])


def lifted_view(scene: SlicedBuild) -> Illustration:
    """The model with its scaffolds, raised from the baseplate."""
    everything = np.arange(len(scene.slices))
    left, top, width, height = frame = _padded(_with_plate(scene, scene.frame_of(everything)))
    return Illustration(
        (left - width // 8, top - _LIFT, width * 5 // 4, height + _LIFT),
        [_plate(scene.plate), *_stamps(scene, everything, "plain", _LIFT), *_arrows(frame, 1)],
    )


def removal_view(scene: SlicedBuild) -> Illustration:
    """The removable scaffolds, pulled down clear of the model."""
    removable, kept = np.flatnonzero(_removable(scene)), np.flatnonzero(~_removable(scene))
    left, top, width, height = _padded(scene.frame_of(np.arange(len(scene.slices))))
    drop = int((scene.boxes[scene.owner[removable], 5].max() + PLATES_PER_LAYER) * scene.rise)
    items = _stamps(scene, removable, "plain", -drop) + _stamps(scene, kept, "old")
    frame = (left, top, width, max(height, int(scene.frames[3, removable].max()) + drop + 8 - top))
    return Illustration((left - width // 8, top, width * 5 // 4, frame[3]), [*items, *_arrows(frame, -1)])


def _removable(scene: SlicedBuild) -> np.ndarray:
    return np.array([paint.kind == "scaffold" for paint in scene.paints])[scene.owner]


def _stamps(scene: SlicedBuild, chosen: np.ndarray, tone: Tone, lift: int = 0) -> list[Item]:
    return [Stamp(figure, x, y - lift) for figure, x, y in scene.stamps(scene.visible(chosen), tone)]


def _arrows(box: Frame, direction: int) -> list[Item]:
    left, top, width, height = box
    length = direction * (width // 6)
    return [
        Stamp(sprites.arrow(length, INK), x, top + height * 0.6 - length / 2) for x in (left, left + width)
    ]


def _marks(scene: SlicedBuild, stage: Stage) -> list[Item]:
    """Each new part's number, with an arrow under it if it goes up, and where to hold the model."""
    arrows: list[Item] = []
    badges: list[Item] = []
    for number, (_, step, approach, *_) in enumerate(stage.moves, 1):
        if not isinstance(step, Scaffold):
            x, y = project(*badge_spot(stage, step), step.top * scene.rise + 1)
            badges.append(Stamp(badge_of(scene, step, number, _BADGE_SIZE), x, y))
            if approach == "from below":
                arrows.append(Stamp(sprites.arrow(13, BELOW), x, y + 3))
    if hold := stage.hold:
        at = project(hold.x, hold.y, hold.level * scene.rise)
        arrows.append(Stamp(sprites.hold_sign(hold.from_above), *at))
    return arrows + badges


def _with_sign(scene: SlicedBuild, frame: Frame, hold: Hold | None) -> Frame:
    """A frame stretched up or down to hold the sign that says where to hold."""
    if hold is None:
        return frame
    left, top, width, height = frame
    end = int(project(hold.x, hold.y, hold.level * scene.rise)[1]) + (-23 if hold.from_above else 23)
    return left, min(top, end), width, max(top + height, end) - min(top, end)


def _with_plate(scene: SlicedBuild, frame: Frame) -> Frame:
    """A frame widened to hold the baseplate and the word FRONT."""
    plate, (left, top, width, height) = scene.plate, frame
    right = max(left + width, project(plate.right, plate.back)[0])
    bottom = max(top + height, project(plate.right, plate.front)[1]) + 4
    left, top = min(left, project(plate.left, plate.front)[0]), min(top, project(plate.left, plate.back)[1])
    return left, top, right - left, bottom - top


def _padded(box: Frame) -> Frame:
    left, top, width, height = box
    x, y = max(8, (_SMALLEST[0] - width) // 2), max(8, (_SMALLEST[1] - height) // 2)
    return left - x, top - y, width + 2 * x, height + 2 * y


def _plate(area: Area) -> Item:
    return Stamp(_ruled_plate(area.width, area.depth), *project(area.left, area.front))


@cached
def _ruled_plate(nx: int, ny: int) -> Illustration:
    a, b, c, d = (project(x, y) for x, y in ((0, 0), (nx, 0), (nx, ny), (0, ny)))
    edge = sprites.mix(PLATE, GREY, 0.55)
    items: list[Item] = [PaintedPath(polygon(a, b, c, d), PLATE, edge, 0.6)]
    if max(nx, ny) <= _RULED_STUDS:
        ruled = [(project(x, 0), project(x, ny)) for x in range(1, nx)]
        ruled += [(project(0, y), project(nx, y)) for y in range(1, ny)]
        items += [PaintedPath(lines(ruled), None, edge, 0.25)] if ruled else []
    items.append(Lettering(b[0] / 2 - 12, b[1] / 2 + 8, "FRONT", 6.5, GREY))
    return Illustration((-30, d[1] - 1, c[0] + 31, b[1] - d[1] + 16), items)
