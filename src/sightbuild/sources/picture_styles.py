"""Choosing what to make of a picture: a known kind, a figure or a mosaic."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from PIL import Image

from sightbuild import progress
from sightbuild.errors import BadInput
from sightbuild.language.prompts.prompt import Prompt
from sightbuild.messages import Message, Option
from sightbuild.options import PlanOptions
from sightbuild.photos import masks
from sightbuild.photos.colouring import Colouring, colouring, with_main
from sightbuild.photos.cutouts import Cutout
from sightbuild.photos.cutting import cut_out, is_clear
from sightbuild.photos.figure import Form
from sightbuild.photos.name_vectors import lists
from sightbuild.photos.naming import likeness_to, misleading_names
from sightbuild.pictures import opaque
from sightbuild.planning.subject import Subject
from sightbuild.shapes.paint import parse_palette
from sightbuild.shapes.palette import WIDE
from sightbuild.sources.picture_kinds import Recognition, is_learned, of_kind
from sightbuild.sources.picture_shapes import Figure, Mosaic
from sightbuild.sources.source import Tools

SURE = 0.6
_LIKELIEST, _LIKELIEST_IF_ASKED = 0.45, 0.22  # The least chance of the best of several kinds that are alike.
_UNLIKE_WORDS = 0.12  # With a lower likeness, the words name something else than the picture shows.
_LEARNED_ODDS = 20  # A forced guess leans this much toward the kinds whose shapes follow the picture.
_STYLES = {style: Option("style", style) for style in ("kind", "figure", "mosaic")}
_TRY_MOSAIC = "{mosaic} builds the whole picture, flat."
_FRAMED = Message(
    "border-left-out",
    "The picture holds a photo within a border, and that photo's subject was built.",
    _TRY_MOSAIC,
    **_STYLES,
)
_MORE_DRAWN = Message(
    "marks-left-out",
    "Only the drawing's main thing was built, without the smaller things or the writing apart from it.",
    "{point} picks another.",
    _TRY_MOSAIC,
    point=Option("point"),
    **_STYLES,
)


def as_mosaic(pictures: Sequence[Image.Image], prompt: Prompt, options: PlanOptions) -> Mosaic:
    notes = [Message("pictures-unused", "A mosaic shows only the first picture.")] if pictures[1:] else []
    if prompt.color or prompt.stretch != (1, 1, 1) or prompt.beyond_proportions():
        notes.append(
            Message("words-unused", "A mosaic follows its picture, so the words changed nothing in it.")
        )
    return Mosaic(
        picture=opaque(pictures[0]),
        palette=_palette(options),
        scale=prompt.scale,
        details=_details(prompt, options) | {"style": "mosaic"},
        notes=notes,
    )


def of_subject(
    pictures: Sequence[Image.Image], prompt: Prompt, options: PlanOptions, tools: Tools
) -> Subject:
    """The thing that the pictures show, as a kind or as a figure."""
    progress.report("Finding the subject")
    wanted = likeness_to(" ".join(filter(None, [prompt.color, prompt.subject]))) if prompt.subject else None
    point = (options.point[0], options.point[1]) if options.point else None
    cutouts = [cut_out(each, None if n else point, wanted) for n, each in enumerate(pictures)]
    progress.report("Naming the subject")
    _refuse_unclear(cutouts, options)
    seen = Recognition(cutouts, tools)
    files = {f"cutout{f'-{n + 1}' if n else ''}.png": each.png() for n, each in enumerate(cutouts)}
    shared = Subject(details=_details(prompt, options), files=files)
    kind, notes = _choice(seen, prompt, options)
    if cutouts[0].has_more:
        notes.insert(0, _MORE_DRAWN)
    if cutouts[0].is_framed:
        notes.insert(0, _FRAMED)
    if kind is None:
        return _figure(seen, prompt, options, replace(shared, notes=notes))
    colours = None if seen.is_doodle else colouring(cutouts[0], _palette(options), flat_shaded=True)
    shared = replace(shared, details={**shared.details, "style": "kind"}, notes=notes)
    return of_kind(kind, seen, colours, prompt, options, shared)


def _refuse_unclear(cutouts: Sequence[Cutout], options: PlanOptions) -> None:
    for path, cutout in zip(options.images, cutouts, strict=True):
        if not cutout.mask.any() or not (options.force or is_clear(cutout)):
            cure = "Crop it to one thing, or name that thing in words."
            cures = cure, "{point} says where it is.", _TRY_MOSAIC
            cause = "{path} has no clear subject."
            raise BadInput(Message("no-subject", cause, *cures, path=path, point=Option("point"), **_STYLES))
        if cutout.is_dot and not options.force:
            raise _not_a_thing(path, "a dot")


def _not_a_thing(path: object, what: str) -> BadInput:
    cause, cure = (
        "{path} shows only {what}.",
        "Draw or photograph one whole thing, so that it fills the picture.",
    )
    return BadInput(Message("no-subject", cause, cure, _TRY_MOSAIC, path=path, what=what, **_STYLES))


def _choice(seen: Recognition, prompt: Prompt, options: PlanOptions) -> tuple[str | None, list[str]]:
    """The kind to build, or None for a figure, and the notes that say why."""
    wants_kind, disagree = _wants_kind(seen, options), _disagree(seen, prompt)
    data = {"words": prompt.subject, "shown": seen.naming.likeliest if disagree else "", **_STYLES}
    conflict = 'The words ask for "{words}", but the picture looks like something else ({shown}). '
    is_open = _encloses_nothing(seen.cutouts[0])
    if prompt.kind and options.style != "figure":
        if disagree:
            cause, cure = conflict + "The words were followed.", "{figure} builds what the picture shows."
            return prompt.kind, [Message("words-followed", cause, cure, **data)]
        is_misleading = bool({prompt.kind, prompt.subject} & misleading_names()) and not _is_toy(seen)
        return (prompt.kind if wants_kind or is_open or is_misleading else None), []
    notes: list[str] = []
    if disagree:
        notes.append(Message("picture-followed", conflict + "The picture was followed.", **data))
    if not prompt.subject and not options.force and _is_scribble(seen):
        raise _not_a_thing(options.images[0], "a scribble")
    if options.style == "figure":
        return None, notes
    if wants_kind:
        kind, doubts = _nearest_kind(seen, options)
        return kind, [*notes, *doubts]
    chances = seen.naming.kinds(None if is_open else misleading_names())
    kind = max(chances, key=chances.__getitem__)
    if sum(chances.values()) < SURE or chances[kind] < _LIKELIEST:
        return None, notes
    cause = (
        "The subject looks like this kind: {name}. It was built from the catalogue, because its outline "
        "alone would not show its shape."
    )
    return kind, [*notes, Message("kind-taken", cause, "{figure} builds the outline.", name=kind, **_STYLES)]


def _wants_kind(seen: Recognition, options: PlanOptions) -> bool:
    """A user's own shape model gets the pictures that its recogniser knows."""
    if options.style == "kind" or options.chosen_proposal == "learned" or options.force:
        return True
    return seen.tools.weights is not None and bool(max(seen.opinion, key=seen.opinion.__getitem__))


