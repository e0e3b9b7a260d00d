"""Turning triangles into a solid shape, whether or not they close or cross each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.bricks import Library
from sightbuild.shapes import grid
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.openings import mouths
from sightbuild.shapes.palette import choose
from sightbuild.shapes.regions import Votes
from sightbuild.shapes.sampling import BRICK_HEIGHT, PLATE_HEIGHT, PLATES, paint_by_votes, reduce_solid
from sightbuild.shapes.shape import Shape
from sightbuild.shapes.topology import area_vectors

# Rays pass just off the voxels' centres, so that they miss the edges of meshes with round coordinates.
_RAY_U, _RAY_V = 0.500137, 0.500291
# Of the six rays that reach a point, this many must have entered the mesh for the point to be inside.
_MAJORITY = 4
_MOST_FINELY_SAMPLED = 400_000  # Cells.
_SCATTERED_PER_STUD, _MOST_SCATTERED = 4, 500_000
_FAINT = 1e-3  # The area that a scattered point stands for.
_UNDERSIDE = 0.4  # The weight of the view from below.


class _Hits(NamedTuple):
    """Points on a mesh: each one's face, its place, and the area in square studs that it stands for."""

    faces: NDArray
    points: NDArray
    areas: NDArray


@numba.njit("void(f8[:,:,::1], b1[:,:,::1])", cache=True)
def _mark_edges(triangles: NDArray, surface: NDArray) -> None:
    for t in triangles:
        for a in range(3):
            b = (a + 1) % 3
            dx, dy, dz = t[b, 0] - t[a, 0], t[b, 1] - t[a, 1], t[b, 2] - t[a, 2]
            steps = int(max(abs(dx), abs(dy), abs(dz))) + 1
            for step in range(steps):
                s = step / steps
                surface[int(t[a, 0] + s * dx), int(t[a, 1] + s * dy), int(t[a, 2] + s * dz)] = True


@numba.njit(inline="always")
def _span(t: NDArray, u: float) -> tuple[float, float]:
    """Where the line at `u` enters and leaves a triangle, so that a long sliver costs only its length."""
    low, high = 1e9, -1.0
    for a in range(3):
        b = (a + 1) % 3
        if (t[a, 0] < u) != (t[b, 0] < u):
            v = t[a, 1] + (u - t[a, 0]) / (t[b, 0] - t[a, 0]) * (t[b, 1] - t[a, 1])
            low, high = min(low, v), max(high, v)
    return low, high


@numba.njit("i8(f8[:,:,:], b1[:,:,:], u1[:,:,:], i4[:,:,::1], f8[:,:,::1])", cache=True)
def _cast(triangles: NDArray, surface: NDArray, votes: NDArray, faces: NDArray, depths: NDArray) -> int:
    """Send a ray each way along every line of the last axis.

    It marks the `surface` that it crosses, and `votes` for the voxels at which it has entered more
    often than it has left. `faces` and `depths` get the first triangle that it meets. The result is
    the number of lines that met a flipped face, less the number that met a gap.
    """
    nu, nv, nw = surface.shape
    crossings = np.zeros((nu, nv, nw + 1), np.int8)
    for face, t in enumerate(triangles):
        bu, bv, cu, cv = t[1, 0] - t[0, 0], t[1, 1] - t[0, 1], t[2, 0] - t[0, 0], t[2, 1] - t[0, 1]
        area = bu * cv - bv * cu
        if abs(area) < 1e-12:
            continue
        for u in range(int(min(t[0, 0], t[1, 0], t[2, 0])), int(max(t[0, 0], t[1, 0], t[2, 0])) + 1):
            low, high = _span(t, u + _RAY_U)
            for v in range(int(low), int(high) + 1):
                pu, pv = u + _RAY_U - t[0, 0], v + _RAY_V - t[0, 1]
                b, c = (pu * cv - pv * cu) / area, (bu * pv - bv * pu) / area
                if b < 0 or c < 0 or b + c > 1:
                    continue
                w = t[0, 2] + b * (t[1, 2] - t[0, 2]) + c * (t[2, 2] - t[0, 2])
                surface[u, v, int(w)] = True
                crossings[u, v, int(w + 0.5)] += 1 if area > 0 else -1
                if faces[u, v, 0] < 0 or w <= depths[u, v, 0]:
                    faces[u, v, 0], depths[u, v, 0] = face, w
                if faces[u, v, 1] < 0 or w >= depths[u, v, 1]:
                    faces[u, v, 1], depths[u, v, 1] = face, w
    flipped = 0
    for u in range(nu):
        for v in range(nv):
            if faces[u, v, 0] >= 0:
                total, winding = 0, 0
                for w in range(nw + 1):
                    total += crossings[u, v, w]
                flipped += -1 if total % 2 else int(total != 0)
                for w in range(nw):
                    winding += crossings[u, v, w]
                    votes[u, v, w] += int(winding != 0) + int(winding != total)
    return flipped


