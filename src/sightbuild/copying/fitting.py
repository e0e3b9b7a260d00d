"""Completing an object with the shape model.

Shapes of its kind are drawn, and each is tried in every turn against the evidence. The codes of the best few
are then moved, by gradient descent through the decoder, toward what was seen.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
import torch.nn.functional as F
from scipy import ndimage

from sightbuild.copying.evidence import Box, Evidence
from sightbuild.models.shape.cleanup import tidied
from sightbuild.models.shape.grid import SIDE, Cells, cropped
from sightbuild.models.shape.networks import ShapeModel
from sightbuild.models.shape.smoothing import corners
from sightbuild.shapes.grid import bounds, grow

TURNS = 24
REFINED = 6
STEPS, LOOK_EVERY, RATE = 40, 10, 0.05
UNSEEN_WEIGHT, DRIFT_WEIGHT = 0.08, 0.5
# What else counts against a shape, beside its disagreement with the scan.
FLAW_PRICE, AREA_PRICE, STRETCH_PRICE, GUESS_PRICE, ASKEW_PRICE = 0.5, 0.3, 0.6, 0.1, 0.03
THIN, OUTLINE, STEREO_TRUST = 0.3, 2.0, 0.4
CORNER_FLAW, STUB_FLAW, TIPPING_FLAW, OVERHANG_FLAW = 0.001, 0.15, 1.0, 2.5
SHORTFALL = 0.9  # A side that could go on unseen is taken as it is, down to this share of the usual.
_LEVEL = np.pad(np.ones((3, 3, 1), bool), ((0, 0), (0, 0), (1, 1)))


@dataclass(frozen=True, eq=False)
class Decoded:
    """A tidied shape in the decoder's cube, and the code that gave it."""

    code: torch.Tensor
    cube: Cells
    flaws: float

    @cached_property
    def cells(self) -> Cells:
        return cropped(self.cube)

    @cached_property
    def nearness(self) -> np.ndarray:
        """1 in the shape and 0.6 beside it, with a border of two cells."""
        padded = np.pad(self.cells, 2)
        return np.maximum(padded, 0.6 * grow(padded))

    @cached_property
    def bulk(self) -> np.ndarray:
        """How much it matters if a cell was seen to be empty, with the same border.

        Sensors miss thin legs, and a top in bricks is thicker than a real one. The outline is sure.
        """
        padded = np.pad(self.cells, 2)
        above, below = np.roll(padded, -1, axis=2), np.roll(padded, 1, axis=2)
        return padded * np.where(thick(padded) & (below | ~above), np.where(above, 1, OUTLINE), THIN)

    @cached_property
    def faces(self) -> np.ndarray:
        """Its surface that faces along each axis, as a share of its box's."""
        padded = np.pad(self.cells, 1)
        return np.array([np.diff(padded, axis=k).sum() * n for k, n in enumerate(self.cells.shape)]) / (
            2 * self.cells.size
        )


@dataclass(frozen=True, eq=False)
class Fit:
    """A shape stretched to fill a box. `error` is its disagreement with the scan, per step of surface."""

    draft: Decoded
    box: Box
    error: float
    cost: float


def fits(models: ShapeModel, codes: torch.Tensor, evidence: Evidence) -> list[Fit]:
    """A few completions that start from these codes, best first."""
    drafts = _drafts(models, codes)
    seen = [evidence.seen_box(2 * np.pi * turn / TURNS) for turn in range(TURNS)]
    placings = [_Placing(evidence, box, askew=bool(4 * turn % TURNS)) for turn, box in enumerate(seen)]
    tried = [min(((p.fit(draft), p) for p in placings), key=lambda pair: pair[0].cost) for draft in drafts]
    best = sorted(tried, key=lambda pair: pair[0].cost)[:REFINED]
    found = [fit for fit, _ in best]
    for codes in _refined(models, found[:], evidence) if best else ():
        for code, (fit, placing) in zip(codes, best, strict=True):
            found += [placing.fit(draft, fit.box) for draft in _drafts(models, code[None])]
    return sorted(found, key=lambda fit: fit.cost)


def _drafts(models: ShapeModel, codes: torch.Tensor) -> list[Decoded]:
    logits = models.decode(codes)
    shapes = map(tidied, (logits + logits[:, ::-1]) / 2)
    return [
        Decoded(code, cube, flaws + CORNER_FLAW * abs(corners(cube)).sum() + unsteadiness(cropped(cube)))
        for code, (cube, flaws) in zip(codes, shapes, strict=True)
        if cube.any()
    ]


def thick(cells: Cells) -> Cells:
    return ndimage.binary_opening(cells, np.ones((3, 3, 1)))


