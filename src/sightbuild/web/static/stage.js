// The open design: its versions, the 3D view, and what can be done with it. Or a brick file's verdict.

import { Activity } from "./activity.js";
import { get, getPatiently, runJob } from "./api.js";
import { Arm } from "./arm.js";
import { Changer } from "./changes.js";
import { $, capital, counted, listNotes, make, reveal } from "./dom.js";
import { Downloads } from "./downloads.js";
import { View } from "./gl/view.js";
import { runPlanning } from "./planning.js";
import { askToRename } from "./shelf.js";
import { HEAT, Steps } from "./steps.js";
import { Timeline } from "./timeline.js";
import { showVerdict } from "./verdict.js";
import { welcome } from "./welcome.js";

const NO_WEBGL = "This browser has WebGL turned off, so the model is shown as a picture.";
const WELCOME = [$("title").textContent, $("facts").textContent];
const hashOf = ({ job, number }) => `#/designs/${job.replace("-", "/")}/${number}`;

export class Stage {
  /** Called when another design, or a verdict, takes the stage. */
  onchange = () => {};
  design = null;
  plan = null;
  #view = View.on($("canvas"));
  #timeline = new Timeline();
  #look = { scaffolds: true, stress: false };
  #watching = false;
  #mode = "empty";
  #notes = [];
  #opening = null;

