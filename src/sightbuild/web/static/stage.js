// The result of planning: variants, the 3D view, and downloads.

import { Activity } from "./activity.js";
import { get, request, runJob } from "./api.js";
import { Arm } from "./arm.js";
import { $, counted, listNotes, make, reveal } from "./dom.js";
import { Bricks, studdedBox } from "./gl/bricks.js";
import { View } from "./gl/view.js";
import { HEAT, Steps } from "./steps.js";
import { Timeline } from "./timeline.js";
import { WELCOME } from "./welcome.js";

export class Stage {
  #view = View.on($("canvas"));
  #timeline = new Timeline();
  #look = { scaffolds: true, stress: false };
  #watching = false;

  /** `replan(request)` makes a changed request, and resolves with whether that worked. */
  constructor(choices, replan) {
    this.replan = replan;
    const cures = { "Plan it for the robot": () => this.#forRobot() };
    this.activity = new Activity($("stage-status"), (error) => error.byHand && cures);
    for (const key of Object.keys(this.#look)) $(`show-${key}`).onclick = () => this.#toggle(key);
    $("reset-view").onclick = () => this.#view.orbit.reset();
    $("simulate").onclick = () => (this.#watching ? this.#showSteps() : this.#simulate());
    $("legend").querySelector("i").style.background =
      `linear-gradient(90deg, ${HEAT.map((rgb) => `rgb(${rgb})`)})`;
    this.#offerDownloads(choices.formats);
    $("canvas").hidden = $("simulate").hidden = !this.#view;
    if (this.#view) welcome(this.#view);
  }

  async show(designs, asked, { signal }) {
    const model = await get(`${designs.plans[0].address}/model`, signal);
    Object.assign(this, { designs, asked });
    this.activity.cancel();
    $("variant-list").hidden = designs.plans.length < 2;
    const onclick = () => this.replan({ ...asked, seed: designs.plans.at(-1).seed + 1 });
    const more = make("button", { id: "more-variants", onclick }, "Other variants");
    this.cards = designs.plans.map((plan, index) => this.#card(plan, index));
    $("variant-list").replaceChildren(...this.cards, more);
    $("variant-list").scrollTo(0, 0);
    $("takeaway").hidden = false;
    $("toggles").hidden = $("timeline").hidden = !this.#view;
    this.#present(designs.plans[0], model);
    reveal($("title"));
  }

  #card(plan, index) {
    const { bricks, scaffolds, stress, pieces } = plan.summary;
    const details = [
      scaffolds ? counted(scaffolds, "scaffold") : "no scaffolds",
      `stress ≤ ${percent(stress)}`,
    ];
    if (pieces > 1) details.push(counted(pieces, "piece"));
    const onclick = () =>
      this.activity.run(async ({ signal }) =>
        this.#present(plan, await get(`${plan.address}/model`, signal)),
      );
    const picture = plan.thumbnail ? make("img", { src: plan.thumbnail, alt: `Variant ${index + 1}` }) : "";
    const lines = details.map((detail) => make("small", {}, detail));
    return make("button", { onclick }, picture, counted(bricks, "brick"), ...lines);
  }

  #present(plan, model) {
    Object.assign(this, { plan, model });
    const { summary } = plan;
    this.cards.forEach((card, index) => {
      card.ariaPressed = String(this.designs.plans[index] === plan);
    });
    $("title").textContent = $("title").title = plan.title;
    $("facts").textContent = facts(summary);
    $("instructions").href = `${plan.address}/files/html`;
    $("show-scaffolds").disabled = summary.scaffolds === summary.stays;
    $("show-scaffolds").title = $("show-scaffolds").disabled ? "This plan has none to remove" : "";
    if (!this.#view) Object.assign($("flat"), { src: `${plan.address}/files/png`, hidden: false });
    this.#showSteps();
  }

  #showSteps() {
    const flat = this.#view ? [] : ["This browser has WebGL turned off, so the model is shown as a picture."];
    this.#watch(false, [...this.plan.summary.notes, ...this.designs.notes, ...flat]);
    this.#timeline.load(new Steps(this.model, this.#view, this.#look), this.model.stages.length);
  }

  #watch(watching, notes) {
    this.#timeline.pause();
    this.#watching = $("show-scaffolds").hidden = $("show-stress").hidden = watching;
    $("legend").hidden = watching || !this.#look.stress;
    $("simulate").textContent = watching ? "Back to the steps" : "Watch the robot";
    listNotes($("notes"), notes);
  }

  #toggle(key) {
    this.#look[key] = !this.#look[key];
    $(`show-${key}`).ariaPressed = String(this.#look[key]);
    $("legend").hidden = !this.#look.stress;
    this.#timeline.seek();
  }

  #simulate() {
    const { plan } = this;
    this.activity.run(async (watch) => {
      const result = await runJob(`${plan.address}/simulation`, {}, watch).catch((error) => {
        throw Object.assign(error, { byHand: plan.summary.builder === "hand" });
      });
      const replay = await get(result.replay, watch.signal);
      this.#watch(true, result.outcome);
      this.#timeline.load(new Arm(replay, this.#view), 0);
      this.#timeline.play();
    });
  }

  async #forRobot() {
    this.activity.cancel();
    if (await this.replan({ ...this.asked, builder: "robot", seed: this.plan.seed, variants: 1 }))
      this.#simulate();
  }

  #offerDownloads(formats) {
    const menu = $("downloads");
    const close = () => {
      menu.open = false;
      menu.querySelector("summary").focus();
    };
    for (const format of formats) {
      const onclick = () => {
        close();
        download(`${this.plan.address}/files/${format.name}`, format);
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
}

/** Fill the stage with a few bricks, which have no plan behind them. */
function welcome(view) {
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

/** Each download has a line of its own, so that asking for another does not cancel it. */
async function download(address, { file }) {
  const activity = new Activity($("stage-status"), () => ({ Dismiss: () => activity.remove() }));
  const saved = await activity.run(async ({ signal, report }) => {
    report(`Writing ${file}`);
    const href = URL.createObjectURL(await (await request(address, { signal })).blob());
    make("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  if (saved || activity.error.hidden) activity.remove();
}

/** Rounded up, since it is a bound. */
const percent = (share) => `${Math.ceil(share * 100)}%`;

function facts({ bricks, scaffolds, pieces, size_cm, stress, builder }) {
  return [
    counted(bricks, "brick"),
    scaffolds ? counted(scaffolds, "scaffold") : "no scaffolds",
    ...(pieces > 1 ? [counted(pieces, "separate piece")] : []),
    `${size_cm.join(" × ")} cm`,
    stress ? `stress at most ${percent(stress)} of the limit` : "no stress",
    `by ${builder}`,
  ].join(" · ");
}
