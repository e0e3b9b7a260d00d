"""Finding the object that is to be copied, in a scan or in photos."""

from collections.abc import Sequence
from os import PathLike

import numpy as np

from sightbuild import progress
from sightbuild.copying.ambiguity import Ambiguous
from sightbuild.copying.choosing import Locator, SceneObjects, Wanted, listed
from sightbuild.copying.colouring import brick_colors, main_color, palette_for
from sightbuild.copying.copies import MOST_CUTOUTS, Copy, cutouts_of, prompt_for
from sightbuild.copying.evidence import Evidence
from sightbuild.copying.scale import read_scale
from sightbuild.copying.unplaced import glimpses
from sightbuild.errors import BadInput, NoPlan
from sightbuild.language.prompts.nouns import kind_of, nouns_in
from sightbuild.messages import Message, Option
from sightbuild.models.shape.networks import ShapeModel
from sightbuild.options import PlanOptions, paths
from sightbuild.photos.cutting import cut_out_of_box
from sightbuild.planning.imagined import Encoded
from sightbuild.planning.subject import Subject
from sightbuild.reasoning.capture import CANDIDATES, Capture
from sightbuild.scenes.objects.boxes import Thing
from sightbuild.scenes.readers.any_scene import read_scene
from sightbuild.scenes.scene import View, spaced
from sightbuild.scenes.survey import from_sensor
from sightbuild.scenes.things import describe
from sightbuild.shapes.paint import parse_palette

_HOW_TO_SHOOT = (
    "For true proportions, walk round it and take 6 to 12 sharp photos a step apart, each with all of it and "
    "some of the floor in view."
)
_OPTIONS = {name: Option(name) for name in ("scale", "size", "known", "frames")}


def subject_in_scene(options: PlanOptions, observer: Locator, model: ShapeModel) -> Subject:
    """The object that `options.object` means in `options.scene`, which is files or an earlier result."""
    if read_scale(options.scale):
        options.refuse(Option("scale"), "size", "max_parts")
    measured = _measured(options)
    if not isinstance(options.object, str):
        if measured is None:
            cure = 'Give {object} a name or a description, such as couch or "the nearest chair".'
            raise BadInput(Message("no-object", "Say what to copy.", cure, object=Option("object")))
        return _placed(measured.capture, listed(measured, options.object), [], options, model)
    wanted, found = (
        (_recalled(measured, options.object), measured) if measured else _looked_for(options, observer)
    )
    if not found.capture.things[label := wanted.mention.label]:
        return _unplaced(found.capture, wanted, options, model)
    try:
        thing, notes = wanted.choose(found)
    except Ambiguous as error:
        if measured or len(wanted.labels) == 1:
            raise
        # A landmark changes which frames are looked at, and "chair 2" will be looked for without it.
        alone = observer.locate(options.scene, [label], frames=options.frames, known=options.known)
        raise wanted.several(alone, error.message.data["cause"]) if alone.objects else error from None
    return _placed(found.capture, thing, notes, options, model)


def _measured(options: PlanOptions) -> SceneObjects | None:
    """What `locate` or `ask` measured, if the scene is given as its result."""
    if isinstance(options.scene, str | PathLike | Sequence):
        return None
    if (located := getattr(options.scene, "located", options.scene)) is None:
        raise BadInput("That answer measured nothing. Give the scene's files instead.")
    if options.known:
        raise BadInput("Give `known` to the call that measures the scene, not to `plan`.")
    return located


def _looked_for(options: PlanOptions, observer: Locator) -> tuple[Wanted, SceneObjects]:
    files = paths(options.scene)
    wanted = Wanted.read(options.object, [frame.name for frame in read_scene(files).frames])
    progress.report(f"Looking for the {wanted.mention.label}")
    return wanted, observer.locate(files, wanted.labels, frames=options.frames, known=options.known)


def _recalled(measured: SceneObjects, text: str) -> Wanted:
    """The description, with its labels changed to those under which the scene was searched."""
    return Wanted.read(text, [frame.name for frame in measured.capture.scene.frames]).as_in(measured.capture)


