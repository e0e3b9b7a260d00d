// What a form has been given besides words: files that were chosen, dropped or pasted.

import { Refusal, upload } from "./api.js";
import { make } from "./dom.js";

const KINDS = {
  pictures: "Pictures",
  mesh: "Mesh",
  voxels: "Voxel model",
  bricks: "Brick file",
  scan: "Scan or video",
  inventory: "Only these parts will be used",
};

const MOST_NUMBERED = 12;
const COMPANION = /\.(mtl|bin)$/i,
  NAMES_FILES = /\.(mtl|gltf)$/i,
  MESH = /\.(obj|gltf)$/i;

/** Call `start()`, and if a restart has cost the server these attachments' files, send them again first. */
export async function withFiles(attachments, watch, start) {
  try {
    return await start();
  } catch (error) {
    const held = attachments.filter(({ value, sent }) => value && sent.length);
    if (error.status !== 404 || !held.length) throw error;
    for (const each of held) each.value = await upload(each.sent, watch);
    return start();
  }
}

export class Attachment {
  /** `{id, kind, name, pictures}` as the API gives it, or null. */
  value = null;
  /** The [name, file] pairs behind the value, or those that wait for their model. */
  sent = [];
  /** The first picture, if the value is pictures. */
  picture = null;
  /** Its argument is false if files were only added to the model that was there. */
  onchange = () => {};
  /** May take files for another purpose, and then gives true. */
  divert = () => false;
  #sending = null;

  /** Files may be dropped `anywhere` on the page while the `box` is showing. */
  constructor(box, activity, choices, { anywhere = true } = {}) {
    Object.assign(this, { box, activity, choices });
    const input = box.querySelector("input");
    const choose = box.querySelector(".choose");
    choose.onclick = () => input.click();
    input.onchange = () => {
      this.send(named(input.files));
      input.value = "";
    };
    const remove = make("button", { type: "button", className: "remove quiet" }, "Remove");
    const words = make("p", {}, make("b", { dir: "auto" }), make("small"));
    input.before(make("div", { className: "filled", hidden: true }, make("img", { alt: "" }), words, remove));
    remove.onclick = () => {
      activity.cancel();
      this.set(null);
      choose.focus();
    };
    const showing = () => anywhere && !box.closest("[hidden]");
    addEventListener("drop", (event) => showing() && this.#drop(event.dataTransfer));
    addEventListener("paste", ({ clipboardData }) => {
      // A copy from a word processor holds a picture of its text too.
      if (showing() && !clipboardData.types.includes("text/rtf")) this.send(named(clipboardData.files));
    });
  }

  set(value, files = [], replaced = true) {
    const first = value?.pictures?.[0];
    const picture = first && (files.find(([name]) => name.split("/").at(-1) === first) ?? files[0])?.[1];
    Object.assign(this, { sent: files, picture });
    const [empty, filled] = this.box.children;
    const focused = empty.contains(document.activeElement);
    this.value = value;
    empty.hidden = Boolean(value);
    filled.hidden = !value;
    filled.querySelector("b").textContent = value?.name ?? "";
    filled.querySelector("small").textContent = value?.detail ?? numbered(value) ?? KINDS[value?.kind] ?? "";
    const image = filled.querySelector("img");
    URL.revokeObjectURL(image.src);
    image.hidden = true;
    image.onload = () => (image.hidden = false);
    if (picture) image.src = URL.createObjectURL(picture);
    if (focused && value) filled.querySelector("button").focus();
    this.onchange(replaced);
  }

  /** `files` are [name, file] pairs. */
  send(files) {
    if (!files.length || this.divert(files)) return;
    const sending = this.activity.run(async (watch) => {
      const added = await this.#belong(files);
      if (added) files = [...this.sent.filter(([old]) => files.every(([name]) => name !== old)), ...files];
      if (files.every(([name]) => COMPANION.test(name))) {
        return this.set({ name: files[0][0], detail: "Now drop the model that it belongs to", waiting: true }, files);
      }
      const limit = this.choices.upload_bytes;
      if (files.reduce((bytes, [, file]) => bytes + file.size, 0) > limit) {
        const megabytes = (limit / 2 ** 20).toLocaleString("en");
        throw new Refusal(`Uploads are limited to ${megabytes} MB. Send fewer or smaller files.`);
      }
      const sent = await upload(files, watch);
      const others = files.map(([name]) => name).filter((name) => name !== sent.name);
      if (sent.kind === "mesh" && added) sent.detail = `Mesh, with ${others.join(", ")}`;
      this.set(sent, files, !added);
    });
    this.#sending = sending;
    sending.then(() => this.#sending === sending && (this.#sending = null));
  }

  /** Whether the files are more of the model that is here: its materials or textures, or a material's mesh. */
  async #belong(files) {
    if (this.value?.waiting) return files.some(([name]) => MESH.test(name));
    if (this.value?.kind !== "mesh") return false;
    const lists = this.sent.filter(([name]) => NAMES_FILES.test(name));
    const mentioned = (await Promise.all(lists.map(([, file]) => file.text()))).join().toLowerCase();
    const belongs = ([name]) => COMPANION.test(name) || mentioned.includes(name.toLowerCase());
    return files.some(belongs) && !files.some(([name]) => MESH.test(name));
  }

  /** Waits for files that are on their way, and gives false if they did not get there. */
  async arrived() {
    return this.#sending ?? true;
  }

  async #drop({ items, files }) {
    const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    if (!entries.some((entry) => entry.isDirectory)) return this.send(named(files));
    try {
      this.send((await Promise.all(entries.map(filesIn))).flat());
    } catch {
      this.activity.fail(new Refusal("The browser could not read that folder. Zip it, and drop the zip."));
    }
  }
}

/** A desktop hands files over in any order, so a series such as IMG_1, IMG_2 is put back in its own. */
function named(files) {
  const pairs = [...files].map((file) => [file.name, file]);
  const series = new Set(pairs.map(([name]) => name.replace(/\d+/g, "").toLowerCase())).size === 1;
  return series ? pairs.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true })) : pairs;
}

/** Questions name pictures by these numbers. */
function numbered(value) {
  const names = value?.pictures ?? [];
  const first = names.slice(0, MOST_NUMBERED).map((name, index) => `${index + 1}: ${name}`);
  return names.length > 1 ? first.join(", ") + (names.length > MOST_NUMBERED ? ", …" : "") : null;
}

async function filesIn(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...then) => entry.file(...then))]];
  const reader = entry.createReader();
  const found = [];
  for (let batch; (batch = await new Promise((...then) => reader.readEntries(...then))).length;) {
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
  return found;
}

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
  });
}