  /** `arrive(hash)` is told the address of each result that is shown. */
  constructor(choices, arrive) {
    this.arrive = arrive;
    const cures = { "Plan it for the robot": () => this.#forRobot() };
    this.activity = new Activity($("stage-status"), (error) => error.byHand && cures);
    this.downloads = new Downloads(choices.formats);
    this.changer = new Changer(choices, this.activity, (change, watch) => this.#change(change, watch));
    for (const key of Object.keys(this.#look)) $(`show-${key}`).onclick = () => this.#toggle(key);
    $("reset-view").onclick = () => this.#view.orbit.reset();
    $("simulate").onclick = () => (this.#watching ? this.#showSteps() : this.#simulate());
    $("rename").onclick = () => askToRename(this.design, (name) => this.#entitle((this.design.name = name)));
    $("more-variants").onclick = () =>
      this.activity.run(async (watch) =>
        this.show(await runPlanning(`/api/designs/${this.design.id}/variants`, {}, watch), watch),
      );
    $("legend").querySelector("i").style.background =
      `linear-gradient(90deg, ${HEAT.map((rgb) => `rgb(${rgb})`)})`;
    $("canvas").hidden = $("simulate").hidden = !this.#view;
    this.#clear();
  }

  /** Show a job's `Designs`. */
  async show({ design: id, plans: [first], notes }, watch) {
    const [design, model] = await Promise.all(
      [`/api/designs/${id}`, `${first.address}/model`].map((address) => getPatiently(address, watch)),
    );
    this.#present(design, first.address, model, notes);
    this.arrive(hashOf(first));
    reveal($("title"));
  }

  /** Show a kept plan. With no `revision`, it is the latest one's first. */
  async open(id, revision, number) {
    this.#opening?.abort();
    const { signal } = (this.#opening = new AbortController());
    try {
      const design = await get(`/api/designs/${encodeURIComponent(id)}`, signal);
      const plan =
        design.plans.find((each) => each.job === `${id}-${revision}` && each.number === number) ??
        design.plans.findLast((each) => each.number === 1);
      if (this.#mode === "design" && plan.address === this.plan.address) return this.#entitle(design.name);
      $("stage").ariaBusy = "true";
      this.#present(design, plan.address, await get(`${plan.address}/model`, signal), []);
    } catch (error) {
      if (signal.aborted) return;
      this.#clear();
      this.activity.fail(error);
    } finally {
      $("stage").ariaBusy = "false";
    }
  }

  /** Show a job's `Verdict`. `mend()` makes a plan of the file. */
  async judge(verdict, mend, watch) {
    const model = await getPatiently(verdict.model, watch);
    this.#enter("verdict");
    this.#entitle(verdict.name);
    showVerdict(verdict, mend);
    if (!this.#view) Object.assign($("flat"), { src: verdict.picture, hidden: false });
    const steps = new Steps(model, this.#view, this.#look, new Set(verdict.failing));
    this.#timeline.load(steps, steps.length);
    this.arrive("#/");
    reveal($("title"));
  }

  /** The address no longer names a design. */
  leave() {
    if (this.#mode === "design") this.#clear();
  }

  dropVerdict() {
    if (this.#mode === "verdict") this.#clear();
  }

  /** Take a deleted design off the stage. Gives whether it was there. */
  forget(id) {
    const showing = this.design?.id === id;
    if (showing) this.#clear();
    return showing;
  }

  #clear() {
    this.#enter("empty");
    [$("title").textContent, $("facts").textContent] = WELCOME;
    document.title = "sightbuild";
    if (this.#view) welcome(this.#view);
  }

  /** Nothing of what was there before stays: no note, no error, and no replay. */
  #enter(mode) {
    this.#opening?.abort();
    this.#mode = $("stage").dataset.mode = mode;
    this.design = this.plan = null;
    this.activity.dismiss();
    this.downloads.dismiss();
    this.#watch(false, []);
    for (const id of ["takeaway", "rename", "versions", "change"]) $(id).hidden = mode !== "design";
    $("verdict").hidden = mode !== "verdict";
    $("toggles").hidden = !this.#view || mode === "empty";
    $("timeline").hidden = !this.#view || mode !== "design";
    $("flat").hidden = $("cutout").hidden = true;
    this.onchange();
  }

  #entitle(name) {
    $("title").textContent = $("title").title = name;
    document.title = `${name} · sightbuild`;
  }

  #present(design, address, model, notes) {
    const plan = design.plans.find((each) => each.address === address);
    const focused = $("variant-list").contains(document.activeElement);
    this.#enter("design");
    Object.assign(this, { design, plan, model });
    this.#notes = [...design.notes, ...added(plan.summary), ...plan.summary.notes, ...notes];
    this.#entitle(design.name);
    $("facts").textContent = facts(plan);
    $("instructions").href = `${plan.address}/files/html`;
    $("show-scaffolds").disabled = plan.summary.scaffolds === plan.summary.stays;
    $("show-scaffolds").title = $("show-scaffolds").disabled ? "This plan has none to remove" : "";
    if (plan.cutout) Object.assign($("cutout"), { src: plan.cutout, hidden: false });
    if (!this.#view) Object.assign($("flat"), { src: `${plan.address}/files/png`, hidden: false });
    this.downloads.offer(plan);
    this.changer.offer(plan);
    this.#listVersions(focused);
    this.#showSteps();
  }

  #listVersions(focused) {
    let variants = 0;
    const cards = this.design.plans.map((plan) => {
      const name = plan.change ? capital(plan.change) : `Variant ${++variants}`;
      const picture = make("img", { src: plan.thumbnail, alt: "", loading: "lazy" });
      const words = [make("b", { dir: "auto", title: name }, name), make("small", {}, parts(plan))];
      return make("a", { href: hashOf(plan), ariaCurrent: String(plan === this.plan) }, picture, ...words);
    });
    const list = $("variant-list");
    list.replaceChildren(...cards);
    const current = cards[this.design.plans.indexOf(this.plan)];
    list.scrollTo(
      current.offsetLeft - (list.clientWidth - current.clientWidth) / 2,
      current.offsetTop - (list.clientHeight - current.clientHeight) / 2,
    );
    if (focused) current.focus({ preventScroll: true });
  }

  async #change(change, watch) {
    await this.show(await runPlanning(`${this.plan.address}/changes`, change, watch), watch);
  }

  #showSteps() {
    this.#watch(false, [...this.#notes, ...(this.#view ? [] : [NO_WEBGL])]);
    this.#timeline.load(new Steps(this.model, this.#view, this.#look), this.model.stages.length);
  }

  #watch(watching, notes) {
    this.#timeline.pause();
    this.#watching = $("show-stress").hidden = watching;
    $("show-scaffolds").hidden = watching || this.#mode === "verdict";
    $("legend").hidden = watching || !this.#look.stress || this.#mode === "empty";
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
      const replay = await getPatiently(result.replay, watch);
      if (plan !== this.plan) return;
      this.#watch(true, result.outcome);
      this.#timeline.load(new Arm(replay, this.#view), 0);
      this.#timeline.play();
    });
  }

  async #forRobot() {
    if (await this.activity.run((watch) => this.#change({ builder: "robot" }, watch))) this.#simulate();
  }
}

const parts = ({ summary, plain }) => counted(summary.bricks, plain ? "brick" : "part");

/** Rounded up, since it is a bound. */
const percent = (share) => `${Math.ceil(share * 100)}%`;

function added({ stays }) {
  const verbs = stays === 1 ? "was added to hold it up, and stays" : "were added to hold it up, and stay";
  return stays ? [`${counted(stays, "clear column")} ${verbs} in the finished model.`] : [];
}

function facts(plan) {
  const { scaffolds, stays, pieces, size_cm, stress, builder } = plan.summary;
  return [
    parts(plan),
    ...(stays ? [counted(stays, "added column")] : []),
    scaffolds > stays ? counted(scaffolds - stays, "scaffold") : "no scaffolds",
    ...(pieces > 1 ? [counted(pieces, "separate piece")] : []),
    `${size_cm.join(" × ")} cm`,
    stress ? `stress at most ${percent(stress)} of the limit` : "no stress",
    `by ${builder}`,
  ].join(" · ");
}
