"""Naming the kind that pictures show, and building it: from its blueprint, or by the learned shape model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from sightbuild.language.kinds import KINDS
from sightbuild.options import PlanOptions
from sightbuild.photos.colouring import Colouring
from sightbuild.photos.cutouts import Cutout
from sightbuild.photos.name_vectors import lists
from sightbuild.photos.naming import Name, Naming, furniture_of, name_of
from sightbuild.planning.imagined import Encoded
from sightbuild.planning.subject import Subject
from sightbuild.sources.blueprint import designed
from sightbuild.sources.source import Tools

if TYPE_CHECKING:
    from torch import Tensor

    from sightbuild.language.prompts.prompt import Prompt

# The say of the project's own recogniser, which has seen doodles and renders but no photograph.
_OF_DOODLES, _OF_RENDERS, _OF_FURNITURE = 0.92, 0.45, 0.3
_ANYTHING_ELSE = ""
_CLASS_OF = {noun: kind.name for kind in KINDS.values() for noun in (*kind.synonyms, kind.name)}


class Recognition:
    """What the networks make of several views of one thing. Each runs only if it is asked for."""

    def __init__(self, cutouts: Sequence[Cutout], tools: Tools) -> None:
        self.cutouts, self.tools = cutouts, tools

    @cached_property
    def naming(self) -> Naming:
        seen = self.by_siglip
        if self.cutouts[0].is_photo:
            return seen
        if self.is_doodle:
            return seen.pooled(self.opinion, self._class_of, _OF_DOODLES)
        favourite = max(self.opinion, key=self.opinion.__getitem__)
        if not {favourite, seen.likeliest} & set(lists()["learned"]):
            return seen
        # Which of the learned kinds it is, SigLIP's classifier of renders tells better than its words do.
        opinion = {kind: chance + 1e-6 for kind, chance in self.opinion.items()}
        odds = {
            k: p ** (1 - _OF_FURNITURE) * opinion.get(k, 0) ** _OF_FURNITURE
            for k, p in furniture_of(self.cutouts).items()
        }
        return seen.pooled(opinion, self._class_of, _OF_RENDERS).shared_out(odds, self._class_of)

    @cached_property
    def by_siglip(self) -> Naming:
        return name_of(self.cutouts)

    @cached_property
    def is_doodle(self) -> bool:
        first = self.cutouts[0]
        if first.is_photo or (first.ink is None and np.ptp(first.pixels[first.mask], axis=1).mean() > 10):
            return False
        return bool(self.tools.models.recogniser.drawn(self.features).mean() > 0)

    @cached_property
    def opinion(self) -> dict[str, float]:
        """The recogniser's chance for each of the shape model's kinds, and for anything else."""
        chances = self.tools.models.recogniser.pictured(self.features, self._frames).mean(0).softmax(0)
        return dict(zip((*self.tools.models.kinds, _ANYTHING_ELSE), chances.tolist(), strict=True))

    @cached_property
    def features(self) -> "Tensor":
        return self.tools.models.picture_encoder.encode(self._frames)

    @cached_property
    def _frames(self) -> list[Image.Image]:
        from sightbuild.models.encoders.pictures import framed

        return [framed(Image.fromarray(each.alone())) for each in self.cutouts]

    def _class_of(self, name: Name) -> str:
        classes = (_CLASS_OF.get(each, each) for each in (name.words, name.kind))
        return next((each for each in classes if each and each in self.opinion), _ANYTHING_ELSE)


def is_learned(kind: str, options: PlanOptions, tools: Tools) -> bool:
    """Whether the learned shape model is to draw it."""
    from sightbuild.blueprints.index import path_of

    is_wanted = tools.weights is not None or options.chosen_proposal == "learned"
    return kind in lists()["learned"] or ((is_wanted or not path_of(kind)) and kind in tools.models.kinds)


def of_kind(
    kind: str,
    seen: Recognition,
    colours: Colouring | None,
    prompt: "Prompt",
    options: PlanOptions,
    shared: Subject,
) -> Subject:
    """`colours` are None if the picture has none to give. `shared` has the details, notes and files."""
    details, color = {**shared.details, "kind": kind}, options.color or prompt.color
    if is_learned(kind, options, seen.tools):
        return _encoded(
            kind, seen, None if color else colours, prompt, replace(shared, details=details, color=color)
        )
    from sightbuild import blueprints
    from sightbuild.language.prompts.following import follow
    from sightbuild.photos.matching import like_picture

    blueprint = blueprints.varied(blueprints.kind(kind), options.seed)
    if colours is not None:
        blueprint = blueprints.legible(like_picture(blueprint, colours))
    blueprint, notes = follow(prompt.text, blueprint) if prompt.text else (blueprint, [])
    return designed(blueprint, options, details=details, notes=[*shared.notes, *notes], files=shared.files)


def _encoded(
    kind: str, seen: Recognition, colours: Colouring | None, prompt: "Prompt", shared: Subject
) -> Encoded:
    import torch

    from sightbuild.models.encoders.text import TEXT_FEATURES
    from sightbuild.models.shape.prior import Prompts
    from sightbuild.photos.matching import bands_of

    model = seen.tools.models
    # A photo's cut-out may have lost thin legs, so the model is also told what sort of thing it is.
    sorts = {name.words: chance for name, chance in seen.naming.chances.items() if name.kind == kind}
    sort = max(sorts, key=sorts.__getitem__) if sorts and seen.cutouts[0].is_photo else ""
    wish = prompt.wish or sort
    words = model.text_encoder([wish]) if wish else torch.zeros(1, TEXT_FEATURES)
    usual = KINDS[kind].color if kind in KINDS else None
    return Encoded(
        model=model,
        prompt=Prompts(torch.tensor([model.kinds.index(kind)]), words, seen.features.mean(0, keepdim=True)),
        details=shared.details,
        notes=[*shared.notes, *prompt.beyond_proportions()],
        files=shared.files,
        color=shared.color or (colours.main if colours else usual),
        bands=bands_of(colours) if colours else (),
    )
