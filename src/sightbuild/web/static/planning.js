// Jobs whose plans are kept. They go on if the page is closed, and a reload takes them up again.

import { followJob, runJob } from "./api.js";

const KEY = "running job";

async function remembered(follow) {
  const result = await follow.catch((error) => {
    sessionStorage.removeItem(KEY);
    throw error;
  });
  sessionStorage.removeItem(KEY);
  return result;
}

export const runPlanning = (address, body, watch) =>
  remembered(runJob(address, body, { ...watch, started: (id) => sessionStorage.setItem(KEY, id) }));

export const interrupted = () => sessionStorage.getItem(KEY);

export const resumePlanning = (watch) => remembered(followJob(interrupted(), watch));