def _solid(triangles: NDArray, dims: tuple[int, ...], voxel: NDArray) -> tuple[grid.Cells, list[_Hits]]:
    """The filled voxels, whose size in studs is `voxel`, and where rays from outside first meet the mesh."""
    surface, votes = np.zeros(dims, bool), np.zeros(dims, np.uint8)
    _mark_edges(triangles, surface)
    hits, flipped = [], 0
    for axes in ((0, 1, 2), (1, 2, 0), (0, 2, 1)):
        faces = np.full((dims[axes[0]], dims[axes[1]], 2), -1, np.int32)
        depths = np.zeros(faces.shape)
        flipped += _cast(triangles[..., axes], surface.transpose(axes), votes.transpose(axes), faces, depths)
        u, v, far = hit = np.nonzero(faces >= 0)
        points = np.column_stack([u + _RAY_U, v + _RAY_V, depths[hit]])[:, np.argsort(axes)]
        weights = np.where((axes[2] == 2) & (far == 0), _UNDERSIDE, 1)
        hits.append(_Hits(faces[hit], points, weights * voxel[axes[0]] * voxel[axes[1]]))
    inside = votes >= _MAJORITY
    _empty_vessels(inside, surface, triangles, voxel)
    if flipped < 0:
        # Rays through two gaps can outvote the rest in mid-air.
        labels, count = ndimage.label(surface | inside)
        attached = np.zeros(count + 1, bool)
        attached[labels[surface]] = True
        inside &= attached[labels]
        del labels
    # A closed mesh with flipped faces would be voted into its own holes, and needs no votes to be filled.
    outside = grid.outside(surface if flipped > 0 else surface | inside)
    inside &= ~outside
    core = ~outside & ~surface
    # The surface's own voxels would swell thick parts, so they are kept only in and beside thin ones.
    solid = core | inside | (surface & grid.grow(surface & ~grid.grow(core)))
    return grid.symmetrised(solid), hits


def depth_maps(mesh: Mesh, pixels: int) -> Iterator[tuple[tuple[int, int, int], NDArray]]:
    """The mesh from each of six sides, `pixels` long: the axes of the rows, columns and depths, and those.

    Depths are in pixels too, and NaN where there is no surface.
    """
    triangles = (mesh.triangles - mesh.triangles.min((0, 1))) * ((pixels - 1e-6) / mesh.extents.max())
    dims = triangles.max((0, 1)).astype(int) + 1
    for axes in ((0, 1, 2), (1, 2, 0), (0, 2, 1)):
        rays = dims[axes[0]], dims[axes[1]]
        faces, depths = np.full((*rays, 2), -1, np.int32), np.full((*rays, 2), np.nan)
        squashed = triangles[..., axes] / (1, 1, pixels)  # Into one layer, since no voxels are wanted.
        _cast(squashed, np.zeros((*rays, 1), bool), np.zeros((*rays, 1), np.uint8), faces, depths)
        yield from ((axes, (depths[..., side] * pixels).astype(np.float32)) for side in (0, 1))


