// One question and its answer. A measurement, a guess and "cannot tell" differ in word, sign, colour and border.

import { capital, counted, listNotes, make } from "./dom.js";

const MEASURED = ["measured", "✓ Measured"],
  GUESSED = ["guessed", "≈ A guess, not measured"],
  UNTOLD = ["untold", "? Cannot tell"];
const GUESSES = {
  layout: "It comes from a rough layout of the photos.",
  vlm: "A language model said so, given the pictures and the measurements.",
  images: "A language model said so, from the pictures alone.",
};

/** `actions` has `guess()` and `build(index, label)`. The evidence of the `latest` turn is unfolded. */
export function turnCard({ question, guess, seen }, latest, actions) {
  const { answer, located } = seen;
  const objects = located?.objects ?? [];
  const [kind, badge] = markOf(answer);
  const { notes, missing, reason, reading } = answer ?? located;
  const said = answer?.answer && (answer.choice ? `${answer.choice}. ${answer.answer}` : answer.answer);
  const heading = answer ? capital(said ?? reason ?? "") : `${counted(objects.length, "object")} found`;
  const reply = make(
    "div",
    { className: `reply ${kind}` },
    make("span", { className: "badge" }, badge),
    make("h3", { dir: "auto", tabIndex: -1 }, heading),
  );
  const line = (words, className = "hint") => reply.append(make("p", { className }, words));
  if (reading) line(`Read as: ${reading}`, "hint reading");
  if (kind === "guessed") line(GUESSES[answer.answered_by] ?? "");
  if (kind === "guessed" && reason) line(`Not measured: ${reason}`);
  if (kind === "untold" && !guess) {
    reply.append(make("button", { className: "guess", onclick: actions.guess }, "Guess anyway"));
  }
  const list = make("ul", { className: "notes" });
  const others = notes.filter((note) => !(reason && note.endsWith(reason)));
  listNotes(list, [...(missing.length ? [`Not found: ${missing.join(", ")}.`] : []), ...others]);
  reply.append(list);
  if (located) reply.append(evidence(seen, latest, actions.build));
  return make("li", {}, make("p", { className: "asked", dir: "auto" }, question ?? "Find objects"), reply);
}

function markOf(answer) {
  if (!answer) return MEASURED;
  if (answer.answer === null) return UNTOLD;
  return answer.answered_by === "geometry" && !answer.guess ? MEASURED : GUESSED;
}

function evidence({ answer, located, masks, map }, open, build) {
  const figure = (src, className, alt, caption) => {
    const picture = make("img", { src, className, alt, loading: "lazy" });
    const whole = make("figure", {}, make("a", { href: src, target: "_blank" }, picture), make("figcaption", {}, caption));
    picture.onerror = () => whole.replaceChildren(make("figcaption", {}, "The server no longer has this picture."));
    return whole;
  };
  const cards = located.objects.map((_, index) => objectCard(located, index, build));
  const state = make("details", {}, make("summary", {}, "All the measurements"), make("pre", {}, answer?.state));
  return make(
    "details",
    { open, className: "seen" },
    make("summary", {}, "What was found"),
    make("ul", { className: "objects", ariaLabel: "Objects that were found" }, ...cards),
    make(
      "div",
      { className: "evidence" },
      figure(masks, "masks", "The pictures, with a coloured mask on each object", "In the pictures"),
      figure(map, "map", "A map of the objects and cameras, from above", "From above"),
    ),
    answer?.state ? state : "",
  );
}

function objectCard({ objects, metric }, index, build) {
  const { label, size, partial } = objects[index];
  const name = `${index + 1} ${label}`;
  const sides = metric ? `${size.map((side) => side.toFixed(2)).join(" × ")} m` : "Scale unknown";
  const button = make("button", { ariaLabel: `Build ${name}`, onclick: () => build(index, label) }, "Build it");
  const words = make("p", {}, make("b", {}, name), make("small", {}, sides + (partial ? ", partly seen" : "")));
  return make("li", {}, words, button);
}
