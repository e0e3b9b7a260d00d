"""A planner that tells how far it is."""

from typing import Any

from sightbuild.api.plan import Plan
from sightbuild.api.planner import Planner
from sightbuild.web.schemas import Progress


class ReportingPlanner(Planner):
    def __init__(self, report: Progress) -> None:
        super().__init__(on_progress=self._tell)
        self._report, self._begun, self._count = report, 0, 1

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