def _disagree(seen: Recognition, prompt: Prompt) -> bool:
    """A doodle may be of whatever its maker says it is."""
    if not prompt.subject or seen.is_doodle or seen.naming.likeliest == prompt.kind:
        return False
    return likeness_to(prompt.subject)(seen.cutouts[0]) < _UNLIKE_WORDS


def _is_toy(seen: Recognition) -> bool:
    return sum(chance for name, chance in seen.naming.chances.items() if "toy" in name.words.split()) > SURE


def _encloses_nothing(cutout: Cutout) -> bool:
    """Whether it is a drawing of open strokes, such as a stick figure, with little to fill."""
    return cutout.ink is not None and cutout.mask.sum() < 0.35 * masks.hull(cutout.mask).sum()


def _is_scribble(seen: Recognition) -> bool:
    if seen.cutouts[0].ink is None:
        return False
    senseless = seen.by_siglip.chance_of("nothing")
    known = max(chance for kind, chance in seen.opinion.items() if kind)
    return senseless > 0.22 and known < 1.1 * senseless


def _nearest_kind(seen: Recognition, options: PlanOptions) -> tuple[str, list[str]]:
    """Raises BadInput if no kind is likely, unless a guess is forced."""
    tools, chances = seen.tools, dict[str, float](seen.naming.kinds())
    if tools.weights is not None or (seen.is_doodle and seen.by_siglip.sureness < 0.8):
        chances = {kind: chance for kind, chance in seen.opinion.items() if kind}
    elif options.chosen_proposal == "learned":
        chances = {kind: chance for kind, chance in chances.items() if is_learned(kind, options, tools)}
    kind = max(chances, key=chances.__getitem__)
    if options.force and not (seen.is_doodle or seen.cutouts[0].is_photo):
        kind = max(
            chances, key=lambda each: chances[each] * (_LEARNED_ODDS if each in lists()["learned"] else 1)
        )
    if chances[kind] >= _LIKELIEST_IF_ASKED and sum(chances.values()) > 0.5:
        return kind, []
    data = {"path": options.images[0], "nearest": kind, "force": Option("force"), **_STYLES}
    cause = "{path} does not clearly show anything in the catalogue."
    if options.force:
        return kind, [Message("nearest-kind", cause + " This is the nearest: {nearest}.", **data)]
    cures = "{figure} builds its own outline.", "{force} builds the nearest kind: {nearest}.", _TRY_MOSAIC
    raise BadInput(Message("unknown-kind", cause, *cures, **data))


