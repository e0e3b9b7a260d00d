"""The files and facts of a job's plans, ready to be kept."""

import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sightbuild.api.plan import Plan
from sightbuild.bricks.colors import DEFAULT_COLOR, rgb
from sightbuild.exports import encode, png
from sightbuild.files import write_files
from sightbuild.instructions.front import title
from sightbuild.web.designs import KeptPlan, Revision
from sightbuild.web.drawable import drawable
from sightbuild.web.refusals import control
from sightbuild.web.schemas import Change

_THUMBNAIL_PIXELS = 320


def written(
    plans: Sequence[Plan], folder: Path, notes: list[str], changes: Sequence[Change] = ()
) -> Revision:
    kept = [_written(plan, folder, number) for number, plan in enumerate(plans, 1)]
    return Revision(plans=kept, notes=notes, changes=list(changes))


def model_file(plan: Plan) -> bytes:
    return drawable(plan.build, plan.stresses()).model_dump_json().encode()


def _title(plan: Plan) -> str:
    """A figure or a mosaic is named for its picture, as a mesh's model is for its file."""
    pictures = plan.build.details.get("images")
    return title(plan.build.detailed(shape=pictures[0]) if pictures and not plan.kind else plan.build)


def _written(plan: Plan, folder: Path, number: int) -> KeptPlan:
    files = {
        "plan.json": encode(plan.build, "plan"),
        "model.json": model_file(plan),
        "thumbnail.png": png(plan.preview(_THUMBNAIL_PIXELS)),
        **plan.files,
    }
    write_files({folder / f"{number}-{name}": data for name, data in files.items()})
    seen = Counter(brick.color or DEFAULT_COLOR for brick in plan.bricks if not brick.any_color)
    return KeptPlan(
        summary=plan.summary(control),
        title=_title(plan),
        seed=plan.build.details["seed"],
        colors={color: f"#{bytes(rgb(color)).hex()}" for color, _ in seen.most_common()},
        plain=plan.build.plain,
        has_blueprint="blueprint" in plan.build.details,
        has_cutout="cutout.png" in files,
        crc32=zlib.crc32(files["plan.json"]),
    )
