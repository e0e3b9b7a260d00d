"""Planning from words, pictures, a shape file or an object in a scene."""

import inspect
import time
from collections.abc import Callable
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

import numpy as np

from sightbuild import progress
from sightbuild.api.choosing import SeveralMatches
from sightbuild.api.plan import Plan
from sightbuild.copying.ambiguity import Ambiguous
from sightbuild.errors import check_count
from sightbuild.options import MAX_VARIANTS, File, PlanOptions
from sightbuild.planning.building import build
from sightbuild.sources.registry import understand

if TYPE_CHECKING:
    from sightbuild.api.observer import Observer
    from sightbuild.models.shape.networks import ShapeModel

P = ParamSpec("P")


def _spread(
    options: Callable[P, PlanOptions],
) -> Callable[[Callable[["Planner", PlanOptions], Plan]], Callable[Concatenate["Planner", P], Plan]]:
    """Give a method the fields of its `options` as its own arguments, also for `help` and type checkers."""

    def decorate(
        method: Callable[["Planner", PlanOptions], Plan],
    ) -> Callable[Concatenate["Planner", P], Plan]:
        @wraps(method)
        def spread(self: "Planner", /, *arguments: P.args, **named: P.kwargs) -> Plan:
            return method(self, options(*arguments, **named))

        own = inspect.signature(method)
        parameters = [own.parameters["self"], *inspect.signature(options).parameters.values()]
        spread.__dict__["__signature__"] = own.replace(parameters=parameters)
        return spread

    return decorate


class Planner:
    """Plans brick models. It loads its networks on first use, then keeps them.

    `weights` is a folder that `sightbuild train` wrote. `observer` measures scenes, and may be shared.
    `on_progress` is called with the name of the current stage, and the fraction done or None.
    """

    def __init__(
        self,
        weights: File | None = None,
        observer: "Observer | None" = None,
        on_progress: progress.Listener | None = None,
    ) -> None:
        self._on_progress = on_progress
        self.weights = None if weights is None else Path(weights)
        if observer is not None:
            self.observer = observer

    @cached_property
    def observer(self) -> "Observer":
        from sightbuild.api.observer import Observer

        return Observer()

    @cached_property
    def models(self) -> "ShapeModel":
        from sightbuild.models.shape.networks import ShapeModel

        return ShapeModel(self.weights)

    @_spread(PlanOptions)
    def plan(self, options: PlanOptions) -> Plan:
        """Plan a model from `text`, `image` (one path or several), a `blueprint`, a `shape` or a `scene`.

        A scene also needs the `object` to copy. The scene may be a result of `Observer.locate` or `ask`, and
        the object is then a description, one of its `objects`, or an index into them. The other arguments are
        the options of `sightbuild plan`. Raises BadInput for a prompt, option or file that cannot be used,
        and NoPlan if no plan passes the checks.
        """
        began = time.perf_counter()
        with progress.listening(self._on_progress):
            try:
                subject = understand(options, self)
            except Ambiguous as error:
                raise SeveralMatches(error.message, error.located, error.matches) from None
            built = build(subject, options, np.random.default_rng(options.seed))
        return Plan(built, time.perf_counter() - began, subject.files, options.input_files)

    def variants(self, count: int, text: str | None = None, *, seed: int = 0, **options: Any) -> list[Plan]:
        """Up to `count` different plans, from seeds that count up from `seed`. Options are as for `plan`."""
        check_count("variants", count, 1, MAX_VARIANTS)
        plans: dict[frozenset[Any], Plan] = {}
        for attempt in range(3 * count):
            plan = self.plan(text, seed=seed + attempt, **options)
            cells = frozenset(cell for brick in plan.bricks for cell in brick.cells)
            plans.setdefault(frozenset(plan.bricks) if options.get("shape") else cells, plan)
            if len(plans) == count:
                break
        return list(plans.values())
