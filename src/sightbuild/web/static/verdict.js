// What checking found in a brick file, and the offer to mend it.

import { $, counted, listNotes } from "./dom.js";

const MOST_PROBLEMS = 5;

/** The verdict's class, its headline, and the label of the offer. Null is "not known". */
function outcome({ stands, buildable, builder }) {
  if (stands === false) return ["bad", "Does not hold", "Mend it"];
  if (buildable === false) {
    return ["bad", `Cannot be built ${builder === "hand" ? "by hand" : "by a robot"} in this order`, "Mend it"];
  }
  if (stands && buildable) return ["good", "Holds at every step", "Make instructions"];
  return ["unsure", "Cannot tell whether it holds", "Try to plan it"];
}

export function showVerdict({ report, failing }, mend) {
  const [kind, headline, offer] = outcome(report);
  const unknown = report.unknown_parts.reduce((sum, part) => sum + part.count, 0);
  const bound = report.stress_is === "exact" ? "" : `${report.stress_is} `;
  $("facts").textContent = [
    `${counted(report.bricks, "part")}, checked as the file has them`,
    ...(unknown ? [`${unknown} that cannot be judged`] : []),
    ...(report.stress ? [`stress ${bound}${Math.round(report.stress * 100) || "under 1"}% of the limit`] : []),
  ].join(" · ");
  $("verdict").className = kind;
  $("verdict-title").textContent = headline;
  const more = report.problems.length - MOST_PROBLEMS;
  listNotes($("problems"), [
    ...report.problems.slice(0, MOST_PROBLEMS).map(({ step, message }) => `Step ${step}: ${message}`),
    ...(more > 0 ? [`There are ${counted(more, "more problem")}.`] : []),
  ]);
  $("verdict-hint").textContent = [
    failing.length ? "The place is marked in red." : "",
    kind === "bad" && !unknown ? "Mending keeps every part. It may change their order and add columns." : "",
  ].join(" ");
  Object.assign($("mend"), { textContent: offer, onclick: mend, hidden: unknown > 0 });
  listNotes($("notes"), report.notes);
}
