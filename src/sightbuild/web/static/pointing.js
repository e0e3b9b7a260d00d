// A photo on which a click, or the arrow keys, mark the thing to build.

import { $ } from "./dom.js";

const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_SHARE = 0.04;

export class Pointing {
  /** From 0 to 1 across, then down. */
  point = undefined;

  constructor() {
    const photo = $("photo");
    photo.onclick = ({ clientX, clientY }) => {
      const { left, top, width, height } = photo.getBoundingClientRect();
      this.#mark([(clientX - left) / width, (clientY - top) / height]);
    };
    photo.onkeydown = (event) => {
      if (!(event.key in MOVES)) return;
      event.preventDefault();
      this.#mark((this.point ?? [0.5, 0.5]).map((at, axis) => at + KEY_SHARE * MOVES[event.key][axis]));
    };
    photo.onload = () => $("pointing").classList.add("loaded");
    $("unmark").onclick = () => this.#mark(undefined);
  }

  /** Show another picture, or none. */
  show(file) {
    URL.revokeObjectURL($("photo").src);
    $("pointing").classList.remove("loaded");
    if (file) $("photo").src = URL.createObjectURL(file);
    this.#mark(undefined);
  }

  #mark(point) {
    this.point = point?.map((at) => Math.min(Math.max(at, 0), 1));
    $("mark").hidden = $("unmark").hidden = !point;
    if (point) [$("mark").style.left, $("mark").style.top] = this.point.map((at) => `${100 * at}%`);
  }
}
