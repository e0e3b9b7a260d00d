"""Each task is one call to the library, and the files that the page needs of its result."""

import io
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sightbuild import formats, progress
from sightbuild.exports import encode, png
from sightbuild.files import write_files
from sightbuild.web.refusals import control, plainly
from sightbuild.web.schemas import Design, Designs, Progress, Sighting, Simulation

if TYPE_CHECKING:
    from sightbuild.api.observations import Answer, Located
    from sightbuild.api.planner import Planner

_THUMBNAIL_PIXELS = 320


class Tasks:
    """Keeps the models between tasks. A job's files go in `folder`, which is served at `address`."""

    def __init__(self, report: Progress) -> None:
        self._report = report
        self._last_look: tuple[dict[str, Any], Answer | Located] | None = None

    def do(self, task: str, **arguments: Any) -> Any:
        result = getattr(self, task)(**arguments)
        return result and result.model_dump(mode="json")

    @cached_property
    def _planner(self) -> "Planner":
        self._report("Loading the planner")
        from sightbuild.web.planning import ReportingPlanner

        return ReportingPlanner(self._report)

    def plan(self, folder: str, address: str, variants: int, **options: Any) -> Designs:
        planner = self._planner
        from sightbuild.instructions.front import title
        from sightbuild.web.drawable import drawable

        if "scene" in options:
            options["scene"] = self._look(options["scene"])
        plans, designs = planner.variants(variants, **options), []
        for number, plan in enumerate(plans, 1):
            self._report("Drawing")
            model = drawable(plan.build, plan.stresses()).model_dump_json().encode()
            files = {"plan.json": encode(plan.build, "plan"), "model.json": model}
            if len(plans) > 1:
                files["thumbnail.png"] = png(plan.preview(_THUMBNAIL_PIXELS))
            write_files({Path(folder, f"{number}-{name}"): data for name, data in files.items()})
            designs.append(
                Design(
                    summary=plan.summary(control),
                    title=title(plan.build),
                    seed=plan.build.details["seed"],
                    address=f"{address}/plans/{number}",
                    thumbnail=f"{address}/files/{number}-thumbnail.png" if len(plans) > 1 else None,
                )
            )
        fewer = f"Only {len(plans)} of the {variants} variants came out different."
        return Designs(plans=designs, notes=[fewer] if len(plans) < variants else [])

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

    def export(self, plan: str, name: str, target: str) -> None:
        write_files({Path(target): encode(formats.read_build(Path(plan)), name)})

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
    return summary | {"notes": list(map(plainly, summary["notes"]))}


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
