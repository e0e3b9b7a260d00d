// Questions about one room. The browser's tab remembers them, so that they outlast a reload.

import { Activity } from "./activity.js";
import { Refusal, runJob } from "./api.js";
import { Attachment, withFiles } from "./attachment.js";
import { $, promptBox, reveal } from "./dom.js";
import { turnCard } from "./turns.js";

const KEY = "room";
const EXAMPLE = { id: "example", name: "The example room", detail: "A rendered scan, with depth" };

export class Conversation {
  #form = $("look-form");
  /** Each is `{question, about, seen}`, where `seen` is a `Sighting`. */
  #turns = [];

  /** `copy(object, name, detail)` is called to build one of the objects. */
  constructor(choices, copy) {
    this.copy = copy;
    this.activity = new Activity(this.#form.querySelector(".actions"));
    this.files = new Attachment($("scene-files"), this.activity, choices);
    const kept = JSON.parse(sessionStorage.getItem(KEY));
    if (kept) {
      this.files.set(kept.room);
      [$("known").value, $("room-name").value, this.#turns] = [kept.known, kept.name, kept.turns];
    }
    this.#show();
    this.files.onchange = () => this.#begin();
    $("room-name").oninput = $("known").oninput = () => this.#remember();
    promptBox($("question"), [$("questions")]);
    $("example").onclick = () => {
      this.activity.cancel();
      this.files.set(EXAMPLE);
    };
    $("find").onclick = () => this.#ask("/api/objects", {});
    this.#form.onsubmit = async (event) => {
      event.preventDefault();
      const question = $("question").value;
      const about = this.#turns.findLast(({ seen }) => seen.answer?.about)?.seen.answer.about;
      const asked = await this.#ask("/api/answers", { question, about });
      if (asked && $("question").value === question) $("question").value = "";
    };
  }

  /** Another room has another conversation, and none of the last one's sizes. */
  #begin() {
    if (!$("room-name").hidden) $("known").value = ""; // A size that was typed before any room is for this one.
    this.#turns = [];
    const { name = "", kind } = this.files.value ?? {};
    const given = this.files.sent.length === 1 ? this.files.sent[0][0] : name;
    $("room-name").value = kind === "scan" ? given.replace(/\.\w+$/, "") : kind ? `The room in ${name}` : name;
    this.#remember();
    this.#show();
  }

  async #ask(address, asked) {
    if (!(await this.files.arrived())) return false;
    return this.activity.run(async (watch) => {
      if (!this.files.value) throw new Refusal("Add photos or a scan first, or use the example.");
      const known = $("known").value.trim() || undefined;
      const start = () => runJob(address, { scene: this.files.value.id, known, ...asked }, watch);
      const turns = this.#turns;
      turns.push({ ...asked, seen: await withFiles([this.files], watch, start) });
      if (turns !== this.#turns) return;
      this.#remember();
      this.#show();
      reveal($("turns").lastChild.querySelector("h3"));
    });
  }

  #remember() {
    const kept = { room: this.files.value, name: $("room-name").value, known: $("known").value };
    sessionStorage.setItem(KEY, JSON.stringify({ ...kept, turns: this.#turns }));
  }

  #show() {
    $("primer").hidden = this.#turns.length > 0;
    $("room-name").hidden = !this.files.value;
    $("no-room").hidden = Boolean(this.files.value);
    const cards = this.#turns.map((turn) =>
      turnCard(turn, turn === this.#turns.at(-1), {
        guess: () => this.#ask("/api/answers", { question: turn.question, about: turn.about, guess: true }),
        build: (object, label) =>
          this.copy({ sighting: turn.seen.id, object }, label, `Copied from: ${$("room-name").value}`),
      }),
    );
    $("turns").replaceChildren(...cards);
  }
}
