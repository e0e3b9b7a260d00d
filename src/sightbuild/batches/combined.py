"""One parts list or one booklet for all of a batch's plans."""

from collections.abc import Iterable
from pathlib import Path

from sightbuild.bricks import Build
from sightbuild.errors import BadInput
from sightbuild.files import check_writable
from sightbuild.formats import parts_lists


def check_combined(targets: Iterable[Path]) -> None:
    """Refuse, before any planning, a file that could not be written."""
    for target in targets:
        check_writable(target.parent)
        if target.suffix.lower() not in (".csv", ".xml", ".pdf"):
            raise BadInput(f"{target} must end in .csv or .xml for a parts list, or in .pdf for a booklet.")


def combine(target: Path, builds: Iterable[Build]) -> bytes:
    if target.suffix.lower() == ".pdf":
        from sightbuild.instructions import pdf_of_all

        return pdf_of_all(builds, title=target.stem)
    bricklink = target.suffix.lower() == ".xml"
    return (parts_lists.encode_bricklink if bricklink else parts_lists.encode_rebrickable)(*builds)
