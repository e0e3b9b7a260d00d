// The menu of files that a plan can be had as.

import { Activity } from "./activity.js";
import { request } from "./api.js";
import { $, make } from "./dom.js";

export class Downloads {
  #failed = [];
  #plan = null;

  constructor(formats) {
    const menu = $("downloads");
    const close = () => {
      menu.open = false;
      menu.querySelector("summary").focus();
    };
    for (const format of formats) {
      const onclick = () => {
        close();
        this.#save(`${this.#plan.address}/files/${format.name}`, format);
      };
      $("formats").append(
        make("button", { value: format.name, onclick }, format.label, make("small", {}, format.purpose)),
      );
    }
    menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(
        type,
        ({ target }) => target instanceof Node && !menu.contains(target) && (menu.open = false),
      );
    }
  }

  offer(plan) {
    this.#plan = plan;
    for (const button of $("formats").children) button.hidden = !plan.formats.includes(button.value);
  }

  /** Take away the errors of earlier downloads. */
  dismiss() {
    for (const activity of this.#failed.splice(0)) activity.remove();
  }

  /** Each download has a line of its own, so that asking for another does not cancel it. */
  async #save(address, { file }) {
    const activity = new Activity($("stage-status"), () => ({ Dismiss: () => activity.remove() }));
    const saved = await activity.run(async ({ signal, report }) => {
      report(`Writing ${file}`);
      const response = await request(address, { signal });
      const href = URL.createObjectURL(await response.blob());
      const [, name] = response.headers.get("Content-Disposition").match(/filename(?:="|\*=utf-8'')([^"]+)/);
      make("a", { href, download: decodeURIComponent(name) }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
    if (saved || activity.error.hidden) activity.remove();
    else this.#failed.push(activity);
  }
}
