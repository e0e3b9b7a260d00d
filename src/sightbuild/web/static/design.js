// The form that begins a design.

import { Activity } from "./activity.js";
import { Refusal, runJob } from "./api.js";
import { Attachment, withFiles } from "./attachment.js";
import { editBlueprint } from "./blueprint.js";
import { $, capital, make, promptBox, swatch } from "./dom.js";
import { Gallery } from "./gallery.js";
import { interrupted, resumePlanning, runPlanning } from "./planning.js";
import { Pointing } from "./pointing.js";
import { sketchPad } from "./sketch.js";

const SWATCHES = 21;
const SKETCH = "sketch.png";
/** The fields that describe one model, and so must not pass on to the next one's files. */
const OF_ONE_MODEL = { prompt: "", color: "", size: "", "max-parts": "", up: "", style: "auto" };

export class Designer {
  #form = $("design-form");
  #variantsChosen = false;
  #pointing = new Pointing();
  #used = {};

  constructor(choices, stage) {
    this.stage = stage;
    this.activity = new Activity(this.#form.querySelector(".actions"), (error) => this.#cures(error));
    stage.onchange = () => this.activity.dismiss();
    this.files = new Attachment($("design-files"), this.activity, choices);
    this.files.onchange = (replaced) => this.#attached(replaced);
    this.files.divert = (files) => this.#divert(files);
    this.inventory = new Attachment($("inventory"), this.activity, choices, { anywhere: false });
    this.inventory.onchange = () => this.#fitToInput();
    this.gallery = new Gallery((name) => this.#buildKind(name));
    const pad = sketchPad($("sketch"), (png) => this.files.send([[SKETCH, png]]));
    $("draw").onclick = () => pad({ fresh: true });
    $("edit-sketch").onclick = () => pad({ fresh: false });
    $("all-kinds").onclick = () => this.gallery.open();
    $("paste-blueprint").onclick = () => this.#blueprint(null);
    $("served-row").hidden = !choices.served;
    $("variants").onchange = () => (this.#variantsChosen = true);
    this.#offerColors(choices.colors);
    promptBox($("prompt"), [$("ideas")]);
    this.#form.onchange = () => this.#fitToInput();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#keepsBricks) this.#check();
      else this.build();
    };
    this.#fitToInput();
  }

  /** `object` is `{sighting, object}` as the API takes them. */
  copy(object, name, detail) {
    this.activity.cancel();
    this.files.set({ kind: "object", name, detail, object });
    this.build();
  }

  /** Take up the job that was running when the page was reloaded. */
  resume() {
    if (interrupted()) this.activity.run(async (watch) => this.stage.show(await resumePlanning(watch), watch));
  }

  async build(extra = {}) {
    if (!(await this.files.arrived()) || !(await this.inventory.arrived())) return;
    this.activity.run((watch) => this.#plan(() => ({ ...this.#request(), ...extra }), watch));
  }

  async #plan(compose, watch) {
    const { elements } = this.#form;
    this.#used = Object.fromEntries(Object.keys(OF_ONE_MODEL).map((name) => [name, elements[name].value]));
    const start = () => runPlanning("/api/plans", compose(), watch);
    await this.stage.show(await withFiles([this.files, this.inventory], watch, start), watch);
  }

  get #keepsBricks() {
    return this.files.value?.kind === "bricks" && $("keep").checked;
  }

  #check() {
    this.activity.run(async (watch) => {
      const builder = this.#form.elements.builder.value;
      const start = () => runJob("/api/checks", { upload: this.files.value.id, builder }, watch);
      const mend = () =>
        this.activity.run((watch) =>
          this.#plan(() => ({ upload: this.files.value.id, builder, keep_bricks: true }), watch),
        );
      await this.stage.judge(await withFiles([this.files], watch, start), mend, watch);
    });
  }

