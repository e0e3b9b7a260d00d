// The server's token, if it has one. It comes from the address that the server printed, or from the user.

import { $ } from "./dom.js";

let signingIn = null;

/** Resolves once the browser holds a good cookie. Callers share one dialog. */
export const signIn = () => (signingIn ??= exchange().finally(() => (signingIn = null)));

async function exchange() {
  const dialog = $("sign-in");
  try {
    for (let token = tokenInAddress(); ; token = await ask(dialog, Boolean(token))) {
      const headers = token ? { Authorization: `Bearer ${encodeURIComponent(token)}` } : {};
      if ((await fetch("/api/session", { method: "POST", headers })).status !== 401) return;
    }
  } finally {
    dialog.onclose = onhashchange = null;
    dialog.close();
  }
}

function tokenInAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) history.replaceState(null, "", "/");
  return token;
}

function ask(dialog, again) {
  const input = dialog.querySelector("input");
  dialog.querySelector(".error").hidden = !again;
  dialog.onclose = () => dialog.onclose && dialog.showModal();
  input.value = "";
  dialog.showModal();
  return new Promise((resolve) => {
    onhashchange = () => resolve(tokenInAddress());
    dialog.onsubmit = (event) => {
      event.preventDefault();
      resolve(input.value.trim().split("#token=").at(-1));
    };
  });
}
