"""One piece of work, as it is asked for on the command line, in Python and on the page."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sightbuild import exports, formats
from sightbuild.api.batch import plan_batch
from sightbuild.api.check import check
from sightbuild.api.planner import Planner
from sightbuild.errors import SightbuildError, needs_extra
from sightbuild.evaluation.speed.page import Page

if TYPE_CHECKING:
    from sightbuild.api.observer import Observer

Work = Callable[[], object]


@dataclass(frozen=True, eq=False)
class Job:
    """`about` tells the input's size. What comes before a `Work` is given back is not timed."""

    about: str

    def arguments(self, folder: Path) -> list[object] | None:
        """Of a command that writes in `folder`. None if there is no such command."""
        raise NotImplementedError

    def in_python(self, planner: Planner, folder: Path) -> Work:
        raise NotImplementedError

    def on_page(self, page: Page) -> Work | None:
        """None if the page cannot do it."""
        return None


@dataclass(frozen=True, eq=False)
class Planning(Job):
    options: dict[str, Any] = field(default_factory=dict)

    def arguments(self, folder: Path) -> list[object]:
        words: list[object] = ["plan", "-o", folder]
        for name, value in self.options.items():
            flag = f"--{name.replace('_', '-')}"
            words += [value] if name == "text" else [flag] if value is True else [flag, value]
        return words

    def in_python(self, planner: Planner, folder: Path) -> Work:
        return partial(planner.plan, **self.options)

    def on_page(self, page: Page) -> Work:
        return lambda: page.get(f"{self.design(page)}/model")

    def design(self, page: Page) -> str:
        """Make the plan on the page, and give its address."""
        request = {}
        for name, value in self.options.items():
            if name == "blueprint":
                request["blueprint_text"] = value.read_text()
            elif isinstance(value, Path):
                request["inventory_upload" if name == "inventory" else "upload"] = page.upload(value)
            else:
                request[name] = value
        return page.finish("/api/plans", request)["plans"][0]["address"]


@dataclass(eq=False)
class Model:
    """A plan that several jobs work on. It is made once as a file, and once on the page."""

    planning: Planning
    planner: Planner
    path: Path
    _address: str | None = None

    @cached_property
    def file(self) -> Path:
        self.planner.plan(**self.planning.options).save(self.path)
        return self.path

    @property
    def about(self) -> str:
        return f"{len(formats.read_build(self.file).bricks):,}"

    def address(self, page: Page) -> str:
        self._address = self._address or self.planning.design(page)
        return self._address


@dataclass(frozen=True, eq=False)
class Batch(Job):
    file: Path

    def arguments(self, folder: Path) -> list[object]:
        return ["plan", "--batch", self.file, "--builder", "hand", "--jobs", 1, "-o", folder]

    def in_python(self, planner: Planner, folder: Path) -> Work:
        return lambda: plan_batch(self.file, tempfile.mkdtemp(dir=folder), jobs=1, builder="hand")


@dataclass(frozen=True, eq=False)
class Check(Job):
    model: Model

    def arguments(self, folder: Path) -> list[object]:
        return ["check", self.model.file]

    def in_python(self, planner: Planner, folder: Path) -> Work:
        return partial(check, self.model.file)

    def on_page(self, page: Page) -> Work:
        file, builder = self.model.file, self.model.planning.options["builder"]
        return lambda: page.get(
            page.finish("/api/checks", {"upload": page.upload(file), "builder": builder})["model"]
        )


@dataclass(frozen=True, eq=False)
class Download(Job):
    model: Model
    format: str

    def arguments(self, folder: Path) -> list[object] | None:
        return (
            None if self.format == "yaml" else ["convert", self.model.file, folder / "f", "--to", self.format]
        )

    def in_python(self, planner: Planner, folder: Path) -> Work:
        file = self.model.file
        return lambda: exports.encode(formats.read_build(file), self.format)

    def on_page(self, page: Page) -> Work:
        return partial(page.get, f"{self.model.address(page)}/files/{self.format}")


@dataclass(frozen=True, eq=False)
class Run(Job):
    model: Model

    def arguments(self, folder: Path) -> list[object]:
        return ["run", self.model.file]

    def in_python(self, planner: Planner, folder: Path) -> Work:
        with needs_extra("robot"):
            from sightbuild.robot.run import run
        file = self.model.file

        def build() -> None:
            if stopped := run(file).stopped:
                raise SightbuildError(stopped)

        return build

    def on_page(self, page: Page) -> Work:
        address = self.model.address(page)
        return lambda: page.get(page.finish(f"{address}/simulation", {})["replay"])


@dataclass(frozen=True, eq=False)
class Look(Job):
    """Asking a question about a scan, or with none, finding its chairs."""

    scan: Path
    question: str | None = None

    def arguments(self, folder: Path) -> list[object]:
        return ["ask", self.scan, "-q", self.question] if self.question else ["locate", self.scan, "chair"]

    def in_python(self, planner: Planner, folder: Path) -> Work:
        def look() -> object:
            observer = _with_networks_of(planner.observer)
            return (
                observer.ask(self.scan, self.question)
                if self.question
                else observer.locate(self.scan, "chair")
            )

        return look

    def on_page(self, page: Page) -> Work:
        path, request = (
            ("/api/answers", {"question": self.question})
            if self.question
            else ("/api/objects", {"labels": ["chair"]})
        )
        return lambda: page.finish(path, {"scene": page.upload(self.scan), **request})


def _with_networks_of(loaded: "Observer") -> "Observer":
    """An observer that remembers no scene."""
    observer = type(loaded)()
    observer.segmenter, observer.geometry = loaded.segmenter, loaded.geometry
    return observer
