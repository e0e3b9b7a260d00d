// One piece of work at a time: its progress, its Cancel button, and its error.

import { make } from "./dom.js";

export class Activity {
  #running = null;
  #settled = Promise.resolve();

  /** Its elements go first in `parent`. `cures(error)` may offer actions for an error, by their labels. */
  constructor(parent, cures = () => null) {
    this.cures = cures;
    this.words = make("span", { role: "status" });
    this.clock = make("span", { className: "hint" });
    this.bar = make("progress", { ariaLabel: "Progress" });
    this.stop = make(
      "button",
      { type: "button", className: "cancel", onclick: () => this.cancel() },
      "Cancel",
    );
    this.working = make("div", { className: "working", hidden: true });
    this.working.append(make("p", {}, this.words, this.clock), this.bar, this.stop);
    this.error = make("div", { className: "error", role: "alert", hidden: true });
    parent.prepend(this.error, this.working);
  }

  cancel() {
    this.#running?.abort();
    this.dismiss();
  }

  /** Take away the error, if there is one. */
  dismiss() {
    if (this.error.contains(document.activeElement))
      this.error.closest("form, section, dialog").querySelector("h2[tabindex], .primary").focus();
    this.error.hidden = true;
  }

  remove() {
    this.working.remove();
    this.error.remove();
  }

  /** Call `work({signal, report})`, in place of any work that is still going on. Gives whether it worked. */
  run(work) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    this.#settled = this.#settled.then(() => !signal.aborted && this.#follow(work, signal));
    return this.#settled;
  }

  async #follow(work, signal) {
    const began = Date.now();
    const caller = document.activeElement;
    const report = (words, share) => {
      if (words && words !== this.words.textContent) this.words.textContent = words;
      const seconds = Math.floor((Date.now() - began) / 1000);
      this.clock.textContent = seconds ? `${seconds} s` : "";
      if (share == null) this.bar.removeAttribute("value");
      else this.bar.value = share;
    };
    report("Starting");
    this.working.hidden = false;
    this.working.scrollIntoView({ block: "nearest" });
    try {
      await work({ signal, report });
      return true;
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return false;
    } finally {
      if (document.activeElement === this.stop) caller.focus();
      this.working.hidden = true;
    }
  }

  fail(error) {
    const offers = Object.entries(this.cures(error) || {});
    const buttons = offers.map(([label, onclick]) => make("button", { type: "button", onclick }, label));
    this.error.replaceChildren(make("p", {}, error.message), ...buttons);
    this.error.hidden = false;
    this.error.scrollIntoView({ block: "nearest" });
  }
}
