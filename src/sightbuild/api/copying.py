"""Planning a copy of one object in a scan or in photos."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from os import PathLike
from pathlib import Path

import numpy as np

from sightbuild import progress
from sightbuild.api.choosing import SeveralMatches, Wanted, label_in, listed
from sightbuild.api.observations import Answer, Located
from sightbuild.api.observer import Observer
from sightbuild.bricks import Build
from sightbuild.copying.colouring import main_color, palette_for
from sightbuild.copying.copies import Copier, Copy, crop, prompt_for
from sightbuild.copying.evidence import Evidence
from sightbuild.copying.unplaced import glimpses
from sightbuild.errors import BadInput, NoPlan
from sightbuild.language.prompts.nouns import kind_of, nouns_in
from sightbuild.models.shape.networks import Imagination
from sightbuild.planning.prompted import ATTEMPTS, best_of, plan_prompt
from sightbuild.planning.settings import Settings
from sightbuild.reasoning.capture import CANDIDATES, Capture
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.scenes.scene import View, spaced
from sightbuild.scenes.survey import from_sensor
from sightbuild.scenes.things import describe
from sightbuild.shapes.paint import parse_palette

File = str | PathLike[str]
Source = File | Sequence[File] | Located | Answer
_HOW_TO_SHOOT = (
    "For true proportions, walk round it and take 6 to 12 sharp photos a step apart, each with all of it and "
    "some of the floor in view."
)


def read_scale(scale: float | str | None) -> float | None:
    """12, "12", "1:12" and "1/12" all mean that the real thing is 12 times as long as the model."""
    if scale is None:
        return None
    found = re.fullmatch(r"(?:(\d*\.?\d+) ?[:/] ?)?(\d*\.?\d+)", str(scale).strip()[:40], re.ASCII)
    if not found or not float(found[1] or 1) or not float(found[2]):
        raise BadInput(f"Cannot read the scale {scale!r}. Write it as 1:12, or as 2:1 to enlarge.")
    return float(found[2]) / float(found[1] or 1)


@dataclass(frozen=True)
class Copying:
    """One request for a copy. `ratio` is its scale, if the user chose one."""

    models: Imagination
    observer: Observer
    settings: Settings
    palette: Sequence[str] | None
    ratio: float | None
    frames: int
    known: str | None

    def plan(self, scene: Source, which: object, rng: np.random.Generator) -> Build:
        if self.ratio and self.settings.size:
            raise BadInput("--scale and --size both set how large the model is. Give one of them.")
        located = scene.located if isinstance(scene, Answer) else scene
        if located is None:
            raise BadInput("That answer measured nothing. Give the scene's files instead.")
        if isinstance(located, Located) and self.known:
            raise BadInput("Give `known` to the call that measures the scene, not to `plan`.")
        if not isinstance(which, str):
            if not isinstance(located, Located):
                raise BadInput('Say what to copy, as in --object couch or --object "the nearest chair".')
            return self._copy(located.capture, listed(located, which), [], rng)
        wanted, found = self._look(located, which)
        if not found.capture.things[label := wanted.mention.label]:
            return self._from_crops(found.capture, wanted, rng)
        try:
            chosen = wanted.choose(found)
        except SeveralMatches as error:
            if isinstance(located, Located) or len(wanted.labels) == 1:
                raise
            # A landmark changes which frames are looked at, and "chair 2" will be looked for without it.
            alone = self.observer.locate(located, [label], frames=self.frames, known=self.known)
            raise wanted.several(alone, error.cause) if alone.objects else error from None
        return self._copy(found.capture, *chosen, rng)

    def _look(self, scene: File | Sequence[File] | Located, text: str) -> tuple[Wanted, Located]:
        if not isinstance(scene, Located):
            paths = [Path(scene)] if isinstance(scene, str | PathLike) else [Path(path) for path in scene]
            wanted = Wanted.read(text, [frame.name for frame in read_scene(paths).frames])
            progress.report(f"Looking for the {wanted.mention.label}")
            return wanted, self.observer.locate(paths, wanted.labels, frames=self.frames, known=self.known)
        wanted = Wanted.read(text, [frame.name for frame in scene.capture.scene.frames])
        things = wanted.clause.mentions.things
        for token in set(wanted.clause.tokens) & set(things):
            if (label := label_in(scene.capture, things[token].label)) is None:
                looked_for = ", ".join(scene.capture.things) or "nothing"
                raise BadInput(f'"{things[token].label}" was not looked for, only: {looked_for}.')
            things[token] = replace(things[token], label=label)
        return wanted, scene

    def _copy(self, capture: Capture, thing: Thing, notes: list[str], rng: np.random.Generator) -> Build:
        if not capture.scale:
            self._refuse_ratio("the scene's own scale is unknown", thing.label, "Use --size, or --known.")
            notes.append(f'The scale is unknown. --known "{thing.label} height=0.8m" or the like gives it.')
        progress.report(f"Completing the {thing.label}")
        evidence = Evidence(thing, _views(capture), capture.ground, capture.scene.has_depth)
        copier = Copier(evidence, self.settings, self._colors(thing.label), self.ratio, bool(capture.scale))
        if kind := self._kind(thing.label):
            copies = list(islice(copier.completed(self.models, thing.label, rng), ATTEMPTS))
        else:
            copies = [copier.carved()]
            notes.append(
                f"The shape model knows no {thing.label}, so this is the scan alone, mirrored where unseen."
            )
        if not capture.scene.has_depth:
            notes.append(f"Photos give only rough depth. {_HOW_TO_SHOOT}")

        def planned(copy: Copy) -> Build:
            return self.settings.plan_shape(copy.shape, rng).detailed(**copy.facts)

        build = best_of(partial(planned, copy) for copy in copies)
        if scale := build.details["scale"]:
            size = " x ".join(f"{side:.2f}" for side in build.details["real_size_m"])
            notes.insert(0, f"The scale is {scale}: the real {thing.label} is about {size} m.")
        return _described(build, capture, thing.label, kind, notes)

    def _from_crops(self, capture: Capture, wanted: Wanted, rng: np.random.Generator) -> Build:
        """For photos in which the object is seen, but cannot be placed."""
        label, (seen, notes) = wanted.mention.label, glimpses(capture, wanted)
        if not seen:
            raise NoPlan(
                f'No "{label}" was found in the scene. Try another name for it, or more --frames. '
                "`sightbuild locate SCENE` lists the everyday things that it finds."
            )
        if not (kind := self._kind(label)):
            raise NoPlan(
                f"The {label} could not be placed in 3D, and the shape model knows none. {_HOW_TO_SHOOT}"
            )
        self._refuse_ratio("it could not be measured", label, f"Use --size. {_HOW_TO_SHOOT}")
        prompt = prompt_for(self.models, label, [crop(each.image, each.window) for each in seen])
        color = main_color(np.vstack([each.pixels for each in seen]), self._colors(label), label)
        build = plan_prompt(self.models, prompt, self.settings, rng, color)
        if self.settings.inventory is None:
            build = build.painted(color)
        note = (
            f"The {label} could not be placed in 3D, so its proportions are guessed and its scale is unknown."
        )
        notes = [
            note,
            _HOW_TO_SHOOT,
            *notes,
            *["--known gives no scale to what has no place."] * bool(self.known),
        ]
        build = build.detailed(scale=None, real_size_m=None)
        return _described(build, replace(capture, notes=capture.scene.notes), label, kind, notes)

    def _colors(self, label: str) -> tuple[str, ...]:
        return parse_palette(self.palette or palette_for(label))

    def _kind(self, label: str) -> str | None:
        """The kind that the label's last words name: a "table lamp" is a lamp, and a "table leg" nothing."""
        for name in (label, describe(label)[0].name):
            nouns = nouns_in(name)
            if nouns and nouns[-1].end() == len(name) and kind_of(nouns[-1]) in self.models.kinds:
                return kind_of(nouns[-1])
        return None

    def _refuse_ratio(self, cause: str, label: str, cure: str) -> None:
        if self.ratio:
            raise BadInput(f"--scale cannot be kept for the {label}, since {cause}. {cure}")


def _views(capture: Capture) -> list[View]:
    """A sensor's other frames show empty space too, and need no detector."""
    scene = capture.scene
    if not scene.has_depth or capture.scale != "sensor":
        return list(capture.views.values())
    others = from_sensor(scene, spaced(scene.usable, CANDIDATES))
    return [*capture.views.values(), *(others.view(n) for n in others.poses if n not in capture.views)]


def _described(build: Build, capture: Capture, label: str, kind: str | None, notes: list[str]) -> Build:
    notes = [*notes, *build.details.get("notes", ()), *capture.notes]
    return replace(build, details={"object": label, "kind": kind or label, **build.details, "notes": notes})
