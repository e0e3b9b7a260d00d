"""Giving a known kind's shape the proportions and colours of a picture."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sightbuild import blueprints
from sightbuild.blueprints import Blueprint
from sightbuild.blueprints.shades import following_main
from sightbuild.bricks import colors
from sightbuild.photos import masks
from sightbuild.photos.colouring import Colouring
from sightbuild.shapes.paint import oklab
from sightbuild.shapes.sampling import PLATE_HEIGHT
from sightbuild.shapes.shape import Shape

_GRID = 24
_TURNS, _RISES = np.radians(np.arange(-90, 91, 22.5)), np.radians([5, 25])
_MOST_STRETCH = 1.3
_GOOD_FIT = 0.68  # With outlines that overlap this much, a part is where the picture has it.
_BAND_SHARE, _BANDS = 0.12, 12


class _Sight(NamedTuple):
    """A shape from one side, squeezed into a square: palette indices, with -1 where it is not."""

    labels: NDArray[np.intp]
    slenderness: float  # Height over width.


def like_picture(blueprint: Blueprint, seen: Colouring) -> Blueprint:
    """The blueprint, made taller or lower and recoloured to match the view of it that fits best."""
    shape, outline = blueprints.draw(blueprint), masks.coverage(seen.mask, _GRID, _GRID) > 0.5
    slenderness = seen.mask.shape[0] / seen.mask.shape[1]

    def fit(sight: _Sight) -> float:
        return masks.overlap(sight.labels >= 0, outline) - 0.2 * abs(np.log(slenderness / sight.slenderness))

    best = max((_sight(shape, turn, rise) for turn in _TURNS for rise in _RISES), key=fit)
    taller = float(np.clip(slenderness / best.slenderness, 1 / _MOST_STRETCH, _MOST_STRETCH))
    if abs(np.log(taller)) > 0.08:
        blueprint = blueprints.stretch(blueprint, taller**-0.5, taller**-0.5, taller**0.5)
    return _recoloured(blueprint, shape, best, seen, masks.overlap(best.labels >= 0, outline) > _GOOD_FIT)


def bands_of(seen: Colouring) -> tuple[str, ...]:
    """The colour of each band of the subject, from the ground up: the main one, unless another fills it."""
    main, names = int(seen.shares.argmax()), []
    for labels, mask in zip(
        np.array_split(seen.labels, _BANDS), np.array_split(seen.mask, _BANDS), strict=True
    ):
        counts = np.bincount(labels[mask], minlength=len(seen.palette)) * (seen.shares > _BAND_SHARE)
        names.append(seen.palette[counts.argmax() if counts.max() > 0.7 * mask.sum() else main])
    return tuple(names[::-1])


def _sight(shape: Shape, turn: float, rise: float) -> _Sight:
    assert shape.paint is not None
    cells = np.argwhere(shape.paint >= 0)
    corners = np.indices((2, 2, 1)).reshape(3, -1).T / 2
    points = ((cells[:, None] + corners) * (1, 1, PLATE_HEIGHT)).reshape(-1, 3)
    right = np.array([np.cos(turn), np.sin(turn), 0])
    eye = np.array([np.sin(turn) * np.cos(rise), -np.cos(turn) * np.cos(rise), np.sin(rise)])
    flat = points @ np.array([-np.cross(eye, right), right]).T
    span, order = np.ptp(flat, axis=0) + 0.5, np.argsort(points @ eye)
    labels = np.full((_GRID, _GRID), -1)
    labels[tuple(((flat - flat.min(0) + 0.25) / span * _GRID).astype(int)[order].T)] = shape.paint[
        tuple(cells.T)
    ].repeat(4)[order]
    solid = masks.closed(labels >= 0, 1)
    return _Sight(np.where(solid, masks.spread(labels, labels >= 0), -1), float(span[0] / span[1]))


def _recoloured(blueprint: Blueprint, shape: Shape, sight: _Sight, seen: Colouring, fits: bool) -> Blueprint:
    """Each large area takes the colour that the picture has there. Small ones, such as eyes, keep theirs."""
    rows, columns = (((np.arange(_GRID) + 0.5) * side / _GRID).astype(int) for side in seen.mask.shape)
    pictured, inside = seen.labels[np.ix_(rows, columns)], seen.mask[np.ix_(rows, columns)]
    main, changes = blueprint.color_of(blueprint.main), {}
    for index, name in enumerate(shape.palette):
        under = pictured[(sight.labels == index) & inside]
        if (
            fits
            and len(under) > 0.06 * inside.sum()
            and (counts := np.bincount(under)).max() > 0.5 * len(under)
        ):
            changes[name] = seen.palette[counts.argmax()]
    new_main = changes.pop(main, seen.main)
    apart = np.linalg.norm(np.subtract(*oklab(np.array([colors.rgb(main), colors.rgb(new_main)]))))
    roles = {
        role: (changes[old],)
        for role in blueprint.colors
        if (old := blueprint.color_of(role)) in changes and (changes[old] != new_main or apart > 0.1)
    }
    recolored = blueprints.recolor(replace(blueprint, colors={**blueprint.colors, **roles}), new_main)
    # Shades follow the main colour, unless the picture shows what they are.
    shades = {role: roles[role] for role in following_main(blueprint, new_main) if role in roles}
    return replace(recolored, colors={**recolored.colors, **shades})