def unsteadiness(cells: Cells) -> float:
    """Sensors miss thin legs, so a shape that has lost some would otherwise fit best."""
    parts, count = ndimage.label(cells, _LEVEL)
    held = np.unique(np.concatenate([parts[..., 1:][cells[..., :-1]], parts[..., 0].ravel(), [0]]))
    feet, middle = np.argwhere(cells[..., 0]), np.argwhere(cells)[:, :2].mean(axis=0)
    margins = np.minimum(middle - feet.min(axis=0), feet.max(axis=0) - middle) + 0.5
    narrow = np.clip(1 - margins / (0.25 * np.array(cells.shape[:2])), 0, 1).max()
    stubs = count + 1 - len(held)
    return STUB_FLAW * stubs + TIPPING_FLAW * float(narrow) + OVERHANG_FLAW * _overhang(cells)


def _overhang(cells: Cells) -> float:
    """The worst cantilever: the share of the weight above a layer, times how far it is centred beside it."""
    places, worst = np.argwhere(cells), 0.0
    shares = places[:, :2] / cells.shape[:2]
    for z in np.unique(places[:, 2])[:-1]:
        layer, middle = shares[places[:, 2] == z], shares[places[:, 2] > z].mean(axis=0)
        beyond = np.maximum(layer.min(axis=0) - middle, middle - layer.max(axis=0)).max()
        worst = max(worst, beyond * np.mean(places[:, 2] > z))
    return float(worst)


class _Placing:
    """One turn of the object."""

    def __init__(self, evidence: Evidence, seen: Box, askew: bool) -> None:
        self.evidence, self.seen, self.askew = evidence, seen, askew
        self.room = evidence.room(seen)
        reach = np.array([seen.low, seen.high]) + self.room * [[-1], [1]]
        air = evidence.air @ seen.axes.T
        self.air = air[((air > reach[0]) & (air < reach[1])).all(axis=1)]
        self.surface = evidence.surface @ seen.axes.T

    def fit(self, draft: Decoded, box: Box | None = None) -> Fit:
        dims = np.array(draft.cells.shape)
        box = box or self._box(dims)

        def at(points: np.ndarray) -> tuple[np.ndarray, ...]:
            return tuple(((points - box.low) * (dims / box.size) + 2).astype(int).clip(0, dims + 3).T)

        missed = 1 - draft.nearness[at(self.surface)].mean()
        error = float(missed + draft.bulk[at(self.air)].sum() / len(self.surface))
        cost = (
            error * (1 if self.evidence.dense else STEREO_TRUST)
            + FLAW_PRICE * draft.flaws
            + AREA_PRICE * np.average(draft.faces, weights=1 / box.size)
            + STRETCH_PRICE * np.log(box.size / dims).var()
            + GUESS_PRICE * np.log(box.size / self.seen.size).sum()
            + ASKEW_PRICE * self.askew
        )
        return Fit(draft, box, error, float(cost))

    def _box(self, dims: np.ndarray) -> Box:
        """The seen box, grown into unseen space until it has the shape's own proportions."""
        seen, room = self.seen, self.room.sum(axis=0)
        cells, closed = seen.size / dims, room <= 2 * self.evidence.step
        cell = np.exp(np.log(cells[closed]).mean()) if closed.any() else cells.max()
        growth = np.clip(SHORTFALL * cell * dims - seen.size, 0, room)
        below, above = growth * self.room / np.maximum(room, 1e-9)
        return Box(seen.axes, seen.low - below, seen.high + above)


def _refined(models: ShapeModel, starts: list[Fit], evidence: Evidence) -> Iterator[torch.Tensor]:
    """The codes, moved ever further toward the evidence. Where nothing was seen, a shape stays as it was."""
    wanted, weights = np.zeros((2, len(starts), SIDE, SIDE, SIDE), np.float32)
    for n, fit in enumerate(starts):
        within, seen = bounds(fit.draft.cube), evidence.on(fit.box, fit.draft.cells.shape)
        seen = (seen + seen[::-1]) / 2
        wanted[n], weights[n] = fit.draft.cube, 1
        wanted[n][within] = np.where(abs(seen) > UNSEEN_WEIGHT, seen > 0, fit.draft.cells)
        weights[n][within] = np.maximum(np.maximum(seen, -0.5 * seen), UNSEEN_WEIGHT)
    first = torch.stack([fit.draft.code for fit in starts])
    target, weight = (torch.from_numpy(each).to(first.device) for each in (wanted, weights))
    spread = models.prior.deviation
    # Adam by hand: importing torch.optim's machinery takes longer than the whole fit.
    shift, mean, square = torch.zeros(3, *first.shape, device=first.device)
    for step in range(1, STEPS + 1):
        with torch.enable_grad():
            moved = shift.clone().requires_grad_()
            logits = models.decoder(first + spread * moved)
            loss = F.binary_cross_entropy_with_logits(
                (logits + logits.flip(1)) / 2, target, weight, reduction="sum"
            )
            (slope,) = torch.autograd.grad(loss + DRIFT_WEIGHT * moved.square().sum(), moved)
        mean, square = mean.lerp(slope, 0.2), square.lerp(slope.square(), 0.05)
        shift = shift - RATE * mean / (1 - 0.8**step) / ((square / (1 - 0.95**step)).sqrt() + 1e-8)
        if step % LOOK_EVERY == 0:
            yield first + spread * shift
