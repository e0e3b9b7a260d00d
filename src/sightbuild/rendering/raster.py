"""A camera and a z-buffer for triangles."""

import math
from dataclasses import dataclass

import numpy as np
from numba import njit

EMPTY = np.float32(-9.0)  # the depth of a pixel that shows nothing


@dataclass(frozen=True)
class RenderCamera:
    """Looks at the origin. The rows of `axes` point right, up and toward the camera.

    `closeness` is one over its distance, and 0 for an orthographic view.
    """

    axes: np.ndarray
    closeness: float
    scale: float = 1.0
    center: tuple[float, float] = (0.0, 0.0)

    @classmethod
    def orbit(cls, turn_degrees: float, rise_degrees: float, closeness: float) -> "RenderCamera":
        """At no turn the camera faces the front (-y); a quarter turn brings it to +x."""
        turn, rise = math.radians(turn_degrees), math.radians(rise_degrees)
        s, c, high, level = math.sin(turn), math.cos(turn), math.sin(rise), math.cos(rise)
        axes = [[c, s, 0], [-s * high, c * high, level], [s * level, -c * level, high]]
        return cls(np.array(axes, np.float32), closeness)

    def framing(self, points: np.ndarray, fill: float, shift: np.ndarray) -> "RenderCamera":
        """Zoom so that the points span `fill` of the frame; `shift` (-1 to 1) slides them within the rest."""
        flat = RenderCamera(self.axes, self.closeness).project(points, 1)[:2]
        low, high = flat.min(axis=1), flat.max(axis=1)
        scale = fill / max(float((high - low).max()), 1e-6)
        x, y = 0.5 - scale * (low + high) / 2 + shift * (1 - fill) / 2
        return RenderCamera(self.axes, self.closeness, scale, (float(x), float(y)))

    def project(self, points: np.ndarray, side: int) -> np.ndarray:
        """Three rows: the points' pixel columns, pixel rows and depths. Greater depth is nearer."""
        seen = self.axes @ points.T
        seen /= np.maximum(1 - self.closeness * seen[2], 0.1)
        seen[0] = (self.center[0] + self.scale * seen[0]) * side
        seen[1] = (self.center[1] - self.scale * seen[1]) * side
        return seen


@njit(cache=True, fastmath=True)
def rasterize(points: np.ndarray, faces: np.ndarray, side: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For projected points: each pixel's depth, face (-1 for none), and the weights of corners 1 and 2."""
    depth, shown = np.empty((side, side), np.float32), np.empty((side, side), np.int32)
    depth[:], shown[:] = EMPTY, -1
    weights = np.empty((side, side, 2), np.float32)
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        x, y, z = points[0, a] - 0.5, points[1, a] - 0.5, points[2, a]
        bx, by = points[0, b] - points[0, a], points[1, b] - points[1, a]
        cx, cy = points[0, c] - points[0, a], points[1, c] - points[1, a]
        area = bx * cy - by * cx
        if abs(area) < 1e-6:
            continue
        left, right = x + min(0, bx, cx), x + max(0, bx, cx)
        du, dv = cy / area, -by / area  # from one column to the next
        for row in range(
            max(math.ceil(y + min(0, by, cy)), 0), min(math.floor(y + max(0, by, cy)) + 1, side)
        ):
            first_u, first_v = -(row - y) * cx / area, (row - y) * bx / area  # at column x
            start, end = left, right
            for weight, slope in ((first_u, du), (first_v, dv), (1 - first_u - first_v, -du - dv)):
                if slope > 1e-9:
                    start = max(start, x - (weight + 1e-4) / slope)
                elif slope < -1e-9:
                    end = min(end, x - (weight + 1e-4) / slope)
            for column in range(max(math.ceil(start), 0), min(math.floor(end) + 1, side)):
                u, v = first_u + (column - x) * du, first_v + (column - x) * dv
                near = z + u * (points[2, b] - z) + v * (points[2, c] - z)
                if near > depth[row, column]:
                    depth[row, column], shown[row, column] = near, face
                    weights[row, column, 0], weights[row, column, 1] = u, v
    return depth, shown, weights


@njit(cache=True, fastmath=True, inline="always")
def blend(corners: np.ndarray, face: int, u: float, v: float) -> tuple[float, float, float]:
    """The value inside a face of something known at its corners."""
    w = 1 - u - v
    return (
        w * corners[face, 0, 0] + u * corners[face, 1, 0] + v * corners[face, 2, 0],
        w * corners[face, 0, 1] + u * corners[face, 1, 1] + v * corners[face, 2, 1],
        w * corners[face, 0, 2] + u * corners[face, 1, 2] + v * corners[face, 2, 2],
    )


@njit(cache=True, fastmath=True)
def geometry(
    mesh: tuple, shown: np.ndarray, weights: np.ndarray, eye: np.ndarray, flat: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's point and unit normal. Normals face the `eye`, however the triangles are wound."""
    vertices, faces, normals = mesh
    places, facing = np.zeros((*shown.shape, 3), np.float32), np.zeros((*shown.shape, 3), np.float32)
    for row in range(shown.shape[0]):
        for column in range(shown.shape[1]):
            face = shown[row, column]
            if face < 0:
                continue
            a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
            x, y, z = vertices[a, 0], vertices[a, 1], vertices[a, 2]
            bx, by, bz = vertices[b, 0] - x, vertices[b, 1] - y, vertices[b, 2] - z
            cx, cy, cz = vertices[c, 0] - x, vertices[c, 1] - y, vertices[c, 2] - z
            gx, gy, gz = by * cz - bz * cy, bz * cx - bx * cz, bx * cy - by * cx
            sign = 1.0 if gx * (eye[0] - x) + gy * (eye[1] - y) + gz * (eye[2] - z) > 0 else -1.0
            u, v = weights[row, column, 0], weights[row, column, 1]
            nx, ny, nz = (1.0 * gx, 1.0 * gy, 1.0 * gz) if flat else blend(normals, face, u, v)
            sign /= math.sqrt(nx * nx + ny * ny + nz * nz) + 1e-20
            facing[row, column, 0], facing[row, column, 1] = nx * sign, ny * sign
            facing[row, column, 2] = nz * sign
            for axis, value in enumerate((x + u * bx + v * cx, y + u * by + v * cy, z + u * bz + v * cz)):
                places[row, column, axis] = value
    return places, facing
