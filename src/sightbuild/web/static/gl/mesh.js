// Collects triangles. A vertex is a position, a normal, a colour, and its distances to four drawn edges.

import { add, cross, unit } from "./matrix.js";

const ROD_SIDES = 20,
  ROD_RINGS = [-4, -3, -2, -1, 0, 0, 1, 2, 3, 4].map((step) => (step * Math.PI) / 8);

const NO_EDGE = 9,
  FACE_STRIDE = 10;

export const ATTRIBUTES = { position: 3, normal: 3, color: 4, edges: 4, studded: 1 };
export const STRIDE = Object.values(ATTRIBUTES).reduce((sum, size) => sum + size);

export class Mesh {
  vertices = new Float32Array(256 * STRIDE);
  indices = new Uint32Array(1024);
  vertexCount = 0;
  indexCount = 0;
  /** Red, green and blue from 0 to 255, and opacity from 0 to 1, for what is added next. */
  color = [0, 0, 0, 1];

  vertex(x, y, z, nx, ny, nz, a = NO_EDGE, b = NO_EDGE, c = NO_EDGE, d = NO_EDGE, studded = 0) {
    if ((this.vertexCount + 1) * STRIDE > this.vertices.length) this.vertices = doubled(this.vertices);
    const { vertices: out, color } = this;
    let at = this.vertexCount * STRIDE;
    ((out[at++] = x), (out[at++] = y), (out[at++] = z));
    ((out[at++] = nx), (out[at++] = ny), (out[at++] = nz));
    ((out[at++] = color[0] / 255),
      (out[at++] = color[1] / 255),
      (out[at++] = color[2] / 255),
      (out[at++] = color[3] ?? 1));
    ((out[at++] = a), (out[at++] = b), (out[at++] = c), (out[at++] = d));
    out[at] = studded;
    return this.vertexCount++;
  }

  triangle(a, b, c) {
    if (this.indexCount + 3 > this.indices.length) this.indices = doubled(this.indices);
    this.indices[this.indexCount++] = a;
    this.indices[this.indexCount++] = b;
    this.indices[this.indexCount++] = c;
  }

  /** A part's face, as the API gives it, moved by (x, y, z). */
  copy({ vertices: v, triangles }, x, y, z, studded) {
    const first = this.vertexCount;
    for (let k = 0; k < v.length; k += FACE_STRIDE) {
      this.vertex(
        v[k] + x,
        v[k + 1] + y,
        v[k + 2] + z,
        v[k + 3],
        v[k + 4],
        v[k + 5],
        v[k + 6],
        v[k + 7],
        v[k + 8],
        v[k + 9],
        studded,
      );
    }
    for (let k = 0; k < triangles.length; k += 3)
      this.triangle(first + triangles[k], first + triangles[k + 1], first + triangles[k + 2]);
  }

  /** One of a box's sides: 0 to 2 face along +x, +y and +z, and 3 to 5 the other way. */
  side(corner, size, side, studded = 0) {
    const axis = side % 3;
    const outward = side < 3;
    const [across, along] = outward ? [(axis + 1) % 3, (axis + 2) % 3] : [(axis + 2) % 3, (axis + 1) % 3];
    const [nx, ny, nz] = [0, 1, 2].map((k) => (k !== axis ? 0 : outward ? 1 : -1));
    const first = this.vertexCount;
    const at = [...corner];
    if (outward) at[axis] += size[axis];
    for (let k = 0; k < 4; k++) {
      const u = (k & 1) * size[across],
        v = (k >> 1) * size[along];
      at[across] = corner[across] + u;
      at[along] = corner[along] + v;
      this.vertex(at[0], at[1], at[2], nx, ny, nz, u, v, size[across] - u, size[along] - v, studded);
    }
    this.triangle(first, first + 1, first + 3);
    this.triangle(first, first + 3, first + 2);
  }

  box(corner, size) {
    for (let side = 0; side < 6; side++) this.side(corner, size, side);
  }

  /** A cylinder between two points. Its ends bulge by `bulge` of its radius. */
  rod(start, end, radius, bulge) {
    const along = unit(add(end, start, -1));
    const across = unit(cross(along, Math.abs(along[2]) > 0.9 ? [1, 0, 0] : [0, 0, 1])),
      third = cross(along, across);
    const first = this.vertexCount;
    ROD_RINGS.forEach((tilt, ring) => {
      const centre = add(ring < ROD_RINGS.length / 2 ? start : end, along, radius * bulge * Math.sin(tilt));
      for (let k = 0; k < ROD_SIDES; k++) {
        const angle = (2 * Math.PI * k) / ROD_SIDES;
        const out = add(
          add([0, 0, 0], across, Math.cos(angle) * Math.cos(tilt)),
          third,
          Math.sin(angle) * Math.cos(tilt),
        );
        this.vertex(...add(centre, out, radius), ...add(out, along, Math.sin(tilt)));
        if (!ring) continue;
        const here = first + ring * ROD_SIDES + k,
          next = first + ring * ROD_SIDES + ((k + 1) % ROD_SIDES);
        this.triangle(here - ROD_SIDES, next - ROD_SIDES, next);
        this.triangle(here - ROD_SIDES, next, here);
      }
    });
  }

  /** An upright cylinder with a lid and no bottom. */
  stud(x, y, z, radius, height, sides) {
    const first = this.vertexCount;
    for (let k = 0; k < sides; k++) {
      const cos = Math.cos((2 * Math.PI * k) / sides),
        sin = Math.sin((2 * Math.PI * k) / sides);
      this.vertex(x + radius * cos, y + radius * sin, z, cos, sin, -0.2);
      this.vertex(x + radius * cos, y + radius * sin, z + height, cos, sin, 0.1);
      this.vertex(x + radius * cos, y + radius * sin, z + height, 0.15 * cos, 0.15 * sin, 1);
      const here = first + 3 * k,
        next = first + 3 * ((k + 1) % sides);
      this.triangle(here, next, next + 1);
      this.triangle(here, next + 1, here + 1);
      if (k && k < sides - 1) this.triangle(first + 2, here + 2, next + 2);
    }
  }
}

function doubled(array) {
  const larger = new array.constructor(2 * array.length);
  larger.set(array);
  return larger;
}
