// A few bricks for the stage, until there is a plan to show.

import { Bricks, studdedBox } from "./gl/bricks.js";

const RED = [200, 30, 20],
  YELLOW = [250, 200, 10],
  BLUE = [30, 90, 168],
  WHITE = [244, 244, 244],
  GREEN = [0, 133, 43];

const WELCOME = {
  rise: 1.2,
  steps: [
    [0, 6, 0, 2, 2, BLUE],
    [6, 6, 0, 2, 2, BLUE],
    [0, 6, 1, 2, 2, WHITE],
    [6, 6, 1, 2, 2, WHITE],
    [0, 6, 2, 2, 2, BLUE],
    [6, 6, 2, 2, 2, BLUE],
    [-1, 6, 3, 4, 2, RED],
    [5, 6, 3, 4, 2, RED],
    [1, 6, 4, 6, 2, RED],
    [3, 6, 5, 2, 2, YELLOW],
    [0, 0, 0, 4, 2, YELLOW],
    [8, 1, 0, 2, 2, GREEN],
  ].map(([x, y, z, nx, ny, rgb]) => ({ at: [x, y, z], size: [nx, ny, 1], role: "brick", rgb })),
};

export function welcome(view) {
  const { rise, steps } = WELCOME;
  const bricks = new Bricks({ rise, steps: steps.map((step) => ({ ...step, blocks: [] })) });
  const { solid } = bricks.built(0, null);
  for (const { at, size, rgb } of steps) {
    solid.color = rgb;
    studdedBox(solid, at.with(2, at[2] * rise), size.with(2, rise));
  }
  view.reset(bricks.boxes());
  view.put("built", { solid });
}
