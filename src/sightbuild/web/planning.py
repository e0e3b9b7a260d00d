"""The page's planner: it tells how far it is, and takes blueprints as text."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sightbuild.api.plan import Plan
from sightbuild.api.planner import Planner
from sightbuild.errors import BadInput
from sightbuild.exports import BLUEPRINT
from sightbuild.web.schemas import Progress

if TYPE_CHECKING:
    from sightbuild.api.observer import Observer


class ReportingPlanner(Planner):
    """`server` has the options that name a served model."""

    def __init__(self, report: Progress, server: dict[str, Any] | None) -> None:
        super().__init__(on_progress=self._tell)
        self._report, self._begun, self._count = report, 0, 1
        self._server = server or {}

    @cached_property
    def observer(self) -> "Observer":
        from sightbuild.api.observer import Observer

        return Observer(**self._server)

    def designs(self, count: int, request: dict[str, Any], scratch: Path) -> list[Plan]:
        """The variants for a request in the page's terms, which has `blueprint_text` and `served`."""
        options = dict(request)
        served, blueprint = options.pop("served", None), options.pop("blueprint_text", None)
        if blueprint is not None:
            (path := scratch / BLUEPRINT).write_text(blueprint, "utf-8", errors="replace")
            options["blueprint"] = path
        if served and not self._server:
            raise BadInput("This server was started without a language model.")
        if not served:
            try:
                return self.variants(count, **options)
            except BadInput as error:
                only_words = not options.keys() & {"image", "blueprint"}
                if not (error.code == "unknown-kind" and only_words and self._server and served is None):
                    raise
        return self.variants(count, **options, **self._server)

    def variants(self, count: int, *arguments: Any, **options: Any) -> list[Plan]:
        self._begun, self._count = 0, count
        return super().variants(count, *arguments, **options)

    def plan(self, *arguments: Any, **options: Any) -> Plan:
        self._begun = min(self._begun + 1, self._count)
        self._tell("", None)
        return super().plan(*arguments, **options)

    def _tell(self, stage: str, share: float | None) -> None:
        detail = stage and f": {stage[0].lower()}{stage[1:]}"
        if self._count == 1:
            self._report(f"Planning{detail}", share)
        else:
            done = (self._begun - 1) / self._count
            self._report(f"Planning variant {self._begun} of {self._count}{detail}", done or None)
