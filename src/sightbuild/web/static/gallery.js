// The catalogue, to browse. Pictures come one at a time, so that they never hold up the page's other requests.

import { get } from "./api.js";
import { $, capital, counted, make } from "./dom.js";

export class Gallery {
  #cards = null;
  #inSight = new Set();
  #fetching = false;
  #theme = "";
  #watcher = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) this.#inSight[isIntersecting ? "add" : "delete"](target);
    this.#fetchPictures();
  });

  /** `choose(name)` is given the kind that is picked. */
  constructor(choose) {
    this.choose = choose;
    $("kind-search").oninput = () => this.#filter("");
  }

  async open() {
    $("kinds").showModal();
    try {
      if (!this.#cards) this.#fill(await get("/api/catalogue"));
    } catch ({ message }) {
      $("kind-count").textContent = message;
    }
  }

  #fill(kinds) {
    this.#cards = kinds.map((kind) => {
      const onclick = () => {
        $("kinds").close();
        this.choose(kind.name);
      };
      const picture = make("img", { alt: "" });
      picture.dataset.address = kind.picture;
      this.#watcher.observe(picture);
      return [kind, make("button", { value: kind.name, onclick }, picture, capital(kind.name))];
    });
    const themes = ["", ...new Set(kinds.map(({ theme }) => theme))].map((value) => {
      const onclick = () => {
        $("kind-search").value = "";
        this.#filter(value);
      };
      return make("button", { value, onclick }, capital(value || "all"));
    });
    $("themes").replaceChildren(...themes);
    $("kind-list").replaceChildren(...this.#cards.map(([, card]) => card));
    this.#filter(this.#theme);
  }

  #filter(theme) {
    const words = $("kind-search").value.trim().toLowerCase();
    this.#theme = theme;
    for (const button of $("themes").children) button.ariaPressed = String(button.value === theme);
    let count = 0;
    for (const [kind, card] of this.#cards ?? []) {
      const named = [kind.name, ...kind.also, kind.theme].some((name) => name.toLowerCase().includes(words));
      card.hidden = !named || (theme !== "" && theme !== kind.theme);
      count += !card.hidden;
    }
    $("kind-count").textContent = count ? counted(count, "thing") : "Nothing has that name.";
    $("kind-list").scrollTo(0, 0);
  }

  async #fetchPictures() {
    if (this.#fetching) return;
    this.#fetching = true;
    for (const picture of this.#inSight) {
      this.#inSight.delete(picture);
      picture.src = picture.dataset.address;
      await picture.decode().then(
        () => this.#watcher.unobserve(picture),
        () => picture.removeAttribute("src"),
      );
    }
    this.#fetching = false;
  }
}
