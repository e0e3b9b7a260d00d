"""Brick models that can really be built, one safe step at a time."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sightbuild.caches import place_numba_cache
from sightbuild.errors import BadInput, NoPlan, SightbuildError

if TYPE_CHECKING:
    from sightbuild.api.check import Report, check
    from sightbuild.api.observations import Answer, Located
    from sightbuild.api.observer import Observer
    from sightbuild.api.plan import Plan
    from sightbuild.api.planner import Planner

__all__ = [
    "Answer",
    "BadInput",
    "Located",
    "NoPlan",
    "Observer",
    "Plan",
    "Planner",
    "Report",
    "SightbuildError",
    "check",
]

place_numba_cache()  # Before any module declares a compiled function.

# Imported on first use, so that `sightbuild --help` loads none of the numerical libraries.
_HOMES = {
    "Answer": "observations",
    "Located": "observations",
    "Observer": "observer",
    "Plan": "plan",
    "Planner": "planner",
    "Report": "check",
    "check": "check",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sightbuild' has no attribute {name!r}")
    return getattr(import_module(f"sightbuild.api.{_HOMES[name]}"), name)