def _placed(
    capture: Capture, thing: Thing, notes: list[str], options: PlanOptions, model: ShapeModel
) -> Copy:
    label, kind = thing.label, _kind(thing.label, model)
    if not capture.scale:
        _refuse_scale(options, label, "the scene's own scale is unknown", "Use {size}, or {known}.")
        known = Option("known", f"{label} height=0.8m")
        notes.append(
            Message("no-scale", "The scale is unknown.", "Give one real size, such as {known}.", known=known)
        )
    if not kind:
        notes.append(f"The shape model knows no {label}, so this is the scan alone, mirrored where unseen.")
    if not capture.scene.has_depth:
        notes.append(f"Photos give only rough depth. {_HOW_TO_SHOOT}")
    cutouts = cutouts_of(thing)
    return Copy(
        cutouts=cutouts,
        files={"cutout.png": cutouts[0][1].png()},
        evidence=Evidence(thing, _views(capture), capture.ground, capture.scene.has_depth),
        model=model if kind else None,
        palette=_palette(label, options),
        metric=bool(capture.scale),
        details={"object": label, "kind": kind or label},
        notes=[*notes, *capture.notes],
    )


def _unplaced(capture: Capture, wanted: Wanted, options: PlanOptions, model: ShapeModel) -> Encoded:
    """For photos in which the object is seen, but cannot be placed."""
    label, (seen, notes) = wanted.mention.label, glimpses(capture, wanted)
    if not seen:
        cause, cures = (
            'No "{label}" was found in the scene.',
            ("Try another name for it.", "Or try more {frames}."),
        )
        raise NoPlan(Message("object-not-found", cause, *cures, label=label, **_OPTIONS))
    if not (kind := _kind(label, model)):
        raise NoPlan(
            f"The {label} could not be placed in 3D, and the shape model does not know that kind of thing. "
            f"{_HOW_TO_SHOOT}"
        )
    _refuse_scale(options, label, "it could not be measured", "Use {size}.", _HOW_TO_SHOOT)
    cutouts = [cut_out_of_box(each.image, each.window) for each in seen[:MOST_CUTOUTS]]
    palette = _palette(label, options)
    color = main_color(np.concatenate([brick_colors(each, palette) for each in cutouts]), palette, label)
    guessed = (
        f"The {label} could not be placed in 3D, so its proportions are guessed and its scale is unknown."
    )
    if options.known:
        notes.append(
            Message(
                "known-unused",
                "{known} was not used, because the object could not be placed in 3D.",
                **_OPTIONS,
            )
        )
    return Encoded(
        model=model,
        prompt=prompt_for(model, label, cutouts),
        files={"cutout.png": cutouts[0].png()},
        color=color,
        details={"object": label, "kind": kind, "scale": None, "real_size_m": None},
        notes=[guessed, _HOW_TO_SHOOT, *notes, *capture.scene.notes],
    )


def _palette(label: str, options: PlanOptions) -> tuple[str, ...]:
    return parse_palette(options.allowed_colors or palette_for(label))


def _kind(label: str, model: ShapeModel) -> str | None:
    """The kind that the label's last words name: a "table lamp" is a lamp, and a "table leg" nothing."""
    for name in (label, describe(label)[0].name):
        nouns = nouns_in(name)
        if nouns and nouns[-1].end() == len(name) and kind_of(nouns[-1]) in model.kinds:
            return kind_of(nouns[-1])
    return None


def _refuse_scale(options: PlanOptions, label: str, reason: str, *cures: str) -> None:
    if options.scale is not None:
        cause = "{scale} cannot be kept for the {label}, since {reason}."
        raise BadInput(Message("scale-unknown", cause, *cures, label=label, reason=reason, **_OPTIONS))


def _views(capture: Capture) -> list[View]:
    """A sensor's other frames show empty space too, and need no detector."""
    scene = capture.scene
    if not scene.has_depth or capture.scale != "sensor":
        return list(capture.views.values())
    others = from_sensor(scene, spaced(scene.usable, CANDIDATES))
    return [*capture.views.values(), *(others.view(n) for n in others.poses if n not in capture.views)]
