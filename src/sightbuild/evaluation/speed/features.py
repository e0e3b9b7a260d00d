"""The rows of the table: for each feature, a job at the usual size and one that is ten times as large."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sightbuild.api.planner import Planner
from sightbuild.evaluation.speed import inputs
from sightbuild.evaluation.speed.jobs import Batch, Check, Download, Job, Look, Model, Planning, Run
from sightbuild.exports import png
from sightbuild.files import write_files

_PLAIN_FORMATS = ("brickgpt", "stablelego", "apex-mr")
_BOOKLETS = ("html", "pdf")
_FORMATS = (*_BOOKLETS, "png", "glb", "ldr", "mpd", "plan", "bricklink", "rebrickable", "yaml")
_SEATS = ("chair with a slatted back", "sofa with a low back", "chair with a curved backrest")
_PARTS_GROWTH = 2.2  # Parts grow about as this power of a model's length.


class Cases:
    """The jobs for one seed, at `scale` times the usual size. Their files go in `folder`."""

    def __init__(self, seed: int, scale: int, planner: Planner, folder: Path) -> None:
        self.seed, self.scale, self._planner, self._folder = seed, scale, planner, folder
        self._models: dict[str, Model] = {}

    def words(self, builder: str) -> Planning:
        return self._sized(16, text=inputs.prompt(self._rng), builder=builder)

    def description(self) -> Planning:
        return self._sized(16, text=self._seat, builder="robot")

    def blueprint(self) -> Planning:
        file = self._file("village.yaml", inputs.village(self._rng, self.scale))
        return Planning(f"{self.scale}", {"blueprint": file, "builder": "hand"})

    def picture(self, style: str) -> Planning:
        """It has ten times the pixels too."""
        pixels = round(400 * self.scale**0.5)
        if style == "kind":
            data = png(self._planner.plan(self._seat, builder="hand", parts="bricks").preview(pixels))
        else:
            data = inputs.clip_art(self._rng, pixels)
        options = {"image": self._file(f"{style}.png", data), "style": style, "builder": "hand"}
        if style == "mosaic":
            return self._sized(24, 2, **options)
        return self._sized(16, **options, **({"force": True} if style == "kind" else {}))

    def mesh(self, builder: str, growth: float = 3) -> Planning:
        """It has ten times the triangles too."""
        return self._sized(20, growth, shape=self._animal(), builder=builder)

    def budget(self) -> Planning:
        most = 120 * self.scale
        return Planning(f"{most:,}", {"shape": self._animal(), "builder": "hand", "max_parts": most})

    def inventory(self) -> Planning:
        box = self._file("box.csv", inputs.inventory(8 * self.scale))
        return self._sized(20, shape=self._animal(), builder="hand", inventory=box)

    def batch(self) -> Batch:
        """The same few prompts, with other seeds."""
        rng, line = self._rng, '{{"text": "{}", "seed": {}}}\n'
        prompts = [inputs.prompt(rng) for _ in range(3)]
        lines = [line.format(prompt, seed) for seed in range(self.scale) for prompt in prompts]
        return Batch(f"{len(lines)}", self._file("batch.jsonl", "".join(lines).encode()))

    def check(self, builder: str) -> Check:
        model = self._built_animal(builder)
        return Check(model.about, model)

    def check_village(self) -> Check:
        """Its parts are of the same sizes at every scale. A larger animal has larger parts."""
        model = self._model("village", self.blueprint)
        return Check(model.about, model)

    def download(self, name: str) -> Download:
        if name == "yaml":
            model = self._model("village", self.blueprint)
        else:
            model = self._built_animal("robot" if name in _PLAIN_FORMATS else "hand")
        return Download(model.about, model, name)

    def run(self) -> Run:
        file = self._file("bricks.json", inputs.wall(self._rng, self.scale))
        model = self._model(
            "wall", lambda: Planning("", {"shape": file, "keep_bricks": True, "builder": "robot"})
        )
        return Run(model.about, model)

    def look(self, question: str | None) -> Look:
        folder, frames = self._folder / "scan", 2 * self.scale
        if not folder.exists():
            write_files({folder / name: data for name, data in inputs.scan(self._rng, frames).items()})
        return Look(f"{frames}", folder, question)

    @property
    def _rng(self) -> np.random.Generator:
        """A new one for each input, so that neither the scale nor the choice of rows changes its draws."""
        return np.random.default_rng(self.seed)

    @property
    def _seat(self) -> str:
        return f"a {self._rng.choice(_SEATS)} and four straight legs"

    def _sized(self, usual: int, growth: float = 3, /, **options: Any) -> Planning:
        """A plan of `usual` studs at scale 1, whose measure grows as the power `growth` of its length."""
        size = round(usual * self.scale ** (1 / growth))
        return Planning(f"{size}", options | {"size": size})

    def _animal(self) -> Path:
        return self._file("animal.obj", inputs.animal(self._rng, 3000 * self.scale))

    def _built_animal(self, builder: str) -> Model:
        return self._model(builder, partial(self.mesh, builder, _PARTS_GROWTH))

    def _model(self, name: str, planning: Callable[[], Planning]) -> Model:
        if name not in self._models:
            self._models[name] = Model(planning(), self._planner, self._folder / f"{name}.json")
        return self._models[name]

    def _file(self, name: str, data: bytes) -> Path:
        write_files({self._folder / name: data})
        return self._folder / name


class Feature(NamedTuple):
    """`unit` is that of its jobs' `about`. Work that `remembers` its input is timed only once."""

    job: Callable[[Cases], Job]
    unit: str
    remembers: bool = False


FEATURES: dict[str, Feature] = {
    "words": Feature(partial(Cases.words, builder="hand"), "studs"),
    "words-robot": Feature(partial(Cases.words, builder="robot"), "studs"),
    "description": Feature(Cases.description, "studs"),
    "blueprint": Feature(Cases.blueprint, "houses"),
    **{
        f"picture-{style}": Feature(partial(Cases.picture, style=style), "studs", remembers=True)
        for style in ("kind", "figure", "mosaic")
    },
    "mesh": Feature(partial(Cases.mesh, builder="hand"), "studs"),
    "mesh-robot": Feature(partial(Cases.mesh, builder="robot"), "studs"),
    "max-parts": Feature(Cases.budget, "parts"),
    "inventory": Feature(Cases.inventory, "studs"),
    "batch": Feature(Cases.batch, "lines"),
    "check": Feature(partial(Cases.check, builder="hand"), "parts"),
    "check-robot": Feature(partial(Cases.check, builder="robot"), "parts"),
    "check-village": Feature(Cases.check_village, "parts"),
    **{
        f"download-{name}": Feature(partial(Cases.download, name=name), "parts", name in _BOOKLETS)
        for name in (*_FORMATS, *_PLAIN_FORMATS)
    },
    "run": Feature(Cases.run, "parts"),
    "locate": Feature(partial(Cases.look, question=None), "frames", remembers=True),
    "ask": Feature(partial(Cases.look, question="How far is the chair from the couch?"), "frames", True),
}
