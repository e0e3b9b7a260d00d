// The booklet's steps as a film for the timeline: each step's parts drop into place.

import { calm } from "./dom.js";
import { Bricks } from "./gl/bricks.js";
import { translation } from "./gl/matrix.js";

export const HEAT = [
  [120, 165, 215],
  [125, 200, 160],
  [250, 220, 70],
  [245, 140, 35],
  [215, 25, 30],
];
const FAILING = [225, 20, 20],
  SOUND = [205, 209, 214];
const DECADES = 3;
const DROP_STUDS = 4;

/** On a logarithmic scale, since most models are far from the limit. */
function heat(stress) {
  const at = Math.min(Math.max(1 + Math.log10(stress) / DECADES, 0), 1) * (HEAT.length - 1);
  const below = Math.min(Math.floor(at), HEAT.length - 2);
  return HEAT[below].map((low, channel) => low + (HEAT[below + 1][channel] - low) * (at - below));
}

export class Steps {
  #drawn = "";

  /**
   * `view` is null where there is no WebGL. `look` is `{scaffolds, stress}`, and may change.
   * If any steps are `failing`, by their indices, they alone have a colour.
   */
  constructor(model, view, look, failing = new Set()) {
    Object.assign(this, { model, view, look });
    this.failing = new Set([...failing].map((index) => model.steps[index]));
    this.bricks = new Bricks(model);
    this.length = model.stages.length;
    this.rate = Math.max(2, this.length / 25);
    view?.reset(this.bricks.boxes());
  }

  /** The colour of a part or scaffold, or null to leave it out. */
  paint = (step) => {
    const { role, rgb, stress } = step;
    if (this.failing.size && !this.look.stress) return this.failing.has(step) ? FAILING : SOUND;
    if (role === "scaffold") return this.look.scaffolds ? rgb : null;
    return this.look.stress ? heat(stress) : rgb;
  };

  show(at) {
    const { view, bricks, paint, length } = this;
    const count = Math.ceil(at);
    const finished = at === length;
    const drawn = [count, finished, this.look.scaffolds, this.look.stress].join();
    if (view && drawn !== this.#drawn) {
      view.put("built", bricks.built(finished ? length : count - 1, paint));
      view.put("latest", { ...bricks.single(finished ? -1 : count - 1, paint), glow: true });
    }
    this.#drawn = drawn;
    view?.move("latest", translation([0, 0, calm() ? 0 : DROP_STUDS * (count - at) ** 2]));
    return [`Step ${count} of ${length}`, count ? this.model.stages[count - 1] : "The bare baseplate"];
  }
}
