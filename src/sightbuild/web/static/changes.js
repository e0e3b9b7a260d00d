// The bar under the model, which asks for a new version of it.

import { request } from "./api.js";
import { editBlueprint } from "./blueprint.js";
import { $, make, swatch } from "./dom.js";

export class Changer {
  #plan = null;

  /** `change(body, watch)` makes the version and shows it. */
  constructor({ colors }, activity, change) {
    const run = (body) => activity.run((watch) => change(body, watch));
    $("change").onsubmit = async (event) => {
      event.preventDefault();
      const text = $("change-words").value.trim();
      if (text && (await run({ text })) && $("change-words").value.trim() === text) $("change-words").value = "";
    };
    for (const [name, look] of Object.entries(colors)) {
      const onclick = () => {
        $("swap").close();
        run({ swap: { old: $("swap-old").textContent, new: name } });
      };
      $("swap-colors").append(make("button", { value: name, onclick }, swatch(make("i"), look), name));
    }
    $("set-budget").onclick = () => {
      $("budget-parts").value = "";
      $("budget-now").textContent = this.#plan.summary.bricks.toLocaleString("en");
      $("budget").showModal();
    };
    $("budget").onsubmit = (event) => {
      event.preventDefault();
      $("budget").close();
      run({ max_parts: $("budget-parts").valueAsNumber });
    };
    $("edit-blueprint").onclick = () =>
      activity.run(async ({ signal }) => {
        const text = await (await request(`${this.#plan.address}/files/yaml`, { signal })).text();
        editBlueprint(text, (blueprint_text, watch) => change({ blueprint_text }, watch));
      });
  }

  offer(plan) {
    this.#plan = plan;
    $("edit-blueprint").hidden = !plan.has_blueprint;
    const { style, kind, object } = plan.summary;
    const worded = plan.has_blueprint || (Boolean(style ?? kind) && style !== "mosaic" && !object);
    $("change-words").hidden = $("change-it").hidden = !worded;
    $("change-words").placeholder = `Change it: ${plan.has_blueprint ? "add a hat" : "make it taller"}`;
    const chips = Object.entries(plan.colors).map(([name, look]) => {
      const onclick = () => {
        $("swap-old").textContent = name;
        for (const button of $("swap-colors").children) button.disabled = button.value === name;
        $("swap").showModal();
      };
      const title = `Swap ${name}`;
      return swatch(make("button", { type: "button", value: name, title, ariaLabel: title, onclick }), look);
    });
    $("own-colors").replaceChildren(...chips);
  }
}
