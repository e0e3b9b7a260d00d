"""The random requests that `soak.py` plans: each source of shapes, with the options that it takes."""

import json
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from sightbuild import blueprints
from sightbuild.blueprints import index
from sightbuild.bricks.colors import COLORS
from sightbuild.datasets.rooms import example
from sightbuild.files import write_files
from sightbuild.language.kinds import KINDS

Request = dict[str, Any]  # The arguments of `Planner.plan`.

# Each source's share of the requests. A tenth of all requests get an inventory too.
SHARES = {
    "words": 25,
    "blueprint": 18,
    "learned": 4,
    "kind": 3,
    "figure": 5,
    "mosaic": 4,
    "auto": 3,
    "mesh": 14,
    "voxels": 12,
    "brick file": 8,
    "scan": 4,
}
ADJECTIVES = ("", "", "", "", "tall", "fat", "tiny", "long", "striped", "magenta", "dark green", "<b>", "été")
EDITS = ("but taller", "in blue", "but wider and yellow", "in a top hat", "with stripes")
FORMS = ("curved", "round", "square", "slatted", "tapered", "thin", "wide", "rectangular")
# The objects to copy. "room" is the rendered example, and the others are real scans.
OBJECTS = (
    ("room", "couch"),
    ("room", "chair"),
    ("room", "a table"),
    ("lounge", "a couch"),
    ("dining", "a chair"),
)
# Parts and colours for inventories, by Rebrickable's numbers.
BRICKS = (3005, 3004, 3622, 3010, 3009, 3003, 3002, 3001)
PLATES = (3024, 3023, 3623, 3710, 3666, 3022, 3021, 3020)
TILES_AND_SLOPES = (3069, 3068, 3040, 3039, 3665, 3660)
STOCK_COLORS = (0, 1, 2, 4, 14, 15, 19, 71)


