// The blueprint editor, which points at a faulty line, and the guide to copy.

import { Activity } from "./activity.js";
import { request } from "./api.js";
import { $, make } from "./dom.js";

const dialog = $("blueprint"),
  box = $("blueprint-text"),
  gutter = $("blueprint-lines");
const activity = new Activity($("blueprint-status"));
let draft = "";
let wanted = "";

function number(faulty = null) {
  const lines = box.value.split("\n").map((_, index) => {
    return make("div", { className: index + 1 === faulty ? "faulty" : "" }, String(index + 1));
  });
  gutter.replaceChildren(...lines);
  gutter.scrollTop = box.scrollTop;
}

function pointAt(line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTo(0, (line - 4) * parseFloat(getComputedStyle(box).lineHeight));
  number(line);
}

/** The guide, with a request at its end, for any chatbot. Where the clipboard is closed, it is shown. */
async function copyGuide({ report }) {
  report("Fetching the guide");
  const guide = await (await request("/api/guide")).text();
  const text = wanted ? `${guide}\nWrite a blueprint for: ${wanted}\n` : guide;
  try {
    await navigator.clipboard.writeText(text);
    $("guide-copied").hidden = false;
  } catch {
    Object.assign($("guide-text"), { value: text, hidden: false }).select();
  }
}

box.oninput = () => number();
box.onscroll = () => (gutter.scrollTop = box.scrollTop);
$("copy-guide").onclick = () => activity.run(copyGuide);

/**
 * Open the editor on `text`, or with null, on whatever was last written from scratch.
 * `build(text, watch)` plans it. `thing` is what the user asked for, which the catalogue lacks.
 */
export function editBlueprint(text, build, thing = "") {
  wanted = thing;
  box.value = text ?? draft;
  $("guide-copied").hidden = $("guide-text").hidden = true;
  activity.dismiss();
  number();
  dialog.onclose = () => {
    if (text === null) draft = box.value;
    activity.cancel();
  };
  $("build-blueprint").onclick = async () => {
    const built = await activity.run((watch) =>
      build(box.value, watch).catch((error) => {
        if (error.line) pointAt(error.line);
        throw error;
      }),
    );
    if (built) dialog.close();
  };
  dialog.showModal();
  box.setSelectionRange(0, 0);
  box.scrollTo(0, 0);
}
