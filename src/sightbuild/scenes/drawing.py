"""Drawing measured objects as a PNG, and exporting their points as PLY."""

import io
from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image, ImageDraw

from sightbuild.scenes.masks import Detection
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.objects.clouds import thinned
from sightbuild.scenes.reconstruction.ground import Ground
from sightbuild.scenes.scene import View

_TILE = (480, 360)
MAP_PIXELS = 720  # The side of the square at the right of a plot.
_INK, _PAPER = (30, 30, 30), (248, 248, 246)
_COLOURS = (
    (230, 60, 50), (0, 160, 90), (240, 160, 0), (200, 60, 200), (0, 170, 220),
    (130, 90, 230), (150, 180, 0), (240, 110, 150), (150, 100, 50), (0, 110, 130),
)  # fmt: skip


def plot(
    images: dict[int, np.ndarray],
    views: Sequence[View],
    things: Sequence[Thing],
    ground: Ground,
    metric: bool,
) -> bytes:
    """A PNG of the masks on the frames, beside a map from above."""
    columns = int(np.ceil(len(images) ** 0.5))
    rows = -(-len(images) // columns)
    sheet = Image.new("RGB", (columns * _TILE[0] + MAP_PIXELS, max(rows * _TILE[1], MAP_PIXELS)), _PAPER)
    for place, (index, image) in enumerate(images.items()):
        sheet.paste(_masked(index, image, things), (place % columns * _TILE[0], place // columns * _TILE[1]))
    sheet.paste(_map(views, things, ground, metric), (columns * _TILE[0], 0))
    data = io.BytesIO()
    sheet.save(data, "PNG")
    return data.getvalue()


def boxed(image: np.ndarray, found: Mapping[str, Sequence[Detection]]) -> np.ndarray:
    """The picture with a named box round each detection."""
    picture = Image.fromarray(image)
    draw = ImageDraw.Draw(picture)
    for number, (label, detections) in enumerate(found.items()):
        for box in (each.box * (picture.size * 2) for each in detections):
            draw.rectangle(box.tolist(), outline=_colour(number), width=2)
            _write(draw, box[:2] + 3, label, _colour(number), "la")
    return np.asarray(picture)


def _colour(number: int) -> tuple[int, int, int]:
    return _COLOURS[number % len(_COLOURS)]


def _write(
    draw: ImageDraw.ImageDraw, at: np.ndarray, text: str, colour: tuple[int, int, int], anchor: str
) -> None:
    draw.text(at.tolist(), text, colour, font_size=15, anchor=anchor, stroke_width=2, stroke_fill=_PAPER)


def _tag(
    draw: ImageDraw.ImageDraw, size: tuple[int, int], tags: Sequence[tuple[np.ndarray, int, str]]
) -> None:
    """Write each (place, object's number, label) on a plate, inside the picture and clear of earlier ones."""
    plates: list[np.ndarray] = []
    for at, number, label in tags:
        text = f"{number + 1} {label}"
        half = np.array([draw.textlength(text, font_size=22) / 2 + 6, 15])
        tries = [np.clip(at + np.array([0, 32 * rows]), half, size - half) for rows in (0, 1, -1, 2, -2)]
        at = min(tries, key=lambda at: sum((abs(at - each[:2]) < half + each[2:]).all() for each in plates))
        plates.append(np.concatenate([at, half]))
        draw.rounded_rectangle([*(at - half), *(at + half)], 5, _PAPER, _colour(number), 3)
        draw.text(at.tolist(), text, _INK, font_size=22, anchor="mm")


def _masked(index: int, image: np.ndarray, things: Sequence[Thing]) -> Image.Image:
    painted, labels = image.astype(np.float32), []
    for number, thing in sorted(enumerate(things), key=lambda pair: -pair[1].size[0]):
        masks = [each.whole_mask() for each in thing.sightings if each.view.index == index]
        if (mask := np.any(masks, axis=0)).any():
            painted[mask] = 0.4 * image[mask] + 0.6 * np.array(_colour(number))
            labels.append((np.median(np.argwhere(mask), axis=0)[::-1], number))
    zoom = min(_TILE[0] / image.shape[1], _TILE[1] / image.shape[0])
    size = max(1, int(image.shape[1] * zoom)), max(1, int(image.shape[0] * zoom))
    tile = Image.fromarray(painted.astype(np.uint8)).resize(size)
    draw = ImageDraw.Draw(tile)
    _tag(draw, size, [(at * zoom, number, things[number].label) for at, number in labels])
    _write(draw, np.array([6, 6]), f"image {index + 1}", _INK, "la")
    return tile


def _map(views: Sequence[View], things: Sequence[Thing], ground: Ground, metric: bool) -> Image.Image:
    level = ground.axes()[:2].T * (1, -1)  # The first camera looks up the page.
    points, colours = cloud(views)
    marks = np.vstack(
        [np.zeros(3), *(view.pose[:3, 3] for view in views), *(each.corners for each in things)]
    )
    bulk = np.percentile(points @ level, (3, 97), axis=0) if len(points) else np.zeros((1, 2))
    low, high = np.percentile(np.vstack([marks @ level, bulk]), (0, 100), axis=0)
    zoom = 0.86 * MAP_PIXELS / ((high - low).max() or 1)

    def pixels(places: np.ndarray) -> np.ndarray:
        return (places @ level - (low + high) / 2) * zoom + MAP_PIXELS / 2

    canvas = np.full((MAP_PIXELS // 2, MAP_PIXELS // 2, 3), _PAPER, np.uint8)
    order = np.argsort(points @ ground.up)
    spots = (pixels(points[order]) // 2).astype(int)
    inside = ((spots >= 0) & (spots < len(canvas))).all(axis=1)
    canvas[spots[inside, 1], spots[inside, 0]] = colours[order][inside] // 2 + 120
    picture = Image.fromarray(canvas).resize((MAP_PIXELS, MAP_PIXELS))
    draw = ImageDraw.Draw(picture)
    for view in views:
        right, ahead, _ = ground.axes(view.pose) * 22 / zoom
        corners = pixels(view.pose[:3, 3] + [0 * ahead, ahead + right / 2, ahead - right / 2])
        draw.polygon(corners.ravel().tolist(), outline=_INK, width=2)
        _write(draw, pixels(view.pose[:3, 3] - ahead / 2), str(view.index + 1), _INK, "mm")
    for number, thing in enumerate(things):
        draw.polygon(pixels(thing.corners[[0, 2, 6, 4]]).ravel().tolist(), outline=_colour(number), width=3)
        if thing.facing is not None:
            tip = thing.center + thing.facing * (thing.size[1] / 2 + 18 / zoom)
            draw.line(pixels(np.array([thing.center, tip])).ravel().tolist(), _colour(number), 3)
    _tag(
        draw, picture.size, [(pixels(each.center), number, each.label) for number, each in enumerate(things)]
    )
    metres = 10 ** np.floor(np.log10(MAP_PIXELS / 2 / zoom))
    if metric:
        draw.line([20, MAP_PIXELS - 16, 20 + metres * zoom, MAP_PIXELS - 16], _INK, 3)
    _write(draw, np.array([20, MAP_PIXELS - 24]), f"{metres:g} m" if metric else "scale unknown", _INK, "ls")
    return picture


def cloud(views: Sequence[View]) -> tuple[np.ndarray, np.ndarray]:
    """Every point that the views have depth for, and its colour."""
    known = [np.isfinite(view.depth) for view in views]
    points = np.vstack([np.empty((0, 3)), *(view.points[at] for view, at in zip(views, known, strict=True))])
    colours = np.vstack(
        [np.empty((0, 3), np.uint8), *(view.image[at] for view, at in zip(views, known, strict=True))]
    )
    if not len(points):
        return points, colours
    kept = thinned(points, float(np.median(np.linalg.norm(points, axis=1))) / 400)[0]
    return points[kept], colours[kept]


def ply(views: Sequence[View], things: Sequence[Thing]) -> bytes:
    """Binary PLY. Each point's `object` is its object's place in `things`, counted from 1, or 0."""
    parts = [cloud(views), *((thing.points, thing.colours) for thing in things)]
    rows = np.zeros(
        sum(len(points) for points, _ in parts), [("at", "<f4", 3), ("rgb", "u1", 3), ("object", "<u2")]
    )
    rows["at"], rows["rgb"] = (np.vstack(column) for column in zip(*parts, strict=True))
    rows["object"] = np.repeat(np.arange(len(parts)), [len(points) for points, _ in parts])
    properties = ["float x", "float y", "float z", "uchar red", "uchar green", "uchar blue", "ushort object"]
    header = ["ply", "format binary_little_endian 1.0", f"element vertex {len(rows)}"]
    return (
        "\n".join([*header, *(f"property {each}" for each in properties), "end_header", ""]).encode()
        + rows.tobytes()
    )