class Requests:
    """Draws requests. `data` is the folder of test data, and made-up input files are written to `folder`."""

    def __init__(self, data: Path, folder: Path) -> None:
        self.data, self.folder, self.rng = data, folder, Random()
        self.meshes, self.voxel_files = self._files("shapes", ".obj", ".glb"), self._files("shapes", ".vox")
        self.photos, self.doodles = self._files("photos", ".jpg"), self._files("sketches", ".ndjson")
        self.brick_files = self._files("ldraw", ".ldr", ".mpd") + self._files("stablelego", ".json")
        self.brick_files += [path for path in self._files("apex_mr", ".json") if "library" not in path.name]
        self.structures = (data / "structures" / "train.jsonl").read_text().splitlines()
        self.nouns = [entry.name for entry in blueprints.entries()]
        write_files({folder / "room" / name: contents for name, contents in example.files().items()})

    def source_of(self, number: int) -> str:
        return Random(f"source {number}").choices(list(SHARES), list(SHARES.values()))[0]

    def draw(self, number: int, builder: str) -> tuple[str, Request]:
        """The source and the request that have this number."""
        self.rng = rng = Random(number)
        source = self.source_of(number)
        is_picture = source in ("kind", "figure", "mosaic", "auto")
        own = self._picture(source) if is_picture else getattr(self, f"_{source.replace(' ', '_')}")()
        request = {"builder": builder, "seed": rng.getrandbits(32)}
        request |= self._sometimes(0.15, sampler="topk") | self._sometimes(0.15, particles=rng.choice((2, 5)))
        request |= self._sometimes(0.04, press=rng.choice((0.5, 2, 5)))
        request |= self._sometimes(0.06 * (source != "mosaic"), color=rng.choice(list(COLORS)))
        if own.get("keep_bricks") or own.get("proposal"):
            return source, request | own
        request |= self._sometimes(0.08 * (source != "mosaic"), hollow=True) | self._sometimes(
            0.08, base=True
        )
        request |= self._sometimes(0.02, max_parts=rng.randint(60, 200))
        if rng.random() < 0.1:
            request["inventory"] = self._inventory()
        if builder == "hand":
            request |= self._sometimes(0.15, parts=rng.choice(("plates", "bricks")))
        return source, request | own

    def _files(self, name: str, *suffixes: str) -> list[Path]:
        return sorted(path for path in (self.data / name).rglob("*") if path.suffix in suffixes)

    def _sometimes(self, chance: float, **options: Any) -> Request:
        return options if self.rng.random() < chance else {}

    def _size(self, least: int = 4) -> Request:
        """Mostly small, since a small model is quick to judge and has the thinnest parts."""
        rng = self.rng
        return {"size": rng.randint(least, 16) if rng.random() < 0.88 else rng.randint(1, 26)}

    def _written(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def _words(self) -> Request:
        rng = self.rng
        first, second = rng.sample(self.nouns, 2)
        more = rng.choice((*[""] * 9, f" on a {second}", f" and a {second}", " in a top hat"))
        text = f"a {rng.choice(ADJECTIVES)} {first}{more}"
        return {"text": text} | self._sometimes(0.5, **self._size(6))

    def _blueprint(self) -> Request:
        """A kind of the catalogue as a file, or a heap of solids that no one has checked."""
        rng = self.rng
        if rng.random() < 0.35:
            edit = self._sometimes(0.4, text=rng.choice(EDITS))
            return {"blueprint": index.path_of(rng.choice(self.nouns))} | edit | self._size(6)
        parts = [random_solid(rng, is_first=not n) for n in range(rng.randint(1, 6))]
        text = json.dumps({"name": "heap", "odd": rng.choice(("no", "x", "xy")), "parts": parts})
        return {"blueprint": self._written("heap.yaml", text)} | self._sometimes(0.3, **self._size())

    def _learned(self) -> Request:
        rng = self.rng
        if rng.random() < 0.2:
            return {
                "text": f"a {rng.choice(list(KINDS))}",
                "proposal": "learned",
                "particles": 2,
            } | self._size()
        kind, part = rng.choice((("chair", "back"), ("table", "top"), ("sofa", "back"), ("car", "roof")))
        return {"text": f"a {rng.choice(FORMS)} {kind} with a {rng.choice(FORMS)} {part}"} | self._size(6)

    def _picture(self, style: str) -> Request:
        """A real photo, a real doodle or made-up clip art."""
        rng, path = self.rng, self.folder / "picture.png"
        if (sort := rng.random()) < 0.7:
            path = rng.choice(self.photos)
        elif sort < 0.8:
            ink = np.reshape(
                json.loads(rng.choice(rng.choice(self.doodles).read_text().splitlines())), (28, 28)
            )
            Image.fromarray(np.uint8(255 - 255 * ink)).resize((280, 280), Image.Resampling.BICUBIC).save(path)
        else:
            random_clip_art(rng).save(path)
        request = {"image": path, "style": style} | self._size(6)
        request |= self._sometimes(0.1, palette=rng.sample(list(COLORS), 4))
        return request | self._sometimes(0.7 * (style == "kind"), force=True)

    def _mesh(self) -> Request:
        rng = self.rng
        request = {"shape": rng.choice(self.meshes)} | self._size()
        request |= self._sometimes(0.2, up=rng.choice(("x", "-y", "z")))
        return request | self._sometimes(0.1, palette=rng.sample(list(COLORS), 3))

    def _voxels(self) -> Request:
        if self.rng.random() < 0.4:
            return {"shape": self.rng.choice(self.voxel_files)} | self._size()
        np.save(self.folder / "cells.npy", random_cells(self.rng))
        return {"shape": self.folder / "cells.npy"} | self._sometimes(0.3, **self._size())

    def _brick_file(self) -> Request:
        rng = self.rng
        if rng.random() < 0.3:
            path = rng.choice(self.brick_files)
        else:
            path = self._written("bricks.txt", json.loads(rng.choice(self.structures))["bricks"])
        return {"shape": path} | rng.choice(({"keep_bricks": True}, {}, self._size(), self._size()))

    def _scan(self) -> Request:
        scene, wanted = self.rng.choice(OBJECTS)
        folder = self.folder / scene if scene == "room" else self.data / "scenes" / scene
        return {"scene": folder, "object": wanted} | self._size(6)

    def _inventory(self) -> Path:
        rng = self.rng
        parts = rng.choice((BRICKS, BRICKS + PLATES, *[BRICKS + PLATES + TILES_AND_SLOPES] * 2))
        colors, most = rng.sample(STOCK_COLORS, rng.randint(1, 8)), rng.choice((6, 30, 200))
        rows = [f"{part},{color},{rng.randint(0, most)}" for part in parts for color in colors]
        return self._written("stock.csv", "\n".join(["Part,Color,Quantity", *rows]))


def random_solid(rng: Random, is_first: bool) -> dict[str, Any]:
    """One part of a blueprint. The first stands on the ground, and a later one may paint or cut."""
    starts = [rng.uniform(-4, 1), rng.uniform(-4, 1), 0 if is_first else rng.uniform(0, 4)]
    spans = [[round(start, 1), round(start + rng.uniform(1, 6), 1)] for start in starts]
    ends = [[*corner, round(rng.uniform(0.4, 1.5), 1)] for corner in zip(*spans, strict=True)]
    form = rng.choice(("box", "box", "ball", "cylinder", "cone", "wedge", "roof", "torus", "limb"))
    part: dict[str, Any] = {form: ends if form == "limb" else spans}
    use = "color" if is_first else rng.choice(("color", "color", "color", "color", "paint", "cut"))
    part[use] = "yes" if use == "cut" else rng.choice(list(COLORS))
    moves = ({"mirror": "x"}, {"turn": {rng.choice("xyz"): rng.randint(5, 85)}}, {"ring": {"count": 3}})
    return part | rng.choice((*moves, {}, {}, {}))


def random_clip_art(rng: Random) -> Image.Image:
    picture = Image.new("RGBA", (300, 300), rng.choice(("white", (0, 0, 0, 0))))
    pen = ImageDraw.Draw(picture)
    for _ in range(rng.randint(2, 7)):
        x, y, color = rng.randint(40, 140), rng.randint(40, 140), f"hsl({rng.randrange(360)}, 80%, 45%)"
        box = (x, y, x + rng.randint(20, 130), y + rng.randint(20, 130))
        rng.choice((pen.ellipse, pen.rectangle))(box, color)
    return picture


def random_cells(rng: Random) -> np.ndarray:
    """Blobs, speckle, beams or top-heavy towers, with overhangs and parts that float."""
    numbers = np.random.default_rng(rng.getrandbits(32))
    dims = [rng.randint(1, 11) for _ in range(3)]
    if rng.random() < 0.5:
        field = ndimage.gaussian_filter(numbers.random(dims), rng.choice((0.5, 1, 2)))
        return field >= np.quantile(field, rng.uniform(0.3, 0.85))
    if rng.random() < 0.3:
        cells = np.ones((rng.randint(2, 6), rng.randint(2, 6), rng.randint(6, 24)), bool)
        cells[..., : rng.randint(1, 5)] = False
        cells[rng.randrange(len(cells)), rng.randrange(cells.shape[1])] = True
        return cells
    cells = np.zeros([2 * n for n in dims], bool)
    for _ in range(rng.randint(1, 8)):
        spans = ((rng.randrange(n), rng.choice((1, 1, 2, 4, n))) for n in cells.shape)
        cells[tuple(slice(start, start + length) for start, length in spans)] = True
    return cells
