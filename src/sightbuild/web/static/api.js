// The server's JSON API, which /api/openapi.json describes.

import { signIn } from "./session.js";

const UNREACHABLE = "The server cannot be reached. Check that sightbuild serve is still running.";
const WAITING = "The server cannot be reached. Waiting for it to come back";
const POLL_MS = 200,
  RETRY_MS = 1000;

export class Refusal extends Error {
  constructor(message, details = {}) {
    super(message);
    Object.assign(this, details);
  }
}

/** A server that wants a token, as one does after a restart, gets it from the user. */
export async function request(address, options = {}) {
  let response;
  try {
    while ((response = await fetch(address, options)).status === 401) await signIn();
  } catch (error) {
    throw error.name === "AbortError" ? error : new Refusal(UNREACHABLE, { unreachable: true });
  }
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new Refusal(reply.error ?? `The server answered with status ${response.status}.`, {
    status: response.status,
  });
}

export const get = async (address, signal) => (await request(address, { signal })).json();

export const send = (method, address, body) =>
  request(address, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** Like `get`, but it outlasts a loss of the network. */
export async function getPatiently(address, { signal, report }) {
  for (;;) {
    try {
      return await get(address, signal);
    } catch (error) {
      if (!error.unreachable && !(error instanceof TypeError)) throw error; // A reply that was cut short.
      report(WAITING);
      await pause(RETRY_MS);
    }
  }
}

/** Follow a job to its result. Aborting `signal` stops the work. */
export async function followJob(id, watch) {
  const place = `/api/jobs/${id}`;
  let job;
  try {
    while (["waiting", "running"].includes((job = await getPatiently(place, watch)).state)) {
      watch.report(job.progress, job.share);
      await pause(POLL_MS);
    }
  } catch (error) {
    if (watch.signal.aborted) await fetch(place, { method: "DELETE" }).catch(() => {});
    if (error.status !== 404) throw error;
    throw new Refusal("The server stopped before this was finished. Ask for it again.", { lost: true });
  }
  if (job.state === "done") return job.result;
  const { code, line, nearest, can_force: canForce } = job;
  throw new Refusal(job.error ?? "The work was cancelled.", { code, line, nearest, canForce });
}

/**
 * Start a job and follow it. If the server restarts and forgets it, it is started once more.
 * `watch.started(id)` is told of the job, and without that, leaving the page stops the work.
 */
export async function runJob(address, body, watch, again = true) {
  const { id } = await (await send("POST", address, body)).json();
  const stop = () => fetch(`/api/jobs/${id}`, { method: "DELETE", keepalive: true }).catch(() => {});
  if (watch.started) watch.started(id);
  else addEventListener("pagehide", stop);
  try {
    return await followJob(id, watch);
  } catch (error) {
    if (error.lost && again) return runJob(address, body, watch, false);
    throw error;
  } finally {
    removeEventListener("pagehide", stop);
  }
}

/** Send [name, file] pairs. Only XMLHttpRequest tells how far an upload is. */
export async function upload(files, { signal, report }) {
  await request("/api/session", { method: "POST", signal });
  signal.throwIfAborted();
  const form = new FormData();
  for (const [name, file] of files) form.append("files", file, name);
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open("POST", "/api/uploads");
    call.responseType = "json";
    call.upload.onprogress = ({ loaded, total }) =>
      loaded < total ? report("Sending the files", loaded / total) : report("Reading the files");
    call.onload = () =>
      call.status === 201 ? resolve(call.response) : reject(new Refusal(call.response?.error ?? UNREACHABLE));
    call.onerror = () => reject(new Refusal(`The files could not be sent. ${UNREACHABLE}`));
    call.onabort = () => reject(signal.reason);
    signal.addEventListener("abort", () => call.abort());
    call.send(form);
  });
}
