// A plan's parts as one mesh, made of copies of the parts' own. Only the faces and studs that can be seen
// after a stage are copied, so a model costs what its skin does. Levels count plates.

import { Mesh } from "./mesh.js";

const TOP = 2,
  PLATES = 3;
const STUD_RADIUS = 0.3,
  STUD_HEIGHT = 0.2;
const MOST_STUDS = 1000; // With more, each is a few pixels wide, and is painted on instead.
const PLATE = [180, 192, 188],
  PLATE_MARGIN = 3,
  PLATE_DEPTH = 0.3;
const CLEAR = 0.55;

const cellKey = (x, y, z) => ((x + 2 ** 15) * 2 ** 16 + (y + 2 ** 15)) * 2 ** 16 + z;
const studSides = (studs) => (studs > MOST_STUDS ? 0 : studs > MOST_STUDS / 2 ? 8 : 14);

export class Bricks {
  #filledAt = new Map();

  /** The model is as the API gives it. Without a `plate`, the baseplate is a little larger than the model. */
  constructor({ steps, rise, meshes }, plate = null) {
    Object.assign(this, { steps, rise });
    const low = [Infinity, Infinity],
      high = [-Infinity, -Infinity];
    for (const { at, size } of steps) {
      for (const axis of [0, 1]) {
        low[axis] = Math.min(low[axis], at[axis]);
        high[axis] = Math.max(high[axis], at[axis] + size[axis]);
      }
    }
    const [width, depth] = [0, 1].map((axis) => high[axis] - low[axis] + 2 * PLATE_MARGIN);
    this.plate = plate ?? { at: [low[0] - PLATE_MARGIN, low[1] - PLATE_MARGIN, -1], size: [width, depth, 1] };
    this.blocks = steps.flatMap((step) =>
      step.blocks.map(([mesh, level]) => ({ step, part: meshes[mesh], at: step.at.with(2, level) })),
    );
    // Scaffolds hide nothing, since they may not be shown.
    for (const { step, part, at } of this.blocks.filter(({ step }) => step.role === "brick" && !step.clear)) {
      for (const [x, y, z] of part.filled)
        this.#filledAt.set(cellKey(at[0] + x, at[1] + y, at[2] + z), step.stage);
    }
    for (const block of this.blocks) {
      const { part, at } = block;
      block.hiddenAt = [0, 1, 2, 3, 4, 5].map((side) => this.#coveredAt(block, side));
      block.studsHiddenAt = part.studs.map(([x, y, z]) => this.#filler(at[0] + x, at[1] + y, at[2] + z));
    }
  }

  /** The lowest and highest corners of the baseplate and of each step. */
  boxes() {
    return [this.plate, ...this.steps].map(({ at: [x, y, z], size: [nx, ny, nz] }) => [
      [x, y, z * this.rise],
      [x + nx, y + ny, (z + nz) * this.rise],
    ]);
  }

  /** The stage that covers the last cell beside one side of a block's box. */
  #coveredAt({ at, part: { size } }, side) {
    const axis = side % 3;
    const corner = at.with(axis, at[axis] + (side < 3 ? size[axis] : -1));
    let last = -1;
    if (corner[2] >= 0)
      eachCell(corner, size.with(axis, 1), (x, y, z) => (last = Math.max(last, this.#filler(x, y, z))));
    return last;
  }

  #filler(x, y, z) {
    return this.#filledAt.get(cellKey(x, y, z)) ?? Infinity;
  }

  /** The baseplate and the first `count` stages. `paint(step)` gives a colour, or null to leave it out. */
  built(count, paint) {
    const blocks = this.blocks.filter(({ step }) => step.stage < count);
    let studs = 0;
    for (const block of blocks) for (const stage of block.studsHiddenAt) studs += stage >= count;
    const meshes = this.#meshes(blocks, paint, count, studSides(studs));
    const [[x, y], [width, depth]] = [this.plate.at, this.plate.size];
    meshes.solid.color = PLATE;
    const bare = (i, j) => this.#filler(i, j, 0) >= count;
    studdedBox(
      meshes.solid,
      [x, y, -PLATE_DEPTH],
      [width, depth, PLATE_DEPTH],
      studSides(studs + width * depth),
      bare,
    );
    return meshes;
  }

  /** The parts of one stage, whole. */
  single(stage, paint) {
    const blocks = this.blocks.filter(({ step }) => step.stage === stage);
    return this.#meshes(blocks, paint, -1, 14);
  }

  /** What shows of these blocks after `count` stages. Studs with no `sides` are painted on. */
  #meshes(blocks, paint, count, sides) {
    const meshes = { solid: new Mesh(), clear: new Mesh() },
      plate = this.rise / PLATES;
    for (const { step, part, at, hiddenAt, studsHiddenAt } of blocks) {
      const rgb = paint(step);
      if (!rgb) continue;
      const mesh = step.clear ? meshes.clear : meshes.solid;
      mesh.color = step.clear ? [...rgb, CLEAR] : rgb;
      for (const face of part.faces) {
        if (face.side !== null && hiddenAt[face.side] < count) continue;
        mesh.copy(
          face,
          at[0],
          at[1],
          at[2] * plate,
          !sides && face.side === TOP && part.studs.length ? 1 : 0,
        );
      }
      part.studs.forEach(([x, y, z], index) => {
        if (sides && studsHiddenAt[index] >= count)
          mesh.stud(at[0] + x + 0.5, at[1] + y + 0.5, (at[2] + z) * plate, STUD_RADIUS, STUD_HEIGHT, sides);
      });
    }
    return meshes;
  }
}

/** A box with a stud on each cell that is `bare`, such as a baseplate. Studs with no `sides` are painted on. */
export function studdedBox(mesh, corner, size, sides = 14, bare = () => true) {
  if (sides) {
    eachCell(corner.with(2, 0), size.with(2, 1), (x, y) => {
      if (bare(x, y)) mesh.stud(x + 0.5, y + 0.5, corner[2] + size[2], STUD_RADIUS, STUD_HEIGHT, sides);
    });
  }
  for (let side = 0; side < 6; side++) mesh.side(corner, size, side, side === TOP && !sides ? 1 : 0);
}

function eachCell([x, y, z], [nx, ny, nz], visit) {
  for (let i = x; i < x + nx; i++)
    for (let j = y; j < y + ny; j++) for (let k = z; k < z + nz; k++) visit(i, j, k);
}