  #buildKind(name) {
    this.activity.cancel();
    this.files.set(null);
    $("prompt").value = name;
    this.build();
  }

  #blueprint(text, thing = "") {
    const build = (blueprint_text, watch) => this.#plan(() => ({ ...this.#settings(), blueprint_text }), watch);
    editBlueprint(text, build, thing);
  }

  #cures({ canForce, nearest }) {
    if (!canForce) return null;
    const anyway = { "Try anyway": () => this.build({ force: true }) };
    if (this.files.value) return anyway;
    return {
      ...Object.fromEntries(nearest.map((name) => [capital(name), () => this.#buildKind(name)])),
      "Browse all": () => this.gallery.open(),
      "Get a blueprint for it": () => this.#blueprint(null, $("prompt").value),
      ...anyway,
    };
  }

  /** A lone blueprint or parts list has a place of its own. */
  #divert([[name, file], ...others]) {
    if (others.length) return false;
    if (/\.ya?ml$/i.test(name)) file.text().then((text) => this.#blueprint(text));
    else if (/\.(csv|tsv|xml)$/i.test(name)) {
      $("more").open = true;
      this.inventory.send([[name, file]]);
    } else return false;
    return true;
  }

  /** What was set for the last model goes with its files. What has been typed or picked since then stays. */
  #attached(replaced) {
    const { elements } = this.#form;
    if (replaced) {
      for (const [name, usual] of Object.entries(OF_ONE_MODEL)) {
        if (elements[name].value !== this.#used[name]) continue;
        if (name === "color") elements.color[0].checked = true;
        else elements[name].value = usual;
      }
      this.#used = {};
      $("keep").checked = true;
    }
    this.stage.dropVerdict();
    this.#pointing.show(this.files.value?.name === SKETCH ? null : this.files.picture);
    this.#fitToInput();
    if (this.#keepsBricks) this.files.arrived().then((arrived) => arrived && this.#check());
  }

  /** The options that apply to a model from any source. */
  #settings() {
    return {
      builder: this.#form.elements.builder.value,
      parts: enabled("parts"),
      inventory_upload: this.inventory.value?.id,
    };
  }

  #request() {
    const given = this.files.value;
    if (given?.waiting) throw new Refusal(`${given.name} belongs to a model. Drop that model's file too.`);
    const { color, style } = this.#form.elements;
    return {
      ...(given?.object ?? { upload: given?.id }),
      ...this.#settings(),
      text: enabled("prompt"),
      style: $("picture").hidden ? undefined : style.value,
      point: $("pointing").hidden ? undefined : this.#pointing.point,
      color: ($("color-row").disabled ? "" : color.value) || undefined,
      size: whole($("size"), "Size"),
      max_parts: whole($("max-parts"), "Most parts"),
      seed: whole($("seed"), "Seed"),
      variants: Number(enabled("variants") ?? 1),
      hollow: enabled("hollow", "checked"),
      base: enabled("base", "checked"),
      served: enabled("served", "checked"),
      up: enabled("up"),
    };
  }

  /** Turn off the controls that mean nothing for this kind of input, and name the options that are folded away. */
  #fitToInput() {
    const { kind, name } = this.files.value ?? {};
    const { builder, color, style } = this.#form.elements;
    const shaped = ["mesh", "voxels", "bricks", "object"].includes(kind);
    const kept = this.#keepsBricks;
    const mosaic = kind === "pictures" && style.value === "mosaic";
    $("prompt").disabled = shaped;
    $("ideas").hidden = $("served").disabled = Boolean(kind);
    $("prompt").placeholder = shaped
      ? "The shape below needs no words"
      : kind
        ? "Optional: like this, but taller"
        : "A red dragon with a hat";
    $("picture").hidden = kind !== "pictures";
    $("pointing").hidden = kind !== "pictures" || mosaic;
    $("edit-sketch").hidden = name !== SKETCH;
    $("keep-row").hidden = kind !== "bricks";
    $("up").disabled = !shaped || kept || kind === "object";
    for (const id of ["size", "max-parts", "variants", "base", "seed"]) $(id).disabled = kept;
    $("hollow").disabled = $("color-row").disabled = kept || mosaic;
    $("parts").disabled = kept || builder.value === "robot";
    $("build").textContent = kept ? "Check it" : "Build it";
    $("color-name").textContent = color.value || "automatic";
    if (!this.#variantsChosen) $("variants").value = kind ? "1" : "3";
    $("more-set").textContent = [
      enabled("parts") && $("parts").selectedOptions[0].text.toLowerCase(),
      enabled("hollow", "checked") && "hollow",
      enabled("base", "checked") && "a stand",
      Number(enabled("seed")) && `seed ${$("seed").value}`,
      enabled("up") && `up is ${$("up").value}`,
      this.inventory.value && "my bricks",
    ]
      .filter(Boolean)
      .join(", ");
  }

  #offerColors(colors) {
    const radio = ([value, look]) => {
      const title = value || "automatic";
      return swatch(make("input", { type: "radio", name: "color", value, title, ariaLabel: title, checked: !value }), look);
    };
    $("colors").append(...[[""], ...Object.entries(colors).slice(0, SWATCHES)].map(radio));
  }
}

const enabled = (id, key = "value") => (!$(id).disabled && $(id)[key]) || undefined;

function whole(input, name) {
  if (input.disabled || (!input.value && !input.validity.badInput)) return undefined;
  if (!Number.isSafeInteger(input.valueAsNumber)) throw new Refusal(`“${name}” must be a whole number.`);
  return input.valueAsNumber;
}