def _figure(seen: Recognition, prompt: Prompt, options: PlanOptions, shared: Subject) -> Figure:
    palette, notes = _palette(options), [*shared.notes, *prompt.beyond_proportions()]
    views = [colouring(each, palette) for each in seen.cutouts[:2]]
    if prompt.color and not options.color:
        views = [with_main(each, views[0].main, prompt.color) for each in views]
    if len(views) == 2 and _is_same_side(*views):
        views.pop()
    if len(views) < len(seen.cutouts):
        used = (
            "first picture, since the second shows no other side" if len(views) == 1 else "first two pictures"
        )
        cause = "A figure is made from a front and a side view. This one is from the {used}."
        notes.append(Message("pictures-unused", cause, used=used))
    return Figure(
        front=views[0],
        side=views[1] if views[1:] else None,
        form=_form(seen),
        stretch=prompt.stretch,
        scale=prompt.scale,
        details={**shared.details, "style": "figure"},
        notes=notes,
        files=shared.files,
    )


def _is_same_side(first: Colouring, second: Colouring) -> bool:
    """Whether two views of a lopsided thing have one outline, or each other's mirror image."""
    one, other = (masks.coverage(each.mask, 32, 32) > 0.5 for each in (first, second))
    ratio = np.divide(*first.mask.shape) / np.divide(*second.mask.shape)
    alike = max(masks.overlap(one, other), masks.overlap(one, other[:, ::-1]))
    return bool(0.85 < ratio < 1.18 and alike > max(masks.overlap(one, one[:, ::-1]), 0.75) - 0.001)


def _form(seen: Recognition) -> Form:
    if not seen.cutouts[0].lit:
        return "flat"
    return "turned" if seen.naming.chance_of("turned") > SURE else "rounded"


def _palette(options: PlanOptions) -> tuple[str, ...]:
    return parse_palette(options.allowed_colors or WIDE)


def _details(prompt: Prompt, options: PlanOptions) -> dict[str, Any]:
    return {"images": [path.name for path in options.images]} | (
        {"prompt": prompt.text} if prompt.text else {}
    )
