// Text reaches the page only as text nodes, never as markup.

export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Make the element look like a stud of that colour. */
export function swatch(element, look) {
  element.classList.add("swatch");
  if (look) element.style.setProperty("--swatch", look);
  return element;
}

addEventListener("click", ({ target }) => target.matches?.("dialog .close") && target.closest("dialog").close());

export function listNotes(list, notes) {
  list.replaceChildren(...notes.map((note) => make("li", {}, note)));
}

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Bring a new result before the eyes and the keyboard, unless the user has gone back to typing. */
export function reveal(heading) {
  if (document.activeElement.dataset.typing) return;
  heading.focus({ preventScroll: true });
  heading.closest("li, .card").scrollIntoView({ behavior: calm() ? "auto" : "smooth", block: "nearest" });
}

/** Enter sends the form, Shift+Enter breaks the line, and each of the `ideas` fills the box. */
export function promptBox(box, ideas) {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form.requestSubmit();
  });
  box.addEventListener("input", () => (box.dataset.typing = "yes"));
  box.form.addEventListener("submit", () => delete box.dataset.typing);
  for (const list of ideas) {
    list.addEventListener("click", ({ target }) => {
      if (!target.value) return;
      box.value = target.value;
      box.focus();
    });
  }
}
