"""The studs that the wrist camera sees. They are added to each picture, since the model has none to draw."""

from collections.abc import Sequence
from math import radians, tan

import mujoco
import numpy as np

_RADII = np.array([0.3, 0.3, 0.225])  # Of a round-topped stud, in pitches.


def add_studs_in_view(
    model: mujoco.MjModel,
    data: mujoco.MjData,
    scene: mujoco.MjvScene,
    placed: int,
    pitch_mm: float,
    plate_studs: Sequence[int],
) -> None:
    """Add the top stud of each column of the baseplate and the first `placed` blocks, if it is in view."""
    pitch, first, plate = pitch_mm / 1000, model.geom("block 0").id, data.body("plate")
    tops = np.full(plate_studs, model.geom("plate").id)
    centres, halves = model.geom_pos[first:][:placed, :2], model.geom_size[first:][:placed, :2]
    spans = np.rint(np.hstack([centres - halves, centres + halves]) / pitch).astype(int)
    for geom, (x0, y0, x1, y1) in enumerate(spans.tolist(), first):
        tops[x0:x1, y0:y1] = geom
    geoms, cells = tops.ravel(), np.indices(plate_studs).reshape(2, -1).T
    local = np.column_stack([(cells + 0.5) * pitch, model.geom_pos[geoms, 2] + model.geom_size[geoms, 2]])
    places, camera = plate.xpos + local @ plate.xmat.reshape(3, 3).T, data.camera("wrist")
    seen = (places - camera.xpos) @ camera.xmat.reshape(3, 3)  # The camera looks along its -z.
    slope = tan(radians(model.camera("wrist").fovy[0] / 2))
    in_view = np.flatnonzero(abs(seen[:, :2]).max(axis=1) < -seen[:, 2] * slope + _RADII[0] * pitch)
    shape, size = mujoco.mjtGeom.mjGEOM_ELLIPSOID, _RADII * pitch
    for index in in_view[: scene.maxgeom - scene.ngeom]:
        rgba = model.geom_rgba[geoms[index]]
        mujoco.mjv_initGeom(scene.geoms[scene.ngeom], shape, size, places[index], plate.xmat, rgba)
        scene.ngeom += 1