def _empty_vessels(inside: grid.Cells, surface: grid.Cells, triangles: NDArray, voxel: NDArray) -> None:
    """Clear from `inside` the space within each mouth that nothing covers."""
    leaking = inside & grid.outside(surface)
    if leaking.sum() * voxel.prod() < 1:
        return
    labels, count = ndimage.label(leaking)
    cleared = np.zeros(count + 1, bool)
    boxes = [(slice(0, 0),) * 3, *ndimage.find_objects(labels)]
    middles = np.array([[(side.start + side.stop) / 2 for side in box] for box in boxes]) * voxel
    for centre, normal, radius in mouths(triangles * voxel):
        steps = np.array([0.6, 1, -0.3, -0.6, -1])[:, None]
        across = np.linalg.svd(normal[None])[2][1:] * 0.6 * radius
        # Either the middle of the mouth is open, or all round a spoon or a stem that stands there.
        for places in (centre[None], centre + np.vstack([across, -across])):
            probes = np.floor((places[:, None] + steps * normal) / voxel).astype(int)
            within = ((probes >= 0) & (probes < inside.shape)).all(2)
            above, below = (tuple(probes[within & side].T) for side in (steps[:, 0] > 0, steps[:, 0] < 0))
            if not inside[above].any():
                # A vessel is centred on its mouth, unlike a house on its chimney.
                off_axis = np.linalg.norm(np.cross(middles[labels[below]] - centre, normal), axis=1)
                cleared[labels[below][off_axis <= radius]] = True
                break
    cleared[0] = False
    if cleared.any():
        inside &= ~grid.grow(cleared[labels])


def _barycentric(triangles: NDArray, points: NDArray) -> NDArray:
    to_a, to_b, to_c = (triangles - points[:, None]).transpose(1, 0, 2)
    areas = np.linalg.norm([np.cross(to_b, to_c), np.cross(to_c, to_a), np.cross(to_a, to_b)], axis=2)
    return (areas / areas.sum(0)).T


def fit(extents: NDArray, size: int, library: Library, fine: bool = False) -> tuple[int, ...]:
    """The cells along x, y and z for something `size` studs on its longest side, at true proportions."""
    return tuple(max(1, int(n + 0.5 + 1e-6)) for n in extents / cell_size(extents, size, library, fine))


def cell_size(extents: NDArray, size: int, library: Library, fine: bool) -> NDArray[np.float64]:
    """A cell's width, depth and height in the units of `extents`, whose longest is `size` studs."""
    height = library.height_mm / library.pitch_mm / (PLATES if fine else 1)
    return np.array([1, 1, height]) * extents.max() / size


def voxelize(mesh: Mesh, dims: tuple[int, ...], palette: Sequence[str] = (), fine: bool = False) -> Shape:
    """The mesh as a solid that fills a grid of `dims` cells, painted if it has colours and a `palette`.

    The cells of a `fine` shape are one plate high.
    """
    if fine:
        per_cell = (4, 4, 3) if np.prod(dims) <= _MOST_FINELY_SAMPLED else (3, 3, 1)
    else:
        per_cell = (5, 5, 5) if max(dims) <= 40 else (3, 3, 3)
    samples = np.multiply(dims, per_cell)
    sample_size = np.array([1, 1, PLATE_HEIGHT if fine else BRICK_HEIGHT]) / per_cell
    low, extents = mesh.triangles.min((0, 1)), mesh.extents
    # A flat mesh is put in the middle of its single layer.
    flat = extents <= extents.max() * 1e-9
    triangles = np.ascontiguousarray(mesh.triangles - low)
    triangles *= np.where(flat, 0, (samples - 2e-6) / np.where(flat, 1, extents))
    triangles += np.where(flat, samples / 2, 1e-6)
    solid, hits = _solid(triangles, tuple(samples), sample_size)
    votes = None
    if mesh.colors is not None and palette:
        faces, points, areas = map(
            np.concatenate, zip(*hits, _scattered(triangles, sample_size), strict=True)
        )
        colors = choose(mesh.color_at(faces, _barycentric(triangles[faces], points)), palette, areas)
        votes = Votes((points / per_cell).astype(np.intp), colors, areas)
    if fine:
        return reduce_solid(solid, per_cell, votes, palette, mesh.notes)
    shape = Shape(grid.interlock(grid.resample(solid, dims)), notes=mesh.notes)
    return shape if votes is None else paint_by_votes(shape, votes, palette)


def _scattered(triangles: NDArray, sample_size: NDArray) -> _Hits:
    """Points all over the surface. Their votes are faint, and count only where no ray from outside came."""
    areas = np.linalg.norm(area_vectors(triangles * sample_size), axis=1).cumsum()
    count = min(int(areas[-1] * _SCATTERED_PER_STUD), _MOST_SCATTERED)
    faces = np.searchsorted(areas, (np.arange(count) + 0.5) * areas[-1] / max(count, 1))
    weights = np.random.default_rng(0).dirichlet((1, 1, 1), count)
    return _Hits(faces, np.einsum("nk,nkc->nc", weights, triangles[faces]), np.full(count, _FAINT))
