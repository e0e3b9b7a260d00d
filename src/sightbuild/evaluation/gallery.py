"""Pictures of what each kind's name alone gives, with no selection."""

import io
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from sightbuild import blueprints, progress
from sightbuild.api.planner import Planner
from sightbuild.errors import BadInput, NoPlan
from sightbuild.rendering.sheet import sheet

_SIDE, _COLUMNS = 180, 7
_OVERVIEW_SIDE, _MOST_AT_FULL_SIZE = 90, 100
_JPEG_QUALITY = 58


@dataclass(frozen=True)
class Tile:
    """A kind's picture, which is blank if it got no plan."""

    name: str
    picture: Image.Image
    planned: bool = True

    @property
    def label(self) -> str:
        return self.name if self.planned else f"{self.name}: no plan"


def catalogue(themes: Sequence[str] = ()) -> dict[str, list[str]]:
    """The names of the catalogue's kinds in each of `themes`, or in every theme."""
    names = defaultdict(list)
    for entry in blueprints.entries():
        names[entry.theme].append(entry.name)
    if unknown := [theme for theme in themes if theme not in names]:
        raise BadInput(f"There is no theme called {unknown[0]!r}. Choose from: {', '.join(names)}.")
    return {theme: names[theme] for theme in themes or names}


def tiles(planner: Planner, themes: dict[str, list[str]], seed: int) -> dict[str, list[Tile]]:
    """Every name planned once, to be built by hand."""
    made: dict[str, list[Tile]] = {theme: [] for theme in themes}
    kinds = [(theme, name) for theme, names in themes.items() for name in names]
    for done, (theme, name) in enumerate(kinds):
        progress.report("Planning every kind", done / len(kinds))
        try:
            with progress.listening(lambda *_: None):
                plan = planner.plan(name, seed=seed, builder="hand", force=planner.weights is not None)
            made[theme].append(Tile(name, plan.preview(_SIDE)))
        except (BadInput, NoPlan):
            made[theme].append(Tile(name, Image.new("RGB", (_SIDE, _SIDE), "white"), planned=False))
    return made


def page(shown: Sequence[Tile]) -> Image.Image:
    """The tiles with their labels. Many are shown smaller, on a square page."""
    labels = [tile.label for tile in shown]
    if len(shown) <= _MOST_AT_FULL_SIZE:
        return sheet([tile.picture for tile in shown], labels, _COLUMNS)
    return sheet([t.picture.resize((_OVERVIEW_SIDE,) * 2, Image.Resampling.LANCZOS) for t in shown], labels)


def encoded(picture: Image.Image, form: str) -> bytes:
    """A small file in Pillow's format `form`."""
    file = io.BytesIO()
    picture.save(file, form, quality=_JPEG_QUALITY, optimize=True)
    return file.getvalue()
