"""`check`'s verdict on a brick file, with a model that shows where it fails."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

from sightbuild.api.check import check
from sightbuild.bricks import Builder
from sightbuild.checking.findings import is_removable
from sightbuild.files import write_files
from sightbuild.messages import without_options
from sightbuild.physics.standing import stress_map
from sightbuild.web.drawable import drawable
from sightbuild.web.refusals import plainly
from sightbuild.web.schemas import Verdict

_LOOSE = 1e6  # JSON has no infinity.


def verdict_on(path: Path, builder: Builder, folder: Path, address: str) -> Verdict:
    report = check(path, builder=builder)
    build = report.build
    exact = report.stress if report.stress_is == "exact" else None
    pulls = (min(pull, _LOOSE) for pull in stress_map(build.finished, build.library, exact))
    stresses = [None if is_removable(step) else max(islice(pulls, len(step.blocks))) for step in build.steps]
    write_files({folder / "model.json": drawable(build, stresses).model_dump_json().encode()})
    report.save_heatmap(folder / "stress.png")

    failing = {
        index for index, stress in enumerate(stresses) if stress == _LOOSE and not report.unknown_parts
    }
    if report.stands is False and report.weak_joints:
        failing |= {step - 1 for joint in report.weak_joints for step in joint.values() if step}
    else:
        failing |= {problem.step - 1 for problem in report.problems}
    notes = [
        without_options(note) if getattr(note, "code", None) == "other-order" else note
        for note in report.notes
        if getattr(note, "code", None) != "needs-scaffolds"
    ]  # The page has a button in place of these two notes' cures.
    return Verdict(
        report=replace(report, notes=notes).worded(plainly).summary(),
        name=path.name,
        failing=sorted(failing),
        model=f"{address}/files/model.json",
        picture=f"{address}/files/stress.png",
    )
