"""Making a new version of a plan: another colour, other words, a budget, a blueprint or a builder."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sightbuild import blueprints, formats
from sightbuild.api.plan import Plan
from sightbuild.bricks import LEGO, Build, Scaffold, Step, colors
from sightbuild.bricks.availability import made
from sightbuild.errors import BadInput
from sightbuild.web.planning import ReportingPlanner
from sightbuild.web.refusals import plainly
from sightbuild.web.schemas import Change, Swap

Options = dict[str, Any]
_SUBJECT = ("prompt", "title", "object", "shape", "images", "style")  # What a plan is of.
_OF_ANY_SHAPE = ("parts", "hollow", "base", "inventory")


@dataclass(frozen=True)
class Editor:
    """`request` began the design, and `file` is the plan to change. `with_scene` measures a copy's room."""

    planner: ReportingPlanner
    scratch: Path
    request: Options
    file: Path
    with_scene: Callable[[Options], Options]

    def changed(self, history: Sequence[Change]) -> Plan:
        """The plan after the last change of `history`. Raises BadInput if that changes nothing."""
        began, old, change = time.perf_counter(), formats.read_build(self.file), history[-1]
        if change.swap:
            plan = self._swapped(Plan(old, 0), change.swap)
        elif change.blueprint_text is not None or "blueprint" in old.details:
            plan = self._from_blueprint(old, change)
        else:
            plan = self._from_source(old, history)
        if set(plan.steps) == set(old.steps) and plan.builder == old.builder:
            new_notes = [plainly(note) for note in plan.notes if note not in old.details.get("notes", ())]
            raise BadInput(" ".join(["That changes nothing in this model.", *new_notes]))
        budgets = [self.request.get("max_parts"), *(each.max_parts for each in history)]
        if (budget := next(filter(None, reversed(budgets)), None)) and len(plan.bricks) > budget:
            note = f"It now has {len(plan.bricks):,} parts, which is over the earlier budget of {budget:,}."
            plan = replace(plan, build=plan.build.detailed(notes=[*plan.notes, note]))
        if any(each.swap or each.text or each.blueprint_text for each in history):
            # A title such as "a green dragon" may be true no longer.
            plan = replace(plan, build=plan.build.detailed(title=""))
        return replace(plan, seconds=time.perf_counter() - began)

    def _from_blueprint(self, old: Build, change: Change) -> Plan:
        """The plan's own blueprint already holds every earlier change."""
        options = {key: self.request[key] for key in _OF_ANY_SHAPE if key in self.request}
        options |= {"blueprint_text": old.details.get("blueprint"), "builder": old.builder}
        plan = self._planned(old, options | change.model_dump(exclude_none=True))
        if change.blueprint_text is not None and plan.kind != old.details.get("kind"):
            return plan
        return with_subject_of(old, plan)

    def _from_source(self, old: Build, history: Sequence[Change]) -> Plan:
        """The first request again, with every change so far."""
        options = dict(self.request)
        for change in history:
            if change.text is not None:
                if "shape" in options or "scene" in options:
                    raise BadInput("Words cannot change a model that came from a shape file or from a room.")
                options["text"] = ", ".join(filter(None, [options.get("text"), change.text]))
            if change.max_parts is not None:
                options = {key: value for key, value in options.items() if key not in ("size", "keep_bricks")}
            options |= change.model_dump(include={"max_parts", "builder"}, exclude_none=True)
        plan = self._planned(old, self.with_scene(options))
        if options.get("shape") == str(self.file):  # Its colours have been swapped already.
            return with_subject_of(old, plan)
        for swap in (change.swap for change in history if change.swap):
            if _color(swap.old) in {_color(brick.color) for brick in plan.bricks}:
                plan = self._swapped(plan, swap)
        return plan

    def _planned(self, old: Build, options: Options) -> Plan:
        if options["builder"] == "robot":
            options = options | {"parts": None}
        return self.planner.designs(1, options | {"seed": old.details.get("seed", 0)}, self.scratch)[0]

    def _swapped(self, plan: Plan, swap: Swap) -> Plan:
        """The same parts in the new colour, or if some were never made in it, others of the same shape."""
        build, old, new = plan.build, _color(swap.old), colors.by_name(swap.new).name
        affected = [brick for brick in build.bricks if _color(brick.color) == old]
        if not affected:
            raise BadInput(f"This model has no {old} parts.")
        unmade = {b for b in affected if build.library == LEGO and not made(b.part.number, new)}

        def painted(step: Step) -> Step:
            if isinstance(step, Scaffold) or _color(step.color) != old or (step.any_color and step in unmade):
                return step
            return replace(step, color=new)

        build = replace(build, steps=tuple(map(painted, build.steps)))
        if blueprint := build.details.get("blueprint"):
            recolored = blueprints.swap_color(blueprints.loads(blueprint), old, new)
            build = build.detailed(blueprint=blueprints.dump(recolored))
        if "inventory" in self.request:
            build = self._retiled(build, "The parts were chosen again, to keep to your bricks.")
        elif any(not brick.any_color for brick in unmade):
            build = self._retiled(build, f"Some parts were never made in {new}, so others were chosen.")
        else:
            return replace(plan, build=build)
        if not any(brick.color == new for brick in build.bricks):
            raise BadInput(f"The parts that this needs cannot be had in {new}. Choose another colour.")
        return replace(plan, build=build)

    def _retiled(self, build: Build, note: str) -> Build:
        (path := self.scratch / "repainted.json").write_bytes(formats.encode(build, "plan"))
        parts = "bricks" if build.plain else build.details["settings"]["parts"]
        options = {"shape": path, "builder": build.builder, "parts": parts, "library": build.library}
        new = self._planned(build, options | {"inventory": self.request.get("inventory")}).build
        details = {**build.details, **{key: value for key, value in new.details.items() if key != "shape"}}
        notes = [*build.details.get("notes", ()), note, *new.details["notes"]]
        return replace(new, details=details | {"notes": list(dict.fromkeys(notes))})


def with_subject_of(old: Build, plan: Plan) -> Plan:
    """A plan that was made from another's shape or blueprint is still of the same thing."""
    subject = {key: old.details[key] for key in _SUBJECT if key in old.details}
    return replace(plan, build=plan.build.detailed(**subject))


def _color(name: str | None) -> str:
    known = colors.find(name or colors.DEFAULT_COLOR)
    return known.name if known else name or ""
