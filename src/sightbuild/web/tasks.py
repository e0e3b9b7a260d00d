"""Each task is one call to the library, and the files that the page needs of its result."""

import io
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sightbuild import formats, progress
from sightbuild.bricks import Builder
from sightbuild.errors import NoPlan
from sightbuild.exports import encode, png
from sightbuild.files import write_files
from sightbuild.web.designs import Revision
from sightbuild.web.refusals import plainly
from sightbuild.web.schemas import Change, Progress, Sighting, Simulation, Verdict

if TYPE_CHECKING:
    from sightbuild.api.observations import Answer, Located
    from sightbuild.web.planning import ReportingPlanner

_BOOKLETS = ("html", "pdf")


class Tasks:
    """Keeps the models between tasks. A job's files go in `folder`, which is served at `address`."""

    def __init__(self, report: Progress) -> None:
        self._report = report
        self._served: dict[str, Any] | None = None
        self._last_look: tuple[dict[str, Any], Answer | Located] | None = None

    def do(self, task: str, server: dict[str, Any] | None = None, **arguments: Any) -> Any:
        """`server` has the options that name the served model, if there is one."""
        self._served = server
        result = getattr(self, task)(**arguments)
        return result and result.model_dump(mode="json")

    @cached_property
    def _planner(self) -> "ReportingPlanner":
        self._report("Loading the planner")
        from sightbuild.web.planning import ReportingPlanner

        return ReportingPlanner(self._report, self._served)

    def plan(self, folder: str, address: str, variants: int, earlier: list[str], **options: Any) -> Revision:
        """Plans that are the same as one in the `earlier` files are left out."""
        planner = self._planner
        from sightbuild.web.changes import with_subject_of
        from sightbuild.web.revisions import written

        known = {frozenset(formats.read_build(path).bricks) for path in earlier}
        plans = planner.designs(variants, self._with_scene(options), Path(folder))
        if not (plans := [plan for plan in plans if frozenset(plan.bricks) not in known]):
            raise NoPlan("No other variant came out different. Try changing this one instead.")
        if options.get("shape") in earlier:
            plans = [with_subject_of(formats.read_build(options["shape"]), plan) for plan in plans]
        self._report("Drawing")
        fewer = f"Only {len(plans)} of the {variants} variants came out different."
        return written(plans, Path(folder), [fewer] if len(plans) < variants else [])

    def change(
        self, folder: str, address: str, plan: str, options: dict[str, Any], changes: list[dict[str, Any]]
    ) -> Revision:
        planner = self._planner
        from sightbuild.web.changes import Editor
        from sightbuild.web.revisions import written

        history = list(map(Change.model_validate, changes))
        changed = Editor(planner, Path(folder), options, Path(plan), self._with_scene).changed(history)
        self._report("Drawing")
        return written([changed], Path(folder), [], history)

    def check(self, folder: str, address: str, path: str, builder: Builder) -> Verdict:
        self._report("Checking every step")
        from sightbuild.web.verdicts import verdict_on

        with progress.listening(self._report):
            return verdict_on(Path(path), builder, Path(folder), address)

    def look(self, folder: str, address: str, **request: Any) -> Sighting:
        from sightbuild.api.observations import Answer

        result, seen = self._look(request), Sighting(id=Path(folder).name)
        if isinstance(result, Answer):
            seen.answer = _worded(result.summary())
        if located := result.located if isinstance(result, Answer) else result:
            self._report("Drawing")
            masks, above = _halves(located.plot())
            write_files({Path(folder, "masks.png"): masks, Path(folder, "map.png"): above})
            seen.located = _worded(located.summary())
            seen.masks, seen.map = f"{address}/files/masks.png", f"{address}/files/map.png"
        return seen

    def simulate(self, folder: str, address: str, plan: str) -> Simulation:
        self._report("Setting up the simulator")
        from sightbuild.web.replay import simulated

        outcome, replay = simulated(formats.read_build(Path(plan)), Path(folder), self._report)
        write_files({Path(folder, "replay.json"): replay.model_dump_json().encode()})
        figures = " ".join(str(replace(outcome, notes=[])).splitlines())
        words = [plainly(line) for line in (outcome.stopped, figures, *outcome.notes) if line]
        return Simulation(summary=outcome.summary(), outcome=words, replay=f"{address}/replay")

    def export(self, plan: str, target: str, name: str, title: str) -> None:
        build = formats.read_build(plan)
        write_files({Path(target): encode(build.detailed(title=title) if name in _BOOKLETS else build, name)})

    def model(self, plan: str, target: str) -> None:
        from sightbuild.api.plan import Plan
        from sightbuild.web.revisions import model_file

        write_files({Path(target): model_file(Plan(formats.read_build(plan), 0))})

    def kind_picture(self, name: str, target: str) -> None:
        from sightbuild.web.catalogue import draw

        write_files({Path(target): draw(name)})

    def _with_scene(self, options: dict[str, Any]) -> dict[str, Any]:
        return options | {"scene": self._look(options["scene"])} if "scene" in options else options

    def _look(self, request: dict[str, Any]) -> "Answer | Located":
        """The last result is kept, so that copying one of its objects need not measure the scene again."""
        if self._last_look is None or self._last_look[0] != request:
            observer, paths = self._planner.observer, self._scene(request["paths"], request["example"])
            self._report("Finding and measuring objects")
            call = observer.ask if "question" in request["options"] else observer.locate
            with progress.listening(self._report):
                self._last_look = request, call(paths, **request["options"])
        return self._last_look[1]

    def _scene(self, paths: list[str], example: bool) -> list[Path]:
        from sightbuild.web.confinement import check_inside

        first = Path(paths[0])
        if example and not (first / "poses.txt").exists():
            self._report("Rendering the example room")
            from sightbuild.datasets.rooms.example import files

            made = sorted(files().items(), key=lambda file: file[0] == "poses.txt")
            write_files({first / name: data for name, data in made})
        if first.is_dir():
            check_inside(first)
        return list(map(Path, paths))


def _worded(summary: dict[str, Any]) -> dict[str, Any]:
    reason = {"reason": plainly(summary["reason"])} if summary.get("reason") else {}
    return summary | reason | {"notes": list(map(plainly, summary["notes"]))}


def _halves(plot: bytes) -> Iterator[bytes]:
    """The masks and the map apart, so that a phone can put one under the other."""
    from PIL import Image, ImageChops

    from sightbuild.scenes.drawing import MAP_PIXELS

    sheet = Image.open(io.BytesIO(plot))
    edge = sheet.width - MAP_PIXELS
    masks = sheet.crop((0, 0, edge, sheet.height))
    paper = Image.new("RGB", masks.size, sheet.getpixel((sheet.width - 1, sheet.height - 1)))
    yield png(masks.crop(ImageChops.difference(masks, paper).getbbox()))
    yield png(sheet.crop((edge, 0, sheet.width, MAP_PIXELS)))
