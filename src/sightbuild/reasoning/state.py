"""The symbolic state: the few measurements that a question needs, as text for the model."""

import re
from itertools import combinations

import numpy as np
from scipy.spatial.transform import Rotation

from sightbuild.language.questions.query import ME, Image, Named, Viewer
from sightbuild.language.questions.retelling import name_of
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.rough_map import RoughLayout
from sightbuild.reasoning.solving.rough import RoughWorld
from sightbuild.reasoning.wording import in_words
from sightbuild.scenes.objects.boxes import Thing

_ABOUT_MOTION = (
    r"\b(?:camera|i|you|we|viewer|photographer)\b.{0,20}\b(?:mov|turn|rotat|travel|go|went|walk|pan|tilt)"
)
_ABOUT_SIZE = (
    r"\b(?:tall|high|height|short|long|length|wid|narrow|broad|"
    r"big|large|small|size|dimension|fit|diameter|deep)"
)
_MOST_THINGS = 4


def symbolic_state(
    capture: Capture, question: str, images: list[int], viewer: str | None, turn_degrees: float = 0
) -> str:
    """`images` are those that the question names. `viewer` is the label of the thing whose view it takes,
    before turning `turn_degrees` to the right.

    Empty if nothing that matters to the question was measured.
    """
    question = question.lower()
    named = [index for index in images if index in capture.views]
    things = _chosen(capture)
    moving = len(named) > 1 or (not things and not capture.things and re.search(_ABOUT_MOTION, question))
    moving = moving and (not things or len(named) == 2)
    seat = next((thing for thing in things if thing.label == viewer and thing.facing is not None), None)
    index = named[0] if len(named) == 1 or (moving and named) else min(capture.views)
    pose = capture.views[index].pose
    origin, axes, name = pose[:3, 3], capture.ground.axes(pose), f"image {index + 1}"
    if seat is not None and seat.facing is not None:
        origin, name = seat.center, f"the {seat.label}"
        axes = np.array([np.cross(seat.facing, axes[2]), seat.facing, axes[2]])
    if turn_degrees:
        axes = Rotation.from_rotvec(-axes[2] * turn_degrees, degrees=True).apply(axes)
        name += ", after the turn"
    others = [thing for thing in things if thing is not seat]
    lines = [_camera(capture, other, index) for other in named or capture.views if moving and other != index]
    lines += [_thing(thing, origin, axes, question) for thing in others]
    if not seat and not moving and not re.search(_ABOUT_SIZE, question):
        lines += _relations(others, axes)
    unit = "Metres" if capture.scale else "No scale. Units"
    return "\n".join([f"{unit} right, ahead, up from {name}:", *lines]) if lines else ""


def _chosen(capture: Capture) -> list[Thing]:
    """The most prominent thing of each label, and then the next ones while there is room."""
    ranked = [(place, thing) for things in capture.things.values() for place, thing in enumerate(things)]
    room = max(min(sum(not place for place, _ in ranked), 6), _MOST_THINGS - 1)
    return [thing for _, thing in sorted(ranked, key=lambda pair: pair[0])[:room]]


def _numbers(values: np.ndarray, between: str = " ") -> str:
    return between.join(f"{round(value, 1) + 0:g}" for value in values.tolist())


def _thing(thing: Thing, origin: np.ndarray, axes: np.ndarray, question: str) -> str:
    place = axes @ (thing.center - origin)
    line = f"{thing.label}: {_numbers(place)}"
    if re.search(_ABOUT_SIZE, question):
        line += f", {_numbers(thing.size[:2], ' by ')}, {thing.size[2]:.1f} high"
    else:
        line += f", {in_words(place * (1, 1, 0), True)}"
    if thing.facing is not None and re.search(r"\b(?:fac|point|orient|front)", question):
        line += f", faces {in_words(axes @ thing.facing, True, True)}"
    return line


def _relations(things: list[Thing], axes: np.ndarray) -> list[str]:
    firsts = list({thing.label: thing for thing in reversed(things)}.values())[::-1]
    lines = []
    for one, other in list(combinations(sorted(firsts, key=things.index), 2))[: 2 if len(firsts) < 4 else 0]:
        offset = axes @ (one.center - other.center)
        lines.append(
            f"{one.label} from {other.label}: {in_words(offset, False)}, {np.linalg.norm(offset):.1f}"
        )
    return lines


def _angles(capture: Capture, index: int, start: int) -> tuple[float, float]:
    """Degrees turned to the right and tilted up, since the image `start`."""
    poses, up = [capture.views[each].pose for each in (start, index)], capture.ground.up
    right, ahead, _ = capture.ground.axes(poses[0]) @ capture.ground.axes(poses[1])[1]
    before, after = (np.arcsin(np.clip(pose[:3, 2] @ up, -1, 1)) for pose in poses)
    return float(np.degrees(np.arctan2(right, ahead))), float(np.degrees(after - before))


def _camera(capture: Capture, index: int, start: int) -> str:
    pose = capture.views[start].pose
    shift = capture.ground.axes(pose) @ (capture.views[index].pose[:3, 3] - pose[:3, 3])
    turn, tilt = _angles(capture, index, start)
    line = f"image {index + 1}: {_numbers(shift)}"
    if np.linalg.norm(shift) > 0.02 * capture.reach:
        line += f", moved {in_words(shift, True, True)}"
    line += f", turned {abs(turn):.0f} {'right' if turn > 0 else 'left'}"
    if abs(tilt) > 10:
        line += f", {abs(tilt):.0f} {'up' if tilt > 0 else 'down'}"
    return line


def raw_state(capture: Capture) -> str:
    """Every measurement as text for the model, with no regard to the question."""
    axes, first = capture.ground.axes(), min(capture.views)
    lines = []
    for index, view in capture.views.items():
        position, (turn, tilt) = (axes @ view.pose[:3, 3]).round(2).tolist(), _angles(capture, index, first)
        lines.append(f"image {index + 1}: position {position}, turn {turn:.0f}, tilt {tilt:.0f}")
    for thing in (thing for things in capture.things.values() for thing in things):
        center, size = (axes @ thing.center).round(2).tolist(), thing.size.round(2).tolist()
        lines.append(f"{thing.label}: center {center}, size {size}")
    return "\n".join(lines)


def rough_state(capture: Capture, viewer: Viewer, layout: RoughLayout) -> str:
    world, lines = RoughWorld(capture, viewer, layout, None), []
    origin, axes, place = world.body(ME).center, world.viewer_axes, next(iter(viewer.at), world.camera)
    for image in map(Image, range(0 if layout.placed else len(capture.scene.frames))):
        if image != place:
            shift, (right, ahead, _) = axes @ (world.body(image).center - origin), axes @ world.heading(image)
            moved = f"moved {in_words(shift, True, True)}, " if np.linalg.norm(shift) > 0.01 else ""
            degrees = np.degrees(np.arctan2(right, ahead))
            lines.append(
                f"{name_of(image)}: {moved}turned {abs(degrees):.0f} {'right' if degrees > 0 else 'left'}"
            )
    for phrase in layout.placed:
        if (offset := axes @ (world.body(Named(phrase)).center - origin)).any():
            lines.append(f"{phrase}: {in_words(offset, True)}")
    after = ", after the turn" if any(move.turning for move in viewer.moves) else ""
    return "\n".join([f"Roughly, from {name_of(place)}{after}:", *lines])
