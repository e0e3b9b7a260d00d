// Starts the page, and shows whatever its address names.

import { get } from "./api.js";
import { Conversation } from "./conversation.js";
import { Designer } from "./design.js";
import { $, make } from "./dom.js";
import { signIn } from "./session.js";
import { Shelf } from "./shelf.js";
import { Stage } from "./stage.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const addresses = { design: "#/", shelf: "#/designs", look: "#/ask" };
const viewOf = (tab) => tab.getAttribute("aria-controls");

function openView(name) {
  for (const tab of tabs) {
    const chosen = viewOf(tab) === name;
    tab.ariaSelected = String(chosen);
    tab.tabIndex = chosen ? 0 : -1;
    $(viewOf(tab)).hidden = !chosen;
  }
}

tabs.forEach((tab, index) => {
  tab.onclick = () => (location.hash = addresses[viewOf(tab)]);
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = tabs.at((index + step) % tabs.length);
    next.focus();
    next.click();
  };
});

try {
  await signIn();
  const choices = await get("/api/choices");
  const stage = new Stage(choices, (hash) => {
    // A result that comes while another tab is open waits there.
    addresses.design = hash;
    if (!$("design").hidden && location.hash !== hash) history.pushState(null, "", hash);
  });
  const designer = new Designer(choices, stage);
  const shelf = new Shelf((id) => stage.forget(id) && (addresses.design = "#/"));
  new Conversation(choices, (...object) => {
    history.pushState(null, "", addresses.design);
    openView("design");
    designer.copy(...object);
  });

  const route = async () => {
    if (location.hash.startsWith("#token=")) await signIn();
    const [, place, design, revision, number] = location.hash.split("/");
    const view = place === "ask" ? "look" : place === "designs" && !design ? "shelf" : "design";
    openView(view);
    if (view === "shelf") return shelf.load();
    if (view !== "design") return;
    addresses.design = location.hash || "#/";
    if (design) return stage.open(design, revision, Number(number));
    stage.leave();
  };
  addEventListener("hashchange", route);
  await route();
  designer.resume();
  document.body.dataset.ready = "yes";
} catch (error) {
  document.querySelector("main").prepend(make("p", { className: "error", role: "alert" }, error.message));
}
