// "My designs": the kept designs, to open, rename and delete.

import { get, request, send } from "./api.js";
import { $, counted, make } from "./dom.js";

/** Ask in the dialog until `act()` works, or the user gives up. */
function confirmIn(dialog, act) {
  const error = dialog.querySelector(".error");
  error.hidden = true;
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await act();
      dialog.close();
    } catch ({ message }) {
      Object.assign(error, { textContent: message, hidden: false });
    }
  };
  dialog.showModal();
}

export function askToRename({ id, name }, renamed) {
  const input = $("new-name");
  input.value = name;
  confirmIn($("renaming"), async () => {
    await send("PATCH", `/api/designs/${id}`, { name: input.value });
    renamed(input.value.trim());
  });
  input.select();
}

export class Shelf {
  #loading = null;
  #total = 0;

  /** `deleted(id)` is told of each design that goes. */
  constructor(deleted) {
    this.deleted = deleted;
  }

  /** The newest designs, or with an `address`, those that follow the ones shown. */
  async load(address = null) {
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    $("shelf-error").hidden = true;
    try {
      const { designs, total, next } = await get(address ?? "/api/designs", signal);
      $("design-list")[address ? "append" : "replaceChildren"](...designs.map((each) => this.#card(each)));
      Object.assign($("older"), { hidden: !next, onclick: () => this.load(next) });
      this.#count(total);
    } catch ({ message }) {
      if (!signal.aborted) Object.assign($("shelf-error"), { textContent: message, hidden: false });
    }
  }

  #count(total) {
    this.#total = total;
    $("shelf-count").textContent = total
      ? `${counted(total, "design")}, kept until you delete them.`
      : "Nothing here yet. Whatever you build is kept here.";
  }

  #card(design) {
    const { id, name, created, parts, thumbnail, error } = design;
    const day = new Date(1000 * created).toLocaleDateString(undefined, { dateStyle: "medium" });
    const title = make("b", { dir: "auto" }, name);
    const link = make(
      "a",
      { href: `#/designs/${id}` },
      thumbnail ? make("img", { src: thumbnail, alt: "", loading: "lazy" }) : make("p", { className: "error" }, error),
      title,
      make("small", {}, error ? day : `${counted(parts, "part")} · ${day}`),
    );
    const rename = () => askToRename(design, (given) => (title.textContent = design.name = given));
    const remove = () => {
      $("doomed").textContent = design.name;
      confirmIn($("deleting"), async () => {
        await request(`/api/designs/${id}`, { method: "DELETE" });
        card.remove();
        this.#count(this.#total - 1);
        this.deleted(id);
      });
    };
    const buttons = [
      make("button", { className: "quiet rename", onclick: rename }, "Rename"),
      make("button", { className: "quiet delete", onclick: remove }, "Delete"),
    ];
    const card = make("li", { className: "card" }, link, make("div", { className: "row" }, ...buttons));
    return card;
  }
}
