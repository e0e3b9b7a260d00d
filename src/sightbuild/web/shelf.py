"""Kept designs as the API shows them. A revision's job is named by the design's id and the revision's."""

from sightbuild.web.designs import Damaged, DesignFolder, Revision, time_of
from sightbuild.web.downloads import formats_for
from sightbuild.web.refusals import Refused
from sightbuild.web.schemas import Design, DesignList, Designs, ListedDesign, OpenedDesign


def job_of(design: str, revision: str) -> str:
    return f"{design}-{revision}"


def revision_of(job: str) -> tuple[str, str] | None:
    """The ids of a design and its revision, if the job is of the kind that makes one."""
    design, _, revision = job.partition("-")
    return (design, revision) if revision else None


def result(designs: DesignFolder, design: str, revision: str) -> Designs:
    record = designs.revision(design, revision)
    return Designs(design=design, plans=_plans(job_of(design, revision), record), notes=record.notes)


def opened(designs: DesignFolder, design: str) -> OpenedDesign:
    """With every version that is sound. Raises Damaged if none is."""
    plans, notes = [], []
    for revision in designs.ids(design):
        try:
            plans += result(designs, design, revision).plans
        except Damaged as error:
            notes.append(str(error))
    name = designs.name(design)
    if not plans:
        raise Refused(422, notes[0]) if notes else Damaged(f"“{name}”", "its plans are missing.")
    return OpenedDesign(id=design, name=name, plans=plans, notes=notes)


def listed(designs: DesignFolder, before: str | None, limit: int) -> DesignList:
    """Only the designs that are given are read."""
    every = designs.ids()
    older = [design for design in reversed(every) if before is None or design < before]
    rows = [row for design in older[:limit] if (row := _row(designs, design))]
    after = f"/api/designs?before={older[limit - 1]}&limit={limit}" if older[limit:] else None
    return DesignList(designs=rows, total=len(every), next=after)


def _row(designs: DesignFolder, design: str) -> ListedDesign | None:
    """None for one that has just been deleted."""
    try:
        row = ListedDesign(id=design, name=designs.name(design), created=time_of(design))
        try:
            designs.head(design)
            if not (revisions := designs.ids(design)):
                raise Damaged("It", "its plans are missing.")
            plan = result(designs, design, revisions[-1]).plans[0]
            row.parts, row.thumbnail = plan.summary.get("bricks"), plan.thumbnail
        except Damaged as error:
            row.error = str(error)
    except Refused:
        return None
    return row


def _plans(job: str, record: Revision) -> list[Design]:
    return [
        Design(
            **plan.model_dump(exclude={"crc32"}),
            job=job,
            number=number,
            address=f"/api/jobs/{job}/plans/{number}",
            thumbnail=f"/api/jobs/{job}/files/{number}-thumbnail.png",
            cutout=f"/api/jobs/{job}/files/{number}-cutout.png" if plan.has_cutout else None,
            formats=formats_for(plan),
            change=record.changes[-1].label if record.changes else None,
        )
        for number, plan in enumerate(record.plans, 1)
    ]
